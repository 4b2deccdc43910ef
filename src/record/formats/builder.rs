//! What the readers of the other formats share: lines in, SGF nodes out.

use super::FormatError;
use crate::go::{BoardSize, ByColor, Color, Move, Point};
use crate::record::sgf::{Origins, Parsed, Repair, RepairKind, excerpt};
use crate::record::tree::{NodeId, Span, TreeBuilder, escape};
use crate::record::{NewGame, move_properties};

/// One line of text in the file being read.
#[derive(Clone, Copy, Default)]
pub struct SourceLine<'a> {
    pub offset: usize,
    /// The line without the white space at its ends.
    pub text: &'a str,
}

pub fn lines(text: &str) -> impl Iterator<Item = SourceLine<'_>> + Clone {
    // Old Macintosh files end their lines with a lone carriage return.
    let separator = if text.contains('\n') { '\n' } else { '\r' };
    text.split_inclusive(separator).scan(0, |offset, whole| {
        let line = SourceLine { offset: *offset, text: whole.trim() };
        *offset += whole.len();
        Some(line)
    })
}

pub fn square_board(side: &str) -> Result<BoardSize, FormatError> {
    let size = side.trim().parse().ok().and_then(|side| BoardSize::new(side, side));
    size.ok_or_else(|| FormatError::BoardSize(excerpt(side)))
}

/// The first three numbers of a date such as `2019/03/08`, `20160416` or `2012年11月22日`.
pub fn iso_date(text: &str) -> String {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let parts = match numbers.next() {
        Some(packed) if packed.len() == 8 => [&packed[..4], &packed[4..6], &packed[6..]].map(Some),
        first => [first, numbers.next(), numbers.next()],
    };
    match parts {
        [Some(year), Some(month), Some(day)] if year.len() == 4 => {
            format!("{year}-{month:0>2}-{day:0>2}")
        }
        _ => String::new(),
    }
}

#[derive(Clone, Default)]
pub struct RankedName {
    pub name: String,
    pub rank: String,
}

/// The game information for a root node. Empty texts are left out.
#[derive(Default)]
pub struct Header {
    pub komi: f64,
    pub handicap: u8,
    pub handicap_stones: Vec<Point>,
    pub players: ByColor<RankedName>,
    pub event: String,
    pub place: String,
    pub date: String,
    pub rules: String,
    pub result: String,
    pub remark: String,
    pub copyright: String,
}

impl Header {
    /// Tygem and WBaduk put the third stone in the upper left, not the lower right.
    pub fn place_korean_handicap(&mut self, size: BoardSize) {
        self.handicap_stones =
            size.handicap_points(if self.handicap == 3 { 4 } else { self.handicap });
        if self.handicap == 3 && self.handicap_stones.len() == 4 {
            self.handicap_stones.remove(2);
        }
    }

    pub fn properties(&self, size: BoardSize) -> String {
        let mut text = NewGame { size, komi: self.komi, ..NewGame::default() }.root_properties();
        let handicap = if self.handicap >= 2 { self.handicap.to_string() } else { String::new() };
        let [black, white] = Color::BOTH.map(|color| &self.players[color]);
        let names = ["PB", "BR", "PW", "WR", "EV", "PC", "DT", "RU", "RE", "GC", "CP", "HA"];
        let values = [
            &black.name,
            &black.rank,
            &white.name,
            &white.rank,
            &self.event,
            &self.place,
            &self.date,
            &self.rules,
            &self.result,
            &self.remark,
            &self.copyright,
            &handicap,
        ];
        for (name, value) in
            names.into_iter().zip(values).filter(|(_, value)| !value.trim().is_empty())
        {
            text += &format!("{name}[{}]", escape(value.trim()));
        }
        text + &point_list("AB", &self.handicap_stones)
    }
}

pub fn point_list(name: &str, points: &[Point]) -> String {
    let values: String = points.iter().map(|point| format!("[{}]", point.to_sgf())).collect();
    if values.is_empty() { values } else { format!("{name}{values}") }
}

/// Builds a tree whose nodes remember their lines in the original, so that warnings point there.
pub struct Builder {
    /// The original, followed by the text of the nodes.
    source: String,
    tree: TreeBuilder,
    origins: Origins,
    repairs: Vec<Repair>,
    /// The parent of the next node.
    pub current: NodeId,
}

impl Builder {
    pub fn new(original: &str) -> Builder {
        Builder {
            source: original.to_owned(),
            tree: TreeBuilder::new(0),
            origins: Origins::default(),
            repairs: Vec::new(),
            current: NodeId::COLLECTION,
        }
    }

    pub fn add(&mut self, line: SourceLine, properties: &str) {
        let start = self.source.len();
        self.source.push_str(properties);
        self.current = self.tree.add(self.current, Span { start, end: self.source.len() });
        self.origins.push(self.current, line.offset);
    }

    /// Adds the line's move, or reports that it has none that can be read.
    pub fn add_move(&mut self, line: SourceLine, read: Option<Move>) {
        match read {
            Some(played) => self.add(line, &move_properties(played)),
            None => self.leave_out(line),
        }
    }

    pub fn leave_out(&mut self, line: SourceLine) {
        self.report(line, RepairKind::UnreadLine(excerpt(line.text)));
    }

    pub fn report(&mut self, line: SourceLine, kind: RepairKind) {
        let node = Some(self.current).filter(|&node| node != NodeId::COLLECTION);
        self.repairs.push(Repair { offset: line.offset, node, kind });
    }

    pub fn finish(self) -> Result<Parsed, FormatError> {
        if self.source.len() >= TreeBuilder::MAX_SOURCE_BYTES {
            return Err(FormatError::TooMuchText);
        }
        let tree = self.tree.finish(self.source);
        Ok(Parsed { tree, repairs: self.repairs, origins: self.origins })
    }
}
