//! The explorer, from adding a folder to drilling a departure.

use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

use super::Window;
use crate::app::command::{Action, Command};
use crate::app::workspace::library::LibraryAction;
use crate::app::workspace::{Source, Workspace};
use crate::files::Folders;
use crate::library::testing::{game, nodes, region, write_games};
use crate::task::Waker;

/// Shows `sgf`, with these games in the library.
fn window_with(sgf: &str, games: &[String]) -> (Window, TempDir) {
    let home = tempfile::tempdir().unwrap();
    let (folders, mine) = (
        Folders { config: home.path().into(), data: home.path().into() },
        home.path().join("Mine"),
    );
    write_games(&mine, games);
    let mut window = Window::of(Workspace::new(Some(folders), Waker::default()));
    window.click("Open the explorer");
    window.assert_shows("First add some games");
    window.perform(LibraryAction::Add(vec![mine]));
    window.assert_shows(&format!("{} games", games.len()));
    window.click("Close");
    window
        .perform(Action::Open(vec![Source::Bytes { name: "tree".to_owned(), bytes: sgf.into() }]));
    (window, home)
}

impl Window {
    fn perform(&mut self, action: impl Into<Action>) {
        action.into().perform(self.workspace());
        self.settle();
    }

    fn notice(&mut self) -> String {
        crate::app::workspace::testing::notice(self.workspace())
    }
}

fn games() -> Vec<String> {
    let lines =
        ["Q16 R17 R16", "D4 C3 C4", "D16 C17 D17", "Q4 R3 Q3", "Q16 O17 R14", "D4 C6 K16 F3"];
    let game = |(number, moves)| game(&format!("PB[Fern]PW[Guest {number}]RE[B+R]"), moves);
    lines.into_iter().enumerate().map(game).collect()
}

#[test]
fn the_explorer_follows_the_cursor_marks_what_is_missing_and_opens_a_game_turned_to_match() {
    let (mut window, _home) = window_with(&format!("(;{}V[1])", nodes("Q16 R14 O17")), &games());
    window.press("Right");
    window.assert_shows("W R17: 4 times, and not in your tree");
    window.click("W R14: 2 times");
    window.assert_shows("W O17 after Black's tenuki: 1 time");
    window.click("Fern v Guest 5");
    let (editor, size) = (window.workspace().editor(), crate::go::BoardSize::STANDARD);
    assert!(editor.position().board.stones().map(|it| it.name(size)).eq(["B Q16", "W R14"]));
    assert!(
        window.workspace().tab().origin.is_none() && !window.workspace().editor().is_modified()
    );

    window.click("Search for a dragged region");
    let dragged = region("P17:R15");
    window.perform(Action::Drag(dragged.min, dragged.max));
    window.assert_shows("2 games, 5 times. Black won");
    window.press("F8");
    assert!(crate::app::workspace::library::explorer::latest(window.workspace()).is_none());
}

#[test]
fn a_zoomed_board_widens_to_the_corner_that_is_searched() {
    let (mut window, _home) = window_with("(;;B[pd]V[0])", &games());
    window.press("Right");
    window.perform(Command::SearchBoard);
    ["Z", "Z"].into_iter().for_each(|key| window.press(key));
    assert_eq!(window.workspace().tab().visible_region(), region("L19:T11"));
    window.perform(Command::SearchCorner);
    assert_eq!(window.workspace().tab().visible_region(), region("H19:T8"));
}

#[test]
fn a_leaf_lacks_the_approach_to_a_lone_stone_but_not_a_follow_up_that_comes_later() {
    let games = ["A", "B", "C"].map(|it| game(&format!("PB[{it}]"), "Q16 D4 D16 R14 C3 C4 O17"));
    let (mut window, _home) = window_with("(;;B[pd])", &games);
    window.press("Right");
    window.click("W R14: 3 times, and not in your tree");
    window.assert_shows("B O17: 3 times");
    assert!(window.0.query_by_label_contains("not in your tree").is_none());
}

#[test]
fn a_tree_is_built_and_rated_from_its_commonest_leaf_on() {
    let (mut window, _home) = window_with("(;;B[pd](;W[qf])(;W[qg]))", &games());
    window.press("Right");
    window.click("Build a tree…");
    window.click("Build");
    assert_eq!(window.sgf(), format!("(;;B[pd](;W[qf])(;W[qg])({}))", nodes("W:R17 R16")));
    window.press("Shift+U");
    assert_eq!(window.notice(), "This is the commonest unrated leaf. It came up 4 times.");
    window.type_keys("1\n");
    window.type_keys("2\n");
    assert_eq!(window.sgf(), format!("(;;B[pd](;W[qf]V[2])(;W[qg])({}V[1]))", nodes("W:R17 R16")));
    assert_eq!(window.notice(), "No unrated leaf has come up in the library's games.");
}

#[test]
fn a_departure_is_added_to_the_tree_or_drilled() {
    let tree = format!("(;{}({}V[0])({}V[-2]))", nodes("Q16 R14"), nodes("Q14"), nodes("O17"));
    let (mut window, _home) = window_with(&tree, &games());
    window.perform(Command::CompareGames);
    window.assert_shows("Opponent: W R17, 4 times; not in the tree");
    window.click("You: B O17, 1 time; costs 2 points against B Q14");
    window.click("Fern v Guest 4");
    assert_eq!(window.workspace().editor().position().move_number, 3);
    window.click("Add W R17");
    assert!(window.sgf().ends_with("(;W[qc]))"), "{}", window.sgf());
    window.assert_shows("6 corners began as the tree does, and 2 left it");
    window.click("Drill B O17");
    window.perform(Action::Click(region("Q14:Q14").min, crate::app::command::Click::Primary));
    assert!(window.workspace().drill().unwrap().attempt().is_solved());
}
