//! The explorer: what the library's games played here, and where the user's own left the tree.

mod departures;
mod filters;
mod games;
mod moves;

use egui::{Button, Frame, Label, Margin, ProgressBar, RichText, Ui};

pub use moves::stands_out;

use super::scene::Scene;
use super::split::{Split, pane};
use crate::app::command::{Action, Command};
use crate::app::workspace::library::scope::SearchArea;
use crate::app::workspace::library::{LibraryAction, Page, explorer, updating};
use crate::app::workspace::{PathPurpose, Tool};
use crate::go::Vertex;
use crate::task::Progress;
use crate::ui::widgets::from_right;

/// Its width as a column of its own.
pub const WIDTH: f32 = 372.0;
const ROW_HEIGHT: f32 = 23.0;
const BUTTONS_HEIGHT: f32 = 30.0;

#[derive(Default)]
pub struct ExplorerView {
    filters: filters::FilterForm,
    departures: departures::DepartureList,
}

impl ExplorerView {
    /// Returns the move to light up on the board.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene, page: Page) -> Option<Vertex> {
        let margin = Margin { left: 10, right: 8, top: 7, bottom: 2 };
        let shown = Frame::NONE.inner_margin(margin).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 22.0;
            ui.spacing_mut().button_padding = egui::vec2(7.0, 2.0);
            ui.spacing_mut().item_spacing = egui::vec2(5.0, 4.0);
            show_heading(ui, scene, page);
            match page {
                _ if scene.workspace.library.games().is_none_or(|it| it.game_count() == 0) => {
                    show_without_games(ui, scene);
                    None
                }
                Page::NextMoves => self.show_search(ui, scene),
                Page::MyGames => self.departures.show(ui, scene),
            }
        });
        shown.inner
    }

    fn show_search(&mut self, ui: &mut Ui, scene: &mut Scene) -> Option<Vertex> {
        let latest = explorer::latest(scene.workspace);
        ui.horizontal(|ui| {
            show_scopes(ui, scene, latest.map(|latest| latest.scope));
            from_right(ui, |ui| self.filters.show_button(ui, scene));
        });
        self.filters.show(ui, scene);
        let is_current = explorer::current(scene.workspace).is_some();
        if !is_current {
            ui.request_repaint_after(std::time::Duration::from_millis(100));
        }
        if let Some(progress) = explorer::slow_search(scene.workspace) {
            show_progress(ui, tr!("explorer-searching"), progress);
            return None;
        }
        let latest = latest?;
        ui.add(Label::new(latest.found.summary()).wrap());
        let rest = ui.available_rect_before_wrap();
        let (lists, buttons) = rest.split_top_bottom_at_y(rest.bottom() - BUTTONS_HEIGHT);
        pane(ui, buttons, "buttons").horizontal_centered(|ui| {
            scene.button(ui, Command::BuildFromLibrary, tr!("explorer-build-tree"));
            scene.button(ui, Command::CommonestLeaf, tr!("explorer-commonest-unrated-leaf"));
        });
        if latest.found.games == 0 {
            let advice = match latest.scope {
                SearchArea::WholeBoard => {
                    tr!("explorer-try-corner")
                }
                _ => {
                    tr!("explorer-try-smaller")
                }
            };
            pane(ui, lists, "advice").weak(advice);
            return None;
        }
        let split = Split::stacked(tr!("explorer-moves-height"), [70.0, 54.0]);
        let mut panes =
            scene.split(ui, split, lists, 0.56, |sizes| &mut sizes.explorer_moves_height);
        games::show(&mut panes.second, scene, latest);
        moves::show(&mut panes.first, scene, latest, is_current)
    }
}

fn show_heading(ui: &mut Ui, scene: &mut Scene, shown: Page) {
    ui.horizontal(|ui| {
        for (page, title) in [
            (Page::NextMoves, tr!("explorer-next-moves")),
            (Page::MyGames, tr!("explorer-my-games")),
        ] {
            let title = RichText::new(title).size(15.0);
            let tab = Button::new(if page == shown { title } else { title.weak() });
            if ui.add(tab.frame_when_inactive(page == shown)).clicked() {
                scene.request(LibraryAction::Show(page));
            }
        }
        from_right(ui, |ui| {
            let close =
                scene.add_for(ui, Command::Explorer, Button::new("×").frame_when_inactive(false));
            close
                .accessible_name(tr!("explorer-close-explorer"))
                .on_hover_text(tr!("explorer-close-explorer"));
            scene.button(ui, Command::LibraryFolders, tr!("explorer-folders"));
        });
    });
}

fn show_scopes(ui: &mut Ui, scene: &mut Scene, scope: Option<SearchArea>) {
    let is_dragging = scene.workspace.controls.tool == Tool::SearchRegion;
    let scope = scope.filter(|_| !is_dragging);
    for (command, text, is_on) in [
        (Command::SearchBoard, tr!("explorer-whole-board"), scope == Some(SearchArea::WholeBoard)),
        (Command::SearchCorner, tr!("explorer-corner"), scope == Some(SearchArea::Corner)),
        (
            Command::SearchRegion,
            tr!("explorer-region"),
            is_dragging || matches!(scope, Some(SearchArea::Region(_))),
        ),
    ] {
        let response = scene.add_for(ui, command, Button::new(text).selected(is_on));
        scene.explained(response, command).accessible_name(command.label());
    }
}

pub fn show_progress(ui: &mut Ui, doing: &str, progress: &Progress) {
    ui.request_repaint_after(std::time::Duration::from_millis(100));
    ui.horizontal(|ui| {
        ui.label(doing);
        ui.add(ProgressBar::new(progress.fraction()).desired_height(8.0)).accessible_name(doing);
    });
}

fn show_without_games(ui: &mut Ui, scene: &mut Scene) {
    ui.add_space(8.0);
    if let Some(task) = updating::task(scene.workspace) {
        return show_progress(ui, tr!("explorer-reading-games"), &task.progress);
    } else if scene.workspace.library.games().is_none() {
        ui.label(tr!("explorer-unread"));
        if ui.button(tr!("explorer-read-it")).clicked() {
            scene.request(LibraryAction::LookForChanges);
        }
        return;
    }
    ui.label(tr!("explorer-purpose"));
    ui.add_space(4.0);
    ui.label(tr!("explorer-add-first"));
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        for (purpose, text) in ways_to_add() {
            if ui.button(text).clicked() {
                scene.request(Action::pick(purpose));
            }
        }
    });
    ui.add_space(4.0);
    ui.weak(tr!("library-where-to-get"));
}

pub fn ways_to_add() -> [(PathPurpose, &'static str); 2] {
    [
        (PathPurpose::LibraryFolder, tr!("explorer-add-folder")),
        (PathPurpose::LibraryFiles, tr!("explorer-add-file")),
    ]
}
