//! Turning an engine's scores into level ratings.

use super::ladder::has_ladder;
use super::position::JosekiPosition;
use super::standard::{AmongStones, NO_SCORE, Setting, Standards};
use super::surroundings::Surroundings;
use crate::engine::{Effort, Engine, EngineError, Purpose, Scope, Scores};
use crate::go::{BoardSize, Color, Corner};
use crate::record::GameInfo;
use crate::record::tree::{NodeId, Tree};
use crate::study::analysis::SearchResult;
use crate::study::joseki::{corner_of_stones, occupied_corners};
use crate::study::rating::{EngineRating, LadderValues, Rating, Scale};
use crate::task::Progress;

/// What the owner of the opposite corner must gain for a rating to turn on a ladder, where a ladder
/// shows in the engine's lines.
const LADDER_POINTS: f64 = 2.0;
/// The same where it lies deeper than they reach.
const UNSEEN_LADDER_POINTS: f64 = 3.0;
/// Such a ladder is looked for once the two surroundings differ by this much.
const SUSPICIOUS_POINTS: f64 = 1.0;

pub struct LevelRater<'a> {
    engine: &'a mut dyn Engine,
    pub(super) progress: &'a Progress,
    /// For one rating, which takes two searches.
    pub(super) visits: u32,
    pub(super) size: BoardSize,
    standards: Standards,
}

/// The mean score of a position's searches.
pub(super) fn mean_score(searches: &[SearchResult]) -> f64 {
    let scores = Vec::from_iter(searches.iter().filter_map(|search| search.lead));
    scores.iter().sum::<f64>() / scores.len() as f64
}

