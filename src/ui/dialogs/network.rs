//! Getting a network for the built-in engine.

use egui::{Button, Label, RichText, ScrollArea, Ui};

use super::{answer, button, button_row, cancel_button, close_button, default_button, heading};
use crate::app::command::Action;
use crate::app::workspace::{NetworkJob, NetworkSource, PathPurpose};
use crate::engine::networks::{Listed, Published, Survey};
use crate::study::wording::megabytes;
use crate::ui::scene::Scene;
use crate::words::{list, sentence, sentences, whole_sentence};

/// On a processor, a larger network takes seconds for a handful of visits.
const SLOW_BYTES: u64 = 120_000_000;

pub fn show(ui: &mut Ui, scene: &mut Scene, job: Option<NetworkJob>) {
    ui.set_width(560.0);
    let networks = &scene.workspace.engines.networks;
    let offered = Published::RECOMMENDED;
    if networks.in_use.is_some() {
        heading(ui, tr!("network-title"));
    } else {
        heading(ui, tr!("network-get-title"));
        let purpose = match job {
            Some(NetworkJob::Review) => tr!("network-for-review"),
            Some(NetworkJob::ReviewAll) => tr!("network-for-reviews"),
            Some(NetworkJob::Rate(..) | NetworkJob::RateInOpening(..)) => {
                tr!("network-for-rating")
            }
            Some(NetworkJob::Grow) => tr!("network-for-growing"),
            Some(NetworkJob::CheckJoseki) => tr!("network-for-check"),
            None => tr!("network-for-play"),
        };
        ui.label(sentences([purpose, tr!("network-single-file")]));
    }
    let size = megabytes(offered.bytes as u64);
    let nothing = Survey::default();
    let Survey { installed, found } = networks.survey.as_ref().unwrap_or(&nothing);
    let is_offered = |file| Published::of(file) == Some(offered);
    let can_download =
        !installed.iter().map(|listed| &listed.file).chain(&networks.in_use).any(is_offered);
    if can_download {
        ui.add_space(6.0);
        ui.label(tr!("network-offer", size, site = networks.site.name()))
            .on_hover_text(networks.site.url_of(offered));
    }
    ScrollArea::vertical().max_height((ui.content_rect().height() - 330.0).max(90.0)).show(
        ui,
        |ui| {
            if networks.survey.is_none() {
                ui.add_space(8.0);
                ui.weak(tr!("network-looking"));
            }
            for (title, files) in
                [(tr!("network-installed-label"), installed), (tr!("network-found"), found)]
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
                || networks.survey.is_none()
                || found.iter().any(|listed| is_offered(&listed.file));
            let download = if has_another { button } else { default_button };
            if download(ui, &tr!("network-download", size)) {
                answer(scene, Action::GetNetwork(NetworkSource::Download(offered), job));
            }
            cancel_button(ui, scene);
        } else {
            close_button(ui, scene);
        }
        if button(ui, tr!("network-choose-file")) {
            answer(scene, Action::pick(PathPurpose::Network(job)));
        }
    });
}

fn show_file(ui: &mut Ui, scene: &mut Scene, listed: &Listed, job: Option<NetworkJob>) {
    let Listed { file, obstacle } = listed;
    let is_in_use = scene.workspace.engines.networks.in_use.as_ref() == Some(file);
    let remark = match Published::of(file) {
        Some(network) => Some(sentence(network.description())),
        None => (file.bytes > SLOW_BYTES).then(|| tr!("network-slow").to_owned()),
    };
    ui.horizontal(|ui| {
        let choose =
            Button::new(if is_in_use { tr!("network-in-use") } else { tr!("network-use-label") })
                .min_size(egui::vec2(60.0, 0.0));
        if ui
            .add_enabled(!is_in_use && obstacle.is_none(), choose)
            .accessible_name(tr!("network-use", title = file.title()))
            .clicked()
        {
            answer(scene, Action::GetNetwork(NetworkSource::File(file.path.clone()), job));
        }
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(file.title()).on_hover_text(file.path.display().to_string()),
            |ui| ui.weak(list(remark.into_iter().chain([megabytes(file.bytes)]))),
        );
    });
    if let Some(obstacle) = obstacle {
        ui.indent(&file.path, |ui| {
            ui.label(RichText::new(whole_sentence(obstacle)).color(scene.palette.caution))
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
    heading(ui, tr!("network-stronger"));
    ui.label(tr!("network-stronger-text"));
    let accept = match source {
        NetworkSource::Download(network) => {
            tr!("network-download", size = megabytes(network.bytes as u64))
        }
        NetworkSource::File(_) => tr!("network-use-strong").to_owned(),
    };
    button_row(ui, |ui| {
        if default_button(ui, &accept) {
            answer(scene, Action::GetNetwork(source.clone(), job));
        }
        if button(ui, tr!("network-keep-mine")) {
            answer(scene, job.map_or(Action::DismissPrompt, Action::UseEngine));
        }
    });
}
