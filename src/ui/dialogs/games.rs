//! The games of a file as a table that filters and sorts.

use egui::{Align2, Button, Color32, FontId, Rangef, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::lists::{ROW_HEIGHT, list, list_keys};
use super::{answer, button, button_row, focused_field, heading};
use crate::app::command::{Action, Command};
use crate::app::editor::Editor;
use crate::app::game_list::{Column, GameList, Order};
use crate::app::workspace::Prompt;
use crate::app::workspace::engines::reviewing;
use crate::go::Color;
use crate::record::GameInfo;
use crate::record::tree::NodeId;
use crate::study::wording::{counted, value_label};
use crate::ui::marks::{truncated_text, value_color};
use crate::ui::scene::Scene;

const COLUMNS: usize = 9;
const REMOVE_WIDTH: f32 = 36.0;

struct Heading {
    column: Column,
    title: &'static str,
    /// Of the table's width.
    share: f32,
}

/// The last column names the files of a folder of games, where minimax has nothing to say.
fn headings(editor: &Editor) -> [Heading; COLUMNS] {
    let has_files =
        editor.member_of(editor.root()).is_some() && editor.info().players != Default::default();
    let (column, title) = if has_files { (Column::File, "File") } else { (Column::Value, "Value") };
    [
        Heading { column: Column::Place, title: "No.", share: 0.06 },
        Heading { column: Column::Player(Color::Black), title: "Black", share: 0.15 },
        Heading { column: Column::Player(Color::White), title: "White", share: 0.15 },
        Heading { column: Column::Date, title: "Date", share: 0.115 },
        Heading { column: Column::Result, title: "Result", share: 0.1 },
        Heading { column: Column::MeanLoss(Some(Color::Black)), title: "B loses", share: 0.09 },
        Heading { column: Column::MeanLoss(Some(Color::White)), title: "W loses", share: 0.095 },
        Heading { column: Column::MeanLoss(None), title: "Mean", share: 0.08 },
        Heading { column, title, share: 0.16 },
    ]
}

fn cells(row: Rect, headings: &[Heading; COLUMNS]) -> [Rect; COLUMNS] {
    let (mut left, width) = (row.left(), row.width() - REMOVE_WIDTH);
    headings.each_ref().map(|heading| {
        let span = Rangef::new(left, left + heading.share * width);
        left = span.max;
        Rect::from_x_y_ranges(span, row.y_range())
    })
}

struct Cell {
    text: String,
    ink: Color32,
    /// How many it reaches over.
    columns: usize,
}

fn name_of(editor: &Editor, root: NodeId, info: &GameInfo) -> String {
    let file = || editor.member_of(root).map(str::to_owned);
    info.headline().or_else(file).unwrap_or_else(|| info.size.to_string())
}

#[derive(Default)]
pub struct GamesDialog {
    list: GameList,
    /// The place among the rows that Enter opens.
    selected: usize,
}

impl GamesDialog {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let games = counted(scene.editor.games().len(), "game", "games");
        heading(ui, &format!("{} ({games})", scene.workspace.tab().name()));
        let (editor, mut scroll) = (scene.editor, list(ui, 900.0));
        let height = (ui.content_rect().height() - 260.0).clamp(60.0, 440.0);
        scroll = scroll.max_height(height).min_scrolled_height(height);
        let before = self.selected;
        let is_chosen = list_keys(ui, &mut self.selected, self.list.rows().len());
        focused_field(ui, &mut self.list.filter, "Filter");
        if self.list.refresh(editor, &scene.workspace.tasks.waker) {
            let shown = self.list.rows().iter().position(|&index| index == editor.game_index());
            self.selected = shown.filter(|_| self.list.order == Order::default()).unwrap_or(0);
        }
        if let Some(&index) = self.list.rows().get(self.selected).filter(|_| is_chosen) {
            answer(scene, Action::GoTo(editor.opening_node(editor.games()[index])));
        }
        if self.selected != before {
            let rows_above = self.selected.saturating_sub(4) as f32;
            scroll = scroll.vertical_scroll_offset(rows_above * ROW_HEIGHT);
        }
        let headings = headings(editor);
        self.show_headings(ui, scene, &headings);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            scroll.show_rows(ui, ROW_HEIGHT, self.list.rows().len(), |ui, rows| {
                rows.for_each(|row| self.show_row(ui, scene, &headings, row))
            })
        });
        ui.weak("Losses are in points a move. A click on a heading sorts.");
        button_row(ui, |ui| show_buttons(ui, scene));
    }

    fn show_headings(&mut self, ui: &mut Ui, scene: &Scene, headings: &[Heading; COLUMNS]) {
        let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
        for (&Heading { column, title, .. }, cell) in headings.iter().zip(cells(row, headings)) {
            let response = ui.interact(cell, ui.scope_id().with(title), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, format!("Sort by {title}"))
            });
            if response.hovered() {
                ui.painter().rect_filled(cell, 4.0, scene.palette.hover);
            }
            let order = Some(self.list.order).filter(|order| order.column == column);
            let ink = if order.is_some() { scene.palette.text } else { scene.palette.weak };
            let (at, font) = (cell.left_center() + vec2(5.0, 0.0), FontId::proportional(13.0));
            let text = ui.painter().text(at, Align2::LEFT_CENTER, title, font, ink);
            if let Some(Order { is_descending, .. }) = order {
                let (center, way) =
                    (text.right_center() + vec2(8.0, 0.0), if is_descending { 1.0 } else { -1.0 });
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

    fn cell(&self, scene: &Scene, index: usize, info: &GameInfo, column: Column) -> Option<Cell> {
        let (editor, root) = (scene.editor, scene.editor.games()[index]);
        let (summary, has_players) =
            (&editor.evaluation()[root], info.players != Default::default());
        let is_in_review =
            reviewing::task(scene.workspace).is_some_and(|it| it.reviewed_game == Some(root));
        let is_reviewed = self.list.mean_loss(root, None).is_some();
        let plain = |text| Cell { text, ink: scene.palette.text, columns: 1 };
        match column {
            Column::Place => Some(plain((index + 1).to_string())),
            Column::Player(Color::Black) if !has_players => {
                Some(Cell { columns: 2, ..plain(name_of(editor, root, info)) })
            }
            Column::Player(color) => info.players[color].clone().map(plain),
            Column::File => editor.member_of(root).map(str::to_owned).map(plain),
            Column::Date => info.date.clone().map(plain),
            Column::Result => info.result_in_points().map(plain),
            Column::MeanLoss(player) if is_in_review => (player == Some(Color::Black)).then(|| {
                Cell { text: "Reviewing…".to_owned(), ink: scene.palette.engine, columns: 3 }
            }),
            Column::MeanLoss(player) => {
                self.list.mean_loss(root, player).map(|it| plain(format!("{it:.2}")))
            }
            // The moves of a played game are not there to be rated.
            Column::Value if has_players && (summary.leaves == 1 || is_reviewed) => None,
            Column::Value => {
                let unrated =
                    summary.is_unrated().then(|| format!(" ({})", summary.unrated_leaves));
                let text = value_label(summary) + &unrated.unwrap_or_default();
                Some(Cell { ink: value_color(summary, scene.palette), ..plain(text) })
            }
        }
    }

    fn show_row(&self, ui: &mut Ui, scene: &mut Scene, headings: &[Heading; COLUMNS], row: usize) {
        let (editor, palette, index) = (scene.editor, scene.palette, self.list.rows()[row]);
        let Some(&root) = editor.games().get(index) else { return };
        let info = GameInfo::of(editor.tree(), root);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
        let file = editor.member_of(root).map(str::to_owned);
        let name = name_of(editor, root, &info);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, format!("{}. {name}", index + 1))
        });
        if row == self.selected || response.hovered() {
            let fill = if row == self.selected { palette.selection } else { palette.hover };
            ui.painter().rect_filled(rect, 4.0, fill);
        }
        let cells = cells(rect, headings);
        for (place, heading) in headings.iter().enumerate() {
            let Some(Cell { text, ink, columns }) = self.cell(scene, index, &info, heading.column)
            else {
                continue;
            };
            let room = cells[place].union(cells[place + columns - 1]).shrink2(vec2(5.0, 0.0));
            truncated_text(ui.painter(), room, text, 14.0, ink);
        }
        let details = Vec::from_iter([info.headline(), file].into_iter().flatten()).join("\n");
        if response.clicked() {
            answer(scene, Action::GoTo(editor.opening_node(root)));
        } else if !details.is_empty() {
            response.on_hover_text(details);
        }
        let corner =
            Rect::from_min_size(rect.right_top() - vec2(REMOVE_WIDTH, 0.0), vec2(24.0, ROW_HEIGHT));
        let remove = Button::new("×").frame_when_inactive(false);
        if editor.games().len() > 1 {
            let remove =
                ui.place(corner, remove).accessible_name(format!("Remove game {}", index + 1));
            if remove.on_hover_text("Remove this game").clicked() {
                scene.request(Action::RemoveGame(root));
            }
        }
    }
}

fn show_buttons(ui: &mut Ui, scene: &mut Scene) {
    let workspace = scene.workspace;
    if button(ui, "Close") {
        scene.request(Action::DismissPrompt);
    }
    if button(ui, "Add a game…") {
        answer(scene, Action::Ask(Prompt::NewGame { in_new_tab: false }));
    }
    if let Some(task) = reviewing::task(workspace) {
        if button(ui, "Stop reviewing") {
            task.progress.cancel();
        }
        ui.add(
            egui::ProgressBar::new(task.progress.fraction())
                .desired_width(100.0)
                .desired_height(8.0),
        )
        .accessible_name("Progress of this game");
        ui.add(egui::Label::new(&task.label).truncate());
        return;
    }
    if button(ui, "Review all") {
        answer(scene, Command::ReviewAll.into());
    }
    if Command::SaveEachGame.available(workspace).is_ok() && button(ui, "Save each game…") {
        answer(scene, Command::SaveEachGame.into());
    }
    if let Some(notice) = &workspace.messages.notice {
        if scene.editor.can_undo().is_ok() {
            scene.button(ui, Command::Undo, "Undo");
        }
        ui.add(egui::Label::new(&notice.text).truncate());
    }
}
