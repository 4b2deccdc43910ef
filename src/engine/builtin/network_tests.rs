//! The engine with a network of random weights. `tests/cli/network.rs` has a real one play Go.

use super::*;
use crate::engine::{Choice, Effort, Engine, EngineError, Level, Limits};
use crate::go::BoardSize;
use crate::task::Cancelled;
use crate::testing::{first_game, tiny_evaluator};

fn engine(level: Level) -> BuiltinEngine {
    let limits = Limits { effort: Effort::Visits(40), level, ..Limits::default() };
    BuiltinEngine::new(limits, Some(Searcher::new(tiny_evaluator())))
}

fn at_end(sgf: &str) -> EnginePosition {
    let (tree, root) = first_game(sgf);
    EnginePosition::at(&tree, tree.main_line(root).last().unwrap())
}

#[test]
fn the_books_move_heads_a_suggestion_with_the_networks_figures_but_is_no_part_of_a_review() {
    let (mut engine, progress) = (engine(Level::Full), &Progress::default());
    let (position, corner) = (at_end("(;SZ[9];B[fd])"), Vertex::At(Point::new(0, 8)));
    engine.set_book(SharedBook::of(first_game("(;SZ[9];B[fd];W[ai]V[0])").0));
    let analysis = engine.analyze(&position, &Scope::default(), progress).unwrap();
    assert_eq!((analysis.source, analysis.candidates[0].vertex), (Some(MoveSource::Book), corner));
    assert!(analysis.candidates.len() > 1 && analysis.candidates[0].score.is_some());
    assert_eq!(engine.choose_move(&position, progress), Ok(Choice::Play(corner)));
    let reviewed = engine.analyze_all(&[position], 8, progress).remove(0).unwrap();
    assert_ne!(reviewed.candidates[0].vertex, corner);
}

#[test]
fn the_solver_answers_a_problem_but_leaves_a_whole_board_to_the_network() {
    let first = |sgf: &str| {
        let (position, minutes) = (at_end(sgf), Some(Duration::from_secs(600)));
        move_before_network(
            &Book::default(),
            &position,
            &Scope::default(),
            minutes,
            &Progress::default(),
        )
    };
    let three = "AW[da][ab:db]AB[ea:ec][ac:dc]";
    let kill = Suggestion { vertex: Vertex::At(Point::new(1, 0)), source: MoveSource::Solver };
    assert_eq!(first(&format!("(;{three})")), Some(kill));
    assert_eq!(first(&format!("(;{three}[pp][dp][pd])")), None);
}

#[test]
fn a_search_keeps_to_its_region_and_leaves_out_what_it_is_told_to() {
    let (region, except) =
        (Region { min: Point::new(0, 0), max: Point::new(1, 1) }, Point::new(1, 0));
    let scope = Scope { region: Some(region), only: Vec::new(), except: vec![Vertex::At(except)] };
    let analysis = engine(Level::Full).analyze(&at_end("(;SZ[9])"), &scope, &Progress::default());
    let candidates = analysis.unwrap().candidates;
    assert!(candidates.len() >= 3);
    for candidate in candidates {
        assert_ne!(candidate.vertex, Vertex::At(except));
        assert!(candidate.line.iter().filter_map(|at| at.point()).all(|at| region.contains(at)));
    }
}

#[test]
fn one_position_that_cannot_be_searched_does_not_spoil_the_others() {
    let games = ["(;SZ[5])", "(;SZ[5]AB[aa]AW[ba][ab])", "(;SZ[21])", "(;SZ[7:3];B[bb])"];
    let outcomes = engine(Level::Full).analyze_all(&games.map(at_end), 8, &Progress::default());
    let points = outcomes.into_iter().map(|outcome| outcome.map(|found| found.ownership.len()));
    let too_large = EngineError::TooLargeForNetwork(BoardSize::new(21, 21).unwrap());
    let expected = [Ok(25), Err(EngineError::NoLiberties), Err(too_large), Ok(21)];
    assert_eq!(Vec::from_iter(points), expected);
}

#[test]
fn live_analysis_grows_until_it_is_cancelled_and_then_goes_on_from_there() {
    let (mut engine, position) = (engine(Level::Full), at_end("(;SZ[9];B[cd])"));
    let mut first_report = || {
        let (progress, mut visits) = (Progress::default(), 0);
        let outcome = engine.ponder(&position, &Scope::default(), &progress, &mut |analysis| {
            visits = analysis.visits;
            progress.cancel();
        });
        assert_eq!(outcome, Err(Cancelled.into()));
        visits
    };
    let before = first_report();
    let again = engine.analyze(&position, &Scope::default(), &Progress::default()).unwrap();
    assert!(before >= 2 && again.visits >= before);
}

#[test]
fn every_level_plays_only_legal_moves_under_superko() {
    for level in Level::ALL {
        let (mut engine, mut position) = (engine(level), at_end("(;SZ[3]RU[Tromp-Taylor])"));
        for _ in 0..40 {
            let Ok(Choice::Play(vertex)) = engine.choose_move(&position, &Progress::default())
            else {
                panic!("{level:?} gave no move")
            };
            assert_eq!(position.check(vertex), Ok(()), "{level:?}");
            position.play(Move { color: position.turn, vertex });
        }
    }
}

#[test]
fn a_position_has_one_answer_whatever_the_order_of_its_moves_and_whatever_was_asked_before() {
    let games = [
        "(;SZ[7];B[cc];W[ee];B[ce];W[ec])",
        "(;SZ[7];B[ce];W[ec];B[cc];W[ee])",
        "(;SZ[7]AB[cc][ce]AW[ec][ee]PL[B])",
    ];
    let (mut engine, progress) = (engine(Level::Full), &Progress::default());
    let [first, second, set_up] = games.map(|sgf| {
        engine
            .search(&at_end("(;SZ[7];B[cc];W[ee];B[ce])"), &Scope::default(), 60, progress)
            .unwrap();
        engine.search(&at_end(sgf), &Scope::default(), 60, progress).unwrap()
    });
    assert!(first == second && first == set_up);
    let expected = (first.candidates[0].score, first.candidates[0].winrate);
    assert_eq!((first.lead, first.winrate), expected);
}

#[test]
fn with_a_clock_it_thinks_by_time_unless_its_visits_are_given() {
    let (searcher, size) = (Searcher::new(tiny_evaluator()), BoardSize::STANDARD);
    let budget = |effort, seconds: Option<u64>| {
        let Budget { visits, time } =
            searcher.budget_for_move(effort, size, seconds.map(Duration::from_secs));
        (visits, time.map(|time| time.as_secs()))
    };
    assert_eq!(budget(Effort::Normal, Some(8)), (Budget::ENDLESS.visits, Some(6)));
    assert_eq!(budget(Effort::Visits(50), Some(8)), (50, Some(6)));
    assert!(matches!(budget(Effort::Normal, None), (..=400, None)));
}
