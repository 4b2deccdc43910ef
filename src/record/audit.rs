//! Finds the property values that Yomi reinterprets or ignores.

use super::komi::Komi;
use super::node::is_list_of_stones;
use super::opening::ContradictedTurn;
use super::root::written_size;
use super::{GameInfo, InfoNodes, Opening, has_move, problem_start, setup_branches, values};
use crate::go::{BoardSize, ByColor, Color, Vertex};
use crate::record::tree::{NodeId, Properties, Tree, Value};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Oddity {
    #[error("{}", tr!("record-odd-pass", property = .0))]
    OddPass(PropertyExcerpt),
    #[error("{}", tr!("record-second-move", property = .0))]
    SecondMove(PropertyExcerpt),
    #[error("{}", tr!("record-setup-off-board", property = .0))]
    SetupOffBoard(PropertyExcerpt),
    #[error("{}", tr!("record-unknown-player", property = .0))]
    UnknownPlayer(PropertyExcerpt),
    #[error("{}", tr!("record-unreadable-size", property = .0))]
    UnreadableSize(PropertyExcerpt),
    #[error("{}", tr!("record-komi-reinterpreted", property = .0, komi = .1))]
    KomiReinterpreted(PropertyExcerpt, f64),
    #[error("{}", tr!("record-doubtful-komi", property = .0))]
    DoubtfulKomi(PropertyExcerpt),
    #[error("{}", tr!("record-unreadable-komi", property = .0))]
    UnreadableKomi(PropertyExcerpt),
    #[error("{}", tr!("record-komi-among-words", komi = .1, property = .0))]
    KomiAmongWords(PropertyExcerpt, f64),
    #[error("{}", tr!("record-no-komi"))]
    NoKomi,
    #[error("{}", tr!("record-contradicted-turn", property = .0, player = .1))]
    ContradictedTurn(PropertyExcerpt, Color),
    #[error("{}", tr!("record-even-fox-game", property = .0, komi = .1))]
    EvenFoxGame(PropertyExcerpt, f64),
    #[error("{}", tr!("record-unknown-rules", property = .0))]
    UnknownRules(PropertyExcerpt),
    #[error("{}", tr!("record-implied-handicap", count = .0,points = .1))]
    ImpliedHandicap(usize, String),
    #[error("{}", tr!("record-handicap-as-moves", count = .0))]
    HandicapAsMoves(u32),
    #[error("{}", tr!("record-unnamed-handicap", count = .0))]
    UnnamedHandicap(u32),
    #[error("{}", tr!("record-one-stone-handicap"))]
    OneStoneHandicap,
    #[error("{}", tr!("record-stones-in-move", property = .0))]
    StonesInMove(PropertyExcerpt),
}

impl Oddity {
    /// Whether the file is sound, and Yomi only tells how it has read it.
    pub fn is_advice(&self) -> bool {
        matches!(
            self,
            Oddity::DoubtfulKomi(_)
                | Oddity::KomiAmongWords(..)
                | Oddity::NoKomi
                | Oddity::UnknownRules(_)
                | Oddity::HandicapAsMoves(_)
                | Oddity::UnnamedHandicap(_)
                | Oddity::OneStoneHandicap
        )
    }
}

/// A property as the file has it, cut to a length that suits a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PropertyExcerpt {
    pub name: String,
    pub value: String,
}

