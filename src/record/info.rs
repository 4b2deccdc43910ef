//! Game information: the players, the result and the conditions of play.
//!
//! FF[4] lets it stand in any node, so that one tree can hold several games. It therefore belongs to
//! a line: the way to a node, and the main line from there on.

use super::komi::{Komi, KomiContext, has_quarter, is_from_fox, komi_within};
use super::opening::written_handicap;
use super::values::{parse_real, simple_text};
use super::{Opening, board_size};
use crate::go::{BoardSize, ByColor, Color, Conditions, RuleSet, Rules, Scoring};
use crate::record::tree::{Draft, NodeId, Properties, Tree, Value};

/// How far down a line game information is looked for. No game is this long.
pub const INFO_DEPTH: usize = 1000;

pub fn is_game_info(name: &str) -> bool {
    const NAMES: [&str; 23] = [
        "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "HA", "KM", "ON", "OT", "PB", "PC", "PW",
        "RE", "RO", "RU", "SO", "TM", "US", "WR", "WT",
    ];
    NAMES.contains(&name)
}

/// The nodes of a line that hold its game information.
pub struct InfoNodes<'a> {
    tree: &'a Tree,
    /// The root first, whether it holds any or not.
    nodes: Vec<NodeId>,
}

/// One property of game information, and where it stands.
#[derive(Clone, Copy)]
pub struct InfoValue<'a> {
    pub node: NodeId,
    pub name: &'static str,
    pub value: Value<'a>,
}

impl InfoValue<'_> {
    fn komi_among_words(self) -> Option<f64> {
        const BYTES_EXAMINED: usize = 1024;
        komi_within(&self.value.start(BYTES_EXAMINED).text())
    }

    fn as_komi(self, context: KomiContext) -> Komi {
        match self.name {
            "KM" | "KO" => Komi::read(self.value.raw().trim(), context),
            _ => self.komi_among_words().map_or(Komi::Unreadable, Komi::AmongWords),
        }
    }
}

/// A new text for one property of game information, escaped; `None` removes the property.
#[derive(Clone, Debug, PartialEq)]
pub struct InfoChange {
    pub name: &'static str,
    pub value: Option<String>,
}

impl<'a> InfoNodes<'a> {
    pub fn of_line(tree: &'a Tree, through: NodeId) -> InfoNodes<'a> {
        let above: Vec<NodeId> = tree.ancestry(through).collect();
        let line = above.into_iter().rev().chain(tree.main_line(through).skip(1)).take(INFO_DEPTH);
        let holds_info = |properties: Properties| {
            properties.as_plain().is_none()
                && properties.iter().any(|property| is_game_info(property.name))
        };
        let nodes = line
            .enumerate()
            .filter(|&(depth, node)| depth == 0 || holds_info(tree.properties(node)));
        InfoNodes { tree, nodes: nodes.map(|(_, node)| node).collect() }
    }

    pub fn root(&self) -> NodeId {
        self.nodes[0]
    }

    pub(super) fn below_root(&self) -> impl Iterator<Item = Properties<'a>> {
        self.nodes[1..].iter().map(|&node| self.tree.properties(node))
    }

