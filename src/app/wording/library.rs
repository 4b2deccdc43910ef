//! The library's games, and what a search or a comparison has found in them.

use crate::go::{BoardSize, Color, Corner, rounded};
use crate::library::repertoire::{Decision, Departure, Deviation, GamesCheck, Occurrence, Party};
use crate::library::{Found, IndexedFolder, IndexedGame, Library, LibraryLines, Sequel};
use crate::study::rating::Scale;
use crate::study::wording::percent;

impl IndexedGame<'_> {
    /// Its file, with its place there unless it is the first game.
    pub fn source(self) -> String {
        let path = self.path();
        match self.number() {
            0 => path.display().to_string(),
            number => tr!("library-game", path = path.display(), number = number + 1),
        }
    }

    /// Black and White, or else the name of its file.
    pub fn pairing(self) -> String {
        match Color::BOTH.map(|color| self.player(color)) {
            ["", ""] => self.source().rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
            names => {
                let [black, white] = names.map(|name| if name.is_empty() { "?" } else { name });
                tr!("versus", black, white)
            }
        }
    }

    pub fn title(self) -> String {
        match self.date() {
            "" => self.pairing(),
            date => format!("{}, {date}", self.pairing()),
        }
    }
}

impl IndexedFolder {
    pub fn summary(&self) -> String {
        let games = self.game_count();
        let skipped = self.skipped_count();
        let parts = [
            Some(match self.duplicate_count {
                0 => tr!("library-games", games),
                duplicates => tr!("library-duplicates", games, duplicates),
            }),
            (skipped > 0).then(|| tr!("library-files-skipped", skipped)),
            self.is_missing.then(|| tr!("library-missing").to_owned()),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join("; ")
    }
}

impl Found {
    pub fn summary(&self) -> String {
        let Found { games, searched_games, .. } = *self;
        let found = match self.tally.count as usize {
            0 if searched_games == 0 => tr!("library-all-filtered").to_owned(),
            0 => tr!("library-not-found", searched_games),
            matches if matches == games => tr!("library-found", games),
            matches => tr!("library-found-often", games, matches),
        };
        let won = self.tally.win_rate(Color::Black);
        paragraph![found, won.map(|rate| tr!("library-black-won", share = percent(rate)))]
    }
}

impl Sequel {
    pub fn title(self, size: BoardSize) -> String {
        match self {
            Sequel::Move(played) => played.title(size),
            Sequel::Tenuki => tr!("library-tenuki-word").to_owned(),
            Sequel::GameEnd => tr!("library-end").to_owned(),
        }
    }
}

impl LibraryLines {
    pub fn report(&self) -> String {
        let LibraryLines { least_times: times, rated_leaves: rated, .. } = *self;
        paragraph![
            match self.new_leaves() {
                0 => tr!("library-no-lines", times),
                leaves => tr!("library-added-lines", moves = self.moves.len(), times, leaves),
            },
            (rated > 0).then(|| tr!("library-rated-stay", rated)),
        ]
    }
}

impl Decision {
    pub fn title(self, size: BoardSize) -> String {
        match self {
            Decision::Move(played) => played.title(size),
            Decision::Tenuki(next) => {
                tr!("library-tenuki", player = self.color().letter(), next = next.title(size))
            }
        }
    }
}

impl Occurrence {
    pub fn place(&self, library: &Library) -> String {
        let number = self.move_number;
        let player = match library.game(self.game).player(self.color) {
            "" => self.color.to_string(),
            name => format!("{name} ({})", self.color),
        };
        match self.corner.map(Corner::name) {
            Some(corner) => tr!("library-move-in-corner", number, corner, player),
            None => tr!("library-move-by", number, player),
        }
    }
}

impl Departure {
    pub fn who(&self) -> &'static str {
        match self.side {
            Party::Me => tr!("library-you"),
            Party::Opponent => tr!("library-opponent"),
            Party::Unknown => tr!("library-player"),
        }
    }

    pub fn verdict_text(&self, scale: Scale) -> String {
        let Deviation::Inferior { instead, cost, .. } = self.verdict else {
            return tr!("library-not-in-tree").to_owned();
        };
        let instead = instead.title(self.size);
        let Some(cost) = cost.filter(|cost| cost.amount > 0.0) else {
            return tr!("library-your-move-is", instead);
        };
        let amount = match scale {
            Scale::Points => tr!("library-points", points = rounded(cost.amount, 2)),
            Scale::Steps | Scale::LifeAndDeath => {
                tr!("library-steps", steps = rounded(cost.amount, 0))
            }
        };
        match (cost.has_stones_nearby, cost.is_provisional) {
            (true, true) => tr!("library-crowded-so-far", amount, instead),
            (true, false) => tr!("library-crowded", amount, instead),
            (false, true) => tr!("library-costs-so-far", amount, instead),
            (false, false) => tr!("library-costs-against", amount, instead),
        }
    }
}

impl GamesCheck {
    pub fn report(&self) -> String {
        let GamesCheck { games, corners, corners_with_departure: left, .. } = *self;
        if corners == 0 {
            return tr!("library-no-corner", games);
        }
        let stranger = self.player.as_ref().filter(|_| self.games_of_player == 0);
        paragraph![
            tr!("library-compared", games, corners, left),
            stranger.map(|name| tr!("library-stranger", name)),
        ]
    }
}
