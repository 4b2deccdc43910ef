mod closing;
mod collections;
mod dialog;
mod drills;
mod interleaving;
mod joseki;
mod kept_work;
mod late;
mod network;
mod review;

use std::fs;
use std::path::{Path, PathBuf};

use super::closing::{UnsavedAnswer, may_exit};
#[cfg(unix)]
use super::engines::advice;
#[cfg(unix)]
use super::engines::game::{self, GameStatus};
use super::testing::notice;
use super::*;
use crate::app::command::{Action, Command};
use crate::files::{Abandoned, Overwrite};
use crate::record::NewGame;

struct Fixture {
    workspace: Workspace,
    path: PathBuf,
    folder: tempfile::TempDir,
}

fn workspace_in(folder: &Path) -> Workspace {
    let folders = Folders { config: folder.join("config"), data: folder.join("data") };
    Workspace::new(Some(folders), Waker::default())
}

impl Fixture {
    /// A file that is open, with one unsaved rating.
    fn edited() -> Fixture {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sgf");
        fs::write(&path, "(;CA[UTF-8])").unwrap();
        let mut fixture =
            Fixture { workspace: workspace_in(folder.path()), path: path.clone(), folder };
        fixture.perform(Action::Open(vec![Source::File(path)]));
        fixture.perform(Command::RatePlus1);
        fixture
    }

    fn perform(&mut self, action: impl Into<Action>) {
        action.into().perform(&mut self.workspace);
        self.workspace.wait_for_tasks();
    }

    fn on_disk(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }
}

