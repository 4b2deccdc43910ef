//! A solution as a book would give it: the right move against the best defences, the other answers,
//! and the tempting wrong moves with their refutations. Each line ends once its point is made.

use super::{rating, start_above};
use crate::go::{Color, Move, Point};
use crate::record::Grafter;
use crate::record::tree::{Edit, NodeId, Properties, Tree, escape};
use crate::solver::fate_search::{FateBound, FateSearch};
use crate::solver::reading::Reading;
use crate::solver::{Fate, Problem, Solved, Solver, Stake, TimeBudget};
use crate::study::first_scale_edit;
use crate::study::rating::{Rating, Scale, with_proven_rating};
use crate::words::whole_sentence;

const OTHER_ANSWERS: usize = 3;
const WRONG_MOVES: usize = 3;
/// A wrong move further from the stones in question tempts nobody, however long it takes to refute.
const TEMPTING_DISTANCE: u8 = 2;
const OTHER_DEFENCES: usize = 2;
/// The likely moves among which a forcing one is looked for.
const LOOKED_AT: usize = 5;
const MAIN_LINE_MOVES: usize = 9;
const SIDE_LINE_MOVES: usize = 5;
/// A move whose refutation takes fewer positions than this is too obvious to print. The first
/// defence is shown unless it is nearly trivial.
const OBVIOUS: u32 = 40;
const TRIVIAL: u32 = 4;
/// Of the time that is left, for one position.
const SHARE: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// Only the main line, and a short one, as when a move is refuted.
    OneLine,
}

impl Extent {
    /// Within a problem's variations the question is what to answer to the last move.
    pub fn at(tree: &Tree, node: NodeId) -> Extent {
        if start_above(tree, node).is_some() { Extent::OneLine } else { Extent::Whole }
    }
}

#[derive(Clone)]
struct Variation {
    moves: Vec<Move>,
    /// The reading after the moves, with a proven fate.
    reading: Reading,
}

impl Variation {
    fn fate(&self) -> Fate {
        self.reading.search.fate()
    }

    fn is_over(&self) -> bool {
        let problem = &self.reading.problem;
        problem.target.stones.is_empty() || (self.fate().is_ko() && problem.board.ko.is_some())
    }

    fn rating(&self) -> Rating {
        rating(self.fate(), self.reading.problem.target.defender)
    }
}

struct Writer<'a> {
    solver: &'a Solver,
    time_budget: &'a TimeBudget<'a>,
}

impl Writer<'_> {
    fn proven(&self, mut reading: Reading) -> Option<Reading> {
        self.solver.read(&mut reading, &FateBound::ALL, &self.time_budget.share(SHARE));
        reading.is_proven(&FateBound::ALL).then_some(reading)
    }

    /// `None` unless the position after the move can be proven.
    fn extended(&self, line: &Variation, point: Point) -> Option<Variation> {
        let moves = [&line.moves[..], &[Move::at(line.reading.problem.turn, point)]].concat();
        Some(Variation { moves, reading: self.proven(line.reading.after(point)?)? })
    }

    /// The line with the move that keeps its fate. `None` if a pass keeps it too.
    fn answered(&self, line: &Variation) -> Option<Variation> {
        let bound = FateSearch::bound_won(line.reading.mover(), line.fate())?;
        let mut ignored = line.reading.after_pass();
        self.solver.read_while(&mut ignored, &[bound], &self.time_budget.share(SHARE), |search| {
            search.may_be_won_by(line.reading.mover(), bound)
        });
        let is_needed = ignored.search.proven_winner(bound) != Some(line.reading.mover());
        self.extended(line, line.reading.search.best().filter(|_| is_needed && !line.is_over())?)
    }

    /// The moves that keep the fate and must be answered, each with its answer, as far as refuting
    /// them takes `least_work` positions.
    fn exchanges<'a>(
        &'a self,
        line: &'a Variation,
        least_work: u32,
    ) -> impl Iterator<Item = Variation> {
        let points = self.solver.likely_moves(&line.reading).into_iter().take(LOOKED_AT);
        let tries =
            points.filter(|_| !line.is_over()).filter_map(|point| self.extended(line, point));
        tries
            .filter(move |tried| {
                tried.fate() == line.fate() && tried.reading.search.work() >= least_work
            })
            .filter_map(|tried| self.answered(&tried))
    }

    /// Goes on while a move matters and is not obvious, until a ko is taken.
    fn finished(&self, mut line: Variation, length: usize) -> Variation {
        loop {
            let least_work = if line.moves.len() < 2 { TRIVIAL } else { OBVIOUS };
            let has_room = line.moves.len() + 2 <= length;
            let next = self.answered(&line).filter(|_| line.moves.len() < length);
            let next =
                next.or_else(|| has_room.then(|| self.exchanges(&line, least_work).next())?);
            let Some(next) = next else { return line };
            line = next;
        }
    }

    fn whole_solution(&self, start: &Variation, solved: &Solved) -> Vec<Variation> {
        let mut answers =
            solved.moves.iter().filter_map(|working| self.extended(start, working.point));
        let Some(right) = answers.next() else { return self.one_line(start, solved) };
        let mut lines = vec![self.finished(right.clone(), MAIN_LINE_MOVES)];
        let main_defence = lines[0].moves.get(1).copied();
        let defences =
            self.exchanges(&right, OBVIOUS).filter(|line| Some(line.moves[1]) != main_defence);
        lines
            .extend(defences.take(OTHER_DEFENCES).map(|line| self.finished(line, SIDE_LINE_MOVES)));
        lines.extend(answers.take(OTHER_ANSWERS).map(|line| self.finished(line, 3)));
        let problem = &solved.problem;
        let likely = self.solver.likely_moves(&start.reading);
        // The scale puts a ko above a seki, and minimax must not prefer it to the solution.
        let is_wrong = |tried: &Variation| {
            problem.preference(tried.fate()) < problem.preference(start.fate())
                && tried.rating().rank_for(problem.turn, start.rating()).is_ge()
        };
        let others = likely
            .into_iter()
            .filter(|&point| solved.moves.iter().all(|working| working.point != point))
            .filter(|&point| {
                problem.target.stones.iter().any(|it| it.distance(point) <= TEMPTING_DISTANCE)
            });
        let wrong =
            others.take(LOOKED_AT).filter_map(|point| self.extended(start, point)).filter(is_wrong);
        lines.extend(wrong.take(WRONG_MOVES).map(|line| self.finished(line, SIDE_LINE_MOVES - 1)));
        lines
    }

    /// Where no move helps, the line shows the best try.
    fn one_line(&self, start: &Variation, solved: &Solved) -> Vec<Variation> {
        let first = solved.verdict.best.and_then(|point| self.extended(start, point));
        let line = self.finished(first.unwrap_or_else(|| start.clone()), SIDE_LINE_MOVES);
        Vec::from_iter((!line.moves.is_empty()).then_some(line))
    }
}

