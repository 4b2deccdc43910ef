//! The solver: an exact search for life and death, captures and connections, and the choice of the
//! question to ask.
//!
//! Only `variations` knows of game trees; the rest works on boards. `docs/reference/solver.md` gives the
//! rules that the solver plays by, and `docs/development/solver-method.md` the papers cited here.
//!
//! - `game` plays Go within a region, on bitboards.
//! - `search` answers one yes-or-no question about that game, by proof-number search.
//! - `network` tells the search which moves to try first, and learns from its proofs.
//! - `advice` is a playing network's opinion, where there is one.
//! - `fate_search` combines the answers to four such questions into a fate.
//! - `reading` grows the region until that fate does not rest on its border.
//! - `target` chooses the stones, the goal and the region to ask about.
//! - `consultation` does that together with the playing network, which also tests the proofs.
//! - `glance` spares both the work for a group that is plainly safe.
//! - `tuning` holds the figures that they go by.
//! - `answer` lists and ranks the moves that work, with `first_moves` and `manner`.
//! - `variations` applies the solver to a game tree.

mod advice;
mod answer;
mod consultation;
mod endgame;
mod fate_search;
mod first_moves;
mod game;
mod glance;
mod goal;
mod manner;
mod network;
mod problem;
mod reading;
mod search;
mod target;
mod time_budget;
mod tuning;
pub mod variations;

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::Duration;

use advice::MoveOrders;
pub use advice::{AdvisedMove, Adviser, Enquiry, MoveShares, Opinion};
pub use answer::{Doubt, Solved, WorkingMove};
pub use endgame::EndgameQuestion;
use fate_search::{FateBound, FateSearch};
use game::state::Play;
pub use goal::Hints;
pub use manner::Manner;
#[cfg(feature = "internals")]
pub use network::training::train;
use network::{Activations, Apprentice, OrderingNetwork};
pub use problem::{BentFour, Fate, Points, Problem, Situation, Stake, Target, Unsolvable};
use reading::Reading;
pub use reading::Verdict;
use search::SearchSlice;
use search::guidance::Guidance;
use search::table::{ProofTable, TableEntry};
pub use target::groups::{group_at, stones_at};
#[cfg(feature = "internals")]
pub use time_budget::PositionCount;
pub use time_budget::TimeBudget;

use crate::go::Point;

const TABLE_BYTES_PER_CORE_SECOND: f64 = 4e6;
const LEAST_TABLE_BYTES: usize = 2 << 20;
const MOST_TABLE_BYTES: usize = 256 << 20;
/// The most positions that one thread searches alone. So short a search does not repay the cost of
/// starting threads.
const SINGLE_THREAD_BUDGET: u32 = 600;

fn greatest<T>(items: impl IntoIterator<Item = T>, measure: impl Fn(&T) -> f32) -> Option<T> {
    items.into_iter().max_by(|a, b| measure(a).total_cmp(&measure(b)))
}

/// Its transposition table keeps what it has proven, so use one solver for all the positions of a
/// problem.
pub struct Solver {
    table: ProofTable,
    network: &'static OrderingNetwork,
    /// Those that no thread is using.
    apprentices: Mutex<Vec<Apprentice<'static>>>,
    cores: usize,
    adviser: Option<Mutex<Box<dyn Adviser>>>,
    move_orders: RwLock<MoveOrders>,
}

impl Solver {
    /// Makes a solver whose table is large enough for `time` of search on all cores.
    pub fn for_time(time: Duration) -> Solver {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let bytes = (time.as_secs_f64() * cores as f64 * TABLE_BYTES_PER_CORE_SECOND) as usize;
        Solver::new(bytes, cores)
    }

    /// Makes a solver that gives the same answers on every run with a budget of `positions`. It
    /// has one thread, since the order in which threads meet decides where a search goes.
    #[cfg(any(test, feature = "internals"))]
    pub fn repeatable(positions: u64) -> Solver {
        const TABLE_BYTES_PER_POSITION: f64 = 20.0;
        Solver::new((positions as f64 * TABLE_BYTES_PER_POSITION) as usize, 1)
    }

