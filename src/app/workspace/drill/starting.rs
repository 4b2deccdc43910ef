//! Gathers a drill's problems in the background, and begins it.

use std::path::PathBuf;

use super::entries::{Entry, Home, entries, entries_at};
use super::progress;
use super::queue::Queue;
use super::round::Round;
use super::session::{Drill, DrillRefusal, DrillScope};
use crate::app::workspace::{Tool, Workspace};
use crate::record::tree::NodeId;
use crate::study::drill::{DrillOptions, Exercise, ProblemSet, ProblemState, today};
use crate::study::marks::starts_in;
use crate::task::Progress;
use crate::words::whole_sentence;

/// Work in the tabs goes on behind it.
pub fn start(workspace: &mut Workspace, scope: DrillScope, options: DrillOptions) {
    let tab = workspace.tab();
    let tree = tab.editor.tree().clone();
    let name = tab.name();
    let home = Home::Tab(tab.anchor());
    let (cursor, roots) = (tab.editor.cursor(), tab.editor.games().to_vec());
    let path = match &scope {
        DrillScope::Subtree => None,
        DrillScope::Collection | DrillScope::Numbered(_) => tab.path(),
        DrillScope::Path(path) => std::path::absolute(path).ok(),
    };
    let games = match &scope {
        DrillScope::Numbered(numbers) => match numbers.among(&roots) {
            Ok(games) => Some(games),
            Err(cause) => return workspace.messages.complain(whole_sentence(cause)),
        },
        _ => None,
    };
    let gather = move |progress: &Progress, failures: &mut Vec<String>| {
        let in_tab = |tops: &[_]| {
            let games = Vec::from_iter(tops.iter().map(|&top| starts_in(&tree, top)));
            entries(tree.clone(), games, &name, &home, progress)
        };
        let entries = match scope {
            DrillScope::Subtree => in_tab(&[cursor]),
            DrillScope::Collection | DrillScope::Numbered(_) => in_tab(&roots),
            DrillScope::Path(path) => entries_at(&path, progress, failures),
        };
        match options.is_of_repertoire {
            true => entries.into_iter().flat_map(|it| it.into_lines(options.user)).collect(),
            false => entries,
        }
    };
    let if_none = match options.is_of_repertoire {
        true => tr!("drill-no-repertoire"),
        false => tr!("drill-nothing"),
    };
    begin(workspace, DrillPlan { options, path, games, if_none }, gather);
}

/// Goes on with the set that the student drilled last.
pub fn resume(workspace: &mut Workspace) -> Result<(), DrillRefusal> {
    let sets = &workspace.progress.students().current().sets;
    let set = sets.first().ok_or(DrillRefusal::NothingToContinue)?;
    start(workspace, DrillScope::Path(set.path.clone()), set.options);
    Ok(())
}

pub(super) struct DrillPlan {
    pub options: DrillOptions,
    /// Where the problems can be found again.
    pub path: Option<PathBuf>,
    /// The roots of the games whose problems are asked, if not all are.
    pub games: Option<Vec<NodeId>>,
    /// What to say if there are no problems.
    pub if_none: &'static str,
}

/// `gather` runs in the background, and lists what it could not read.
pub(super) fn begin(
    workspace: &mut Workspace,
    plan: DrillPlan,
    gather: impl FnOnce(&Progress, &mut Vec<String>) -> Vec<Entry> + Send + 'static,
) {
    let revision = workspace.progress.saved_revision().filter(|_| !workspace.tasks.is_writing());
    let folders = workspace.storage.folders.clone().filter(|_| revision.is_some());
    let prepare = move |work: &Progress| {
        let mut failures = Vec::new();
        let entries = gather(work, &mut failures);
        let stored = folders.as_ref().map(progress::load).transpose();
        let stored = stored.inspect_err(|cause| failures.push(cause.to_string())).ok().flatten();
        work.check().map(|()| (entries, stored, failures))
    };
    workspace.tasks.start(tr!("drill-preparing-drill"), prepare, move |workspace, prepared| {
        let Ok((entries, stored, failures)) = prepared else { return };
        if !failures.is_empty() {
            workspace.messages.fail(tr!("drill-unreadable"), failures.join("\n"));
        }
        if let Some((stored, revision)) = stored.zip(revision) {
            workspace.progress.catch_up(stored, revision);
        }
        show_first(workspace, plan, entries);
    });
}

fn show_first(
    workspace: &mut Workspace,
    DrillPlan { options, path, games, if_none }: DrillPlan,
    entries: Vec<Entry>,
) {
    let student = workspace.progress.students_mut().current_mut();
    let today = today();
    for entry in &entries {
        student.schedule.adopt(&entry.name_in_version_1, &entry.problem_key, today);
    }
    let keys = Vec::from_iter(entries.iter().map(|entry| entry.key.clone()));
    student.follow_changed_studies(path.as_deref(), &keys);
    let states = Vec::from_iter(entries.iter().map(|it| student.schedule.state(&it.key, today)));
    let is_chosen = |&place: &usize| {
        let Exercise { tree, start, .. } = &entries[place].problem;
        games.as_ref().is_none_or(|games| tree.ancestry(*start).any(|above| games.contains(&above)))
    };
    let chosen = Vec::from_iter((0..entries.len()).filter(is_chosen));
    let mut queue = Queue::of(&states, &chosen);
    let Some(first) = queue.pop() else { return workspace.messages.complain(if_none) };
    if let Some(path) = path.clone() {
        let known = (0..entries.len()).filter(|&place| states[place] != ProblemState::New);
        let practised = known.map(|place| (place, entries[place].key.clone())).collect();
        student.remember(ProblemSet { path, options, problems: entries.len(), practised });
    }
    let round = Round::start(&entries, first, options, &student.schedule);
    workspace.controls.tool = Tool::Play;
    workspace.tabs.drill =
        Some(Drill { entries, states, chosen, options, path, queue, round, shows_summary: false });
}
