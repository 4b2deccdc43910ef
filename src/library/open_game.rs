//! A copy of a library's game, turned to match the user's board.

use super::IndexedGame;
use super::main_line::PlayedLine;
use crate::files::{self, OpenError};
use crate::go::Symmetry;
use crate::record::formats::{Archive, Content, FormatError};
use crate::record::go_games;
use crate::record::tree::{NodeId, Tree};
use crate::study::collection::{ReadError, read_tree};
use crate::study::reshape::turn;
use crate::task::Progress;

#[derive(Debug, thiserror::Error)]
pub enum OpenGameError {
    #[error("{}", tr!("library-changed"))]
    Changed,
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Zip(#[from] FormatError),
}

/// A position of an indexed game, and how its board is to be turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameView {
    /// The game's changes by then.
    pub(super) changes: u32,
    pub symmetry: Symmetry,
}

pub struct OpenedGame {
    /// The tree of that game alone, with its comments and variations.
    pub tree: Tree,
    pub node: NodeId,
}

pub fn open_game(
    game: IndexedGame,
    view: GameView,
    progress: &Progress,
) -> Result<OpenedGame, OpenGameError> {
    let mut bytes = files::read_whole(&game.file())?;
    if Archive::is_in(&bytes) {
        let member = Archive::open(bytes)?.member_named(game.member())?;
        let Some(Content::Record(record)) = member.map(|member| member.content) else {
            return Err(OpenGameError::Changed);
        };
        bytes = record;
    }
    let file = read_tree(bytes, progress)?;
    let root = go_games(&file).nth(game.number()).ok_or(OpenGameError::Changed)?;
    let mut tree = file.copy_of(root);
    let root = tree.games().next().ok_or(OpenGameError::Changed)?;
    let line = PlayedLine::of(&tree, root);
    if line.changes != game.changes() {
        return Err(OpenGameError::Changed);
    }
    turn(&mut tree, root, view.symmetry);
    let node = line.nodes.iter().take(view.changes as usize).next_back().copied().unwrap_or(root);
    Ok(OpenedGame { tree, node })
}
