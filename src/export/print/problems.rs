//! A sheet of problems, and its answers under the same numbers.

use std::collections::HashMap;
use std::sync::Arc;

use super::document::{Arrangement, Document, Group, Paragraph, Section, Style};
use super::figure::{Crop, Figure};
use super::{PrintOptions, PrintedGame};
use crate::export::Options;
use crate::export::line::NumberedLine;
use crate::export::print::document::PrintWarning;
use crate::go::Region;
use crate::record::Markup;
use crate::record::tree::NodeId;
use crate::study::GameChoice;
use crate::study::drill::{AnswerKey, Exercise};
use crate::study::marks::{
    ProblemTask, RatedGame, entries_of, entry_of, is_bare_verdict, starts_in,
};
use crate::study::rating::Scale;
use crate::task::{Cancelled, Progress};
use crate::words::list_with_or;

/// With more lines than this both ways, a diagram is too small in a third of the page's width.
const MOST_LINES_IN_A_CELL: u8 = 13;

struct PrintedProblem {
    problem: Exercise,
    task: ProblemTask,
    solution: Option<AnswerKey>,
    marks_only_wrong_lines: bool,
    /// What the question and its answer both show, so that they are cropped alike.
    played: Option<Region>,
    /// Its number in a collection or a set.
    number_in_file: Option<usize>,
}

fn gather(games: &[PrintedGame], progress: &Progress) -> Result<Vec<PrintedProblem>, Cancelled> {
    let mut all = Vec::new();
    let mut in_file = HashMap::new();
    for (index, &PrintedGame { ref tree, top }) in games.iter().enumerate() {
        progress.report(index, games.len())?;
        let entries = in_file.entry(Arc::as_ptr(tree)).or_insert_with(|| {
            Vec::from_iter(tree.games().flat_map(|root| entries_of(tree, root)))
        });
        for start in starts_in(tree, top) {
            let entry = entry_of(tree, start);
            let rated = RatedGame::of(tree, entry, &progress.part())?;
            let place = entries.iter().position(|&other| other == entry);
            let number_in_file = place.filter(|_| entries.len() > 1).map(|place| place + 1);
            all.push(PrintedProblem { number_in_file, ..PrintedProblem::of(&rated, start) });
        }
    }
    Ok(all)
}

fn are_mostly_large(problems: &[PrintedProblem], crop: Crop) -> bool {
    let regions = problems.iter().map(|problem| problem.question().region(crop));
    let large = regions.filter(|region| region.width().min(region.height()) > MOST_LINES_IN_A_CELL);
    2 * large.count() > problems.len()
}

pub fn problems(
    games: &[PrintedGame],
    print: &PrintOptions,
    options: &Options,
    progress: &Progress,
) -> Result<Document, Cancelled> {
    let problems = gather(games, progress)?;
    let crop = Crop::unless(options.whole_board);
    let grid = match print.has_large_diagrams || are_mostly_large(&problems, crop) {
        true => Arrangement::Grid { columns: 2, rows: 3 },
        false => Arrangement::Grid { columns: 3, rows: 4 },
    };
    let groups = (1..).zip(&problems).map(|(number, problem): (usize, _)| {
        let caption = Paragraph::led_by(Style::Caption, number, &problem.task.text);
        problem.question().into_group(caption, crop)
    });
    Ok(Document {
        has_name_line: print.has_name_line,
        sections: vec![Section::new(grid, groups.collect())],
        ..Document::titled(tr!("print-problems"))
    })
}

pub fn answers(
    games: &[PrintedGame],
    print: &PrintOptions,
    options: &Options,
    progress: &Progress,
) -> Result<Document, Cancelled> {
    let problems = gather(games, progress)?;
    let crop = Crop::unless(options.whole_board);
    let columns = if are_mostly_large(&problems, crop) { 2 } else { 3 };
    let mut groups = (1..).zip(&problems).flat_map(|(number, problem)| {
        let failure = print.shows_failures.then(|| problem.failure(number, crop)).flatten();
        [problem.answer(number, crop)].into_iter().chain(failure)
    });
    // Row by row, as the problems are.
    let rows = std::iter::from_fn(|| {
        let row = Vec::from_iter(groups.by_ref().take(columns));
        (!row.is_empty()).then(|| Section::new(Arrangement::Columns(columns), row))
    });
    let is_unknown =
        |&index: &usize| !problems[index].solution.as_ref().is_some_and(|it| it.is_rated);
    let unknown = Vec::from_iter((0..problems.len()).filter(is_unknown));
    let warning = (!unknown.is_empty())
        .then(|| PrintWarning::Unanswered { numbers: GameChoice::of_indices(unknown) });
    Ok(Document {
        sections: rows.collect(),
        warnings: Vec::from_iter(warning),
        ..Document::titled(tr!("print-answers-label"))
    })
}

