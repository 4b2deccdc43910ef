//! The solver's answer to a move that the problem's tree does not judge.

use std::time::Duration;

use super::session::{Drill, record_attempt};
use crate::app::workspace::Workspace;
use crate::app::workspace::tasks::{Runner, TaskKind};
use crate::go::Move;
use crate::solver::variations::{Judgement, Trial, situation_at};
use crate::solver::{Fate, Situation, Solver, TimeBudget};
use crate::task::Progress;

/// The user is waiting, whatever time the settings allow.
const LONGEST: Duration = Duration::from_secs(6);

impl Drill {
    /// What the solver said of `played`, as it is on the board.
    pub(super) fn judgement_text(&self, played: Move, judgement: &Judgement) -> String {
        let view = self.round.view;
        let name = |played: Move| view.show(played).vertex.title(view.size);
        let played = name(played);
        let fate = judgement.verdict.fate;
        let answer = judgement
            .sequel
            .first()
            .map(|&it| tr!("drill-answers-at", player = view.color(it.color), point = name(it)));
        match [judgement.verdict.is_proven, judgement.is_worse] {
            [true, true] => {
                let result = match fate {
                    Fate::Seki => tr!("drill-proven-seki", played),
                    Fate::KoAttackerFirst | Fate::KoDefenderFirst => {
                        tr!("drill-proven-ko", played)
                    }
                    Fate::Alive | Fate::Dead => tr!("drill-proven-to-fail", played),
                };
                paragraph![result, answer]
            }
            [true, false] => {
                tr!("drill-proven", played)
            }
            // The reply is kept back, as it is often the very point that the user is to find.
            [false, true] => tr!("drill-guessed-to-fail", played),
            [false, false] => tr!("drill-guessed-to-work", played),
        }
    }
}

pub(super) fn judge_unknown_move(workspace: &mut Workspace) {
    let Some(Drill { round, .. }) = &workspace.tabs.drill else { return };
    let (attempt, anchor) = (&round.attempt, round.tab.tree_anchor());
    let Some(played) = attempt.unknown_move() else { return };
    let Some(known_best) = attempt.best_in_life_and_death() else { return };
    let situation =
        Situation { turn: played.color, ..situation_at(&attempt.problem.tree, attempt.node) };
    let trial = Trial { situation, played, known_best };
    let time = workspace.settings.solver_time().min(LONGEST);
    let work = move |progress: &Progress| {
        let judgement = trial.judge(&Solver::for_time(time), &TimeBudget::new(time, progress));
        judgement.filter(|_| !progress.is_cancelled())
    };
    let scratch_tab = anchor.tab;
    let finish = move |workspace: &mut Workspace, judgement: Option<Judgement>| {
        let has_landed = |_: &Judgement| {
            workspace.landing(&anchor, |late| tr!("drill-late-answer", late)).is_some()
        };
        if let Some(judgement) = judgement.filter(has_landed) {
            take_judgement(workspace, played, judgement);
        }
    };
    let task = workspace.tasks.start(tr!("drill-reading-your-move"), work, finish);
    task.for_tab(scratch_tab, TaskKind::ReadsOnly).runner = Runner::Solver;
}

/// Only a proof decides the problem.
fn take_judgement(workspace: &mut Workspace, played: Move, judgement: Judgement) {
    let Some(Drill { round, .. }) = &mut workspace.tabs.drill else { return };
    round.judgement = Some(judgement.clone());
    if !judgement.verdict.is_proven {
        return;
    } else if judgement.is_worse {
        round.attempt.refute(played);
        let view = round.view;
        let line = [played].into_iter().chain(judgement.sequel);
        round.show_moves(line.map(|played| view.show(played)));
    } else {
        round.attempt.accept(played);
    }
    record_attempt(workspace);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::command::Action;
    use crate::app::workspace::testing::{click, perform};
    use crate::app::workspace::{DrillOptions, DrillScope};
    use crate::study::drill::ProblemState;
    use crate::testing::workspace_with;

    #[test]
    fn a_move_that_the_solver_only_guesses_to_fail_is_no_miss() {
        let tried = || {
            let mut workspace = workspace_with("(;AW[da][ab:db]AB[ea:ec][ac:dc];B[ba]V[2])");
            let start = Action::StartDrill(DrillScope::Collection, DrillOptions::default());
            perform(&mut workspace, [start]);
            workspace.wait_for_tasks();
            perform(&mut workspace, [click("aa")]);
            workspace
        };
        let (mut proven, mut guessed) = (tried(), tried());
        proven.wait_for_tasks();
        let drill = proven.drill().unwrap();
        assert_eq!(drill.states(), [ProblemState::Missed]);

        let mut guess = drill.round.judgement.clone().unwrap();
        guess.verdict.is_proven = false;
        guessed.tasks.abandon(|_| true);
        take_judgement(&mut guessed, drill.attempt().unknown_move().unwrap(), guess);
        perform(&mut guessed, [click("ba")]);
        assert!(matches!(guessed.drill().unwrap().states(), [ProblemState::Solved { .. }]));
    }
}