    fn new(table_bytes: usize, cores: usize) -> Solver {
        Solver {
            table: ProofTable::of_bytes(table_bytes.clamp(LEAST_TABLE_BYTES, MOST_TABLE_BYTES)),
            network: OrderingNetwork::trained(),
            apprentices: Mutex::default(),
            cores,
            adviser: None,
            move_orders: RwLock::default(),
        }
    }

    pub fn advised(self, adviser: Option<impl Adviser + 'static>) -> Solver {
        Solver { adviser: adviser.map(|it| Mutex::new(Box::new(it) as Box<dyn Adviser>)), ..self }
    }

    /// Drops what it has learnt, which would only crowd out the proofs of another problem.
    pub fn forget(&mut self) {
        self.table.clear();
        self.apprentices = Mutex::default();
        self.move_orders = RwLock::default();
        if let Some(adviser) = &mut self.adviser {
            adviser.get_mut().unwrap_or_else(PoisonError::into_inner).forget();
        }
    }

    /// The fate and one move that gets it. The region grows where the proof needs that.
    pub fn solve(
        &self,
        problem: &Problem,
        time_budget: &TimeBudget,
    ) -> Result<Verdict, Unsolvable> {
        let mut reading = Reading::of(problem.clone())?;
        self.read(&mut reading, &FateBound::ALL, time_budget);
        Ok(reading.verdict())
    }

    /// The verdict if it is proven. That a group gets out is no proof that it lives.
    pub fn prove(
        &self,
        problem: &Problem,
        time_budget: &TimeBudget,
    ) -> Result<Option<Verdict>, Unsolvable> {
        let mut reading = Reading::of(problem.clone())?;
        self.read(&mut reading, &FateBound::ALL, time_budget);
        let (verdict, stake) = (reading.verdict(), problem.target.stake);
        let is_escape = || {
            Manner::is_mere_escape(None, verdict.fate, stake)
                && Manner::is_mere_escape(self.manner(&reading, time_budget), verdict.fate, stake)
        };
        Ok((verdict.is_proven && !is_escape()).then_some(verdict))
    }

    /// The fate if play keeps to the region, whatever lies beyond it. `None` if time runs out.
    pub fn fate_within_region(&self, problem: &Problem, time_budget: &TimeBudget) -> Option<Fate> {
        let mut search = FateSearch::of(problem).ok()?;
        let bounds = FateSearch::bounds_for(search.mover());
        while !search.is_decided() && !time_budget.is_spent() {
            search.advance(SINGLE_THREAD_BUDGET.max(search.work()), &bounds, |slice| {
                self.run_slice(slice, time_budget)
            });
        }
        search.is_decided().then(|| search.fate())
    }

    /// Searches until `bounds` are decided or the time is up.
    fn read(&self, reading: &mut Reading, bounds: &[FateBound], time_budget: &TimeBudget) {
        self.read_while(reading, bounds, time_budget, |_| true);
    }

    /// The same, but it also stops once the search so far is no longer `is_worthwhile`.
    fn read_while(
        &self,
        reading: &mut Reading,
        bounds: &[FateBound],
        time_budget: &TimeBudget,
        is_worthwhile: impl Fn(&FateSearch) -> bool,
    ) {
        let mut in_order = Vec::from(FateSearch::bounds_for(reading.mover()));
        in_order.retain(|bound| bounds.contains(bound));
        loop {
            let budget = SINGLE_THREAD_BUDGET.max(reading.search.work() / 2);
            reading.advance(budget, &in_order, |slice| self.run_slice(slice, time_budget));
            if reading.is_finished(bounds)
                || time_budget.is_spent()
                || !is_worthwhile(&reading.search)
            {
                return;
            }
        }
    }

