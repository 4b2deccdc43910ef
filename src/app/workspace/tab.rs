use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::anchor::TabId;
use super::engines::joseki::JosekiState;
use super::engines::state::{Advice, EngineGame, Settling, WishedSearches};
use super::export_request::ExportRequest;
use super::library::scope::SearchArea;
use super::solving::state::SolverState;
use super::{AfterSave, Anchor, Anchored, ShownProblem, View};
use crate::app::editor::{Editor, Revision};
use crate::files::{Inputs, Origin};
use crate::go::{Point, Region};
use crate::record::sgf::EncodingSource;
use crate::record::tree::NodeId;
use crate::record::{NewGame, node_name};
use crate::study::collection::Collection;
use crate::study::{Import, RatingSource};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TabRefusal {
    #[error("{}", tr!("tab-only-tab"))]
    OnlyTab,
    #[error("{}", tr!("tab-only-game"))]
    OnlyGame,
    #[error("{}", tr!("tab-no-file"))]
    NoFile,
    #[error("{}", tr!("tab-no-warnings"))]
    NoWarnings,
    #[error("{}", tr!("tab-no-corner"))]
    NoCorner,
}

/// A file that is open, or a game that has none yet.
pub struct Tab {
    pub id: TabId,
    pub editor: Editor,
    pub origin: Option<Origin>,
    /// The folder that its games were read from, if it was one.
    pub(super) folder: Option<PathBuf>,
    /// The roots of the games that were read from an annotated export. They are shown without what
    /// the export added, and get it anew when they are saved.
    pub(super) annotated_games: Vec<NodeId>,
    /// Ratings that the file holds in another form, until the user takes them.
    pub offer: Option<RatingSource>,
    /// What the tab is called while it has no file.
    title: String,
    is_placeholder: bool,
    pub(super) is_saving: bool,
    /// A save that was asked for during another.
    pub(super) queued_save: Option<AfterSave>,
    /// What the recovery file has been given.
    pub(super) recorded: Option<UnsavedState>,
    /// Those that the user has marked for a count.
    pub(super) dead_stones: Option<Anchored<Vec<Point>>>,
    /// Counts for as long as the user has marked none.
    pub(super) judgement: Option<Anchored<Settling>>,
    /// The part of the board that the engine is to keep to.
    pub(super) engine_region: Option<Anchored<Region>>,
    pub(super) advice: Option<Anchored<Advice>>,
    /// Anchored at its last move.
    pub(super) engine_game: Option<Anchored<EngineGame>>,
    pub(super) scoring: Option<Anchored<WishedSearches>>,
    pub solver: SolverState,
    pub joseki: JosekiState,
    pub(super) search_scope: SearchArea,
    /// The one that fits the shown game, until the user chooses another for it.
    pub view: View,
    problem: Option<ShownProblem>,
    /// For the root of each problem, the limit of the ids when it was first shown.
    first_added_nodes: HashMap<NodeId, usize>,
    /// The roots of the games that the user has ticked in the list.
    pub ticked_games: HashSet<NodeId>,
    /// The last choices in the export dialog.
    pub(super) export_request: Option<ExportRequest>,
    /// The move in whose place the board shows the better line, while the cursor is there.
    better_line_at: Option<NodeId>,
    zoom: Zoom,
}

struct Zoom {
    entry: NodeId,
    corner: Option<Region>,
    /// Off also overrides `VW`.
    is_on: bool,
}

impl Zoom {
    fn automatic(editor: &Editor) -> Zoom {
        Zoom { entry: editor.entry(), corner: editor.corner(), is_on: true }
    }
}

/// Prepares the editor's game for being shown, and returns the view that fits it.
fn open_game(editor: &mut Editor) -> View {
    let view = View::fitting(editor.tree(), editor.entry());
    if view == View::Game {
        editor.fold_commentary();
    }
    view
}

impl Tab {
    pub fn new(mut collection: Collection, origin: Option<Origin>, title: String) -> Tab {
        let annotated_games = collection.remove_annotations();
        let mut editor = Editor::new(collection);
        let view = open_game(&mut editor);
        let has_unrated = editor.games().iter().any(|&root| editor.evaluation()[root].is_unrated());
        let offer = has_unrated.then(|| Import::offer(editor.tree())).flatten();
        let joseki = JosekiState::of(&editor);
        Tab {
            id: TabId::fresh(),
            zoom: Zoom::automatic(&editor),
            joseki,
            search_scope: SearchArea::default(),
            view,
            problem: None,
            first_added_nodes: HashMap::new(),
            ticked_games: HashSet::new(),
            export_request: None,
            better_line_at: None,
            scoring: None,
            offer,
            editor,
            origin,
            folder: None,
            annotated_games,
            title,
            is_placeholder: false,
            is_saving: false,
            queued_save: None,
            recorded: None,
            dead_stones: None,
            judgement: None,
            engine_region: None,
            advice: None,
            engine_game: None,
            solver: SolverState::default(),
        }
    }

