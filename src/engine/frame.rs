//! Walls a problem in and settles the rest of the board, so that the group decides the game.

use crate::engine::EnginePosition;
use crate::go::{Color, Conditions, Point, Region, RuleSet, Symmetry};

/// Empty lines left around the problem's stones.
const MARGIN: u8 = 2;
/// The lines that the defender's living half needs at least.
const DEFENDER_LINES: u8 = 6;
/// A group whose only eye space is a straight four: it lives, but must answer a move inside.
/// `G` is its colour and `t` that of the side with the threats.
const THREATENED_GROUP: [&str; 5] = ["G....Gt", "GGGGGGt", "GGGGGGt", "GGGGGGt", "ttttttt"];

/// `None` where the board has no room for a frame.
pub fn framed(
    position: &EnginePosition,
    defender: Color,
    threats_for: Option<Color>,
) -> Option<EnginePosition> {
    let (original, size) = (position.board(), position.board().size());
    let (side, attacker) = (size.width(), defender.opponent());
    let stones = |view: Symmetry| {
        Region::around(
            size.region()
                .points()
                .filter(|&point| original.stone(view.apply(point, size)).is_some()),
        )
    };
    // The view that brings the problem to the upper left.
    let view = Symmetry::all(size)
        .filter(|_| size.height() == side)
        .min_by_key(|&view| stones(view).map(|used| [used.max.y, used.max.x]))?;
    let used = stones(view)?;
    let left = if used.min.x > MARGIN + 2 { used.min.x - MARGIN } else { 0 };
    let max = Point::new(used.max.x + MARGIN, used.max.y + MARGIN);
    let inside = Region { min: Point::new(left, 0), max };
    // The attacker has the rows of the problem and its wall, and at least half the board.
    let attacker_rows = (inside.max.y + 2).max(side / 2 + 1);
    if attacker_rows + DEFENDER_LINES > side {
        return None;
    }

    let threat_stone = |point: Point| {
        let threatener = threats_for?;
        let row = if threatener == attacker { point.y } else { side - 1 - point.y };
        let mark = *THREATENED_GROUP
            .get(usize::from(row))?
            .as_bytes()
            .get(usize::from(side - 1 - point.x))?;
        let has_room =
            threatener == defender || inside.max.x + 1 + THREATENED_GROUP[0].len() as u8 <= side;
        has_room.then_some(match mark {
            b'G' => Some(threatener.opponent()),
            b't' => Some(threatener),
            _ => None,
        })
    };
    let solid = |point: Point| {
        (!inside.contains(point) && threat_stone(point).is_none())
            .then_some(if point.y < attacker_rows { attacker } else { defender })
    };
    let is_eye = |point: Point| {
        let min = Point::new(point.x.saturating_sub(1), point.y.saturating_sub(1));
        let around = Region { min, max: Point::new(point.x + 1, point.y + 1) };
        point.x.is_multiple_of(2)
            && point.y.is_multiple_of(2)
            && around.points().all(|next| !size.contains(next) || solid(next) == solid(point))
    };

    let mut board = original.clone();
    let mut attacker_lead = 0.0;
    for point in size.region().points() {
        let threat = threat_stone(point).filter(|_| !inside.contains(point));
        let owner = match threat {
            Some(stone) => stone.or(threats_for.map(Color::opponent)),
            None => solid(point),
        };
        if owner.is_some() {
            let stone = threat.unwrap_or(owner.filter(|_| !is_eye(point)));
            board.set_up(view.apply(point, size), stone);
        }
        // The problem's own defenders count for neither side, which balances life against death.
        let is_at_stake =
            owner.is_none() && original.stone(view.apply(point, size)) == Some(defender);
        attacker_lead += if is_at_stake {
            -0.5
        } else if owner == Some(defender) {
            -1.0
        } else {
            1.0
        };
    }
    board.ko = original.ko;
    let mut framed = EnginePosition::of(board);
    let black_lead: f64 = if attacker == Color::Black { attacker_lead } else { -attacker_lead };
    framed.turn = position.turn;
    framed.conditions =
        Conditions { rules: RuleSet::Chinese.rules(), komi: black_lead.floor() + 0.5, handicap: 0 };
    Some(framed)
}
