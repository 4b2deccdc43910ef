//! Opens a game of the library as a copy without a file, so that nothing can write to the original.

use std::sync::Arc;

use super::explorer;
use super::scope::Scope;
use super::{comparing, updating};
use crate::app::workspace::{Tab, View, Workspace, opening};
use crate::go::Symmetry;
use crate::library::{GameId, GameView, Library, Look, OpenedGame, open_game};
use crate::study::collection::Collection;

struct Request {
    library: Arc<Library>,
    game: GameId,
    view: GameView,
    scope: Scope,
    has_swapped_colors: bool,
}

pub fn open_match(workspace: &mut Workspace, row: usize) {
    let Some(exploration) = explorer::latest(workspace) else { return };
    let Some(found) = exploration.games.get(row) else { return };
    let (view, pattern) = (found.view(), &exploration.pattern);
    let scope = match pattern.is_whole_board() {
        true => Scope::WholeBoard,
        false => Scope::Region(view.symmetry.apply_to_region(found.location.region, pattern.size)),
    };
    let (library, has_swapped_colors) =
        (Arc::clone(&exploration.library), found.location.placement.swaps_colors);
    open(workspace, Request { library, game: found.game, view, scope, has_swapped_colors });
}

pub fn open_occurrence(workspace: &mut Workspace, departure: usize, occurrence: usize) {
    let Some(compared) = comparing::latest(workspace) else { return };
    let Some(departure) = compared.comparison.departures.get(departure) else { return };
    let Some(occurrence) = departure.occurrences.get(occurrence) else { return };
    let request = Request {
        library: Arc::clone(&compared.library),
        game: occurrence.game,
        view: occurrence.view,
        scope: if occurrence.corner.is_some() { Scope::Corner } else { Scope::WholeBoard },
        has_swapped_colors: occurrence.color != departure.choice.color(),
    };
    open(workspace, request);
}

fn open(
    workspace: &mut Workspace,
    Request { library, game, view, scope, has_swapped_colors }: Request,
) {
    let (title, source) = (library.game(game).title(), library.game(game).source());
    let label = format!("Opening {title}");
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
            let turned =
                if view.symmetry == Symmetry::default() { "" } else { ", turned to match" };
            let swapped =
                if has_swapped_colors { " Its colours are the other way round." } else { "" };
            workspace.messages.inform(format!("Opened a copy of the game{turned}.{swapped}"));
        }
        Err(cause) => {
            workspace.messages.fail("The game could not be opened", format!("{source}: {cause}"));
            updating::look(workspace, Look::AtEveryFile);
        }
    });
}
