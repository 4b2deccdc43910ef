//! Whose turn it is, what the node is worth, and its variations with their values.

use egui::{
    Align2, Button, Frame, Margin, RichText, Role, ScrollArea, Sense, Stroke, Ui, WidgetInfo, vec2,
};

use super::marks::{
    bold_text, flat_stone, my_move_sign, stale_sign, stone_icon, truncated_text, value_color,
};
use super::scene::Scene;
use crate::app::command::{Action, Command};
use crate::record::tree::NodeId;
use crate::record::{Markup, comment_start, node_move, node_name};
use crate::study::drill::is_my_move;
use crate::study::joseki::is_engine_move;
use crate::study::rating::{LadderValues, Scale, adds_stones, is_engine_rating, is_proven_rating};
use crate::study::wording::{node_title, value_or_unknown};
use crate::ui::marks::plain_text;
use crate::ui::widgets::from_right;
use crate::words::list;

const ROW_HEIGHT: f32 = 25.0;
const LONGEST_JOSEKI: usize = 100;

/// Returns the variation under the pointer.
pub fn show(ui: &mut Ui, scene: &mut Scene) -> Option<NodeId> {
    let margin = Margin { left: 10, right: 10, top: 7, bottom: 2 };
    let shown = Frame::NONE.inner_margin(margin).show(ui, |ui| {
        show_heading(ui, scene);
        show_illegal_move(ui, scene);
        show_transpositions(ui, scene);
        show_what_if(ui, scene);
        let children: Vec<NodeId> = scene.editor.tree().children(scene.editor.cursor()).collect();
        if children.is_empty() {
            show_leaf(ui, scene);
            return None;
        }
        let markup = Markup::of(scene.editor.properties(), scene.editor.size());
        let mut hovered = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut scroll = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(ROW_HEIGHT);
        // The list of another node begins where its chosen variation shows.
        let id = ui.scope_id().with("listed node");
        let cursor = scene.editor.cursor();
        if ui.data(|data| data.get_temp(id)) != Some(cursor) {
            ui.data_mut(|data| data.insert_temp(id, cursor));
            let chosen = children.iter().position(|&child| scene.editor.next_node() == Ok(child));
            let bottom = (chosen.unwrap_or(0) + 1) as f32 * ROW_HEIGHT;
            scroll = scroll.vertical_scroll_offset((bottom - ui.available_height()).max(0.0));
        }
        scroll.show_rows(ui, ROW_HEIGHT, children.len(), |ui, rows| {
            for index in rows {
                let letter = letter(scene, &markup, children[index], index);
                if show_row(ui, scene, children[index], &letter) {
                    hovered = Some(children[index]);
                }
            }
        });
        hovered
    });
    shown.inner
}

pub fn show_illegal_move(ui: &mut Ui, scene: &Scene) {
    if let Some(reason) = scene.editor.position().illegal {
        ui.colored_label(scene.palette.caution, tr!("move-illegal", reason));
    }
}

pub fn show_turn(ui: &mut Ui, scene: &mut Scene) {
    stone_icon(ui, scene.editor.mover(), 18.0);
    let turn = RichText::new(tr!("options-to-play", mover = scene.editor.mover())).size(16.0);
    let response =
        scene.add_for(ui, Command::SwitchMover, Button::new(turn).frame_when_inactive(false));
    scene.explained(response, Command::SwitchMover);
}

fn show_heading(ui: &mut Ui, scene: &mut Scene) {
    let (editor, palette) = (scene.editor, scene.palette);
    ui.horizontal(|ui| {
        ui.add_space(4.0);
        show_turn(ui, scene);
        from_right(ui, |ui| {
            let summary = editor.summary();
            if editor.evaluation().is_stale(editor.tree(), editor.cursor()) {
                let (rect, _) = ui.allocate_exact_size(vec2(18.0, 18.0), Sense::hover());
                stale_sign(ui, scene, editor.cursor(), rect.center(), 15.0);
            }
            let color = value_color(summary, palette);
            let Some(value) = summary.provisional() else {
                ui.label(RichText::new(tr!("options-unrated-word")).size(16.0).color(color));
                return;
            };
            ui.label(RichText::new(editor.scale().name(value)).size(20.0).color(color).strong())
                .on_hover_text(tr!("options-value-help"));
            ui.add(egui::Label::new(RichText::new(value_caption(scene)).weak()).truncate());
        });
    });
}

