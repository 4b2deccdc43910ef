//! Ladders, by the definition that the networks were trained with: every move of the attacker is an
//! atari, and the defender wins any ko but a double one.

use super::PointSet;
use super::stones::Stones;
use crate::go::{Color, Point, SuicideRule};

/// A ladder that takes more positions to read is taken to fail.
const MAX_POSITIONS: usize = 25_000;

#[derive(Default)]
pub struct Ladders {
    /// The stones, of both colours, that a ladder captures.
    pub captured: PointSet,
    /// The ataris that start a working ladder against the chains of `victim`.
    pub ataris: PointSet,
}

impl Ladders {
    pub fn on(stones: &Stones, victim: Color) -> Ladders {
        let mut ladders = Ladders::default();
        for defender in Color::BOTH {
            for chain in stones.of[defender].parts() {
                let ladder = Ladder { defender, chain };
                let liberties = stones.liberties(chain);
                let works = |&atari: &Point| {
                    let after = stones.after(defender.opponent(), atari, SuicideRule::Forbidden);
                    after.is_some_and(|after| ladder.captures(after))
                };
                let ataris: PointSet = liberties
                    .points()
                    .filter(|point| liberties.len() == 2 && works(point))
                    .collect();
                if !ataris.is_empty() || (liberties.len() == 1 && ladder.captures(*stones)) {
                    ladders.captured |= chain;
                }
                if defender == victim {
                    ladders.ataris |= ataris;
                }
            }
        }
        ladders
    }
}

struct Ladder {
    defender: Color,
    /// As it was at the start.
    chain: PointSet,
}

/// A position on the way, with the moves that are still to be tried in it.
struct Rung {
    stones: Stones,
    mover: Color,
    moves: PointSet,
}

impl Ladder {
    /// Whether the chain is lost although its owner moves first.
    fn captures(&self, stones: Stones) -> bool {
        let longest = (stones.empty | stones.of.black | stones.of.white).len() * 3 / 2;
        let mut path: Vec<Rung> = Vec::new();
        let mut next = self.fork(Stones { ko: None, ..stones }, self.defender);
        for _ in 0..2 * MAX_POSITIONS {
            match next {
                Ok(fork) => path.push(fork),
                // One winning move settles a fork.
                Err(winner) => {
                    while path.pop_if(|fork| fork.mover == winner).is_some() {}
                    if path.is_empty() {
                        return winner != self.defender;
                    }
                }
            }
            let is_endless = path.len() >= longest;
            let Some(Rung { stones, mover, moves }) = path.last_mut() else { break };
            let mut tries = std::iter::from_fn(|| moves.pop());
            let opponent = mover.opponent();
            next = match tries.find_map(|point| stones.after(*mover, point, SuicideRule::Forbidden))
            {
                Some(_) if is_endless => Err(self.defender.opponent()),
                Some(after) => self.fork(after, opponent),
                None => {
                    path.pop();
                    Err(opponent)
                }
            };
        }
        false
    }

    /// The moves worth trying, or else who has won already.
    fn fork(&self, stones: Stones, mover: Color) -> Result<Rung, Color> {
        let (defender, attacker) = (self.defender, self.defender.opponent());
        let chain = stones.of[defender].connected_to(self.chain);
        let liberties = stones.liberties(chain);
        let captures = || {
            let in_atari = stones.in_atari_beside(attacker, chain);
            in_atari.fold(PointSet::default(), |all, chain| all | stones.liberties(chain))
        };
        let moves = match liberties.len() {
            count if mover == defender && (count >= 2 || stones.ko.is_some()) => {
                return Err(defender);
            }
            _ if mover == defender => liberties | captures(),
            0 | 1 => return Err(attacker),
            2 if liberties.points().all(|point| self.is_ko_mouth(stones, point))
                && captures().is_empty() =>
            {
                return Err(attacker);
            }
            // An atari fails if extending at the other liberty gains three.
            2 => (liberties.points())
                .filter(|&atari| {
                    let other = liberties - PointSet::of(atari);
                    let atari = PointSet::of(atari);
                    (stones.liberties(other) - other - atari).len() < 3
                })
                .collect(),
            _ => return Err(defender),
        };
        Ok(Rung { stones, mover, moves })
    }

    /// Whether the attacker can take a ko here, and connecting it gains the defender no liberty.
    fn is_ko_mouth(&self, stones: Stones, point: Point) -> bool {
        if stones.liberties(PointSet::of(point)).len() > 1 {
            return false;
        }
        let connected = stones.with(self.defender, point);
        let chain = connected.of[self.defender].connected_to(PointSet::of(point));
        stones.with(self.defender.opponent(), point).ko.is_some()
            && connected.liberties(chain).len() <= 2
    }
}
