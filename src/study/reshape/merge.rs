//! Joins the equal moves of two trees, and keeps what either says.

use std::collections::HashMap;

use super::remark::Remark;
use crate::go::{BoardSize, Color, Move, Point};
use crate::record::tree::{Draft, Edit, NodeId, Properties, Property, Tree, Value, escape};
use crate::record::{
    CoreProperties, GameInfo, INFO_DEPTH, Markup, Opening, Position, PropertyExcerpt, Setup,
    board_size, comment, is_game_info, node_move, parse_real, points, problem_start,
    with_value_added,
};
use crate::study::outdated::outdated_scores;
use crate::study::rating::{Rating, without_rating};

pub struct Merged {
    pub edits: Vec<Edit>,
    /// Everything that the other tree says and the merged one does not.
    pub remarks: Vec<Remark>,
    /// Games that start from another position, and so were added whole.
    pub games_added: usize,
}

/// What a node does to the position. Nodes that do the same are the same node.
#[derive(Clone, PartialEq, Eq, Hash)]
struct NodeEffect {
    size: [u8; 2],
    played: Option<Move>,
    setup: [Vec<Point>; 3],
    /// Two nodes that do nothing are the same only if they are named alike.
    name: Option<String>,
    player: Option<String>,
}

impl NodeEffect {
    fn of(tree: &Tree, node: NodeId, size: BoardSize) -> NodeEffect {
        let (properties, is_root) = (tree.properties(node), tree.is_root(node));
        let setup =
            [Setup::Add(Color::Black), Setup::Add(Color::White), Setup::Clear].map(|setup| {
                let lists =
                    properties.iter().filter(|&property| Setup::of(property) == Some(setup));
                let mut listed: Vec<Point> =
                    points(lists.flat_map(Property::values), size).collect();
                if is_root && setup == Setup::Add(Color::Black) {
                    listed.extend(Opening::of(tree, node).implied_stones);
                }
                listed.sort();
                listed
            });
        let played = node_move(properties, size);
        let said = |name| {
            properties
                .get(name)
                .filter(|_| played.is_none() && !is_root)
                .map(|value| value.raw().to_owned())
        };
        let size = [size.width(), size.height()];
        NodeEffect { size, played, setup, name: said("N"), player: said("PL") }
    }
}

struct Merger<'a> {
    draft: Draft<'a>,
    other: &'a Tree,
    remarks: Vec<Remark>,
    /// The children of each node met so far, so that no fork is searched twice.
    children: HashMap<NodeId, HashMap<NodeEffect, NodeId>>,
}

/// How a game begins. Only games that begin alike can share a tree.
#[derive(Clone, PartialEq, Eq, Hash)]
struct GameStart {
    root: NodeEffect,
    /// With those that are set up below the root.
    stones: Vec<Move>,
    /// A handicap that is recorded as moves.
    handicap: Option<u32>,
}

/// What tells two records of one game from two games.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    start: GameStart,
    players: [Option<String>; 2],
    title: Option<String>,
    date: Option<String>,
}

impl Identity {
    fn of(tree: &Tree, root: NodeId) -> Option<Identity> {
        let size = board_size(tree.properties(root)).ok()?;
        let GameInfo { handicap, players, title, date, .. } = GameInfo::of(tree, root);
        let stones = Vec::from_iter(Position::at(tree, problem_start(tree, root)).board.stones());
        let handicap = (handicap >= 2 && stones.is_empty()).then_some(handicap);
        let start = GameStart { root: NodeEffect::of(tree, root, size), stones, handicap };
        Some(Identity { start, players: [players.black, players.white], title, date })
    }

    fn is_named(&self) -> bool {
        self.players.iter().chain([&self.title, &self.date]).any(Option::is_some)
    }
}

