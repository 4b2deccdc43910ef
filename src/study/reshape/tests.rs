use super::*;
use crate::record::GameInfo;
use crate::record::tree::Tree;
use crate::study::analysis::tests::{every_spelling, last_figures};
use crate::study::rating::Rating;
use crate::testing::{compact, first_game, for_seeds, random_game, read, written};

fn transformed(sgf: &str, kind: Transform) -> String {
    compact(&transformed_tree(sgf, kind))
}

fn transformed_tree(sgf: &str, kind: Transform) -> Tree {
    let (mut tree, root) = first_game(sgf);
    tree.apply_all(transform(&tree, root, kind).edits);
    tree
}

#[test]
fn turning_a_rectangle_moves_every_kind_of_point() {
    assert_eq!(
        transformed(
            "(;SZ[3:2]AB[aa:ba]LB[ca:x:y]AR[aa:cb]C[aa];B[cb];W[ac])",
            Transform::RotateClockwise
        ),
        "(;SZ[2:3]AB[ba:bb]LB[bc:x:y]AR[ba:ac]C[aa];B[ac];W[])"
    );
    assert_eq!(transformed("(;;B[ab];W[tt])", Transform::MirrorLeftRight), "(;;B[sb];W[tt])");
    assert_eq!(transformed("(;;B[ab])", Transform::MirrorTopBottom), "(;;B[ar])");
}

#[test]
fn swapping_colours_negates_every_value() {
    assert_eq!(
        transformed("(;PB[a]KM[6.5]RE[B+R];B[aa]V[1,5]GB[1]SBKV[70])", Transform::SwapColors),
        "(;PW[a]KM[-6.5]RE[W+R]PL[W];W[aa]V[-1.5]GW[1]SBKV[30.00])"
    );
    for_seeds(|rng| {
        let sgf = random_game(rng);
        let value = |sgf: &str| read(sgf).reports()[0].provisional.map(Rating::for_black);
        let swapped = transformed(&sgf, Transform::SwapColors);
        assert_eq!(value(&swapped), value(&sgf).map(|value| -value));
    });
}

#[test]
fn merging_joins_equal_moves_keeps_both_comments_and_reports_conflicts() {
    let mut tree = read("(;C[mine];B[aa]C[same]TR[cc];W[bb]V[1])").tree;
    let other = read("(;PB[Ada]C[theirs];B[aa]C[same]SQ[cc][dd](;W[bb]V[2])(;W[cc]))(;SZ[9])").tree;
    let root = tree.games().next().unwrap();
    let merged = merge_files(&mut tree, root, &other);
    tree.apply_all(merged.edits);
    let expected = "(;C[minetheirs];B[aa]C[same]TR[cc]SQ[dd](;W[bb]V[1])(;W[cc]))(;SZ[9])";
    assert_eq!(compact(&tree), expected);
    let expected = "conflicting ratings at B A19, W B18: kept +1, not +2";
    assert_eq!(merged.remarks[2].describe(&tree), expected);
    assert!(merge_files(&mut tree, root, &other).edits.is_empty());
}

#[test]
fn turning_and_swapping_keep_stored_analysis_right_and_tell_what_they_drop() {
    for spelling in every_spelling() {
        let sgf = format!("(;;B[aa]{spelling})");
        let after = |kind| written(&transformed_tree(&sgf, kind));
        let turned = after(Transform::RotateClockwise);
        assert_eq!(last_figures(&turned), [Some(2.5), Some(70.0)], "{turned}");
        let expected = [Some(-2.5), Some(30.0)];
        assert_eq!(last_figures(&after(Transform::SwapColors)), expected, "{spelling}");
        assert!(!turned.contains("KT[") && !turned.contains("D4"), "{turned}");
        let (tree, root) = first_game(&sgf);
        let report = transform(&tree, root, Transform::RotateClockwise).report();
        assert_eq!(report.contains("were dropped"), spelling.starts_with(['K', 'L']), "{report}");
    }
}

#[test]
fn turning_and_swapping_keep_the_handicap_and_the_komi_that_the_file_means() {
    let expected = "(;SZ[9]HA[2]AB[cc][gg];W[ia])";
    assert_eq!(transformed("(;SZ[9]HA[2];W[aa])", Transform::MirrorLeftRight), expected);
    let komi = |root: &str| {
        let tree = transformed_tree(&format!("(;{root};W[aa])"), Transform::SwapColors);
        GameInfo::of(&tree, tree.games().next().unwrap()).conditions().compensation()
    };
    let roots = ["AP[foxwq]KM[0]", "AP[foxwq]KM[0]HA[1]", "RU[Chinese]KM[0.5]HA[3]", ";KM[5]"];
    assert_eq!(roots.map(komi), [-6.5, 0.0, -3.5, -5.0]);
}

