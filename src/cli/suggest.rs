//! `yomi suggest`.

use std::io::Write;
use std::path::PathBuf;

use crate::cli::engines::{EngineOptions, start};
use crate::cli::meter::Meter;
use crate::cli::options::EncodingChoice;
use crate::cli::streams::{Failure, InputFile, node_after, print, read};
use crate::cli::terminal::print_json;
use crate::engine::builtin::SharedBook;
use crate::engine::{EnginePosition, Scope};
use crate::go::{line_moves, rounded};
use crate::record::Position;
use crate::record::tree::NodeId;
use crate::study::wording::signed_lead;

#[derive(clap::Args)]
pub struct SuggestOptions {
    /// The file to read; of a collection, its first game
    file: PathBuf,
    #[command(flatten)]
    encoding: EncodingChoice,
    #[command(flatten)]
    engine: EngineOptions,
    /// Ask about the position after this many moves instead
    #[arg(long = "move", value_name = "N")]
    after: Option<usize>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct SuggestReport {
    #[serde(rename = "move")]
    played: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winrate: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pv: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<&'static str>,
}

pub fn run(
    &SuggestOptions { ref file, encoding, engine: ref options, after, json }: &SuggestOptions,
) -> Result<(), Failure> {
    let InputFile { collection, .. } = read(file, encoding)?;
    let (tree, root) = (&collection.tree, collection.games().next().unwrap_or(NodeId::COLLECTION));
    let size = Position::at(tree, root).board.size();
    let position = EnginePosition::at(tree, node_after(tree, root, after)?);
    let spec = options.spec()?;
    let meter = Meter::start("Thinking");
    let mut engine = start(&spec, &options.network, options.limits.into(), &meter)?;
    engine.set_book(SharedBook::of(tree.clone()));
    let analysis = engine.analyze(&position, &Scope::default(), &meter.progress)?;
    drop(meter);

    let best = analysis.candidates.first();
    let line = best
        .filter(|best| best.visits.is_some())
        .map(|best| line_moves(position.board(), position.turn, &best.line));
    let suggestion = SuggestReport {
        played: format!(
            "{} {}",
            position.turn.letter(),
            best.map_or("resign".to_owned(), |best| best.vertex.name(size))
        ),
        score: best.and_then(|best| best.score).map(|score| rounded(score, 2)),
        winrate: best.and_then(|best| best.winrate).map(|rate| rounded(rate, 4)),
        pv: line.map(|line| line.iter().map(|played| played.name(size)).collect()),
        source: analysis.source.map(|source| source.word()),
    };
    print(|out| {
        if json {
            return print_json(out, &suggestion).and_then(|()| writeln!(out));
        }
        writeln!(out, "{}", suggestion.played)?;
        analysis.source.iter().try_for_each(|source| writeln!(out, "{}", source.explanation()))?;
        suggestion
            .score
            .iter()
            .try_for_each(|&score| writeln!(out, "Black's lead: {}", signed_lead(score)))?;
        suggestion
            .winrate
            .iter()
            .try_for_each(|rate| writeln!(out, "Black's win rate: {:.1}%", rate * 100.0))?;
        suggestion.pv.iter().try_for_each(|line| writeln!(out, "Line: {}", line.join(", ")))
    })
}
