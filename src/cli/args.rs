use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser};
use encoding_rs::Encoding;

/// An SGF editor for Go study: rate the leaves of a tree, and minimax finds the best line.
///
/// Without a subcommand, opens the window. As a file name, - is standard input or output.
#[derive(Parser)]
#[command(name = "yomi", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Exit status: 0 for success, 1 for a bad file, 2 for a bad call.")]
pub struct Arguments {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub input: Input,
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
    },
    /// Put the variations of every fully rated node in order of value
    Sort {
        #[command(flatten)]
        transfer: Transfer,
        /// Keep the moves of the main line first, as a played game needs
        #[arg(long)]
        keep_main_line: bool,
    },
    /// Read a file and write it as SGF in UTF-8, with no other change
    ///
    /// If OUT ends with .fen, write the position at the end of each game's main line as Go-FEN.
    Convert(Transfer),
    /// List repairs, illegal moves and breaches of FF[4]; exit with 1 if there is any
    #[command(mut_arg("files", |files| files.required(true)))]
    Check(Input),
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
    /// The file to write, which may be FILE itself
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

fn encoding_named(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("no such encoding; try utf-8, gbk, big5, shift_jis, euc-jp, euc-kr or windows-1252")
}

pub fn subcommand_names() -> String {
    let command = Arguments::command();
    command.get_subcommands().map(clap::Command::get_name).collect::<Vec<_>>().join(", ")
}
