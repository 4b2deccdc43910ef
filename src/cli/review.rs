//! `yomi review`: files and folders of games, with a report of their mistakes.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::engines::{EngineOptions, start_for_scores};
use super::meter::Meter;
use super::options::{EncodingChoice, points};
use super::streams::{
    Failure, InputFile, check_output, is_standard_stream, load_file, not_writable, print, store,
    store_new,
};
use super::terminal::{print_json, printable, tell};
use crate::app::wording::Reportable;
use crate::engine::variations::{Partial, review_unwatched};
use crate::engine::{EngineError, KeptEngine};
use crate::files;
use crate::go::{ByColor, Color, Move, rounded};
use crate::record::GameInfo;
use crate::record::tree::{NodeId, Tree};
use crate::study::Findings;
use crate::study::analysis::{Loss, Standing, Standings, Threshold};
use crate::task::Progress;

const MISTAKES_IN_TEXT: usize = 3;

#[derive(Args)]
pub struct ReviewOptions {
    /// Files, and folders with all the records in and below them
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// The file to write, if there is one to read
    #[arg(short, long, value_name = "OUT", conflicts_with = "out_dir")]
    pub output: Option<PathBuf>,
    /// The folder to write the reviewed files into
    #[arg(long, value_name = "DIR")]
    pub out_dir: Option<PathBuf>,
    /// Print one JSON array with an object for each game
    #[arg(long)]
    pub json: bool,
    /// List the moves that lose this much [default: 3, or less for a player who has few such moves]
    #[arg(long, value_name = "POINTS", value_parser = points)]
    pub threshold: Option<f64>,
    #[command(flatten)]
    pub encoding: EncodingChoice,
    #[command(flatten)]
    pub engine: EngineOptions,
}

#[derive(serde::Serialize)]
struct ReviewReport {
    file: String,
    /// Within its file, from 1.
    game: usize,
    black: PlayerReport,
    white: PlayerReport,
    date: Option<String>,
    result: Option<String>,
    /// Whether every position was searched.
    complete: bool,
    mistakes: Vec<MistakeReport>,
}

#[derive(serde::Serialize)]
struct PlayerReport {
    name: Option<String>,
    mean_loss: Option<f64>,
}

#[derive(serde::Serialize)]
struct MistakeReport {
    number: u32,
    #[serde(rename = "move")]
    played: String,
    loss: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winrate_loss: Option<f64>,
    best: Option<String>,
    #[serde(skip)]
    player: Color,
    #[serde(skip)]
    lost: Loss,
}

impl ReviewReport {
    fn of(
        file: String,
        game: usize,
        tree: &Tree,
        root: NodeId,
        threshold: Threshold,
    ) -> ReviewReport {
        let read = Standings::read(tree, root, threshold, &Progress::default());
        let standings = read.ok().flatten().unwrap_or_default();
        let info = GameInfo::of(tree, root);
        let mistake = |at: &Standing| {
            let assessment = at.assessment.as_ref()?;
            let (played, lost) = (assessment.played, assessment.loss());
            let best = assessment.before.candidates.first();
            Some(MistakeReport {
                number: at.number,
                played: played.name(info.size),
                loss: lost.points(),
                winrate_loss: if let Loss::Winrate(percent) = lost { Some(percent) } else { None },
                best: best.map(|best| Move { vertex: best.vertex, ..played }.name(info.size)),
                player: played.color,
                lost,
            })
        };
        let ByColor { black, white } = ByColor::from_fn(|player| PlayerReport {
            name: info.players[player].clone(),
            mean_loss: standings.mean_loss(player, None).map(|it| rounded(it, 2)),
        });
        let complete = standings.searched() == tree.main_line(root).count();
        let mistakes = standings.mistakes().filter_map(mistake).collect();
        let GameInfo { date, result, .. } = info;
        ReviewReport { file, game, black, white, date, result, complete, mistakes }
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let game = if self.game > 1 { format!(", game {}", self.game) } else { String::new() };
        let unfinished = if self.complete { "" } else { " (unfinished)" };
        writeln!(out, "{}{game}{unfinished}", printable(&self.file))?;
        for (color, player) in Color::BOTH.into_iter().zip([&self.black, &self.white]) {
            let name = player.name.as_ref().map(|name| format!(" ({})", printable(name)));
            let mean = player.mean_loss.map(|mean| format!(" loses {mean:.2} points a move"));
            writeln!(out, "  {color}{}{}", name.unwrap_or_default(), mean.unwrap_or_default())?;
            let own = self.mistakes.iter().filter(|mistake| mistake.player == color);
            for MistakeReport { number, played, lost, best, .. } in own.take(MISTAKES_IN_TEXT) {
                let best = best.as_ref().map(|best| format!("; better is {best}"));
                let (lost, best) = (lost.phrase(), best.unwrap_or_default());
                writeln!(out, "    Move {number}, {played}, loses {lost}{best}")?;
            }
        }
        Ok(())
    }
}

struct ReviewInput {
    path: PathBuf,
    output: Option<Destination>,
}

enum Destination {
    /// Named by the user.
    Named(PathBuf),
    /// In the folder that the user has named.
    Proposed(PathBuf),
}

