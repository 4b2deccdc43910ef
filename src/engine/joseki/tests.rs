use super::testing::{JOSEKI, JosekiEngine};
use super::*;
use crate::engine::variations::{LeafMeasure, TreeMoves, rate_leaves};
use crate::engine::{Effort, EngineError};
use crate::go::{BoardSize, Color};
use crate::record::Position;
use crate::record::tree::{NodeId, Tree};
use crate::study::joseki::{PlacedJoseki, Placement, region_at};
use crate::study::rating::Evaluation;
use crate::study::{Findings, LeafChoice};
use crate::task::Progress;
use crate::testing::{compact, first_game};

const EFFORT: Effort = Effort::Visits(8);

fn text(tree: &Tree) -> String {
    compact(tree).replace("YE[Joseki][level]", "")
}

fn rated_by(known: &str, sgf: &str, choice: LeafChoice) -> Result<String, EngineError> {
    let ((mut tree, root), mut engine) = (first_game(sgf), JosekiEngine::knowing(known));
    let measure = LeafMeasure::Level { effort: EFFORT };
    let rated = rate_leaves(&mut engine, &tree, root, measure, choice, &Progress::default());
    let edits = rated.found.edits(&mut tree);
    tree.apply_all(edits);
    rated.failure.map_or(Ok(text(&tree)), Err)
}

/// Of the only leaf.
fn level(sgf: &str) -> f64 {
    let (tree, root) = first_game(&rated_by(JOSEKI, sgf, LeafChoice::Unrated).unwrap());
    Evaluation::of(&tree)[root].value().unwrap().for_black()
}

fn with_rater<T>(sgf: &str, work: impl FnOnce(&mut LevelRater, &Tree, NodeId) -> T) -> T {
    with_rater_knowing(JOSEKI, sgf, work)
}

fn with_rater_knowing<T>(
    known: &str,
    sgf: &str,
    work: impl FnOnce(&mut LevelRater, &Tree, NodeId) -> T,
) -> T {
    let ((tree, root), mut engine) = (first_game(sgf), JosekiEngine::knowing(known));
    let progress = Progress::default();
    work(
        &mut LevelRater::for_game(&mut engine, &tree, root, EFFORT, &progress).unwrap(),
        &tree,
        root,
    )
}

#[test]
fn neither_komi_nor_rules_nor_the_size_of_the_board_shift_a_level_rating() {
    for root in ["", "KM[0]", "KM[40]", "KM[7.5]RU[Chinese]"] {
        assert_eq!(level(&format!("(;{root};B[qd];W[od];B[qf];W[kc])")), -0.6, "{root}");
    }
    assert_eq!(level("(;SZ[13];B[jd];W[kf])"), 0.0);
}

#[test]
fn tenuki_and_setup_stones_are_paid_for() {
    for even in [
        "(;;B[pd];W[];B[qf])",
        "(;;B[pd];B[qf];B[nc])",
        "(;;W[pd];B[qf];W[])",
        "(;AB[pd][qf]PL[W];W[qc])",
        "(;HA[2]AB[pd][dp];W[qf])",
        "(;;B[pd];W[qf];AW[qj][dp]PL[W])",
        "(;;B[pd];W[qf];AE[qf])",
        // A captured stone was a move too, unless setup undoes the capture.
        "(;;B[sb];W[sa];B[ra])",
        "(;;B[sb];W[sa];B[ra];AE[ra]AW[sa])",
    ] {
        assert_eq!(level(even), 0.0, "{even}");
    }
    assert_eq!(level("(;;B[qd];W[od];B[oc];W[])"), 5.0, "an urgent move was ignored");
}

#[test]
fn a_move_at_a_far_edge_stands_for_tenuki() {
    let stones = |sgf| {
        let (tree, root) = first_game(sgf);
        JosekiPosition::at(&tree, tree.main_line(root).last().unwrap()).board().stones().count()
    };
    assert_eq!(["(;;B[pd];W[as])", "(;;B[pd];W[dp])", "(;;B[pd];W[rj])"].map(stones), [1, 2, 2]);
}

