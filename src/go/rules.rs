//! The rule sets, and what each decides. They are taken apart as KataGo does it, so that Yomi and
//! the engine always play the same game.

use super::SuicideRule;

/// Which repetitions are forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KoRule {
    /// It forbids only retaking a ko at once.
    Simple,
    /// Any earlier arrangement of the stones.
    PositionalSuperko,
    /// Any earlier arrangement with the same player to move.
    SituationalSuperko,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scoring {
    /// Living stones and the points that they surround.
    Area,
    /// Surrounded points and prisoners.
    Territory,
}

/// Which surrounded points do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tax {
    None,
    /// The eyes of a group in seki.
    Seki,
    /// Those, and two points of every other group: the group tax of ancient China.
    All,
}

/// White's points for Black's handicap stones, which area scoring would count for Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HandicapBonus {
    None,
    EachStone,
    EachStoneButOne,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub ko: KoRule,
    pub scoring: Scoring,
    pub tax: Tax,
    pub suicide: SuicideRule,
    pub handicap_bonus: HandicapBonus,
    /// The first player to pass gains half a point.
    pub has_button: bool,
    /// An engine may pass under area scoring before it has captured the dead stones.
    pub allows_friendly_pass: bool,
}

impl Default for Rules {
    fn default() -> Rules {
        RuleSet::Japanese.rules()
    }
}

/// The rules that have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    Japanese,
    Korean,
    Chinese,
    Aga,
    NewZealand,
    Ing,
    TrompTaylor,
    /// Chinese rules as OGS and KGS apply them, with superko.
    ChineseOgs,
    AgaButton,
    StoneScoring,
    AncientTerritory,
}

impl RuleSet {
    pub const ALL: [RuleSet; 11] = {
        use RuleSet::*;
        [
            Japanese,
            Korean,
            Chinese,
            Aga,
            NewZealand,
            Ing,
            TrompTaylor,
            ChineseOgs,
            AgaButton,
            StoneScoring,
            AncientTerritory,
        ]
    };

    /// Those that people play by today, and that other programs know.
    pub fn common() -> &'static [RuleSet] {
        &RuleSet::ALL[..7]
    }

    pub fn rules(self) -> Rules {
        let japanese = Rules {
            ko: KoRule::Simple,
            scoring: Scoring::Territory,
            tax: Tax::Seki,
            suicide: SuicideRule::Forbidden,
            handicap_bonus: HandicapBonus::None,
            has_button: false,
            allows_friendly_pass: false,
        };
        let area = Rules {
            scoring: Scoring::Area,
            tax: Tax::None,
            allows_friendly_pass: true,
            ..japanese
        };
        let chinese = Rules { handicap_bonus: HandicapBonus::EachStone, ..area };
        let situational = Rules { ko: KoRule::SituationalSuperko, ..area };
        let aga = Rules { handicap_bonus: HandicapBonus::EachStoneButOne, ..situational };
        let ing =
            Rules { ko: KoRule::PositionalSuperko, suicide: SuicideRule::GroupsAllowed, ..area };
        match self {
            RuleSet::Japanese | RuleSet::Korean => japanese,
            RuleSet::Chinese => chinese,
            RuleSet::Aga => aga,
            RuleSet::NewZealand => Rules { suicide: SuicideRule::GroupsAllowed, ..situational },
            RuleSet::Ing => ing,
            RuleSet::TrompTaylor => Rules { allows_friendly_pass: false, ..ing },
            RuleSet::ChineseOgs => Rules { ko: KoRule::PositionalSuperko, ..chinese },
            RuleSet::AgaButton => Rules { has_button: true, ..aga },
            RuleSet::StoneScoring => Rules { tax: Tax::All, ..area },
            RuleSet::AncientTerritory => Rules { tax: Tax::All, ..japanese },
        }
    }

    pub fn usual_komi(self) -> f64 {
        match self {
            RuleSet::Japanese | RuleSet::Korean => 6.5,
            RuleSet::NewZealand | RuleSet::AgaButton => 7.0,
            RuleSet::StoneScoring | RuleSet::AncientTerritory => 0.0,
            _ => 7.5,
        }
    }
}

impl Rules {
    /// The first named set that has just these rules.
    pub fn rule_set(self) -> Option<RuleSet> {
        RuleSet::ALL.into_iter().find(|set| set.rules() == self)
    }

    /// Whether stones that are left on the board at the end count as alive.
    pub fn requires_capturing_dead_stones(self) -> bool {
        self.scoring == Scoring::Area && !self.allows_friendly_pass
    }
}

/// What the players agree on before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conditions {
    pub rules: Rules,
    pub komi: f64,
    pub handicap: u32,
}

impl Conditions {
    /// White's points for the handicap stones.
    pub fn handicap_bonus(self) -> f64 {
        match self.rules.handicap_bonus {
            HandicapBonus::EachStone if self.handicap >= 2 => self.handicap.into(),
            HandicapBonus::EachStoneButOne if self.handicap >= 2 => (self.handicap - 1).into(),
            _ => 0.0,
        }
    }

    /// All that White is given: komi and the handicap bonus.
    pub fn compensation(self) -> f64 {
        self.komi + self.handicap_bonus()
    }
}