    pub fn new_game(game: NewGame, title: String) -> Tab {
        Tab::new(Collection::with_root(game.root_properties()), None, title)
    }

    pub(super) fn welcome() -> Tab {
        Tab {
            is_placeholder: true,
            ..Tab::new_game(NewGame::default(), tr!("tab-untitled").to_owned())
        }
    }

    /// The empty board shown when nothing is open, as long as nothing has been done with it.
    pub fn is_welcome(&self) -> bool {
        self.is_placeholder && self.origin.is_none() && !self.editor.has_been_edited()
    }

    pub fn name(&self) -> String {
        let file_name = self.origin.as_ref().and_then(|origin| origin.path.file_name());
        file_name.map_or_else(|| self.title.clone(), |name| name.to_string_lossy().into_owned())
    }

    /// The path of its file, or else of its folder.
    pub fn path(&self) -> Option<PathBuf> {
        self.origin.as_ref().map(|origin| origin.path.clone()).or_else(|| self.folder.clone())
    }

    /// An anchor at the position on the board.
    pub fn anchor(&self) -> Anchor {
        self.anchor_at(self.editor.cursor())
    }

    pub fn anchor_at(&self, node: NodeId) -> Anchor {
        Anchor::at(self.id, &self.editor, node)
    }

    /// Any edit at all outdates it.
    pub fn tree_anchor(&self) -> Anchor {
        Anchor::whole_tree(self.id, &self.editor)
    }

    /// Whether the anchor is in this tab, and still stands.
    pub fn bears(&self, anchor: &Anchor) -> bool {
        anchor.tab == self.id && anchor.check(&self.editor).is_ok()
    }

    /// What saving or exporting must not destroy.
    pub(super) fn inputs(&self) -> Inputs {
        Inputs::keeping(self.origin.clone()).and_paths(self.folder.clone())
    }

    /// The name with a star for unsaved work.
    pub fn label(&self) -> String {
        format!("{}{}", self.name(), if self.editor.is_modified() { " *" } else { "" })
    }

    /// The places of the ticked games in the list, in order.
    pub fn ticked_indices(&self) -> Vec<usize> {
        let games = self.editor.games().iter().enumerate();
        games.filter(|(_, root)| self.ticked_games.contains(root)).map(|(index, _)| index).collect()
    }

    /// Where the cursor is, and in which game.
    pub fn description(&self) -> String {
        let (position, info) = (self.editor.position(), self.editor.info());
        let place = match position.last_move {
            Some(played) => {
                tr!("tab-move", number = position.move_number, name = played.title(info.size))
            }
            None if position.move_number == 0 => tr!("tab-start").to_owned(),
            None => tr!("tab-after-move", number = position.move_number),
        };
        let name = node_name(self.editor.properties());
        let komi = info.komi().map(|komi| tr!("tab-komi", komi));
        let rules = info.rules_phrase();
        let encoding = Some(self.editor.encoding())
            .filter(|read| {
                read.encoding != encoding_rs::UTF_8 || read.source == EncodingSource::Guessed
            })
            .map(|read| tr!("tab-read-as", name = read.encoding.name()));
        let parts =
            [Some(place), name, info.headline(), komi, rules, info.result_phrase(), encoding];
        parts.into_iter().flatten().collect::<Vec<_>>().join("   ·   ")
    }

    /// What Save As proposes: a whole path if the tab has a file, or else only a name.
    pub fn proposed_path(&self) -> PathBuf {
        match &self.origin {
            Some(origin) if origin.is_writable() => origin.path.clone(),
            Some(origin) => origin.path.with_extension("sgf"),
            None => format!("{}.sgf", self.title).into(),
        }
    }

