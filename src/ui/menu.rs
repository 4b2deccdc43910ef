//! The menu bar, with the tabs and the choice of the view beside it.

use egui::{Atom, Button, MenuBar, Stroke, TextWrapMode, Ui, Vec2, vec2};

use super::scene::Scene;
use super::tabs;
use crate::app::command::{Action, Command, Menu};
use crate::app::workspace::Source;
use crate::study::samples::SAMPLES;
use crate::ui::widgets::{from_right, scroll_beyond};

/// In a narrower window the menus go behind one button, to leave room for the tabs.
const WIDTH_FOR_MENUS: f32 = 860.0;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(6.0, 3.0);
        ui.spacing_mut().item_spacing.x = 1.0;
        let mut menus = |ui: &mut Ui| {
            for menu in Menu::ALL {
                ui.menu_button(menu.title(), |ui| scrolling(ui, |ui| show_menu(ui, scene, menu)));
            }
        };
        if ui.available_width() >= WIDTH_FOR_MENUS {
            menus(ui);
        } else {
            ui.menu_button(tr!("menu-menu"), menus);
        }
        if scene.workspace.tab().is_welcome() {
            return;
        }
        ui.add_space(12.0);
        from_right(ui, |ui| {
            if scene.workspace.drill().is_none() {
                for (command, text) in [
                    (Command::ViewProblem, tr!("menu-problem")),
                    (Command::ViewGame, tr!("menu-game")),
                    (Command::ViewTree, tr!("menu-view-tree")),
                ] {
                    scene.button(ui, command, text).accessible_name(command.label());
                }
                ui.separator();
            }
            tabs::show(ui, scene);
        });
    });
}

/// Keeps a long menu inside the window.
pub fn scrolling(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let height = ui.content_rect().height() - 50.0;
    scroll_beyond(height).show(ui, add);
}

fn show_menu(ui: &mut Ui, scene: &mut Scene, menu: Menu) {
    for (index, group) in menu.groups().enumerate() {
        // A submenu goes with the commands above it.
        if index > 0 && group.submenu.is_none() {
            ui.separator();
        }
        let mut items = |ui: &mut Ui| group.commands.iter().for_each(|&it| item(ui, scene, it));
        match group.submenu {
            Some(title) => _ = ui.menu_button((tick_space(), title()), |ui| scrolling(ui, items)),
            None => items(ui),
        }
        if group.commands.contains(&Command::Open) {
            show_file_lists(ui, scene);
        }
    }
}

const TICK_SIZE: Vec2 = Vec2::splat(12.0);

pub fn item(ui: &mut Ui, scene: &mut Scene, command: Command) {
    let key = scene.key_text(ui, command).map(|key| format!("    {key}")).unwrap_or_default();
    let button = Button::new((tick_space(), command.label()))
        .shortcut_text(key)
        .wrap_mode(TextWrapMode::Extend);
    let rect = scene.add_for(ui, command, button).rect;
    if command.is_on(scene.workspace) == Some(true) {
        let center =
            rect.left_center() + vec2(ui.spacing().button_padding.x + TICK_SIZE.x / 2.0, 0.0);
        let tick =
            [vec2(-4.0, 0.0), vec2(-1.0, 3.5), vec2(4.5, -4.0)].map(|offset| center + offset);
        ui.painter().line(tick.into(), Stroke::new(1.6, scene.palette.text));
    }
}

fn tick_space() -> Atom<'static> {
    Atom { size: Some(TICK_SIZE), ..Atom::default() }
}

fn show_file_lists(ui: &mut Ui, scene: &mut Scene) {
    let recent = &scene.workspace.settings.recent_files;
    ui.menu_button((tick_space(), tr!("menu-open-recent")), |ui| {
        if recent.is_empty() {
            ui.weak(tr!("menu-no-file-opened"));
        }
        for path in recent {
            if ui.button(path.display().to_string()).clicked() {
                scene.request(Action::Open(vec![Source::File(path.clone())]));
            }
        }
    });
    ui.menu_button((tick_space(), tr!("menu-open-a-sample")), |ui| {
        for &sample in SAMPLES {
            if ui.button(sample.title()).clicked() {
                scene.request(Action::Open(vec![sample.into()]));
            }
        }
    });
}
