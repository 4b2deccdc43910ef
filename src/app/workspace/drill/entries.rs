//! The problems of a drill, from a tab, a file or a folder.

use std::path::Path;
use std::sync::Arc;

use crate::app::workspace::Anchor;
use crate::files::{self, Opened};
use crate::go::Color;
use crate::record::GameInfo;
use crate::record::tree::{NodeId, Tree};
use crate::study::Import;
use crate::study::drill::{Exercise, Key, Mistake, RepertoireLine};
use crate::study::marks::starts_in;
use crate::study::rating::Evaluation;
use crate::task::Progress;

#[derive(Clone)]
pub enum Home {
    Tab(Anchor),
    File(Arc<Opened>),
}

#[derive(Clone)]
pub struct Entry {
    pub problem: Exercise,
    pub name: String,
    /// The problem's, or else that of `line`.
    pub key: Key,
    pub problem_key: Key,
    /// What version 1 of `drills.json` filed the problem under.
    pub name_in_version_1: String,
    pub home: Home,
    /// What judges the moves, if not the ratings of the problem's tree.
    pub mistake: Option<Mistake>,
    pub line: Option<RepertoireLine>,
}

impl Entry {
    pub fn new(problem: Exercise, name: String, home: &Home) -> Entry {
        let key = problem.key();
        Entry {
            problem,
            name_in_version_1: name.clone(),
            name,
            problem_key: key.clone(),
            key,
            home: home.clone(),
            mistake: None,
            line: None,
        }
    }

    /// One entry for each line of the repertoire of `user`, or of both players.
    pub fn into_lines(self, user: Option<Color>) -> Vec<Entry> {
        let colors = Color::BOTH.into_iter().filter(|&color| user.is_none_or(|user| user == color));
        let entry = |line: RepertoireLine| Entry {
            key: line.key.clone(),
            line: Some(line),
            ..self.clone()
        };
        colors.flat_map(|color| self.problem.repertoire(color)).map(entry).collect()
    }
}

/// One for each start that has a move; `games` lists the starts of each game. A problem that only
/// has marks is rated by them, in memory.
pub fn entries(
    mut tree: Tree,
    games: Vec<Vec<NodeId>>,
    file: &str,
    home: &Home,
    progress: &Progress,
) -> Vec<Entry> {
    tree.apply_all(Import::of_certain_problems(&tree).edits);
    let Ok(evaluation) = Evaluation::with_transpositions(&tree, progress).map(Arc::new) else {
        return Vec::new();
    };
    let mut all = Vec::new();
    for (number, starts) in (1..).zip(&games).take_while(|_| !progress.is_cancelled()) {
        for &start in starts.iter().filter(|&&start| !tree.is_leaf(start)) {
            let problem =
                Exercise { tree: tree.clone(), evaluation: Arc::clone(&evaluation), start };
            // Version 1 stored this name, so it is in no language.
            let name =
                if games.len() > 1 { format!("{file}, game {number}") } else { file.to_owned() };
            let entry = Entry::new(problem, name, home);
            let title = GameInfo::of(&tree, start).headline();
            let numbered = (games.len() > 1).then(|| tr!("drill-number", file, number));
            all.push(Entry { name: title.or(numbered).unwrap_or(entry.name), ..entry });
        }
    }
    all
}

/// The problems of a file, or of all the files in and below a folder.
pub fn entries_at(path: &Path, progress: &Progress, failures: &mut Vec<String>) -> Vec<Entry> {
    let mut paths = vec![path.to_owned()];
    if path.is_dir() {
        let found = files::find_records(path, None, progress);
        failures.extend(
            found.failures.iter().map(|it| format!("{}: {}", it.folder.display(), it.cause)),
        );
        paths = found.files.iter().map(|file| path.join(file)).collect();
    }
    let mut all = Vec::new();
    for (index, path) in paths.iter().enumerate().take_while(|_| !progress.is_cancelled()) {
        let progress = &progress.share(index, paths.len());
        match files::open(path, None, progress) {
            Ok(opened) => {
                let tree = opened.collection.tree.clone();
                let games =
                    opened.collection.entries().map(|root| starts_in(&tree, root)).collect();
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                all.extend(entries(tree, games, &name, &Home::File(Arc::new(opened)), progress));
            }
            Err(cause) => failures.push(format!("{}: {cause}", path.display())),
        }
    }
    all
}
