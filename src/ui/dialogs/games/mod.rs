//! The games of a file as a table with a picture of each. It filters and sorts, and its games can be
//! ticked, named, moved and removed.

mod buttons;
mod columns;
mod thumbnails;

use egui::{
    Align2, Button, Checkbox, Key, Modifiers, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};

use columns::{Heading, TableCell, cell, cells, has_players, headings, name_of};
use thumbnails::Thumbnails;

use super::lists::{list, list_keys};
use super::{answer, button_row, focused_field, heading};
use crate::app::command::Action;
use crate::app::game_list::{GameList, Order};
use crate::app::workspace::View;
use crate::record::GameInfo;
use crate::record::tree::NodeId;
use crate::ui::marks::{plain_text, truncated_text};
use crate::ui::scene::Scene;

const ROW_HEIGHT: f32 = 62.0;
const TICK_WIDTH: f32 = 26.0;
/// For renaming, moving and removing, with room for the scroll bar.
const TOOLS_WIDTH: f32 = 84.0;

/// The part of a row that holds the columns.
fn table_in(row: Rect) -> Rect {
    row.with_min_x(row.left() + TICK_WIDTH + ROW_HEIGHT).with_max_x(row.right() - TOOLS_WIDTH)
}

fn tick_box(ui: &mut Ui, row: Rect, checkbox: Checkbox, name: String) -> bool {
    let room =
        Rect::from_center_size(row.left_center() + vec2(TICK_WIDTH / 2.0, 0.0), Vec2::splat(20.0));
    // A click just beside the box must not open the game.
    let margin = row.with_max_x(row.left() + TICK_WIDTH);
    let beside = ui.interact(margin, ui.scope_id().with(&name), Sense::CLICK);
    ui.place(room, checkbox).accessible_name(name).changed() || beside.clicked()
}

struct Renaming {
    root: NodeId,
    name: String,
}

#[derive(Default)]
pub struct GamesDialog {
    list: GameList,
    /// The place among the rows that Enter opens.
    selected: usize,
    /// Enter was pressed before the rows were ready.
    is_chosen: bool,
    thumbnails: Thumbnails,
    renaming: Option<Renaming>,
    dragged: Option<NodeId>,
}

