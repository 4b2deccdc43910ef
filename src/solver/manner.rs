//! Tells how a proven fate comes about: by two eyes, by connecting, in which kind of ko, and so on.

use super::fate_search::{FateBound, FateSearch};
use super::game::border::Exits;
use super::game::state::Side;
use super::problem::{BentFour, Fate, Problem, Stake};
use super::reading::Reading;
use super::{Solver, TimeBudget};
use crate::go::{Move, ladder};

/// The most moves that are followed to see how a fight ends.
const LONGEST_LINE: usize = 40;
const LONGEST_WAY_TO_KO: usize = 14;
const NATURAL_MOVES: usize = 4;
/// A lone stone above this line has no base, so a group that joins it is still on the run.
const HIGHEST_BASE: u8 = 3;
/// The positions for a search that only refines the wording. It gets as many again as the proof
/// took.
const BUDGET: u32 = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    TwoEyes,
    /// Two eyes, which the attacker must allow because the group threatens to get out.
    ThreatToGetOut,
    Connecting,
    Escaping,
    Ladder,
    /// A ko that the attacker can start at will, which the rules call dead or have fought.
    BentFour,
    DirectKo,
    /// A side needs more than one move to end the ko after taking it.
    ApproachKo,
}

impl Manner {
    /// Whether a group that is never captured in its region has shown no way to live.
    pub fn is_mere_escape(manner: Option<Manner>, fate: Fate, stake: Stake) -> bool {
        (fate, stake) == (Fate::Alive, Stake::Life)
            && matches!(manner, None | Some(Manner::Escaping))
    }
}

impl Solver {
    /// Whether the group is dead for want of room, however many liberties it has.
    pub(super) fn has_one_eye_at_most(&self, reading: &Reading) -> bool {
        let (position, local_board) = (reading.position(), &reading.search.local_board);
        position.death_by_pockets(local_board, &self.table.pockets).is_some()
    }

    /// `reading` is of a position with a proven fate. `None` where there is no more to tell, or no
    /// time to find out.
    pub(super) fn manner(&self, reading: &Reading, time_budget: &TimeBudget) -> Option<Manner> {
        match reading.search.fate() {
            Fate::Alive if reading.problem.target.stake != Stake::Connection => {
                self.manner_of_survival(reading, time_budget)
            }
            Fate::Alive | Fate::Seki => None,
            _ if self.turns_on_rules(reading, time_budget) => Some(Manner::BentFour),
            Fate::Dead => is_ladder(&reading.problem).then_some(Manner::Ladder),
            Fate::KoAttackerFirst | Fate::KoDefenderFirst => self.kind_of_ko(reading, time_budget),
        }
    }

    fn manner_of_survival(&self, reading: &Reading, time_budget: &TimeBudget) -> Option<Manner> {
        let bound = FateBound(Fate::Seki);
        let search = &reading.search;
        let anchors = search.local_board.border.anchors[Side::Defender];
        if !search.grounds(bound)?.zone.meets(anchors) {
            return Some(Manner::TwoEyes);
        }
        let is_inside = !search.state.group.meets(reading.position().safe_stones[Side::Defender]);
        if is_inside {
            let mut sealed = Reading::with_exits(reading.problem.clone(), Exits::None).ok()?.search;
            let budget = BUDGET.saturating_add(search.work());
            // A group that seems to live by itself must not be said to escape merely.
            loop {
                sealed.advance(budget, &[bound], |slice| self.run_slice(slice, time_budget));
                match sealed.proven_winner(bound) {
                    Some(Side::Defender) => return Some(Manner::TwoEyes),
                    None if sealed.chance(bound)? < 0.5 && !time_budget.is_spent() => {}
                    _ => break,
                }
            }
        }
        let end = self.end_of_fight(reading, bound, time_budget)?;
        let Problem { board, target, .. } = &end.problem;
        let out = end.search.state.group & end.position().safe_stones[Side::Defender];
        let Some(&stone) = end.search.local_board.points(out).first() else {
            return (target.stake == Stake::Life).then_some(Manner::ThreatToGetOut);
        };
        let mut friends = board.chain(stone);
        friends.retain(|stone| !target.region.contains(stone) && !target.stones.contains(stone));
        let is_safety = match friends[..] {
            [] => false,
            [lone] => target.stake != Stake::Life || board.size().line(lone) <= HIGHEST_BASE,
            _ => true,
        };
        Some(if is_safety { Manner::Connecting } else { Manner::Escaping })
    }

