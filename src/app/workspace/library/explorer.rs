//! The search that follows the cursor, and its results beside the tree's own moves.

use std::sync::Arc;
use std::time::Duration;

use super::page::{Page, show, shown_page};
use super::scope::SearchArea;
use crate::app::editor::Revision;
use crate::app::workspace::{Tab, TabId, Tool, Workspace};
use crate::go::{Board, Color, Move, Vertex};
use crate::library::{
    Filter, Found, Library, Match, NextMove, Pattern, Sequel, Statistics, search, tree_moves,
};
use crate::record::tree::{NodeId, Tree};
use crate::study::joseki::region_at;
use crate::task::{Background, Cancelled, Progress};

/// A move is played often if it has this share of the matches, and no fewer than this many.
const OFTEN_SHARE: f64 = 0.05;
const OFTEN_TIMES: u32 = 3;
/// Rarer moves after a tenuki would push the player's own moves out of view.
const FOLLOW_UP_SHARE: f64 = 0.03;
/// A search that is over sooner than this is not worth a word.
const QUIET_TIME: Duration = Duration::from_millis(200);

/// All that a search depends on, but for the library.
#[derive(Clone, PartialEq)]
pub(super) struct Query {
    pub tab: TabId,
    pub node: NodeId,
    shape: Revision,
    board: Board,
    mover: Color,
    scope: SearchArea,
    pub filter: Filter,
}

impl Query {
    pub fn of(workspace: &Workspace) -> Query {
        let Tab { id, editor, search_scope, .. } = workspace.tab();
        Query {
            tab: *id,
            node: editor.cursor(),
            shape: editor.shape_revision(),
            board: editor.position().board.clone(),
            mover: editor.mover(),
            scope: *search_scope,
            filter: workspace.library.choices.filter_for(editor.mover(), &workspace.settings),
        }
    }

    /// The board's player to move, unless the filter names another.
    fn wanted_mover(&self) -> Color {
        self.filter.to_move.unwrap_or(self.mover)
    }

    pub fn pattern(&self, tree: &Tree) -> Pattern {
        let size = self.board.size();
        let region = match self.scope.at(tree, self.node, size) {
            SearchArea::Corner => region_at(tree, self.node),
            SearchArea::Region(region) => region,
            SearchArea::Fitting | SearchArea::WholeBoard => size.region(),
        };
        Pattern::of(&self.board, region, self.mover)
    }
}

/// A line of the list of next moves.
pub struct Row {
    /// For a tenuki, the row sums up all that followed one.
    pub sequel: Sequel,
    pub statistics: Statistics,
    /// The opponent's move after a tenuki.
    pub is_follow_up: bool,
    /// Where the tree has it.
    pub node: Option<NodeId>,
    /// It is played often, and the tree lacks it.
    pub is_missing: bool,
}

pub struct Exploration {
    query: Query,
    pub library: Arc<Library>,
    pub scope: SearchArea,
    pub pattern: Pattern,
    pub found: Found,
    pub rows: Vec<Row>,
    /// The only sequel whose games are listed.
    pub chosen: Option<Sequel>,
    /// The newest first, and each game once.
    pub games: Vec<Match>,
}

