//! Which positions a review searches next, and how deeply.

use std::collections::BTreeSet;

use crate::study::analysis::{ROUGH_VISITS, Standing, Standings};
use crate::task::{Cancelled, Progress};

/// A swing of this many points, either way, gets the full search on both sides of its move.
const SUSPECT_POINTS: f64 = 1.0;
/// The quiet positions get this share of the visits.
const QUIET_SHARE: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlannedSearch {
    /// Along the main line.
    pub index: usize,
    pub visits: u32,
}

pub struct Plan {
    full_visits: u32,
    /// Otherwise the engine searches each position once, in its own way.
    counts_visits: bool,
    /// The positions of a finished review that have yet to be searched again.
    repeats: BTreeSet<usize>,
    /// Visits in this run.
    spent: usize,
}

fn visits_at(standing: &Standing) -> u32 {
    standing.search.as_ref().map_or(0, |search| search.visits)
}

impl Plan {
    pub fn new(standings: &Standings, full_visits: u32, counts_visits: bool) -> Plan {
        let mut plan = Plan { full_visits, counts_visits, repeats: BTreeSet::new(), spent: 0 };
        if plan.pending(standings).is_empty() {
            let is_no_deeper = |&index: &usize| visits_at(&standings.all[index]) <= full_visits;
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
        // What the first look will turn up is not known yet, and is about half of the positions.
        let unseen = standings.all.len() - standings.searched();
        let expected = if self.counts_visits { unseen * self.full_visits as usize / 2 } else { 0 };
        let left = expected + pending.iter().map(|search| search.visits as usize).sum::<usize>();
        progress.report(self.spent, self.spent + left)?;
        pending.retain(|search| search.visits == visits);
        pending.truncate(size);
        Ok(Some(pending))
    }

    pub fn note_done(&mut self, search: PlannedSearch) {
        self.spent += search.visits as usize;
        self.repeats.remove(&search.index);
    }

    /// The most urgent first. A deeper search can move a loss to the next move or the one before,
    /// so this is asked anew after each batch.
    fn pending(&self, standings: &Standings) -> Vec<PlannedSearch> {
        let (all, full) = (&standings.all, self.full_visits);
        let first = if self.counts_visits { ROUGH_VISITS.min(full) } else { full };
        let unseen = (0..all.len()).filter(|&index| all[index].search.is_none());
        let mut pending = Vec::from_iter(
            (unseen.map(|index| PlannedSearch { index, visits: first }))
                .chain(self.repeats.iter().map(|&index| PlannedSearch { index, visits: full })),
        );
        if !self.counts_visits {
            return pending;
        }
        let swing = |at: &Standing| at.assessment.as_ref().map_or(0.0, |it| it.fall.weight().abs());
        let mut suspects = Vec::from_iter(all.iter().filter(|at| swing(at) >= SUSPECT_POINTS));
        suspects.sort_by(|a, b| swing(b).total_cmp(&swing(a)));
        let suspects = suspects.into_iter().chain(standings.mistakes());
        let around = suspects.filter_map(|at| standings.index_of(at.node));
        let around = around.flat_map(|index| [index.saturating_sub(1), index]);
        let quiet = (full / QUIET_SHARE).max(2 * ROUGH_VISITS).min(full);
        let deeper = (around.map(|index| PlannedSearch { index, visits: full }))
            .chain((0..all.len()).map(|index| PlannedSearch { index, visits: quiet }));
        let mut listed = BTreeSet::from_iter(pending.iter().map(|search| search.index));
        pending.extend(deeper.filter(|search| {
            visits_at(&all[search.index]) < search.visits && listed.insert(search.index)
        }));
        pending
    }
}
