//! The score and the win rate along the main line, with each move's loss.

use egui::{
    Align, Align2, Color32, FontId, Label, Layout, Mesh, Painter, Pos2, Rect, RichText, Role,
    Sense, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::labels::LabelPlacer;
use super::plot::{Plot, SIGN_RADIUS, winrate_share};
use crate::app::command::{Action, Command};
use crate::app::workspace::engines::reviewing;
use crate::go::Color;
use crate::study::analysis::{GameAnalysis, Grade, Standing};
use crate::study::wording::lead_text;
use crate::ui::grade;
use crate::ui::marks::{bold_text, note_sign, plain_text};
use crate::ui::scene::Scene;
use crate::ui::widgets::from_left;

const CAPTION_HEIGHT: f32 = 20.0;
/// The room for the bars of the losses.
const STRIP_HEIGHT: f32 = 14.0;
const LABELLED_MISTAKES: usize = 10;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let Some(analysis) = scene.editor.analysis() else { return };
    let standings = &analysis.standings;
    if standings.searched() == 0 {
        return show_invitation(ui, scene, analysis);
    }
    let (caption, canvas) =
        ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + CAPTION_HEIGHT);
    let response = ui.allocate_rect(canvas, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("graph-score-graph")));
    let rect =
        Rect::from_min_max(canvas.min + vec2(36.0, 1.0), canvas.max - vec2(4.0, STRIP_HEIGHT));
    let plot = Plot::new(standings, rect);
    let painter = ui.painter_at(canvas.expand(4.0));

    paint_ground(&painter, scene, &plot);
    paint_curves(&painter, scene, &plot);
    let current =
        standings.all.iter().rposition(|at| scene.editor.is_on_path(at.node)).unwrap_or(0);
    let whole_height = rect.top()..=canvas.bottom();
    painter.vline(plot.x(current), whole_height.clone(), Stroke::new(1.5, scene.palette.weak));
    paint_variation(&painter, scene, &plot, analysis, current);
    paint_notes(&painter, scene, &plot, analysis);
    paint_losses(&painter, scene, &plot);

    let pointer = response.interact_pointer_pos().or(response.hover_pos());
    let pointed = pointer.map(|at| mistake_near(&plot, at).unwrap_or(plot.index_at(at.x)));
    if let Some(index) = pointed {
        painter.vline(plot.x(index), whole_height, Stroke::new(1.0, scene.palette.branch));
        let node = standings.all[index].node;
        if (response.clicked() || response.dragged()) && node != scene.editor.cursor() {
            scene.request(Action::GoTo(node));
        }
    }
    let mut caption = crate::ui::split::pane(ui, caption, "caption");
    caption.with_layout(Layout::right_to_left(Align::Center), |ui| {
        show_state(ui, scene, analysis);
        let shown = match pointed {
            Some(index) => standings.all[index].clone(),
            None => standing_at_cursor(scene, analysis, &standings.all[current]),
        };
        from_left(ui, |ui| show_caption(ui, scene, &shown));
    });
}

/// It is found also in a variation, which leaves the game at `fork`.
fn standing_at_cursor(scene: &Scene, analysis: &GameAnalysis, fork: &Standing) -> Standing {
    let (node, position) = (scene.editor.cursor(), scene.editor.position());
    Standing {
        node,
        number: position.move_number,
        played: position.last_move,
        phase: fork.phase,
        search: analysis.searches.at(node).cloned(),
        assessment: scene.editor.assessment(node),
    }
}

fn show_invitation(ui: &mut Ui, scene: &mut Scene, analysis: &GameAnalysis) {
    ui.painter().rect_filled(ui.max_rect(), 4.0, scene.palette.canvas);
    ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() / 2.0 - 30.0).max(2.0));
        if let Some(task) = reviewing::task(scene.workspace) {
            ui.weak(format!("{}…", task.label));
            return;
        }
        let button = egui::Button::new(tr!("graph-review-this-game"))
            .selected(true)
            .min_size(vec2(150.0, 28.0));
        let response = scene.add_for(ui, Command::Review, button);
        scene.explained(response, Command::Review);
        ui.weak(match analysis.searches.has_outdated {
            true => tr!("graph-outdated"),
            false => tr!("graph-invitation"),
        });
    });
}

