//! Annotated SGF, diagrams and study sheets, as bytes. Text from a file always stays text.

mod annotate;
mod diagram;
mod html;
mod raster;
mod sensei;
mod svg;

use std::path::Path;

use diagram::Diagram;
pub use raster::{Picture, rasterize};

use crate::record::tree::{NodeId, Tree};
use crate::study::rating::Evaluation;
use crate::task::{Cancelled, Progress};

const PRINT_PIXELS: u32 = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ExportFormat {
    #[default]
    Sgf,
    Svg,
    Png,
    Sensei,
    Html,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error("the name must end with .sgf, .svg, .png, .txt or .html")]
    UnknownEnding,
    #[error("the picture could not be made: {0}")]
    Picture(String),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl ExportFormat {
    pub const ALL: [ExportFormat; 5] = [Self::Sgf, Self::Png, Self::Svg, Self::Sensei, Self::Html];

    pub fn ending(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Sensei => "txt",
            Self::Html => "html",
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
    if format == ExportFormat::Sgf {
        return Ok(annotate::annotated(tree, tops, options, progress)?);
    }
    let evaluation = Evaluation::with_transpositions(tree, progress)?;
    let top = tops.first().copied().unwrap_or(NodeId::COLLECTION);
    let line = diagram::line_from(tree, &evaluation, top, options.sequence);
    let numbers = diagram::numbers(tree, top, &line);
    let drawing = || svg::svg(&Diagram::of(tree, top, &line, &numbers, options.whole_board));
    Ok(match format {
        ExportFormat::Png => rasterize(&drawing(), PRINT_PIXELS)?.png()?,
        ExportFormat::Sensei => sensei::diagrams(tree, top, &line, options.whole_board).into(),
        ExportFormat::Html => html::sheet(tree, &evaluation, tops, options, progress)?.into(),
        ExportFormat::Svg | ExportFormat::Sgf => drawing().into(),
    })
}

/// For XML and HTML, in text and in attributes. XML cannot hold control codes at all.
fn escaped(text: &str) -> String {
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