/// Each game of `other` joins the record of the same game. Failing that, it joins the game that
/// starts alike, `preferred` before any other.
pub fn merge_files(tree: &mut Tree, preferred: NodeId, other: &Tree) -> Merged {
    let (mut by_start, mut by_identity) = (HashMap::new(), HashMap::new());
    for root in [preferred].into_iter().chain(tree.games()) {
        if let Some(identity) = Identity::of(tree, root) {
            by_start.entry(identity.start.clone()).or_insert(root);
            by_identity.entry(identity).or_insert(root);
        }
    }
    let mut merger =
        Merger { draft: Draft::new(tree), other, remarks: Vec::new(), children: HashMap::new() };
    let mut games_added = 0;
    for theirs in other.games() {
        let identity = Identity::of(other, theirs);
        let ours = identity.as_ref().and_then(|identity| {
            let same_game = by_identity.get(identity).filter(|_| identity.is_named());
            same_game.or_else(|| by_start.get(&identity.start)).copied()
        });
        if let (Some(ours), Ok(size)) = (ours, board_size(other.properties(theirs))) {
            merger.join_properties(ours, theirs, size);
            merger.join_below(ours, theirs, size);
            merger.drop_outdated_scores(ours);
        } else {
            let added = merger.draft.graft(NodeId::COLLECTION, None, other, theirs);
            by_start.extend(identity.map(|identity| (identity.start, added)));
            games_added += 1;
        }
    }
    merger.finish(games_added)
}

/// Joins the children of `theirs` to those of `ours`.
pub(super) fn merge_children(
    tree: &mut Tree,
    ours: NodeId,
    other: &Tree,
    theirs: NodeId,
) -> Merged {
    let size = board_size(tree.properties(tree.root_of(ours))).unwrap_or(BoardSize::STANDARD);
    let mut merger =
        Merger { draft: Draft::new(tree), other, remarks: Vec::new(), children: HashMap::new() };
    merger.join_below(ours, theirs, size);
    merger.drop_outdated_scores(ours);
    merger.finish(0)
}

/// Whether a root property only says how its own file is written.
fn describes_file(name: &str) -> bool {
    matches!(name, "AP" | "CA" | "FF" | "GM" | "ST" | "SZ" | "KTV" | "DZ")
}

/// Whether a property would make one game pass for another, or change what its ratings mean.
fn belongs_to_its_game(name: &str, is_root: bool) -> bool {
    let servers_own = ["TE", "RD", "KO", "HD", "TC", "TT", "LC", "LT", "RN", "RL"];
    is_game_info(name)
        || (is_root && (servers_own.contains(&name) || matches!(name, "YS" | "YT" | "PL")))
}

