use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, CommandFactory, Parser, value_parser};
use encoding_rs::Encoding;

use crate::engine::joseki::Growth;
use crate::engine::networks::Published;
use crate::engine::{Effort, EngineSpec, Level, Limits};
use crate::export::print::{Layout, Paper};
use crate::export::{ExportFormat, Options, Sequence};
use crate::go::{Goal, RuleSet};
use crate::neural::Precision;
use crate::record::parse_real;
use crate::study::rating::{Interval, MainLine, TranspositionRules};
use crate::study::{GameChoice, NumberRange, RatingSource};

/// An SGF editor for Go study: rate the leaves of a tree, and minimax finds the best line.
///
/// Without a subcommand, opens the window. As a file name, - is standard input or output.
#[derive(Parser)]
#[command(name = "yomi", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit status: 0 for success, 1 for a bad file or a failed engine or server, 2 for a bad call."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub window: WindowOptions,
}

#[derive(Args)]
pub struct WindowOptions {
    #[command(flatten)]
    pub input: Input,
    /// Open the files as tabs of a window that is already open, if there is one
    #[arg(long)]
    pub reuse_window: bool,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Print each game's value, best line, variations and unrated leaves
    #[command(mut_arg("files", |files| files.required(true)))]
    Eval {
        #[command(flatten)]
        input: Input,
        /// Print one JSON array with an object for each game
        #[arg(long)]
        json: bool,
        /// The least and the greatest rating that an unrated leaf could get
        #[arg(long, value_name = "MIN:MAX", value_parser = interval, allow_hyphen_values = true)]
        scale: Option<Interval>,
        #[command(flatten)]
        transpositions: TranspositionOptions,
    },
    /// Put the variations of every fully rated node in order of value
    ///
    /// The moves of a played game stay first.
    Sort {
        #[command(flatten)]
        transfer: Transfer,
        #[command(flatten)]
        main_line: MainLineChoice,
        #[command(flatten)]
        transpositions: TranspositionOptions,
    },
    /// Read a file and write it as SGF in UTF-8, with no other change
    ///
    /// If OUT ends with .fen, write the position at the end of each game's main line as Go-FEN.
    Convert(Transfer),
    /// List repairs, illegal moves, and breaches of FF[4] where a file declares it; exit with 1 if there is any
    #[command(mut_arg("files", |files| files.required(true)))]
    Check(Input),
    /// Ask an engine for a move at the end of the main line
    Suggest {
        /// The file to read; of a collection, its first game
        file: PathBuf,
        #[command(flatten)]
        encoding: EncodingChoice,
        #[command(flatten)]
        engine: EngineOptions,
        /// Ask about the position after this many moves instead
        #[arg(long = "move", value_name = "N")]
        after: Option<usize>,
        /// Print a JSON object
        #[arg(long)]
        json: bool,
    },
    /// Rate the unrated leaves by an engine, or from what the file already says
    Rate(RateOptions),
    /// Have an engine build a rated joseki tree from the end of the main line
    Grow(GrowOptions),
    /// Have an engine list the replies that a joseki tree lacks, and the ratings that it disputes
    Scan(ScanOptions),
    /// Have an engine score each move of the main line, and list the mistakes
    ///
    /// With -o or --out-dir, write the games with their analysis and the better lines.
    Review(ReviewOptions),
    /// Prove whether a group of the starting position lives, and find the move
    Solve(SolveOptions),
    /// Be a GTP engine on standard input and output
    ///
    /// It plays from the book, solves enclosed groups in a problem, and otherwise searches with its
    /// network. Without a network it is weak.
    Gtp(ServerOptions),
    /// List, download or install the KataGo networks that make the built-in engine strong
    Network {
        #[command(subcommand)]
        action: Option<NetworkAction>,
    },
    /// Index folders of games, search them for a position, and hold games against a repertoire
    Library(super::library::LibraryOptions),
    /// Let two engines play a game
    Match(MatchOptions),
    /// Let an engine play on an NNGS server, and record its games
    ///
    /// A registered name's password is taken from YOMI_NNGS_PASSWORD, or else asked for.
    Nngs(super::nngs::NngsOptions),
    /// Write annotated .sgf, an .svg, .png or .txt diagram, or pages as .pdf or .html
    Export(ExportOptions),
    /// Join the trees of several files, keeping every comment and reporting what is not carried over
    #[command(mut_arg("files", |files| files.required(true).num_args(2..)))]
    Merge {
        #[command(flatten)]
        input: Input,
        /// The file to write
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
    },
    /// Write the manual as web pages
    Manual {
        /// The folder to write them in
        #[arg(short, long, value_name = "FOLDER")]
        output: PathBuf,
    },
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Subcommand)]
pub enum NetworkAction {
    /// List the networks that are installed, can be downloaded, or are found on this computer
    List,
    /// Download a network, check it, and use it from now on
    Download {
        #[arg(default_value = Published::RECOMMENDED.name, value_parser = Published::ALL.map(|network| network.name))]
        name: String,
    },
    /// Copy a network into Yomi's data folder, and use it from now on
    Install {
        /// A .bin.gz or .txt.gz file, or the name of an installed network to go back to
        file: PathBuf,
    },
    /// Delete an installed network
    Remove {
        /// As the list gives it
        name: PathBuf,
    },
}