struct Reviewer<'a> {
    options: &'a ReviewOptions,
    /// It starts for the first file that can be read.
    engine: KeptEngine,
    reports: Vec<ReviewReport>,
    has_failed: bool,
}

pub fn run(options: &ReviewOptions) -> Result<(), Failure> {
    let mut reviewer =
        Reviewer { options, engine: KeptEngine::default(), reports: Vec::new(), has_failed: false };
    let outcome =
        reviewer.inputs()?.iter().try_for_each(|input| match reviewer.review_file(input) {
            Err(failure @ Failure::File { .. }) => {
                reviewer.pass_over(failure);
                Ok(())
            }
            outcome => outcome,
        });
    print(|out| match options {
        ReviewOptions { json: true, .. } => {
            print_json(out, &reviewer.reports).and_then(|()| writeln!(out))
        }
        ReviewOptions { output: Some(_), .. } => Ok(()),
        _ => reviewer.reports.iter().try_for_each(|report| report.write_text(out)),
    })?;
    outcome.and(if reviewer.has_failed { Err(Failure::Told) } else { Ok(()) })
}

impl Reviewer<'_> {
    fn pass_over(&mut self, failure: Failure) {
        failure.report();
        self.has_failed = true;
    }

    fn inputs(&mut self) -> Result<Vec<ReviewInput>, Failure> {
        let ReviewOptions { paths, output, out_dir, json, .. } = self.options;
        if let Some(output) = output {
            let bad_call = |cause: &str| Err(Failure::BadCall(cause.to_owned()));
            return match &paths[..] {
                _ if *json && is_standard_stream(output) => {
                    bad_call("--json and -o - would both write to standard output")
                }
                [path] if !path.is_dir() => Ok(vec![ReviewInput {
                    path: path.clone(),
                    output: Some(Destination::Named(output.clone())),
                }]),
                _ => bad_call("-o takes the review of one file; for several, give --out-dir"),
            };
        }
        let copy = |name: &Path| {
            Some(Destination::Proposed(out_dir.as_ref()?.join(name).with_extension("sgf")))
        };
        let mut inputs = Vec::new();
        for path in paths {
            if !path.is_dir() {
                let name = path.file_name().filter(|_| !is_standard_stream(path));
                let name = name.map_or("standard-input".into(), PathBuf::from);
                inputs.push(ReviewInput { path: path.clone(), output: copy(&name) });
                continue;
            }
            let found = files::find_records(path, out_dir.as_deref(), &Progress::default());
            if found.files.is_empty() && found.failures.is_empty() {
                self.pass_over(Failure::of_file(path, files::OpenError::EmptyFolder));
            }
            for failure in found.failures {
                self.pass_over(Failure::of_file(&failure.folder, failure.cause));
            }
            let input = |name: PathBuf| ReviewInput { path: path.join(&name), output: copy(&name) };
            inputs.extend(found.files.into_iter().map(input));
        }
        Ok(inputs)
    }

    /// Writes what was finished even if the engine fails or the user interrupts.
    fn review_file(&mut self, ReviewInput { path, output }: &ReviewInput) -> Result<(), Failure> {
        let mut source = load_file(path, self.options.encoding)?;
        match output {
            Some(Destination::Named(output)) => {
                source = source.also_reading(self.options.engine.files());
                check_output(output, &source.inputs)?
            }
            Some(Destination::Proposed(output)) => {
                files::check_new(output).map_err(|cause| not_writable(output, cause))?
            }
            None => {}
        }
        let before = self.reports.len();
        let roots = Vec::from_iter(source.collection.games());
        let mut games = roots.into_iter().zip(1..);
        let outcome =
            games.try_for_each(|(root, game)| self.review_game(path, &mut source, root, game));
        match output.as_ref().filter(|_| self.reports.len() > before) {
            Some(Destination::Named(output)) => store(&source, output)?,
            Some(Destination::Proposed(output)) => store_new(&source, output)?,
            None => {}
        }
        outcome
    }

    /// Fails only where the other games would fare no better.
    fn review_game(
        &mut self,
        path: &Path,
        InputFile { collection, .. }: &mut InputFile,
        root: NodeId,
        game: usize,
    ) -> Result<(), Failure> {
        let options = &self.options.engine;
        let tree = &mut collection.tree;
        let start = || start_for_scores(options);
        let Partial { found, failure } = self.engine.run(
            start,
            |engine| {
                review_unwatched(
                    engine,
                    tree,
                    root,
                    options.effort(),
                    &Meter::start("Reviewing").progress,
                )
            },
            |reviewed| reviewed.failure.as_ref(),
        )?;
        let name = path.display().to_string();
        let place = if game > 1 { format!("{name}, game {game}") } else { name.clone() };
        let edits = found.edits(tree);
        if failure.is_none() || !edits.is_empty() {
            tell(format!("{place}: {}", found.report(tree)));
            tree.apply_all(edits);
            let threshold = Threshold(self.options.threshold);
            self.reports.push(ReviewReport::of(name, game, tree, root, threshold));
        }

        match failure {
            Some(error @ (EngineError::Cancelled(_) | EngineError::Unable(_))) => Err(error.into()),
            Some(error) => {
                format!("yomi: {place}: {error}").lines().for_each(tell);
                self.has_failed = true;
                Ok(())
            }
            None => Ok(()),
        }
    }
}
