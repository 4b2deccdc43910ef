//! WBaduk: a header whose lines are known by their place, then one `PM` line for each move.

use super::FormatError;
use super::builder::{Builder, Header, RankedName, SourceLine, iso_date, lines, square_board};
use crate::go::{BoardSize, ByColor, Color, Move, Point, Vertex};
use crate::record::parse_real;
use crate::record::sgf::RepairKind;

/// Which line of the header holds what.
struct NgfLines {
    prefix: &'static str,
    size: usize,
    white: usize,
    black: usize,
    place: usize,
    handicap: usize,
    komi: usize,
    date: usize,
    move_count: usize,
}

const CURRENT: NgfLines = NgfLines {
    prefix: "",
    size: 1,
    white: 2,
    black: 3,
    place: 4,
    handicap: 5,
    komi: 7,
    date: 8,
    move_count: 11,
};
const OLD: NgfLines = NgfLines {
    prefix: "GI",
    size: 6,
    white: 1,
    black: 2,
    place: 4,
    handicap: 7,
    komi: 9,
    date: 5,
    move_count: 10,
};
const CURRENT_RESULT: usize = 10;

fn dialect(text: &str) -> &'static NgfLines {
    if lines(text).take(3).all(|line| line.text.starts_with(OLD.prefix)) { &OLD } else { &CURRENT }
}

fn header_line<'a>(text: &'a str, dialect: &NgfLines, index: usize) -> &'a str {
    lines(text)
        .nth(index)
        .and_then(|line| line.text.strip_prefix(dialect.prefix))
        .unwrap_or_default()
        .trim()
}

pub fn is_ngf(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(2000)];
    let dialect = dialect(start);
    let is_number = |index| header_line(start, dialect, index).parse::<u32>().is_ok();
    !start.contains("(;")
        && [dialect.size, dialect.handicap, dialect.move_count].into_iter().all(is_number)
}

pub fn read(text: &str) -> Result<Builder, FormatError> {
    // Blank lines before the record, unlike an empty title, are no part of its header.
    let record = if is_ngf(text) { text } else { text.trim_start() };
    let skipped = text.len() - record.len();
    let dialect = dialect(record);
    let field = |index| header_line(record, dialect, index);
    let size = square_board(field(dialect.size))?;
    let handicap = field(dialect.handicap).parse().unwrap_or(0);
    let komi = parse_real(field(dialect.komi)).unwrap_or(0.0);
    let is_old = dialect.prefix == OLD.prefix;
    let body = || {
        lines(record)
            .skip(dialect.move_count + 1)
            .map(|line| SourceLine { offset: line.offset + skipped, ..line })
    };
    let closing_remark =
        || body().filter_map(|line| line.text.strip_prefix("IDB[")?.split_once(']')).last();
    let verdict = match closing_remark() {
        Some((_, remark)) if is_old => remark.trim_end_matches("[EndTxt]"),
        _ if is_old => "",
        _ => field(CURRENT_RESULT),
    };

    let mut header = Header {
        // The file leaves out the half point of an even game.
        komi: if handicap == 0 && komi != 0.0 && komi.fract() == 0.0 { komi + 0.5 } else { komi },
        handicap,
        players: ByColor {
            black: player(field(dialect.black)),
            white: player(field(dialect.white)),
        },
        event: field(0).to_owned(),
        place: field(dialect.place).to_owned(),
        date: iso_date(field(dialect.date)),
        result: result(verdict).unwrap_or_default(),
        remark: verdict.to_owned(),
        ..Header::default()
    };
    header.place_korean_handicap(size);
    let mut builder = Builder::new(text);
    builder.add(SourceLine::default(), &header.properties(size));
    if is_old {
        builder.report(SourceLine::default(), RepairKind::AssumedColors);
    }
    let mut moves = 0;
    for line in body().filter(|line| !line.text.is_empty()) {
        if line.text.starts_with("PM") {
            builder.add_move(line, stone(line.text, size));
            moves += 1;
        } else if !(is_old && (line.text.starts_with(OLD.prefix) || line.text.contains(verdict))) {
            builder.leave_out(line);
        }
    }
    if field(dialect.move_count).parse().is_ok_and(|promised: u32| promised > moves) {
        builder.report(SourceLine { offset: text.len(), text: "" }, RepairKind::EndsEarly);
    }
    Ok(builder)
}

/// `name   7D*`, where `P` marks a professional and `*` a settled rank.
fn player(text: &str) -> RankedName {
    let (name, rank) = text.rsplit_once(char::is_whitespace).unwrap_or((text, ""));
    RankedName { name: name.to_owned(), rank: rank.trim_end_matches('*').replace("DP", "p") }
}

/// The verdict is prose, in the language of the client.
fn result(verdict: &str) -> Option<String> {
    let verdict = verdict.to_lowercase();
    let position = |words: &[&str]| words.iter().filter_map(|word| verdict.find(word)).min();
    let has = |words: &[&str]| position(words).is_some();
    let named = match [position(&["black", "黑", "黒", "흑"]), position(&["white", "白", "백"])]
    {
        [None, None] => return None,
        [Some(black), white] if white.is_none_or(|white| black < white) => Color::Black,
        _ => Color::White,
    };
    let winner = if has(&["lose", "lost"]) { named.opponent() } else { named };
    let margin = if has(&["resign", "中盘", "中盤", "中押", "불계"]) {
        "R".to_owned()
    } else if has(&["time", "超时", "時間", "시간"]) {
        "T".to_owned()
    } else {
        let mut numbers =
            verdict.split(|c: char| !c.is_ascii_digit() && c != '.').filter_map(parse_real);
        let half = if has(&["半", "반"]) { 0.5 } else { 0.0 };
        Some(numbers.next().unwrap_or(0.0) + half)
            .filter(|&points| points > 0.0)
            .map(|p| p.to_string())
            .unwrap_or_default()
    };
    Some(format!("{}+{margin}", winner.letter()))
}

/// `PM`, the move's number in two letters, its colour, and its point counted from `B`.
fn stone(line: &str, size: BoardSize) -> Option<Move> {
    let &[color, x, y] = line.as_bytes().get(4..7)? else { return None };
    let color = Color::BOTH.into_iter().find(|known| known.letter().as_bytes() == [color])?;
    let point = Point::new(x.wrapping_sub(b'B'), y.wrapping_sub(b'B'));
    let vertex = if size.contains(point) { Vertex::At(point) } else { Vertex::Pass };
    (x.is_ascii_alphabetic() && y.is_ascii_alphabetic()).then_some(Move { color, vertex })
}
