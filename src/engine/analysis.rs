//! What a search may consider, and what it finds.

use crate::go::{BoardSize, Point, Region, Vertex};
use crate::study::analysis::{Candidate, SearchResult};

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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// The engine's favourite first.
    pub candidates: Vec<Candidate>,
    pub visits: u32,
    pub winrate: Option<f64>,
    pub score: Option<f64>,
    /// Row by row from the upper left, 1 where Black owns the point; empty if not known.
    pub ownership: Vec<f32>,
    /// Only the built-in engine says where its move came from.
    pub source: Option<Source>,
}

impl Analysis {
    pub fn owner_share(&self, point: Point, size: BoardSize) -> Option<f32> {
        self.ownership.get(size.index(point)).copied()
    }

    /// Whether it has figures, and its first move is the search's own.
    pub fn is_plain_search(&self) -> bool {
        (self.score.is_some() || self.winrate.is_some())
            && self.source.is_none_or(|source| source == Source::Network)
    }

    /// The part that is worth keeping with its position.
    pub fn into_result(self, engine: String) -> SearchResult {
        let Analysis { candidates, visits, winrate, score: lead, ownership, .. } = self;
        SearchResult { engine, visits, lead, winrate, candidates, ownership }.shortened()
    }
}

/// An engine's judgement of a finished game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DeadStones {
    pub dead: Vec<Point>,
    /// One stone of each chain that it is unsure of, whether it calls that dead or alive.
    pub unsure: Vec<Point>,
}

/// Where the built-in engine's move came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Book,
    Solver,
    Rules,
    Network,
}

impl Source {
    pub const ALL: [Source; 4] = [Source::Book, Source::Solver, Source::Rules, Source::Network];

    /// Its word in GTP and JSON.
    pub fn word(self) -> &'static str {
        match self {
            Source::Book => "book",
            Source::Solver => "solver",
            Source::Rules => "rules",
            Source::Network => "network",
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Source::Book => "From the book: the best move by your ratings.",
            Source::Solver => "From the solver: it settles the life of a group.",
            Source::Rules => "From simple rules: a weak guess.",
            Source::Network => "From the network.",
        }
    }
}
