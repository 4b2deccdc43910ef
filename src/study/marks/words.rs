//! What the words of a comment or a node's name say about a problem, in English, Chinese, Japanese
//! and Korean.

use super::mark::Mark;
use crate::go::Color;

const RIGHT_OPENINGS: [&str; 7] =
    ["correct", "also correct", "solved", "success", "well done", "right answer", "that's correct"];
const WRONG_OPENINGS: [&str; 8] =
    ["wrong", "incorrect", "not correct", "fail", "failed", "fails", "failure", "that's wrong"];
/// These open many other sentences, such as "Right side" or "Solution: see A".
const RIGHT_ALONE: [&str; 3] = ["right", "solution", "answer"];
const RIGHT_WORDS: [&str; 9] =
    ["正解", "正确", "正確", "正答", "正着", "成功", "정답", "정해", "성공"];
/// Looked for first, as some of them hold a word for right.
const WRONG_WORDS: [&str; 13] = [
    "失败",
    "失敗",
    "错误",
    "錯誤",
    "不正解",
    "不正确",
    "不正確",
    "非正解",
    "不是正解",
    "不成功",
    "間違",
    "오답",
    "실패",
];
const VARIATION_WORDS: [&str; 4] = ["变化", "變化", "変化", "변화"];
/// A verdict stands within this many characters of the start, as in `黑棋正解`.
const VERDICT_LEAD: usize = 3;

/// Up to the first full stop, comma or line break.
fn first_clause(text: &str) -> &str {
    text.trim_start()
        .split(|c| ".,!?;\n。，、！？；".contains(c))
        .next()
        .unwrap_or_default()
        .trim_end()
}

fn color_sign(c: char) -> Option<Color> {
    match c {
        '黑' | '黒' | '흑' => Some(Color::Black),
        '白' | '백' => Some(Color::White),
        _ => None,
    }
}

/// goproblems finds `RIGHT` anywhere in a comment, so authors join it to other text.
pub(super) fn says_right(text: &str) -> bool {
    text.match_indices("RIGHT").any(|(at, _)| {
        let before = &text[..at];
        let joined = &before[before.trim_end_matches(|c: char| c.is_ascii_uppercase()).len()..];
        let is_other_word = ["B", "F", "W", "AL", "UP", "OUT", "COPY", "DOWN"].contains(&joined);
        !is_other_word && !before.to_lowercase().ends_with("not ")
    })
}

pub(super) fn verdict(text: &str) -> Option<Mark> {
    let clause = first_clause(text).to_lowercase();
    let opens_with = |words: &[&str]| {
        (words.iter().filter_map(|word| clause.strip_prefix(word)))
            .any(|rest| !rest.starts_with(char::is_alphabetic))
    };
    // "Correct is A" stands on a line that is not.
    let points_elsewhere = [" is ", " was ", " would "].iter().any(|verb| {
        clause.split_once(verb).is_some_and(|(subject, _)| subject.split(' ').count() <= 2)
    }) && !clause.contains([':', '-', '(']);
    if opens_with(&WRONG_OPENINGS) || clause.starts_with(['✗', '✘', '×', '❌', '✕', '✖'])
    {
        Some(Mark::Wrong)
    } else if (opens_with(&RIGHT_OPENINGS) && !points_elsewhere)
        || RIGHT_ALONE.contains(&clause.as_str())
        || clause.starts_with(['✓', '✔', '✅', '☑', '⭕'])
        || clause.strip_prefix('+').is_some_and(|rest| !rest.starts_with(char::is_numeric))
        || says_right(text)
    {
        Some(Mark::Right)
    } else if clause == "variation" {
        Some(Mark::Variation)
    } else {
        east_asian_verdict(&clause)
    }
}

