//! Quitting and closing while work runs, and with several unsaved tabs.

use std::fs;

use super::Fixture;
use crate::app::command::{Action, Command};
use crate::app::workspace::closing::{UnfinishedAnswer, UnsavedAnswer, may_exit};
use crate::app::workspace::prompt::Closing;
use crate::app::workspace::testing::{SlowEngine, perform, sgf_of};
use crate::app::workspace::{AfterSave, PathPurpose, Prompt, Source, Workspace};
use crate::testing::workspace_with;

fn reviewing() -> (Workspace, SlowEngine) {
    let mut workspace = workspace_with("(;;B[pd];W[dp];B[pq])");
    let engine = SlowEngine::attach(&mut workspace);
    perform(&mut workspace, [Command::Review]);
    engine.advance(2);
    (workspace, engine)
}

#[test]
fn quitting_or_closing_during_a_review_asks_and_can_keep_what_is_done() {
    for (command, after) in
        [(Command::Quit, AfterSave::Quit), (Command::CloseTab, AfterSave::CloseTab)]
    {
        let (mut workspace, _engine) = reviewing();
        let tab = workspace.tab().id;
        perform(&mut workspace, [command]);
        workspace.poll();
        let Some(&Prompt::Unfinished(closing)) = workspace.messages.prompt() else { panic!() };
        assert!(!may_exit(&workspace));
        let keep = Action::AnswerUnfinished(closing, UnfinishedAnswer::KeepWhatIsDone);
        perform(&mut workspace, [Action::DismissPrompt, keep]);
        workspace.wait_for_tasks();
        assert_eq!(workspace.messages.prompt(), Some(&Prompt::Unsaved { tab, after }));
        assert_eq!(sgf_of(&workspace, tab).matches("SBKS").count(), 2);
    }
}

#[test]
fn a_review_is_discarded_only_on_request() {
    let (mut workspace, engine) = reviewing();
    perform(&mut workspace, [Command::Quit.into(), Action::DismissPrompt]);
    engine.finish(&mut workspace);
    assert!(!may_exit(&workspace) && workspace.messages.prompt().is_none());
    assert!(workspace.editor().is_modified());

    let (mut workspace, _engine) = reviewing();
    let discard = Action::AnswerUnfinished(Closing::Quit, UnfinishedAnswer::Discard);
    perform(&mut workspace, [Command::Quit.into(), Action::DismissPrompt, discard]);
    workspace.poll();
    assert!(may_exit(&workspace));
}

#[test]
fn a_review_that_ends_during_the_question_is_offered_for_saving() {
    let (mut workspace, engine) = reviewing();
    perform(&mut workspace, [Command::Quit]);
    engine.finish(&mut workspace);
    assert!(matches!(workspace.messages.prompt(), Some(Prompt::Unsaved { .. })));
}

/// Two changed files, and the question what to do with them.
fn quitting_with_two_files() -> (Fixture, std::path::PathBuf) {
    let mut fixture = Fixture::edited();
    let second = fixture.folder.path().join("second.sgf");
    fs::write(&second, "(;CA[UTF-8])").unwrap();
    fixture.perform(Action::Open(vec![Source::File(second.clone())]));
    [Command::RatePlus2, Command::Quit].into_iter().for_each(|command| fixture.perform(command));
    assert_eq!(fixture.workspace.messages.prompt(), Some(&Prompt::UnsavedTabs));
    fixture.perform(Action::DismissPrompt);
    (fixture, second)
}

#[test]
fn one_answer_saves_or_discards_all_tabs() {
    for (answer, values) in
        [(UnsavedAnswer::SaveAll, ["V[1]", "V[2]"]), (UnsavedAnswer::DiscardAll, ["", ""])]
    {
        let (mut fixture, second) = quitting_with_two_files();
        fixture.perform(Action::AnswerUnsaved(answer));
        assert!(may_exit(&fixture.workspace) && fixture.workspace.messages.prompt().is_none());
        let on_disk = [fixture.on_disk(), fs::read_to_string(second).unwrap()];
        let expected = values.map(|value| format!("(;CA[UTF-8]{value})"));
        assert_eq!(on_disk.map(|text| text.trim().to_owned()), expected);
        fixture.crash();
        assert_eq!(fixture.offered(), []);
    }
}

#[test]
fn save_all_stops_at_a_tab_that_needs_a_name_or_cannot_be_saved() {
    let (mut fixture, second) = quitting_with_two_files();
    fs::write(&second, "(;C[another program's])").unwrap();
    fixture.perform(Action::AnswerUnsaved(UnsavedAnswer::SaveAll));
    assert!(matches!(fixture.workspace.messages.prompt(), Some(Prompt::ChangedOnDisk { .. })));
    assert!(!may_exit(&fixture.workspace));

    let (mut fixture, _) = quitting_with_two_files();
    fixture.perform(Action::NewGame(Default::default()));
    fixture.perform(Command::Pass);
    let purpose = PathPurpose::Save(fixture.workspace.tab().id, AfterSave::Quit);
    fixture.perform(Action::AnswerUnsaved(UnsavedAnswer::SaveAll));
    let prompt = fixture.workspace.messages.prompt();
    assert!(matches!(prompt, Some(Prompt::Path { purpose: asked, .. }) if *asked == purpose));
    assert!(!may_exit(&fixture.workspace));
}
