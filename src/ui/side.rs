//! The column beside the board: variations, tree and comment.

use egui::Ui;

use super::comment::CommentView;
use super::scene::Scene;
use super::split::{Axis, Split};
use super::tree::TreeView;
use super::variations;
use crate::tree::NodeId;

/// One for each tab.
#[derive(Default)]
pub struct SideView {
    tree: TreeView,
    comment: CommentView,
    /// The row under the pointer, which the board lights up.
    pub hovered_child: Option<NodeId>,
}

impl SideView {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let whole = ui.max_rect();
        let split =
            Split { axis: Axis::Vertical, name: "List height", min_first: 90.0, min_second: 180.0 };
        let list_share = (whole.height() * 0.27).clamp(140.0, 190.0) / whole.height();
        let mut upper = scene.split(ui, split, whole, list_share, |sizes| &mut sizes.list_height);
        let split =
            Split { axis: Axis::Vertical, name: "Tree height", min_first: 90.0, min_second: 60.0 };
        let rest = upper.second.max_rect();
        let mut lower =
            scene.split(&mut upper.second, split, rest, 0.7, |sizes| &mut sizes.tree_height);

        // First, so that its last keystroke is applied before a click elsewhere moves the cursor.
        self.comment.show(&mut lower.second, scene);
        let hovered_child = variations::show(&mut upper.first, scene);
        if std::mem::replace(&mut self.hovered_child, hovered_child) != hovered_child {
            ui.request_repaint();
        }
        self.tree.show(&mut lower.first, scene);
    }
}