#[derive(Args)]
pub struct ServerOptions {
    /// A rated tree whose best moves it plays, in any corner
    #[arg(long, value_name = "FILE")]
    pub book: Option<PathBuf>,
    #[command(flatten)]
    pub encoding: EncodingChoice,
    #[command(flatten)]
    pub rules: RulesChoice,
    #[command(flatten)]
    pub network: NetworkChoice,
    /// The fewest bits that the network computes with; 32 is slower, and agrees with KataGo exactly
    #[arg(long, value_enum, value_name = "BITS", default_value = "8")]
    pub precision: Precision,
    #[command(flatten)]
    pub effort: EffortChoice,
    /// Play every game to its end
    #[arg(long)]
    pub no_resign: bool,
    #[command(flatten)]
    pub level: LevelChoice,
    /// The name to give; Lizzie shows scores only from an engine that is named KataGo
    #[arg(long, default_value = "Yomi")]
    pub name: String,
}

#[derive(Args)]
pub struct NetworkChoice {
    /// A KataGo network for the built-in engine, in place of the installed one
    #[arg(long, value_name = "FILE")]
    pub network: Option<PathBuf>,
}

#[derive(Args, Clone, Copy)]
pub struct LevelChoice {
    /// How well the built-in engine plays with a network
    #[arg(long, value_enum, default_value = "full")]
    pub level: Level,
}

#[derive(Args)]
pub struct Input {
    /// The files to read
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub encoding: EncodingChoice,
}

#[derive(Args)]
pub struct Transfer {
    /// The file to read
    pub file: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    #[command(flatten)]
    pub encoding: EncodingChoice,
}

#[derive(Args, Clone, Copy)]
pub struct EncodingChoice {
    /// Read in this encoding (such as gbk, shift_jis, euc-kr), whatever the file says
    #[arg(long = "encoding", value_name = "NAME", value_parser = encoding_named)]
    pub label: Option<&'static Encoding>,
}

#[derive(Args, Clone, Copy)]
pub struct RulesChoice {
    /// japanese, korean, chinese, aga, new-zealand, ing or tromp-taylor
    #[arg(long = "rules", value_name = "NAME", default_value = "japanese", value_parser = |name: &str| RuleSet::named(name).ok_or("no such rules; see --help"))]
    pub set: RuleSet,
}