/// From right to left: what a review is doing, or what it has left undone.
fn show_state(ui: &mut Ui, scene: &mut Scene, analysis: &GameAnalysis) {
    let standings = &analysis.standings;
    let task = reviewing::task(scene.workspace);
    let is_running = task.is_some_and(|task| task.reviewed_game == Some(scene.editor.root()));
    let (searched, all) = (standings.searched(), standings.all.len());
    let text = match standings.roughly_searched() {
        _ if searched < all && analysis.searches.has_outdated && !is_running => {
            tr!("graph-edited", searched, all)
        }
        _ if searched < all => tr!("graph-of-positions-reviewed", searched, all),
        _ if is_running => tr!("graph-deeper").to_owned(),
        0 => return,
        rough => tr!("graph-rough", rough),
    };
    ui.spacing_mut().interact_size.y = 18.0;
    ui.spacing_mut().button_padding = vec2(6.0, 0.0);
    if task.is_none() {
        scene.button(ui, Command::Review, RichText::new(tr!("graph-continue")).size(13.0));
    }
    let color = if is_running { scene.palette.engine } else { scene.palette.caution };
    ui.add(Label::new(RichText::new(text).small().color(color)).truncate());
}

fn show_caption(ui: &mut Ui, scene: &Scene, shown: &Standing) {
    let mut add = |text: String, color| {
        let font = FontId::proportional(12.0);
        let galley = ui.painter().layout_no_wrap(text, font, color);
        if galley.size().x < ui.available_width() {
            ui.label(galley);
        }
    };
    add(tr!("graph-move", number = shown.number), scene.palette.weak);
    let Some(search) = &shown.search else { return };
    search.lead.into_iter().for_each(|lead| add(lead_text(lead), scene.palette.text));
    if let Some(rate) = search.winrate {
        let text = tr!("graph-black-wins", rate = format_args!("{:.0}", rate * 100.0));
        add(text, scene.palette.engine);
    }
    if let Some((loss, played)) = shown.loss().filter(|it| it.grade().is_some()).zip(shown.played) {
        let text = tr!("graph-move-loses", color = played.color, loss = loss.phrase());
        add(text, scene.palette.text);
    }
}

/// A sign at the upper edge for each move with a note or a variation of the user's.
fn paint_notes(painter: &Painter, scene: &Scene, plot: &Plot, analysis: &GameAnalysis) {
    let noted = plot.standings.all.iter().enumerate().filter(|(_, at)| analysis.has_note(at.node));
    for (index, _) in noted {
        let center = plot.rect.shrink(5.0).clamp(pos2(plot.x(index), plot.rect.top()));
        note_sign(painter, center, scene.palette.weak);
    }
}

/// With the axis, the borders of the phases, and a shade where nothing is known.
fn paint_ground(painter: &Painter, scene: &Scene, plot: &Plot) {
    let palette = scene.palette;
    let rect = plot.rect;
    let all = &plot.standings.all;
    painter.rect_filled(rect, 3.0, palette.canvas);
    let mut first = 0;
    for run in all.chunk_by(|a, b| a.search.is_some() == b.search.is_some()) {
        let [left, right] =
            [first.max(1) - 1, (first + run.len()).min(all.len() - 1)].map(|it| plot.x(it));
        first += run.len();
        if run[0].search.is_none() {
            let missing = Rect::from_x_y_ranges(left..=right, rect.y_range());
            painter.rect_filled(missing, 0.0, palette.branch.gamma_multiply(0.25));
            if missing.width() > 90.0 {
                let at = missing.center_top() + vec2(0.0, 3.0);
                let text = tr!("graph-not-reviewed");
                plain_text(painter, at, Align2::CENTER_TOP, text, 12.0, palette.weak);
            }
        }
    }
    for index in (1..all.len()).filter(|&index| all[index].phase != all[index - 1].phase) {
        painter.vline(plot.x(index), rect.y_range(), Stroke::new(1.0, palette.divider));
    }
    painter.hline(rect.x_range(), plot.axis(), Stroke::new(1.0, palette.branch));
    for player in Color::BOTH {
        let lead = plot.reach.map(|reach| format!("+{}", reach[player]));
        let text = player.letter().to_owned() + &lead.unwrap_or_default();
        let at = plot.at(0, player.sign()) - vec2(3.0, 0.0);
        plain_text(painter, at, Align2::RIGHT_CENTER, &text, 11.0, palette.weak);
    }
}

