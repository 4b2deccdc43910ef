use super::*;
use crate::go::Color;
use crate::record::tree::{NodeId, Tree};
use crate::testing::{compact, for_seeds, random_game, read};

#[track_caller]
fn check(sgf: &str, value: Option<f64>, provisional: Option<f64>, best_line: &str) {
    let report = &read(sgf).reports()[0];
    assert_eq!(report.value.map(Rating::for_black), value);
    assert_eq!(report.provisional.map(Rating::for_black), provisional);
    assert_eq!(report.best_line.join(", "), best_line);
}

#[test]
fn the_worked_examples_hold() {
    let settled = |sgf, value, best_line| check(sgf, Some(value), Some(value), best_line);
    settled("(;(;B[dd](;W[cc]V[3])(;W[cd]V[-1]))(;B[dc];W[ce]V[2]))", 2.0, "B D17, W C15");
    check("(;(;B[dd]V[1])(;B[dc](;W[ce]V[4])(;W[ed])))", None, Some(4.0), "B D17, W C15");
    check("(;(;B[dd]V[5])(;B[dc](;W[ce]V[2])(;W[ed])))", None, Some(5.0), "B D16");
    settled("(;B[dd]V[9];W[cc]V[-2])", -2.0, "B D16, W C17");
    settled("(;AB[dd](;W[cc]V[1.5])(;W[cf]V[-0.5]))", -0.5, "W C14");
    settled("(;B[dd](;W[cc]V[3])(;B[cf]V[1])(;B[fc]V[2]))", 2.0, "B D16, B F17");
    settled("(;(;C[a];W[cc]V[2])(;C[b];W[cd]V[1]))", 1.0, "W C16");
    check("(;B[dd];W[cc])", None, None, "");
}

#[test]
fn ties_go_to_an_own_option_then_to_file_order() {
    check("(;(;W[aa]V[1])(;B[bb]V[1])(;B[cc]V[1]))", Some(1.0), Some(1.0), "B B18");
}

#[test]
fn the_turn_comes_from_pl_or_the_handicap() {
    for root in ["HA[2]", "PL[W]", "PL[2]"] {
        check(&format!("(;{root}(;V[1])(;V[2]))"), Some(1.0), Some(1.0), "");
    }
    check("(;HA[1](;V[1])(;V[2]))", Some(2.0), Some(2.0), "");
}

#[test]
fn only_decimal_numbers_are_ratings() {
    for (written, value) in [("+2", 2.0), (" 1.50 ", 1.5), ("1,5", 1.5), ("-0", 0.0), (".5", 0.5)] {
        check(&format!("(;V[{written}])"), Some(value), Some(value), "");
    }
    for written in ["", "NaN", "inf", "good", "1e3", "1.2.3", "-", &"9".repeat(400)] {
        let sgf = format!("(;V[{written}])");
        check(&sgf, None, None, "");
        assert!(read(&sgf).warnings[0].cause.to_string().contains("not a number"));
        assert_eq!(compact(&read(&sgf).tree), sgf);
    }
}

#[test]
fn typed_ratings_take_either_side() {
    let typed = |text| Rating::from_typed(text).map(Rating::for_black);
    let expected = [-2.5, 2.5, -2.5, 2.5, 0.0].map(Some);
    assert_eq!(["-2.5", "b2.5", "W+2.5", "2,5", "w0"].map(typed), expected);
    assert_eq!(["", "b", "2x", "--1"].map(typed), [None; 4]);
}

#[test]
fn a_stale_value_is_warned_of_only_where_it_differs() {
    let report = &read("(;V[-2];B[dd]V[9];W[cc]V[-2])").reports()[0];
    assert_eq!(report.stale_values, 2);
    assert_eq!(
        report.warnings,
        ["Line 1, column 9: V[9] is stale and ignored: the node has children, which give -2."]
    );
}

fn sorted(sgf: &str, main_line: MainLine) -> String {
    let mut collection = read(sgf);
    collection.sort(main_line);
    compact(&collection.tree)
}

#[test]
fn sorting_puts_tenuki_in_one_block_in_the_opponents_order() {
    assert_eq!(
        sorted("(;(;W[aa]V[5])(;B[bb]V[1])(;W[cc]V[2])(;B[dd]V[2])(;B[ee]V[3]))", MainLine::Sort),
        "(;(;B[ee]V[3])(;B[dd]V[2])(;W[cc]V[2])(;W[aa]V[5])(;B[bb]V[1]))"
    );
}

#[test]
fn sorting_leaves_unrated_nodes_alone_but_not_their_rated_subtrees() {
    let sgf = "(;(;B[aa])(;B[bb](;W[cc]V[2])(;W[dd]V[1])))";
    assert_eq!(sorted(sgf, MainLine::Sort), "(;(;B[aa])(;B[bb](;W[dd]V[1])(;W[cc]V[2])))");
}

#[test]
fn sorting_can_keep_the_played_moves_first() {
    let game = "(;(;B[aa](;W[ab]V[3])(;W[ac]V[2])(;W[ad]V[1]))(;B[bb](;W[bc]V[9])(;W[bd]V[8])))";
    assert_eq!(
        sorted(game, MainLine::Keep),
        "(;(;B[aa](;W[ab]V[3])(;W[ad]V[1])(;W[ac]V[2]))(;B[bb](;W[bd]V[8])(;W[bc]V[9])))"
    );
}