#[derive(Args)]
pub struct EngineOptions {
    /// A command line such as "gnugo --mode gtp", the name of a saved or installed engine, or builtin
    #[arg(long, value_name = "E", default_value = EngineSpec::BUILT_IN)]
    pub engine: String,
    #[command(flatten)]
    pub network: NetworkChoice,
    #[command(flatten)]
    pub limits: LimitOptions,
}

impl EngineOptions {
    pub fn effort(&self) -> Effort {
        self.limits.effort.into()
    }
}

#[derive(Args, Clone, Copy)]
pub struct EffortChoice {
    /// How long the engine thinks: quick, normal or deep
    #[arg(long, default_value = Effort::default().word(), value_parser = |word: &str| Effort::named(word).ok_or("it must be quick, normal or deep"))]
    effort: Effort,
    /// This many visits for each search instead, for engines that count them
    #[arg(long, value_name = "N", conflicts_with = "effort", value_parser = value_parser!(u32).range(1..))]
    visits: Option<u32>,
}

impl From<EffortChoice> for Effort {
    fn from(choice: EffortChoice) -> Effort {
        choice.visits.map_or(choice.effort, Effort::Visits)
    }
}

#[derive(Args, Clone, Copy)]
pub struct LimitOptions {
    #[command(flatten)]
    effort: EffortChoice,
    /// Give up on an engine that makes no progress for this long
    #[arg(long, value_name = "SECONDS", default_value_t = Limits::default().timeout_seconds, value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
}

impl From<LimitOptions> for Limits {
    fn from(options: LimitOptions) -> Limits {
        Limits {
            effort: options.effort.into(),
            timeout_seconds: options.timeout,
            ..Limits::default()
        }
    }
}

#[derive(Args)]
pub struct RateOptions {
    #[command(flatten)]
    pub transfer: Transfer,
    #[command(flatten)]
    pub engine: EngineOptions,
    /// Take the ratings from the file instead
    #[arg(long, value_enum, conflicts_with_all = ["engine", "network", "group", "joseki", "whole_board", "again", "what_ifs"])]
    pub from: Option<RatingSource>,
    /// Rate the life of the group with a stone here (such as B2), not the score
    #[arg(long, value_name = "VERTEX")]
    pub group: Option<String>,
    /// Give level ratings, as a corner tree gets by itself: 0 is even whatever the komi, and tenuki and setup stones are paid for
    #[arg(long, conflicts_with = "group")]
    pub joseki: bool,
    /// Give plain scores, even in a corner tree
    #[arg(long, conflicts_with_all = ["group", "joseki"])]
    pub whole_board: bool,
    /// Rate every leaf again, and so replace your own ratings too
    #[arg(long)]
    pub again: bool,
    /// Leave the branches that add setup stones out of minimax
    #[arg(long)]
    pub what_ifs: bool,
    /// Rate a copy that stands in this game's final position, and list the choices that change
    #[arg(long, value_name = "FILE", requires = "joseki", conflicts_with = "what_ifs")]
    pub against: Option<PathBuf>,
}

#[derive(Args)]
pub struct GrowOptions {
    #[command(flatten)]
    pub transfer: Transfer,
    /// How many lines to add
    #[arg(long, value_name = "N", default_value_t = Growth::USUAL_LEAVES, value_parser = value_parser!(u32).range(1..))]
    pub leaves: u32,
    #[command(flatten)]
    pub engine: EngineOptions,
}

#[derive(Args)]
pub struct ScanOptions {
    /// The file to read
    pub file: PathBuf,
    #[command(flatten)]
    pub encoding: EncodingChoice,
    /// Print one JSON array with an object for each finding
    #[arg(long)]
    pub json: bool,
    /// Write the file with every reply added and every rating of the engine's accepted
    #[arg(short, long, value_name = "OUT", conflicts_with = "json")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub engine: EngineOptions,
}

