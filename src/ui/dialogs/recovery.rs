use std::time::Duration;

use egui::{ScrollArea, Ui};

use super::{button, button_row, default_button, heading};
use crate::app::command::Action;
use crate::files::Abandoned;
use crate::ui::scene::Scene;

pub fn show(ui: &mut Ui, scene: &mut Scene, found: &[Abandoned]) {
    heading(ui, tr!("recovery-restore-unsaved-work"));
    ui.label(tr!("recovery-intro"));
    ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
        for work in found {
            ui.horizontal(|ui| {
                ui.add_space(12.0);
                ui.label(work.title());
                ui.weak(
                    work.written.and_then(|time| time.elapsed().ok()).map(age).unwrap_or_default(),
                );
            });
        }
    });
    button_row(ui, |ui| {
        let restore =
            default_button(ui, tr!("recovery-restore")).then_some(Action::Restore as fn(_) -> _);
        let postpone = button(ui, tr!("recovery-ask-next-time"));
        let choice =
            restore.or(button(ui, tr!("recovery-discard")).then_some(Action::DeleteAbandoned));
        if postpone || choice.is_some() {
            scene.request(Action::DismissPrompt);
        }
        if let Some(action) = choice {
            found.iter().for_each(|work| scene.request(action(work.clone())));
        }
    });
}

fn age(elapsed: Duration) -> String {
    match elapsed.as_secs() / 60 {
        0 => tr!("recovery-just-now").to_owned(),
        minutes @ ..120 => tr!("recovery-minutes-ago", minutes),
        minutes @ ..2880 => tr!("recovery-hours-ago", count = minutes / 60),
        minutes => tr!("recovery-days-ago", count = minutes / 1440),
    }
}
