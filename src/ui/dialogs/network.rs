//! Getting a network for the built-in engine.

use egui::{Button, Label, RichText, ScrollArea, Ui};

use super::{answer, button, button_row, cancel_button, close_button, default_button, heading};
use crate::app::command::Action;
use crate::app::workspace::{NetworkJob, NetworkSource, PathPurpose, Picker, Prompt};
use crate::engine::networks::{Listed, Published, Survey, title_of};
use crate::study::wording::megabytes;
use crate::ui::scene::Scene;
use crate::words::sentence;

/// On a processor, a larger network takes seconds for a handful of visits.
const SLOW_BYTES: u64 = 120_000_000;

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
    let nothing = Survey::default();
    let Survey { installed, found } = networks.survey.as_ref().unwrap_or(&nothing);
    let is_offered = |file| Published::of(file) == Some(offered);
    let can_download =
        !installed.iter().map(|listed| &listed.file).chain(&networks.in_use).any(is_offered);
    if can_download {
        ui.add_space(6.0);
        ui.label(format!(
            "Yomi can download the {} ({size}) from {}. It is free, and needs no graphics card.",
            offered.title.to_lowercase(),
            networks.site.name()
        ))
        .on_hover_text(networks.site.url_of(offered));
    }
    ScrollArea::vertical().max_height((ui.content_rect().height() - 330.0).max(90.0)).show(
        ui,
        |ui| {
            if networks.survey.is_none() {
                ui.add_space(8.0);
                ui.weak("Looking for networks on this computer…");
            }
            for (title, files) in [("Installed", installed), ("Found on this computer", found)] {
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
                || networks.survey.is_none()
                || found.iter().any(|listed| is_offered(&listed.file));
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

fn show_file(ui: &mut Ui, scene: &mut Scene, listed: &Listed, job: Option<NetworkJob>) {
    let Listed { file, obstacle } = listed;
    let is_in_use = scene.workspace.engines.networks.in_use.as_ref() == Some(file);
    let remark = match Published::of(file) {
        Some(network) => format!("{}, ", sentence(network.description)),
        None if file.bytes > SLOW_BYTES => "Slow, ".to_owned(),
        None => String::new(),
    };
    ui.horizontal(|ui| {
        let choose =
            Button::new(if is_in_use { "In use" } else { "Use" }).min_size(egui::vec2(60.0, 0.0));
        if ui
            .add_enabled(!is_in_use && obstacle.is_none(), choose)
            .accessible_name(format!("Use {}", title_of(file)))
            .clicked()
        {
            answer(scene, Action::GetNetwork(NetworkSource::File(file.path.clone()), job));
        }
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(title_of(file)).on_hover_text(file.path.display().to_string()),
            |ui| ui.weak(remark + &megabytes(file.bytes)),
        );
    });
    if let Some(obstacle) = obstacle {
        ui.indent(&file.path, |ui| {
            ui.label(RichText::new(sentence(obstacle) + ".").color(scene.palette.caution))
        });
    }
}

/// For someone who has only had a weaker network. Their `job` starts whichever they choose.
pub fn offer_stronger(
    ui: &mut Ui,
    scene: &mut Scene,
    source: &NetworkSource,
    job: Option<NetworkJob>,
) {
    ui.set_width(480.0);
    heading(ui, "A stronger network is available");
    ui.label("It judges fights far better than the one that you have, in the same time. Yours is kept, and Engine > Network of the built-in engine changes between them.");
    let accept = match source {
        NetworkSource::Download(network) => format!("Download {}", megabytes(network.bytes as u64)),
        NetworkSource::File(_) => "Use the strong network".to_owned(),
    };
    button_row(ui, |ui| {
        if default_button(ui, &accept) {
            answer(scene, Action::GetNetwork(source.clone(), job));
        }
        if button(ui, "Keep mine") {
            answer(scene, job.map_or(Action::DismissPrompt, Action::UseEngine));
        }
    });
}
