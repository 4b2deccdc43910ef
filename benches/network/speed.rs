//! A network's speed on each path that this processor can take, and what fewer bits cost.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use yomi::internals::{
    Arithmetic, BoardSize, EnginePosition, Precision, Processor, Progress, Searcher, Symmetry,
    read_tree,
};

use crate::{B10, CONFIG, empty_board, in_prefix, searcher};

const ROUNDS: usize = 3;
const POSITIONS: usize = 1000;

/// Milliseconds for an evaluation of b10 on one thread, by KataGo's own benchmark.
fn katago_with_b10() -> f64 {
    let mut command = Command::new(in_prefix("bin/katago"));
    command.args(["benchmark", "-v", "30", "-n", "5", "-t", "1"]);
    command.args(["-override-config", "logDir=,numEigenThreadsPerModel=1"]);
    command.arg("-model").arg(in_prefix(B10)).arg("-config").arg(in_prefix(CONFIG));
    let text = String::from_utf8(command.output().unwrap().stdout).unwrap();
    let rate = text.rsplit("nnEvals/s = ").next().and_then(|rest| rest.split(' ').next());
    1000.0 / rate.and_then(|rate| rate.parse::<f64>().ok()).expect("KataGo gave no figure")
}

/// For one position at a time, with its inputs and outputs.
fn milliseconds(searcher: &mut Searcher) -> f64 {
    let time = |_| {
        let start = Instant::now();
        searcher.raw(&empty_board(19), Symmetry::default()).unwrap();
        start.elapsed().as_secs_f64() * 1000.0
    };
    median((0..7).map(time).collect())
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

pub fn speed(network: &Path) {
    let start = Instant::now();
    let pace = searcher(network).evaluator.pace(BoardSize::STANDARD);
    println!("Loaded in {:.2?}; {pace:.0} visits a second are expected", start.elapsed());
    println!(
        "| Path | Bits | ms | Times KataGo's for b10 | Share of the peak |\n|---|--:|--:|--:|--:|"
    );
    let katago = median((0..ROUNDS).map(|_| katago_with_b10()).collect());
    println!("| KataGo with b10 | 32 | {katago:.1} | 1 | |");
    for (name, processor) in Processor::all() {
        for (bits, precision) in
            [(8, Precision::Bits8), (16, Precision::Bits16), (32, Precision::Bits32)]
        {
            let arithmetic = Arithmetic { processor, precision };
            let mut searcher =
                Searcher::load_for(arithmetic, network, &Progress::default()).unwrap();
            let time = milliseconds(&mut searcher);
            let network = &searcher.evaluator.network;
            let share =
                1e5 * network.cost.seconds_at_peak(BoardSize::STANDARD, network.peaks) / time;
            println!("| {name} | {bits} | {time:.1} | {:.2} | {share:.0}% |", time / katago);
        }
    }
}

/// Each is from another of the folder's 19x19 games.
fn positions_in(folder: &Path) -> Vec<EnginePosition> {
    let mut paths = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    let mut random = fastrand::Rng::with_seed(1);
    paths.sort();
    random.shuffle(&mut paths);
    let position = |path| {
        let tree = read_tree(std::fs::read(path).ok()?, &Progress::default()).ok()?;
        let line = Vec::from_iter(tree.main_line(tree.games().next()?));
        Some(EnginePosition::at(&tree, random.choice(line)?))
    };
    let positions = paths.into_iter().filter_map(position);
    positions.filter(|it| it.board().size() == BoardSize::STANDARD).take(POSITIONS).collect()
}

pub fn precision(network: &Path, games: &Path) {
    let positions = positions_in(games);
    let opinions = |precision| {
        let arithmetic = Arithmetic { precision, ..Arithmetic::default() };
        let mut searcher = Searcher::load_for(arithmetic, network, &Progress::default()).unwrap();
        let opinion = |position| searcher.raw(position, Symmetry::default()).unwrap();
        Vec::from_iter(positions.iter().map(opinion).map(|it| (it.policy[0].vertex, it.lead)))
    };
    let exact = opinions(Precision::Bits32);
    for precision in [Precision::Bits16, Precision::Bits8] {
        let pairs = Vec::from_iter(opinions(precision).into_iter().zip(&exact));
        let same = pairs.iter().filter(|(found, exact)| found.0 == exact.0).count();
        let error: f32 = pairs.iter().map(|(found, exact)| (found.1 - exact.1).abs()).sum();
        let (count, mean) = (pairs.len(), error / pairs.len() as f32);
        println!(
            "{precision:?}: the same best move in {same} of {count}, the lead off by {mean:.3}"
        );
    }
}
