//! The cost of the game library: indexing, searching, and frames while the explorer follows.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command as Process, Stdio};
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use yomi::internals::{
    Action, Board, BoardSize, Color, Command, Filter, Library, LibraryAction, Look, Pattern, Point,
    Progress, Region, Store, SuicideRule, search,
};

use crate::window::Window;
use crate::{median, milliseconds, shapes, timed};

const YOMI: &str = env!("CARGO_BIN_EXE_yomi");
const GENERATED_GAMES: usize = 70_000;
const ROUNDS: usize = 7;

/// Kombilo's numbers for the kinds of pattern.
#[derive(Clone, Copy)]
enum Kind {
    Corner = 0,
    Side = 4,
    Centre = 8,
    WholeBoard = 9,
}

struct Query {
    name: &'static str,
    kind: Kind,
    /// Two corners, as the command line takes them.
    region: &'static str,
    black: &'static str,
    white: &'static str,
}

#[rustfmt::skip]
const QUERIES: [Query; 8] = [
    Query { name: "A19:G13 with Black D17 and White D15", kind: Kind::Corner, region: "A19:G13", black: "D17", white: "D15" },
    Query { name: "A corner with six stones", kind: Kind::Corner, region: "A19:G13", black: "D17 C15 C16", white: "D15 C14 D14" },
    Query { name: "A whole-board opening of four moves", kind: Kind::WholeBoard, region: "A19:T1", black: "Q16 Q3", white: "D4 D16" },
    Query { name: "A 7x5 side shape", kind: Kind::Side, region: "G19:N15", black: "H17 L17", white: "M16" },
    Query { name: "A 3x3 crosscut", kind: Kind::Centre, region: "J11:L9", black: "K10 L9", white: "L10 K9" },
    Query { name: "A 3x3 with six stones", kind: Kind::Centre, region: "J11:L9", black: "K11 J10 K9", white: "L11 K10 J9" },
    Query { name: "A 4x4 crosscut", kind: Kind::Centre, region: "J11:M8", black: "K10 L9", white: "L10 K9" },
    Query { name: "A 4x4 ko", kind: Kind::Centre, region: "J11:M8", black: "K11 J10 K9", white: "L11 K10 M10 L9" },
];

impl Query {
    fn points(names: &str) -> impl Iterator<Item = Point> {
        names.split([' ', ':']).map(|name| BoardSize::STANDARD.point_named(name).unwrap())
    }

    fn region(&self) -> Region {
        Region::around(Query::points(self.region)).unwrap()
    }

    fn board(&self) -> Board {
        let mut board = Board::new(BoardSize::STANDARD, SuicideRule::Forbidden);
        Query::points(self.black).for_each(|point| board.set_up(point, Some(Color::Black)));
        Query::points(self.white).for_each(|point| board.set_up(point, Some(Color::White)));
        board
    }

    fn sgf(&self) -> String {
        let list =
            |names| Query::points(names).map(|it| format!("[{}]", it.to_sgf())).collect::<String>();
        format!("(;AB{}AW{})", list(self.black), list(self.white))
    }

    fn peer_line(&self) -> String {
        let (board, region) = (self.board(), self.region());
        let mark =
            |point| board.stone(point).map_or('.', |it| if it == Color::Black { 'X' } else { 'O' });
        let marks: String = region.points().map(mark).collect();
        format!("{} {} {} {marks}\n", self.kind as u8, region.width(), region.height())
    }
}

/// Each move is near the last, or now and then anywhere.
fn generated_game(rng: &mut Rng) -> String {
    let (size, mut last) = (BoardSize::STANDARD, Point::new(3, 3));
    let (mut board, mut sgf) =
        (Board::new(size, SuicideRule::Forbidden), format!("(;DT[{}]", rng.u16(1950..2020)));
    for color in Color::BOTH.into_iter().cycle().take(210) {
        let reach = if rng.u8(..6) == 0 { 36 } else { 3 };
        let free = Vec::from_iter(size.within(last, reach).filter(|&it| board.stone(it).is_none()));
        last = rng.choice(free).unwrap_or(last);
        board.set_up(last, Some(color));
        sgf += &format!(";{}[{}]", color.letter(), last.to_sgf());
    }
    sgf + ")"
}

struct Cost {
    seconds: f64,
    megabytes: f64,
}

/// Processor time and peak memory, by GNU time.
fn cost_of(words: &[&Path]) -> Cost {
    let output =
        Process::new("time").args(["-f", "%U %S %M"]).args(words).stdout(Stdio::null()).output();
    let output = output.expect("GNU time is not installed");
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{errors}");
    let figures = Vec::from_iter(
        errors.lines().last().unwrap().split(' ').map(|it| it.parse::<f64>().unwrap()),
    );
    Cost { seconds: figures[0] + figures[1], megabytes: figures[2] / 1000.0 }
}

fn print_index(name: &str, words: &[&Path], index: &Path) -> f64 {
    std::fs::create_dir_all(index).unwrap();
    let Cost { seconds, megabytes } = cost_of(words);
    let bytes: u64 =
        index.read_dir().unwrap().map(|it| it.unwrap().metadata().unwrap().len()).sum();
    println!("| {name} | {seconds:.2} s | {megabytes:.0} MB | {:.0} MB |", bytes as f64 / 1e6);
    seconds
}

fn load(index: &Path) -> Arc<Library> {
    let store = Store::at(index.into());
    store.update(&Arc::default(), None, Look::Quick, &Progress::default()).unwrap().library
}

