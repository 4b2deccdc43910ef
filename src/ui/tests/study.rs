//! The solver, engine, drill and export views, and the questions on quitting.

use egui_kittest::kittest::Queryable;

use super::Window;
use crate::app::command::Command;
use crate::app::workspace::closing::may_exit;
use crate::app::workspace::testing::{SlowEngine, click, open, perform};
use crate::testing::workspace_with;

/// White's straight three in the upper left.
const THREE: &str = "AW[da][ab:db]AB[ea:ec][ac:dc]";
const GAME: &str = "(;;B[pd];W[dp];B[pq];W[dd];B[qk])";

fn problem(variations: &str) -> Window {
    let mut workspace = workspace_with(&format!("(;{THREE}{variations})"));
    workspace.settings.solver_seconds = 600;
    Window::of(workspace)
}

fn game_with_engine() -> (Window, SlowEngine) {
    let mut workspace = workspace_with(GAME);
    let engine = SlowEngine::attach(&mut workspace);
    (Window::of(workspace), engine)
}

#[test]
fn a_problem_is_solved_checked_and_given_its_solution() {
    let mut window = problem(";B[aa]V[2]");
    ["Solver panel", "Solve"].into_iter().for_each(|label| window.click(label));
    window.assert_shows("Black kills with B19.");
    window.assert_shows("Proven for this region.");
    window.click("Check my tree");
    window.assert_shows("Rated +2, but W B19 makes it -2");
    window.click("Add solution");
    assert!(window.sgf().contains("(;B[ba]"));
    window.assert_shows("The tree has been edited since.");
    perform(window.workspace(), [Command::SwapColors]);
    window.settle();
    window.assert_shows("The solver finds what is at stake");
}

#[test]
fn the_built_in_engine_suggests_and_has_no_console() {
    let mut window = problem(";B[ba]V[2]");
    ["Engine panel", "Suggest"].into_iter().for_each(|label| window.click(label));
    window.assert_shows("From the book");
    window.assert_shows("Add the line of B19");
    window.click("Console panel");
    window.assert_shows("The built-in one has none");
}

#[test]
fn running_work_is_named_and_a_cancelled_review_shows_as_partial() {
    let (mut window, engine) = game_with_engine();
    perform(window.workspace(), [Command::Review]);
    engine.advance(2);
    open(window.workspace(), "other", GAME);
    perform(window.workspace(), [Command::RateByScore, Command::LiveAnalysis]);
    window.wait_to_show("Waiting until the engine has finished: Reviewing test.");
    window.wait_to_show("Cancel: Rating the leaves of other");
    window.assert_shows("waits for the engine");
    window.assert_shows("Cancel: Live analysis");
    window.0.get_by_label("Cancel: Rating the leaves of other").click();
    window.0.run_steps(3);
    window.click("Cancel: Reviewing test");
    window.assert_shows("test: Reviewed only 2 of 6 positions.");
    window.click("test *");
    window.assert_shows("2 of 6 positions reviewed");
}

#[test]
fn a_game_is_started_left_found_again_and_resigned() {
    let (mut window, engine) = game_with_engine();
    engine.allow(u32::MAX);
    perform(window.workspace(), [Command::Play]);
    window.settle();
    window.press("Enter");
    window.assert_shows("Your move");
    window.press("End");
    window.assert_shows("The game waits at its last move");
    window.click("Go there");
    perform(window.workspace(), [click("aa")]);
    window.settle();
    window.click("Resign");
    assert!(window.sgf().ends_with("]C[Result: W+R]))"), "{}", window.sgf());
    window.assert_shows("Black resigns, and White wins.");
}

#[test]
fn a_drill_refutes_a_wrong_move_and_takes_the_right_one() {
    let mut window = problem(";B[ba]V[2]");
    window.press("Ctrl+D");
    window.press("Enter");
    window.assert_shows("Problem 1 of 1");
    for (point, message) in [("aa", "as the solver proves"), ("ba", "Solved.")] {
        window.click("Try again");
        perform(window.workspace(), [click(point)]);
        window.settle();
        window.assert_shows(message);
    }
    window.click("End the drill");
    window.assert_shows("1 solved after another try or a hint");
    window.click("Close");
    assert!(window.sgf().ends_with(";B[ba]V[2])"));
}

#[test]
fn a_problem_is_made_judged_by_its_marks_and_hidden_from_a_class() {
    let mut window =
        Window::of(workspace_with("(;AB[aa]AW[bb]C[Black to kill.](;B[cc])(;B[ba]C[Correct]))"));
    window.assert_shows("Black kills with B19, by the author's marks.");
    window.click("Hide the answers");
    window.assert_shows("Black to kill");
    assert!(window.0.query_by_label_contains("B19").is_none());
    ["Add a problem", "White", "Live", "Create", "Play the answer"]
        .into_iter()
        .for_each(|it| window.click(it));
    perform(window.workspace(), [click("dd")]);
    window.settle();
    window.click("Right");
    window.assert_shows("White lives.");
    window.press("Ctrl+G");
    window.click("Move game 2 up");
    assert!(window.sgf().contains("C[White to live.];W[dd]V[-2])(;AB[aa]"), "{}", window.sgf());
}

#[test]
fn an_export_is_previewed_and_copied() {
    let mut window = problem(";B[ba]V[2]");
    window.press("Ctrl+E");
    window.wait_to_show("Page 1 of 1");
    window.click("Review");
    window.wait_to_show("No game here has a review");
    window.click("Annotated SGF");
    window.wait_to_show("B[ba]");
    window.click("Diagram");
    window.click("Sensei's Library");
    window.wait_to_show("$$B");
    window.0.get_by_label("Copy as text").click();
    window.0.run_steps(2);
    window.workspace().wait_for_tasks();
    window.wait_to_show("Copied to the clipboard.");
}

#[test]
fn quitting_asks_about_a_review_and_then_about_all_changed_tabs() {
    let (mut window, engine) = game_with_engine();
    perform(window.workspace(), [Command::Review]);
    engine.advance(2);
    open(window.workspace(), "other", GAME);
    perform(window.workspace(), [Command::Pass, Command::Quit]);
    window.wait_to_show("Quit before the work is done?");
    window.click("Stop and keep");
    window.assert_shows("Save all");
    window.click("Discard all");
    assert!(may_exit(window.workspace()));
}

#[test]
fn game_information_goes_to_its_own_tab_when_a_question_about_another_waits() {
    let mut window = Window::of(workspace_with("(;PB[First]KM[6.5])"));
    perform(window.workspace(), [Command::Pass]);
    let before = window.sgf();
    open(window.workspace(), "other", "(;PB[Other]KM[7.5])");
    window.press("Ctrl+I");
    perform(window.workspace(), [Command::Quit]);
    window.click("Apply");
    window.assert_shows("Save your changes?");
    assert_eq!(window.sgf(), before);
}

#[test]
fn tick_all_completes_a_partial_choice_and_then_clears_it() {
    let mut window = Window::of(workspace_with("(;GN[One];B[aa])(;GN[Two];B[bb])(;GN[Three])"));
    window.press("Ctrl+G");
    window.wait_to_show("Tick game 3");
    window.click("Tick game 2");
    window.assert_shows("1 ticked");
    window.click("Tick all");
    window.assert_shows("3 ticked");
    window.click("Tick all");
    assert!(window.workspace().tab().ticked_games.is_empty());
}
