//! One printed diagram with its caption, its notes and its comments.
//!
//! Several comments share a diagram, and each may have its own letters and marks. The first to use
//! a letter or a point gets it. For a later one, the comment says where its letter is meant to be.

use super::document::{Group, Item, Paragraph, Style};
use crate::export::diagram::{
    Diagram, NumberedMove, NumberedStones, number_at, place_note, shape_name,
};
use crate::export::line::NumberedLine;
use crate::export::svg::{self, BoardStyle};
use crate::go::{Board, BoardSize, Point, Region};
use crate::record::tree::{NodeId, Properties, Tree};
use crate::record::{Label, Mark, Markup, Position, crop_around, has_move, node_move};
use crate::study::author::{authors_markup, authors_text, mentions, surely_mentions};
use crate::words::list;

const LEAST_LINES: u8 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Crop {
    /// The board with coordinates.
    WholeBoard,
    /// A crop to the stones and marks. Coordinates show only if the text needs them.
    Close,
}

impl Crop {
    pub fn unless(whole_board: bool) -> Crop {
        if whole_board { Crop::WholeBoard } else { Crop::Close }
    }
}

pub struct Figure {
    size: BoardSize,
    numbered: NumberedStones,
    markup: Markup,
    view: Option<Region>,
    /// Shown although nothing stands there.
    pub also_shown: Option<Region>,
    pub text: Vec<Paragraph>,
}

impl Figure {
    pub fn new(board: &Board, moves: impl Iterator<Item = NumberedMove>) -> Figure {
        Figure {
            size: board.size(),
            numbered: NumberedStones::of(board, moves),
            markup: Markup::default(),
            view: None,
            also_shown: None,
            text: Vec::new(),
        }
    }

    /// The stones alone. Those that the line sets up before its first move are part of the position.
    pub fn of_line(tree: &Tree, line: &NumberedLine) -> Figure {
        let mut position = Position::at(tree, line.top);
        let size = position.board.size();
        for &node in line.nodes.iter().take(line.place_of_move(tree, 0) + 1) {
            let properties = tree.properties(node);
            if !has_move(tree, node) {
                position.advance(properties);
            } else {
                position.advance(Properties::new(
                    &properties.retained(|name| ["AB", "AW", "AE"].contains(&name)),
                ));
            }
        }
        let moves = line.nodes.iter().filter_map(|&node| node_move(tree.properties(node), size));
        let figure = Figure::new(&position.board, NumberedMove::all(&line.numbers, moves));
        Figure { view: position.view, ..figure }
    }

    /// Adds the comments of the line's nodes that are `wanted`, `top` included, with their markup.
    pub fn add_comments(
        &mut self,
        tree: &Tree,
        line: &NumberedLine,
        wanted: impl Fn(NodeId) -> bool,
    ) {
        let size = self.size;
        let mut numbers = line.numbers.iter();
        let mut earlier_labels: Vec<Label> = Vec::new();
        for &node in [line.top].iter().chain(&line.nodes) {
            let properties = tree.properties(node);
            let played = node_move(properties, size).filter(|_| node != line.top);
            let lead = played.and_then(|it| Some(format!("{} {}:", it.color, numbers.next()?)));
            let (text, mut markup) =
                (authors_text(properties, size), authors_markup(properties, size));
            earlier_labels.retain(|old| markup.labels.iter().all(|new| new.text != old.text));
            let own_labels = markup.labels.clone();
            if wanted(node) && !text.is_empty() {
                let is_meant = |label: &&Label| surely_mentions(&text, &label.text);
                markup.labels.extend(earlier_labels.iter().filter(is_meant).cloned());
                self.add_comment(lead.unwrap_or_default(), &text, markup);
            } else if wanted(node) {
                // Authors also put a comment's letters on the moves that follow it.
                let is_last = line.nodes.last().unwrap_or(&line.top) == &node;
                let is_meant = |label: &Label| {
                    self.text.iter().any(|it| surely_mentions(&it.text, &label.text))
                };
                if !is_last {
                    markup.labels.retain(is_meant);
                    markup = Markup { labels: markup.labels, ..Markup::default() };
                }
                self.add_markup(markup);
            }
            earlier_labels.extend(own_labels);
        }
    }

    pub fn add_comment(&mut self, lead: String, text: &str, markup: Markup) {
        let Markup { marks, labels, .. } = self.add_markup(markup);
        let is_mentioned = |label: &&Label| {
            mentions(text, &label.text)
                || mentions(&text.to_lowercase(), &label.text.to_lowercase())
        };
        let mut places = Vec::from_iter(
            (labels.iter().filter(is_mentioned))
                .map(|label| (label, self.name_of(label.point)))
                .filter(|(label, name)| label.text != *name)
                .map(|(label, name)| place_note(&label.text, name)),
        );
        for same in marks.chunk_by(|a, b| a.shape == b.shape) {
            let points = Vec::from_iter(same.iter().map(|mark| self.name_of(mark.point)));
            places.extend(shape_name(same[0].shape).map(|it| place_note(it, list(&points))));
        }
        let places = (!places.is_empty()).then(|| format!(" ({})", places.join("; ")));
        let text = text.to_owned() + &places.unwrap_or_default();
        self.text.push(Paragraph::led_by(Style::Body, lead, text));
    }

