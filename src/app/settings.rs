//! The user's settings, as JSON in the platform's configuration folder.

use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::joseki::Growth;
use crate::engine::{EngineSpec, Limits};
use crate::export::print::Paper;
use crate::files::{
    Container, FieldShape, Folders, Reconciled, Stored, StoredError, load_json, save_changes,
};
use crate::study::analysis::Threshold;

const RECENT_FILES: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct WindowShape {
    /// While it is not maximized.
    pub size: [u16; 2],
    pub is_maximized: bool,
}

impl Default for WindowShape {
    fn default() -> Self {
        WindowShape { size: [1280, 800], is_maximized: false }
    }
}

/// Where the user has dragged the dividers, as shares of the space that each divides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PaneSizes {
    pub board_width: Option<f32>,
    pub list_height: Option<f32>,
    pub tree_height: Option<f32>,
    pub graph_height: Option<f32>,
    pub game_tree_height: Option<f32>,
    pub game_tree_width: Option<f32>,
    pub comment_width: Option<f32>,
    pub problem_tree_height: Option<f32>,
    pub explorer_moves_height: Option<f32>,
    pub explorer_height: Option<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub advance_after_rating: bool,
    /// The tree grows downwards, and Up and Down step through it.
    pub vertical_tree: bool,
    pub coordinates: bool,
    pub best_line_on_board: bool,
    pub theme: Theme,
    pub panes: PaneSizes,
    pub recent_files: Vec<PathBuf>,
    pub engines: Vec<EngineSpec>,
    /// An index into `engines`.
    pub chosen_engine: usize,
    pub engine_limits: Limits,
    pub solver_seconds: u32,
    /// How many leaves to grow at a time.
    pub grown_leaves: u32,
    /// The points that a right move of a drill may lose.
    pub drill_tolerance: f64,
    pub show_ownership: bool,
    /// The best moves that are known for the position show on the board.
    pub top_moves: bool,
    pub score_tried_moves: bool,
    /// Saving also writes what engines have found outside a review.
    pub save_analysis: bool,
    pub mistake_threshold: Threshold,
    /// The user's name in game records.
    pub player_name: String,
    /// The names of the library's folders that the explorer does not search.
    pub left_out_folders: Vec<String>,
    pub problem_tree: bool,
    pub paper: Paper,
    pub sound: bool,
    pub move_numbers: bool,
    pub zoom: f32,
    pub window: WindowShape,
    /// The keys of the commands that the user has rebound.
    pub keys: BTreeMap<String, Vec<String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            version: Settings::VERSION,
            advance_after_rating: true,
            vertical_tree: false,
            coordinates: true,
            best_line_on_board: false,
            theme: Theme::System,
            panes: PaneSizes::default(),
            recent_files: Vec::new(),
            engines: Vec::new(),
            chosen_engine: 0,
            engine_limits: Limits::default(),
            solver_seconds: 10,
            grown_leaves: Growth::USUAL_LEAVES,
            drill_tolerance: 0.5,
            show_ownership: false,
            top_moves: false,
            score_tried_moves: true,
            save_analysis: true,
            mistake_threshold: Threshold::default(),
            player_name: String::new(),
            left_out_folders: Vec::new(),
            problem_tree: true,
            paper: Paper::default(),
            sound: true,
            move_numbers: false,
            zoom: 1.0,
            window: WindowShape::default(),
            keys: BTreeMap::new(),
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
    const SHAPES: &[FieldShape] = &[
        FieldShape { field: "recent_files", shape: Container::Set },
        FieldShape { field: "left_out_folders", shape: Container::Set },
        FieldShape { field: "engines", shape: Container::List { name: "name" } },
        FieldShape {
            field: "chosen_engine",
            shape: Container::PlaceIn { list: "engines", name: "name" },
        },
    ];
}

impl Settings {
    pub fn load(folders: &Folders) -> Result<Settings, StoredError> {
        let mut settings: Settings = load_json(&folders.settings_file())?;
        // Two windows may each have added files.
        settings.recent_files.truncate(RECENT_FILES);
        Ok(settings)
    }

    /// Writes what differs from `earlier`, and leaves the rest of the file as it is.
    pub fn save_changes_since(
        &self,
        earlier: &Settings,
        folders: &Folders,
    ) -> Result<Reconciled<Settings>, StoredError> {
        save_changes(earlier, self, &folders.settings_file())
    }

    pub fn set_zoom(&mut self, zoom: f32) {
        self.zoom = ((zoom * 10.0).round() / 10.0).clamp(0.6, 2.5);
    }

    pub fn solver_time(&self) -> Duration {
        Duration::from_secs(self.solver_seconds.max(1).into())
    }

    pub fn engine(&self) -> EngineSpec {
        let chosen = self.engines.get(self.chosen_engine).or(self.engines.first());
        chosen.cloned().unwrap_or_else(EngineSpec::built_in)
    }

    pub fn remember_file(&mut self, path: &Path) {
        // JSON cannot hold a name that is not Unicode.
        if path.to_str().is_some() {
            let older = mem::take(&mut self.recent_files).into_iter().filter(|old| old != path);
            self.recent_files =
                [path.to_owned()].into_iter().chain(older).take(RECENT_FILES).collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn settings_of_version_1_load_and_those_of_later_ones_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let folders = Folders { config: folder.path().into(), data: folder.path().into() };
        let json = "\u{feff}{\"version\": 1, \"theme\": \"dark\", \"future\": [1]}";
        fs::write(folders.settings_file(), json).unwrap();
        let settings = Settings::load(&folders).unwrap();
        assert_eq!((settings.theme, settings.advance_after_rating), (Theme::Dark, true));
        let changed = Settings { sound: false, ..settings.clone() };
        assert_eq!(changed.save_changes_since(&settings, &folders).unwrap().value, changed);
        assert!(fs::read_to_string(folders.settings_file()).unwrap().contains("\"future\""));
    }
}
