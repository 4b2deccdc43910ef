//! Growing, checking and drilling a joseki through the window's actions.

use crate::app::command::{Action, Command};
use crate::app::workspace::drill::Hint;
use crate::app::workspace::engines::joseki::EngineList;
use crate::app::workspace::prompt::NetworkJob;
use crate::app::workspace::testing::{
    attach_joseki_engine, click, notice, open, perform, wait_until,
};
use crate::app::workspace::{DrillOptions, DrillScope, Workspace};
use crate::engine::joseki::testing::JOSEKI;
use crate::go::{Corner, Point};
use crate::study::joseki::Placement;
use crate::testing::{compact, workspace_with};

fn with_engine(sgf: &str) -> Workspace {
    let mut workspace = workspace_with(sgf);
    attach_joseki_engine(&mut workspace);
    workspace
}

fn run(workspace: &mut Workspace, actions: impl IntoIterator<Item = impl Into<Action>>) -> String {
    for action in actions {
        perform(workspace, [action]);
        workspace.wait_for_tasks();
    }
    compact(workspace.editor().tree())
        .replace("YE[Joseki][level]", "")
        .replace("YE[Joseki][0:japanese]", "")
}

#[test]
fn a_corner_tree_gets_level_ratings_and_any_other_the_score() {
    let rated = |sgf, command| run(&mut with_engine(sgf), [command]);
    assert_eq!(rated("(;KM[0];B[pd];W[])", Command::RateByScore), "(;KM[0];B[pd];W[]V[0])");
    assert_eq!(rated("(;KM[0];B[pd];W[])", Command::RateByWholeBoard), "(;KM[0];B[pd];W[]V[18])");
    assert_eq!(rated("(;KM[0];B[pd];W[dp])", Command::RateByScore), "(;KM[0];B[pd];W[dp]V[6])");
}

#[test]
fn own_ratings_are_cleared_or_replaced_in_one_undo_step() {
    let sgf = "(;;B[pd](;W[qf]V[3])(;W[qc]V[1]YE[Other]))";
    let mut workspace = with_engine(sgf);
    assert_eq!(run(&mut workspace, [Command::ClearOwnRatings]), sgf.replace("V[3]", ""));
    let rated = run(&mut workspace, [Command::Undo, Command::RateAgain]);
    assert_eq!(rated, "(;;B[pd](;W[qf]V[0])(;W[qc]V[0]))");
    assert_eq!(run(&mut workspace, [Command::Undo]), sgf);
}

#[test]
fn a_suggested_line_gets_a_level_rating_too() {
    let mut workspace = with_engine("(;KM[0];B[qd];W[od])");
    let add = Action::AddEngineLine(Point::from_sgf("qf").into());
    let added = run(&mut workspace, [Command::End.into(), Command::Suggest.into(), add]);
    assert_eq!(added, "(;KM[0];B[qd];W[od];B[qf]V[-0.6])");
}

const START: &str = "(;;B[qd];W[od])";
const GROW: Action = Action::UseEngine(NetworkJob::Grow);

#[test]
fn a_grown_tree_is_one_undo_step() {
    let mut workspace = with_engine(START);
    workspace.settings.grown_leaves = 3;
    let grown = run(&mut workspace, [Command::End.into(), GROW]);
    let expected = (3, "Grew 3 leaves with 9 moves.".to_owned());
    assert_eq!((grown.matches("V[").count(), notice(&workspace)), expected);
    assert_eq!(run(&mut workspace, [Command::Undo]), START);
    assert!(!workspace.editor().is_modified());
    assert_eq!(run(&mut workspace, [Command::Redo]), grown);
}

#[test]
fn nothing_grows_on_a_position_that_has_changed() {
    let mut workspace = with_engine(START);
    perform(&mut workspace, [Command::End.into(), GROW, Command::Rotate.into()]);
    wait_until(|| {
        workspace.poll();
        !workspace.tab().joseki.is_growing()
    });
    assert_eq!(notice(&workspace), "Growing has stopped, because the position has changed.");
    assert_eq!(run(&mut workspace, [Command::Undo]), START);
}

#[test]
fn what_a_check_finds_is_mended_singly_or_at_once_and_comes_back_with_undo() {
    let holed = JOSEKI.replace("(;B[nc]V[6])", "").replace("V[0.4]", "V[3]");
    let mut workspace = with_engine(&holed);
    let before = run(&mut workspace, [Command::CheckTree]);
    let open = |workspace: &Workspace| {
        let Some(EngineList::Check(check)) = workspace.tab().joseki.results(workspace.editor())
        else {
            panic!()
        };
        let open = check.findings.iter().filter(|it| it.is_open(workspace.editor().tree()));
        Vec::from_iter(open.map(|it| it.node))
    };
    let nodes = open(&workspace);
    run(&mut workspace, [Action::Mend(Some(nodes[0]))]);
    assert_eq!(workspace.editor().properties().text(), "B[nc]YG[]V[6]YE[Joseki][level]");
    assert_eq!(open(&workspace), nodes[1..]);
    assert!(
        run(&mut workspace, [Command::Undo.into(), Action::Mend(None)]).contains("W[md]V[0.4]")
    );
    assert_eq!((run(&mut workspace, [Command::Undo]), open(&workspace)), (before, nodes));
}

