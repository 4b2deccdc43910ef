//! Work that a second window, a later release, a crash or a changed komi must not spoil.

use serde_json::{Value, json};

use super::*;
use crate::app::workspace::drill::progress::StudentChange;
use crate::app::workspace::testing::{SlowEngine, click, open, perform, poll_until};
use crate::export::{ExportFormat, Options, Selection, export};
use crate::record::InfoChange;
use crate::study::analysis::GameAnalysis;
use crate::study::drill::ProblemState;
use crate::task::Progress;
use crate::testing::{compact, first_game, workspace_with};

const PROBLEM: &str = "(;AB[ab]AW[bb](;B[ba]C[Correct])(;B[cc];W[ba]))";

fn run(workspace: &mut Workspace, actions: impl IntoIterator<Item = impl Into<Action>>) {
    for action in actions {
        perform(workspace, [action]);
        workspace.wait_for_tasks();
    }
}

fn start_drill() -> Action {
    Action::StartDrill(DrillScope::Collection, DrillOptions::default())
}

fn choose(student: &str) -> Action {
    Action::ChangeStudent(StudentChange::Choose(student.to_owned()))
}

fn json_at(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn two_windows_keep_each_others_students_and_settings() {
    let home = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| workspace_in(home.path()));
    open(&mut first, "problem", PROBLEM);
    run(&mut first, [start_drill()]);
    run(&mut second, [choose("Fern"), Command::MoveNumbers.into()]);
    run(&mut first, [click("ba"), Command::Coordinates.into()]);
    let third = workspace_in(home.path());
    assert!(third.settings.move_numbers && !third.settings.coordinates);
    let students = &json_at(&home.path().join("data/drills.json"))["students"];
    assert_eq!([&students[0]["name"], &students[1]["name"]], ["Me", "Fern"]);
    assert_eq!(students[0]["schedule"]["attempts"], 1);
}

#[test]
fn what_a_later_release_wrote_is_kept_at_every_depth() {
    let home = tempfile::tempdir().unwrap();
    let (drills, settings) =
        (home.path().join("data/drills.json"), home.path().join("config/settings.json"));
    run(&mut workspace_in(home.path()), [choose("Fern"), Command::MoveNumbers.into()]);
    for (path, place) in [(&drills, "/students/1/schedule"), (&settings, "/panes")] {
        let mut later = json_at(path);
        later["version"] = json!(9);
        later.pointer_mut(place).unwrap()["new"] = json!([1]);
        fs::write(path, later.to_string()).unwrap();
    }
    let mut workspace = workspace_in(home.path());
    open(&mut workspace, "problem", PROBLEM);
    run(&mut workspace, [start_drill(), click("ba"), Command::Coordinates.into()]);
    let (drills, settings) = (json_at(&drills), json_at(&settings));
    let schedule = &drills["students"][1]["schedule"];
    assert_eq!([&schedule["new"], &settings["panes"]["new"]], [&json!([1]); 2]);
    assert_eq!([&schedule["attempts"], &drills["version"], &settings["version"]], [1, 9, 9]);
}

#[test]
fn each_damaged_file_of_progress_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let data = home.path().join("data");
    fs::create_dir(&data).unwrap();
    for damage in ["{first", "{second"] {
        fs::write(data.join("drills.json"), damage).unwrap();
        run(&mut workspace_in(home.path()), [choose("Fern")]);
    }
    let kept =
        fs::read_dir(data).unwrap().filter_map(|it| fs::read_to_string(it.unwrap().path()).ok());
    assert_eq!(kept.filter(|text| text == "{first" || text == "{second").count(), 2);
}

#[test]
fn a_running_review_is_recovered() {
    let mut fixture = Fixture::edited();
    fixture.perform(Command::Save);
    open(&mut fixture.workspace, "game", "(;KM[0];B[pd];W[dp];B[pq])");
    let engine = SlowEngine::attach(&mut fixture.workspace);
    perform(&mut fixture.workspace, [Command::Review]);
    engine.advance(3);
    poll_until(&mut fixture.workspace, |it| {
        compact(&it.editor().tree_with_findings()()).contains("YR[")
    });
    fixture.workspace.poll();
    fixture.crash();
    fixture.restore_all();
    assert!(compact(fixture.workspace.editor().tree()).contains("YR["));
}

