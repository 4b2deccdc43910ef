//! `yomi library search`.

use std::io::{self, Write};

use super::args::{LibraryOptions, SearchOptions};
use crate::cli::engines::node_after;
use crate::cli::meter::Meter;
use crate::cli::streams::{Failure, Source, print, read};
use crate::cli::terminal::{print_json, printable};
use crate::go::{BoardSize, Color, Region};
use crate::library::{Direction, Found, Library, Match, NextMove, Pattern, Sequel, search};
use crate::record::Position;
use crate::record::tree::NodeId;
use crate::study::joseki::region_at;
use crate::study::wording::{grouped, percent};

#[derive(serde::Serialize)]
struct Report<'a> {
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
    trend: Option<Direction>,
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

pub fn run(options: &LibraryOptions, wanted: &SearchOptions) -> Result<(), Failure> {
    let Source { collection, .. } = read(&wanted.file, wanted.encoding)?;
    let (tree, root) = (&collection.tree, collection.games().next().unwrap_or(NodeId::COLLECTION));
    let node = node_after(tree, root, wanted.after)?;
    let Position { board, turn, .. } = Position::at(tree, node);
    let size = board.size();
    let region = match wanted.region.as_deref() {
        None => size.region(),
        Some("corner") => region_at(tree, node),
        Some(name) => region_named(name, size)?,
    };
    let library = options.load()?;
    let (filter, meter) = (wanted.filter(&library)?, Meter::start("Searching"));
    let mut found =
        search(&library, &Pattern::of(&board, region, turn), &filter, &[], &meter.progress)?;
    drop(meter);
    if wanted.games {
        found.list_newest_first(&library);
    }
    let report = Report::of(&library, &found, size, wanted.games);
    print(|out| match wanted.json {
        true => print_json(out, &report).and_then(|()| writeln!(out)),
        false => write_table(out, &found, &report),
    })
}

impl<'a> Report<'a> {
    fn of(library: &'a Library, found: &Found, size: BoardSize, lists_games: bool) -> Report<'a> {
        let next = |NextMove { sequel, statistics }: &NextMove| NextReport {
            played: sequel.name(size),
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
                next: listed.sequel.name(size),
            }
        };
        Report {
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

fn write_table(out: &mut impl Write, found: &Found, report: &Report) -> io::Result<()> {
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
            trend.map_or("", Direction::word)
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