    /// The position in which the proof of `bound` ends if the loser resists as long as possible.
    fn end_of_fight(
        &self,
        reading: &Reading,
        bound: FateBound,
        time_budget: &TimeBudget,
    ) -> Option<Reading> {
        let (mut reading, winner) = (reading.clone(), reading.search.proven_winner(bound)?);
        for _ in 0..LONGEST_LINE {
            if reading.position().static_result(&reading.search.local_board).is_some() {
                return Some(reading);
            }
            reading.search.advance(BUDGET, &[bound], |slice| self.run_alone(slice, time_budget));
            let point = if reading.mover() == winner {
                reading.search.winning_move(bound)
            } else {
                self.likely_moves(&reading).first().copied()
            };
            reading = point
                .and_then(|point| reading.after(point))
                .unwrap_or_else(|| reading.after_pass());
        }
        None
    }

    /// Whether the group is dead under territory rules but not under area rules.
    fn turns_on_rules(&self, reading: &Reading, time_budget: &TimeBudget) -> bool {
        let (bent_four, telling_winner) = match (reading.problem.bent_four, reading.search.fate()) {
            (BentFour::Dead, Fate::Dead) => (BentFour::PlayedOut, Side::Defender),
            (BentFour::PlayedOut, Fate::KoAttackerFirst) => (BentFour::Dead, Side::Attacker),
            _ => return false,
        };
        let variant =
            Reading::with_exits(Problem { bent_four, ..reading.problem.clone() }, Exits::All);
        let bound = FateBound(Fate::Dead);
        variant.is_ok_and(|Reading { mut search, .. }| {
            search.advance(BUDGET, &[bound], |slice| self.run_slice(slice, time_budget));
            search.proven_winner(bound) == Some(telling_winner)
        })
    }

    /// Follows the best moves until the ko is taken. It is direct if each side, having taken it and
    /// ignored one threat, wins outright.
    fn kind_of_ko(&self, reading: &Reading, time_budget: &TimeBudget) -> Option<Manner> {
        let proven = |mut reading: Reading| {
            self.read(&mut reading, FateBound::CAPTURE_BOUNDS, time_budget);
            reading.is_proven(FateBound::CAPTURE_BOUNDS).then_some(reading)
        };
        let wins_with_free_move = |taken: &Reading| {
            let search: FateSearch = proven(taken.after_pass())?.search;
            Some(search.success(search.mover()) == 1.0)
        };
        let mut reading = reading.clone();
        for _ in 0..LONGEST_WAY_TO_KO {
            if let Some(ban) = reading.problem.board.ko {
                let retaken = reading.after_pass().after_pass().after(ban.point)?;
                let is_direct = wins_with_free_move(&reading)? && wins_with_free_move(&retaken)?;
                return Some(if is_direct { Manner::DirectKo } else { Manner::ApproachKo });
            }
            // The search's own move may be slack, since its player counts on winning every ko.
            let fate = reading.search.fate();
            let natural = self.likely_moves(&reading).into_iter().take(NATURAL_MOVES);
            let mut tried = natural
                .chain(reading.search.best())
                .filter_map(|point| proven(reading.after(point)?));
            let next = tried.find(|next| next.search.fate() == fate);
            reading = next.or_else(|| proven(reading.after_pass()))?;
        }
        None
    }
}

/// Whether the stones are in atari, can run, and are caught by ataris alone.
fn is_ladder(problem: &Problem) -> bool {
    let Problem { board, target, turn, .. } = problem;
    target.stones.iter().any(|&stone| {
        let ran =
            board.last_liberty(stone).map(|liberty| problem.after(Move::at(*turn, liberty)).board);
        problem.is_defenders_turn()
            && target.stake != Stake::Life
            && board.size().line(stone) > 2
            && ran.is_some_and(|ran| ran.liberties(stone).len() == 2)
            && ladder::is_doomed(board, stone)
    })
}
