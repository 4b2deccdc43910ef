//! What the unit tests of several modules share.

use fastrand::Rng;

use crate::collection::Collection;
use crate::job::Waker;
use crate::progress::Progress;
use crate::tree::Tree;
use crate::workspace::{Source, Workspace};

pub fn read(sgf: &str) -> Collection {
    Collection::read(sgf.into()).unwrap()
}

pub fn written(tree: &Tree) -> String {
    let mut bytes = Vec::new();
    crate::sgf::write(tree, &mut bytes, &Progress::default()).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The SGF without the line breaks and the `CA` that the writer adds.
pub fn compact(tree: &Tree) -> String {
    written(tree).replace('\n', "").replace("CA[UTF-8]", "")
}

/// Runs a property on 200 fixed seeds. The last seed printed is the one that failed.
pub fn for_seeds(property: impl Fn(&mut Rng)) {
    for seed in 0..200 {
        println!("seed {seed}");
        property(&mut Rng::with_seed(seed));
    }
}

/// A 5x5 game with tenuki, passes, nodes without a move, ties, stale values and unrated leaves.
pub fn random_game(rng: &mut Rng) -> String {
    let rated_percent = [60, 90, 100][rng.usize(..3)];
    let mut sgf = format!("(;SZ[5]{}", ["", "", "HA[2]", "PL[W]"][rng.usize(..4)]);
    let mut open_variations = 0;
    for _ in 0..rng.usize(..40) {
        let point: String = [rng.char('a'..='e'), rng.char('a'..='e')].iter().collect();
        sgf += &match rng.u8(..12) {
            0 => "(;C[a \\] note\\\\]".to_owned(),
            1 => format!("(;AB[{point}]PL[{}]", ["B", "W"][rng.usize(..2)]),
            2 => "(;W[]XX[a\\:b]".to_owned(),
            3..8 => format!("(;B[{point}]"),
            _ => format!("(;W[{point}]"),
        };
        open_variations += 1;
        let closed = if rng.bool() { rng.usize(1..=open_variations.min(3)) } else { 0 };
        if rng.u8(..100) < if closed > 0 { rated_percent } else { 10 } {
            sgf += &format!("V[{}]", f64::from(rng.i8(-4..=4)) / 2.0);
        }
        sgf += &")".repeat(closed);
        open_variations -= closed;
    }
    sgf + &")".repeat(open_variations + 1)
}

/// A workspace that shows this SGF and keeps nothing on disk.
pub fn workspace_with(sgf: &str) -> Workspace {
    let mut workspace = Workspace::new(None, Waker::default());
    workspace.open(vec![Source::Bytes { name: "test".to_owned(), bytes: sgf.into() }], None);
    workspace.wait_for_tasks();
    workspace
}
