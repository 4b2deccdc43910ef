//! `yomi match`.

use std::path::PathBuf;

use clap::{Args, value_parser};

use crate::cli::engines::{check_network_is_used, files_of, spec_named, start};
use crate::cli::meter::Meter;
use crate::cli::network::NetworkChoice;
use crate::cli::options::{LevelChoice, LimitOptions, RulesChoice};
use crate::cli::streams::{Failure, InputFile, check_output, counted, store};
use crate::cli::terminal::tell;
use crate::engine::variations::{Turn, ending_edits, next_turn};
use crate::engine::{EngineSpec, Limits};
use crate::files::Inputs;
use crate::go::{BoardSize, ByColor, Color};
use crate::record::tree::{NodeId, escape};
use crate::record::{NewGame, Position, move_properties, parse_real};
use crate::study::collection::Collection;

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

pub fn run(options: &MatchOptions) -> Result<(), Failure> {
    let size = BoardSize::new(options.size, options.size).unwrap_or(BoardSize::STANDARD);
    if options.handicap > size.max_handicap() {
        let cause = format!("{size} takes at most {} handicap stones", size.max_handicap());
        return Err(Failure::BadCall(cause));
    }
    let specs = ByColor { black: spec_named(&options.black), white: spec_named(&options.white) };
    let read = files_of(&specs.black).chain(files_of(&specs.white));
    let inputs = Inputs::default().and_paths(read.chain(options.network.as_input()));
    check_output(&options.output, &inputs)?;
    check_network_is_used(&options.network, &[&specs.black, &specs.white])?;
    let meter = Meter::start("Playing");
    let limits =
        Limits { move_seconds: options.time, level: options.level.level, ..options.limits.into() };
    let mut engines = ByColor {
        black: start(&specs.black, &options.network, limits, &meter)?,
        white: start(&specs.white, &options.network, limits, &meter)?,
    };
    let [black, white] = Color::BOTH.map(|color| escape(&engines[color].identity()));
    let komi = options.komi;
    let handicap = options.handicap;
    let rules = Some(options.rules.set);
    let root = NewGame { size, komi, handicap, rules }.root_properties();
    let mut collection = Collection::with_root(format!("{root}PB[{black}]PW[{white}]"));
    let tree = &mut collection.tree;
    let mut last = tree.games().next().unwrap_or(NodeId::COLLECTION);
    let outcome = loop {
        let position = Position::at(tree, last);
        meter.progress.report(position.move_number as usize, size.area()).ok();
        let mut player = position.turn;
        if Turn::is_count_due(tree, last, &position) && !engines[player].capabilities().final_score
        {
            player = player.opponent();
        }
        match next_turn(&mut *engines[player], tree, last, &meter.progress) {
            Ok(Turn::Moved(played)) => last = tree.append(last, &move_properties(played)),
            Ok(Turn::Ended(ending)) => {
                let edits = ending_edits(tree, last, ending);
                tree.apply_all(edits);
                let moves = counted(position.move_number, "move", "moves");
                break Ok(format!("{} after {}.", ending.result(), moves));
            }
            Err(error) => break Err(error),
        }
    };
    drop(meter);
    // A game that broke off before both engines had moved is not worth the file that it may replace.
    if outcome.is_ok() || Position::at(tree, last).move_number >= 2 {
        store(&InputFile { collection, inputs }, &options.output)?;
    }
    outcome.map(tell).map_err(Failure::Engine)
}
