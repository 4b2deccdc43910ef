//! Drills as a student meets them: misses, hints, answers, and progress from day to day.

use std::fs;

use crate::app::command::{Action, Command};
use crate::app::workspace::drill::progress::StudentChange;
use crate::app::workspace::drill::{self, Mood, Results};
use crate::app::workspace::testing::{click, perform};
use crate::app::workspace::{Drill, DrillOptions, DrillScope, Workspace};
use crate::files::Folders;
use crate::go::{Color, Point};
use crate::study::drill::ProblemState;
use crate::task::Waker;
use crate::testing::{compact, workspace_with};

const PROBLEM: &str = "(;AB[ab]AW[bb]TR[bb]LB[ba:a]C[Black to capture. Start at a.]\
    (;B[ba];W[ca](;B[cb]C[Correct. A net.]LB[dd:x])(;B[da];W[cb];B[db];W[bc]C[Too slow.]))\
    (;B[cc];W[ba]))";

fn run(workspace: &mut Workspace, actions: impl IntoIterator<Item = impl Into<Action>>) -> &Drill {
    perform(workspace, actions);
    workspace.wait_for_tasks();
    workspace.drill().unwrap()
}

fn drilling(sgf: &str) -> Workspace {
    let mut workspace = workspace_with(sgf);
    run(&mut workspace, [Action::StartDrill(DrillScope::Collection, DrillOptions::default())]);
    workspace
}

fn moves_shown(workspace: &Workspace) -> u32 {
    workspace.editor().position().move_number
}

#[test]
fn chosen_problems_keep_their_numbers_and_the_record_tells_help_from_failure() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("set.sgf");
    let problem = |stone| format!("(;AB[ab][{stone}]AW[bb](;B[ba]C[Correct])(;B[cc];W[ba]))");
    fs::write(&file, ["sa", "sb", "sc", "sd"].map(problem).concat()).unwrap();
    let mut workspace = workspace_with("(;)");
    perform(&mut workspace, [Action::Open(vec![crate::app::workspace::Source::File(file)])]);
    workspace.wait_for_tasks();
    let scope = DrillScope::Numbered("2-4".parse().unwrap());
    let drill = run(&mut workspace, [Action::StartDrill(scope, DrillOptions::default())]);
    assert_eq!((drill.place(), drill.waiting(), drill.name()), (1, 2, "set.sgf, number 2"));
    let [next, hint] = [Command::DrillNext, Command::DrillHint].map(Action::from);
    run(&mut workspace, [click("ba"), next.clone(), hint, click("ba"), next, click("cc")]);
    let student = workspace.progress.students().current();
    let report = student.sets[0].report(&student.schedule).unwrap();
    let expected = "Solved: 2. Solved only after a hint or another try: 3. Not solved: 4. Last";
    assert!(report.starts_with(expected), "{report}");
}

#[test]
fn the_task_comes_before_and_the_comment_after() {
    let mut workspace = drilling(PROBLEM);
    let drill = run(&mut workspace, [click("ba")]);
    assert_eq!((drill.task(), drill.comments().len()), ("Black to capture", 0));
    let scratch = compact(workspace.editor().tree());
    assert!(scratch.contains("TR[bb]") && !scratch.contains("LB"), "{scratch}");
    let drill = run(&mut workspace, [click("cb")]);
    let expected = (Mood::Solved, "Correct. A net.");
    assert_eq!((drill.mood(), drill.comments()[0].text.as_str()), expected);
    assert_eq!(workspace.editor().properties().text(), "B[cb]LB[dd:x]");
}

#[test]
fn a_refutation_is_played_move_by_move_and_the_answer_waits_to_be_asked_for() {
    let mut workspace = drilling(PROBLEM);
    run(&mut workspace, [click("ba")]);
    perform(&mut workspace, [click("da")]);
    let mut shown = vec![moves_shown(&workspace)];
    while let Some(due) = workspace.drill().unwrap().next_move_due() {
        drill::play_on(&mut workspace, due - std::time::Duration::from_millis(1));
        assert_eq!(shown.last(), Some(&moves_shown(&workspace)));
        drill::play_on(&mut workspace, due);
        shown.push(moves_shown(&workspace));
    }
    assert_eq!(shown, [3, 4, 5, 6]);
    assert_eq!(workspace.drill().unwrap().message(), "That does not work.");

    assert!(run(&mut workspace, [Command::DrillHint]).hint().is_some());
    assert_eq!(moves_shown(&workspace), 2, "the right moves stay");
    let drill = run(&mut workspace, [Command::DrillAnswer]);
    assert_eq!(drill.results(), Results { missed: 1, ..Results::default() });
    assert!(compact(workspace.editor().tree()).ends_with(";B[ba];W[ca];B[cb]LB[dd:x])"));
}

