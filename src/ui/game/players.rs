//! The players with the score between them, and what each loses on average.

use egui::{
    Align, Align2, FontId, Label, Layout, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2,
};

use crate::go::Color;
use crate::record::GameInfo;
use crate::study::analysis::Phase;
use crate::study::wording::lead_text;
use crate::ui::marks::{flat_stone, plain_text, stone_icon};
use crate::ui::scene::Scene;
use crate::ui::split::pane;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let whole = ui.max_rect();
    let info = scene.editor.info();
    let extent = vec2((whole.width() * 0.3).max(120.0), whole.height());
    let middle = Rect::from_center_size(whole.center(), extent);
    let mut black = pane(ui, whole.with_max_x(middle.left()), "black");
    show_player(&mut black, scene, &info, Color::Black, Layout::left_to_right(Align::Center));
    let mut white = pane(ui, whole.with_min_x(middle.right()), "white");
    show_player(&mut white, scene, &info, Color::White, Layout::right_to_left(Align::Center));
    pane(ui, middle, "score").vertical_centered(|ui| show_score(ui, scene, &info));
}

fn show_player(ui: &mut Ui, scene: &Scene, info: &GameInfo, color: Color, layout: Layout) {
    let editor = scene.editor;
    let width = ui.available_width();
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.allocate_ui_with_layout(vec2(width, 24.0), layout, |ui| {
        stone_icon(ui, color, 18.0);
        let name = info.players[color].clone().unwrap_or_else(|| color.to_string());
        ui.add(Label::new(RichText::new(name).size(16.0)).truncate());
    });
    ui.allocate_ui_with_layout(vec2(width, 18.0), layout, |ui| {
        let captures = tr!("players-captures", count = editor.position().board.captures[color]);
        let turn = (editor.mover() == color).then(|| tr!("players-to-play").to_owned());
        let parts = [info.ranks[color].clone(), Some(captures), turn].into_iter().flatten();
        ui.add(
            Label::new(RichText::new(Vec::from_iter(parts).join(" · ")).small().weak()).truncate(),
        );
    });
}

fn show_score(ui: &mut Ui, scene: &Scene, info: &GameInfo) {
    let editor = scene.editor;
    let search = editor.analysis().and_then(|analysis| analysis.searches.at(editor.cursor()));
    let winrate = search.and_then(|search| search.winrate).map(|rate| match rate * 100.0 {
        percent @ 50.0.. => format!("B {percent:.0}%"),
        percent => format!("W {:.0}%", 100.0 - percent),
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    let headline = search.and_then(|search| search.lead).map(lead_text).or(winrate.clone());
    let text = match headline {
        Some(score) => RichText::new(score).size(22.0).strong(),
        None => RichText::new("–").size(22.0).weak(),
    };
    ui.add(Label::new(text).truncate()).on_hover_text(match search {
        None => tr!("players-no-score").to_owned(),
        Some(search) => {
            let engine = Some(&*search.engine).filter(|name| !name.is_empty());
            let source = engine.unwrap_or(tr!("players-file-analysis"));
            match search.visits {
                0 => tr!("players-score-source", source),
                visits => tr!("players-score-and-visits", source, visits),
            }
        }
    });
    let result = info.result_in_points().map(|result| tr!("players-result", result));
    ui.add(Label::new(RichText::new(result.unwrap_or_default()).small().weak()).truncate());
}

pub fn show_mean_losses(ui: &mut Ui, scene: &Scene) {
    let Some(standings) = scene.editor.analysis().map(|analysis| &analysis.standings) else {
        return;
    };
    if standings.searched() == 0 {
        return;
    }
    let whole = ui.max_rect();
    let palette = scene.palette;
    let width = whole.width() / 4.0;
    let (decimals, pair_width) = if width >= 94.0 { (2, 46.0) } else { (1, 38.0) };
    for (column, phase) in [None].into_iter().chain(Phase::ALL.map(Some)).enumerate() {
        let cell =
            Rect::from_min_size(whole.min + vec2(width * column as f32, -3.0), vec2(width, 34.0));
        let title = phase.map_or(tr!("players-mean-loss"), Phase::name);
        let means = Color::BOTH.map(|player| standings.mean_loss(player, phase));
        let texts =
            means.map(|mean| mean.map_or("–".to_owned(), |mean| format!("{mean:.decimals$}")));
        let (painter, center) = (ui.painter(), cell.center_top());
        plain_text(painter, center, Align2::CENTER_TOP, title, 12.0, palette.weak);
        for (player, text) in Color::BOTH.into_iter().zip(&texts) {
            let stone =
                center + vec2(7.0 - if player == Color::Black { pair_width } else { 0.0 }, 23.0);
            flat_stone(painter, stone, 5.0, player);
            let font = FontId::proportional(13.0);
            painter.text(stone + vec2(8.0, 0.0), Align2::LEFT_CENTER, text, font, palette.text);
        }
        let response = ui.interact(cell, ui.scope_id().with(title), Sense::hover());
        let name = || tr!("players-black-white", title, black = texts[0], white = texts[1]);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name()));
        response.on_hover_text(match means {
            [Some(_), Some(_)] => tr!("players-mean-help"),
            _ => tr!("players-no-mean"),
        });
    }
}
