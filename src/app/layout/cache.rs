use super::TreeLayout;
use crate::app::editor::{Editor, Revision};
use crate::record::tree::NodeId;
use crate::task::{Background, Cancelled, Progress, Waker};

/// Laying out this many nodes takes well under a millisecond. More are left to another thread.
const NODES_IN_A_FRAME: usize = 8192;

#[derive(Clone, Copy, PartialEq)]
struct ShownShape {
    root: NodeId,
    shape: Revision,
}

/// The layout of the game that an editor shows. While a large one is being redone the old one
/// stands in, which is safe because node ids are never reused.
#[derive(Default)]
pub struct LayoutCache(Background<ShownShape, TreeLayout>);

impl LayoutCache {
    pub fn refresh(&mut self, editor: &Editor, waker: &Waker) {
        self.0.poll();
        let key = ShownShape { root: editor.root(), shape: editor.shape_revision() };
        let is_same_game = self.0.key().is_some_and(|old| old.root == key.root);
        // Running work is left to finish, or steady editing would never see a new layout.
        if self.0.is_for(&key) || (is_same_game && self.0.is_busy()) {
            return;
        }
        let fits_in_frame = |placed| placed < NODES_IN_A_FRAME;
        if let Some(layout) = TreeLayout::of(editor.tree(), editor.folds(), key.root, fits_in_frame)
        {
            return self.0.set(key, layout);
        } else if !is_same_game {
            self.0 = Background::default();
        }
        let tree = editor.tree().clone();
        let folds = editor.folds().clone();
        self.0.ask(key, waker, |_| {
            move |progress: &Progress| {
                TreeLayout::of(&tree, &folds, key.root, |_| !progress.is_cancelled())
                    .ok_or(Cancelled)
            }
        });
    }

    pub fn layout(&self) -> &TreeLayout {
        static EMPTY: TreeLayout =
            TreeLayout { cells: Vec::new(), depth_starts: Vec::new(), lanes: 0 };
        self.0.value().unwrap_or(&EMPTY)
    }

    pub fn is_current(&self) -> bool {
        !self.0.is_busy()
    }
}
