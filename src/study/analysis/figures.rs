//! The lead and the win rate that a node has stored. Each program has its own property, units and
//! point of view.

use super::{Checksums, SavedSearches, SearchResult, comment, katrain, saved};
use crate::go::{BoardSize, Color};
use crate::record::tree::{NodeId, Properties, Tree, Value};
use crate::record::{CoreProperties, Position, parse_real};

/// What an engine made of one position, from Black's side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StoredAnalysis {
    /// The lead in points.
    pub lead: Option<f64>,
    /// The win rate in percent.
    pub winrate: Option<f64>,
}

impl From<&SearchResult> for StoredAnalysis {
    fn from(search: &SearchResult) -> StoredAnalysis {
        StoredAnalysis { lead: search.lead, winrate: search.winrate.map(|rate| rate * 100.0) }
    }
}

impl StoredAnalysis {
    pub const PROPERTIES: [&str; 11] = [
        "SBKS",
        "SBKV",
        saved::PROPERTY,
        "OGSC",
        "KT",
        "LZ",
        "LZ2",
        "LZOP",
        "LZOP2",
        "QKGV",
        "QLZV",
    ];

    /// Nothing, if the position has changed since.
    pub fn current(tree: &Tree, node: NodeId) -> StoredAnalysis {
        match SavedSearches::checksum_in(tree.properties(node)) {
            Some(saved) if saved != Checksums::default().at(tree, node) => {
                StoredAnalysis::default()
            }
            _ => StoredAnalysis::at(tree, node),
        }
    }

    /// Each figure comes from the first source that has it. Yomi's own review comes first.
    pub fn at(tree: &Tree, node: NodeId) -> StoredAnalysis {
        StoredAnalysis::given_katrains(tree, node, || katrains(tree.properties(node)))
    }

    pub(super) fn given_katrains(
        tree: &Tree,
        node: NodeId,
        katrains: impl Fn() -> Option<StoredAnalysis>,
    ) -> StoredAnalysis {
        let properties = tree.properties(node);
        if properties.as_plain().is_some() {
            return StoredAnalysis::default();
        }
        let lizzies = || properties.get("LZ").or_else(|| properties.get("LZOP"));
        let sources: [&dyn Fn() -> Option<StoredAnalysis>; 5] = [
            &|| Some(sabaki_or_ogatak(properties)),
            &katrains,
            &|| lizzie(&lizzies()?.text(), turn_at(tree, node)),
            &|| properties.values("QKGV").chain(properties.values("QLZV")).find_map(q5go),
            &|| Some(comment::figures(properties)),
        ];
        let mut known = StoredAnalysis::default();
        for source in sources {
            if known.lead.is_none() || known.winrate.is_none() {
                let found = source().unwrap_or_default();
                known.lead = known.lead.or(found.lead);
                known.winrate =
                    known.winrate.or(found.winrate.filter(|rate| (0.0..=100.0).contains(rate)));
            }
        }
        known
    }

    /// Whether the node has analysis of KaTrain's that is damaged, or too large to unpack.
    pub fn is_unreadable(properties: Properties) -> bool {
        properties.get("KT").is_some() && katrains(properties).is_none()
    }

    /// Whether the node has any, readable or not. Nothing is unpacked.
    pub fn is_in(properties: Properties) -> bool {
        properties.as_plain().is_none()
            && properties.iter().any(|property| match property.name {
                "C" => StoredAnalysis::is_in_comment(properties),
                name => StoredAnalysis::PROPERTIES.contains(&name),
            })
    }

    pub fn is_in_comment(properties: Properties) -> bool {
        !comment::figures(properties).is_empty()
    }

    /// Whether the comment also names moves.
    pub fn has_line_in_comment(properties: Properties) -> bool {
        StoredAnalysis::is_in_comment(properties) && comment::has_line(properties)
    }

    /// The comment stays as it is.
    pub(super) fn removed_from(properties: Properties) -> String {
        properties.retained(|name| !StoredAnalysis::PROPERTIES.contains(&name))
    }

    /// As far as the two decimals of a file can tell.
    pub(super) fn are_those_of(self, search: &SearchResult) -> bool {
        let other = StoredAnalysis::from(search);
        let figures = if other.lead.is_some() {
            [self.lead, other.lead]
        } else {
            [self.winrate, other.winrate]
        };
        matches!(figures, [Some(own), Some(other)] if (own - other).abs() < 0.015)
    }

    pub fn is_empty(self) -> bool {
        self == StoredAnalysis::default()
    }

