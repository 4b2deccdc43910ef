//! Attaching engines, and starting a game with them.

use egui::{ComboBox, DragValue, Frame, Grid, Label, RichText, TextEdit, Ui};

use super::{answer, button_row, cancel_button, close_row, default_button, heading};
use crate::app::command::{Action, Command};
use crate::app::workspace::PathPurpose;
use crate::engine::{EngineSpec, Level};
use crate::go::{ByColor, Color};
use crate::ui::scene::Scene;
use crate::ui::widgets::{drop_down, scroll_beyond};

pub fn manage(ui: &mut Ui, scene: &mut Scene) {
    ui.set_width(640.0);
    heading(ui, tr!("engines-title"));
    let workspace = scene.workspace;
    let mut settings = workspace.settings.clone();
    let mut to_test = None;
    let height = (ui.content_rect().height() - 290.0).max(120.0);
    scroll_beyond(height).show(ui, |ui| {
        let mut removed = None;
        if settings.engines.is_empty() {
            ui.weak(tr!("engines-only-built-in"));
        }
        for (index, spec) in settings.engines.iter_mut().enumerate() {
            ui.push_id(index, |ui| {
                Frame::group(ui.style()).show(ui, |ui| {
                    ui.horizontal(|ui| {
                        ui.radio_value(&mut settings.chosen_engine, index, tr!("engines-use"));
                        let name_field = TextEdit::singleline(&mut spec.name);
                        ui.add(name_field.hint_text(tr!("engines-name")).desired_width(200.0))
                            .accessible_name(tr!("engines-name"));
                        let is_tested = ui.button(tr!("engines-test")).clicked();
                        to_test = is_tested.then(|| spec.command.clone()).or(to_test.take());
                        removed =
                            ui.button(tr!("engines-remove")).clicked().then_some(index).or(removed);
                    });
                    let field = TextEdit::singleline(&mut spec.command)
                        .hint_text("gnugo --mode gtp")
                        .desired_width(f32::INFINITY);
                    ui.add(field).accessible_name(tr!("engines-command-line"));
                    match workspace.engines.tests.get(&spec.command) {
                        Some(Ok(description)) => {
                            _ = ui.colored_label(scene.palette.engine, description)
                        }
                        Some(Err(cause)) => {
                            _ = ui.add(
                                Label::new(RichText::new(cause).color(scene.palette.caution))
                                    .selectable(true),
                            )
                        }
                        None => {}
                    }
                })
            });
        }
        if let Some(index) = removed {
            settings.engines.remove(index);
            settings.chosen_engine -= usize::from(settings.chosen_engine >= index.max(1));
        }
    });

    let found = workspace.engines.found.as_deref();
    ui.horizontal_wrapped(|ui| {
        let mut added = None;
        for spec in found.unwrap_or_default().iter().filter(|spec| !settings.engines.contains(spec))
        {
            if ui
                .button(tr!("engines-add", name = spec.title()))
                .on_hover_text(&spec.command)
                .clicked()
            {
                (added, to_test) = (Some(spec.clone()), Some(spec.command.clone()));
            }
        }
        if ui.button(tr!("engines-choose-program")).clicked() {
            answer(scene, Action::pick(PathPurpose::EngineProgram));
        }
        added = added.or(ui.button(tr!("engines-type-command")).clicked().then(|| EngineSpec {
            name: tr!("engines-my-engine").to_owned(),
            command: String::new(),
        }));
        if let Some(spec) = added {
            settings.chosen_engine = settings.engines.len();
            settings.engines.push(spec);
        }
    });
    if found.is_some_and(|found| found.iter().all(EngineSpec::is_built_in)) {
        ui.weak(tr!("engines-none-found"));
    }
    let limits = &mut settings.engine_limits;
    ui.horizontal(|ui| super::preferences::choose_effort(ui, &mut limits.effort));
    ui.horizontal(|ui| {
        ui.label(tr!("engines-timeout-before"));
        ui.add(
            DragValue::new(&mut limits.timeout_seconds).range(1..=3600).suffix(tr!("unit-seconds")),
        )
        .accessible_name(tr!("engines-timeout"));
    });
    scene.change_settings(settings);
    to_test.into_iter().for_each(|command| scene.request(Action::TestEngine(command)));
    close_row(ui, scene);
}

pub fn play(ui: &mut Ui, scene: &mut Scene, draft: &mut Option<ByColor<Option<EngineSpec>>>) {
    heading(ui, tr!("engines-play-title"));
    let mut settings = scene.workspace.settings.clone();
    let players = draft.get_or_insert_with(|| {
        let mut players = ByColor::default();
        players[scene.editor.position().turn.opponent()] = Some(settings.engine());
        players
    });
    let name = |player: Option<EngineSpec>| {
        player.as_ref().map_or(tr!("engines-you"), EngineSpec::title).to_owned()
    };
    Grid::new("players").spacing([14.0, 8.0]).show(ui, |ui| {
        for color in Color::BOTH {
            ui.label(color.to_string());
            let attached = settings.engines.iter().filter(|spec| !spec.is_built_in()).cloned();
            let all = [None].into_iter().chain(attached.chain([EngineSpec::built_in()]).map(Some));
            let list = ComboBox::from_id_salt(color).width(200.0);
            drop_down(ui, list, &mut players[color], all, name)
                .accessible_name(tr!("engines-player", color));
            ui.end_row();
        }
        if Color::BOTH
            .iter()
            .any(|&color| players[color].as_ref().is_some_and(EngineSpec::is_built_in))
        {
            ui.label(tr!("engines-level"));
            ui.horizontal(|ui| choose_level(ui, scene, &mut settings.engine_limits.level));
            ui.end_row();
        }
        let mut seconds = settings.engine_limits.move_seconds.unwrap_or(0);
        ui.label(tr!("engines-seconds-move"));
        ui.horizontal(|ui| {
            ui.add(DragValue::new(&mut seconds).range(0..=600))
                .accessible_name(tr!("engines-seconds-move"));
            ui.weak(tr!("engines-by-effort"));
        });
        settings.engine_limits.move_seconds = Some(seconds).filter(|&seconds| seconds > 0);
    });
    scene.change_settings(settings);
    button_row(ui, |ui| {
        let play = ui.add_enabled_ui(*players != ByColor::default(), |ui| {
            default_button(ui, tr!("engines-play"))
        });
        play.response.on_disabled_hover_text(tr!("engines-choose-one"));
        if play.inner {
            answer(scene, Action::StartPlay(players.clone()));
        }
        cancel_button(ui, scene);
    });
}

fn choose_level(ui: &mut Ui, scene: &mut Scene, level: &mut Level) {
    if scene.workspace.engines.networks.in_use.is_none() {
        ui.weak(tr!("engines-no-network"));
        if ui.button(tr!("engines-get-one")).clicked() {
            answer(scene, Command::Network);
        }
        return;
    }
    let choice = ComboBox::from_id_salt("level").width(200.0).selected_text(level.title()).show_ui(
        ui,
        |ui| {
            for other in Level::ALL {
                ui.selectable_value(level, other, other.title()).on_hover_text(other.explanation());
            }
        },
    );
    choice.response.on_hover_text(level.explanation()).accessible_name(tr!("engines-level"));
}
