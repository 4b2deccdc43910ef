//! What one engine has found for one position. Every figure is from Black's side.

use crate::go::Vertex;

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
    /// In points.
    pub lead: Option<f64>,
    /// From 0 to 1.
    pub winrate: Option<f64>,
    /// The engine's favourite first.
    pub candidates: Vec<Candidate>,
    /// Row by row from the upper left, 1 where Black owns the point; empty if not known.
    pub ownership: Vec<f32>,
}

impl SearchResult {
    pub fn is_rough(&self) -> bool {
        (1..=ROUGH_VISITS).contains(&self.visits)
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
