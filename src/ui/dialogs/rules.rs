//! Choosing the rules, in the forms for a new game and for a game's information.

use egui::{ComboBox, Ui};

use crate::go::{RuleSet, Rules};

/// Returns the set that has just been picked.
pub fn choose(ui: &mut Ui, chosen: Option<RuleSet>, shown: &str, width: f32) -> Option<RuleSet> {
    let mut picked = None;
    let list =
        ComboBox::from_id_salt("rules").selected_text(shown).width(width).height(400.0).truncate();
    let list = list.show_ui(ui, |ui| {
        for &set in RuleSet::common() {
            if ui.selectable_label(chosen == Some(set), set.title()).clicked() {
                picked = Some(set);
            }
        }
    });
    list.response.accessible_name(tr!("rules-title"));
    picked
}

pub fn explain(ui: &mut Ui, rules: Rules) {
    let text = tr!("rules-played-with", describe = rules.describe());
    ui.add(egui::Label::new(egui::RichText::new(text).weak()).wrap());
}
