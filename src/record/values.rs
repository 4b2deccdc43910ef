//! The value types of SGF.

use sgf_parse::SgfProp;
use sgf_parse::go::Prop;

use crate::go::{BoardSize, Color, Point, Region, Vertex, rounded};
use crate::record::tree::Value;

/// One value with the FF[4] meaning that sgf-parse gives it.
pub fn typed(name: &str, value: Value) -> Prop {
    Prop::new(name.to_owned(), vec![value.raw().trim().to_owned()])
}

/// SGF's SimpleText: one line.
pub fn simple_text(value: Value) -> String {
    sgf_parse::SimpleText::from(value.raw()).to_string().trim().to_owned()
}

/// A decimal number as people write it: signed, padded, or with a decimal comma.
#[inline]
pub fn parse_real(text: &str) -> Option<f64> {
    short_decimal(text.as_bytes()).or_else(|| any_real(text))
}

/// A fast path for short decimals such as `-12.5`. The digits and the power of ten are both exact
/// as floats, so their quotient equals what a full parser would give.
#[inline]
fn short_decimal(bytes: &[u8]) -> Option<f64> {
    let digits = bytes.strip_prefix(b"-").unwrap_or(bytes);
    let (mut number, mut divisor, mut step) = (0_i64, 1_i64, 1);
    if digits.len() > 12 || !digits.first()?.is_ascii_digit() {
        return None;
    }
    for &byte in digits {
        match byte {
            b'0'..=b'9' => {
                (number, divisor) = (number * 10 + i64::from(byte - b'0'), divisor * step)
            }
            b'.' if step == 1 => step = 10,
            _ => return None,
        }
    }
    Some((if digits.len() < bytes.len() { -number } else { number }) as f64 / divisor as f64)
}

fn any_real(text: &str) -> Option<f64> {
    let text = text.trim();
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    // Rust would also take "NaN", "inf" and exponents.
    if !digits.bytes().all(|byte| byte.is_ascii_digit() || matches!(byte, b'.' | b',')) {
        return None;
    }
    let number: f64 = text.parse().or_else(|_| text.replace(',', ".").parse()).ok()?;
    number.is_finite().then_some(number + 0.0)
}

pub fn color(value: Value) -> Option<Color> {
    match value.raw().trim() {
        "B" | "b" | "1" | "Black" | "black" => Some(Color::Black),
        "W" | "w" | "2" | "White" | "white" => Some(Color::White),
        _ => None,
    }
}

/// Reads a point and ignores white space in it, since mail programs wrap lines even there.
#[inline]
pub fn point(letters: &str) -> Option<Point> {
    Point::from_sgf(letters)
        .or_else(|| Point::from_sgf(&letters.split_whitespace().collect::<String>()))
}

/// Reads a move's value. Programs write a pass in many ways, so anything but a point of the board
/// is a pass.
#[inline]
pub fn vertex(value: Value, size: BoardSize) -> Vertex {
    point(value.raw()).filter(|&point| size.contains(point)).map_or(Vertex::Pass, Vertex::At)
}

/// A point, or a compressed list such as `aa:cc`.
pub fn region(value: Value) -> Option<Region> {
    match value.raw().split_once(':') {
        Some((first, last)) => Region::around([point(first)?, point(last)?]),
        None => point(value.raw()).map(Region::of),
    }
}

/// The points of a list that lie on the board.
pub fn points<'a>(
    values: impl Iterator<Item = Value<'a>>,
    size: BoardSize,
) -> impl Iterator<Item = Point> {
    values.filter_map(region).flat_map(Region::points).filter(move |&point| size.contains(point))
}

/// Black's lead as `RE` and GTP write it.
pub fn result_text(lead: f64) -> String {
    let margin = rounded(lead.abs(), 2);
    if lead == 0.0 {
        "0".to_owned()
    } else {
        format!("{}+{margin}", if lead > 0.0 { "B" } else { "W" })
    }
}
