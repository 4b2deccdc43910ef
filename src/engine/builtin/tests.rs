use super::*;
use crate::go::{BoardSize, Symmetry};
use crate::testing::{board_from, read};

const SIZE: BoardSize = BoardSize::STANDARD;
const JOSEKI: &str = "(;B[dd];W[cc](;B[dc];W[cd]V[1])(;B[cd];W[dc];B[ec]V[3])(;B[ee]))";

fn suggestion(book: &Book, board: &Board, color: Color, earlier: &[Board]) -> Suggestion {
    suggest(
        book,
        &MoveRequest {
            board,
            color,
            earlier,
            only: &[],
            time: Duration::from_secs(600),
            progress: &Progress::default(),
        },
    )
}

fn by_rules(rows: &[&str], size: u8, last: Option<Point>) -> Option<Point> {
    let size = BoardSize::new(size, size).unwrap();
    heuristics::choose(&board_from(rows, size), Color::Black, last, |_| true)
}

#[test]
fn the_book_gives_the_minimax_move_in_every_corner_for_either_colour() {
    let book = Book::of(&read(JOSEKI).tree);
    for (symmetry, color) in Symmetry::all(SIZE).zip(Color::BOTH.into_iter().cycle()) {
        let at = |x, y| symmetry.apply(Point::new(x, y), SIZE);
        let mut board = board_from(&[], SIZE);
        for played in [
            Move::at(color, at(3, 3)),
            Move::at(color.opponent(), at(2, 2)),
            Move::at(color, at(2, 3)),
            Move::at(color.opponent(), at(3, 2)),
        ] {
            board.execute(played);
        }
        assert_eq!(book.best_move(&board, color, |_| true), Some(at(4, 2)));
        board.execute(Move::at(color, at(15, 16)));
        let best = book.best_move(&board, color, |_| true);
        assert_eq!(best, Some(at(4, 2)), "a stone in another corner changes nothing");
        board.execute(Move::at(color.opponent(), at(5, 2)));
        let best = book.best_move(&board, color, |_| true);
        assert_ne!(best, Some(at(4, 2)), "one in this corner does");
    }
}

#[test]
fn the_book_prefers_the_better_value_and_knows_no_unrated_move_or_other_size() {
    let book = Book::of(&read("(;SZ[9];B[ee](;W[ec]V[2])(;W[cc]V[-1])(;W[dc]))").tree);
    let nine = board_from(&["", "", "", "", "....X"], BoardSize::new(9, 9).unwrap());
    assert_eq!(book.best_move(&nine, Color::White, |_| true), Some(Point::new(2, 2)));
    let board = board_from(&["", "", "", "", "....X"], SIZE);
    assert_eq!(book.best_move(&board, Color::White, |_| true), None);
    assert!(Book::of(&read("(;B[dd];W[cc])").tree).is_empty());
}

#[test]
fn a_review_makes_no_book_of_the_moves_that_were_played() {
    let empty = board_from(&[], SIZE);
    let first_move = |sgf| Book::of(&read(sgf).tree).best_move(&empty, Color::Black, |_| true);
    assert_eq!(first_move("(;(;B[bb]SBKS[-2];W[pp]SBKS[-2]V[-2]YE[x])(;B[aa]V[-9]))"), None);
    for recommended in [
        "(;(;B[bb]SBKS[-9]V[-9]YE[x])(;B[dd];W[pp]V[0]YE[x]))",
        "(;;B[dd]SBKS[0];W[pp]SBKS[0]V[0])",
    ] {
        assert_eq!(first_move(recommended), Some(Point::new(3, 3)), "{recommended}");
    }
}

#[test]
fn the_book_comes_first_then_the_solver_then_the_rules() {
    let three = board_from(&["...OX", "OOOOX", "XXXXX"], SIZE);
    let book = Book::of(&read("(;AW[da][ab:db]AB[ea:ec][ac:dc];B[pp]V[0])").tree);
    let from = |x, y, source| Suggestion { vertex: Vertex::At(Point::new(x, y)), source };
    assert_eq!(suggestion(&book, &three, Color::Black, &[]), from(15, 15, MoveSource::Book));
    for color in Color::BOTH {
        let suggested = suggestion(&Book::default(), &three, color, &[]);
        assert_eq!(suggested, from(1, 0, MoveSource::Solver));
    }
    let four = board_from(&["....OX", "OOOOOX", "XXXXXX"], SIZE);
    assert_eq!(suggestion(&Book::default(), &four, Color::Black, &[]).source, MoveSource::Rules);
}

#[test]
fn the_rules_take_empty_corners_then_enclose_them() {
    let first = by_rules(&[], 19, None).unwrap();
    assert!([3, 15].contains(&first.x) && [3, 15].contains(&first.y));
    let mut rows = vec![""; 16];
    (rows[3], rows[15]) = ("..X.............X", "..X.............X");
    let enclosure = by_rules(&rows, 19, None).unwrap();
    assert!([4, 14].contains(&enclosure.x) && [2, 16].contains(&enclosure.y), "{enclosure:?}");
}

#[test]
fn the_rules_capture_the_larger_chain() {
    let rows = ["", "", "..X...XX", ".XO..XOO", "..X...XX"];
    assert_eq!(by_rules(&rows, 19, None), Some(Point::new(8, 3)));
}

#[test]
fn the_rules_run_from_atari_but_not_into_a_ladder() {
    let mut rows = vec![""; 16];
    (rows[3], rows[4], rows[5]) = ("....O", "...OX", "....O");
    assert_eq!(by_rules(&rows, 19, None), Some(Point::new(5, 4)));
    rows[3] = "....OO";
    assert_ne!(by_rules(&rows, 19, None), Some(Point::new(5, 4)));
    rows[14] = "..............X";
    assert_eq!(by_rules(&rows, 19, None), Some(Point::new(5, 4)), "a ladder breaker");
}

#[test]
fn the_rules_extend_from_contact() {
    let (rows, stone) = (["", "", "", "...XO"], Point::new(3, 3));
    let last = Some(Point::new(4, 3));
    assert_eq!(by_rules(&rows, 19, last).map(|point| point.distance(stone)), Some(1));
}

#[test]
fn the_rules_pass_rather_than_fill_an_eye_or_a_territory() {
    assert_eq!(by_rules(&[".XXO.", "XXXOO", ".XXO.", "XXXOO", ".XXO."], 5, None), None);
    let rows = ["..XO...", ".XXOO..", "..XO.O.", "XXXOOOO", "..XO.O.", ".XXOO..", "..XO..."];
    assert_eq!(by_rules(&rows, 7, None), None);
}

#[test]
fn a_game_against_itself_is_legal_keeps_off_the_edge_at_first_and_ends() {
    let size = BoardSize::new(7, 7).unwrap();
    let (mut board, mut earlier, mut passes) = (board_from(&[], size), Vec::new(), 0);
    for color in Color::BOTH.into_iter().cycle().take(3 * size.area()) {
        let request = MoveRequest {
            board: &board,
            color,
            earlier: &earlier,
            only: &[],
            time: Duration::ZERO,
            progress: &Progress::default(),
        };
        let vertex = suggest(&Book::default(), &request).vertex;
        assert!(earlier.len() >= 8 || vertex.point().is_some_and(|point| size.line(point) > 1));
        earlier.push(board.clone());
        assert_eq!(board.execute(Move { color, vertex }), None);
        passes = if vertex == Vertex::Pass { passes + 1 } else { 0 };
        if passes == 2 {
            break;
        }
    }
    assert_eq!(passes, 2);
}
