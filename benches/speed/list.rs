//! The cost of the list of games in a large collection.

use std::path::Path;
use std::time::Duration;

use egui::Event;
use yomi::internals::{Action, Command};

use crate::window::Window;
use crate::{median, milliseconds, shapes, timed};

const GAMES: usize = 70_000;
const ROUNDS: usize = 15;

pub fn run(folder: &Path) {
    let file = shapes::write(folder, "list", &shapes::game().repeat(GAMES));
    let mut window = Window::open(&file, folder);
    let games = window.app.workspace.editor().games().to_vec();
    println!("| In a list of {GAMES} games | Median in ms | Worst in ms |\n|---|--:|--:|");
    let mut measure = |name: &str, act: &dyn Fn(&mut Window, usize) -> Duration| {
        let times = Vec::from_iter((0..ROUNDS).map(|round| act(&mut window, round)));
        let worst = times.iter().copied().max().unwrap();
        println!("| {name} | {:.1} | {:.1} |", milliseconds(median(times)), milliseconds(worst));
    };
    measure("Opening it, with the pictures of its rows", &|window, round| {
        window.frame_after(Action::DismissPrompt);
        window.frame_after(Action::GoTo(games[round * 4001]));
        window.frame_after(Command::Games)
    });
    measure("Moving a game", &|window, round| {
        window.frame_after(Action::MoveGame(games[round], GAMES / 2))
    });
    measure("Renaming a game", &|window, round| {
        window.frame_after(Action::NameGame(games[round], "New".to_owned()))
    });
    measure("Ticking all", &|window, round| {
        window.frame_after(Action::TickGames(games.clone(), round % 2 == 0))
    });
    measure("A letter of the filter", &|window, round| {
        let letter = &"fern moss league"[round..=round];
        timed(|| _ = window.frame_with(vec![Event::Text(letter.to_owned())]))
    });
}