#[test]
fn an_unknown_move_stays_until_the_next_try() {
    let mut workspace = drilling("(;AB[ab]AW[bb];B[ba]V[1])");
    let stone = |workspace: &Workspace| workspace.editor().position().board.stone(Point::new(4, 4));
    run(&mut workspace, [click("ee")]);
    assert_eq!(stone(&workspace), Some(Color::Black));
    assert_eq!(run(&mut workspace, [click("ba")]).message(), "Solved after 1 other try.");
    assert_eq!(stone(&workspace), None);
}

#[test]
fn setup_stones_below_the_start_apply() {
    let mut workspace = drilling("(;AB[aa]AW[bb];B[cc];W[dd]AW[ee];AB[ff]AE[aa];B[gg]V[1])");
    run(&mut workspace, [click("cc")]);
    assert!(compact(workspace.editor().tree()).ends_with(";B[cc];AW[ee]W[dd];AB[ff]AE[aa])"));
    assert_eq!(run(&mut workspace, [click("gg")]).mood(), Mood::Solved);

    let mut workspace = drilling("(;(;AB[aa]AW[bb];B[cc]V[1])(;AB[dd]AW[ee];B[ff]V[1]))");
    assert_eq!(run(&mut workspace, [Command::DrillNext.into(), click("ff")]).results().at_once, 1);
}

#[test]
fn a_missed_problem_returns_after_three_others_and_a_summary_ends_the_drill() {
    let problem = |row| format!("(;AB[a{row}]AW[ba](;B[ss]V[1])(;B[rr]V[-1]))");
    let mut workspace = drilling(&String::from_iter(('b'..='f').map(problem)));
    let mut order = Vec::new();
    while !workspace.drill().unwrap().shows_summary {
        order.push(workspace.drill().unwrap().place());
        let letters = if order == [0] { "rr" } else { "ss" };
        run(&mut workspace, [click(letters), Command::DrillNext.into()]);
    }
    assert_eq!(order, [0, 1, 2, 3, 0, 4]);
    let expected = Results { at_once: 4, with_help: 1, missed: 0 };
    assert_eq!(workspace.drill().unwrap().results(), expected);
    assert!(run(&mut workspace, [Command::DrillGoOn]).is_extra_practice());
}

#[test]
fn progress_outlasts_the_window_follows_a_renamed_file_and_can_be_reset() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders { config: home.path().join("config"), data: home.path().join("data") };
    let set = home.path().join("set");
    fs::create_dir(&set).unwrap();
    fs::write(set.join("a.sgf"), PROBLEM).unwrap();
    fs::write(set.join("b.sgf"), "(;AB[dd]AW[ee];B[ff]V[1])").unwrap();
    let window = || Workspace::new(Some(folders.clone()), Waker::default());

    let mut first = window();
    assert!(Command::ContinueDrill.available(&first).is_err());
    let choose = Action::ChangeStudent(StudentChange::Choose("Fern".to_owned()));
    let scope = DrillScope::Path(set.clone());
    run(&mut first, [choose, Action::StartDrill(scope, DrillOptions::default())]);
    run(&mut first, [click("ba"), click("cb")]);
    drop(first);

    fs::rename(set.join("a.sgf"), set.join("z.sgf")).unwrap();
    let mut second = window();
    let drill = run(&mut second, [Command::ContinueDrill]);
    assert!(matches!(drill.states(), [ProblemState::New, ProblemState::Solved { .. }]));
    assert_eq!((drill.name(), drill.waiting()), ("b.sgf", 0));
    assert_eq!(second.progress.students().current().name, "Fern");

    let reset = Action::ChangeStudent(StudentChange::Reset(set));
    let drill = run(&mut second, [Command::StopDrill.into(), reset, Command::ContinueDrill.into()]);
    assert_eq!(drill.states(), [ProblemState::New; 2]);
}
