//! The questions and dialogs that the window shows, one at a time.

use std::path::PathBuf;

use super::TabId;
use super::closing::Closing;
use super::engines::network::NetworkJob;
use crate::export::ExportFormat;
use crate::files::{Abandoned, NETWORK_ENDINGS, OPENED_ENDINGS};
use crate::go::Point;
use crate::study::drill::DrillOptions;
use crate::study::reshape::NewlyIllegal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterSave {
    Stay,
    CloseTab,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathPurpose {
    Open,
    Merge,
    AddFiles,
    AddFolder,
    OpenFolder,
    ReviewFolder,
    DrillFolder(DrillOptions),
    Network(Option<NetworkJob>),
    Export(ExportFormat),
    Save(TabId, AfterSave),
    SaveEachGame,
    LibraryFolder,
    LibraryFiles,
}

impl PathPurpose {
    pub fn title(self) -> &'static str {
        match self {
            PathPurpose::Open => "Open a file",
            PathPurpose::OpenFolder => "Open a folder of games",
            PathPurpose::ReviewFolder => "Review a folder of games",
            PathPurpose::DrillFolder(_) => "Drill a folder of problems",
            PathPurpose::AddFiles => "Add the games of a file",
            PathPurpose::AddFolder => "Add the games of a folder",
            PathPurpose::LibraryFolder => "Add a folder to the library",
            PathPurpose::LibraryFiles => "Add a file or a zip to the library",
            PathPurpose::Merge => "Merge a file into this tree",
            PathPurpose::Network(_) => "Choose a KataGo network",
            PathPurpose::Export(..) => "Export",
            PathPurpose::Save(..) => "Save as",
            PathPurpose::SaveEachGame => "Choose a folder for the games",
        }
    }

    /// Whether the path names one file to be written.
    pub fn writes(self) -> bool {
        matches!(self, PathPurpose::Export(..) | PathPurpose::Save(..))
    }

    pub fn is_folder(self) -> bool {
        matches!(
            self,
            PathPurpose::OpenFolder
                | PathPurpose::ReviewFolder
                | PathPurpose::SaveEachGame
                | PathPurpose::AddFolder
                | PathPurpose::LibraryFolder
                | PathPurpose::DrillFolder(_)
        )
    }

    /// Of the files that are listed.
    pub fn listed_endings(self) -> &'static [&'static str] {
        if let PathPurpose::Network(_) = self { NETWORK_ENDINGS } else { OPENED_ENDINGS }
    }

    /// For a name that was typed without one.
    pub fn ending(self) -> &'static str {
        if let PathPurpose::Export(format) = self { format.ending() } else { "sgf" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picker {
    /// The system's dialog, or else the typed one.
    System,
    Typed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    /// In a tab of its own, or else in the shown collection.
    NewGame {
        in_new_tab: bool,
    },
    NewProblem,
    GameInfo,
    Label(Point),
    Export,
    Drill,
    Students,
    RetryMistakes,
    Grow,
    RateInOpening,
    LibraryFolders,
    BuildFromLibrary,
    GoToMove,
    Preferences,
    Palette,
    Path {
        purpose: PathPurpose,
        picker: Picker,
    },
    Unsaved {
        tab: TabId,
        after: AfterSave,
    },
    NewlyIllegal {
        tab: TabId,
        illegal: NewlyIllegal,
    },
    /// Several tabs have changes when the user quits.
    UnsavedTabs,
    /// Work is still running whose result closing would lose.
    Unfinished(Closing),
    ChangedOnDisk {
        tab: TabId,
        path: PathBuf,
        after: AfterSave,
    },
    Failure {
        title: String,
        text: String,
    },
    Recover(Vec<Abandoned>),
    Encoding,
    Engines,
    Network(Option<NetworkJob>),
    Play,
    Games,
    Warnings,
    Keys,
    About,
}
