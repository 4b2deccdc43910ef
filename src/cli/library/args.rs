//! The arguments of `yomi library`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::args::EncodingChoice;
use crate::cli::streams::Failure;
use crate::go::Color;
use crate::library::{Filter, Library};
use crate::study::NumberRange;

#[derive(Args)]
pub struct LibraryOptions {
    #[command(subcommand)]
    pub(super) action: LibraryAction,
    /// Keep the index in this folder, and not in Yomi's data folder
    #[arg(long, value_name = "DIR", global = true)]
    pub(super) library: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
pub enum LibraryAction {
    /// Index folders, files or zip files of games, which are never changed
    Add {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// What to call them, such as Professionals or Mine [default: their names on the disk]
        #[arg(long)]
        name: Option<String>,
    },
    /// Look at every file for changes
    Update,
    /// List the folders, and the files that were skipped
    List {
        /// List each duplicate beside the game that it repeats instead
        #[arg(long)]
        duplicates: bool,
    },
    /// Take a folder out of the library
    Remove {
        /// Its name or its path
        folder: PathBuf,
    },
    /// Find a position in the games, in any orientation and with colours swapped, and list what was played next
    Search(SearchOptions),
    /// List where games left a repertoire, who left it, and what that cost
    Compare(CompareOptions),
}

#[derive(Args)]
pub struct SearchOptions {
    /// The file with the position; of a collection, its first game
    pub file: PathBuf,
    #[command(flatten)]
    pub encoding: EncodingChoice,
    /// Search for the position after this many moves, and not at the end of the main line
    #[arg(long = "move", value_name = "N")]
    pub after: Option<usize>,
    /// Search for this part of the board, given by two opposite points, or by the word corner [default: the whole board]
    #[arg(long, value_name = "A19:G13")]
    pub region: Option<String>,
    /// Also list the games, the newest first
    #[arg(long)]
    pub games: bool,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub choice: GameFilters,
    /// Only games of a player whose name has these words
    #[arg(long, value_name = "NAME", default_value = "", hide_default_value = true)]
    player: String,
    /// That player must have had these stones of the position
    #[arg(long, value_name = "COLOUR", value_parser = color, requires = "player")]
    player_color: Option<Color>,
    /// Only where the position stood with this player to move
    #[arg(long, value_name = "COLOUR", value_parser = color)]
    to_move: Option<Color>,
    /// Only games won by the player who had these stones of the position
    #[arg(long, value_name = "COLOUR", value_parser = color)]
    winner: Option<Color>,
    /// Leave out the games that have the colours swapped
    #[arg(long)]
    fixed_colors: bool,
}

#[derive(Args)]
pub struct CompareOptions {
    /// A file of one or more trees
    pub repertoire: PathBuf,
    /// Files, zip files or folders; without any, the games of the library
    pub games: Vec<PathBuf>,
    #[command(flatten)]
    pub encoding: EncodingChoice,
    /// Your name in the games [default: whoever has played most of them]
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub choice: GameFilters,
}

#[derive(Args)]
#[command(next_help_heading = "Filters")]
pub struct GameFilters {
    /// Only the library's folder of this name; may be given several times
    #[arg(long = "folder", value_name = "NAME")]
    folders: Vec<String>,
    /// Only games of these years, such as 1990-2005, 2016- or 1933
    #[arg(long, value_name = "RANGE")]
    years: Option<NumberRange>,
    /// Count each copy of a game, and not only one
    #[arg(long)]
    with_duplicates: bool,
}

impl GameFilters {
    pub fn filter(&self, library: &Library) -> Result<Filter, Failure> {
        let names = library.folder_names();
        if let Some(unknown) = self.folders.iter().find(|name| !names.contains(&name.as_str())) {
            let names = names.join(", ");
            return Err(Failure::BadCall(format!(
                "no folder is named {unknown}; the names are {names}"
            )));
        }
        let is_left_out = |name: &String| !self.folders.is_empty() && !self.folders.contains(name);
        let year = |number: usize| u16::try_from(number).unwrap_or(u16::MAX);
        Ok(Filter {
            left_out_folders: names.into_iter().map(str::to_owned).filter(is_left_out).collect(),
            first_year: self.years.map(|years| year(years.first)),
            last_year: self.years.and_then(|years| years.last).map(year),
            counts_duplicates: self.with_duplicates,
            ..Filter::default()
        })
    }
}

impl SearchOptions {
    pub fn filter(&self, library: &Library) -> Result<Filter, Failure> {
        Ok(Filter {
            player: self.player.clone(),
            player_color: self.player_color,
            to_move: self.to_move,
            winner: self.winner,
            has_fixed_colors: self.fixed_colors,
            ..self.choice.filter(library)?
        })
    }
}

fn color(word: &str) -> Result<Color, &'static str> {
    let is_named = |color: &Color| {
        [color.letter(), &color.to_string()].iter().any(|it| it.eq_ignore_ascii_case(word))
    };
    Color::BOTH.into_iter().find(is_named).ok_or("give black or white")
}
