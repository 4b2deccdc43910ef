//! Finds the property values that Yomi reinterprets or ignores.

use super::komi::Komi;
use super::node::is_list_of_stones;
use super::opening::ContradictedTurn;
use super::root::written_size;
use super::{GameInfo, InfoNodes, Opening, has_move, problem_start, setup_branches, values};
use crate::go::{BoardSize, ByColor, Color, Vertex};
use crate::record::tree::{NodeId, Properties, Tree, Value};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Finding {
    #[error("{0} is no point of the board, and is read as a pass")]
    OddPass(PropertyExcerpt),
    #[error("{0} is a second move in one node; it is kept but not played")]
    SecondMove(PropertyExcerpt),
    #[error("{0} is no point of the board; it is kept but places nothing")]
    SetupOffBoard(PropertyExcerpt),
    #[error("{0} names no player, and is ignored")]
    UnknownPlayer(PropertyExcerpt),
    #[error("{0} is no board size; 19x19 is assumed")]
    UnreadableSize(PropertyExcerpt),
    #[error("{0} is read as a komi of {1}")]
    KomiReinterpreted(PropertyExcerpt, f64),
    #[error("{0} is an unusually large komi, and is taken as it stands")]
    DoubtfulKomi(PropertyExcerpt),
    #[error("{0} is no komi, and is ignored")]
    UnreadableKomi(PropertyExcerpt),
    #[error("the record has no KM, so the komi of {1} is taken from {0}")]
    KomiAmongWords(PropertyExcerpt, f64),
    #[error("this even game names no komi, so a komi of 0 is assumed")]
    NoKomi,
    #[error("{0} contradicts the comment and every first move, so {1} is to play")]
    ContradictedTurn(PropertyExcerpt, Color),
    #[error("{0} is what Fox writes for an even game, and is read as a komi of {1}")]
    EvenFoxGame(PropertyExcerpt, f64),
    #[error("{0} names no rules that Yomi knows; Japanese rules are assumed")]
    UnknownRules(PropertyExcerpt),
    #[error("the handicap of {0} has no stones; they are assumed to stand on {1}")]
    ImpliedHandicap(usize, String),
    #[error("Black's first {0} moves are read as a handicap")]
    HandicapAsMoves(u32),
    #[error("the {0} black stones are read as a handicap, which the record does not name")]
    UnnamedHandicap(u32),
    #[error("the one handicap stone is set up already, so White is to play")]
    OneStoneHandicap,
    #[error("{0} lists several points, which are read as setup stones and not as a move")]
    StonesInMove(PropertyExcerpt),
}

impl Finding {
    /// Whether the file is sound, and Yomi only tells how it has read it.
    pub fn is_advice(&self) -> bool {
        matches!(
            self,
            Finding::DoubtfulKomi(_)
                | Finding::KomiAmongWords(..)
                | Finding::NoKomi
                | Finding::UnknownRules(_)
                | Finding::HandicapAsMoves(_)
                | Finding::UnnamedHandicap(_)
                | Finding::OneStoneHandicap
        )
    }
}

/// A property as the file has it, cut to a length that suits a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PropertyExcerpt {
    name: String,
    value: String,
}

impl PropertyExcerpt {
    pub fn new(name: &str, value: Value) -> PropertyExcerpt {
        let shown: String = value.raw().chars().take(24).collect();
        let ellipsis = if shown.len() < value.raw().len() { "..." } else { "" };
        let value = shown.replace(char::is_control, " ") + ellipsis;
        PropertyExcerpt { name: name.to_owned(), value }
    }

    /// Game information by its caption, and anything else as it is written.
    pub fn in_words(&self) -> String {
        match super::info_caption(&self.name) {
            Some(caption) => format!("{caption} \"{}\"", self.value),
            None => self.to_string(),
        }
    }
}

impl std::fmt::Display for PropertyExcerpt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}[{}]", self.name, self.value)
    }
}

/// A study or a problem needs no komi.
fn is_record_of_play(tree: &Tree, root: NodeId, info: &GameInfo) -> bool {
    const MOVES_OF_A_GAME: usize = 40;
    let has_players = info.players.black.is_some() && info.players.white.is_some();
    let line = Vec::from_iter(tree.main_line(root).take(MOVES_OF_A_GAME + 1));
    let is_one_line = line.iter().all(|&node| !tree.is_fork(node));
    let is_long = line.len() > MOVES_OF_A_GAME;
    line.iter().any(|&node| has_move(tree, node))
        && (info.result.is_some()
            || (has_players && (is_one_line || is_long))
            || (is_one_line && is_long))
}

