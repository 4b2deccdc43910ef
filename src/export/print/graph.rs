//! The graph of a reviewed game, in black and white.

use crate::export::svg::{Drawing, text};
use crate::study::analysis::{SearchResult, Standing, Standings};

const WIDTH: i32 = 1400;
const HEIGHT: i32 = 400;
const LEFT: f64 = 90.0;
const RIGHT: f64 = 1380.0;
const MIDDLE: f64 = 185.0;
const HALF_HEIGHT: f64 = 150.0;
const TEXT_SIZE: i32 = 21;

/// What the graph plots: the score where the analysis has one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plotted {
    Lead,
    Winrate,
}

impl Plotted {
    pub fn of(standings: &Standings) -> Plotted {
        let has_lead = standings.searches_from_start().any(|(_, search)| search.lead.is_some());
        if has_lead { Plotted::Lead } else { Plotted::Winrate }
    }

    /// Above 0 where Black is ahead.
    fn in_search(self, search: &SearchResult) -> Option<f64> {
        match self {
            Plotted::Lead => search.lead,
            Plotted::Winrate => search.winrate.map(|rate| rate * 100.0 - 50.0),
        }
    }
}

/// Each of the `mistakes` gets a stone of its player's colour and its number.
pub fn graph(standings: &Standings, mistakes: &[&Standing]) -> Drawing {
    let measure = Plotted::of(standings);
    let values = Vec::from_iter(
        standings
            .searches_from_start()
            .filter_map(|(index, it)| Some((index, measure.in_search(it)?))),
    );
    let largest = values.iter().map(|(_, value)| value.abs()).fold(0.0, f64::max);
    let limit = match measure {
        Plotted::Lead => ((largest / 10.0).ceil() * 10.0).max(10.0),
        Plotted::Winrate => 50.0,
    };
    let x = |index: usize| {
        LEFT + (RIGHT - LEFT) * index as f64 / (standings.all.len().max(2) - 1) as f64
    };
    let y = |value: f64| MIDDLE - HALF_HEIGHT * value / limit;
    let label = |x: f64, y: f64, name: &str| text(x as i32, y as i32, TEXT_SIZE, "black", name);
    let corners = |clamp: fn(f64) -> f64| {
        String::from_iter(
            values.iter().map(|&(index, value)| format!(" {:.1} {:.1}", x(index), y(clamp(value)))),
        )
    };
    let mut parts = Vec::new();
    if let (Some(&(first, _)), Some(&(last, _))) = (values.first(), values.last()) {
        let (from, to) = (x(first), x(last));
        parts.push(format!(
            r##"<path d="M{from:.1} {MIDDLE}{} {to:.1} {MIDDLE}z" fill="#bbb"/>"##,
            corners(|value| value.max(0.0))
        ));
        parts.push(format!(
            r#"<path d="M{}" fill="none" stroke="black" stroke-width="3" stroke-linejoin="round"/>"#,
            corners(|value| value)
        ));
    }
    for value in [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| share * limit) {
        let ink = if value == 0.0 { "black" } else { "#aaa" };
        parts.push(format!(
            r#"<path d="M{LEFT} {}H{RIGHT}" stroke="{ink}" stroke-width="1.5"/>"#,
            y(value)
        ));
        let leader = if value > 0.0 { 'B' } else { 'W' };
        let name = match measure {
            _ if value == 0.0 => tr!("even").to_owned(),
            Plotted::Lead => format!("{leader}+{}", value.abs()),
            Plotted::Winrate => format!("{leader} {}%", 50.0 + value.abs()),
        };
        parts.push(label(LEFT / 2.0 - 4.0, y(value), &name));
    }
    let step = if standings.all.len() > 120 { 50 * standings.all.len().div_ceil(600) } else { 10 };
    for (index, at) in standings.all.iter().enumerate() {
        if at.played.is_some() && (at.number as usize).is_multiple_of(step) {
            let bottom = MIDDLE + HALF_HEIGHT;
            parts.push(format!(r#"<path d="M{:.1} {bottom}v9" stroke="black"/>"#, x(index)));
            parts.push(label(x(index), bottom + 44.0, &at.number.to_string()));
        }
    }
    let mut labels: Vec<[f64; 2]> = Vec::new();
    for mistake in mistakes {
        let at = values.iter().find(|&&(index, _)| standings.all[index].node == mistake.node);
        let (Some(&(index, value)), Some(played)) = (at, mistake.played) else { continue };
        let fill = played.color.protocol_name();
        parts.push(format!(
            r#"<circle cx="{:.1}" cy="{:.1}" r="9" fill="{fill}" stroke="black" stroke-width="2"/>"#,
            x(index),
            y(value)
        ));
        // On the side to which the mistake has pushed the curve.
        let place = [x(index), y(value) + 24.0 * played.color.sign()];
        let is_clear =
            |[x, y]: [f64; 2]| (x - place[0]).abs() > 40.0 || (y - place[1]).abs() > 20.0;
        if labels.iter().copied().all(is_clear) {
            parts.push(label(place[0], place[1], &mistake.number.to_string()));
            labels.push(place);
        }
    }
    Drawing { elements: parts.join("\n"), width: WIDTH, height: HEIGHT }
}
