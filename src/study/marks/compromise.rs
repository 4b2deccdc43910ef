//! Whether a comment calls the result of its line a ko or a seki.

/// An end of a line that is neither a clean win nor a clean loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Compromise {
    Ko,
    Seki,
}

/// The rest of the sentence is about a line that was not played.
const CONDITIONS: [&str; 2] = ["if", "otherwise"];
const EAST_ASIAN_CONDITIONS: [&str; 8] =
    ["如果", "若", "否则", "否則", "なら", "たら", "れば", "만약"];
/// With these a condition is about this line: "even if White throws in", "if Black connects next".
const CONTINUATIONS: [&str; 2] = ["even", "next"];
/// The result is only possible, or only seems to be there.
const DOUBTS: [&str; 10] = [
    "could",
    "would",
    "potential",
    "instead",
    "or",
    "looks",
    "seems",
    "false",
    "temporary",
    "unnecessary",
];
/// Two of these undo each other, as in "cannot avoid a ko" and "no better than ko".
const DENIALS: [&str; 13] = [
    "no", "not", "never", "nothing", "without", "cannot", "avoid", "avoids", "avoided", "avoiding",
    "prevent", "prevents", "than",
];
/// A denial after the result counts only before one of these: "ko is not enough" is a ko.
const DENIABLE: [&str; 5] = ["possible", "needed", "necessary", "required", "work"];
const EAST_ASIAN_DENIALS: [&str; 18] = [
    "不",
    "无",
    "無",
    "没",
    "沒",
    "避",
    "净",
    "淨",
    "假",
    "ない",
    "なく",
    "なし",
    "ません",
    "崩れ",
    "없",
    "아니",
    "않",
    "피하",
];
/// These hold a denial, but deny no result.
const EAST_ASIAN_IDIOMS: [&str; 8] = [
    "無条件",
    "无条件",
    "無條件",
    "不可避免",
    "无法避免",
    "無法避免",
    "避けられない",
    "避けられません",
];
/// A double ko settles a group for good, a ko threat is no ko, and bent four is dead.
const OTHER_KOS: [&str; 13] = [
    "double ko",
    "ko threat",
    "劫材",
    "连环劫",
    "連環劫",
    "劫尽",
    "劫盡",
    "コウ材",
    "コウダテ",
    "コウ立て",
    "両コウ",
    "両劫",
    "양패",
];

pub(super) fn compromise(text: &str) -> Option<Compromise> {
    let text = text.replace("RIGHT", " ").to_lowercase().replace('’', "'");
    let text = text.replace(" but ", ",").replace(" so ", ",").replace(" and ", ",");
    text.split(|c| ".!?\n。！？".contains(c)).find_map(|sentence| {
        let clauses = sentence.split(|c| ",;:，、；：".contains(c));
        clauses.take_while(|clause| !is_condition(clause)).find_map(stated_in)
    })
}

fn words(clause: &str) -> impl Iterator<Item = &str> {
    clause.split(|c: char| !c.is_alphanumeric() && c != '\'').filter(|word| !word.is_empty())
}

fn has_any(clause: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| clause.contains(part))
}

fn is_condition(clause: &str) -> bool {
    let has_word = |listed: &[&str]| words(clause).any(|word| listed.contains(&word));
    (has_word(&CONDITIONS) && !has_word(&CONTINUATIONS)) || has_any(clause, &EAST_ASIAN_CONDITIONS)
}

fn named_by(word: &str) -> Option<Compromise> {
    // The Korean word for ko also begins those for defeat and a losing move.
    let is_korean_ko = word.strip_prefix('패').is_some_and(|rest| {
        rest.is_empty() || rest.starts_with(['가', '입', '다', '로', '를', '임', '이'])
    });
    if word == "seki" || has_any(word, &["セキ", "双活", "雙活", "共活", "빅"]) {
        Some(Compromise::Seki)
    } else {
        (word == "ko" || is_korean_ko || has_any(word, &["劫", "コウ"])).then_some(Compromise::Ko)
    }
}

fn stated_in(clause: &str) -> Option<Compromise> {
    let words = Vec::from_iter(words(clause));
    let (place, named) =
        words.iter().enumerate().find_map(|(place, word)| Some((place, named_by(word)?)))?;
    let (before, after) = words.split_at(place);
    let denials = |words: &[&str]| {
        words.iter().filter(|word| DENIALS.contains(word) || word.ends_with("n't")).count()
    };
    let is_denied_after = after.iter().any(|word| DENIABLE.contains(word) || *word == "avoided");
    let denials = denials(before) + if is_denied_after { denials(after) } else { 0 };
    let literal =
        EAST_ASIAN_IDIOMS.iter().fold(clause.to_owned(), |rest, idiom| rest.replace(idiom, ""));
    let is_denied = denials % 2 == 1
        || words.iter().any(|word| DOUBTS.contains(word))
        || has_any(&literal, &EAST_ASIAN_DENIALS)
        || (named == Compromise::Ko && has_any(clause, &OTHER_KOS));
    (!is_denied).then_some(named)
}
