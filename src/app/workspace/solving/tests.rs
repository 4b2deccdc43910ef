use super::*;
use crate::app::command::{Action, Click, Command};
use crate::app::workspace::engines::advice;
use crate::app::workspace::{DrillOptions, DrillScope};
use crate::go::{Color, Vertex};
use crate::solver::{Fate, Solved};
use crate::study::analysis::MoveSource;
use crate::study::drill::Outcome;
use crate::testing::{compact, workspace_with};

/// White's straight three in the upper left, and a straight four in the upper right.
const SETUP: &str = "AW[da][ab:db][oa][ob:sb]AB[ea:ec][ac:dc][na:nc][oc:sc]";
const VITAL: Point = Point::new(1, 0);

fn problem(variations: &str) -> Workspace {
    let mut workspace = workspace_with(&format!("(;{SETUP}{variations})"));
    workspace.settings.solver_seconds = 600;
    workspace
}

fn run(workspace: &mut Workspace, action: impl Into<Action>) {
    action.into().perform(workspace);
    workspace.wait_for_tasks();
}

fn click(workspace: &mut Workspace, x: u8, y: u8) {
    run(workspace, Action::Click(Point::new(x, y), Click::Primary));
}

fn fate(workspace: &Workspace) -> Option<Fate> {
    workspace.tab().solver.verdict().map(|solved| solved.verdict.fate)
}

#[test]
fn a_verdict_belongs_to_its_position_and_the_target_follows_the_moves() {
    let mut workspace = problem("");
    run(&mut workspace, Command::Solve);
    assert_eq!(workspace.tab().solver.verdict().unwrap().verdict.best, Some(VITAL));
    click(&mut workspace, 0, 0);
    assert!(fate(&workspace).is_none() && workspace.tab().solver.problem().is_some());
    run(&mut workspace, Command::Solve);
    assert_eq!(fate(&workspace), Some(Fate::Alive));
    click(&mut workspace, 9, 15);
    assert!(workspace.tab().solver.problem().is_none(), "a far move ends a proposal");
}

#[test]
fn after_a_move_of_a_problem_the_question_is_still_the_problems() {
    let bulky_five = "(;C[Black to kill.]AB[ap:dp][dq:eq][er:fr]AW[aq:cq][cr:dr][ds];B[bs])";
    let mut workspace = workspace_with(bulky_five);
    workspace.settings.solver_seconds = 600;
    run(&mut workspace, Command::End);
    run(&mut workspace, Command::Solve);
    let Solved { problem, verdict, .. } = workspace.tab().solver.verdict().unwrap();
    assert_eq!((problem.target.defender, verdict.fate), (Color::White, Fate::Dead));

    run(&mut workspace, Command::Start);
    run(&mut workspace, Command::AddSolution);
    let tree = compact(workspace.editor().tree());
    assert!(tree.matches("V[-2]").count() == 2 && !tree.contains("B[hr]"), "{tree}");
}

#[test]
fn the_user_can_correct_the_group_and_the_region() {
    let mut workspace = problem("");
    run(&mut workspace, Command::SolverGroup);
    click(&mut workspace, 14, 0);
    assert_eq!((fate(&workspace), workspace.controls.tool), (Some(Fate::Alive), Tool::Play));
    run(&mut workspace, Command::SolverGroup);
    click(&mut workspace, 3, 0);
    run(&mut workspace, Command::SolverRegion);
    run(&mut workspace, Action::Drag(Point::new(0, 0), Point::new(18, 18)));
    assert!(workspace.tab().solver.problem().is_some_and(|problem| problem.empty_points() > 300));
    run(&mut workspace, Action::Drag(Point::new(1, 0), Point::new(3, 1)));
    run(&mut workspace, Command::Solve);
    let solved = workspace.tab().solver.verdict().unwrap();
    assert_eq!((solved.verdict.fate, solved.verdict.is_proven), (Fate::Dead, true));
    assert!(solved.problem.target.region.contains(&Point::new(0, 0)), "the region grows back");
}

#[test]
fn the_user_can_change_the_goal_and_pick_both_ends_of_a_connection() {
    let mut workspace =
        workspace_with("(;SZ[7:5]AB[ba:be][cc][ec][fa:fe]AW[ca][ea][cb:eb][cd:ed][ce][ee])");
    workspace.settings.solver_seconds = 600;
    let question =
        |workspace: &Workspace| workspace.tab().solver.verdict().unwrap().problem.question();
    run(&mut workspace, Action::SetSolverGoal(Some(Goal::Capture)));
    assert!(question(&workspace).starts_with("Can Black capture"));
    run(&mut workspace, Action::SetSolverGoal(Some(Goal::Connect)));
    run(&mut workspace, Command::SolverGroup);
    click(&mut workspace, 1, 0);
    assert_eq!(workspace.controls.tool, Tool::SolverGroup);
    click(&mut workspace, 5, 0);
    assert_eq!(workspace.tab().solver.verdict().unwrap().sentence(), "Black connects with D3.");
}