impl PropertyExcerpt {
    pub fn new(name: &str, value: Value) -> PropertyExcerpt {
        let shown: String = value.raw().chars().take(24).collect();
        let ellipsis = if shown.len() < value.raw().len() { "..." } else { "" };
        let value = shown.replace(char::is_control, " ") + ellipsis;
        PropertyExcerpt { name: name.to_owned(), value }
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
pub fn audit_game(tree: &Tree, root: NodeId, report: &mut impl FnMut(NodeId, Oddity)) {
    let properties = tree.properties(root);
    if let (Some(written), None) = (properties.get("SZ"), written_size(properties)) {
        report(root, Oddity::UnreadableSize(PropertyExcerpt::new("SZ", written)));
    }
    let nodes = InfoNodes::of_line(tree, root);
    let info = GameInfo::in_nodes(&nodes);
    let opening = Opening::of(tree, root);
    if let (Some(written), Some(komi)) = (nodes.written_komi(), info.komi) {
        let excerpt = PropertyExcerpt::new(written.name, written.value);
        match komi {
            Komi::Plain(_) => {}
            Komi::Doubtful(_) => report(written.node, Oddity::DoubtfulKomi(excerpt)),
            Komi::Reinterpreted(komi) => {
                report(written.node, Oddity::KomiReinterpreted(excerpt, komi))
            }
            Komi::AmongWords(komi) => report(written.node, Oddity::KomiAmongWords(excerpt, komi)),
            Komi::OfEvenFoxGame(komi) => report(written.node, Oddity::EvenFoxGame(excerpt, komi)),
            Komi::Unreadable => report(written.node, Oddity::UnreadableKomi(excerpt)),
        }
    }
    let is_even = info.handicap == 0 && opening.sets_up == ByColor::default();
    if info.komi.is_none() && is_even && is_record_of_play(tree, root, &info) {
        report(root, Oddity::NoKomi);
    }
    for start in [root].into_iter().chain(setup_branches(tree, root)) {
        let Some(ContradictedTurn { node, turn }) =
            ContradictedTurn::at(tree, problem_start(tree, start))
        else {
            continue;
        };
        if let Some(written) = tree.properties(node).get("PL") {
            report(node, Oddity::ContradictedTurn(PropertyExcerpt::new("PL", written), turn));
        }
    }
    if let Some(written) = nodes.get("RU").filter(|_| !info.names_rules) {
        report(written.node, Oddity::UnknownRules(PropertyExcerpt::new("RU", written.value)));
    }
    let stones = &opening.implied_stones;
    if !stones.is_empty() {
        let names = Vec::from_iter(stones.iter().map(|&stone| info.size.point_name(stone)));
        report(root, Oddity::ImpliedHandicap(stones.len(), names.join(", ")));
    } else if info.handicap >= 2 && info.handicap == opening.black_moves && !opening.sets_up.black {
        report(root, Oddity::HandicapAsMoves(info.handicap));
    } else if let Some(stones) = opening.unnamed_handicap {
        // A joseki diagram begins in the same way, so this is said only where it changes anything.
        if info.conditions().handicap_bonus() > 0.0 || tree.is_leaf(problem_start(tree, root)) {
            report(root, Oddity::UnnamedHandicap(stones));
        }
    } else if info.handicap == 1
        && opening.sets_up.black
        && opening.turn == Color::White
        && properties.get("PL").is_none()
    {
        report(root, Oddity::OneStoneHandicap);
    }
}

#[inline]
pub fn audit_node(properties: Properties, size: BoardSize, report: &mut impl FnMut(Oddity)) {
    let mut has_move = false;
    for property in properties.iter() {
        let (name, value) = (property.name, property.value());
        match name {
            "B" | "W" if is_list_of_stones(property) => {
                report(Oddity::StonesInMove(PropertyExcerpt::new(name, value)))
            }
            "B" | "W" if has_move => report(Oddity::SecondMove(PropertyExcerpt::new(name, value))),
            "B" | "W" => {
                has_move = true;
                if values::vertex(value, size) == Vertex::Pass && !matches!(value.raw(), "" | "tt")
                {
                    report(Oddity::OddPass(PropertyExcerpt::new(name, value)));
                }
            }
            "AB" | "AW" | "AE" => {
                for value in property.values().filter(|value| !value.raw().is_empty()) {
                    if !values::region(value).is_some_and(|region| size.contains(region.max)) {
                        report(Oddity::SetupOffBoard(PropertyExcerpt::new(name, value)));
                    }
                }
            }
            "PL" if values::color(value).is_none() => {
                report(Oddity::UnknownPlayer(PropertyExcerpt::new(name, value)));
            }
            _ => {}
        }
    }
}
