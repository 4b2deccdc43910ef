//! The list of next moves: how often each was played, how it scored, its trend, and the tree's value.

use egui::{
    Align2, Color32, Painter, Rect, Role, ScrollArea, Sense, Shape, Ui, WidgetInfo, pos2, vec2,
};

use super::ROW_HEIGHT;
use crate::app::command::Action;
use crate::app::workspace::View;
use crate::app::workspace::library::explorer::{Exploration, Row};
use crate::go::{Color, Move, Vertex};
use crate::library::{Sequel, Trend};
use crate::study::marks::ProblemTask;
use crate::study::wording::{percent, value_label};
use crate::ui::marks::{bold_text, flat_stone, plain_text, value_color};
use crate::ui::scene::Scene;
use crate::ui::theme::MISSING_MOVE;
use crate::words::grouped;

/// With fewer decided games, a win rate is greyed as it says little.
const TELLING_GAMES: u32 = 30;

/// Where each column ends, as a share of the width.
const NAME: f32 = 0.21;
const SHARE: f32 = 0.37;
const TIMES: f32 = 0.52;
const WON: f32 = 0.64;
const TREND: f32 = 0.83;

fn column(row: Rect, from: f32, to: f32) -> Rect {
    let x = |share: f32| row.left() + share * row.width();
    Rect::from_x_y_ranges(x(from)..=x(to), row.y_range())
}

fn right_text(painter: &Painter, cell: Rect, text: &str, size: f32, color: Color32) {
    let at = cell.right_center() - vec2(3.0, 0.0);
    plain_text(painter, at, Align2::RIGHT_CENTER, text, size, color);
}

/// Returns the move under the pointer. The rows of an earlier position only hold their place.
pub fn show(
    ui: &mut Ui,
    scene: &mut Scene,
    exploration: &Exploration,
    is_current: bool,
) -> Option<Vertex> {
    ui.spacing_mut().item_spacing.y = 0.0;
    let width = ui.available_width() - 8.0;
    let (heading, _) = ui.allocate_exact_size(vec2(width, 18.0), Sense::hover());
    let last = if scene.workspace.tab().view == View::Game { "" } else { tr!("explorer-tree") };
    for (end, title) in [
        (SHARE, tr!("explorer-share")),
        (TIMES, tr!("explorer-times-label")),
        (WON, tr!("explorer-won-label")),
        (TREND, tr!("explorer-by-years")),
        (1.0, last),
    ] {
        right_text(ui.painter(), column(heading, 0.0, end), title, 12.0, scene.palette.weak);
    }
    if let Some(color) = exploration.found.to_move {
        let at = heading.left_center() + vec2(3.0, 0.0);
        plain_text(
            ui.painter(),
            at,
            Align2::LEFT_CENTER,
            &ProblemTask::plain(color, None).text,
            12.0,
            scene.palette.weak,
        );
    }
    let mut hovered = None;
    let scroll = ScrollArea::vertical().id_salt(exploration.node());
    let scroll = scroll.auto_shrink(false).min_scrolled_height(ROW_HEIGHT);
    scroll.show_rows(ui, ROW_HEIGHT, exploration.rows.len(), |ui, rows| {
        for row in &exploration.rows[rows] {
            let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, headline(scene, exploration, row))
            });
            if response.hovered() {
                ui.painter().rect_filled(rect, 4.0, scene.palette.hover);
                hovered = row.sequel.played().map(|played| played.vertex).filter(|_| is_current);
            }
            paint_row(&ui.painter_at(rect), rect, scene, exploration, row);
            let pass = Move { color: exploration.mover(), vertex: Vertex::Pass };
            let played = row.sequel.played().or((row.sequel == Sequel::Tenuki).then_some(pass));
            if response.clicked() && is_current {
                let play = played.map(Action::Play);
                row.node.map(Action::GoTo).or(play).into_iter().for_each(|it| scene.request(it));
            }
            response.on_hover_ui(|ui| explain(ui, scene, exploration, row));
        }
    });
    hovered
}

fn player(exploration: &Exploration, row: &Row) -> Color {
    row.sequel.played().map_or(exploration.mover(), |played| played.color)
}

/// In a game, every move but one is missing.
pub fn stands_out(scene: &Scene, row: &Row) -> bool {
    row.is_missing && scene.workspace.tab().view != View::Game
}

fn headline(scene: &Scene, exploration: &Exploration, row: &Row) -> String {
    let name = row.sequel.title(exploration.pattern.size);
    let mover = exploration.mover();
    let what = match row.sequel {
        Sequel::Move(_) if row.is_follow_up => tr!("explorer-follow-up", name, mover),
        Sequel::Move(_) => name,
        Sequel::Tenuki => tr!("explorer-tenuki").to_owned(),
        Sequel::GameEnd => tr!("explorer-game-ended").to_owned(),
    };
    let times = row.statistics.tally.count;
    match stands_out(scene, row) {
        true => tr!("explorer-not-in-tree", what, times),
        false => tr!("explorer-times", what, times),
    }
}

