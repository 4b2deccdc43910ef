//! The pane below the tree, which shows one panel at a time.

use egui::{Button, Frame, Margin, Ui};

use super::comment::CommentView;
use super::engine::{candidates, console, graph};
use super::node_panel::{self, NodeView};
use super::scene::Scene;
use super::solver;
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
            ui.horizontal(|ui| {
                for panel in Panel::ALL {
                    let text = egui::RichText::new(format!("{panel:?}")).size(13.0);
                    let tab = Button::new(if panel == shown { text } else { text.weak() })
                        .frame_when_inactive(panel == shown);
                    if ui.add(tab).accessible_name(format!("{panel:?} panel")).clicked() {
                        scene.request(Action::ShowPanel(panel));
                    }
                }
            });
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
            Panel::Solver => hovered = padded.show(ui, |ui| solver::show(ui, scene)).inner,
            Panel::Engine => hovered = padded.show(ui, |ui| candidates::show(ui, scene)).inner,
            Panel::Console => {
                padded.show(ui, |ui| console::show(ui, scene, &mut self.console_draft)).inner
            }
            Panel::Graph => padded.show(ui, |ui| graph::show(ui, scene)).inner,
        }
        hovered
    }
}
