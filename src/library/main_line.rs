//! A game's main line as changes, and the signature that tells its duplicates.

use sha2::{Digest, Sha256};

use super::change::{Change, Kind, NOWHERE, PASS};
use crate::go::{Board, BoardSize, Color, Move, Point, PointMap, Symmetry};
use crate::record::tree::{NodeId, Properties, Tree};
use crate::record::{Position, Setup, node_move, points};

/// Two games that share this many stones are one, although sources may differ on how it ended.
const SIGNED_STONES: usize = 100;
/// Different games can share a shorter opening.
const LEAST_TELLING_STONES: usize = 50;

pub struct PlayedLine {
    pub changes: Vec<Change>,
    /// The node of each change.
    pub nodes: Vec<NodeId>,
    board: Board,
    /// For each stone on the board, the index of the change that placed it.
    placed_by: PointMap<Option<usize>>,
}

impl PlayedLine {
    pub fn of(tree: &Tree, root: NodeId) -> PlayedLine {
        let Position { board: implied, .. } = Position::before_root(tree, root);
        let mut line = PlayedLine {
            changes: Vec::with_capacity(implied.size().area()),
            nodes: Vec::with_capacity(implied.size().area()),
            board: Board::new(implied.size(), implied.suicide),
            placed_by: PointMap::filled(implied.size(), None),
        };
        implied.occupied_points().for_each(|point| line.set_up(point, implied.stone(point)));
        for node in tree.main_line(root) {
            let properties = tree.properties(node);
            if properties.as_plain().is_none() && Setup::is_in(properties) {
                line.set_up_node(properties);
            }
            node_move(properties, line.size()).into_iter().for_each(|played| line.play(played));
            line.nodes.resize(line.changes.len(), node);
        }
        line
    }

    pub fn size(&self) -> BoardSize {
        self.board.size()
    }

    fn set_up_node(&mut self, properties: Properties) {
        // The empty board is no position of a game that begins with stones.
        if !self.changes.is_empty() {
            self.changes.push(Change::new(Kind::Setup, Color::Black, NOWHERE));
        }
        for property in properties.iter() {
            if let Some(setup) = Setup::of(property) {
                points(property.values(), self.size())
                    .for_each(|it| self.set_up(it, setup.stone()));
            }
        }
    }

    fn set_up(&mut self, point: Point, stone: Option<Color>) {
        if self.board.stone(point) != stone {
            self.note_removal(point);
            stone.into_iter().for_each(|color| self.note_stone(Kind::Addition, color, point));
            self.board.set_up(point, stone);
        }
    }

    fn play(&mut self, played: Move) {
        let Some(point) = played.vertex.point() else {
            return self.changes.push(Change::new(Kind::LastingMove, played.color, PASS));
        };
        // A recorded move on an occupied point replaces the stone there.
        let (replaced, captures) = (self.placed_by[point], self.board.captures);
        self.note_stone(Kind::LastingMove, played.color, point);
        replaced.into_iter().for_each(|index| self.note_removal_of(index));
        self.board.execute(played);
        if self.board.captures != captures {
            self.note_captures(point);
        }
    }

    /// All the stones that a move takes off the board are joined to its point.
    fn note_captures(&mut self, played: Point) {
        let mut pending = Vec::from_iter(self.size().neighbors(played).chain([played]));
        while let Some(point) = pending.pop() {
            if self.placed_by[point].is_some() && self.board.stone(point).is_none() {
                self.note_removal(point);
                pending.extend(self.size().neighbors(point));
            }
        }
    }

    fn note_stone(&mut self, kind: Kind, color: Color, point: Point) {
        self.placed_by[point] = Some(self.changes.len());
        self.changes.push(Change::new(kind, color, self.size().index(point)));
    }

    fn note_removal(&mut self, point: Point) {
        self.placed_by[point].take().into_iter().for_each(|index| self.note_removal_of(index));
    }

    fn note_removal_of(&mut self, index: usize) {
        let placed = self.changes[index];
        if placed.is_move() {
            self.changes[index] = Change::new(Kind::CapturedMove, placed.color(), placed.cell());
        }
        self.changes.push(Change::new(Kind::Removal, placed.color(), placed.cell()));
    }

    /// Equal for two records of one game, however each is turned. Short records must also have the
    /// same orientation and `details`.
    pub fn signature<'a>(&self, details: impl Iterator<Item = &'a str>) -> u64 {
        let size = self.size();
        let placed = self.changes.iter().filter(|it| it.is_move() || it.is(Kind::Addition));
        let placed = placed.filter_map(|&change| Some((change, change.point(size)?)));
        let stones = Vec::from_iter(placed.take(SIGNED_STONES));
        let set_up = stones.iter().take_while(|(change, _)| !change.is_move()).count();
        let is_telling = stones.len() - set_up >= LEAST_TELLING_STONES;
        let turned = |symmetry: Symmetry| {
            let mut stones = Vec::from_iter(stones.iter().map(|&(change, point)| {
                let Point { x, y } = symmetry.apply(point, size);
                [change.color() as u8, x, y]
            }));
            // Handicap stones are listed in any order.
            stones[..set_up].sort_unstable();
            stones
        };
        let symmetries = Symmetry::all(size).take(if is_telling { 8 } else { 1 });
        let mut hasher = Sha256::new_with_prefix([size.width(), size.height()]);
        hasher.update(symmetries.map(turned).min().unwrap_or_default().as_flattened());
        for detail in details.filter(|_| !is_telling) {
            hasher.update([detail, "\n"].concat());
        }
        hasher.finalize().first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes))
    }
}
