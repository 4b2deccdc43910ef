//! `yomi gtp`.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use clap::Args;

use super::network::NetworkChoice;
use super::options::{EffortChoice, EncodingChoice, LevelChoice, RulesChoice};
use super::streams::{Failure, is_standard_stream, load_file};
use super::terminal::tell;
use crate::engine::builtin::{Book, PlayStyle, Searcher};
use crate::engine::server::{Persona, serve};
use crate::neural::{Arithmetic, Precision};
use crate::task::Progress;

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

pub fn run(options: ServerOptions) -> Result<(), Failure> {
    let mut book = Book::default();
    if let Some(path) = &options.book {
        if is_standard_stream(path) {
            return Err(Failure::BadCall(
                "the book must be a file, as standard input carries the commands".to_owned(),
            ));
        }
        book = Book::of(&load_file(path, options.encoding)?.collection.tree);
        if book.is_empty() {
            tell(format!("yomi: warning: {} has no rated variation to play from", path.display()));
        }
    }
    let arithmetic = Arithmetic { precision: options.precision, ..Arithmetic::default() };
    let searcher = options
        .network
        .path()
        .map(|path| Searcher::load_for(arithmetic, &path, &Progress::default()))
        .transpose()?;
    let ServerOptions { name, effort, level, no_resign, rules, .. } = options;
    let manner = PlayStyle { level: level.level, may_resign: !no_resign };
    let player = Persona { name, book, searcher, effort: effort.into(), manner };
    match serve(io::stdin().lock(), io::stdout(), player, rules.set.rules()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::of_file(Path::new("GTP"), error))
        }
        _ => Ok(()),
    }
}
