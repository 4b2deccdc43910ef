//! On a folder of marked problems: how many are won by their marks, can be drilled, and how many
//! ratings "Next leaf that matters" saves.
//!
//! `cargo bench --features internals --bench problems -- FOLDER`

use std::path::Path;

use yomi::internals::{
    Action, Click, Command, DrillOptions, DrillScope, Source, Waker, Workspace, node_move,
};

fn run(workspace: &mut Workspace, action: impl Into<Action>) {
    action.into().perform(workspace);
    workspace.wait_for_tasks();
}

fn open(path: &Path) -> Workspace {
    let mut workspace = Workspace::new(None, Waker::default());
    run(&mut workspace, Action::Open(vec![Source::File(path.to_owned())]));
    workspace
}

/// Plays the best move by the marks until the drill ends.
fn is_drilled(path: &Path) -> bool {
    let mut workspace = open(path);
    run(&mut workspace, Action::StartDrill(DrillScope::Collection, DrillOptions::default()));
    for _ in 0..100 {
        let Some(attempt) =
            workspace.drill().map(|drill| drill.attempt()).filter(|attempt| !attempt.is_over())
        else {
            break;
        };
        let (tree, size) = (&attempt.problem.tree, workspace.editor().size());
        let best = attempt
            .problem
            .evaluation
            .best_line(tree, attempt.node)
            .skip(1)
            .find_map(|node| node_move(tree.properties(node), size));
        let point = best.and_then(|best| best.vertex.point());
        run(
            &mut workspace,
            point.map_or(Command::Pass.into(), |point| Action::Click(point, Click::Primary)),
        );
    }
    workspace.drill().is_some_and(|drill| drill.results().at_once == 1)
}

fn main() {
    let Some(folder) = std::env::args().skip(1).find(|word| word != "--bench") else {
        return println!("Name a folder of marked problems to measure them.");
    };
    let (mut files, mut won, mut drilled, mut leaves, mut asked) = (0, 0, 0, 0, 0);
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let (mut marked, mut blank) = (open(&path), open(&path));
        run(&mut marked, Command::ImportMarks);
        run(&mut blank, Command::ScaleLife);
        let (truth, root) = (marked.editor().evaluation(), marked.editor().root());
        let solver = marked.editor().best_line().iter().skip(1).find_map(|&node| truth[node].side);
        let sign = if solver.is_some_and(|solver| solver.letter() == "W") { -1.0 } else { 1.0 };
        while let Ok(leaf) = blank.editor().leaf_that_matters() {
            // A leaf that the marks leave open counts as a failure of the solver.
            let value = truth[leaf].value().map_or(-2.0 * sign, yomi::Rating::for_black);
            run(&mut blank, Action::GoTo(leaf));
            run(&mut blank, Action::SetRatingDraft(value.to_string()));
            run(&mut blank, Action::SubmitRating);
            asked += 1;
        }
        // Where the answer is a seki, that is the win.
        let is_won = truth[root].provisional().is_some_and(|value| value.for_black() * sign >= 0.0);
        (files, won, drilled) =
            (files + 1, won + u32::from(is_won), drilled + u32::from(is_won && is_drilled(&path)));
        leaves += truth[root].leaves;
    }
    let saved = 100.0 * (1.0 - f64::from(asked) / f64::from(leaves));
    println!("{files} files, {won} won by their marks, {drilled} of those drilled to the end");
    println!("{asked} of {leaves} leaves had to be rated: {saved:.1}% saved");
}
