//! The window. The only module that knows egui.
//!
//! A view reads the workspace, owns nothing but its scroll, zoom or draft text, and queues
//! actions that run once drawing is over.

mod app;
mod board;
mod class;
mod comment;
mod desktop;
mod dialogs;
mod drill;
mod engine;
mod explorer;
mod game;
mod grade;
mod input_order;
mod joseki;
mod keyboard;
mod lower;
mod marks;
mod menu;
mod navigation;
mod node_panel;
mod notices;
mod problem;
mod progress;
mod rating_bar;
mod scene;
mod side;
mod solver;
mod sound;
mod split;
mod status_bar;
mod tabs;
mod theme;
mod toolbar;
mod tree;
mod variations;
mod welcome;
mod widgets;

use std::sync::{Arc, OnceLock};

use encoding_rs::Encoding;

pub use app::App;

use crate::app::workspace::{Source, Workspace, opening};
use crate::files::{Folders, Handover};
use crate::task::Waker;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("{}", tr!("window-no-display"))]
    NoDisplay,
    #[error("{}", tr!("window-failed", cause = .0))]
    Failed(String),
}

impl WindowError {
    /// For a start from the desktop, where no terminal would show it.
    pub fn show(&self) {
        let text = tr!("window-no-opengl", self);
        let message = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        message.set_title("Yomi").set_description(text).show();
    }
}

/// Later starts of Yomi reach this window through the `handover`.
pub fn run(
    sources: Vec<Source>,
    encoding: Option<&'static Encoding>,
    handover: Option<Handover>,
) -> Result<(), WindowError> {
    crate::words::choose(sys_locale::get_locales());
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_variable = cfg!(all(unix, not(target_os = "macos")));
    if needs_variable && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err(WindowError::NoDisplay);
    }

    // The files load while the window is being made.
    let context = Arc::new(OnceLock::<egui::Context>::new());
    let waker = Waker::new({
        let context = Arc::clone(&context);
        move || context.get().into_iter().for_each(|context| context.request_repaint())
    });
    let (requester, requests) = desktop::channel(waker.clone());
    if let Some(handover) = handover {
        let requester = requester.clone();
        handover.listen(move |files| requester.send(desktop::Request::Open(files)));
    }
    let mut workspace = Workspace::new(Folders::of_user(), waker);
    opening::open(&mut workspace, sources, encoding);

    let viewport = egui::ViewportBuilder::default()
        .with_app_id("yomi")
        .with_inner_size(
            workspace.settings.window.size.map(|side| f32::from(side.clamp(420, 8000))),
        )
        .with_maximized(workspace.settings.window.is_maximized)
        .with_icon(icon().unwrap_or_default())
        .with_min_inner_size([720.0, 420.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = Box::new(move |creation: &eframe::CreationContext| {
        context.get_or_init(|| creation.egui_ctx.clone());
        let mut app = App::new(&creation.egui_ctx, workspace);
        app.desktop_requests = Some(requests);
        Ok(Box::new(app) as Box<dyn eframe::App>)
    });
    desktop::run_native(options, create, requester).map_err(|error| {
        // winit puts the path of its own source file before the cause.
        let message = error.to_string();
        WindowError::Failed(message.rsplit(": ").next().unwrap_or_default().to_owned())
    })
}

fn icon() -> Option<egui::IconData> {
    let picture = crate::export::rasterize(include_str!("../../assets/yomi.svg"), 128).ok()?;
    let [width, height] = picture.size();
    Some(egui::IconData { rgba: picture.rgba().to_vec(), width, height })
}

#[cfg(test)]
mod tests;