#[derive(Args)]
pub struct ReviewOptions {
    /// Files, and folders with all the records in and below them
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// The file to write, if there is one to read
    #[arg(short, long, value_name = "OUT", conflicts_with = "out_dir")]
    pub output: Option<PathBuf>,
    /// The folder to write the reviewed files into
    #[arg(long, value_name = "DIR")]
    pub out_dir: Option<PathBuf>,
    /// Print one JSON array with an object for each game
    #[arg(long)]
    pub json: bool,
    /// List the moves that lose this much [default: 3, or less for a player who has few such moves]
    #[arg(long, value_name = "POINTS", value_parser = points)]
    pub threshold: Option<f64>,
    #[command(flatten)]
    pub encoding: EncodingChoice,
    #[command(flatten)]
    pub engine: EngineOptions,
}

#[derive(Args)]
pub struct SolveOptions {
    /// The file to read
    pub file: PathBuf,
    #[command(flatten)]
    pub encoding: EncodingChoice,
    /// This game of a collection, counted from 1; otherwise its first game of Go
    #[arg(long, value_name = "N")]
    pub game: Option<usize>,
    /// The goal of the player to move; otherwise the file's words or the solver choose it
    #[arg(long)]
    pub goal: Option<Goal>,
    /// The stones in question, such as B2 or B2,F3; otherwise the solver picks them
    #[arg(long, value_name = "VERTEX")]
    pub group: Option<String>,
    /// Give the best guess if there is no proof by then
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time: Duration,
    #[command(flatten)]
    pub network: NetworkChoice,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
    /// Also write the file with the solution added as rated variations
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let positive = parse_real(text)
        .filter(|&seconds| seconds > 0.0)
        .map(|seconds| seconds.min(u32::MAX.into()));
    positive
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("not a number of seconds above zero")
}

#[derive(Args)]
pub struct MatchOptions {
    /// Black's engine, as for --engine
    #[arg(long, value_name = "E", default_value = EngineSpec::BUILT_IN)]
    pub black: String,
    /// White's engine
    #[arg(long, value_name = "E", default_value = EngineSpec::BUILT_IN)]
    pub white: String,
    #[command(flatten)]
    pub network: NetworkChoice,
    #[command(flatten)]
    pub level: LevelChoice,
    /// The lines of the board
    #[arg(long, value_name = "N", default_value_t = 19, value_parser = value_parser!(u8).range(2..=25))]
    pub size: u8,
    #[arg(long, default_value_t = 6.5, allow_negative_numbers = true, value_parser = |text: &str| parse_real(text).ok_or("not a number"))]
    pub komi: f64,
    #[arg(long, value_name = "STONES", default_value_t = 0)]
    pub handicap: u8,
    #[command(flatten)]
    pub rules: RulesChoice,
    /// The time for each move
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..))]
    pub time: Option<u32>,
    #[command(flatten)]
    pub limits: LimitOptions,
    /// The file to write
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
}

#[derive(Args)]
pub struct ExportOptions {
    /// The file to read; with --layout, any number of files and folders
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// The file to write
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    #[command(flatten)]
    pub encoding: EncodingChoice,
    /// The format, where the ending of OUT does not give it
    #[arg(long, value_parser = ExportFormat::ALL.map(ExportFormat::ending))]
    pub format: Option<String>,
    /// Only this game of a collection, counted from 1
    #[arg(long, value_name = "N")]
    pub game: Option<usize>,
    /// Start after these moves, such as Q16,R17
    #[arg(long, value_name = "MOVES")]
    pub subtree: Option<String>,
    /// Sort the variations by value
    #[arg(long)]
    pub sorted: bool,
    /// Write RIGHT on the winning lines, for problem sites, in place of the annotations
    #[arg(long)]
    pub problem: bool,
    /// Only the best line
    #[arg(long)]
    pub best_only: bool,
    /// Only the lines that lose at most this much
    #[arg(long, value_name = "POINTS", value_parser = points)]
    pub margin: Option<f64>,
    /// Mark a move as bad if it loses more than this
    #[arg(long, value_name = "POINTS", value_parser = points, default_value_t = Options::default().bad_move_loss)]
    pub threshold: f64,
    /// The moves that a diagram numbers
    #[arg(long, value_enum, default_value_t)]
    pub sequence: Sequence,
    /// Number these moves of the game, such as 51-100, in a diagram or in figures
    #[arg(long, value_name = "RANGE", conflicts_with = "sequence")]
    pub moves: Option<NumberRange>,
    /// Never crop a diagram to the corner
    #[arg(long)]
    pub whole_board: bool,
    #[command(flatten)]
    pub print: PrintChoice,
}

