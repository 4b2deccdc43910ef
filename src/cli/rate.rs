//! `yomi rate`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use crate::app::wording::Reportable;
use crate::cli::engines::{EngineOptions, start_for_scores};
use crate::cli::meter::Meter;
use crate::cli::options::Transfer;
use crate::cli::streams::{Failure, InputFile, check_output, counted, load, load_file, store};
use crate::cli::terminal::tell;
use crate::engine::joseki::RatedInOpening;
use crate::engine::variations::{LeafMeasure, Partial, ScoreKind, rate_leaves};
use crate::engine::{EngineError, joseki};
use crate::record::tree::{NodeId, Tree};
use crate::record::{GameInfo, Position};
use crate::study::collection::Collection;
use crate::study::joseki::{PlacedJoseki, Placement};
use crate::study::marks::start_of;
use crate::study::rating::{branches_adding_stones, leave_out_edits, own_rating};
use crate::study::wording::place_of;
use crate::study::{Findings, Import, LeafChoice, RatingSource};

/// The time for choosing the region, and then for each leaf.
pub const PROOF_TIME: Duration = Duration::from_secs(5);

#[derive(Args)]
pub struct RateOptions {
    #[command(flatten)]
    pub transfer: Transfer,
    #[command(flatten)]
    pub engine: EngineOptions,
    /// Take the ratings from the file instead
    #[arg(long, value_enum, conflicts_with_all = ["engine", "network", "group", "joseki", "whole_board", "again", "what_ifs"])]
    pub from: Option<RatingSource>,
    /// Rate the life of the group with a stone here (such as B2), not the score
    #[arg(long, value_name = "VERTEX")]
    pub group: Option<String>,
    /// Give level ratings, as a corner tree gets by itself: 0 is even whatever the komi, and tenuki and setup stones are paid for
    #[arg(long, conflicts_with = "group")]
    pub joseki: bool,
    /// Give plain scores, even in a corner tree
    #[arg(long, conflicts_with_all = ["group", "joseki"])]
    pub whole_board: bool,
    /// Rate every leaf again, and so replace your own ratings too
    #[arg(long)]
    pub again: bool,
    /// Leave the branches that add setup stones out of minimax
    #[arg(long)]
    pub what_ifs: bool,
    /// Rate a copy that stands in this game's final position, and list the choices that change
    #[arg(long, value_name = "FILE", requires = "joseki", conflicts_with = "what_ifs")]
    pub against: Option<PathBuf>,
}

pub fn run(request: &RateOptions) -> Result<(), Failure> {
    match request {
        RateOptions { transfer, from: Some(from), .. } => rate_from_file(transfer, *from),
        RateOptions { transfer, engine, against: Some(other), .. } => {
            rate_against(transfer, engine, other)
        }
        _ => rate(request),
    }
}

fn rate_from_file(transfer: &Transfer, from: RatingSource) -> Result<(), Failure> {
    let mut source = load(transfer, Vec::new())?;
    let import = Import::of(&source.collection.tree, from);
    tell(import.report());
    source.collection.tree.apply_all(import.edits);
    store(&source, &transfer.output)
}

