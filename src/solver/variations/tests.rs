use std::time::Duration;

use super::*;
use crate::app::wording::Reportable;
use crate::go::{BoardSize, Move, Point};
use crate::record::tree::Tree;
use crate::solver::answer::WorkingMove;
use crate::solver::{Points, Situation, Solved, Solver, Stake, Target, TimeBudget};
use crate::study::Findings;
use crate::study::rating::Evaluation;
use crate::study::wording::moves_to;
use crate::task::Progress;
use crate::testing::{compact, read};
use crate::words::sentences;

const AMPLE: Duration = Duration::from_secs(600);
/// White's straight three in the upper left, whose vital point is `ba`, B19.
const THREE: &str = "AW[da][ab:db]AB[ea:ec][ac:dc]";
const BULKY_FIVE: &str = "AW[ba:bc][fa][eb:fb][cc:ec]AB[aa:ad][ga:gc][fc][bd:fd]";

struct Study {
    tree: Tree,
    anchored: AnchoredTarget,
    solver: Solver,
    solved: Solved,
}

fn study(setup: &str, variations: &str) -> Study {
    let tree = read(&format!("(;{setup}{variations})")).tree;
    let (top, solver) = (tree.games().next().unwrap(), Solver::for_time(Duration::from_secs(1)));
    let situation = situation_at(&tree, top);
    let hints = hints_at(&tree, top, &situation);
    let solved =
        solver.propose(&situation, &hints, &TimeBudget::new(AMPLE, &Progress::default())).unwrap();
    let target = solved.problem.target.clone();
    Study { tree, anchored: AnchoredTarget { top, target }, solver, solved }
}

impl Study {
    fn add_solution(&mut self) -> usize {
        let solution = Solution::of(
            &self.solver,
            self.solved.clone(),
            Extent::Whole,
            &TimeBudget::new(AMPLE, &Progress::default()),
        );
        let edits = solution.edits(&mut self.tree, self.anchored.top);
        let count = edits.len();
        self.tree.apply_all(edits);
        count
    }

    fn findings(&self) -> Vec<String> {
        let check = TreeCheck::of(
            &self.solver,
            &self.tree,
            &self.anchored,
            &self.solved.other_aims,
            AMPLE,
            &Progress::default(),
        );
        let size = BoardSize::STANDARD;
        check
            .findings
            .iter()
            .map(|finding| {
                format!("{}: {}", moves_to(&self.tree, finding.node, size), finding.describe(size))
            })
            .collect()
    }
}

#[test]
fn a_solution_backs_up_to_the_verdict_refutes_its_tries_and_passes_the_check() {
    for (turn, value, answers, failures) in [("PL[B]", 2, 1, 2), ("PL[W]", -2, 3, 1)] {
        let mut study = study(BULKY_FIVE, turn);
        study.add_solution();
        let (tree, top) = (&study.tree, study.anchored.top);
        let evaluation = Evaluation::of(tree);
        let values: Vec<Rating> =
            tree.children(top).filter_map(|child| evaluation[child].value()).collect();
        let (right, wrong) = (Rating::whole(value), Rating::whole(-value));
        let expected = [vec![right; answers], vec![wrong; failures]].concat();
        assert_eq!(values, expected, "{}", compact(tree));
        assert_eq!(evaluation[top].value(), Some(right));
        assert!(tree.children(top).skip(1).any(|wrong| !tree.is_leaf(wrong)), "{}", compact(tree));
        assert!(Scale::of(tree.properties(top)) == Scale::LifeAndDeath);
        assert_eq!((study.findings(), study.add_solution()), (vec![], 0));
    }
}

#[test]
fn a_solution_leaves_the_users_moves_and_ratings_alone() {
    let mut study = study(THREE, "(;B[aa]V[1]C[mine])");
    study.add_solution();
    let written = compact(&study.tree);
    assert!(written.contains("(;B[aa]V[1]C[mine])(;B[ba]") && !written.contains("YS"), "{written}");
}

#[test]
fn a_solution_does_not_go_through_a_move_that_also_sets_stones_up() {
    let mut study = study(THREE, ";B[ba]AE[db]");
    study.add_solution();
    assert!(compact(&study.tree).contains("(;B[ba]AE[db])(;B[ba]"), "{}", compact(&study.tree));
}

