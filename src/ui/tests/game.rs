//! Journeys through the Game view, the Problem view and their dialogs.

use super::Window;
use crate::app::workspace::testing::open;
use crate::study::samples::SAMPLES;
use crate::testing::workspace_with;

const REVIEWED: &str = "(;PB[Fern]BR[3d]PW[Moss]RE[W+R]SBKS[0.5];B[pd]SBKS[-6.5];W[dp]SBKS[-6.5]\
                        ;B[pq]SBKS[-6.7];W[dd]SBKS[-2.7]V[6.2]YE[x])";

fn move_number(window: &mut Window) -> u32 {
    window.workspace().editor().position().move_number
}

#[test]
fn a_reviewed_game_shows_its_players_the_score_here_and_its_mistakes() {
    let mut window = Window::of(workspace_with(REVIEWED));
    for text in
        ["Fern", "3d · 0 captures", "Result W+R", "B+0.5", "Mean loss: Black 3.60, White 2.00"]
    {
        window.assert_shows(text);
    }
    window.click("Move 4, W D16, loses 4.0 points");
    ["Mistake: loses 4.0 points", "W+2.7", "Move 4 of 4"]
        .iter()
        .for_each(|text| window.assert_shows(text));
    window.click("Tree view");
    window.assert_shows("+6.2");
}

#[test]
fn the_navigation_bar_steps_and_asks_for_a_move() {
    let mut window = Window::of(workspace_with(REVIEWED));
    ["End of the line", "Back"].into_iter().for_each(|label| window.click(label));
    window.click("Move 3 of 4");
    window.type_keys("1\n");
    assert_eq!(move_number(&mut window), 1);
    window.click("Place in the line");
    assert_eq!(move_number(&mut window), 2);
}

#[test]
fn the_game_list_sorts_by_mean_loss_and_opens_the_worst() {
    let mut window =
        Window::of(workspace_with(&format!("(;PB[Reed]SBKS[0];B[aa]SBKS[-1]){REVIEWED}")));
    window.press("Ctrl+G");
    window.click("Sort by B loses");
    crate::app::workspace::testing::wait_until(|| {
        use egui_kittest::kittest::Queryable;
        window.0.step();
        let top = |text| window.0.get_by_label_contains(text).rect().top();
        top("2. Fern") < top("1. Reed")
    });
    window.press("Enter");
    assert_eq!(window.workspace().editor().game_index(), 1);
}

#[test]
fn a_problem_shows_the_moves_that_work_and_its_place() {
    let mut window = Window::of(workspace_with(&SAMPLES[1].sgf.repeat(2)));
    ["Problem 1 of 2", "These moves work:"].iter().for_each(|text| window.assert_shows(text));
    window.click("Show the tree");
    assert!(!window.workspace().settings.problem_tree);
}

#[test]
fn the_preferences_change_the_settings_and_every_tab_can_be_reached() {
    let mut window = Window::of(workspace_with(REVIEWED));
    window.press("Ctrl+Comma");
    ["Stone sounds", "Close"].into_iter().for_each(|label| window.click(label));
    assert!(!window.workspace().settings.sound);
    for number in 1..=20 {
        open(window.workspace(), &format!("A long name for the game of round {number}"), "(;)");
    }
    window.settle();
    ["21 tabs", "Show test"].into_iter().for_each(|label| window.click(label));
    assert_eq!(window.workspace().tab().name(), "test");
}
