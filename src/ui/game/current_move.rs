//! What the current move has lost, the better move, and what follows.

use egui::{Button, Label, RichText, Ui};

use crate::app::command::{Action, Command};
use crate::app::workspace::engines::{network, reviewing, scoring};
use crate::go::{Move, Vertex};
use crate::study::analysis::{Alternative, Assessment, Grade};
use crate::study::wording::lead_text;
use crate::ui::grade;
use crate::ui::marks::stone_icon;
use crate::ui::scene::Scene;
use crate::ui::side::PointedLine;
use crate::ui::widgets::from_right;

/// Two moves that differ by less are as good as each other.
const SAME_POINTS: f64 = 0.25;

/// Returns the line whose button is under the pointer.
pub fn show(ui: &mut Ui, scene: &mut Scene) -> Option<PointedLine> {
    let editor = scene.editor;
    let (position, assessment) = (editor.position(), editor.assessment(editor.cursor()));
    ui.spacing_mut().item_spacing = egui::vec2(5.0, 2.0);
    ui.spacing_mut().interact_size.y = 22.0;
    ui.spacing_mut().button_padding = egui::vec2(7.0, 2.0);
    ui.horizontal(|ui| match position.last_move {
        Some(played) => show_heading(ui, scene, played, assessment.as_ref()),
        None if position.move_number == 0 => {
            _ = ui.label(RichText::new(tr!("move-start")).size(16.0))
        }
        None => _ = ui.label(RichText::new(tr!("move-no-move")).size(16.0)),
    });
    let detail = match (position.illegal, &assessment) {
        (Some(reason), _) => {
            RichText::new(tr!("move-illegal", reason)).color(scene.palette.caution)
        }
        (None, Some(assessment)) => RichText::new(detail(scene, assessment)),
        (None, None) => RichText::new(why_no_loss(scene)).weak(),
    };
    ui.add(Label::new(detail.size(13.0)).truncate());
    ui.horizontal(|ui| show_buttons(ui, scene, assessment.as_ref())).inner
}

fn show_heading(ui: &mut Ui, scene: &Scene, played: Move, assessment: Option<&Assessment>) {
    let editor = scene.editor;
    stone_icon(ui, played.color, 16.0);
    let title =
        format!("{}. {}", editor.position().move_number, played.vertex.title(editor.size()));
    ui.label(RichText::new(title).size(16.0));
    let Some(assessment) = assessment else { return };
    ui.add_space(6.0);
    let loss = assessment.loss();
    loss.grade().into_iter().for_each(|grade| grade::icon(ui, grade, 18.0));
    let verdict = match loss.grade().map(Grade::name) {
        _ if assessment.is_engines_choice() => tr!("move-engine-choice").to_owned(),
        Some(grade) => tr!("move-loses", grade, loss = loss.phrase()),
        None => tr!("move-good-move-loses", loss = loss.phrase()),
    };
    ui.add(Label::new(RichText::new(verdict).size(16.0).strong()).truncate());
}

fn detail(scene: &Scene, assessment: &Assessment) -> String {
    let editor = scene.editor;
    let name = |vertex: Vertex| vertex.title(editor.size());
    let comparison = editor
        .analysis()
        .and_then(|analysis| analysis.comparison(editor.tree(), editor.cursor(), editor.size()));
    let against_game = comparison.map(|Alternative { in_game, gain }| {
        let in_game = name(in_game.vertex);
        match gain {
            SAME_POINTS.. => {
                tr!("move-better", gain = format_args!("{gain:.1}"), in_game)
            }
            _ if gain > -SAME_POINTS => tr!("move-as-good", in_game),
            _ => tr!("move-worse", gain = format_args!("{:.1}", -gain), in_game),
        }
    });
    let best = assessment.before.candidates.first().filter(|_| !assessment.is_engines_choice());
    let remark = match best {
        // Its button names it.
        Some(_) if assessment.better().is_some() || against_game.is_some() => None,
        Some(best) => Some(tr!("move-about-best", name = name(best.vertex))),
        None if !assessment.is_engines_choice() => Some(tr!("move-no-best").to_owned()),
        None if assessment.fall.grade() >= Some(Grade::Inaccuracy) => {
            Some(tr!("move-score-falls", fall = assessment.fall))
        }
        None => None,
    };
    let change = (assessment.before.lead.zip(assessment.after.lead))
        .filter(|_| against_game.is_none() && remark.is_none())
        .map(|(old, new)| {
            tr!("move-score-change", before = lead_text(old), after = lead_text(new))
        });
    let doubt = assessment.is_rough().then_some(tr!("move-first-look"));
    let shown_before =
        editor.previous_node().ok().and_then(|it| editor.analysis()?.searches.at(it));
    let source = shown_before
        .filter(|shown| shown.engine != assessment.before.engine)
        .map(|_| tr!("move-own-engine").to_owned());
    paragraph![against_game, source, change, remark, doubt]
}

