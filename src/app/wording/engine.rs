//! What an engine can do, and what it has found.

use crate::app::wording::Reportable;
use crate::engine::variations::{Merit, Missing, Review};
use crate::engine::{Capabilities, LifeAndDeath, Scores};
use crate::go::BoardSize;
use crate::record::tree::Tree;
use crate::study::analysis::MoveSource;
use crate::words::list;

impl Capabilities {
    /// What to tell the user beside ratings or a review made from this engine's scores.
    pub fn score_warning(self) -> Option<&'static str> {
        (self.scores == Scores::Rough).then_some(tr!("engine-rough-warning"))
    }

    pub fn describe(self) -> String {
        let phrases = [
            Some(tr!("engine-plays")),
            self.live_analysis.then_some(tr!("engine-live-analysis")),
            (self.scores == Scores::Searched).then_some(tr!("engine-score-lead")),
            (self.scores == Scores::Rough).then_some(tr!("engine-rough-score")),
            self.ownership.then_some(tr!("engine-ownership")),
            (self.life_and_death != LifeAndDeath::None).then_some(tr!("engine-life-and-death")),
            self.regions.then_some(tr!("engine-regions")),
            self.final_score.then_some(tr!("engine-final-score")),
        ];
        list(phrases.into_iter().flatten())
    }
}

impl MoveSource {
    pub fn explanation(self) -> &'static str {
        match self {
            MoveSource::Book => tr!("engine-from-book"),
            MoveSource::Solver => tr!("engine-from-solver"),
            MoveSource::Rules => tr!("engine-from-rules"),
            MoveSource::Network => tr!("engine-from-network"),
        }
    }
}

impl Missing {
    pub fn verdict(&self, size: BoardSize) -> String {
        let Some(point) = self.analysis.candidates.first().map(|new| new.vertex.title(size)) else {
            return tr!("engine-none-missing").to_owned();
        };
        let comparison = match self.merit {
            Merit::NoVariation => return tr!("engine-no-variation", point),
            Merit::NoRating => tr!("engine-no-rating").to_owned(),
            Merit::FirstChoice => tr!("engine-first-choice").to_owned(),
            Merit::NoBetterThan(own) => tr!("engine-no-better", own = own.title(size)),
            Merit::GainOverUnrated(own, gain) => {
                let own = own.title(size);
                let points = format!("{:.1}", gain.abs());
                match gain {
                    0.05.. => tr!("engine-beats-unrated", own, points),
                    ..=-0.05 => tr!("engine-below-unrated", points, own),
                    _ => tr!("engine-equals-unrated", own),
                }
            }
            Merit::Gain { best, points: gain, by_engine } => {
                let own = best.vertex.title(size);
                let points = format!("{:.1}", gain.abs());
                paragraph![
                    match gain {
                        0.05.. => tr!("engine-beats-best", own, points),
                        ..=-0.05 => tr!("engine-below-best", points, own),
                        _ => tr!("engine-equals-best", own),
                    },
                    by_engine.map(|value| tr!("engine-disagrees", own, value, yours = best.value)),
                ]
            }
        };
        paragraph![tr!("engine-missing", point), comparison]
    }
}

impl Reportable for Review {
    fn report(&self, _: &Tree) -> String {
        let searches = self.nodes.iter().filter_map(|&node| self.searches.at(node));
        let (kept, all) = (searches.clone().count(), self.nodes.len());
        let outdated = self.outdated;
        match searches.filter(|search| self.is_first_look(search)).count() {
            _ if outdated > 0 || kept < all => paragraph![
                tr!("review-partial", kept, all),
                (outdated > 0).then(|| tr!("review-outdated", outdated)),
            ],
            0 => tr!("engine-reviewed-positions", all),
            rough => tr!("engine-reviewed-roughly", all, rough),
        }
    }
}
