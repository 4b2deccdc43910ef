//! The panels about one node: its name and annotations, its raw properties, finding and counting.

use egui::{Grid, Key, ScrollArea, TextEdit, Ui};

use super::scene::Scene;
use crate::app::command::{Action, Command};
use crate::app::editor::{FindQuery, Revision, TextField};
use crate::app::workspace::engines::judgement;
use crate::app::workspace::{Field, counting};
use crate::go::{Color, Scoring};
use crate::record::result_text;
use crate::record::tree::NodeId;
use crate::words::list;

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
            let written = properties.get("N").map(|name| name.start(1000).text().into_owned());
            let mut name = written.unwrap_or_default();
            let field = TextEdit::singleline(&mut name).hint_text(tr!("node-name-hint"));
            let field = ui.add(field.desired_width(f32::INFINITY));
            if field.accessible_name(tr!("node-name")).changed() {
                scene.request(Action::SetText(node, TextField::Name, name));
            }
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                for (command, annotation) in Command::ALL
                    .iter()
                    .filter_map(|&command| Some((command, command.annotation()?)))
                {
                    scene.button(ui, command, annotation.sign());
                }
                scene.button(ui, Command::BlackToPlay, tr!("node-black-to-play"));
                scene.button(ui, Command::WhiteToPlay, tr!("node-white-to-play"));
            });
            if properties.text().len() > MAX_RAW_BYTES {
                ui.weak(tr!("node-too-long"));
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
            ui.weak(tr!("node-sgf-properties"));
            let apply =
                ui.add_enabled(self.raw != present, egui::Button::new(tr!("node-apply")).small());
            if apply.on_disabled_hover_text(tr!("node-unedited")).clicked() {
                scene.request(Action::SetRaw(node, self.raw.clone()));
            }
        });
        let field = TextEdit::multiline(&mut self.raw).code_editor().lock_focus(false);
        let field = field.desired_rows(2).desired_width(f32::INFINITY);
        ui.add(field).accessible_name(tr!("node-sgf-properties"));
    }
}

pub fn show_find(ui: &mut Ui, scene: &mut Scene) {
    let mut text = if let FindQuery::Text(text) = &scene.workspace.controls.query {
        text.clone()
    } else {
        String::new()
    };
    let id = egui::Id::unique("find");
    if scene.focus_request == Some(Field::Find) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let field = TextEdit::singleline(&mut text).id(id).hint_text(tr!("node-find-hint"));
    let field = field.return_key(None).desired_width(f32::INFINITY);
    let response = ui.add(field).accessible_name(tr!("node-text-to-find"));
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
        scene.button(ui, Command::FindPrevious, tr!("node-previous"));
        scene.button(ui, Command::FindNext, tr!("node-next"));
        scene.button(ui, Command::ToolFindMove, tr!("node-find-move"));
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
        |ui| scene.button(ui, Command::ToolPlay, tr!("node-stop-counting")),
    );
    let mut names = [tr!("node-territory"), tr!("node-area")];
    names.rotate_left(usize::from(score.scoring == Scoring::Area));
    // A count with every stone alive would only mislead.
    if judgement::is_awaited(scene.workspace.tab()) {
        ui.weak(tr!("node-judging"));
        return;
    }
    Grid::new("count").spacing([14.0, 4.0]).show(ui, |ui| {
        let counts = [(&score.count, true), (&score.by_other_scoring, false)];
        for (name, (count, is_by_the_rules)) in names.into_iter().zip(counts) {
            let result = result_text(count.black_lead);
            ui.label(name);
            for color in Color::BOTH {
                ui.weak(format!("{} {}", color.letter(), count.points[color]));
            }
            let text = egui::RichText::new(&result);
            ui.label(if is_by_the_rules { text.size(17.0) } else { text.weak() });
            let record = ui.add(egui::Button::new(tr!("node-record")).selected(is_by_the_rules));
            if record.accessible_name(tr!("node-record-by", name)).clicked() {
                scene.request(Action::RecordScore(result));
            }
            ui.end_row();
        }
    });
    show_judgement(ui, scene);
    if score.count.points_in_seki > 0 {
        ui.weak(tr!("node-seki", points = score.count.points_in_seki));
    }
}

fn show_judgement(ui: &mut Ui, scene: &Scene) {
    const NAMED: usize = 4;
    let Some(settlement) = judgement::shown(scene.workspace.tab()).and_then(|it| it.value()) else {
        return;
    };
    if settlement.is_unfinished {
        let text = tr!("node-unfinished");
        ui.colored_label(scene.palette.caution, text);
    }
    if !settlement.unsure.is_empty() {
        let unsure = settlement.unsure.iter().take(NAMED);
        let points = list(unsure.map(|&stone| scene.editor.size().point_name(stone)));
        let text = match settlement.unsure.len() > NAMED {
            true => tr!("node-unsure-of-many", points),
            false => tr!("node-unsure", points),
        };
        ui.colored_label(scene.palette.caution, text);
    }
    if scene.workspace.engines.networks.in_use.is_none() {
        let text = tr!("node-guess");
        ui.colored_label(scene.palette.caution, text);
    }
    if !settlement.moves.is_empty() {
        ui.weak(tr!("node-dame"));
    }
}