impl GamesDialog {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let (name, count) = (scene.workspace.tab().name(), scene.editor.games().len());
        heading(
            ui,
            &match scene.workspace.tab().view {
                View::Problem => tr!("games-problems", name, count),
                _ => tr!("games-title", name, count),
            },
        );
        let editor = scene.editor;
        let mut scroll = list(ui, 1000.0);
        let height = (ui.content_rect().height() - 240.0).clamp(ROW_HEIGHT, 620.0);
        scroll = scroll.max_height(height).min_scrolled_height(height).auto_shrink(false);
        let (before, was_empty) = (self.selected, self.list.rows().is_empty());
        self.show_field(ui, scene);
        if self.list.refresh(editor, &scene.workspace.tasks.waker)
            && (was_empty || !self.list.is_in_file_order())
        {
            let game = editor.game_index();
            let shown = self.list.rows().iter().position(|&index| index == game);
            self.selected = shown.filter(|_| self.list.order == Order::default()).unwrap_or(0);
        }
        if !self.list.is_behind() && std::mem::take(&mut self.is_chosen) {
            let root =
                self.list.rows().get(self.selected).and_then(|&index| editor.games().get(index));
            root.into_iter()
                .for_each(|&root| answer(scene, Action::GoTo(editor.opening_node(root))));
        }
        if self.selected != before {
            scroll = scroll.vertical_scroll_offset(
                ((self.selected as f32 + 0.5) * ROW_HEIGHT - height / 2.0).max(0.0),
            );
        }
        let headings = headings(editor);
        self.show_headings(ui, scene, &headings);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            scroll.show_rows(ui, ROW_HEIGHT, self.list.rows().len(), |ui, rows| {
                rows.for_each(|row| self.show_row(ui, scene, &headings, row))
            })
        });
        self.dragged.take_if(|_| !ui.input(|input| input.pointer.primary_down()));
        let losses = has_players(&editor.info()).then_some(tr!("games-losses-help"));
        ui.weak(paragraph![losses, tr!("games-sorting-help")]);
        button_row(ui, |ui| buttons::show(ui, scene));
    }

    /// The filter, or the name while one is being typed.
    fn show_field(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let Some(Renaming { root, name }) = &mut self.renaming else {
            self.is_chosen |= list_keys(ui, &mut self.selected, self.list.rows().len());
            focused_field(ui, &mut self.list.filter, tr!("games-filter"));
            return;
        };
        let [is_done, is_dropped] = [Key::Enter, Key::Escape]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let row = ui.horizontal(|ui| {
            let is_clicked = ui.button(tr!("games-rename")).clicked();
            focused_field(ui, name, tr!("games-new-name"));
            is_clicked
        });
        if is_done || row.inner {
            scene.request(Action::NameGame(*root, name.clone()));
        }
        self.renaming.take_if(|_| is_done || is_dropped || row.inner);
    }

    /// A tick for all the rows that the filter leaves.
    fn show_tick_for_all(&self, ui: &mut Ui, scene: &mut Scene, row: Rect) {
        let (games, ticked) = (scene.editor.games(), &scene.workspace.tab().ticked_games);
        let roots = || self.list.rows().iter().filter_map(|&index| games.get(index));
        let has_ticks = roots().any(|root| ticked.contains(root));
        let has_all = has_ticks && roots().all(|root| ticked.contains(root));
        let mut shown = has_all;
        let checkbox = Checkbox::without_text(&mut shown).indeterminate(has_ticks && !has_all);
        if tick_box(ui, row, checkbox, tr!("games-tick-all").to_owned()) {
            scene.request(Action::TickGames(roots().copied().collect(), !has_all));
        }
    }

    fn show_headings(&mut self, ui: &mut Ui, scene: &mut Scene, headings: &[Heading]) {
        let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
        self.show_tick_for_all(ui, scene, row);
        for (&Heading { column, title, .. }, cell) in
            headings.iter().zip(cells(table_in(row), headings))
        {
            let response = ui.interact(cell, ui.scope_id().with(title), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, tr!("games-sort-by", title))
            });
            if response.hovered() {
                ui.painter().rect_filled(cell, 4.0, scene.palette.hover);
            }
            let order = Some(self.list.order).filter(|order| order.column == column);
            let ink = if order.is_some() { scene.palette.text } else { scene.palette.weak };
            let at = cell.left_center() + vec2(5.0, 0.0);
            let text = plain_text(ui.painter(), at, Align2::LEFT_CENTER, title, 13.0, ink);
            if let Some(Order { is_descending, .. }) = order {
                let center = text.right_center() + vec2(8.0, 0.0);
                let way = if is_descending { 1.0 } else { -1.0 };
                let corners =
                    [[-3.5, -2.0], [0.0, 2.0], [3.5, -2.0]].map(|[x, y]| center + vec2(x, y * way));
                ui.painter().line(corners.into(), (1.4, ink));
            }
            if response.clicked() {
                self.list.order = self.list.order.after_choosing(column);
            }
        }
        ui.painter().hline(row.x_range(), row.bottom() + 2.0, (1.0, scene.palette.divider));
    }

    fn show_row(&mut self, ui: &mut Ui, scene: &mut Scene, headings: &[Heading], row: usize) {
        let editor = scene.editor;
        let palette = scene.palette;
        let index = self.list.rows()[row];
        let Some(&root) = editor.games().get(index) else { return };
        let info = GameInfo::of(editor.tree(), root);
        let (rect, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        let sense =
            if self.list.is_in_file_order() { Sense::CLICK | Sense::DRAG } else { Sense::CLICK };
        let response = ui.interact(rect, ui.scope_id().with(root), sense);
        let name = || format!("{}. {}", index + 1, name_of(editor, root, &info));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        let marked = self.renaming.as_ref().map(|it| it.root).or(self.dragged);
        let is_marked = marked.map_or(row == self.selected, |it| it == root);
        if is_marked || response.contains_pointer() && self.dragged.is_none() {
            ui.painter().rect_filled(
                rect,
                4.0,
                if is_marked { palette.selection } else { palette.hover },
            );
        }
        let thumbnail = self.thumbnails.of(editor, root);
        let picture =
            Rect::from_min_size(rect.min + vec2(TICK_WIDTH, 0.0), Vec2::splat(ROW_HEIGHT));
        thumbnails::paint(ui.painter(), picture.shrink(3.0), thumbnail);
        let second_line = (thumbnail.task.as_ref().map(|task| task.text.clone()))
            .or_else(|| info.title.clone().filter(|_| has_players(&info)));
        let table = table_in(rect).shrink2(vec2(0.0, 10.0));
        let (first, second) =
            table.split_top_bottom_at_fraction(if second_line.is_some() { 0.5 } else { 1.0 });
        let cells = cells(first, headings);
        for (place, heading) in headings.iter().enumerate() {
            if let Some(TableCell { text, ink, columns }) =
                cell(&self.list, scene, index, &info, heading.column)
            {
                let room = cells[place].union(cells[place + columns - 1]).shrink2(vec2(5.0, 0.0));
                truncated_text(ui.painter(), room, text, 14.0, ink);
            }
        }
        if let Some(text) = second_line {
            truncated_text(
                ui.painter(),
                second.with_min_x(cells[1].left() + 5.0),
                text,
                13.0,
                if is_marked { palette.text } else { palette.weak },
            );
        }
        if response.drag_started() {
            self.dragged = Some(root);
        } else if response.clicked() {
            answer(scene, Action::GoTo(editor.opening_node(root)));
        }
        self.take_drop(ui, scene, rect, index);
        let is_ticked = scene.workspace.tab().ticked_games.contains(&root);
        let mut shown = is_ticked;
        if tick_box(
            ui,
            rect,
            Checkbox::without_text(&mut shown),
            tr!("games-tick-game", index = index + 1),
        ) {
            scene.request(Action::TickGames(vec![root], !is_ticked));
        }
        self.show_tools(ui, scene, rect, index);
    }

    /// A dragged game takes the place of the row that it is dropped on.
    fn take_drop(&self, ui: &Ui, scene: &mut Scene, row: Rect, index: usize) {
        let is_over = ui
            .input(|input| input.pointer.latest_pos())
            .is_some_and(|at| row.intersect(ui.clip_rect()).contains(at));
        let Some(dragged) = self.dragged.filter(|_| is_over) else { return };
        let comes_from_above = scene.editor.games()[..index].contains(&dragged);
        let y = if comes_from_above { row.bottom() - 1.0 } else { row.top() + 1.0 };
        ui.painter().hline(row.x_range(), y, (2.0, scene.palette.text));
        if ui.input(|input| input.pointer.primary_released()) {
            scene.request(Action::MoveGame(dragged, index));
        }
    }

    fn show_tools(&mut self, ui: &mut Ui, scene: &mut Scene, row: Rect, index: usize) {
        let games = scene.editor.games();
        let number = index + 1;
        let root = games[index];
        let corner = row.right_top() + vec2(-TOOLS_WIDTH, 6.0);
        let mut tool = |offset: Vec2, width: f32, text: &str, name: String| {
            let room = Rect::from_min_size(corner + offset, vec2(width, 24.0));
            let button =
                Button::new(egui::RichText::new(text).size(13.0)).frame_when_inactive(false);
            ui.place(room, button).accessible_name(&name).on_hover_text(name)
        };
        if tool(Vec2::ZERO, 72.0, tr!("games-rename"), tr!("games-rename-game", number)).clicked() {
            let name = scene.editor.own_name(root);
            self.renaming = Some(Renaming { root, name: name.unwrap_or_default() });
        }
        if games.len() > 1
            && tool(vec2(48.0, 26.0), 24.0, "×", tr!("games-remove-game", number)).clicked()
        {
            scene.request(Action::RemoveGame(root));
        }
        let mut arrows = Vec::new();
        for (x, way, name) in [
            (0.0, -1, tr!("games-move-game-up", number)),
            (24.0, 1, tr!("games-move-game-down", number)),
        ] {
            let target = index.checked_add_signed(way).filter(|&it| it < games.len());
            let Some(target) = target.filter(|_| self.list.is_in_file_order()) else { continue };
            let arrow = tool(vec2(x, 26.0), 24.0, "", name);
            let corners = [[-4.0, -2.0], [0.0, 2.5], [4.0, -2.0]];
            arrows.push(corners.map(|[x, y]| arrow.rect.center() + vec2(x, y * way as f32)));
            if arrow.clicked() {
                scene.request(Action::MoveGame(root, target));
            }
        }
        arrows
            .into_iter()
            .for_each(|corners| _ = ui.painter().line(corners.into(), (1.4, scene.palette.text)));
    }
}
