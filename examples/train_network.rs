//! Trains the solver's move-ordering network anew. `docs/development/solver-method.md` has the command.

use std::path::Path;

use yomi::internals::{Action, Board, Position, Source, Waker, Workspace, train};

/// The openings have no fights yet, and neighbouring positions have the same ones.
const FIRST_MOVE: usize = 20;
const MOVES_APART: usize = 5;

fn positions(path: &Path) -> Vec<Board> {
    let mut workspace = Workspace::new(None, Waker::default());
    Action::Open(vec![Source::File(path.to_owned())]).perform(&mut workspace);
    workspace.wait_for_tasks();
    let tree = workspace.editor().tree();
    let nodes =
        tree.games().flat_map(|root| tree.main_line(root).skip(FIRST_MOVE).step_by(MOVES_APART));
    nodes.map(|node| Position::at(tree, node).board).collect()
}

fn main() {
    let [_, folder, rounds, output] = &std::env::args().collect::<Vec<_>>()[..] else {
        return println!(
            "Arguments: a folder of game records, the number of rounds, the file to write"
        );
    };
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let positions: Vec<Board> = paths.iter().flat_map(|path| positions(path)).collect();
    train(&positions, rounds.parse().expect("the rounds are a number"), |round| {
        let (samples, errors) = (round.samples, round.errors);
        println!(
            "{samples} positions learned, errors {:.4} and {:.3}",
            errors.chance, errors.policy
        );
        std::fs::write(output, round.weights).unwrap();
    });
}
