//! `yomi library compare`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::options::{GameFilters, LibraryPlace, tell_skipped};
use crate::cli::meter::Meter;
use crate::cli::options::EncodingChoice;
use crate::cli::streams::{Failure, InputFile, counted, print, read};
use crate::cli::terminal::{print_json, printable};
use crate::go::{Color, Corner, rounded};
use crate::library::Library;
use crate::library::repertoire::{Departure, Deviation, GamesCheck, Occurrence, Party};
use crate::record::node_move;
use crate::record::tree::Tree;
use crate::study::rating::Scale;
use crate::study::wording::place_of;

#[derive(Args)]
pub struct CompareOptions {
    /// A file of one or more trees
    pub repertoire: PathBuf,
    /// Files, zip files or folders; without any, the games of the library
    pub games: Vec<PathBuf>,
    #[command(flatten)]
    pub encoding: EncodingChoice,
    /// Your name in the games [default: whoever has played most of them]
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub choice: GameFilters,
}

#[derive(serde::Serialize)]
struct CompareReport<'a> {
    player: Option<&'a str>,
    games: usize,
    corners: usize,
    departures: Vec<DepartureReport<'a>>,
}

#[derive(serde::Serialize)]
struct DepartureReport<'a> {
    after: Vec<String>,
    #[serde(rename = "move")]
    played: String,
    by: Party,
    count: usize,
    in_tree: bool,
    instead: Option<String>,
    cost: Option<f64>,
    provisional: bool,
    stones_nearby: bool,
    games: Vec<OccurrenceReport<'a>>,
}

#[derive(serde::Serialize)]
struct OccurrenceReport<'a> {
    source: String,
    corner: Option<Corner>,
    move_number: u32,
    color: Color,
    player: &'a str,
}

pub fn run(place: &LibraryPlace, wanted: &CompareOptions) -> Result<(), Failure> {
    let InputFile { collection, .. } = read(&wanted.repertoire, wanted.encoding)?;
    let library = match wanted.games.is_empty() {
        true => place.load()?,
        false => Arc::new(Library::read(&wanted.games, &Meter::start("Reading").progress)?),
    };
    // The library's own skipped files were told when they were added.
    let given = if wanted.games.is_empty() { &[] } else { library.folders() };
    given.iter().for_each(tell_skipped);
    let has_skipped = given.iter().any(|folder| folder.skipped_count() > 0);
    let tree = &collection.tree;
    let roots = Vec::from_iter(collection.games());
    let filter = wanted.choice.filter(&library)?;
    let meter = Meter::start("Comparing");
    let comparison =
        GamesCheck::of(&library, &filter, tree, &roots, wanted.player.as_deref(), &meter.progress)?;
    drop(meter);
    print(|out| match wanted.json {
        true => print_json(out, &report(&library, tree, &comparison)).and_then(|()| writeln!(out)),
        false => write_text(out, &library, tree, &comparison),
    })?;
    if has_skipped { Err(Failure::Told) } else { Ok(()) }
}

fn report<'a>(library: &'a Library, tree: &Tree, comparison: &'a GamesCheck) -> CompareReport<'a> {
    let occurrence = |&Occurrence { game, corner, color, move_number, .. }: &Occurrence| {
        let game = library.game(game);
        OccurrenceReport {
            source: game.source(),
            corner,
            move_number,
            color,
            player: game.player(color),
        }
    };
    let departure = |departure: &Departure| {
        let &Departure { node, size, choice, side, verdict, .. } = departure;
        let moves = tree.ancestry(node).filter_map(|node| node_move(tree.properties(node), size));
        let mut after = Vec::from_iter(moves.map(|played| played.name(size)));
        after.reverse();
        let instead =
            if let Deviation::Inferior { instead, .. } = verdict { Some(instead) } else { None };
        let stones_nearby = departure.cost().is_some_and(|cost| cost.has_stones_nearby);
        DepartureReport {
            after,
            played: choice.title(size),
            by: side,
            count: departure.occurrences.len(),
            in_tree: instead.is_some(),
            instead: instead.map(|instead| instead.name(size)),
            cost: departure.cost().map(|cost| rounded(cost.amount, 2)),
            provisional: departure.cost().is_some_and(|cost| cost.is_provisional),
            stones_nearby,
            games: departure.occurrences.iter().map(occurrence).collect(),
        }
    };
    CompareReport {
        player: comparison.player.as_deref(),
        games: comparison.games,
        corners: comparison.corners,
        departures: comparison.departures.iter().map(departure).collect(),
    }
}

fn write_text(
    out: &mut impl Write,
    library: &Library,
    tree: &Tree,
    comparison: &GamesCheck,
) -> io::Result<()> {
    let user = comparison.known_player().map(|name| format!(" You are {name}."));
    writeln!(out, "{}", printable(comparison.report() + &user.unwrap_or_default()))?;
    for departure in &comparison.departures {
        let &Departure { node, size, choice, .. } = departure;
        writeln!(
            out,
            "\n{}: {} ({}), {}; {}",
            place_of(tree, node, size),
            choice.title(size),
            departure.who(),
            counted(departure.occurrences.len(), "time", "times"),
            departure.verdict_text(Scale::at(tree, node))
        )?;
        for occurrence in &departure.occurrences {
            let source = library.game(occurrence.game).source();
            writeln!(out, "  {}", printable(format!("{source}: {}", occurrence.place(library))))?;
        }
    }
    Ok(())
}
