//! Reviews in the window: as they run, with tried moves, of many games, and as drills.

use std::fs;

use crate::app::command::Action;
use crate::app::command::Command::*;
use crate::app::workspace::engines::{advice, scoring};
use crate::app::workspace::testing::{SlowEngine, click, notice, perform, poll_until, sgf_of};
use crate::app::workspace::{AfterSave, DrillScope, Prompt, Source, View, Workspace};
use crate::files::Overwrite;
use crate::go::Color;
use crate::study::analysis::{Checksums, Loss};
use crate::study::drill::{Outcome, Player};
use crate::testing::{first_game, workspace_with};

const GAME: &str = "(;PB[Fern]PW[Moss];B[pd];W[dp];B[pq];W[dd];B[qk])";

fn with_engine(sgf: &str) -> (Workspace, SlowEngine) {
    let mut workspace = workspace_with(sgf);
    let engine = SlowEngine::attach(&mut workspace);
    (workspace, engine)
}

fn searched(workspace: &Workspace) -> usize {
    workspace.editor().analysis().map_or(0, |analysis| analysis.standings.searched())
}

fn loss_here(workspace: &Workspace) -> Option<Loss> {
    Some(workspace.editor().assessment(workspace.editor().cursor())?.loss())
}

#[test]
fn a_review_is_shown_as_it_comes_and_is_one_undo_step() {
    let (mut workspace, engine) = with_engine(GAME);
    perform(&mut workspace, [Review]);
    engine.advance(3);
    poll_until(&mut workspace, |workspace| searched(workspace) == 3);
    assert!(Review.available(&workspace).is_err() && !workspace.editor().is_modified());
    engine.finish(&mut workspace);
    assert_eq!(searched(&workspace), 6);
    perform(&mut workspace, [Undo]);
    workspace.wait_for_tasks();
    assert_eq!((searched(&workspace), sgf_of(&workspace, workspace.tab().id).as_str()), (0, GAME));
}

#[test]
fn a_tried_move_is_scored_before_the_review_goes_on() {
    let (mut workspace, engine) = with_engine(GAME);
    perform(&mut workspace, [Review]);
    engine.advance(2);
    poll_until(&mut workspace, |workspace| searched(workspace) == 2);
    perform(&mut workspace, [click("aa")]);
    poll_until(&mut workspace, |it| scoring::is_running(it.tab()));
    engine.allow(1);
    poll_until(&mut workspace, |workspace| loss_here(workspace).is_some());
    assert_eq!(searched(&workspace), 2);
    engine.finish(&mut workspace);
    assert_eq!(notice(&workspace), "Reviewed 6 positions.");
}

#[test]
fn what_was_found_is_saved_and_comes_back_without_an_engine() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    let (mut workspace, engine) = with_engine(GAME);
    perform(&mut workspace, [Forward.into(), click("aa")]);
    engine.finish(&mut workspace);
    let compared = |workspace: &Workspace| {
        let editor = workspace.editor();
        editor.analysis()?.comparison(editor.tree(), editor.cursor(), editor.size())
    };
    let found = (loss_here(&workspace).unwrap(), compared(&workspace).unwrap());
    for saves_analysis in [false, true] {
        workspace.settings.save_analysis = saves_analysis;
        let save =
            Action::SaveTo(workspace.tab().id, path.clone(), Overwrite::Always, AfterSave::Stay);
        perform(&mut workspace, [save]);
        workspace.wait_for_tasks();
        assert_eq!(fs::read_to_string(&path).unwrap().contains("YR["), saves_analysis);
    }
    perform(&mut workspace, [Undo]);
    assert_eq!(sgf_of(&workspace, workspace.tab().id), GAME, "analysis is no undo step");

    let mut reopened = workspace_with("(;)");
    perform(&mut reopened, [Action::Open(vec![Source::File(path)])]);
    reopened.wait_for_tasks();
    perform(&mut reopened, [ViewGame, Forward, Forward, NextVariation]);
    reopened.wait_for_tasks();
    assert_eq!((loss_here(&reopened).unwrap(), compared(&reopened).unwrap()), found);
}

