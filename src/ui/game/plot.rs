//! Where the standings of a game fall in its graph.

use egui::{Pos2, Rect, pos2};

use crate::go::ByColor;
use crate::study::analysis::{SearchResult, Standings};

/// Of a mistake's sign, for which the curves leave room at the edges.
pub const SIGN_RADIUS: f32 = 5.5;

pub struct Plot<'a> {
    pub standings: &'a Standings,
    pub rect: Rect,
    /// Each player's lead at their edge; `None` where there are only win rates.
    pub reach: Option<ByColor<f64>>,
}

/// A one-sided game gets most of the height for its own side.
fn reach_of(standings: &Standings) -> Option<ByColor<f64>> {
    let leads = standings.searches_from_start().filter_map(|(_, search)| search.lead);
    let widest = leads.clone().map(f64::abs).reduce(f64::max)?;
    Some(ByColor::from_fn(|player| {
        let most = leads.clone().map(|lead| lead * player.sign()).fold(widest / 3.0, f64::max);
        (most / 5.0).ceil().max(1.0) * 5.0
    }))
}

impl Plot<'_> {
    pub fn new(standings: &Standings, rect: Rect) -> Plot<'_> {
        Plot { standings, rect, reach: reach_of(standings) }
    }

    /// The height of an even game.
    pub fn axis(&self) -> f32 {
        let upper_share = self.reach.map_or(0.5, |reach| reach.black / (reach.black + reach.white));
        egui::lerp(self.rect.shrink(SIGN_RADIUS).y_range(), upper_share as f32)
    }

    pub fn x(&self, index: usize) -> f32 {
        egui::lerp(self.rect.x_range(), index as f32 / (self.standings.all.len() - 1).max(1) as f32)
    }

    pub fn index_at(&self, x: f32) -> usize {
        let last = self.standings.all.len() - 1;
        (((x - self.rect.left()) / self.rect.width() * last as f32).round() as usize).min(last)
    }

    /// `share` goes from -1 at the bottom to 1 at the top.
    pub fn at(&self, index: usize, share: f64) -> Pos2 {
        let inner = self.rect.shrink(SIGN_RADIUS);
        let edge = if share > 0.0 { inner.top() } else { inner.bottom() };
        pos2(self.x(index), egui::lerp(self.axis()..=edge, share.abs().min(1.0) as f32))
    }

    /// The height of the main curve.
    pub fn share(&self, search: &SearchResult) -> Option<f64> {
        match self.reach {
            Some(reach) => {
                search.lead.map(|lead| lead / if lead > 0.0 { reach.black } else { reach.white })
            }
            None => winrate_share(search),
        }
    }

    pub fn curve(&self, share: impl Fn(&SearchResult) -> Option<f64>) -> Vec<Pos2> {
        let point = |(index, search)| Some(self.at(index, share(search)?));
        self.standings.searches_from_start().filter_map(point).collect()
    }
}

pub fn winrate_share(search: &SearchResult) -> Option<f64> {
    search.winrate.map(|rate| 2.0 * rate - 1.0)
}
