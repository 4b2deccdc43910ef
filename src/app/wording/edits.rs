//! What an edit of many nodes has done.

use crate::app::wording::Report;
use crate::internals::BoardSize;
use crate::record::tree::Tree;
use crate::record::{PropertyExcerpt, board_size};
use crate::study::reshape::{Corrected, Correction, NewlyIllegal, Remark, Transformed};
use crate::study::wording::{info_caption, moves_to};
use crate::study::{Import, LeafRatings, RatingSource, WhyUnrated};
use crate::words::{list, sentences};

impl Import {
    pub fn report(&self) -> String {
        let count = self.rated.len();
        let rated = match self.source {
            RatingSource::Marks if count == 0 => tr!("edit-nothing-rated-marks").to_owned(),
            RatingSource::Comments if count == 0 => tr!("edit-nothing-rated-comments").to_owned(),
            RatingSource::Analysis if count == 0 => tr!("edit-nothing-rated-stored").to_owned(),
            RatingSource::MainLine if count == 0 => tr!("edit-nothing-rated-main").to_owned(),
            RatingSource::Comments => tr!("edit-rated-leaves-comments", count),
            RatingSource::Analysis => tr!("edit-rated-leaves-stored", count),
            RatingSource::Marks => {
                tr!("import-marks", count, kos = self.sized(1.0), sekis = self.sized(0.0))
            }
            RatingSource::MainLine => {
                tr!("import-main-line", count, kos = self.sized(1.0), sekis = self.sized(0.0))
            }
        };
        let left = self
            .left
            .iter()
            .map(|(why, count)| tr!("edit-left-leaves-unrated", count, cause = explanation(*why)));
        let kept = (self.kept > 0).then(|| tr!("edit-leaves-rating-already", count = self.kept));
        sentences([rated].into_iter().chain(left).chain(kept))
    }

    fn sized(&self, size: f64) -> usize {
        self.rated.iter().filter(|rating| rating.for_black().abs() == size).count()
    }
}

fn explanation(why: WhyUnrated) -> &'static str {
    match why {
        WhyUnrated::LeftOpen => tr!("edit-author-marks-line"),
        WhyUnrated::OnlyRemarks => tr!("edit-marks-remarks-game"),
        WhyUnrated::UnmarkedProblem => tr!("edit-no-line-marked"),
        WhyUnrated::NoProblem => tr!("edit-record-neither-set"),
        WhyUnrated::NoValueInComment => tr!("edit-no-comment-opens"),
        WhyUnrated::OnlyWinrate => tr!("edit-analysis-win-rate"),
        WhyUnrated::UnreadableAnalysis => tr!("edit-katrain-analysis-damaged"),
        WhyUnrated::NoAnalysis => tr!("edit-no-analysis-stored"),
    }
}

impl Corrected {
    pub fn report(&self, correction: Correction, size: BoardSize) -> String {
        let done = match correction {
            Correction::MoveStone { from, to, .. } => {
                tr!("edit-moved-the-stone", from = size.point_name(from), to = size.point_name(to))
            }
            Correction::InsertMove { played, .. } => {
                tr!("edit-inserted", played = played.name(size))
            }
            Correction::DeleteNode { .. } => tr!("edit-deleted-one-node").to_owned(),
        };
        paragraph![
            done,
            self.plays_twice.map(|player| tr!("edit-now-plays-twice", player)),
            self.has_dropped.then(|| tr!("edit-analysis-later-positions").to_owned()),
        ]
    }
}

impl NewlyIllegal {
    pub fn warning(&self, size: BoardSize) -> String {
        let NewlyIllegal { first, others } = self;
        paragraph![
            tr!(
                "edit-move-now-illegal",
                number = first.number,
                played = first.played.name(size),
                reason = first.reason
            ),
            (*others > 0).then(|| tr!("edit-other-moves-illegal", others)),
        ]
    }
}

impl Transformed {
    pub fn report(&self) -> String {
        let count = self.reduced_analyses;
        paragraph![
            tr!("edit-done").to_owned(),
            (count > 0).then(|| tr!("edit-stored-analysis-positions", count)),
            tr!("edit-coordinates-colours-comments").to_owned(),
        ]
    }
}

impl Remark {
    pub fn describe(&self, tree: &Tree) -> String {
        let (Remark::RatingConflict { node, .. } | Remark::NotCarried { node, .. }) = *self;
        let size = board_size(tree.properties(tree.root_of(node))).unwrap_or(BoardSize::STANDARD);
        let moves = moves_to(tree, node, size);
        let place = if moves.is_empty() { tr!("edit-the-start") } else { &moves };
        let in_words = |property: &PropertyExcerpt| match info_caption(&property.name) {
            Some(caption) => format!("{caption} \"{}\"", property.value),
            None => property.to_string(),
        };
        match self {
            Remark::RatingConflict { kept, other, .. } => {
                tr!("edit-conflicting-ratings-kept", place, kept, other)
            }
            Remark::NotCarried { properties, .. } => tr!(
                "edit-not-carried-over",
                place,
                properties = list(properties.iter().map(in_words))
            ),
        }
    }
}

impl Report for LeafRatings {
    fn report(&self, tree: &Tree) -> String {
        let LeafRatings { ref author, unplayable, unproven, unreached, outdated, .. } = *self;
        let ladders = self.still_wanted(tree).filter(|it| it.rating.ladder.is_some()).count();
        paragraph![
            tr!("edit-rated-leaves", author, count = self.still_wanted(tree).count()),
            (ladders > 0).then(|| tr!("edit-turn-on-a", ladders)),
            (outdated > 0).then(|| tr!("edit-dropped-result-leaves", outdated)),
            (unplayable > 0).then(|| tr!("edit-skipped-group-no", unplayable)),
            (unproven > 0).then(|| tr!("edit-could-not-prove", unproven)),
            (unreached > 0).then(|| tr!("edit-stopped-leaves-go", unreached)),
        ]
    }
}
