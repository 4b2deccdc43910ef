//! Telling an engine the rules, and making up in komi for what it cannot be told.

use super::GtpEngine;
use crate::engine::{EngineError, EnginePosition};
use crate::go::{HandicapBonus, Rules, Scoring, SuicideRule};
use crate::task::Progress;

const KATAGO_MAX_KOMI: f64 = 150.0;

/// The nearest of the four rule sets that `kgs-rules` has.
fn kgs_name(rules: Rules) -> &'static str {
    match rules {
        Rules { scoring: Scoring::Territory, .. } => "japanese",
        Rules { suicide: SuicideRule::GroupsAllowed, .. } => "new_zealand",
        Rules { handicap_bonus: HandicapBonus::EachStoneButOne, .. } => "aga",
        _ => "chinese",
    }
}

impl GtpEngine {
    /// Returns whether that has cleared the engine's board.
    pub(super) fn tell_rules(
        &mut self,
        rules: Rules,
        progress: &Progress,
    ) -> Result<bool, EngineError> {
        let is_news = self.held.rules.take() != Some(rules);
        let is_told = is_news && (self.knows("kata-set-rules") || self.knows("kgs-rules"));
        if is_told {
            self.ask("clear_board", progress)?;
            if self.knows("kata-set-rules") {
                self.ask(&format!("kata-set-rules {rules}"), progress)?;
            } else {
                self.offer(&format!("kgs-rules {}", kgs_name(rules)), progress)?;
            }
        }
        if is_told && self.is_katago() {
            // It would take any leading Black stones for a handicap, and play for a weaker opponent.
            self.offer("kata-set-rule whiteHandicapBonus 0", progress)?;
            self.offer("kata-set-param playoutDoublingAdvantage 0", progress)?;
        }
        self.held.rules = Some(rules);
        Ok(is_told)
    }

    /// The komi under which the engine's own count agrees with the game's.
    pub(super) fn komi_for(&self, position: &EnginePosition) -> f64 {
        let conditions = position.conditions;
        let scoring = if self.is_gnu_go() { self.gnu_go_scoring } else { conditions.rules.scoring };
        let bonus = conditions.handicap_bonus();
        let missing_bonus = match scoring {
            // Its count does not include the handicap stones in the first place.
            Scoring::Territory => 0.0,
            Scoring::Area if self.is_katago() || !self.dialect().announces_handicap(position) => {
                bonus
            }
            // An engine gives White its own bonus for stones that were announced. Pachi does so
            // even where the rules have none.
            Scoring::Area if self.is_pachi() && bonus == 0.0 => -f64::from(conditions.handicap),
            Scoring::Area => 0.0,
        };
        conditions.komi + missing_bonus + position.untold_prisoners(scoring)
    }

    pub(super) fn nearest_accepted_komi(&self, komi: f64) -> f64 {
        if self.has_kata_analyze() {
            ((komi * 2.0).round() / 2.0).clamp(-KATAGO_MAX_KOMI, KATAGO_MAX_KOMI)
        } else {
            komi
        }
    }
}
