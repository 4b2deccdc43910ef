//! Edits to a node's markup, annotations, texts and raw properties.

use super::{EditError, Editor, StepKind};
use crate::go::{Color, Point};
use crate::record::tree::{Draft, Edit, NodeId, Properties, escape};
use crate::record::{
    self, Annotation, CoreProperties, InfoChange, Label, Markup, MarkupLine, Position, Shape,
};
use crate::study::analysis::{is_reviews_bad_move, without_review_mark};
use crate::study::outdated::follow_conditions;
use crate::task::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Letters,
    Numbers,
}

/// A property that holds text which the user types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextField {
    Comment,
    Name,
}

impl Editor {
    pub fn toggle_shape(&mut self, point: Point, shape: Shape) {
        self.rewrite(record::with_shape_toggled(self.properties(), self.size(), point, shape));
    }

    pub fn erase_markup(&mut self, point: Point) {
        self.rewrite(record::without_markup(self.properties(), self.size(), point));
    }

    pub fn label_at(&self, point: Point) -> Option<String> {
        let mut labels = Markup::of(self.properties(), self.size()).labels.into_iter();
        labels.find(|label| label.point == point).map(|label| label.text)
    }

    pub fn set_label(&mut self, label: &Label) {
        self.rewrite(record::with_label(self.properties(), self.size(), label));
    }

    /// Puts the first unused letter or number on a point, or takes its label off.
    pub fn toggle_serial_label(&mut self, point: Point, series: Series) {
        let used = Markup::of(self.properties(), self.size()).labels;
        let is_free = |text: &String| used.iter().all(|label| label.text != *text);
        let next = match series {
            _ if self.label_at(point).is_some() => None,
            Series::Letters => ('A'..='Z').chain('a'..='z').map(String::from).find(is_free),
            Series::Numbers => (1..).map(|number: u32| number.to_string()).find(is_free),
        };
        self.set_label(&Label { point, text: next.unwrap_or_default() });
    }

    pub fn toggle_line(&mut self, line: MarkupLine) {
        self.rewrite(record::with_line_toggled(self.properties(), line));
    }

    /// Dims all these points, or undims them if the first is dimmed.
    pub fn toggle_dimming(&mut self, points: &[Point]) {
        let mut dimmed = self.position().dimmed.clone();
        let dims = points.first().is_some_and(|first| !dimmed.contains(first));
        dimmed.retain(|point| !points.contains(point));
        dimmed.extend(points.iter().filter(|_| dims));
        let dimmed_above =
            self.previous_node().map(|parent| Position::at(self.tree(), parent).dimmed);
        let inherited = dimmed_above.unwrap_or_default();
        self.rewrite(record::with_dimming(self.properties(), &dimmed, &inherited));
    }

    pub fn toggle_annotation(&mut self, annotation: Annotation) {
        let mut text = annotation.toggled(self.properties());
        if annotation.needs_move() && is_reviews_bad_move(self.properties()) {
            text = without_review_mark(Properties::new(&text));
        }
        self.rewrite(text);
    }

    /// `PL` is setup, so after a move it starts a new node.
    pub fn set_turn(&mut self, color: Color) {
        match CoreProperties::of(self.properties()).mover {
            Some(_) if self.position().turn == color => {}
            Some(_) => self.add_child(&format!("PL[{}]", color.letter())),
            None => self.rewrite(self.properties().with("PL", &[color.letter()])),
        }
    }

    /// Names its node, as a click elsewhere can arrive in the same frame as the last keystroke.
    pub fn set_text(&mut self, node: NodeId, field: TextField, typed: &str) {
        let name = if field == TextField::Comment { "C" } else { "N" };
        let text = self
            .tree()
            .properties(node)
            .with(name, (!typed.is_empty()).then(|| escape(typed)).as_slice())
            .into();
        let kind = if node == self.cursor() { StepKind::Typing } else { StepKind::Single };
        self.commit(vec![Edit::SetProperties { node, text }], self.cursor(), kind);
    }

    /// Changes the line through the cursor. Returns how many ratings that has outdated.
    pub fn change_info(&mut self, changes: &[InfoChange]) -> usize {
        let cursor = self.cursor();
        self.edit_conditions(cursor, |draft| changes.iter().for_each(|it| it.apply(draft, cursor)))
    }

    /// An edit that may change the komi or the rules of the line through `node`.
    fn edit_conditions(&mut self, node: NodeId, edit: impl FnOnce(&mut Draft)) -> usize {
        let before = self.tree().clone();
        let mut draft = Draft::new(&mut self.collection.tree);
        edit(&mut draft);
        let outdated = follow_conditions(&mut draft, &before, node);
        let edits = draft.finish();
        self.commit(edits, self.cursor(), StepKind::Single);
        outdated
    }

    /// Takes the text of exactly one node, and nothing that would need a repair.
    pub fn set_raw(&mut self, node: NodeId, typed: &str) -> Result<usize, EditError> {
        let refuse = |cause: String| EditError::BadProperties(cause);
        let parsed = record::sgf::parse(format!("(;{typed})"), &Progress::default())
            .map_err(|cause| refuse(cause.to_string()))?;
        let is_harmless = |kind: &_| {
            matches!(
                kind,
                record::sgf::RepairKind::Repeated(_) | record::sgf::RepairKind::MergedList(_)
            )
        };
        if let Some(repair) = parsed.repairs.iter().find(|repair| !is_harmless(&repair.kind)) {
            return Err(refuse(repair.kind.to_string()));
        }
        let [only] = parsed.tree.ids().collect::<Vec<_>>()[..] else {
            return Err(refuse(tr!("edit-one-node").to_owned()));
        };
        let properties: Properties = parsed.tree.properties(only);
        if self.tree().is_root(node) {
            record::board_size(properties).map_err(|cause| refuse(cause.to_string()))?;
        }
        Ok(self.edit_conditions(node, |draft| draft.set_text(node, properties.text())))
    }
}
