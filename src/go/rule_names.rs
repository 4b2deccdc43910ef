//! How servers, editors and engines spell the rules.

use std::fmt;

use super::{HandicapBonus, KoRule, RuleSet, Rules, Scoring, SuicideRule, Tax};

impl RuleSet {
    /// As a player says it.
    pub fn name(self) -> &'static str {
        match self {
            RuleSet::Japanese => "Japanese",
            RuleSet::Korean => "Korean",
            RuleSet::Chinese => "Chinese",
            RuleSet::Aga => "AGA",
            RuleSet::NewZealand => "New Zealand",
            RuleSet::Ing => "Ing",
            RuleSet::TrompTaylor => "Tromp-Taylor",
            RuleSet::ChineseOgs => "Chinese-OGS",
            RuleSet::AgaButton => "AGA-Button",
            RuleSet::StoneScoring => "Stone-Scoring",
            RuleSet::AncientTerritory => "Ancient-Territory",
        }
    }

    /// As Yomi writes it in `RU`: FF[4]'s spelling where it has one, and else KaTrain's. Other
    /// programs take any other spelling for Japanese rules.
    pub fn sgf_name(self) -> &'static str {
        match self {
            RuleSet::NewZealand => "NZ",
            RuleSet::Ing => "GOE",
            RuleSet::StoneScoring => "stone_scoring",
            _ => self.name(),
        }
    }

    /// Ignores case, punctuation and further words, as in `Ing Goe` or `Japanese (1989)`.
    pub fn named(text: &str) -> Option<RuleSet> {
        use RuleSet::*;
        let text = text.to_lowercase();
        let words: Vec<&str> =
            text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let letters = words.concat();
        let has = |parts: &[&str]| parts.iter().any(|part| letters.contains(part));
        // An abbreviation counts only as a whole word: `scoring` does not name Ing's rules.
        let is = |short: &[&str]| words.iter().any(|word| short.contains(word));
        Some(if has(&["ancientterritory"]) || is(&["tang"]) {
            AncientTerritory
        } else if has(&["stonescoring", "ancientarea", "oldchinese", "ancientchinese"]) {
            StoneScoring
        } else if has(&["agabutton"]) {
            AgaButton
        } else if has(&["chineseogs", "chinesekgs"]) {
            ChineseOgs
        } else if has(&["tromp"]) || is(&["tt"]) {
            TrompTaylor
        } else if has(&["newzealand"]) || is(&["nz"]) {
            NewZealand
        } else if has(&["应氏", "應氏", "응씨"]) || is(&["ing", "goe", "sst"]) {
            Ing
        } else if has(&["french", "american", "british"]) || is(&["aga", "bga", "fr"]) {
            Aga
        } else if has(&["japan", "日本", "日韩", "日韓", "일본"]) || is(&["jp", "jpn", "ja"])
        {
            Japanese
        } else if has(&["korea", "韩国", "韓国", "韓國", "한국"]) || is(&["ko", "kr", "kor"])
        {
            Korean
        } else if has(&["chin", "中国", "中國", "중국"]) || is(&["cn", "chn", "zh", "area"]) {
            Chinese
        } else if is(&["territory"]) {
            Japanese
        } else {
            return None;
        })
    }
}

const KO_WORDS: [(&str, KoRule); 3] = [
    ("SIMPLE", KoRule::Simple),
    ("POSITIONAL", KoRule::PositionalSuperko),
    ("SITUATIONAL", KoRule::SituationalSuperko),
];
const SCORING_WORDS: [(&str, Scoring); 2] =
    [("AREA", Scoring::Area), ("TERRITORY", Scoring::Territory)];
const TAX_WORDS: [(&str, Tax); 3] = [("NONE", Tax::None), ("SEKI", Tax::Seki), ("ALL", Tax::All)];
/// `N-1` stands before `N`, which it begins with.
const BONUS_WORDS: [(&str, HandicapBonus); 3] = [
    ("N-1", HandicapBonus::EachStoneButOne),
    ("N", HandicapBonus::EachStone),
    ("0", HandicapBonus::None),
];
const SWITCH_WORDS: [(&str, bool); 4] =
    [("0", false), ("1", true), ("FALSE", false), ("TRUE", true)];

