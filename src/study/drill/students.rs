//! Everyone who drills on this computer, with their progress. This is what `drills.json` holds.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::schedule::NamedRecord;
use super::{DrillOptions, Key, ProblemState, Schedule, Tally};

const FIRST_STUDENT: &str = "Me";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("{}", tr!("students-blank"))]
    Blank,
    #[error("{}", tr!("students-taken", text = .0))]
    Taken(String),
}

/// A file or a folder that a student has drilled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProblemSet {
    pub path: PathBuf,
    pub options: DrillOptions,
    pub problems: usize,
    /// By their places in the set, so that its progress shows without opening it.
    pub practised: BTreeMap<usize, Key>,
}

impl ProblemSet {
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or(self.path.as_os_str()).display().to_string()
    }

    pub fn state(&self, place: usize, schedule: &Schedule, today: Date) -> ProblemState {
        self.practised.get(&place).map_or(ProblemState::New, |key| schedule.state(key, today))
    }

    pub fn tally(&self, schedule: &Schedule, today: Date) -> Tally {
        let tally = Tally::from_iter(self.practised.values().map(|key| schedule.state(key, today)));
        Tally { new: tally.new + self.problems.saturating_sub(self.practised.len()), ..tally }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    #[serde(default)]
    pub schedule: Schedule,
    /// The one that was drilled last comes first.
    #[serde(default)]
    pub sets: Vec<ProblemSet>,
}

impl Student {
    fn named(name: &str) -> Student {
        Student { name: name.to_owned(), schedule: Schedule::default(), sets: Vec::new() }
    }

    pub fn remember(&mut self, set: ProblemSet) {
        // JSON cannot hold a name that is not Unicode.
        if set.path.to_str().is_some() {
            self.sets.retain(|old| old.path != set.path);
            self.sets.insert(0, set);
        }
    }

    /// A study whose lines have changed keeps the progress that it had in its place in the set at
    /// `path`. `keys` are those of the set now.
    pub fn follow_changed_studies(&mut self, path: Option<&Path>, keys: &[Key]) {
        let set = self.sets.iter().find(|set| Some(&*set.path) == path);
        for (place, key) in keys.iter().enumerate() {
            let fork = key.first_fork();
            if fork == *key || self.schedule.has(key) {
                continue;
            }
            let earlier = set.and_then(|set| set.practised.get(&place));
            let is_in_a_set =
                || self.sets.iter().any(|set| set.practised.values().any(|it| *it == fork));
            match earlier.filter(|old| old.first_fork() == fork && !keys.contains(old)) {
                Some(old) => self.schedule.copy_card(old, key),
                // An earlier release knew it by its first fork alone, and kept no set for a sample.
                None if !is_in_a_set() => {
                    self.schedule.copy_card(&fork, key);
                    self.schedule.forget(&fork);
                }
                None => {}
            }
        }
    }

    /// Makes the set's problems new again.
    pub fn reset(&mut self, path: &Path) {
        for set in self.sets.iter_mut().filter(|set| set.path == path) {
            std::mem::take(&mut set.practised).values().for_each(|key| self.schedule.forget(key));
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StudentsFile")]
pub struct Students {
    version: u32,
    /// Never empty.
    students: Vec<Student>,
    /// An index into `students`.
    current: usize,
}

/// The fields of every version. Version 1 had one student, with `attempts` and `records`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StudentsFile {
    version: u32,
    students: Vec<Student>,
    current: usize,
    attempts: u64,
    records: BTreeMap<String, NamedRecord>,
}

impl From<StudentsFile> for Students {
    fn from(
        StudentsFile { version, mut students, current, attempts, records }: StudentsFile,
    ) -> Students {
        if students.is_empty() {
            let schedule = Schedule::of_version_1(attempts, records);
            students.push(Student { schedule, ..Student::named(FIRST_STUDENT) });
        }
        let current = current.min(students.len() - 1);
        Students { version: version.max(Students::VERSION), students, current }
    }
}

impl Default for Students {
    fn default() -> Students {
        StudentsFile::default().into()
    }
}

impl Students {
    pub const VERSION: u32 = 2;

    pub fn all(&self) -> &[Student] {
        &self.students
    }

    pub fn current(&self) -> &Student {
        &self.students[self.current]
    }

    pub fn current_mut(&mut self) -> &mut Student {
        &mut self.students[self.current]
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.students.iter().position(|it| it.name.to_lowercase() == name.trim().to_lowercase())
    }

    /// A name that is not known yet is a new student's.
    pub fn choose(&mut self, name: &str) -> Result<(), NameError> {
        if name.trim().is_empty() {
            return Err(NameError::Blank);
        }
        self.current = self.place_of(name).unwrap_or(self.students.len());
        if self.current == self.students.len() {
            self.students.push(Student::named(name.trim()));
        }
        Ok(())
    }

    pub fn rename_current(&mut self, name: &str) -> Result<(), NameError> {
        if name.trim().is_empty() {
            return Err(NameError::Blank);
        } else if self.place_of(name).is_some_and(|place| place != self.current) {
            return Err(NameError::Taken(name.trim().to_owned()));
        }
        self.current_mut().name = name.trim().to_owned();
        Ok(())
    }

    /// Their progress goes too. The last student starts anew.
    pub fn remove_current(&mut self) {
        self.students.remove(self.current);
        self.current = 0;
        if self.students.is_empty() {
            self.students.push(Student::named(FIRST_STUDENT));
        }
    }
}
