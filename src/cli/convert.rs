//! `yomi convert` and `yomi sort`.

use clap::Args;

use crate::cli::options::{Transfer, TranspositionOptions};
use crate::cli::streams::{Failure, load, store};
use crate::study::rating::MainLine;

#[derive(clap::Args)]
pub struct SortOptions {
    #[command(flatten)]
    transfer: Transfer,
    #[command(flatten)]
    main_line: MainLineChoice,
    #[command(flatten)]
    transpositions: TranspositionOptions,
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

pub fn convert(transfer: &Transfer) -> Result<(), Failure> {
    store(&load(transfer, Vec::new())?, &transfer.output)
}

pub fn sort(
    SortOptions { transfer, main_line, transpositions }: &SortOptions,
) -> Result<(), Failure> {
    let mut source = load(transfer, Vec::new())?;
    source.collection.sort_with(main_line.chosen(), transpositions.rules());
    store(&source, &transfer.output)
}
