//! The questions and dialogs that the window shows, one at a time.

use std::path::PathBuf;

use super::TabId;
use crate::engine::networks::Published;
use crate::engine::variations::ScoreKind;
use crate::export::ExportFormat;
use crate::files::{Abandoned, NETWORK_ENDINGS, OPENED_ENDINGS};
use crate::go::Point;
use crate::study::LeafChoice;
use crate::study::drill::DrillOptions;
use crate::study::joseki::Placement;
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
    EngineProgram,
    Export(ExportFormat),
    Save(TabId, AfterSave),
    SaveEachGame,
    LibraryFolder,
    LibraryFiles,
}

impl PathPurpose {
    pub fn title(self) -> &'static str {
        match self {
            PathPurpose::Open => tr!("path-open-file"),
            PathPurpose::OpenFolder => tr!("path-to-open"),
            PathPurpose::ReviewFolder => tr!("path-to-review"),
            PathPurpose::DrillFolder(_) => tr!("path-to-drill"),
            PathPurpose::AddFiles => tr!("path-add-file-games"),
            PathPurpose::AddFolder => tr!("path-add-folder-games"),
            PathPurpose::LibraryFolder => tr!("path-library-folder"),
            PathPurpose::LibraryFiles => tr!("path-library-file"),
            PathPurpose::Merge => tr!("path-to-merge"),
            PathPurpose::Network(_) => tr!("path-for-network"),
            PathPurpose::EngineProgram => tr!("path-for-engine"),
            PathPurpose::Export(..) => tr!("path-export"),
            PathPurpose::Save(..) => tr!("path-save-as"),
            PathPurpose::SaveEachGame => tr!("path-for-games"),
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

    /// Of the files that are listed. With none, all are.
    pub fn listed_endings(self) -> &'static [&'static str] {
        match self {
            PathPurpose::Network(_) => NETWORK_ENDINGS,
            PathPurpose::EngineProgram if cfg!(windows) => &["exe"],
            PathPurpose::EngineProgram => &[],
            _ => OPENED_ENDINGS,
        }
    }

    /// Of the file that is written.
    pub fn ending(self) -> &'static str {
        if let PathPurpose::Export(format) = self { format.ending() } else { "sgf" }
    }

    /// Adds the ending to a name that has none. What follows the dot in "Lee vs. Cho" is none.
    pub fn with_ending(self, path: PathBuf) -> PathBuf {
        let ending = path.extension().unwrap_or_default();
        let is_known = ExportFormat::of_path(&path).is_ok()
            || OPENED_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known));
        if is_known { path } else { path.with_added_extension(self.ending()) }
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
    /// The game goes in a tab of its own, or else in the shown collection.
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
    Message {
        title: String,
        text: String,
    },
    Recover(Vec<Abandoned>),
    Encoding,
    Engines,
    Network(Option<NetworkJob>),
    StrongerNetwork(NetworkSource, Option<NetworkJob>),
    Play,
    Games,
    Warnings,
    Keys,
    About,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    Tab(TabId),
    Quit,
}

/// What the user asked for, and what starts by itself once there is a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkJob {
    Review,
    ReviewAll,
    Rate(ScoreKind, LeafChoice),
    Grow,
    CheckJoseki,
    /// Rates in the position that this tab shows.
    RateInOpening(TabId, Placement),
}

#[derive(Clone, Debug, PartialEq)]
pub enum NetworkSource {
    Download(Published),
    File(PathBuf),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gets_the_ending_unless_it_has_a_known_one() {
        let named = |name: &str| PathPurpose::Export(ExportFormat::Pdf).with_ending(name.into());
        assert_eq!(named("handout"), PathBuf::from("handout.pdf"));
        assert_eq!(named("Lee vs. Cho"), PathBuf::from("Lee vs. Cho.pdf"));
        assert_eq!(named("2026.12.30"), PathBuf::from("2026.12.30.pdf"));
        assert_eq!(named("handout.PDF"), PathBuf::from("handout.PDF"));
        assert_eq!(named("handout.html"), PathBuf::from("handout.html"));
    }
}
