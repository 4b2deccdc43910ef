//! `yomi export`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::meter::Meter;
use super::options::{EncodingChoice, points};
use super::streams::{
    Failure, InputFile, is_standard_stream, load_file, load_folder, not_saved, not_writable,
    print_text,
};
use super::terminal::tell;
use crate::export::print::{Layout, Paper, PrintOptions, Printed, PrintedGame, print};
use crate::export::{ExportError, ExportFormat, Options, Selection, Sequence, export};
use crate::files::{Inputs, check_derived, write_derived};
use crate::record::tree::{NodeId, Tree};
use crate::record::{Position, node_move};
use crate::study::{GameChoice, NumberRange};
use crate::task::Progress;

#[derive(Args)]
pub struct ExportOptions {
    /// The file to read; with --layout, any number of files and folders
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// The file to write
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    #[command(flatten)]
    pub encoding: EncodingChoice,
    /// The format, where the ending of OUT does not give it
    #[arg(long, value_parser = ExportFormat::ALL.map(ExportFormat::ending))]
    pub format: Option<String>,
    /// Only this game of a collection, counted from 1
    #[arg(long, value_name = "N")]
    pub game: Option<usize>,
    /// Start after these moves, such as Q16,R17
    #[arg(long, value_name = "MOVES")]
    pub subtree: Option<String>,
    /// Sort the variations by value
    #[arg(long)]
    pub sorted: bool,
    /// Write RIGHT on the winning lines, for problem sites, in place of the annotations
    #[arg(long)]
    pub problem: bool,
    /// Only the best line
    #[arg(long)]
    pub best_only: bool,
    /// Only the lines that lose at most this much
    #[arg(long, value_name = "POINTS", value_parser = points)]
    pub margin: Option<f64>,
    /// Mark a move as bad if it loses more than this
    #[arg(long, value_name = "POINTS", value_parser = points, default_value_t = Options::default().bad_move_loss)]
    pub threshold: f64,
    /// The moves that a diagram numbers
    #[arg(long, value_enum, default_value_t)]
    pub sequence: Sequence,
    /// Number these moves of the game, such as 51-100, in a diagram or in figures
    #[arg(long, value_name = "RANGE", conflicts_with = "sequence")]
    pub moves: Option<NumberRange>,
    /// Never crop a diagram to the corner
    #[arg(long)]
    pub whole_board: bool,
    #[command(flatten)]
    pub print: PrintChoice,
}

#[derive(Args)]
#[command(next_help_heading = "Pages")]
pub struct PrintChoice {
    /// Set the games on pages, as .pdf or .html
    #[arg(long, value_enum, conflicts_with_all = ["sorted", "problem", "sequence", "threshold"])]
    pub layout: Option<Layout>,
    /// Only these games, such as 1-9,12, counted through all the paths
    #[arg(long, value_name = "NUMBERS", requires = "layout", conflicts_with_all = ["game", "subtree"])]
    pub games: Option<GameChoice>,
    /// The heading of the first page
    #[arg(long, value_name = "TEXT", requires = "layout")]
    pub title: Option<String>,
    /// The size of a page
    #[arg(long, value_enum, default_value_t, ignore_case = true, requires = "layout")]
    pub paper: Paper,
    /// The moves in each figure [default: as the file's FG says, or else 50]
    #[arg(long, value_name = "N", requires = "layout")]
    pub moves_per_figure: Option<NonZeroUsize>,
    /// Print figures without the comments
    #[arg(long, requires = "layout")]
    pub no_comments: bool,
    /// Print figures without the variations
    #[arg(long, requires = "layout")]
    pub no_variations: bool,
    /// Follow each answer with the main failure
    #[arg(long, requires = "layout")]
    pub failures: bool,
}

