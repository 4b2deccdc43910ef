use std::fmt;
use std::sync::Arc;

use super::Collection;
use super::irregularity::Irregularity;
use crate::record::sgf::{Location, Locator};
use crate::record::tree::NodeId;

/// Something in a file that was repaired, reinterpreted or ignored.
#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    /// The file within a zip file that `location` is in.
    pub member: Option<Arc<str>>,
    pub location: Location,
    /// Its place in the tree's source.
    pub(super) offset: usize,
    /// The root of the game of Go that it concerns, or stands nearest to.
    pub game: NodeId,
    pub node: Option<NodeId>,
    pub cause: Irregularity,
    /// Worth knowing, but no fault in the file.
    pub is_advice: bool,
}

/// A whole sentence.
impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Warning { location: Location { line, column }, cause, .. } = self;
        f.write_str(&match &self.member {
            Some(member) => tr!("warning-in-member", member, line, column, cause),
            None => tr!("warning-at", line, column, cause),
        })
    }
}

struct PendingWarning {
    /// The byte offset in the file. `None` means the offset of the node.
    offset: Option<usize>,
    node: Option<NodeId>,
    cause: Irregularity,
    is_advice: bool,
}

/// Gathers warnings in any order, to find all their lines in one pass over the text.
#[derive(Default)]
pub(super) struct WarningList(Vec<PendingWarning>);

impl WarningList {
    fn add(
        &mut self,
        offset: Option<usize>,
        node: Option<NodeId>,
        cause: Irregularity,
        is_advice: bool,
    ) {
        self.0.push(PendingWarning { offset, node, cause, is_advice });
    }

    pub fn at_offset(
        &mut self,
        offset: usize,
        node: Option<NodeId>,
        cause: impl Into<Irregularity>,
    ) {
        self.add(Some(offset), node, cause.into(), false);
    }

    pub fn at_node(&mut self, node: NodeId, cause: impl Into<Irregularity>) {
        self.add(None, Some(node), cause.into(), false);
    }

    pub fn advise(&mut self, node: NodeId, cause: impl Into<Irregularity>) {
        self.add(None, Some(node), cause.into(), true);
    }

    pub fn advise_at_offset(&mut self, offset: usize, cause: impl Into<Irregularity>) {
        self.add(Some(offset), None, cause.into(), true);
    }

    pub fn locate(mut self, collection: &Collection) -> Vec<Warning> {
        let Collection { tree, origins, .. } = collection;
        let offset_of = |warning: &PendingWarning| {
            warning.offset.or(warning.node.map(|node| origins.offset(tree, node))).unwrap_or(0)
        };
        self.0.sort_by_key(offset_of);
        let mut locator = Locator::new(tree.source());
        let mut file_start = 0;
        let mut games = collection.games().peekable();
        let mut game = games.next().unwrap_or(NodeId::COLLECTION);
        let locate = |warning: PendingWarning| {
            let offset = offset_of(&warning);
            let member = collection.member_at(offset);
            if let Some(member) = member.filter(|member| member.offset != file_start) {
                file_start = member.offset;
                locator = Locator::new(&tree.source()[file_start..]);
            }
            // What concerns the start of a file or an encoding belongs to the game that begins there.
            let begins_section =
                collection.sections.binary_search_by_key(&offset, |section| section.offset).is_ok();
            let has_begun =
                |&root: &NodeId| origins.offset(tree, root) <= offset || Some(root) == warning.node;
            while let Some(root) = games.next_if(has_begun) {
                game = root;
            }
            if begins_section && origins.offset(tree, game) < offset {
                game = games.next().unwrap_or(game);
            }
            // The games' ids ascend, so a node past the next root lies in a game that is not shown.
            let is_shown = |&node: &NodeId| {
                node >= game && tree.next_sibling(game).is_none_or(|next_root| node < next_root)
            };
            let node = warning.node.filter(is_shown);
            Warning {
                member: member.map(|member| Arc::clone(&member.name)),
                location: locator.advance_to(offset - file_start),
                offset,
                game,
                node,
                cause: warning.cause,
                is_advice: warning.is_advice,
            }
        };
        self.0.into_iter().map(locate).collect()
    }
}
