//! What an edit of many nodes has done.

use crate::app::wording::Reportable;
use crate::go::BoardSize;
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
            RatingSource::Marks if count == 0 => tr!("import-none-marks").to_owned(),
            RatingSource::Comments if count == 0 => tr!("import-none-comments").to_owned(),
            RatingSource::Analysis if count == 0 => tr!("import-none-analysis").to_owned(),
            RatingSource::MainLine if count == 0 => tr!("import-none-main-line").to_owned(),
            RatingSource::Comments => tr!("import-comments", count),
            RatingSource::Analysis => tr!("import-analysis", count),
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
        let kept = (self.kept > 0).then(|| tr!("import-kept", count = self.kept));
        sentences([rated].into_iter().chain(left).chain(kept))
    }

    fn sized(&self, size: f64) -> usize {
        self.rated.iter().filter(|rating| rating.for_black().abs() == size).count()
    }
}

fn explanation(why: WhyUnrated) -> &'static str {
    match why {
        WhyUnrated::LeftOpen => tr!("import-left-open"),
        WhyUnrated::OnlyRemarks => tr!("import-only-remarks"),
        WhyUnrated::UnmarkedProblem => tr!("import-unmarked"),
        WhyUnrated::NoProblem => tr!("import-no-problem"),
        WhyUnrated::NoValueInComment => tr!("import-no-value"),
        WhyUnrated::OnlyWinrate => tr!("import-no-score"),
        WhyUnrated::UnreadableAnalysis => tr!("import-damaged"),
        WhyUnrated::NoAnalysis => tr!("import-no-analysis"),
    }
}

impl Corrected {
    pub fn report(&self, correction: Correction, size: BoardSize) -> String {
        let done = match correction {
            Correction::MoveStone { from, to, .. } => {
                tr!("edit-moved-stone", from = size.point_name(from), to = size.point_name(to))
            }
            Correction::InsertMove { played, .. } => {
                tr!("edit-inserted", played = played.title(size))
            }
            Correction::DeleteNode { .. } => tr!("edit-deleted-node").to_owned(),
        };
        paragraph![
            done,
            self.plays_twice.map(|player| tr!("edit-plays-twice", player)),
            self.has_dropped.then_some(tr!("edit-analysis-dropped")),
        ]
    }
}

impl NewlyIllegal {
    pub fn warning(&self, size: BoardSize) -> String {
        let NewlyIllegal { first, others } = self;
        paragraph![
            tr!(
                "edit-now-illegal",
                number = first.number,
                played = first.played.title(size),
                reason = first.reason
            ),
            (*others > 0).then(|| tr!("edit-also-illegal", others)),
        ]
    }
}

impl Transformed {
    pub fn report(&self) -> String {
        let count = self.reduced_analyses;
        paragraph![
            tr!("edit-done"),
            (count > 0).then(|| tr!("edit-reduced", count)),
            tr!("edit-comments-kept"),
        ]
    }
}

impl Remark {
    pub fn describe(&self, tree: &Tree) -> String {
        let (Remark::RatingConflict { node, .. } | Remark::NotCarried { node, .. }) = *self;
        let size = board_size(tree.properties(tree.root_of(node))).unwrap_or(BoardSize::STANDARD);
        let moves = moves_to(tree, node, size);
        let place = if moves.is_empty() { tr!("edit-start") } else { &moves };
        let in_words = |property: &PropertyExcerpt| match info_caption(&property.name) {
            Some(caption) => format!("{caption} \"{}\"", property.value),
            None => property.to_string(),
        };
        match self {
            Remark::RatingConflict { kept, other, .. } => {
                tr!("edit-conflict", place, kept, other)
            }
            Remark::NotCarried { properties, .. } => {
                tr!("edit-not-carried", place, properties = list(properties.iter().map(in_words)))
            }
        }
    }
}

impl Reportable for LeafRatings {
    fn report(&self, tree: &Tree) -> String {
        let LeafRatings { ref author, unplayable, unproven, unreached, outdated, .. } = *self;
        let ladders = self.still_wanted(tree).filter(|it| it.rating.ladder.is_some()).count();
        paragraph![
            tr!("edit-rated-leaves", author, count = self.still_wanted(tree).count()),
            (ladders > 0).then(|| tr!("edit-ladders", ladders)),
            (outdated > 0).then(|| tr!("edit-outdated", outdated)),
            (unplayable > 0).then(|| tr!("edit-unplayable", unplayable)),
            (unproven > 0).then(|| tr!("edit-unproven", unproven)),
            (unreached > 0).then(|| tr!("edit-leaves-to-go", unreached)),
        ]
    }
}
