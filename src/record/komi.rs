//! Komi as its writer meant it, however the server or the book spells it.

use super::values::parse_real;
use crate::go::{BoardSize, Rules, Scoring};
use crate::record::tree::Properties;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Komi {
    Plain(f64),
    /// Taken as it stands, but it may be in tenths or hundredths.
    Doubtful(f64),
    /// Written in hundredths, in stones or in words.
    Reinterpreted(f64),
    /// The record has no komi of its own, but its event or another text names one.
    AmongWords(f64),
    /// Fox writes 0 for an even game, which is played with the usual komi.
    OfEvenFoxGame(f64),
    Unreadable,
}

/// What the meaning of a written komi depends on.
#[derive(Clone, Copy)]
pub(super) struct KomiContext {
    pub size: BoardSize,
    pub rules: Rules,
    pub is_from_fox: bool,
    /// No handicap is named, and the game starts from an empty board.
    pub is_even: bool,
}

/// Older records from Fox name only GNU Go as their program, which itself writes no `TC` or `TT`.
pub(super) fn is_from_fox(root: Properties) -> bool {
    root.values("AP").any(|program| {
        program.raw().contains("foxwq")
            || (program.raw() == "GNU Go:3.8" && root.get("TC").and(root.get("TT")).is_some())
    })
}

impl Komi {
    pub fn read(written: &str, context: KomiContext) -> Komi {
        let KomiContext { size, rules, is_from_fox, is_even } = context;
        let Some(number) = parse_real(written) else {
            return komi_in_words(written).map_or(Komi::Unreadable, Komi::Reinterpreted);
        };
        // No server writes a plus sign, so that is how Yomi writes a komi that means what it says.
        if written.starts_with('+') {
            return Komi::Plain(number);
        } else if number == 0.0 && is_from_fox && is_even {
            return Komi::OfEvenFoxGame(if rules.scoring == Scoring::Area { 7.5 } else { 6.5 });
        }
        let is_implausible = number.abs() > size.area().max(361) as f64
            || (number.abs() > 200.0 && number % 100.0 != 0.0);
        let is_in_hundredths = number % 25.0 == 0.0 && (is_from_fox || is_implausible);
        let units = if is_in_hundredths { number / 100.0 } else { number };
        let is_in_stones = is_komi_in_stones(units) || (is_in_hundredths && has_quarter(units));
        let points = if is_in_stones { units * 2.0 } else { units };
        if points != number {
            Komi::Reinterpreted(points)
        } else if number >= 50.0 && number % 5.0 == 0.0 {
            Komi::Doubtful(number)
        } else {
            Komi::Plain(number)
        }
    }

    pub fn points(self) -> Option<f64> {
        match self {
            Komi::Plain(points)
            | Komi::Doubtful(points)
            | Komi::Reinterpreted(points)
            | Komi::AmongWords(points)
            | Komi::OfEvenFoxGame(points) => Some(points),
            Komi::Unreadable => None,
        }
    }
}

pub(super) fn has_quarter(number: f64) -> bool {
    (number % 0.5).abs() == 0.25
}

/// A quarter occurs in Chinese counting, where a stone is two points. In a komi of the usual size,
/// such as 6.75, it only breaks ties.
fn is_komi_in_stones(number: f64) -> bool {
    has_quarter(number) && number.abs() < 4.5
}

/// The value of a `KM` that reads as `points` in the game of this root.
pub fn komi_value(points: f64, root: Properties) -> String {
    let plain = (points + 0.0).to_string();
    let context = KomiContext {
        size: super::board_size(root).unwrap_or(BoardSize::STANDARD),
        rules: Rules::default(),
        is_from_fox: is_from_fox(root),
        is_even: true,
    };
    let needs_sign = points >= 0.0 && Komi::read(&plain, context) != Komi::Plain(points);
    if needs_sign { format!("+{plain}") } else { plain }
}

/// A komi among other words, as in the event `分先:黑贴7目半` or `Club final, komi 6.5`.
pub(super) fn komi_within(text: &str) -> Option<f64> {
    const WORDS: [&str; 6] = ["komi", "贴", "貼", "コミ", "込", "덤"];
    const REVERSING: [&str; 6] = ["reverse", "逆", "倒", "白", "白方", "역"];
    /// Any larger number is about something else.
    const LARGEST: f64 = 20.0;
    let is_of_amount = |c: char| {
        c.is_ascii_digit()
            || "./０１２３４５６７８９．一二三四五六七八九十分之又¼½¾半반目子집".contains(c)
    };
    let text = text.to_lowercase();
    let mut places = WORDS.iter().flat_map(|word| text.match_indices(word));
    places.find_map(|(at, word)| {
        let before = text[..at].trim_end();
        let after = text[at + word.len()..].trim_start_matches([' ', ':', '：', '=', '还', '還']);
        let following = after.split(|c| !is_of_amount(c)).next().unwrap_or_default();
        // A number before the word may as well be that of the round, unless it has a half or a unit.
        let preceding = (before.rsplit(|c| !is_of_amount(c)).next())
            .filter(|amount| amount.ends_with(".5") || amount.ends_with(['半', '반', '目', '집']));
        let komi =
            komi_in_words(following.trim_end_matches('.')).or_else(|| komi_in_words(preceding?))?;
        let is_reversed = REVERSING.iter().any(|word| before.ends_with(word));
        (komi <= LARGEST).then_some(if is_reversed { -komi } else { komi })
    })
}

/// A number with its unit, such as `6.5 points`, `込6目半`, `6집반` or `3又3/4子`.
fn komi_in_words(written: &str) -> Option<f64> {
    let narrow = |c: char| match c {
        '０'..='９' | '．' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        _ => ("一二三四五六七八九".chars().zip('1'..='9'))
            .find_map(|(numeral, digit)| (numeral == c).then_some(digit))
            .unwrap_or(c),
    };
    let written = written.replace("四分之三", "¾");
    let written = written.replace("3/4", "¾").replace("1/2", "½").replace("1/4", "¼");
    let from_number = written.chars().map(narrow).skip_while(|c| !c.is_ascii_digit());
    let number: String = from_number.take_while(|c| c.is_ascii_digit() || *c == '.').collect();
    let fraction = written.chars().find_map(|c| match c {
        '¼' => Some(0.25),
        '½' | '半' | '반' => Some(0.5),
        '¾' => Some(0.75),
        _ => None,
    });
    let sign = if written.contains(['-', '逆']) { -1.0 } else { 1.0 };
    let units = parse_real(&number).or(fraction.map(|_| 0.0))? + fraction.unwrap_or(0.0);
    let is_in_stones =
        written.contains('子') || written.contains("stone") || is_komi_in_stones(units);
    // Nine is the highest numeral that is read.
    (!written.contains('十')).then_some(sign * units * if is_in_stones { 2.0 } else { 1.0 })
}
