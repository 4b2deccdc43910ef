//! `yomi eval`.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

use super::options::{Input, TranspositionOptions};
use super::streams::{Failure, for_each_file, print};
use super::terminal::{print_json, printable};
use crate::cli::streams::counted;
use crate::record::{Position, parse_real};
use crate::study::collection::{EvaluatedGame, GameReport};
use crate::study::rating::{Direction, Interval, Rating, Scale};
use crate::study::wording::{bounds_label, moves_to, node_title, value_or_unknown};

const LISTED_VARIATIONS: usize = 400;
const LISTED_LEAVES: u32 = 10;

#[derive(clap::Args)]
pub struct EvalOptions {
    #[command(flatten)]
    input: Input,
    /// Print one JSON array with an object for each game
    #[arg(long)]
    json: bool,
    /// The least and the greatest rating that an unrated leaf could get
    #[arg(long, value_name = "MIN:MAX", value_parser = interval, allow_hyphen_values = true)]
    scale: Option<Interval>,
    #[command(flatten)]
    transpositions: TranspositionOptions,
}

fn interval(text: &str) -> Result<Interval, &'static str> {
    let parsed = text
        .split_once(':')
        .and_then(|(low, high)| Some(Interval { low: parse_real(low)?, high: parse_real(high)? }));
    parsed
        .filter(|interval| interval.is_open())
        .ok_or("give two numbers, the smaller first, such as -2:2")
}

#[derive(serde::Serialize)]
struct FileReport<'a> {
    file: Cow<'a, str>,
    #[serde(flatten)]
    report: GameReport,
}

pub fn run(
    &EvalOptions { ref input, json, scale, transpositions }: &EvalOptions,
) -> Result<(), Failure> {
    let mut all_read = true;
    print(|out| {
        let mut is_first = true;
        out.write_all(if json { b"[" } else { b"" })?;
        for_each_file(input, &mut all_read, |path, collection| {
            let is_collection = collection.games().nth(1).is_some();
            for (index, mut game) in collection.evaluate_games(transpositions.rules()).enumerate() {
                let report = game.report(scale);
                if !std::mem::take(&mut is_first) {
                    out.write_all(if json { b",\n " } else { b"\n" })?;
                }
                if json {
                    print_json(out, &FileReport { file: path.to_string_lossy(), report })?;
                } else {
                    write_heading(out, path, is_collection.then_some(index + 1), &game)?;
                    write_game(out, &game, &report)?;
                }
            }
            Ok(())
        })?;
        out.write_all(if json { b"]\n" } else { b"" })
    })?;
    if all_read { Ok(()) } else { Err(Failure::Told) }
}

fn write_heading(
    out: &mut impl Write,
    path: &Path,
    number: Option<usize>,
    game: &EvaluatedGame,
) -> io::Result<()> {
    let number = number.map(|number| format!(", game {number}")).unwrap_or_default();
    let member = game.member().map(|name| format!(" ({name})")).unwrap_or_default();
    let headline = game.info.headline();
    let headline = headline.map(|headline| format!(": {headline}")).unwrap_or_default();
    writeln!(out, "{}", printable(format!("{}{number}{member}{headline}", path.display())))
}

fn write_game(out: &mut impl Write, game: &EvaluatedGame, report: &GameReport) -> io::Result<()> {
    let size = game.info.size;
    let komi = report.komi.map(|komi| format!(", komi {komi}")).unwrap_or_default();
    let nodes = counted(report.nodes, "node", "nodes");
    let leaves = counted(report.leaves, "leaf", "leaves");
    writeln!(out, "  {size}{komi}, {nodes}, {leaves}, {} unrated", report.unrated_leaves)?;
    let handicap = report.handicap.map(|stones| format!("Handicap: {stones}"));
    let rules = report.rules.as_ref().map(|name| format!("Rules: {name}"));
    let encoding =
        report.guessed_encoding.as_ref().map(|name| format!("Encoding: {name} (guessed)"));
    [rules, handicap, encoding].iter().flatten().try_for_each(|line| writeln!(out, "  {line}"))?;
    match (report.value, report.provisional) {
        (Some(value), _) => writeln!(out, "  Value: {value}")?,
        (None, Some(value)) => writeln!(out, "  Value: {value} (provisional)")?,
        (None, None) => writeln!(out, "  Value: none, as no leaf is rated")?,
    }
    let end = |end: Option<Rating>, endless| end.map_or(endless, Rating::for_black);
    let bounds =
        Interval { low: end(report.low, f64::NEG_INFINITY), high: end(report.high, f64::INFINITY) };
    if let Some(label) = bounds_label(bounds, Scale::Points).filter(|_| report.value.is_none()) {
        let open = counted(report.open_leaves, "leaf", "leaves");
        writeln!(out, "  Bounds: {label}; {open} can change the value")?;
    }
    if !report.best_line.is_empty() {
        writeln!(out, "  Best line: {}", report.best_line.join(", "))?;
    }
    write_variations(out, game)?;
    write_unrated(out, game)?;
    if report.stale_values > 0 {
        writeln!(out, "  Stale values: {}", report.stale_values)?;
    }
    report
        .warnings
        .iter()
        .try_for_each(|warning| writeln!(out, "  Warning: {}", printable(warning)))
}

/// The options at the first fork.
fn write_variations(out: &mut impl Write, game: &EvaluatedGame) -> io::Result<()> {
    let (tree, evaluation, root, size) = (&game.tree, &game.evaluation, game.root, game.info.size);
    let Some(fork) = tree.main_line(root).find(|&node| tree.is_fork(node)) else { return Ok(()) };
    match moves_to(tree, fork, size).as_str() {
        "" => writeln!(out, "  Variations:")?,
        moves => writeln!(out, "  Variations after {moves}:")?,
    }
    let best = evaluation.best_child(tree, fork);
    let turn = Position::at(tree, fork).turn;
    let mut children = tree.children(fork);
    for child in children.by_ref().take(LISTED_VARIATIONS) {
        let summary = &evaluation[child];
        let notes = [
            (best == Some(child)).then(|| "best".to_owned()),
            evaluation.is_left_out(tree, child).then(|| "what-if".to_owned()),
            (summary.side == Some(turn.opponent())).then(|| "after tenuki".to_owned()),
            summary.is_unrated().then(|| format!("{} unrated", summary.unrated_leaves)),
        ];
        let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let title = printable(node_title(tree.properties(child), size));
        let value = value_or_unknown(summary);
        writeln!(out, "{}", format!("    {title:<8}{value:>7}  {notes}").trim_end())?;
    }
    match children.count() {
        0 => Ok(()),
        more => writeln!(out, "    and {more} more"),
    }
}

fn write_unrated(out: &mut impl Write, game: &EvaluatedGame) -> io::Result<()> {
    let (tree, evaluation, root, size) = (&game.tree, &game.evaluation, game.root, game.info.size);
    let count = evaluation[root].unrated_leaves;
    if count > 0 {
        writeln!(out, "  Unrated leaves:")?;
    }
    let next = |from| evaluation.unrated_leaf(tree, from, Direction::Next);
    for leaf in std::iter::successors(next(root), |&leaf| next(leaf))
        .take(count.min(LISTED_LEAVES) as usize)
    {
        match moves_to(tree, leaf, size).as_str() {
            "" => writeln!(out, "    the starting position")?,
            moves => writeln!(out, "    {moves}")?,
        }
    }
    if count > LISTED_LEAVES {
        writeln!(out, "    and {} more", count - LISTED_LEAVES)?;
    }
    Ok(())
}
