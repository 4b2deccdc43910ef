//! Who has which points if the game is counted as it stands, with no stone taken off by agreement.
//! Only stones inside the territory of a pass-alive group count as dead.

use super::PointSet;
use super::stones::Stones;
use crate::go::{ByColor, Color, Rules, SuicideRule, Tax};

pub struct Area {
    pub of: ByColor<PointSet>,
    /// The lead before komi, and after any group tax.
    pub black_lead: f32,
}

/// A connected part of the points that do not hold a stone of one player.
struct Enclosure {
    points: PointSet,
    /// A chain that touches all of these has the enclosure as an eye.
    to_touch: PointSet,
}

/// One player's points, by how sure they are.
#[derive(Default)]
struct Claims {
    /// Pass-alive chains and what they enclose.
    safe: PointSet,
    /// Empty points that only this player's stones surround.
    surrounded: PointSet,
}

/// The stones that live even if their owner always passes, by Benson's algorithm.
fn pass_alive(stones: PointSet, enclosures: &[Enclosure]) -> PointSet {
    let mut alive = Vec::from_iter(stones.parts());
    let mut eyes = Vec::from_iter(enclosures);
    loop {
        let count = alive.len();
        alive.retain(|chain| {
            let reach = chain.dilated();
            eyes.iter().filter(|eye| (eye.to_touch - reach).is_empty()).nth(1).is_some()
        });
        let living = alive.iter().fold(PointSet::default(), |all, &chain| all | chain);
        if alive.len() == count {
            return living;
        }
        let beside_mortal = (stones - living).dilated();
        eyes.retain(|eye| !eye.points.meets(beside_mortal));
    }
}

fn claims(stones: &Stones, color: Color, suicide: SuicideRule) -> Claims {
    let (own, hostile) = (stones.of[color], stones.of[color.opponent()]);
    if own.is_empty() {
        return Claims::default();
    }
    let enclosure = |points: PointSet| Enclosure {
        points,
        to_touch: if suicide == SuicideRule::GroupsAllowed {
            points
        } else {
            points & stones.empty
        },
    };
    let enclosures = Vec::from_iter((stones.empty | hostile).parts_at(stones.empty).map(enclosure));
    let mut claims = Claims { safe: pass_alive(own, &enclosures), ..Claims::default() };
    let beside_own = own.dilated();
    let beside_mortal = (own - claims.safe).dilated();
    for Enclosure { points, .. } in enclosures {
        let is_vacant = !points.meets(hostile);
        let has_room_to_live = (points - beside_own).len() > 1;
        if !points.meets(beside_mortal) && (is_vacant || !has_room_to_live) {
            claims.safe |= points;
        } else if is_vacant {
            claims.surrounded |= points;
        }
    }
    claims
}

impl Area {
    pub fn of(stones: &Stones, rules: Rules) -> Area {
        let claims = ByColor::from_fn(|color| claims(stones, color, rules.suicide));
        let mut of = ByColor::from_fn(|color| {
            let Claims { safe, surrounded } = claims[color];
            safe | ((surrounded | stones.of[color]) - claims[color.opponent()].safe)
        });
        let dame = stones.empty - of.black - of.white;
        let mut black_lead = 0.0;
        for color in Color::BOTH {
            let own = stones.of[color] & of[color];
            let mut tax = 0;
            if rules.tax != Tax::None {
                // A group that touches a dame or has stones in atari is taken to be in seki.
                let in_atari = stones.in_atari_beside(color, own);
                let signs = in_atari.fold(dame.dilated(), |all, chain| all | chain);
                let independent = of[color] - of[color].connected_to(signs);
                tax = if rules.tax == Tax::All { 2 * independent.parts().count() } else { 0 };
                of[color] = independent | own;
            }
            black_lead += color.sign() as f32 * (of[color].len() as f32 - tax as f32);
        }
        Area { of, black_lead }
    }
}
