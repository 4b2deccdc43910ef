//! Breaks paragraphs into lines, and sets them and drawings as SVG.

use std::ops::Range;

use super::document::{Paragraph, Style, Table};
use crate::export::escaped;
use crate::export::fonts::{FontStyle, Fonts, Glyph, HanStyle};
use crate::export::svg::Drawing;

/// The height in units of the font size.
const LINE_HEIGHT: f32 = 1.3;
const TABLE_COLUMN_WIDTH: f32 = 150.0;

/// A line of text or a drawing, as wide as its column. No page ends within one. Sizes are in points.
#[derive(Clone, Default)]
pub struct Piece {
    pub svg: String,
    pub height: f32,
}

#[derive(Clone, Copy)]
struct Letter {
    glyph: Glyph,
    is_bold: bool,
}

impl Letter {
    fn is_blank(&self) -> bool {
        self.glyph.character.is_whitespace()
    }
}

fn advance(letters: &[Letter]) -> f32 {
    letters.iter().map(|letter| letter.glyph.advance).sum()
}

fn without_trailing_blanks(letters: &[Letter]) -> &[Letter] {
    &letters[..letters.iter().rposition(|letter| !letter.is_blank()).map_or(0, |last| last + 1)]
}

/// Control codes become spaces, and what only steers a display is dropped.
fn printable(text: &str) -> String {
    let is_invisible = |c: &char| {
        matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
            | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
    };
    let visible = text.chars().filter(|c| !is_invisible(c));
    visible.map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// Where the lines of `text` lie among its letters. A word that is wider than a line is cut.
fn line_ranges(text: &str, letters: &[Letter], style: Style, width: f32) -> Vec<Range<usize>> {
    // "57 at 49" is read at a glance only if it stays on one line.
    let may_break = |at: usize| {
        style != Style::Note || at == text.len() || text[..at].trim_end().ends_with(',')
    };
    let fits = |range: Range<usize>| advance(without_trailing_blanks(&letters[range])) <= width;
    let mut lines = Vec::new();
    let mut line = 0..0;
    let mut byte = 0;
    for (next_byte, _) in unicode_linebreak::linebreaks(text).filter(|&(at, _)| may_break(at)) {
        let word = line.end..line.end + text[byte..next_byte].chars().count();
        if !line.is_empty() && !fits(line.start..word.end) {
            lines.push(std::mem::replace(&mut line, word.start..word.start));
        }
        for place in word {
            if !line.is_empty() && !letters[place].is_blank() && !fits(line.start..place + 1) {
                lines.push(std::mem::replace(&mut line, place..place));
            }
            line.end = place + 1;
        }
        byte = next_byte;
    }
    lines.push(line);
    lines
}

pub fn lines(fonts: &mut Fonts, paragraph: &Paragraph, width: f32) -> Vec<Piece> {
    let Paragraph { style, lead, text } = paragraph;
    let size = style.size();
    let han = HanStyle::of(text);
    let mut bold_letters = printable(lead).chars().count();
    let whole = if lead.is_empty() { text.clone() } else { format!("{lead}  {text}") };
    let mut pieces = Vec::new();
    for text in whole.trim_end().split('\n').map(printable) {
        let letter = |(place, character): (usize, char)| {
            let is_bold = style.is_bold() || place < bold_letters;
            Letter { glyph: fonts.glyph(character, FontStyle { is_bold, han }), is_bold }
        };
        let letters = Vec::from_iter(text.chars().enumerate().map(letter));
        bold_letters = 0;
        for range in line_ranges(&text, &letters, *style, width / size) {
            pieces.push(line(fonts, without_trailing_blanks(&letters[range]), *style, width));
        }
    }
    pieces
}

/// Each run of one font is placed by itself, so that it lies where it was measured.
fn line(fonts: &Fonts, letters: &[Letter], style: Style, width: f32) -> Piece {
    let size = style.size();
    if letters.is_empty() {
        return Piece { svg: String::new(), height: size / 2.0 };
    }
    let mut x = if style.is_centered() { (width - advance(letters) * size) / 2.0 } else { 0.0 };
    let mut svg = String::new();
    for run in letters.chunk_by(|a, b| a.glyph.family == b.glyph.family && a.is_bold == b.is_bold) {
        svg += &format!(
            r#"<text x="{x:.2}" y="{size}" font-size="{size}" font-family="'{}'" font-weight="{}" font-kerning="none" xml:space="preserve">{}</text>"#,
            escaped(fonts.name(run[0].glyph.family)),
            if run[0].is_bold { "bold" } else { "normal" },
            escaped(&String::from_iter(run.iter().map(|letter| letter.glyph.character)))
        );
        x += advance(run) * size;
    }
    Piece { svg, height: size * LINE_HEIGHT }
}

/// Centred, and as large as `largest_scale` and the room allow.
pub fn drawing(drawing: &Drawing, width: f32, height: f32, largest_scale: f32) -> Piece {
    let [own_width, own_height] = [drawing.width as f32, drawing.height as f32];
    let scale = largest_scale.min(width / own_width).min(height / own_height);
    let svg = format!(
        r#"<g transform="translate({:.2} 0) scale({scale:.4})" text-anchor="middle">{}</g>"#,
        (width - own_width * scale) / 2.0,
        drawing.elements
    );
    Piece { svg, height: own_height * scale }
}

pub fn moved(svg: &str, x: f32, y: f32) -> String {
    if svg.is_empty() {
        return String::new();
    }
    format!(r#"<g transform="translate({x:.2} {y:.2})">{svg}</g>"#)
}

pub fn stacked(pieces: impl IntoIterator<Item = Piece>) -> Piece {
    pieces.into_iter().fold(Piece::default(), |above, piece| Piece {
        svg: above.svg + &moved(&piece.svg, 0.0, above.height),
        height: above.height + piece.height,
    })
}

/// One piece for each row, with a rule below it.
pub fn table(fonts: &mut Fonts, Table { rows }: &Table, width: f32) -> Vec<Piece> {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let column_width = TABLE_COLUMN_WIDTH.min(width / cells.len() as f32);
        let mut row = Piece::default();
        for (column, text) in cells.iter().enumerate() {
            let paragraph = match index {
                0 => Paragraph::led_by(Style::Body, text, ""),
                _ => Paragraph::new(Style::Body, text),
            };
            let cell = stacked(lines(fonts, &paragraph, column_width - 8.0));
            row.svg += &moved(&cell.svg, column as f32 * column_width, 1.5);
            row.height = row.height.max(cell.height + 3.0);
        }
        row.svg += &format!(
            r#"<path d="M0 {:.2}h{:.2}" stroke="black" stroke-width="{}"/>"#,
            row.height,
            column_width * cells.len() as f32,
            if index == 0 { 0.7 } else { 0.2 }
        );
        row
    };
    rows.iter().enumerate().map(row).collect()
}
