//! The network here is random, so what a search gets right it owes to the rules alone.

use super::*;
use crate::go::{BoardSize, Conditions, Point, RuleSet};
use crate::testing::{board_from, tiny_evaluator};

fn state(rows: &[&str], rules: RuleSet) -> GameState {
    let conditions = Conditions { rules: rules.rules(), komi: 0.5, handicap: 0 };
    GameState::new(&board_from(rows, BoardSize::new(5, 5).unwrap()), Color::Black, conditions)
        .unwrap()
}

fn lopsided() -> GameState {
    state(&["", ".X", "...O"], RuleSet::Japanese)
}

fn run(searches: &mut [Search], visits: u32, evaluator: &mut Evaluator) {
    while advance(searches, visits, evaluator).unwrap() {}
}

fn searched(search: Search, visits: u32, evaluator: &mut Evaluator) -> Search {
    let mut searches = [search];
    run(&mut searches, visits, evaluator);
    let [search] = searches;
    search
}

fn report(state: GameState, avoid: Vec<Avoid>, visits: u32) -> Report {
    searched(Search::new(state, avoid), visits, &mut tiny_evaluator()).report()
}

#[test]
fn a_line_that_ends_the_game_gets_the_count() {
    for turn in Color::BOTH {
        let mut state = state(&[".XXO.", "XXXOO", ".XXO.", "XXXOO", ".XXO."], RuleSet::TrompTaylor);
        state.give_turn(turn);
        let points = || state.size.region().points().map(Vertex::At);
        let avoid = Color::BOTH.map(|color| Avoid::of(color, 2, points()));
        let Report { moves, mean: values, ownership, .. } =
            report(state.clone(), avoid.into(), 1000);
        assert_eq!(moves[0].line, [Vertex::Pass; 2]);
        assert!((values.lead - (15.0 - 10.0 - 0.5)).abs() < 0.1 && values.winrate() > 0.99);
        assert!(ownership[0] > 0.99 && ownership[4] < -0.99);
    }
}

#[test]
fn it_finds_the_capture_that_wins_the_count() {
    // Whoever plays on the last point of the top row captures, and the game is then over.
    for (turn, lead) in [(Color::Black, 1.0), (Color::White, -1.0)] {
        let mut state = state(&["OO.XX", "XXXOO", ".XXO.", "XXOOO", ".XXO."], RuleSet::TrompTaylor);
        state.give_turn(turn);
        let capture = Vertex::At(Point::new(2, 0));
        let others = || state.size.region().points().map(Vertex::At).filter(|&at| at != capture);
        let avoid = Color::BOTH.map(|color| Avoid::of(color, 9, others()));
        let best = report(state.clone(), avoid.into(), 1000).moves.remove(0);
        assert_eq!((best.vertex, best.values.win_loss.round()), (capture, lead));
    }
}

#[test]
fn a_report_has_just_its_visits_and_legal_lines() {
    let report = report(lopsided(), Vec::new(), 300);
    assert_eq!(report.visits, 300);
    assert_eq!(report.moves.iter().map(|found| found.visits).sum::<u32>(), 299);
    for found in &report.moves {
        let mut state = lopsided();
        assert_eq!(found.line[0], found.vertex);
        for &vertex in &found.line {
            assert!(vertex.point().is_none_or(|point| state.legal_points().contains(point)));
            state.play(vertex);
        }
    }
    assert!(report.moves[0].line.len() > 1);
}

#[test]
fn no_move_is_both_better_and_more_searched_than_the_first() {
    let mut evaluator = tiny_evaluator();
    for rows in [["X", "", ".O"], ["", ".X", "...O"], [".X", "..O", ""], ["", "..X", ".O"]] {
        let mut search = Search::new(state(&rows, RuleSet::Chinese), Vec::new());
        for visits in 2..150 {
            search = searched(search, visits, &mut evaluator);
            let moves = search.report().moves;
            let outdoes = |other: &MoveReport| {
                other.visits >= moves[0].visits && other.values.utility > moves[0].values.utility
            };
            assert!(!moves.iter().any(outdoes), "{rows:?} at {visits} visits");
        }
    }
}

