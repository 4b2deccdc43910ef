//! The board: what a click or the wheel means, and the order in which its layers are painted.

mod advice;
mod art;
mod geometry;
mod hints;
mod markup;
mod surface;
mod target;

use egui::{Event, MouseWheelUnit, Rect, Response, Role, Sense, Ui, WidgetInfo};

pub use art::Art;
use geometry::Geometry;
pub use markup::{Spot, paint_shape};

use super::scene::Scene;
use super::side::Pointed;
use crate::app::command::{Action, Click, Command};
use crate::app::workspace::{Tool, counting, engines};
use crate::go::{Move, Point, Region, Vertex};
use crate::record::{Label, Mark, Markup, MarkupLine, Shape};

/// How far a touchpad scrolls for one move.
const POINTS_PER_STEP: f32 = 30.0;

#[derive(Default)]
pub struct BoardView {
    /// Scrolling that has not yet made a whole step.
    wheel: f32,
    drag_start: Option<Point>,
}

impl BoardView {
    pub fn show(&mut self, ui: &mut Ui, space: Rect, scene: &mut Scene, pointed: Pointed) {
        let (editor, workspace) = (scene.editor, scene.workspace);
        let space = Rect::from_min_max(
            space.min + egui::vec2(10.0, 0.0),
            space.max - egui::vec2(10.0, 10.0),
        );
        let region = workspace.tab().visible_region();
        let geometry = Geometry::fit(
            space,
            editor.size(),
            region,
            workspace.settings.coordinates,
            ui.pixels_per_point(),
        );
        let response = ui.interact(
            geometry.wood,
            ui.scope_id().with("board"),
            if workspace.controls.tool.drags() { Sense::CLICK | Sense::DRAG } else { Sense::CLICK },
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Board"));
        let hovered = response.hover_pos().and_then(|pointer| geometry.point_at(pointer));

        let painter = ui.painter();
        let markup = self.shown_markup(scene, hovered);
        surface::paint_board(painter, &geometry, scene, &markup, hovered);
        target::paint_region(painter, &geometry, scene);
        surface::paint_stones(painter, &geometry, scene, &markup);
        advice::paint_ownership(painter, &geometry, scene);
        let dragged =
            self.drag_start.zip(hovered).and_then(|(from, to)| Region::around([from, to]));
        if let Some(region) = dragged
            .filter(|_| {
                matches!(workspace.controls.tool, Tool::Region | Tool::SolverRegion | Tool::Dim)
            })
            .or(engines::advice::region(workspace.tab()))
        {
            advice::paint_region(painter, &geometry, region);
        }
        if !advice::paint_line(
            painter,
            &geometry,
            scene,
            hovered.map(Vertex::At).or(pointed.vertex),
        ) {
            let hinted = hints::paint(painter, &geometry, scene, pointed.child);
            markup::paint(painter, &geometry, editor.position(), &markup, &hinted);
            target::paint_group_and_move(painter, &geometry, scene, &hinted);
            advice::paint_candidates(painter, &geometry, scene, &hinted);
            hovered.into_iter().for_each(|point| paint_pointer_stone(ui, &geometry, scene, point));
        }
        if let Some(point) =
            pointed.vertex.and_then(Vertex::point).filter(|&point| region.contains(point))
        {
            let ring = |width, color| {
                painter.circle_stroke(
                    geometry.center(point),
                    geometry.spacing * 0.6,
                    egui::Stroke::new(width, color),
                )
            };
            ring(6.0, egui::Color32::BLACK);
            ring(3.5, egui::Color32::YELLOW);
        }
        self.interact(ui, &response, &geometry, scene);
    }

    /// The node's own, with the move numbers, the count and the line being dragged.
    fn shown_markup(&self, scene: &Scene, hovered: Option<Point>) -> Markup {
        let (editor, tool) = (scene.editor, scene.workspace.controls.tool);
        let mut markup = Markup::of(editor.properties(), editor.size());
        if tool == Tool::Count {
            let territory = counting::score(scene.workspace.tab()).count.territory;
            let marks = |color| {
                territory[color]
                    .iter()
                    .map(move |&point| Mark { point, shape: Shape::Territory(color) })
            };
            return Markup {
                marks: crate::go::Color::BOTH.into_iter().flat_map(marks).collect(),
                ..Markup::default()
            };
        }
        if scene.workspace.settings.move_numbers
            || scene.workspace.drill().is_some_and(|drill| {
                drill.attempt().is_over() && !drill.attempt().is_plain_record()
            })
        {
            let numbers =
                editor.move_numbers().into_iter().filter(|numbered| !markup.covers(numbered.point));
            let labels: Vec<Label> = numbers
                .map(|numbered| Label { point: numbered.point, text: numbered.number.to_string() })
                .collect();
            markup.labels.extend(labels);
        }
        let dragged =
            self.drag_start.zip(hovered).filter(|_| matches!(tool, Tool::Line | Tool::Arrow));
        markup.lines.extend(dragged.map(|(from, to)| MarkupLine {
            from,
            to,
            is_arrow: tool == Tool::Arrow,
        }));
        markup
    }

    fn interact(&mut self, ui: &Ui, response: &Response, geometry: &Geometry, scene: &mut Scene) {
        if let Some(point) =
            response.interact_pointer_pos().and_then(|pointer| geometry.point_at(pointer))
        {
            if response.secondary_clicked() {
                scene.request(Action::Click(point, Click::Secondary));
            } else if response.clicked() {
                let is_candidate = advice::shown_candidates(scene)
                    .iter()
                    .any(|candidate| candidate.vertex == Vertex::At(point));
                let adds_line = is_candidate && ui.input(|input| input.modifiers.shift);
                scene.request(if adds_line {
                    Action::AddEngineLine(Vertex::At(point))
                } else {
                    Action::Click(point, Click::Primary)
                });
            }
        }
        let nearest =
            |pointer| geometry.point_at(geometry.playing_area().shrink(1.0).clamp(pointer));
        if response.drag_started() {
            self.drag_start = ui.input(|input| input.pointer.press_origin()).and_then(nearest);
        }
        if let Some((from, to)) = self
            .drag_start
            .take_if(|_| !response.dragged())
            .zip(ui.input(|input| input.events.iter().find_map(release_position)).and_then(nearest))
        {
            scene.request(Action::Drag(from, to));
        }
        if response.hovered() {
            self.wheel += ui.input(|input| input.events.iter().map(wheel_steps).sum::<f32>());
            let command = if self.wheel > 0.0 { Command::Back } else { Command::Forward };
            (0..self.wheel.abs() as usize).for_each(|_| scene.request(command));
            self.wheel = self.wheel.fract();
        }
    }
}

/// The pointer may have moved on within the same frame.
fn release_position(event: &Event) -> Option<egui::Pos2> {
    if let Event::PointerButton { pos, pressed: false, .. } = event { Some(*pos) } else { None }
}

fn wheel_steps(event: &Event) -> f32 {
    match event {
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => delta.y / POINTS_PER_STEP,
        Event::MouseWheel { delta, .. } => delta.y,
        _ => 0.0,
    }
}

fn paint_pointer_stone(ui: &Ui, geometry: &Geometry, scene: &Scene, point: Point) {
    let editor = scene.editor;
    let color = match scene.workspace.controls.tool {
        Tool::Play if editor.child_at(Vertex::At(point)).is_some() => return,
        Tool::Play if editor.position().check(Move::at(editor.mover(), point)).is_err() => return,
        Tool::Play => editor.mover(),
        Tool::Stones(color) => color,
        _ => return,
    };
    scene.art.stone(ui.painter(), geometry.center(point), geometry.stone_radius(), color, 0.5);
}
