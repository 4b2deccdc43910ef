//! Results and choices stay with their tab and their position.

use crate::app::command::Action;
use crate::app::command::Command::*;
use crate::app::workspace::engines::game::{self, GameStatus};
use crate::app::workspace::engines::{EngineRefusal, advice, current_task};
use crate::app::workspace::testing::{
    SlowEngine, click, notice, open, perform, sgf_of, wait_until,
};
use crate::app::workspace::{DrillOptions, DrillScope, TabId, Workspace, counting, solving};
use crate::go::{ByColor, Goal, Point};
use crate::testing::workspace_with;

/// White's straight three in the upper left.
const THREE: &str = "AW[da][ab:db]AB[ea:ec][ac:dc]";
const GAME: &str = "(;KM[6.5];B[pd];W[dp];B[pq];W[dd];B[qk])";

fn with_engine(sgf: &str) -> (Workspace, SlowEngine, TabId) {
    let mut workspace = workspace_with(sgf);
    workspace.settings.solver_seconds = 600;
    let (engine, tab) = (SlowEngine::attach(&mut workspace), workspace.tab().id);
    (workspace, engine, tab)
}

fn choose_group(workspace: &mut Workspace, stone: &str) {
    perform(workspace, [SolverGroup.into(), click(stone)]);
    workspace.wait_for_tasks();
}

fn play_as_black(workspace: &mut Workspace) {
    let players = ByColor { black: None, white: Some(workspace.settings.engine()) };
    Action::StartPlay(players).perform(workspace);
}

#[track_caller]
fn assert_told(workspace: &Workspace, text: &str) {
    assert!(notice(workspace).contains(text), "{}", notice(workspace));
}

#[test]
fn a_chosen_group_does_not_outlive_a_swap_or_a_turn_of_the_board() {
    for (transform, values) in [(SwapColors, ["V[-2]", "V[2]"]), (Rotate, ["V[2]", "V[-2]"])] {
        let (mut workspace, _, tab) = with_engine(&format!("(;{THREE}(;B[ba])(;B[aa]))"));
        choose_group(&mut workspace, "da");
        perform(&mut workspace, [transform]);
        assert_told(&workspace, "Dropped the solver's group, because the position has changed.");
        assert!(workspace.tab().solver.problem().is_none());
        perform(&mut workspace, [Solve]);
        workspace.wait_for_tasks();
        assert_eq!(workspace.tab().solver.verdict().unwrap().problem.target.stones.len(), 5);
        perform(&mut workspace, [ProveLeaves]);
        workspace.wait_for_tasks();
        let sgf = sgf_of(&workspace, tab);
        assert!(sgf.find(values[0]).unwrap() < sgf.find(values[1]).unwrap(), "{sgf}");
    }
}

#[test]
fn ratings_and_reviews_are_dropped_after_a_swap_but_land_if_it_is_undone() {
    for command in [RateByWholeBoard, Review] {
        let (mut workspace, engine, tab) = with_engine(GAME);
        perform(&mut workspace, [command, SwapColors]);
        let swapped = sgf_of(&workspace, tab);
        engine.finish(&mut workspace);
        assert_eq!(sgf_of(&workspace, tab), swapped);
        assert_told(&workspace, "because the position has changed");

        perform(&mut workspace, [command, SwapColors, Undo]);
        engine.finish(&mut workspace);
        assert!(sgf_of(&workspace, tab).contains("YE[Script]"));
    }
}

#[test]
fn a_review_of_a_turned_game_keeps_only_the_empty_board() {
    let (mut workspace, engine, tab) = with_engine(GAME);
    perform(&mut workspace, [Review, Rotate]);
    assert_told(&workspace, "Undo this, or the engine's results");
    perform(&mut workspace, [Forward]);
    engine.finish(&mut workspace);
    let sgf = sgf_of(&workspace, tab);
    let moves = ";B[pp];W[dd];B[cp];W[pd];B[iq])";
    assert!(sgf.ends_with(moves) && sgf.matches("SBKS").count() == 1, "{sgf}");
    assert_told(&workspace, "Reviewed only 1 of 6 positions. Dropped the result for 5");
}

#[test]
fn the_advice_to_undo_goes_once_it_is_too_late() {
    let (mut workspace, engine, _) = with_engine(GAME);
    perform(&mut workspace, [Review, Rotate]);
    assert_told(&workspace, "Undo this");
    engine.finish(&mut workspace);
    assert_told(&workspace, "Dropped the result for 5");
    assert!(!notice(&workspace).contains("Undo this"), "{}", notice(&workspace));
}

#[test]
fn an_edit_in_one_branch_drops_only_that_branchs_ratings() {
    let (mut workspace, engine, tab) = with_engine("(;(;AB[aa];W[bb])(;B[cc]))");
    let actions = [RateByWholeBoard.into(), Forward.into(), ToolBlack.into(), click("dd")];
    perform(&mut workspace, actions);
    engine.finish(&mut workspace);
    assert!(sgf_of(&workspace, tab).starts_with("(;(;AB[aa][dd];W[bb])(;B[cc]V["));
    assert_told(&workspace, "rated 1 leaf. Dropped the result for 1 leaf");
}

