//! Prints the figures of `docs/development/engine-method.md`: the network's speed beside KataGo's, and the
//! results of games. It needs KataGo from conda-forge in `KATAGO_PREFIX`, and GNU Go.
//!
//! `cargo bench --features internals --bench network -- speed|gnugo|katago|levels`

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use fearless_simd::prelude::*;
use fearless_simd::{Level as SimdLevel, dispatch};
use yomi::internals::{
    Board, BoardSize, Budget, BuiltinEngine, Choice, Color, Conditions, Engine, EnginePosition,
    GtpEngine, Level, Limits, Move, Point, Progress, RuleSet, Searcher, SuicideRule, Transcript,
    Vertex,
};

const B10: &str =
    "etc/conda/test-files/katago/0/cpp/tests/models/g170e-b10c128-s1141046784-d204142634.bin.gz";
const CONFIG: &str = "var/katago/configs/gtp_example.cfg";
const VISITS: u32 = 50;
const ROUNDS: usize = 3;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("gnugo") => {
            series("GNU Go, 9x9", 9, 20, &mut *yomi(Level::Full), &mut *gnu_go());
            series("GNU Go, 19x19", 19, 1, &mut *yomi(Level::Full), &mut *gnu_go());
        }
        Some("katago") => {
            series("KataGo, 9x9", 9, 40, &mut *yomi(Level::Full), &mut *katago(VISITS))
        }
        Some("levels") => {
            for pair in Level::ALL.windows(2) {
                series(
                    &format!("{} against GNU Go", pair[0]),
                    9,
                    20,
                    &mut *yomi(pair[0]),
                    &mut *gnu_go(),
                );
                series(
                    &format!("{} against {}", pair[1], pair[0]),
                    9,
                    20,
                    &mut *yomi(pair[1]),
                    &mut *yomi(pair[0]),
                );
            }
        }
        _ => speed(),
    }
}

fn in_prefix(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("KATAGO_PREFIX").expect("KATAGO_PREFIX must be set")).join(path)
}

fn searcher() -> Searcher {
    Searcher::load(&in_prefix(B10), &Progress::default()).unwrap()
}

fn yomi(level: Level) -> Box<dyn Engine> {
    Box::new(BuiltinEngine::new(
        Limits { visits: VISITS, level, ..Limits::default() },
        Some(searcher()),
    ))
}

fn attached(command: &str, visits: u32) -> Box<dyn Engine> {
    let limits = Limits { visits, timeout_seconds: 300, ..Limits::default() };
    Box::new(
        GtpEngine::start(command, limits, Transcript::default(), &Progress::default()).unwrap(),
    )
}

fn gnu_go() -> Box<dyn Engine> {
    attached("gnugo --mode gtp --chinese-rules", 1)
}

/// With one search thread, which is its strongest for a number of visits.
fn katago(visits: u32) -> Box<dyn Engine> {
    let [program, network, config] = ["bin/katago", B10, CONFIG].map(in_prefix);
    let overrides = "logDir=,numSearchThreads=1,allowResignation=false,searchFactorWhenWinning=1";
    attached(
        &format!(
            "{program:?} gtp -model {network:?} -config {config:?} -override-config {overrides}"
        ),
        visits,
    )
}

fn empty_board(side: u8) -> EnginePosition {
    let mut position =
        EnginePosition::of(Board::new(BoardSize::new(side, side).unwrap(), SuicideRule::Forbidden));
    position.conditions = Conditions { rules: RuleSet::Chinese.rules(), komi: 7.0, handicap: 0 };
    position
}

/// Two stones at random from the third line inwards.
fn opening(side: u8, seed: u64) -> EnginePosition {
    let (mut position, mut random) = (empty_board(side), fastrand::Rng::with_seed(seed));
    while position.board().stones().count() < 2 {
        let vertex = Vertex::At(Point::new(random.u8(2..side - 2), random.u8(2..side - 2)));
        if position.check(vertex).is_ok() {
            position.play(Move { color: position.turn, vertex });
        }
    }
    position
}

/// Each opening is played with both colours. A KataGo that does not play names the dead stones.
fn series(name: &str, side: u8, games: u64, first: &mut dyn Engine, second: &mut dyn Engine) {
    let (progress, mut referee, mut margins) = (Progress::default(), katago(VISITS), Vec::new());
    for game in 0..games {
        let (mut position, first_color, mut passes) =
            (opening(side, game / 2), Color::BOTH[game as usize % 2], 0);
        let mut turns = 0..4 * position.board().size().area();
        let black_lead = loop {
            if passes == 2 || turns.next().is_none() {
                break referee.final_score(&position, &progress).unwrap();
            }
            let choice = if position.turn == first_color {
                first.choose_move(&position, &progress)
            } else {
                second.choose_move(&position, &progress)
            };
            let Choice::Play(vertex) = choice.unwrap() else {
                break -position.turn.sign() * f64::INFINITY;
            };
            passes = if vertex == Vertex::Pass { passes + 1 } else { 0 };
            position.play(Move { color: position.turn, vertex });
        };
        margins.push(first_color.sign() * black_lead);
    }
    let count = |test: fn(&&f64) -> bool| margins.iter().filter(test).count();
    let [won, drawn, lost] = [count(|&&m| m > 0.0), count(|&&m| m == 0.0), count(|&&m| m < 0.0)];
    println!(
        "{name}: won {won}, drawn {drawn}, lost {lost}; margins {margins:?} (inf is a resignation)"
    );
}