#[test]
fn quitting_asks_and_then_waits_for_the_save() {
    let mut fixture = Fixture::edited();
    let tab = fixture.workspace.tab().id;
    fixture.perform(Command::Quit);
    let expected = Some(&Prompt::Unsaved { tab, after: AfterSave::Quit });
    assert_eq!(fixture.workspace.messages.prompt(), expected);
    assert!(!may_exit(&fixture.workspace));
    fixture.perform(Action::DismissPrompt);
    fixture.perform(Action::Save(tab, AfterSave::Quit));
    assert!(may_exit(&fixture.workspace));
    assert_eq!(fixture.on_disk(), "(;CA[UTF-8]V[1])\n");
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work_open() {
    let mut fixture = Fixture::edited();
    let (tab, nowhere) =
        (fixture.workspace.tab().id, fixture.folder.path().join("missing/game.sgf"));
    fixture.perform(Action::SaveTo(tab, nowhere, Overwrite::Always, AfterSave::CloseTab));
    assert!(
        matches!(fixture.workspace.messages.prompt(), Some(Prompt::Message { text, .. }) if text.contains("game.sgf: ") && !text.contains("os error"))
    );
    assert_eq!(fixture.workspace.tab().label(), "game.sgf *");
}

#[test]
fn an_edit_made_during_a_save_stays_unsaved() {
    let mut fixture = Fixture::edited();
    Action::Run(Command::Save).perform(&mut fixture.workspace);
    fixture.perform(Command::RatePlus2);
    assert_eq!(fixture.on_disk(), "(;CA[UTF-8]V[1])\n");
    assert!(fixture.workspace.editor().is_modified());
}

#[test]
fn opening_a_file_twice_shows_its_tab() {
    let mut fixture = Fixture::edited();
    fixture.perform(Action::NewGame(NewGame::default()));
    fixture.perform(Action::Open(vec![Source::File(fixture.path.clone())]));
    assert_eq!(
        (fixture.workspace.tabs.all().len(), fixture.workspace.tab().label().as_str()),
        (2, "game.sgf *")
    );
}

#[test]
fn settings_and_recent_files_outlast_the_program() {
    let mut fixture = Fixture::edited();
    fixture.perform(Command::MoveNumbers);
    let settings = workspace_in(fixture.folder.path()).settings;
    assert!(settings.move_numbers);
    assert_eq!(settings.recent_files, [fixture.path]);
}

#[test]
fn a_file_changed_by_another_program_is_overwritten_only_when_asked() {
    let mut fixture = Fixture::edited();
    fs::write(&fixture.path, "(;C[theirs])").unwrap();
    fixture.perform(Command::Save);
    let Some(Prompt::ChangedOnDisk { tab, path, after }) =
        fixture.workspace.messages.prompt().cloned()
    else {
        panic!()
    };
    assert_eq!(fixture.on_disk(), "(;C[theirs])");
    fixture.perform(Action::SaveTo(tab, path, Overwrite::Always, after));
    assert_eq!(fixture.on_disk(), "(;CA[UTF-8]V[1])\n");
}

#[test]
fn reopening_with_an_encoding_replaces_a_tab_only_if_nothing_is_lost() {
    let mut fixture = Fixture::edited();
    fs::write(&fixture.path, b"(;CA[UTF-8]PB[\xc4\xbf\xc1\xa6])").unwrap();
    for _ in 0..2 {
        fixture.perform(Action::Reopen(encoding_rs::EUC_KR));
        assert_eq!(fixture.workspace.editor().info().players.black.unwrap(), "커제");
        let labels = fixture.workspace.tabs.all().iter().map(Tab::label).collect::<Vec<_>>();
        assert_eq!(labels, ["game.sgf *", "game.sgf"]);
    }
}

impl Fixture {
    /// Ends the program without a word, and starts it again.
    fn crash(&mut self) {
        self.workspace = Workspace::new(None, Waker::default());
        self.workspace = workspace_in(self.folder.path());
        self.workspace.wait_for_tasks();
    }

    fn offered(&self) -> Vec<Abandoned> {
        match self.workspace.messages.prompt() {
            Some(Prompt::Recover(found)) => found.clone(),
            _ => Vec::new(),
        }
    }

    fn restore_all(&mut self) {
        let offered = self.offered();
        self.perform(Action::DismissPrompt);
        offered.into_iter().for_each(|work| self.perform(Action::Restore(work)));
    }

    fn recovery_folder(&self) -> PathBuf {
        self.folder.path().join("data/recovery")
    }
}

#[test]
fn unsaved_work_comes_back_until_it_is_saved_or_discarded() {
    let mut fixture = Fixture::edited();
    fixture.perform(Action::NewGame(NewGame::default()));
    fixture.perform(Command::Pass);
    for _ in 0..2 {
        fixture.crash();
        fixture.restore_all();
        let mut tabs: Vec<_> = fixture
            .workspace
            .tabs
            .all()
            .iter()
            .map(|tab| format!("{} {}", tab.label(), tab.editor.properties().text()))
            .collect();
        tabs.sort();
        assert_eq!(tabs, ["Untitled * B[]", "game.sgf * CA[UTF-8]V[1]"]);
    }
    for (id, has_file) in fixture
        .workspace
        .tabs
        .all()
        .iter()
        .map(|tab| (tab.id, tab.origin.is_some()))
        .collect::<Vec<_>>()
    {
        fixture.perform(if has_file {
            Action::Save(id, AfterSave::Stay)
        } else {
            Action::Discard(id, AfterSave::CloseTab)
        });
    }
    fixture.crash();
    assert_eq!(fixture.on_disk(), "(;CA[UTF-8]V[1])\n");
    assert_eq!(fs::read_dir(fixture.recovery_folder()).unwrap().count(), 0);
}

#[test]
fn a_running_copy_keeps_its_recovery_files_to_itself() {
    let mut fixture = Fixture::edited();
    fixture.crash();
    assert_eq!(Abandoned::find_all(&fixture.recovery_folder()), [], "while it is on offer");
    fixture.restore_all();
    assert_eq!(Abandoned::find_all(&fixture.recovery_folder()), [], "once it is restored");
    assert!(fixture.workspace.editor().is_modified());
}

#[test]
fn damaged_settings_and_recovery_files_are_set_aside_and_version_1_still_opens() {
    let mut fixture = Fixture::edited();
    fixture.perform(Command::Save);
    let recovery = fixture.recovery_folder();
    fs::create_dir_all(&recovery).unwrap();
    let version_1 = r#"{"version":1,"title":"Old","origin":null,"cursor":1}"#;
    fs::write(recovery.join("a.recovery"), format!("{version_1}\n(;;B[aa])")).unwrap();
    fs::write(recovery.join("b.recovery"), "{\"vers\n(;C[still here])").unwrap();
    fs::write(recovery.join("c.recovery"), [0, 159, 146]).unwrap();
    fs::write(recovery.join("d.recovery"), "{\"version\":2}\nlater").unwrap();
    fs::write(fixture.folder.path().join("config/settings.json"), "{\"theme\": ").unwrap();

    fixture.crash();
    assert!(notice(&fixture.workspace).contains("settings.json.damaged"));
    assert_eq!(fixture.offered().len(), 3);
    fixture.restore_all();
    let mut nodes: Vec<_> =
        fixture.workspace.tabs.all().iter().map(|tab| tab.editor.properties().text()).collect();
    nodes.sort_unstable();
    assert_eq!(nodes, ["B[aa]", "C[still here]"]);
    assert!(recovery.join("c.damaged").exists() && recovery.join("d.recovery").exists());
}

#[test]
fn a_position_is_copied_and_pasted_as_fen() {
    let mut fixture = Fixture::edited();
    fixture.perform(Action::Paste(crate::testing::FEN.to_owned()));
    fixture.perform(Command::CopyPosition);
    let expected = Some(ClipboardRequest::Copy(crate::testing::FEN.to_owned()));
    assert_eq!(fixture.workspace.controls.clipboard_request, expected);
}

/// Attaches a shell script that always chooses `A1`, or passes once that is taken.
#[cfg(unix)]
fn with_engine(sgf: &str) -> Workspace {
    let script = r"m=A1; while read -r c r; do case $c in
        list_commands) printf '= estimate_score\nfinal_score\n\n';; *_score) printf '= B+2\n\n';;
        genmove) printf '= %s\n\n' $m; m=pass;; crash) exit 9;; '') ;; *) printf '=\n\n';; esac; done";
    let mut workspace = crate::testing::workspace_with(sgf);
    let command = shell_words::join(["sh", "-c", script]);
    let script = crate::engine::EngineSpec { name: "Script".to_owned(), command };
    workspace.settings.engines.push(script);
    workspace
}