impl Exploration {
    fn of(
        query: Query,
        library: Arc<Library>,
        tree: &Tree,
        progress: &Progress,
    ) -> Result<Exploration, Cancelled> {
        let pattern = query.pattern(tree);
        let known = tree_moves(tree, query.node, pattern.size);
        let preferred = Vec::from_iter(known.iter().map(|known| known.played));
        let mut found = search(&library, &pattern, &query.filter, &preferred, progress)?;
        found.list_newest_first(&library);
        let node_of = |played| known.iter().find(|it| it.played == played).map(|it| it.node);
        let row = |NextMove { sequel, statistics }: &NextMove| {
            let node = sequel.played().and_then(node_of);
            // A line that ends here lacks nothing if strong players also turn elsewhere first.
            let times = statistics.tally.count
                - if known.is_empty() && pattern.is_contested() { statistics.delayed } else { 0 };
            let is_often = times >= OFTEN_TIMES
                && f64::from(times) >= OFTEN_SHARE * f64::from(found.tally.count);
            Row {
                sequel: *sequel,
                statistics: statistics.clone(),
                is_follow_up: found.is_tenuki(*sequel),
                node,
                is_missing: is_often
                    && node.is_none()
                    && sequel.played().is_some_and(|it| !pattern.is_remote(it)),
            }
        };
        let rows = found.next.iter().filter(|next| next.sequel != Sequel::Tenuki).map(row);
        let (follow_ups, mut rows): (Vec<Row>, Vec<Row>) = rows.partition(|row| row.is_follow_up);
        let statistics = found.tenuki();
        if statistics.tally.count > 0 {
            let place =
                rows.partition_point(|row| row.statistics.tally.count >= statistics.tally.count);
            let pass = Move { color: query.wanted_mover(), vertex: Vertex::Pass };
            let tenuki = Row {
                sequel: Sequel::Tenuki,
                statistics,
                is_follow_up: false,
                node: node_of(pass),
                is_missing: false,
            };
            let is_listed =
                |row: &Row| row.node.is_some() || found.share(&row.statistics) >= FOLLOW_UP_SHARE;
            let listed = follow_ups.into_iter().filter(is_listed);
            rows.splice(place..place, [tenuki].into_iter().chain(listed));
        }
        let scope = query.scope.at(tree, query.node, pattern.size);
        let mut exploration = Exploration {
            query,
            library,
            scope,
            pattern,
            found,
            rows,
            chosen: None,
            games: Vec::new(),
        };
        exploration.list_games(None);
        Ok(exploration)
    }

    pub(super) fn list_games(&mut self, chosen: Option<Sequel>) {
        let is_listed = |listed: &&Match| match chosen {
            Some(Sequel::Tenuki) => self.found.is_tenuki(listed.sequel),
            _ => chosen.is_none_or(|chosen| chosen == listed.sequel),
        };
        self.games = self.found.listed.iter().filter(is_listed).copied().collect();
        self.games.dedup_by_key(|listed| listed.game);
        self.chosen = chosen;
    }

    pub fn node(&self) -> NodeId {
        self.query.node
    }

    /// The player whose results the list gives for a tenuki.
    pub fn mover(&self) -> Color {
        self.query.wanted_mover()
    }
}

pub(super) type Explorer = Background<(Query, Arc<Library>), Exploration>;

/// The last result for the shown tab, which may be about an earlier position.
pub fn latest(workspace: &Workspace) -> Option<&Exploration> {
    let latest = workspace.library.explorer.value()?;
    (latest.query.tab == workspace.tab().id && shown_page(workspace) == Some(Page::NextMoves))
        .then_some(latest)
}

/// The result for the position on the board.
pub fn current(workspace: &Workspace) -> Option<&Exploration> {
    latest(workspace).filter(|_| !workspace.library.explorer.is_busy())
}

/// Of a search that takes long enough to be noticed.
pub fn slow_search(workspace: &Workspace) -> Option<&Progress> {
    let explorer = &workspace.library.explorer;
    explorer.progress().filter(|_| explorer.elapsed() > QUIET_TIME)
}

pub fn set_scope(workspace: &mut Workspace, scope: SearchArea) {
    workspace.tab_mut().search_scope = scope;
    if workspace.controls.tool == Tool::SearchRegion {
        workspace.controls.tool = Tool::Play;
    }
    show(workspace, Page::NextMoves);
}

pub fn start_dragging(workspace: &mut Workspace) {
    workspace.controls.tool = Tool::SearchRegion;
    show(workspace, Page::NextMoves);
}

pub(super) fn poll(workspace: &mut Workspace) {
    let is_shown = shown_page(workspace) == Some(Page::NextMoves);
    let Some(library) = workspace.library.games.clone().filter(|_| is_shown) else {
        return workspace.library.explorer = Explorer::default();
    };
    let query = Query::of(workspace);
    let Workspace { library: state, tabs, tasks, .. } = workspace;
    state.explorer.ask((query, library), &tasks.waker, |key| {
        let (query, library) = key.clone();
        let tree = tabs.shown().editor.tree().clone();
        move |progress: &Progress| Exploration::of(query, library, &tree, progress)
    });
    state.explorer.poll();
    show_whole_corner(workspace);
}

/// A board that is zoomed to less than the searched corner would hide the next moves at its rim.
fn show_whole_corner(workspace: &mut Workspace) {
    let of_corner = current(workspace).filter(|found| found.scope == SearchArea::Corner);
    let Some(searched) = of_corner.map(|found| found.pattern.region) else { return };
    if searched.encloses(workspace.tab().visible_region()) {
        workspace.tab_mut().zoom_out_to(searched);
    }
}
