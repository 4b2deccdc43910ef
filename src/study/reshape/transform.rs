//! Turning or mirroring the board, and swapping the colours.

use std::borrow::Cow;
use std::sync::Arc;

use crate::go::{BoardSize, ByColor, Point, Region, Symmetry};
use crate::record::tree::{Edit, NodeId, Properties, Tree, Value};
use crate::record::{
    CoreProperties, GameInfo, InfoNodes, Opening, board_size, komi_value, parse_real, region,
    with_implied_stones,
};
use crate::study::analysis::{Checksums, Moment, SavedSearches, SearchResult, StoredAnalysis};
use crate::study::rating::{LadderValues, Measure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    RotateClockwise,
    MirrorLeftRight,
    MirrorTopBottom,
    SwapColors,
}

impl Transform {
    /// The steps that turn a board as `symmetry` does.
    fn steps_of(symmetry: Symmetry) -> impl Iterator<Item = Transform> {
        // A clockwise turn is a transposition and then a flip from left to right.
        let Symmetry { transpose, flip_x, flip_y } = symmetry;
        let steps = [
            transpose.then_some(Transform::RotateClockwise),
            (flip_x != transpose).then_some(Transform::MirrorLeftRight),
            flip_y.then_some(Transform::MirrorTopBottom),
        ];
        steps.into_iter().flatten()
    }
}

const COUNTERPARTS: [[&str; 2]; 9] = [
    ["B", "W"],
    ["AB", "AW"],
    ["PB", "PW"],
    ["BR", "WR"],
    ["BT", "WT"],
    ["BL", "WL"],
    ["OB", "OW"],
    ["TB", "TW"],
    ["GB", "GW"],
];

/// Analysis that names points, in a form that only its own program can turn.
const ANALYSIS_OF_POINTS: [&str; 5] = ["KT", "LZ", "LZ2", "LZOP", "LZOP2"];

pub struct Transformed {
    pub edits: Vec<Edit>,
    /// The nodes whose analysis has kept only its score and win rate.
    pub reduced_analyses: usize,
}

/// Turns the board of a tree that has no history to keep.
pub fn turn(tree: &mut Tree, root: NodeId, symmetry: Symmetry) {
    for step in Transform::steps_of(symmetry) {
        tree.apply_all(transform(tree, root, step).edits);
    }
}

pub fn transform(tree: &Tree, root: NodeId, transform: Transform) -> Transformed {
    let size = board_size(tree.properties(root)).unwrap_or(BoardSize::STANDARD);
    let swaps = transform == Transform::SwapColors;
    // Lizzie's figures are those of the players in turn, so they hold for swapped colours.
    let is_outdated =
        |name: &str| if swaps { name == "KT" } else { ANALYSIS_OF_POINTS.contains(&name) };
    let mut outcome = Transformed { edits: Vec::new(), reduced_analyses: 0 };
    for node in tree.subtree(root) {
        let mut source = Cow::Borrowed(tree.properties(node).text());
        if node == root {
            source = with_implied_stones(tree, root).into();
        }
        let is_reduced = Properties::new(&source).iter().any(|property| is_outdated(property.name));
        outcome.reduced_analyses += usize::from(is_reduced);
        // Figures in a comment stay as they are written, so they need ones that overrule them.
        let in_comment =
            if swaps { StoredAnalysis::is_in_comment } else { StoredAnalysis::has_line_in_comment };
        if is_reduced || in_comment(Properties::new(&source)) {
            source = StoredAnalysis::at(tree, node).written_into(Properties::new(&source)).into();
        }
        let mut text = String::new();
        for property in
            Properties::new(&source).iter().filter(|property| !is_outdated(property.name))
        {
            let pair = COUNTERPARTS.iter().find(|pair| swaps && pair.contains(&property.name));
            text += pair.map_or(property.name, |pair| pair[usize::from(pair[0] == property.name)]);
            for value in property.values() {
                let changed = match transform {
                    Transform::SwapColors => swapped(property.name, value),
                    _ => moved(property.name, value, size, transform),
                };
                text.extend(["[", changed.as_deref().unwrap_or(value.raw()), "]"]);
            }
        }
        if swaps {
            text = with_swapped_conditions(tree, node, text);
            if let Some(measure) = Measure::of(Properties::new(&text)) {
                let engine = tree.properties(node).get("YE").map_or("", |name| name.raw());
                text = Properties::new(&text).with("YE", &[engine, &measure.swapped().to_sgf()]);
            }
        }
        if text != tree.properties(node).text() {
            outcome.edits.push(Edit::SetProperties { node, text: text.into() });
        }
    }
    outcome.edits.extend(search_edits(tree, root, size, transform, &outcome.edits));
    outcome
}