#[cfg(unix)]
fn run(workspace: &mut Workspace, actions: impl IntoIterator<Item = Action>) -> String {
    actions.into_iter().for_each(|action| action.perform(workspace));
    workspace.wait_for_tasks();
    crate::testing::compact(workspace.editor().tree())
}

#[cfg(unix)]
#[test]
fn engine_ratings_are_one_undo_step_and_are_cleared_without_the_users() {
    let sgf = "(;(;B[aa])(;B[bb]))";
    let mut workspace = with_engine(sgf);
    let rated = run(&mut workspace, [Command::RateByScore.into()]);
    assert_eq!(rated, "(;(;B[aa]V[2]YE[][0:japanese])(;B[bb]V[2]YE[][0:japanese]))");
    assert!(notice(&workspace).contains("unfit for joseki"));
    assert_eq!(run(&mut workspace, [Command::Undo.into()]), sgf);
    let commands = [Command::Redo, Command::End, Command::RateZero, Command::ClearEngineRatings];
    assert_eq!(run(&mut workspace, commands.map(Action::Run)), "(;(;B[aa]V[0])(;B[bb]))");
}

#[cfg(unix)]
#[test]
fn an_answer_shows_only_at_its_own_node_and_a_dead_engine_restarts() {
    let mut workspace = with_engine("(;;B[aa])");
    run(&mut workspace, [Command::Suggest.into(), Command::Forward.into()]);
    assert!(advice::shown(&workspace).is_none());
    run(&mut workspace, [Command::Back.into()]);
    assert!(advice::shown(&workspace).is_some());
    run(&mut workspace, [Action::SendToEngine("crash".to_owned())]);
    assert!(workspace.engines.failure.as_ref().unwrap().starts_with("The engine has ended"));
    run(&mut workspace, [Command::Suggest.into()]);
    let candidates = advice::shown(&workspace).unwrap().search().candidates.len();
    assert_eq!((candidates, &workspace.engines.failure), (1, &None));
}

#[cfg(unix)]
#[test]
fn a_game_against_an_engine_ends_with_its_count() {
    let mut workspace = with_engine("(;SZ[3])");
    let players = crate::go::ByColor { black: None, white: Some(workspace.settings.engine()) };
    run(&mut workspace, [Action::StartPlay(players), Command::Pass.into()]);
    let counted = run(&mut workspace, [Command::Pass.into()]);
    assert_eq!(counted, "(;SZ[3]RE[B+2];B[];W[ac];B[];W[]C[Result: B+2])");
}

