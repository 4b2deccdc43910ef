//! One frame: take in results and keys, draw the views, then run what they asked for.

use std::collections::HashMap;
use std::path::PathBuf;

use egui::{CentralPanel, Context, Frame, Margin, Panel, Ui, ViewportCommand};

use super::board::{Art, BoardView};
use super::desktop::Requests;
use super::dialogs::Dialogs;
use super::explorer::{self, ExplorerView};
use super::scene::Scene;
use super::side::SideView;
use super::sound::Sounds;
use super::split::{Split, pane};
use super::{
    class, game, keyboard, menu, navigation, rating_bar, status_bar, theme, toolbar, welcome,
};
use crate::app::command::Action;
use crate::app::workspace::{
    ClipboardRequest, Closing, Source, TabId, View, Workspace, closing, library,
};
use crate::task::Background;

const TOOLBAR_HEIGHT: f32 = 38.0;
const NAVIGATION_HEIGHT: f32 = 36.0;
const MIN_BOARD_WIDTH: f32 = 400.0;
/// Where the board would get less, the explorer has no column of its own.
const MIN_BOARD_BESIDE_EXPLORER: f32 = 480.0;
const MIN_SIDE_WIDTH: f32 = 320.0;
const MIN_GAME_SIDE_WIDTH: f32 = 410.0;
/// What a title bar and the desktop's own bars take of a screen, which no system tells.
const DESKTOP_MARGIN: egui::Vec2 = egui::vec2(20.0, 90.0);

pub struct App {
    pub workspace: Workspace,
    pub(super) desktop_requests: Option<Requests>,
    art: Art,
    board: BoardView,
    explorer: ExplorerView,
    sides: HashMap<TabId, SideView>,
    dialogs: Dialogs,
    sounds: Sounds,
    /// Starts the viewer of a printed file, or the browser for the manual, and tells if it could.
    opening: Background<PathBuf, bool>,
    title: String,
    has_fitted_screen: bool,
    held_modifiers: egui::Modifiers,
}

impl eframe::App for App {
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.catch_up(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
        self.sounds.follow(&self.workspace);
    }
}

impl App {
    pub fn new(context: &Context, workspace: Workspace) -> App {
        theme::install(context);
        context.add_plugin(super::input_order::InputOrder::default());
        let explorer = ExplorerView::default();
        App {
            workspace,
            desktop_requests: None,
            art: Art::new(context),
            board: BoardView::default(),
            explorer,
            sides: HashMap::new(),
            dialogs: Dialogs::default(),
            sounds: Sounds::default(),
            opening: Background::default(),
            title: String::new(),
            has_fitted_screen: false,
            held_modifiers: egui::Modifiers::NONE,
        }
    }

    /// The part of a frame that must also run while the window is hidden.
    pub fn catch_up(&mut self, context: &Context) {
        let wants_to_close = context.input(|input| input.viewport().close_requested());
        if wants_to_close && !closing::may_exit(&self.workspace) {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            closing::begin(&mut self.workspace, Closing::Quit);
        }
        self.desktop_requests.iter().for_each(|it| it.serve(context, &mut self.workspace));
        self.workspace.poll();
        if closing::may_exit(&self.workspace) {
            // A file that comes now must get a window of its own.
            self.desktop_requests = None;
            context.send_viewport_cmd(ViewportCommand::Close);
        }
        self.desktop_requests.iter().for_each(|it| it.follow(&self.workspace));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        keyboard::handle(ui, &mut self.workspace, &mut self.held_modifiers);
        self.workspace.poll();
        theme::follow_settings(ui, &self.workspace.settings);
        self.sides.retain(|&id, _| self.workspace.tabs.all().iter().any(|tab| tab.id == id));

        let focus_request = self.workspace.controls.focus_request.take();
        let mut scene = Scene::new(ui, &self.workspace, &self.art, focus_request);
        let bar = |vertical| {
            Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(10, vertical))
        };
        let (slim, roomy) = (bar(3), bar(7));
        Panel::top("menu").frame(slim).show(ui, |ui| menu::show(ui, &mut scene));
        Panel::bottom("status").frame(slim).show(ui, |ui| status_bar::show(ui, &mut scene));
        if !scene.hides_answers() && self.workspace.tab().view != View::Game {
            Panel::bottom("rating").frame(roomy).show(ui, |ui| rating_bar::show(ui, &mut scene));
        }
        let side = self.sides.entry(self.workspace.tab().id).or_default();
        CentralPanel::default().frame(Frame::central_panel(ui.style()).inner_margin(0)).show(
            ui,
            |ui| {
                show_center(ui, &mut scene, &mut self.board, side, &mut self.explorer);
            },
        );
        self.dialogs.show(ui, &mut scene);