#[test]
fn own_ratings_are_replaced_only_on_request_and_other_scales_never() {
    let sgf = "(;;B[qd];W[od];B[qf];W[kc]V[3])";
    assert_eq!(rated_by(JOSEKI, sgf, LeafChoice::Unrated).unwrap(), sgf);
    assert_eq!(rated_by(JOSEKI, sgf, LeafChoice::All).unwrap(), sgf.replace('3', "-0.6"));
    let expected = Err(EngineError::NotInPoints);
    assert_eq!(rated_by(JOSEKI, "(;YS[steps];B[qd])", LeafChoice::All), expected);
}

#[test]
fn a_small_difference_is_a_ladder_only_where_one_is_on_the_board() {
    let rated = |stones: &str, values: &str| {
        let known = format!("(;{stones}V[1]YL[{values}])");
        let rated = rated_by(&known, &format!("(;{stones})"), LeafChoice::Unrated).unwrap();
        rated.replace(stones, "")
    };
    // White's stone runs towards the lower left.
    let (ladder, none) = ("AB[pd][qe][od]AW[pe]PL[B]", "AB[pd]AW[qf]");
    assert_eq!(rated(ladder, "1:-1.4"), "(;V[1]YL[1:-1.4])");
    assert_eq!(rated(ladder, "9:1"), "(;V[1]YL[9:1])", "the rating is the empty board's");
    assert_eq!(rated(none, "1:-1.4"), "(;V[-0.2])");
    assert_eq!(rated(none, "1:-7"), "(;V[1]YL[1:-7])");
}

fn grown(sgf: &str, leaves: usize) -> String {
    grown_knowing(JOSEKI, sgf, leaves)
}

fn grown_knowing(known: &str, sgf: &str, leaves: usize) -> String {
    with_rater_knowing(known, sgf, |rater, tree, root| {
        let (mut copy, top) = (tree.clone(), tree.main_line(root).nth(2).unwrap());
        let mut add = |line: crate::study::joseki::EngineLine| {
            let edits = line.edits(&mut copy);
            copy.apply_all(edits);
        };
        grow(rater, tree, top, region_at(tree, top), leaves, &mut add).unwrap();
        text(&copy).replace("YG[]", "'")
    })
}

#[test]
fn a_tree_grows_best_line_first_and_then_where_least_is_lost() {
    let (start, main) = ("(;;B[qd];W[od])", ";B[oc]';W[nc]';B[pc]';W[nd]';B[qf]';W[jc]'V[0]");
    assert_eq!(grown(start, 1), format!("(;;B[qd];W[od]{main})"));
    assert_eq!(grown(start, 2), format!("(;;B[qd];W[od]({main})(;B[qf]';W[kc]'V[-0.6]))"));
    let all = grown(start, 100);
    assert_eq!(all.matches("V[").count(), 5, "it ends when the engine has no other move");
    assert!(all.contains("(;W[pe]'(;B[nc]'V[6])"), "a mistake comes with its refutation: {all}");
    assert!(!grown(start, 3).contains("W[pe]"));
}

#[test]
fn a_main_answer_is_grown_to_its_end_however_long_and_a_rare_one_is_dropped_as_a_fight() {
    let long_line = |black: char, white: char| {
        String::from_iter(('k'..='s').rev().map(|x| format!(";B[{x}{black}];W[{x}{white}]")))
    };
    let (main, rare) = (long_line('f', 'h'), long_line('b', 'g'));
    let known = format!("(;;B[qd];W[od](;B[oc];W[nc]V[0])({main}V[-0.2])({rare}V[-0.4]))");
    let tree = grown_knowing(&known, "(;;B[qd];W[od])", 3);
    assert!(tree.contains(";W[kh]'V[-0.2]") && !tree.contains("B[sb]"), "{tree}");
}