/// The words before the value, which say how sure it is.
fn value_caption(scene: &Scene) -> String {
    let cursor = scene.editor.cursor();
    match scene.bounds_label(cursor) {
        _ if !scene.editor.summary().is_unrated() => tr!("options-value").to_owned(),
        _ if scene.is_settled(cursor) => tr!("options-settled").to_owned(),
        Some(bounds) => tr!("options-so-far-bounds", bounds),
        None => tr!("options-so-far").to_owned(),
    }
}

fn show_transpositions(ui: &mut Ui, scene: &mut Scene) {
    let (editor, node) = (scene.editor, scene.editor.cursor());
    let others = editor.transpositions().group(node).len().saturating_sub(1);
    if others == 0 {
        return;
    }
    ui.horizontal(|ui| {
        scene.button(ui, Command::NextTwin, tr!("options-transpositions", others));
        if editor.transpositions().disagree(node, editor.evaluation()) {
            ui.colored_label(scene.palette.caution, tr!("options-their-values-differ"));
        } else if editor.evaluation().is_borrowed(node) {
            ui.weak(tr!("options-borrowed"));
        }
    });
}

/// Tells of a what-if, and offers to make one of a branch that adds stones.
fn show_what_if(ui: &mut Ui, scene: &mut Scene) {
    let (tree, node) = (scene.editor.tree(), scene.editor.cursor());
    let (text, button) = if scene.editor.summary().is_what_if() {
        (tr!("options-left-out"), tr!("options-count-it-again"))
    } else if scene.workspace.tab().joseki.branches_adding_stones > 0 && adds_stones(tree, node) {
        (tr!("options-adds-stones"), tr!("options-leave-out"))
    } else {
        return;
    };
    ui.horizontal(|ui| {
        ui.weak(text);
        scene.add_for(ui, Command::WhatIf, Button::new(button));
    });
}

/// Whether the line that gives this node its value ends in a ladder.
fn turns_on_ladder(scene: &Scene, node: NodeId) -> bool {
    let tree = scene.editor.tree();
    let end = scene.editor.evaluation().best_line(tree, node).take(LONGEST_JOSEKI).last();
    end.is_some_and(|end| tree.is_leaf(end) && LadderValues::of(tree.properties(end)).is_some())
}

fn show_leaf(ui: &mut Ui, scene: &Scene) {
    if let Some(values) = LadderValues::of(scene.editor.properties()) {
        let text = tr!("options-on-ladder", values);
        Frame::NONE.inner_margin(4).show(ui, |ui| ui.colored_label(scene.palette.caution, text));
    }
    Frame::NONE.inner_margin(4).show(ui, |ui| match scene.editor.summary().value() {
        Some(rating) if is_proven_rating(scene.editor.properties()) => {
            ui.label(tr!("options-leaf-proven", rating))
        }
        Some(rating) if is_engine_rating(scene.editor.properties()) => {
            let engine = scene
                .editor
                .properties()
                .get("YE")
                .map(|name| crate::record::sgf::excerpt(&name.text()))
                .unwrap_or_default();
            ui.colored_label(scene.palette.engine, tr!("options-leaf-by-engine", engine, rating))
        }
        Some(rating) => ui.weak(tr!("options-leaf-rated", rating)),
        None => ui.weak(tr!("options-leaf-unrated")),
    });
}

/// The file's own label for the move where the node has labels, so that comments still make sense.
fn letter(scene: &Scene, markup: &Markup, child: NodeId, index: usize) -> String {
    if markup.labels.is_empty() {
        return ('A'..='Z').nth(index).map(String::from).unwrap_or_default();
    }
    let played = node_move(scene.editor.tree().properties(child), scene.editor.size());
    let point = played.and_then(|played| played.vertex.point());
    let label = markup.labels.iter().find(|label| Some(label.point) == point);
    label.map(|label| label.text.chars().take(2).collect()).unwrap_or_default()
}

/// No engine's rating is exact to half a point, so which of such moves is best says little.
fn is_about_as_good(Scene { editor, .. }: &Scene, child: NodeId) -> bool {
    let values = editor.summary().provisional().zip(editor.evaluation()[child].value());
    editor.scale() == Scale::Points
        && editor.evaluation().options(editor.tree(), editor.cursor()).any(|option| option == child)
        && values.is_some_and(|(best, own)| (best.for_black() - own.for_black()).abs() < 0.5)
}