/// The board, the handicap, and the information of the main line.
pub fn audit_game(tree: &Tree, root: NodeId, report: &mut impl FnMut(NodeId, Finding)) {
    let properties = tree.properties(root);
    if let (Some(written), None) = (properties.get("SZ"), written_size(properties)) {
        report(root, Finding::UnreadableSize(PropertyExcerpt::new("SZ", written)));
    }
    let nodes = InfoNodes::of_line(tree, root);
    let (info, opening) = (GameInfo::in_nodes(&nodes), Opening::of(tree, root));
    if let (Some(written), Some(komi)) = (nodes.written_komi(), info.komi) {
        let excerpt = PropertyExcerpt::new(written.name, written.value);
        match komi {
            Komi::Plain(_) => {}
            Komi::Doubtful(_) => report(written.node, Finding::DoubtfulKomi(excerpt)),
            Komi::Reinterpreted(komi) => {
                report(written.node, Finding::KomiReinterpreted(excerpt, komi))
            }
            Komi::AmongWords(komi) => report(written.node, Finding::KomiAmongWords(excerpt, komi)),
            Komi::OfEvenFoxGame(komi) => report(written.node, Finding::EvenFoxGame(excerpt, komi)),
            Komi::Unreadable => report(written.node, Finding::UnreadableKomi(excerpt)),
        }
    }
    let is_even = info.handicap == 0 && opening.sets_up == ByColor::default();
    if info.komi.is_none() && is_even && is_record_of_play(tree, root, &info) {
        report(root, Finding::NoKomi);
    }
    for start in [root].into_iter().chain(setup_branches(tree, root)) {
        let Some(ContradictedTurn { node, turn }) =
            ContradictedTurn::at(tree, problem_start(tree, start))
        else {
            continue;
        };
        if let Some(written) = tree.properties(node).get("PL") {
            report(node, Finding::ContradictedTurn(PropertyExcerpt::new("PL", written), turn));
        }
    }
    if let (Some(written), None) = (nodes.get("RU"), &info.rules_name) {
        report(written.node, Finding::UnknownRules(PropertyExcerpt::new("RU", written.value)));
    }
    let stones = &opening.implied_stones;
    if !stones.is_empty() {
        let names = Vec::from_iter(stones.iter().map(|&stone| info.size.point_name(stone)));
        report(root, Finding::ImpliedHandicap(stones.len(), names.join(", ")));
    } else if info.handicap >= 2 && info.handicap == opening.black_moves && !opening.sets_up.black {
        report(root, Finding::HandicapAsMoves(info.handicap));
    } else if let Some(stones) = opening.unnamed_handicap {
        // A joseki diagram begins in the same way, so this is said only where it changes anything.
        if info.conditions().handicap_bonus() > 0.0 || tree.is_leaf(problem_start(tree, root)) {
            report(root, Finding::UnnamedHandicap(stones));
        }
    } else if info.handicap == 1
        && opening.sets_up.black
        && opening.turn == Color::White
        && properties.get("PL").is_none()
    {
        report(root, Finding::OneStoneHandicap);
    }
}

#[inline]
pub fn audit_node(properties: Properties, size: BoardSize, report: &mut impl FnMut(Finding)) {
    let mut has_move = false;
    for property in properties.iter() {
        let (name, value) = (property.name, property.value());
        match name {
            "B" | "W" if is_list_of_stones(property) => {
                report(Finding::StonesInMove(PropertyExcerpt::new(name, value)))
            }
            "B" | "W" if has_move => report(Finding::SecondMove(PropertyExcerpt::new(name, value))),
            "B" | "W" => {
                has_move = true;
                if values::vertex(value, size) == Vertex::Pass && !matches!(value.raw(), "" | "tt")
                {
                    report(Finding::OddPass(PropertyExcerpt::new(name, value)));
                }
            }
            "AB" | "AW" | "AE" => {
                for value in property.values().filter(|value| !value.raw().is_empty()) {
                    if !values::region(value).is_some_and(|region| size.contains(region.max)) {
                        report(Finding::SetupOffBoard(PropertyExcerpt::new(name, value)));
                    }
                }
            }
            "PL" if values::color(value).is_none() => {
                report(Finding::UnknownPlayer(PropertyExcerpt::new(name, value)));
            }
            _ => {}
        }
    }
}
