//! The workspace's notices, on the status line and in the dialogs that cover it.

use egui::text::LayoutJob;
use egui::{Label, RichText, Sense, Ui};

use super::scene::Scene;
use crate::app::command::Action;
use crate::app::workspace::{Notice, Prompt, Severity};

/// More would not fit on any line.
const IN_A_LINE: usize = 8;

fn colored(scene: &Scene, severity: Severity, text: String) -> RichText {
    RichText::new(text).color(match severity {
        Severity::Information => scene.palette.text,
        Severity::Problem => scene.palette.caution,
    })
}

/// What does not fit shows under the pointer, and a click opens all of them in a dialog.
pub fn show_line(ui: &mut Ui, scene: &mut Scene) {
    let notices = &scene.workspace.messages.notices;
    let mut line = LayoutJob::default();
    for Notice { severity, text } in notices.iter().take(IN_A_LINE) {
        let gap = if line.is_empty() { "" } else { "  " };
        let text = colored(scene, *severity, gap.to_owned() + &text.replace('\n', " "));
        text.append_to(&mut line, ui.style(), egui::FontSelection::Default, egui::Align::Center);
    }
    if ui.add(Label::new(line).truncate().sense(Sense::CLICK)).clicked() {
        let text = Vec::from_iter(notices.iter().map(|it| it.text.as_str())).join("\n\n");
        let title = tr!("notices-messages").to_owned();
        scene.request(Action::Ask(Prompt::Message { title, text }));
    }
}

pub fn show_whole(ui: &mut Ui, scene: &Scene) {
    for Notice { severity, text } in scene.workspace.messages.notices.iter().take(IN_A_LINE) {
        ui.label(colored(scene, *severity, text.clone()));
    }
}
