use std::time::Duration;

use super::*;
use crate::engine::gtp::testing::Scripted;
use crate::engine::{EnginePosition, frame};
use crate::go::{Point, Vertex};
use crate::record::tree::{Edit, NodeId, Tree};
use crate::study::{Findings, LeafChoice};
use crate::task::Progress;
use crate::testing::{compact, read};

fn game(sgf: &str) -> (Tree, NodeId) {
    let tree = read(sgf).tree;
    let root = tree.games().next().unwrap();
    (tree, root)
}

fn applied(mut tree: Tree, edits: Vec<Edit>) -> String {
    tree.apply_all(edits);
    compact(&tree)
}

#[test]
fn only_blank_leaves_are_rated_and_finished_work_outlives_the_engine() {
    let (tree, root) = game("(;(;B[aa])(;B[bb]V[1])(;B[cc]V[good])(;B[dd]))");
    let mut script = Scripted::replying("estimate_score", "estimate_score", &["= W+2.54"]);
    let Partial { found, failure } = rate_leaves(
        &mut script.engine,
        &tree,
        root,
        LeafMeasure::ScoreLead,
        LeafChoice::Unrated,
        &Progress::default(),
    );
    assert!(failure.unwrap().is_fatal());
    assert_eq!(
        applied(tree.clone(), found.edits(&mut tree.clone())),
        "(;(;B[aa]V[-2.5]YE[Script][0:japanese])(;B[bb]V[1])(;B[cc]V[good])(;B[dd]))"
    );
    assert!(
        found.edits(&mut game("(;(;B[aa]V[3])(;B[bb]))").0).is_empty(),
        "the user rated it meanwhile"
    );
}

#[test]
fn owl_codes_become_steps_for_black_whoever_moves() {
    let (tree, root) = game("(;AW[aa](;B[ss])(;B[sr])(;W[ss])(;W[sr])(;B[ab];B[ba]))");
    let mut script = Scripted::replying("owl_attack", "owl_", &["= 0", "= 2 B1", "= 3 B1", "= 0"]);
    let found = rate_leaves(
        &mut script.engine,
        &tree,
        root,
        LeafMeasure::LifeAndDeath { stone: Point::new(0, 0), proof_time: Duration::ZERO },
        LeafChoice::Unrated,
        &Progress::default(),
    )
    .found;
    let rated = applied(tree.clone(), found.edits(&mut tree.clone())).replace("YE[Script]", "");
    let expected = "(;AW[aa](;B[ss]V[2])(;B[sr]V[-1])(;W[ss]V[-1])(;W[sr]V[-2])(;B[ab];B[ba]V[2]))";
    assert_eq!(rated, expected);
    assert_eq!(script.heard().matches("owl_defend A19").count(), 2);
}

#[test]
fn a_frame_keeps_the_problem_and_leaves_no_stone_without_liberties() {
    for sample in &crate::study::samples::SAMPLES[1..4] {
        let (tree, root) = game(sample.sgf);
        let position = EnginePosition::at(&tree, root);
        for threats_for in [None, Some(crate::go::Color::Black), Some(crate::go::Color::White)] {
            let framed = frame::framed(&position, crate::go::Color::White, threats_for).unwrap();
            let (before, after) = (position.board(), framed.board());
            assert!(before.size().region().points().all(|point| {
                before.stone(point).is_none_or(|stone| after.stone(point) == Some(stone))
            }));
            assert!(after.all_have_liberties() && framed.conditions.komi.abs() < 70.0);
        }
    }
}

#[test]
fn a_missing_move_is_compared_with_the_children() {
    let verdict = |ranking: &str| {
        let (tree, root) = game("(;SZ[5])");
        let mut script = Scripted::replying("top_moves_black", "top_moves", &[ranking, ranking]);
        let children = TreeMoves { all: vec![Vertex::At(Point::new(0, 4))], best: None };
        let position = EnginePosition::at(&tree, root);
        find_missing(&mut script.engine, &position, children, None, &Progress::default())
            .unwrap()
            .verdict(EnginePosition::at(&tree, root).board().size())
    };
    let expected = "The best move that you lack is C3. It does not beat A1.";
    assert_eq!(verdict("= A1 9.0 C3 8.0"), expected);
    assert!(verdict("= C3 9.0 A1 8.0").contains("It beats your moves"));
}

#[test]
fn a_result_never_replaces_that_of_the_recorded_game() {
    let ended = |sgf| {
        let (mut tree, root) = game(sgf);
        let last = tree.main_line(root).last().unwrap();
        let edits = ending_edits(&mut tree, last, Ending::Counted(Some(-2.5)));
        applied(tree, edits)
    };
    assert_eq!(ended("(;;B[])"), "(;RE[W+2.5];B[]C[Result: W+2.5])");
    assert_eq!(ended("(;RE[B+R];B[])"), "(;RE[B+R];B[]C[Result: W+2.5])");
}
