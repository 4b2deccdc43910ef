//! `yomi suggest`, `rate` and `match`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use super::args::{EncodingChoice, EngineOptions, MatchOptions, NetworkChoice, RateOptions};
use super::meter::Meter;
use super::network;
use super::streams::{Failure, Source, check_output, load, print, read, store};
use super::terminal::{print_json, tell};
use crate::app::settings::Settings;
use crate::engine::builtin::SharedBook;
use crate::engine::gtp::{Transcript, discover};
use crate::engine::variations::{
    LeafMeasure, Partial, ScoreKind, Turn, ending_edits, next_turn, rate_leaves,
};
use crate::engine::{Engine, EngineError, EnginePosition, EngineSpec, Limits, Scope};
use crate::files::{Folders, Inputs};
use crate::go::{BoardSize, ByColor, Color, line_moves};
use crate::record::tree::{NodeId, Tree, escape};
use crate::record::{NewGame, Position, has_move, move_properties};
use crate::study::collection::Collection;
use crate::study::marks::start_of;
use crate::study::rating::{branches_adding_stones, leave_out_edits, own_rating};
use crate::study::wording::{counted, signed_lead};
use crate::study::{Findings, LeafChoice};

/// For choosing the region, and then for each leaf.
const PROOF_TIME: Duration = Duration::from_secs(5);

fn saved_engines() -> Vec<EngineSpec> {
    static ENGINES: LazyLock<Vec<EngineSpec>> = LazyLock::new(|| {
        let loaded = Folders::of_user().map(|folders| Settings::load(&folders)).transpose();
        let warned = loaded.inspect_err(|damage| tell(format!("yomi: warning: {damage}")));
        warned.ok().flatten().map(|settings| settings.engines).unwrap_or_default()
    });
    ENGINES.clone()
}

/// `engine` is the name of a saved or an installed engine, or else a command line.
fn spec_named(engine: &str) -> EngineSpec {
    let simplified = |name: &str| name.replace(' ', "").to_lowercase();
    let is_named = |spec: &EngineSpec| simplified(&spec.name) == simplified(engine);
    let installed = || {
        discover().into_iter().find(|spec| {
            is_named(spec) || spec.name.to_lowercase().starts_with(&format!("{engine} "))
        })
    };
    let named = saved_engines().into_iter().find(is_named).or_else(installed);
    named.unwrap_or_else(|| EngineSpec::unnamed(engine))
}

/// A network that no engine would use is more likely a mistake than meant.
fn check_network_is_used(network: &NetworkChoice, specs: &[&EngineSpec]) -> Result<(), Failure> {
    if network.network.is_some() && !specs.iter().any(|spec| spec.is_built_in()) {
        return Err(Failure::BadCall("--network is only for the built-in engine".to_owned()));
    }
    Ok(())
}

fn start(
    spec: &EngineSpec,
    network: &NetworkChoice,
    limits: Limits,
    meter: &Meter,
) -> Result<Box<dyn Engine>, Failure> {
    Ok(spec.start(limits, network.path().as_deref(), Transcript::default(), &meter.progress)?)
}

/// The words of its command line, any of which may name a script, a network or a configuration.
fn files_of(spec: &EngineSpec) -> impl Iterator<Item = PathBuf> + use<> {
    let words = shell_words::split(&spec.command).unwrap_or_default();
    words.into_iter().map(PathBuf::from).filter(|word| word.is_file())
}

impl EngineOptions {
    /// What the engine reads, and no output may replace.
    pub fn files(&self) -> Vec<PathBuf> {
        files_of(&spec_named(&self.engine)).chain(self.network.as_input()).collect()
    }

    fn spec(&self) -> Result<EngineSpec, Failure> {
        let spec = spec_named(&self.engine);
        check_network_is_used(&self.network, &[&spec]).map(|()| spec)
    }

