//! The score and the win rate along the main line, with the mistakes.

use egui::{Align2, FontId, Pos2, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::app::command::{Action, Command};
use crate::study::analysis::{Loss, Standing};
use crate::study::wording::signed_lead;
use crate::ui::marks::bold_text;
use crate::ui::scene::Scene;

const LABELLED_MISTAKES: usize = 6;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let standings = scene.editor.standings();
    let reviewed = standings.iter().filter(|at| at.is_reviewed()).count();
    if reviewed == 0 || standings.len() < 2 {
        ui.weak("A review by an engine shows the score and the mistakes of the game here.");
        scene.button(ui, Command::Review, "Review this game");
        return;
    }
    let palette = scene.palette;
    let (outer, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| {
        let name = format!("Score graph, {reviewed} of {} positions reviewed", standings.len());
        WidgetInfo::labeled(Role::Canvas, true, name)
    });
    let painter = ui.painter_at(outer);
    let rect = egui::Rect::from_min_max(outer.min + vec2(34.0, 20.0), outer.max - vec2(6.0, 6.0));
    let reach = standings
        .iter()
        .filter_map(|at| at.analysis.lead)
        .fold(5.0, |reach: f64, score| reach.max(score.abs()))
        .ceil();
    let x = |index: usize| egui::lerp(rect.x_range(), index as f32 / (standings.len() - 1) as f32);
    let y = |share: f64| rect.center().y - share.clamp(-1.0, 1.0) as f32 * rect.height() / 2.0;
    let curve = |share: &dyn Fn(&Standing) -> Option<f64>, stroke: Stroke| {
        let points: Vec<Pos2> = standings
            .iter()
            .enumerate()
            .filter_map(|(index, at)| Some(pos2(x(index), y(share(at)?))))
            .collect();
        match points[..] {
            [only] => painter.circle_filled(only, 2.0 * stroke.width, stroke.color),
            _ => painter.line(points, stroke),
        };
    };
    let small = |at, anchor, text: String, color| {
        painter.text(at, anchor, text, FontId::proportional(12.0), color)
    };

    painter.rect_filled(rect, 3.0, palette.well);
    let last_reviewed = standings.iter().rposition(Standing::is_reviewed).unwrap_or(0);
    if last_reviewed + 1 < standings.len() {
        let missing = rect.with_min_x(x(last_reviewed));
        painter.rect_filled(missing, 3.0, palette.branch.gamma_multiply(0.25));
        let label = painter.layout_no_wrap(
            "Not reviewed".to_owned(),
            FontId::proportional(12.0),
            palette.weak,
        );
        if label.size().x < missing.width() {
            painter.galley(
                missing.center_top() + vec2(-label.size().x / 2.0, 3.0),
                label,
                palette.weak,
            );
        }
    }
    painter.hline(rect.x_range(), rect.center().y, Stroke::new(1.0, palette.branch));
    let has_scores = standings.iter().any(|at| at.analysis.lead.is_some());
    for (corner, anchor, player) in
        [(rect.left_top(), Align2::RIGHT_TOP, 'B'), (rect.left_bottom(), Align2::RIGHT_BOTTOM, 'W')]
    {
        let text = if has_scores { format!("{player}+{reach}") } else { player.to_string() };
        small(corner - vec2(4.0, 0.0), anchor, text, palette.weak);
    }
    curve(
        &|at| at.analysis.winrate.map(|rate| rate / 50.0 - 1.0),
        Stroke::new(1.2, palette.engine),
    );
    curve(&|at| at.analysis.lead.map(|score| score / reach), Stroke::new(1.8, palette.text));

    let losses = standings.iter().enumerate().filter(|(_, at)| at.is_mistake());
    let mut mistakes = Vec::from_iter(losses.filter_map(|(index, at)| Some((index, at.loss?))));
    mistakes.sort_by(|(_, a), (_, b)| b.severity().total_cmp(&a.severity()));
    for (rank, &(index, loss)) in mistakes.iter().enumerate() {
        let analysis = standings[index].analysis;
        let share = match loss {
            Loss::Points(_) => analysis.lead.map(|lead| lead / reach),
            Loss::Winrate(_) => analysis.winrate.map(|rate| rate / 50.0 - 1.0),
        };
        let center = pos2(x(index), y(share.unwrap_or(0.0)));
        painter.circle_filled(
            center,
            (3.0 * loss.severity() as f32).sqrt().clamp(2.5, 5.5),
            palette.caution,
        );
        if rank < LABELLED_MISTAKES {
            let away = vec2(0.0, if center.y < rect.center().y { 13.0 } else { -13.0 });
            bold_text(
                &painter,
                center + away,
                Align2::CENTER_CENTER,
                &format!("-{loss:.0}"),
                11.0,
                palette.caution,
            );
        }
    }

    let index_at = |pointer: Pos2| {
        ((pointer.x - rect.left()) / rect.width() * (standings.len() - 1) as f32).round() as usize
    };
    let pointed = response
        .interact_pointer_pos()
        .or(response.hover_pos())
        .map(|at| index_at(at).min(standings.len() - 1));
    let current = standings.iter().rposition(|at| scene.editor.is_on_path(at.node)).unwrap_or(0);
    painter.vline(x(current), rect.y_range(), Stroke::new(1.0, palette.weak));
    let shown = standings[pointed.unwrap_or(current)];
    let mut at = pos2(rect.left(), outer.top());
    let mut caption = |text: Option<String>, color| {
        at.x += text.map_or(0.0, |text| small(at, Align2::LEFT_TOP, text, color).width() + 14.0)
    };
    caption(
        (!shown.is_reviewed()).then(|| "This position is not reviewed".to_owned()),
        palette.weak,
    );
    caption(
        shown.analysis.lead.map(|score| format!("Black's lead {}", signed_lead(score))),
        palette.text,
    );
    caption(shown.analysis.winrate.map(|rate| format!("Black wins {rate:.0}%")), palette.engine);
    caption(
        shown
            .loss
            .filter(|loss| loss.severity() >= 1.0 / 6.0)
            .map(|lost| format!("This move lost {lost:.1}")),
        palette.caution,
    );
    if (response.clicked() || response.dragged()) && shown.node != scene.editor.cursor() {
        scene.request(Action::GoTo(shown.node));
    }
}
