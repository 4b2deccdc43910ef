//! The board: what a click or the wheel means, and the order in which its layers are painted.

mod advice;
mod art;
mod explorer;
mod geometry;
mod hints;
mod markup;
mod review;
mod surface;
mod target;

use egui::{Event, MouseWheelUnit, Rect, Response, Role, Sense, Ui, WidgetInfo};

pub use art::Art;
use geometry::Geometry;
pub use markup::{Spot, paint_shape};
use review::Preview;

use super::scene::Scene;
use super::side::Pointed;
use super::theme::LIGHT;
use crate::app::command::{Action, Click, Command};
use crate::app::workspace::{Drill, Tool, View, counting};
use crate::go::{Move, Point, Region, Vertex};
use crate::record::{Label, Mark, Markup, MarkupLine, Shape};
use crate::study::author::authors_markup;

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
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("board-title")));
        let hovered = response.hover_pos().and_then(|pointer| geometry.point_at(pointer));

        let painter = ui.painter();
        let has_advice = !workspace.hides_answers();
        let preview = Preview::of(scene, pointed.line, hovered.map(Vertex::At).or(pointed.vertex))
            .filter(|_| has_advice);
        let markup =
            if preview.is_some() { Markup::default() } else { self.shown_markup(scene, hovered) };
        surface::paint_board(painter, &geometry, scene, &markup, hovered);
        if has_advice {
            target::paint_region(painter, &geometry, scene);
        }
        match preview.as_ref().and_then(|preview| preview.earlier_board.as_ref()) {
            Some(board) => surface::paint_stones(painter, &geometry, scene, board),
            None => {
                surface::paint_stones(painter, &geometry, scene, &editor.position().board);
                surface::paint_state(painter, &geometry, scene, &markup);
                if workspace.controls.tool == Tool::Count {
                    surface::paint_assumed_stones(painter, &geometry, scene);
                }
                if has_advice {
                    advice::paint_ownership(painter, &geometry, scene);
                }
            }
        }
        let dragged =
            self.drag_start.zip(hovered).and_then(|(from, to)| Region::around([from, to]));
        if let Some(region) = dragged
            .filter(|_| {
                matches!(workspace.controls.tool, Tool::Region | Tool::SolverRegion | Tool::Dim)
            })
            .or(workspace.tab().engine_region())
            .or_else(|| workspace.drill()?.hint()?.region())
        {
            advice::paint_region(painter, &geometry, region, LIGHT.engine);
        }
        match dragged.filter(|_| workspace.controls.tool == Tool::SearchRegion) {
            Some(region) => advice::paint_region(painter, &geometry, region, LIGHT.library),
            None => explorer::paint_frame(painter, &geometry, scene),
        }
        if let Some(preview) = &preview {
            preview.paint(painter, &geometry, scene);
        } else {
            let hinted = hints::paint(painter, &geometry, scene, pointed.child);
            markup::paint(painter, &geometry, editor.position(), &markup, &hinted);
            if has_advice {
                target::paint_group_and_move(painter, &geometry, scene, &hinted);
                advice::paint_candidates(painter, &geometry, scene, &hinted);
            }
            let is_written = |point| markup.covers(point) || hinted.contains(&point);
            if has_advice && workspace.controls.tool != Tool::Count {
                explorer::paint_moves(painter, &geometry, scene, is_written);
                review::paint_last_move(painter, &geometry, scene, is_written);
            }
            review::paint_answer(painter, &geometry, scene);
            self.paint_pointer(ui, &geometry, scene, hovered);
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
        let mut markup = match scene.workspace.tab().problem() {
            _ if !scene.workspace.hides_answers() => Markup::of(editor.properties(), editor.size()),
            Some(problem) if problem.start == editor.cursor() => problem.markup.clone(),
            _ => authors_markup(editor.properties(), editor.size()),
        };
        if tool == Tool::Count {
            let territory = counting::score(scene.workspace.tab()).count.territory;
            let marks = |color| {
                territory[color]
                    .iter()
                    .map(move |&point| Mark { point, shape: Shape::Territory(color) })
            };
            let marks = crate::go::Color::BOTH.into_iter().flat_map(marks).collect();
            return Markup { marks, ..Markup::default() };
        }
        let is_answered = |drill: &Drill| {
            let attempt = drill.attempt();
            attempt.is_over() && (drill.mistake().is_some() || !attempt.is_guessing())
        };
        if scene.workspace.settings.move_numbers
            || (scene.workspace.tab().view == View::Game && editor.main_line_return().is_ok())
            || scene.workspace.drill().is_some_and(is_answered)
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
        let line = dragged.map(|(from, to)| MarkupLine { from, to, is_arrow: tool == Tool::Arrow });
        markup.lines.extend(line);
        markup
    }

    /// The stone that a click would place, or the one that is being dragged.
    fn paint_pointer(&self, ui: &Ui, geometry: &Geometry, scene: &Scene, hovered: Option<Point>) {
        let (editor, tool) = (scene.editor, scene.workspace.controls.tool);
        let is_over = scene.workspace.drill().is_some_and(|drill| drill.attempt().is_over());
        let Some(point) = hovered.filter(|_| !is_over) else { return };
        let origin = self.drag_start.filter(|_| tool.moves_stones());
        let color = match (origin.and_then(|from| editor.position().board.stone(from)), tool) {
            (Some(dragged), _) => {
                let from = geometry.center(origin.unwrap_or(point));
                ui.painter().line_segment([from, geometry.center(point)], (2.0, surface::INK));
                dragged
            }
            (None, Tool::Play)
                if !scene.hides_answers()
                    && editor
                        .child_at(Vertex::At(point))
                        .is_some_and(|it| scene.shows_minimax(it)) =>
            {
                return;
            }
            (None, Tool::Play | Tool::Insert) => {
                match editor.check_move(Move::at(editor.mover(), point)) {
                    Ok(()) => editor.mover(),
                    Err(_) => return,
                }
            }
            (None, Tool::Stones(color)) => color,
            _ => return,
        };
        scene.art.stone(ui.painter(), geometry.center(point), geometry.stone_radius(), color, 0.5);
    }

    fn interact(&mut self, ui: &Ui, response: &Response, geometry: &Geometry, scene: &mut Scene) {
        if let Some(point) =
            response.interact_pointer_pos().and_then(|pointer| geometry.point_at(pointer))
        {
            let is_on_stone = scene.editor.position().board.stone(point).is_some();
            let is_playing = matches!(scene.workspace.controls.tool, Tool::Play | Tool::Insert);
            if scene.workspace.tab().shows_better_line() && response.clicked() {
                // The board does not show the position in which the move would be played.
                scene.request(Command::BetterLine);
            } else if is_playing && is_on_stone && response.double_clicked() {
                scene.request(Action::GoToStone(point));
            } else if response.secondary_clicked() {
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
        // A region may reach beyond the edge, but a stone that is dropped there goes back.
        let moves_stones = scene.workspace.controls.tool.moves_stones();
        let nearest = |pointer| match moves_stones {
            true => geometry.point_at(pointer),
            false => geometry.point_at(geometry.playing_area().shrink(1.0).clamp(pointer)),
        };
        if response.drag_started_by(egui::PointerButton::Primary) {
            self.drag_start = ui.input(|input| input.pointer.press_origin()).and_then(nearest);
        }
        if let Some((from, to)) = self
            .drag_start
            .take_if(|_| !response.dragged())
            .zip(ui.input(|input| input.events.iter().find_map(release_position)).and_then(nearest))
        {
            let is_on_other_board = scene.workspace.tab().shows_better_line();
            let action =
                if is_on_other_board { Command::BetterLine.into() } else { Action::Drag(from, to) };
            scene.request(action);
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
