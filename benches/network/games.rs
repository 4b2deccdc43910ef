//! Series of games.

use std::path::Path;
use std::time::{Duration, Instant};

use yomi::internals::{
    BuiltinEngine, Choice, Color, Effort, Engine, EnginePosition, GtpEngine, Level, Limits, Move,
    Point, Progress, Scope, Transcript, Vertex,
};

use crate::{B10, CONFIG, empty_board, in_prefix, searcher};

const VISITS: u32 = 50;

fn limits(visits: u32, level: Level) -> Limits {
    Limits { effort: Effort::Visits(visits), level, timeout_seconds: 300, ..Limits::default() }
}

fn yomi(network: &Path, visits: u32, level: Level) -> BuiltinEngine {
    BuiltinEngine::new(limits(visits, level), Some(searcher(network)))
}

fn attached(command: &str) -> GtpEngine {
    let limits = limits(VISITS, Level::Full);
    GtpEngine::start(command, limits, Transcript::default(), &Progress::default()).unwrap()
}

/// With one search thread, which is its strongest for a number of visits.
fn katago(program: &Path, network: &Path) -> GtpEngine {
    let config = in_prefix(CONFIG);
    let overrides = "logDir=,numSearchThreads=1,searchFactorWhenWinning=1,ponderingEnabled=false";
    attached(&format!(
        "{program:?} gtp -model {network:?} -config {config:?} -override-config {overrides}"
    ))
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

struct Game {
    /// Before each move, and at the end.
    positions: Vec<EnginePosition>,
    /// Infinite after a resignation.
    first_players_lead: f64,
    times: [Duration; 2],
}

/// A KataGo that does not play names the dead stones.
fn play(mut position: EnginePosition, first_color: Color, players: [&mut dyn Engine; 2]) -> Game {
    let (progress, mut passes, mut times) = (Progress::default(), 0, [Duration::ZERO; 2]);
    let mut positions = vec![position.clone()];
    let black_lead = loop {
        if passes == 2 || positions.len() > 4 * position.board().size().area() {
            let mut referee = katago(&in_prefix("bin/katago"), &in_prefix(B10));
            break referee.final_score(&position, &progress).unwrap();
        }
        let (player, start) = (usize::from(position.turn != first_color), Instant::now());
        let choice = players[player].choose_move(&position, &progress).unwrap();
        times[player] += start.elapsed();
        let Choice::Play(vertex) = choice else { break -position.turn.sign() * f64::INFINITY };
        passes = if vertex == Vertex::Pass { passes + 1 } else { 0 };
        position.play(Move { color: position.turn, vertex });
        positions.push(position.clone());
    };
    Game { positions, first_players_lead: first_color.sign() * black_lead, times }
}

/// Each opening is played with both colours.
fn numbered_game(side: u8, number: u64, players: [&mut dyn Engine; 2]) -> Game {
    play(opening(side, number / 2), Color::BOTH[number as usize % 2], players)
}

fn report(name: &str, games: &[Game]) {
    let margins = Vec::from_iter(games.iter().map(|game| game.first_players_lead));
    let count = |test: fn(&&f64) -> bool| margins.iter().filter(test).count();
    let [won, drawn, lost] = [count(|&&m| m > 0.0), count(|&&m| m == 0.0), count(|&&m| m < 0.0)];
    let times = [0, 1].map(|player| games.iter().map(|game| game.times[player]).sum::<Duration>());
    println!("{name}: won {won}, drawn {drawn}, lost {lost}, thinking for {times:.0?}");
    println!("  margins {margins:?} (inf is a resignation)");
}

fn series(name: &str, games: u64, first: &mut dyn Engine, second: &mut dyn Engine) {
    report(name, &Vec::from_iter((0..games).map(|game| numbered_game(9, game, [first, second]))));
}

/// After each game, b10's visits are set to what would have made the times equal.
pub fn against_b10(network: &Path) {
    let mut new = yomi(network, 10, Level::Full);
    let (mut old, mut visits) = (yomi(&in_prefix(B10), 0, Level::Full), 80.0);
    let game = |number| {
        old.set_limits(limits(visits as u32, Level::Full));
        let game = numbered_game(19, number, [&mut new, &mut old]);
        println!("{visits:.0} visits for b10: {}", game.first_players_lead);
        visits *= game.times[0].div_duration_f64(game.times[1]);
        game
    };
    report("b10, 19x19", &Vec::from_iter((0..20).map(game)));
}

pub fn against_katago(network: &Path, program: &Path) {
    let mut yomi = yomi(network, VISITS, Level::Full);
    series("KataGo, 9x9", 40, &mut yomi, &mut katago(program, network));
}

pub fn levels(network: &Path) {
    for pair in Level::ALL.windows(2) {
        let [mut lower, mut higher] = [pair[0], pair[1]].map(|level| yomi(network, VISITS, level));
        let mut gnu_go = attached("gnugo --mode gtp --chinese-rules");
        series(&format!("{:?} against GNU Go", pair[0]), 20, &mut lower, &mut gnu_go);
        series(&format!("{:?} against {:?}", pair[1], pair[0]), 20, &mut higher, &mut lower);
    }
}

/// White gives nine stones to the Medium level. What its moves lose is judged with the komi that
/// makes the game even, where a network is at its most exact.
pub fn handicap(network: &Path) {
    let (mut judge, progress) = (yomi(network, 0, Level::Full), &Progress::default());
    let mut lead = |position: &EnginePosition, komi: f64, visits| {
        let mut even = position.clone();
        even.conditions.komi = komi.round();
        let analysis = judge.search(&even, &Scope::default(), visits, progress).unwrap();
        even.conditions.komi + analysis.lead.unwrap()
    };
    let mut board = empty_board(19).board().clone();
    for index in 0..9 {
        board.set_up(Point::new(3 + index % 3 * 6, 3 + index / 3 * 6), Some(Color::Black));
    }
    let mut start = EnginePosition::of(board);
    (start.turn, start.conditions.handicap, start.conditions.komi) = (Color::White, 9, 0.5);
    let (mut games, mut losses) = (Vec::new(), Vec::new());
    for _ in 0..4 {
        let mut white = yomi(network, 16, Level::Full);
        let players: [&mut dyn Engine; 2] = [&mut white, &mut yomi(network, 16, Level::Medium)];
        let game = games.push_mut(play(start.clone(), Color::White, players));
        for pair in game.positions.chunks_exact(2).take(60).step_by(2) {
            let komi = lead(&pair[0], 0.0, 2);
            losses.push(lead(&pair[1], komi, 16) - lead(&pair[0], komi, 16));
        }
    }
    report("White, nine stones", &games);
    let mean = losses.iter().sum::<f64>() / losses.len() as f64;
    let mistakes = losses.iter().filter(|&&loss| loss >= 3.0).count();
    println!("{} moves lose {mean:.2} points each, and {mistakes} lose 3 or more", losses.len());
}
