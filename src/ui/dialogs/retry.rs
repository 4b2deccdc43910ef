//! Asks whose mistakes are to be tried again, and from which games.

use std::collections::BTreeMap;

use egui::{TextEdit, Ui};

use super::{answer, button_row, cancel_button, default_button, heading};
use crate::app::command::Action;
use crate::app::editor::Editor;
use crate::app::workspace::DrillScope;
use crate::go::Color;
use crate::record::GameInfo;
use crate::study::drill::Player;
use crate::ui::scene::Scene;

/// Enough to tell whose games a collection holds.
const SAMPLED_GAMES: usize = 30;

pub struct RetryForm {
    scope: DrillScope,
    player: Player,
    name: String,
}

/// The user's own name if it occurs, or else the one that occurs most, if more than once.
fn likely_name(editor: &Editor, own: &str) -> Option<String> {
    let mut counts = BTreeMap::<String, usize>::new();
    for &entry in editor.games().iter().take(SAMPLED_GAMES) {
        let root = editor.tree().root_of(entry);
        let players = GameInfo::of(editor.tree(), root).players;
        [players.black, players.white]
            .into_iter()
            .flatten()
            .for_each(|it| *counts.entry(it).or_default() += 1);
    }
    let likely = counts.into_iter().filter(|(name, count)| name == own || *count > 1);
    likely.max_by_key(|(name, count)| (name == own, *count)).map(|(name, _)| name)
}

impl RetryForm {
    pub fn new(scene: &Scene) -> RetryForm {
        let name = likely_name(scene.editor, &scene.workspace.settings.player_name);
        let is_collection = scene.editor.games().len() > 1;
        RetryForm {
            scope: if is_collection { DrillScope::Collection } else { DrillScope::Subtree },
            player: name.clone().map_or(Player::Either, Player::Named),
            name: name.unwrap_or_default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        heading(ui, "Retry my mistakes");
        ui.label("You get the position before each mistake, the worst first. Any move that loses little is right.");
        ui.add_space(6.0);
        let (info, games) = (scene.editor.info(), scene.editor.games().len());
        if games > 1 {
            ui.horizontal(|ui| {
                ui.radio_value(
                    &mut self.scope,
                    DrillScope::Collection,
                    format!("All {games} games"),
                );
                ui.radio_value(&mut self.scope, DrillScope::Subtree, "This game");
            });
            ui.separator();
        }
        for color in Color::BOTH {
            let name = info.players[color].as_ref().filter(|_| self.scope == DrillScope::Subtree);
            let text = name.map_or(color.to_string(), |name| format!("{color}: {name}"));
            ui.radio_value(&mut self.player, Player::Of(color), text);
        }
        ui.radio_value(&mut self.player, Player::Either, "Both players");
        ui.horizontal(|ui| {
            ui.radio_value(&mut self.player, Player::Named(self.name.clone()), "The player named");
            let field = TextEdit::singleline(&mut self.name).return_key(None);
            if ui.add(field).accessible_name("Player's name").changed() {
                self.player = Player::Named(self.name.clone());
            }
        });
        button_row(ui, |ui| {
            if default_button(ui, "Start") {
                answer(scene, Action::RetryMistakes(self.scope.clone(), self.player.clone()));
            }
            cancel_button(ui, scene);
        });
    }
}
