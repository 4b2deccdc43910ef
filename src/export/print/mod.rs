//! Handouts, game figures and reviews. A layout makes a [`Document`] of the games, which is then set
//! in [`Pages`] for a PDF, or written as one web page.

mod document;
mod figure;
mod figures;
mod graph;
mod pages;
mod pdf;
mod problems;
mod review;
mod sheet;
mod study;
mod typeset;
mod web;

use std::num::NonZeroUsize;
use std::sync::Arc;

pub use document::{Document, PrintWarning};
pub use figures::USUAL_MOVES_PER_FIGURE;
pub use pages::Pages;

use super::{ExportError, ExportFormat, Options};
use crate::record::GameInfo;
use crate::record::tree::{NodeId, Tree};
use crate::task::{Cancelled, Progress};

/// A document is made in memory, and more than this is no longer a handout or a book.
pub const MAX_GAMES: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Layout {
    /// Numbered problems with their tasks, twelve to a page
    Problems,
    /// The solutions of the problems, under the same numbers
    Answers,
    /// A game in figures, with its comments and variations
    Figures,
    /// The graph of a reviewed game, each player's losses, and the worst mistakes
    Review,
    /// Each option of a tree with its best line, the best first
    #[default]
    Study,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    clap::ValueEnum,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrintOptions {
    pub layout: Layout,
    pub paper: Paper,
    /// If it is blank, the games give the title.
    pub title: String,
    /// `None` follows `FG`, or else takes the usual number.
    pub moves_per_figure: Option<NonZeroUsize>,
    pub omits_comments: bool,
    pub omits_variations: bool,
    /// Each answer is followed by the main failure.
    pub shows_failures: bool,
    /// Six problems to a page, with room to write on them.
    pub has_large_diagrams: bool,
    pub has_name_line: bool,
}

/// One game to print. Problems and studies begin at `top`, and figures follow the line through it.
#[derive(Clone)]
pub struct PrintedGame {
    pub tree: Arc<Tree>,
    pub top: NodeId,
}

impl PrintedGame {
    fn root(&self) -> NodeId {
        self.tree.root_of(self.top)
    }

    fn info(&self) -> GameInfo {
        GameInfo::of(&self.tree, self.top)
    }
}

pub fn compose(
    games: &[PrintedGame],
    print: &PrintOptions,
    options: &Options,
    progress: &Progress,
) -> Result<Document, ExportError> {
    if games.len() > MAX_GAMES {
        return Err(ExportError::TooManyGames(games.len()));
    }
    let mut document = match print.layout {
        Layout::Problems => problems::problems(games, print, options, progress)?,
        Layout::Answers => problems::answers(games, print, options, progress)?,
        Layout::Figures => figures::figures(games, print, options, progress)?,
        Layout::Review => review::reviews(games, print, options, progress)?,
        Layout::Study => study::studies(games, options, progress)?,
    };
    document.title = match print.title.trim() {
        "" => document.title,
        title if print.layout == Layout::Answers => tr!("print-answers", title),
        title => title.to_owned(),
    };
    Ok(document)
}

pub struct Printed {
    pub bytes: Vec<u8>,
    /// What the user should know of it, in whole sentences.
    pub warnings: Vec<PrintWarning>,
}

pub fn print(
    games: &[PrintedGame],
    format: ExportFormat,
    print: &PrintOptions,
    options: &Options,
    progress: &Progress,
) -> Result<Printed, ExportError> {
    if !format.has_pages() {
        return Err(ExportError::NotPages);
    }
    let document = compose(games, print, options, &progress.part())?;
    if format == ExportFormat::Html {
        let bytes = web::page(&document, print.paper).into();
        return Ok(Printed { bytes, warnings: document.warnings });
    }
    let pages = Pages::of(document, print.paper, &progress.part())?;
    Ok(Printed { bytes: pdf::pdf(&pages, progress)?, warnings: pages.warnings })
}

/// The study sheet as a web page, for an export that names no layout and so has no limit of games.
pub(super) fn study_page(
    games: &[PrintedGame],
    options: &Options,
    progress: &Progress,
) -> Result<String, Cancelled> {
    Ok(web::page(&study::studies(games, options, progress)?, Paper::default()))
}

#[cfg(test)]
mod tests;
