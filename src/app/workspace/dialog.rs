//! Keeps an open dialog over the tab that it is about.
//!
//! A dialog's answer goes to the tab that is shown. Opening a file or quitting can change that tab
//! meanwhile, and one game's information would then be written into another.

use super::anchor::Late;
use super::{PathPurpose, Prompt, TabId, Workspace};

enum Topic {
    /// The tab that was shown when the dialog opened.
    ShownTab,
    /// The same, with a draft that is right only for the position at its cursor.
    ShownPosition,
    Tab(TabId),
}

impl Topic {
    fn of(prompt: &Prompt) -> Option<Topic> {
        match prompt {
            Prompt::GameInfo
            | Prompt::Label(_)
            | Prompt::Grow
            | Prompt::RateInOpening
            | Prompt::BuildFromLibrary => Some(Topic::ShownPosition),
            Prompt::NewGame { in_new_tab: false }
            | Prompt::Path { purpose: PathPurpose::Merge | PathPurpose::Export(..), .. }
            | Prompt::Path { purpose: PathPurpose::Network(Some(_)), .. }
            | Prompt::Path { purpose: PathPurpose::SaveEachGame, .. }
            | Prompt::Network(Some(_))
            | Prompt::StrongerNetwork(_, Some(_))
            | Prompt::Path { purpose: PathPurpose::AddFiles | PathPurpose::AddFolder, .. }
            | Prompt::NewProblem
            | Prompt::Export
            | Prompt::Drill
            | Prompt::RetryMistakes
            | Prompt::GoToMove
            | Prompt::Encoding
            | Prompt::Play
            | Prompt::Games
            | Prompt::Warnings => Some(Topic::ShownTab),
            &Prompt::Path { purpose: PathPurpose::Save(tab, _), .. }
            | &Prompt::NewlyIllegal { tab, .. }
            | &Prompt::Unsaved { tab, .. } => Some(Topic::Tab(tab)),
            Prompt::NewGame { in_new_tab: true }
            | Prompt::Path { purpose: PathPurpose::Open | PathPurpose::Network(None), .. }
            | Prompt::Network(None)
            | Prompt::StrongerNetwork(_, None)
            | Prompt::Path {
                purpose: PathPurpose::OpenFolder | PathPurpose::ReviewFolder, ..
            }
            | Prompt::Path { purpose: PathPurpose::DrillFolder(_), .. }
            | Prompt::Path {
                purpose: PathPurpose::LibraryFolder | PathPurpose::LibraryFiles,
                ..
            }
            | Prompt::Path { purpose: PathPurpose::EngineProgram, .. }
            | Prompt::LibraryFolders
            | Prompt::Students
            | Prompt::Preferences
            | Prompt::Palette
            | Prompt::UnsavedTabs
            | Prompt::Unfinished(_)
            | Prompt::ChangedOnDisk { .. }
            | Prompt::Message { .. }
            | Prompt::Recover(_)
            | Prompt::Engines
            | Prompt::Keys
            | Prompt::About => None,
        }
    }
}

/// Shows the dialog's tab again, or closes the dialog if what it is about has gone.
pub(super) fn follow_edits(workspace: &mut Workspace) {
    let Workspace { messages, tabs, .. } = workspace;
    let Some(topic) = messages.prompt().and_then(Topic::of) else { return };
    let anchor = messages.prompt_anchor.get_or_insert_with(|| tabs.shown().anchor());
    let id = match topic {
        Topic::Tab(id) => id,
        Topic::ShownTab | Topic::ShownPosition => anchor.tab,
    };
    let standing = match (tabs.get(id), topic) {
        (None, _) => Err(Late::TabClosed),
        (Some(tab), Topic::ShownPosition) => anchor.renew(&tab.editor),
        (Some(_), _) => Ok(()),
    };
    if let Err(late) = standing {
        messages.dismiss_prompt();
        messages.complain(tr!("dropped-the-dialog", late));
    } else if tabs.shown().id != id {
        if tabs.drill.is_some() {
            messages.complain(tr!("dialog-ended-drill"));
        }
        tabs.activate(id);
    }
}
