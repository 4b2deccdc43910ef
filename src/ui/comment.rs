use egui::{Frame, Margin, ScrollArea, TextEdit, Ui};

use super::scene::Scene;
use crate::app::command::Action;
use crate::app::editor::{Revision, TextField};
use crate::app::workspace::Field;
use crate::go::Point;
use crate::record::comment;
use crate::record::tree::NodeId;

/// egui lays out all of a text field's text, which past this size would stall the window.
const MAX_EDITABLE_BYTES: usize = 100_000;
const EXCERPT_BYTES: usize = 5_000;

#[derive(Default)]
pub struct CommentView {
    text: String,
    is_excerpt: bool,
    node: Option<NodeId>,
    revision: Revision,
}

fn field_id() -> egui::Id {
    egui::Id::unique("comment")
}

/// Whether the user is typing in the comment, or has just asked to.
pub fn is_being_edited(ui: &Ui, scene: &Scene) -> bool {
    scene.focus_request == Some(Field::Comment) || ui.memory(|memory| memory.has_focus(field_id()))
}

impl CommentView {
    /// Returns the point whose name is under the pointer.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) -> Option<Point> {
        let (node, revision) = (scene.editor.cursor(), scene.editor.revision());
        let id = field_id();
        let has_moved = self.node.replace(node) != Some(node);
        if has_moved || self.revision != revision {
            self.revision = revision;
            let properties = scene.editor.properties();
            self.is_excerpt = properties.values("C").map(|value| value.raw().len()).sum::<usize>()
                > MAX_EDITABLE_BYTES;
            self.text = match properties.get("C").filter(|_| self.is_excerpt) {
                Some(long) => tr!("comment-too-long", start = long.start(EXCERPT_BYTES).text()),
                None => comment(properties),
            };
        }
        if !ui.memory(|memory| memory.has_focus(id)) {
            // The field's own undo must not bring in another node's text.
            TextEdit::store_state(ui, id, Default::default());
        }
        if scene.focus_request == Some(Field::Comment) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }

        let mut scroll = ScrollArea::vertical().auto_shrink(false);
        if has_moved {
            scroll = scroll.vertical_scroll_offset(0.0);
        }
        let size = ui.available_size();
        let shown = scroll.show(ui, |ui| {
            let field = TextEdit::multiline(&mut self.text)
                .id(id)
                .interactive(!self.is_excerpt)
                .hint_text(tr!("comment-title"))
                .frame(Frame::NONE.inner_margin(Margin::symmetric(12, 2)))
                .desired_rows(1)
                .desired_width(f32::INFINITY)
                .min_size(size);
            let output = field.show(ui);
            let response =
                egui::Response::clone(&output.response).accessible_name(tr!("comment-title"));
            if response.changed() {
                scene.request(Action::SetText(node, TextField::Comment, self.text.clone()));
            }
            let pointer = response.hover_pos()? - output.galley_pos;
            let cursor = output.galley.cursor_from_pos(pointer);
            let is_on_text =
                output.galley.pos_from_cursor(cursor).distance_to_pos(pointer.to_pos2()) < 8.0;
            let word = word_at(&self.text, cursor.index.into());
            scene.editor.size().point_named(word).filter(|_| is_on_text)
        });
        shown.inner
    }
}

/// The run of ASCII letters and digits around a character.
fn word_at(text: &str, character: usize) -> &str {
    let at = text.char_indices().nth(character).map_or(text.len(), |(at, _)| at);
    let start = text[..at].trim_end_matches(|c: char| c.is_ascii_alphanumeric()).len();
    text[start..].split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_coordinate_is_found_from_any_of_its_characters() {
        let expected = ["Q16", "Q16", "Q16", "ok"];
        assert_eq!([2, 3, 5, 7].map(|at| super::word_at("黑棋Q16, ok", at)), expected);
    }
}