    pub fn start(&self, limits: Limits) -> Result<Box<dyn Engine>, Failure> {
        start(&self.spec()?, &self.network, limits, &Meter::start("Starting"))
    }
}

#[derive(serde::Serialize)]
struct Suggestion {
    #[serde(rename = "move")]
    played: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winrate: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pv: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<&'static str>,
}

/// The node that `--move` names on the main line, or else its end.
pub fn node_after(tree: &Tree, root: NodeId, after: Option<usize>) -> Result<NodeId, Failure> {
    let moves = Vec::from_iter(tree.main_line(root).filter(|&node| has_move(tree, node)));
    // After move N means just before the next one, so that setup in between counts.
    let node = match after {
        Some(count) if count > moves.len() => {
            return Err(Failure::BadCall(format!(
                "the main line has only {}",
                counted(moves.len(), "move", "moves")
            )));
        }
        Some(count) if count < moves.len() => tree.parent(moves[count]),
        _ => tree.main_line(root).last(),
    };
    Ok(node.unwrap_or(root))
}

pub fn suggest(
    file: &Path,
    encoding: EncodingChoice,
    options: &EngineOptions,
    after: Option<usize>,
    json: bool,
) -> Result<(), Failure> {
    let Source { collection, .. } = read(file, encoding)?;
    let (tree, root) = (&collection.tree, collection.games().next().unwrap_or(NodeId::COLLECTION));
    let size = Position::at(tree, root).board.size();
    let position = EnginePosition::at(tree, node_after(tree, root, after)?);
    let (spec, meter) = (options.spec()?, Meter::start("Thinking"));
    let mut engine = start(&spec, &options.network, options.limits.into(), &meter)?;
    engine.set_book(SharedBook::of(tree.clone()));
    let analysis = engine.analyze(&position, &Scope::default(), &meter.progress)?;
    drop(meter);

    let best = analysis.candidates.first();
    let line = best
        .filter(|best| best.visits.is_some())
        .map(|best| line_moves(position.board(), position.turn, &best.line));
    let suggestion = Suggestion {
        played: format!(
            "{} {}",
            position.turn.letter(),
            best.map_or("resign".to_owned(), |best| best.vertex.name(size))
        ),
        score: best.and_then(|best| best.score).map(|score| (score * 100.0).round() / 100.0),
        winrate: best.and_then(|best| best.winrate).map(|rate| (rate * 1e4).round() / 1e4),
        pv: line.map(|line| line.iter().map(|played| played.name(size)).collect()),
        source: analysis.source.map(|source| source.word()),
    };
    print(|out| {
        if json {
            return print_json(out, &suggestion).and_then(|()| writeln!(out));
        }
        writeln!(out, "{}", suggestion.played)?;
        analysis.source.iter().try_for_each(|source| writeln!(out, "{}", source.explanation()))?;
        suggestion
            .score
            .iter()
            .try_for_each(|&score| writeln!(out, "Black's lead: {}", signed_lead(score)))?;
        suggestion
            .winrate
            .iter()
            .try_for_each(|rate| writeln!(out, "Black's win rate: {:.1}%", rate * 100.0))?;
        suggestion.pv.iter().try_for_each(|line| writeln!(out, "Line: {}", line.join(", ")))
    })
}

/// Offers a network first if the built-in engine has none, and warns of an engine's rough scores.
pub fn start_for_scores(options: &EngineOptions) -> Result<Box<dyn Engine>, Failure> {
    let spec = options.spec()?;
    if spec.is_built_in() && options.network.path().is_none() {
        network::offer()?;
    }
    let engine = start(&spec, &options.network, options.limits.into(), &Meter::start("Starting"))?;
    if let Some(warning) = engine.capabilities().score_warning() {
        tell(format!("yomi: warning: {warning}"));
    }
    Ok(engine)
}