    /// Runs the slice on all cores if it is long enough, and stops them when the first one
    /// finishes.
    fn run_slice(&self, slice: SearchSlice, time_budget: &TimeBudget) -> TableEntry {
        if slice.budget <= SINGLE_THREAD_BUDGET || self.cores == 1 {
            return self.run_alone(slice, time_budget);
        }
        let is_over = AtomicBool::new(false);
        let budget = slice.budget.div_ceil(self.cores as u32);
        let entries = self.on_all_cores(|| {
            let must_stop = |positions: u32| {
                time_budget.spend(positions.into());
                is_over.load(Ordering::Relaxed) || time_budget.is_spent()
            };
            let entry = self.run(SearchSlice { budget, ..slice }, true, &must_stop);
            is_over.store(true, Ordering::Relaxed);
            entry
        });
        let most_telling = entries.into_iter().max_by_key(|entry| (entry.is_decided(), entry.work));
        most_telling.unwrap_or_else(|| self.run_alone(slice, time_budget))
    }

    fn run_alone(&self, slice: SearchSlice, time_budget: &TimeBudget) -> TableEntry {
        self.run(slice, false, &|positions| {
            time_budget.spend(positions.into());
            time_budget.is_spent()
        })
    }

    fn run(
        &self,
        slice: SearchSlice,
        is_parallel: bool,
        must_stop: &dyn Fn(u32) -> bool,
    ) -> TableEntry {
        let orders = self.move_orders.read().unwrap_or_else(PoisonError::into_inner);
        let guidance =
            Guidance { orders: (!orders.is_empty()).then_some(&orders), ..slice.guidance };
        let idle = || self.apprentices.lock().unwrap_or_else(PoisonError::into_inner);
        let mut apprentice = idle().pop().unwrap_or_else(|| Apprentice::of(self.network));
        let slice = SearchSlice { guidance, ..slice };
        let entry = slice.run(&self.table, &mut apprentice, is_parallel, must_stop);
        idle().push(apprentice);
        entry
    }

    /// Runs `work` once on each core. It starts threads of its own, because a search would hold up
    /// a shared pool for seconds.
    fn on_all_cores<T: Send>(&self, work: impl Fn() -> T + Sync) -> Vec<T> {
        std::thread::scope(|scope| {
            let helpers: Vec<_> = (1..self.cores)
                .flat_map(|_| std::thread::Builder::new().spawn_scoped(scope, &work))
                .collect();
            // A helper's panic must not pass for a search that found nothing.
            let joined = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
            [work()].into_iter().chain(joined).collect()
        })
    }

    /// The positions that the searches so far have spent on a move.
    fn work_on(&self, FateSearch { local_board, state, .. }: &FateSearch, play: Play) -> u32 {
        let entry = |bound: FateBound| {
            self.table
                .get(state.asking(bound.question(local_board)).after(play).key(local_board.salt))
        };
        FateBound::ALL.into_iter().filter_map(entry).map(|entry| entry.work).max().unwrap_or(0)
    }

    /// The legal moves in the order in which a player might try them: those that look natural, and
    /// those that the search found hard to refute.
    fn likely_moves(&self, reading: &Reading) -> Vec<Point> {
        let (position, local_board) = (reading.position(), &reading.search.local_board);
        let mut activations = Activations::default();
        self.network.predict(local_board, &position, None, &mut activations);
        let plausibility = |index: usize| {
            let work = self.work_on(&reading.search, position.moves[index].play);
            activations.prediction.policy[index] * (work as f32 + 1.0).sqrt()
        };
        let mut order = Vec::from_iter(0..position.moves.len());
        order.sort_by(|&a, &b| plausibility(b).total_cmp(&plausibility(a)));
        let cells = order.into_iter().filter_map(|index| position.moves[index].play.cell);
        cells.map(|cell| local_board.point(cell)).collect()
    }
}

#[cfg(test)]
mod tests;
