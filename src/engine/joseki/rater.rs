//! Turning an engine's scores into level ratings.

use super::ladder::has_ladder;
use super::position::{JosekiPosition, extra_moves};
use super::surroundings::{Surroundings, enclosed_on_both_sides};
use crate::engine::{Analysis, Engine, EngineError, EnginePosition, Scope, Scores};
use crate::go::{Board, BoardSize, ByColor, Color, Corner, Move, SuicideRule};
use crate::record::GameInfo;
use crate::record::tree::{NodeId, Tree};
use crate::study::joseki::{corner_of_stones, occupied_corners};
use crate::study::rating::{EngineRating, LadderValues, Rating, Scale};
use crate::task::Progress;

/// About what a move in the opening is worth. An engine scores best where the game is close, so it
/// is told the komi that would make it so.
const NOMINAL_MOVE: f64 = 12.0;
/// The most that KataGo takes.
const LARGEST_KOMI: f64 = 150.0;
/// Two values that are closer than this differ by the direction of play, and not by a ladder.
const LADDER_POINTS: f64 = 3.0;
const NO_SCORE: EngineError = EngineError::Unable("give a score that is fit for joseki");

/// What an even result looks like to the engine, in leads without komi.
#[derive(Clone, Copy)]
struct Standard {
    /// Black's lead before the joseki's first move, if this player makes it.
    lead: ByColor<f64>,
    /// What a move elsewhere is worth.
    tenuki: f64,
}

/// A position as the engine is given it.
struct Setting {
    position: EnginePosition,
    /// Turns the engine's score into a level rating.
    offset: f64,
}

pub struct LevelRater<'a> {
    engine: &'a mut dyn Engine,
    pub(super) progress: &'a Progress,
    /// For one rating.
    pub(super) visits: u32,
    pub(super) size: BoardSize,
    on_empty_board: Standard,
    /// By the owner of the ladders. `None` on a board that has no room for surroundings.
    surrounded: Option<ByColor<Standard>>,
}

/// With the komi that makes the game about even.
fn balanced(position: &EnginePosition, stones: &[Move]) -> EnginePosition {
    let mut balanced = position.among(stones, 0.0);
    let komi = NOMINAL_MOVE * (0.5 + extra_moves(&balanced, Color::Black));
    balanced.conditions.komi = (komi + 0.5).clamp(-LARGEST_KOMI, LARGEST_KOMI);
    balanced
}

/// The mean score of a position's searches.
pub(super) fn mean_score(searches: &[Analysis]) -> f64 {
    searches.iter().filter_map(|search| search.score).sum::<f64>() / searches.len() as f64
}

impl Setting {
    fn levelled(&self, mut search: Analysis) -> Result<Analysis, EngineError> {
        search.score = Some(search.score.ok_or(NO_SCORE)? + self.offset);
        for candidate in &mut search.candidates {
            candidate.score = candidate.score.map(|score| score + self.offset);
        }
        Ok(search)
    }
}