fn east_asian_verdict(clause: &str) -> Option<Mark> {
    let around = |words: &[&str]| {
        (words.iter().filter_map(|word| clause.split_once(word)))
            .find(|(before, _)| before.chars().count() <= VERDICT_LEAD)
    };
    // `白失败` says that White fails, which in a problem for Black is the right line.
    let subject = |before: &str| before.chars().find_map(color_sign);
    if let Some((before, _)) = around(&WRONG_WORDS) {
        Some(subject(before).map_or(Mark::Wrong, |loser| Mark::WonBy(loser.opponent())))
    } else if let Some((before, after)) = around(&RIGHT_WORDS) {
        // `正解是A` and `正解はA` only say where the answer lies.
        let endings = ["图", "圖", "図", "です", "だ", "手順", "了", "입니다", "이다", "도", "之"];
        let is_whole = !after.starts_with(char::is_alphabetic)
            || endings.iter().any(|ending| after.starts_with(ending));
        is_whole.then(|| subject(before).map_or(Mark::Right, Mark::WonBy))
    } else {
        around(&VARIATION_WORDS).map(|_| Mark::Variation)
    }
}

/// The player whom a text such as "White to play and live" or `黑先` gives the move.
pub(super) fn player_to_solve(text: &str) -> Option<Color> {
    let text = text.to_lowercase();
    let tasks =
        [" to play", " to move", " to live", " to kill", " first", " plays first", "'s turn"];
    let in_english = Color::BOTH.into_iter().filter_map(|color| {
        let name = color.to_string().to_lowercase();
        Some((tasks.iter().filter_map(|task| text.find(&format!("{name}{task}"))).min()?, color))
    });
    let in_signs = text.char_indices().filter_map(|(at, sign)| {
        let rest = text[at + sign.len_utf8()..].trim_start_matches([' ', '棋', '方', 'の']);
        color_sign(sign)
            .filter(|_| rest.starts_with(['先', '番', '선']) || rest.starts_with("차례"))
            .map(|color| (at, color))
    });
    in_english.chain(in_signs).min_by_key(|&(at, _)| at).map(|(_, color)| color)
}

/// An end of a line that is neither a clean win nor a clean loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Compromise {
    Ko,
    Seki,
}

/// Words that make a ko or a seki one that is denied, avoided or only possible.
const DOUBTS: [&str; 18] = [
    "no",
    "not",
    "never",
    "without",
    "cannot",
    "avoid",
    "avoids",
    "avoided",
    "avoiding",
    "prevent",
    "prevents",
    "if",
    "could",
    "would",
    "potential",
    "instead",
    "than",
    "or",
];
const EAST_ASIAN_DOUBTS: [&str; 18] = [
    "不",
    "无",
    "無",
    "没",
    "沒",
    "避",
    "净",
    "淨",
    "如果",
    "ない",
    "なし",
    "ません",
    "ならず",
    "なら",
    "없",
    "아니",
    "않",
    "피하",
];

/// What a comment calls the result of its line, if it calls it a ko or a seki.
pub(super) fn compromise(text: &str) -> Option<Compromise> {
    let text = text.to_lowercase().replace("right", " ").replace(" but ", ",").replace('’', "'");
    text.split(|c| ".,!?;:\n。，、！？；：".contains(c)).find_map(|clause| {
        let words: Vec<&str> = clause
            .split(|c: char| !c.is_alphanumeric() && c != '\'')
            .filter(|word| !word.is_empty())
            .collect();
        let has = |parts: &[&str]| parts.iter().any(|part| clause.contains(part));
        let is_doubted = words.iter().any(|word| DOUBTS.contains(word) || word.ends_with("n't"))
            || has(&EAST_ASIAN_DOUBTS);
        // A double ko settles a group for good, and a ko threat is no ko.
        let is_other_ko = has(&[
            "double ko",
            "ko threat",
            "劫材",
            "连环劫",
            "連環劫",
            "コウ材",
            "コウダテ",
            "コウ立て",
            "両コウ",
            "양패",
        ]);
        // The Korean word for ko also begins those for defeat and a losing move.
        let is_ko = |word: &&str| {
            *word == "ko"
                || word.strip_prefix('패').is_some_and(|rest| {
                    rest.is_empty() || rest.starts_with(['가', '입', '다', '로', '를', '임', '이'])
                })
        };
        if is_doubted {
            None
        } else if words.contains(&"seki") || has(&["セキ", "双活", "雙活", "共活", "빅"]) {
            Some(Compromise::Seki)
        } else {
            ((words.iter().any(is_ko) || has(&["劫", "コウ"])) && !is_other_ko)
                .then_some(Compromise::Ko)
        }
    })
}