    fn find(&self, node: NodeId, name: &'static str) -> Option<InfoValue<'a>> {
        let value = self.tree.properties(node).get(name)?;
        (!value.raw().trim().is_empty()).then_some(InfoValue { node, name, value })
    }

    /// The deepest one, which is the line's own.
    pub fn get(&self, name: &'static str) -> Option<InfoValue<'a>> {
        self.nodes.iter().rev().find_map(|&node| self.find(node, name))
    }

    fn text(&self, name: &'static str) -> Option<String> {
        self.get(name).map(|found| simple_text(found.value))
    }

    /// The Nihon Ki-in and Oro write the event, the date and the komi as `TE`, `RD` and `KO`. Below
    /// the root those names mean other things.
    fn in_dialect(&self, name: &'static str) -> Option<InfoValue<'a>> {
        self.find(self.root(), name)
    }

    pub(super) fn written_komi(&self) -> Option<InfoValue<'a>> {
        let among_words = || {
            let texts = ["EV", "GN", "RU", "GC"].into_iter().filter_map(|name| self.get(name));
            texts.chain(self.in_dialect("TE")).find(|it| it.komi_among_words().is_some())
        };
        self.get("KM").or_else(|| self.in_dialect("KO")).or_else(among_words)
    }
}

impl InfoChange {
    /// Changes the property where it stands in the line through `node`. A new one joins the line's
    /// other information.
    pub fn apply(&self, draft: &mut Draft, node: NodeId) {
        let nodes = InfoNodes::of_line(draft, node).nodes;
        let holder = nodes.iter().rfind(|&&node| draft.properties(node).get(self.name).is_some());
        if let Some(&node) = holder.or(nodes.last()) {
            draft.set_text(node, &draft.properties(node).with(self.name, self.value.as_slice()));
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameInfo {
    pub size: BoardSize,
    pub(super) komi: Option<Komi>,
    pub handicap: u32,
    pub players: ByColor<Option<String>>,
    pub ranks: ByColor<Option<String>>,
    pub title: Option<String>,
    pub date: Option<String>,
    pub result: Option<String>,
    is_fox_area_game: bool,
    /// Japanese where the record names none, or none that Yomi knows.
    pub rules: Rules,
    /// False where `rules` are only assumed.
    pub names_rules: bool,
    pub rule_set: Option<RuleSet>,
}

impl GameInfo {
    pub const LAST_YEAR: u16 = 2199;

    /// Of the line through `node`; for a root, that is the main line.
    pub fn of(tree: &Tree, node: NodeId) -> GameInfo {
        GameInfo::in_nodes(&InfoNodes::of_line(tree, node))
    }

    pub(super) fn in_nodes(nodes: &InfoNodes) -> GameInfo {
        let (tree, root) = (nodes.tree, nodes.tree.properties(nodes.root()));
        let size = board_size(root).unwrap_or(BoardSize::STANDARD);
        let in_dialect = |name| nodes.in_dialect(name).map(|found| simple_text(found.value));
        let written_rules = nodes.text("RU");
        let known_rules = written_rules.as_deref().and_then(Rules::named);
        let rules = known_rules.unwrap_or_default();

        let written =
            nodes.nodes.iter().rev().find_map(|&node| written_handicap(tree.properties(node)));
        let mut handicap = written.unwrap_or(0);
        let mut is_even = false;
        let is_from_fox = is_from_fox(root);
        if written.is_none() || (is_from_fox && handicap == 0) {
            let Opening { sets_up, black_moves, unnamed_handicap, .. } =
                Opening::of(tree, nodes.root());
            // Fox can record a handicap as moves in a row, without naming it.
            let as_moves = (is_from_fox && black_moves >= 2).then_some(black_moves);
            handicap = unnamed_handicap.or(as_moves).unwrap_or(0);
            is_even = handicap == 0 && sets_up == ByColor::default();
        }
        let context = KomiContext { size, rules, is_from_fox, is_even };
        let players = ByColor { black: nodes.text("PB"), white: nodes.text("PW") };
        GameInfo {
            size,
            komi: nodes.written_komi().map(|found| found.as_komi(context)),
            handicap,
            players,
            ranks: ByColor { black: nodes.text("BR"), white: nodes.text("WR") },
            title: (nodes.text("GN").or_else(|| nodes.text("EV")))
                .or_else(|| in_dialect("TE").filter(|event| parse_real(event).is_none())),
            date: nodes.text("DT").or_else(|| in_dialect("RD")),
            result: nodes.text("RE"),
            is_fox_area_game: is_from_fox && rules.scoring == Scoring::Area,
            rules,
            names_rules: known_rules.is_some(),
            rule_set: written_rules.and_then(|written| known_rules?.set_named_in(&written)),
        }
    }

    pub fn komi(&self) -> Option<f64> {
        self.komi.and_then(Komi::points)
    }

    /// The first four digits in a row, wherever the date has them.
    pub fn year(&self) -> Option<u16> {
        let numbers = self.date.as_ref()?.split(|it: char| !it.is_ascii_digit());
        numbers
            .filter_map(|digits| digits.get(..4)?.parse().ok())
            .find(|year| (1..=GameInfo::LAST_YEAR).contains(year))
    }

    /// From `B+R`, or from words such as `White wins by 2.5` and `黑中盘胜`.
    pub fn winner(&self) -> Option<Color> {
        let result = self.result.as_ref()?.to_lowercase();
        let first_word = result.split(|it: char| !it.is_ascii_alphabetic()).next()?;
        let is_defeat =
            ["los", "resigns", "resigned", "负", "負", "패"].iter().any(|it| result.contains(it));
        let named = match first_word {
            "b" | "black" => Color::Black,
            "w" | "white" => Color::White,
            _ if result.starts_with(['黑', '黒', '흑']) => Color::Black,
            _ if result.starts_with(['白', '백']) => Color::White,
            _ => return None,
        };
        Some(if is_defeat && !result.contains('+') { named.opponent() } else { named })
    }

    /// The result with its margin in points. The Chinese count gives it in stones of two points each.
    /// That shows by a quarter, or in Fox's records by two decimals, which Yomi's count never writes.
    pub fn result_in_points(&self) -> Option<String> {
        let result = self.result.as_ref()?;
        let from_stones = result.split_once('+').and_then(|(winner, margin)| {
            let stones = parse_real(margin)?;
            let has_two_decimals = margin.split_once('.')?.1.len() == 2;
            let is_odd_quarter = has_quarter(stones) && !self.komi().is_some_and(has_quarter);
            (is_odd_quarter || (self.is_fox_area_game && has_two_decimals))
                .then(|| format!("{winner}+{}", 2.0 * stones))
        });
        from_stones.or_else(|| Some(result.clone()))
    }

    pub fn conditions(&self) -> Conditions {
        Conditions { rules: self.rules, komi: self.komi().unwrap_or(0.0), handicap: self.handicap }
    }
}
