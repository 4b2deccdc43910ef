use super::*;
use crate::go::{BoardSize, Color, Conditions, Move, RuleSet};
use crate::testing::board_from;

fn position(rows: &[&str], rules: RuleSet) -> EnginePosition {
    let size = BoardSize::new(rows[0].len() as u8, rows.len() as u8).unwrap();
    let conditions = Conditions { rules: rules.rules(), komi: 0.5, handicap: 0 };
    EnginePosition::of_game(board_from(rows, size), conditions)
}

fn settled(position: &EnginePosition) -> Settlement {
    settle(None, position, None, &Progress::default()).unwrap()
}

fn at(letters: &str) -> Point {
    Point::from_sgf(letters).unwrap()
}

fn with_top_rows(top: [&'static str; 2]) -> EnginePosition {
    position(&[&top[..], &["..XO..."; 5]].concat(), RuleSet::Japanese)
}

#[test]
fn the_last_dame_forces_a_connection_whoever_fills_it() {
    let mut game = with_top_rows(["...X.O.", "..XOOO."]);
    assert_eq!(game.count(&Settlement::default()), -2.5);
    for turn in Color::BOTH {
        game.turn = turn;
        let settlement = settled(&game);
        assert!(settlement.moves.contains(&Move::at(Color::Black, at("ca"))), "{settlement:?}");
        assert_eq!((game.count(&settlement), settlement.moves.len()), (-3.5, 2));
    }
}

#[test]
fn a_last_ko_is_connected_and_a_needless_move_is_taken_back() {
    let game = with_top_rows([".X.XO..", "..XO..."]);
    let start = EndPosition { board: game.board().clone(), dead: Vec::new() };
    let (progress, mut moves) = (Progress::default(), vec![Move::at(Color::White, at("ff"))]);
    let tactics = Tactics::new(&progress);
    tactics.connect_ataris(&start, &mut moves);
    tactics.drop_needless(&start, &mut moves);
    assert_eq!(moves, [Move::at(Color::Black, at("ca"))]);
}

#[test]
fn an_unfinished_game_is_not_played_out() {
    let rows = [".........", "..X...O..", ".........", "........."];
    let settlement = settled(&position(&rows, RuleSet::Japanese));
    assert!(settlement.is_unfinished && settlement.moves.is_empty());
}

#[test]
fn agreed_dead_stones_are_kept_to() {
    let game = with_top_rows(["O.XO...", "..XO..X"]);
    let agreed = [at("aa")];
    let settlement = settle(None, &game, Some(&agreed), &Progress::default()).unwrap();
    assert_eq!(settlement.dead, agreed);
    assert_eq!(settled(&game).dead, [at("aa"), at("gb")]);
}

#[test]
fn bent_four_in_the_corner_is_dead_under_japanese_rules_and_a_seki_is_not() {
    let below = ["....XO..."; 4];
    let bent_four = ["XX.OXO...", "XOOOXO...", ".OXXXO...", "OOX.XO...", "XXX.XO..."];
    let game = position(&[&bent_four[..], &below].concat(), RuleSet::Japanese);
    let settlement = settled(&game);
    assert_eq!(settlement.dead.len(), 7, "{settlement:?}");
    assert!(settlement.dead.contains(&at("bb")) && !settlement.unsure.contains(&at("da")));
    assert_eq!(game.count(&settlement), (18.0 + 2.0 + 7.0 * 2.0) - 27.0 - 0.5);

    let seki = [".XXX.OX..", "OOOOOOX..", "XXXXXXX..", ".........", "........."];
    let mut judged = DeadStones::default();
    let board = position(&seki, RuleSet::Japanese).board().clone();
    Tactics::new(&Progress::default()).mark_bent_fours(&board, &mut judged);
    assert_eq!(judged, DeadStones::default());
}