#[test]
fn refuting_adds_one_short_line_to_a_wrong_move_and_none_to_a_right_one() {
    for (x, added) in [(0, 1), (1, 0)] {
        let mut workspace = problem("");
        click(&mut workspace, x, 0);
        let played = workspace.editor().cursor();
        run(&mut workspace, Command::Refute);
        assert_eq!(workspace.editor().tree().subtree(played).count() - 1, added);
    }
}

#[test]
fn a_solution_and_the_leaves_ratings_are_one_undo_step_each() {
    let mut workspace = problem("(;B[aa])(;B[ca])");
    let before = compact(workspace.editor().tree());
    run(&mut workspace, Command::ProveLeaves);
    assert_eq!(workspace.editor().summary().value().map(|value| value.for_black()), Some(-2.0));
    run(&mut workspace, Command::CheckTree);
    assert_eq!(workspace.tab().solver.check(workspace.editor()).unwrap().findings.len(), 1);
    run(&mut workspace, Command::AddSolution);
    assert_eq!(workspace.editor().summary().value().map(|value| value.for_black()), Some(2.0));
    (0..2).for_each(|_| run(&mut workspace, Command::Undo));
    assert_eq!(compact(workspace.editor().tree()), before);
}

#[test]
fn a_solution_is_not_added_to_a_position_that_changed_meanwhile() {
    let mut workspace = problem("");
    Action::from(Command::AddSolution).perform(&mut workspace);
    workspace.editor_mut().set_stone(VITAL, Some(Color::White));
    workspace.wait_for_tasks();
    let root = workspace.editor().root();
    assert!(workspace.editor().tree().is_leaf(root) && workspace.messages.has_problem());
}

#[test]
fn a_drill_answers_a_move_that_is_not_in_the_tree() {
    let mut workspace = problem(";B[ba]V[2]");
    run(&mut workspace, Action::StartDrill(DrillScope::Collection, DrillOptions::default()));
    click(&mut workspace, 0, 0);
    let drill = workspace.drill().unwrap();
    assert!(
        matches!(drill.attempt().outcome, Outcome::Refuted { .. }) && drill.results().missed == 1
    );
    let ending = "does not work, as the solver proves. White answers at B19.";
    assert!(drill.message().ends_with(ending), "{}", drill.message());
    assert_eq!(workspace.editor().position().board.stone(VITAL), Some(Color::White));
}

#[test]
fn with_no_engine_attached_the_built_in_one_suggests_from_the_tree_as_it_is_now() {
    let mut workspace = workspace_with("(;SZ[9](;B[cc]V[1])(;B[ee]V[0]))");
    let suggested = |workspace: &mut Workspace| {
        run(workspace, Command::Start);
        run(workspace, Command::Suggest);
        let analysis = advice::shown(workspace).unwrap().search();
        (analysis.candidates[0].vertex, analysis.source)
    };
    assert_eq!(suggested(&mut workspace), (Vertex::At(Point::new(2, 2)), Some(MoveSource::Book)));
    click(&mut workspace, 4, 4);
    run(&mut workspace, Command::RatePlus2);
    assert_eq!(suggested(&mut workspace), (Vertex::At(Point::new(4, 4)), Some(MoveSource::Book)));
}

#[test]
fn solve_all_is_one_undo_step_and_leaves_a_disputed_problem_alone() {
    let three = "AW[da][ab:db]AB[ea:ec][ac:dc]";
    let games = format!("(;{three})(;B[pd];W[dp])(;{three};B[aa]C[Correct])(;{three}PL[W])");
    let mut workspace = workspace_with(&games);
    workspace.settings.solver_seconds = 600;
    let before = compact(workspace.editor().tree());
    run(&mut workspace, Command::SolveAll);
    let (all, tree) =
        (workspace.tab().solver.collection.as_ref().unwrap(), workspace.editor().tree());
    let report = "Proved 2 of 3 problems. In 1 the file has another answer, so it was left as it is. \
        1 game is no problem.";
    assert_eq!(all.report(), report);
    assert_eq!(Vec::from_iter(all.concerns().map(|(report, _)| report.number)), [3]);
    let written = compact(tree);
    assert!(written.contains("C[Black to kill.]") && written.contains("C[White to live.]"));
    assert!(written.contains(";B[aa]C[Correct])(;"), "{written}");
    run(&mut workspace, Command::Undo);
    assert_eq!(compact(workspace.editor().tree()), before);
}
