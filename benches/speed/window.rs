//! The real app in egui's pass, without the rasteriser.

use std::path::Path;
use std::time::Duration;

use egui::{Context, Event, Pos2, RawInput, Rect, vec2};
use yomi::internals::{
    Action, App, Click, Command, Folders, Point, Source, Waker, Workspace, opening,
};

use crate::timed;

/// With recovery files, as in real use.
pub fn open(file: &Path, folder: &Path) -> Workspace {
    let home = tempfile::tempdir_in(folder).unwrap().keep();
    let mut workspace =
        Workspace::new(Some(Folders { config: home.clone(), data: home }), Waker::default());
    opening::open(&mut workspace, vec![Source::File(file.to_owned())], None);
    workspace.wait_for_tasks();
    workspace
}

/// A click that makes a new move.
pub fn new_move(workspace: &Workspace) -> Action {
    let (editor, board) = (workspace.editor(), &workspace.editor().position().board);
    let is_empty = |point: Point| board.stone(point).is_none();
    let mut points = editor.size().region().points();
    let free =
        points.find(|&point| is_empty(point) && editor.size().neighbors(point).any(is_empty));
    free.map_or(Command::Pass.into(), |point| Action::Click(point, Click::Primary))
}

pub struct Window {
    context: Context,
    pub app: App,
}

impl Window {
    pub fn open(file: &Path, folder: &Path) -> Window {
        let context = Context::default();
        let mut window = Window { app: App::new(&context, open(file, folder)), context };
        window.settle();
        window
    }

    /// Returns how many shapes were painted.
    pub fn frame(&mut self) -> usize {
        self.frame_with(Vec::new())
    }

    pub fn frame_with(&mut self, events: Vec<Event>) -> usize {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
        let input = RawInput { screen_rect, events, ..RawInput::default() };
        let mut output = self.context.run_ui(input, |ui| self.app.show(ui));
        output.textures_delta.clear();
        output.shapes.len()
    }

    /// Leaves time for a layout in the background, as a user's pause would.
    pub fn settle(&mut self) {
        for _ in 0..3 {
            self.frame();
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    pub fn frame_after(&mut self, action: impl Into<Action>) -> Duration {
        let time = timed(|| {
            action.into().perform(&mut self.app.workspace);
            self.frame();
        });
        self.app.workspace.wait_for_tasks();
        self.frame();
        time
    }
}
