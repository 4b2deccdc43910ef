//! `yomi library search`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::options::{GameFilters, LibraryPlace};
use crate::cli::meter::Meter;
use crate::cli::options::EncodingChoice;
use crate::cli::streams::{Failure, InputFile, node_after, print, read};
use crate::cli::terminal::{print_json, printable};
use crate::go::{BoardSize, Color, Region};
use crate::library::{Filter, Found, Library, Match, NextMove, Pattern, Sequel, Trend, search};
use crate::record::Position;
use crate::record::tree::NodeId;
use crate::study::joseki::region_at;
use crate::study::wording::percent;
use crate::words::grouped;

#[derive(Args)]
pub struct FindOptions {
    /// The file with the position; of a collection, its first game
    pub file: PathBuf,
    #[command(flatten)]
    pub encoding: EncodingChoice,
    /// Search for the position after this many moves, and not at the end of the main line
    #[arg(long = "move", value_name = "N")]
    pub after: Option<usize>,
    /// Search for this part of the board, given by two opposite points, or by the word corner [default: the whole board]
    #[arg(long, value_name = "A19:G13")]
    pub region: Option<String>,
    /// Also list the games, the newest first
    #[arg(long)]
    pub games: bool,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub choice: GameFilters,
    /// Only games of a player whose name has these words
    #[arg(long, value_name = "NAME", default_value = "", hide_default_value = true)]
    player: String,
    /// That player must have had these stones of the position
    #[arg(long, value_name = "COLOUR", value_parser = color, requires = "player")]
    player_color: Option<Color>,
    /// Only where the position stood with this player to move
    #[arg(long, value_name = "COLOUR", value_parser = color)]
    to_move: Option<Color>,
    /// Only games won by the player who had these stones of the position
    #[arg(long, value_name = "COLOUR", value_parser = color)]
    winner: Option<Color>,
    /// Leave out the games that have the colours swapped
    #[arg(long)]
    fixed_colors: bool,
}

impl FindOptions {
    pub fn filter(&self, library: &Library) -> Result<Filter, Failure> {
        Ok(Filter {
            player: self.player.clone(),
            player_color: self.player_color,
            to_move: self.to_move,
            winner: self.winner,
            has_fixed_colors: self.fixed_colors,
            ..self.choice.filter(library)?
        })
    }
}

fn color(word: &str) -> Result<Color, &'static str> {
    let is_named = |color: &Color| {
        [color.letter(), color.protocol_name()].iter().any(|it| it.eq_ignore_ascii_case(word))
    };
    Color::BOTH.into_iter().find(is_named).ok_or("give black or white")
}

#[derive(serde::Serialize)]
struct SearchReport<'a> {
    games: usize,
    matches: u32,
    searched_games: usize,
    black_wins: u32,
    white_wins: u32,
    next: Vec<NextReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<Vec<MatchReport<'a>>>,
}

#[derive(serde::Serialize)]
struct NextReport {
    #[serde(rename = "move")]
    played: String,
    count: u32,
    black_wins: u32,
    white_wins: u32,
    delayed: u32,
    trend: Option<Trend>,
}

#[derive(serde::Serialize)]
struct MatchReport<'a> {
    source: String,
    black: &'a str,
    white: &'a str,
    date: &'a str,
    result: &'a str,
    move_number: u32,
    colors_swapped: bool,
    next: String,
}

fn region_named(name: &str, size: BoardSize) -> Result<Region, Failure> {
    let corners = name
        .split_once(':')
        .map(|(first, last)| [first, last].map(|it| size.point_named(it.trim())));
    let Some([Some(first), Some(last)]) = corners else {
        let cause =
            format!("{name} is no region of a {size} board; give two corners, such as A1:C3");
        return Err(Failure::BadCall(cause));
    };
    Ok(Region::of(first).union(Region::of(last)))
}

pub fn run(place: &LibraryPlace, wanted: &FindOptions) -> Result<(), Failure> {
    let InputFile { collection, .. } = read(&wanted.file, wanted.encoding)?;
    let (tree, root) = (&collection.tree, collection.games().next().unwrap_or(NodeId::COLLECTION));
    let node = node_after(tree, root, wanted.after)?;
    let Position { board, turn, .. } = Position::at(tree, node);
    let size = board.size();
    let region = match wanted.region.as_deref() {
        None => size.region(),
        Some("corner") => region_at(tree, node),
        Some(name) => region_named(name, size)?,
    };
    let library = place.load()?;
    let filter = wanted.filter(&library)?;
    let meter = Meter::start("Searching");
    let mut found =
        search(&library, &Pattern::of(&board, region, turn), &filter, &[], &meter.progress)?;
    drop(meter);
    if wanted.games {
        found.list_newest_first(&library);
    }
    let report = SearchReport::of(&library, &found, size, wanted.games);
    print(|out| match wanted.json {
        true => print_json(out, &report).and_then(|()| writeln!(out)),
        false => write_table(out, &found, &report),
    })
}

impl<'a> SearchReport<'a> {
    fn of(
        library: &'a Library,
        found: &Found,
        size: BoardSize,
        lists_games: bool,
    ) -> SearchReport<'a> {
        let next = |NextMove { sequel, statistics }: &NextMove| NextReport {
            played: sequel.title(size),
            count: statistics.tally.count,
            black_wins: statistics.tally.wins.black,
            white_wins: statistics.tally.wins.white,
            delayed: statistics.delayed,
            trend: statistics.direction(&found.periods),
        };
        let listed = |listed: &Match| {
            let game = library.game(listed.game);
            MatchReport {
                source: game.source(),
                black: game.player(Color::Black),
                white: game.player(Color::White),
                date: game.date(),
                result: game.result(),
                move_number: listed.move_number,
                colors_swapped: listed.location.placement.swaps_colors,
                next: listed.sequel.title(size),
            }
        };
        SearchReport {
            games: found.games,
            matches: found.tally.count,
            searched_games: found.searched_games,
            black_wins: found.tally.wins.black,
            white_wins: found.tally.wins.white,
            next: found.next.iter().filter(|it| it.sequel != Sequel::GameEnd).map(next).collect(),
            list: lists_games.then(|| found.listed.iter().map(listed).collect()),
        }
    }
}

fn write_table(out: &mut impl Write, found: &Found, report: &SearchReport) -> io::Result<()> {
    writeln!(out, "{}", found.summary())?;
    if !report.next.is_empty() {
        writeln!(
            out,
            "\n{:<8}{:>10}{:>8}{:>10}{:>11}",
            "Next", "Times", "Share", "At once", "Black won"
        )?;
    }
    for &NextReport { ref played, count, black_wins, white_wins, delayed, trend } in &report.next {
        let share = |part: u32, whole: u32| {
            (whole > 0).then(|| percent(f64::from(part) / f64::from(whole)))
        };
        let [share, won] =
            [share(count, report.matches), share(black_wins, black_wins + white_wins)]
                .map(Option::unwrap_or_default);
        let line = format!(
            "{played:<8}{:>10}{share:>8}{:>10}{won:>11}  {}",
            grouped(count),
            grouped(count - delayed),
            trend.map_or("", Trend::word)
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    for (index, listed) in report.list.iter().flatten().enumerate() {
        let MatchReport { source, black, white, date, result, move_number, next, .. } = listed;
        let line = format!(
            "{black} v {white}, {date}, {result}; after move {move_number}: {next}; {source}"
        );
        writeln!(out, "{}{}", if index == 0 { "\n" } else { "" }, printable(line))?;
    }
    Ok(())
}