fn paint_curves(painter: &Painter, scene: &Scene, plot: &Plot) {
    let (main, axis) = (plot.curve(|search| plot.share(search)), plot.axis());
    let mut area = Mesh::default();
    let shade = scene.palette.text.gamma_multiply(0.1);
    for (index, point) in (0..).step_by(2).zip(&main) {
        [*point, pos2(point.x, axis)].into_iter().for_each(|at| area.colored_vertex(at, shade));
        if index > 0 {
            area.add_triangle(index - 2, index - 1, index);
            area.add_triangle(index - 1, index, index + 1);
        }
    }
    painter.add(area);
    if plot.reach.is_some() {
        let stroke = Stroke::new(1.0, scene.palette.engine.gamma_multiply(0.6));
        painter.line(plot.curve(winrate_share), stroke);
    }
    painter.line(main, Stroke::new(1.6, scene.palette.text));
}

/// The scores of the moves that lead from the game to the cursor, as rings.
fn paint_variation(
    painter: &Painter,
    scene: &Scene,
    plot: &Plot,
    analysis: &GameAnalysis,
    fork: usize,
) {
    let path = scene.editor.path().iter().enumerate().take(plot.standings.all.len());
    for (index, &node) in path.skip(fork + 1) {
        if let Some(share) = analysis.searches.at(node).and_then(|search| plot.share(search)) {
            let rim = Stroke::new(1.3, scene.palette.text);
            painter.circle(plot.at(index, share), 3.0, scene.palette.canvas, rim);
        }
    }
}

struct Sign {
    index: usize,
    center: Pos2,
    grade: Grade,
}

/// The worst first.
fn signs<'a>(plot: &'a Plot) -> impl Iterator<Item = Sign> + 'a {
    plot.standings.mistakes().filter_map(|at| {
        let index = plot.standings.index_of(at.node)?;
        let assessment = at.assessment.as_ref()?;
        let center = plot.at(index, plot.share(&assessment.after)?);
        Some(Sign { index, center, grade: assessment.loss().grade()? })
    })
}

/// A move is narrower than a pixel or two, so a sign draws the pointer to itself.
fn mistake_near(plot: &Plot, pointer: Pos2) -> Option<usize> {
    signs(plot).find(|sign| sign.center.distance(pointer) <= SIGN_RADIUS).map(|sign| sign.index)
}

fn paint_losses(painter: &Painter, scene: &Scene, plot: &Plot) {
    let all = &plot.standings.all;
    let width = (plot.rect.width() / all.len() as f32 - 0.5).clamp(1.0, 6.0);
    for (index, grade) in
        all.iter().enumerate().filter_map(|(i, at)| Some((i, at.loss()?.grade()?)))
    {
        let height = (STRIP_HEIGHT - 2.0) * (grade as usize + 1) as f32 / Grade::ALL.len() as f32;
        let top = pos2(plot.x(index) - width / 2.0, plot.rect.bottom() + 1.0);
        let bar = Rect::from_min_size(top, vec2(width, height));
        painter.rect_filled(bar, 0.0, grade::color(grade));
    }
    let signs = Vec::from_iter(signs(plot));
    let mut placer = LabelPlacer::within(plot.rect);
    let radius = (plot.rect.height() / 24.0).clamp(3.5, SIGN_RADIUS);
    for sign in signs.iter().rev() {
        grade::paint(painter, sign.center, radius, sign.grade);
        placer.keep_clear(Rect::from_center_size(sign.center, Vec2::splat(2.0 * radius)));
    }
    for sign in signs.iter().take(LABELLED_MISTAKES) {
        let text = all[sign.index].loss().map(|loss| format!("-{loss}")).unwrap_or_default();
        let size =
            painter.layout_no_wrap(text.clone(), FontId::proportional(11.0), Color32::BLACK).size();
        if let Some(spot) = placer.place(sign.center, size) {
            painter.rect_filled(spot, 2.0, scene.palette.canvas.gamma_multiply(0.85));
            bold_text(painter, spot.min, Align2::LEFT_TOP, &text, 11.0, scene.palette.text);
        }
    }
    paint_move_numbers(painter, scene, plot, &mut placer);
}

/// Along the lower edge, wherever the losses have left room.
fn paint_move_numbers(painter: &Painter, scene: &Scene, plot: &Plot, placer: &mut LabelPlacer) {
    let all = plot.standings.all.iter().enumerate();
    let step = if all.len() > 120 { 50 } else { 20 };
    for (index, at) in all.filter(|(_, at)| at.played.is_some() && at.number % step == 0) {
        let font = FontId::proportional(10.0);
        let text = painter.layout_no_wrap(at.number.to_string(), font, scene.palette.weak);
        let spot =
            Align2::CENTER_BOTTOM.anchor_size(pos2(plot.x(index), plot.rect.bottom()), text.size());
        if placer.take(spot) {
            painter.galley(spot.min, text, scene.palette.weak);
        }
    }
}