#[test]
fn a_suggestion_is_shown_again_unasked_and_is_unsaved_work_only_in_a_game() {
    for (view, is_change) in [(ViewGame, true), (ViewTree, false)] {
        let (mut workspace, engine) = with_engine(GAME);
        perform(&mut workspace, [view, Suggest]);
        engine.finish(&mut workspace);
        let suggested = advice::candidates(&workspace).to_vec();
        perform(&mut workspace, [StopEngines]);
        workspace.wait_for_tasks();
        assert_eq!((suggested.len(), advice::candidates(&workspace)), (1, &suggested[..]));
        assert_eq!(workspace.editor().is_modified(), is_change);
    }
}

#[test]
fn a_second_review_takes_the_cursor_out_of_a_line_that_it_removes() {
    let (mut workspace, engine) = with_engine("(;PB[Fern](;B[pd])(;B[aa]YM[line];W[bb]YM[line]))");
    workspace.settings.score_tried_moves = false;
    perform(&mut workspace, [Review, Forward, NextVariation, Forward]);
    engine.finish(&mut workspace);
    assert!(!sgf_of(&workspace, workspace.tab().id).contains("B[aa]"));
    assert_eq!(workspace.editor().cursor(), workspace.editor().root());
}

#[test]
fn a_mark_that_the_user_sets_again_is_no_longer_the_reviews() {
    let mut workspace = workspace_with("(;;B[pd]BM[1]YM[BM])");
    perform(&mut workspace, [Forward, BadMove, BadMove]);
    assert_eq!(sgf_of(&workspace, workspace.tab().id), "(;;B[pd]BM[1])");
}

#[test]
fn only_the_variations_that_the_user_rates_show_minimax_in_the_game_view() {
    let mut workspace =
        workspace_with("(;(;B[pd]V[3]YE[x])(;B[aa]YM[line]V[1]YE[x])(;B[bb])(;B[cc]V[2]))");
    perform(&mut workspace, [ViewGame]);
    workspace.wait_for_tasks();
    let shown = workspace.editor().tree().ids().map(|node| workspace.tab().shows_minimax(node));
    assert!(shown.eq([false, false, false, false, true]));
}

#[test]
fn a_folder_is_reviewed_game_by_game_past_a_bad_file_and_goes_on_after_a_stop() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("march")).unwrap();
    for (name, text) in
        [("a.sgf", GAME), ("b.sgf", "no record"), ("march/c.sgf", GAME), ("d.sgf", GAME)]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let (mut workspace, engine) = with_engine("(;)");
    perform(&mut workspace, [Action::ReviewFolder(folder.path().to_owned())]);
    engine.allow(8);
    let is_at = |label: &'static str| {
        move |it: &Workspace| it.tasks.all().iter().any(|task| task.label.starts_with(label))
    };
    poll_until(&mut workspace, is_at("Reviewing game 2 of 3"));
    assert_eq!(workspace.messages.prompt(), Some(&Prompt::Games));
    let warnings = workspace.editor().warnings().iter().map(ToString::to_string);
    let about_files = warnings.filter(|it| !it.contains("komi")).count();
    assert_eq!((about_files, workspace.tab().view), (1, View::Game));
    workspace.tasks.cancel(|_| true);
    workspace.wait_for_tasks();
    perform(&mut workspace, [ReviewAll]);
    engine.finish(&mut workspace);
    assert_eq!(notice(&workspace), "Reviewed 2 games.");
    assert_eq!(sgf_of(&workspace, workspace.tab().id).matches("YR[").count(), 18);

    perform(&mut workspace, [Action::SaveEachGame(folder.path().to_owned())]);
    workspace.wait_for_tasks();
    let text = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    for copy in ["a.2.sgf", "d.2.sgf", "march/c.2.sgf"] {
        assert_eq!(text(copy).matches("YR[").count(), 6, "{copy}");
    }
    assert_eq!((text("a.sgf"), workspace.editor().is_modified()), (GAME.to_owned(), false));
}

#[test]
fn a_game_added_to_a_folder_does_not_take_the_name_of_one_of_its_files() {
    let above = tempfile::tempdir().unwrap();
    let (folder, out) = (above.path().join("club"), above.path().join("out"));
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("a.sgf"), GAME).unwrap();
    let mut workspace = workspace_with("(;)");
    perform(&mut workspace, [Action::Open(vec![Source::File(folder)])]);
    workspace.wait_for_tasks();
    let add = Action::AddGame(Default::default());
    perform(&mut workspace, [add, Action::SaveEachGame(out.clone())]);
    workspace.wait_for_tasks();
    assert_eq!(fs::read_dir(&out).unwrap().count(), 2);
    assert!(out.join("a.sgf").exists() && out.join("club 2.sgf").exists());
}

