//! Reads a file's bytes into a collection.

use std::sync::Arc;

use encoding_rs::Encoding;

use super::irregularity::Irregularity;
use super::warning::WarningList;
use super::{Collection, MemberFile};
use crate::record::formats::{Archive, Content, Format, FormatError, Member};
use crate::record::sgf::{self, Decoded, EncodedRun, Joiner, Parsed, SyntaxError};
use crate::record::tree::Tree;
use crate::record::{self, Unsupported};
use crate::task::{Cancelled, Progress};

/// Why bytes are no Go record. Its message names the cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(#[from] Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// A file as far as its syntax goes.
struct ReadFile {
    parsed: Parsed,
    format: Format,
    sections: Vec<EncodedRun>,
    members: Vec<MemberFile>,
    warnings: WarningList,
}

impl Collection {
    /// Reads SGF, GIB, NGF, UGF, Go-FEN or a zip file of them, repairing what it can.
    pub fn read(bytes: Vec<u8>) -> Result<Collection, ReadError> {
        Collection::read_with(bytes, None, &Progress::default())
    }

    pub(crate) fn read_with(
        bytes: Vec<u8>,
        encoding: Option<&'static Encoding>,
        progress: &Progress,
    ) -> Result<Collection, ReadError> {
        let read = if Archive::is_in(&bytes) { read_archive } else { read_record };
        Collection::audited(read(bytes, encoding, progress)?, progress)
    }

    /// A collection of several files.
    pub(crate) fn of_members(
        members: Vec<Member>,
        encoding: Option<&'static Encoding>,
        progress: &Progress,
    ) -> Result<Collection, ReadError> {
        let members = members.into_iter().map(|member| Ok(Some(member)));
        Collection::audited(read_members(members, encoding, progress)?, progress)
    }

    fn audited(read: ReadFile, progress: &Progress) -> Result<Collection, ReadError> {
        let ReadFile { parsed, format, sections, members, mut warnings } = read;
        let Parsed { tree, repairs, origins } = parsed;
        let mut collection = Collection {
            tree,
            only_evaluation: None,
            warnings: Vec::new(),
            format,
            sections,
            members,
            is_lossy: repairs.iter().any(|repair| repair.kind.is_lossy()),
            origins,
        };
        require_go(&collection.tree)?;
        collection.drop_outdated_scores(&mut warnings);
        collection.audit_values(&mut warnings, progress).map_err(Cause::from)?;
        collection.audit_encodings(&mut warnings);
        repairs
            .into_iter()
            .for_each(|repair| warnings.at_offset(repair.offset, repair.node, repair.kind));
        collection.warnings = warnings.locate(&collection);
        Ok(collection)
    }
}

/// The games of one record that is no zip file, without the work of finding their values and warnings.
pub fn read_tree(bytes: Vec<u8>, progress: &Progress) -> Result<Tree, ReadError> {
    let tree = read_record(bytes, None, progress)?.parsed.tree;
    require_go(&tree)?;
    Ok(tree)
}

fn require_go(tree: &Tree) -> Result<(), Cause> {
    if let (None, Some(root)) = (record::go_games(tree).next(), tree.games().next()) {
        record::board_size(tree.properties(root))?;
    }
    Ok(())
}

fn read_record(
    bytes: Vec<u8>,
    encoding: Option<&'static Encoding>,
    progress: &Progress,
) -> Result<ReadFile, Cause> {
    let Decoded { text, sections } = sgf::decode(bytes, encoding);
    let format = Format::of_text(&text);
    let parsed = match format.convert(&text) {
        Some(converted) => converted?,
        None => sgf::parse(text, progress)?,
    };
    Ok(ReadFile { parsed, format, sections, members: Vec::new(), warnings: WarningList::default() })
}

fn read_archive(
    bytes: Vec<u8>,
    encoding: Option<&'static Encoding>,
    progress: &Progress,
) -> Result<ReadFile, Cause> {
    let mut archive = Archive::open(bytes)?;
    read_members((0..archive.entries()).map(|index| archive.member(index)), encoding, progress)
}

/// Each file has its own format and encoding. One that cannot be read is left out with a warning.
fn read_members(
    entries: impl ExactSizeIterator<Item = Result<Option<Member>, FormatError>>,
    encoding: Option<&'static Encoding>,
    progress: &Progress,
) -> Result<ReadFile, Cause> {
    let count = entries.len();
    let (mut joiner, mut warnings) = (Joiner::default(), WarningList::default());
    let mut sections = Vec::new();
    let mut members = Vec::new();
    let mut first_failure = None;
    for (index, entry) in entries.enumerate() {
        progress.report(index, count)?;
        let Some(Member { name, content }) = entry? else { continue };
        let offset = joiner.begin_file();
        members.push(MemberFile { offset, name: Arc::from(&*name) });
        let read = match content {
            Content::Record(bytes) => {
                read_record(bytes, encoding, progress).map_err(|cause| cause.to_string())
            }
            Content::Unreadable(cause) => Err(cause),
            Content::NoRecord => {
                warnings.advise_at_offset(offset, Irregularity::NoRecord);
                continue;
            }
        };
        match read {
            Ok(read) => {
                sections.extend(read.sections.into_iter().map(|section| section.shifted(offset)));
                joiner.append(read.parsed)?;
            }
            Err(cause) => {
                warnings.at_offset(offset, None, Irregularity::UnreadableMember(cause.clone()));
                first_failure.get_or_insert(FormatError::UnreadableZip { first: name, cause });
            }
        }
    }
    progress.check()?;
    if sections.is_empty() {
        return Err(first_failure.unwrap_or(FormatError::EmptyZip).into());
    }
    Ok(ReadFile { parsed: joiner.finish(), format: Format::Zip, sections, members, warnings })
}
