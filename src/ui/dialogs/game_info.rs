//! The form for the information of the game that the cursor is in.

use egui::{Grid, ScrollArea, TextEdit, Ui};

use super::{answer, button_row, cancel_button, default_button, heading, rules};
use crate::app::command::Action;
use crate::go::{RuleSet, Rules};
use crate::record::tree::escape;
use crate::record::{InfoChange, InfoNodes, komi_value, parse_real};
use crate::study::wording::info_caption;
use crate::ui::scene::Scene;

const FIELD_WIDTH: f32 = 195.0;
const FIELDS: [&str; 16] = [
    "PB", "BR", "PW", "WR", "GN", "EV", "RO", "DT", "PC", "RU", "KM", "HA", "RE", "SO", "AN", "CP",
];

fn caption(name: &str) -> &str {
    info_caption(name).unwrap_or(name)
}

pub fn show(ui: &mut Ui, scene: &mut Scene, draft: &mut Vec<String>) {
    let editor = scene.editor;
    let nodes = InfoNodes::of_line(editor.tree(), editor.cursor());
    let info = editor.info();
    // Komi and handicap are shown as they are meant, which is not always as they are written.
    let present = |name| match name {
        "KM" if info.komi().is_some() => info.conditions().komi.to_string(),
        "HA" if info.handicap > 0 => info.handicap.to_string(),
        name => nodes.get(name).map(|found| found.value.text().into_owned()).unwrap_or_default(),
    };
    if draft.is_empty() {
        *draft = FIELDS.iter().map(|name| present(name)).collect();
    }
    ui.set_width(600.0);
    heading(ui, tr!("info-game-information"));
    let mut chosen_rules = Rules::default();
    ScrollArea::vertical().min_scrolled_height(280.0).show(ui, |ui| {
        Grid::new("info").spacing([10.0, 7.0]).show(ui, |ui| {
            for (index, (name, text)) in FIELDS.iter().zip(draft.iter_mut()).enumerate() {
                ui.label(caption(name));
                if *name == "RU" {
                    let own_spelling = RuleSet::ALL.into_iter().find(|set| set.sgf_name() == text);
                    let shown = own_spelling.map_or(text.as_str(), |set| set.title());
                    let shown = if shown.is_empty() { tr!("info-not-given") } else { shown };
                    if let Some(set) = rules::choose(ui, RuleSet::named(text), shown, FIELD_WIDTH) {
                        *text = set.sgf_name().to_owned();
                    }
                    chosen_rules = Rules::named(text).unwrap_or_default();
                } else {
                    ui.add_sized([FIELD_WIDTH, 24.0], TextEdit::singleline(text).return_key(None))
                        .accessible_name(caption(name));
                }
                if index % 2 == 1 {
                    ui.end_row();
                }
            }
        });
    });
    rules::explain(ui, chosen_rules);
    // A field that was not touched keeps its spelling. But what Fox means by its komi depends on
    // the rules and the handicap, so the shown komi is written out when either changes.
    let is_changed = |wanted: &str| {
        FIELDS
            .iter()
            .zip(draft.iter())
            .any(|(name, text)| *name == wanted && present(name) != *text)
    };
    let is_written = |name| {
        is_changed(name)
            || (name == "KM" && info.komi().is_some() && (is_changed("RU") || is_changed("HA")))
    };
    let changed = FIELDS.iter().zip(draft.iter()).filter(|(name, _)| is_written(name));
    let changes: Result<Vec<InfoChange>, &str> = changed
        .map(|(&name, text)| {
            let value = match (name, text.trim()) {
                (_, "") => None,
                ("KM", komi) => Some(komi_value(
                    parse_real(komi).ok_or(caption(name))?,
                    editor.tree().properties(editor.root()),
                )),
                ("HA", stones) => Some(stones.parse::<u8>().map_err(|_| caption(name))?)
                    .filter(|&stones| stones >= 2 || info.handicap >= 2)
                    .map(|stones| stones.to_string()),
                (_, text) => Some(escape(text)),
            };
            Ok(InfoChange { name, value })
        })
        .collect();
    if let Err(caption) = changes {
        ui.colored_label(scene.palette.caution, tr!("info-not-a-number", caption));
    }
    button_row(ui, |ui| {
        let is_applied =
            ui.add_enabled_ui(changes.is_ok(), |ui| default_button(ui, tr!("info-apply"))).inner;
        if let (true, Ok(changes)) = (is_applied, changes) {
            answer(scene, Action::ChangeInfo(changes));
        }
        cancel_button(ui, scene);
    });
}
