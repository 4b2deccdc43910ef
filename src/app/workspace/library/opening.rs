//! Opens a game of the library as a copy without a file, so that nothing can write to the original.

use std::sync::Arc;

use super::scope::SearchArea;
use super::{comparing, explorer, updating};
use crate::app::workspace::{Tab, View, Workspace, opening};
use crate::go::Symmetry;
use crate::library::{GameId, GameView, Library, Look, OpenedGame, open_game};
use crate::study::collection::Collection;

struct GameToOpen {
    library: Arc<Library>,
    game: GameId,
    view: GameView,
    scope: SearchArea,
    has_swapped_colors: bool,
}

pub fn open_match(workspace: &mut Workspace, row: usize) {
    let Some(exploration) = explorer::latest(workspace) else { return };
    let Some(found) = exploration.games.get(row) else { return };
    let view = found.view();
    let pattern = &exploration.pattern;
    let scope = match pattern.is_whole_board() {
        true => SearchArea::WholeBoard,
        false => {
            SearchArea::Region(view.symmetry.apply_to_region(found.location.region, pattern.size))
        }
    };
    let library = Arc::clone(&exploration.library);
    let has_swapped_colors = found.location.placement.swaps_colors;
    open(workspace, GameToOpen { library, game: found.game, view, scope, has_swapped_colors });
}

pub fn open_occurrence(workspace: &mut Workspace, departure: usize, occurrence: usize) {
    let Some(compared) = comparing::latest(workspace) else { return };
    let Some(departure) = compared.comparison.departures.get(departure) else { return };
    let Some(occurrence) = departure.occurrences.get(occurrence) else { return };
    let request = GameToOpen {
        library: Arc::clone(&compared.library),
        game: occurrence.game,
        view: occurrence.view,
        scope: if occurrence.corner.is_some() {
            SearchArea::Corner
        } else {
            SearchArea::WholeBoard
        },
        has_swapped_colors: occurrence.color != departure.choice.color(),
    };
    open(workspace, request);
}

fn open(
    workspace: &mut Workspace,
    GameToOpen { library, game, view, scope, has_swapped_colors }: GameToOpen,
) {
    let (title, source) = (library.game(game).title(), library.game(game).source());
    let label = tr!("library-opening", title);
    let load = move |progress: &_| {
        open_game(library.game(game), view, progress).map(|OpenedGame { tree, node }| {
            // The title becomes a file's name when the copy is saved.
            let mut tab = Tab::new(Collection::of_new(tree), None, title.replace(['/', '\\'], "-"));
            tab.editor.go_to(node);
            (tab.search_scope, tab.view) = (scope, View::Game);
            tab
        })
    };
    workspace.tasks.start(label, load, move |workspace, loaded| match loaded {
        Ok(tab) => {
            opening::add_tab(workspace, tab);
            let opened = match view.symmetry == Symmetry::default() {
                true => tr!("library-opened"),
                false => tr!("library-opened-turned"),
            };
            let swapped = has_swapped_colors.then_some(tr!("library-swapped"));
            workspace.messages.inform(paragraph![opened, swapped]);
        }
        Err(cause) => {
            workspace.messages.fail(tr!("library-not-opened"), format!("{source}: {cause}"));
            updating::look(workspace, Look::AtEveryFile);
        }
    });
}
