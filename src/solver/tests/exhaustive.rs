//! The solver against plain retrograde analysis of every position that a tiny problem can reach.
//! This shares only the board and the statement of the rules with it.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;

use super::*;
use crate::go::{Board, SuicideRule, Vertex};
use crate::solver::game::state::{KoThreats, Side};
use crate::testing::for_seeds;

const MOST_PLAYABLE: usize = 6;

#[derive(Clone)]
struct Game {
    problem: Problem,
    threats: KoThreats,
    has_prover_passed: bool,
}

#[derive(PartialEq, Eq, Hash)]
struct Identity {
    stones: Vec<Option<Color>>,
    group: Points,
    turn: Color,
    ko: Option<Point>,
    threats: u8,
    has_prover_passed: bool,
}

struct Referee {
    playable: Points,
    prover: Color,
}

impl Referee {
    fn of(problem: &Problem, prover: Color) -> Referee {
        let Problem { board, target, .. } = problem;
        let mut playable: Points =
            target.region.iter().copied().filter(|&point| board.stone(point).is_none()).collect();
        for chain in board
            .chains()
            .into_iter()
            .filter(|chain| chain.liberties.iter().all(|point| target.region.contains(point)))
        {
            // The game ends with the capture of the last of the group.
            if !target.stones.iter().all(|stone| chain.stones.contains(stone)) {
                playable.extend(chain.stones);
            }
        }
        Referee { playable, prover }
    }

    fn identity(&self, game: &Game) -> Identity {
        let Problem { board, turn, target, .. } = &game.problem;
        Identity {
            stones: self.playable.iter().map(|&point| board.stone(point)).collect(),
            group: target.stones.clone(),
            turn: *turn,
            ko: board.ko.map(|ban| ban.point),
            threats: game.threats as u8,
            has_prover_passed: game.has_prover_passed,
        }
    }

    fn winner(&self, Problem { board, target, .. }: &Problem) -> Option<Color> {
        let is_out = |&stone: &Point| {
            board.liberties(stone).iter().any(|point| !self.playable.contains(point))
        };
        let has_broken_out = target.stones.iter().any(is_out);
        if target.stones.is_empty() {
            Some(target.defender.opponent())
        } else {
            has_broken_out.then_some(target.defender)
        }
    }

    /// Whether the attacker could capture the group with any number of moves in a row.
    fn can_be_captured(&self, problem: &Problem) -> bool {
        let (attacker, mut seen, mut pending) =
            (problem.target.defender.opponent(), Vec::new(), vec![problem.clone()]);
        while let Some(mut problem) = pending.pop() {
            if problem.target.stones.is_empty() {
                return true;
            }
            problem.board.ko = None;
            for played in self
                .playable
                .iter()
                .map(|&point| Move::at(attacker, point))
                .filter(|&played| problem.board.check(played).is_ok())
            {
                let next = problem.after(played);
                if !seen.iter().any(|board| next.board.has_same_stones(board)) {
                    seen.push(next.board.clone());
                    pending.push(next);
                }
            }
        }
        false
    }

    fn next_games(&self, game: &Game) -> Vec<Game> {
        let (turn, mut problem) = (game.problem.turn, game.problem.clone());
        let is_prover = turn == self.prover;
        if game.threats == if is_prover { KoThreats::Prover } else { KoThreats::Disprover } {
            problem.board.ko = None;
        }
        let plays = self.playable.iter().map(|&point| Move::at(turn, point));
        let moves = plays.filter(|&played| problem.board.check(played).is_ok());
        let after = moves.map(|played| problem.after(played));
        let may_take = |next: &Problem| {
            !(is_prover && game.threats == KoThreats::Disprover && next.board.ko.is_some())
                || self.winner(next).is_some()
        };
        let mut games: Vec<Game> = after
            .filter(may_take)
            .map(|problem| Game { problem, has_prover_passed: false, ..*game })
            .collect();
        let threats = if game.has_prover_passed && game.threats == KoThreats::Disprover {
            KoThreats::Nobody
        } else {
            game.threats
        };
        let has_prover_passed = is_prover && threats == KoThreats::Disprover;
        let problem = problem.after(Move { color: turn, vertex: Vertex::Pass });
        games.push(Game { problem, threats, has_prover_passed });
        games
    }