    /// Lets go of all whose position has changed. Returns what to tell the user: of their own
    /// choices, and of answers that they were still waiting for.
    pub(super) fn drop_outdated(&mut self) -> Vec<String> {
        let editor = &self.editor;
        self.joseki.follow_edits(editor);
        // These are asked for again if they are still wanted.
        Anchored::take_outdated(&mut self.scoring, editor);
        Anchored::take_outdated(&mut self.judgement, editor);
        let told = [
            Anchored::take_outdated(&mut self.engine_game, editor)
                .map(|gone| tr!("tab-game-stopped", late = gone.late)),
            Anchored::take_outdated(&mut self.engine_region, editor)
                .map(|gone| tr!("dropped-the-engine-region", late = gone.late)),
            Anchored::take_outdated(&mut self.dead_stones, editor)
                .filter(|gone| !gone.value.is_empty())
                .map(|gone| tr!("dropped-marks-dead-stones", late = gone.late)),
            Anchored::take_outdated(&mut self.advice, editor)
                .filter(|gone| gone.value.is_awaited())
                .map(|gone| tr!("dropped-the-engine-suggestion", late = gone.late)),
            self.solver.drop_outdated(editor),
        ];
        told.into_iter().flatten().collect()
    }

    pub(super) fn follow_cursor(&mut self) {
        let shown = self.zoom.entry;
        if shown != self.editor.entry() {
            self.zoom = Zoom::automatic(&self.editor);
            // The problems of one set share their view.
            if self.editor.tree().root_of(shown) != self.editor.root() {
                self.view = open_game(&mut self.editor);
            }
        }
        self.better_line_at.take_if(|node| *node != self.editor.cursor());
        if self.view == View::Problem && self.problem().is_none() {
            let limit = self.editor.tree().id_limit();
            let first_added = *self.first_added_nodes.entry(self.editor.root()).or_insert(limit);
            self.problem = Some(ShownProblem::of(&self.editor, first_added));
        }
    }

    /// The region that the user has dragged out in the shown game.
    pub fn engine_region(&self) -> Option<Region> {
        let chosen = self.engine_region.as_ref().filter(|it| it.anchor.root == self.editor.root());
        chosen.map(|region| region.value)
    }

    /// The dead stones of the position on the board, once the user has clicked a group there.
    pub(super) fn marked_dead(&self) -> Option<&[Point]> {
        self.dead_stones.as_ref()?.at_cursor(&self.editor).map(Vec::as_slice)
    }

    /// It exists only in the Problem view.
    pub fn problem(&self) -> Option<&ShownProblem> {
        self.problem.as_ref().filter(|it| self.view == View::Problem && it.is_current(&self.editor))
    }

    pub fn shows_better_line(&self) -> bool {
        self.better_line_at.is_some()
    }

    pub fn toggle_better_line(&mut self) {
        self.better_line_at = self.better_line_at.is_none().then(|| self.editor.cursor());
    }

    /// In the Game view only the variations that the user rates are judged by their ratings.
    pub fn shows_minimax(&self, node: NodeId) -> bool {
        self.view != View::Game
            || self.editor.analysis().is_some_and(|analysis| analysis.is_in_rated_variation(node))
    }

    /// The part of the board to draw. Only `VW` ever hides a stone or a next move.
    pub fn visible_region(&self) -> Region {
        let holds_all =
            |corner: &Region| self.editor.used_here().is_none_or(|used| corner.encloses(used));
        let size = self.editor.size();
        let zoomed = || {
            self.editor.position().view.or(self
                .zoom
                .corner
                .filter(|corner| size.contains(corner.max) && holds_all(corner)))
        };
        self.zoom.is_on.then(zoomed).flatten().unwrap_or(self.editor.size().region())
    }

    /// Widens a zoomed board to a tree that has grown.
    pub(super) fn fit_zoom(&mut self) {
        self.zoom.corner = self.zoom.corner.and_then(|_| self.editor.corner());
    }

    /// Widens a zoomed board so that it also shows `needed`.
    pub(super) fn zoom_out_to(&mut self, needed: Region) {
        if let Some(corner) = self.zoom.corner.filter(|corner| !corner.encloses(needed)) {
            self.zoom.corner = self.editor.part_around(corner.union(needed));
        }
    }

    pub fn is_zoomed(&self) -> bool {
        self.visible_region() != self.editor.size().region()
    }

    pub fn toggle_zoom(&mut self) -> Result<(), TabRefusal> {
        self.zoom.is_on = !self.is_zoomed();
        if self.zoom.is_on {
            self.zoom.corner = self.editor.corner().or_else(|| self.editor.corner_of_position());
            if !self.is_zoomed() {
                return Err(TabRefusal::NoCorner);
            }
        }
        Ok(())
    }
}

/// Tells one state of a tab's unsaved work from another.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct UnsavedState {
    pub edits: Revision,
    pub findings: Revision,
}
