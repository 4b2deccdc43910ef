//! The three arrangements of the window, and which one a game opens in.

use crate::record::tree::{NodeId, Tree};
use crate::study::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Tree,
    Game,
    Problem,
}

impl View {
    pub fn fitting(tree: &Tree, top: NodeId) -> View {
        match GameKind::of(tree, top) {
            GameKind::Study => View::Tree,
            GameKind::Played => View::Game,
            GameKind::Problem => View::Problem,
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
