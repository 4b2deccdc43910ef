//! `yomi grow` and `yomi scan`.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, value_parser};

use super::engines::{EngineOptions, start_for_scores};
use super::meter::Meter;
use super::options::{EncodingChoice, Transfer};
use super::streams::{Failure, check_output, load, load_file, print, store};
use super::terminal::{print_json, printable, tell};
use crate::engine::joseki::{self, Fault, Growth, JosekiCheck, LevelRater, Objection};
use crate::engine::variations::Partial;
use crate::go::{BoardSize, rounded};
use crate::record::tree::Tree;
use crate::record::{GameInfo, node_move};
use crate::study::joseki::region_at;
use crate::study::rating::Rating;
use crate::study::wording::place_of;

#[derive(Args)]
pub struct GrowOptions {
    #[command(flatten)]
    pub transfer: Transfer,
    /// How many lines to add
    #[arg(long, value_name = "N", default_value_t = Growth::USUAL_LEAVES, value_parser = value_parser!(u32).range(1..))]
    pub leaves: u32,
    #[command(flatten)]
    pub engine: EngineOptions,
}

#[derive(Args)]
pub struct ScanOptions {
    /// The file to read
    pub file: PathBuf,
    #[command(flatten)]
    pub encoding: EncodingChoice,
    /// Print one JSON array with an object for each finding
    #[arg(long)]
    pub json: bool,
    /// Write the file with every reply added and every rating of the engine's accepted
    #[arg(short, long, value_name = "OUT", conflicts_with = "json")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub engine: EngineOptions,
}

/// Writes what has grown even if the engine fails or the user interrupts.
pub fn grow(
    GrowOptions { transfer, leaves, engine: options }: &GrowOptions,
) -> Result<(), Failure> {
    let mut source = load(transfer, options.files())?;
    let top = source.end_of_main_line();
    let mut engine = start_for_scores(options)?;
    let tree = &mut source.collection.tree;
    let meter = Meter::start("Growing");
    let mut growth = Growth::default();
    let mut rater =
        LevelRater::for_game(&mut *engine, tree, top, options.effort(), &meter.progress)?;
    let start = tree.clone();
    let region = region_at(tree, top);
    let outcome = joseki::grow(&mut rater, &start, top, region, *leaves as usize, &mut |line| {
        let edits = line.edits(tree);
        growth.add(&line, &edits);
        tree.apply_all(edits);
    });
    drop(meter);
    if growth.leaves > 0 || outcome.is_ok() {
        tell(growth.report());
        store(&source, &transfer.output)?;
    }
    Ok(outcome?)
}

#[derive(serde::Serialize)]
struct FindingReport {
    game: usize,
    line: Vec<String>,
    #[serde(rename = "move")]
    reply: Option<String>,
    own: Option<Rating>,
    value: Rating,
    points: f64,
}

impl FindingReport {
    fn of(finding: &Objection, tree: &Tree, game: usize, size: BoardSize) -> FindingReport {
        let moves =
            tree.ancestry(finding.node).filter_map(|it| node_move(tree.properties(it), size));
        let mut line = Vec::from_iter(moves.map(|played| played.name(size)));
        line.reverse();
        FindingReport {
            game,
            line,
            reply: finding.reply().map(|reply| reply.name(size)),
            own: if let Fault::Disputed(own) = finding.fault { Some(own) } else { None },
            value: finding.rating.value,
            points: rounded(finding.points, 1),
        }
    }
}

/// Prints what it has found even if the engine fails or the user interrupts.
pub fn scan(
    ScanOptions { file, encoding, output, json, engine: options }: &ScanOptions,
) -> Result<(), Failure> {
    let mut source = load_file(file, *encoding)?.also_reading(options.files());
    output.iter().try_for_each(|path| check_output(path, &source.inputs))?;
    let mut engine = start_for_scores(options)?;
    let meter = Meter::start("Checking");
    let (mut reports, mut text) = (Vec::new(), Vec::new());
    let roots = Vec::from_iter(source.collection.games());
    let outcome = roots.iter().zip(1..).try_for_each(|(&root, game)| {
        let tree = &mut source.collection.tree;
        let mut rater =
            LevelRater::for_game(&mut *engine, tree, root, options.effort(), &meter.progress)?;
        let Partial { found: check, failure } = JosekiCheck::of(&mut rater, tree, root, None);
        let size = GameInfo::of(tree, root).size;
        text.push(if roots.len() > 1 {
            format!("Game {game}: {}", check.report())
        } else {
            check.report()
        });
        for finding in &check.findings {
            let place = place_of(tree, finding.node, size);
            text.push(format!("  {}: {}", place, finding.describe(size)));
            reports.push(FindingReport::of(finding, tree, game, size));
            let edits = finding.edits(tree, &check.engine);
            tree.apply_all(edits);
        }
        failure.map_or(Ok(()), Err)
    });
    drop(meter);
    match output {
        Some(path) if outcome.is_ok() || !reports.is_empty() => {
            text.iter().for_each(tell);
            if reports.iter().any(|report| report.own.is_some()) {
                source.inputs.keep_backup();
            }
            store(&source, path)?
        }
        _ if *json => print(|out| print_json(out, &reports).and_then(|()| writeln!(out)))?,
        _ => print(|out| text.iter().try_for_each(|line| writeln!(out, "{}", printable(line))))?,
    }
    Ok(outcome?)
}
