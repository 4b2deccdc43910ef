//! Finding text and moves, and numbering the moves on the board.

use super::Editor;
use crate::go::{BoardSize, Point};
use crate::record::tree::{NodeId, Property, Tree};
use crate::record::{Setup, move_numbers, node_move, points};
use crate::study::rating::Direction;

/// No board shows more stones than this.
const NUMBERED_NODES: usize = 3000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FindQuery {
    /// Text in comments and names, whatever the case.
    Text(String),
    Move(Point),
}

impl Default for FindQuery {
    fn default() -> FindQuery {
        FindQuery::Text(String::new())
    }
}

pub struct Hit {
    pub node: NodeId,
    /// Its place among the matches, from 1.
    pub place: usize,
    pub matches: usize,
}

impl FindQuery {
    /// The match after or before `from` within its game, going round at the ends.
    pub fn find(
        &self,
        tree: &Tree,
        root: NodeId,
        size: BoardSize,
        from: NodeId,
        direction: Direction,
    ) -> Option<Hit> {
        let wanted =
            if let FindQuery::Text(text) = self { text.to_lowercase() } else { String::new() };
        let is_match = |node| match *self {
            FindQuery::Move(point) => node_move(tree.properties(node), size)
                .is_some_and(|played| played.vertex.point() == Some(point)),
            FindQuery::Text(_) => ["C", "N"]
                .into_iter()
                .flat_map(|name| tree.properties(node).values(name))
                .any(|value| value.text().to_lowercase().contains(&wanted)),
        };
        let mut matches = Vec::new();
        let mut before = 0;
        let mut through = 0;
        for node in tree.subtree(root) {
            let count = matches.len();
            matches.extend(is_match(node).then_some(node));
            if node == from {
                (before, through) = (count, matches.len());
            }
        }
        let index = if direction == Direction::Next {
            through
        } else {
            (before + matches.len()).saturating_sub(1)
        };
        let index = index.checked_rem(matches.len())?;
        Some(Hit { node: matches[index], place: index + 1, matches: matches.len() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub point: Point,
    pub number: u32,
}

impl Editor {
    fn move_point(&self, node: NodeId) -> Option<Option<Point>> {
        node_move(self.tree().properties(node), self.size()).map(|played| played.vertex.point())
    }

    /// The node that played or set up the stone on this point. An implied handicap is the root's.
    pub fn origin_of(&self, point: Point) -> Option<NodeId> {
        let color = self.position().board.stone(point)?;
        let sets_up = |property: Property| {
            Setup::of(property) == Some(Setup::Add(color))
                && points(property.values(), self.size()).any(|listed| listed == point)
        };
        let places = |&node: &NodeId| {
            self.move_point(node) == Some(Some(point))
                || self.tree().properties(node).iter().any(sets_up)
        };
        self.path().iter().rev().copied().find(places).or(Some(self.root()))
    }

    /// The first move of the innermost variation that holds the cursor, or else the cursor's.
    fn first_move_of_variation(&self) -> Option<NodeId> {
        let (tree, path) = (self.tree(), self.path());
        let head = path[1..].iter().rposition(|&node| tree.previous_sibling(node).is_some());
        let from_head = &path[head.map_or(path.len() - 1, |index| index + 1)..];
        from_head.iter().copied().find(|&node| self.move_point(node).is_some())
    }

    /// `None` where there is no move to number.
    pub fn is_numbered_from_one(&self) -> Option<bool> {
        Some(self.tree().properties(self.first_move_of_variation()?).get("MN").is_some())
    }

    pub fn toggle_numbering_from_one(&mut self) {
        let Some(node) = self.first_move_of_variation() else { return };
        let properties = self.tree().properties(node);
        let number = properties.get("MN").is_none().then_some("1");
        self.rewrite_node(node, &properties.with("MN", number.as_slice()));
    }

    /// The numbers of the stones on the board. Inside a variation they count from where it left the
    /// main line, unless the file numbers them with `MN`.
    pub fn move_numbers(&self) -> Vec<MoveNumber> {
        let (tree, path) = (self.tree(), self.path());
        let departure = path
            .windows(2)
            .position(|pair| tree.first_child(pair[0]) != Some(pair[1]))
            .map(|fork| fork + 1);
        let numbered = &path[departure.unwrap_or(0)..];
        let in_variation =
            || numbered.iter().filter(|&&node| self.move_point(node).is_some()).count() as u32;
        let last = if departure.is_some() { in_variation() } else { self.position().move_number };
        let recent = &numbered[numbered.len().saturating_sub(NUMBERED_NODES)..];
        let moves = recent.iter().rev().filter_map(|&node| self.move_point(node));
        let from_last: Vec<u32> = if self.position().is_renumbered {
            move_numbers(tree, path, 1).into_iter().rev().collect()
        } else {
            (1..=last).rev().take(recent.len()).collect()
        };
        let mut seen = std::collections::HashSet::new();
        let numbers = moves
            .zip(from_last)
            .filter_map(|(point, number)| Some(MoveNumber { point: point?, number }));
        numbers
            .filter(|numbered| {
                self.position().board.stone(numbered.point).is_some() && seen.insert(numbered.point)
            })
            .collect()
    }
}
