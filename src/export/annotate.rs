//! SGF in which any editor shows the values. `YA` lists what was added to a node, so that the
//! next export can take it out again and nothing is doubled.

use std::collections::HashSet;

use super::Options;
use crate::Rating;
use crate::go::{BoardSize, Point};
use crate::record::tree::{Edit, NodeId, Properties, Tree, Walk, escape};
use crate::record::{self, Annotation, Markup, Position, comment, node_move};
use crate::study::author::{COMMENT_PREFIX, before_export};
use crate::study::marks::{entry_of, right_line_edits};
use crate::study::rating::{
    Evaluation, LadderValues, MainLine, SortScope, sort_edits, without_rating,
};
use crate::study::wording::value_label;
use crate::task::{Cancelled, Progress};
use crate::words::list;

const NAMED_MOVES: usize = 12;

pub fn annotated(
    source: &Tree,
    tops: &[NodeId],
    options: &Options,
    progress: &Progress,
) -> Result<Vec<u8>, Cancelled> {
    let mut bytes = Vec::new();
    for &top in tops {
        let top = if options.subtree_only { top } else { entry_of(source, top) };
        let mut tree = standalone(source, top);
        let root = tree.games().next().unwrap_or(top);
        if let Ok(size) = record::board_size(tree.properties(root)) {
            tree.apply_all(pruning_edits(
                &tree,
                &Evaluation::with_transpositions(&tree, progress)?,
                root,
                options,
            ));
            let evaluation = &Evaluation::with_transpositions(&tree, progress)?;
            if options.sorted {
                let main_line = match source.is_on_main_line(top) {
                    true => MainLine::fitting(source, top),
                    false => MainLine::Sort,
                };
                tree.apply_all(sort_edits(&tree, evaluation, root, SortScope::Subtree, main_line));
            }
            let edits = if options.as_problem {
                right_line_edits(&tree, evaluation)
            } else {
                annotations(&tree, evaluation, root, size, options, progress)?
            };
            tree.apply_all(edits);
        }
        record::sgf::write(&tree, &mut bytes, progress).map_err(|_| Cancelled)?;
    }
    Ok(bytes)
}

/// Gives these games of a tree their annotations anew.
pub fn annotate_games(
    tree: &mut Tree,
    roots: &[NodeId],
    progress: &Progress,
) -> Result<(), Cancelled> {
    if roots.is_empty() {
        return Ok(());
    }
    let evaluation = Evaluation::with_transpositions(tree, progress)?;
    for &root in roots {
        if let Ok(size) = record::board_size(tree.properties(root)) {
            let edits = annotations(tree, &evaluation, root, size, &Options::default(), progress)?;
            tree.apply_all(edits);
        }
    }
    Ok(())
}

fn annotations(
    tree: &Tree,
    evaluation: &Evaluation,
    root: NodeId,
    size: BoardSize,
    options: &Options,
    progress: &Progress,
) -> Result<Vec<Edit>, Cancelled> {
    let forks = tree.subtree(root).filter(|&node| tree.is_fork(node));
    let best_moves = forks.filter_map(|fork| evaluation.best_child(tree, fork)).collect();
    let annotator =
        Annotator { tree, evaluation, best_moves, size, bad_move_loss: options.bad_move_loss };
    let edit = |node: NodeId| {
        progress.report(node.index(), tree.id_limit())?;
        Ok(Edit::SetProperties { node, text: annotator.text(node).into() })
    };
    tree.subtree(root).map(edit).collect()
}

/// One game that begins with the position at `top`.
pub fn standalone(source: &Tree, top: NodeId) -> Tree {
    let root = source.root_of(top);
    if top == root {
        return source.copy_of(root);
    }
    let mut text = record::root_for_position(source, top);
    let of_the_move = [
        "B", "W", "AB", "AW", "AE", "PL", "YK", "YP", "YN", "KO", "MN", "TE", "BM", "IT", "DO",
        "BL", "WL", "OB", "OW",
    ];
    let position = Position::of_problem(source, top);
    text = Properties::new(&text).with("PL", &[position.turn.letter()]);
    if position.is_renumbered {
        text += &format!("MN[{}]", position.move_number.saturating_add(1));
    }
    text += &source
        .properties(top)
        .retained(|name| !of_the_move.contains(&name) && !record::is_root_property(name));
    source.excerpt(text, source.children(top))
}

fn pruning_edits(
    tree: &Tree,
    evaluation: &Evaluation,
    root: NodeId,
    options: &Options,
) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut walk = Walk::new(root);
    while let Some(parent) =
        walk.next_entered(tree).filter(|_| options.best_only || options.margin.is_some())
    {
        for (place, ranked) in evaluation.ranked(tree, parent).into_iter().enumerate() {
            if !options.keeps(place, ranked.loss) {
                edits.push(Edit::Detach { node: ranked.node, parent });
            }
        }
    }
    edits
}