#[test]
fn an_edit_of_a_whole_large_tree_is_dropped_if_the_tree_changed_meanwhile() {
    let (mut workspace, _, tab) = with_engine(&format!("(;{})", "(;B[ab])".repeat(21_000)));
    perform(&mut workspace, [Rotate, Hotspot]);
    workspace.wait_for_tasks();
    assert!(sgf_of(&workspace, tab).starts_with("(;HO[1](;B[ab])"));
    assert_told(&workspace, "Dropped \"Rotate the board\", because the tree was edited meanwhile.");
}

#[test]
fn a_pasted_branch_lands_in_the_tab_that_it_was_pasted_into() {
    let (mut workspace, _, first) = with_engine("(;;B[aa])");
    let second = open(&mut workspace, "second", "(;)");
    perform(&mut workspace, [Action::Paste("(;;B[bb])".to_owned()), Action::Activate(first)]);
    workspace.wait_for_tasks();
    assert_eq!([first, second].map(|tab| sgf_of(&workspace, tab)), ["(;;B[aa])", "(;;B[bb])"]);
    perform(&mut workspace, [End.into(), Action::Paste("(;;W[bb])".to_owned()), Rotate.into()]);
    workspace.wait_for_tasks();
    assert_eq!(sgf_of(&workspace, first), "(;;B[sa])");
}

#[test]
fn a_game_is_resigned_only_in_its_own_tab_and_at_its_last_move() {
    let (mut workspace, engine, playing) = with_engine("(;)");
    play_as_black(&mut workspace);
    perform(&mut workspace, [click("aa")]);
    let other = open(&mut workspace, "other", GAME);
    assert_eq!(Resign.available(&workspace), Err(EngineRefusal::NotPlaying.into()));
    perform(&mut workspace, [Resign]);
    engine.finish(&mut workspace);
    perform(&mut workspace, [PreviousTab, Start, Resign]);
    assert_eq!(sgf_of(&workspace, other), GAME);
    let game = sgf_of(&workspace, playing);
    assert!(game.starts_with("(;RE[W+R];B[aa];W[") && game.ends_with("]C[Result: W+R])"), "{game}");
}

#[test]
fn a_visit_to_a_leaf_or_an_undo_there_does_not_move_the_game() {
    let sgf = "(;(;B[aa]V[1])(;B[bb];W[cc];B[dd]V[2]))";
    let (mut workspace, engine, tab) = with_engine(sgf);
    play_as_black(&mut workspace);
    let (root, tree) = (workspace.editor().root(), workspace.editor().tree().clone());
    for leaf in tree.ids().filter(|&node| tree.is_leaf(node)) {
        perform(&mut workspace, [Action::GoTo(leaf), Hotspot.into(), Undo.into()]);
        engine.finish(&mut workspace);
        assert_eq!(game::status(workspace.tab()), Some(GameStatus::WaitsAt(root)));
    }
    assert_eq!(sgf_of(&workspace, tab), sgf);
    perform(&mut workspace, [Start.into(), click("ee")]);
    engine.finish(&mut workspace);
    assert_eq!(workspace.editor().position().move_number, 2);
}

#[test]
fn a_game_goes_on_from_a_move_that_replaces_an_earlier_one_and_stops_when_the_board_is_turned() {
    let (mut workspace, engine, _) = with_engine("(;)");
    play_as_black(&mut workspace);
    for actions in [vec![click("aa")], vec![Start.into(), click("bb")]] {
        perform(&mut workspace, actions);
        engine.finish(&mut workspace);
        assert_eq!(game::status(workspace.tab()), Some(GameStatus::UsersTurn));
    }
    perform(&mut workspace, [Rotate]);
    assert_eq!(game::status(workspace.tab()), None);
    assert_told(&workspace, "The game with the engine has stopped");
}

#[test]
fn the_engine_does_not_move_the_cursor_away_from_under_a_dialog() {
    let (mut workspace, engine, _) = with_engine("(;)");
    play_as_black(&mut workspace);
    perform(&mut workspace, [click("aa"), ToolLabel.into(), click("bb")]);
    engine.finish(&mut workspace);
    assert_eq!(workspace.editor().position().move_number, 1);
    perform(&mut workspace, [Action::DismissPrompt]);
    engine.finish(&mut workspace);
    assert_eq!(workspace.editor().position().move_number, 2);
}

#[test]
fn a_check_stays_with_its_tab_is_reported_under_its_name_and_follows_the_mending() {
    let (mut workspace, _, checked) = with_engine(&format!("(;{THREE};B[aa]V[2])"));
    let other = open(&mut workspace, "other", GAME);
    perform(&mut workspace, [Action::Activate(checked), CheckTree.into(), Action::Activate(other)]);
    assert!(!solving::is_solving(&workspace));
    workspace.wait_for_tasks();
    assert!(notice(&workspace).starts_with("test: Found 2 faults"), "{}", notice(&workspace));
    let findings = |workspace: &Workspace| {
        workspace.tab().solver.check(workspace.editor()).map(|check| check.findings.len())
    };
    assert_eq!(findings(&workspace), None);
    perform(&mut workspace, [PreviousTab]);
    assert_eq!(findings(&workspace), Some(2));
    perform(&mut workspace, [End, RateMinus2]);
    assert_eq!(findings(&workspace), Some(1));
    perform(&mut workspace, [Rotate]);
    assert_eq!(findings(&workspace), None);
}

