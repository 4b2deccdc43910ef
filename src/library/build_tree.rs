//! Building a tree from the library: the lines that were played often enough from a position.

use std::cmp::Reverse;

use super::change::{Change, Kind};
use super::search::{MirrorImages, Whereabouts, for_each_match};
use super::{Filter, Library, Pattern, TreeMove, tree_moves};
use crate::go::{Board, Color, Move, Region, Vertex};
use crate::record::tree::{Edit, NodeId, Tree};
use crate::record::{Position, is_rated_leaf, move_properties};
use crate::task::{Cancelled, Progress};
use crate::words::grouped;

const MOST_NEW_MOVES: usize = 20_000;
/// Each takes memory while its line is followed, and a nearly empty region matches everywhere.
const MOST_MATCHES: usize = 5_000_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BuildError {
    #[error("{}", tr!("library-too-large", count = grouped(MOST_NEW_MOVES)))]
    TooLarge,
    #[error("{}", tr!("library-too-common"))]
    TooCommon,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineChoice {
    pub least_times: usize,
    /// Otherwise a game's line ends once a player leaves it unanswered.
    pub follows_tenuki: bool,
}

#[derive(Clone, Copy)]
enum Parent {
    InTree(NodeId),
    /// An index into the new moves.
    New(usize),
}

pub struct NewMove {
    parent: Parent,
    played: Move,
}

/// A game that has followed a line so far.
#[derive(Clone, Copy)]
struct GameOnLine<'a> {
    location: Whereabouts,
    rest: &'a [Change],
}

/// The end of a line that may go on.
struct LineEnd<'a> {
    node: Parent,
    board: Board,
    turn: Color,
    followers: Vec<GameOnLine<'a>>,
}

struct Continuation<'a> {
    played: Move,
    followers: Vec<GameOnLine<'a>>,
}

impl GameOnLine<'_> {
    /// Goes past its next move in the region, and returns that as on the pattern's board. A game
    /// drops out where anything else changes the region, such as a capture from outside.
    fn advance(
        &mut self,
        pattern: &Pattern,
        mirror_images: &MirrorImages,
        follows_tenuki: bool,
    ) -> Option<Move> {
        let is_inside = |it: &Change| {
            it.point(pattern.size).is_some_and(|it| self.location.region.contains(it))
        };
        let (elsewhere, rest) = self.rest.split_at(self.rest.iter().position(is_inside)?);
        let played =
            mirror_images.name(pattern, &mut self.location, rest[0].as_move(pattern.size)?)?;
        let captures = rest[1..].iter().take_while(|change| change.is(Kind::Removal)).count();
        self.rest = &rest[1 + captures..];
        let is_late = !elsewhere.is_empty() && pattern.is_contested();
        let is_tenuki = played.color != pattern.turn || is_late || pattern.is_remote(played);
        (follows_tenuki || !is_tenuki).then_some(played)
    }
}

impl<'a> LineEnd<'a> {
    /// The commonest first.
    fn continuations(
        &self,
        region: Region,
        known: &[TreeMove],
        follows_tenuki: bool,
    ) -> Vec<Continuation<'a>> {
        let pattern = Pattern::of(&self.board, region, self.turn);
        let preferred = Vec::from_iter(known.iter().map(|known| known.played));
        let mirror_images = MirrorImages::of(&pattern, false, &preferred);
        let mut continuations = Vec::<Continuation>::new();
        for mut follower in self.followers.iter().copied() {
            let Some(played) = follower.advance(&pattern, &mirror_images, follows_tenuki) else {
                continue;
            };
            match continuations.iter_mut().find(|it| it.played == played) {
                Some(continuation) => continuation.followers.push(follower),
                None => continuations.push(Continuation { played, followers: vec![follower] }),
            }
        }
        continuations.sort_by_key(|it| Reverse(it.followers.len()));
        continuations
    }
}

/// The moves that a tree lacks, each after its parent.
pub struct LibraryLines {
    pub moves: Vec<NewMove>,
    pub least_times: usize,
    /// The rated leaves at which a line of the library would go on.
    pub rated_leaves: usize,
}

impl LibraryLines {
    /// The lines in the pattern's region that start at `top`, whose position the pattern is of.
    pub fn find(
        library: &Library,
        filter: &Filter,
        tree: &Tree,
        top: NodeId,
        pattern: &Pattern,
        LineChoice { least_times, follows_tenuki }: LineChoice,
        progress: &Progress,
    ) -> Result<LibraryLines, BuildError> {
        let mut followers = Vec::new();
        for_each_match(library, pattern, filter, &[], progress, |found, game| {
            let rest = &game.changes()[found.changes as usize..];
            if followers.len() <= MOST_MATCHES {
                followers.push(GameOnLine { location: found.location, rest });
            }
        })?;
        if followers.len() > MOST_MATCHES {
            return Err(BuildError::TooCommon);
        }
        let board = Position::at(tree, top).board;
        let mut pending =
            vec![LineEnd { node: Parent::InTree(top), board, turn: pattern.turn, followers }];
        let mut lines = LibraryLines { moves: Vec::new(), least_times, rated_leaves: 0 };
        while let Some(branch) = pending.pop() {
            progress.check()?;
            let known = match branch.node {
                Parent::InTree(node) => tree_moves(tree, node, pattern.size),
                Parent::New(_) => Vec::new(),
            };
            let mut has_stopped = false;
            for Continuation { played, followers } in
                branch.continuations(pattern.region, &known, follows_tenuki)
            {
                let mut board = branch.board.clone();
                // Without the threats that were played elsewhere, a ko cannot be retaken.
                if followers.len() < least_times || board.execute(played).is_some() {
                    continue;
                }
                // A tenuki goes below the pass, if the tree spells it so.
                let pass = Move { color: played.color.opponent(), vertex: Vertex::Pass };
                let node_of = |wanted| {
                    known.iter().find(|it| it.played == wanted).map(|it| Parent::InTree(it.node))
                };
                let parent = node_of(pass).unwrap_or(branch.node);
                let node = match (node_of(played), parent) {
                    (Some(node), _) => node,
                    (None, Parent::InTree(node)) if node != top && is_rated_leaf(tree, node) => {
                        has_stopped = true;
                        continue;
                    }
                    (None, _) if lines.moves.len() == MOST_NEW_MOVES => {
                        return Err(BuildError::TooLarge);
                    }
                    (None, _) => {
                        lines.moves.push(NewMove { parent, played });
                        Parent::New(lines.moves.len() - 1)
                    }
                };
                pending.push(LineEnd { node, board, turn: played.color.opponent(), followers });
            }
            lines.rated_leaves += usize::from(has_stopped);
        }
        Ok(lines)
    }

    /// Only for the tree that they were found on.
    pub fn edits(&self, tree: &mut Tree) -> Vec<Edit> {
        let mut nodes = Vec::new();
        let attach = |new: &NewMove| {
            let node = tree.create(&move_properties(new.played));
            nodes.push(node);
            let parent = match new.parent {
                Parent::InTree(parent) => parent,
                Parent::New(index) => nodes[index],
            };
            Edit::Attach { node, parent, before: None }
        };
        self.moves.iter().map(attach).collect()
    }
}

impl LibraryLines {
    pub fn new_leaves(&self) -> usize {
        let mut is_leaf = vec![true; self.moves.len()];
        for NewMove { parent, .. } in &self.moves {
            if let Parent::New(index) = *parent {
                is_leaf[index] = false;
            }
        }
        is_leaf.iter().filter(|&&is_leaf| is_leaf).count()
    }
}