#[test]
fn a_hint_counts_even_if_the_problem_is_left() {
    let mut workspace = workspace_with(PROBLEM);
    run(
        &mut workspace,
        [start_drill(), Command::DrillHint.into(), Command::StopDrill.into(), start_drill()],
    );
    assert_eq!(workspace.drill().unwrap().states(), [ProblemState::Missed]);
}

#[test]
fn another_answer_that_the_solver_proves_is_solved() {
    let mut workspace = workspace_with(
        "(;AB[ab:eb]AW[fa:fc][ac:ec]C[Black to live](;B[ea]C[Correct])(;B[aa];W[ea]C[Wrong]))",
    );
    run(&mut workspace, [start_drill(), click("ba")]);
    let drill = workspace.drill().unwrap();
    assert!(matches!(drill.states(), [ProblemState::Solved { .. }]), "{}", drill.message());
}

#[test]
fn a_line_added_to_a_file_that_marks_only_wrong_lines_is_not_right() {
    let mut workspace = workspace_with("(;AB[ab]AW[bb](;B[ba])(;B[cc]C[Wrong];W[ba]))");
    run(&mut workspace, [click("dd")]);
    let saved = compact(workspace.editor().tree());
    let rated = crate::testing::imported(&saved, crate::study::RatingSource::Marks);
    assert_eq!(rated, "2 -2 ?");
}

#[test]
fn an_engines_scores_go_with_the_komi_and_the_users_ratings_stay() {
    let sgf = "(;KM[6.5]PB[Fern]SBKS[1];B[pd]SBKS[2](;W[dp]V[3]YE[Old])(;W[dd]V[4]YE[New][6.5:japanese])(;W[pp]V[5]))";
    for (name, value) in [("KM", "0.5"), ("RU", "Chinese")] {
        let mut workspace = workspace_with(sgf);
        let changes = vec![InfoChange { name, value: Some(value.to_owned()) }];
        run(&mut workspace, [Action::ChangeInfo(changes)]);
        let changed = compact(workspace.editor().tree());
        assert!(changed.ends_with("(;W[dp])(;W[dd])(;W[pp]V[5]))"), "{changed}");
        let (tree, root) = first_game(&changed);
        let (unsaved, threshold) = Default::default();
        let analysis = GameAnalysis::of(&tree, root, &unsaved, threshold, &Progress::default());
        assert_eq!(analysis.unwrap().standings.searched(), 0, "{changed}");
        run(&mut workspace, [Command::Undo]);
        assert_eq!(compact(workspace.editor().tree()), sgf);
    }
}

#[test]
fn an_annotated_export_opens_and_is_pasted_like_the_original() {
    let original = "(;KM[0];B[pd](;W[qf]C[Mine.];B[nc]V[1])(;W[nc]V[2]))";
    let (tree, root) = first_game(original);
    let selection = Selection { tree, tops: vec![root] };
    let annotated =
        export(&selection, ExportFormat::Sgf, &Options::default(), &Progress::default()).unwrap();
    let annotated = String::from_utf8(annotated).unwrap();
    assert!(annotated.contains("YA["));
    let mut workspace = workspace_with("(;KM[0])");
    run(&mut workspace, [Action::Paste(annotated.clone())]);
    assert_eq!(compact(workspace.editor().tree()), original);
    let sources = vec![Source::Bytes { name: "a.sgf".to_owned(), bytes: annotated.into_bytes() }];
    run(&mut workspace, [Action::Open(sources)]);
    assert_eq!(compact(workspace.editor().tree()), original);
    assert!(!workspace.editor().is_modified());
}

#[test]
fn transpositions_are_marked_in_a_tree_of_any_size() {
    let long_line = ";B[];W[]".repeat(11_000);
    let mut workspace = workspace_with(&format!(
        "(;(;B[aa];W[bb];B[cc]V[1])(;B[cc];W[bb];B[aa])(;B[ss]{long_line}))"
    ));
    let (root, tree) = (workspace.editor().root(), workspace.editor().tree());
    let twin = tree.main_line(tree.children(root).nth(1).unwrap()).last().unwrap();
    poll_until(&mut workspace, |it| !it.editor().transpositions().group(twin).is_empty());
    assert_eq!(workspace.editor().transpositions().group(twin).len(), 2);
}
