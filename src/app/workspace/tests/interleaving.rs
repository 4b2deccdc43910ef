//! Random edits, transforms, undo, tab switches and closes between the asking and the landing of
//! engine and solver work. Whatever lands is judged against its node as that is at the landing.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use crate::app::command::{Action, Click, Command};
use crate::app::workspace::closing::UnfinishedAnswer;
use crate::app::workspace::engines::advice;
use crate::app::workspace::prompt::Closing;
use crate::app::workspace::testing::{
    SCRIPT, SlowEngine, notice, perform, scripted_lead, scripted_move,
};
use crate::app::workspace::{AfterSave, Prompt, Tab, TabId, Workspace, opening};
use crate::engine::EnginePosition;
use crate::go::{Board, ByColor, Color, Point, Symmetry};
use crate::record::tree::{NodeId, Tree};
use crate::record::{Position, parse_real};
use crate::solver::{BentFour, Fate, Problem, Solver, Stake, Target, TimeBudget};
use crate::study::analysis::{SearchResult, Searches, UnsavedAnalysis, is_review_line};
use crate::task::{Progress, Waker};
use crate::testing::read;

const SEEDS: u64 = 60;
const STEPS: usize = 120;
/// White's straight three in a corner. Every edit keeps to its eye space or to the centre.
const PROBLEM: &str = "(;SZ[13]KM[6.5]PL[B]AW[da][ab:db]AB[ea:ec][ac:dc]\
                       (;B[aa];AW[gg](;W[ba])(;W[ca]))(;B[ba])(;AB[gf];B[ca];W[ba]))";

/// The problem as it lies on a board that may be turned and swapped.
struct Corner {
    defender: Color,
    group: [Point; 5],
    eye_space: [Point; 3],
}

impl Corner {
    fn of(tree: &Tree, node: NodeId) -> Corner {
        let board = Position::at(tree, tree.root_of(node)).board;
        let seen_by = |view: Symmetry| {
            let at = |[x, y]: [u8; 2]| view.apply(Point::new(x, y), board.size());
            let defender = board.stone(at([4, 2]))?.opponent();
            let group = [[3, 0], [0, 1], [1, 1], [2, 1], [3, 1]].map(at);
            Some(Corner { defender, group, eye_space: [[0, 0], [1, 0], [2, 0]].map(at) })
        };
        Symmetry::all(board.size()).find_map(seen_by).unwrap()
    }

    /// Solved afresh, with nothing taken from the workspace but the position.
    fn fate(&self, board: &Board, turn: Color) -> Fate {
        let region = self.group.into_iter().chain(self.eye_space).collect();
        let mut target = Target {
            defender: self.defender,
            stake: Stake::Life,
            stones: self.group.into(),
            region,
        };
        target.forget_captured(board);
        let (problem, progress) = (
            Problem { board: board.clone(), turn, bent_four: BentFour::Dead, target },
            Progress::default(),
        );
        let time_budget = TimeBudget::new(Duration::from_secs(600), &progress);
        Solver::for_time(Duration::ZERO).solve(&problem, &time_budget).unwrap().fate
    }
}

struct Run {
    workspace: Workspace,
    engine: SlowEngine,
    /// How often each kind of result has been judged.
    seen: BTreeMap<&'static str, u32>,
}

impl Run {
    fn saw(&mut self, kind: &'static str) {
        *self.seen.entry(kind).or_default() += 1;
    }

    fn add_tab(&mut self) {
        opening::add_tab(&mut self.workspace, Tab::new(read(PROBLEM), None, "problem".to_owned()));
    }

    fn close_tab(&mut self) {
        let tab = self.workspace.tab().id;
        perform(&mut self.workspace, [Command::CloseTab]);
        if self.workspace.messages.prompt() == Some(&Prompt::Unfinished(Closing::Tab(tab))) {
            Action::AnswerUnfinished(Closing::Tab(tab), UnfinishedAnswer::Discard)
                .perform(&mut self.workspace);
        }
        let actions = [Action::DismissPrompt, Action::Discard(tab, AfterSave::CloseTab)];
        perform(&mut self.workspace, actions);
        self.add_tab();
    }

