//! Follows one corner of one game through the book.

use super::book::{Repertoire, TreeArea};
use super::judge::{CornerMove, Judge, Lapse};
use super::{Decision, Deviation};
use crate::go::{Color, Corner, Move, Point, Symmetry};
use crate::library::IndexedGame;
use crate::library::change::{Change, Kind};
use crate::library::open_game::GameView;
use crate::record::PositionKey;
use crate::record::tree::NodeId;
use crate::study::joseki::{LONGEST_REACH, Placement, joseki_region};

/// A move within this many lines of both edges is in the corner, whatever else is there.
const CORNER_LINES: u8 = 7;
/// With this many more stones than any position of the book, a corner is not going to return to it.
const SPARE_STONES: usize = 4;

/// One departure in one game.
pub struct Exit {
    pub node: NodeId,
    pub choice: Decision,
    pub verdict: Deviation,
    /// The player's colour in the game.
    pub color: Color,
    pub move_number: u32,
    pub view: GameView,
}

pub struct CornerPlay {
    pub corner: Option<Corner>,
    pub exits: Vec<Exit>,
    /// Its positions that the book has, but for the empty one.
    known_positions: usize,
}

impl CornerPlay {
    /// The corners that begin as some tree of the book does. `user` is the user's colour in the game.
    pub fn all_in(book: &Repertoire, game: IndexedGame, user: Option<Color>) -> Vec<CornerPlay> {
        let size = game.size();
        let follow = |corner: Option<Corner>, swaps_colors| {
            let area = TreeArea { size, is_corner: corner.is_some() };
            let symmetry =
                corner.and_then(|it| Symmetry::between(it, Corner::UpperLeft, size).next());
            let follower = CornerWatch {
                book,
                area,
                placement: Placement { symmetry: symmetry.unwrap_or_default(), swaps_colors },
                user,
                stones: Vec::new(),
                stones_elsewhere: Vec::new(),
                key: PositionKey::default(),
                last_mover: None,
                play: CornerPlay { corner, exits: Vec::new(), known_positions: 0 },
            };
            Some(follower.follow(game.changes(), book.most_stones(area)?))
        };
        // Either player may have had the tree's Black. On a tie the later one, unswapped, is taken.
        let in_corner = |corner| {
            let plays = [true, false].into_iter().filter_map(|swaps| follow(Some(corner), swaps));
            plays.max_by_key(|play| (play.known_positions, play.exits.len()))
        };
        let plays = Corner::ALL.into_iter().filter_map(in_corner).chain(follow(None, false));
        plays.filter(|play| play.known_positions > 0 || !play.exits.is_empty()).collect()
    }
}

/// Its stones and moves are turned and coloured as the book's.
struct CornerWatch<'a> {
    book: &'a Repertoire<'a>,
    area: TreeArea,
    /// The way from the game to the book.
    placement: Placement,
    user: Option<Color>,
    /// The stones that belong to this corner's play.
    stones: Vec<Move>,
    stones_elsewhere: Vec<Point>,
    key: PositionKey,
    last_mover: Option<Color>,
    play: CornerPlay,
}

