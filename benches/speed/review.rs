//! A review by the built-in engine in the window: how soon it shows, and what frames cost meanwhile.

use std::path::Path;
use std::time::{Duration, Instant};

use yomi::internals::{Action, Command, NetworkSource, Workspace};

use crate::window::{Window, new_move};
use crate::{median, milliseconds, timed};

/// Between two frames, as on a screen of 60 Hz.
const PAUSE: Duration = Duration::from_millis(16);

/// Draws frames until `is_done`, and returns how long that took.
fn wait(
    window: &mut Window,
    frames: &mut Vec<Duration>,
    is_done: fn(&Workspace) -> bool,
) -> Duration {
    timed(|| {
        while !is_done(&window.app.workspace) {
            frames.push(timed(|| _ = window.frame()));
            std::thread::sleep(PAUSE);
        }
    })
}

fn print_frames(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let [high, worst] = [times.len() * 99 / 100, times.len() - 1].map(|at| milliseconds(times[at]));
    let middle = milliseconds(median(times));
    println!("| {name} | {middle:.1} ms (99%: {high:.1}, worst: {worst:.1}) |");
}

fn go_to_move(window: &mut Window, number: u32) {
    for action in [Command::MainLine.into(), Action::GoToMove(number)] {
        action.perform(&mut window.app.workspace);
    }
}

/// Plays a move of its own, and waits for its first score and then for the full search.
fn try_move(window: &mut Window, frames: &mut Vec<Duration>, number: u32) -> [Duration; 2] {
    go_to_move(window, number);
    new_move(&window.app.workspace).perform(&mut window.app.workspace);
    let first = wait(window, frames, |it| it.editor().assessment(it.editor().cursor()).is_some());
    let rest = wait(window, frames, |it| {
        it.editor().assessment(it.editor().cursor()).is_some_and(|scored| !scored.is_rough())
    });
    [first, first + rest]
}

fn print_tries(name: &str, tries: &[[Duration; 2]]) {
    let [first, full] = [0, 1].map(|at| median(tries.iter().map(|it| it[at])).as_secs_f64());
    println!("| A tried move {name}: first look, full search | {first:.2} s, {full:.2} s |");
}

pub fn run(network: &Path, game: &Path, folder: &Path) {
    let (mut window, mut frames) = (Window::open(game, folder), Vec::new());
    let install = Action::GetNetwork(NetworkSource::File(network.to_owned()), None);
    window.frame_after(install);
    let started = Instant::now();
    Action::Run(Command::Review).perform(&mut window.app.workspace);
    let first_graph = wait(&mut window, &mut frames, |workspace| {
        let analysis = workspace.editor().analysis();
        analysis.is_some_and(|it| it.standings.searched() == it.standings.all.len())
    });
    println!("| Measure | Time |\n|---|--:|");
    println!("| The first graph | {:.1} s |", first_graph.as_secs_f64());
    let tries = [30, 60, 90].map(|number| try_move(&mut window, &mut frames, number));
    go_to_move(&mut window, 0);
    let step = |_| {
        std::thread::sleep(PAUSE);
        timed(|| {
            Action::Run(Command::Forward).perform(&mut window.app.workspace);
            window.frame();
        })
    };
    let steps = Vec::from_iter((0..200).map(step));
    wait(&mut window, &mut frames, |workspace| workspace.tasks.all().is_empty());
    println!("| The whole review | {:.0} s |", started.elapsed().as_secs_f64());
    print_tries("during the review", &tries);
    let tries = [40, 70, 100].map(|number| try_move(&mut window, &mut Vec::new(), number));
    print_tries("after it", &tries);
    let idle = (0..200).map(|_| timed(|| _ = window.frame())).collect();
    print_frames("A frame with no engine at work", idle);
    print_frames("A frame during the review", frames);
    print_frames("A step and its frame during the review", steps);
}
