//! A diagram in black and white, for print.

use std::ops::RangeInclusive;

use super::diagram::Diagram;
use super::escaped;
use crate::export::diagram::label_note;
use crate::go::{Color, Point};
use crate::record::Shape;

const LINE_SPACING: i32 = 40;
pub const FONT_FAMILIES: &str = "Helvetica, Arial, 'DejaVu Sans', sans-serif";
const NOTE_HEIGHT: i32 = 26;
const NOTE_SIZE: i32 = 17;
/// Of the circle within a stone that its label may fill.
const LABEL_RADIUS: f32 = 17.0;
const LABEL_SIZES: RangeInclusive<i32> = 7..=22;

/// The width in units of the font size. It is on the wide side, as the reader's font is not known.
fn text_width(text: &str) -> f32 {
    let width = |c: char| match c {
        'M' | 'W' | 'm' | 'w' | '@' | '%' => 1.0,
        'A'..='Z' => 0.78,
        ' ' | ',' | '.' | ':' | 'i' | 'l' => 0.36,
        _ if c.is_ascii() => 0.64,
        _ => 1.0,
    };
    text.chars().map(width).sum()
}

/// The largest font size at which the text's box fits inside a stone.
fn label_size(text: &str) -> i32 {
    ((LABEL_RADIUS / (text_width(text) / 2.0).hypot(0.45)) as i32).min(*LABEL_SIZES.end())
}

/// Joins the notes into lines of at most this width, breaking only a note that is wider itself.
fn note_lines(notes: &[String], width: i32) -> Vec<String> {
    let fits = |line: &str| text_width(line) * NOTE_SIZE as f32 <= width as f32;
    let mut lines: Vec<String> = Vec::new();
    for note in notes {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line},  {note}")) => *line += &format!(",  {note}"),
            _ => {
                let mut line = String::new();
                for c in note.chars() {
                    if !fits(&format!("{line}{c}")) {
                        lines.push(std::mem::take(&mut line));
                    }
                    line.push(c);
                }
                lines.push(line);
            }
        }
    }
    lines
}

/// What sets a picture of its own apart from a small diagram on a page.
#[derive(Clone, Copy)]
pub struct BoardStyle {
    /// The margin from the picture's edge to the first line.
    before: i32,
    /// The margin from the last line to the picture's edge.
    after: i32,
    coordinate_size: Option<i32>,
    edge_width: f32,
    star_radius: f32,
    /// Added to the size of move numbers. In a known font they can come closer to a stone's rim.
    number_growth: i32,
}

impl BoardStyle {
    const PICTURE: BoardStyle = BoardStyle {
        before: 52,
        after: 32,
        coordinate_size: Some(14),
        edge_width: 2.6,
        star_radius: 3.5,
        number_growth: 0,
    };
    pub const PRINT: BoardStyle = BoardStyle {
        before: 22,
        after: 22,
        coordinate_size: None,
        edge_width: 3.8,
        star_radius: 5.0,
        number_growth: 3,
    };
    pub const PRINT_WITH_COORDINATES: BoardStyle =
        BoardStyle { before: 48, coordinate_size: Some(19), ..BoardStyle::PRINT };
}

/// SVG elements that fill a box at the origin. They expect their text to be centred.
#[derive(Clone)]
pub struct Drawing {
    pub elements: String,
    pub width: i32,
    pub height: i32,
}

/// The text is centred by an offset, because renderers disagree on baseline attributes.
pub fn text(x: i32, y: i32, size: i32, fill: &str, text: &str) -> String {
    format!(
        r#"<text x="{x}" y="{}" font-size="{size}" fill="{fill}">{}</text>"#,
        y + size * 35 / 100,
        escaped(text)
    )
}

fn is_legible(label: &str) -> bool {
    LABEL_SIZES.contains(&label_size(label))
}

/// The diagram's notes, and the labels that are too long to be legible on their points.
pub fn notes(Diagram { size, markup, notes, .. }: &Diagram) -> Vec<String> {
    let long_labels = markup.labels.iter().filter(|label| !is_legible(&label.text));
    let spelled_out = long_labels.map(|label| label_note(label, size.point_name(label.point)));
    notes.iter().cloned().chain(spelled_out).collect()
}

/// A file of its own, with the notes below the board.
pub fn svg(diagram: &Diagram) -> String {
    let Drawing { mut elements, width, height: board_height } = board(diagram, BoardStyle::PICTURE);
    let notes = note_lines(&notes(diagram), width - 8);
    let height = board_height + NOTE_HEIGHT * notes.len() as i32;
    for (row, note) in (0..).zip(&notes) {
        elements += "\n";
        elements +=
            &text(width / 2, board_height + row * NOTE_HEIGHT + 8, NOTE_SIZE, "black", note);
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"{FONT_FAMILIES}\" text-anchor=\"middle\">\
         <rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n{elements}\n</svg>\n"
    )
}