#[test]
fn avoided_moves_stay_out_of_the_lines_to_their_depth() {
    let size = lopsided().size;
    let is_left = |vertex: &Vertex| vertex.point().is_some_and(|point| point.x < 2);
    let right = Vec::from_iter(size.vertices().filter(|vertex| !is_left(vertex)));
    let avoid = Color::BOTH.map(|color| Avoid::of(color, 2, right.clone()));
    let lines = report(lopsided(), avoid.into(), 400).moves.into_iter().map(|found| found.line);
    let lines = Vec::from_iter(lines);
    assert!(lines.iter().all(|line| line.iter().take(2).all(is_left)));
    assert!(!lines.iter().all(|line| line.iter().all(is_left)));

    let report = report(lopsided(), vec![Avoid::of(Color::Black, 1, size.vertices())], 50);
    assert_eq!((report.visits, report.moves.len()), (1, 0));
}

#[test]
fn mirror_images_share_one_search() {
    let report = report(state(&[], RuleSet::Japanese), Vec::new(), 200);
    let at = |x, y| report.moves.iter().find(|found| found.vertex == Vertex::At(Point::new(x, y)));
    for (x, y) in [(0, 0), (1, 1), (1, 2), (0, 1)] {
        let figures = |x, y| at(x, y).map(|found| (found.visits, found.values, found.line.len()));
        assert!(figures(x, y).is_some());
        assert_eq!([figures(4 - x, y), figures(y, x)], [figures(x, y); 2]);
    }
    assert!((report.ownership[1] - report.ownership[5]).abs() < 1e-6);
}

#[test]
fn the_tree_is_kept_for_a_later_position_of_the_same_game_only() {
    let evaluator = &mut tiny_evaluator();
    let mut first = || searched(Search::new(lopsided(), Vec::new()), 300, evaluator);
    let best = first().report().moves.remove(0);
    let mut next = lopsided();
    next.play(best.vertex);
    let reused = Search::new(next.clone(), Vec::new()).reusing(first());
    assert!(reused.visits() > 2);
    let visits = reused.report().moves.iter().map(|found| found.visits).sum::<u32>() + 1;
    assert_eq!(visits, reused.visits());
    assert_eq!(Search::new(lopsided(), Vec::new()).reusing(first()).visits(), 300);

    let avoid = vec![Avoid::of(next.turn, 1, [Vertex::Pass])];
    assert_eq!(Search::new(next, avoid).reusing(first()).visits(), 0);
    let mut other_rules = state(&["", ".X", "...O"], RuleSet::Chinese);
    other_rules.play(best.vertex);
    assert_eq!(Search::new(other_rules, Vec::new()).reusing(first()).visits(), 0);
}

#[test]
fn searches_share_batches_and_evaluations() {
    let evaluator = &mut tiny_evaluator();
    let search = |point| {
        let mut state = lopsided();
        state.play(Vertex::At(point));
        Search::new(state, Vec::new())
    };
    let searches = || Vec::from_iter(lopsided().legal_points().points().take(12).map(search));
    let mut first = searches();
    advance(&mut first, 20, evaluator).unwrap();
    assert_eq!(evaluator.evaluations, 12, "one batch has taken every root");
    run(&mut first, 20, evaluator);
    assert!(first.iter().all(|search| search.visits() == 20));

    let before = evaluator.evaluations;
    run(&mut searches(), 1, evaluator);
    assert_eq!(evaluator.evaluations, before);
}

#[test]
fn points_matter_more_once_the_game_is_decided_and_a_sure_evaluation_counts_for_more() {
    let utility =
        |win_loss| Utility::around(Values { win_loss, ..Values::default() }, BoardSize::STANDARD);
    assert!(utility(-1.0).of_score(1.0, 0.0) > 3.0 * utility(0.0).of_score(1.0, 0.0));
    let weight = |value_error, score_error| {
        utility(0.0).weight_of(0.0, Uncertainty { value_error, score_error, variance_time: 0.0 })
    };
    assert_eq!(weight(0.0, 0.0), 8.0);
    assert!(weight(0.5, 0.0) < 1.0 && weight(0.0, 20.0) < 1.0);
}
