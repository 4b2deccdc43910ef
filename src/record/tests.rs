use super::*;
use crate::go::{BoardSize, Color, Illegal, Point};
use crate::record::tree::Properties;
use crate::testing::read;

fn final_position(sgf: &str) -> Position {
    let tree = read(sgf).tree;
    Position::at(&tree, tree.main_line(tree.games().next().unwrap()).last().unwrap())
}

/// Rows of `X`, `O` and `.`, separated by blanks.
fn diagram(position: &Position) -> String {
    let size = position.board.size();
    let mark = |x, y| match position.board.stone(Point::new(x, y)) {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '.',
    };
    let row = |y| (0..size.width()).map(|x| mark(x, y)).collect::<String>();
    (0..size.height()).map(row).collect::<Vec<_>>().join(" ")
}

#[test]
fn setup_works_anywhere_and_in_compressed_lists() {
    let position = final_position("(;SZ[4:3]AB[aa:bb];W[dc];AE[aa]AW[bb]PL[W])");
    assert_eq!(diagram(&position), ".X.. XO.. ...O");
    assert_eq!((position.turn, position.move_number), (Color::White, 1));
}

#[test]
fn setup_comes_before_the_move_of_its_node() {
    assert_eq!(diagram(&final_position("(;SZ[3:2]B[ab]AW[aa]AB[ba])")), ".X. X..");
}

#[test]
fn a_recorded_illegal_move_is_played_and_flagged() {
    let position = final_position("(;SZ[2];B[aa];W[aa])");
    assert_eq!((diagram(&position).as_str(), position.illegal), ("O. ..", Some(Illegal::Occupied)));
}

#[test]
fn tt_is_a_point_only_on_boards_that_have_it() {
    assert_eq!(final_position("(;SZ[19];B[tt])").last_move.unwrap().vertex.point(), None);
    let large = final_position("(;SZ[52];B[tt];W[ZZ])").board;
    assert_eq!(large.stone(Point::new(19, 19)), Some(Color::Black));
    assert_eq!(large.stone(Point::new(51, 51)), Some(Color::White));
}

#[test]
fn markup_of_ff3_and_ff4_is_read() {
    let text = "TR[aa:ba]M[cc]L[dd][ee]LB[ff:a\\:b][zz:off]AR[aa:bb]";
    let markup = Markup::of(Properties::new(text), BoardSize::STANDARD);
    let shapes: Vec<Shape> = markup.marks.iter().map(|mark| mark.shape).collect();
    assert_eq!(shapes, [Shape::Triangle, Shape::Triangle, Shape::Cross]);
    let labels = markup.labels.iter().map(|label| &label.text).collect::<Vec<_>>();
    assert_eq!(labels, ["a", "b", "a:b"]);
    let expected = [MarkupLine { from: Point::new(0, 0), to: Point::new(1, 1), is_arrow: true }];
    assert_eq!(markup.lines, expected);
}

#[test]
fn a_handicap_game_starts_with_its_stones_and_white_to_play() {
    let game = NewGame { size: BoardSize::new(7, 9).unwrap(), komi: 0.5, handicap: 2, rules: None };
    let position = final_position(&format!("(;{})", game.root_properties()));
    let expected = "....... ....... ....X.. ....... ....... ....... ..X.... ....... .......";
    assert_eq!(diagram(&position), expected);
    assert_eq!(position.turn, Color::White);
}

#[test]
fn changing_one_setup_stone_respells_only_its_value() {
    let changed = |inherited, wanted| {
        let node = Properties::new("AB[aa:ba][cc:dd]C[x]");
        with_setup_stone(node, BoardSize::STANDARD, Point::new(0, 0), inherited, wanted)
    };
    assert_eq!(changed(None, None), "AB[ba][cc:dd]C[x]");
    assert_eq!(changed(None, Some(Color::White)), "AB[ba][cc:dd]C[x]AW[aa]");
    assert_eq!(changed(Some(Color::White), None), "AB[ba][cc:dd]C[x]AE[aa]");
}

#[test]
fn short_decimals_read_as_the_standard_parser_reads_them() {
    crate::testing::for_seeds(|rng| {
        let text = format!("{}.{}", rng.i32(-99_999..99_999), rng.u32(..999_999));
        assert_eq!(parse_real(&text), text.parse().ok());
    });
}

#[test]
fn a_result_that_fox_counts_in_stones_is_shown_in_points() {
    let result = |root: &str| {
        let (tree, root) = crate::testing::first_game(&format!("(;{root})"));
        GameInfo::of(&tree, root).result_phrase().unwrap()
    };
    assert_eq!(result("AP[foxwq]RU[Chinese]RE[W+12.75]"), "W+25.5 (W+12.75 in stones)");
    assert_eq!(result("AP[foxwq]RU[Chinese]RE[B+7.50]"), "B+15 (B+7.50 in stones)");
    assert_eq!(result("AP[foxwq]RU[Chinese]RE[W+25.5]"), "W+25.5");
    assert_eq!(result("AP[foxwq]RU[Japanese]RE[B+0.50]"), "B+0.50");
    assert_eq!(result("KM[7.5]RE[B+0.75]"), "B+1.5 (B+0.75 in stones)");
    assert_eq!(result("RU[Chinese]RE[B+7.50]"), "B+7.50");
}
