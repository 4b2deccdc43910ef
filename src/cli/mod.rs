//! The command line: arguments, the subcommands that need no window, and exit statuses.

mod args;
mod check;
mod engines;
mod eval;
mod exports;
mod joseki;
mod library;
mod meter;
mod network;
mod review;
mod server;
mod solve;
mod streams;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use args::{Arguments, Input, RateOptions, Subcommand};
use streams::{Failure, load, store};

use crate::study::Import;
use crate::study::rating::MainLine;

/// Runs `yomi` with the arguments of this process.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.subcommand {
        None => open_window(arguments.input),
        Some(Subcommand::Eval { input, json, scale, transpositions }) => {
            eval::run(&input, json, scale, transpositions)
        }
        Some(Subcommand::Check(input)) => check::run(&input),
        Some(Subcommand::Suggest { file, encoding, engine, after, json }) => {
            engines::suggest(&file, encoding, &engine, after, json)
        }
        Some(Subcommand::Rate(RateOptions { transfer, from: Some(from), .. })) => load(&transfer)
            .and_then(|mut source| {
                let tree = &mut source.collection.tree;
                let import = Import::of(tree, from);
                terminal::tell(import.report());
                tree.apply_all(import.edits);
                store(&source, &transfer.output)
            }),
        Some(Subcommand::Rate(RateOptions {
            transfer, engine, against: Some(against), ..
        })) => joseki::rate_against(&transfer, &engine, &against),
        Some(Subcommand::Rate(options)) => engines::rate(&options),
        Some(Subcommand::Grow(options)) => joseki::grow(&options),
        Some(Subcommand::Scan(options)) => joseki::scan(&options),
        Some(Subcommand::Review(options)) => review::run(&options),
        Some(Subcommand::Solve(options)) => solve::solve(&options),
        Some(Subcommand::Gtp(options)) => server::run(options),
        Some(Subcommand::Network { action }) => network::run(action),
        Some(Subcommand::Library(options)) => library::run(&options),
        Some(Subcommand::Match(options)) => engines::play_match(&options),
        Some(Subcommand::Export(options)) => exports::run_export(&options),
        Some(Subcommand::Merge { input, output }) => exports::run_merge(&input, &output),
        Some(Subcommand::Completions { shell }) => streams::print_text(&args::completions(shell)),
        Some(Subcommand::Convert(transfer)) => {
            load(&transfer).and_then(|source| store(&source, &transfer.output))
        }
        Some(Subcommand::Sort { transfer, keep_main_line, transpositions }) => load(&transfer)
            .and_then(|mut source| {
                let main_line = if keep_main_line { MainLine::Keep } else { MainLine::Sort };
                source.collection.sort_with(main_line, transpositions.rules());
                store(&source, &transfer.output)
            }),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

#[cfg(feature = "gui")]
fn open_window(input: Input) -> Result<(), Failure> {
    let sources = input.files.iter().map(|path| streams::window_source(path));
    crate::ui::run(sources.collect::<Result<_, _>>()?, input.encoding.label)
        .map_err(|cause| Failure::NoWindow(cause.to_string()))
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Input) -> Result<(), Failure> {
    Err(Failure::NoWindow("this copy was built without the gui feature".to_owned()))
}
