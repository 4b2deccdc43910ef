//! `yomi grow`, `yomi scan`, and `yomi rate --against`.

use std::io::Write;
use std::path::Path;

use super::args::{EngineOptions, GrowOptions, ScanOptions, Transfer};
use super::engines::start_for_scores;
use super::meter::Meter;
use super::streams::{Failure, Source, check_output, load, load_file, print, store};
use super::terminal::{print_json, printable, tell};
use crate::engine::joseki::{self, Check, Fault, Finding, Growth, LevelRater, RatedInOpening};
use crate::engine::variations::Partial;
use crate::go::BoardSize;
use crate::record::tree::{NodeId, Tree};
use crate::record::{GameInfo, Position, node_move};
use crate::study::collection::Collection;
use crate::study::joseki::{PlacedJoseki, Placement, region_at};
use crate::study::rating::Rating;
use crate::study::wording::place_of;

fn first_game(source: &Source) -> NodeId {
    source.collection.games().next().unwrap_or(NodeId::COLLECTION)
}

fn end_of_main_line(source: &Source) -> NodeId {
    let root = first_game(source);
    source.collection.tree.main_line(root).last().unwrap_or(root)
}

/// Writes what has grown even if the engine fails or the user interrupts.
pub fn grow(
    GrowOptions { transfer, leaves, engine: options }: &GrowOptions,
) -> Result<(), Failure> {
    let mut source = load(transfer, options.files())?;
    let (top, mut engine) = (end_of_main_line(&source), start_for_scores(options)?);
    let (tree, meter, mut growth) =
        (&mut source.collection.tree, Meter::start("Growing"), Growth::default());
    let mut rater =
        LevelRater::for_game(&mut *engine, tree, top, options.effort(), &meter.progress)?;
    let (start, region) = (tree.clone(), region_at(tree, top));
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
    fn of(finding: &Finding, tree: &Tree, game: usize, size: BoardSize) -> FindingReport {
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
            points: (finding.points * 10.0).round() / 10.0,
        }
    }
}

/// Prints what it has found even if the engine fails or the user interrupts.
pub fn scan(
    ScanOptions { file, encoding, output, json, engine: options }: &ScanOptions,
) -> Result<(), Failure> {
    let mut source = load_file(file, *encoding)?.also_reading(options.files());
    output.iter().try_for_each(|path| check_output(path, &source.inputs))?;
    let (mut engine, meter) = (start_for_scores(options)?, Meter::start("Checking"));
    let (mut reports, mut text) = (Vec::new(), Vec::new());
    let roots = Vec::from_iter(source.collection.games());
    let outcome = roots.iter().zip(1..).try_for_each(|(&root, game)| {
        let tree = &mut source.collection.tree;
        let mut rater =
            LevelRater::for_game(&mut *engine, tree, root, options.effort(), &meter.progress)?;
        let Partial { found: check, failure } = Check::of(&mut rater, tree, root, None);
        let size = GameInfo::of(tree, root).size;
        text.push(if roots.len() > 1 {
            format!("Game {game}: {}", check.report())
        } else {
            check.report()
        });
        for finding in &check.findings {
            text.push(format!(
                "  {}: {}",
                place_of(tree, finding.node, size),
                finding.describe(size)
            ));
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

/// Writes a copy of the first game that stands in the final position of `against`.
pub fn rate_against(
    transfer: &Transfer,
    options: &EngineOptions,
    against: &Path,
) -> Result<(), Failure> {
    let source = load_file(&transfer.file, transfer.encoding)?.also_reading(options.files());
    let other = load_file(against, transfer.encoding)?;
    let inputs = source.inputs.clone().in_part().and_part_of(other.inputs.clone());
    check_output(&transfer.output, &inputs)?;
    let (tree, root) = (&source.collection.tree, first_game(&source));
    let opening = Position::at(&other.collection.tree, end_of_main_line(&other)).board;
    let size = GameInfo::of(tree, root).size;
    if opening.size() != size {
        let cause = format!("its board is {}, and the joseki's {size}", opening.size());
        return Err(Failure::of_file(against, cause));
    }
    let placement = Placement::fitting(tree, root, &opening);
    let placed = PlacedJoseki::of(tree, root, placement);
    let swapped = if placement.swaps_colors { ", with its colours swapped" } else { "" };
    tell(format!("The joseki stands in the {} corner{swapped}.", placed.corner.name()));
    let (mut engine, meter) = (start_for_scores(options)?, Meter::start("Rating"));
    let RatedInOpening { tree, comparison } =
        joseki::rate_in_opening(&mut *engine, placed, &opening, options.effort(), &meter.progress)?;
    drop(meter);
    tell(comparison.report());
    for change in &comparison.changes {
        tell(format!("  {}: {}", place_of(&tree, change.fork, size), change.describe(&tree, size)));
    }
    store(&Source { collection: Collection::of_new(tree), inputs }, &transfer.output)
}