impl Merger<'_> {
    fn finish(self, games_added: usize) -> Merged {
        Merged { edits: self.draft.finish(), remarks: self.remarks, games_added }
    }

    /// The other game may have another komi or other rules.
    fn drop_outdated_scores(&mut self, top: NodeId) {
        for node in outdated_scores(&self.draft, top) {
            let rated = self.draft.properties(node);
            let properties = Vec::from_iter(rated.get("V").map(|it| PropertyExcerpt::new("V", it)));
            self.remarks.push(Remark::NotCarried { node, properties });
            self.draft.set_text(node, &without_rating(rated));
        }
    }

    fn join_below(&mut self, ours: NodeId, theirs: NodeId, size: BoardSize) {
        let other = self.other;
        let mut pending = vec![[ours, theirs]];
        while let Some([ours, theirs]) = pending.pop() {
            // Two versions of one file mostly agree to the letter, and then need no table.
            let texts = self.draft.children(ours).map(|child| self.draft.properties(child).text());
            if texts.eq(other.children(theirs).map(|child| other.properties(child).text())) {
                pending.extend(
                    self.draft.children(ours).zip(other.children(theirs)).map(|(a, b)| [a, b]),
                );
                continue;
            }
            let mut known = self.children.remove(&ours).unwrap_or_else(|| {
                let children: Vec<NodeId> = self.draft.children(ours).collect();
                let reversed = children.into_iter().rev();
                reversed.map(|child| (NodeEffect::of(&self.draft, child, size), child)).collect()
            });
            for child in other.children(theirs) {
                let effect = NodeEffect::of(other, child, size);
                if let Some(&transposition) = known.get(&effect) {
                    self.join_properties(transposition, child, size);
                    pending.push([transposition, child]);
                } else {
                    known.insert(effect, self.graft(ours, child));
                }
            }
            if known.len() > 8 {
                self.children.insert(ours, known);
            }
        }
    }

    /// A branch that carries our line on must not bring its own game's information into it.
    fn graft(&mut self, parent: NodeId, theirs: NodeId) -> NodeId {
        let carries_on = self.draft.is_leaf(parent);
        let top = self.draft.graft(parent, None, self.other, theirs);
        let line = self.draft.main_line(top).take(if carries_on { INFO_DEPTH } else { 0 });
        for node in line.collect::<Vec<_>>() {
            let properties = self.draft.properties(node);
            let info = properties.iter().filter(|property| is_game_info(property.name));
            let lost: Vec<PropertyExcerpt> = info.map(excerpt).collect();
            if !lost.is_empty() {
                self.draft.set_text(node, &properties.retained(|name| !is_game_info(name)));
                self.remarks.push(Remark::NotCarried { node, properties: lost });
            }
        }
        top
    }

    fn join_properties(&mut self, node: NodeId, theirs: NodeId, size: BoardSize) {
        let (ours, theirs) = (self.draft.properties(node), self.other.properties(theirs));
        if ours.text() == theirs.text() {
            return;
        }
        if let [Some(kept), Some(other)] =
            [ours, theirs].map(|side| side.get("V").and_then(Rating::from_sgf))
            && kept != other
        {
            self.remarks.push(Remark::RatingConflict { node, kept, other });
        }
        let has_any = |names: &[&str]| names.iter().any(|name| ours.get(name).is_some());
        let markup = Markup::of(ours, size);
        let mut text = ours.text().to_owned();
        let (our_comment, their_comment) = (comment(ours), comment(theirs));
        if !format!("\n{our_comment}\n").contains(&format!("\n{their_comment}\n"))
            && !their_comment.is_empty()
        {
            let both = if our_comment.is_empty() {
                their_comment
            } else {
                format!("{our_comment}\n\n{their_comment}")
            };
            text = ours.with("C", &[escape(&both)]);
        }
        let is_root = self.draft.is_root(node);
        let mut lost = Vec::new();
        for property in theirs.iter() {
            let name = property.name;
            let mut add =
                |value: &str| text = with_value_added(Properties::new(&text), name, value);
            let mut lose = |value| lost.push(PropertyExcerpt::new(name, value));
            let is_ours_too =
                |value: &Value| ours.values(name).any(|own| own.text() == value.text());
            let mut news = property.values().filter(|value| !is_ours_too(value));
            match name {
                // The moves and the setup are the same, however they are spelled.
                "C" | "B" | "W" | "AB" | "AW" | "AE" => {}
                _ if describes_file(name) => {}
                "V" if ours.get("V").is_some_and(|own| Rating::from_sgf(own).is_some()) => {}
                "YE" | "YL" if has_any(&["V"]) => {}
                "KM" if ours.get(name).map(|own| parse_real(own.raw()))
                    == Some(parse_real(property.value().raw())) => {}
                "PL" if is_root
                    && CoreProperties::of(theirs).player
                        == Some(Position::at(&self.draft, node).turn) => {}
                "TR" | "SQ" | "CR" | "MA" | "SL" => {
                    let own: Vec<Point> = points(ours.values(name), size).collect();
                    for value in news {
                        let new =
                            points([value].into_iter(), size).filter(|point| !own.contains(point));
                        let (covered, free): (Vec<Point>, Vec<Point>) =
                            new.partition(|&point| markup.covers(point));
                        free.iter().for_each(|point| add(&point.to_sgf()));
                        covered.first().into_iter().for_each(|_| lose(value));
                    }
                }
                "LB" => news.for_each(|label| {
                    let point = label.raw().get(..2).and_then(Point::from_sgf);
                    if point.is_some_and(|point| !markup.covers(point)) {
                        add(label.raw())
                    } else {
                        lose(label)
                    }
                }),
                "AR" | "LN" => news.for_each(|line| add(line.raw())),
                _ if belongs_to_its_game(name, is_root)
                    || has_any(&[name])
                    || EXCLUSIVE.iter().any(|names| names.contains(&name) && has_any(names)) =>
                {
                    let is_blank =
                        |value: &Value| is_game_info(name) && value.raw().trim().is_empty();
                    news.find(|value| !is_blank(value)).into_iter().for_each(lose)
                }
                _ => text.extend([name, property.bracketed()]),
            }
        }
        self.draft.set_text(node, &text);
        if !lost.is_empty() {
            self.remarks.push(Remark::NotCarried { node, properties: lost });
        }
    }
}

/// A node may have only one of each of these.
const EXCLUSIVE: [[&str; 4]; 2] = [["TE", "BM", "IT", "DO"], ["GB", "GW", "DM", "UC"]];

fn excerpt(property: Property) -> PropertyExcerpt {
    PropertyExcerpt::new(property.name, property.value())
}
