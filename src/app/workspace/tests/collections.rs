//! A teacher's way from an empty window to a handout.

use std::fs;

use crate::app::command::{Action, Command};
use crate::app::workspace::export_request::ExportRequest;
use crate::app::workspace::testing::{click, notice, open, perform};
use crate::app::workspace::{View, Workspace};
use crate::export::ExportFormat;
use crate::go::{Color, Goal, Point, Region};
use crate::record::GameInfo;
use crate::study::marks::NewProblem;
use crate::task::Waker;
use crate::testing::{compact, workspace_with};

fn names(workspace: &Workspace) -> Vec<String> {
    let editor = workspace.editor();
    editor
        .games()
        .iter()
        .map(|&root| GameInfo::of(editor.tree(), root).title.unwrap_or_default())
        .collect()
}

#[test]
fn a_new_problem_has_a_task_and_no_komi_and_is_ready_for_its_stones() {
    let mut workspace = Workspace::new(None, Waker::default());
    let problem = NewProblem {
        player: Color::White,
        goal: Some(Goal::Live),
        name: "a]b".to_owned(),
        ..NewProblem::default()
    };
    perform(&mut workspace, [Action::NewProblem { problem, in_new_tab: true }, click("aa")]);
    let sgf = compact(workspace.editor().tree());
    assert!(sgf.ends_with("SZ[19]GN[a\\]b]YS[life]PL[W]C[White to live.]AB[aa])"), "{sgf}");
    assert_eq!(workspace.tab().view, View::Problem);
    assert_eq!(workspace.tab().problem().unwrap().task.text, "White to live");
}

#[test]
fn games_are_added_copied_moved_and_named_in_steps_that_undo() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("snapback.sgf");
    fs::write(&file, "(;AB[aa]AW[bb];B[cc]C[Correct])").unwrap();
    let mut workspace = workspace_with("(;GN[mine])");
    let home = workspace.tab().id;
    perform(&mut workspace, [Action::AddFiles(vec![file])]);
    workspace.wait_for_tasks();
    open(&mut workspace, "book", "(;GN[one])(;GN[two])(;GN[three])");
    let book = workspace.editor().games().to_vec();
    let tick = Action::TickGames(vec![book[2], book[0]], true);
    perform(&mut workspace, [tick, Action::CopyTickedGames(Some(home))]);
    assert_eq!(notice(&workspace), "Added 2 games.");
    let games = workspace.editor().games().to_vec();
    let actions = [Action::MoveGame(games[0], 2), Action::NameGame(games[3], " last ".to_owned())];
    perform(&mut workspace, actions);
    assert_eq!(names(&workspace), ["snapback", "one", "mine", "last"]);
    assert_eq!(workspace.editor().game_index(), 2);
    perform(&mut workspace, [Command::Undo; 3]);
    assert_eq!(names(&workspace), ["mine", "snapback"]);
    let actions = [Action::TickGames(vec![games[1]], true), Action::CopyTickedGames(None)];
    perform(&mut workspace, actions);
    workspace.wait_for_tasks();
    let expected = ("Untitled *".to_owned(), vec!["snapback".to_owned()]);
    assert_eq!((workspace.tab().label(), names(&workspace)), expected);
}

#[test]
fn the_ticked_problems_are_the_ones_that_are_exported_and_printed() {
    let problem = |task| format!("(;AB[aa]AW[bb]C[Black to {task}.];B[cc]C[Correct])");
    let mut workspace = workspace_with(&["live", "kill", "cut"].map(problem).concat());
    let games = workspace.editor().games().to_vec();
    perform(&mut workspace, [Action::TickGames(games[1..].to_vec(), true)]);
    let request =
        ExportRequest { format: ExportFormat::Html, ..ExportRequest::proposed(&workspace) };
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("handout.html");
    let ask = Action::AskExportPath(request);
    perform(&mut workspace, [ask, Action::Answer(Box::new(Action::Export(path.clone())))]);
    workspace.wait_for_tasks();
    let page = fs::read_to_string(path).unwrap();
    assert!(page.contains("<b>1</b>  Black to kill") && !page.contains("to live"), "{page}");

    perform(&mut workspace, [Command::Print]);
    workspace.wait_for_tasks();
    let printed = workspace.controls.file_to_open.take().unwrap();
    assert!(printed.ends_with("test.pdf") && fs::read(&printed).unwrap().starts_with(b"%PDF-"));
    fs::remove_dir_all(printed.parent().unwrap()).unwrap();
}

#[test]
fn a_side_problem_zooms_to_its_side() {
    let shown = |sgf| workspace_with(sgf).tab().visible_region();
    let region =
        |min, max| Region::around([min, max].map(|it| Point::from_sgf(it).unwrap())).unwrap();
    assert_eq!(shown("(;AB[hq][lq]AW[jr];B[js])"), region("fm", "ns"));
    assert_eq!(shown("(;AB[bq][dq]AW[cr];B[cs])"), region("ak", "is"));
}

#[test]
fn the_authors_marks_do_not_judge_what_the_user_adds() {
    let book = "(;AB[aa]AW[bb](;B[cc])(;B[dd]WV[];W[cc]))";
    let own = "(;YS[life]AB[aa]AW[bb];B[cc])";
    let mut workspace = workspace_with(&[book, own].concat());
    let best = |workspace: &Workspace| {
        workspace.tab().problem().unwrap().best_by_marks(workspace.editor()).len()
    };
    perform(&mut workspace, [Command::Start.into(), click("mm"), Command::Back.into()]);
    assert_eq!(best(&workspace), 1);
    perform(&mut workspace, [Command::NextGame]);
    assert_eq!(best(&workspace), 0);
}