pub fn board(diagram: &Diagram, style: BoardStyle) -> Drawing {
    let BoardStyle { before, after, coordinate_size, edge_width, star_radius, number_growth } =
        style;
    let Diagram { size, region, .. } = *diagram;
    let x = |point: Point| before + (i32::from(point.x) - i32::from(region.min.x)) * LINE_SPACING;
    let y = |point: Point| before + (i32::from(point.y) - i32::from(region.min.y)) * LINE_SPACING;
    let mut parts = Vec::new();

    // Where the picture cuts the board, its lines run on for half a square.
    let whole = size.region();
    let [left, top] =
        [x(whole.min).max(before - LINE_SPACING / 2), y(whole.min).max(before - LINE_SPACING / 2)];
    let right_edge = x(whole.max).min(x(region.max) + LINE_SPACING / 2);
    let [right, bottom] = [right_edge, y(whole.max).min(y(region.max) + LINE_SPACING / 2)];
    let line = |path: String, is_edge: bool| {
        format!(
            r#"<path d="{path}" stroke="black" stroke-width="{}" stroke-linecap="square"/>"#,
            if is_edge { edge_width } else { 1.0 }
        )
    };
    for column in region.min.x..=region.max.x {
        let at = x(Point::new(column, 0));
        parts.push(line(format!("M{at} {top}V{bottom}"), column == 0 || column == whole.max.x));
        let name = size.column_name(column).to_string();
        parts.extend(coordinate_size.map(|size| text(at, before - 36, size, "#555", &name)));
    }
    for row in region.min.y..=region.max.y {
        let at = y(Point::new(0, row));
        parts.push(line(format!("M{left} {at}H{right}"), row == 0 || row == whole.max.y));
        let name = size.row_name(row);
        parts.extend(coordinate_size.map(|size| text(before - 37, at, size, "#555", &name)));
    }
    let circle = |point, radius: f32, paint: &str| {
        format!(r#"<circle cx="{}" cy="{}" r="{radius}" {paint}/>"#, x(point), y(point))
    };
    let stars = size.star_points().into_iter().filter(|&star| region.contains(star));
    parts.extend(stars.map(|star| circle(star, star_radius, "")));

    let ink = |point| {
        if diagram.stone(point).is_some_and(|stone| stone.color == Color::Black) {
            "white"
        } else {
            "black"
        }
    };
    let fitted = |point, label: &str, growth: i32| {
        let shown = if is_legible(label) {
            label.to_owned()
        } else {
            label.chars().take(2).chain(['…']).collect()
        };
        text(x(point), y(point), label_size(&shown) + growth, ink(point), &shown)
    };
    for stone in &diagram.stones {
        let fill = stone.color.protocol_name();
        let paint = format!(r#"fill="{fill}" stroke="black" stroke-width="1.5""#);
        parts.push(circle(stone.point, 18.8, &paint));
        parts.extend(
            stone.number.map(|number| fitted(stone.point, &number.to_string(), number_growth)),
        );
    }
    for mark in &diagram.markup.marks {
        let outline = match mark.shape {
            Shape::Triangle => "m0 -12l10.5 18h-21z",
            Shape::Circle => "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0 -18 0",
            Shape::Cross => "m-8 -8l16 16m0 -16l-16 16",
            Shape::Square | Shape::Selected => "m-9 -9h18v18h-18z",
            Shape::Territory(_) => "m-4 -4h8v8h-8z",
        };
        parts.push(format!(
            r#"<path d="M{} {}{outline}" fill="none" stroke="{}" stroke-width="2.2"/>"#,
            x(mark.point),
            y(mark.point),
            ink(mark.point)
        ));
    }
    for label in &diagram.markup.labels {
        parts.extend(diagram.stone(label.point).is_none().then(|| {
            circle(
                label.point,
                if label.text.len() > 1 { LABEL_RADIUS } else { 14.0 },
                r#"fill="white""#,
            )
        }));
        parts.push(fitted(label.point, &label.text, 0));
    }
    for drawn in &diagram.markup.lines {
        let (dx, dy) = ((x(drawn.to) - x(drawn.from)) as f32, (y(drawn.to) - y(drawn.from)) as f32);
        let length = dx.hypot(dy);
        let head = if drawn.is_arrow { "m-13 -7l13 7l-13 7" } else { "" };
        parts.push(format!(
            r##"<path d="M0 0H{length:.1}{head}" transform="translate({} {}) rotate({:.1})" fill="none" stroke="#777" stroke-width="3"/>"##,
            x(drawn.from), y(drawn.from), dy.atan2(dx).to_degrees()
        ));
    }
    Drawing {
        elements: parts.join("\n"),
        width: x(region.max) + after,
        height: y(region.max) + after,
    }
}
