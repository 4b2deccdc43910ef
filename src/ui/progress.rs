//! A student's progress: one small sign for each problem, and how many there are of each kind.

use egui::{
    Align2, Painter, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use jiff::civil::Date;

use super::theme::Palette;
use crate::study::drill::{ProblemState, Tally, today};
use crate::ui::marks::plain_text;

const CELL: f32 = 28.0;

/// The shapes differ as well as the colours: what was solved is round, and what is settled is filled.
fn paint_sign(painter: &Painter, rect: Rect, state: ProblemState, text: &str, palette: &Palette) {
    let (center, radius) = (rect.center(), rect.width() / 2.0);
    let ink = match state {
        ProblemState::New => {
            painter.rect_stroke(rect, 3.0, (1.0, palette.branch), StrokeKind::Inside);
            palette.weak
        }
        ProblemState::Missed => {
            painter.rect_filled(rect, 3.0, palette.caution);
            palette.panel
        }
        ProblemState::Due => {
            painter.circle_stroke(center, radius - 1.0, Stroke::new(2.0, palette.engine));
            palette.text
        }
        ProblemState::Solved { .. } => {
            painter.circle_filled(center, radius, palette.engine);
            palette.panel
        }
    };
    let size = (30.0 / text.len() as f32).min(12.0);
    plain_text(painter, center, Align2::CENTER_CENTER, text, size, ink);
}

/// Such as `tomorrow`.
fn day_name(day: Date) -> String {
    match today().duration_until(day).as_hours() / 24 {
        ..=0 => tr!("progress-today").to_owned(),
        1 => tr!("progress-tomorrow").to_owned(),
        days => tr!("progress-in-days", days),
    }
}

fn describe(state: ProblemState) -> String {
    match state {
        ProblemState::New => tr!("progress-new-word").to_owned(),
        ProblemState::Missed => tr!("progress-missed-word").to_owned(),
        ProblemState::Due => tr!("progress-due-for-review").to_owned(),
        ProblemState::Solved { due } => tr!("progress-solved-and-due", day_name = day_name(due)),
    }
}

pub struct Signs<'a> {
    pub count: usize,
    pub state: &'a dyn Fn(usize) -> ProblemState,
    /// The problem that is on the board.
    pub shown: Option<usize>,
    pub most_rows: usize,
}

impl Signs<'_> {
    /// Returns the problem that was clicked.
    pub fn show(&self, ui: &mut Ui, palette: &Palette) -> Option<usize> {
        let columns = (((ui.available_width() - 12.0) / CELL) as usize).max(1);
        let rows = self.count.div_ceil(columns);
        let mut clicked = None;
        let height = rows.min(self.most_rows) as f32 * CELL;
        let mut scroll =
            ScrollArea::vertical().id_salt("signs").max_height(height).min_scrolled_height(height);
        let id = ui.scope_id().with("shown problem");
        if let Some(shown) =
            self.shown.filter(|&shown| ui.data(|data| data.get_temp(id)) != Some(shown))
        {
            ui.data_mut(|data| data.insert_temp(id, shown));
            scroll = scroll.vertical_scroll_offset(
                (shown / columns).saturating_sub(self.most_rows / 2) as f32 * CELL,
            );
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            scroll.auto_shrink([false, true]).show_rows(ui, CELL, rows, |ui, rows| {
                for row in rows {
                    let (strip, _) =
                        ui.allocate_exact_size(vec2(columns as f32 * CELL, CELL), Sense::hover());
                    for (column, place) in (row * columns..self.count).take(columns).enumerate() {
                        let corner = strip.min + vec2(column as f32 * CELL, 0.0);
                        let cell = Rect::from_min_size(corner, Vec2::splat(CELL));
                        clicked =
                            self.show_sign(ui, cell, place, palette).then_some(place).or(clicked);
                    }
                }
            });
        });
        clicked
    }

    fn show_sign(&self, ui: &Ui, cell: Rect, place: usize, palette: &Palette) -> bool {
        let state = (self.state)(place);
        paint_sign(ui.painter(), cell.shrink(3.0), state, &(place + 1).to_string(), palette);
        if self.shown == Some(place) {
            ui.painter().rect_stroke(cell, 5.0, (1.6, palette.text), StrokeKind::Inside);
        }
        let name = || tr!("progress-number", place = place + 1, describe = describe(state));
        let response = ui.interact(cell, ui.scope_id().with(place), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        response.on_hover_ui(|ui| _ = ui.label(name())).clicked()
    }
}

/// The counts, each beside its sign, so that they explain the signs too.
pub fn show_tally(ui: &mut Ui, tally: Tally, palette: &Palette) {
    let solved = ProblemState::Solved { due: Date::MAX };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (state, text) in [
            (solved, tr!("progress-solved", solved = tally.solved)),
            (ProblemState::Missed, tr!("progress-missed", missed = tally.missed)),
            (ProblemState::Due, tr!("progress-due", due = tally.due)),
            (ProblemState::New, tr!("progress-new", new = tally.new)),
        ] {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(12.0), Sense::hover());
            paint_sign(ui.painter(), rect, state, " ", palette);
            ui.label(text);
            ui.add_space(6.0);
        }
    });
}

/// What there is to do in a set, as a sentence.
pub fn due_text(tally: Tally) -> String {
    match (tally.missed + tally.due, tally.new, tally.next_due.map(day_name)) {
        (0, 0, Some(day)) => tr!("progress-nothing-due", day),
        (0, new, Some(day)) => tr!("progress-new-and-next", new, day),
        (0, new, None) => tr!("progress-new-to-try", new),
        (due, 0, _) => tr!("progress-missed-or-due", due),
        (due, new, _) => tr!("progress-due-and-new", due, new),
    }
}
