//! The command line: arguments, the subcommands that need no window, and exit statuses.

mod args;
mod check;
#[cfg(feature = "gui")]
mod console;
mod engines;
mod eval;
mod exports;
mod joseki;
mod library;
mod meter;
mod network;
mod nngs;
mod review;
mod server;
mod solve;
mod streams;
mod terminal;
#[cfg(feature = "gui")]
mod window;

use std::process::ExitCode;

use clap::Parser;

use args::{Arguments, RateOptions, Subcommand};
use streams::{Failure, load, store};

use crate::study::Import;

/// Runs `yomi` with the arguments of this process.
pub fn run() -> ExitCode {
    #[cfg(feature = "gui")]
    console::attach();
    let arguments = Arguments::parse();
    let outcome = match arguments.subcommand {
        #[cfg(feature = "gui")]
        None => window::open(arguments.window),
        #[cfg(not(feature = "gui"))]
        None => Err(Failure::NoWindow("this copy was built without the gui feature".to_owned())),
        Some(Subcommand::Eval { input, json, scale, transpositions }) => {
            eval::run(&input, json, scale, transpositions)
        }
        Some(Subcommand::Check(input)) => check::run(&input),
        Some(Subcommand::Suggest { file, encoding, engine, after, json }) => {
            engines::suggest(&file, encoding, &engine, after, json)
        }
        Some(Subcommand::Rate(RateOptions { transfer, from: Some(from), .. })) => {
            load(&transfer, Vec::new()).and_then(|mut source| {
                let tree = &mut source.collection.tree;
                let import = Import::of(tree, from);
                terminal::tell(import.report());
                tree.apply_all(import.edits);
                store(&source, &transfer.output)
            })
        }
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
        Some(Subcommand::Nngs(options)) => nngs::run(&options),
        Some(Subcommand::Export(options)) => exports::run_export(&options),
        Some(Subcommand::Merge { input, output }) => exports::run_merge(&input, &output),
        Some(Subcommand::Manual { output }) => crate::manual::write(&output)
            .map(|page| terminal::tell(format!("The manual begins at {}.", page.display())))
            .map_err(|cause| streams::not_writable(&output, cause)),
        Some(Subcommand::Completions { shell }) => streams::print_text(&args::completions(shell)),
        Some(Subcommand::Convert(transfer)) => {
            load(&transfer, Vec::new()).and_then(|source| store(&source, &transfer.output))
        }
        Some(Subcommand::Sort { transfer, main_line, transpositions }) => {
            load(&transfer, Vec::new()).and_then(|mut source| {
                source.collection.sort_with(main_line.chosen(), transpositions.rules());
                store(&source, &transfer.output)
            })
        }
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
