//! Sets a document on pages. A diagram is never split, and never parted from its caption.

use super::Paper;
use super::document::{Arrangement, Document, Group, Item, NAME_WIDTH, Paragraph, Section, Style};
use super::typeset::{self, Piece, moved, stacked};
use crate::export::fonts::Fonts;
use crate::export::print::document::PrintWarning;
use crate::export::{ExportError, Picture, rasterize};
use crate::task::{Cancelled, Progress};

// Sizes are in points.
const MARGIN: f32 = 40.0;
const COLUMN_GAP: f32 = 18.0;
const GROUP_GAP: f32 = 13.0;
const PARAGRAPH_GAP: f32 = 3.0;
/// A group up to this height moves on whole; a taller one would leave too large a hole.
const KEPT_TOGETHER: f32 = 360.0;
/// A heading needs room for a diagram below it.
const ROOM_BELOW_HEADING: f32 = 320.0;
const TITLE_LINES: usize = 3;
const CAPTION_LINES: usize = 5;

impl Paper {
    fn width(self) -> f32 {
        if self == Paper::A4 { 595.28 } else { 612.0 }
    }

    fn height(self) -> f32 {
        if self == Paper::A4 { 841.89 } else { 792.0 }
    }
}

pub struct Pages {
    pub title: String,
    paper: Paper,
    /// SVG elements for each page.
    contents: Vec<String>,
    pub warnings: Vec<PrintWarning>,
}

impl Pages {
    pub fn of(document: Document, paper: Paper, progress: &Progress) -> Result<Pages, Cancelled> {
        let Document { title, has_name_line, sections, mut warnings } = document;
        let mut setter = Setter {
            fonts: Fonts::installed(),
            paper,
            title,
            has_name_line,
            pages: Vec::new(),
            top: 0.0,
            y: 0.0,
        };
        setter.begin_page();
        for section in sections {
            progress.check()?;
            setter.set(section);
        }
        setter.number_pages();
        let missing = &setter.fonts.missing;
        warnings.extend((!missing.is_empty()).then(|| PrintWarning::MissingFont {
            count: missing.len(),
            examples: missing.iter().take(5).collect(),
        }));
        Ok(Pages { title: setter.title, paper, contents: setter.pages, warnings })
    }

    pub fn count(&self) -> usize {
        self.contents.len()
    }

    pub fn svg(&self, page: usize) -> String {
        let (width, height) = (self.paper.width(), self.paper.height());
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif"><rect width="{width}" height="{height}" fill="white"/>{}</svg>"#,
            self.contents[page]
        )
    }

    pub fn picture(&self, page: usize, height_in_pixels: u32) -> Result<Picture, ExportError> {
        rasterize(&self.svg(page), height_in_pixels)
    }
}

/// Pieces that stay in one column.
struct Stack {
    /// Above it, unless it is the first of its column.
    gap: f32,
    piece: Piece,
}

#[derive(Clone, Copy)]
struct Pen {
    column: usize,
    y: f32,
}

/// The places of as many blocks as fit, from the first on.
fn fill(blocks: &[Stack], columns: usize, height: f32) -> Vec<Pen> {
    let mut places = Vec::new();
    let mut next = Pen { column: 0, y: 0.0 };
    for Stack { gap, piece } in blocks {
        if !places.is_empty() {
            next.y += gap;
        }
        if next.y + piece.height > height {
            next = Pen { column: next.column + 1, y: 0.0 };
        }
        if next.column == columns || piece.height > height {
            break;
        }
        places.push(next);
        next.y += piece.height;
    }
    places
}

/// The same, but the last page of a section has its columns about equally long.
fn fill_evenly(blocks: &[Stack], columns: usize, height: f32) -> Vec<Pen> {
    const STEP: f32 = 8.0;
    let lower = (1..).map(|steps| height - steps as f32 * STEP).take_while(|&it| it > 0.0);
    let tighter = lower.map(|height| fill(blocks, columns, height));
    let tightest = tighter.take_while(|places| places.len() == blocks.len()).last();
    tightest.unwrap_or_else(|| fill(blocks, columns, height))
}

struct Setter {
    fonts: Fonts,
    paper: Paper,
    title: String,
    has_name_line: bool,
    pages: Vec<String>,
    /// Where the last page's head ends.
    top: f32,
    /// Where its free room begins.
    y: f32,
}

impl Setter {
    fn width(&self) -> f32 {
        self.paper.width() - 2.0 * MARGIN
    }

    fn room(&self) -> f32 {
        self.paper.height() - MARGIN - self.y
    }

    fn is_page_empty(&self) -> bool {
        self.y == self.top
    }

    fn put(&mut self, svg: &str, x: f32, y: f32) {
        if let Some(page) = self.pages.last_mut() {
            *page += &moved(svg, MARGIN + x, y);
        }
    }

