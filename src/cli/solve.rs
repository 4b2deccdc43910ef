//! `yomi solve`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::meter::Meter;
use super::network::NetworkChoice;
use super::options::EncodingChoice;
use super::streams::{Failure, check_output, is_standard_stream, load_file, print, store};
use super::terminal::{print_json, tell};
use crate::engine::Adviser;
use crate::go::{Board, Goal, Move, Point, Region};
use crate::record::parse_real;
use crate::solver::variations::{Extent, Solution, disagreements, hints_at, rating, situation_at};
use crate::solver::{Hints, Points, Solved, Solver, TimeBudget, stones_at};
use crate::study::marks::{start_of, with_added_lines_marked};
use crate::task::Cancelled;

#[derive(Args)]
pub struct SolveOptions {
    /// The file to read
    pub file: PathBuf,
    #[command(flatten)]
    pub encoding: EncodingChoice,
    /// This game of a collection, counted from 1; otherwise its first game of Go
    #[arg(long, value_name = "N")]
    pub game: Option<usize>,
    /// The goal of the player to move; otherwise the file's words or the solver choose it
    #[arg(long)]
    pub goal: Option<Goal>,
    /// The stones in question, such as B2 or B2,F3; otherwise the solver picks them
    #[arg(long, value_name = "VERTEX")]
    pub group: Option<String>,
    /// Give the best guess if there is no proof by then
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time: Duration,
    #[command(flatten)]
    pub network: NetworkChoice,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
    /// Also write the file with the solution added as rated variations
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let positive = parse_real(text)
        .filter(|&seconds| seconds > 0.0)
        .map(|seconds| seconds.min(u32::MAX.into()));
    positive
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("not a number of seconds above zero")
}

#[derive(serde::Serialize)]
struct SolveReport {
    #[serde(rename = "move")]
    played: Option<String>,
    value: i8,
    proven: bool,
    group: Vec<String>,
    region: Vec<String>,
    moves: Vec<String>,
    lesser_moves: Vec<String>,
    unread_moves: Vec<String>,
    question: String,
    goal: Goal,
    verdict: String,
    how: Option<&'static str>,
    disagreements: Vec<String>,
}

fn diagram(Solved { problem, verdict, .. }: &Solved) -> String {
    let (board, target) = (&problem.board, &problem.target);
    let near = target.region.iter().flat_map(|&point| board.size().within(point, 1));
    let view = Region::around(near).unwrap_or(board.size().region());
    board.diagram(view, |point| match board.stone(point) {
        None if verdict.best == Some(point) => Some('*'),
        None => (!target.region.contains(&point)).then_some(' '),
        Some(_) => target.stones.contains(&point).then_some('#'),
    })
}

fn describe(
    solved: &Solved,
    disagreements: Vec<String>,
    is_json: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let Solved { problem, verdict, .. } = solved;
    let (size, defender) = (problem.board.size(), problem.target.defender);
    let names = |points: &Points| points.iter().map(|&point| size.point_name(point)).collect();
    let move_name = |&point: &Point| Move::at(problem.turn, point).name(size);
    let moves = solved.moves.iter().map(|working| move_name(&working.point)).collect();
    let answer = SolveReport {
        played: verdict.best.as_ref().map(move_name),
        value: verdict.fate.value_for_black(defender),
        proven: verdict.is_proven,
        group: names(&problem.target.stones),
        region: names(&problem.target.region),
        moves,
        lesser_moves: solved.lesser_moves.iter().map(move_name).collect(),
        unread_moves: solved.unread_moves.iter().map(move_name).collect(),
        question: problem.question(),
        goal: Goal::of(problem),
        verdict: solved.sentence(),
        how: solved.how(),
        disagreements,
    };
    if is_json {
        return print_json(out, &answer).and_then(|()| writeln!(out));
    }
    answer.played.iter().try_for_each(|played| writeln!(out, "{played}"))?;
    writeln!(out, "{}\n{}", answer.question, answer.verdict)?;
    writeln!(out, "{} The rating is {}.", solved.proof_status(), rating(verdict.fate, defender))?;
    solved
        .remarks()
        .iter()
        .chain(&answer.disagreements)
        .try_for_each(|remark| writeln!(out, "{remark}"))?;
    writeln!(
        out,
        "\n{}\n# are {defender}'s stones in question, and the dots are the region.",
        diagram(solved)
    )
}

/// The stones that `--group` names.
fn named_stones(names: &str, board: &Board, goal: Option<Goal>) -> Result<Points, Failure> {
    let mut stones = Points::new();
    for name in names.split(',').map(str::trim) {
        let named =
            board.size().point_named(name).and_then(|stone| stones_at(board, stone, goal).ok());
        stones.extend(named.ok_or_else(|| {
            Failure::BadCall(format!("--group {name} names no stone of the starting position"))
        })?);
    }
    Ok(stones)
}

pub fn solve(options: &SolveOptions) -> Result<(), Failure> {
    let writes_to_pipe = options.output.as_deref().is_some_and(is_standard_stream);
    if writes_to_pipe && options.json {
        return Err(Failure::BadCall(
            "--json and -o - would both write to standard output".to_owned(),
        ));
    }
    let mut source =
        load_file(&options.file, options.encoding)?.also_reading(options.network.as_input());
    options.output.iter().try_for_each(|path| check_output(path, &source.inputs))?;
    let number = options.game.unwrap_or(1);
    let root =
        source.collection.entries().nth(number.wrapping_sub(1)).ok_or_else(|| {
            match options.game {
                Some(number) => Failure::BadCall(format!("the file has no game {number}")),
                None => Failure::of_file(&options.file, "it holds no game of Go"),
            }
        })?;
    let tree = &mut source.collection.tree;
    let start = start_of(tree, root);
    let situation = situation_at(tree, start);
    let stones =
        options.group.as_deref().map(|names| named_stones(names, &situation.board, options.goal));
    let stones = stones.transpose()?.unwrap_or_default();
    let hints = Hints { goal: options.goal, stones, ..hints_at(tree, start, &situation) };
    let meter = Meter::start("Solving");
    let adviser = match Adviser::on(&situation, options.network.path(), &meter.progress) {
        Err(cause) if options.network.network.is_some() => return Err(cause.into()),
        // The solver does without an installed network that is damaged.
        loaded => loaded.ok().flatten(),
    };
    let time_budget = TimeBudget::new(options.time, &meter.progress);
    let advice = adviser.and_then(|adviser| adviser.advise(&time_budget));
    let solver = Solver::for_time(options.time).advised(advice);
    let solved = solver
        .propose(&situation, &hints, &time_budget)
        .map_err(|cause| Failure::of_file(&options.file, cause))?;
    let size = situation.board.size();
    let disagreements =
        disagreements(tree, start, &solved).iter().map(|it| it.describe(size)).collect();
    if options.output.is_some() {
        let time_budget = TimeBudget::new(options.time, &meter.progress);
        let solution = Solution::of(&solver, solved.clone(), Extent::Whole, &time_budget);
        let edits = solution.edits(tree, start);
        let edits = with_added_lines_marked(tree, edits);
        tree.apply_all(edits);
    }
    let is_interrupted = meter.progress.is_cancelled();
    drop(meter);
    options.output.iter().try_for_each(|path| store(&source, path))?;
    if writes_to_pipe {
        tell(solved.proof_status());
    } else {
        print(|out| describe(&solved, disagreements, options.json, out))?;
    }
    if is_interrupted { Err(Cancelled.into()) } else { Ok(()) }
}
