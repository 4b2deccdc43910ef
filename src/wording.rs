//! Phrases that the window, the command line and the exports share.

use crate::go::BoardSize;
use crate::rating::Summary;
use crate::record::{node_move, node_name};
use crate::tree::Properties;

/// `1 leaf`, `2 leaves`.
pub fn counted(count: impl TryInto<u64>, one: &str, many: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {}", if count == 1 { one } else { many })
}

/// The provisional value, or `?`.
pub fn value_or_unknown(summary: &Summary) -> String {
    summary.provisional().map_or_else(|| "?".to_owned(), |value| value.to_string())
}

/// A node's move, or else what it does.
pub fn node_title(properties: Properties, size: BoardSize) -> String {
    let is_setup = || properties.iter().any(|property| matches!(property.name, "AB" | "AW" | "AE"));
    (node_move(properties, size).map(|played| played.name(size)))
        .or_else(|| node_name(properties))
        .unwrap_or_else(|| if is_setup() { "setup" } else { "no move" }.to_owned())
}
