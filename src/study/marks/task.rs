//! What a problem asks for, in words that give nothing of the answer away.

use unicode_segmentation::UnicodeSegmentation;

use super::mark::texts;
use super::stated_goal;
use crate::go::{Color, Goal};
use crate::record::tree::{NodeId, Tree};
use crate::record::{Markup, Position, node_move, player_to_move};
use crate::study::author::{authors_markup, surely_mentions};
use crate::words::whole_sentence;

/// A longer sentence explains more than it asks.
const MAX_CHARACTERS: usize = 110;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProblemTask {
    pub player: Color,
    pub goal: Option<Goal>,
    pub text: String,
}

impl ProblemTask {
    /// In the author's words: the sentence that gives `player` the move, and a goal or a question
    /// that comes with it. The rest of a comment often holds hints, so it is left out.
    pub fn at(tree: &Tree, start: NodeId, player: Color) -> ProblemTask {
        let size = Position::before_root(tree, tree.root_of(start)).board.size();
        let first_moves =
            tree.children(start).filter_map(|child| node_move(tree.properties(child), size));
        let answers = Vec::from_iter(first_moves.map(|played| played.vertex.name(size)));
        let is_harmless = |sentence: &&str| {
            sentence.chars().count() <= MAX_CHARACTERS
                && !answers.iter().any(|answer| surely_mentions(sentence, answer))
        };
        let gives_move = |sentence: &str| {
            player_to_move(sentence) == Some(player)
                || sentence.starts_with(char::is_uppercase)
                    && sentence
                        .split_once(" to ")
                        .is_some_and(|(word, _)| Color::from_protocol_name(word) == Some(player))
        };
        let asks = |sentence: &&str| {
            sentence.ends_with(['?', '？']) || stated_goal(sentence, player).is_some()
        };
        let plain = ProblemTask::plain(player, None);
        let stated_in = |text: &str| {
            let sentences = Vec::from_iter(text.unicode_sentences().map(str::trim));
            let Some(place) = sentences.iter().position(|it| is_harmless(it) && gives_move(it))
            else {
                let first = sentences.first().copied().filter(|it| is_harmless(it) && asks(it));
                let is_for_opponent = player_to_move(text).is_some_and(|named| named != player);
                return Some(paragraph![
                    whole_sentence(&plain.text),
                    first.filter(|_| !is_for_opponent)?
                ]);
            };
            let turn = sentences[place];
            let next = sentences.get(place + 1).copied().filter(|it| is_harmless(it) && asks(it));
            Some(match next.filter(|_| !asks(&turn)) {
                Some(next) => format!("{turn} {next}"),
                None => turn.trim_end_matches(['.', '。']).to_owned(),
            })
        };
        // What is said between the moves that lead to the start is about other positions.
        let has_move = |node| node_move(tree.properties(node), size).is_some();
        let mut is_near = true;
        let near =
            tree.ancestry(start).take_while(|&it| std::mem::replace(&mut is_near, !has_move(it)));
        let root = Some(tree.root_of(start)).filter(|_| tree.is_fork(start));
        let mut said = near.chain(root).flat_map(|node| texts(tree.properties(node)));
        let task_in = |text: &str| match stated_in(text) {
            Some(text) => Some(ProblemTask { player, goal: stated_goal(&text, player), text }),
            // A new problem has its task in the user's language, which the word lists may not know.
            None => {
                let mut usual =
                    Goal::ALL.into_iter().map(|goal| ProblemTask::plain(player, Some(goal)));
                usual.find(|task| text == whole_sentence(&task.text))
            }
        };
        said.find_map(|text| task_in(&text)).unwrap_or(plain)
    }

    /// What the start may show: the marks on stones, and the letters that the task itself names. Any
    /// other mark or letter on an empty point is likely to be a candidate.
    pub fn markup(&self, tree: &Tree, start: NodeId) -> Markup {
        let board = Position::at(tree, start).board;
        let mut markup = authors_markup(tree.properties(start), board.size());
        markup.marks.retain(|mark| board.stone(mark.point).is_some());
        markup.labels.retain(|label| {
            board.stone(label.point).is_some() || surely_mentions(&self.text, &label.text)
        });
        Markup { lines: Vec::new(), ..markup }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::first_game;

    fn task(root: &str) -> (ProblemTask, Markup) {
        let (tree, start) = first_game(&format!("(;AB[aa]AW[bb]{root};B[cs])"));
        let task = ProblemTask::at(&tree, start, Color::Black);
        let markup = task.markup(&tree, start);
        (task, markup)
    }

    #[test]
    fn a_task_is_the_authors_question_without_the_hints_around_it() {
        for (comment, text) in [
            ("", "Black to play"),
            ("Black to kill. The vital point is at a.", "Black to kill"),
            ("Black to play.\n\nhttps://example.com/", "Black to play"),
            (
                "Black to play. Capture the marked stones.",
                "Black to play. Capture the marked stones.",
            ),
            ("From my game. Black to connect.", "Black to connect"),
            ("Can White be killed? Yes, by a hane.", "Black to play. Can White be killed?"),
            ("Black to kill with C1.", "Black to play"),
            ("White to live.", "Black to play"),
            ("黑先白死。先扳再点。", "黑先白死"),
        ] {
            assert_eq!(task(&format!("C[{comment}]")).0.text, text);
        }
    }

    #[test]
    fn the_usual_words_read_back_as_their_goal() {
        for goal in Goal::ALL.map(Some).into_iter().chain([None]) {
            let plain = ProblemTask::plain(Color::Black, goal);
            assert_eq!(task(&format!("C[{}]", plain.text)).0, plain);
        }
    }

    #[test]
    fn only_the_markup_that_the_task_needs_is_shown() {
        let (_, markup) = task("C[Black to play. A or B? Not C.]LB[cs:A][ds:B][es:C]TR[bb][cs]");
        assert!(markup.labels.iter().map(|label| &label.text).eq(["A", "B"]));
        assert!(markup.marks.iter().map(|mark| mark.point.to_sgf()).eq(["bb"]));
    }
}
