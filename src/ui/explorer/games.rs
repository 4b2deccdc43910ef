//! The games that have the pattern. A click opens one.

use egui::{ComboBox, Response, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::ROW_HEIGHT;
use crate::app::workspace::library::LibraryAction;
use crate::app::workspace::library::explorer::Exploration;
use crate::go::{Color, Move};
use crate::library::{IndexedGame, Sequel};
use crate::ui::marks::{flat_stone, truncated_text};
use crate::ui::scene::Scene;
use crate::ui::widgets::from_right;

const LISTED_SEQUELS: usize = 30;

pub fn show(ui: &mut Ui, scene: &mut Scene, exploration: &Exploration) {
    let size = exploration.pattern.size;
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.label(tr!("explorer-games", count = exploration.games.len()));
        from_right(ui, |ui| choose_sequel(ui, scene, exploration));
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    let scroll =
        ScrollArea::vertical().id_salt((exploration.found.tally.count, exploration.chosen));
    let scroll = scroll.auto_shrink(false).min_scrolled_height(ROW_HEIGHT);
    scroll.show_rows(ui, ROW_HEIGHT, exploration.games.len(), |ui, rows| {
        for index in rows {
            let found = exploration.games[index];
            // The players and the result are in the game's own colours, so its move must be too.
            let next = match found.sequel {
                Sequel::Move(played) if found.location.placement.swaps_colors => {
                    Move { color: played.color.opponent(), ..played }.title(size)
                }
                sequel => sequel.title(size),
            };
            let row = GameLine {
                game: exploration.library.game(found.game),
                place: tr!("explorer-match", number = found.move_number, next),
                remark: next,
                has_swapped_colors: found.location.placement.swaps_colors,
            };
            if show_game(ui, scene, row).clicked() {
                scene.request(LibraryAction::OpenMatch(index));
            }
        }
    });
}

fn choose_sequel(ui: &mut Ui, scene: &mut Scene, exploration: &Exploration) {
    let text = |sequel: Option<Sequel>| match sequel {
        Some(sequel) => tr!("explorer-next", name = sequel.title(exploration.pattern.size)),
        None => tr!("explorer-any-next-move").to_owned(),
    };
    let sequels = exploration.rows.iter().take(LISTED_SEQUELS).map(|row| Some(row.sequel));
    let list =
        ComboBox::from_id_salt("sequel").selected_text(text(exploration.chosen)).width(122.0);
    let list = list.show_ui(ui, |ui| {
        for sequel in [None].into_iter().chain(sequels) {
            if ui.selectable_label(sequel == exploration.chosen, text(sequel)).clicked() {
                scene.request(LibraryAction::ListGames(sequel));
            }
        }
    });
    list.response.accessible_name(tr!("explorer-by-next-move"));
}

pub struct GameLine<'a> {
    pub game: IndexedGame<'a>,
    pub remark: String,
    pub place: String,
    pub has_swapped_colors: bool,
}

pub fn show_game(
    ui: &mut Ui,
    scene: &Scene,
    GameLine { game, remark, place, has_swapped_colors }: GameLine,
) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width() - 8.0, ROW_HEIGHT), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, game.title()));
    let painter = ui.painter_at(rect);
    let palette = scene.palette;
    if response.hovered() {
        painter.rect_filled(rect, 4.0, palette.hover);
    }
    let (year, rest) = rect.shrink2(vec2(3.0, 0.0)).split_left_right_at_x(rect.left() + 38.0);
    let (players, rest) = rest.split_left_right_at_x(rest.right() - 114.0);
    let (result, last) = rest.split_left_right_at_x(rest.left() + 52.0);
    for (cell, text, color) in [
        (year, game.year().map(|year| year.to_string()).unwrap_or_default(), palette.weak),
        (players, game.pairing(), palette.text),
        (result, game.result().to_owned(), palette.weak),
        (last, remark, palette.weak),
    ] {
        truncated_text(&painter, cell.with_max_x(cell.right() - 2.0), text, 13.0, color);
    }
    if has_swapped_colors {
        flat_stone(&painter, last.right_center() - vec2(8.0, 2.0), 4.0, Color::White);
        flat_stone(&painter, last.right_center() - vec2(3.0, -2.0), 4.0, Color::Black);
    }
    response.on_hover_ui(|ui| {
        ui.set_max_width(320.0);
        Color::BOTH
            .into_iter()
            .for_each(|color| _ = ui.label(format!("{color}: {}", game.ranked_players()[color])));
        let facts =
            [game.event(), game.date(), game.result()].into_iter().filter(|it| !it.is_empty());
        ui.label(Vec::from_iter(facts).join(", "));
        ui.weak(place);
        if has_swapped_colors {
            ui.weak(tr!("explorer-swapped"));
        }
        ui.small(game.source());
    })
}
