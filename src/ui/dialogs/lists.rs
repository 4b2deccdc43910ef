//! The dialogs that are lists: games and warnings.

use egui::{Align, Button, Key, Layout, Modifiers, RichText, ScrollArea, Ui, vec2};

use super::{answer, button, button_row, close_row, focused_field, heading};
use crate::app::command::{Action, Command};
use crate::app::editor::Revision;
use crate::app::workspace::Prompt;
use crate::record::GameInfo;
use crate::study::wording::value_label;
use crate::ui::marks::value_color;
use crate::ui::scene::Scene;

pub const ROW_HEIGHT: f32 = 26.0;

pub fn list(ui: &mut Ui) -> ScrollArea {
    ui.set_width((ui.content_rect().width() - 120.0).min(720.0));
    let height = (ui.content_rect().height() - 240.0).min(440.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true])
}

/// Up and Down move the selection among `count` rows. Returns whether Enter was pressed.
pub fn list_keys(ui: &Ui, selected: &mut usize, count: usize) -> bool {
    let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
        .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
    *selected =
        (*selected + usize::from(down)).saturating_sub(up.into()).min(count.saturating_sub(1));
    enter
}

pub fn row(ui: &mut Ui, button: Button) -> egui::Response {
    ui.add(button.min_size(vec2(ui.available_width(), ROW_HEIGHT)).truncate())
}

#[derive(Default)]
pub struct GameList {
    filter: String,
    matches: Vec<usize>,
    revision: Revision,
    /// The place among the matches that Enter opens.
    selected: usize,
}

impl GameList {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene, is_new: bool) {
        heading(ui, "Games in this file");
        let (editor, mut scroll) = (scene.editor, list(ui));
        let before = self.selected;
        let is_chosen = list_keys(ui, &mut self.selected, self.matches.len());
        if focused_field(ui, &mut self.filter, "Filter").changed()
            || is_new
            || self.revision != editor.revision()
        {
            (self.matches, self.revision) =
                (editor.games_matching(&self.filter), editor.revision());
            self.selected = self.matches.binary_search(&editor.game_index()).unwrap_or(0);
        }
        if let Some(&index) = self.matches.get(self.selected).filter(|_| is_chosen) {
            answer(scene, Action::GoTo(editor.opening_node(editor.games()[index])));
        }
        if is_new || self.selected != before {
            let rows_above = self.selected.saturating_sub(4) as f32;
            scroll = scroll
                .vertical_scroll_offset(rows_above * (ROW_HEIGHT + ui.spacing().item_spacing.y));
        }
        scroll.show_rows(ui, ROW_HEIGHT, self.matches.len(), |ui, rows| {
            rows.for_each(|row| game_row(ui, scene, self.matches[row], row == self.selected))
        });
        button_row(ui, |ui| {
            if button(ui, "Close") {
                scene.request(Action::DismissPrompt);
            }
            if button(ui, "Add a game…") {
                answer(scene, Action::Ask(Prompt::NewGame { in_new_tab: false }));
            }
            if let Some(notice) =
                scene.workspace.messages.notice.as_ref().filter(|_| editor.can_undo().is_ok())
            {
                scene.button(ui, Command::Undo, "Undo");
                ui.label(&notice.text);
            }
        });
    }
}

fn game_row(ui: &mut Ui, scene: &mut Scene, index: usize, is_selected: bool) {
    let (editor, root) = (scene.editor, scene.editor.games()[index]);
    let (info, summary) = (GameInfo::of(editor.tree(), root), &editor.evaluation()[root]);
    let name = info.headline().or_else(|| editor.member_of(root).map(str::to_owned));
    let title = format!("{}.  {}", index + 1, name.unwrap_or_else(|| info.size.to_string()));
    let unrated = summary.is_unrated().then(|| format!("   {} unrated", summary.unrated_leaves));
    let value = RichText::new(value_label(summary) + &unrated.unwrap_or_default())
        .color(value_color(summary, scene.palette));
    ui.allocate_ui_with_layout(
        vec2(ui.available_width() - 12.0, ROW_HEIGHT),
        Layout::right_to_left(Align::Center),
        |ui| {
            let remove = ui
                .add_enabled(editor.games().len() > 1, Button::new("×").frame_when_inactive(false));
            if remove
                .accessible_name(format!("Remove game {}", index + 1))
                .on_hover_text("Remove this game")
                .clicked()
            {
                scene.request(Action::RemoveGame(root));
            }
            if row(ui, Button::selectable(is_selected, title).right_text(value)).clicked() {
                answer(scene, Action::GoTo(editor.opening_node(root)));
            }
        },
    );
}

pub fn warnings(ui: &mut Ui, scene: &mut Scene) {
    heading(ui, "Warnings about this file");
    let (list, warnings) = (list(ui), scene.editor.warnings());
    ui.weak(
        "What Yomi repaired, interpreted or ignored while reading. Click one to go to its node.",
    );
    list.show_rows(ui, ROW_HEIGHT, warnings.len(), |ui, rows| {
        for warning in &warnings[rows] {
            let button = Button::selectable(false, warning.to_string()).right_text("");
            if row(ui, button).on_hover_text(warning.to_string()).clicked() {
                answer(scene, Action::GoTo(warning.node.unwrap_or(warning.game)));
            }
        }
    });
    close_row(ui, scene);
}
