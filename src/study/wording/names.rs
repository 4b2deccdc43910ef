//! What the parts of a record and of a review are called.

use crate::go::{
    BoardSize, ByColor, Color, HandicapBonus, KoRule, Move, RuleSet, Rules, Scoring, SuicideRule,
    Tax, Vertex,
};
use crate::record::GameInfo;
use crate::study::analysis::{Grade, Phase};
use crate::words::list;

/// What a player calls this property, if it is game information.
pub fn info_caption(name: &str) -> Option<&'static str> {
    Some(match name {
        "AN" => tr!("name-annotator"),
        "BR" => tr!("name-black-rank"),
        "BT" => tr!("name-black-team"),
        "CP" => tr!("name-copyright"),
        "DT" => tr!("name-date"),
        "EV" => tr!("name-event"),
        "GC" => tr!("name-game-comment"),
        "GN" => tr!("name-title"),
        "HA" => tr!("name-handicap"),
        "KM" => tr!("name-komi"),
        "ON" => tr!("name-opening"),
        "OT" => tr!("name-overtime"),
        "PB" => tr!("black"),
        "PC" => tr!("name-place"),
        "PW" => tr!("white"),
        "RE" => tr!("name-result"),
        "RO" => tr!("name-round"),
        "RU" => tr!("name-rules-label"),
        "SO" => tr!("name-source"),
        "TM" => tr!("name-time-limit"),
        "US" => tr!("name-recorder"),
        "WR" => tr!("name-white-rank"),
        "WT" => tr!("name-white-team"),
        _ => return None,
    })
}

impl GameInfo {
    /// The title, the players and the date, as far as they are known.
    pub fn headline(&self) -> Option<String> {
        let name = |color| self.players[color].as_deref().unwrap_or("?");
        let players = (self.players != ByColor::default())
            .then(|| tr!("name-pairing", black = name(Color::Black), white = name(Color::White)));
        let parts: Vec<String> =
            [self.title.clone(), players, self.date.clone()].into_iter().flatten().collect();
        (!parts.is_empty()).then(|| list(parts))
    }

    /// The result in points, followed by the record's own words if they are in stones.
    pub fn result_phrase(&self) -> Option<String> {
        let written = self.result.as_ref()?;
        let points = self.result_in_points()?;
        Some(if *written == points { points } else { tr!("name-in-stones", points, written) })
    }

    /// Such as `Chinese`, or else what the rules decide; `None` where they are only assumed.
    pub fn rules_name(&self) -> Option<String> {
        self.names_rules
            .then(|| self.rule_set.map_or_else(|| self.rules.describe(), |set| set.title().into()))
    }

    /// [`GameInfo::rules_name`], with the word "rules" after a name.
    pub fn rules_phrase(&self) -> Option<String> {
        self.rule_set.map(|set| tr!("name-rules", name = set.title())).or_else(|| self.rules_name())
    }
}

impl RuleSet {
    pub fn title(self) -> &'static str {
        match self {
            RuleSet::Japanese => tr!("name-japanese"),
            RuleSet::Korean => tr!("name-korean"),
            RuleSet::Chinese => tr!("name-chinese"),
            RuleSet::NewZealand => tr!("name-new-zealand"),
            _ => self.name(),
        }
    }
}

impl Rules {
    /// What they decide, in a player's words.
    pub fn describe(self) -> String {
        let phrases = [
            match self.scoring {
                Scoring::Area => tr!("name-area-scoring"),
                Scoring::Territory => tr!("name-territory-scoring"),
            },
            match self.ko {
                KoRule::Simple => tr!("name-simple-ko"),
                KoRule::PositionalSuperko => tr!("name-positional-superko"),
                KoRule::SituationalSuperko => tr!("name-situational-superko"),
            },
            match self.suicide {
                SuicideRule::Forbidden => tr!("name-no-suicide"),
                SuicideRule::GroupsAllowed => tr!("name-suicide-allowed"),
            },
            match self.tax {
                Tax::None => "",
                Tax::Seki => tr!("rules-seki-tax"),
                Tax::All => tr!("name-group-tax"),
            },
            match self.handicap_bonus {
                HandicapBonus::None => "",
                HandicapBonus::EachStone => tr!("rules-bonus"),
                HandicapBonus::EachStoneButOne => {
                    tr!("rules-bonus-but-one")
                }
            },
            if self.has_button { tr!("rules-button") } else { "" },
        ];
        list(phrases.into_iter().filter(|phrase| !phrase.is_empty()))
    }
}

impl Grade {
    pub fn name(self) -> &'static str {
        match self {
            Grade::SmallLoss => tr!("name-small-loss"),
            Grade::Inaccuracy => tr!("name-inaccuracy"),
            Grade::Mistake => tr!("name-mistake"),
            Grade::BigMistake => tr!("name-big-mistake"),
            Grade::Blunder => tr!("name-blunder"),
        }
    }
}

impl Phase {
    pub fn name(self) -> &'static str {
        match self {
            Phase::Opening => tr!("name-opening"),
            Phase::MiddleGame => tr!("name-middle-game"),
            Phase::Endgame => tr!("name-endgame"),
        }
    }
}

impl Vertex {
    /// Unlike [`Vertex::name`], it has the user's word for a pass.
    pub fn title(self, size: BoardSize) -> String {
        self.point().map_or_else(|| tr!("name-pass").to_owned(), |point| size.point_name(point))
    }
}

impl Move {
    pub fn title(self, size: BoardSize) -> String {
        format!("{} {}", self.color.letter(), self.vertex.title(size))
    }
}
