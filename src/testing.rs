//! What the unit tests of several modules share.

use fastrand::Rng;

use crate::app::workspace::{Source, Workspace, opening};
use crate::go::{Board, BoardSize, Color, Point, SuicideRule};
use crate::neural::testing::tiny_network_file;
use crate::neural::{Arithmetic, Description, Evaluator, Network, NetworkError};
use crate::record::tree::{NodeId, Tree};
use crate::study::collection::Collection;
use crate::study::rating::Evaluation;
use crate::study::{Import, RatingSource};
use crate::task::{Progress, Waker};

pub fn read(sgf: &str) -> Collection {
    Collection::read(sgf.into()).unwrap()
}

pub fn evaluated(sgf: &str) -> (Tree, Evaluation) {
    let mut collection = read(sgf);
    let evaluation = collection.evaluate(Default::default());
    (collection.tree, evaluation)
}

pub fn first_game(sgf: &str) -> (Tree, NodeId) {
    let tree = read(sgf).tree;
    let root = tree.games().next().unwrap();
    (tree, root)
}

/// The leaves' ratings in file order after an import, `?` for none.
pub fn imported(sgf: &str, source: RatingSource) -> String {
    let mut tree = read(sgf).tree;
    tree.apply_all(Import::of(&tree, source).edits);
    let leaves =
        tree.games().flat_map(|root| tree.subtree(root)).filter(|&node| tree.is_leaf(node));
    let rating = |leaf| tree.properties(leaf).get("V").map_or("?", |value| value.raw());
    Vec::from_iter(leaves.map(rating)).join(" ")
}

/// A zip file with these names and contents.
pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in files {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut writer, content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// One of the changes that damage a file.
pub fn mutate(bytes: &mut Vec<u8>, rng: &mut Rng) {
    const PIECES: [&str; 16] = [
        "(",
        ")",
        ";",
        "[",
        "]",
        "\\",
        ":",
        "\n",
        ",",
        "/",
        "é",
        "99999999999",
        "-",
        "AB",
        "SZ[1]",
        "CA[sjis]",
    ];
    let at = rng.usize(..=bytes.len());
    let end = rng.usize(at..=bytes.len().min(at + 8));
    match rng.u8(..8) {
        0 => bytes.truncate(at),
        1 => bytes.insert(at, rng.u8(..)),
        2 | 3 => drop(bytes.drain(at..end)),
        4 => bytes.extend_from_within(at..end),
        _ => drop(bytes.splice(at..at, PIECES[rng.usize(..PIECES.len())].bytes())),
    }
}

pub fn written(tree: &Tree) -> String {
    let mut bytes = Vec::new();
    crate::record::sgf::write(tree, &mut bytes, &Progress::default()).unwrap();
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
    let sources = vec![Source::Bytes { name: "test".to_owned(), bytes: sgf.into() }];
    opening::open(&mut workspace, sources, None);
    workspace.wait_for_tasks();
    workspace
}

pub const GIB: &str = r"\HS
\[GAMEBLACKNAME=Fern [x] (8K)\]
\[GAMEWHITENAME=moss(5K)\]
\[GAMEDATE=2021- 3- 9-12-00-00\]
\[GAMEINFOMAIN=GBKIND:3,GRLT:1,ZIPSU:45,DUM:0,GONGJE:5\]
\HE

\GS
2 1 0
4 0 &4
INI 0 1 3 &4
STO 0 2 2 15 15
SKI 0 3
STO 0 4 2 12 16
\GE
";

pub const NGF: &str = "Club game\n9\nmoss   9DP\nfern    4D*\nthe club\n0\n0\n6\n20210309 [12:00]\n5\n\
                       Black loses by resign\n2\nPMABBDHHD\nPMACWAAAA\n";

pub const UGF: &str = "[Header]\nDate=2021/03/09,12:00\nRule=JPN\nSize=9\nHdcp=2,-5.50\nWinner=B,C\n\
    CoordinateType=IGS\nPlayerB=fern,2k,,\nPlayerW=moss,1d,,\n\
    [Data]\nGG,B1,0,0\nCC,B1,0,0\nGC,W1,1,0\nCG,B1,2,0\nYA,W1,3,0\n\
    [ReviewNode]\nNODE,1,0,0,0\nNODE,2,2,7,7\n VARIATION,\n  NODE,5,1,5,5\n VARIATIONEND,\n\
    NODE,3,1,3,3\nNODE,4,2,20,20\n[ReviewComment]\n.Comment,1\n hello\n.Comment,5\nbetter [2k]\n";

/// White may not retake the ko at `i2`.
pub const FEN: &str = "10/10/10/10/10/10/10/10/7wb1/6wb1b/7wb1/ w i2 3 1 41";

/// Rows from the top left of a board: `X` and `O` are stones, `@` a white stone, and any other
/// character an empty point.
pub fn board_from(rows: &[&str], size: BoardSize) -> Board {
    let mut board = Board::new(size, SuicideRule::Forbidden);
    for (y, row) in (0..).zip(rows) {
        for (x, sign) in (0..).zip(row.chars()) {
            let white = "O@".contains(sign).then_some(Color::White);
            let stone = "X".contains(sign).then_some(Color::Black).or(white);
            board.set_up(Point::new(x, y), stone);
        }
    }
    board
}

/// The address of a server on loopback that answers one request, and hangs up after `then`.
pub fn serve_once(response: Vec<u8>, then: impl FnOnce() + Send + 'static) -> String {
    use std::io::{BufRead, BufReader, Write};
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let mut client = listener.accept().unwrap().0;
        BufReader::new(&client).lines().map_while(Result::ok).find(String::is_empty);
        client.write_all(&response).ok();
        then();
    });
    url
}

pub fn read_network(file: &[u8]) -> Result<Network, NetworkError> {
    read_network_for(Arithmetic::default(), file)
}

pub fn read_network_for(arithmetic: Arithmetic, file: &[u8]) -> Result<Network, NetworkError> {
    let progress = &Progress::default();
    let description = Description::read(file, file.len() as u64, progress)?;
    Ok(Network::compile(description, arithmetic, progress)?)
}

/// Its weights are random, so it knows nothing of Go.
pub fn tiny_evaluator() -> Evaluator {
    Evaluator::new(read_network(&tiny_network_file(8, true)).unwrap()).unwrap()
}
