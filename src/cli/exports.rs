//! `yomi export` and `yomi merge`.

use std::path::Path;

use super::args::{ExportOptions, Input};
use super::streams::{
    Failure, check_output, load_file, not_saved, not_writable, print_text, store,
};
use super::terminal::tell;
use crate::export::{ExportFormat, Options, Selection, export};
use crate::files::{check_derived, write_derived};
use crate::record::tree::{NodeId, Tree};
use crate::record::{Position, node_move};
use crate::study::reshape::merge_files;
use crate::task::Progress;

const LISTED_REMARKS: usize = 1000;

pub fn run_export(call: &ExportOptions) -> Result<(), Failure> {
    let output = &call.transfer.output;
    let is_stream = output == Path::new("-");
    let format = match &call.format {
        Some(ending) => ExportFormat::of_ending(ending),
        None if is_stream => Ok(ExportFormat::Sgf),
        None => ExportFormat::of_path(output),
    };
    let format =
        format.map_err(|cause| Failure::BadCall(format!("{}: {cause}", output.display())))?;
    let source = load_file(&call.transfer.file, call.transfer.encoding)?;
    if !is_stream {
        check_derived(output, source.origin.as_ref())
            .map_err(|cause| not_writable(output, cause))?;
    }
    let tree = source.collection.tree.clone();
    let mut tops: Vec<NodeId> = if format == ExportFormat::Sgf {
        tree.games().collect()
    } else {
        source.collection.games().collect()
    };
    if call.game.is_some() || call.subtree.is_some() {
        let number = call.game.unwrap_or(1);
        let root = source
            .collection
            .games()
            .nth(number.wrapping_sub(1))
            .ok_or_else(|| Failure::BadCall(format!("the file has no game {number}")))?;
        tops = vec![follow(&tree, root, call.subtree.as_deref().unwrap_or_default())?];
    }
    let options = Options {
        sorted: call.sorted,
        best_only: call.best_only,
        margin: call.margin,
        bad_move_loss: call.threshold,
        subtree_only: true,
        as_problem: call.problem,
        sequence: call.sequence,
        whole_board: call.whole_board,
    };
    let bytes = export(&Selection { tree, tops }, format, &options, &Progress::default())
        .map_err(|cause| not_saved(output, cause))?;
    if is_stream {
        print_text(&bytes)
    } else {
        write_derived(&bytes, output, source.origin.as_ref())
            .map_err(|cause| not_saved(output, cause))
    }
}

/// The node that moves such as `Q16,R17` or `B Q16, W R17` lead to.
fn follow(tree: &Tree, root: NodeId, moves: &str) -> Result<NodeId, Failure> {
    let size = Position::at(tree, root).board.size();
    moves.split(',').map(str::trim).filter(|wanted| !wanted.is_empty()).try_fold(
        root,
        |from, wanted| {
            // Nodes without a move are looked through.
            let mut pending = vec![from];
            while let Some(node) = pending.pop() {
                for child in tree.children(node) {
                    match node_move(tree.properties(child), size) {
                        Some(played)
                            if [played.name(size), played.vertex.name(size)]
                                .iter()
                                .any(|name| name.eq_ignore_ascii_case(wanted)) =>
                        {
                            return Ok(child);
                        }
                        Some(_) => {}
                        None => pending.push(child),
                    }
                }
            }
            Err(Failure::BadCall(format!("--subtree: the tree has no move {wanted} there")))
        },
    )
}

pub fn run_merge(input: &Input, output: &Path) -> Result<(), Failure> {
    let [first, others @ ..] = &input.files[..] else { return Ok(()) };
    let mut source = load_file(first, input.encoding)?;
    check_output(output, source.origin.as_ref())?;
    let root = source.collection.games().next().unwrap_or(NodeId::COLLECTION);
    for path in others {
        let other = load_file(path, input.encoding)?;
        let tree = &mut source.collection.tree;
        let merged = merge_files(tree, root, &other.collection.tree);
        tree.apply_all(merged.edits);
        for remark in merged.remarks.iter().take(LISTED_REMARKS) {
            tell(format!("{}: {}", path.display(), remark.describe(tree)));
        }
        if let more @ 1.. = merged.remarks.len().saturating_sub(LISTED_REMARKS) {
            tell(format!("{}: and {more} more such places", path.display()));
        }
        if merged.games_added > 0 {
            tell(format!(
                "{}: games that start from another position, added whole: {}",
                path.display(),
                merged.games_added
            ));
        }
        // Writing over any of the inputs must be as careful as over the first.
        source.origin = other.origin.filter(|origin| origin.is_at(output)).or(source.origin);
    }
    store(&source, output)
}
