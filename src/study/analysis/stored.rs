//! The one reader of stored analysis. Each program has its own property, units and point of view.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::GzDecoder;

use crate::go::Color;
use crate::record::tree::{NodeId, Properties, Tree, Value};
use crate::record::{CoreProperties, Opening, parse_real};

/// KaTrain's JSON for a position is some tens of kilobytes, and packs to about a tenth of that.
const MAX_UNPACKED_BYTES: usize = 4 << 20;
const MAX_PACKING_RATIO: usize = 100;
/// Programs write their figures at the start of a comment, or after a short note of the user's.
const COMMENT_BYTES: usize = 4096;

/// What an engine made of one position, from Black's side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StoredAnalysis {
    /// In points.
    pub lead: Option<f64>,
    /// In percent.
    pub winrate: Option<f64>,
}

impl StoredAnalysis {
    /// Each figure comes from the first source that has it. Yomi's own review comes first.
    pub fn at(tree: &Tree, node: NodeId) -> StoredAnalysis {
        let properties = tree.properties(node);
        if properties.as_plain().is_some() {
            return StoredAnalysis::default();
        }
        let lizzies = || properties.get("LZ").or_else(|| properties.get("LZOP"));
        let sources: [&dyn Fn() -> Option<StoredAnalysis>; 5] = [
            &|| Some(sabaki_or_ogatak(properties)),
            &|| katrain(properties.values("KT").nth(2)?),
            &|| lizzie(&lizzies()?.text(), turn_at(tree, node)),
            &|| properties.values("QKGV").chain(properties.values("QLZV")).find_map(q5go),
            &|| Some(in_comment(properties)),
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
        properties.get("KT").is_some() && properties.values("KT").nth(2).and_then(katrain).is_none()
    }

    pub fn is_in_comment(properties: Properties) -> bool {
        !in_comment(properties).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == StoredAnalysis::default()
    }

    /// The same figures from the other side.
    pub fn flipped(self) -> StoredAnalysis {
        StoredAnalysis {
            lead: self.lead.map(|lead| 0.0 - lead),
            winrate: self.winrate.map(|rate| 100.0 - rate),
        }
    }

    /// In Sabaki's properties. A figure that is not known here stays as the node has it.
    pub fn written_into(self, properties: Properties) -> String {
        let mut text = properties.text().to_owned();
        for (name, figure) in [("SBKV", self.winrate), ("SBKS", self.lead)] {
            if let Some(figure) = figure {
                text = Properties::new(&text).with(name, &[format!("{figure:.2}")]);
            }
        }
        text
    }
}

fn turn_at(tree: &Tree, node: NodeId) -> Color {
    let named =
        tree.ancestry(node).find_map(|node| CoreProperties::of(tree.properties(node)).turn());
    named.unwrap_or_else(|| Opening::of(tree, tree.root_of(node)).turn)
}

/// These programs print small numbers with an exponent, and some with a decimal comma.
fn number(word: &str) -> Option<f64> {
    parse_real(word).or_else(|| word.trim().parse().ok().filter(|number: &f64| number.is_finite()))
}

fn sabaki_or_ogatak(properties: Properties) -> StoredAnalysis {
    let figure = |name| number(properties.get(name)?.raw());
    StoredAnalysis { lead: figure("SBKS").or_else(|| figure("OGSC")), winrate: figure("SBKV") }
}

/// The third value of `KT` is JSON, packed with gzip and spelled in base64.
fn katrain(value: Value) -> Option<StoredAnalysis> {
    #[derive(serde::Deserialize)]
    struct Search {
        root: Root,
    }
    #[derive(serde::Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Root {
        score_lead: Option<f64>,
        winrate: Option<f64>,
    }

    let packed = STANDARD.decode(value.text().replace(char::is_whitespace, "")).ok()?;
    let limit = MAX_UNPACKED_BYTES.min(packed.len().saturating_mul(MAX_PACKING_RATIO));
    let mut json = Vec::new();
    GzDecoder::new(&packed[..]).take(limit as u64).read_to_end(&mut json).ok()?;
    let Search { root } = serde_json::from_slice(&json).ok()?;
    Some(StoredAnalysis { lead: root.score_lead, winrate: root.winrate.map(|rate| rate * 100.0) })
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
    let for_mover = StoredAnalysis {
        lead: lead.filter(|&lead| has_score || lead != 0.0),
        winrate: number(figures[0]).map(|rate| 100.0 - rate),
    };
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

/// How KaTrain words a comment in one of its languages.
struct Wording {
    lead: &'static str,
    winrate: &'static str,
    /// Black's sign, then White's. In French and Turkish `B` is White.
    players: [char; 2],
}

const WORDINGS: [Wording; 11] = [
    Wording { lead: "Score:", winrate: "Win rate:", players: ['B', 'W'] },
    // The command-line reviewer analyze-sgf.
    Wording { lead: "* Score lead:", winrate: "* Win rate:", players: ['B', 'W'] },
    Wording { lead: "Ergebnis:", winrate: "Gewinnrate:", players: ['S', 'W'] },
    Wording { lead: "Score :", winrate: "Pronostic :", players: ['N', 'B'] },
    Wording { lead: "Skor:", winrate: "Kazanma oranı:", players: ['S', 'B'] },
    Wording { lead: "Очки:", winrate: "Доля побед:", players: ['Ч', 'Б'] },
    Wording {
        lead: "Рахунок:", winrate: "Шанс на перемогу:", players: ['Ч', 'Б']
    },
    Wording { lead: "分数:", winrate: "胜率:", players: ['黑', '白'] },
    Wording { lead: "分數:", winrate: "勝率:", players: ['黑', '白'] },
    Wording { lead: "目差：", winrate: "勝率：", players: ['黒', '白'] },
    Wording { lead: "예상 집 차이:", winrate: "승리 확률:", players: ['흑', '백'] },
];

/// Lines such as `Score: B+0.6` and `Win rate: W 55.0%`.
fn in_comment(properties: Properties) -> StoredAnalysis {
    let comment =
        properties.get("C").map(|value| value.start(COMMENT_BYTES).text()).unwrap_or_default();
    let figure = |label: fn(&Wording) -> &str| {
        comment.lines().find_map(|line| {
            WORDINGS.iter().find_map(|wording| {
                let mut rest = line.trim_start().strip_prefix(label(wording))?.trim_start().chars();
                let sign = rest.next()?;
                let leader =
                    Color::BOTH[wording.players.iter().position(|&known| known == sign)?];
                let amount = rest.as_str().split_whitespace().next()?;
                Some((leader, parse_real(amount.trim_end_matches('%'))?))
            })
        })
    };
    StoredAnalysis {
        lead: figure(|wording| wording.lead).map(|(leader, lead)| leader.sign() * lead + 0.0),
        winrate: figure(|wording| wording.winrate)
            .map(|(leader, rate)| if leader == Color::Black { rate } else { 100.0 - rate }),
    }
}