/// Takes Yomi's own searches along to the positions that `edits` make, unless they were outdated.
fn search_edits(
    tree: &Tree,
    root: NodeId,
    size: BoardSize,
    transform: Transform,
    edits: &[Edit],
) -> Vec<Edit> {
    let mut changed = None;
    let mut old = Checksums::default();
    let mut new = Checksums::default();
    let mut turned = Vec::new();
    let moments = tree.subtree(root).map(|node| (node, Moment::AtNode));
    for (node, moment) in [(root, Moment::BeforeRootMove)].into_iter().chain(moments) {
        let saved = SavedSearches::of(tree.properties(node), size, moment);
        let Some(mut saved) = saved.filter(|it| it.checksum == old.at_moment(tree, node, moment))
        else {
            continue;
        };
        let changed: &mut Tree = changed.get_or_insert_with(|| {
            let mut changed = tree.clone();
            changed.apply_all(edits.to_vec());
            changed
        });
        saved.checksum = new.at_moment(changed, node, moment);
        for search in &mut saved.searches {
            match transform {
                Transform::SwapColors => swap_search(Arc::make_mut(search)),
                _ => move_search(Arc::make_mut(search), size, transform),
            }
        }
        let text = saved.written_into(changed.properties(node), moment).into();
        let edit = Edit::SetProperties { node, text };
        changed.apply(edit.clone());
        turned.push(edit);
    }
    turned
}

fn swap_search(search: &mut SearchResult) {
    let swap = |lead: &mut Option<f64>, winrate: &mut Option<f64>| {
        (*lead, *winrate) = (lead.map(|lead| 0.0 - lead), winrate.map(|rate| 1.0 - rate));
    };
    swap(&mut search.lead, &mut search.winrate);
    search.candidates.iter_mut().for_each(|it| swap(&mut it.score, &mut it.winrate));
    search.ownership.iter_mut().for_each(|share| *share = -*share);
}

fn move_search(search: &mut SearchResult, size: BoardSize, transform: Transform) {
    for candidate in &mut search.candidates {
        for vertex in candidate.line.iter_mut().chain([&mut candidate.vertex]) {
            *vertex = vertex.point().map(|point| moved_point(point, size, transform)).into();
        }
    }
    let points = size.region().points().map(|point| moved_point(point, size, transform));
    let mut shares = Vec::from_iter(points.zip(search.ownership.iter().copied()));
    shares.sort_by_key(|(point, _)| [point.y, point.x]);
    search.ownership = shares.into_iter().map(|(_, share)| share).collect();
}

/// Gives Black what White was given, and the other player the first move.
fn with_swapped_conditions(tree: &Tree, node: NodeId, mut text: String) -> String {
    let (properties, is_root) = (tree.properties(node), tree.is_root(node));
    if is_root || properties.get("KM").is_some() {
        let (info, nodes) = (GameInfo::of(tree, node), InfoNodes::of_line(tree, node));
        let compensation = info.conditions().compensation();
        let is_written_below = is_root && nodes.get("KM").is_some_and(|komi| komi.node != node);
        if (info.komi().is_some() || compensation != 0.0) && !is_written_below {
            let komi = komi_value(0.0 - compensation, tree.properties(nodes.root()));
            text = Properties::new(&text).with("KM", &[komi]);
        }
    }
    // Only Black can have a handicap, so White's bonus for it has become komi.
    if properties.get("HA").is_some() || properties.get("HD").is_some() {
        text = Properties::new(&text).retained(|name| !matches!(name, "HA" | "HD"));
    }
    // White's stones alone must not turn into a handicap that the game never had.
    if is_root && Opening::of(tree, node).sets_up == (ByColor { black: false, white: true }) {
        text = Properties::new(&text).with("HA", &["0"]);
    }
    if is_root && CoreProperties::of(properties).turn().is_none() {
        text =
            Properties::new(&text).with("PL", &[Opening::of(tree, node).turn.opponent().letter()]);
    }
    text
}