fn explain(ui: &mut Ui, scene: &Scene, exploration: &Exploration, row: &Row) {
    let statistics = &row.statistics;
    let periods = &exploration.found.periods;
    ui.set_max_width(290.0);
    ui.label(headline(scene, exploration, row));
    if row.sequel == Sequel::Tenuki {
        ui.weak(tr!("explorer-tenuki-text"));
        let own =
            exploration.rows.iter().filter(|it| !it.is_follow_up && it.sequel.played().is_some());
        let returns = own.map(|it| it.statistics.delayed).sum::<u32>();
        ui.weak(tr!("explorer-returns", returns));
    } else if statistics.delayed > 0 && !row.is_follow_up {
        let at_once = grouped(statistics.tally.count - statistics.delayed);
        ui.weak(tr!("explorer-delayed", at_once, count = grouped(statistics.delayed)));
    }
    let color = player(exploration, row);
    let decided = statistics.tally.decided();
    if decided > 0 {
        let wins = statistics.tally.wins[color];
        ui.weak(match decided < TELLING_GAMES {
            true => tr!("explorer-won-few", color, wins, decided),
            false => tr!("explorer-won", color, wins, decided),
        });
    }
    egui::Grid::new("periods").spacing([14.0, 0.0]).min_row_height(17.0).show(ui, |ui| {
        for (period, share) in periods.iter().zip(statistics.shares(periods)) {
            ui.small(period.to_string());
            ui.small(percent(share));
            ui.end_row();
        }
    });
}

fn paint_row(painter: &Painter, rect: Rect, scene: &Scene, exploration: &Exploration, row: &Row) {
    let palette = scene.palette;
    let statistics = &row.statistics;
    let indent = if row.is_follow_up { 12.0 } else { 0.0 };
    let name = |x: f32, text: &str| {
        let at = rect.left_center() + vec2(indent + x, 0.0);
        plain_text(painter, at, Align2::LEFT_CENTER, text, 14.0, palette.text);
    };
    match row.sequel {
        Sequel::Move(Move { color, vertex }) => {
            flat_stone(painter, rect.left_center() + vec2(indent + 10.0, 0.0), 7.0, color);
            name(22.0, &vertex.title(exploration.pattern.size));
        }
        Sequel::Tenuki => name(3.0, tr!("explorer-tenuki")),
        Sequel::GameEnd => name(3.0, tr!("explorer-game-ends")),
    }
    let share = exploration.found.share(statistics);
    let cell = column(rect, NAME, SHARE);
    let bar = cell
        .shrink2(vec2(0.0, 3.0))
        .with_max_x(cell.left() + (share as f32 * cell.width()).max(1.5));
    painter.rect_filled(bar, 2.0, palette.library.gamma_multiply(0.4));
    right_text(painter, cell, &percent(share), 13.0, palette.text);
    let text = grouped(statistics.tally.count);
    right_text(painter, column(rect, SHARE, TIMES), &text, 13.0, palette.text);
    if let Some(rate) = statistics.tally.win_rate(player(exploration, row)) {
        let is_telling = statistics.tally.decided() >= TELLING_GAMES;
        let color = if is_telling { palette.text } else { palette.weak.gamma_multiply(0.7) };
        right_text(painter, column(rect, TIMES, WON), &percent(rate), 13.0, color);
    }
    paint_trend(painter, column(rect, WON, TREND).shrink2(vec2(0.0, 4.0)), scene, exploration, row);
    paint_value(painter, column(rect, TREND, 1.0), scene, row);
}

/// A bar for each period, and an arrow if the latest differs clearly from those before.
fn paint_trend(painter: &Painter, cell: Rect, scene: &Scene, exploration: &Exploration, row: &Row) {
    let periods = &exploration.found.periods;
    let color = scene.palette.library;
    let shares = Vec::from_iter(row.statistics.shares(periods));
    let highest = shares.iter().copied().fold(0.02, f64::max);
    let bars = cell.with_min_x(cell.left() + 9.0).with_max_x(cell.right() - 14.0);
    let step = (bars.width() / shares.len().max(4) as f32).floor();
    for (index, share) in shares.iter().enumerate() {
        let left = bars.left() + index as f32 * step;
        let height = (share / highest) as f32 * bars.height();
        let top_left = pos2(left, bars.bottom() - height.max(1.0));
        let bar = Rect::from_min_max(top_left, pos2(left + step - 1.0, bars.bottom()));
        painter.rect_filled(bar, 0.0, color.gamma_multiply(0.75));
    }
    if let Some(direction) = row.statistics.direction(periods) {
        let up = if direction == Trend::Rising { -4.0 } else { 4.0 };
        let corners = [vec2(0.0, up), vec2(4.5, -up), vec2(-4.5, -up)];
        let center = cell.right_center() - vec2(7.0, 0.0);
        let corners = corners.map(|corner| center + corner).into();
        painter.add(Shape::convex_polygon(corners, scene.palette.text, egui::Stroke::NONE));
    }
}

fn paint_value(painter: &Painter, cell: Rect, scene: &Scene, row: &Row) {
    match row.node {
        Some(node) if scene.shows_minimax(node) => {
            let summary = &scene.editor.evaluation()[node];
            let at = cell.right_center() - vec2(3.0, 0.0);
            let color = value_color(summary, scene.palette);
            bold_text(painter, at, Align2::RIGHT_CENTER, &value_label(summary), 14.0, color);
        }
        Some(node) if scene.editor.next_node() == Ok(node) => {
            right_text(painter, cell, tr!("explorer-played"), 13.0, scene.palette.text)
        }
        None if stands_out(scene, row) => {
            painter.rect_filled(cell.shrink2(vec2(1.0, 3.0)), 4.0, MISSING_MOVE);
            let text = tr!("explorer-missing");
            bold_text(painter, cell.center(), Align2::CENTER_CENTER, text, 12.0, Color32::BLACK);
        }
        _ => {}
    }
}
