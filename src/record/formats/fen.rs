//! Go-FEN: a position on one line, such as `09/9/9/2b6/9/4w4/9/9/9/9/ b - 0 0 2`.

use super::FormatError;
use super::builder::{Builder, lines, point_list};
use crate::go::{BoardSize, ByColor, Color, Point};
use crate::record::sgf::excerpt;
use crate::record::{Position, carried_state_properties};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    #[error("{}", tr!("fen-size", text = .0))]
    Size(String),
    #[error("{}", tr!("fen-row-count", found, expected))]
    RowCount { found: usize, expected: u8 },
    #[error("{}", tr!("fen-row", row, text, expected))]
    Row { row: usize, text: String, expected: u8 },
    #[error("{}", tr!("fen-turn", text = .0))]
    Turn(String),
    #[error("{}", tr!("fen-ko", text = .0))]
    Ko(String),
    #[error("{}", tr!("fen-white-captives", text = .0))]
    WhiteCaptives(String),
    #[error("{}", tr!("fen-black-captives", text = .0))]
    BlackCaptives(String),
    #[error("{}", tr!("fen-move-count", text = .0))]
    MoveCount(String),
    #[error("{}", tr!("fen-surplus", text = .0))]
    Surplus(String),

    #[error("{}", tr!("fen-not-square", size = .0))]
    NotSquare(BoardSize),
}

pub fn is_fen(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(200)];
    let digits = start.bytes().take_while(u8::is_ascii_digit).count();
    let first_word = start.split_whitespace().next().unwrap_or_default();
    // A date such as 12/03/1997 may head a mail with SGF in it.
    (1..=2).contains(&digits)
        && start[digits..].starts_with('/')
        && first_word.len() > 3
        && !text.contains('[')
}

/// Each line is a game of one node.
pub fn read(text: &str) -> Result<Builder, FormatError> {
    let mut builder = Builder::new(text);
    for (index, line) in lines(text).enumerate().filter(|(_, line)| !line.text.is_empty()) {
        let root = root_properties(line.text)
            .map_err(|cause| FormatError::Fen { line: index + 1, cause })?;
        builder.current = crate::record::tree::NodeId::COLLECTION;
        builder.add(line, &root);
    }
    Ok(builder)
}

fn root_properties(line: &str) -> Result<String, FenError> {
    let mut fields = line.split_whitespace();
    let mut rows = fields.next().unwrap_or_default().trim_end_matches('/').split('/');
    let side = rows.next().unwrap_or_default();
    let wrong_size = FenError::Size(excerpt(side));
    let size = side.parse().ok().and_then(|side| BoardSize::new(side, side)).ok_or(wrong_size)?;
    let (found, expected) = (rows.clone().count(), size.height());
    if found != usize::from(expected) {
        return Err(FenError::RowCount { found, expected });
    }
    let mut stones = ByColor::<Vec<Point>>::default();
    for (y, row) in (0..).zip(rows) {
        if read_row(row, y, &mut stones) != Some(size.width()) {
            return Err(FenError::Row { row: usize::from(y) + 1, text: excerpt(row), expected });
        }
    }

    let mut next = || fields.next().unwrap_or_default();

    let turn = next();
    let turn = color_of(turn).ok_or_else(|| FenError::Turn(excerpt(turn)))?;
    let ko = match next() {
        "-" => None,
        name => Some(point_named(name, size).ok_or_else(|| FenError::Ko(excerpt(name)))?),
    };
    let mut count = |error: fn(String) -> FenError| {
        let digits = next();
        digits.parse::<u32>().map_err(|_| error(excerpt(digits)))
    };
    let captures =
        ByColor { black: count(FenError::WhiteCaptives)?, white: count(FenError::BlackCaptives)? };
    let moves = count(FenError::MoveCount)?;
    if let Some(extra) = fields.next() {
        return Err(FenError::Surplus(excerpt(extra)));
    }
    let setup = point_list("AB", &stones.black) + &point_list("AW", &stones.white);
    let state = carried_state_properties(ko, captures, moves);
    Ok(format!("GM[1]FF[4]CA[UTF-8]SZ[{}]{setup}PL[{}]{state}", size.width(), turn.letter()))
}

fn color_of(letter: &str) -> Option<Color> {
    Color::BOTH.into_iter().find(|color| color.letter().eq_ignore_ascii_case(letter))
}

/// Returns the row's length.
fn read_row(row: &str, y: u8, stones: &mut ByColor<Vec<Point>>) -> Option<u8> {
    let mut x = 0_u8;
    for run in row.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let (empty, letter) = run.split_at(run.bytes().take_while(u8::is_ascii_digit).count());
        x = x.checked_add(if empty.is_empty() { 0 } else { empty.parse().ok()? })?;
        if !letter.is_empty() {
            stones[color_of(letter)?].push(Point::new(x, y));
            x = x.checked_add(1)?;
        }
    }
    Some(x)
}

/// A name counts from `a1` in the lower left, with no letter skipped.
fn point_name(point: Point, size: BoardSize) -> String {
    format!("{}{}", &point.to_sgf()[..1], size.height() - point.y)
}

fn point_named(name: &str, size: BoardSize) -> Option<Point> {
    // Capitals name the columns after `z`, so case matters only on a board wider than 26.
    let name = if size.width() <= 26 { name.to_ascii_lowercase() } else { name.to_owned() };
    size.region().points().find(|&point| point_name(point, size) == name)
}

pub fn write_fen(position: &Position) -> Result<String, FenError> {
    let (board, size) = (&position.board, position.board.size());
    if size.width() != size.height() {
        return Err(FenError::NotSquare(size));
    }
    let letter = |color: Color| color.letter().to_ascii_lowercase();
    let mut fen = format!("{:02}/", size.width());
    for y in 0..size.height() {
        let row: Vec<Option<Color>> =
            (0..size.width()).map(|x| board.stone(Point::new(x, y))).collect();
        for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
            fen += &run[0].map_or_else(|| run.len().to_string(), letter);
        }
        fen.push('/');
    }
    let ko = board
        .ko
        .filter(|ban| ban.banned == position.turn)
        .map_or("-".to_owned(), |ban| point_name(ban.point, size));
    let ByColor { black, white } = board.captures;
    Ok(format!("{fen} {} {ko} {black} {white} {}", letter(position.turn), position.move_number))
}
