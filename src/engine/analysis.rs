//! What a search may consider, and what it finds.

use crate::go::{BoardSize, Point, Region, Vertex};

/// Which first moves a search may consider.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scope {
    pub region: Option<Region>,
    /// Empty for no such limit.
    pub only: Vec<Vertex>,
    pub except: Vec<Vertex>,
}

impl Scope {
    /// Both players keep to the region for this many moves of a line.
    pub(super) const REGION_DEPTH: u32 = 12;

    pub(super) fn admits(&self, vertex: Vertex) -> bool {
        let is_inside =
            self.region.zip(vertex.point()).is_none_or(|(region, point)| region.contains(point));
        is_inside
            && (self.only.is_empty() || self.only.contains(&vertex))
            && !self.except.contains(&vertex)
    }

    /// The admitted vertices, or none where there is no limit at all.
    pub(super) fn listed(&self, size: BoardSize) -> Vec<Vertex> {
        size.vertices().filter(|&vertex| *self != Scope::default() && self.admits(vertex)).collect()
    }

    pub(super) fn excluded(&self, size: BoardSize) -> impl Iterator<Item = Vertex> {
        size.vertices().filter(|&vertex| !self.admits(vertex))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Play(Vertex),
    Resign,
}

/// An engine's judgement of a finished game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DeadStones {
    pub dead: Vec<Point>,
    /// One stone of each chain that it is unsure of, whether it calls that dead or alive.
    pub unsure: Vec<Point>,
}
