//! A drill shows a scratch game that holds only the moves played, so nothing can give the answer
//! away, and the user's own tree is never touched unasked.

mod entries;
pub mod hint;
mod message;
pub mod mistakes;
mod round;
mod trial;

use std::collections::BTreeSet;
use std::path::PathBuf;

use entries::{Entry, Home, entries, folder_entries};
use round::Round;

use super::tasks::TaskKind;
use super::{Anchor, Tab, Workspace, opening};
use crate::app::editor::EditError;
use crate::files;
use crate::go::{Color, Corner, Move, Point};
use crate::record::problem_start;
use crate::record::tree::NodeId;
use crate::study::drill::{Attempt, Schedule};
use crate::study::marks::start_of;
use crate::task::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DrillRefusal {
    #[error("That has to wait until the drill ends.")]
    Drilling,
    #[error("No drill is under way.")]
    NotDrilling,
    #[error("The last move of the drill was not an unknown one.")]
    NoUnknownMove,
    #[error("That is only for retrying the mistakes of a game.")]
    NoMistake,
    #[error("This problem is over.")]
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DrillOptions {
    /// `None` is whoever moves first.
    pub user: Option<Color>,
    /// Asks for the moves that the user has marked, in each line of the tree.
    pub is_of_repertoire: bool,
    /// `None` leaves a problem where it is.
    pub corner: Option<Corner>,
    /// At random, and within `corner` if there is one.
    pub turns_board: bool,
    pub swaps_colors: bool,
    /// In points.
    pub tolerance: f64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrillScope {
    Subtree,
    Collection,
    Folder(PathBuf),
}

pub struct Drill {
    entries: Vec<Entry>,
    options: DrillOptions,
    schedule: Schedule,
    pub solved: u32,
    pub missed: u32,
    solved_entries: BTreeSet<usize>,
    round: Round,
}

impl Drill {
    pub fn tab(&self) -> &Tab {
        &self.round.tab
    }

    pub fn tab_mut(&mut self) -> &mut Tab {
        &mut self.round.tab
    }

    pub fn attempt(&self) -> &Attempt {
        &self.round.attempt
    }

    pub fn problems(&self) -> usize {
        self.entries.len()
    }

    /// As it is on the board.
    pub fn user(&self) -> Color {
        self.round.view.color(self.attempt().user)
    }

    pub fn is_of_repertoire(&self) -> bool {
        self.options.is_of_repertoire
    }

    /// The problems that have not been solved yet in this drill.
    pub fn unsolved(&self) -> usize {
        self.entries.len() - self.solved_entries.len()
    }
}

struct Prepared {
    entries: Vec<Entry>,
    schedule: Schedule,
    problems: Vec<String>,
}

/// Work in the tabs goes on behind it.
pub fn start(workspace: &mut Workspace, scope: DrillScope, options: DrillOptions) {
    let editor = workspace.editor();
    let (tree, name, home) = (
        editor.tree().clone(),
        workspace.tab().name(),
        Home::Tab(Anchor::at_cursor(workspace.tab())),
    );
    let (cursor, roots) = (editor.cursor(), editor.games().to_vec());
    let gather = move |progress: &Progress, problems: &mut Vec<String>| {
        let start = |node| {
            if tree.is_root(node) { start_of(&tree, node) } else { problem_start(&tree, node) }
        };
        let starts = |nodes: &[NodeId]| nodes.iter().map(|&node| start(node)).collect();
        let entries = match scope {
            DrillScope::Subtree => entries(tree.clone(), starts(&[cursor]), &name, &home, progress),
            DrillScope::Collection => entries(tree.clone(), starts(&roots), &name, &home, progress),
            DrillScope::Folder(folder) => folder_entries(&folder, progress, problems),
        };
        match options.is_of_repertoire {
            true => entries.into_iter().flat_map(|it| it.into_lines(options.user)).collect(),
            false => entries,
        }
    };
    let if_none = match options.is_of_repertoire {
        true => "No move of that colour is marked as yours here. Go to a move and choose My move.",
        false => "There is no move to practise here.",
    };
    begin(workspace, options, if_none, gather);
}

/// `gather` runs in the background, and lists what it could not read.
fn begin(
    workspace: &mut Workspace,
    options: DrillOptions,
    if_none: &'static str,
    gather: impl FnOnce(&Progress, &mut Vec<String>) -> Vec<Entry> + Send + 'static,
) {
    let folders = workspace.storage.folders.clone();
    let prepare = move |progress: &Progress| {
        let mut problems = Vec::new();
        let entries = gather(progress, &mut problems);
        let schedule = folders.map(|folders| files::load_json(&folders.drills_file())).transpose();
        problems.extend(schedule.as_ref().err().map(ToString::to_string));
        Prepared { entries, schedule: schedule.ok().flatten().unwrap_or_default(), problems }
    };
    workspace.tasks.start(
        "Preparing the drill",
        prepare,
        move |workspace, Prepared { entries, schedule, problems }| {
            if !problems.is_empty() {
                workspace.messages.fail("Not everything could be read", problems.join("\n"));
            }
            let Some(first) = schedule.pick(entries.iter().map(Entry::key)) else {
                return workspace.messages.complain(if_none);
            };
            workspace.controls.tool = super::Tool::Play;
            let round = Round::start(&entries, first, options, &schedule);
            workspace.tabs.drill = Some(Drill {
                entries,
                options,
                schedule,
                solved: 0,
                missed: 0,
                solved_entries: BTreeSet::new(),
                round,
            });
        },
    );
}

pub fn play(workspace: &mut Workspace, point: Option<Point>) -> Result<(), EditError> {
    let Some(drill) = workspace.tabs.drill.as_mut().filter(|drill| !drill.attempt().is_over())
    else {
        return Ok(());
    };
    let shown = Move { color: drill.user(), vertex: point.into() };
    let round = &mut drill.round;
    round.tab.editor.go_to_end();
    round.tab.editor.check_move(shown)?;
    round.hint = None;
    if drill.entries[round.entry].mistake.is_some() {
        mistakes::play(workspace, shown);
        return Ok(());
    }
    let before = round.attempt.node;
    let mirror = round.attempt.play(round.view.inverse().show(shown), &drill.schedule);
    // The rest of the line is mirrored as the user's move was.
    round.view.symmetry = mirror.inverse().then(round.view.symmetry);
    round.show_moves_since(before);
    round.judgement = None;
    record_attempt(workspace);
    trial::judge_unknown_move(workspace);
    Ok(())
}

fn record_attempt(workspace: &mut Workspace) {
    let Some(drill) = workspace.tabs.drill.as_mut().filter(|drill| drill.attempt().is_over())
    else {
        return;
    };
    let attempt = &drill.round.attempt;
    let is_success = attempt.is_success();
    drill.solved_entries.extend(is_success.then_some(drill.round.entry));
    *(if is_success { &mut drill.solved } else { &mut drill.missed }) += 1;
    drill.schedule.record(&attempt.keys, is_success);
    save_schedule(workspace);
}

fn save_schedule(workspace: &mut Workspace) {
    let (Some(drill), Some(folders)) = (&workspace.tabs.drill, &workspace.storage.folders) else {
        return;
    };
    let (schedule, path) = (drill.schedule.clone(), folders.drills_file());
    let task = workspace.tasks.start(
        "Saving the progress",
        move |_| files::save_json(&schedule, &path),
        |workspace, outcome| {
            outcome.err().into_iter().for_each(|cause| {
                workspace.messages.complain(format!("The progress was not saved: {cause}"))
            });
        },
    );
    task.kind = TaskKind::WritesFile;
}

pub fn stop(workspace: &mut Workspace) {
    if let Some(Drill { solved, missed, .. }) = workspace.tabs.drill.take() {
        workspace
            .messages
            .inform(format!("The drill has ended: {solved} solved, {missed} missed."));
    }
}

pub fn retry(workspace: &mut Workspace) {
    let Some(drill) = &mut workspace.tabs.drill else { return };
    drill.round = Round::start(&drill.entries, drill.round.entry, drill.options, &drill.schedule);
}

/// Goes on to the problem that is due.
pub fn next(workspace: &mut Workspace) {
    let Some(drill) = &mut workspace.tabs.drill else { return };
    let count = drill.entries.len();
    // Starting after the present one lets the user skip a problem without trying it.
    let order: Vec<usize> = (1..count).map(|offset| (drill.round.entry + offset) % count).collect();
    let due = drill.schedule.pick(order.iter().map(|&index| drill.entries[index].key()));
    let entry = due.map_or(drill.round.entry, |place| order[place]);
    drill.round = Round::start(&drill.entries, entry, drill.options, &drill.schedule);
}

/// Ends the drill at the unknown move, added to its tree and ready to be rated.
pub fn add_unknown_move(workspace: &mut Workspace) -> Result<(), EditError> {
    let Some(Drill { entries, round, .. }) = workspace.tabs.drill.take() else { return Ok(()) };
    let Some(played) = round.attempt.unknown_move() else { return Ok(()) };
    match &entries[round.entry].home {
        Home::Tab(anchor) => {
            if workspace.landing(&anchor.moved_to(round.attempt.node), "the drill's move").is_none()
            {
                return Ok(());
            }
            workspace.tabs.activate(anchor.tab)
        }
        Home::File(opened) => opening::add_tab(
            workspace,
            Tab::new(opened.collection.clone(), Some(opened.origin.clone()), String::new()),
        ),
    }
    workspace.editor_mut().go_to(round.attempt.node);
    workspace.editor_mut().play(played)
}
