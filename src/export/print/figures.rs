//! A game in figures, as a magazine prints it: the moves, the comments, and the variations that
//! belong to them.

use std::num::NonZeroUsize;

use super::document::{Arrangement, Document, Group, Item, Paragraph, Section, Style};
use super::figure::{Crop, Figure};
use super::sheet::MAX_DIAGRAMS;
use super::{PrintOptions, PrintedGame};
use crate::export::line::NumberedLine;
use crate::export::{ExportError, Options};
use crate::go::{BoardSize, ByColor, Color};
use crate::record::tree::{NodeId, Properties, Tree, escape};
use crate::record::{GameInfo, InfoNodes, has_move, node_move};
use crate::study::analysis::{Standings, StoredAnalysis, is_review_line};
use crate::study::author::{authors_markup, authors_text, mentions, surely_mentions};
use crate::study::wording::info_caption;
use crate::task::Progress;

pub const USUAL_MOVES_PER_FIGURE: NonZeroUsize = NonZeroUsize::new(50).unwrap();
/// A comment with one of these speaks of the variations at its move.
const VARIATION_WORDS: [&str; 8] =
    ["variation", "diagram", "dia.", "变化", "變化", "変化", "参考", "참고"];

pub fn figures(
    games: &[PrintedGame],
    print: &PrintOptions,
    options: &Options,
    progress: &Progress,
) -> Result<Document, ExportError> {
    let mut document = Document::titled(tr!("print-games"));
    for (index, game) in games.iter().enumerate() {
        progress.report(index, games.len())?;
        let groups = game_figures(game, print, options, |_| true)?;
        let sections =
            vec![Section::across(information(game)), Section::new(Arrangement::Columns(2), groups)];
        document.add_game(game_name(&game.info()), games.len(), sections);
    }
    Ok(document)
}

pub fn game_name(info: &GameInfo) -> String {
    let name = |color: Color| info.players[color].clone().unwrap_or_else(|| color.to_string());
    match &info.title {
        _ if info.players != ByColor::default() => {
            tr!("versus", black = name(Color::Black), white = name(Color::White))
        }
        Some(title) => title.clone(),
        None => tr!("print-game-record").to_owned(),
    }
}

pub fn player_name(info: &GameInfo, color: Color) -> Option<String> {
    let parts = [info.players[color].as_deref(), info.ranks[color].as_deref()];
    Some(Vec::from_iter(parts.into_iter().flatten()).join(", ")).filter(|name| !name.is_empty())
}

/// The players, the occasion, the conditions and the result, as far as the record has them.
pub fn information(game: &PrintedGame) -> Vec<Item> {
    let info = game.info();
    let nodes = InfoNodes::of_line(&game.tree, game.top);
    let written = |name| Some(nodes.get(name)?.value.text().trim().to_owned());
    let captioned = |name| Some(format!("{}: {}", info_caption(name)?, written(name)?));
    let line = |lead: &str, parts: &[Option<String>]| {
        let text = Vec::from_iter(parts.iter().flatten().cloned()).join("  ·  ");
        (!text.is_empty()).then(|| Paragraph::led_by(Style::Body, lead, text).into())
    };
    let title = info.title.clone().filter(|title| *title != game_name(&info));
    let event = written("EV").filter(|event| Some(event) != info.title.as_ref());
    let handicap = (info.handicap > 1).then(|| tr!("print-stones", handicap = info.handicap));
    let komi = info.komi().map(|komi| tr!("print-komi", komi));
    let result = info.result_phrase().map(|result| tr!("print-result", result));
    let lines = [
        line(&format!("{}:", Color::Black), &[player_name(&info, Color::Black)]),
        line(&format!("{}:", Color::White), &[player_name(&info, Color::White)]),
        line("", &[title, event, captioned("RO"), info.date.clone(), written("PC")]),
        line("", &[handicap, komi, info.rules_phrase(), result]),
        line("", &["AN", "SO", "CP"].map(captioned)),
        line("", &[written("GC")]),
    ];
    lines.into_iter().flatten().collect()
}

/// Only the comments of the main line's nodes that are `wanted` are printed.
pub fn game_figures(
    game: &PrintedGame,
    print: &PrintOptions,
    options: &Options,
    wanted: impl Fn(NodeId) -> bool,
) -> Result<Vec<Group>, ExportError> {
    let (tree, size) = (&game.tree, game.info().size);
    let mut rest = NumberedLine::of_game(tree, game.top);
    let follows_file = print.moves_per_figure.is_none()
        && rest.nodes.iter().any(|&node| begins_figure(tree, node));
    if let Some(range) = options.moves {
        rest = rest.within(tree, range)?;
    }
    let mut variations = Variations { tree, size, shown: 0, left_out: 0 };
    let mut groups = Vec::new();
    for number in 1.. {
        let first_move = rest.place_of_move(tree, 0);
        let end = if follows_file {
            let mut later = first_move + 1..rest.nodes.len();
            later.find(|&place| begins_figure(tree, rest.nodes[place])).unwrap_or(rest.nodes.len())
        } else {
            rest.place_of_move(tree, print.moves_per_figure.unwrap_or(USUAL_MOVES_PER_FIGURE).get())
        };
        let later = rest.split_off(tree, end.min(rest.place_of_setup(tree)));
        let line = std::mem::replace(&mut rest, later);
        let is_own = |node| node != line.top || tree.is_root(node);
        let mut figure = Figure::of_line(tree, &line);
        figure.add_comments(tree, &line, |node| {
            is_own(node) && wanted(node) && !print.omits_comments
        });
        let moves = match line.numbers[..] {
            [] => String::new(),
            [only] => format!("({only})"),
            [first, .., last] => format!("({first}–{last})"),
        };
        let mut opening =
            [line.top].into_iter().chain(line.nodes.iter().copied()).take(first_move + 2);
        let name = opening.find_map(|node| figure_name(tree, node).filter(|_| is_own(node)));
        let lead = name.filter(|_| follows_file).unwrap_or_else(|| tr!("print-figure", number));
        groups.push(
            figure.into_group(Paragraph::led_by(Style::Caption, lead, moves), Crop::WholeBoard),
        );
        if !print.omits_variations {
            groups.extend(variations.of_figure(&line));
        }
        if rest.nodes.is_empty() {
            break;
        }
    }
    groups.extend(Group::of_left_out(variations.left_out));
    Ok(groups)
}