impl<'a> LevelRater<'a> {
    /// Begins by measuring what the first move and a move elsewhere are worth to this engine.
    pub fn for_game(
        engine: &'a mut dyn Engine,
        tree: &Tree,
        node: NodeId,
        visits: u32,
        progress: &'a Progress,
    ) -> Result<LevelRater<'a>, EngineError> {
        if Scale::of(tree.properties(tree.root_of(node))) != Scale::Points {
            return Err(EngineError::NotInPoints);
        } else if engine.capabilities().scores != Scores::Searched {
            return Err(NO_SCORE);
        }
        let size = GameInfo::of(tree, node).size;
        let mut lead = |stones: &[Move], turn: Color| {
            let mut empty = EnginePosition::of(Board::new(size, SuicideRule::Forbidden));
            empty.turn = turn;
            let position = balanced(&empty, stones);
            let search = engine.search(&position, &Scope::default(), visits, progress)?;
            Ok::<f64, EngineError>(search.score.ok_or(NO_SCORE)? + position.conditions.komi)
        };
        let first_move = lead(&[], Color::Black)?;
        let on_empty_board = Standard {
            lead: ByColor { black: first_move, white: -first_move },
            tenuki: 2.0 * first_move,
        };
        let mut surrounded = None;
        if Surroundings::fit(size) {
            // Swapping all colours only changes the sign, so one owner of the ladders is enough.
            let corner = Corner::default();
            let stones = Surroundings { corner, ladder_owner: Color::Black }.stones(size);
            let (black, white) = (lead(&stones, Color::Black)?, lead(&stones, Color::White)?);
            let mut tenuki = 0.0;
            for owner in Color::BOTH {
                let settled = [&stones[..], &enclosed_on_both_sides(corner, owner, size)].concat();
                tenuki += (lead(&settled, Color::Black)? - lead(&settled, Color::White)?) / 2.0;
            }
            surrounded = Some(ByColor {
                black: Standard { lead: ByColor { black, white }, tenuki },
                white: Standard { lead: ByColor { black: -white, white: -black }, tenuki },
            });
        }
        Ok(LevelRater { engine, progress, visits, size, on_empty_board, surrounded })
    }

    pub(super) fn engine_name(&self) -> String {
        self.engine.identity()
    }

    /// How many positions [`LevelRater::rate_all`] likes to be given.
    pub fn batch_size(&self) -> usize {
        self.engine.batch_size(self.size).div_ceil(2)
    }

    fn setting(
        position: &JosekiPosition,
        stones: &[Move],
        first: Color,
        even: Standard,
    ) -> Setting {
        let paid = even.tenuki * extra_moves(position.for_engine(), first);
        let position = balanced(position.for_engine(), stones);
        Setting { offset: position.conditions.komi - even.lead[first] - paid, position }
    }

    /// With no stones but its own.
    fn as_it_stands(&self, position: &JosekiPosition) -> Setting {
        let stones = Vec::from_iter(position.board().occupied_points());
        let mut even = self.on_empty_board;
        if occupied_corners(&stones, self.size).count() == Corner::ALL.len() {
            even.tenuki = self.surrounded.map_or(even.tenuki, |it| it.black.tenuki);
        }
        LevelRater::setting(position, &[], Color::Black, even)
    }

    /// First with the ladders good for Black and then for White; or just one, if the position has
    /// stones of its own in other corners.
    fn settings(&self, position: &JosekiPosition) -> Vec<Setting> {
        let stones = Vec::from_iter(position.board().occupied_points());
        let Some((corner, even)) = corner_of_stones(&stones, self.size).zip(self.surrounded) else {
            return vec![self.as_it_stands(position)];
        };
        let setting = |ladder_owner| {
            let stones = Surroundings { corner, ladder_owner }.stones(self.size);
            LevelRater::setting(position, &stones, position.first(), even[ladder_owner])
        };
        Color::BOTH.map(setting).into()
    }

    /// A search in each of the position's settings, with level scores. They share the visits.
    pub(super) fn search(
        &mut self,
        position: &JosekiPosition,
        scope: &Scope,
        visits: u32,
    ) -> Result<Vec<Analysis>, EngineError> {
        let settings = self.settings(position);
        let visits = visits.div_ceil(settings.len() as u32);
        let search = |setting: &Setting| {
            let mut search = self.engine.search(&setting.position, scope, visits, self.progress)?;
            // An engine that has no move within the scope may give no score either.
            search.score = search.score.or((*scope != Scope::default())
                .then_some(0.0)
                .filter(|_| search.candidates.is_empty()));
            setting.levelled(search)
        };
        settings.iter().map(search).collect()
    }

    pub(super) fn rate(&mut self, position: &JosekiPosition) -> Result<EngineRating, EngineError> {
        self.rate_all(std::slice::from_ref(position)).pop().unwrap_or(Err(NO_SCORE))
    }

    pub fn rate_all(
        &mut self,
        positions: &[JosekiPosition],
    ) -> Vec<Result<EngineRating, EngineError>> {
        let settings = Vec::from_iter(positions.iter().map(|position| self.settings(position)));
        let all = Vec::from_iter(settings.iter().flatten().map(|setting| setting.position.clone()));
        let mut searches =
            self.engine.analyze_all(&all, self.visits.div_ceil(2), self.progress).into_iter();
        let rating = |(position, settings): (&JosekiPosition, &Vec<Setting>)| {
            let own = settings.iter().zip(&mut searches).map(|(it, search)| it.levelled(search?));
            let own: Result<Vec<Analysis>, EngineError> = Vec::from_iter(own).into_iter().collect();
            self.rating_from(position, settings, &own?)
        };
        positions.iter().zip(&settings).map(rating).collect()
    }

    /// Where a ladder decides, the mean is a value that never occurs. The rating is then the one of
    /// the two that holds on an otherwise empty board.
    fn rating_from(
        &mut self,
        position: &JosekiPosition,
        settings: &[Setting],
        searches: &[Analysis],
    ) -> Result<EngineRating, EngineError> {
        let rounded = |score| Rating::from_score(score).ok_or(NO_SCORE);
        if let ([one, other], [Some(for_black), Some(for_white)]) =
            (settings, &Vec::from_iter(searches.iter().map(|search| search.score))[..])
            && for_black - for_white >= LADDER_POINTS
            && has_ladder([&one.position, &other.position], searches)
        {
            let alone = self.as_it_stands(position);
            let visits = self.visits.div_ceil(2);
            let search =
                self.engine.search(&alone.position, &Scope::default(), visits, self.progress);
            let is_blacks = mean_score(&[alone.levelled(search?)?]) > mean_score(searches);
            let ladder =
                LadderValues { for_black: rounded(*for_black)?, for_white: rounded(*for_white)? };
            let value = if is_blacks { ladder.for_black } else { ladder.for_white };
            return Ok(EngineRating { value, ladder: Some(ladder) });
        }
        Ok(rounded(mean_score(searches))?.into())
    }
}