/// Returns whether the pointer is over it.
fn show_row(ui: &mut Ui, scene: &mut Scene, child: NodeId, letter: &str) -> bool {
    let (editor, palette) = (scene.editor, scene.palette);
    let (properties, summary) = (editor.tree().properties(child), &editor.evaluation()[child]);
    let played = node_move(properties, editor.size());
    let is_best = editor.is_on_best_line(child);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
    response.widget_info(|| {
        let title = node_title(properties, editor.size());
        let title = format!("{title}: {}", value_or_unknown(summary));
        let name = [&*title].into_iter().chain(is_best.then_some(tr!("options-best")));
        WidgetInfo::labeled(Role::Button, true, list(name))
    });
    if response.clicked() {
        scene.request(Action::GoTo(child));
    }

    let painter = ui.painter_at(rect);
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    let text = |x, text: &str, size, color| {
        plain_text(&painter, at(x), Align2::LEFT_CENTER, text, size, color)
    };
    if response.hovered() || editor.next_node() == Ok(child) {
        let fill = if response.hovered() { palette.hover } else { palette.button };
        painter.rect_filled(rect, 4.0, fill);
    }
    if is_best {
        let ends = [rect.left_top() + vec2(2.0, 2.0), rect.left_bottom() + vec2(2.0, -2.0)];
        let gap = if editor.summary().is_unrated() { 3.0 } else { 0.0 };
        painter.extend(egui::Shape::dashed_line(&ends, Stroke::new(4.0, palette.best), 5.0, gap));
    }
    text(11.0, letter, 13.0, palette.weak);
    match played {
        Some(played) => {
            flat_stone(&painter, at(38.0), 7.0, played.color);
            text(52.0, &played.vertex.title(editor.size()), 14.0, palette.text)
        }
        None => text(
            31.0,
            &node_title(properties, editor.size()).chars().take(9).collect::<String>(),
            14.0,
            palette.text,
        ),
    };
    let ink = value_color(summary, palette);
    bold_text(&painter, at(138.0), Align2::RIGHT_CENTER, &value_or_unknown(summary), 14.0, ink);

    let mut x = 150.0;
    if editor.evaluation().is_stale(editor.tree(), child) {
        stale_sign(ui, scene, child, at(x + 6.0), 12.0);
        x += 20.0;
    }
    if is_my_move(properties) {
        my_move_sign(&painter, at(x + 6.0), 7.0);
        x += 17.0;
    }
    let mut note = |note: &str, color| x += text(x, note, 13.0, color).width() + 10.0;
    if is_my_move(properties) {
        note(tr!("options-my-move"), palette.text);
    }
    if editor.evaluation().is_left_out(editor.tree(), child) {
        note(tr!("options-what-if"), palette.weak);
    }
    if is_best {
        note(
            if editor.summary().is_unrated() {
                tr!("options-best-so-far")
            } else {
                tr!("options-best")
            },
            palette.best,
        );
    } else if is_about_as_good(scene, child) {
        note(tr!("options-about-as-good"), palette.weak);
    }
    if summary.is_unrated() {
        let text = tr!("options-unrated", unrated_leaves = summary.unrated_leaves);
        note(&text, scene.faded_unless_open(palette.unrated, child));
    }
    let word = summary.value().and_then(|value| editor.scale().word(value)).map(str::to_owned);
    scene.bounds_label(child).or(word).into_iter().for_each(|label| note(&label, palette.text));
    if editor.evaluation().is_borrowed(child) {
        note(tr!("options-by-transposition"), palette.weak);
    }
    if turns_on_ladder(scene, child) {
        note(tr!("options-ladder"), palette.caution);
    }
    if is_proven_rating(properties) {
        note(tr!("options-proven"), palette.text);
    } else if is_engine_move(properties)
        || (editor.tree().is_leaf(child) && is_engine_rating(properties))
    {
        note(tr!("options-by-engine"), palette.engine);
    }
    if editor.evaluation()[child].side == Some(editor.position().turn.opponent()) {
        note(tr!("options-after-tenuki"), palette.weak);
    }
    let remark = node_name(properties).unwrap_or_else(|| comment_start(properties));
    let rest = rect.with_min_x(rect.left() + x).with_max_x(rect.right() - 4.0);
    if rest.width() > 50.0 {
        truncated_text(&painter, rest, remark, 13.0, palette.weak);
    }
    response.hovered()
}
