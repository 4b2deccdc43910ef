//! The files that are measured: each shape at full size and at a tenth of it.

use std::path::{Path, PathBuf};

use fastrand::Rng;

pub struct Shape {
    pub name: &'static str,
    pub full: PathBuf,
    pub tenth: PathBuf,
}

pub fn write_all(folder: &Path) -> Vec<Shape> {
    let shape = |name: &'static str, size: usize, make: fn(usize) -> String| {
        let [full, tenth] =
            [size, size / 10].map(|size| write(folder, &format!("{name} {size}"), &make(size)));
        Shape { name, full, tenth }
    };
    vec![
        shape("1,000,000-node tree", 1_000_000, joseki_tree),
        shape("200,000-move line", 200_000, |moves| format!("{ROOT}{}V[1])", random_moves(moves))),
        shape("50,000 children", 50_000, wide_node),
        shape("20,000 games", 20_000, |games| {
            format!("{ROOT}PB[a]PW[b]{}V[1])\n", random_moves(50)).repeat(games)
        }),
        shape("10 MB comment", 10_000_000, |bytes| {
            format!("{ROOT}C[{}];B[aa]V[1])", "a [b\\] cd\n".repeat(bytes / 10))
        }),
    ]
}

pub fn write(folder: &Path, name: &str, sgf: &str) -> PathBuf {
    let path = folder.join(name.replace([' ', ','], "")).with_extension("sgf");
    std::fs::write(&path, sgf).unwrap();
    path
}

const ROOT: &str = "(;GM[1]FF[4]CA[UTF-8]SZ[19]KM[6.5]";

/// Anywhere on the board, so there are captures and illegal moves.
fn random_moves(count: usize) -> String {
    let mut rng = Rng::with_seed(1);
    (0..count)
        .map(|turn| {
            format!(";{}[{}{}]", ["B", "W"][turn % 2], rng.char('a'..='s'), rng.char('a'..='s'))
        })
        .collect()
}

pub fn database(bytes: usize) -> String {
    let game = game();
    game.repeat(bytes / game.len())
}

/// An unrated game of the usual length, as in a database of professional games. The players fill a
/// half of the board each, so every move is legal.
pub fn game() -> String {
    let letter = |line: usize| char::from(b'a' + line as u8);
    let stone = |turn: usize| {
        let (x, y) = (turn / 2 % 19, turn / 2 / 19 + turn % 2 * 10);
        let gap = if turn % 10 == 9 { "\n" } else { "" };
        format!(";{}[{}{}]{}", ["B", "W"][turn % 2], letter(x), letter(y), gap)
    };
    let moves: String = (0..210).map(stone).collect();
    format!(
        "(;EV[League]PB[Fern]BR[9p]PW[Moss]WR[9p]TM[3h]KM[6.5]RE[B+R]DT[2001-02-03]\n{moves})\n"
    )
}

fn wide_node(children: usize) -> String {
    let mut rng = Rng::with_seed(1);
    let child =
        |_| format!("(;B[{}{}]V[{}])", rng.char('a'..='s'), rng.char('a'..='j'), rng.i16(..));
    format!("{ROOT}{})", (0..children).map(child).collect::<String>())
}

/// Forks of up to four, a comment on every tenth node, and every leaf rated.
pub fn joseki_tree(nodes: usize) -> String {
    enum Step {
        Grow { nodes: usize, depth: usize, opens: bool },
        Close,
    }
    let mut rng = Rng::with_seed(1);
    let mut sgf = ROOT.to_owned();
    let mut steps = vec![Step::Grow { nodes, depth: 0, opens: false }];
    while let Some(step) = steps.pop() {
        let Step::Grow { nodes, depth, opens } = step else {
            sgf.push(')');
            continue;
        };
        if depth > 0 {
            // Each depth has four points of its own on the even rows, so every move is legal.
            let point = (depth * 4 + rng.usize(..4)) * 7 % 190;
            let [x, y] = [point % 19, point / 19 * 2].map(|line| char::from(b'a' + line as u8));
            sgf += &format!("{};{}[{x}{y}]", if opens { "\n(" } else { "" }, ["W", "B"][depth % 2]);
        }
        if rng.u8(..10) == 0 {
            sgf += "C[Black builds a wall and White takes the corner; the ladder matters.]";
        }
        let below = nodes - 1;
        let wanted =
            if below < 12 && rng.u8(..100) < 85 { 1 } else { [1, 2, 2, 3, 4][rng.usize(..5)] };
        let width = below.min(wanted);
        if width == 0 {
            sgf += &format!("V[{}]", f32::from(rng.i8(-40..=40)) / 2.0);
        }
        let mut left = below;
        for later in (0..width).rev() {
            let share = if later == 0 { left } else { rng.usize(1..=left - later) };
            left -= share;
            steps.extend((width > 1).then_some(Step::Close));
            steps.push(Step::Grow { nodes: share, depth: depth + 1, opens: width > 1 });
        }
    }
    sgf + ")"
}
