//! The panels about one node: its name and annotations, its raw properties, finding and counting.

use egui::{Grid, Key, ScrollArea, TextEdit, Ui};

use super::scene::Scene;
use crate::app::command::{Action, Command};
use crate::app::editor::{Query, Revision, TextField};
use crate::app::workspace::engines::judgement;
use crate::app::workspace::{Field, counting};
use crate::go::{Color, Scoring};
use crate::record::result_text;
use crate::record::tree::NodeId;
use crate::study::wording::counted;

const MAX_RAW_BYTES: usize = 100_000;

#[derive(Default)]
pub struct NodeView {
    raw: String,
    raw_of: Option<NodeId>,
    raw_revision: Revision,
}

impl NodeView {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let (node, properties) = (scene.editor.cursor(), scene.editor.properties());
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let mut name = properties
                .get("N")
                .map(|name| name.start(1000).text().into_owned())
                .unwrap_or_default();
            let field = ui.add(
                TextEdit::singleline(&mut name)
                    .hint_text("Name of this node")
                    .desired_width(f32::INFINITY),
            );
            if field.accessible_name("Node name").changed() {
                scene.request(Action::SetText(node, TextField::Name, name));
            }
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                for (command, annotation) in Command::ALL
                    .iter()
                    .filter_map(|&command| Some((command, command.annotation()?)))
                {
                    scene.button(ui, command, annotation.sign);
                }
                scene.button(ui, Command::BlackToPlay, "Black to play");
                scene.button(ui, Command::WhiteToPlay, "White to play");
            });
            if properties.text().len() > MAX_RAW_BYTES {
                ui.weak("The properties of this node are too long to edit here.");
            } else {
                self.show_raw(ui, scene);
            }
        });
    }

    fn show_raw(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let (node, revision) = (scene.editor.cursor(), scene.editor.revision());
        let lines: Vec<String> = scene
            .editor
            .properties()
            .iter()
            .map(|property| [property.name, property.bracketed()].concat())
            .collect();
        let present = lines.join("\n");
        if self.raw_of.replace(node) != Some(node) || self.raw_revision != revision {
            (self.raw, self.raw_revision) = (present.clone(), revision);
        }
        ui.horizontal(|ui| {
            ui.weak("SGF properties");
            let apply = ui.add_enabled(self.raw != present, egui::Button::new("Apply").small());
            if apply.on_disabled_hover_text("The properties have not been edited.").clicked() {
                scene.request(Action::SetRaw(node, self.raw.clone()));
            }
        });
        let field = TextEdit::multiline(&mut self.raw)
            .code_editor()
            .lock_focus(false)
            .desired_rows(2)
            .desired_width(f32::INFINITY);
        ui.add(field).accessible_name("SGF properties");
    }
}

pub fn show_find(ui: &mut Ui, scene: &mut Scene) {
    let mut text = if let Query::Text(text) = &scene.workspace.controls.query {
        text.clone()
    } else {
        String::new()
    };
    let id = egui::Id::unique("find");
    if scene.focus_request == Some(Field::Find) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let field = TextEdit::singleline(&mut text)
        .id(id)
        .hint_text("Text in comments and names")
        .return_key(None)
        .desired_width(f32::INFINITY);
    let response = ui.add(field).accessible_name("Text to find");
    if response.changed() {
        scene.request(Action::SetQuery(text));
    }
    if response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        scene.request(if ui.input(|input| input.modifiers.shift) {
            Command::FindPrevious
        } else {
            Command::FindNext
        });
    }
    ui.horizontal(|ui| {
        scene.button(ui, Command::FindPrevious, "Previous");
        scene.button(ui, Command::FindNext, "Next");
        scene.button(ui, Command::ToolFindMove, "The move at a point");
    });
    let comment = scene
        .editor
        .properties()
        .get("C")
        .map(|comment| comment.start(5000).text())
        .unwrap_or_default();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| ui.label(comment));
}

pub fn show_count(ui: &mut Ui, scene: &mut Scene) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| show_score(ui, scene));
}

fn show_score(ui: &mut Ui, scene: &mut Scene) {
    let score = counting::score(scene.workspace.tab());
    // Up here the button stays in sight in a small window, however many remarks follow.
    egui::Sides::new().shrink_left().wrap().show(
        ui,
        |ui| ui.label(&score.conditions),
        |ui| scene.button(ui, Command::ToolPlay, "Stop counting"),
    );
    let names =
        if score.scoring == Scoring::Area { ["Area", "Territory"] } else { ["Territory", "Area"] };
    // A count with every stone alive would only mislead.
    if judgement::is_awaited(scene.workspace.tab()) {
        ui.weak("The engine is finding the dead stones and filling the dame…");
        return;
    }
    Grid::new("count").spacing([14.0, 4.0]).show(ui, |ui| {
        for (name, count) in names.into_iter().zip([&score.count, &score.by_other_scoring]) {
            let (result, is_by_the_rules) = (result_text(count.black_lead), name == names[0]);
            ui.label(name);
            for color in Color::BOTH {
                ui.weak(format!("{} {}", color.letter(), count.points[color]));
            }
            let text = egui::RichText::new(&result);
            ui.label(if is_by_the_rules { text.size(17.0) } else { text.weak() });
            let record = ui.add(egui::Button::new("Record").selected(is_by_the_rules));
            if record.accessible_name(format!("Record by {name}")).clicked() {
                scene.request(Action::RecordScore(result));
            }
            ui.end_row();
        }
    });
    show_judgement(ui, scene);
    if score.count.points_in_seki > 0 {
        let points = counted(score.count.points_in_seki, "point is", "points are");
        ui.weak(format!("{points} in a seki, and not counted."));
    }
}

fn show_judgement(ui: &mut Ui, scene: &Scene) {
    const NAMED: usize = 4;
    let Some(settlement) = judgement::shown(scene.workspace.tab()).and_then(|it| it.value()) else {
        return;
    };
    if settlement.is_unfinished {
        let text = "The game is not finished, so only what is surrounded counts.";
        ui.colored_label(scene.palette.caution, text);
    }
    if !settlement.unsure.is_empty() {
        let unsure = settlement.unsure.iter().take(NAMED);
        let names = Vec::from_iter(unsure.map(|&stone| scene.editor.size().point_name(stone)));
        let more = if settlement.unsure.len() > NAMED { " and more" } else { "" };
        let text = format!("The engine is unsure of the stones at {}{more}.", names.join(", "));
        ui.colored_label(scene.palette.caution, text);
    }
    if scene.workspace.engines.networks.in_use.is_none() {
        let text = "Without a network this is a guess. Check the dead stones.";
        ui.colored_label(scene.palette.caution, text);
    }
    if !settlement.moves.is_empty() {
        ui.weak("The small stones are assumed dame and connections.");
    }
}