    /// The same figures from the other side.
    pub fn flipped(self) -> StoredAnalysis {
        let winrate = self.winrate.map(|rate| 100.0 - rate);
        StoredAnalysis { lead: self.lead.map(|lead| 0.0 - lead), winrate }
    }

    /// Writes them in Sabaki's and Ogatak's properties. A figure that is not known here stays as
    /// the node has it.
    pub fn written_into(self, properties: Properties) -> String {
        let mut text = properties.text().to_owned();
        for (name, figure) in [("SBKV", self.winrate), ("SBKS", self.lead), ("OGSC", self.lead)] {
            if let Some(figure) = figure {
                text = Properties::new(&text).with(name, &[format!("{figure:.2}")]);
            }
        }
        text
    }
}

pub(super) fn turn_at(tree: &Tree, node: NodeId) -> Color {
    let mut nearest = tree.ancestry(node).map(|node| CoreProperties::of(tree.properties(node)));
    match nearest.find(|core| core.turn().is_some()) {
        Some(CoreProperties { mover: Some(mover), player, .. }) => {
            player.unwrap_or(mover.opponent())
        }
        _ => Position::at(tree, node).turn,
    }
}

/// These programs print small numbers with an exponent, and some with a decimal comma.
fn number(word: &str) -> Option<f64> {
    parse_real(word).or_else(|| word.trim().parse().ok().filter(|number: &f64| number.is_finite()))
}

/// Both write `SBKV`, but Sabaki's lead is `SBKS` and Ogatak's `OGSC`, and each leaves the other's as it
/// was. Where the two differ, Ogatak came last unless one of Yomi's searches shows otherwise.
fn sabaki_or_ogatak(properties: Properties) -> StoredAnalysis {
    let figure = |name| number(properties.get(name)?.raw());
    let [sabakis, ogataks, winrate] = ["SBKS", "OGSC", "SBKV"].map(figure);
    let is_sabakis_newer = || {
        saved::own_figures(properties)
            .any(|own| own.lead == ogataks || own == StoredAnalysis { lead: sabakis, winrate })
    };
    let lead = match (sabakis, ogataks) {
        (Some(_), Some(_)) if is_sabakis_newer() => sabakis,
        _ => ogataks.or(sabakis),
    };
    StoredAnalysis { lead, winrate }
}

fn katrains(properties: Properties) -> Option<StoredAnalysis> {
    // The size matters only for the candidates and the ownership.
    katrain::search(properties, BoardSize::STANDARD).as_ref().map(Into::into)
}

/// The first line has the engine, the win rate of the player who has just moved, the visits, and
/// from LizzieYzy the lead of the player to move. The second line has the candidates.
fn lizzie(text: &str, turn: Color) -> Option<StoredAnalysis> {
    let (head, candidates) = text.split_once('\n').unwrap_or((text, ""));
    let words: Vec<&str> = head.split_whitespace().collect();
    let visits = |word: &str| number(word.trim_end_matches(['k', 'm']));
    let figures = (1..words.len()).map(|start| &words[start..]).find(|figures| {
        number(figures[0]).is_some() && figures.get(1).is_some_and(|word| visits(word).is_some())
    })?;
    // For a position that it has not searched, Lizzie repeats the win rate of the one before.
    visits(figures[1]).filter(|&visits| visits > 0.0)?;
    let of_best_move =
        || candidates.split_whitespace().skip_while(|&word| word != "scoreMean").nth(1);
    // Only an engine without scores has a deviation of 0.
    let has_score = figures.get(3).and_then(|word| number(word)) != Some(0.0);
    let lead = figures.get(2).copied().or_else(of_best_move).and_then(number);
    let lead = lead.filter(|&lead| has_score || lead != 0.0);
    let for_mover = StoredAnalysis { lead, winrate: number(figures[0]).map(|rate| 100.0 - rate) };
    Some(if turn == Color::Black { for_mover } else { for_mover.flipped() })
}

/// Visits, win rate, and then either score and deviation or the komi, with colons between.
fn q5go(value: Value) -> Option<StoredAnalysis> {
    let fields: Vec<Option<f64>> = value.raw().split(':').take(4).map(number).collect();
    let lead = match fields[..] {
        // An engine without scores has zeros here.
        [_, _, lead, Some(deviation)] if deviation != 0.0 => lead,
        _ => None,
    };
    Some(StoredAnalysis { lead, winrate: Some(fields.get(1).copied()?? * 100.0) })
}