        let dropped: Vec<Source> = ui.input(|input| {
            input.raw.dropped_files.iter().map(|file| Source::File(file.path().into())).collect()
        });
        if !dropped.is_empty() {
            scene.request(Action::Open(dropped));
        }
        let actions = scene.into_actions();
        if !actions.is_empty() || closing::may_exit(&self.workspace) {
            ui.request_repaint();
        }
        actions.into_iter().for_each(|action| action.perform(&mut self.workspace));
        match self.workspace.controls.clipboard_request.take() {
            Some(ClipboardRequest::Copy(text)) => ui.copy_text(text),
            Some(ClipboardRequest::Paste) => ui.send_viewport_cmd(ViewportCommand::RequestPaste),
            None => {}
        }
        self.desktop_requests.iter().for_each(|it| it.follow(&self.workspace));
        self.open_requested_file();
        self.update_title(ui);
        self.fit_screen(ui);
        self.remember_shape(ui);
    }

    fn open_requested_file(&mut self) {
        if let Some(path) = self.workspace.controls.file_to_open.take() {
            self.opening = Background::default();
            self.opening.ask(path.clone(), &self.workspace.tasks.waker, |_| {
                |_: &_| Ok(opener::open(path).is_ok())
            });
        }
        if let (Some(Ok(false)), Some(path)) = (self.opening.take(), self.opening.key()) {
            self.workspace.messages.complain(tr!("window-no-program", path = path.display()));
        }
    }

    /// A window that opens too large for its screen would have its status bar below the edge.
    fn fit_screen(&mut self, context: &Context) {
        let Some(screen) = context.input(|input| input.viewport().monitor_size) else { return };
        let room = screen - DESKTOP_MARGIN / context.zoom_factor();
        let size = context.viewport_rect().size();
        if !std::mem::replace(&mut self.has_fitted_screen, true) && size.min(room) != size {
            context.send_viewport_cmd(ViewportCommand::InnerSize(size.min(room)));
            context.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
    }

    fn remember_shape(&mut self, context: &Context) {
        let shape = &mut self.workspace.settings.window;
        let Some(is_maximized) = context.input(|input| input.viewport().maximized) else { return };
        shape.is_maximized = is_maximized;
        if !is_maximized {
            let size = context.viewport_rect().size() * context.zoom_factor();
            shape.size = [size.x, size.y].map(|side| side.round() as u16);
        }
    }

    fn update_title(&mut self, context: &Context) {
        let tab = self.workspace.tab();
        let title = if tab.is_welcome() {
            "Yomi".to_owned()
        } else {
            format!(
                "{} - Yomi",
                if self.workspace.drill().is_some() { tab.name() } else { tab.label() }
            )
        };
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.replace(char::is_control, " ")));
            self.title = title;
        }
    }
}

fn show_center(
    ui: &mut Ui,
    scene: &mut Scene,
    board: &mut BoardView,
    side: &mut SideView,
    explorer: &mut ExplorerView,
) {
    let whole = ui.max_rect();
    // Until the user drags it, the divider leaves the board exactly the square that it can fill.
    let square = whole.height() - TOOLBAR_HEIGHT - NAVIGATION_HEIGHT + 20.0;
    let is_game = scene.workspace.tab().view == View::Game;
    // A slightly smaller board is worth a whole column for the mistakes.
    let beside_column = whole.width() - game::WIDE - 1.0;
    let width =
        if is_game && beside_column >= 0.9 * square { square.min(beside_column) } else { square };
    let side_width = if is_game { MIN_GAME_SIDE_WIDTH } else { MIN_SIDE_WIDTH };
    let page = library::shown_page(scene.workspace);
    let has_columns = whole.width() - side_width - explorer::WIDTH >= MIN_BOARD_BESIDE_EXPLORER;
    let side_width = match page {
        Some(_) if has_columns => side_width + explorer::WIDTH,
        Some(_) => explorer::WIDTH.min(whole.width() * 0.6),
        None => side_width.min(whole.width() * 0.6),
    };
    let least = [MIN_BOARD_WIDTH.min(whole.width() - side_width), side_width];
    let split = Split::side_by_side(tr!("window-board-width"), least);
    let mut panes =
        scene.split(ui, split, whole, width / whole.width(), |layout| &mut layout.board_width);
    let column = panes.first.max_rect().shrink2(egui::vec2(10.0, 0.0));
    let (tools, below) = column.split_top_bottom_at_y(whole.top() + TOOLBAR_HEIGHT);
    let (space, bar) = below.split_top_bottom_at_y(whole.bottom() - NAVIGATION_HEIGHT);
    toolbar::show(&mut pane(&mut panes.first, tools, "tools"), scene);
    let pointed = if scene.hides_answers() { Default::default() } else { side.pointed };
    board.show(&mut panes.first, space, scene, pointed);
    navigation::show(&mut pane(&mut panes.first, bar, "navigation"), scene);
    if let Some(drill) = &scene.workspace.drill() {
        super::drill::show(&mut panes.second, scene, drill);
    } else if let Some(page) = page {
        side.show_with_explorer(&mut panes.second, scene, has_columns, |ui, scene| {
            explorer.show(ui, scene, page)
        });
    } else if scene.workspace.tab().is_welcome() {
        welcome::show(&mut panes.second, scene);
    } else if scene.hides_answers() {
        class::show(&mut panes.second, scene);
    } else {
        side.show(&mut panes.second, scene);
    }
}
