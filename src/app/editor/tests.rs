use fastrand::Rng;

use super::*;
use crate::go::{Move, Point, Region, Vertex};
use crate::study::rating::{Direction, MainLine, Rating, SortScope, erase_stale_edits, sort_edits};
use crate::study::reshape::{Transform, transform};
use crate::task::Progress;
use crate::testing::{for_seeds, random_game, read, written};

/// Sorts, erases stale values and adds a node.
fn bulk_plan(root: NodeId) -> impl Plan {
    move |tree: &mut Tree, evaluation: &Evaluation| {
        let mut edits = sort_edits(tree, evaluation, root, SortScope::Subtree, MainLine::Sort);
        edits.extend(erase_stale_edits(tree, evaluation, root));
        edits.push(Edit::Attach { node: tree.create("V[1]"), parent: root, before: None });
        Planned { edits, report: String::new() }
    }
}

fn act_at_random(editor: &mut Editor, rng: &mut Rng) {
    let nodes: Vec<NodeId> =
        editor.games().iter().flat_map(|&root| editor.tree().subtree(root)).collect();
    let node = nodes[rng.usize(..nodes.len())];
    let point = Point::new(rng.u8(..5), rng.u8(..5));
    let color = Color::BOTH[rng.usize(..2)];
    let direction = [Direction::Next, Direction::Previous][rng.usize(..2)];
    // A refusal is as good an outcome as any: it must change nothing.
    let _ = match rng.u8(..24) {
        0..3 => editor.play(Move::at(color, point)),
        3 => editor.play(Move { color, vertex: Vertex::Pass }),
        4 | 5 => editor.rate(Rating::whole(rng.i8(-2..=2))),
        6 => editor.clear_value(node),
        7 => editor.delete_branch(),
        8 => editor.shift_variation(direction),
        9 => editor.make_main_line(),
        10 => editor.undo(),
        11 => editor.redo(),
        17 => editor.remove_game(editor.root()),
        12 => editor.toggle_fold(node).map_err(EditError::from),
        other => {
            match other {
                13 => editor.set_stone(point, rng.bool().then_some(color)),
                14 => editor.set_text(
                    editor.cursor(),
                    TextField::Comment,
                    ["", "a]", "\\"][rng.usize(..3)],
                ),
                15 => drop(editor.edit_now(bulk_plan(editor.root()))),
                16 => {
                    let outcome =
                        editor.prepare(bulk_plan(editor.root()))(&Progress::default()).unwrap();
                    editor.accept(outcome);
                }
                18 if rng.bool() => editor.add_game("SZ[19]"),
                18 => editor.move_game(editor.root(), rng.usize(..3)),
                19 => editor.set_turn(color),
                20 => editor.toggle_dimming(&[point]),
                _ => editor.go_to(node),
            }
            Ok(())
        }
    };
}

fn random_editor(rng: &mut Rng) -> Editor {
    Editor::new(read(&(random_game(rng) + &random_game(rng))))
}

#[test]
fn random_edits_undo_to_the_start_and_redo_to_the_end() {
    for_seeds(|rng| {
        let mut editor = random_editor(rng);
        let start = written(editor.tree());
        (0..60).for_each(|_| act_at_random(&mut editor, rng));
        while editor.redo().is_ok() {}
        let end = written(editor.tree());
        while editor.undo().is_ok() {}
        assert_eq!(written(editor.tree()), start);
        assert!(!editor.is_modified());
        while editor.redo().is_ok() {}
        assert_eq!(written(editor.tree()), end);
    });
}

#[test]
fn incremental_values_and_positions_equal_fresh_ones() {
    for_seeds(|rng| {
        let mut editor = random_editor(rng);
        for _ in 0..40 {
            act_at_random(&mut editor, rng);
            let (tree, cursor) = (editor.tree(), editor.cursor());
            let mut fresh = Evaluation::of(tree);
            fresh.keep_bounds(tree);
            let fresh_bounds = crate::study::rating::BoundsQuery::new(
                tree,
                &fresh,
                editor.root(),
                editor.root(),
                editor.scale().range(),
            );
            for node in tree.games().flat_map(|root| tree.subtree(root)) {
                let kept = format!("{:?}", editor.evaluation()[node]);
                assert_eq!(kept, format!("{:?}", fresh[node]));
            }
            assert!(
                tree.subtree(editor.root())
                    .all(|node| editor.bounds_query().bounds(node) == fresh_bounds.bounds(node))
            );
            assert_eq!(editor.position(), &Position::at(tree, cursor));
            assert!(editor.best_line().iter().copied().eq(fresh.best_line(tree, cursor)));
            assert!(tree.ancestry(cursor).skip(1).all(|above| !editor.folds().is_folded(above)));
        }
    });
}

