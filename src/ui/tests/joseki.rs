//! A repertoire from the first move to its drill.

use super::Window;
use crate::app::workspace::testing::attach_joseki_engine;
use crate::engine::joseki::testing::JOSEKI;
use crate::testing::workspace_with;

fn window_with(sgf: &str) -> Window {
    let mut workspace = workspace_with(sgf);
    attach_joseki_engine(&mut workspace);
    let mut window = Window::of(workspace);
    window.click("Joseki panel");
    window
}

#[test]
fn a_tree_is_grown_marked_and_drilled() {
    let mut window = window_with("(;;B[qd];W[od])");
    window.press("End");
    window.click("Grow…");
    window.assert_shows("in the upper right corner");
    window.click("Grow");
    window.assert_shows("Grew 5 leaves");
    window.click("B R14: -0.6");
    window.click("My move");
    window.click("Drill…");
    window.click("Start");
    window.assert_shows("Problem 1 of 1");
    window.click("Hint");
    window.click("Hint");
    window.assert_shows("Play R14.");
}

#[test]
fn a_check_lists_a_hole_and_adds_it_and_setup_is_offered_as_a_what_if() {
    let mut window = window_with(&JOSEKI.replace("(;B[nc]V[6])", "(;AB[dp]V[9])"));
    window.click("Leave out as what-ifs");
    window.click("Check");
    window.click("Add: Black gains 9.0 with O17 (+6)");
    window.assert_shows("All that the engine found is corrected.");
    assert!(window.sgf().contains("(;AB[dp]V[9]YW[])(;B[qe]V[-3])(;B[nc]YG[]V[6]"));
}