struct Annotator<'a> {
    tree: &'a Tree,
    evaluation: &'a Evaluation,
    size: BoardSize,
    bad_move_loss: f64,
    best_moves: HashSet<NodeId>,
}

/// The comment's line about a node's value.
fn value_note(
    tree: &Tree,
    evaluation: &Evaluation,
    node: NodeId,
    value: Rating,
    line: &[String],
) -> String {
    let ladder = LadderValues::of(tree.properties(node)).filter(|_| tree.is_leaf(node));
    let worth = match evaluation[node].is_unrated() {
        true => tr!("comment-provisional-value", value),
        false => tr!("comment-value", value),
    };
    let line = (!line.is_empty()).then(|| tr!("comment-best-line", moves = list(line)));
    let what_if = evaluation.is_left_out(tree, node).then(|| tr!("comment-what-if").to_owned());
    let remarks = what_if.into_iter().chain(ladder.map(|values| values.to_string()));
    Vec::from_iter([list([worth].into_iter().chain(line))].into_iter().chain(remarks)).join("; ")
}

impl Annotator<'_> {
    fn text(&self, node: NodeId) -> String {
        let Annotator { tree, evaluation, size, .. } = *self;
        let mut text = before_export(tree, node, size);
        let mut added: Vec<String> = Vec::new();
        let summary = &evaluation[node];
        if let Some(value) = summary.value().filter(|_| !tree.is_leaf(node)) {
            text = without_rating(Properties::new(&text)) + &format!("V[{}]", value.to_sgf());
            added.push("V".to_owned());
        }
        if let Some(name) = self
            .move_annotation(node)
            .filter(|_| !Annotation::all_on(Properties::new(&text)).any(Annotation::needs_move))
        {
            text += &format!("{name}[1]");
            added.push(name.to_owned());
        }

        let mut taken: HashSet<Point> = Markup::of(Properties::new(&text), size)
            .labels
            .iter()
            .map(|label| label.point)
            .collect();
        let mut labels = Vec::new();
        for child in evaluation.best_child(tree, node).into_iter().chain(tree.children(node)) {
            let point =
                node_move(tree.properties(child), size).and_then(|played| played.vertex.point());
            labels.extend(
                point
                    .filter(|&point| taken.insert(point))
                    .map(|point| format!("{}:{}", point.to_sgf(), value_label(&evaluation[child]))),
            );
        }
        if !labels.is_empty() {
            let now = Properties::new(&text);
            text = now.with(
                "LB",
                &now.values("LB")
                    .map(|value| value.raw())
                    .chain(labels.iter().map(String::as_str))
                    .collect::<Vec<_>>(),
            );
            added.extend(labels);
        }

        if let Some(value) = summary.provisional().filter(|_| {
            tree.is_root(node) || tree.is_fork(node) || tree.is_leaf(node) || summary.is_what_if()
        }) {
            let nodes = evaluation.best_line(tree, node).skip(1).take(3 * NAMED_MOVES);
            let line = nodes.filter_map(|node| node_move(tree.properties(node), size));
            let mut names: Vec<String> = line.map(|played| played.title(size)).collect();
            if names.len() > NAMED_MOVES {
                names.splice(NAMED_MOVES.., ["...".to_owned()]);
            }
            let note = value_note(tree, evaluation, node, value, &names);
            let own = comment(Properties::new(&text));
            let gap = if own.is_empty() { "" } else { "\n" };
            text = Properties::new(&text)
                .with("C", &[escape(&format!("{own}{gap}{COMMENT_PREFIX}{note}"))]);
            added.push("C".to_owned());
        }
        // In a fixed order at the end, so that exporting again gives the same bytes.
        let mut all = Vec::from_iter(Properties::new(&text).iter());
        let last = ["V", "TE", "BM", "LB", "C"];
        all.sort_by_key(|property| last.iter().position(|&name| name == property.name));
        let mut ordered = String::with_capacity(text.len());
        ordered.extend(all.iter().flat_map(|property| [property.name, property.bracketed()]));
        Properties::new(&ordered).with("YA", &added)
    }

    /// `TE` for the best move at a fork, `BM` for one that loses too much.
    fn move_annotation(&self, node: NodeId) -> Option<&'static str> {
        let fork = self.tree.parent(node).filter(|&parent| self.tree.is_fork(parent))?;
        let played = node_move(self.tree.properties(node), self.size)
            .filter(|_| !self.evaluation.is_left_out(self.tree, node))?;
        let [best, own] = [fork, node].map(|node| self.evaluation[node].provisional());
        let loss = (best?.for_black() - own?.for_black()) * played.color.sign();
        if self.best_moves.contains(&node) {
            Some("TE")
        } else {
            (loss > self.bad_move_loss).then_some("BM")
        }
    }
}
