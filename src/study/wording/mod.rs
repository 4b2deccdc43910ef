//! The words that printed pages and comments share with the window and the command line.

mod names;
mod result;

use crate::go::{BoardSize, rounded};
use crate::record::tree::{NodeId, Properties, Tree};
use crate::record::{Setup, node_move, node_name};
use crate::study::rating::{Interval, Rating, Scale, Summary};

pub use names::info_caption;
pub use result::lead_text;

const LISTED_MOVES: usize = 12;

/// A lead to a tenth of a point, with its sign. An even game is not `-0.0`.
pub fn signed_lead(points: f64) -> String {
    format!("{:+.1}", rounded(points, 1))
}

/// A file's size, such as `11 MB`.
pub fn megabytes(bytes: u64) -> String {
    tr!("megabytes", size = (bytes as f64 / 1e6).round().max(1.0))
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

/// A node's move, or else what it does.
pub fn node_title(properties: Properties, size: BoardSize) -> String {
    (node_move(properties, size).map(|played| played.title(size)))
        .or_else(|| node_name(properties))
        .unwrap_or_else(|| {
            if Setup::is_in(properties) { tr!("tree-setup") } else { tr!("tree-no-move") }
                .to_owned()
        })
}

/// The last few moves that lead to a node.
pub fn moves_to(tree: &Tree, node: NodeId, size: BoardSize) -> String {
    let mut moves = tree.ancestry(node).filter_map(|node| node_move(tree.properties(node), size));
    let mut names: Vec<String> =
        moves.by_ref().take(LISTED_MOVES).map(|played| played.title(size)).collect();
    names.extend(moves.next().map(|_| "...".to_owned()));
    names.reverse();
    names.join(", ")
}

/// Where a node is, as the start of a sentence.
pub fn place_of(tree: &Tree, node: NodeId, size: BoardSize) -> String {
    match moves_to(tree, node, size) {
        moves if moves.is_empty() => tr!("tree-at-start").to_owned(),
        moves => tr!("tree-after", moves),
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
        _ if !bounds.is_open() => {
            Rating::new(bounds.low).map(|value| tr!("tree-settled", name = scale.name(value)))
        }
        (Some(low), Some(high)) => Some(tr!("tree-to", low, high)),
        (Some(low), None) => Some(tr!("tree-at-least", low)),
        (None, high) => high.map(|high| tr!("tree-at-most", high)),
    }
}

#[cfg(test)]
mod tests {

    use crate::words::plainly;

    #[test]
    fn the_numbers_of_system_errors_are_left_out() {
        let text = "a (1).sgf: Denied (os error 13). It failed (Disk full (os error 28)).";
        assert_eq!(plainly(text), "a (1).sgf: Denied. It failed (Disk full).");
    }
}
