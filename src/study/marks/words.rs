//! Whether the words of a comment or a node's name call a line right or wrong.

use super::mark::AuthorMark;
use crate::go::Color;
use crate::record::color_sign;

const RIGHT_OPENINGS: [&str; 15] = [
    "correct",
    "also correct",
    "solved",
    "success",
    "succeeds",
    "well done",
    "right answer",
    "that's correct",
    "that's right",
    "richtig",
    "correcto",
    "corretto",
    "bravo",
    "правильно",
    "верно",
];
const WRONG_OPENINGS: [&str; 14] = [
    "wrong",
    "incorrect",
    "not correct",
    "fail",
    "failed",
    "fails",
    "failure",
    "that's wrong",
    "falsch",
    "incorrecto",
    "sbagliato",
    "faux",
    "неправильно",
    "неверно",
];
/// These open many other sentences, such as "Right side" or "Solution: see A".
const RIGHT_ALONE: [&str; 3] = ["right", "solution", "answer"];
const RIGHT_WORDS: [&str; 11] =
    ["正解", "正确", "正確", "正答", "正着", "成功", "答对", "答對", "정답", "정해", "성공"];
/// Looked for first, as some of them hold a word for right.
const WRONG_WORDS: [&str; 15] = [
    "失败",
    "失敗",
    "错误",
    "錯誤",
    "答错",
    "答錯",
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

/// goproblems finds `RIGHT` anywhere in a comment, so authors join it to other text.
pub(super) fn says_right(text: &str) -> bool {
    text.match_indices("RIGHT").any(|(at, _)| {
        let before = &text[..at];
        let joined = &before[before.trim_end_matches(|c: char| c.is_ascii_uppercase()).len()..];
        let is_other_word = ["B", "F", "W", "AL", "UP", "OUT", "COPY", "DOWN"].contains(&joined);
        let before = before.to_lowercase();
        !is_other_word && !["not ", "almost "].iter().any(|denial| before.ends_with(denial))
    })
}

/// A comment may open with its verdict and go on, or else give it a clause of its own.
pub(super) fn verdict(text: &str) -> Option<AuthorMark> {
    let prose = without_tags(text).to_lowercase().replace('’', "'");
    let mut clauses =
        prose.trim_start().split(|c| ".,!?;\n。，、！？；".contains(c)).map(str::trim);
    let opening = clauses.next().unwrap_or_default();
    let is_qualified = clauses.next().is_some_and(|next| next.starts_with("but "));
    let opening = opening_verdict(opening, is_qualified);
    if says_right(text) && opening != Some(AuthorMark::Wrong) {
        return Some(AuthorMark::Right);
    }
    opening.or_else(|| verdict_of_its_own(&prose))
}

/// Whether a comment says "Correct" or "Wrong", and nothing more.
pub fn is_bare_verdict(text: &str) -> bool {
    let word = text.trim().trim_end_matches(['.', '!', '。', '！']).to_lowercase();
    let lists = [&RIGHT_OPENINGS[..], &WRONG_OPENINGS, &RIGHT_ALONE, &RIGHT_WORDS, &WRONG_WORDS];
    lists.iter().any(|words| words.contains(&&*word))
}

/// Comments on goproblems may hold HTML.
fn without_tags(text: &str) -> String {
    let mut pieces = text.split('<');
    let first = pieces.next().unwrap_or_default();
    pieces.fold(first.to_owned(), |all, piece| {
        all + " " + piece.split_once('>').map_or(piece, |(_, after)| after)
    })
}

/// Praise that a "but" follows is no verdict, as in "Correct shape, but White lives".
fn opening_verdict(clause: &str, is_qualified: bool) -> Option<AuthorMark> {
    let after = |words: &[&str]| {
        (words.iter().filter_map(|word| clause.strip_prefix(word)))
            .find(|rest| !rest.starts_with(char::is_alphabetic))
    };
    // "Correct is A" stands on a line that is not.
    let points_elsewhere = [" is ", " was ", " would "].iter().any(|verb| {
        clause.split_once(verb).is_some_and(|(subject, _)| subject.split(' ').count() <= 2)
    }) && !clause.contains([':', '-', '(']);
    let is_praise = |rest: &str| {
        !points_elsewhere && (rest.is_empty() || !(is_qualified || rest.contains(" but ")))
    };
    let unnumbered = clause.trim_end_matches(|c: char| c.is_numeric() || c == ' ');
    if let Some(rest) = after(&WRONG_OPENINGS) {
        Some(
            beneficiary(rest)
                .map_or(AuthorMark::Wrong, |loser| AuthorMark::WonBy(loser.opponent())),
        )
    } else if let Some(rest) = after(&RIGHT_OPENINGS).filter(|rest| is_praise(rest)) {
        Some(beneficiary(rest).map_or(AuthorMark::Right, AuthorMark::WonBy))
    } else if clause.starts_with(['✗', '✘', '×', '❌', '✕', '✖']) {
        Some(AuthorMark::Wrong)
    } else if RIGHT_ALONE.contains(&unnumbered)
        || matches!(clause, "○" | "〇" | "◯")
        || clause.starts_with(['✓', '✔', '✅', '☑', '⭕'])
        || clause.strip_prefix('+').is_some_and(|rest| !rest.starts_with(char::is_numeric))
    {
        Some(AuthorMark::Right)
    } else if unnumbered == "variation" {
        Some(AuthorMark::Variation)
    } else {
        east_asian_verdict(clause)
    }
}

/// The player in "Success for White".
fn beneficiary(after_verdict: &str) -> Option<Color> {
    player_named(after_verdict.strip_prefix(" for ")?.split(' ').next()?)
}

fn player_named(word: &str) -> Option<Color> {
    Color::from_protocol_name(word)
}

/// A clause that is nothing but a verdict, as in "White lives. Wrong." or `黑先白死 正解`. After a
/// condition it speaks of another line.
fn verdict_of_its_own(prose: &str) -> Option<AuthorMark> {
    let is_condition = |clause: &&str| {
        ["if ", "如果", "若", "なら", "たら", "れば", "면"].iter().any(|word| clause.contains(word))
    };
    let sentences =
        prose.split(|c| ".!?\n。！？".contains(c)).filter(|sentence| !is_condition(sentence));
    let mut clauses =
        sentences.flat_map(|sentence| sentence.split(|c| ",;:()，、；：（）【】".contains(c)));
    clauses.find_map(|clause| {
        let clause = clause.trim();
        let (subject, verb) = clause.split_once(' ').unwrap_or_default();
        match (player_named(subject), verb) {
            (Some(player), "fails") => Some(AuthorMark::WonBy(player.opponent())),
            (Some(player), "succeeds") => Some(AuthorMark::WonBy(player)),
            _ if WRONG_OPENINGS.contains(&clause) => Some(AuthorMark::Wrong),
            _ if RIGHT_OPENINGS.contains(&clause) => Some(AuthorMark::Right),
            _ => {
                let last = clause.rsplit(char::is_whitespace).next()?;
                let is_bare = WRONG_WORDS.iter().chain(&RIGHT_WORDS).any(|word| {
                    last.strip_suffix(word).is_some_and(|before| {
                        before.chars().all(|c| c == '棋' || color_sign(c).is_some())
                    })
                });
                east_asian_verdict(last).filter(|_| is_bare)
            }
        }
    })
}

fn east_asian_verdict(clause: &str) -> Option<AuthorMark> {
    let around = |words: &[&str]| {
        (words.iter().filter_map(|word| clause.split_once(word)))
            .find(|(before, _)| before.chars().count() <= VERDICT_LEAD)
    };
    // `白失败` says that White fails, which in a problem for Black is the right line.
    let subject = |before: &str| before.chars().find_map(color_sign);
    if let Some((before, _)) = around(&WRONG_WORDS) {
        Some(subject(before).map_or(AuthorMark::Wrong, |loser| AuthorMark::WonBy(loser.opponent())))
    } else if let Some((before, after)) = around(&RIGHT_WORDS) {
        // `正解是A` and `正解はA` only say where the answer lies.
        let endings = ["图", "圖", "図", "です", "だ", "手順", "了", "입니다", "이다", "도", "之"];
        let is_whole = !after.starts_with(char::is_alphabetic)
            || endings.iter().any(|ending| after.starts_with(ending));
        is_whole.then(|| subject(before).map_or(AuthorMark::Right, AuthorMark::WonBy))
    } else {
        around(&VARIATION_WORDS).map(|_| AuthorMark::Variation)
    }
}
