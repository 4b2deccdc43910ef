//! `yomi solve`.

use std::io::{self, Write};

use super::args::SolveOptions;
use super::meter::Meter;
use super::streams::{Failure, check_output, is_standard_stream, load_file, print, store};
use super::terminal::{print_json, tell};
use crate::engine::EngineError;
use crate::go::{Move, Point, Region};
use crate::record::Position;
use crate::record::tree::NodeId;
use crate::solver::variations::{Solution, rating};
use crate::solver::{Points, Solved, Solver, TimeBudget, group_at};
use crate::study::marks::start_of;
use crate::task::Cancelled;

#[derive(serde::Serialize)]
struct Answer {
    #[serde(rename = "move")]
    played: Option<String>,
    value: i8,
    proven: bool,
    group: Vec<String>,
    region: Vec<String>,
}

fn diagram(Solved { problem, verdict }: &Solved) -> String {
    let (board, target) = (&problem.board, &problem.target);
    let near = target.region.iter().flat_map(|&point| board.size().within(point, 1));
    let view = Region::around(near).unwrap_or(board.size().region());
    board.diagram(view, |point| match board.stone(point) {
        None if verdict.best == Some(point) => Some('*'),
        None => (!target.region.contains(&point)).then_some(' '),
        Some(_) => target.stones.contains(&point).then_some('#'),
    })
}

fn describe(solved: &Solved, is_json: bool, out: &mut impl Write) -> io::Result<()> {
    let Solved { problem, verdict } = solved;
    let (size, defender) = (problem.board.size(), problem.target.defender);
    let names =
        |points: &Points| points.iter().map(|&point: &Point| size.point_name(point)).collect();
    let answer = Answer {
        played: verdict.best.map(|point| Move::at(problem.turn, point).name(size)),
        value: verdict.fate.value_for_black(defender),
        proven: verdict.is_proven,
        group: names(&problem.target.stones),
        region: names(&problem.target.region),
    };
    if is_json {
        return print_json(out, &answer).and_then(|()| writeln!(out));
    }
    answer.played.iter().try_for_each(|played| writeln!(out, "{played}"))?;
    writeln!(
        out,
        "{} ({}). {}",
        verdict.fate.describe(defender),
        rating(verdict.fate, defender),
        solved.proof_status()
    )?;
    writeln!(out, "\n{}\n# is {defender}'s group, and the dots are its region.", diagram(solved))
}

pub fn solve(options: &SolveOptions) -> Result<(), Failure> {
    let writes_to_pipe = options.output.as_deref().is_some_and(is_standard_stream);
    if writes_to_pipe && options.json {
        return Err(Failure::BadCall(
            "--json and -o - would both write to standard output".to_owned(),
        ));
    }
    let mut source = load_file(&options.file, options.encoding)?;
    options.output.iter().try_for_each(|path| check_output(path, source.origin.as_ref()))?;
    let tree = &mut source.collection.tree;
    let start = start_of(tree, tree.games().next().unwrap_or(NodeId::COLLECTION));
    let Position { board, turn, .. } = Position::of_problem(tree, start);
    let named = |name: &str| {
        let group = board.size().point_named(name).and_then(|stone| group_at(&board, stone).ok());
        group.ok_or_else(|| {
            Failure::BadCall(format!("--group {name} names no stone of the starting position"))
        })
    };
    let group = options.group.as_deref().map(named).transpose()?;
    let meter = Meter::start("Solving");
    let time_budget = TimeBudget::new(options.time, &meter.progress);
    let solver = Solver::for_time(options.time);
    let solved = solver
        .propose(&board, turn, group, &time_budget)
        .map_err(|cause| Failure::of_file(&options.file, cause))?;
    if options.output.is_some() {
        let solution =
            Solution::of(&solver, solved.clone(), &TimeBudget::new(options.time, &meter.progress));
        let edits = solution.edits(tree, start);
        tree.apply_all(edits);
    }
    let is_interrupted = meter.progress.is_cancelled();
    drop(meter);
    options.output.iter().try_for_each(|path| store(&source, path))?;
    if writes_to_pipe {
        tell(solved.proof_status());
    } else {
        print(|out| describe(&solved, options.json, out))?;
    }
    if is_interrupted { Err(EngineError::from(Cancelled).into()) } else { Ok(()) }
}
