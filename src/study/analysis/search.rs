//! What one engine has found for one position. Every figure is from Black's side.

use crate::go::{BoardSize, Point, Vertex};

/// A search of no more visits is only a first look, and can be wrong by several points.
pub const ROUGH_VISITS: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub vertex: Vertex,
    pub visits: Option<u32>,
    /// Black's, from 0 to 1.
    pub winrate: Option<f64>,
    /// Black's lead in points.
    pub score: Option<f64>,
    /// Begins with `vertex`; the players alternate.
    pub line: Vec<Vertex>,
}

impl Candidate {
    pub fn bare(vertex: Vertex) -> Candidate {
        Candidate { vertex, visits: None, winrate: None, score: None, line: vec![vertex] }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SearchResult {
    /// Its name and version, or nothing for what another program has stored.
    pub engine: String,
    /// 0 where they are not known.
    pub visits: u32,
    /// The lead in points.
    pub lead: Option<f64>,
    /// A share from 0 to 1.
    pub winrate: Option<f64>,
    /// The engine's favourite first.
    pub candidates: Vec<Candidate>,
    /// Row by row from the upper left, 1 where Black owns the point; empty if not known.
    pub ownership: Vec<f32>,
    /// Only the built-in engine says where its move came from, and no file keeps it.
    pub source: Option<MoveSource>,
}

impl SearchResult {
    pub fn is_rough(&self) -> bool {
        (1..=ROUGH_VISITS).contains(&self.visits)
    }

    pub fn owner_share(&self, point: Point, size: BoardSize) -> Option<f32> {
        self.ownership.get(size.index(point)).copied()
    }

    /// Whether it has figures, and its first move is the search's own.
    pub fn is_plain_search(&self) -> bool {
        (self.lead.is_some() || self.winrate.is_some())
            && self.source.is_none_or(|source| source == MoveSource::Network)
    }

    /// The part that is worth keeping with its position, under the engine's name.
    pub fn kept_for(self, engine: String) -> SearchResult {
        SearchResult { engine, source: None, ..self }.shortened()
    }

    /// Without the candidates and the ends of lines that a search has hardly looked at.
    pub fn shortened(mut self) -> SearchResult {
        const CANDIDATES: usize = 6;
        self.candidates.truncate(CANDIDATES);
        for (rank, candidate) in self.candidates.iter_mut().enumerate() {
            candidate.line.truncate(if rank == 0 { 10 } else { 6 });
        }
        self
    }
}

/// Where the built-in engine's move came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveSource {
    Book,
    Solver,
    Rules,
    Network,
}

impl MoveSource {
    pub const ALL: [MoveSource; 4] =
        [MoveSource::Book, MoveSource::Solver, MoveSource::Rules, MoveSource::Network];

    /// Its word in GTP and JSON.
    pub fn word(self) -> &'static str {
        match self {
            MoveSource::Book => "book",
            MoveSource::Solver => "solver",
            MoveSource::Rules => "rules",
            MoveSource::Network => "network",
        }
    }
}
