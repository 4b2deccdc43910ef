//! The text of replies as typed values.

use crate::engine::{Candidate, Choice};
use crate::go::{BoardSize, Color, Vertex};
use crate::study::analysis::SearchResult;

/// How an engine's numbers become Black's.
#[derive(Clone, Copy, Debug)]
pub struct Units {
    pub reported_for: Color,
    /// 1 for `kata-analyze`, 10,000 for `lz-analyze`.
    pub certain_win: f64,
    /// Komi that the engine could not be given.
    pub unsent_komi: f64,
}

pub fn choice(reply: &str, size: BoardSize) -> Option<Choice> {
    if reply.eq_ignore_ascii_case("resign") {
        Some(Choice::Resign)
    } else {
        Vertex::named(reply, size).map(Choice::Play)
    }
}

fn finite(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Black's lead in `B+2.5`, `0` or `W+16.5 (upper bound: ...)`.
pub fn score(reply: &str) -> Option<f64> {
    let first = reply.split_whitespace().next()?.to_ascii_uppercase();
    match first.split_once('+') {
        Some(("B", lead)) => finite(lead),
        Some(("W", lead)) => finite(lead).map(|lead| 0.0 - lead),
        _ => finite(&first).filter(|&draw| draw == 0.0),
    }
}

/// One snapshot of `kata-analyze` or `lz-analyze`; `None` if the line has no usable candidate.
pub fn analysis(line: &str, size: BoardSize, units: Units) -> Option<SearchResult> {
    let sign = units.reported_for.sign();
    let words: Vec<&str> = line.split_whitespace().collect();
    let mut analysis = SearchResult::default();
    let mut has_root = false;
    for section in words
        .chunk_by(|_, next| !matches!(*next, "info" | "rootInfo" | "ownership" | "ownershipStdev"))
    {
        let after = |key| section.iter().skip_while(move |&&word| word != key).skip(1).copied();
        let number = |key| after(key).next().and_then(finite);
        let visits = number("visits").map(|visits| visits as u32);
        let winrate = number("winrate")
            .map(|rate| (0.5 + sign * (rate / units.certain_win - 0.5)).clamp(0.0, 1.0));
        let score = number("scoreLead").map(|lead| sign * lead - units.unsent_komi);
        match section[0] {
            "info" => {
                let vertex = Vertex::named(after("move").next()?, size)?;
                let mut line: Vec<Vertex> =
                    after("pv").map_while(|word| Vertex::named(word, size)).collect();
                if line.first() != Some(&vertex) {
                    line = vec![vertex];
                }
                // A mirrored move repeats the visits of its original.
                if !has_root && !section.contains(&"isSymmetryOf") {
                    analysis.visits = analysis.visits.saturating_add(visits.unwrap_or(0));
                }
                // Moves outside an allowed region can be listed, with no visit.
                let candidate = Candidate { vertex, visits, winrate, score, line };
                analysis.candidates.extend((visits != Some(0)).then_some(candidate));
            }
            "rootInfo" => {
                has_root = true;
                (analysis.visits, analysis.winrate, analysis.lead) =
                    (visits.unwrap_or(0), winrate, score);
            }
            "ownership" if section.len() == size.area() + 1 => {
                let shares =
                    after("ownership").map(|word| finite(word).map(|share| (sign * share) as f32));
                analysis.ownership = shares.collect::<Option<_>>()?;
            }
            _ => {}
        }
    }
    // A position is worth what its best move is. The root's mean has the worse moves in it too.
    let best = analysis.candidates.first()?;
    (analysis.winrate, analysis.lead) =
        (best.winrate.or(analysis.winrate), best.score.or(analysis.lead));
    Some(analysis)
}

/// The visits that one snapshot of an analysis reports.
pub fn visits(line: &str, size: BoardSize) -> u32 {
    let units = Units { reported_for: Color::Black, certain_win: 1.0, unsent_komi: 0.0 };
    analysis(line, size, units).map_or(0, |analysis| analysis.visits)
}
