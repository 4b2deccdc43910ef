//! What a person has written and drawn on a node, without what programs have added to it.

use super::analysis::own_parts;
use crate::go::{BoardSize, Point};
use crate::record::tree::{Edit, NodeId, Properties, Tree, escape};
use crate::record::{Label, Markup, Shape, board_size, comment, node_move, node_name};

/// Opens the line that an annotated export adds to a comment.
pub const COMMENT_PREFIX: &str = "Yomi: ";
/// Orders to the program of goproblems, which does not show them either.
const KEYWORDS: [&str; 4] = ["RIGHT", "CHOICE", "FORCE", "NOTTHIS"];

/// The node as it was before an annotated export. The `V` of a node that has since become a leaf is
/// its rating, and stays.
pub fn before_export(tree: &Tree, node: NodeId, size: BoardSize) -> String {
    let properties = tree.properties(node);
    if properties.get("YA").is_none() {
        return properties.text().to_owned();
    }
    let text = without_annotations(properties, size);
    match properties.get("V").filter(|_| tree.is_leaf(node)) {
        Some(rating) => Properties::new(&text).with("V", &[rating.raw()]),
        None => text,
    }
}

/// The edits that take all that an annotated export has added out of a game.
pub fn annotation_removals(tree: &Tree, root: NodeId) -> Vec<Edit> {
    let size = board_size(tree.properties(root)).unwrap_or(BoardSize::STANDARD);
    let annotated = tree.subtree(root).filter(|&node| tree.properties(node).get("YA").is_some());
    let edit = |node| Edit::SetProperties { node, text: before_export(tree, node, size).into() };
    annotated.map(edit).collect()
}

/// The node without what `YA` lists.
fn without_annotations(properties: Properties, size: BoardSize) -> String {
    let mut text = properties.without("YA");
    for added in properties.values("YA").map(|value| value.raw()) {
        let now = Properties::new(&text);
        text = match added.split_once(':') {
            Some((point, label)) => {
                let is_ours = |found: &Label| {
                    Point::from_sgf(point) == Some(found.point) && found.text == label
                };
                if !Markup::of(now, size).labels.iter().any(is_ours) {
                    continue;
                }
                now.with(
                    "LB",
                    &now.values("LB")
                        .map(|value| value.raw())
                        .filter(|&value| value != added)
                        .collect::<Vec<_>>(),
                )
            }
            None if added == "C" => {
                let own = comment(now)
                    .split('\n')
                    .filter(|line| !line.starts_with(COMMENT_PREFIX))
                    .collect::<Vec<_>>()
                    .join("\n");
                now.with("C", (!own.is_empty()).then(|| escape(&own)).as_slice())
            }
            None => now.without(added),
        };
    }
    text
}

/// The node's name and its comment.
pub fn authors_text(properties: Properties, size: BoardSize) -> String {
    let original = without_annotations(properties, size);
    let properties = Properties::new(&original);
    let whole = Vec::from_iter(own_parts(&comment(properties))).join("\n");
    let mut text = whole.trim();
    while let Some(rest) = KEYWORDS.iter().find_map(|keyword| without_keyword(text, keyword)) {
        text = rest.trim();
    }
    let name = node_name(properties).filter(|name| !text.starts_with(name));
    let parts = [name.as_deref(), Some(text).filter(|text| !text.is_empty())];
    Vec::from_iter(parts.into_iter().flatten()).join("\n")
}

/// `None` unless the text ends with the keyword. That of `COPYRIGHT` is part of a word.
fn without_keyword<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    text.strip_suffix(keyword).filter(|rest| {
        !rest.trim_end_matches(' ').ends_with(|c: char| c.is_ascii_uppercase())
            || KEYWORDS.iter().any(|other| rest.trim_end().ends_with(other))
    })
}

/// Without the territory of a count, and the circle that servers put on each move.
pub fn authors_markup(properties: Properties, size: BoardSize) -> Markup {
    let mut markup = Markup::of(Properties::new(&without_annotations(properties, size)), size);
    let played = node_move(properties, size).and_then(|played| played.vertex.point());
    markup.marks.retain(|mark| match mark.shape {
        Shape::Territory(_) => false,
        Shape::Circle => Some(mark.point) != played,
        _ => true,
    });
    markup
}

/// Whether a label or a coordinate stands in the text as a word of its own.
pub fn mentions(text: &str, word: &str) -> bool {
    places_of(text, word).next().is_some()
}

/// The same, but `a`, `A` and `I` count only where they cannot be the English words.
pub fn surely_mentions(text: &str, word: &str) -> bool {
    const BEFORE_A_POINT: [&str; 6] = [" at ", " or ", " and ", " plays ", "Black ", "White "];
    places_of(text, word).any(|at| {
        let after = &text[at + word.len()..];
        !["a", "A", "I"].contains(&word)
            || !after.starts_with([' ', '\''])
            || [" is ", " or ", " and "].iter().any(|next| after.starts_with(next))
            || BEFORE_A_POINT.iter().any(|before| text[..at].ends_with(before))
    })
}

fn places_of<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    let is_in_word = |c: char| c.is_ascii_alphanumeric();
    text.match_indices(word).map(|(at, _)| at).filter(move |&at| {
        !word.is_empty()
            && !text[..at].ends_with(is_in_word)
            && !text[at + word.len()..].starts_with(is_in_word)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_programs_have_added_to_a_comment_is_left_out() {
        for (node, text) in [
            ("C[Good shape.\nYomi: value +1]YA[C]", "Good shape."),
            ("C[Yomi: my own words]", "Yomi: my own words"),
            ("C[White dies.RIGHTCHOICE]", "White dies."),
            ("N[Dia. 2]C[RIGHT]", "Dia. 2"),
            ("C[NO COPYRIGHT]", "NO COPYRIGHT"),
            ("C[KEEP TO THE RIGHT]", "KEEP TO THE RIGHT"),
            ("C[Too slow\u{3164}\u{3164}Score: B+1\u{3164}\u{200b}]", "Too slow"),
        ] {
            assert_eq!(authors_text(Properties::new(node), BoardSize::STANDARD), text);
        }
    }

    #[test]
    fn a_letter_is_told_from_a_word() {
        assert!(mentions("黑A是急所", "A") && !mentions("Atari at A1", "A"));
        for (text, is_letter) in
            [("Black at a lives", true), ("Try a.", true), ("a is best", true), ("a ko", false)]
        {
            assert_eq!(surely_mentions(text, "a"), is_letter, "{text}");
        }
    }
}