#[derive(Args)]
#[command(next_help_heading = "Pages")]
pub struct PrintChoice {
    /// Set the games on pages, as .pdf or .html
    #[arg(long, value_enum, conflicts_with_all = ["sorted", "problem", "sequence", "threshold"])]
    pub layout: Option<Layout>,
    /// Only these games, such as 1-9,12, counted through all the paths
    #[arg(long, value_name = "NUMBERS", requires = "layout", conflicts_with_all = ["game", "subtree"])]
    pub games: Option<GameChoice>,
    /// The heading of the first page
    #[arg(long, value_name = "TEXT", requires = "layout")]
    pub title: Option<String>,
    /// The size of a page
    #[arg(long, value_enum, default_value_t, ignore_case = true, requires = "layout")]
    pub paper: Paper,
    /// The moves in each figure [default: as the file's FG says, or else 50]
    #[arg(long, value_name = "N", requires = "layout")]
    pub moves_per_figure: Option<NonZeroUsize>,
    /// Print figures without the comments
    #[arg(long, requires = "layout")]
    pub no_comments: bool,
    /// Print figures without the variations
    #[arg(long, requires = "layout")]
    pub no_variations: bool,
    /// Follow each answer with the main failure
    #[arg(long, requires = "layout")]
    pub failures: bool,
}

#[derive(Args, Clone, Copy)]
pub struct MainLineChoice {
    /// Keep the moves of the main line first, even in a study
    #[arg(long)]
    keep_main_line: bool,
    /// Sort the main line too, even in a played game
    #[arg(long, conflicts_with = "keep_main_line")]
    sort_main_line: bool,
}

impl MainLineChoice {
    pub fn chosen(self) -> Option<MainLine> {
        (self.keep_main_line.then_some(MainLine::Keep))
            .or(self.sort_main_line.then_some(MainLine::Sort))
    }
}

#[derive(Args, Clone, Copy)]
pub struct TranspositionOptions {
    /// Let an unrated leaf take the value of another node with the same position
    #[arg(long)]
    transpositions: bool,
    /// Count turned and mirrored positions as the same too
    #[arg(long, requires = "transpositions")]
    symmetric: bool,
}

impl TranspositionOptions {
    pub fn rules(self) -> TranspositionRules {
        TranspositionRules { borrows: self.transpositions, symmetric: self.symmetric }
    }
}

fn interval(text: &str) -> Result<Interval, &'static str> {
    let parsed = text
        .split_once(':')
        .and_then(|(low, high)| Some(Interval { low: parse_real(low)?, high: parse_real(high)? }));
    parsed
        .filter(|interval| interval.is_open())
        .ok_or("give two numbers, the smaller first, such as -2:2")
}

fn points(text: &str) -> Result<f64, &'static str> {
    parse_real(text).filter(|&points| points >= 0.0).ok_or("not a number of zero or more")
}

pub fn completions(shell: clap_complete::Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "yomi", &mut script);
    script
}

fn encoding_named(label: &str) -> Result<&'static Encoding, &'static str> {
    crate::record::sgf::encoding_named(label.as_bytes())
        .ok_or("no such encoding; try utf-8, gbk, big5, shift_jis, euc-jp, euc-kr or windows-1252")
}

pub fn subcommand_names() -> String {
    let command = Arguments::command();
    command.get_subcommands().map(clap::Command::get_name).collect::<Vec<_>>().join(", ")
}
