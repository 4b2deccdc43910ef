//! Getting a network for the built-in engine.

use egui::{Button, Label, RichText, ScrollArea, Ui};

use super::{answer, button, button_row, cancel_button, close_button, default_button, heading};
use crate::app::command::Action;
use crate::app::workspace::engines::network::{NetworkJob, NetworkSource};
use crate::app::workspace::{PathPurpose, Picker, Prompt};
use crate::engine::networks::Published;
use crate::files::NetworkFile;
use crate::study::wording::megabytes;
use crate::ui::scene::Scene;

/// On a processor, a larger network takes seconds for a handful of visits.
const SLOW_BYTES: u64 = 60_000_000;

pub fn show(ui: &mut Ui, scene: &mut Scene, job: Option<NetworkJob>) {
    ui.set_width(560.0);
    let (networks, offered) = (&scene.workspace.engines.networks, Published::RECOMMENDED);
    if networks.in_use.is_some() {
        heading(ui, "The built-in engine's network");
    } else {
        heading(ui, "Get a network for the built-in engine");
        let purpose = match job {
            Some(NetworkJob::Review) => "To review a game",
            Some(NetworkJob::ReviewAll) => "To review games",
            Some(NetworkJob::Rate(..) | NetworkJob::RateInOpening(..)) => "To rate leaves by score",
            Some(NetworkJob::Grow) => "To grow a tree",
            Some(NetworkJob::CheckJoseki) => "To check a tree",
            None => "To analyse, review and play well",
        };
        ui.label(format!("{purpose}, Yomi needs one of KataGo's networks. That is a single file, and nothing else has to be installed."));
    }
    let size = megabytes(offered.bytes as u64);
    let can_download = !networks.installed.iter().any(|file| file.name() == offered.file);
    if can_download {
        ui.add_space(6.0);
        ui.label(format!("Yomi can download the network {} ({size}) from {}. It is free, and needs no graphics card.", offered.name, networks.site.name()))
            .on_hover_text(networks.site.url_of(offered));
    }
    ScrollArea::vertical().max_height((ui.content_rect().height() - 330.0).max(90.0)).show(
        ui,
        |ui| {
            for (title, files) in
                [("Installed", &networks.installed), ("Found on this computer", &networks.found)]
            {
                if !files.is_empty() {
                    ui.add_space(8.0);
                    ui.strong(title);
                }
                files.iter().for_each(|file| show_file(ui, scene, file, job));
            }
        },
    );
    if let Some(failure) = &networks.failure {
        ui.add_space(6.0);
        ui.add(Label::new(RichText::new(failure).color(scene.palette.caution)).selectable(true));
    }
    button_row(ui, |ui| {
        if can_download {
            // Enter must not download what the computer may have already.
            let has_another = networks.in_use.is_some()
                || networks.found.iter().any(|file| file.bytes <= SLOW_BYTES);
            let download = if has_another { button } else { default_button };
            if download(ui, &format!("Download {size}")) {
                answer(scene, Action::GetNetwork(NetworkSource::Download(offered), job));
            }
            cancel_button(ui, scene);
        } else {
            close_button(ui, scene);
        }
        if button(ui, "Choose a file…") {
            answer(
                scene,
                Action::Ask(Prompt::Path {
                    purpose: PathPurpose::Network(job),
                    picker: Picker::System,
                }),
            );
        }
    });
}

fn show_file(ui: &mut Ui, scene: &mut Scene, file: &NetworkFile, job: Option<NetworkJob>) {
    let is_in_use = scene.workspace.engines.networks.in_use.as_ref() == Some(file);
    ui.horizontal(|ui| {
        let choose =
            Button::new(if is_in_use { "In use" } else { "Use" }).min_size(egui::vec2(60.0, 0.0));
        if ui
            .add_enabled(!is_in_use, choose)
            .accessible_name(format!("Use {}", file.name()))
            .clicked()
        {
            answer(scene, Action::GetNetwork(NetworkSource::File(file.path.clone()), job));
        }
        let remark = if file.bytes > SLOW_BYTES { ", slow" } else { "" };
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(file.name()).on_hover_text(file.path.display().to_string()),
            |ui| ui.weak(megabytes(file.bytes) + remark),
        );
    });
}
