//! The analysis commands of KataGo and Leela Zero: their arguments, and their lines of output.

use std::fmt::Write;
use std::time::Duration;

use super::{Arguments, GtpFailure};
use crate::go::{BoardSize, Color, Vertex};
use crate::neural::{Avoid, MoveReport, Report, Values};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    KataGo,
    LeelaZero,
}

pub struct AnalysisRequest {
    dialect: Dialect,
    size: BoardSize,
    pub color: Color,
    /// `Duration::MAX` if no reports are asked for.
    pub interval: Duration,
    pub avoid: Vec<Avoid>,
    max_moves: usize,
    has_ownership: bool,
    has_root_info: bool,
}

/// Reads what follows `avoid` or `allow`.
fn restriction(
    arguments: &mut Arguments,
    is_allowing: bool,
    size: BoardSize,
) -> Result<Avoid, GtpFailure> {
    let color = arguments.color()?;
    let words = arguments.word()?.split(',');
    let names = words.filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("resign"));
    let named: Vec<Vertex> = names
        .map(|name| Vertex::named(name, size).ok_or(GtpFailure::Syntax))
        .collect::<Result<_, _>>()?;
    Ok(Avoid::of(
        color,
        arguments.count()?,
        size.vertices().filter(|vertex| named.contains(vertex) != is_allowing),
    ))
}

impl AnalysisRequest {
    pub fn parse(
        arguments: &mut Arguments,
        dialect: Dialect,
        size: BoardSize,
        turn: Color,
    ) -> Result<AnalysisRequest, GtpFailure> {
        let centiseconds = |count: f64| {
            Duration::try_from_secs_f64(count / 100.0).ok().filter(|time| !time.is_zero())
        };
        let color = arguments.optional(Arguments::color).unwrap_or(turn);
        let mut request = AnalysisRequest {
            dialect,
            size,
            color,
            interval: arguments
                .optional(Arguments::real)
                .and_then(centiseconds)
                .unwrap_or(Duration::MAX),
            avoid: Vec::new(),
            max_moves: usize::MAX,
            has_ownership: false,
            has_root_info: false,
        };
        while let Ok(key) = arguments.word() {
            match key {
                "interval" => {
                    request.interval = centiseconds(arguments.real()?).unwrap_or(Duration::MAX)
                }
                "avoid" | "allow" => {
                    request.avoid.push(restriction(arguments, key == "allow", size)?)
                }
                "maxmoves" => request.max_moves = arguments.count()? as usize,
                "ownership" => request.has_ownership = arguments.switch()?,
                "rootInfo" => request.has_root_info = arguments.switch()?,
                // Programs ask for these as a matter of course, and do without them.
                "minmoves" => drop(arguments.count()?),
                "pvVisits"
                | "pvEdgeVisits"
                | "ownershipStdev"
                | "movesOwnership"
                | "movesOwnershipStdev" => drop(arguments.switch()?),
                _ => return Err(GtpFailure::Syntax),
            }
        }
        Ok(request)
    }

    fn winrate(&self, values: &Values) -> f32 {
        if self.color == Color::Black { values.winrate() } else { 1.0 - values.winrate() }
    }

    fn figures(&self, values: &Values) -> String {
        let (sign, winrate) = (self.color.sign() as f32, self.winrate(values));
        let [utility, lead, score] =
            [values.utility, values.lead, values.score].map(|value| sign * value);
        format!(
            "utility {utility:.6} winrate {winrate:.6} scoreMean {lead:.4} scoreStdev {:.4} scoreLead {lead:.4} scoreSelfplay {score:.4}",
            values.score_deviation()
        )
    }

    fn info(&self, order: usize, found: &MoveReport) -> String {
        let &MoveReport { visits, prior, ref values, confidence_radius, .. } = found;
        let winrate = self.winrate(values);
        let name = |vertex: &Vertex| vertex.name(self.size);
        let lcb = winrate - confidence_radius / 2.0;
        let figures = match self.dialect {
            Dialect::LeelaZero => {
                let [winrate, prior, lcb] =
                    [winrate, prior, lcb.max(0.0)].map(|share| (share * 10_000.0).round());
                format!("winrate {winrate} prior {prior} lcb {lcb}")
            }
            Dialect::KataGo => format!(
                "edgeVisits {visits} {} prior {prior:.6} lcb {lcb:.6} utilityLcb {:.6} weight {visits}{}",
                self.figures(values),
                self.color.sign() as f32 * values.utility - confidence_radius,
                found
                    .mirror_of
                    .map(|vertex| format!(" isSymmetryOf {}", name(&vertex)))
                    .unwrap_or_default(),
            ),
        };
        let line = Vec::from_iter(found.line.iter().map(name)).join(" ");
        format!(
            "info move {} visits {visits} {figures} order {order} pv {line}",
            name(&found.vertex)
        )
    }

    /// The figures are from the side of the player to move. `None` while there is no move to
    /// report.
    pub fn line(&self, report: &Report) -> Option<String> {
        let moves = report.moves.iter().take(self.max_moves).enumerate();
        let mut line = moves
            .map(|(order, found)| self.info(order, found))
            .reduce(|line, info| line + " " + &info)?;
        if self.dialect == Dialect::KataGo && self.has_root_info {
            let (visits, values) = (report.visits, &report.worth());
            write!(line, " rootInfo visits {visits} {} weight {visits}", self.figures(values))
                .ok()?;
        }
        if self.dialect == Dialect::KataGo && self.has_ownership {
            line += " ownership";
            report
                .ownership
                .iter()
                .try_for_each(|owner| write!(line, " {:.4}", self.color.sign() as f32 * owner))
                .ok()?;
        }
        Some(line)
    }
}