#[test]
fn sorting_is_idempotent_and_changes_no_value_and_no_best_line() {
    for_seeds(|rng| {
        let sgf = random_game(rng);
        for main_line in [MainLine::Sort, MainLine::Keep] {
            let once = sorted(&sgf, main_line);
            let (before, after) = (&read(&sgf).reports()[0], &read(&once).reports()[0]);
            let expected = (after.provisional, &after.best_line);
            assert_eq!((before.provisional, &before.best_line), expected);
            assert_eq!(before.nodes, after.nodes);
            assert_eq!(sorted(&once, main_line), once);
        }
    });
}

/// The rules as `docs/reference/rating.md` words them, with no thought of speed.
struct Naive<'a>(&'a Tree);

impl Naive<'_> {
    fn mover(&self, node: NodeId) -> Option<Color> {
        Color::BOTH.into_iter().find(|color| self.0.properties(node).get(color.letter()).is_some())
    }

    fn turn(&self, node: NodeId) -> Color {
        let stated = |node| match self.0.properties(node).get("PL") {
            Some(player) => Color::BOTH.into_iter().find(|color| color.letter() == player.raw()),
            None => self.mover(node).map(Color::opponent),
        };
        let has_handicap =
            self.0.ancestry(node).any(|node| self.0.properties(node).get("HA").is_some());
        let default = if has_handicap { Color::White } else { Color::Black };
        self.0.ancestry(node).find_map(stated).unwrap_or(default)
    }

    /// Provisional values by node index. Children come after their parents, so it goes backwards.
    fn values(&self, nodes: &[NodeId]) -> Vec<Option<f64>> {
        let mut values = vec![None; self.0.id_limit()];
        let mut sides = vec![None; self.0.id_limit()];
        for &node in nodes.iter().rev() {
            let children: Vec<usize> = self.0.children(node).map(NodeId::index).collect();
            let has = |color| children.iter().any(|&child| sides[child] == Some(color));
            let agreed =
                Color::BOTH.into_iter().find(|&color| has(color) && !has(color.opponent()));
            sides[node.index()] = self.mover(node).or(agreed);

            let player = self.turn(node);
            let choose = |color, options: Vec<Option<f64>>| {
                options.into_iter().flatten().reduce(if color == Color::Black {
                    f64::max
                } else {
                    f64::min
                })
            };
            let options = |tenuki: bool| -> Vec<Option<f64>> {
                let group = children
                    .iter()
                    .filter(|&&child| (sides[child] == Some(player.opponent())) == tenuki);
                group.map(|&child| values[child]).collect()
            };
            values[node.index()] = if children.is_empty() {
                self.0.properties(node).get("V").map(|value| value.raw().parse().unwrap())
            } else {
                choose(
                    player,
                    [options(false), vec![choose(player.opponent(), options(true))]].concat(),
                )
            };
        }
        values
    }
}

#[test]
fn minimax_agrees_with_a_naive_version() {
    for_seeds(|rng| {
        let (tree, evaluation) = crate::testing::evaluated(&random_game(rng));
        let nodes: Vec<NodeId> = tree.subtree(tree.games().next().unwrap()).collect();
        let values = Naive(&tree).values(&nodes);
        for &node in &nodes {
            assert_eq!(evaluation[node].provisional().map(Rating::for_black), values[node.index()]);
            let unrated =
                tree.subtree(node).filter(|&n| tree.is_leaf(n) && values[n.index()].is_none());
            assert_eq!(evaluation[node].unrated_leaves as usize, unrated.count());
            let end = evaluation.best_line(&tree, node).last();
            assert!(end.is_none_or(|end| tree.is_leaf(end)));
            assert_eq!(end.and_then(|end| values[end.index()]), values[node.index()]);
        }
    });
}

#[test]
fn next_and_previous_unrated_go_round_in_file_order() {
    for_seeds(|rng| {
        let (tree, evaluation) = crate::testing::evaluated(&random_game(rng));
        let nodes: Vec<NodeId> = tree.subtree(tree.games().next().unwrap()).collect();
        let is_unrated_leaf = |node: &NodeId| tree.is_leaf(*node) && evaluation[*node].is_unrated();
        for (place, &node) in nodes.iter().enumerate() {
            let next = nodes[place + 1..].iter().chain(&nodes).copied().find(is_unrated_leaf);
            let previous = nodes.iter().chain(&nodes[..place]).copied().rfind(is_unrated_leaf);
            assert_eq!(evaluation.unrated_leaf(&tree, node, Direction::Next), next);
            assert_eq!(evaluation.unrated_leaf(&tree, node, Direction::Previous), previous);
        }
    });
}

#[test]
fn a_line_of_200_000_moves_needs_no_stack() {
    let moves = "(;B[aa](;W[]".repeat(100_000);
    let mut collection = read(&format!("(;{moves}V[1]{})", ")".repeat(200_000)));
    collection.sort(MainLine::Keep);
    let report = &read(&compact(&collection.tree)).reports()[0];
    assert_eq!((report.nodes, report.best_line.len()), (200_001, 200_000));
}