#[test]
fn a_collection_whose_games_are_saved_one_by_one_still_has_its_own_file_to_save() {
    let folder = tempfile::tempdir().unwrap();
    let (path, out) = (folder.path().join("club.2026.sgf"), folder.path().join("out"));
    fs::write(&path, "(;GN[one])(;GN[two])").unwrap();
    let mut workspace = workspace_with("(;)");
    perform(&mut workspace, [Action::Open(vec![Source::File(path)])]);
    workspace.wait_for_tasks();
    perform(&mut workspace, [click("aa"), Action::SaveEachGame(out.clone())]);
    workspace.wait_for_tasks();
    let text = |name| fs::read_to_string(out.join(name)).unwrap();
    assert_eq!(text("club.2026 1.sgf"), "(;CA[UTF-8]GN[one]\n;B[aa])\n");
    assert_eq!(text("club.2026 2.sgf"), "(;CA[UTF-8]GN[two])\n");
    assert!(workspace.editor().is_modified());
}

/// The first move of each game loses `lost` points. C17 is the best, D16 loses 0.8 and E15 loses 3.
fn games_losing(games: &[(&str, f64)]) -> Workspace {
    let mut sgf = String::new();
    for (player, lost) in games {
        let (tree, root) = first_game("(;;B[aa])");
        let sums =
            Vec::from_iter(tree.main_line(root).map(|node| Checksums::default().at(&tree, node)));
        sgf += &format!(
            "(;PB[{player}]DT[{lost}]SBKS[0]YR[{}][100:0::cckk,50,0,/dd,30,-0.8,/eell,15,-3,/ff,2,5,::Old]\
             ;B[aa]SBKS[-{lost}]YR[{}][100:-{lost}::jj,9,,::Old])",
            sums[0], sums[1]
        );
    }
    workspace_with(&sgf)
}

fn retry(workspace: &mut Workspace, player: Player) {
    perform(workspace, [Action::RetryMistakes(DrillScope::Collection, player)]);
    workspace.wait_for_tasks();
}

fn try_move(workspace: &mut Workspace, letters: &str) -> String {
    perform(workspace, [DrillRetry.into(), click(letters)]);
    workspace.wait_for_tasks();
    workspace.drill().unwrap().message()
}

#[test]
fn mistakes_are_retried_worst_first_and_any_move_that_loses_little_is_right() {
    let mut workspace = games_losing(&[("Fern", 1.2), ("Moss", 20.0), ("FERN", 9.0)]);
    retry(&mut workspace, Player::Of(Color::White));
    assert_eq!(notice(&workspace), "No review has found a mistake of that player here.");
    retry(&mut workspace, Player::Named("fern".to_owned()));
    assert_eq!(workspace.drill().unwrap().states().len(), 2);
    for (letters, message) in [
        ("cc", "Right: C17 is the engine's move too. In the game, A19 lost 9.0 points."),
        ("dd", "Good enough: D16 loses only 0.8 points."),
        ("ee", "E15 loses 3.0 points. White answers at M8."),
        ("aa", "A19 is the move of the game, and loses 9.0 points. White answers at K10."),
        ("ff", "The review has no score for F14, and no engine could give one."),
    ] {
        let told = try_move(&mut workspace, letters);
        assert!(told.starts_with(message), "{told}");
    }
    perform(&mut workspace, [DrillAnswer]);
    workspace.wait_for_tasks();
    assert_eq!(workspace.editor().position().move_number, 2);
    let drill = workspace.drill().unwrap();
    assert_eq!([drill.results().at_once, drill.results().missed], [0, 1]);
    perform(&mut workspace, [DrillNext]);
    assert_eq!(try_move(&mut workspace, "dd"), "D16 loses 0.8 points.", "most of the game's loss");
    perform(&mut workspace, [DrillInGame]);
    let number = workspace.editor().position().move_number;
    assert_eq!((workspace.editor().game_index(), number), (0, 1));
}

#[test]
fn a_move_that_the_review_does_not_know_is_scored_by_the_engine() {
    let mut workspace = games_losing(&[("Fern", 9.0)]);
    SlowEngine::attach(&mut workspace).allow(2);
    retry(&mut workspace, Player::Either);
    try_move(&mut workspace, "ff");
    assert!(matches!(workspace.drill().unwrap().attempt().outcome, Outcome::Scored { .. }));
}
