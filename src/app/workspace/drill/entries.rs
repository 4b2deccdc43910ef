//! The problems of a drill, from a tab or a folder.

use std::sync::Arc;

use crate::app::workspace::Anchor;
use crate::files::{self, Opened};
use crate::go::Color;
use crate::record::tree::{NodeId, Tree};
use crate::study::Import;
use crate::study::drill::{Mistake, Problem, RepertoireLine};
use crate::study::marks::start_of;
use crate::study::rating::Evaluation;
use crate::task::Progress;

#[derive(Clone)]
pub enum Home {
    Tab(Anchor),
    File(Arc<Opened>),
}

pub struct Entry {
    pub problem: Problem,
    pub home: Home,
    /// What judges the moves, if not the ratings of the problem's tree.
    pub mistake: Option<Mistake>,
    pub line: Option<RepertoireLine>,
}

impl Entry {
    /// Names it in the schedule.
    pub fn key(&self) -> &str {
        self.line.as_ref().map_or(&self.problem.name, |line| &line.key)
    }

    /// One entry for each line of the repertoire of `user`, or of both players.
    pub fn into_lines(self, user: Option<Color>) -> Vec<Entry> {
        let colors = Color::BOTH.into_iter().filter(|&color| user.is_none_or(|user| user == color));
        let entry = |line| Entry {
            problem: self.problem.clone(),
            home: self.home.clone(),
            mistake: None,
            line: Some(line),
        };
        colors.flat_map(|color| self.problem.repertoire(color)).map(entry).collect()
    }
}

/// One for each start that has a move. A problem that only has marks is rated by them, in memory.
pub fn entries(
    mut tree: Tree,
    starts: Vec<NodeId>,
    name: &str,
    home: &Home,
    progress: &Progress,
) -> Vec<Entry> {
    tree.apply_all(Import::of_certain_problems(&tree).edits);
    let Ok(evaluation) = Evaluation::with_transpositions(&tree, progress).map(Arc::new) else {
        return Vec::new();
    };
    let entry = |(index, &start): (usize, &NodeId)| {
        let name =
            if starts.len() > 1 { format!("{name}, game {}", index + 1) } else { name.to_owned() };
        Entry {
            problem: Problem {
                tree: tree.clone(),
                evaluation: Arc::clone(&evaluation),
                start,
                name,
            },
            home: home.clone(),
            mistake: None,
            line: None,
        }
    };
    starts.iter().enumerate().filter(|&(_, &start)| !tree.is_leaf(start)).map(entry).collect()
}

pub fn folder_entries(
    folder: &std::path::Path,
    progress: &Progress,
    problems: &mut Vec<String>,
) -> Vec<Entry> {
    let listed = files::list_folder(folder, files::OPENED_ENDINGS).unwrap_or_else(|cause| {
        problems.push(format!("{}: {cause}", folder.display()));
        Vec::new()
    });
    let mut all = Vec::new();
    for file in listed.iter().filter(|entry| entry.is_file).take_while(|_| !progress.is_cancelled())
    {
        match files::open(&folder.join(&file.name), None, progress) {
            Ok(opened) => {
                let tree = opened.collection.tree.clone();
                let starts = opened.collection.games().map(|root| start_of(&tree, root)).collect();
                all.extend(entries(
                    tree,
                    starts,
                    &file.name,
                    &Home::File(Arc::new(opened)),
                    progress,
                ));
            }
            Err(cause) => problems.push(format!("{}: {cause}", file.name)),
        }
    }
    all
}
