use super::*;
use crate::go::{BoardSize, Corner, Symmetry};
use crate::record::Position;
use crate::testing::{compact, first_game};

#[test]
fn a_corner_tree_is_one_whose_moves_keep_to_a_corner() {
    let corner = |sgf| {
        let (tree, root) = first_game(sgf);
        corner_of_tree(&tree, root)
    };
    assert_eq!(corner("(;;B[pd];W[qf])"), Some(Corner::UpperRight));
    assert_eq!(corner("(;AB[cp]AW[ep])"), Some(Corner::LowerLeft));
    assert_eq!(corner("(;;B[pp];W[qn];B[nq];W[];B[rp];W[qk];AW[dd])"), Some(Corner::LowerRight));
    assert_eq!(corner("(;AB[dd][dp]AW[pp];B[pd];W[qf];B[nc])"), Some(Corner::UpperRight));
    for other in ["(;)", "(;;B[pd];W[dp])", "(;SZ[9];B[gc];W[ge])", "(;HA[2]AB[pd][dp];W[qf])"] {
        assert_eq!(corner(other), None, "{other}");
    }
}

#[test]
fn a_copy_is_turned_just_as_its_preview() {
    let (tree, root) = first_game("(;AB[qd]AW[od][nc])");
    let board = Position::at(&tree, root).board;
    for symmetry in Symmetry::all(BoardSize::STANDARD) {
        for swaps_colors in [false, true] {
            let placement = Placement { symmetry, swaps_colors };
            let placed = PlacedJoseki::of(&tree, root, placement);
            let turned = placement.turn(&board);
            assert!(Position::at(&placed.tree, placed.root).board.has_same_stones(&turned));
        }
    }
}

#[test]
fn a_joseki_takes_the_corner_that_has_its_first_stone_and_loses_the_lines_that_do_not_fit() {
    let (tree, root) = first_game("(;;B[qd](;W[od];B[jc];W[hc])(;W[oc]))");
    let (other, end) = first_game("(;AB[pd][dd][pp][jq]AW[cp])");
    let opening = Position::at(&other, end).board;
    let mut placed = PlacedJoseki::of(&tree, root, Placement::fitting(&tree, root, &opening));
    assert_eq!((placed.corner, placed.surround(&opening)), (Corner::LowerLeft, 1));
    assert_eq!(compact(&placed.tree), "(;PL[W]HA[0]AB[dd][pd][pp][jq];W[cp];B[eq])");
}