#[test]
fn a_borrowed_value_follows_its_transposition() {
    let mut workspace = crate::testing::workspace_with("(;(;B[aa])(;B[aa]))");
    let mut values_after = |commands: &[Command]| {
        commands.iter().for_each(|&command| Action::Run(command).perform(&mut workspace));
        workspace.wait_for_tasks();
        let editor = workspace.editor();
        editor
            .tree()
            .children(editor.root())
            .map(|leaf| crate::study::wording::value_label(&editor.evaluation()[leaf]))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(values_after(&[Command::End, Command::RatePlus1]), "+1 ?");
    assert_eq!(values_after(&[Command::BorrowValues]), "+1 +1");
    assert_eq!(values_after(&[Command::NextTwin, Command::RateMinus2]), "-2 -2");
    assert_eq!(values_after(&[Command::BorrowValues]), "-2 ?");
}

#[test]
fn a_disguised_drill_hides_the_tree_keeps_progress_and_adds_an_unknown_move_where_it_belongs() {
    let mut fixture = Fixture::edited();
    fs::write(&fixture.path, "(;AB[ba](;B[ca]C[Correct])(;B[da];W[ea]))").unwrap();
    let options = DrillOptions { turns_board: true, swaps_colors: true, ..DrillOptions::default() };
    fixture.perform(Action::StartDrill(DrillScope::Path(fixture.folder.path().into()), options));
    // The points along the edge from the one stone, away from its corner.
    let along = |fixture: &Fixture, steps: u8| {
        let (board, size) =
            (&fixture.workspace.editor().position().board, crate::go::BoardSize::STANDARD);
        let seen =
            |symmetry: crate::go::Symmetry, x| symmetry.apply(crate::go::Point::new(x, 0), size);
        let symmetry = crate::go::Symmetry::all(size)
            .find(|&symmetry| board.stone(seen(symmetry, 1)).is_some())
            .unwrap();
        Action::Click(seen(symmetry, 1 + steps), crate::app::command::Click::Primary)
    };
    for (steps, message) in [(2, "That does not work."), (1, "Solved"), (9, "unknown, not wrong")] {
        fixture.perform(Command::DrillRetry);
        assert_eq!(fixture.workspace.editor().tree().ids().count(), 1);
        fixture.perform(along(&fixture, steps));
        assert!(fixture.workspace.drill().unwrap().message().contains(message));
    }
    fixture.perform(Command::DrillAddMove);
    assert_eq!(fixture.workspace.editor().properties().text(), "B[ka]");
    let file = fixture.folder.path().join("data/drills.json");
    assert!(fs::read_to_string(file).unwrap().contains("\"is_missed\": true"));
}

#[test]
fn drill_progress_is_taken_over_from_the_names_that_the_release_used() {
    for (sgf, name) in [("(;;B[aa]V[1])", "game.sgf"), ("(;;B[aa]V[1])(;)", "game.sgf, game 1")] {
        let mut fixture = Fixture::edited();
        fs::write(&fixture.path, sgf).unwrap();
        let stored = fixture.folder.path().join("data/drills.json");
        let records = format!(r#"{{"{name}": {{"streak": 1, "due": 3}}}}"#);
        fs::create_dir_all(stored.parent().unwrap()).unwrap();
        fs::write(&stored, format!(r#"{{"version": 1, "attempts": 5, "records": {records}}}"#))
            .unwrap();
        let folder = DrillScope::Path(fixture.folder.path().into());
        fixture.perform(Action::StartDrill(folder, DrillOptions::default()));
        let expected = [crate::study::drill::ProblemState::Due];
        assert_eq!(fixture.workspace.drill().unwrap().states(), expected);
        assert!(!fs::read_to_string(&stored).unwrap().contains("by_name"));
    }
}

#[test]
fn cancelling_a_quit_keeps_the_tabs_already_given_up() {
    let mut fixture = Fixture::edited();
    let first = fixture.workspace.tab().id;
    fixture.perform(Action::NewGame(NewGame::default()));
    fixture.perform(Command::Pass);
    let second = fixture.workspace.tab().id;
    let ask_for_each = || {
        [
            Command::Quit.into(),
            Action::DismissPrompt,
            Action::AnswerUnsaved(UnsavedAnswer::OneByOne),
        ]
    };
    let give_up = |tab| [Action::DismissPrompt, Action::Discard(tab, AfterSave::Quit)];
    let first_answers = ask_for_each().into_iter().chain(give_up(first));
    first_answers.chain([Action::DismissPrompt]).for_each(|action| fixture.perform(action));
    assert_eq!((fixture.workspace.tabs.all().len(), may_exit(&fixture.workspace)), (2, false));
    let first_answers = ask_for_each().into_iter().chain(give_up(first));
    first_answers.chain(give_up(second)).for_each(|action| fixture.perform(action));
    assert!(may_exit(&fixture.workspace));
    fixture.crash();
    assert_eq!(fixture.offered(), []);
}

#[cfg(unix)]
#[test]
fn undo_in_a_game_goes_back_to_the_users_turn() {
    let mut workspace = with_engine("(;SZ[3])");
    let players = crate::go::ByColor { black: None, white: Some(workspace.settings.engine()) };
    run(&mut workspace, [Action::StartPlay(players), Command::Pass.into()]);
    assert_eq!(run(&mut workspace, [Command::Undo.into()]), "(;SZ[3])");
    assert_eq!(game::status(workspace.tab()), Some(GameStatus::UsersTurn));
}