/// `None` leaves the value as it is.
fn swapped(name: &str, value: Value) -> Option<String> {
    let raw = value.raw();
    let other_color =
        |letter| Some(["B", "W"][["W", "B"].iter().position(|&known| known == letter)?]);
    match name {
        "V" | "SBKS" | "OGSC" => parse_real(raw).map(|lead| (0.0 - lead).to_string()),
        "SBKV" => parse_real(raw).map(|rate| format!("{:.2}", 100.0 - rate)),
        "QLZV" => Some(swapped_q5go_analysis(raw, &[2])),
        "QKGV" => Some(swapped_q5go_analysis(raw, &[2, 4])),
        "PL" => CoreProperties::of(Properties::new(&format!("PL[{raw}]")))
            .player
            .map(|player| player.opponent().letter().to_owned()),
        "RE" => raw
            .split_once('+')
            .and_then(|(winner, margin)| Some(format!("{}+{margin}", other_color(winner)?))),
        "YL" => LadderValues::from_sgf(raw).map(|values| values.swapped().to_sgf()),
        "YP" => raw.split_once(':').map(|(black, white)| format!("{white}:{black}")),
        _ => None,
    }
}

/// The second field is Black's win rate. `in_points` are the places of the score and the komi.
fn swapped_q5go_analysis(raw: &str, in_points: &[usize]) -> String {
    let field = |(place, field): (usize, &str)| match field.replace(',', ".").parse::<f64>() {
        Ok(rate) if place == 1 => format!("{:.6}", 1.0 - rate),
        Ok(points) if in_points.contains(&place) => (0.0 - points).to_string(),
        _ => field.to_owned(),
    };
    Vec::from_iter(raw.split(':').enumerate().map(field)).join(":")
}

fn moved_point(point: Point, size: BoardSize, transform: Transform) -> Point {
    let (last_x, last_y) = (size.width() - 1, size.height() - 1);
    match transform {
        Transform::RotateClockwise => Point::new(last_y - point.y, point.x),
        Transform::MirrorLeftRight => Point::new(last_x - point.x, point.y),
        _ => Point::new(point.x, last_y - point.y),
    }
}

fn moved(name: &str, value: Value, size: BoardSize, transform: Transform) -> Option<String> {
    let is_oblong = size.width() != size.height();
    let map = |point: Point| size.contains(point).then(|| moved_point(point, size, transform));
    let map_text = |letters: &str| Point::from_sgf(letters.trim()).and_then(map).map(Point::to_sgf);
    let listed = || {
        let Region { min, max } =
            region(value).and_then(|old| Region::around([map(old.min)?, map(old.max)?]))?;
        Some(if min == max { min.to_sgf() } else { format!("{}:{}", min.to_sgf(), max.to_sgf()) })
    };
    match name {
        // A pass spelled as a point off the board could land on the turned one.
        "B" | "W" => listed().or_else(|| is_oblong.then(String::new)),
        "AB" | "AW" | "AE" | "TR" | "SQ" | "CR" | "MA" | "SL" | "TB" | "TW" | "DD" | "VW" | "L"
        | "M" | "YK" => listed(),
        "LB" => value
            .raw()
            .split_once(':')
            .and_then(|(point, text)| Some(format!("{}:{text}", map_text(point)?))),
        "AR" | "LN" => value
            .raw()
            .split_once(':')
            .and_then(|(from, to)| Some(format!("{}:{}", map_text(from)?, map_text(to)?))),
        "SZ" if transform == Transform::RotateClockwise && is_oblong => {
            Some(format!("{}:{}", size.height(), size.width()))
        }
        _ => None,
    }
}
