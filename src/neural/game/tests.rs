use super::stones::Stones;
use super::*;
use crate::go::{BoardSize, Color, Conditions, History, Move, Point, RuleSet, Vertex};
use crate::testing::{board_from, for_seeds};

fn square(side: u8) -> BoardSize {
    BoardSize::new(side, side).unwrap()
}

fn state(rows: &[&str], side: u8, rules: RuleSet) -> GameState {
    let conditions = Conditions { rules: rules.rules(), ..Conditions::default() };
    GameState::new(&board_from(rows, square(side)), Color::Black, conditions).unwrap()
}

fn after(mut state: GameState, moves: &str) -> GameState {
    moves.split(' ').for_each(|letters| state.play(Point::from_sgf(letters).into()));
    state
}

fn letters(points: PointSet) -> String {
    Vec::from_iter(points.points().map(|point| point.to_sgf())).join(" ")
}

#[test]
fn its_stones_and_legal_moves_are_those_of_the_editors_board() {
    for_seeds(|random| {
        let size = BoardSize::new(random.u8(2..6), random.u8(2..5)).unwrap();
        let rules = random.choice(RuleSet::common()).unwrap().rules();
        let (mut board, mut history) = (board_from(&[], size), History::new(rules.ko));
        board.suicide = rules.suicide;
        let conditions = Conditions { rules, ..Conditions::default() };
        let mut state = GameState::new(&board, Color::Black, conditions).unwrap();
        for _ in 0..60 {
            let is_legal =
                |&point: &Point| history.check(&board, Move::at(state.turn, point)).is_ok();
            let legal = Vec::from_iter(size.region().points().filter(is_legal));
            assert_eq!(Vec::from_iter(state.legal_points().points()), legal);
            let vertex = Vertex::from(random.choice(legal).filter(|_| random.u8(..12) > 0));
            history.execute(&mut board, Move { color: state.turn, vertex });
            state.play(vertex);
            assert_eq!(state.stones.of, Stones::on(&board).of);
        }
    });
}

#[test]
fn a_ladder_works_unless_a_stone_breaks_it() {
    let ladders = |rows: &[&str]| {
        let Ladders { captured, ataris } =
            Ladders::on(&Stones::on(&board_from(rows, BoardSize::STANDARD)), Color::White);
        [letters(captured), letters(ataris)]
    };
    let mut rows = vec![""; 16];
    (rows[3], rows[4]) = ("....XX", "...XO");
    assert_eq!(ladders(&rows), ["ee", "ef"]);
    rows[5] = "....X";
    assert_eq!(ladders(&rows), ["ee", ""], "it is in atari already");
    rows[14] = "..............O";
    assert_eq!(ladders(&rows), ["", ""]);
}

#[test]
fn only_stones_inside_a_pass_alive_group_are_counted_as_dead() {
    let lead = |rows: &[&str], rules: RuleSet| state(rows, 5, rules).counted().black_lead;
    let two_eyes_each = ["O.XO.", "XXXOO", ".XXO.", "XXXOO", "XXXOO"];
    assert_eq!(lead(&two_eyes_each, RuleSet::TrompTaylor), 15.0 - 10.0);
    let one_space = ["O.XO.", "..XOO", "..XO.", "..XOO", "..XOO"];
    assert_eq!(lead(&one_space, RuleSet::TrompTaylor), 5.0 - 11.0);
    let taxed = [".OX.X", "OOXXX", ".OX.X", "OOXXX", "OOOOO"];
    assert_eq!(lead(&taxed, RuleSet::StoneScoring), (12.0 - 2.0) - (13.0 - 2.0));
}

#[test]
fn two_passes_end_a_game_but_the_button_is_no_pass() {
    let ending = |rules, moves| after(state(&[], 5, rules), moves).ending;
    assert_eq!(ending(RuleSet::Chinese, "pass cc pass"), None);
    assert_eq!(ending(RuleSet::Chinese, "cc pass pass"), Some(GameEnd::Passes));
    assert_eq!(ending(RuleSet::AgaButton, "cc pass pass"), None);
    assert_eq!(ending(RuleSet::AgaButton, "cc pass pass pass"), Some(GameEnd::Passes));
    assert_eq!(after(state(&[], 5, RuleSet::AgaButton), "cc pass").counted().black_lead, 24.5);
}

#[test]
fn a_triple_ko_has_no_result_once_it_has_gone_round_twice() {
    let kos = [".XO...XO...XO.", "XO.O.X.XO.XO.O", ".XO...XO...XO."];
    let once = after(state(&kos, 19, RuleSet::Japanese), "cb gb mb bb hb lb");
    assert_eq!(once.ending, None);
    assert_eq!(after(once, "cb gb mb bb hb lb").ending, Some(GameEnd::NoResult));
}
