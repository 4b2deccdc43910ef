//! Which positions a review searches next, and how deeply.

use std::collections::BTreeSet;

use crate::engine::{Effort, Pace, Purpose};
use crate::go::BoardSize;
use crate::study::analysis::{ROUGH_VISITS, Standing, Standings};
use crate::task::{Cancelled, Progress};

/// A swing of this many points, either way, makes a move suspect.
const SUSPECT_POINTS: f64 = 1.0;
/// A suspect gets at most this many times the mean.
const MOST_OF_THE_POOL: u32 = 4;
/// A game's length on 19x19, and in proportion on other boards.
const USUAL_MOVES: f64 = 250.0;
/// A game of less than half the usual length is finished sooner instead.
const MOST_STRETCH: f64 = 2.0;

/// How much longer each position is searched, so that a short game gets the time of a usual one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch(f64);

impl Stretch {
    pub fn of(positions: usize, size: BoardSize) -> Stretch {
        let usual = USUAL_MOVES * size.area() as f64 / BoardSize::STANDARD.area() as f64;
        Stretch((usual / positions as f64).clamp(1.0, MOST_STRETCH))
    }
}

/// How a review shares out its visits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Depths {
    first_look: u32,
    quiet: u32,
    /// The visits on both sides of a suspect move, at the least.
    pub full: u32,
    /// The game has `full` visits for each position, and the suspects get what the others leave. A
    /// review then takes the same time however well the game was played.
    is_pooled: bool,
}

impl Depths {
    /// `counts_visits` is false for an engine that searches each position once, in its own way.
    pub fn of(effort: Effort, pace: Option<Pace>, stretch: Stretch, counts_visits: bool) -> Depths {
        let full = effort.visits(Purpose::Review, pace.map(|pace| pace.times(stretch.0)));
        let is_pooled = pace.is_some() && Effort::NAMED.contains(&effort);
        let quiet = (full / if is_pooled { 2 } else { 4 }).max(2 * ROUGH_VISITS).min(full);
        match counts_visits {
            true => Depths { first_look: Pace::first_look(pace).min(full), quiet, full, is_pooled },
            false => Depths { first_look: full, quiet: 0, full, is_pooled: false },
        }
    }

    /// For every position of a finished review that is done again.
    fn repeated(self) -> u32 {
        if self.is_pooled { 2 * self.full } else { self.full }
    }

