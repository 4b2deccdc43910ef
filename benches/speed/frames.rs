//! The cost of edits and of frames.

use std::path::Path;
use std::time::Duration;

use yomi::internals::{Action, Command, Evaluation, Move};

use crate::shapes::{self, Shape};
use crate::window::{Window, new_move, open};
use crate::{median, milliseconds, timed};

const ROUNDS: usize = 15;

pub fn updates(tree: &Path, folder: &Path) {
    let mut workspace = open(tree, folder);
    let afresh = median((0..5).map(|_| timed(|| drop(Evaluation::of(workspace.editor().tree())))));
    let (mut ratings, mut moves) = (Vec::new(), Vec::new());
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..1000 {
        let tree = workspace.editor().tree();
        let start = tree.ids().nth(rng.usize(..tree.id_limit() - 1)).unwrap();
        Action::GoTo(tree.main_line(start).last().unwrap()).perform(&mut workspace);
        let played = workspace.editor().mover();
        let Action::Click(point, _) = new_move(&workspace) else { continue };
        let editor = workspace.editor_mut();
        moves.push(timed(|| editor.play(Move::at(played, point)).unwrap()));
        let rating = Command::PRESETS[round % 5].preset_rating().unwrap();
        ratings.push(timed(|| editor.rate(rating).unwrap()));
    }
    println!("\n| Updating the big tree's values | Time | Times cheaper |\n|---|--:|--:|");
    println!("| Afresh | {:.1} ms | |", milliseconds(afresh));
    for (name, time) in [("A rating", median(ratings)), ("A new move", median(moves))] {
        let speedup = afresh.div_duration_f64(time);
        println!("| {name} | {:.1} µs | {:.0} |", time.as_secs_f64() * 1e6, speedup);
    }
    let kogo_sized = shapes::write(folder, "dictionary", &shapes::joseki_tree(62_749));
    let opening = median((0..5).map(|_| timed(|| drop(open(&kogo_sized, folder)))));
    println!("\nOpening 62,749 nodes in the window's loader: {:.0} ms", milliseconds(opening));
}

pub fn frames(shapes: &[Shape], folder: &Path) {
    let small = shapes::write(folder, "small", &shapes::joseki_tree(1000));
    let mut windows = [&shapes[0].full, &small].map(|file| Window::open(file, folder));
    for window in &mut windows {
        window.frame_after(Command::UnfoldAll);
        (0..4).for_each(|_| window.settle());
    }
    let rounds: Vec<[Duration; 2]> =
        (0..200).map(|_| windows.each_mut().map(|window| timed(|| _ = window.frame()))).collect();
    let [big, small] =
        [0, 1].map(|index| milliseconds(median(rounds.iter().map(|round| round[index]))));
    let [big_shapes, small_shapes] = windows.each_mut().map(Window::frame);
    println!(
        "\nA frame, unfolded: {big:.2} ms on the big tree ({big_shapes} shapes), {small:.2} ms on 1,000 nodes ({small_shapes} shapes); ratio {:.2}",
        big / small
    );

    println!(
        "\n| Action and frame, median (worst) in ms | Step | New move | Next unrated | Rating | Delete | Undo | Sort, its undo |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let [unfolded, _] = windows;
    print_actions("1,000,000-node tree, unfolded", unfolded);
    shapes.iter().for_each(|shape| print_actions(shape.name, Window::open(&shape.full, folder)));
}

/// At the end of the main line, the deepest place.
fn print_actions(name: &str, mut window: Window) {
    window.frame_after(Command::End);
    window.settle();
    let round = |_| {
        let step = window.frame_after(Command::Back).max(window.frame_after(Command::Forward));
        let played = window.frame_after(new_move(&window.app.workspace));
        window.frame_after(Command::Start);
        let next = window.frame_after(Command::NextUnrated);
        let [rating, delete, undo] = [Command::RatePlus1, Command::DeleteBranch, Command::Undo]
            .map(|command| window.frame_after(command));
        let sort = window.frame_after(Command::SortTree).max(window.frame_after(Command::Undo));
        [step, played, next, rating, delete, undo, sort]
    };
    let rounds: Vec<[Duration; 7]> = (0..ROUNDS).map(round).collect();
    print!("| {name} |");
    for index in 0..7 {
        let times = || rounds.iter().map(|round| round[index]);
        let worst = milliseconds(times().max().unwrap());
        print!(" {:.1} ({:.1}) |", milliseconds(median(times())), worst);
    }
    println!();
}