#[test]
fn after_an_error_no_verdict_is_shown() {
    let (mut workspace, _, _) = with_engine(&format!("(;{THREE})"));
    choose_group(&mut workspace, "da");
    assert!(workspace.tab().solver.verdict().is_some());
    perform(&mut workspace, [Action::SetSolverGoal(Some(Goal::Cut))]);
    workspace.wait_for_tasks();
    assert_told(&workspace, "The solver cannot begin");
    assert!(
        workspace.tab().solver.verdict().is_none() && workspace.tab().solver.problem().is_none()
    );
}

#[test]
fn the_engines_region_and_dead_stones_belong_to_their_tab_and_position() {
    let (mut workspace, _, first) = with_engine(&format!("(;{THREE})"));
    let drag = Action::Drag(Point::new(0, 0), Point::new(5, 5));
    perform(&mut workspace, [EngineRegion.into(), drag, ToolCount.into(), click("da")]);
    let by_territory = |workspace: &Workspace| counting::score(workspace.tab()).count.points;
    assert_eq!(by_territory(&workspace).white, 0.0);
    open(&mut workspace, "other", GAME);
    assert_eq!(workspace.tab().engine_region(), None);
    perform(&mut workspace, [Action::Activate(first)]);
    assert!(workspace.tab().engine_region().is_some());
    perform(&mut workspace, [SwapColors]);
    assert_eq!((workspace.tab().engine_region(), by_territory(&workspace).black), (None, 3.0));
    assert_told(&workspace, "Dropped the engine's region");
}

#[test]
fn a_review_goes_on_behind_a_drill_and_live_analysis_rests() {
    let (mut workspace, engine, tab) = with_engine(GAME);
    perform(&mut workspace, [Review, LiveAnalysis]);
    engine.advance(2);
    perform(&mut workspace, [Action::StartDrill(DrillScope::Collection, DrillOptions::default())]);
    wait_until(|| {
        workspace.poll();
        workspace.drill().is_some()
    });
    engine.finish(&mut workspace);
    assert_eq!(sgf_of(&workspace, tab).matches("SBKS").count(), 6);
    assert_eq!(notice(&workspace), "test: Reviewed 6 positions.");
    assert!(advice::shown(&workspace).is_none());
}

#[test]
fn a_cancelled_review_says_how_much_is_missing() {
    let (mut workspace, engine, _) = with_engine(GAME);
    perform(&mut workspace, [Review]);
    engine.advance(2);
    workspace.tasks.all()[0].progress.cancel();
    workspace.wait_for_tasks();
    assert_eq!(notice(&workspace), "Reviewed only 2 of 6 positions.");
    workspace.wait_for_tasks();
    let graph = workspace.editor().analysis().unwrap().standings.all.clone();
    assert!(
        graph.iter().map(|at| at.search.is_some()).eq([true, true, false, false, false, false])
    );
}

#[test]
fn the_reading_of_a_drills_move_ends_with_its_problem() {
    for leaving in [StopDrill, DrillRetry] {
        let (mut workspace, _, _) = with_engine(&format!("(;{THREE};B[ba]V[2])"));
        let actions = [Action::StartDrill(DrillScope::Collection, DrillOptions::default())];
        perform(&mut workspace, actions);
        workspace.wait_for_tasks();
        perform(&mut workspace, [click("aa")]);
        assert_eq!(workspace.tasks.all()[0].label, "Reading your move");
        perform(&mut workspace, [leaving]);
        assert!(workspace.tasks.all().is_empty());
    }
}

#[test]
fn work_that_waits_for_the_engine_says_so_and_is_cancelled_at_once() {
    let (mut workspace, engine, _) = with_engine(GAME);
    perform(&mut workspace, [Review]);
    engine.advance(0);
    open(&mut workspace, "other", GAME);
    perform(&mut workspace, [Review, LiveAnalysis]);
    workspace.poll();
    assert!(advice::shown(&workspace).unwrap().is_waiting());
    assert_eq!(current_task(&workspace).unwrap().label, "Reviewing test");
    let queued = &workspace.tasks.all()[1];
    assert!(queued.label == "Reviewing other" && queued.progress.is_waiting());
    queued.progress.cancel();
    workspace.poll();
    assert_eq!(workspace.tasks.all().len(), 1);
    engine.allow(u32::MAX);
    wait_until(|| {
        workspace.poll();
        advice::shown(&workspace).is_some_and(|advice| !advice.search().candidates.is_empty())
    });
}

#[test]
fn the_user_is_told_when_undo_steps_go() {
    let (mut workspace, _, _) = with_engine(GAME);
    workspace.editor_mut().limit_history(1);
    perform(&mut workspace, [Rotate, Rotate]);
    let text = "The oldest undo steps were dropped to save memory. Undo goes back 1 step.";
    assert_told(&workspace, text);
}