#[test]
fn growing_extends_unrated_lines_and_leaves_the_users_alone() {
    let expected = "(;;B[qd];W[od](;B[oc];W[nc]V[1])(;B[qf];W[kc]'V[-0.6]))";
    assert_eq!(grown("(;;B[qd];W[od](;B[oc];W[nc]V[1])(;B[qf]))", 1), expected);
}

fn findings(sgf: &str) -> Vec<String> {
    with_rater(sgf, |rater, tree, root| {
        let check = JosekiCheck::of(rater, tree, root, None).found;
        let mut mended = tree.clone();
        for finding in &check.findings {
            assert!(finding.is_open(&mended));
            let edits = finding.edits(&mut mended, "Joseki");
            mended.apply_all(edits);
            assert!(!finding.is_open(&mended));
        }
        assert_eq!(JosekiCheck::of(rater, &mended, root, None).found.findings, []);
        check.findings.iter().map(|it| it.describe(BoardSize::STANDARD)).collect()
    })
}

#[test]
fn a_check_finds_a_hole_once_and_puts_it_before_a_lesser_fault() {
    assert_eq!(findings(JOSEKI), [""; 0]);
    let holed = JOSEKI.replace("(;B[nc]V[6])", "").replace("V[0.4]", "V[3]");
    assert_eq!(findings(&holed), ["Black gains 9.0 with O17 (+6)", "You rate +3, the engine +0.4"]);
    let cut_short = JOSEKI.replace(";B[qf];W[jc]V[0]", "");
    assert_eq!(findings(&cut_short), ["Black needs R14, or loses 5.0 (0)"]);
}

#[test]
fn a_what_if_is_not_checked() {
    assert_eq!(findings(&JOSEKI.replace("(;W[pe](;B[nc]V[6])", "(;W[pe]YW[]")), [""; 0]);
}

#[test]
fn the_missing_move_is_compared_with_the_best_one_of_the_list() {
    let verdict = |sgf| {
        with_rater(sgf, |rater, tree, root| {
            let node = tree.main_line(root).nth(2).unwrap();
            let moves = TreeMoves::of(tree, &Evaluation::of(tree), node, Color::Black);
            best_missing(rater, &JosekiPosition::at(tree, node), moves, region_at(tree, node))
                .unwrap()
                .verdict(BoardSize::STANDARD)
        })
    };
    let expected = "The best move that you lack is P17. It beats your best, R14, by 0.6 points.";
    assert_eq!(verdict("(;;B[qd];W[od](;B[ra]V[-9])(;B[qf]V[-0.6]))"), expected);
    assert!(verdict("(;;B[qd];W[od];B[qf]V[2])").ends_with(
        "It is 2.0 points worse than your best, R14. But the engine rates R14 -0.6, and your tree +2."
    ));
}

#[test]
fn a_position_changes_the_choice_that_turns_on_its_ladder() {
    let known = "(;;B[qd];W[od](;B[oc]V[1]YL[1:-2])(;B[qf]V[0.5]YL[-3:0.5])(;B[jd]V[-5]))";
    let changes = |opening: &str| {
        let ((tree, root), (other, end)) = (first_game(known), first_game(opening));
        let placed = PlacedJoseki::of(&tree, root, Placement::default());
        let (board, mut engine) = (Position::at(&other, end).board, JosekiEngine::knowing(known));
        let RatedInOpening { tree, comparison } =
            rate_in_opening(&mut engine, placed, &board, EFFORT, &Progress::default()).unwrap();
        let changes = comparison.changes.iter().map(|it| it.describe(&tree, BoardSize::STANDARD));
        [comparison.report()].into_iter().chain(changes).collect::<Vec<_>>()
    };
    let expected = ["This position changes the choice at none of 1 fork."];
    assert_eq!(changes("(;AB[dp][pd]AW[dd])"), expected);
    assert_eq!(changes("(;AB[dd]AW[dp])")[1], "B R14 is best here; B P17 loses 2.5");
}
