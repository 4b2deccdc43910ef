//! The analysis that KaTrain writes into comments. Unless it is told otherwise, it saves nothing
//! else, and comments only on the moves that lose more than about a point and a half.

use super::{Candidate, StoredAnalysis};
use crate::go::{BoardSize, Color, Move, Vertex};
use crate::record::parse_real;
use crate::record::tree::Properties;

/// Programs write their figures at the start of a comment, or after a short note of the user's.
const COMMENT_BYTES: usize = 4096;

/// KaTrain puts these invisible marks between the parts of a comment, and after each of its own.
const PART_SEPARATOR: &str = "\u{3164}\u{3164}";
const END_OF_ANALYSIS: &str = "\u{3164}\u{200b}";

/// How the lines begin in one of KaTrain's languages.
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

const LOSS_LABELS: [&str; 10] = [
    "Estimated point loss:",
    "Geschätzter Punktverlust:",
    "Points perdus :",
    "Tahmini puan kaybı:",
    "Ожидаемая потеря очков:",
    "Очікувана втрата очок:",
    "目数损失:",
    "目數損失:",
    "推定損失目数：",
    "집 손해:",
];
const LINE_LABELS: [&str; 5] =
    ["PV:", "Séquence attendue :", "Devam yolu:", "予想手順：", "변화도:"];

fn text(properties: Properties) -> String {
    properties.get("C").map(|value| value.start(COMMENT_BYTES).text().into()).unwrap_or_default()
}

fn after_label<'a>(comment: &'a str, labels: &[&str]) -> Option<&'a str> {
    let rest =
        |line: &'a str| labels.iter().find_map(|label| line.trim_start().strip_prefix(label));
    comment.lines().find_map(rest).map(str::trim)
}

/// Lines such as `Score: B+0.6` and `Win rate: W 55.0%`.
pub fn figures(properties: Properties) -> StoredAnalysis {
    let comment = text(properties);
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

/// Whether there is a comment, and it is not just KaTrain's.
pub fn has_own_text(properties: Properties) -> bool {
    own_parts(&text(properties)).next().is_some()
}

/// The parts of a comment that KaTrain did not write.
pub fn own_parts(comment: &str) -> impl Iterator<Item = &str> {
    let parts = comment.split(PART_SEPARATOR);
    parts.filter(|part| !part.trim().is_empty() && !part.contains(END_OF_ANALYSIS))
}

/// The points that this node's move has lost.
pub fn loss(properties: Properties) -> Option<f64> {
    parse_real(after_label(&text(properties), &LOSS_LABELS)?)
}

pub fn has_line(properties: Properties) -> bool {
    after_label(&text(properties), &LINE_LABELS).is_some()
}

/// The best line in place of `played`, from a line such as `PV: BQ16 D4`.
pub fn best_line(properties: Properties, played: Move, size: BoardSize) -> Option<Candidate> {
    let comment = text(properties);
    // A comment stays as it is when the board is turned, and its coordinates are then wrong.
    let heading = format!(": {}", played.name(size));
    comment.lines().find(|line| line.trim_end().ends_with(&heading))?;
    let names = after_label(&comment, &LINE_LABELS)?.strip_prefix(played.color.letter())?;
    let line = Vec::from_iter(names.split_whitespace().map_while(|name| Vertex::named(name, size)));
    Some(Candidate { vertex: *line.first()?, line, ..Candidate::bare(Vertex::Pass) })
}