    /// Returns the marks and labels that cannot be drawn.
    pub fn add_markup(&mut self, Markup { marks, labels, lines }: Markup) -> Markup {
        let mut rest = Markup::default();
        let earlier = self.markup.clone();
        for label in labels.into_iter().filter(|label| !earlier.labels.contains(label)) {
            let is_taken = earlier.labels.iter().any(|old| old.text == label.text);
            let fits = !is_taken && self.is_free(label.point);
            if fits { &mut self.markup.labels } else { &mut rest.labels }.push(label);
        }
        let is_new = |mark: &&Mark| !earlier.marks.contains(mark);
        for &mark in marks.iter().filter(is_new) {
            // "The marked stones" of two comments must not run together.
            let is_taken = earlier.marks.iter().any(|old| old.shape == mark.shape);
            let fits = !is_taken && self.is_free(mark.point);
            if fits { &mut self.markup.marks } else { &mut rest.marks }.push(mark);
        }
        self.markup.lines.extend(lines.into_iter().filter(|line| !earlier.lines.contains(line)));
        rest
    }

    fn is_free(&self, point: Point) -> bool {
        !self.markup.covers(point) && number_at(&self.numbered.stones, point).is_none()
    }

    /// What is written on the point, or else its coordinate.
    pub fn name_of(&self, point: Point) -> String {
        let label = self.markup.labels.iter().find(|label| label.point == point);
        let is_unique =
            |text: &String| self.markup.labels.iter().filter(|it| it.text == *text).count() == 1;
        let is_letter = |text: &String| is_unique(text) && text.parse::<u32>().is_err();
        (number_at(&self.numbered.stones, point).map(|number| number.to_string()))
            .or_else(|| label.map(|label| label.text.clone()).filter(is_letter))
            .unwrap_or_else(|| self.size.point_name(point))
    }

    /// The same, but a point on which nothing is written first gets a letter that is not in use.
    pub fn letter_for(&mut self, point: Point, letters: impl IntoIterator<Item = char>) -> String {
        let is_unused = |letter: &String| {
            self.markup.labels.iter().all(|label| !label.text.eq_ignore_ascii_case(letter))
                && self.text.iter().all(|it| !surely_mentions(&it.text, letter))
        };
        let letter = letters.into_iter().map(String::from).find(is_unused);
        if let Some(text) = letter.filter(|_| self.is_free(point)) {
            self.markup.labels.push(Label { point, text });
        }
        self.name_of(point)
    }

    pub fn is_blank(&self) -> bool {
        self.numbered.stones.is_empty() && self.markup == Markup::default()
    }

    /// The box around the moves.
    pub fn played_region(&self) -> Option<Region> {
        let placed = self.numbered.stones.iter().filter(|stone| stone.number.is_some());
        Region::around(placed.map(|stone| stone.point))
    }

    pub fn region(&self, crop: Crop) -> Region {
        let Markup { marks, labels, lines } = &self.markup;
        let marked = (marks.iter().map(|mark| mark.point))
            .chain(labels.iter().map(|label| label.point))
            .chain(lines.iter().flat_map(|line| [line.from, line.to]));
        let needed = [Region::around(marked), self.played_region(), self.also_shown];
        let needed = needed.into_iter().flatten().reduce(Region::union);
        let stones = Region::around(self.numbered.stones.iter().map(|stone| stone.point));
        match (self.view, stones.into_iter().chain(needed).reduce(Region::union)) {
            _ if crop == Crop::WholeBoard => self.size.region(),
            (Some(view), _) => needed.map_or(view, |needed| view.union(needed)),
            (None, Some(used)) => crop_around(used, self.size, LEAST_LINES),
            (None, None) => self.size.region(),
        }
    }

    pub fn into_group(mut self, caption: Paragraph, crop: Crop) -> Group {
        let mut notes = Vec::new();
        for unplaced in std::mem::take(&mut self.numbered.unplaced) {
            let name =
                unplaced.played.vertex.point().map(|point| self.letter_for(point, 'a'..='z'));
            notes.push(unplaced.note(&self.numbered.stones, |_| name.unwrap_or_default()));
        }
        let (size, region) = (self.size, self.region(crop));
        let mut stones = self.numbered.stones;
        stones.retain(|stone| region.contains(stone.point));
        let diagram = Diagram { size, region, stones, markup: self.markup, notes };
        let notes = svg::notes(&diagram);
        let notes = (!notes.is_empty()).then(|| Paragraph::new(Style::Note, notes.join(",  ")));
        let text = Vec::from_iter([caption].into_iter().chain(notes).chain(self.text));
        let names_point = |paragraph: &Paragraph| {
            let mut words = paragraph.text.split(|c: char| !c.is_ascii_alphanumeric());
            words.any(|word| size.point_named(word).is_some_and(|point| region.contains(point)))
        };
        let has_coordinates = crop == Crop::WholeBoard || text.iter().any(names_point);
        let style =
            if has_coordinates { BoardStyle::PRINT_WITH_COORDINATES } else { BoardStyle::PRINT };
        let drawing = Item::Drawing(svg::board(&diagram, style));
        Group([drawing].into_iter().chain(text.into_iter().map(Item::Text)).collect())
    }
}
