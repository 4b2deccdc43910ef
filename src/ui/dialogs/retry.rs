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
        let names = [players.black, players.white].into_iter().flatten();
        names.for_each(|it| *counts.entry(it).or_default() += 1);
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
        heading(ui, tr!("retry-my-mistakes"));
        ui.label(tr!("retry-intro"));
        ui.add_space(6.0);
        let (info, games) = (scene.editor.info(), scene.editor.games().len());
        if games > 1 {
            ui.horizontal(|ui| {
                let all = tr!("retry-all-games", games);
                ui.radio_value(&mut self.scope, DrillScope::Collection, all);
                ui.radio_value(&mut self.scope, DrillScope::Subtree, tr!("retry-this-game"));
            });
            ui.separator();
        }
        for color in Color::BOTH {
            let name = info.players[color].as_ref().filter(|_| self.scope == DrillScope::Subtree);
            let text = name.map_or(color.to_string(), |name| format!("{color}: {name}"));
            ui.radio_value(&mut self.player, Player::Of(color), text);
        }
        ui.radio_value(&mut self.player, Player::Either, tr!("retry-both-players"));
        ui.horizontal(|ui| {
            let named = Player::Named(self.name.clone());
            ui.radio_value(&mut self.player, named, tr!("retry-player-named"));
            let field = TextEdit::singleline(&mut self.name).return_key(None);
            if ui.add(field).accessible_name(tr!("retry-player-name")).changed() {
                self.player = Player::Named(self.name.clone());
            }
        });
        button_row(ui, |ui| {
            if default_button(ui, tr!("retry-start")) {
                answer(scene, Action::RetryMistakes(self.scope.clone(), self.player.clone()));
            }
            cancel_button(ui, scene);
        });
    }
}
