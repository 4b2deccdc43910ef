use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::command::{Action, Command};
use crate::files::Overwrite;

struct Fixture {
    workspace: Workspace,
    path: PathBuf,
    folder: tempfile::TempDir,
}

fn workspace_in(folder: &Path) -> Workspace {
    Workspace::new(
        Some(Folders { config: folder.join("config"), data: folder.join("data") }),
        Waker::default(),
    )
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
    assert_eq!(fixture.workspace.prompt(), Some(&Prompt::Unsaved { tab, after: AfterSave::Quit }));
    assert!(!fixture.workspace.may_exit());
    fixture.perform(Action::DismissPrompt);
    fixture.perform(Action::Save(tab, AfterSave::Quit));
    assert!(fixture.workspace.may_exit());
    assert_eq!(fixture.on_disk(), "(;CA[UTF-8]V[1])\n");
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work_open() {
    let mut fixture = Fixture::edited();
    let (tab, nowhere) =
        (fixture.workspace.tab().id, fixture.folder.path().join("missing/game.sgf"));
    fixture.perform(Action::SaveTo(tab, nowhere, Overwrite::Always, AfterSave::CloseTab));
    assert!(
        matches!(fixture.workspace.prompt(), Some(Prompt::Failure { text, .. }) if text.contains("os error"))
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
        (fixture.workspace.tabs().len(), fixture.workspace.tab().label().as_str()),
        (2, "game.sgf *")
    );
}

#[test]
fn settings_and_recent_files_outlast_the_program() {
    let mut fixture = Fixture::edited();
    fixture.perform(Command::KeepMainLine);
    let settings = workspace_in(fixture.folder.path()).settings;
    assert!(settings.keep_main_line);
    assert_eq!(settings.recent_files, [fixture.path]);
}