impl<'a> CornerWatch<'a> {
    fn judge(&self) -> Judge<'a> {
        let usual = joseki_region(Corner::UpperLeft, self.area.size);
        Judge {
            book: self.book,
            area: self.area,
            user: self.user.map(|user| self.placement.color(user)),
            has_stones_nearby: self.stones_elsewhere.iter().any(|&stone| usual.contains(stone)),
        }
    }

    fn follow(mut self, changes: &[Change], most_stones: usize) -> CornerPlay {
        let size = self.area.size;
        let mut move_number = 0;
        let mut done = 0;
        let mut last_number = 0;
        for node in changes.chunk_by(|_, next| !next.begins_node()) {
            (move_number, done) = (move_number + u32::from(node[0].is_move()), done + node.len());
            let (before, is_contested) = (self.key, self.is_contested());
            let mut played = None;
            for &change in node {
                let Some(point) = change.point(size) else { continue };
                let point = self.placement.symmetry.apply(point, size);
                let stone = Move::at(self.placement.color(change.color()), point);
                if change.is(Kind::Removal) {
                    self.remove(stone, point);
                } else if self.place(stone, point) && change.is_move() {
                    played = Some(stone);
                }
            }
            if let Some(played) = played {
                let step = CornerMove {
                    before,
                    after: self.key,
                    played,
                    last_mover: self.last_mover,
                    is_contested,
                };
                for finding in self.judge().findings(step) {
                    let is_tenuki = matches!(finding.choice, Decision::Tenuki(_));
                    let move_number = if is_tenuki { last_number + 1 } else { move_number };
                    self.note(finding, move_number, done as u32);
                }
                (self.last_mover, last_number) = (Some(played.color), move_number);
            }
            let is_known = match played {
                Some(played) => self.book.node_after(self.area, self.key, played.color).is_some(),
                None => self.key != before && !self.book.entries(self.area, self.key).is_empty(),
            };
            self.play.known_positions += usize::from(is_known);
            if self.stones.len() > most_stones + SPARE_STONES {
                break;
            }
        }
        self.play
    }

    fn is_contested(&self) -> bool {
        self.stones.iter().any(|stone| stone.color != self.stones[0].color)
    }

    /// Returns whether the stone belongs to the corner.
    fn place(&mut self, stone: Move, point: Point) -> bool {
        let mut with_it = self.key;
        with_it.toggle(stone.color, point);
        let is_in_book = || {
            let moves =
                self.book.moves(self.area, self.book.entries(self.area, self.key), stone.color);
            !self.book.entries(self.area, with_it).is_empty()
                || moves.iter().any(|it| it.played == stone)
        };
        let is_own = self.area.region().contains(point) && (self.is_local(point) || is_in_book());
        if is_own {
            self.stones.push(stone);
            self.key = with_it;
        } else {
            self.stones_elsewhere.push(point);
        }
        is_own
    }

    /// A stone on the side is a pincer or an extension if it is near the corner's stones, and no
    /// nearer to any other.
    fn is_local(&self, point: Point) -> bool {
        let TreeArea { size, is_corner } = self.area;
        let distance = |other: Point| point.lines_apart(other);
        let usual = joseki_region(Corner::UpperLeft, size);
        let reach = self.stones.iter().filter_map(|it| it.vertex.point()).map(distance).min();
        let is_nearest =
            |reach| self.stones_elsewhere.iter().all(|&other| distance(other) >= reach);
        !is_corner
            || Corner::UpperLeft.square(CORNER_LINES.min(size.width() / 2), size).contains(point)
            || reach.is_some_and(|reach| {
                let longest = if usual.contains(point) { LONGEST_REACH } else { LONGEST_REACH - 1 };
                reach <= longest && is_nearest(reach)
            })
    }

    fn remove(&mut self, stone: Move, point: Point) {
        match self.stones.iter().position(|&own| own == stone) {
            Some(index) => {
                self.stones.swap_remove(index);
                self.key.toggle(stone.color, point);
            }
            None => self.stones_elsewhere.retain(|&other| other != point),
        }
    }

    fn note(&mut self, Lapse { from, choice, verdict }: Lapse, move_number: u32, changes: u32) {
        let to_tree = from.symmetry.inverse();
        let stone = to_tree.apply_to_move(choice.stone(), self.area.size);
        let exit = Exit {
            node: from.node,
            choice: if let Decision::Move(_) = choice {
                Decision::Move(stone)
            } else {
                Decision::Tenuki(stone)
            },
            verdict,
            color: self.placement.color(choice.color()),
            move_number,
            view: GameView { changes, symmetry: self.placement.symmetry.then(to_tree) },
        };
        self.play.exits.push(exit);
    }
}
