//! The property `YM` tells the marks and lines of a review from the user's, so that the next review
//! can replace them.

use super::StoredAnalysis;
use crate::record::Annotation;
use crate::record::tree::{NodeId, Properties, Tree};
use crate::study::rating::is_engine_rating;

const PROPERTY: &str = "YM";
const BAD_MOVE: &str = "BM";
const LINE: &str = "line";

fn has_mark(properties: Properties, mark: &str) -> bool {
    properties.as_plain().is_none() && properties.get(PROPERTY).is_some_and(|it| it.raw() == mark)
}

/// The node as the user's own.
pub fn without_review_mark(properties: Properties) -> String {
    properties.without(PROPERTY)
}

pub fn is_reviews_bad_move(properties: Properties) -> bool {
    has_mark(properties, BAD_MOVE)
}

/// A move that somebody has judged already stays as it is.
pub fn with_bad_move(properties: Properties, is_very_bad: bool) -> String {
    if Annotation::all_on(properties).any(Annotation::needs_move) {
        return properties.text().to_owned();
    }
    let text = properties.with(BAD_MOVE, &[if is_very_bad { "2" } else { "1" }]);
    Properties::new(&text).with(PROPERTY, &[BAD_MOVE])
}

/// Only a review's `BM` goes.
pub fn without_bad_move(properties: Properties) -> String {
    match is_reviews_bad_move(properties) {
        true => Properties::new(&properties.without(BAD_MOVE)).without(PROPERTY),
        false => properties.text().to_owned(),
    }
}

pub fn is_review_line(properties: Properties) -> bool {
    has_mark(properties, LINE)
}

pub fn with_line_mark(properties: Properties) -> String {
    properties.with(PROPERTY, &[LINE])
}

/// The nodes of the review's line that begins at `head`, unless the user has added anything to it.
pub fn untouched_line(tree: &Tree, head: NodeId) -> Option<Vec<NodeId>> {
    let untouched = |node| {
        let properties = tree.properties(node);
        let is_reviews = |name| match name {
            "V" | "YE" => is_engine_rating(properties),
            _ => matches!(name, "B" | "W" | PROPERTY) || StoredAnalysis::PROPERTIES.contains(&name),
        };
        let is_untouched = is_review_line(properties)
            && !tree.is_fork(node)
            && properties.iter().all(|property| is_reviews(property.name));
        is_untouched.then_some(node)
    };
    tree.main_line(head).map(untouched).collect()
}