/// The merged tree, and then what is said of it.
fn merged(ours: &str, theirs: &str) -> Vec<String> {
    let (mut tree, root) = first_game(ours);
    let merged = merge_files(&mut tree, root, &read(theirs).tree);
    tree.apply_all(merged.edits);
    let remarks = merged.remarks.iter().map(|remark| remark.describe(&tree));
    [compact(&tree)].into_iter().chain(remarks).collect()
}

#[test]
fn a_merge_gives_no_game_the_information_of_another_and_names_all_that_it_leaves() {
    assert_eq!(
        merged(
            "(;KM[6.5]PB[Fern];B[aa]N[x]LB[cc:a]TE[1];W[bb])",
            "(;AP[foxwq]KM[6.50]PB[Moss]RE[W+R]RU[AGA]YS[life];B[aa]N[y]TR[cc]BM[1]XX[z];W[cc])"
        ),
        [
            "(;KM[6.5]PB[Fern];B[aa]N[x]LB[cc:a]TE[1]XX[z](;W[bb])(;W[cc]))",
            r#"not carried over at the start: Black "Moss", Result "W+R", Rules "AGA", YS[life]"#,
            "not carried over at B A19: N[y], TR[cc], BM[1]",
        ]
    );
    let expected = ["(;;B[aa];W[bb])", r#"not carried over at B A19, W B18: White "Moss""#];
    assert_eq!(merged("(;;B[aa])", "(;;B[aa];W[bb]PW[Moss])"), expected);
    assert_eq!(merged("(;;W[aa])", "(;HA[2];W[aa])"), ["(;;W[aa])(;HA[2];W[aa])"]);
}

#[test]
fn a_game_joins_its_own_record_and_never_one_with_another_handicap() {
    let expected = ["(;PB[Fern];B[aa])(;PB[Moss];B[bb]C[good])"];
    assert_eq!(merged("(;PB[Fern];B[aa])(;PB[Moss];B[bb])", "(;PB[Moss];B[bb]C[good])"), expected);
    for handicap in ["(;HA[2];AB[dd][pp];W[aa])", "(;HA[2];B[dd];B[pp];W[aa])"] {
        assert_eq!(merged("(;;B[dd])", handicap), [format!("(;;B[dd]){handicap}")]);
    }
}

#[test]
fn swapping_twice_or_copying_the_start_counts_a_handicap_once() {
    let compensation =
        |tree: &Tree| GameInfo::of(tree, tree.games().next().unwrap()).conditions().compensation();
    let game = "(;RU[Chinese]KM[0.5]HA[2]AB[dd][pp];W[aa])";
    let swapped = transformed(game, Transform::SwapColors);
    assert_eq!(compensation(&transformed_tree(&swapped, Transform::SwapColors)), 2.5);
    let (tree, root) = first_game(game);
    assert_eq!(compensation(&copy_branch(&tree, tree.first_child(root).unwrap())), 2.5);
}

/// Copies the last move of the main line of `from`, and pastes it at the end of that of `into`.
fn pasted(from: &str, into: &str) -> String {
    let (source, root) = first_game(from);
    let (branch, branch_root) =
        first_game(&written(&copy_branch(&source, source.main_line(root).last().unwrap())));
    let (mut tree, root) = first_game(into);
    let end = tree.main_line(root).last().unwrap();
    let edits = paste_branch(&mut tree, end, &branch, branch_root).merged.edits;
    tree.apply_all(edits);
    compact(&tree)
}

#[test]
fn a_pasted_branch_brings_its_position_only_where_that_is_lacking() {
    let from = "(;PB[Fern];B[aa];W[bb];B[cc])";
    assert_eq!(pasted(from, "(;)"), "(;;AB[aa]AW[bb]PL[B]YN[2];B[cc])");
    assert_eq!(pasted(from, "(;;B[aa];W[dd])"), "(;;B[aa];W[dd];AW[bb]AE[dd]PL[B]YN[2];B[cc])");
    assert_eq!(pasted(from, "(;;W[bb];B[aa])"), "(;;W[bb];B[aa];B[cc])");
    assert_eq!(pasted(from, "(;AB[aa][pp]AW[bb])"), "(;AB[aa][pp]AW[bb];B[cc])");
    assert_eq!(pasted(from, "(;AB[aa]AW[bb][cc])"), "(;AB[aa]AW[bb][cc];AE[cc]PL[B]YN[2];B[cc])");
}