/// Writes what was finished even if the engine fails or the user interrupts.
fn rate(request: &RateOptions) -> Result<(), Failure> {
    let RateOptions { transfer, engine: options, group, .. } = request;
    let choice = if request.again { LeafChoice::All } else { LeafChoice::Unrated };
    let kind = match (request.joseki, request.whole_board) {
        (true, _) => ScoreKind::Level,
        (_, true) => ScoreKind::WholeBoard,
        _ => ScoreKind::Fitting,
    };
    let mut source = load(transfer, options.files())?;
    let tree = &source.collection.tree;
    if request.again && tree.ids().any(|node| own_rating(tree.properties(node)).is_some()) {
        source.inputs.keep_backup();
    }
    let mut engine = match group {
        None => start_for_scores(options)?,
        Some(_) => options.start(options.limits.into())?,
    };
    let meter = Meter::start("Rating");
    let mut has_edits = false;
    let outcome = Vec::from_iter(source.collection.games()).into_iter().try_for_each(|root| {
        let tree = &mut source.collection.tree;
        let adding_stones = branches_adding_stones(tree, root);
        let branches = counted(adding_stones.len(), "branch that adds", "branches that add");
        let start = start_of(tree, root);
        let measure = match group {
            Some(name) => group_measure(tree, start, name)?,
            None => kind.measure(tree, root, engine.capabilities(), options.effort()),
        };
        let is_level = matches!(measure, LeafMeasure::Level { .. });
        if is_level && kind == ScoreKind::Fitting {
            meter.tell("This tree keeps to a corner, so it gets level ratings. For plain scores, add --whole-board.");
        }
        if request.what_ifs {
            let edits = leave_out_edits(tree, &adding_stones);
            tree.apply_all(edits);
            meter.tell(format!("Left out {branches} stones."));
        } else if is_level && !adding_stones.is_empty() {
            meter.tell(format!(
                "Minimax counts {branches} stones. To leave such branches out, add --what-ifs."
            ));
        }
        let top = if is_level { root } else { start };
        let Partial { found, failure } =
            rate_leaves(&mut *engine, tree, top, measure, choice, &meter.progress);
        if let Some(EngineError::Unsolvable(cause)) = failure {
            return Err(Failure::of_file(&transfer.file, cause));
        }
        meter.tell(found.report(tree));
        let edits = found.edits(tree);
        has_edits |= !edits.is_empty();
        tree.apply_all(edits);
        failure.map_or(Ok(()), |error| Err(error.into()))
    });
    drop(meter);
    if has_edits || outcome.is_ok() {
        store(&source, &transfer.output)?;
    }
    outcome
}

fn group_measure(tree: &Tree, top: NodeId, name: &str) -> Result<LeafMeasure, Failure> {
    let board = Position::at(tree, top).board;
    let stone = board.size().point_named(name).filter(|&point| board.stone(point).is_some());
    let stone = stone.ok_or_else(|| {
        Failure::BadCall(format!("--group {name} names no stone of the starting position"))
    })?;
    Ok(LeafMeasure::LifeAndDeath { stone, proof_time: PROOF_TIME })
}

/// Writes a copy of the first game that stands in the final position of `against`.
fn rate_against(
    transfer: &Transfer,
    options: &EngineOptions,
    against: &Path,
) -> Result<(), Failure> {
    let source = load_file(&transfer.file, transfer.encoding)?.also_reading(options.files());
    let other = load_file(against, transfer.encoding)?;
    let inputs = source.inputs.clone().in_part().and_part_of(other.inputs.clone());
    check_output(&transfer.output, &inputs)?;
    let (tree, root) = (&source.collection.tree, source.first_game());
    let opening = Position::at(&other.collection.tree, other.end_of_main_line()).board;
    let size = GameInfo::of(tree, root).size;
    if opening.size() != size {
        let cause = format!("its board is {}, and the joseki's {size}", opening.size());
        return Err(Failure::of_file(against, cause));
    }
    let placement = Placement::fitting(tree, root, &opening);
    let placed = PlacedJoseki::of(tree, root, placement);
    let swapped = if placement.swaps_colors { ", with its colours swapped" } else { "" };
    tell(format!("The joseki stands in the {} corner{swapped}.", placed.corner.name()));
    let mut engine = start_for_scores(options)?;
    let meter = Meter::start("Rating");
    let RatedInOpening { tree, comparison } =
        joseki::rate_in_opening(&mut *engine, placed, &opening, options.effort(), &meter.progress)?;
    drop(meter);
    tell(comparison.report());
    for change in &comparison.changes {
        tell(format!("  {}: {}", place_of(&tree, change.fork, size), change.describe(&tree, size)));
    }
    store(&InputFile { collection: Collection::of_new(tree), inputs }, &transfer.output)
}