/// `games` holds one game in each file. `peer` drives Kombilo, as `docs/development/library-method.md` says.
pub fn run(games: Option<&Path>, peer: Option<&Path>, folder: &Path) {
    let [generated, tenth, index, tenth_index, peer_index] =
        ["games", "tenth", "library", "tenth index", "peer"].map(|name| folder.join(name));
    if games.is_none() {
        let mut rng = Rng::with_seed(1);
        std::fs::create_dir(&generated).unwrap();
        (0..GENERATED_GAMES).for_each(|it| {
            _ = shapes::write(&generated, &it.to_string(), &generated_game(&mut rng))
        });
    }
    let games = games.unwrap_or(&generated);
    let mut files = Vec::from_iter(games.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    files.sort();
    std::fs::create_dir(&tenth).unwrap();
    for file in files.iter().step_by(10) {
        std::fs::copy(file, tenth.join(file.file_name().unwrap())).unwrap();
    }

    println!(
        "| Indexing {} files | Processor time | Peak memory | On the disk |\n|---|--:|--:|--:|",
        files.len()
    );
    let yomi = |name, games: &Path, index: &Path| {
        let words = [YOMI, "library", "add", "--library"].map(Path::new);
        print_index(name, &[&words[..], &[index, games]].concat(), index)
    };
    let database = peer_index.join("games.db");
    let theirs = peer.map(|peer| {
        print_index("Kombilo", &[peer, "index".as_ref(), &database, games], &peer_index)
    });
    let [whole, part] =
        [yomi("Yomi", games, &index), yomi("Yomi, a tenth of the files", &tenth, &tenth_index)];
    let ratio = theirs.map_or(f64::NAN, |it| whole / it);
    println!("\nTo Kombilo: {:.3}. To a tenth: {:.1}.", ratio, whole / part);
    print_searches([&index, &tenth_index], peer.map(|peer| [peer, &database]), folder);
    print_frames(games, folder);
}

struct PeerAnswer {
    games: usize,
    matches: u32,
    time: Duration,
}

fn ask_peer([peer, database]: [&Path; 2], query: &Query) -> PeerAnswer {
    let mut process = Process::new(peer);
    let search = process.arg("search").arg(database).stdin(Stdio::piped());
    let mut child = search.stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(query.peer_line().as_bytes()).unwrap();
    let answer = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let words = Vec::from_iter(answer.split_whitespace());
    let time = Duration::from_secs_f64(words[2].parse().unwrap());
    PeerAnswer { games: words[0].parse().unwrap(), matches: words[1].parse().unwrap(), time }
}

fn print_searches(indexes: [&PathBuf; 2], peer: Option<[&Path; 2]>, folder: &Path) {
    println!(
        "\n| Search | Games, matches | Time | To a tenth | The whole command | Kombilo's games, matches | Its time | Ratio |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let libraries = indexes.map(|index| load(index));
    // Kombilo counts every copy of a game.
    let filter = Filter { counts_duplicates: true, ..Filter::default() };
    for query in &QUERIES {
        let pattern = Pattern::of(&query.board(), query.region(), Color::Black);
        let find = |library| search(library, &pattern, &filter, &[], &Progress::default()).unwrap();
        let rounds = Vec::from_iter(
            (0..ROUNDS).map(|_| libraries.each_ref().map(|it| timed(|| _ = find(it)))),
        );
        let [whole, tenth] = [0, 1].map(|index| median(rounds.iter().map(|round| round[index])));
        let mut command = Process::new(YOMI);
        command.args(["library", "search", "--region", query.region, "--library"]).arg(indexes[0]);
        command.arg(shapes::write(folder, "query", &query.sgf())).stdout(Stdio::null());
        let process =
            median((0..ROUNDS).map(|_| timed(|| assert!(command.status().unwrap().success()))));
        let found = find(&libraries[0]);
        print!(
            "| {} | {}, {} | {:.1} ms |",
            query.name,
            found.games,
            found.tally.count,
            milliseconds(whole)
        );
        print!(" {:.1} | {:.0} ms |", whole.div_duration_f64(tenth), milliseconds(process));
        match peer.map(|peer| ask_peer(peer, query)) {
            Some(PeerAnswer { games, matches, time }) => {
                println!(
                    " {games}, {matches} | {:.0} ms | {:.2} |",
                    milliseconds(time),
                    whole.div_duration_f64(time)
                )
            }
            None => println!(" | | |"),
        }
    }
}

/// Steps through every node of the joseki sample, and draws frames until each result is there.
fn print_frames(games: &Path, folder: &Path) {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("sample-games/star-point-joseki.sgf");
    let mut window = Window::open(&sample, folder);
    window.frame_after(LibraryAction::Add(vec![games.into()]));
    window.frame_after(Action::DismissPrompt);
    window.frame_after(Command::Explorer);
    let editor = window.app.workspace.editor();
    let nodes = Vec::from_iter(editor.tree().subtree(editor.root()));
    let (mut frames, mut waits) = (Vec::new(), Vec::new());
    for &node in nodes.iter().cycle().take(5 * nodes.len()) {
        let mut step = Some(Action::GoTo(node));
        waits.push(timed(|| {
            while step.is_some() || window.app.workspace.library.is_busy() {
                frames.push(timed(|| {
                    step.take()
                        .into_iter()
                        .for_each(|step| step.perform(&mut window.app.workspace));
                    window.frame();
                }));
                std::thread::sleep(Duration::from_millis(1));
            }
        }));
    }
    println!(
        "\n| Stepping through a joseki with the explorer open | Median in ms | Worst in ms |\n|---|--:|--:|"
    );
    for (name, times) in [("A frame", frames), ("From the step until its result shows", waits)] {
        let worst = milliseconds(*times.iter().max().unwrap());
        println!("| {name} | {:.1} | {worst:.1} |", milliseconds(median(times)));
    }
}
