//! What a drill tells the user after each move.

use super::Drill;
use crate::go::{Move, Vertex};
use crate::study::drill::{Concession, Outcome};
use crate::study::rating::{Rating, Scale};

/// A difference of ratings, without the noise of its arithmetic.
fn rounded(points: f64) -> f64 {
    (points.abs() * 100.0).round() / 100.0
}

impl Drill {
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
        let scale = Scale::of(tree.properties(tree.root_of(attempt.node)));
        let guessed = format!("{} of {} guessed.", attempt.hits, attempt.guesses);
        let tenuki = self.tenuki_remark();
        let concession = attempt.concession.map(|Concession { better, points }| {
            format!(", though {} is better by {}", name(better), rounded(points))
        });
        let concession = concession.unwrap_or_default();
        match attempt.outcome {
            Outcome::Playing if attempt.guesses == 0 => format!("{tenuki}Your move."),
            Outcome::Playing if attempt.is_plain_record() => {
                format!("That was the move. {guessed}")
            }
            Outcome::Playing => format!("Good{concession}. {tenuki}Your move again."),
            Outcome::Solved if attempt.is_plain_record() => {
                format!("The record ends here. {guessed}")
            }
            Outcome::Solved if attempt.guesses == 0 => {
                "This tree has no rated move for your colour.".to_owned()
            }
            Outcome::Solved if attempt.had_hint => {
                "Solved with a hint, so it will come back soon.".to_owned()
            }
            Outcome::Solved | Outcome::Scored { .. } | Outcome::Revealed => {
                format!("Solved{concession}.")
            }
            Outcome::NotMine { played, mine, gain } => {
                let comparison = match gain.map(|gain| (gain, rounded(gain))) {
                    None => "has no rating".to_owned(),
                    Some((_, 0.0)) => "is as good".to_owned(),
                    Some((..0.0, points)) => format!("is worse by {points}"),
                    Some((_, points)) => format!("is better by {points}"),
                };
                format!("Your repertoire has {} here. {} {comparison}.", name(mine), name(played))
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
            Outcome::Mistake { best, reached, better } => {
                let word = |value: Rating| {
                    scale.word(if view.is_swapped { value.negated() } else { value })
                };
                let points = rounded(best.for_black() - reached.for_black());
                let cost = word(best)
                    .zip(word(reached))
                    .map_or(format!("That loses {points}"), |(best, reached)| {
                        format!("That turns \"{best}\" into \"{reached}\"")
                    });
                format!("{cost}. The board shows how the line ends. Better is {}.", name(better))
            }
        }
    }

    /// Tells of a move elsewhere, which the board cannot show.
    fn tenuki_remark(&self) -> String {
        let last = self.tab().editor.position().last_move;
        let tenuki = last.filter(|last| last.vertex == Vertex::Pass && last.color != self.user());
        tenuki.map(|last| format!("{} plays elsewhere. ", last.color)).unwrap_or_default()
    }
}
