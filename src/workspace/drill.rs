//! A drill shows a scratch game that holds only the moves played, so nothing can give the answer
//! away, and the user's own tree is never touched unasked.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Tab, TabId, Workspace};
use crate::collection::Collection;
use crate::editor::Refusal;
use crate::files::{self, Opened};
use crate::go::{BoardSize, Color, Move, Point, Symmetry, Vertex};
use crate::progress::Progress;
use crate::rating::{Evaluation, Scale};
use crate::record::{NewGame, Position, carried_state_properties, node_move, problem_start};
use crate::study::{Attempt, Outcome, Problem, RatingSource, Schedule, import_edits};
use crate::tree::{NodeId, Properties, Tree};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrillOptions {
    /// `None` is whoever moves first.
    pub user: Option<Color>,
    pub turns_board: bool,
    pub swaps_colors: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrillScope {
    Subtree,
    Collection,
    Folder(PathBuf),
}

#[derive(Clone)]
enum Home {
    Tab(TabId),
    File(Arc<Opened>),
}

struct Entry {
    problem: Problem,
    home: Home,
}

/// How the problem is disguised.
#[derive(Clone, Copy)]
struct View {
    size: BoardSize,
    symmetry: Symmetry,
    is_swapped: bool,
}

impl View {
    fn color(self, color: Color) -> Color {
        if self.is_swapped { color.opponent() } else { color }
    }

    fn show(self, Move { color, vertex }: Move) -> Move {
        Move {
            color: self.color(color),
            vertex: vertex
                .point()
                .map_or(Vertex::Pass, |point| Vertex::At(self.symmetry.apply(point, self.size))),
        }
    }

    fn inverse(self) -> View {
        View { symmetry: self.symmetry.inverse(), ..self }
    }
}

pub struct Drill {
    entries: Vec<Entry>,
    options: DrillOptions,
    schedule: Schedule,
    pub solved: u32,
    pub missed: u32,
    round: Round,
}

struct Round {
    entry: usize,
    attempt: Attempt,
    view: View,
    tab: Tab,
}

impl Round {
    fn start(entries: &[Entry], entry: usize, options: DrillOptions, schedule: &Schedule) -> Round {
        let problem = entries[entry].problem.clone();
        let Position { board, .. } = Position::at(&problem.tree, problem.start);
        let size = board.size();
        let symmetry = Symmetry::all(size)
            .nth(fastrand::usize(..Symmetry::all(size).count()))
            .filter(|_| options.turns_board);
        let view = View {
            size,
            symmetry: symmetry.unwrap_or_default(),
            is_swapped: options.swaps_colors && fastrand::bool(),
        };
        let turn = problem.evaluation[problem.start].turn;
        let mut root = Properties::new(&NewGame { size, ..NewGame::default() }.root_properties())
            .without("KM");
        for color in Color::BOTH {
            let stones = size.region().points().filter(|&point| board.stone(point) == Some(color));
            let shown: Vec<String> =
                stones.map(|point| view.symmetry.apply(point, size).to_sgf()).collect();
            root = Properties::new(&root).with(&format!("A{}", view.color(color).letter()), &shown);
        }
        let ko = board.ko.map(|ban| view.symmetry.apply(ban.point, size));
        root += &format!(
            "PL[{}]{}",
            view.color(turn).letter(),
            carried_state_properties(ko, Default::default(), 0)
        );
        let (start, tab) =
            (problem.start, Tab::new(Collection::with_root(root), None, "Drill".to_owned()));
        let mut round =
            Round { entry, attempt: Attempt::start(problem, options.user, schedule), view, tab };
        round.show_moves_since(start);
        round
    }

    fn show_moves_since(&mut self, shown: NodeId) {
        let tree = &self.attempt.problem.tree;
        let nodes: Vec<NodeId> =
            tree.ancestry(self.attempt.node).take_while(|&node| node != shown).collect();
        for played in
            nodes.iter().rev().filter_map(|&node| node_move(tree.properties(node), self.view.size))
        {
            self.tab.editor.add_recorded_move(self.view.show(played));
        }
    }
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

    /// What to tell the user now.
    pub fn message(&self) -> String {
        let (attempt, view) = (self.attempt(), self.round.view);
        let name = |played| view.show(played).vertex.name(view.size);
        let tree = &attempt.problem.tree;
        let scale =
            Scale::of(tree.properties(tree.ancestry(attempt.node).last().unwrap_or(attempt.node)));
        let guessed = format!("{} of {} guessed.", attempt.hits, attempt.guesses);
        match attempt.outcome {
            Outcome::Playing if attempt.guesses == 0 => "Your move.".to_owned(),
            Outcome::Playing if attempt.is_plain_record() => {
                format!("That was the move. {guessed}")
            }
            Outcome::Playing => "Good. Your move again.".to_owned(),
            Outcome::Solved if attempt.is_plain_record() => {
                format!("The record ends here. {guessed}")
            }
            Outcome::Solved if attempt.guesses == 0 => {
                "This tree has no rated move for your colour.".to_owned()
            }
            Outcome::Solved => "Solved.".to_owned(),
            Outcome::Differed { recorded } => {
                format!("The game move was {}. {guessed}", name(recorded))
            }
            Outcome::Unknown { played, is_in_tree: true } => {
                format!("{} has no rating, so it is unknown, not wrong. Try another.", name(played))
            }
            Outcome::Unknown { played, .. } => format!(
                "{} is not in the tree, so it is unknown, not wrong. Try another.",
                name(played)
            ),
            Outcome::Mistake { best, reached, better } => {
                let word = |value: crate::rating::Rating| {
                    scale.word(crate::rating::Rating::new(
                        value.for_black() * if view.is_swapped { -1.0 } else { 1.0 },
                    )?)
                };
                let points =
                    ((best.for_black() - reached.for_black()).abs() * 100.0).round() / 100.0;
                let cost = word(best)
                    .zip(word(reached))
                    .map_or(format!("That loses {points}"), |(best, reached)| {
                        format!("That turns \"{best}\" into \"{reached}\"")
                    });
                format!("{cost}. The board shows how the line ends. Better is {}.", name(better))
            }
        }
    }
}

/// One for each start that has a move. A problem that only has marks is rated by them, in memory.
fn entries(
    mut tree: Tree,
    starts: Vec<NodeId>,
    name: &str,
    home: &Home,
    progress: &Progress,
) -> Vec<Entry> {
    // A few good and bad moves in a long game are remarks, not the verdicts of a problem.
    if starts.iter().all(|&start| tree.main_line(start).nth(60).is_none()) {
        tree.apply_all(import_edits(&tree, RatingSource::Marks));
    }
    let Ok(evaluation) = Evaluation::with_twins(&tree, progress).map(Arc::new) else {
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
        }
    };
    starts.iter().enumerate().filter(|&(_, &start)| !tree.is_leaf(start)).map(entry).collect()
}

