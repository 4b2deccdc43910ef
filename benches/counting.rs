//! Prints the counting figures of `docs/development/engine-method.md`: how often a count agrees with
//! the recorded result of a professional game. It needs a copy of p-zach/go-db, and either a network
//! file, `none` or `gnugo` to count with.
//!
//! `cargo bench --features internals --bench counting -- go-db/games_named NETWORK|none|gnugo`

use std::cmp::Ordering;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use yomi::internals::{
    BuiltinEngine, Engine, EnginePosition, GameInfo, Limits, Progress, Searcher, read_tree,
};

const GAMES: usize = 200;
const SEED: u64 = 1;
/// A shorter record with a result in points leaves out its endgame.
const LEAST_MOVES: usize = 200;

struct CountedGame {
    path: PathBuf,
    end: EnginePosition,
    black_lead: f64,
}

fn black_lead(result: &str) -> Option<f64> {
    let (winner, points) = result.split_once('+')?;
    Some(points.trim().parse::<f64>().ok()? * if winner.ends_with('B') { 1.0 } else { -1.0 })
}

/// `None` unless the record states its komi, and a result in points.
fn counted_game(path: PathBuf) -> Option<CountedGame> {
    let tree = read_tree(std::fs::read(&path).ok()?, &Progress::default()).ok()?;
    let root = tree.games().next()?;
    let black_lead = black_lead(&GameInfo::of(&tree, root).result_in_points()?)?;
    let end = EnginePosition::at(&tree, tree.main_line(root).last()?);
    let is_whole =
        tree.properties(root).get("KM").is_some() && tree.main_line(root).count() > LEAST_MOVES;
    is_whole.then_some(CountedGame { path, end, black_lead })
}

fn gnu_go_count(path: &Path) -> f64 {
    let mut command = Command::new("gnugo");
    command.args(["--mode", "gtp", "-l"]).arg(path).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut gnu_go = command.spawn().expect("gnugo must be on the path");
    gnu_go.stdin.take().unwrap().write_all(b"final_score\nquit\n").unwrap();
    let answer = String::from_utf8(gnu_go.wait_with_output().unwrap().stdout).unwrap();
    answer.lines().next().and_then(black_lead).unwrap_or(0.0)
}

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    let [folder, counter] = &arguments[..] else {
        return eprintln!("Name a folder of games, and a network file, none or gnugo.");
    };
    let progress = Progress::default();
    let network = Some(Path::new(counter)).filter(|path| path.is_file());
    let searcher = network.map(|path| Searcher::load(path, &progress).unwrap());
    let mut engine = BuiltinEngine::new(Limits::default(), searcher);
    let mut paths = Vec::from_iter(std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    paths.sort();
    fastrand::Rng::with_seed(SEED).shuffle(&mut paths);
    let games = Vec::from_iter(paths.into_iter().filter_map(counted_game).take(GAMES));
    let (mut exact, mut wrong_winners, started) = (0, 0, Instant::now());
    for CountedGame { path, end, black_lead } in &games {
        let counted = match counter.as_str() {
            "gnugo" => gnu_go_count(path),
            _ => engine.final_score(end, &progress).unwrap(),
        };
        let winner = |lead: &f64| lead.partial_cmp(&0.0).unwrap_or(Ordering::Equal);
        exact += usize::from(counted == *black_lead);
        wrong_winners += usize::from(winner(&counted) != winner(black_lead));
        println!("{} recorded {black_lead} counted {counted}", path.display());
    }
    let seconds = started.elapsed().as_secs_f64() / games.len() as f64;
    println!(
        "{exact} of {} exact, {wrong_winners} wrong winners, {seconds:.2} s a game",
        games.len()
    );
}
