//! The sample games, built into the binary.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub file: &'static str,
    pub sgf: &'static str,
}

macro_rules! sample {
    ($file:literal) => {
        Sample { file: $file, sgf: include_str!(concat!("../../sample-games/", $file)) }
    };
}

pub const JOSEKI: Sample = sample!("star-point-joseki.sgf");
pub const STRAIGHT_THREE: Sample = sample!("straight-three.sgf");
pub const BULKY_FIVE: Sample = sample!("bulky-five.sgf");
pub const RECTANGULAR_SIX: Sample = sample!("rectangular-six.sgf");
pub const REVIEWED_GAME: Sample = sample!("reviewed-game.sgf");
pub const PROBLEMS: Sample = sample!("nine-problems.sgf");

pub const SAMPLES: &[Sample] =
    &[JOSEKI, STRAIGHT_THREE, BULKY_FIVE, RECTANGULAR_SIX, REVIEWED_GAME, PROBLEMS];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Position;
    use crate::testing::{read, written};

    #[test]
    fn every_sample_is_clean_legal_and_valid() {
        for Sample { file, sgf } in SAMPLES {
            let collection = read(sgf);
            let tree = &collection.tree;
            assert_eq!(collection.warnings, [], "{file}");
            for node in tree.games().flat_map(|root| tree.subtree(root)) {
                assert_eq!(Position::at(tree, node).illegal, None, "{file}");
            }
            for game in sgf_parse::go::parse(&written(tree)).unwrap() {
                game.validate().unwrap();
            }
        }
    }

    #[test]
    fn the_joseki_shows_both_red_branches_and_a_best_line() {
        let report = &read(JOSEKI.sgf).reports()[0];
        assert!(report.nodes >= 60 && report.unrated_leaves > 0 && !report.best_line.is_empty());
    }
}