    /// `suspects` are indices into `all`.
    fn for_suspects(self, all: &[Standing], suspects: &BTreeSet<usize>) -> u32 {
        if !self.is_pooled || suspects.is_empty() {
            return self.full;
        }
        let others = (0..all.len()).filter(|index| !suspects.contains(index));
        let spent: usize = others.map(|index| visits_at(&all[index]) as usize).sum();
        let share = (all.len() * self.full as usize).saturating_sub(spent) / suspects.len();
        (share as u32).clamp(self.full, MOST_OF_THE_POOL * self.full)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlannedSearch {
    /// Its place along the main line.
    pub index: usize,
    pub visits: u32,
}

pub struct ReviewPlan {
    depths: Depths,
    /// The positions of a finished review that have yet to be searched again.
    repeats: BTreeSet<usize>,
    /// Visits in this run.
    spent: usize,
}

fn visits_at(standing: &Standing) -> u32 {
    standing.search.as_ref().map_or(0, |search| search.visits)
}

impl ReviewPlan {
    pub fn new(standings: &Standings, depths: Depths) -> ReviewPlan {
        let mut plan = ReviewPlan { depths, repeats: BTreeSet::new(), spent: 0 };
        if plan.pending(standings).is_empty() {
            let is_no_deeper =
                |&index: &usize| visits_at(&standings.all[index]) <= depths.repeated();
            plan.repeats = (0..standings.all.len()).filter(is_no_deeper).collect();
        }
        plan
    }

    /// At most `size` searches of the same visits; `None` when the review is finished.
    pub fn next_batch(
        &self,
        standings: &Standings,
        size: usize,
        progress: &Progress,
    ) -> Result<Option<Vec<PlannedSearch>>, Cancelled> {
        let mut pending = self.pending(standings);
        let Some(&PlannedSearch { visits, .. }) = pending.first() else { return Ok(None) };
        let Depths { first_look, full, is_pooled, .. } = self.depths;
        let planned = pending.iter().map(|search| search.visits as usize).sum::<usize>();
        let left = if is_pooled {
            let made = standings.all.iter().map(|at| visits_at(at) as usize).sum();
            let repeated = self.repeats.len() * full as usize;
            (standings.all.len() * full as usize).saturating_sub(made).max(repeated).max(size)
        } else {
            // What the first look will turn up is not known yet, and is about half of the positions.
            let unseen = standings.all.len() - standings.searched();
            planned + if first_look < full { unseen * full as usize / 2 } else { 0 }
        };
        progress.report(self.spent, self.spent + left)?;
        pending.retain(|search| search.visits == visits);
        pending.truncate(size);
        Ok(Some(pending))
    }

    /// `earlier` are the visits that the position had.
    pub fn note_done(&mut self, search: PlannedSearch, earlier: u32) {
        // The built-in engine remembers what it has seen, and only pays for the rest.
        let free = if self.depths.is_pooled { earlier } else { 0 };
        self.spent += search.visits.saturating_sub(free) as usize;
        self.repeats.remove(&search.index);
    }

    /// The most urgent first. A deeper search can move a loss to the next move or the one before,
    /// so this is asked anew after each batch.
    fn pending(&self, standings: &Standings) -> Vec<PlannedSearch> {
        let all = &standings.all;
        let depths = self.depths;
        let with = |visits: u32| move |index: usize| PlannedSearch { index, visits };
        let unseen = (0..all.len()).filter(|&index| all[index].search.is_none());
        let repeats = self.repeats.iter().copied().map(with(depths.repeated()));
        let mut pending = Vec::from_iter((unseen.map(with(depths.first_look))).chain(repeats));
        if depths.quiet == 0 {
            return pending;
        }
        let swing = |at: &Standing| at.assessment.as_ref().map_or(0.0, |it| it.fall.weight().abs());
        let mut suspects = Vec::from_iter(all.iter().filter(|at| swing(at) >= SUSPECT_POINTS));
        suspects.sort_by(|a, b| swing(b).total_cmp(&swing(a)));
        let suspects = suspects.into_iter().chain(standings.mistakes());
        let around = suspects.filter_map(|at| standings.index_of(at.node));
        let around = Vec::from_iter(around.flat_map(|index| [index.saturating_sub(1), index]));
        let deep = depths.for_suspects(all, &around.iter().copied().collect());
        // The share drifts as the review goes on, which is no reason to search again.
        let enough = if depths.is_pooled { depths.full.max(deep * 2 / 3) } else { deep };
        let around = around.into_iter().filter(|&index| visits_at(&all[index]) < enough);
        let quiet = (0..all.len()).filter(|&index| visits_at(&all[index]) < depths.quiet);
        let around = around.map(with(deep));
        let quiet = quiet.map(with(depths.quiet));
        // A first look suspects too many moves to share the pool by.
        let deeper = match depths.is_pooled {
            true => Vec::from_iter(quiet.chain(around)),
            false => Vec::from_iter(around.chain(quiet)),
        };
        let mut listed = BTreeSet::from_iter(pending.iter().map(|search| search.index));
        pending.extend(deeper.into_iter().filter(|search| listed.insert(search.index)));
        pending
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::study::analysis::{SearchResult, Searches, Threshold};
    use crate::testing::first_game;

    /// The visits that each of 21 positions ends with, if Black's lead after each move is this.
    fn visits(effort: Effort, lead: fn(usize) -> f64) -> Vec<u32> {
        let moves = ('a'..='j').map(|x| format!(";B[{x}a];W[{x}c]"));
        let (tree, root) = first_game(&format!("(;{})", String::from_iter(moves)));
        let (nodes, mut searches) = (Vec::from_iter(tree.main_line(root)), Searches::default());
        let standings =
            |searches: &Searches| Standings::of(&tree, root, searches, Threshold::default());
        let depths = Depths::of(effort, Some(Pace::about(112.0)), Stretch(1.0), true);
        let mut plan = ReviewPlan::new(&standings(&searches), depths);
        while let Some(batch) =
            plan.next_batch(&standings(&searches), 4, &Progress::default()).unwrap()
        {
            for planned @ PlannedSearch { index, visits } in batch {
                let search = SearchResult { visits, lead: Some(lead(index)), ..Default::default() };
                searches.set(nodes[index], Some(Arc::new(search)));
                plan.note_done(planned, 0);
            }
        }
        standings(&searches).all.iter().map(visits_at).collect()
    }

    #[test]
    fn a_short_game_is_read_more_deeply_unless_visits_are_given() {
        let full = |effort, positions, side| {
            let stretch = Stretch::of(positions, BoardSize::new(side, side).unwrap());
            Depths::of(effort, Some(Pace::about(80.0)), stretch, true).full
        };
        let visits = [330, 250, 170, 1].map(|moves| full(Effort::Normal, moves, 19));
        assert_eq!(visits, [26, 26, 39, 53]);
        assert_eq!([full(Effort::Normal, 60, 9), full(Effort::Visits(30), 1, 19)], [26, 30]);
    }

    #[test]
    fn the_mistakes_share_the_time_that_the_quiet_moves_leave_unless_visits_are_given() {
        let two_mistakes = |index| if (5..10).contains(&index) { -5.0 } else { 0.0 };
        let few = visits(Effort::Normal, two_mistakes);
        assert_eq!((few[0], few[4], few[5], few[6]), (18, 117, 117, 18));
        assert_eq!(visits(Effort::Normal, |index| index as f64 % 2.0 * -5.0), [37; 21]);
        assert_eq!(visits(Effort::Visits(40), two_mistakes)[3..7], [10, 40, 40, 10]);
    }
}