#[test]
fn a_stone_set_up_high_in_a_long_line_reaches_its_end() {
    let mut editor =
        Editor::new(read(&format!("(;SZ[5]{};C[here]{})", ";B[]".repeat(128), ";W[]".repeat(300))));
    let setup_node = editor.tree().main_line(editor.root()).nth(129).unwrap();
    editor.go_to(setup_node);
    editor.set_stone(Point::new(1, 1), Some(Color::White));
    editor.go_to_end();
    assert_eq!(editor.position().board.stone(Point::new(1, 1)), Some(Color::White));
    assert_eq!(editor.position().move_number, 428);
}

#[test]
fn typing_is_one_step_until_a_save() {
    let mut editor = Editor::new(read("(;)"));
    let root = editor.root();
    ["a", "ab"].into_iter().for_each(|text| editor.set_text(root, TextField::Comment, text));
    let saved = editor.seal();
    editor.mark_saved(saved);
    ["abc", "abcd"].into_iter().for_each(|text| editor.set_text(root, TextField::Comment, text));
    assert!(editor.is_modified());
    editor.undo().unwrap();
    assert_eq!((editor.properties().text(), editor.is_modified()), ("C[ab]", false));
    editor.undo().unwrap();
    assert_eq!((editor.properties().text(), editor.is_modified()), ("", true));
}

#[test]
fn a_corner_is_found_only_where_the_whole_tree_keeps_to_it() {
    let corner = |sgf| Editor::new(read(sgf)).corner();
    let upper_right = Region { min: Point::new(10, 0), max: Point::new(18, 8) };
    assert_eq!(corner("(;AB[pd](;W[qf])(;W[tt];B[nc]))"), Some(upper_right));
    assert_eq!(corner("(;AB[pd](;W[qf])(;W[dp]))"), None);
    assert_eq!(corner("(;)"), None);
}

#[test]
fn the_oldest_steps_go_when_the_history_is_too_large_and_the_file_stays_modified() {
    let mut editor = Editor::new(read(&format!("(;{})", ";B[aa]".repeat(5000))));
    let (root, mut states) = (editor.root(), Vec::new());
    editor.limit_history(2 << 20);
    for round in 0..12 {
        let rotate = move |tree: &mut _, _: &_| Planned {
            edits: transform(tree, root, Transform::RotateClockwise).edits,
            report: String::new(),
        };
        states.push(written(editor.tree()));
        if round % 2 == 0 {
            editor.edit_now(rotate);
        } else {
            editor.accept(editor.prepare(rotate)(&Progress::default()).unwrap());
        }
    }
    let left = editor.take_history_trimmed().unwrap();
    assert!((2..6).contains(&left), "{left}");
    assert_eq!(editor.take_history_trimmed(), None);
    for _ in 0..left {
        editor.undo().unwrap();
        assert_eq!(written(editor.tree()), states.pop().unwrap());
    }
    assert_eq!((editor.undo(), editor.is_modified()), (Err(EditError::UndoDropped), true));
}

#[test]
fn a_step_larger_than_the_whole_limit_can_still_be_undone() {
    let mut editor = Editor::new(read("(;)"));
    editor.limit_history(1);
    editor.rate(Rating::whole(1)).unwrap();
    assert_eq!((editor.undo(), editor.is_modified()), (Ok(()), false));
}

fn shown_nodes(editor: &Editor) -> Vec<&str> {
    let tree = editor.tree();
    let is_shown =
        |&node: &NodeId| tree.ancestry(node).skip(1).all(|above| !editor.folds().is_folded(above));
    tree.subtree(editor.root()).filter(is_shown).map(|node| tree.properties(node).text()).collect()
}

#[test]
fn folding_what_is_rated_leaves_the_way_to_each_unrated_leaf() {
    let mut editor = Editor::new(read("(;(;B[aa];W[ab]V[1])(;B[bb](;W[bc])(;W[bd];B[be]V[2])))"));
    editor.go_to_end();
    editor.fold_rated();
    assert_eq!(shown_nodes(&editor), ["", "B[aa]", "B[bb]", "W[bc]", "W[bd]"]);
    assert_eq!(editor.properties().text(), "B[aa]");
}

#[test]
fn a_wide_tree_opens_folded_and_unfolds_along_the_cursor() {
    let mut editor = Editor::new(read(&format!("(;{})", "(;B[aa](;W[bb])(;W[cc]))".repeat(300))));
    assert_eq!(shown_nodes(&editor).len(), 1 + 300);
    for direction in [Direction::Previous, Direction::Next] {
        editor.go_to(editor.unrated_leaf(direction).unwrap());
        assert_eq!(shown_nodes(&editor).len(), 1 + 300 + 2);
    }
}