#[test]
fn the_check_finds_wrong_ratings_and_missing_replies() {
    let study = study(THREE, "(;B[aa];W[ca];B[ba]V[2])(;B[ca]V[2])(;B[];W[ba]V[-7.5])");
    let expected = [
        ": B B19 is missing, and makes it +2. White cannot make two eyes, and dies.",
        "B A19: W B19 is missing, and makes it -2. White lives.",
        "B C19: Rated +2, but W B19 makes it -2. White lives.",
    ];
    assert_eq!(study.findings(), expected);
}

#[test]
fn leaves_are_rated_for_the_side_on_turn_and_a_white_first_file_needs_no_pl() {
    let mut study = study(THREE, "(;W[ba])(;W[aa])(;W[ca]V[0])");
    assert_eq!(study.solved.verdict.fate, Fate::Alive);
    let ratings =
        study.anchored.prove_leaves(&study.solver, &study.tree, AMPLE, &Progress::default());
    study.tree.apply_all(ratings.edits(&mut study.tree.clone()));
    let ending = "(;W[ba]V[-2]YE[Yomi's solver])(;W[aa]V[2]YE[Yomi's solver])(;W[ca]V[0]))";
    assert!(compact(&study.tree).ends_with(ending));
}

#[test]
fn what_is_not_proven_is_neither_rated_nor_reported() {
    let study = study("AW[da:dc][ad:dd]AB[ea:ee][ae:de]", "(;B[bb])(;B[aa]V[2])");
    let progress = Progress::default();
    let solver = Solver::for_time(Duration::ZERO);
    let ratings = study.anchored.prove_leaves(&solver, &study.tree, Duration::ZERO, &progress);
    let edits = ratings.edits(&mut study.tree.clone());
    assert!(edits.is_empty() && ratings.report(&study.tree).contains("could not prove 1"));
    let check = TreeCheck::of(
        &Solver::for_time(Duration::ZERO),
        &study.tree,
        &study.anchored,
        &[],
        Duration::ZERO,
        &progress,
    );
    let expected = "Nothing could be proven, so the tree is not checked. 3 stayed unproven.";
    assert_eq!(check.report(), expected);
}

#[test]
fn a_move_next_to_the_region_widens_it_and_a_far_one_strays() {
    let study = study(THREE, "(;B[fa])(;B[pp])");
    let mut narrow = study.anchored.clone();
    narrow.target.region.retain(|point| point.x < 4);
    let problems: Vec<_> =
        study.tree.children(narrow.top).filter_map(|node| narrow.at(&study.tree, node)).collect();
    let facts = problems.iter().map(|at_node| {
        [at_node.has_strayed, at_node.problem.target.region.contains(&Point::new(6, 0))]
    });
    assert_eq!(Vec::from_iter(facts), [[false, true], [true, false]]);
}

#[test]
fn a_trial_refutes_a_worse_move_and_accepts_an_equal_one() {
    let judge = |setup: &str, color: Color, [best, played]: [&str; 2]| {
        let study = study(setup, "");
        let [known_best, played] =
            [best, played].map(|point| Move::at(color, Point::from_sgf(point).unwrap()));
        let situation = Situation { turn: color, ..study.solved.problem.situation() };
        let trial = Trial { situation, played, known_best, problem: None, resistance: None };
        trial
            .judge(&study.solver, &TimeBudget::new(AMPLE, &Progress::default()))
            .map(|judgement| (judgement.is_worse, judgement.verdict.best))
    };
    assert_eq!(judge(THREE, Color::Black, ["ba", "aa"]), Some((true, Point::from_sgf("ba"))));
    let stones = "AW[da:db][ac:dc]AB[ea:ed][ad:dd]";
    assert_eq!(judge(stones, Color::White, ["bb", "ba"]), Some((false, None)));
    assert_eq!(judge(THREE, Color::Black, ["pp", "aa"]), None);
}

