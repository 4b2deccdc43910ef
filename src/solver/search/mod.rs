//! Depth-first proof-number search, or df-pn (Nagai 2002), with an explicit stack in place of
//! recursion. `branch` says where its choice of move departs from df-pn.
//!
//! A result that rests on a repetition holds only for the path that led to it. This is the
//! graph-history interaction problem (Kishimoto and Müller 2004). Their solution stores such a
//! result together with its path. Here it is passed up the stack, and the table holds it only as an
//! estimate until the search is back at the repeated position.
//!
//! Threads search from the same root, share the table, and steer away from positions that another
//! thread is in (Kaneko 2010). They take the second-best move there, where Kaneko adds virtual
//! proof numbers.

mod branch;
pub mod guidance;
mod node;
mod patterns;
pub mod table;

use std::sync::atomic::Ordering::Relaxed;

use branch::{BranchSummary, ProofNumbers};
use guidance::Guidance;
use node::{Node, NodeResult, Thresholds};
use patterns::PatternCursor;
use table::{Estimate, Proof, ProofTable, TableEntry};

use crate::solver::game::cells::Cell;
use crate::solver::game::local_board::LocalBoard;
use crate::solver::game::state::{Side, State, StateKey};
use crate::solver::game::zone::Grounds;
use crate::solver::network::{Apprentice, PredictionCache};

/// The number of positions searched between two checks for a stop.
const STOP_INTERVAL: u32 = 64;
/// A defender with less than this chance has its eyes counted, which takes too long to do always.
const LIKELY_DEAD: f32 = 0.15;
/// What the table holds for a win that rests on a repetition. On another path it is likely to hold
/// too, but must be proven again.
const LIKELY_WIN: Estimate =
    Estimate { numbers: ProofNumbers { proof: 1.0, disproof: 1000.0 }, chance: 0.98 };

struct ProofSearch<'a, 'n> {
    local_board: &'a LocalBoard,
    table: &'a ProofTable,
    guidance: Guidance<'a>,
    cursor: PatternCursor,
    apprentice: &'a mut Apprentice<'n>,
    predictions: PredictionCache,
    /// Whether other threads search the same position.
    is_parallel: bool,
    /// The nodes from the root to the current one. Only the first `height` are in use; the rest
    /// keep their allocations.
    path: Vec<Node>,
    height: usize,
    positions: u32,
}

fn decided(is_won: bool, grounds: Grounds, best: Option<Cell>) -> TableEntry {
    let status = if is_won { Proof::Won(grounds) } else { Proof::Lost(grounds) };
    TableEntry { status, best, work: 1 }
}

/// A search of one state that stops after a set number of positions. Each thread runs its own copy.
#[derive(Clone, Copy)]
pub struct SearchSlice<'a> {
    pub local_board: &'a LocalBoard,
    pub state: State,
    /// The most positions to search.
    pub budget: u32,
    pub guidance: Guidance<'a>,
}

impl SearchSlice<'_> {
    /// Searches until the state is decided, the budget is spent or `must_stop` says so, which is
    /// told the positions since it was last asked. The table keeps the work, so a later slice
    /// carries on from there.
    pub fn run(
        self,
        table: &ProofTable,
        apprentice: &mut Apprentice,
        is_parallel: bool,
        must_stop: &dyn Fn(u32) -> bool,
    ) -> TableEntry {
        let mut search = ProofSearch {
            local_board: self.local_board,
            table,
            guidance: self.guidance,
            cursor: PatternCursor::default(),
            apprentice,
            predictions: PredictionCache::for_positions(self.budget),
            is_parallel,
            path: Vec::new(),
            height: 0,
            positions: 0,
        };
        search.run(self.state, self.budget, must_stop)
    }
}

impl ProofSearch<'_, '_> {
    fn run(&mut self, state: State, end: u32, must_stop: &dyn Fn(u32) -> bool) -> TableEntry {
        let (mut is_stopping, mut told, mut next_check) = (false, 0, 0);
        let mut node_result =
            self.enter(state, state.key(self.local_board.salt), None, Thresholds::UNLIMITED);
        loop {
            if let Some(found) = node_result {
                let Some(parent) = self.path[..self.height].last_mut() else {
                    must_stop(self.positions - told + 1);
                    return found.entry;
                };
                parent.take_result(self.local_board, found);
                if self.is_parallel && found.entry.work > STOP_INTERVAL {
                    parent.look_up(self.local_board, self.table);
                }
            }
            if self.positions >= next_check.min(end) && !is_stopping {
                is_stopping = must_stop(self.positions - told) || self.positions >= end;
                told = self.positions;
                next_check = self.positions.saturating_add(STOP_INTERVAL);
            }
            node_result = self.step(is_stopping);
        }
    }

