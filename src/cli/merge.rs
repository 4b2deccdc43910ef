//! `yomi merge`.

use std::path::PathBuf;

use crate::cli::options::Input;
use crate::cli::streams::{Failure, check_output, load_file, store};
use crate::cli::terminal::tell;
use crate::record::tree::NodeId;
use crate::study::marks::with_added_lines_marked;
use crate::study::reshape::merge_files;

pub const LISTED_REMARKS: usize = 1000;

#[derive(clap::Args)]
pub struct MergeOptions {
    #[command(flatten)]
    input: Input,
    /// The file to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

pub fn run(MergeOptions { input, output }: &MergeOptions) -> Result<(), Failure> {
    let [first, others @ ..] = &input.files[..] else { return Ok(()) };
    let mut source = load_file(first, input.encoding)?;
    check_output(output, &source.inputs)?;
    let root = source.collection.games().next().unwrap_or(NodeId::COLLECTION);
    for path in others {
        let mut other = load_file(path, input.encoding)?;
        other.collection.remove_annotations();
        let tree = &mut source.collection.tree;
        let merged = merge_files(tree, root, &other.collection.tree);
        let edits = with_added_lines_marked(tree, merged.edits);
        tree.apply_all(edits);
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
        source.inputs = match merged.remarks.is_empty() && other.inputs.keeps(output) {
            true => other.inputs.and_part_of(source.inputs),
            false => source.inputs.and_part_of(other.inputs),
        };
    }
    check_output(output, &source.inputs)?;
    store(&source, output)
}
