//! The user's games against the tree: each departure, how often it came up, and what it cost.

use egui::{
    Align, Button, ComboBox, Label, Layout, Rect, Role, ScrollArea, Sense, TextEdit, Ui,
    WidgetInfo, vec2,
};

use super::games::{GameLine, show_game};
use super::{ROW_HEIGHT, show_progress};
use crate::app::workspace::Tab;
use crate::app::workspace::library::LibraryAction;
use crate::app::workspace::library::comparing::{self, Compared};
use crate::go::Vertex;
use crate::library::repertoire::{Departure, DepartureKind, Deviation, Party};
use crate::record::node_move;
use crate::study::rating::Scale;
use crate::study::wording::place_of;
use crate::ui::marks::truncated_text;
use crate::ui::scene::Scene;
use crate::ui::split::pane;
use crate::ui::widgets::from_right;
use crate::words::{grouped, sentence};

const DEPARTURE_HEIGHT: f32 = 42.0;
const BUTTONS_WIDTH: f32 = 90.0;
const MOST_GAME_ROWS: usize = 5;

#[derive(Default)]
pub struct DepartureList {
    /// It is not known by its place, which changes as the tree does.
    selected: Option<DepartureKind>,
    /// The place in the list of the row just clicked, which its games may cover as they open.
    to_reveal: Option<usize>,
    shows_only_mine: bool,
}

impl DepartureList {
    /// Returns the move to light up on the board.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) -> Option<Vertex> {
        let workspace = scene.workspace;
        let compared = comparing::latest(scene.workspace);
        show_choices(ui, scene, compared);
        let Some(tab) = comparing::repertoire(workspace) else {
            ui.weak(tr!("my-games-intro"));
            return None;
        };
        let Some(compared) = compared else {
            comparing::progress(workspace)
                .into_iter()
                .for_each(|it| show_progress(ui, tr!("my-games-comparing"), it));
            return None;
        };
        let departures = &compared.comparison.departures;
        ui.add(Label::new(compared.comparison.report()).wrap());
        if departures.is_empty() {
            return None;
        }
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.shows_only_mine, tr!("my-games-only-mine"));
            from_right(ui, |ui| {
                let drill = ui
                    .button(tr!("my-games-drill-all"))
                    .on_hover_text(tr!("my-games-drill-all-help"));
                if drill.clicked() {
                    scene.request(LibraryAction::DrillDeparture(None));
                }
            });
        });
        let is_listed = |&row: &usize| !self.shows_only_mine || departures[row].side == Party::Me;
        let listed = Vec::from_iter((0..departures.len()).filter(is_listed));
        let selected = departures.iter().position(|it| self.selected == Some(it.kind()));
        let mut list = ui.available_rect_before_wrap();
        if let Some(row) = selected {
            let rows = departures[row].occurrences.len().min(MOST_GAME_ROWS);
            let height = (rows as f32 * ROW_HEIGHT + 28.0).min(list.height() / 2.0);
            let games;
            (list, games) = list.split_top_bottom_at_y(list.bottom() - height);
            show_occurrences(&mut pane(ui, games, "occurrences"), scene, compared, row);
        }
        let mut list = pane(ui, list, "departures");
        list.spacing_mut().item_spacing.y = 0.0;
        let scroll =
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(DEPARTURE_HEIGHT);
        scroll.show_rows(&mut list, DEPARTURE_HEIGHT, listed.len(), |ui, rows| {
            if let Some(place) = self.to_reveal.take() {
                let offset = (place as f32 - rows.start as f32) * DEPARTURE_HEIGHT;
                let first = Rect::from_min_size(ui.max_rect().min, vec2(1.0, DEPARTURE_HEIGHT));
                ui.scroll_to_rect(first.translate(vec2(0.0, offset)), None);
            }
            for place in rows {
                let row = listed[place];
                let departure = &departures[row];
                if ui
                    .push_id(row, |ui| {
                        show_departure(ui, scene, tab, departure, row, selected == Some(row))
                    })
                    .inner
                {
                    (self.selected, self.to_reveal) = (Some(departure.kind()), Some(place));
                    scene.request(LibraryAction::ShowDeparture(row));
                }
            }
        });
        let departure = &departures[selected?];
        let is_on_board = workspace.tab().id == tab.id && scene.editor.cursor() == departure.node;
        is_on_board.then_some(departure.choice.stone().vertex)
    }
}