pub fn run(call: &ExportOptions) -> Result<(), Failure> {
    let output = &call.output;
    let format = format_of(call)
        .map_err(|cause| Failure::BadCall(format!("{}: {cause}", output.display())))?;
    if call.print.layout.is_none() && call.paths.len() > 1 {
        return Err(Failure::BadCall("only a --layout takes more than one path".to_owned()));
    } else if call.moves.is_some() && !format.numbers_moves(call.print.layout) {
        return Err(Failure::BadCall("--moves is for a diagram or for figures".to_owned()));
    }
    let load = |path: &PathBuf| match path.is_dir() && call.print.layout.is_some() {
        true => load_folder(path, call.encoding),
        false => load_file(path, call.encoding),
    };
    let mut sources = call.paths.iter().map(load).collect::<Result<Vec<_>, _>>()?;
    for source in &mut sources {
        source.collection.remove_annotations();
    }
    let inputs = (sources.iter())
        .fold(Inputs::default(), |inputs, source| inputs.and_part_of(source.inputs.clone()));
    if !is_standard_stream(output) {
        check_derived(output, &inputs).map_err(|cause| not_writable(output, cause))?;
    }
    let options = Options {
        sorted: call.sorted,
        best_only: call.best_only,
        margin: call.margin,
        bad_move_loss: call.threshold,
        subtree_only: true,
        as_problem: call.problem,
        sequence: call.sequence,
        moves: call.moves,
        whole_board: call.whole_board,
    };
    let games = chosen_games(call, &sources)?;
    let bytes = if let Some(layout) = call.print.layout {
        let meter = Meter::start("Setting the pages");
        let printed = print(&games, format, &call.print.options(layout), &options, &meter.progress);
        drop(meter);
        printed.map(|Printed { bytes, warnings }| {
            warnings.iter().for_each(|warning| tell(format!("yomi: {warning}")));
            bytes
        })
    } else {
        let tree = sources[0].collection.tree.clone();
        // SGF also carries the games that are not Go.
        let is_whole = format == ExportFormat::Sgf && call.game.is_none() && call.subtree.is_none();
        let tops =
            if is_whole { tree.games().collect() } else { games.iter().map(|it| it.top).collect() };
        export(&Selection { tree, tops }, format, &options, &Progress::default())
    };
    match bytes {
        Err(ExportError::Cancelled(cancelled)) => Err(cancelled.into()),
        Err(cause) => Err(not_saved(output, cause)),
        Ok(bytes) if is_standard_stream(output) => print_text(&bytes),
        Ok(bytes) => {
            write_derived(&bytes, output, &inputs).map_err(|cause| not_saved(output, cause))
        }
    }
}

fn format_of(call: &ExportOptions) -> Result<ExportFormat, ExportError> {
    let has_layout = call.print.layout.is_some();
    let format = match &call.format {
        Some(ending) => ExportFormat::of_ending(ending)?,
        None if !is_standard_stream(&call.output) => ExportFormat::of_path(&call.output)?,
        None if has_layout => ExportFormat::Pdf,
        None => ExportFormat::Sgf,
    };
    match format {
        ExportFormat::Pdf if !has_layout => Err(ExportError::NoLayout),
        _ if has_layout && !format.has_pages() => Err(ExportError::NotPages),
        _ => Ok(format),
    }
}

impl PrintChoice {
    fn options(&self, layout: Layout) -> PrintOptions {
        PrintOptions {
            layout,
            paper: self.paper,
            title: self.title.clone().unwrap_or_default(),
            moves_per_figure: self.moves_per_figure,
            omits_comments: self.no_comments,
            omits_variations: self.no_variations,
            shows_failures: self.failures,
            ..PrintOptions::default()
        }
    }
}

fn chosen_games(call: &ExportOptions, sources: &[InputFile]) -> Result<Vec<PrintedGame>, Failure> {
    let trees = Vec::from_iter(sources.iter().map(|it| Arc::new(it.collection.tree.clone())));
    let games = Vec::from_iter(sources.iter().zip(&trees).flat_map(|(source, tree)| {
        source.collection.entries().map(|top| PrintedGame { tree: Arc::clone(tree), top })
    }));
    if let Some(choice) = &call.print.games {
        return choice.among(&games).map_err(|cause| Failure::BadCall(format!("--games: {cause}")));
    } else if call.game.is_none() && call.subtree.is_none() {
        return Ok(games);
    }
    let number = call.game.unwrap_or(1);
    let PrintedGame { tree, top } = (games.into_iter().nth(number.wrapping_sub(1)))
        .ok_or_else(|| Failure::BadCall(format!("the file has no game {number}")))?;
    let top = follow(&tree, top, call.subtree.as_deref().unwrap_or_default())?;
    Ok(vec![PrintedGame { tree, top }])
}

/// The node that moves such as `Q16,R17` or `B Q16, W R17` lead to.
fn follow(tree: &Tree, root: NodeId, moves: &str) -> Result<NodeId, Failure> {
    let size = Position::at(tree, root).board.size();
    moves.split(',').map(str::trim).filter(|wanted| !wanted.is_empty()).try_fold(
        root,
        |from, wanted| {
            // Nodes without a move are looked through.
            let mut pending = vec![from];
            while let Some(node) = pending.pop() {
                for child in tree.children(node) {
                    match node_move(tree.properties(child), size) {
                        Some(played)
                            if [played.name(size), played.vertex.name(size)]
                                .iter()
                                .any(|name| name.eq_ignore_ascii_case(wanted)) =>
                        {
                            return Ok(child);
                        }
                        Some(_) => {}
                        None => pending.push(child),
                    }
                }
            }
            Err(Failure::BadCall(format!("--subtree: the tree has no move {wanted} there")))
        },
    )
}