/// Writes what was finished even if the engine fails or the user interrupts.
pub fn rate(request: &RateOptions) -> Result<(), Failure> {
    let RateOptions { transfer, engine: options, group, .. } = request;
    let choice = if request.again { LeafChoice::All } else { LeafChoice::Unrated };
    let kind = match (request.joseki, request.whole_board) {
        (true, _) => ScoreKind::Level,
        (_, true) => ScoreKind::WholeBoard,
        _ => ScoreKind::Fitting,
    };
    let mut source = load(transfer, options.files())?;
    let tree = &source.collection.tree;
    if request.again && tree.ids().any(|node| own_rating(tree.properties(node)).is_some()) {
        source.inputs.keep_backup();
    }
    let mut engine = match group {
        None => start_for_scores(options)?,
        Some(_) => options.start(options.limits.into())?,
    };
    let (meter, mut has_edits) = (Meter::start("Rating"), false);
    let outcome = Vec::from_iter(source.collection.games()).into_iter().try_for_each(|root| {
        let tree = &mut source.collection.tree;
        let adding_stones = branches_adding_stones(tree, root);
        let branches = counted(adding_stones.len(), "branch that adds", "branches that add");
        let start = start_of(tree, root);
        let measure = match group {
            Some(name) => group_measure(tree, start, name)?,
            None => kind.measure(tree, root, engine.capabilities(), options.effort()),
        };
        let is_level = matches!(measure, LeafMeasure::Level { .. });
        if is_level && kind == ScoreKind::Fitting {
            meter.tell("This tree keeps to a corner, so it gets level ratings. For plain scores, add --whole-board.");
        }
        if request.what_ifs {
            let edits = leave_out_edits(tree, &adding_stones);
            tree.apply_all(edits);
            meter.tell(format!("Left out {branches} stones."));
        } else if is_level && !adding_stones.is_empty() {
            meter.tell(format!(
                "Minimax counts {branches} stones. To leave such branches out, add --what-ifs."
            ));
        }
        let top = if is_level { root } else { start };
        let Partial { found, failure } =
            rate_leaves(&mut *engine, tree, top, measure, choice, &meter.progress);
        if let Some(EngineError::Unsolvable(cause)) = failure {
            return Err(Failure::of_file(&transfer.file, cause));
        }
        meter.tell(found.report(tree));
        let edits = found.edits(tree);
        has_edits |= !edits.is_empty();
        tree.apply_all(edits);
        failure.map_or(Ok(()), |error| Err(error.into()))
    });
    drop(meter);
    if has_edits || outcome.is_ok() {
        store(&source, &transfer.output)?;
    }
    outcome
}

fn group_measure(tree: &Tree, top: NodeId, name: &str) -> Result<LeafMeasure, Failure> {
    let board = Position::at(tree, top).board;
    let stone = board.size().point_named(name).filter(|&point| board.stone(point).is_some());
    let stone = stone.ok_or_else(|| {
        Failure::BadCall(format!("--group {name} names no stone of the starting position"))
    })?;
    Ok(LeafMeasure::LifeAndDeath { stone, proof_time: PROOF_TIME })
}

pub fn play_match(options: &MatchOptions) -> Result<(), Failure> {
    let size = BoardSize::new(options.size, options.size).unwrap_or(BoardSize::STANDARD);
    if options.handicap > size.max_handicap() {
        return Err(Failure::BadCall(format!(
            "{size} takes at most {} handicap stones",
            size.max_handicap()
        )));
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
    let (komi, handicap, rules) = (options.komi, options.handicap, Some(options.rules.set));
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
                break Ok(format!(
                    "{} after {}.",
                    ending.result(),
                    counted(position.move_number, "move", "moves")
                ));
            }
            Err(error) => break Err(error),
        }
    };
    drop(meter);
    // A game that broke off before both engines had moved is not worth the file that it may replace.
    if outcome.is_ok() || Position::at(tree, last).move_number >= 2 {
        store(&Source { collection, inputs }, &options.output)?;
    }
    outcome.map(tell).map_err(Failure::Engine)
}