#[test]
fn rating_against_a_position_makes_a_new_tab() {
    let mut workspace = with_engine("(;AB[dd]AW[dp])");
    let (opening, own) =
        (workspace.tab().id, open(&mut workspace, "own.sgf", "(;;B[qd];W[od]V[7])"));
    let job = NetworkJob::RateInOpening(opening, Placement::default());
    let copy = run(&mut workspace, [Action::UseEngine(job)]);
    let expected = ("(;PL[B]HA[0]AB[dd]AW[dp];B[qd];W[od]V[0])", "own in test *".to_owned());
    assert_eq!((copy.as_str(), workspace.tab().label()), expected);
    assert_eq!(run(&mut workspace, [Action::Activate(own)]), "(;;B[qd];W[od]V[7])");
}

fn drill(sgf: &str, options: DrillOptions) -> Workspace {
    let mut workspace = workspace_with(sgf);
    run(&mut workspace, [Action::StartDrill(DrillScope::Collection, options)]);
    workspace
}

fn answer(workspace: &mut Workspace, points: &[&str]) -> String {
    run(workspace, points.iter().map(|letters| click(letters)));
    workspace.drill().unwrap().message()
}

#[test]
fn a_drill_on_the_points_scale_has_a_tolerance() {
    let verdict = |scale: &str, point| {
        let sgf = format!("(;{scale}AB[qd]AW[od](;B[oc]V[0.3])(;B[qf]V[-0.2])(;B[pf]V[-0.3]))");
        let options = DrillOptions { tolerance: 0.5, ..DrillOptions::default() };
        answer(&mut drill(&sgf, options), &[point])
    };
    assert_eq!(verdict("", "qf"), "Solved, though P17 is better by 0.5.");
    assert!(verdict("", "pf").starts_with("That loses 0.6 points."));
    assert!(verdict("YS[steps]", "qf").starts_with("There is a better move."));
}

#[test]
fn a_mirror_image_is_right_and_the_line_goes_on_mirrored_in_any_corner() {
    let sgf = "(;AB[pd]AW[qc];B[qd];W[pc];B[oc]V[0])";
    assert_eq!(answer(&mut drill(sgf, DrillOptions::default()), &["pc", "qe"]), "Solved.");
    let options = DrillOptions { corner: Some(Corner::LowerLeft), ..DrillOptions::default() };
    assert_eq!(answer(&mut drill(sgf, options), &["dq", "co"]), "Solved.");
    assert_eq!(answer(&mut drill(sgf, options), &["cp", "eq"]), "Solved.");
    assert!(answer(&mut drill(sgf, options), &["cp", "co"]).contains("not in the tree"));
}

const REPERTOIRE: &str = "(;;B[qd];W[od](;B[oc]YC[](;W[nc];B[pc]V[0])(;W[pe];B[nc])(;W[];B[nd];W[ne];B[]))\
    (;B[qf](;W[kc]YC[]V[0.3])(;W[ld]V[1])))";

#[test]
fn a_repertoire_asks_for_the_marked_moves_and_brings_every_reply() {
    let options = DrillOptions { is_of_repertoire: true, ..DrillOptions::default() };
    let mut workspace = drill(REPERTOIRE, options);
    assert_eq!(workspace.drill().unwrap().states().len(), 5);
    let said = answer(&mut workspace, &["qf"]);
    assert_eq!(said, "Your repertoire has another move here. R14 is better by 0.3.");
    run(&mut workspace, [Command::DrillRetry]);
    assert!(
        answer(&mut workspace, &["oc", "pc"]).starts_with("Solved. As it took a hint or a miss")
    );
    run(&mut workspace, [Command::DrillNext]);
    assert_eq!(answer(&mut workspace, &["oc", "nc"]), "Solved.");
    run(&mut workspace, [Command::DrillNext]);
    assert_eq!(answer(&mut workspace, &["oc"]), "Good. White plays elsewhere. Your move again.");
    assert_eq!(answer(&mut workspace, &["nd", "dp"]), "Solved.", "a move elsewhere is a pass");
    run(&mut workspace, [Command::DrillNext]);
    assert_eq!(answer(&mut workspace, &["kc"]), "Solved.");
    run(&mut workspace, [Command::DrillNext]);
    assert_eq!(answer(&mut workspace, &["oc", "pc"]), "Solved.", "the missed line is back");
    run(&mut workspace, [Command::DrillNext]);
    let said = answer(&mut workspace, &["nc"]);
    assert_eq!(said, "Solved.", "without a mark the best move is asked for");
    assert_eq!(workspace.drill().unwrap().waiting(), 0);
}

#[test]
fn marking_a_move_takes_the_mark_from_that_players_other_one() {
    let mut workspace = workspace_with("(;(;B[aa])(;B[bb]YC[])(;W[cc]YC[]))");
    let marked = run(&mut workspace, [Command::Forward, Command::MyMove]);
    assert_eq!(marked, "(;(;B[aa]YC[])(;B[bb])(;W[cc]YC[]))");
    assert_eq!(run(&mut workspace, [Command::MyMove]), "(;(;B[aa])(;B[bb])(;W[cc]YC[]))");
}

#[test]
fn a_hint_frames_the_move_and_then_shows_it_and_the_problem_comes_back() {
    let mut workspace = drill("(;AB[qd]AW[od];B[jc]V[0])", DrillOptions::default());
    let point = Point::from_sgf("jc").unwrap();
    assert!(workspace.tab().visible_region().contains(point));
    run(&mut workspace, [Command::DrillHint]);
    let Some(Hint::Within(region)) = workspace.drill().unwrap().hint() else { panic!() };
    assert!(region.contains(point) && region.area() == 9);
    run(&mut workspace, [Command::DrillHint]);
    assert_eq!(answer(&mut workspace, &[]), "Play K17.");
    assert!(answer(&mut workspace, &["jc"]).starts_with("Solved. As it took a hint"));
    assert_eq!(workspace.drill().unwrap().results().with_help, 1);
}