    fn begin_page(&mut self) {
        let (style, most_lines) =
            if self.pages.is_empty() { (Style::Title, TITLE_LINES) } else { (Style::Margin, 1) };
        let title = Paragraph::new(style, &self.title);
        let width = self.width();
        let has_name_line = self.has_name_line && self.pages.is_empty();
        let title_width = if has_name_line { width - NAME_WIDTH - COLUMN_GAP } else { width };
        let lines = typeset::lines(&mut self.fonts, &title, title_width);
        let head = stacked(lines.into_iter().take(most_lines));
        let rule = MARGIN + head.height - 4.0;
        self.pages.push(String::new());
        self.put(&head.svg, 0.0, MARGIN - 8.0);
        let svg = format!(r#"<path d="M0 0h{width}" stroke="black" stroke-width="0.5"/>"#);
        self.put(&svg, 0.0, rule);
        if has_name_line {
            let label = Paragraph::new(Style::Body, tr!("print-name"));
            let label = stacked(typeset::lines(&mut self.fonts, &label, NAME_WIDTH));
            self.put(&label.svg, width - NAME_WIDTH, rule - label.height - PARAGRAPH_GAP);
        }
        self.top = rule + 10.0;
        self.y = self.top;
    }

    fn number_pages(&mut self) {
        let (width, y) = (self.width(), self.paper.height() - MARGIN + 6.0);
        if self.pages.len() > 1 {
            for (number, page) in (1..).zip(&mut self.pages) {
                let number = Paragraph::new(Style::Note, number);
                let pieces = typeset::lines(&mut self.fonts, &number, width);
                *page += &moved(&stacked(pieces).svg, MARGIN, y);
            }
        }
    }

    fn set(&mut self, Section { arrangement, begins_page, groups }: Section) {
        let is_heading = matches!(
            groups.first().and_then(|group| group.0.first()),
            Some(Item::Text(Paragraph { style: Style::Heading, .. }))
        );
        if !self.is_page_empty() && (begins_page || is_heading && self.room() < ROOM_BELOW_HEADING)
        {
            self.begin_page();
        }
        let columns = arrangement.columns();
        let width = (self.width() + COLUMN_GAP) / columns as f32 - COLUMN_GAP;
        match arrangement {
            Arrangement::Grid { rows, .. } => groups
                .chunks(columns * rows)
                .for_each(|page| self.set_grid(page, arrangement, rows, width)),
            Arrangement::Columns(_) => {
                let blocks = groups.iter().flat_map(|group| self.blocks(group, arrangement, width));
                let blocks = Vec::from_iter(blocks);
                self.set_columns(&blocks, columns, width)
            }
        }
    }

    fn pieces(&mut self, item: &Item, arrangement: Arrangement, width: f32) -> Vec<Piece> {
        match item {
            Item::Text(paragraph) => typeset::lines(&mut self.fonts, paragraph, width),
            Item::Table(table) => typeset::table(&mut self.fonts, table, width),
            Item::Drawing(drawing) => {
                vec![typeset::drawing(drawing, width, width * 1.1, arrangement.largest_scale())]
            }
        }
    }

    fn blocks(&mut self, Group(items): &Group, arrangement: Arrangement, width: f32) -> Vec<Stack> {
        let mut blocks: Vec<Stack> = Vec::new();
        for item in items {
            let gap = match item {
                _ if blocks.is_empty() => GROUP_GAP,
                Item::Text(_) => PARAGRAPH_GAP,
                Item::Drawing(_) | Item::Table(_) => GROUP_GAP / 2.0,
            };
            for (line, piece) in self.pieces(item, arrangement, width).into_iter().enumerate() {
                let block = Stack { gap: if line == 0 { gap } else { 0.0 }, piece };
                match blocks.pop_if(|_| item.is_caption() && line < CAPTION_LINES) {
                    Some(above) => blocks.push(joined(vec![above, block])),
                    None => blocks.push(block),
                }
            }
        }
        let height: f32 = blocks.iter().map(|block| block.gap + block.piece.height).sum();
        if height <= KEPT_TOGETHER { vec![joined(blocks)] } else { blocks }
    }

    fn set_columns(&mut self, mut blocks: &[Stack], columns: usize, width: f32) {
        while !blocks.is_empty() {
            let mut places = fill_evenly(blocks, columns, self.room());
            // A block that no page has room for must not begin page after page.
            if places.is_empty() && self.is_page_empty() {
                places.push(Pen { column: 0, y: 0.0 });
            }
            let start = self.y;
            for (Pen { column, y }, Stack { piece, .. }) in places.iter().zip(blocks) {
                self.put(&piece.svg, *column as f32 * (width + COLUMN_GAP), start + y);
                self.y = self.y.max(start + y + piece.height + GROUP_GAP);
            }
            blocks = &blocks[places.len()..];
            if !blocks.is_empty() {
                self.begin_page();
            }
        }
    }

    /// Fills one page. In each row the diagrams stand on one line, and the captions hang from it.
    fn set_grid(&mut self, groups: &[Group], arrangement: Arrangement, rows: usize, width: f32) {
        if !self.is_page_empty() {
            self.begin_page();
        }
        let row_height = (self.room() + GROUP_GAP) / rows as f32;
        for row in groups.chunks(arrangement.columns()) {
            let mut caption = |Group(items): &Group| {
                let texts = items.iter().filter(|item| matches!(item, Item::Text(_)));
                let lines = texts.flat_map(|text| self.pieces(text, arrangement, width));
                stacked(lines.take(CAPTION_LINES + 2))
            };
            let captions = Vec::from_iter(row.iter().map(&mut caption));
            let tallest = captions.iter().map(|caption| caption.height).fold(0.0, f32::max);
            let room = row_height - GROUP_GAP - PARAGRAPH_GAP - tallest;
            for (column, (Group(items), caption)) in row.iter().zip(captions).enumerate() {
                let x = column as f32 * (width + COLUMN_GAP);
                if let Some(Item::Drawing(drawing)) = items.first() {
                    let piece = typeset::drawing(drawing, width, room, arrangement.largest_scale());
                    self.put(&piece.svg, x, self.y + room - piece.height);
                }
                self.put(&caption.svg, x, self.y + room + PARAGRAPH_GAP);
            }
            self.y += row_height;
        }
    }
}

fn joined(blocks: Vec<Stack>) -> Stack {
    let gap = blocks.first().map_or(0.0, |first| first.gap);
    let pieces = blocks.into_iter().enumerate().flat_map(|(place, Stack { gap, piece })| {
        [Piece { svg: String::new(), height: if place == 0 { 0.0 } else { gap } }, piece]
    });
    Stack { gap, piece: stacked(pieces) }
}
