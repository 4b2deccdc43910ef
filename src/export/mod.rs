//! Annotated SGF, diagrams and printed pages, as bytes. Text from a file always stays text.

mod annotate;
mod diagram;
mod fonts;

mod line;
pub mod print;
mod raster;
mod sensei;

mod svg;

use std::path::Path;
use std::sync::Arc;

pub use annotate::{annotate_games, standalone};
use diagram::Diagram;
use line::NumberedLine;
use print::PrintedGame;
pub use raster::{Picture, rasterize};

use crate::record::tree::{NodeId, Tree};
use crate::study::NumberRange;
use crate::study::rating::Evaluation;
use crate::task::{Cancelled, Lost, Progress};

const PRINT_PIXELS: u32 = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ExportFormat {
    #[default]
    Sgf,
    Svg,
    Png,
    Sensei,
    Html,
    Pdf,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error("{}", tr!("export-unknown-ending"))]
    UnknownEnding,
    #[error("{}", tr!("export-no-layout"))]
    NoLayout,
    #[error("{}", tr!("export-not-pages"))]
    NotPages,
    #[error("{}", tr!("export-no-such-moves", range, last))]
    NoSuchMoves { range: NumberRange, last: u32 },
    #[error("{}", tr!("export-too-many-games", count = .0, max = print::MAX_GAMES))]
    TooManyGames(usize),
    #[error("{}", tr!("export-no-review"))]
    NoReview,
    #[error("{}", tr!("export-pdf", cause = .0))]
    Pdf(String),
    #[error("{}", tr!("export-picture", cause = .0))]
    Picture(String),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    Lost(#[from] Lost),
}

impl ExportFormat {
    pub const ALL: [ExportFormat; 6] =
        [Self::Sgf, Self::Png, Self::Svg, Self::Sensei, Self::Html, Self::Pdf];

    pub fn ending(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Sensei => "txt",
            Self::Html => "html",
            Self::Pdf => "pdf",
        }
    }

    /// Whether a [layout](print::Layout) can be written in it.
    pub fn has_pages(self) -> bool {
        matches!(self, Self::Html | Self::Pdf)
    }

    /// Whether [`Options::moves`] means anything to it.
    pub fn numbers_moves(self, layout: Option<print::Layout>) -> bool {
        match layout {
            Some(layout) => layout == print::Layout::Figures,
            None => matches!(self, Self::Svg | Self::Png | Self::Sensei),
        }
    }

    pub fn of_ending(ending: &str) -> Result<ExportFormat, ExportError> {
        Self::ALL
            .into_iter()
            .find(|format| format.ending().eq_ignore_ascii_case(ending))
            .ok_or(ExportError::UnknownEnding)
    }

    pub fn of_path(path: &Path) -> Result<ExportFormat, ExportError> {
        Self::of_ending(&path.extension().unwrap_or_default().to_string_lossy())
    }
}

/// The moves that a diagram numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Sequence {
    /// The best line, or the main line where nothing is rated
    #[default]
    Best,
    /// The main line
    Main,
    /// Only the position
    None,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub sorted: bool,
    pub best_only: bool,
    /// Leaves out the lines that lose more than this.
    pub margin: Option<f64>,
    /// A move that loses more than this is marked bad.
    pub bad_move_loss: f64,
    /// For SGF: only what is below the selection's node. The other formats always start there.
    pub subtree_only: bool,
    /// For SGF: `RIGHT` on the winning lines, in place of the annotations.
    pub as_problem: bool,
    pub sequence: Sequence,
    /// For diagrams and figures: these moves of the game, with the game's own numbers.
    pub moves: Option<NumberRange>,
    pub whole_board: bool,
}

impl Options {
    /// Whether the option at this place in a fork's ranking is exported.
    fn keeps(&self, place: usize, loss: Option<f64>) -> bool {
        place == 0
            || (!self.best_only
                && self.margin.is_none_or(|margin| loss.is_some_and(|loss| loss <= margin)))
    }
}

impl Default for Options {
    fn default() -> Self {
        Options {
            sorted: false,
            best_only: false,
            margin: None,
            bad_move_loss: 2.0,
            subtree_only: false,
            as_problem: false,
            sequence: Sequence::Best,
            moves: None,
            whole_board: false,
        }
    }
}

/// What is exported: one node in each game that is wanted. A diagram shows the first.
pub struct Selection {
    pub tree: Tree,
    pub tops: Vec<NodeId>,
}

pub fn export(
    Selection { tree, tops }: &Selection,
    format: ExportFormat,
    options: &Options,
    progress: &Progress,
) -> Result<Vec<u8>, ExportError> {
    let evaluation = || Evaluation::with_transpositions(tree, progress);
    let line = || -> Result<NumberedLine, ExportError> {
        let top = tops.first().copied().unwrap_or(NodeId::COLLECTION);
        let Some(range) = options.moves else {
            let nodes = diagram::line_from(tree, &evaluation()?, top, options.sequence);
            return Ok(NumberedLine::new(tree, top, nodes));
        };
        let mut line = NumberedLine::of_game(tree, top).within(tree, range)?;
        line.split_off(tree, line.place_of_setup(tree));
        Ok(line)
    };
    let drawing = |NumberedLine { top, nodes, numbers }| {
        svg::svg(&Diagram::of(tree, top, &nodes, &numbers, options.whole_board))
    };
    Ok(match format {
        ExportFormat::Sgf => annotate::annotated(tree, tops, options, progress)?,
        ExportFormat::Svg => drawing(line()?).into(),
        ExportFormat::Png => rasterize(&drawing(line()?), PRINT_PIXELS)?.png()?,
        ExportFormat::Sensei => sensei::diagrams(tree, &line()?, options.whole_board).into(),
        ExportFormat::Html => {
            let tree = Arc::new(tree.clone());
            let games = tops.iter().map(|&top| PrintedGame { tree: Arc::clone(&tree), top });
            print::study_page(&Vec::from_iter(games), options, progress)?.into()
        }
        ExportFormat::Pdf => return Err(ExportError::NoLayout),
    })
}

/// Makes a text safe for XML and HTML, in text and in attributes. XML cannot hold control codes at
/// all.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' | '<' | '>' | '"' | '\'' => safe += &format!("&#{};", u32::from(character)),
            '\n' => safe.push('\n'),
            _ if character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}') => {
                safe.push(' ')
            }
            _ => safe.push(character),
        }
    }
    safe
}

#[cfg(test)]
mod tests;