impl PrintedProblem {
    fn of(game: &RatedGame, start: NodeId) -> PrintedProblem {
        let problem = Exercise::in_game(game, start);
        let marks_only_wrong_lines = game.marks_only_wrong_lines;
        let task = ProblemTask::at(&problem.tree, problem.start, problem.first_player());
        let mut printed = PrintedProblem {
            solution: problem.solution(),
            marks_only_wrong_lines,
            problem,
            task,
            played: None,
            number_in_file: None,
        };
        let line = printed.solution.as_ref().map(|solution| printed.line(solution.right.node));
        printed.played =
            line.and_then(|it| Figure::of_line(&printed.problem.tree, &it).played_region());
        printed
    }

    /// Numbered from 1 whatever came before the start.
    fn line(&self, first_move: NodeId) -> NumberedLine {
        let Exercise { tree, evaluation, start, .. } = &self.problem;
        let mut line = NumberedLine::through(tree, evaluation, *start, first_move);
        line.split_off(tree, line.place_of_setup(tree));
        NumberedLine { numbers: (1..=line.numbers.len() as u32).collect(), ..line }
    }

    fn task_markup(&self) -> Markup {
        self.task.markup(&self.problem.tree, self.problem.start)
    }

    fn question(&self) -> Figure {
        let Exercise { tree, start, .. } = &self.problem;
        let mut figure = Figure::of_line(tree, &NumberedLine::new(tree, *start, Vec::new()));
        figure.also_shown = self.played;
        figure.add_markup(self.task_markup());
        figure
    }

    fn commented(&self, first_move: NodeId) -> Figure {
        let (tree, line) = (&self.problem.tree, self.line(first_move));
        let mut figure = Figure::of_line(tree, &line);
        figure.also_shown = self.played;
        figure.add_comments(tree, &line, |node| node != line.top);
        // The caption says as much.
        figure.text.retain(|comment| !is_bare_verdict(&comment.text));
        figure.add_markup(Markup { labels: Vec::new(), ..self.task_markup() });
        figure
    }

    /// The word for a line, with its result where that says more than the word.
    fn verdict(&self, is_solution: bool, first_move: NodeId) -> String {
        let word = if is_solution { tr!("print-solution") } else { tr!("print-failure") };
        let Exercise { tree, evaluation, start, .. } = &self.problem;
        let scale = Scale::at(tree, *start);
        let Some(value) = evaluation[first_move].provisional() else { return word.to_owned() };
        match (scale, value.for_black().abs()) {
            (Scale::LifeAndDeath, 2.0) if self.task.goal.is_none() || !is_solution => {
                word.to_owned()
            }
            (Scale::LifeAndDeath, 1.0) => tr!("print-ko", word),
            (Scale::LifeAndDeath, 0.0) => tr!("print-seki", word),
            _ => format!("{word}: {}", self.task.outcome(value, scale)),
        }
    }

    fn answer(&self, number: usize, crop: Crop) -> Group {
        // A drill knows the problem by its number in the file.
        let other_number = self.number_in_file.filter(|&in_file| in_file != number);
        let caption = |text: &str| {
            let text = other_number
                .map_or(text.to_owned(), |number| tr!("print-file-number", text, number));
            Paragraph::led_by(Style::Caption, number, text)
        };
        let Some(AnswerKey { right, is_rated, also_right, .. }) = &self.solution else {
            return self.question().into_group(caption(tr!("print-no-answer")), crop);
        };
        let mut figure = self.commented(right.node);
        let points = also_right.iter().filter_map(|other| other.played.vertex.point());
        let others = Vec::from_iter(points.map(|point| figure.letter_for(point, 'a'..='z')));
        if !others.is_empty() {
            let player = self.task.player;
            let points = list_with_or(others);
            let text = match self.marks_only_wrong_lines {
                true => tr!("print-not-wrong", player, points),
                false => tr!("print-also-right", player, points),
            };
            figure.text.push(Paragraph::new(Style::Body, text));
        }
        let verdict = match is_rated {
            true => self.verdict(true, right.node),
            false => tr!("print-unmarked").to_owned(),
        };
        figure.into_group(caption(&verdict), crop)
    }

    fn failure(&self, number: usize, crop: Crop) -> Option<Group> {
        let wrong = self.solution.as_ref()?.failure?.node;
        let caption = Paragraph::led_by(Style::Caption, number, self.verdict(false, wrong));
        Some(self.commented(wrong).into_group(caption, crop))
    }
}