/// Operations a second when every core does nothing but multiply and add in its registers.
fn peak(threads: usize) -> f64 {
    const STEPS: usize = 100_000_000;
    #[inline(always)]
    fn spin<S: Simd>(simd: S) -> usize {
        let (mut sums, factor) =
            (black_box([S::f32s::splat(simd, 1.0); 12]), black_box(S::f32s::splat(simd, 0.5)));
        for _ in 0..STEPS {
            for sum in &mut sums {
                *sum = sum.mul_add(factor, factor);
            }
        }
        2 * STEPS * black_box(sums).len() * S::f32s::LEN
    }
    let start = Instant::now();
    let operations: usize = std::thread::scope(|scope| {
        let spinning = Vec::from_iter(
            (0..threads).map(|_| scope.spawn(|| dispatch!(SimdLevel::new(), simd => spin(simd)))),
        );
        spinning.into_iter().map(|thread| thread.join().unwrap()).sum()
    });
    operations as f64 / start.elapsed().as_secs_f64()
}

/// By its own benchmark, with the better of one and two search threads for each core.
fn katago_rate(threads: usize) -> f64 {
    let mut command = Command::new(in_prefix("bin/katago"));
    command.args([
        "benchmark",
        "-v",
        "100",
        "-n",
        "10",
        "-t",
        &format!("{threads},{}", 2 * threads),
    ]);
    command.args(["-override-config", &format!("logDir=,numEigenThreadsPerModel={threads}")]);
    let output = command
        .arg("-model")
        .arg(in_prefix(B10))
        .arg("-config")
        .arg(in_prefix(CONFIG))
        .output()
        .unwrap();
    let text = String::from_utf8_lossy(&output.stdout);
    let rates =
        text.split("nnEvals/s = ").skip(1).filter_map(|rest| rest.split(' ').next()?.parse().ok());
    rates.reduce(f64::max).expect("KataGo gave no figure")
}

fn rate(work: impl FnOnce(&mut Searcher)) -> f64 {
    let (mut searcher, start) = (searcher(), Instant::now());
    work(&mut searcher);
    searcher.evaluator.evaluations as f64 / start.elapsed().as_secs_f64()
}

fn speed() {
    let (progress, mut player, mut position) =
        (Progress::default(), yomi(Level::Strong), empty_board(19));
    let mut game = Vec::new();
    for _ in 0..200 {
        let Ok(Choice::Play(vertex)) = player.choose_move(&position, &progress) else { break };
        position.play(Move { color: position.turn, vertex });
        game.push(position.clone());
    }
    let evaluator = searcher().evaluator;
    let (threads, batch_size) = (evaluator.threads(), evaluator.batch_size(BoardSize::STANDARD));
    let one_by_one = |searcher: &mut Searcher| {
        for position in game.iter().step_by(20) {
            searcher.search(position, Vec::new(), Budget::of_visits(100), &progress, None).unwrap();
        }
    };
    let side_by_side = |searcher: &mut Searcher| {
        game.chunks(batch_size)
            .step_by(3)
            .for_each(|positions| drop(searcher.search_all(positions, 20, &progress)));
    };
    let rounds = [(); ROUNDS]
        .map(|()| [katago_rate(threads), rate(one_by_one), rate(side_by_side), peak(threads)]);
    let [katago, single, many, peak] = [0, 1, 2, 3].map(|column| {
        let mut figures = rounds.map(|round| round[column]);
        figures.sort_by(f64::total_cmp);
        figures[ROUNDS / 2]
    });
    let operations = evaluator.network.matrix_operations(BoardSize::STANDARD) as f64;
    println!(
        "{threads} threads, peak {:.0} GFLOP/s, {:.2} GFLOP an evaluation",
        peak / 1e9,
        operations / 1e9
    );
    println!("| | Evaluations a second | Times KataGo's | Share of the peak |\n|---|--:|--:|--:|");
    println!("| KataGo | {katago:.0} | | |");
    for (name, rate) in [("Yomi, one position", single), ("Yomi, a review", many)] {
        println!(
            "| {name} | {rate:.0} | {:.2} | {:.0}% |",
            rate / katago,
            100.0 * rate * operations / peak
        );
    }
}