    fn act(&mut self, rng: &mut Rng) {
        use Command::*;
        let editor = self.workspace.editor();
        let corner = Corner::of(editor.tree(), editor.cursor());
        let centre = Point::new(rng.u8(5..8), rng.u8(5..8));
        let point = if rng.bool() { centre } else { corner.eye_space[rng.usize(..3)] };
        let click = |point| Action::Click(point, Click::Primary);
        let nodes = Vec::from_iter(editor.tree().subtree(editor.root()));
        let node = nodes[rng.usize(..nodes.len())];
        let sets_up = |&node: &NodeId| editor.tree().properties(node).text().starts_with('A');
        let setup_node =
            rng.choice(Vec::from_iter(nodes.iter().copied().filter(sets_up))).unwrap_or(node);
        let has_group = self.workspace.tab().solver.problem().is_some();
        let (kind, mut one_of) = (rng.u8(..35), |commands: &[Command]| {
            Action::Run(commands[rng.usize(..commands.len())])
        });
        let actions = match kind {
            0..3 => vec![click(point)],
            3 => vec![one_of(&[ToolBlack, ToolWhite]), click(point), ToolPlay.into()],
            4..7 => vec![one_of(&[Rotate, MirrorLeftRight, MirrorTopBottom, SwapColors])],
            7..10 => vec![one_of(&[Undo, Undo, Redo])],
            10 => {
                vec![one_of(&[DeleteBranch, MakeMainLine, Hotspot, RatePlus1, Pass, WhiteToPlay])]
            }
            11 | 12 => vec![Action::GoTo(node)],
            13 => vec![ClearEngineRatings.into()],
            14 | 15 => vec![one_of(&[NextTab, PreviousTab])],
            16 => return self.close_tab(),
            17..20 => vec![Start.into(), one_of(&[RateByWholeBoard, Review])],
            20 => vec![one_of(&[Suggest, Suggest, LiveAnalysis])],
            21 => vec![Action::StartPlay(ByColor {
                black: None,
                white: Some(self.workspace.settings.engine()),
            })],
            22..26 if has_group => vec![one_of(&[Solve, AddSolution, ProveLeaves, ProveLeaves])],
            22..26 => {
                vec![Start.into(), SolverGroup.into(), click(corner.group[0]), ToolPlay.into()]
            }
            // Changing a setup node changes every position below it, but none above.
            26..29 => vec![
                Action::GoTo(setup_node),
                one_of(&[ToolBlack, ToolWhite]),
                click(point),
                ToolPlay.into(),
            ],
            29 | 30 => {
                self.engine.allow(u32::from(kind) - 27);
                return self.land(|workspace, _| workspace.poll());
            }
            _ => return self.land(|workspace, engine| engine.finish(workspace)),
        };
        perform(&mut self.workspace, actions);
    }

    fn land(&mut self, landing: fn(&mut Workspace, &SlowEngine)) {
        let trees = |workspace: &Workspace| -> HashMap<TabId, Tree> {
            workspace.tabs.all().iter().map(|tab| (tab.id, tab.editor.tree().clone())).collect()
        };
        let before = trees(&self.workspace);
        landing(&mut self.workspace, &self.engine);
        for (tab, after) in trees(&self.workspace) {
            for node in after.games().flat_map(|root| after.subtree(root)) {
                self.judge_node(&before[&tab], &after, node);
            }
        }
        if notice(&self.workspace).contains("Dropped") {
            self.saw("dropped");
        }
    }