/// The few moves that make the point of a position which follows a wrong move. There are none if
/// it cannot be proven in time.
pub(super) fn refutation(solver: &Solver, problem: Problem, time_budget: &TimeBudget) -> Vec<Move> {
    let writer = Writer { solver, time_budget };
    let start = Reading::of(problem).ok().and_then(|reading| writer.proven(reading));
    let line = |reading| writer.finished(Variation { moves: Vec::new(), reading }, SIDE_LINE_MOVES);
    start.map_or(Vec::new(), |reading| line(reading).moves)
}

pub struct Solution {
    solved: Solved,
    lines: Vec<Variation>,
}

impl Solution {
    /// Holds no line if the verdict is unproven, and fewer if the time runs out.
    pub fn of(
        solver: &Solver,
        solved: Solved,
        extent: Extent,
        time_budget: &TimeBudget,
    ) -> Solution {
        let writer = Writer { solver, time_budget };
        let reading = Reading::of(solved.problem.clone()).ok().filter(|_| solved.verdict.is_proven);
        let start = reading.and_then(|reading| writer.proven(reading));
        let lines = match (start.map(|reading| Variation { moves: Vec::new(), reading }), extent) {
            (Some(start), Extent::Whole) => writer.whole_solution(&start, &solved),
            (Some(start), Extent::OneLine) => writer.one_line(&start, &solved),
            (None, _) => Vec::new(),
        };
        Solution { solved, lines }
    }

    pub fn solved(&self) -> &Solved {
        &self.solved
    }

    /// Adds the lines below `from`, and replaces no rating.
    pub fn edits(&self, tree: &mut Tree, from: NodeId) -> Vec<Edit> {
        let Solved { problem, verdict, .. } = &self.solved;
        let mut grafter = Grafter::below(tree, from, problem.board.size());
        if let Some(guess) = verdict.best.filter(|_| !verdict.is_proven) {
            let note = escape(tr!("solver-best-guess"));
            grafter.graft(&[Move::at(problem.turn, guess)], |properties| {
                properties.with("C", &[&note])
            });
        }
        for line in &self.lines {
            let outcome = escape(&whole_sentence(
                line.fate().describe(problem.target.stake, problem.target.defender),
            ));
            grafter.graft(&line.moves, |properties| {
                Properties::new(&with_proven_rating(properties, line.rating()))
                    .with("C", &[&outcome])
            });
        }
        let mut edits = grafter.into_edits();
        let scale = first_scale_edit(tree, from, Scale::LifeAndDeath);
        edits.extend(scale.filter(|_| !edits.is_empty() && verdict.is_proven));
        edits
    }
}

impl Fate {
    /// The comment at the end of a line, such as "White dies".
    pub fn describe(self, stake: Stake, defender: Color) -> String {
        match (self, stake) {
            (Fate::Alive, Stake::Life) => tr!("solver-survives", defender),
            (Fate::Alive, Stake::AnyStone) => tr!("solver-is-not-captured", defender),
            (Fate::Alive, Stake::EveryStone) => tr!("solver-loses-no-stone", defender),
            (Fate::Alive, Stake::Connection) => tr!("solver-connects", defender),
            (Fate::Seki, _) => tr!("solver-lives-in-seki", defender),
            (Fate::KoDefenderFirst, _) => tr!("solver-ko-takes-first", taker = defender),
            (Fate::KoAttackerFirst, _) => tr!("solver-ko-takes-first", taker = defender.opponent()),
            (Fate::Dead, Stake::Life) => tr!("solver-dies", defender),
            (Fate::Dead, Stake::AnyStone) => tr!("solver-is-captured", defender),
            (Fate::Dead, Stake::EveryStone) => tr!("solver-loses-stones", defender),
            (Fate::Dead, Stake::Connection) => tr!("solver-is-cut", defender),
        }
    }
}
