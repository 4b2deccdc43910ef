//! A drill of the positions in which the user's games left their repertoire.

use std::collections::HashSet;
use std::sync::Arc;

use super::entries::{Entry, Home};
use super::starting::{DrillPlan, begin};
use crate::app::workspace::Workspace;
use crate::library::repertoire::DrillStart;
use crate::record::GameInfo;
use crate::study::drill::{DrillOptions, Exercise};
use crate::study::rating::Evaluation;
use crate::study::wording::place_of;
use crate::task::Progress;

/// The questions are about the shown tab. Each is played on to the end of its line.
pub fn start(workspace: &mut Workspace, mut questions: Vec<DrillStart>) {
    let tree = workspace.editor().tree().clone();
    let home = Home::Tab(workspace.tab().anchor());
    let gather = move |progress: &Progress, _: &mut Vec<String>| {
        let Ok(evaluation) = Evaluation::with_transpositions(&tree, progress).map(Arc::new) else {
            return Vec::new();
        };
        let mut asked = HashSet::new();
        questions.retain(|&question| asked.insert(question));
        let entry = |DrillStart { node, user }| {
            let problem =
                Exercise { tree: tree.clone(), evaluation: Arc::clone(&evaluation), start: node };
            let line = problem.first_line(user)?;
            let name = place_of(&tree, node, GameInfo::of(&tree, node).size);
            Some(Entry {
                key: line.key.clone(),
                line: Some(line),
                ..Entry::new(problem, name, &home)
            })
        };
        questions.into_iter().take_while(|_| !progress.is_cancelled()).filter_map(entry).collect()
    };
    let options =
        DrillOptions { tolerance: workspace.settings.drill_tolerance, ..DrillOptions::default() };
    let if_none = tr!("drill-no-answers");
    begin(workspace, DrillPlan { options, path: None, games: None, if_none }, gather);
}