    /// Descends into the current node's next branch, or leaves the node if it is decided or has
    /// reached its thresholds. Gives the result that the node now on top must take in, if any.
    fn step(&mut self, is_stopping: bool) -> Option<NodeResult> {
        let node = &mut self.path[self.height - 1];
        if let Some(result) = node.result {
            return Some(self.leave(result));
        }
        let mut summary = BranchSummary::of(&node.branches, node.network_chance);
        if is_stopping || node.thresholds.are_reached(summary.estimate.numbers, self.positions) {
            let best = node.branches[summary.favorite].play.cell;
            return Some(self.leave(
                TableEntry { status: Proof::Open(summary.estimate), best, work: 0 }.into(),
            ));
        }
        if self.is_parallel
            && self.table.visitors(node.branches[summary.next].key).load(Relaxed) > 0
        {
            summary.avoid_busy_branch();
        }
        node.current = summary.next;
        let branch = node.branches[summary.next];
        let limits = summary.limits_for(&branch, node.thresholds.limits);
        let thresholds = Thresholds::for_branch(&branch, limits, self.positions);
        let next = node.position.state.after(branch.play);
        self.enter(next, branch.key, branch.play.cell, thresholds)
    }

    /// Gives the state's result if it needs no search, and otherwise pushes it on the path.
    fn enter(
        &mut self,
        state: State,
        key: StateKey,
        last: Option<Cell>,
        thresholds: Thresholds,
    ) -> Option<NodeResult> {
        let (local_board, table) = (self.local_board, self.table);
        let known = table.get(key);
        if let Some(entry) = known.filter(TableEntry::is_decided) {
            return Some(entry.into());
        } else if let Some(depth) = self.path[..self.height].iter().position(|node| node.key == key)
        {
            let entry = decided(!state.is_provers_turn(), Grounds::default(), None);
            return Some(NodeResult { entry, repeats: Some(depth) });
        }
        if let Some(entry) = table.patterns.find(&state, local_board.salt, &mut self.cursor) {
            let entry = TableEntry { work: known.map_or(1, |known| known.work), ..entry };
            table.put(key, entry);
            return Some(entry.into());
        }
        self.positions = self.positions.saturating_add(1);
        if self.path.len() == self.height {
            self.path.push(Node::default());
        }
        let node = &mut self.path[self.height];
        node.position.load(local_board, state);
        if let Some(result) = node.position.immediate_result(local_board) {
            let entry = decided(result.winner == state.turn, result.grounds, result.last_move);
            table.put(key, entry);
            return Some(entry.into());
        }
        let network = self.apprentice.network();
        let prediction = self.predictions.predict(network, local_board, &node.position, key, last);
        if state.turn == Side::Defender
            && known.is_none()
            && prediction.chance() < LIKELY_DEAD
            && let Some(zone) = node.position.death_by_pockets(local_board, &table.pockets)
        {
            let zone = node.position.close_zone(local_board, zone, Side::Attacker);
            let entry = decided(false, Grounds { zone, ..Grounds::default() }, None);
            table.patterns.add(&state, local_board.salt, entry);
            table.put(key, entry);
            return Some(entry.into());
        }
        let amended =
            self.guidance.amend(prediction, local_board, &node.position, table, self.height);
        (node.key, node.last, node.depth, node.thresholds) = (key, last, self.height, thresholds);
        node.work_offset = known.map_or(1, |entry| entry.work).wrapping_sub(self.positions);
        node.expand(local_board, table, amended.as_ref().unwrap_or(prediction));
        if self.is_parallel {
            table.visitors(key).fetch_add(1, Relaxed);
        }
        self.height += 1;
        None
    }

    /// Pops the current node, and stores its result in the table.
    fn leave(&mut self, mut found: NodeResult) -> NodeResult {
        self.height -= 1;
        let node = &self.path[self.height];
        found.entry.work = node.work_offset.wrapping_add(self.positions);
        let status = match found.entry.status {
            Proof::Won(_) if found.repeats.is_some() => Proof::Open(LIKELY_WIN),
            Proof::Lost(_) if found.repeats.is_some() => Proof::Open(LIKELY_WIN.for_opponent()),
            status => status,
        };
        let entry = TableEntry { status, ..found.entry };
        self.apprentice.watch(self.local_board, &node.position, node.last, entry);
        self.table.put(node.key, entry);
        self.table.patterns.add(&node.position.state, self.local_board.salt, entry);
        if self.is_parallel {
            self.table.visitors(node.key).fetch_sub(1, Relaxed);
        }
        found
    }
}
