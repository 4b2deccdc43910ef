//! The options that several subcommands share.

use std::path::PathBuf;

use clap::{Args, value_parser};
use encoding_rs::Encoding;

use crate::engine::{Effort, Level, Limits};
use crate::go::RuleSet;
use crate::record::parse_real;
use crate::study::rating::TranspositionRules;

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

#[derive(Args, Clone, Copy)]
pub struct LevelChoice {
    /// How well the built-in engine plays with a network
    #[arg(long, value_enum, default_value = "full")]
    pub level: Level,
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
    pub effort: EffortChoice,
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

pub fn points(text: &str) -> Result<f64, &'static str> {
    parse_real(text).filter(|&points| points >= 0.0).ok_or("not a number of zero or more")
}

fn encoding_named(label: &str) -> Result<&'static Encoding, &'static str> {
    crate::record::sgf::encoding_named(label.as_bytes())
        .ok_or("no such encoding; try utf-8, gbk, big5, shift_jis, euc-jp, euc-kr or windows-1252")
}

#[derive(Args)]
pub struct WindowOptions {
    #[command(flatten)]
    pub input: Input,
    /// Open the files as tabs of a window that is already open, if there is one
    #[arg(long)]
    pub reuse_window: bool,
}