impl<'a> LevelRater<'a> {
    pub fn for_game(
        engine: &'a mut dyn Engine,
        tree: &Tree,
        node: NodeId,
        effort: Effort,
        progress: &'a Progress,
    ) -> Result<LevelRater<'a>, EngineError> {
        if Scale::at(tree, node) != Scale::Points {
            return Err(EngineError::NotInPoints);
        } else if engine.capabilities().scores != Scores::Searched {
            return Err(NO_SCORE);
        }
        let size = GameInfo::of(tree, node).size;
        let visits = effort.visits(Purpose::Rating, engine.pace(size));
        let standards = Standards::measure(engine, size, visits.div_ceil(2), progress)?;
        Ok(LevelRater { engine, progress, visits, size, standards })
    }

    pub(super) fn engine_name(&self) -> String {
        self.engine.identity()
    }

    /// How many positions [`LevelRater::rate_all`] likes to be given.
    pub fn batch_size(&self) -> usize {
        self.engine.batch_size(self.size).div_ceil(2)
    }

    /// The position with no stones but its own.
    fn as_it_stands(&self, position: &JosekiPosition) -> Setting {
        let stones = Vec::from_iter(position.board().occupied_points());
        let mut even = self.standards.empty_board;
        if let Some(among) = self.standards.among_stones
            && occupied_corners(&stones, self.size).count() == Corner::ALL.len()
        {
            even.tenuki = among.surroundings.black.tenuki;
        }
        even.setting(position.for_engine(), &[], Color::Black)
    }

    /// `None` if the position has stones of its own in other corners, or the board is small.
    fn room_around(&self, position: &JosekiPosition) -> Option<(Corner, AmongStones)> {
        let stones = Vec::from_iter(position.board().occupied_points());
        corner_of_stones(&stones, self.size).zip(self.standards.among_stones)
    }

    /// First with the ladders good for Black and then for White, or else only as it stands.
    fn settings(&self, position: &JosekiPosition) -> Vec<Setting> {
        let Some((corner, among)) = self.room_around(position) else {
            return vec![self.as_it_stands(position)];
        };
        let setting = |ladder_owner| {
            let stones = Surroundings { corner, ladder_owner }.stones(self.size);
            let surroundings = among.surroundings[ladder_owner];
            surroundings.setting(position.for_engine(), &stones, position.first())
        };
        Color::BOTH.map(setting).into()
    }

    /// A search in each of the position's settings, with level scores. They share the visits.
    pub(super) fn search(
        &mut self,
        position: &JosekiPosition,
        scope: &Scope,
        visits: u32,
    ) -> Result<Vec<SearchResult>, EngineError> {
        let settings = self.settings(position);
        let visits = visits.div_ceil(settings.len() as u32);
        let search = |setting: &Setting| match self.engine.search(
            &setting.position,
            scope,
            visits,
            self.progress,
        )? {
            // An engine that has no move within the scope may give no score either.
            search if search.candidates.is_empty() && *scope != Scope::default() => {
                Ok(SearchResult::default())
            }
            search => setting.levelled(search),
        };
        settings.iter().map(search).collect()
    }

    fn search_all<'s>(
        &mut self,
        settings: impl Iterator<Item = &'s Setting> + Clone,
    ) -> Vec<Result<SearchResult, EngineError>> {
        let positions = Vec::from_iter(settings.clone().map(|setting| setting.position.clone()));
        let searches = self.engine.analyze_all(&positions, self.visits.div_ceil(2), self.progress);
        settings.zip(searches).map(|(setting, search)| setting.levelled(search?)).collect()
    }

    pub(super) fn rate(&mut self, position: &JosekiPosition) -> Result<EngineRating, EngineError> {
        self.rate_all(std::slice::from_ref(position)).pop().unwrap_or(Err(NO_SCORE))
    }

    pub fn rate_all(
        &mut self,
        positions: &[JosekiPosition],
    ) -> Vec<Result<EngineRating, EngineError>> {
        let settings = Vec::from_iter(positions.iter().map(|position| self.settings(position)));
        let mut searches = self.search_all(settings.iter().flatten()).into_iter();
        let rating = |(position, settings): (&JosekiPosition, &Vec<Setting>)| {
            let own = Vec::from_iter(searches.by_ref().take(settings.len()));
            let own = own.into_iter().collect::<Result<Vec<SearchResult>, _>>()?;
            match self.ladder_rating(position, settings, &own)? {
                Some(rating) => Ok(rating),
                None => Ok(Rating::from_score(mean_score(&own)).ok_or(NO_SCORE)?.into()),
            }
        };
        positions.iter().zip(&settings).map(rating).collect()
    }

    /// Where a ladder decides, the mean of the `searches` is a value that never occurs. The rating is
    /// then that one of the two values which holds on an otherwise empty board.
    fn ladder_rating(
        &mut self,
        position: &JosekiPosition,
        settings: &[Setting],
        searches: &[SearchResult],
    ) -> Result<Option<EngineRating>, EngineError> {
        let (Some((corner, among)), [one, other]) = (self.room_around(position), settings) else {
            return Ok(None);
        };
        let blacks_gain = |pair: &[SearchResult]| mean_score(&pair[..1]) - mean_score(&pair[1..2]);
        let is_seen =
            |searches: &[SearchResult]| has_ladder([&one.position, &other.position], searches);
        if blacks_gain(searches) < SUSPICIOUS_POINTS && !is_seen(searches) {
            return Ok(None);
        }
        // In a fight the two nearer corners count too, so the ladder is measured without them.
        let [for_black, for_white] = Color::BOTH.map(|ladder_owner| {
            let stones = Surroundings { corner, ladder_owner }.ladder_breakers(self.size);
            let breakers = among.ladder_breakers[ladder_owner];
            breakers.setting(position.for_engine(), &stones, position.first())
        });
        let apart = self.search_all([&for_black, &for_white].into_iter());
        let apart = apart.into_iter().collect::<Result<Vec<SearchResult>, _>>()?;
        let gain = blacks_gain(&apart);
        if gain < UNSEEN_LADDER_POINTS
            && (gain < LADDER_POINTS || !(is_seen(searches) || is_seen(&apart)))
        {
            return Ok(None);
        }
        let alone =
            self.search_all([self.as_it_stands(position)].iter()).pop().ok_or(NO_SCORE)??;
        let value = |owner: Color| {
            Rating::from_score(mean_score(searches) + owner.sign() * gain / 2.0).ok_or(NO_SCORE)
        };
        let ladder =
            LadderValues { for_black: value(Color::Black)?, for_white: value(Color::White)? };
        let is_blacks = mean_score(&[alone]) > mean_score(&apart);
        let value = if is_blacks { ladder.for_black } else { ladder.for_white };
        Ok(Some(EngineRating { value, ladder: Some(ladder) }))
    }
}
