//! Tygem: `\[KEY=value\]` lines between `\HS` and `\HE`, then commands between `\GS` and `\GE`, and
//! then any comments and variations, each between `\RS` and `\RE`.

use std::collections::HashMap;

use super::FormatError;
use super::builder::{Builder, Header, RankedName, SourceLine, iso_date, lines, square_board};
use crate::go::{BoardSize, ByColor, Color, Move, Point, Vertex};
use crate::record::sgf::RepairKind;
use crate::record::tree::{NodeId, escape};
use crate::record::{move_properties, parse_real};

/// What the blocks after the game say about it.
#[derive(Default)]
struct Commentary<'a> {
    /// Indexed by the number of the move.
    comments: HashMap<usize, String>,
    /// Each from the first move of the game.
    variations: Vec<GibVariation<'a>>,
    unread: Vec<SourceLine<'a>>,
}

struct GibVariation<'a> {
    commands: Vec<SourceLine<'a>>,
    comment: String,
}

/// Reads the commands that are moves. A pass does not name its player.
struct MoveReader {
    size: BoardSize,
    last_mover: Color,
}

/// A node that has been built, with the move that led to it.
type BuiltMove = (NodeId, Move);

pub fn read(text: &str) -> Result<Builder, FormatError> {
    let fields: HashMap<&str, &str> = lines(text)
        .filter_map(|line| line.text.strip_prefix("\\[")?.strip_suffix("\\]")?.split_once('='))
        .collect();
    let field = |key| fields.get(key).copied().unwrap_or_default();
    // These fields are lists such as `BID:heron,BLV:11`.
    let item = |list, key: &str| {
        let found = field(list).split(',').find_map(|item| item.trim().strip_prefix(key));
        found.unwrap_or_default()
    };
    let or_item =
        |own, list, key| Some(field(own)).filter(|it| !it.is_empty()).unwrap_or(item(list, key));
    let player = |own, list, letter: &str| match field(own).trim() {
        "" => {
            let names = ["NICK:", "ID:"].map(|key| item(list, &format!("{letter}{key}")));
            let name = names.into_iter().find(|name| !name.is_empty()).unwrap_or_default();
            RankedName { name: name.to_owned(), rank: rank(item(list, &format!("{letter}LV:"))) }
        }
        written => ranked_name(written),
    };
    let size = match item("GAMEINFOMAIN", "LINE:") {
        "" | "0" => BoardSize::STANDARD,
        side => square_board(side)?,
    };
    // Numbers stand in GAMEINFOMAIN, in GAMETAG, or in fields of their own, by the client's age.
    let number = |main: &str, tag: &str, own| {
        let listed = |list, key| {
            field(list).split(',').find_map(|item| parse_real(item.trim().strip_prefix(key)?))
        };
        listed("GAMEINFOMAIN", main)
            .or_else(|| listed("GAMETAG", tag))
            .or_else(|| parse_real(field(own)))
    };
    let commands = lines(text).skip_while(|line| line.text != "\\GS").skip(1);
    let handicap =
        commands.clone().find_map(|line| line.text.strip_prefix("INI ")?.split_whitespace().nth(2));

    let remark = ["GAMECONDITION", "GAMETIME", "GAMERESULT", "GAMECOMMENT"].map(field).join("\n");
    let mut header = Header {
        komi: number("GONGJE:", "G", "GAMEGONGJE").unwrap_or(0.0) / 10.0,
        handicap: handicap.and_then(|stones| stones.parse().ok()).unwrap_or(0),
        players: ByColor {
            black: player("GAMEBLACKNAME", "BUSERINFO", "B"),
            white: player("GAMEWHITENAME", "WUSERINFO", "W"),
        },
        event: or_item("GAMENAME", "GAMEINFOSUB", "GNAME:").to_owned(),
        place: or_item("GAMEPLACE", "GAMEINFOSUB", "GPLC:").to_owned(),
        date: iso_date(or_item("GAMEDATE", "GAMEINFOSUB", "GDATE:")),
        result: result(number("GRLT:", "W", ""), number("ZIPSU:", "Z", "GAMEZIPSU")),
        remark,
        ..Header::default()
    };
    header.place_korean_handicap(size);
    let commentary =
        Commentary::of(commands.clone().skip_while(|line| line.text != "\\GE").skip(1));
    let mut builder = Builder::new(text);
    builder.add(SourceLine::default(), &(header.properties(size) + &commentary.comment_at(0)));
    if number("DUM:", "D", "GAMEDUM").is_some_and(|points| points != 0.0) {
        builder.report(SourceLine::default(), RepairKind::UncountedDum);
    }

    let last_mover = if header.handicap >= 2 { Color::Black } else { Color::White };
    let root = builder.current;
    let mut game = Vec::<BuiltMove>::new();
    let mut reader = MoveReader { size, last_mover };
    for line in commands {
        if line.text == "\\GE" {
            commentary.add_variations(&mut builder, root, &game, MoveReader { size, last_mover });
            return Ok(builder);
        } else if let Some(played) = reader.read(line, &mut builder) {
            builder.add(line, &(move_properties(played) + &commentary.comment_at(game.len() + 1)));
            game.push((builder.current, played));
        }
    }
    builder.report(SourceLine { offset: text.len(), text: "" }, RepairKind::EndsEarly);
    Ok(builder)
}

