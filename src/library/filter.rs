//! Which games and matches a search counts.

use super::{GameId, IndexedGame, Library};
use crate::go::{BoardSize, Color};
use crate::study::joseki::Placement;
use crate::task::{Cancelled, Progress};

const GAMES_AT_ONCE: usize = 32;

/// Its colours are those of the pattern, also where a game has them swapped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub left_out_folders: Vec<String>,
    /// Words that a player's name must all contain, in any order and either case. If some player has
    /// them all as whole words, only such players count.
    pub player: String,
    /// The side that this player must have had.
    pub player_color: Option<Color>,
    pub first_year: Option<u16>,
    pub last_year: Option<u16>,
    /// The pattern must have stood on the board with this player to move.
    pub to_move: Option<Color>,
    pub winner: Option<Color>,
    /// Games with the colours swapped do not match.
    pub has_fixed_colors: bool,
    /// Each copy of a game counts, and not only one.
    pub counts_duplicates: bool,
}

/// A filter at work on one library.
pub(super) struct Sifter<'a> {
    library: &'a Library,
    filter: &'a Filter,
    is_folder_taken: Vec<bool>,
    words: Vec<String>,
    takes_whole_words: bool,
    /// For each folder and each of its texts, whether that is the player's name, once it is known.
    is_player: Vec<Vec<Option<bool>>>,
}

impl<'a> Sifter<'a> {
    pub fn new(library: &'a Library, filter: &'a Filter) -> Sifter<'a> {
        let words = Vec::from_iter(filter.player.split_whitespace().map(str::to_lowercase));
        let folders = || library.folders().iter();
        let unknown = |texts| if words.is_empty() { Vec::new() } else { vec![None; texts] };
        let mut selection = Sifter {
            takes_whole_words: true,
            library,
            filter,
            is_folder_taken: folders()
                .map(|it| !filter.left_out_folders.contains(&it.folder.name))
                .collect(),
            is_player: folders().map(|it| unknown(it.index.text_count())).collect(),
            words,
        };
        let has_player =
            |(id, game)| Color::BOTH.into_iter().any(|it| selection.has_player(id, game, it));
        if !library.all_games().any(has_player) {
            selection.takes_whole_words = false;
            selection.is_player.iter_mut().for_each(|known| known.fill(None));
        }
        selection
    }

    /// Visits each game that the filter takes, and of several copies only one.
    pub fn for_each_game(
        &mut self,
        size: Option<BoardSize>,
        progress: &Progress,
        mut visit: impl FnMut(&mut Self, GameId, IndexedGame<'a>),
    ) -> Result<(), Cancelled> {
        let (library, total) = (self.library, self.library.game_count());
        for (number, (id, game)) in library.all_games().enumerate() {
            if number % GAMES_AT_ONCE == 0 {
                library.prefetch_openings(id, GAMES_AT_ONCE);
                progress.report(number, total)?;
            }
            let mut copies = library.better_copies(id);
            if size.is_none_or(|size| size == game.size())
                && self.takes_game(id, game)
                && (self.filter.counts_duplicates
                    || !copies.any(|it| self.takes_game(it, library.game(it))))
            {
                visit(self, id, game);
            }
        }
        Ok(())
    }

    fn takes_game(&mut self, id: GameId, game: IndexedGame) -> bool {
        let Filter { first_year, last_year, .. } = *self.filter;
        self.is_folder_taken[id.folder as usize]
            && first_year.is_none_or(|first| game.year().is_some_and(|year| year >= first))
            && last_year.is_none_or(|last| game.year().is_some_and(|year| year <= last))
            && Color::BOTH.into_iter().any(|color| self.has_player(id, game, color))
    }

    fn has_player(&mut self, id: GameId, game: IndexedGame, color: Color) -> bool {
        let Sifter { is_player, words, takes_whole_words, .. } = self;
        let is_named = || {
            let name = game.player(color).to_lowercase();
            let is_whole = |word: &str| name.split([' ', ',']).any(|own| own == word);
            words
                .iter()
                .all(|word| if *takes_whole_words { is_whole(word) } else { name.contains(word) })
        };
        let known = is_player[id.folder as usize].get_mut(game.player_id(color).index());
        known.map_or(words.is_empty(), |known| *known.get_or_insert_with(is_named))
    }

    /// `turn` is the game's player to move while the pattern stood, unless both had their turn.
    pub fn takes_match(
        &mut self,
        id: GameId,
        game: IndexedGame,
        placement: Placement,
        turn: Option<Color>,
    ) -> bool {
        let Filter { player_color, to_move, winner, .. } = *self.filter;
        to_move.zip(turn).is_none_or(|(wanted, turn)| placement.color(wanted) == turn)
            && winner.is_none_or(|winner| game.winner() == Some(placement.color(winner)))
            && player_color.is_none_or(|color| self.has_player(id, game, placement.color(color)))
    }
}
