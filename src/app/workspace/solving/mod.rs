//! The solver in the window: each tab's group and region, and what was found about them.

mod work;

pub use work::{SolverCommand, run};

use super::{Anchor, Anchored, NoStone, Panel, Tab, Tool, Workspace};
use crate::app::editor::Editor;
use crate::go::{Color, Goal, Point, Region};
use crate::record::Position;
use crate::solver::variations::{AnchoredTarget, Check};
use crate::solver::{Points, Problem, Solved, Stake, Unsolvable, stones_at};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolverRefusal {
    #[error("The solver has no group here yet. Solve, or choose the group.")]
    NoTarget,
    #[error("The solver cannot begin: {0}.")]
    Unsolvable(#[from] Unsolvable),
    #[error("Go to the move that is to be refuted first.")]
    NoMove,
}

#[derive(Default)]
pub struct SolverState {
    target: Option<Anchored<TargetChoice>>,
    solved: Option<Solved>,
    /// How the verdict differs from the file's own answer, in sentences.
    disagreements: Vec<String>,
    /// The first end of a connection, while the user picks the second.
    first_end: Option<Point>,
    /// The goal that the user has chosen, which also holds for the next stones that they pick.
    chosen_goal: Option<Goal>,
    check: Option<Anchored<Check>>,
    /// Counts the user's requests, so that only the newest one's answer is shown.
    requests: u64,
    /// Kept because working it out replays the line from the target's node.
    at_cursor: Option<Anchored<CursorProblem>>,
}

struct TargetChoice {
    target: AnchoredTarget,
    /// The user has chosen the group or the region, so neither is proposed anew.
    is_users: bool,
}

/// What the user has said of the question.
#[derive(Default)]
struct Choice {
    goal: Option<Goal>,
    stones: Points,
}

struct CursorProblem {
    mover: Color,
    problem: Option<Problem>,
}

impl SolverState {
    /// The target as it stands at the cursor.
    pub fn problem(&self) -> Option<&Problem> {
        self.at_cursor.as_ref()?.value.problem.as_ref()
    }

    /// Only while the position and the group that it is about are shown.
    pub fn verdict(&self) -> Option<&Solved> {
        self.solved.as_ref().filter(|solved| Some(&solved.problem) == self.problem())
    }

    pub fn disagreements(&self) -> &[String] {
        &self.disagreements
    }

    /// The goal of the shown problem, or else the one that the user has chosen.
    pub fn goal(&self) -> Option<Goal> {
        self.problem().map(Goal::of).or(self.chosen_goal)
    }

    pub fn first_end(&self) -> Option<Point> {
        self.first_end
    }

    /// Only in the game that was checked.
    pub fn check(&self, editor: &Editor) -> Option<&Check> {
        self.check
            .as_ref()
            .filter(|check| check.anchor.root == editor.root())
            .map(|check| &check.value)
    }

    /// Forgets all that was found about the target before.
    fn set_target(&mut self, target: Option<Anchored<TargetChoice>>) {
        let SolverState { requests, chosen_goal, .. } = *self;
        *self = SolverState { target, requests, chosen_goal, ..SolverState::default() };
    }

    /// Returns what to tell the user.
    pub(super) fn drop_outdated(&mut self, editor: &Editor) -> Option<String> {
        if let Some(Anchored { anchor, value: check }) = &mut self.check
            && anchor.is_behind(editor)
        {
            check.follow_edit(editor.tree(), anchor.standing_nodes(editor));
        }
        Anchored::take_outdated(&mut self.check, editor);
        let gone = Anchored::take_outdated(&mut self.target, editor)?;
        self.set_target(None);
        gone.value.is_users.then(|| gone.late.dropping("the solver's group"))
    }
}

/// Whom the solver gives the move: a problem that names nobody goes by its first moves.
fn solver_turn(editor: &Editor) -> Color {
    let is_switched = editor.mover() != editor.position().turn;
    if is_switched || editor.position().move_number > 0 {
        editor.mover()
    } else {
        Position::of_problem(editor.tree(), editor.cursor()).turn
    }
}

pub(super) fn follow_cursor(tab: &mut Tab) {
    let (editor, Some(choice)) = (&tab.editor, &tab.solver.target) else { return };
    let (TargetChoice { target, is_users }, mover) = (&choice.value, editor.mover());
    let is_current = |known: &Anchored<CursorProblem>| {
        known.anchor.stands_in(tab)
            && known.anchor.node == editor.cursor()
            && known.value.mover == mover
    };
    if !tab.solver.at_cursor.as_ref().is_some_and(is_current) {
        let here = editor.is_on_path(target.top).then(|| target.at(editor.tree(), editor.cursor()));
        let problem = (here.flatten().filter(|here| *is_users || !here.has_strayed))
            .map(|here| Problem { turn: solver_turn(editor), ..here.problem });
        tab.solver.at_cursor = Some(Anchored {
            anchor: Anchor::whole_tree(tab),
            value: CursorProblem { mover, problem },
        });
    }
}

/// Whether the solver is at work for the shown tab.
pub fn is_solving(workspace: &Workspace) -> bool {
    workspace.tasks.all().iter().any(|task| task.is_solving(workspace.tab().id))
}

/// Stops the shown tab's earlier request, and returns the number of the new one.
fn begin_request(Workspace { tabs, tasks, controls, .. }: &mut Workspace) -> u64 {
    let tab = tabs.shown_mut();
    tasks.cancel(|task| task.is_solving(tab.id));
    controls.panel = Panel::Solver;
    tab.solver.requests += 1;
    tab.solver.requests
}

pub fn forget_target(workspace: &mut Workspace) {
    begin_request(workspace);
    let solver = &mut workspace.tab_mut().solver;
    solver.set_target(None);
    solver.chosen_goal = None;
}

/// Asks about the same stones if they fit the goal, and else lets the solver find some.
pub fn choose_goal(workspace: &mut Workspace, goal: Option<Goal>) {
    let (solver, turn) = (&workspace.tab().solver, solver_turn(workspace.editor()));
    let is_users = solver.target.as_ref().is_some_and(|choice| choice.value.is_users);
    let fits = |problem: &&Problem| {
        goal.is_some_and(|goal| goal.defender(turn) == problem.target.defender)
            && [goal.map(Goal::stake), Some(problem.target.stake)]
                .iter()
                .all(|&stake| stake != Some(Stake::Connection))
    };
    let stones = solver
        .problem()
        .filter(|_| is_users)
        .filter(fits)
        .map(|problem| problem.target.stones.clone());
    work::run_on(
        workspace,
        SolverCommand::Solve,
        Some(Choice { goal, stones: stones.unwrap_or_default() }),
    );
    workspace.tab_mut().solver.chosen_goal = goal;
}

/// A connection takes two clicks. A second click on the same group narrows it to the one chain.
pub fn choose_group(workspace: &mut Workspace, stone: Point) -> Result<(), NoStone> {
    let (board, solver) = (&workspace.editor().position().board, &workspace.tab().solver);
    let (color, turn) = (board.stone(stone).ok_or(NoStone)?, solver_turn(workspace.editor()));
    let goal = solver
        .chosen_goal
        .map(|goal| if goal.defender(turn) == color { goal } else { goal.opposite() });
    let mut stones = stones_at(board, stone, goal).map_err(|_| NoStone)?;
    if goal.map(Goal::stake) == Some(Stake::Connection) {
        let is_other_end = |end: &Point| board.stone(*end) == Some(color) && !stones.contains(end);
        let Some(end) = solver.first_end.filter(is_other_end) else {
            workspace.tab_mut().solver.first_end = Some(stone);
            return Ok(());
        };
        stones.insert(end);
    } else if solver.problem().is_some_and(|shown| shown.target.stones == stones) {
        stones = board.chain(stone).into_iter().collect();
    }
    workspace.controls.tool = Tool::Play;
    work::run_on(workspace, SolverCommand::Solve, Some(Choice { goal, stones }));
    workspace.tab_mut().solver.chosen_goal = goal;
    Ok(())
}

pub fn toggle_region_tool(Workspace { controls, .. }: &mut Workspace) {
    let was_on = controls.tool == Tool::SolverRegion;
    (controls.tool, controls.panel) =
        (if was_on { Tool::Play } else { Tool::SolverRegion }, Panel::Solver);
}

fn correct_region(
    workspace: &mut Workspace,
    change: impl FnOnce(&mut Points),
) -> Result<(), SolverRefusal> {
    let mut target =
        workspace.tab().solver.problem().ok_or(SolverRefusal::NoTarget)?.target.clone();
    change(&mut target.region);
    target.region.extend(&target.stones);
    begin_request(workspace);
    let anchor = Anchor::at_cursor(workspace.tab());
    let value =
        TargetChoice { target: AnchoredTarget { top: anchor.node, target }, is_users: true };
    workspace.tab_mut().solver.set_target(Some(Anchored { anchor, value }));
    Ok(())
}

pub fn toggle_in_region(workspace: &mut Workspace, point: Point) -> Result<(), SolverRefusal> {
    correct_region(workspace, |region| _ = region.remove(&point) || region.insert(point))
}

pub fn set_region(workspace: &mut Workspace, rectangle: Region) -> Result<(), SolverRefusal> {
    correct_region(workspace, |region| *region = rectangle.points().collect())
}

#[cfg(test)]
mod tests;