fn begins_figure(tree: &Tree, node: NodeId) -> bool {
    tree.properties(node).get("FG").is_some()
}

/// `FG` holds flags, a colon and the name.
fn figure_name(tree: &Tree, node: NodeId) -> Option<String> {
    let value = tree.properties(node).get("FG")?.text();
    Some(value.split_once(':')?.1.trim().to_owned()).filter(|name| !name.is_empty())
}

/// Whether a comment is more than the figures that an engine attaches to each line of its own.
fn is_commentary(properties: Properties, size: BoardSize) -> bool {
    const LONGEST_FIGURES: usize = 40;
    let text = authors_text(properties, size);
    let is_figures = text.contains('%') && text.chars().count() <= LONGEST_FIGURES;
    !text.is_empty()
        && !is_figures
        && !StoredAnalysis::is_in_comment(Properties::new(&format!("C[{}]", escape(&text))))
}

/// The diagrams of one game's variations, which are numbered through the game.
struct Variations<'a> {
    tree: &'a Tree,
    size: BoardSize,
    shown: usize,
    left_out: usize,
}

impl Variations<'_> {
    fn of_figure(&mut self, line: &NumberedLine) -> Vec<Group> {
        let tree = self.tree;
        let mut numbers = line.numbers.iter();
        let mut groups = Vec::new();
        for &in_game in &line.nodes {
            let played = node_move(tree.properties(in_game), self.size);
            let played = played.and_then(|it| {
                Some(tr!("print-in-place-of", player = it.color, number = numbers.next()?))
            });
            let place = played.unwrap_or(tr!("print-variation").to_owned());
            groups.extend(self.beside(in_game, &place));
        }
        groups
    }

    /// The variations that branch off where the game goes on with `in_game`, and theirs in turn.
    fn beside(&mut self, in_game: NodeId, place: &str) -> Vec<Group> {
        let tree = self.tree;
        let mut groups = Vec::new();
        let Some(fork) = tree.parent(in_game).filter(|&fork| tree.is_fork(fork)) else {
            return groups;
        };
        let mut pending = self.mentioned_beside(in_game);
        while let Some(first) = pending.pop() {
            if self.shown == MAX_DIAGRAMS {
                self.left_out += 1;
                continue;
            }
            self.shown += 1;
            let mut nodes = tree.line_between(fork, first);
            nodes.extend(tree.main_line(first).skip(1).take(Standings::MAX_NODES));
            let count = nodes.iter().filter(|&&node| has_move(tree, node)).count() as u32;
            let mut line = NumberedLine { top: fork, nodes, numbers: (1..=count).collect() };
            let further = line.nodes.iter().rev().take_while(|&&node| node != first);
            pending.extend(further.flat_map(|&node| self.mentioned_beside(node)));
            let own_name = figure_name(tree, first);
            let name = own_name.unwrap_or_else(|| tr!("print-dia", shown = self.shown));
            let mut text = place;
            // Stones that are set up on the way need a diagram of their own.
            while !line.nodes.is_empty() {
                let later = line.split_off(tree, line.place_of_setup(tree));
                let mut figure = Figure::of_line(tree, &line);
                figure.add_comments(tree, &line, |node| node >= first && node != line.top);
                groups.push(
                    figure.into_group(Paragraph::led_by(Style::Caption, &name, text), Crop::Close),
                );
                (line, text) = (later, tr!("print-continued"));
            }
        }
        groups
    }

    /// The other children of the node's parent that have something to say, or that a comment at the
    /// fork or on the node speaks of. The last comes first.
    fn mentioned_beside(&self, node: NodeId) -> Vec<NodeId> {
        let Variations { tree, size, .. } = *self;
        let Some(fork) = tree.parent(node).filter(|&fork| tree.is_fork(fork)) else {
            return Vec::new();
        };
        let around = [fork, node].map(|node| tree.properties(node));
        let text = around.map(|properties| authors_text(properties, size)).join("\n");
        let labels = around.map(|properties| authors_markup(properties, size).labels).concat();
        let names_variations =
            VARIATION_WORDS.iter().any(|word| text.to_lowercase().contains(word));
        let is_mentioned = |&other: &NodeId| {
            let played = node_move(tree.properties(other), size).and_then(|it| it.vertex.point());
            let is_named = played.is_some_and(|point| {
                mentions(&text.to_uppercase(), &size.point_name(point))
                    || labels.iter().any(|it| it.point == point && surely_mentions(&text, &it.text))
            });
            let has_text = |node| is_commentary(tree.properties(node), size);
            is_named
                || names_variations && !is_review_line(tree.properties(other))
                || begins_figure(tree, other)
                || tree.subtree(other).any(has_text)
        };
        let mut others =
            Vec::from_iter(tree.children(fork).filter(|&it| it != node).filter(is_mentioned));
        others.reverse();
        others
    }
}