fn why_no_loss(scene: &Scene) -> &'static str {
    let (workspace, editor) = (scene.workspace, scene.editor);
    let Some(analysis) = editor.analysis() else { return "" };
    let is_searched = |node| analysis.searches.at(node).is_some();
    match editor.position().last_move {
        None if analysis.standings.searched() > 0 => {
            tr!("move-invitation")
        }
        None => "",
        Some(_) if scoring::is_running(workspace.tab()) => tr!("move-scoring"),
        Some(_)
            if is_searched(editor.cursor()) && editor.previous_node().is_ok_and(is_searched) =>
        {
            tr!("move-incomparable")
        }
        Some(_) if editor.main_line_return().is_err() => match reviewing::task(workspace) {
            Some(_) => tr!("move-not-reached"),
            None => tr!("move-unreviewed"),
        },
        Some(_) if !workspace.settings.score_tried_moves => {
            tr!("move-scoring-off")
        }
        Some(_) if network::is_lacking(workspace) => tr!("move-needs-network"),
        Some(_) => tr!("move-no-score"),
    }
}

fn show_buttons(
    ui: &mut Ui,
    scene: &mut Scene,
    assessment: Option<&Assessment>,
) -> Option<PointedLine> {
    let editor = scene.editor;
    let mut pointed = None;
    let green = scene.palette.engine;
    let size = editor.size();
    let engines = |text: String| Button::new(RichText::new(text).color(green));
    if let Some(better) = assessment.and_then(Assessment::better) {
        let play = ui.add(engines(tr!("move-better-name", name = better.vertex.title(size))));
        let line = scene.button(ui, Command::BetterLine, tr!("move-its-line"));
        pointed = (play.hovered() || line.hovered()).then_some(PointedLine::Better);
        if play.on_hover_text(tr!("move-better-help")).clicked() {
            scene.request(Action::PlayBetterMove);
        }
    }
    if let Some(reply) = assessment.and_then(|it| it.after.candidates.first()) {
        let play = ui.add(engines(tr!("move-reply", name = reply.vertex.title(size))));
        pointed = play.hovered().then_some(PointedLine::Sequel).or(pointed);
        if play.on_hover_text(tr!("move-reply-help")).clicked() {
            let color = editor.position().turn;
            scene.request(Action::Play(Move { color, vertex: reply.vertex }));
        }
    }
    let is_in_variation = editor.main_line_return().is_ok();
    if is_in_variation && assessment.is_none() && network::is_lacking(scene.workspace) {
        scene.button(ui, Command::Network, tr!("move-get-network"));
    }
    if ui.available_width() < 95.0 {
        return pointed;
    }
    from_right(ui, |ui| {
        if is_in_variation {
            scene.button(ui, Command::MainLine, tr!("move-to-game"));
        } else if assessment.is_some() {
            let help = tr!("move-try-help");
            if ui.button(tr!("move-try-another")).on_hover_text(help).clicked() {
                scene.request(Action::TryAnotherMove);
            }
        }
    });
    pointed
}
