//! The tree graph: panning, zooming, following the cursor, and what a click means.

mod camera;
mod paint;

use egui::{Align2, Response, Role, Sense, Ui, WidgetInfo};

use camera::{Camera, GridPoint};

use super::menu;
use super::scene::Scene;
use crate::app::command::{Action, Command};
use crate::app::layout::LayoutCache;
use crate::app::workspace::View;
use crate::record::comment_start;
use crate::record::tree::NodeId;
use crate::study::analysis::is_review_line;
use crate::study::joseki::is_engine_move;
use crate::study::rating::LadderValues;
use crate::study::wording::{node_title, value_label};
use crate::ui::marks::plain_text;
use crate::words::whole_sentence;

const NODE_COMMANDS: &[&[Command]] = &[
    &[Command::ToggleFold, Command::FollowBestLine],
    &[Command::MyMove, Command::WhatIf, Command::Grow],
    &[Command::MakeMainLine, Command::PromoteVariation, Command::DemoteVariation],
    &[Command::SortNode, Command::SortSubtree, Command::ClearRating],
    &[Command::Cut, Command::Copy, Command::Paste],
    &[Command::ToolInsert, Command::DeleteNode, Command::DeleteBranch],
];

#[derive(Default)]
pub struct TreeView {
    cache: LayoutCache,
    camera: Camera,
    /// What the camera last moved to show. It stays put until this changes.
    followed: Option<Followed>,
}

#[derive(Clone, Copy, PartialEq)]
struct Followed {
    node: NodeId,
    slot: GridPoint,
    is_vertical: bool,
    pane: egui::Vec2,
}

impl TreeView {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene, is_vertical: bool) {
        let rect = ui.max_rect().with_max_y(ui.max_rect().bottom() - 1.0);
        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("tree-title")));
        ui.painter().rect_filled(rect, 0.0, scene.palette.canvas);

        self.cache.refresh(scene.editor, &scene.workspace.tasks.waker);
        self.camera.is_compact = scene.workspace.tab().view == View::Game;
        self.camera.frame(rect, is_vertical);
        self.follow_cursor(scene, rect.size());
        self.steer(ui, &response);
        paint::paint(ui, scene, self.cache.layout(), &self.camera);
        if !self.cache.is_current() {
            let corner = rect.right_bottom() - egui::vec2(8.0, 6.0);
            plain_text(
                ui.painter(),
                corner,
                Align2::RIGHT_BOTTOM,
                tr!("tree-arranging"),
                12.0,
                scene.palette.weak,
            );
        }
        self.interact(response, scene);
    }

    fn follow_cursor(&mut self, scene: &Scene, pane: egui::Vec2) {
        let (node, depth) = (scene.editor.cursor(), scene.editor.path().len() - 1);
        let layout = self.cache.layout();
        let is_in_place =
            |old: &Followed| old.node == node && layout.node_at(depth, old.slot.lane) == Some(node);
        let lane = self
            .followed
            .filter(is_in_place)
            .map(|old| old.slot.lane)
            .or_else(|| layout.lane_of(node, depth));
        let Some(lane) = lane else { return };
        let is_vertical = self.camera.is_vertical;
        let followed = Followed { node, slot: GridPoint { depth, lane }, is_vertical, pane };
        if self.followed.replace(followed) != Some(followed) {
            self.camera.reveal(followed.slot);
        }
    }

    fn steer(&mut self, ui: &Ui, response: &Response) {
        self.camera.pan(response.drag_delta());
        if let Some(pointer) = response.hover_pos() {
            self.camera.pan(ui.input(|input| input.smooth_scroll_delta()));
            self.camera.zoom_at(pointer, ui.input(|input| input.zoom_delta()));
        }
        self.camera.keep_within(self.cache.layout());
    }

    fn interact(&self, response: Response, scene: &mut Scene) {
        let layout = self.cache.layout();
        let pointer = response.interact_pointer_pos();
        let slot = response.hover_pos().or(pointer).and_then(|at| self.camera.slot_at(at));
        let node = slot.and_then(|slot| layout.node_at(slot.depth, slot.lane));
        // The label of a folded branch fills the slots after its node.
        let folded = slot.filter(|_| node.is_none()).and_then(|slot| {
            (1..=3).find_map(|back| layout.node_at(slot.depth.checked_sub(back)?, slot.lane))
        });
        let folds = scene.editor.folds();
        let folded = folded.filter(|&node| folds.is_folded(node) && !folds.is_stub(node));
        match (node, folded) {
            (Some(node), _) if response.double_clicked() => scene.request(Action::ToggleFold(node)),
            (Some(node), _) if response.clicked() || response.secondary_clicked() => {
                scene.request(Action::GoTo(node))
            }
            (_, Some(node)) if response.clicked() => scene.request(Action::ToggleFold(node)),
            _ => {}
        }
        response.context_menu(|ui| {
            menu::scrolling(ui, |ui| {
                for (index, &group) in NODE_COMMANDS.iter().enumerate() {
                    if index > 0 {
                        ui.separator();
                    }
                    group.iter().for_each(|&command| menu::item(ui, scene, command));
                }
            })
        });
        if let Some(node) =
            node.filter(|&node| !scene.editor.evaluation().is_stale(scene.editor.tree(), node))
        {
            response.on_hover_ui_at_pointer(|ui| describe(ui, scene, node));
        } else if folded.is_some() {
            response.on_hover_text_at_pointer(tr!("tree-click-to-unfold"));
        }
    }
}

fn describe(ui: &mut Ui, scene: &Scene, node: NodeId) {
    let properties = scene.editor.tree().properties(node);
    let summary = &scene.editor.evaluation()[node];
    ui.set_max_width(280.0);
    let title = node_title(properties, scene.editor.size());
    if scene.shows_minimax(node) {
        ui.label(format!("{title}   {}", value_label(summary)));
        let leaves = summary.leaves;
        ui.weak(tr!("tree-leaves-unrated", leaves, unrated_leaves = summary.unrated_leaves));
    } else {
        ui.label(title);
    }
    if let Some(assessment) = scene.editor.assessment(node) {
        ui.weak(tr!("tree-it-loses", loss = assessment.loss().phrase()));
    }
    if is_review_line(properties) {
        ui.colored_label(scene.palette.engine, tr!("tree-better-line"));
    }
    if is_engine_move(properties) {
        ui.colored_label(scene.palette.engine, tr!("tree-engine-move"));
    }
    if let Some(values) = LadderValues::of(properties) {
        ui.colored_label(scene.palette.caution, whole_sentence(values));
    }
    let comment = comment_start(properties);
    if !comment.is_empty() {
        ui.weak(comment);
    }
}
