//! The column beside the board, as each of the three views arranges it.

use egui::Ui;

use super::lower::LowerView;
use super::scene::Scene;
use super::split::{Split, pane};
use super::tree::TreeView;
use super::{comment, explorer, game, problem, variations};
use crate::app::workspace::{Controls, Panel, Tool, View};
use crate::go::Vertex;
use crate::record::tree::NodeId;

/// One for each tab.
#[derive(Default)]
pub struct SideView {
    pub(super) tree: TreeView,
    pub(super) lower: LowerView,
    pub pointed: Pointed,
}

/// What the pointer is over in this column, for the board to light up.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pointed {
    pub child: Option<NodeId>,
    pub vertex: Option<Vertex>,
    pub line: Option<PointedLine>,
}

/// A line about the current move.
#[derive(Clone, Copy, PartialEq)]
pub enum PointedLine {
    /// The better move in its place.
    Better,
    /// The best play after it.
    Sequel,
}

impl SideView {
    /// Each view draws the comment first, so that its last keystroke is applied before a click
    /// elsewhere moves the cursor.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let pointed = self.show_view(ui, scene);
        self.point_at(ui, pointed);
    }

    /// The explorer gets a column of its own, or else all but a strip for the tree.
    pub fn show_with_explorer(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene,
        has_columns: bool,
        show_explorer: impl FnOnce(&mut Ui, &mut Scene) -> Option<Vertex>,
    ) {
        let whole = ui.max_rect();
        let (mut explorer, pointed) = if has_columns {
            let (view, column) = whole.split_left_right_at_x(whole.right() - explorer::WIDTH);
            ui.painter().vline(column.left() + 0.5, column.y_range(), (1.0, scene.palette.divider));
            (pane(ui, column, "explorer"), self.show_view(&mut pane(ui, view, "view"), scene))
        } else {
            let split = Split::stacked(tr!("pane-explorer-height"), [260.0, 50.0]);
            let mut panes = scene.split(ui, split, whole, 0.8, |sizes| &mut sizes.explorer_height);
            (panes.first, self.show_strip(&mut panes.second, scene))
        };
        let vertex = pointed.vertex.or(show_explorer(&mut explorer, scene));
        self.point_at(ui, Pointed { vertex, ..pointed });
    }

    /// The tree, unless the user has asked for one of the panels.
    fn show_strip(&mut self, ui: &mut Ui, scene: &mut Scene) -> Pointed {
        let Controls { panel, tool, .. } = scene.workspace.controls;
        if panel != Panel::Comment || tool == Tool::Count || comment::is_being_edited(ui, scene) {
            return Pointed { vertex: self.lower.show(ui, scene), ..Pointed::default() };
        }
        self.tree.show(ui, scene, scene.workspace.settings.vertical_tree);
        Pointed::default()
    }

    fn show_view(&mut self, ui: &mut Ui, scene: &mut Scene) -> Pointed {
        match scene.workspace.tab().view {
            View::Tree => self.show_tree_view(ui, scene),
            View::Game => game::show(ui, scene, self),
            View::Problem => problem::show(ui, scene, self),
        }
    }

    fn point_at(&mut self, ui: &Ui, pointed: Pointed) {
        if std::mem::replace(&mut self.pointed, pointed) != pointed {
            ui.request_repaint();
        }
    }

    fn show_tree_view(&mut self, ui: &mut Ui, scene: &mut Scene) -> Pointed {
        let whole = ui.max_rect();
        let split = Split::stacked(tr!("pane-list-height"), [90.0, 180.0]);
        let list_share = (whole.height() * 0.27).clamp(125.0, 165.0) / whole.height();
        let mut upper = scene.split(ui, split, whole, list_share, |sizes| &mut sizes.list_height);
        let split = Split::stacked(tr!("pane-tree-height"), [90.0, 60.0]);
        let rest = upper.second.max_rect();
        let mut lower =
            scene.split(&mut upper.second, split, rest, 0.62, |sizes| &mut sizes.tree_height);
        let vertex = self.lower.show(&mut lower.second, scene);
        let child = variations::show(&mut upper.first, scene);
        self.tree.show(&mut lower.first, scene, scene.workspace.settings.vertical_tree);
        Pointed { child, vertex, line: None }
    }
}
