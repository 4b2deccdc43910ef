//! Phrases that the window, the command line and the exports share.

use crate::go::{BoardSize, Color, rounded};
use crate::record::tree::{NodeId, Properties, Tree};
use crate::record::{Setup, node_move, node_name};
use crate::study::rating::{Interval, Rating, Scale, Summary};
use crate::words::{grouped, plainly};

const LISTED_MOVES: usize = 12;

/// A lead to a tenth of a point, with its sign. An even game is not `-0.0`.
pub fn signed_lead(points: f64) -> String {
    format!("{:+.1}", rounded(points, 1))
}

/// Black's lead as players write it: `B+3.2`, `W+0.6` or `Even`.
pub fn lead_text(points: f64) -> String {
    match rounded(points, 1) {
        0.0 => "Even".to_owned(),
        lead => format!("{}+{:.1}", if lead > 0.0 { 'B' } else { 'W' }, lead.abs()),
    }
}

/// A file's size, such as `11 MB`.
pub fn megabytes(bytes: u64) -> String {
    format!("{} MB", (bytes as f64 / 1e6).round().max(1.0))
}

/// `1 leaf`, `2 leaves`.
pub fn counted(count: impl TryInto<u64>, one: &str, many: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {}", if count == 1 { one } else { many })
}

/// `1 game`, `27,336 games`.
pub fn counted_in_groups(count: impl TryInto<u64> + Copy, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if matches!(count.try_into(), Ok(1)) { one } else { many })
}

/// A share that is not none or all is never rounded to either.
pub fn percent(share: f64) -> String {
    match (share * 100.0).round() {
        0.0 if share > 0.0 => "<1%".to_owned(),
        100.0 if share < 1.0 => "99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// The provisional value, or `?`.
pub fn value_or_unknown(summary: &Summary) -> String {
    summary.provisional().map_or_else(|| "?".to_owned(), |value| value.to_string())
}

/// What a position is worth, as the start of a sentence.
pub fn verdict_text(value: Rating, scale: Scale) -> String {
    let winner = if value.for_black() > 0.0 { Color::Black } else { Color::White };
    match value.for_black().abs() {
        _ if scale != Scale::LifeAndDeath => format!("The value is {}", scale.name(value)),
        2.0 => format!("{winner} succeeds"),
        1.0 => format!("It is a ko that {winner} takes first"),
        0.0 => "It is a seki".to_owned(),
        _ => format!("The value is {value}"),
    }
}

/// The same with no word of values, for a reader who has never rated a tree.
pub fn outcome_text(value: Rating, scale: Scale) -> String {
    let winner = if value.for_black() > 0.0 { Color::Black } else { Color::White };
    match (scale, value.for_black().abs()) {
        (Scale::LifeAndDeath, _) => verdict_text(value, scale),
        (_, 0.0) => "The result is even".to_owned(),
        (Scale::Steps, 2.0..) => format!("{winner} is clearly better"),
        (Scale::Steps, _) => format!("{winner} is slightly better"),
        (Scale::Points, points) => format!("{winner} is better by {}", points_text(points)),
    }
}

/// `1 point`, `2.5 points`; without the noise that arithmetic leaves in a difference of ratings.
pub fn points_text(points: f64) -> String {
    let points = rounded(points, 2);
    format!("{points} {}", if points == 1.0 { "point" } else { "points" })
}

/// A node's move, or else what it does.
pub fn node_title(properties: Properties, size: BoardSize) -> String {
    (node_move(properties, size).map(|played| played.name(size)))
        .or_else(|| node_name(properties))
        .unwrap_or_else(|| if Setup::is_in(properties) { "setup" } else { "no move" }.to_owned())
}

/// The last few moves that lead to a node.
pub fn moves_to(tree: &Tree, node: NodeId, size: BoardSize) -> String {
    let mut moves = tree.ancestry(node).filter_map(|node| node_move(tree.properties(node), size));
    let mut names: Vec<String> =
        moves.by_ref().take(LISTED_MOVES).map(|played| played.name(size)).collect();
    names.extend(moves.next().map(|_| "...".to_owned()));
    names.reverse();
    names.join(", ")
}

/// Where a node is, as the start of a sentence.
pub fn place_of(tree: &Tree, node: NodeId, size: BoardSize) -> String {
    match moves_to(tree, node, size) {
        moves if moves.is_empty() => "At the start".to_owned(),
        moves => format!("After {moves}"),
    }
}

/// `+1.5` for a value, `+1.5?` for a provisional one, `?` for none.
pub fn value_label(summary: &Summary) -> String {
    let value = summary.provisional().map(|value| value.to_string()).unwrap_or_default();
    if summary.is_unrated() { value + "?" } else { value }
}

/// Such as `at least +3`; `None` while a node could be worth anything on its scale.
pub fn bounds_label(bounds: Interval, scale: Scale) -> Option<String> {
    let name = |value: f64, end: f64| {
        Rating::new(value).filter(|_| value != end).map(|rating| scale.name(rating))
    };
    match (name(bounds.low, scale.range().low), name(bounds.high, scale.range().high)) {
        _ if !bounds.is_open() => Rating::new(bounds.low)
            .map(|value| format!("{}, whatever the rest is", scale.name(value))),
        (Some(low), Some(high)) => Some(format!("{low} to {high}")),
        (Some(low), None) => Some(format!("at least {low}")),
        (None, high) => high.map(|high| format!("at most {high}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_of_system_errors_are_left_out() {
        let text = "a (1).sgf: Denied (os error 13). It failed (Disk full (os error 28)).";
        assert_eq!(plainly(text), "a (1).sgf: Denied. It failed (Disk full).");
    }
}