    fn prover_wins(&self, start: Game) -> bool {
        let mut places = HashMap::from([(self.identity(&start), 0)]);
        let (mut games, mut successors, mut is_won) = (vec![start], Vec::new(), Vec::new());
        while let Some(game) = games.get(successors.len()).cloned() {
            let defender = game.problem.target.defender;
            let is_unconditionally_alive =
                || self.prover == defender && !self.can_be_captured(&game.problem);
            let winner = self
                .winner(&game.problem)
                .or_else(|| is_unconditionally_alive().then_some(defender));
            let next_games = if winner.is_none() { self.next_games(&game) } else { Vec::new() };
            let place = |next: Game| {
                *places.entry(self.identity(&next)).or_insert_with(|| {
                    games.push(next);
                    games.len() - 1
                })
            };
            successors.push(Vec::from_iter(next_games.into_iter().map(place)));
            is_won.push(winner == Some(self.prover));
        }
        loop {
            let is_newly_won = |&place: &usize| {
                let mut outcomes = successors[place].iter().map(|&next| is_won[next]);
                let is_forced = if games[place].problem.turn == self.prover {
                    outcomes.any(|won| won)
                } else {
                    outcomes.all(|won| won)
                };
                !is_won[place] && !successors[place].is_empty() && is_forced
            };
            let newly_won: Vec<usize> = (0..games.len()).filter(is_newly_won).collect();
            if newly_won.is_empty() {
                return is_won[0];
            }
            newly_won.into_iter().for_each(|place| is_won[place] = true);
        }
    }
}

fn true_fate(problem: &Problem) -> Fate {
    let local_board = FateSearch::of(problem).unwrap().local_board;
    let attacker_wins = |bound: &FateBound| {
        let (question, defender) = (bound.question(&local_board), problem.target.defender);
        let prover = if question.prover == Side::Defender { defender } else { defender.opponent() };
        let game =
            Game { problem: problem.clone(), threats: question.threats, has_prover_passed: false };
        Referee::of(problem, prover).prover_wins(game) == (prover != defender)
    };
    FateBound::ALL.into_iter().rfind(attacker_wins).map_or(Fate::Alive, |bound| bound.0)
}

/// A few points near a corner with a ragged white ring around them, in a black field that has
/// liberties on its far side.
fn random_problem(random: &mut Rng) -> Option<Problem> {
    let size = BoardSize::new(7, 5)?;
    let mut board = Board::new(size, SuicideRule::Forbidden);
    let mut space = Points::from([Point::new(random.u8(0..3), 0)]);
    (0..random.usize(4..8))
        .for_each(|_| space.extend(random.choice(size.border(&space)).filter(|point| point.y < 3)));
    let ring = size.border(&space);
    for point in size.region().points().filter(|point| point.y < 4) {
        let [black, white] = if space.contains(&point) {
            [25, 10]
        } else if ring.contains(&point) {
            [7, 89]
        } else {
            [88, 11]
        };
        let roll = random.u8(..100);
        let color = if roll < black { Color::Black } else { Color::White };
        board.set_up(point, (roll < black + white).then_some(color));
    }
    let mut stones: Points =
        ring.iter().copied().filter(|&point| board.stone(point) == Some(Color::White)).collect();
    stones.retain(|&stone| board.liberties(stone).iter().all(|point| point.y < 4));
    let mut region: Points = size.region().points().filter(|point| point.y < 4).collect();
    region.retain(|point| space.contains(point) || random.u8(..10) > 0);
    let target = Target { defender: Color::White, stake: Stake::Life, stones, region };
    let (turn, bent_four) = (random.choice(Color::BOTH)?, BentFour::Dead);
    let mut problem = Problem { board, turn, bent_four, target };
    let played = Move::at(problem.turn, random.choice(&space).copied()?);
    if problem.board.all_have_liberties()
        && problem.board.check(played).is_ok()
        && problem.after(played).board.ko.is_some()
    {
        problem = problem.after(played);
    }
    let referee = Referee::of(&problem, Color::Black);
    let is_fit = problem.board.all_have_liberties()
        && referee.playable.len() <= MOST_PLAYABLE
        && referee.playable.len() >= 4
        && referee.winner(&problem).is_none()
        // The referee reads no ladder beyond the region.
        && FateSearch::of(&problem).is_ok_and(|search| search.local_board.border.anchors[Side::Defender].is_empty());
    is_fit.then_some(problem)
}