struct Prepared {
    entries: Vec<Entry>,
    schedule: Schedule,
    problems: Vec<String>,
}

fn folder_entries(
    folder: &std::path::Path,
    progress: &Progress,
    problems: &mut Vec<String>,
) -> Vec<Entry> {
    let listed = files::list_folder(folder).unwrap_or_else(|cause| {
        problems.push(format!("{}: {cause}", folder.display()));
        Vec::new()
    });
    let mut all = Vec::new();
    for file in listed.iter().filter(|entry| entry.is_file).take_while(|_| !progress.is_cancelled())
    {
        match files::open(&folder.join(&file.name), None, progress) {
            Ok(opened) => {
                let tree = opened.collection.tree.clone();
                let starts =
                    opened.collection.games().map(|root| problem_start(&tree, root)).collect();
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

impl Workspace {
    pub fn start_drill(&mut self, scope: DrillScope, options: DrillOptions) {
        let (editor, folders) = (self.editor(), self.folders.clone());
        let (tree, name, home) =
            (editor.tree().clone(), self.tab().name(), Home::Tab(self.tab().id));
        let (cursor, roots) = (editor.cursor(), editor.games().to_vec());
        let prepare = move |progress: &Progress| {
            let mut problems = Vec::new();
            let starts =
                |nodes: &[NodeId]| nodes.iter().map(|&node| problem_start(&tree, node)).collect();
            let entries = match scope {
                DrillScope::Subtree => {
                    entries(tree.clone(), starts(&[cursor]), &name, &home, progress)
                }
                DrillScope::Collection => {
                    entries(tree.clone(), starts(&roots), &name, &home, progress)
                }
                DrillScope::Folder(folder) => folder_entries(&folder, progress, &mut problems),
            };
            let schedule =
                folders.map(|folders| files::load_json(&folders.drills_file())).transpose();
            problems.extend(schedule.as_ref().err().map(ToString::to_string));
            Prepared { entries, schedule: schedule.ok().flatten().unwrap_or_default(), problems }
        };
        self.start_task(
            "Preparing the drill".to_owned(),
            prepare,
            move |workspace, Prepared { entries, schedule, problems }| {
                if !problems.is_empty() {
                    workspace.fail("Not everything could be read", problems.join("\n"));
                }
                let Some(first) =
                    schedule.pick(entries.iter().map(|entry| entry.problem.name.as_str()))
                else {
                    return workspace.complain("There is no move to practise here.");
                };
                workspace.stop_engines();
                workspace.tool = super::Tool::Play;
                let round = Round::start(&entries, first, options, &schedule);
                workspace.drill =
                    Some(Drill { entries, options, schedule, solved: 0, missed: 0, round });
            },
        );
    }

    pub fn drill_move(&mut self, point: Option<Point>) -> Result<(), Refusal> {
        let Some(drill) = self.drill.as_mut().filter(|drill| !drill.attempt().is_over()) else {
            return Ok(());
        };
        let shown = Move { color: drill.user(), vertex: point.map_or(Vertex::Pass, Vertex::At) };
        let round = &mut drill.round;
        round.tab.editor.go_to_end();
        (round.tab.editor.position().board.check(shown))
            .map_err(|reason| Refusal::IllegalMove(shown.name(round.view.size), reason))?;
        let before = round.attempt.node;
        round.attempt.play(round.view.inverse().show(shown), &drill.schedule);
        round.show_moves_since(before);
        if round.attempt.is_over() {
            let is_success = round.attempt.hits == round.attempt.guesses;
            *(if is_success { &mut drill.solved } else { &mut drill.missed }) += 1;
            drill.schedule.record(&round.attempt.keys, is_success);
            self.save_schedule();
        }
        Ok(())
    }

    fn save_schedule(&mut self) {
        let (Some(drill), Some(folders)) = (&self.drill, &self.folders) else { return };
        let (schedule, path) = (drill.schedule.clone(), folders.drills_file());
        let task = self.start_task(
            "Saving the progress".to_owned(),
            move |_| files::save_json(&schedule, &path),
            |workspace, outcome| {
                outcome.err().into_iter().for_each(|cause| {
                    workspace.complain(format!("The progress was not saved: {cause}"))
                });
            },
        );
        task.writes_a_file = true;
    }

    /// The problem that is due, or the same one again.
    pub fn next_drill(&mut self, is_retry: bool) {
        let Some(drill) = &mut self.drill else { return };
        let count = drill.entries.len();
        // Starting after the present one lets the user skip a problem without trying it.
        let order: Vec<usize> =
            (1..count).map(|offset| (drill.round.entry + offset) % count).collect();
        let due = drill
            .schedule
            .pick(order.iter().map(|&index| drill.entries[index].problem.name.as_str()));
        let entry = due.filter(|_| !is_retry).map_or(drill.round.entry, |place| order[place]);
        drill.round = Round::start(&drill.entries, entry, drill.options, &drill.schedule);
    }

    /// Ends the drill at the unknown move, added to its tree and ready to be rated.
    pub fn add_drill_move(&mut self) -> Result<(), Refusal> {
        let Some(Drill { entries, round, .. }) = self.drill.take() else { return Ok(()) };
        let Outcome::Unknown { played, .. } = round.attempt.outcome else { return Ok(()) };
        match &entries[round.entry].home {
            Home::Tab(id) => self.activate(*id),
            Home::File(opened) => self.add_tab(Tab::new(
                opened.collection.clone(),
                Some(opened.origin.clone()),
                String::new(),
            )),
        }
        self.editor_mut().go_to(round.attempt.node);
        self.editor_mut().play(played)
    }
}
