use std::fs;
use std::path::Path;

use super::*;
use crate::go::{ByColor, Vertex};

fn new_game() -> Game {
    let players = ByColor { black: name("yomi"), white: name("bob") };
    Game::new(terms(), players, "go.example".parse().unwrap(), "An ]odd\\ engine".to_owned())
}

fn play_into(file: &mut GameFile) {
    let mut game = new_game();
    file.save(&game).unwrap();
    game.add_move(Vertex::Pass);
    file.save(&game).unwrap();
    game.outcome = Some(GameResult::Resigned(Color::White));
    file.save(&game).unwrap();
}

fn game_count(path: &Path) -> usize {
    let collection = crate::Collection::read(fs::read(path).unwrap()).unwrap();
    let warnings = Vec::from_iter(collection.warnings.iter().map(ToString::to_string));
    assert!(warnings.iter().all(|it| it.contains("komi")), "{warnings:?}");
    collection.games().count()
}

#[test]
fn games_are_added_to_those_that_the_file_holds() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.sgf");
    for (before, count) in [("", 2), ("(;CA[UTF-8]C[old];B[aa](;W[bb])(;W[cc]))", 3)] {
        fs::write(&path, before).unwrap();
        let mut file = GameFile::open(&path).unwrap();
        play_into(&mut file);
        play_into(&mut file);
        assert_eq!(game_count(&path), count);
        assert!(fs::read_to_string(&path).unwrap().replace('\n', "").starts_with(before));
    }
    fs::write(&path, "a letter").unwrap();
    assert!(GameFile::open(&path).is_err());
}

#[test]
fn a_file_that_another_program_has_written_is_left_to_it() {
    for games_before in [0, 1] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.sgf");
        let mut file = GameFile::open(&path).unwrap();
        (0..games_before).for_each(|_| play_into(&mut file));
        fs::write(&path, "(;C[mine])").unwrap();
        play_into(&mut file);
        assert_eq!(fs::read_to_string(&path).unwrap(), "(;C[mine])");
        assert_eq!(game_count(&folder.path().join("games.2.sgf")), 1);
    }
}
