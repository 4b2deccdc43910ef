//! What a drill tells the user after each move.

use crate::app::workspace::drill::session::Drill;
use crate::go::{Move, Vertex, rounded};
use crate::record::{Position, node_move};
use crate::study::author::authors_text;
use crate::study::drill::{Concession, Outcome, Recall};
use crate::study::marks::is_bare_verdict;
use crate::study::rating::Scale;
use crate::study::wording::{counted, points_text};

/// What a message means for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Neutral,
    Solved,
    Missed,
}

/// What the author says of one move.
pub struct Comment {
    /// Such as `Black 3`, by the numbers on the board.
    pub subject: String,
    pub text: String,
}

impl Drill {
    pub fn task(&self) -> &str {
        &self.round.task.text
    }

    pub fn mood(&self) -> Mood {
        match self.attempt() {
            attempt if attempt.is_solved() && attempt.guesses > 0 => Mood::Solved,
            attempt if attempt.is_solved() || attempt.outcome == Outcome::Revealed => Mood::Neutral,
            attempt if attempt.is_over() => Mood::Missed,
            _ => Mood::Neutral,
        }
    }

    /// Those of the line on the board, once the problem is over.
    pub fn comments(&self) -> Vec<Comment> {
        let (attempt, view) = (self.attempt(), self.round.view);
        if !attempt.is_over() || attempt.is_guessing() {
            return Vec::new();
        }
        let (tree, start) = (&attempt.problem.tree, attempt.problem.start);
        let nodes = tree.line_between(start, attempt.node);
        let (mut number, mut comments) = (0, Vec::new());
        for properties in nodes.into_iter().map(|node| tree.properties(node)) {
            let played = node_move(properties, view.size);
            number += u32::from(played.is_some());
            let subject = played.map(|it| format!("{} {number}", view.color(it.color)));
            let text = authors_text(properties, view.size);
            if !text.is_empty() && !is_bare_verdict(&text) {
                comments.push(Comment { subject: subject.unwrap_or_default(), text });
            }
        }
        comments
    }

    /// Whether the comments speak of the colours the other way round.
    pub fn has_swapped_colors(&self) -> bool {
        self.round.view.is_swapped
    }

    /// What to tell the user now.
    pub fn message(&self) -> String {
        if let Some(hint) = self.hint() {
            return hint.describe(self.round.view.size);
        } else if let Some(mistake) = self.mistake() {
            return self.mistake_message(mistake);
        }
        let (attempt, view) = (self.attempt(), self.round.view);
        let name = |played: Move| view.show(played).vertex.name(view.size);
        if let Some((played, judgement)) = attempt.unknown_move().zip(self.round.judgement.as_ref())
        {
            return self.judgement_text(played, judgement);
        }
        let tree = &attempt.problem.tree;
        let scale = Scale::at(tree, attempt.node);
        let guessed = format!("{} of {} guessed.", attempt.hits, attempt.guesses);
        let tenuki = self.tenuki_remark();
        let concession = attempt.concession.map(|Concession { better, points }| {
            format!(", though {} is better by {}", name(better), rounded(points.abs(), 2))
        });
        let concession = concession.unwrap_or_default();
        match attempt.outcome {
            Outcome::Playing if attempt.hits == 0 => {
                format!("{tenuki}Your move.")
            }
            Outcome::Playing if attempt.is_guessing() => {
                format!("That was the move. {guessed}")
            }
            Outcome::Playing => format!("Good{concession}. {tenuki}Your move again."),
            Outcome::Solved if attempt.is_guessing() => {
                format!("The record ends here. {guessed}")
            }
            Outcome::Solved if attempt.guesses == 0 => {
                "This tree has no rated move for your colour.".to_owned()
            }
            Outcome::Solved if self.round.recorded == Some(Recall::Again) => {
                "Solved. As it took a hint or a miss, it will come back soon.".to_owned()
            }
            Outcome::Solved if attempt.unknown_moves > 0 => {
                let tries = counted(attempt.unknown_moves, "other try", "other tries");
                format!("Solved after {tries}{concession}.")
            }
            Outcome::Solved | Outcome::Proven { .. } | Outcome::Scored { .. } => {
                format!("Solved{concession}.")
            }
            Outcome::Revealed => "This is the answer. The problem will come back soon.".to_owned(),
            Outcome::NotMine { played, gain } => {
                let comparison = match gain.map(|gain| (gain, rounded(gain.abs(), 2))) {
                    None => "has no rating".to_owned(),
                    Some((_, 0.0)) => "is as good".to_owned(),
                    Some((..0.0, points)) => format!("is worse by {points}"),
                    Some((_, points)) => format!("is better by {points}"),
                };
                format!("Your repertoire has another move here. {} {comparison}.", name(played))
            }
            Outcome::Differed { recorded } => {
                format!("The game move was {}. {guessed}", name(recorded))
            }
            Outcome::Unknown { played, is_in_tree: true } => {
                format!("{} has no rating, so it is unknown, not wrong. Try another.", name(played))
            }
            Outcome::Refuted { played } => format!("The solver refutes {}.", name(played)),
            Outcome::Unknown { played, .. } => format!(
                "{} is not in the tree, so it is unknown, not wrong. Try another.",
                name(played)
            ),
            Outcome::Mistake { best, reached } => {
                let [best, reached] =
                    [best, reached].map(|it| it.for_black() * attempt.user.sign());
                match (scale, reached) {
                    (Scale::Points, _) => format!("That loses {}.", points_text(best - reached)),
                    (Scale::LifeAndDeath, -2.0) => "That does not work.".to_owned(),
                    (Scale::LifeAndDeath, 0.0) => "That only gets a seki.".to_owned(),
                    (Scale::LifeAndDeath, -1.0 | 1.0) if best == 1.0 => {
                        "There is a better ko.".to_owned()
                    }
                    (Scale::LifeAndDeath, -1.0 | 1.0) => "That only gets a ko.".to_owned(),
                    _ => "There is a better move.".to_owned(),
                }
            }
        }
    }

    /// Tells of a move elsewhere, which the board cannot show.
    fn tenuki_remark(&self) -> String {
        let attempt = self.attempt();
        let last = Position::at(&attempt.problem.tree, attempt.node)
            .last_move
            .map(|it| self.round.view.show(it));
        let tenuki = last.filter(|last| last.vertex == Vertex::Pass && last.color != self.user());
        tenuki.map(|last| format!("{} plays elsewhere. ", last.color)).unwrap_or_default()
    }
}
