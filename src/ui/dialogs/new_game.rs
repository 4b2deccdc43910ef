use egui::{DragValue, Grid, Ui};

use super::{answer, button_row, cancel_button, default_button, heading, rules};
use crate::app::command::Action;
use crate::go::{BoardSize, RuleSet};
use crate::record::{NewGame, parse_real};
use crate::ui::scene::Scene;

const HANDICAP_KOMI: f64 = 0.5;

/// Remembers the last game's choices.
#[derive(Default)]
pub struct NewGameForm {
    game: NewGame,
}

impl NewGameForm {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene, in_new_tab: bool) {
        ui.set_max_width(380.0);
        heading(ui, tr!("new-game-new-game"));
        let usual_komi = self.usual_komi();
        Grid::new("form").spacing([14.0, 8.0]).show(ui, |ui| {
            ui.label(tr!("new-game-board"));
            ui.horizontal(|ui| choose_size(ui, &mut self.game.size));
            ui.end_row();
            ui.label(tr!("new-game-rules"));
            let set = self.rule_set();
            self.game.rules = rules::choose(ui, Some(set), set.title(), 160.0).or(Some(set));
            ui.end_row();
            ui.label(tr!("new-game-handicap"));
            ui.horizontal(|ui| self.show_handicap(ui));
            ui.end_row();
            // The usual komi follows the rules and the handicap; one that the user chose stays.
            if self.game.komi == usual_komi {
                self.game.komi = self.usual_komi();
            }
            ui.label(tr!("new-game-komi"));
            let komi = DragValue::new(&mut self.game.komi);
            let komi = komi.range(-150.0..=150.0).speed(0.1).max_decimals(2);
            ui.add(komi.custom_parser(parse_real)).accessible_name(tr!("new-game-komi"));
            ui.end_row();
        });
        rules::explain(ui, self.rule_set().rules());
        button_row(ui, |ui| {
            if default_button(ui, tr!("new-game-create")) {
                answer(
                    scene,
                    if in_new_tab {
                        Action::NewGame(self.game)
                    } else {
                        Action::AddGame(self.game)
                    },
                );
            }
            cancel_button(ui, scene);
        });
    }

    fn rule_set(&self) -> RuleSet {
        self.game.rules.unwrap_or(RuleSet::Japanese)
    }

    fn usual_komi(&self) -> f64 {
        if self.game.handicap > 0 { HANDICAP_KOMI } else { self.rule_set().usual_komi() }
    }

    fn show_handicap(&mut self, ui: &mut Ui) {
        self.game.handicap = self.game.handicap.min(self.game.size.max_handicap());
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.selectable_value(&mut self.game.handicap, 0, tr!("new-game-none"));
        for stones in 2..=self.game.size.max_handicap() {
            ui.selectable_value(&mut self.game.handicap, stones, stones.to_string());
        }
    }
}

pub fn choose_size(ui: &mut Ui, chosen: &mut BoardSize) {
    for size in [9, 13, 19].into_iter().filter_map(|side| BoardSize::new(side, side)) {
        ui.selectable_value(chosen, size, size.to_string());
    }
    ui.add_space(10.0);
    let (mut width, mut height) = (chosen.width(), chosen.height());
    let side =
        |lines| DragValue::new(lines).range(2..=BoardSize::MAX_SIDE).update_while_editing(false);
    ui.add(side(&mut width)).accessible_name(tr!("new-game-width"));
    ui.label(tr!("new-game-by"));
    ui.add(side(&mut height)).accessible_name(tr!("new-game-height"));
    *chosen = BoardSize::new(width, height).unwrap_or(*chosen);
}