fn check(solver: &Solver, problem: &Problem) -> Fate {
    let mut search = FateSearch::of(problem).unwrap();
    let progress = Default::default();
    for bound in FateBound::ALL {
        search.advance(u32::MAX, &[bound], |slice| {
            solver.run_slice(slice, &TimeBudget::new(AMPLE, &progress))
        });
    }
    let verdict =
        Verdict { fate: search.fate(), is_proven: search.is_decided(), best: search.best() };
    let diagram = problem.board.diagram(problem.board.size().region(), |_| None);
    let picture = format!("{} to move\n{}\n{:?}", problem.turn, diagram, problem.target);
    assert_eq!((verdict.fate, verdict.is_proven), (true_fate(problem), true), "{picture}");
    assert!(
        verdict.best.is_none_or(|point| problem.board.check(Move::at(problem.turn, point)).is_ok()),
        "{picture}"
    );
    // Any move lifts a ban, which changes who takes the ko first.
    if let Some(point) = verdict.best.filter(|_| problem.board.ko.is_none()) {
        let problem = problem.after(Move::at(problem.turn, point));
        assert_eq!(true_fate(&problem), verdict.fate, "{point:?} {picture}");
    }
    verdict.fate
}

#[test]
fn verdicts_and_moves_agree_with_exhaustive_search() {
    let solver = small_solver();
    for_seeds(|random| {
        _ = check(
            &solver,
            &std::iter::repeat_with(|| random_problem(random)).flatten().next().unwrap(),
        )
    });
}

/// Random problems are seldom ko or seki, but most of those near these are.
#[test]
fn they_agree_along_random_lines_through_kos_and_sekis() {
    let starts: [&[&str]; 4] = [
        &["...@X", ".@@@X", "@@XXX", "XXX--"],
        &["XXX.@X", ".@@@@X", "@@XXXX", "XXX---"],
        &["X@.X.X.@X", "X@@@@@@@X", "XXXXXXXXX"],
        &[".X.@X", "X.@@X", "@@@XX", ".XXX-", "XX---"],
    ];
    let (solver, fates) = (small_solver(), RefCell::new(BTreeSet::new()));
    for_seeds(|random| {
        let mut problem =
            problem(starts[random.usize(..starts.len())], Color::BOTH[random.usize(..2)]);
        for _ in 0..random.usize(..5) {
            let moves = problem.target.region.iter().map(|&point| Move::at(problem.turn, point));
            let legal = moves.filter(|&played| {
                problem.board.check(played).is_ok()
                    && !problem.after(played).target.stones.is_empty()
            });
            problem = random.choice(Vec::from_iter(legal)).map_or_else(
                || problem.after(Move { color: problem.turn, vertex: Vertex::Pass }),
                |played| problem.after(played),
            );
        }
        fates.borrow_mut().insert(check(&solver, &problem));
    });
    assert_eq!(fates.borrow().len(), 5, "the lines must reach every fate");
}
