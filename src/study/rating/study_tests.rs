use super::*;
use crate::record::tree::{Edit, NodeId, Tree};
use crate::task::Progress;
use crate::testing::{for_seeds, random_game, read};

#[test]
fn the_worked_examples_have_their_bounds() {
    let bounds = |sgf| {
        let report = read(sgf).reports().remove(0);
        (report.low.map(Rating::for_black), report.high.map(Rating::for_black), report.open_leaves)
    };
    assert_eq!(bounds("(;(;B[dd]V[1])(;B[dc](;W[ce]V[4])(;W[ed])))"), (Some(1.0), Some(4.0), 1));
    assert_eq!(bounds("(;(;B[dd]V[5])(;B[dc](;W[ce]V[2])(;W[ed])))"), (Some(5.0), Some(5.0), 0));
    assert_eq!(bounds("(;B[dd];W[cc])"), (None, None, 1));
    assert_eq!(bounds("(;YS[life](;B[dd]V[2])(;B[dc]))"), (Some(2.0), Some(2.0), 0));
    let sgf =
        "(;YS[life](;B[dd]V[2])(;B[dc])(;B[aa];W[bb]V[-7]V[0])(;B[ee](;W[ff]V[5])(;W[gg]V[0])))";
    assert_eq!(bounds(sgf), (Some(2.0), Some(5.0), 1));
}

/// The root's value under every way to rate these leaves with each of `ratings`.
fn values_by_trial(tree: &Tree, leaves: &[NodeId], ratings: &[f64]) -> Vec<f64> {
    let trial = |number: usize| {
        let mut tree = tree.clone();
        for (place, &node) in leaves.iter().enumerate() {
            let rating = ratings[number / ratings.len().pow(place as u32) % ratings.len()];
            let text = tree.properties(node).with("V", &[rating.to_string()]).into();
            tree.apply(Edit::SetProperties { node, text });
        }
        Evaluation::of(&tree)[tree.games().next().unwrap()].value().unwrap().for_black()
    };
    (0..ratings.len().pow(leaves.len() as u32)).map(trial).collect()
}

#[test]
fn open_leaves_are_those_whose_rating_can_change_the_value() {
    for_seeds(|rng| {
        let (tree, mut evaluation) = crate::testing::evaluated(&random_game(rng));
        let root = tree.games().next().unwrap();
        let unrated: Vec<NodeId> = tree
            .subtree(root)
            .filter(|&node| tree.is_leaf(node) && evaluation[node].is_unrated())
            .collect();
        if unrated.len() > 4 {
            return;
        }
        evaluation.keep_bounds(&tree);
        let end = [2.0, 3.0][rng.usize(..2)];
        let mut bounds_query =
            BoundsQuery::new(&tree, &evaluation, root, root, Interval { low: -end, high: end });
        let ratings = [-end, -0.25, 0.75, end];
        let values = values_by_trial(&tree, &unrated, &ratings);
        let high = values[values.len() - 1];
        assert_eq!(bounds_query.bounds(root), Interval { low: values[0], high });
        let open = bounds_query.open_leaves();
        for (place, leaf) in unrated.iter().enumerate() {
            let step = ratings.len().pow(place as u32);
            let changes = (0..values.len()).any(|number| {
                number / step % ratings.len() > 0 && values[number] != values[number - step]
            });
            assert_eq!((open.contains(leaf), bounds_query.matters(*leaf)), (changes, changes));
        }
        assert!(bounds_query.next_leaf().map_or(open.is_empty(), |next| open.contains(&next)));
    });
}

fn unrated_after_borrowing(sgf: &str) -> u32 {
    read(sgf).reports()[0].unrated_leaves
}

#[test]
fn a_leaf_borrows_only_from_a_true_transposition_and_only_when_asked() {
    let orders = "(;B[aa];W[cc];B[ee]V[1])(;B[ee];W[cc];B[aa];C[note])";
    assert_eq!(
        ["", "YT[borrow]"].map(|root| unrated_after_borrowing(&format!("(;{root}{orders})"))),
        [1, 0]
    );
    assert_eq!(
        unrated_after_borrowing("(;YT[borrow](;B[aa];W[cc]V[1])(;W[cc];B[aa]))"),
        1,
        "the turn differs"
    );
    let mirrored = "(;B[ab]V[1])(;B[rs])";
    assert_eq!(
        ["", "[symmetric]"]
            .map(|rule| unrated_after_borrowing(&format!("(;YT[borrow]{rule}{mirrored})"))),
        [1, 0]
    );
    let prisoner = "AB[ba](;W[aa];B[ab]V[1])(;W[];B[ab])";
    assert_eq!(
        ["", "YS[life]"]
            .map(|scale| unrated_after_borrowing(&format!("(;YT[borrow]{scale}{prisoner})"))),
        [1, 0]
    );
}

#[test]
fn borrowed_values_chain_but_a_cycle_stays_unrated() {
    assert_eq!(
        unrated_after_borrowing(
            "(;YT[borrow](;B[aa];W[])(;B[aa];W[];B[bb];W[])(;B[bb];W[];B[aa];W[]V[1]))"
        ),
        0
    );
    assert_eq!(unrated_after_borrowing("(;YT[borrow];B[aa](;W[bb]V[1])(;W[];B[]))"), 1);
}

#[test]
fn transpositions_that_disagree_are_flagged() {
    let (tree, evaluation) = crate::testing::evaluated("(;(;B[aa]V[1])(;B[aa]V[2])(;B[bb]V[3]))");
    let root = tree.games().next().unwrap();
    let transpositions = Transpositions::find(&tree, root, false, &Progress::default()).unwrap();
    let disagree = tree.children(root).map(|node| transpositions.disagree(node, &evaluation));
    assert_eq!(disagree.collect::<Vec<_>>(), [true, true, false]);
}
