use serde::Serialize;

use super::{Collection, evaluated};
use crate::record::sgf::EncodingSource;
use crate::record::tree::{NodeId, Tree};
use crate::record::{GameInfo, node_move};
use crate::study::rating::{BoundsQuery, Evaluation, Interval, Rating, Scale, TranspositionRules};

/// A game's value and the work left in it. It serialises as an object of `yomi eval --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GameReport {
    /// Width, then height.
    pub size: [u8; 2],
    pub komi: Option<f64>,
    /// The name of the rules, or else what they decide. `None` where Japanese rules are assumed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    /// Two stones or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handicap: Option<u32>,
    pub black: Option<String>,
    pub white: Option<String>,
    /// The root included.
    pub nodes: usize,
    pub leaves: u32,
    pub unrated_leaves: u32,
    pub stale_values: u32,
    /// `None` while any leaf is unrated.
    pub value: Option<Rating>,
    /// Minimax over the rated leaves alone.
    pub provisional: Option<Rating>,
    /// Moves such as `B D17`.
    pub best_line: Vec<String>,
    /// The least and the greatest value that the unrated leaves still allow; `None` if unbounded.
    pub low: Option<Rating>,
    pub high: Option<Rating>,
    /// The unrated leaves that could still change the value.
    pub open_leaves: usize,
    pub warnings: Vec<String>,
    /// The encoding that Yomi has guessed, if the text needs one and names none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guessed_encoding: Option<String>,
}

/// One game of a file, as a tree of its own with its values.
pub struct EvaluatedGame<'a> {
    collection: &'a Collection,
    /// The game's root in the collection's tree.
    file_root: NodeId,
    pub tree: Tree,
    pub root: NodeId,
    pub evaluation: Evaluation,
    pub info: GameInfo,
}

impl<'a> EvaluatedGame<'a> {
    pub(super) fn new(
        collection: &'a Collection,
        file_root: NodeId,
        known: Option<Evaluation>,
        forced: TranspositionRules,
    ) -> Self {
        let tree = collection.tree.loaded_game(file_root);
        let root = tree.games().next().unwrap_or(file_root);
        let evaluation = evaluated(&tree, known, forced);
        let info = GameInfo::of(&tree, root);
        EvaluatedGame { collection, file_root, tree, root, evaluation, info }
    }

    /// The file within a zip file that it came from.
    pub fn member(&self) -> Option<&str> {
        self.collection.member_of(self.file_root)
    }

    /// `scale` overrules the game's own.
    pub fn report(&mut self, scale: Option<Interval>) -> GameReport {
        let (tree, root, file_root) = (&self.tree, self.root, self.file_root);
        let summary = self.evaluation[root];
        let scale = scale.unwrap_or_else(|| Scale::of(tree.properties(root)).range());
        // Bounds take more memory than the values do, and only a partly rated game needs them.
        let (bounds, open_leaves) =
            match (summary.value().map(Rating::for_black), summary.provisional()) {
                (Some(value), _) => (Interval { low: value, high: value }, 0),
                (None, None) => (scale, summary.leaves as usize),
                (None, Some(_)) => {
                    self.evaluation.keep_bounds(tree);
                    let mut query = BoundsQuery::new(tree, &self.evaluation, root, root, scale);
                    (query.bounds(root), query.open_leaves().len())
                }
            };
        let (evaluation, warnings) = (&self.evaluation, &self.collection.warnings);
        let own_warnings = warnings[warnings.partition_point(|warning| warning.game < file_root)..]
            .iter()
            .take_while(|warning| warning.game == file_root);
        let GameInfo { size, players, handicap, .. } = self.info.clone();
        let warnings = own_warnings.map(ToString::to_string).collect();
        GameReport {
            size: [size.width(), size.height()],
            komi: self.info.komi(),
            rules: self.info.rules_name(),
            handicap: (handicap >= 2).then_some(handicap),
            black: players.black,
            white: players.white,
            nodes: tree.loaded_nodes(root).len(),
            leaves: summary.leaves,
            unrated_leaves: summary.unrated_leaves,
            stale_values: summary.stale_values,
            value: summary.value(),
            provisional: summary.provisional(),
            best_line: (evaluation.best_line(tree, root))
                .filter_map(|node| node_move(tree.properties(node), size))
                .map(|played| played.name(size))
                .collect(),
            low: Rating::new(bounds.low),
            high: Rating::new(bounds.high),
            open_leaves,
            warnings,
            guessed_encoding: Some(self.collection.section_of(file_root))
                .filter(|section| section.source == EncodingSource::Guessed)
                .map(|section| section.encoding.name().to_owned()),
        }
    }
}
