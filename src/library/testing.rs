//! Libraries for tests.

use std::fs;
use std::path::Path;

use super::{Filter, Found, Library, Pattern, search};
use crate::go::{BoardSize, Color, Move, Region, Vertex};
use crate::record::{Position, move_properties};
use crate::task::Progress;
use crate::testing::first_game;

/// The nodes for words such as `Q16 pass W:R17`. The colours alternate unless a word gives one.
pub fn nodes(moves: &str) -> String {
    let mut color = Color::White;
    let node = |word: &str| {
        let (named, point) = word.split_once(':').unwrap_or(("", word));
        color = Color::from_letter(named).unwrap_or(color.opponent());
        let vertex = Vertex::named(point, BoardSize::STANDARD).expect(word);
        format!(";{}", move_properties(Move { color, vertex }))
    };
    moves.split_whitespace().map(node).collect()
}

pub fn game(info: &str, moves: &str) -> String {
    format!("(;{info}{})", nodes(moves))
}

/// Each in a file that is named by its number from 1.
pub fn write_games(folder: &Path, games: &[String]) {
    fs::create_dir_all(folder).unwrap();
    for (number, game) in (1..).zip(games) {
        fs::write(folder.join(format!("{number}.sgf")), game).unwrap();
    }
}

pub fn library_of(games: &[String]) -> Library {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.sgf");
    fs::write(&file, games.concat()).unwrap();
    Library::read(&[file], &Progress::default()).unwrap()
}

pub fn region(corners: &str) -> Region {
    Region::around(corners.split(':').map(|it| BoardSize::STANDARD.point_named(it).unwrap()))
        .unwrap()
}

pub fn pattern(moves: &str, corners: &str) -> Pattern {
    let (tree, root) = first_game(&game("", moves));
    let Position { board, turn, .. } = Position::at(&tree, tree.main_line(root).last().unwrap());
    Pattern::of(&board, region(corners), turn)
}

pub fn found(library: &Library, pattern: &Pattern, filter: &Filter) -> Found {
    search(library, pattern, filter, &[], &Progress::default()).unwrap()
}

/// Short records that are alike are meant as different games.
pub fn every_copy() -> Filter {
    Filter { counts_duplicates: true, ..Filter::default() }
}