fn show_choices(ui: &mut Ui, scene: &mut Scene, compared: Option<&Compared>) {
    let workspace = scene.workspace;
    let (Some(library), Some(chosen)) =
        (workspace.library.games(), comparing::my_folder(workspace))
    else {
        return;
    };
    ui.horizontal(|ui| {
        ui.label(tr!("my-games-folder"));
        let list =
            ComboBox::from_id_salt("my folder").selected_text(chosen).width(100.0).truncate();
        let list = ui.allocate_ui(vec2(112.0, 22.0), |ui| {
            list.show_ui(ui, |ui| {
                for name in library.folder_names() {
                    if ui.selectable_label(name == chosen, name).clicked() {
                        scene.request(LibraryAction::CompareFolder(name.to_owned()));
                    }
                }
            })
        });
        list.inner.response.accessible_name(tr!("my-games-folder-list"));
        ui.label(tr!("my-games-i-am"));
        let mut settings = workspace.settings.clone();
        let guess = compared
            .and_then(|it| it.comparison.player.as_deref())
            .unwrap_or(tr!("my-games-name-hint"));
        let field = TextEdit::singleline(&mut settings.player_name).hint_text(guess);
        ui.add(field.desired_width(f32::INFINITY)).accessible_name(tr!("my-games-my-name"));
        scene.change_settings(settings);
    });
}

/// Returns whether it was clicked.
fn show_departure(
    ui: &mut Ui,
    scene: &mut Scene,
    tab: &Tab,
    departure: &Departure,
    row: usize,
    is_selected: bool,
) -> bool {
    let (&Departure { node, size, choice, .. }, tree, palette) =
        (departure, tab.editor.tree(), scene.palette);
    let what = format!("{}: {}", sentence(departure.who()), choice.title(size));
    let verdict = departure.verdict_text(Scale::at(tree, node));
    let place = place_of(tree, node, size);
    let times = departure.occurrences.len();
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width() - 8.0, DEPARTURE_HEIGHT), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, tr!("my-games-times", what, times, verdict))
    });
    let painter = ui.painter_at(rect);
    if is_selected || response.hovered() {
        painter.rect_filled(rect, 4.0, if is_selected { palette.button } else { palette.hover });
    }
    let (upper, lower) = rect.shrink(4.0).split_top_bottom_at_fraction(0.52);
    let count_width = if departure.occurrences.len() < 1000 { 42.0 } else { 60.0 };
    let (count, upper) = upper.split_left_right_at_x(upper.left() + count_width);
    let (upper, buttons) = upper.split_left_right_at_x(upper.right() - BUTTONS_WIDTH);
    let text = format!("{}×", grouped(departure.occurrences.len()));
    truncated_text(&painter, count, text, 14.0, palette.library);
    truncated_text(&painter, upper, what, 14.0, palette.text);
    let color =
        if departure.verdict == Deviation::NotInTree { palette.weak } else { palette.caution };
    let last = node_move(tree.properties(node), size).map(|it| it.title(size));
    let detail =
        last.map_or_else(|| sentence(&verdict), |last| tr!("my-games-after", last, verdict));
    truncated_text(&painter, lower.with_min_x(upper.left()), detail, 12.5, color);
    show_buttons(ui, scene, buttons.expand2(vec2(0.0, 2.0)), departure, row);
    response.on_hover_text(format!("{place}.\n{}.", sentence(verdict))).clicked()
}

fn show_buttons(ui: &mut Ui, scene: &mut Scene, rect: Rect, departure: &Departure, row: usize) {
    let builder =
        egui::UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center));
    let mut ui = ui.new_child(builder);
    let name = departure.choice.title(departure.size);
    let mut button = |verb: &str, tip: &str| {
        let response = ui.add(Button::new(verb).small()).accessible_name(format!("{verb} {name}"));
        response.on_hover_text(tip).clicked()
    };
    if comparing::question(scene.workspace, departure).is_some()
        && button(tr!("my-games-drill"), tr!("my-games-drill-help"))
    {
        scene.request(LibraryAction::DrillDeparture(Some(row)));
    }
    if departure.verdict == Deviation::NotInTree
        && button(tr!("my-games-add"), tr!("my-games-add-help"))
    {
        scene.request(LibraryAction::AddDeparture(row));
    }
}

fn show_occurrences(ui: &mut Ui, scene: &mut Scene, compared: &Compared, departure: usize) {
    let Departure { occurrences, choice, .. } = &compared.comparison.departures[departure];
    let color = choice.color();
    ui.painter().hline(
        ui.max_rect().x_range(),
        ui.max_rect().top() + 0.5,
        (1.0, scene.palette.divider),
    );
    ui.add_space(4.0);
    ui.weak(tr!("my-games-its-games"));
    ui.spacing_mut().item_spacing.y = 0.0;
    let scroll = ScrollArea::vertical().id_salt(departure);
    let scroll = scroll.auto_shrink(false).min_scrolled_height(ROW_HEIGHT);
    scroll.show_rows(ui, ROW_HEIGHT, occurrences.len(), |ui, rows| {
        for occurrence in rows {
            let own = &occurrences[occurrence];
            let library = &compared.library;
            let number = tr!("my-games-at", number = own.move_number);
            let place = sentence(own.place(library));
            if show_game(
                ui,
                scene,
                GameLine {
                    game: library.game(own.game),
                    remark: number,
                    place,
                    has_swapped_colors: own.color != color,
                },
            )
            .clicked()
            {
                scene.request(LibraryAction::OpenOccurrence { departure, occurrence });
            }
        }
    });
}
