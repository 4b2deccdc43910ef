//! What a review writes: its searches, `BM` on the mistakes, and the better lines.

use super::Review;
use crate::go::{Board, Move, line_moves};
use crate::record::tree::{Draft, Edit, NodeId, Properties, Tree};
use crate::record::{Position, move_properties, node_move};
use crate::study::Findings;
use crate::study::analysis::{
    Assessment, Grade, Moment, SearchResult, Standing, UnsavedAnalysis, untouched_line,
    with_bad_move, with_line_mark, without_bad_move,
};
use crate::study::rating::{Rating, is_engine_rating, with_score};

/// The loss that is marked `BM[2]`.
const VERY_BAD_POINTS: f64 = 8.0;
const BETTER_LINE_MOVES: usize = 6;

impl Findings for Review {
    fn take_searches(&mut self, unsaved: &mut UnsavedAnalysis) {
        self.findings = unsaved.take_reviews();
        self.findings.retain(|it| {
            it.search.engine == self.engine && self.nodes.binary_search(&it.node).is_ok()
        });
        self.findings.sort_by_key(|it| it.moment == Moment::BeforeRootMove);
    }

    fn keep_where(&mut self, mut is_unchanged: impl FnMut(NodeId) -> bool) -> bool {
        let kept = self.nodes.partition_point(|&node| is_unchanged(node));
        let changed = &self.nodes[kept..];
        changed.iter().for_each(|&node| self.searches.set(node, None));
        let dropped = self.findings.extract_if(.., |it| changed.contains(&it.node));
        self.outdated += dropped.filter(|it| it.moment == Moment::AtNode).count();
        self.outdated > 0
    }

    fn edits(&self, tree: &mut Tree) -> Vec<Edit> {
        let standings = self.standings(tree);
        let mut position = Position::before_root(tree, self.root);
        let mut draft = Draft::new(tree);
        for finding in &self.findings {
            draft.set_text(finding.node, &finding.written_into(&draft, position.board.size()));
        }
        for standing in &standings.all {
            if standing.search.is_some() {
                self.mark(&mut draft, standing, &position.board);
            }
            position.advance(draft.properties(standing.node));
        }
        draft.finish()
    }
}

impl Review {
    /// Whoever asks for very few visits gets no deeper search.
    pub fn is_first_look(&self, search: &SearchResult) -> bool {
        search.is_rough() && search.visits < self.depths.full
    }

    /// `board` is the one before the node.
    fn mark(
        &self,
        draft: &mut Draft,
        Standing { node, search, assessment, .. }: &Standing,
        board: &Board,
    ) {
        let mistake = assessment.as_ref().filter(|it| {
            it.loss().grade() >= Some(Grade::Mistake)
                && it.better().is_some()
                && !self.is_first_look(&it.before)
                && !self.is_first_look(&it.after)
        });
        let mut text = without_bad_move(draft.properties(*node));
        if let Some(mistake) = mistake {
            text =
                with_bad_move(Properties::new(&text), mistake.loss().weight() >= VERY_BAD_POINTS);
        }
        let is_users = |text: Properties| text.get("V").is_some() && !is_engine_rating(text);
        if draft.is_leaf(*node) && !is_users(Properties::new(&text)) {
            text = self.rated(draft, text, search.as_ref().and_then(|search| search.lead));
        }
        draft.set_text(*node, &text);
        if let Some(fork) = draft.parent(*node) {
            self.replace_line(draft, fork, board, mistake);
        }
    }

    fn rated(&self, tree: &Tree, text: String, lead: Option<f64>) -> String {
        match lead.and_then(Rating::from_score) {
            Some(rating) => {
                with_score(tree, self.root, Properties::new(&text), rating, &self.engine)
            }
            None => text,
        }
    }

    /// The new line comes last, so that the played game stays the main line.
    fn replace_line(
        &self,
        draft: &mut Draft,
        fork: NodeId,
        board: &Board,
        mistake: Option<&Assessment>,
    ) {
        let better = mistake.and_then(|mistake| Some((mistake, mistake.better()?)));
        let moves: Vec<Move> = better.map_or(Vec::new(), |(mistake, better)| {
            let line = &better.line[..better.line.len().min(BETTER_LINE_MOVES)];
            line_moves(board, mistake.played.color, line)
        });
        let move_at = |tree: &Tree, node| node_move(tree.properties(node), board.size());
        let mut end = None;
        for old in
            Vec::from_iter(draft.children(fork).skip(1).filter_map(|it| untouched_line(draft, it)))
        {
            if old.iter().map(|&node| move_at(draft, node)).eq(moves.iter().copied().map(Some)) {
                end = old.last().copied();
            } else {
                draft.apply(Edit::Detach { node: old[0], parent: fork });
            }
        }
        let Some((mistake, better)) = better.filter(|_| !moves.is_empty()) else { return };
        if draft.children(fork).all(|child| move_at(draft, child) != Some(moves[0])) {
            end = Some(moves.iter().fold(fork, |parent, &played| {
                draft.add(parent, None, &with_line_mark(Properties::new(&move_properties(played))))
            }));
        }
        if let Some(end) = end {
            let text = draft.properties(end).text().to_owned();
            draft.set_text(end, &self.rated(draft, text, better.score.or(mistake.before.lead)));
        }
    }
}
