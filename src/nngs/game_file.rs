//! The SGF file that games are added to. A game on a server cannot be played again, so nothing
//! that the file holds is ever replaced.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::game::TimedMove;
use super::{Game, GameResult};
use crate::engine::{Period, TimeControl};
use crate::files::{self, Inputs, OpenError, Opened, Origin, Overwrite, SaveError, Stamp};
use crate::go::{ByColor, Color, RuleSet};
use crate::record::tree::{Edit, NodeId, Properties, Tree, escape};
use crate::record::{NewGame, komi_value, move_properties, result_text, with_territory};
use crate::task::Progress;

pub struct GameFile {
    pub path: PathBuf,
    /// `None` until the file has been read or written.
    origin: Option<Origin>,
    /// The games before the one that is being played.
    earlier: Option<Tree>,
}

impl GameFile {
    pub fn open(path: &Path) -> Result<GameFile, OpenError> {
        let opened = match Stamp::at(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Ok(stamp) if stamp.bytes == 0 => None,
            _ => Some(files::open(path, None, &Progress::default())?),
        };
        let (earlier, origin) =
            opened.map(|Opened { collection, origin }| (collection.tree, origin)).unzip();
        Ok(GameFile { path: path.to_owned(), origin, earlier })
    }

    pub fn check_writable(&self) -> Result<(), SaveError> {
        files::check_save(&self.path, &Inputs::keeping(self.origin.clone()))
    }

    /// Writes the game as it stands. If another program has written the file meanwhile, this and
    /// the later games go into a new one beside it.
    pub fn save(&mut self, game: &Game) -> Result<(), SaveError> {
        let is_taken = self.origin.is_none() && Stamp::at(&self.path).is_ok_and(|at| at.bytes > 0);
        let outcome = if is_taken { Err(SaveError::ChangedOnDisk) } else { self.write(game) };
        let Err(SaveError::ChangedOnDisk) = outcome else { return outcome };
        let path = files::free_names(&self.path).next().unwrap_or_default();
        *self = GameFile { path, origin: None, earlier: None };
        self.write(game)
    }

    fn write(&mut self, game: &Game) -> Result<(), SaveError> {
        let tree = with_game(self.earlier.clone(), game);
        let inputs = Inputs::keeping(self.origin.clone());
        let saved =
            files::save(&tree, &self.path, &inputs, Overwrite::IfUnchanged, &Progress::default())?;
        self.origin = Some(saved.origin);
        if game.outcome.is_some() {
            self.earlier = Some(tree);
        }
        Ok(())
    }
}

fn with_game(earlier: Option<Tree>, game: &Game) -> Tree {
    let mut tree = match earlier {
        Some(mut tree) => {
            tree.append(NodeId::COLLECTION, &root_properties(game));
            tree
        }
        None => Tree::with_root(root_properties(game)),
    };
    let mut last = tree.last_child(NodeId::COLLECTION).unwrap_or(NodeId::COLLECTION);
    for timed in &game.moves {
        last = tree.append(last, &timed_move_properties(timed));
    }
    if let Some(GameResult::Counted(points)) = game.outcome {
        let text = with_count(tree.properties(last), game, points).into();
        tree.apply(Edit::SetProperties { node: last, text });
    }
    tree
}

fn root_properties(game: &Game) -> String {
    // Other programs have no name for the server's rules, and these are the nearest.
    let rules = Some(RuleSet::Japanese);
    let plain = NewGame { size: game.terms.size, rules, ..NewGame::default() }.root_properties();
    let plain = Properties::new(&plain);
    let komi = game.komi.map(|komi| komi_value(komi, plain));
    let mut text = plain.with("KM", komi.as_slice());
    let mut add = |name: &str, value: &str| text.push_str(&format!("{name}[{}]", escape(value)));
    for color in Color::BOTH {
        add(&format!("P{}", color.letter()), &game.players[color].to_string());
        game.ranks[color].iter().for_each(|rank| add(&format!("{}R", color.letter()), rank));
    }
    add("DT", &game.date.to_string());
    add("PC", &tr!("server-nngs-server-at", server = game.server));
    let engine = if game.engine.is_empty() { tr!("server-nameless") } else { &game.engine };
    add("GC", &tr!("server-played", engine, color = game.terms.color));
    if let Some(TimeControl { main_seconds, overtime }) = game.clock.control {
        add("TM", &main_seconds.to_string());
        if overtime.stones > 0 {
            add("OT", &format!("{}/{} Canadian", overtime.stones, overtime.seconds));
        }
    }
    game.outcome.iter().for_each(|outcome| add("RE", &outcome.result()));
    let stones = game.handicap_stones();
    match stones.len() {
        0 => {}
        1 => add("PL", "W"),
        count => add("HA", &count.to_string()),
    }
    Properties::new(&text).with("AB", &Vec::from_iter(stones.iter().map(|stone| stone.to_sgf())))
}

fn timed_move_properties(&TimedMove { played, time_left }: &TimedMove) -> String {
    let letter = played.color.letter();
    let mut text = move_properties(played);
    if let Some(Period { seconds, stones }) = time_left {
        text += &format!("{letter}L[{seconds}]");
        text.extend((stones > 0).then(|| format!("O{letter}[{stones}]")));
    }
    text
}

/// The territory that the server has counted also shows the dead stones.
fn with_count(properties: Properties, game: &Game, points: ByColor<f64>) -> String {
    let comment =
        paragraph![tr!("server-count", black = points.black, white = points.white), game.dispute()];
    Properties::new(&with_territory(properties, &game.territory)).with("C", &[escape(&comment)])
}

impl Game {
    /// For the last comment, if the engine disputes the server's count.
    pub fn dispute(&self) -> Option<String> {
        self.disputed_lead.map(|lead| tr!("server-dispute", result = result_text(lead)))
    }
}
