//! The three arrangements of the window, and which one a game opens in.

use crate::record::tree::{NodeId, Tree};
use crate::record::{InfoNodes, has_move};
use crate::study::analysis::{Standings, StoredAnalysis};
use crate::study::joseki::starts_as_joseki;
use crate::study::marks::MarkedProblem;
use crate::study::rating::{Evaluation, Scale};

/// A joseki is shorter.
const MOVES_OF_A_GAME: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Tree,
    Game,
    Problem,
}

impl View {
    /// What one and several games of a file are called.
    pub fn nouns(self) -> (&'static str, &'static str) {
        if self == View::Problem { ("problem", "problems") } else { ("game", "games") }
    }

    pub fn fitting(tree: &Tree, evaluation: &Evaluation, root: NodeId) -> View {
        let line = Vec::from_iter(tree.main_line(root).take(Standings::MAX_NODES));
        let (moves, info) = (
            line.iter().filter(|&&node| has_move(tree, node)).count(),
            InfoNodes::of_line(tree, root),
        );
        let was_played = ["PB", "PW", "RE"].into_iter().any(|name| info.get(name).is_some());
        let is_reviewed =
            moves > 0 && line.iter().all(|&node| StoredAnalysis::is_in(tree.properties(node)));
        let (is_long, summary) = (moves >= MOVES_OF_A_GAME, &evaluation[root]);
        let is_bare_line = summary.leaves == 1 && moves > 0;
        let is_problem =
            |it: MarkedProblem| it.is_certain && (it.has_marks() || !starts_as_joseki(tree, root));
        if Scale::of(tree.properties(root)) == Scale::LifeAndDeath {
            View::Problem
        } else if is_reviewed && (was_played || is_long) {
            View::Game
        } else if MarkedProblem::of(tree, root).is_ok_and(is_problem) {
            View::Problem
        } else if !is_bare_line && info.get("RE").is_none() && starts_as_joseki(tree, root) {
            View::Tree
        } else if (was_played && (is_long || is_bare_line)) || (is_long && is_bare_line) {
            View::Game
        } else {
            View::Tree
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::samples::SAMPLES;
    use crate::testing::workspace_with;

    fn view_of(sgf: &str) -> View {
        workspace_with(sgf).tab().view
    }

    #[test]
    fn a_file_opens_in_the_view_that_fits() {
        let samples = SAMPLES.iter().map(|sample| view_of(sample.sgf));
        let problem = View::Problem;
        assert!(samples.eq([View::Tree, problem, problem, problem, View::Game, problem]));
        let moves = ";B[];W[]".repeat(20);
        for game in [
            "(;PB[Fern];B[pd])".to_owned(),
            format!("(;{moves})"),
            format!("(;RE[B+R]({moves})(;B[aa]V[1]))"),
            format!("(;HA[2]AB[dp][pd]PW[Moss];W[dd]{moves})"),
        ] {
            assert_eq!(view_of(&game), View::Game, "{game}");
        }
        let dictionary = format!("(;PB[Fern];B[pd](;W[qf]{moves})(;W[qc]))");
        for tree in [
            &dictionary,
            "(;AB[pd]AW[qf];B[nc])",
            "(;)",
            "(;PB[Fern])",
            "(;;B[pd];W[qf])",
            "(;PB[Black](;B[pd]V[1])(;B[qd]))",
        ] {
            assert_eq!(view_of(tree), View::Tree, "{tree}");
        }
    }
}
