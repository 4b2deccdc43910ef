//! Prints the figures of `docs/development/engine-method.md`: a network's speed and precision, and
//! the results of games. It needs KataGo from conda-forge in `KATAGO_PREFIX`, and GNU Go.

mod games;
mod speed;

use std::path::{Path, PathBuf};

use yomi::internals::{
    Board, BoardSize, Conditions, EnginePosition, Progress, RuleSet, Searcher, SuicideRule,
};

const USAGE: &str = "cargo bench --features internals --bench network -- NETWORK \
    speed | precision FOLDER | b10 | katago PROGRAM | levels | handicap";
const B10: &str =
    "etc/conda/test-files/katago/0/cpp/tests/models/g170e-b10c128-s1141046784-d204142634.bin.gz";
const CONFIG: &str = "var/katago/configs/gtp_example.cfg";

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let [network, task @ ..] = &arguments[..] else { return eprintln!("usage: {USAGE}") };
    let network = Path::new(network);
    match Vec::from_iter(task.iter().map(String::as_str))[..] {
        ["speed"] => speed::speed(network),
        ["precision", games] => speed::precision(network, Path::new(games)),
        ["b10"] => games::against_b10(network),
        ["katago", program] => games::against_katago(network, Path::new(program)),
        ["levels"] => games::levels(network),
        ["handicap"] => games::handicap(network),
        _ => eprintln!("usage: {USAGE}"),
    }
}

fn in_prefix(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("KATAGO_PREFIX").expect("KATAGO_PREFIX must be set")).join(path)
}

fn searcher(network: &Path) -> Searcher {
    Searcher::load(network, &Progress::default()).unwrap()
}

fn empty_board(side: u8) -> EnginePosition {
    let mut position =
        EnginePosition::of(Board::new(BoardSize::new(side, side).unwrap(), SuicideRule::Forbidden));
    position.conditions = Conditions { rules: RuleSet::Chinese.rules(), komi: 7.0, handicap: 0 };
    position
}
