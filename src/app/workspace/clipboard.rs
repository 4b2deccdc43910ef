//! Text to and from the system clipboard, which only the window can reach; and merging.

use std::path::PathBuf;

use super::{ClipboardRequest, Source, Tab, TabId, Workspace, bulk, opening};
use crate::app::editor::Planned;
use crate::files;
use crate::record::formats::{FenError, Format, write_fen};
use crate::record::tree::Tree;
use crate::record::{board_size, sgf};
use crate::study::collection::Collection;
use crate::study::reshape::{self, Merged, Pasted, merge_files, paste_branch};
use crate::task::Progress;

const LISTED_REMARKS: usize = 200;

/// `merge` also says what it has done. What it could not carry over is listed in a dialog.
fn edit_by_merging(
    workspace: &mut Workspace,
    tab: TabId,
    doing: &'static str,
    merge: impl FnOnce(&mut Tree) -> (Merged, String) + Send + 'static,
) {
    let plan = move |tree: &mut Tree, _: &_| {
        let (Merged { edits, remarks, .. }, done) = merge(tree);
        let losses = (!remarks.is_empty()).then(|| tr!("clipboard-losses", count = remarks.len()));
        let details = remarks.iter().take(LISTED_REMARKS).map(|remark| remark.describe(tree));
        let details = Vec::from_iter(details);
        Planned { edits, report: (paragraph![done, losses], details) }
    };
    bulk::edit_then(workspace, tab, doing, plan, move |workspace, (done, details)| {
        if !details.is_empty() {
            workspace
                .messages
                .fail(tr!("clipboard-please-check"), format!("{done}\n{}", details.join("\n")));
        }
        workspace.inform_about(tab, done);
    });
}

pub fn copy_position(workspace: &mut Workspace) -> Result<(), FenError> {
    workspace.controls.clipboard_request =
        Some(ClipboardRequest::Copy(write_fen(workspace.editor().position())?));
    workspace.messages.inform(tr!("clipboard-copied-fen"));
    Ok(())
}

/// Puts text that is made in the background on the clipboard.
pub(super) fn copy_when_made(
    workspace: &mut Workspace,
    done: &'static str,
    make: impl FnOnce(&Progress) -> Option<String> + Send + 'static,
) {
    workspace.tasks.start(tr!("clipboard-copying"), make, move |workspace, text| {
        workspace.controls.clipboard_request = text.map(ClipboardRequest::Copy);
        workspace.messages.inform(if workspace.controls.clipboard_request.is_some() {
            done
        } else {
            tr!("clipboard-nothing-was-copied")
        });
    });
}

/// The cursor's node and all below it, under a root that has the position before it.
pub fn copy_branch(workspace: &mut Workspace) {
    let (tree, top) = (workspace.editor().tree().clone(), workspace.editor().cursor());
    copy_when_made(workspace, tr!("clipboard-copied-branch"), move |progress| {
        let branch = reshape::copy_branch(&tree, top);
        let mut bytes = Vec::new();
        sgf::write(&branch, &mut bytes, progress).ok().and_then(|()| String::from_utf8(bytes).ok())
    });
}

/// One SGF game on a board of this size becomes a branch below the cursor. Anything else
/// opens in a tab of its own.
pub fn paste(workspace: &mut Workspace, text: String) {
    let (anchor, size) = (workspace.tab().anchor(), workspace.editor().size());
    let at = anchor.node;
    let is_welcome = workspace.tab().is_welcome();
    // The clipboard has decoded it already, whatever its CA says.
    let encoding = Some(encoding_rs::UTF_8);
    let source =
        Source::Bytes { name: tr!("clipboard-pasted-text").to_owned(), bytes: text.clone().into() };
    let read = move |progress: &Progress| {
        let mut pasted = Collection::read_with(text.into(), encoding, progress).ok()?;
        pasted.remove_annotations();
        Some(pasted)
    };
    workspace.tasks.start(tr!("clipboard-pasting"), read, move |workspace, pasted| {
        let is_branch = |pasted: &Collection| {
            pasted.format == Format::Sgf
                && pasted
                    .tree
                    .games()
                    .map(|root| board_size(pasted.tree.properties(root)))
                    .eq([Ok(size)])
        };
        let Some(Collection { tree: other, .. }) =
            pasted.filter(|pasted| is_branch(pasted) && !is_welcome)
        else {
            return opening::open(workspace, vec![source], encoding);
        };
        if workspace.landing(&anchor, |late| tr!("dropped-the-pasted-branch", late)).is_some() {
            edit_by_merging(workspace, anchor.tab, tr!("clipboard-pasting"), move |tree| {
                let Pasted { merged, brings_position } =
                    paste_branch(tree, at, &other, other.games().next().unwrap_or(at));
                let done = if merged.edits.is_empty() {
                    tr!("clipboard-nothing-new")
                } else if brings_position {
                    tr!("clipboard-pasted-with-setup")
                } else {
                    tr!("clipboard-pasted")
                };
                (merged, done.to_owned())
            });
        }
    });
}

pub fn merge_file(workspace: &mut Workspace, path: PathBuf) {
    let anchor = workspace.tab().anchor_at(workspace.editor().root());
    let name = path.display().to_string();
    let open = move |progress: &Progress| {
        let mut collection = files::open(&path, None, progress)?.collection;
        collection.remove_annotations();
        Ok::<_, files::OpenError>(collection)
    };
    workspace.tasks.start(tr!("clipboard-opening", name), open, move |workspace, opened| {
        match opened {
            Err(cause) => workspace.messages.fail(tr!("open-failed"), format!("{name}: {cause}")),
            Ok(collection) => {
                let Some(&mut Tab { id, .. }) =
                    workspace.landing(&anchor, |late| tr!("dropped-the-merge", late))
                else {
                    return;
                };
                let root = anchor.root;
                edit_by_merging(workspace, id, tr!("clipboard-merging"), move |tree| {
                    let merged = merge_files(tree, root, &collection.tree);
                    let added = (merged.games_added > 0)
                        .then(|| tr!("clipboard-added-games", count = merged.games_added));
                    (merged, paragraph![tr!("clipboard-merged", name), added])
                });
            }
        }
    });
}