    fn judge_node(&mut self, before: &Tree, after: &Tree, node: NodeId) {
        let is_new = node.index() >= before.id_limit();
        let landed = |name| {
            let number = |tree: &Tree| parse_real(tree.properties(node).get(name)?.raw());
            number(after).filter(|&value| is_new || number(before) != Some(value))
        };
        let (position, for_engine) = (Position::at(after, node), EnginePosition::at(after, node));
        let is_by_script =
            after.properties(node).get("YE").is_some_and(|name| name.raw() == SCRIPT);
        let stored_best = (after.parent(node).and_then(|parent| kept(after, parent)))
            .and_then(|search| search.candidates.first().cloned())
            .filter(|_| is_review_line(after.properties(node)));
        if let Some(score) = landed("SBKS") {
            assert_eq!(score, scripted_lead(&for_engine));
            self.saw("reviewed score");
        }
        if let Some(rating) = landed("V").filter(|_| is_by_script) {
            // A review goes on from stored searches, which may have been turned with the board since.
            let stored = kept(after, node).and_then(|search| search.lead);
            let is_stored = stored == Some(rating)
                || stored_best.as_ref().is_some_and(|it| it.score == Some(rating));
            assert!(rating == scripted_lead(&for_engine) || is_stored);
            self.saw("engine's rating");
        } else if let Some(rating) = landed("V") {
            let corner = Corner::of(after, node);
            let fate = corner.fate(&position.board, position.turn);
            assert_eq!(rating, f64::from(fate.value_for_black(corner.defender)));
            self.saw("solver's rating");
        }
        if let Some(played) = position.last_move.filter(|_| is_new) {
            assert_eq!(position.illegal, None);
            // The solver keeps to the corner, and the engine to the centre.
            if played.vertex.point().is_some_and(|point| position.board.size().line(point) > 4) {
                let scripted =
                    scripted_move(&EnginePosition::at(after, after.parent(node).unwrap()));
                assert_eq!(played.vertex, stored_best.map_or(scripted.vertex, |best| best.vertex));
                self.saw(if is_by_script { "better line" } else { "move of a game" });
            }
        }
    }

    fn judge_what_is_shown(&mut self) {
        let editor = self.workspace.editor();
        let (tree, cursor) = (editor.tree().clone(), editor.cursor());
        let position = EnginePosition::at(&tree, cursor);
        if let Some(solved) =
            self.workspace.tab().solver.verdict().filter(|solved| solved.verdict.is_proven)
        {
            let corner = Corner::of(&tree, cursor);
            let expected = (position.board(), corner.defender);
            assert_eq!((&solved.problem.board, solved.problem.target.defender), expected);
            assert_eq!(solved.verdict.fate, corner.fate(position.board(), position.turn));
            self.saw("verdict");
        }
        if let Some(score) = advice::shown(&self.workspace).and_then(|advice| advice.search().lead)
        {
            assert_eq!(score, scripted_lead(&position));
            self.saw("suggestion");
        }
    }
}

/// The search that the tree holds for a node, if it fits the position.
fn kept(tree: &Tree, node: NodeId) -> Option<Arc<SearchResult>> {
    let (unsaved, progress) = (UnsavedAnalysis::default(), Progress::default());
    Searches::read(tree, [node].into_iter(), &unsaved, &progress).unwrap().at(node).cloned()
}

#[test]
fn every_result_that_lands_is_right_for_its_node() {
    let mut seen = BTreeMap::new();
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let (mut rng, mut workspace) =
            (Rng::with_seed(seed), Workspace::new(None, Waker::default()));
        workspace.settings.solver_seconds = 2;
        let mut run = Run { engine: SlowEngine::attach(&mut workspace), workspace, seen };
        (0..2).for_each(|_| run.add_tab());
        for _ in 0..STEPS {
            run.act(&mut rng);
            run.judge_what_is_shown();
        }
        run.land(|workspace, engine| engine.finish(workspace));
        seen = run.seen;
    }
    // A run in which nothing landed would pass too.
    println!("{seen:?}");
    assert!(seen.len() == 8 && seen.values().all(|&count| count >= 10), "{seen:?}");
}
