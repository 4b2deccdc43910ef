//! Each player's mistakes, the worst first.

use egui::{Align2, FontId, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::app::command::{Action, Command};
use crate::go::Color;
use crate::study::analysis::{Standing, Standings};
use crate::ui::dialogs::choose_threshold;
use crate::ui::grade;
use crate::ui::marks::{bold_text, note_sign, stone_icon};
use crate::ui::scene::Scene;
use crate::ui::widgets::from_right;

const ROW_HEIGHT: f32 = 22.0;
/// A narrower row leaves out the move's point.
const WIDTH_FOR_POINT: f32 = 122.0;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let Some(standings) = scene.editor.analysis().map(|analysis| &analysis.standings) else {
        return;
    };
    ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().button_padding = vec2(6.0, 2.0);
    ui.horizontal(|ui| {
        ui.label(tr!("mistakes-title")).on_hover_ui(grade::legend);
        from_right(ui, |ui| {
            if standings.mistakes().next().is_some() {
                scene.button(ui, Command::RetryMistakes, tr!("mistakes-retry"));
            }
            if standings.searched() > 0 && ui.available_width() > 100.0 {
                choose_threshold(ui, scene);
            }
        });
    });
    if standings.searched() == 0 {
        ui.weak(tr!("mistakes-empty"));
        return;
    }
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, player) in columns.iter_mut().zip(Color::BOTH) {
            show_list(ui, scene, standings, player);
        }
    });
}

fn show_list(ui: &mut Ui, scene: &mut Scene, standings: &Standings, player: Color) {
    let mistakes = Vec::from_iter(standings.mistakes_of(player));
    let least = standings.least_loss[player];
    ui.horizontal(|ui| {
        stone_icon(ui, player, 13.0);
        let count =
            RichText::new(tr!("mistakes-points", least, count = mistakes.len())).small().weak();
        let label = egui::Label::new(count).truncate();
        ui.add(label).on_hover_text(tr!("mistakes-help", player, least));
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    let scroll = ScrollArea::vertical().id_salt(player).min_scrolled_height(ROW_HEIGHT);
    scroll.auto_shrink(false).show_rows(ui, ROW_HEIGHT, mistakes.len(), |ui, rows| {
        mistakes[rows].iter().for_each(|mistake| show_row(ui, scene, mistake));
    });
}

fn show_row(ui: &mut Ui, scene: &mut Scene, Standing { node, number, assessment, .. }: &Standing) {
    let Some(assessment) = assessment else { return };
    let editor = scene.editor;
    let palette = scene.palette;
    let loss = assessment.loss();
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
    let name = || {
        tr!(
            "mistakes-move-loses",
            number,
            name = assessment.played.title(editor.size()),
            loss = loss.phrase()
        )
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    let painter = ui.painter();
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    if *node == editor.cursor() {
        painter.rect_filled(rect, 4.0, palette.selection);
    } else if response.hovered() {
        painter.rect_filled(rect, 4.0, palette.hover);
    }
    loss.grade().into_iter().for_each(|grade| grade::paint(painter, at(10.0), 6.5, grade));
    let font = FontId::proportional(13.0);
    painter.text(at(42.0), Align2::RIGHT_CENTER, number, font.clone(), palette.text);
    if rect.width() >= WIDTH_FOR_POINT {
        let point = assessment.played.vertex.title(editor.size());
        painter.text(at(47.0), Align2::LEFT_CENTER, point, font, palette.weak);
    }
    if editor.analysis().is_some_and(|analysis| analysis.has_note(*node))
        && rect.width() >= WIDTH_FOR_POINT
    {
        note_sign(painter, at(80.0), palette.text);
    }
    let ink = if assessment.is_rough() { palette.weak } else { palette.text };
    let at = at(rect.width() - 6.0);
    bold_text(painter, at, Align2::RIGHT_CENTER, &format!("-{loss}"), 13.0, ink);
    if response.clicked() {
        scene.request(Action::GoTo(*node));
    }
}
