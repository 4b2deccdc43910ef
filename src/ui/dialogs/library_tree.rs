//! Asks how often a line must have been played for the library to add it to the tree.

use egui::{DragValue, Ui};

use super::{answer, button_row, cancel_button, default_button, heading};
use crate::app::workspace::library::{LibraryAction, explorer};
use crate::library::LineChoice;
use crate::ui::scene::Scene;

const CHOICES: [usize; 6] = [2, 5, 20, 50, 200, 1000];
/// The proposed number is about this share of the matches, which gives a few dozen lines.
const PROPOSED_SHARE: f64 = 0.02;

pub fn show(ui: &mut Ui, scene: &mut Scene, draft: &mut Option<LineChoice>) {
    let matches = explorer::latest(scene.workspace).map(|latest| latest.found.tally.count);
    let fits = |&times: &usize| times as f64 <= PROPOSED_SHARE * f64::from(matches.unwrap_or(1000));
    let least_times = CHOICES.into_iter().rfind(fits).unwrap_or(CHOICES[0]);
    let choice = draft.get_or_insert(LineChoice { least_times, follows_tenuki: true });
    let least_times = &mut choice.least_times;
    heading(ui, tr!("library-build-title"));
    ui.label(tr!("library-build-text"));
    if let Some(matches) = matches {
        ui.weak(tr!("library-came-up", matches));
    }
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        ui.label(tr!("library-played-at-least"));
        CHOICES
            .into_iter()
            .for_each(|times| _ = ui.selectable_value(least_times, times, times.to_string()));
        ui.label(tr!("library-or"));
        ui.add(DragValue::new(least_times).range(1..=1_000_000))
            .accessible_name(tr!("library-least-times-played"));
    });
    ui.radio_value(&mut choice.follows_tenuki, true, tr!("library-every-line"));
    ui.radio_value(&mut choice.follows_tenuki, false, tr!("library-only-joseki"));
    button_row(ui, |ui| {
        if default_button(ui, tr!("library-build")) {
            answer(scene, LibraryAction::BuildTree(*choice));
        }
        cancel_button(ui, scene);
    });
}
