use super::*;
use crate::record::tree::{Edit, Tree};
use crate::testing::{compact, first_game};

fn applied(tree: &mut Tree, plan: impl FnOnce(&mut Tree) -> Vec<Edit>) -> String {
    let edits = plan(tree);
    tree.apply_all(edits);
    compact(tree)
}

#[test]
fn a_what_if_has_a_value_of_its_own_and_no_part_in_its_parents() {
    let (mut tree, root) =
        first_game("(;(;AB[aa]YW[](;B[bb]V[9])(;B[cc]))(;B[dd]V[1])(;B[ee]V[2]))");
    let mut evaluation = Evaluation::of(&tree);
    evaluation.keep_bounds(&tree);
    let what_if = tree.first_child(root).unwrap();
    assert_eq!((evaluation[root].value(), evaluation[root].leaves), (Some(Rating::whole(2)), 2));
    assert_eq!(evaluation[what_if].provisional(), Some(Rating::whole(9)));
    assert_eq!(evaluation.unrated_leaf(&tree, root, Direction::Next), None);
    let mut query = BoundsQuery::new(&tree, &evaluation, root, root, Interval::UNBOUNDED);
    let expected = (Interval { low: 2.0, high: 2.0 }, vec![]);
    assert_eq!((query.bounds(root), query.open_leaves()), expected);
    assert_eq!(
        applied(&mut tree, |tree| sort_edits(
            tree,
            &evaluation,
            root,
            SortScope::Subtree,
            MainLine::Sort
        )),
        "(;(;B[ee]V[2])(;B[dd]V[1])(;AB[aa]YW[](;B[bb]V[9])(;B[cc])))"
    );
}

#[test]
fn a_line_that_only_what_ifs_continue_gets_a_leaf_for_its_rating_until_one_counts_again() {
    let sgf = "(;AB[aa];AW[ab];B[bb]V[1];AW[cc];W[dd];AB[ee])";
    let (mut tree, root) = first_game(sgf);
    let branches = branches_adding_stones(&tree, root);
    let edited = applied(&mut tree, |tree| leave_out_edits(tree, &branches));
    assert_eq!(edited, "(;AB[aa];AW[ab];B[bb](;N[Line ends]V[1])(;AW[cc]YW[];W[dd];AB[ee]))");
    assert_eq!(Evaluation::of(&tree)[root].value(), Some(Rating::whole(1)));
    assert_eq!(branches_adding_stones(&tree, root), []);
    assert_eq!(applied(&mut tree, |tree| count_in_edits(tree, branches[0])), sgf);
}

#[test]
fn values_follow_the_marking_of_what_ifs() {
    crate::testing::for_seeds(|rng| {
        let (mut tree, root) = first_game(&crate::testing::random_game(rng));
        let mut evaluation = Evaluation::of(&tree);
        for _ in 0..8 {
            let node = rng.choice(Vec::from_iter(tree.subtree(root))).unwrap();
            let edits = match evaluation[node].is_what_if() {
                true => count_in_edits(&mut tree, node),
                false => leave_out_edits(&mut tree, &[node]),
            };
            let changed = Vec::from_iter(edits.iter().filter_map(Edit::changed_node));
            tree.apply_all(edits);
            evaluation.update(&tree, &changed);
            let facts = |all: &Evaluation| {
                Vec::from_iter(
                    tree.subtree(root).map(|it| (all[it].provisional(), all[it].unrated_leaves)),
                )
            };
            assert_eq!(facts(&evaluation), facts(&Evaluation::of(&tree)));
        }
    });
}