/// Takes one of the words off the start of `text`.
fn take<T: Copy>(text: &mut &str, words: &[(&str, T)]) -> Option<T> {
    let (rest, meaning) =
        words.iter().find_map(|&(word, meaning)| Some((text.strip_prefix(word)?, meaning)))?;
    *text = rest;
    Some(meaning)
}

fn word_for<T: PartialEq>(meaning: T, words: &[(&'static str, T)]) -> &'static str {
    words.iter().find(|(_, known)| *known == meaning).map_or("", |(word, _)| word)
}

/// One of the choices that make up KataGo's rules.
#[derive(Clone, Copy)]
enum RuleKey {
    Ko,
    Scoring,
    Tax,
    Suicide,
    Button,
    HandicapBonus,
    FriendlyPass,
    Komi,
}

/// KataGo's keys as in its JSON, then as in its one-word form. No key stands before a longer one
/// that it begins.
const KEYS: [(&str, RuleKey); 13] = [
    ("KOMI", RuleKey::Komi),
    ("KO", RuleKey::Ko),
    ("SCORING", RuleKey::Scoring),
    ("SCORE", RuleKey::Scoring),
    ("TAX", RuleKey::Tax),
    ("SUICIDE", RuleKey::Suicide),
    ("SUI", RuleKey::Suicide),
    ("HASBUTTON", RuleKey::Button),
    ("BUTTON", RuleKey::Button),
    ("WHITEHANDICAPBONUS", RuleKey::HandicapBonus),
    ("WHB", RuleKey::HandicapBonus),
    ("FRIENDLYPASSOK", RuleKey::FriendlyPass),
    ("FPOK", RuleKey::FriendlyPass),
];

impl Rules {
    /// Reads a name, or one of KataGo's spellings.
    pub fn named(text: &str) -> Option<Rules> {
        let is_spelled_out = text.trim_start().starts_with('{');
        Rules::spelled_out(text)
            .or_else(|| RuleSet::named(text).filter(|_| !is_spelled_out).map(RuleSet::rules))
    }

    /// The set that `text`, which these rules were read from, names. Korean rules keep their name,
    /// though they decide everything as Japanese ones do.
    pub fn set_named_in(self, text: &str) -> Option<RuleSet> {
        RuleSet::named(text).filter(|set| set.rules() == self).or(self.rule_set())
    }

    /// The rules as KataGo answers `kata-get-rules`.
    pub fn as_json(self) -> String {
        serde_json::json!({
            "friendlyPassOk": self.allows_friendly_pass,
            "hasButton": self.has_button,
            "ko": word_for(self.ko, &KO_WORDS),
            "scoring": word_for(self.scoring, &SCORING_WORDS),
            "suicide": self.suicide == SuicideRule::GroupsAllowed,
            "tax": word_for(self.tax, &TAX_WORDS),
            "whiteHandicapBonus": word_for(self.handicap_bonus, &BONUS_WORDS),
        })
        .to_string()
    }

    /// `koSIMPLEscoreAREAtaxNONEsui0`, or the same as JSON. Without its punctuation the JSON is
    /// such a word too, and so is the Python dictionary that some scripts write in its place.
    fn spelled_out(text: &str) -> Option<Rules> {
        let word = text.replace(|c: char| c.is_whitespace() || "{}\"',:".contains(c), "");
        let word = word.to_ascii_uppercase();
        let mut rest = word.as_str();
        let mut rules = RuleSet::TrompTaylor.rules();
        let mut tax = None;
        loop {
            match take(&mut rest, &KEYS)? {
                RuleKey::Ko => rules.ko = take(&mut rest, &KO_WORDS)?,
                RuleKey::Scoring => rules.scoring = take(&mut rest, &SCORING_WORDS)?,
                RuleKey::Tax => tax = Some(take(&mut rest, &TAX_WORDS)?),
                RuleKey::Suicide => {
                    rules.suicide = match take(&mut rest, &SWITCH_WORDS)? {
                        true => SuicideRule::GroupsAllowed,
                        false => SuicideRule::Forbidden,
                    }
                }
                RuleKey::Button => rules.has_button = take(&mut rest, &SWITCH_WORDS)?,
                RuleKey::HandicapBonus => rules.handicap_bonus = take(&mut rest, &BONUS_WORDS)?,
                RuleKey::FriendlyPass => {
                    rules.allows_friendly_pass = take(&mut rest, &SWITCH_WORDS)?
                }
                // A record's komi is its `KM`.
                RuleKey::Komi => rest = rest.trim_start_matches(|c: char| !c.is_ascii_alphabetic()),
            }
            if rest.is_empty() {
                let usual_tax = if rules.scoring == Scoring::Area { Tax::None } else { Tax::Seki };
                return Some(Rules { tax: tax.unwrap_or(usual_tax), ..rules });
            }
        }
    }
}

/// One word that KataGo reads: the name of the rules, or else all that they decide.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(set) = self.rule_set() {
            return f.write_str(&set.name().to_lowercase().replace(' ', "-"));
        }
        write!(
            f,
            "ko{}score{}tax{}sui{}button{}whb{}fpok{}",
            word_for(self.ko, &KO_WORDS),
            word_for(self.scoring, &SCORING_WORDS),
            word_for(self.tax, &TAX_WORDS),
            u8::from(self.suicide == SuicideRule::GroupsAllowed),
            u8::from(self.has_button),
            word_for(self.handicap_bonus, &BONUS_WORDS),
            u8::from(self.allows_friendly_pass),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::Conditions;

    #[test]
    fn names_are_read_as_servers_and_editors_write_them() {
        use RuleSet::*;
        for (set, names) in [
            (Japanese, " japanese|JPN|jp|Japanese (1989)|日本ルール|territory scoring"),
            (Korean, "Korean|ko|한국"),
            (Chinese, "Chinese|cn|中国规则|Area scoring"),
            (Aga, "AGA|AGA (Area)|bga|French"),
            (NewZealand, "NZ|new zealand|new_zealand"),
            (Ing, "GOE|Ing Goe|应氏"),
            (TrompTaylor, "Tromp/Taylor|TT--|tt|tromp_taylor"),
            (StoneScoring, "stone_scoring|Old Chinese"),
        ] {
            for name in names.split('|') {
                assert_eq!(RuleSet::named(name), Some(set), "{name}");
            }
        }
        for unknown in ["", "house scoring", "Pair go", "W gives komi", "{\"ko\":\"SPIGHT\"}"] {
            assert_eq!(Rules::named(unknown), None, "{unknown}");
        }
    }

    #[test]
    fn katagos_spellings_give_each_choice() {
        let wanted = Rules {
            ko: KoRule::SituationalSuperko,
            scoring: Scoring::Area,
            tax: Tax::Seki,
            suicide: SuicideRule::Forbidden,
            handicap_bonus: HandicapBonus::EachStoneButOne,
            has_button: true,
            allows_friendly_pass: false,
        };
        let json = r#"{"hasButton": true, "ko": "SITUATIONAL", "scoring": "AREA", "suicide": false,
            "tax": "SEKI", "whiteHandicapBonus": "N-1", "komi": -7.5}"#;
        for text in ["koSITUATIONALscoreAREAtaxSEKIsui0button1whbN-1", json, &wanted.to_string()] {
            assert_eq!(Rules::named(text), Some(wanted), "{text}");
        }
    }

    #[test]
    fn every_name_that_is_written_reads_back() {
        for set in RuleSet::ALL {
            assert_eq!(RuleSet::named(set.name()), Some(set));
            assert_eq!(Rules::named(&set.rules().to_string()), Some(set.rules()));
        }
    }

    #[test]
    fn the_rules_decide_the_handicap_bonus() {
        let bonus = |set: RuleSet, handicap| {
            Conditions { rules: set.rules(), komi: 0.5, handicap }.handicap_bonus()
        };
        let common = Vec::from_iter(RuleSet::common().iter().map(|&set| bonus(set, 4)));
        assert_eq!(common, [0.0, 0.0, 4.0, 3.0, 0.0, 0.0, 0.0]);
        assert_eq!(bonus(RuleSet::Chinese, 1), 0.0);
    }
}