impl MoveReader {
    /// A line that is neither a move nor a known heading is reported.
    fn read(&mut self, line: SourceLine, builder: &mut Builder) -> Option<Move> {
        let played = match line.text.split_whitespace().collect::<Vec<_>>()[..] {
            ["STO", _, _, color, x, y, ..] => stone(color, x, y, self.size),
            ["SKI", ..] => Some(Move { color: self.last_mover.opponent(), vertex: Vertex::Pass }),
            [] | ["INI", ..] => return None,
            [count, ..] if count.parse::<u32>().is_ok() => return None,
            _ => None,
        };
        match played {
            Some(played) => self.last_mover = played.color,
            None => builder.leave_out(line),
        }
        played
    }
}

fn comment_property(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("C[{}]", escape(text)) }
}

impl<'a> Commentary<'a> {
    fn of(mut lines: impl Iterator<Item = SourceLine<'a>>) -> Commentary<'a> {
        let mut all = Commentary::default();
        let mut number = 0;
        let mut comment = String::new();
        let mut commands = Vec::new();
        while let Some(line) = lines.next() {
            match line.text.strip_prefix("\\[").and_then(|field| field.split_once('=')) {
                Some((key, start)) => {
                    let value = field_lines(SourceLine { text: start, ..line }, &mut lines);
                    let text = Vec::from_iter(value.iter().map(|line| line.text)).join("\n");
                    match key {
                        "REFSUSUN" => number = text.trim().parse().unwrap_or(0),
                        "REFEXPLAIN" => comment = text.trim().to_owned(),
                        "REFGIBO" => commands = value,
                        _ => all.unread.push(line),
                    }
                }
                None if ["\\RS", "\\RE"].contains(&line.text) => {
                    all.add(number, std::mem::take(&mut comment), std::mem::take(&mut commands))
                }
                None if line.text.trim_matches(['\0', '\u{1a}']).is_empty() => {}
                None => all.unread.push(line),
            }
        }
        all.add(number, comment, commands);
        all
    }

    fn add(&mut self, number: usize, comment: String, commands: Vec<SourceLine<'a>>) {
        if commands.iter().any(|line| !line.text.is_empty()) {
            self.variations.push(GibVariation { commands, comment });
        } else if !comment.is_empty() {
            let text = self.comments.entry(number).or_default();
            *text = format!("{text}\n{comment}").trim_start().to_owned();
        }
    }

    fn comment_at(&self, number: usize) -> String {
        self.comments.get(&number).map(|text| comment_property(text)).unwrap_or_default()
    }

    /// A variation's comment stands at its last move. `start` is the reader before the first move.
    fn add_variations(
        &self,
        builder: &mut Builder,
        root: NodeId,
        game: &[BuiltMove],
        start: MoveReader,
    ) {
        let mut late =
            Vec::from_iter(self.comments.iter().filter(|(number, _)| **number > game.len()));
        late.sort();
        for (_, text) in late {
            builder.add(SourceLine::default(), &comment_property(text));
        }
        self.unread.iter().for_each(|&line| builder.leave_out(line));
        for GibVariation { commands, comment } in &self.variations {
            let mut reader = MoveReader { ..start };
            let read = |&line: &SourceLine<'a>| Some((line, reader.read(line, builder)?));
            let moves = Vec::from_iter(commands.iter().filter_map(read));
            let shared =
                game.iter().zip(&moves).take_while(|(own, other)| own.1 == other.1).count();
            // One that never leaves the game still needs a node for its comment.
            let shared = shared.min(moves.len().saturating_sub(usize::from(!comment.is_empty())));
            builder.current = game[..shared].last().map_or(root, |step| step.0);
            for (index, &(line, played)) in moves.iter().enumerate().skip(shared) {
                let said = if index + 1 == moves.len() { comment } else { "" };
                builder.add(line, &(move_properties(played) + &comment_property(said)));
            }
        }
    }
}

/// The value that begins with `first`, up to its `\]`.
fn field_lines<'a>(
    first: SourceLine<'a>,
    later: &mut impl Iterator<Item = SourceLine<'a>>,
) -> Vec<SourceLine<'a>> {
    let mut value = Vec::new();
    for line in [first].into_iter().chain(later) {
        let last = line.text.strip_suffix("\\]");
        value.push(SourceLine { text: last.unwrap_or(line.text), ..line });
        if last.is_some() {
            break;
        }
    }
    value
}

/// `name (rank)`.
fn ranked_name(text: &str) -> RankedName {
    let split = text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
    let (name, rank) = split.unwrap_or((text, ""));
    RankedName { name: name.to_owned(), rank: rank.to_owned() }
}

/// Tygem's levels count up from 18 kyu.
fn rank(level: &str) -> String {
    match level.parse::<u8>() {
        Ok(level @ ..=17) => format!("{}K", 18 - level),
        Ok(level @ 18..=26) => format!("{}D", level - 17),
        _ => String::new(),
    }
}

fn result(code: Option<f64>, tenths: Option<f64>) -> String {
    let positive = tenths.filter(|&tenths| tenths > 0.0);
    let margin = positive.map(|tenths| (tenths / 10.0).to_string()).unwrap_or_default();
    match code.map(|code| code as i32) {
        Some(0) => format!("B+{margin}"),
        Some(1) => format!("W+{margin}"),
        Some(3) => "B+R".to_owned(),
        Some(4) => "W+R".to_owned(),
        Some(7) => "B+T".to_owned(),
        Some(8) => "W+T".to_owned(),
        _ => String::new(),
    }
}

fn stone(color: &str, x: &str, y: &str, size: BoardSize) -> Option<Move> {
    let color = *Color::BOTH.get(color.parse::<usize>().ok()?.checked_sub(1)?)?;
    let point = Point::new(x.parse().ok()?, y.parse().ok()?);
    size.contains(point).then_some(Move::at(color, point))
}
