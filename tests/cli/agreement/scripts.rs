//! The positions that are compared.

use fastrand::Rng;

use super::gtp::Gtp;
use crate::{B6, katago_prefix};

pub const RULES: [&str; 12] = [
    "japanese",
    "chinese",
    "aga",
    "tromp-taylor",
    "korean",
    "new-zealand",
    "chinese-ogs",
    "aga-button",
    "stone-scoring",
    "koPOSITIONALscoreAREAtaxNONEsui1fpok1",
    "ancient-territory",
    "koSITUATIONALscoreAREAtaxSEKIsui0",
];
const COLUMNS: &[u8] = b"ABCDEFGHJKLMNOPQRST";

/// Shapes that random games seldom reach, on 9x9. The players alternate, and Black begins.
const RARE_SHAPES: [&str; 7] = [
    // A ladder that works, and one with a breaker.
    "D5 E5 E6 A1 F4 A2",
    "D5 E5 E6 H2 F4 B2 F5",
    // A triple ko, one move before it has gone round.
    "A2 D2 B1 C1 B3 C3 A5 D5 B4 C4 B6 C6 A8 D8 B7 C7 B9 C9 C5 B2 J1 B8 C2 B5 C8 B2 C5",
    // Sending two and returning one.
    "B1 A2 D1 B2 D2 J9 C2 J8 A1 C1",
    // A group that is dead in a double ko.
    "A1 B1 B2 A2 C2 A3 C1 B3 A4 C3 B4 D3 C4 D2 D4 E2 E3 J9 F2 J8 E1 D1",
    // Suicide of two stones is possible at A1.
    "A2 A3 J9 B2 J8 B1",
    // Play goes on after the end.
    "E5 C3 pass pass G3 pass",
];

/// Commands, among which `COMPARE` marks the positions.
pub type Script = Vec<String>;
pub const COMPARE: &str = "compare";

pub fn opening(width: usize, height: usize, rules: &str, komi: f64) -> Script {
    let size = format!("rectangular_boardsize {width} {height}");
    vec![size, "clear_board".to_owned(), format!("kata-set-rules {rules}"), format!("komi {komi}")]
}

/// Drawn from KataGo's policy, with some moves at random, so that ladders and kos come up.
fn random_game(
    katago: &mut Gtp,
    [width, height]: [usize; 2],
    rules: &str,
    random: &mut Rng,
) -> Script {
    let mut script =
        opening(width, height, rules, [7.5, 6.5, 7.0, 0.5, 0.0, -4.0][random.usize(..6)]);
    let handicap = if random.usize(..4) == 0 { random.usize(2..=4) } else { 0 };
    let stones = ["C3", "G7", "G3", "C7"][..handicap].join(" ");
    script.extend((handicap > 0).then(|| format!("set_free_handicap {stones}")));
    script.iter().for_each(|command| drop(katago.ask(command)));
    let length = (width * height * 5 / 4).min(random.usize(100..260));
    let compared = Vec::from_iter((0..4).map(|_| random.usize(..length)).chain([length - 1]));
    for (number, color) in (0..length).zip(["b", "w"].into_iter().cycle().skip(handicap.min(1))) {
        let temperature = if random.usize(..8) == 0 { 0.1 } else { 1.0 };
        let (policy, power) = (katago.raw(0).remove("policy").unwrap(), temperature);
        let drawn =
            policy.iter().map(|prior| (prior + 1e-7).powf(power) / -random.f64().ln()).enumerate();
        let best = drawn.filter(|(_, key)| !key.is_nan()).max_by(|a, b| a.1.total_cmp(&b.1));
        let times = compared.iter().filter(|&&at| at == number).count();
        let vertex = match best {
            Some((at, _)) if random.usize(..if times > 0 { 5 } else { 25 }) > 0 => {
                format!("{}{}", char::from(COLUMNS[at % width]), height - at / width)
            }
            _ => "pass".to_owned(),
        };
        katago.ask(script.push_mut(format!("play {color} {vertex}")));
        script.extend((times > 0).then(|| COMPARE.to_owned()));
    }
    script
}

pub fn rare_shapes(rules: &[&str]) -> Vec<Script> {
    let script = |(moves, rules): (&str, &str)| {
        let plays = moves.split(' ').zip(["b", "w"].into_iter().cycle());
        let plays = plays.map(|(vertex, color)| format!("play {color} {vertex}"));
        opening(9, 9, rules, 7.0).into_iter().chain(plays).chain([COMPARE.to_owned()]).collect()
    };
    let shapes =
        RARE_SHAPES.iter().flat_map(|&moves| rules.iter().map(move |&rules| (moves, rules)));
    shapes.map(script).collect()
}

pub fn varied_games(sizes: &[[usize; 2]], games_each: usize) -> Vec<Script> {
    let (mut katago, mut random) = (Gtp::katago(&katago_prefix().join(B6)), Rng::with_seed(1));
    let sizes = sizes.iter().flat_map(|&size| vec![size; games_each]);
    let setups = sizes.zip(RULES.iter().cycle());
    setups.map(|(size, rules)| random_game(&mut katago, size, rules, &mut random)).collect()
}

/// Over 200 positions.
pub fn varied_positions() -> Vec<Script> {
    let games = varied_games(&[[9, 9], [13, 13], [19, 19], [11, 16], [19, 9], [10, 10]], 7);
    [rare_shapes(&RULES[..4]), games].concat()
}
