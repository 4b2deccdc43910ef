//! Prints the figures of `docs/development/speed.md`. Only ratios from one run mean anything.
//!
//! `cargo bench --features internals --bench speed [-- TREE.sgf [GAMES.sgf]]`, where TREE
//! replaces the generated big tree, and GAMES is one more collection to measure the memory on.
//! With `-- review NETWORK GAME.sgf` it prints those of a review instead, with `-- frames`
//! only those of the frames, with `-- list` those of the list of games, and with
//! `-- library [FOLDER [PEER]]` those of the game library.

mod frames;
mod library;
mod list;
mod processes;
mod review;
mod shapes;
mod window;

use std::path::PathBuf;
use std::time::{Duration, Instant};

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [mode, file] = &arguments[..]
        && mode == processes::PEER_MODE
    {
        return processes::read_with_sgf_parse(file);
    }
    let folder = tempfile::tempdir().unwrap();
    if let [mode, network, game] = &arguments[..]
        && mode == "review"
    {
        return review::run(network.as_ref(), game.as_ref(), folder.path());
    }
    if let [mode, paths @ ..] = &arguments[..]
        && mode == "library"
    {
        let path = |place: usize| paths.get(place).map(AsRef::as_ref);
        return library::run(path(0), path(1), folder.path());
    }
    if arguments == ["list"] {
        return list::run(folder.path());
    }
    let mut shapes = shapes::write_all(folder.path());
    if arguments == ["frames"] {
        return frames::frames(&shapes, folder.path());
    }
    if let Some(tree) = arguments.first() {
        shapes[0].full = PathBuf::from(tree);
    }
    processes::against_peers(&shapes[0].full);
    processes::scaling(&shapes, folder.path());
    let database = |mebibytes: usize| {
        shapes::write(
            folder.path(),
            &format!("database {mebibytes}"),
            &shapes::database(mebibytes << 20),
        )
    };
    let mut large = vec![
        ("1,000,000-node tree", shapes[0].full.clone()),
        ("Generated games", database(96)),
        ("Generated games at the size limit", database(512)),
    ];
    large.extend(arguments.get(1).map(|games| ("The given games", PathBuf::from(games))));
    processes::memory(&large, folder.path());
    frames::updates(&shapes[0].full, folder.path());
    frames::frames(&shapes, folder.path());
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn median(times: impl IntoIterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort();
    times[times.len() / 2]
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
