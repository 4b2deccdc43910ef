//! The pane below the tree, which shows one panel at a time.

use egui::containers::menu::MenuButton;
use egui::{Button, Frame, Margin, Ui};

use super::comment::CommentView;
use super::engine::{candidates, console};
use super::node_panel::{self, NodeView};
use super::scene::Scene;
use super::{joseki, solver};
use crate::app::command::Action;
use crate::app::workspace::{Panel, Tool};
use crate::go::Vertex;

#[derive(Default)]
pub struct LowerView {
    comment: CommentView,
    node: NodeView,
    console_draft: String,
}

impl LowerView {
    /// Returns the candidate or the coordinate under the pointer.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) -> Option<Vertex> {
        let shown = scene.workspace.controls.panel;
        Frame::NONE.inner_margin(Margin { left: 6, right: 6, top: 4, bottom: 0 }).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 20.0;
            ui.spacing_mut().button_padding = egui::vec2(6.0, 2.0);
            ui.spacing_mut().item_spacing.x = 1.0;
            ui.horizontal(|ui| show_tabs(ui, scene));
        });
        let mut hovered = None;
        let padded = Frame::NONE.inner_margin(Margin { left: 12, right: 10, top: 0, bottom: 4 });
        match shown {
            _ if scene.workspace.controls.tool == Tool::Count => {
                padded.show(ui, |ui| node_panel::show_count(ui, scene)).inner
            }
            Panel::Comment => hovered = self.comment.show(ui, scene).map(Vertex::At),
            Panel::Node => padded.show(ui, |ui| self.node.show(ui, scene)).inner,
            Panel::Find => padded.show(ui, |ui| node_panel::show_find(ui, scene)).inner,
            Panel::Joseki => hovered = padded.show(ui, |ui| joseki::show(ui, scene)).inner,
            Panel::Solver => hovered = padded.show(ui, |ui| solver::show(ui, scene)).inner,
            Panel::Engine => hovered = padded.show(ui, |ui| candidates::show(ui, scene)).inner,
            Panel::Console => {
                padded.show(ui, |ui| console::show(ui, scene, &mut self.console_draft)).inner
            }
        }
        hovered
    }
}

/// The tabs that do not fit go into a menu.
fn show_tabs(ui: &mut Ui, scene: &mut Scene) {
    const WIDTH_FOR_ALL: f32 = 375.0;
    let shown = scene.workspace.controls.panel;
    let has_room = ui.available_width() >= WIDTH_FOR_ALL;
    let mut tab = |ui: &mut Ui, panel: Panel| {
        let text = egui::RichText::new(panel.title()).size(13.0);
        let tab = Button::new(if panel == shown { text } else { text.weak() });
        let tab = ui.add(tab.frame_when_inactive(panel == shown));
        if tab.accessible_name(tr!("pane-panel", name = panel.title())).clicked() {
            scene.request(Action::ShowPanel(panel));
        }
    };
    let (fitting, others): (Vec<Panel>, Vec<Panel>) = Panel::ALL
        .iter()
        .partition(|&&panel| has_room || panel == shown || panel == Panel::Comment);
    fitting.into_iter().for_each(|panel| tab(ui, panel));
    if !others.is_empty() {
        let more = Button::new(egui::RichText::new(tr!("pane-more")).size(13.0).weak())
            .frame_when_inactive(false);
        MenuButton::from_button(more)
            .ui(ui, |ui| others.into_iter().for_each(|panel| tab(ui, panel)));
    }
}
