//! Holds games against a repertoire: where each corner left the tree, who left it, and at what cost.

mod book;
mod corner_play;
mod judge;

use std::cmp::Reverse;
use std::collections::HashMap;

use book::Repertoire;
use corner_play::{CornerPlay, Exit};

use super::filter::Sifter;
use super::open_game::GameView;
use super::{Filter, GameId, IndexedGame, Library};
use crate::go::{BoardSize, Color, Corner, Move};
use crate::record::mover_at;
use crate::record::tree::{NodeId, Tree};
use crate::study::rating::Evaluation;
use crate::task::{Cancelled, Progress};

/// What the player did, with the tree's colours and coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Decision {
    Move(Move),
    /// Played elsewhere, and the opponent went on with this move.
    Tenuki(Move),
}

impl Decision {
    pub fn color(self) -> Color {
        match self {
            Decision::Move(played) => played.color,
            Decision::Tenuki(follow_up) => follow_up.color.opponent(),
        }
    }

    /// The next stone in the corner.
    pub fn stone(self) -> Move {
        let (Decision::Move(played) | Decision::Tenuki(played)) = self;
        played
    }
}

/// What a choice loses by the tree's values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    pub amount: f64,
    /// Unrated leaves could still change it.
    pub is_provisional: bool,
    /// The game had stones on the sides that the tree does not, and with them the choice may be right.
    pub has_stones_nearby: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deviation {
    /// The tree lacks it, and so cannot say what it costs.
    NotInTree,
    /// The tree has it at `node`, but has a better move, or the user has marked another as theirs.
    Inferior { node: NodeId, instead: Move, cost: Option<Cost> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    Me,
    Opponent,
    /// Neither player has the user's name.
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub struct Occurrence {
    pub game: GameId,
    /// `None` for a tree of the whole board.
    pub corner: Option<Corner>,
    /// The colour that the player had in the game.
    pub color: Color,
    pub move_number: u32,
    /// Just after that move, turned as the tree is.
    pub view: GameView,
}

#[derive(Clone, Debug)]
pub struct Departure {
    /// The position in which the choice was made.
    pub node: NodeId,
    pub size: BoardSize,
    pub choice: Decision,
    pub side: Party,
    pub verdict: Deviation,
    pub occurrences: Vec<Occurrence>,
}

impl Departure {
    /// The user's own choice, or the punishment of the opponent's. `None` if the tree has no move
    /// for the user there.
    pub fn question(&self, tree: &Tree, evaluation: &Evaluation) -> Option<DrillStart> {
        let (node, user) = match (self.side, self.verdict) {
            (Party::Me | Party::Unknown, _) => (self.node, self.choice.color()),
            (Party::Opponent, Deviation::Inferior { node, .. }) => {
                (node, self.choice.color().opponent())
            }
            (Party::Opponent, Deviation::NotInTree) => return None,
        };
        let has_answer = evaluation.options(tree, node).any(|it| mover_at(tree, it) == Some(user));
        (has_answer && evaluation[node].turn == user).then_some(DrillStart { node, user })
    }

    pub fn kind(&self) -> DepartureKind {
        let has_stones_nearby = self.cost().is_some_and(|cost| cost.has_stones_nearby);
        DepartureKind { node: self.node, choice: self.choice, side: self.side, has_stones_nearby }
    }

    pub fn cost(&self) -> Option<Cost> {
        if let Deviation::Inferior { cost, .. } = self.verdict { cost } else { None }
    }
}

/// Departures of one kind are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DepartureKind {
    node: NodeId,
    choice: Decision,
    side: Party,
    has_stones_nearby: bool,
}

/// A position to drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrillStart {
    pub node: NodeId,
    pub user: Color,
}

#[derive(Debug, Default)]
pub struct GamesCheck {
    /// The user's name, as given or as guessed.
    pub player: Option<String>,
    pub games: usize,
    pub games_of_player: usize,
    /// Those that began as the tree does.
    pub corners: usize,
    pub corners_with_departure: usize,
    /// The commonest first, and then the costliest.
    pub departures: Vec<Departure>,
}

impl GamesCheck {
    /// Without a `player`, the user is whoever has played more than half of the games.
    pub fn of(
        library: &Library,
        filter: &Filter,
        tree: &Tree,
        roots: &[NodeId],
        player: Option<&str>,
        progress: &Progress,
    ) -> Result<GamesCheck, Cancelled> {
        let evaluation = Evaluation::with_transpositions(tree, &progress.part())?;
        let book = Repertoire::of(tree, &evaluation, roots, progress)?;
        let mut games = Vec::new();
        let mut selection = Sifter::new(library, filter);
        selection.for_each_game(None, &progress.part(), |_, id, game| games.push((id, game)))?;
        let player =
            player.map(str::to_owned).or_else(|| usual_player(games.iter().map(|it| it.1)));
        let mut comparison = GamesCheck { player, games: games.len(), ..GamesCheck::default() };
        let mut places = HashMap::new();
        for (number, &(id, game)) in games.iter().enumerate() {
            progress.report(number, games.len())?;
            let user = comparison.player.as_deref().and_then(|name| color_of(name, game));
            comparison.games_of_player += usize::from(user.is_some());
            for play in CornerPlay::all_in(&book, game, user) {
                comparison.corners += 1;
                comparison.corners_with_departure += usize::from(!play.exits.is_empty());
                for Exit { node, choice, verdict, color, move_number, view } in play.exits {
                    let side = user.map_or(Party::Unknown, |user| {
                        if user == color { Party::Me } else { Party::Opponent }
                    });
                    let size = game.size();
                    let departures = &mut comparison.departures;
                    let departure =
                        Departure { node, size, choice, side, verdict, occurrences: Vec::new() };
                    let place = *places.entry(departure.kind()).or_insert_with(|| {
                        departures.push(departure);
                        departures.len() - 1
                    });
                    let occurrence =
                        Occurrence { game: id, corner: play.corner, color, move_number, view };
                    departures[place].occurrences.push(occurrence);
                }
            }
        }
        let amount = |departure: &Departure| departure.cost().map_or(0.0, |cost| cost.amount);
        comparison.departures.sort_by(|a, b| amount(b).total_cmp(&amount(a)));
        comparison.departures.sort_by_key(|departure| Reverse(departure.occurrences.len()));
        Ok(comparison)
    }

    /// `None` also if no game has the name that was given.
    pub fn known_player(&self) -> Option<&str> {
        self.player.as_deref().filter(|_| self.games_of_player > 0)
    }
}

fn color_of(name: &str, game: IndexedGame) -> Option<Color> {
    let name = name.trim().to_lowercase();
    Color::BOTH.into_iter().find(|&color| game.player(color).to_lowercase() == name)
}

fn usual_player<'a>(games: impl ExactSizeIterator<Item = IndexedGame<'a>>) -> Option<String> {
    let (total, mut counts) = (games.len(), HashMap::<&str, usize>::new());
    for name in games.flat_map(|game| Color::BOTH.map(|color| game.player(color))) {
        *counts.entry(name).or_default() += usize::from(!name.is_empty());
    }
    let most = counts.values().copied().max().filter(|&most| 2 * most > total)?;
    let mut usual = counts.into_iter().filter(|&(_, count)| count == most);
    let (name, _) = usual.next()?;
    usual.next().is_none().then(|| name.to_owned())
}