#[test]
fn a_group_that_setup_takes_off_the_board_has_not_died() {
    let study = study(THREE, "(;AE[da][ab:db])");
    let ratings =
        study.anchored.prove_leaves(&study.solver, &study.tree, AMPLE, &Progress::default());
    assert!(ratings.edits(&mut study.tree.clone()).is_empty());
}

#[test]
fn a_line_that_leaves_the_region_gets_no_rating() {
    let study = study(THREE, "(;B[pp];W[ba])");
    let ratings =
        study.anchored.prove_leaves(&study.solver, &study.tree, AMPLE, &Progress::default());
    assert!(ratings.edits(&mut study.tree.clone()).is_empty());
}

#[test]
fn a_solution_ends_when_its_point_is_made() {
    let mut study = study(THREE, "");
    study.add_solution();
    assert!(compact(&study.tree).contains("room for only one eye"), "{}", compact(&study.tree));
    let lengths =
        study.tree.children(study.anchored.top).map(|first| study.tree.subtree(first).count());
    assert!(Vec::from_iter(lengths).iter().all(|&moves| moves <= 3), "{}", compact(&study.tree));
}

#[test]
fn words_and_marks_choose_between_two_problems_on_one_board() {
    let both = format!("{THREE}AB[ds][ar:dr]AW[eq:es][aq:dq]AW[pa][pb:sb]AB[oa:oc][pc:sc]");
    let best = |task: &str| study(&both, task).solved.verdict.best.map(Point::to_sgf);
    assert_eq!(best("C[Black to live]").as_deref(), Some("bs"));
    assert_eq!(best("C[Black to kill]TR[da]").as_deref(), Some("ba"));
    assert_eq!(best("C[Black to kill the group at A]LB[pa:A]").as_deref(), Some("ra"));
}

#[test]
fn the_solver_says_where_it_disagrees_with_the_file() {
    let said = |variations: &str| {
        let study = study(THREE, variations);
        let found = disagreements(&study.tree, study.anchored.top, &study.solved);
        sentences(found.iter().map(|it| it.describe(study.solved.problem.board.size())))
    };
    assert_eq!(said("(;B[ba]C[Correct])(;B[aa];W[ba])"), "");
    let both = said("(;B[aa]V[2])(;B[ba]V[-2])");
    assert!(both.contains("it gets less with A19") && both.contains("rejects B19"), "{both}");
}

#[test]
fn the_check_tells_another_aim_from_a_wrong_rating() {
    // Black lives in both lines. The tree is about the two stones at F19, which only E19 saves.
    let setup = "AB[ab:eb][fa:ga]AW[ha][fb:hb][ac:fc]";
    let mut study = study(setup, "(;B[ea]V[2])(;B[ba];W[ea];B[da]V[-2])");
    let situation = study.solved.problem.situation();
    let living =
        crate::solver::Hints::about(situation.board.chain(Point::new(1, 1)).into_iter().collect());
    study.solved = study
        .solver
        .propose(&situation, &living, &TimeBudget::new(AMPLE, &Progress::default()))
        .unwrap();
    study.anchored.target = study.solved.problem.target.clone();
    let findings = study.findings();
    assert!(findings.len() == 1 && findings[0].contains("right for another aim"), "{findings:?}");
}

#[test]
fn a_group_that_lives_by_trapping_stones_is_shown_against_their_struggle() {
    // D19 makes the second eye, after which nothing threatens the group, and puts E19 in atari.
    let mut study = study("AB[ba][ab:gb]AW[ea][ha:hb][ac:hc]", "C[Black to live]");
    let (key, stones) = (Point::new(3, 0), Points::from([Point::new(4, 0)]));
    let region = Points::from_iter((2..7).map(|x| Point::new(x, 0)));
    let (saved, captured) = (Points::new(), stones.clone());
    study.solved.verdict.best = Some(key);
    study.solved.moves = vec![WorkingMove { point: key, manner: None, saved, captured }];
    study.solved.other_aims =
        vec![Target { defender: Color::White, stake: Stake::AnyStone, stones, region }];
    study.add_solution();
    let line =
        ";B[da];W[fa];B[ga]V[2]YE[Yomi's solver]C[Black lives, and White's stones are caught.]";
    assert!(compact(&study.tree).contains(line), "{}", compact(&study.tree));
}
