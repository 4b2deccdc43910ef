//! Building a tree from the library, and finding its commonest unrated leaf.

use super::naive::random_record;
use crate::go::{BoardSize, Point, Region};
use crate::library::testing::{every_copy, found, game, library_of, nodes, region};
use crate::library::{Filter, LibraryLines, LineChoice, Pattern, commonest_unrated_leaf};
use crate::record::Position;
use crate::task::Progress;
use crate::testing::{compact, first_game, for_seeds, random_game};

/// Builds below the first move, and returns the tree with the report.
fn built(sgf: &str, games: &[&str], least_times: usize) -> (String, String) {
    built_by(sgf, games, LineChoice { least_times, follows_tenuki: true })
}

fn built_by(sgf: &str, games: &[&str], choice: LineChoice) -> (String, String) {
    let library = library_of(&Vec::from_iter(games.iter().map(|moves| game("", moves))));
    let (mut tree, root) = first_game(sgf);
    let top = tree.first_child(root).unwrap();
    let Position { board, turn, .. } = Position::at(&tree, top);
    let (pattern, progress) = (Pattern::of(&board, region("K19:T10"), turn), Progress::default());
    let lines =
        LibraryLines::find(&library, &every_copy(), &tree, top, &pattern, choice, &progress)
            .unwrap();
    let edits = lines.edits(&mut tree);
    tree.apply_all(edits);
    (compact(&tree), lines.report())
}

const GAMES: [&str; 7] = [
    "Q16 R17 Q17 R16",
    "D4 C3 C4 D3 E3",
    "pass Q4 R3 D16 K4 R4 Q3",
    "Q16 R14 D4 O17",
    "D16 F17 Q4 C14",
    "Q16 O17 R14",
    "Q16 R14 R15",
];

#[test]
fn lines_are_counted_in_any_corner_and_mirror_image_and_the_commonest_comes_first() {
    let (tree, report) = built("(;;B[pd])", &GAMES, 2);
    assert_eq!(tree, format!("(;;B[pd]({})({}))", nodes("W:R14 W:O17"), nodes("W:R17 R16 Q17")));
    assert_eq!(report, "Added 5 moves that were played at least 2 times, with 2 leaves to rate.");
    assert!(built("(;;B[pd])", &GAMES, 5).1.starts_with("The library has no further line"));
}

#[test]
fn the_trees_own_mirror_images_passes_and_ratings_are_kept() {
    let own = format!("(;;B[pd]({})({}V[1]))", nodes("W:O17 pass"), nodes("W:R17 Q17"));
    let (tree, report) = built(&own, &GAMES, 2);
    assert_eq!(tree, own.replace(";B[]", &nodes("B:pass R14")));
    assert!(report.contains("beyond 1 rated leaf"), "{report}");
}

#[test]
fn without_tenuki_a_line_ends_where_a_player_turns_elsewhere() {
    let games = ["Q16 D4 D16 R14 O17 C3 C4 S16", "Q16 D4 R14", "Q16 R10"];
    let (tree, _) =
        built_by("(;;B[pd])", &games, LineChoice { least_times: 1, follows_tenuki: false });
    assert_eq!(tree, game("", "Q16 R14 O17"));
}

#[test]
fn a_line_ends_where_it_would_retake_a_ko_without_the_threat() {
    let ko = "Q16 R16 P15 S15 Q14 R14 D4 Q15 R15 D16 C16 Q15";
    let (tree, _) = built("(;;B[pd])", &[ko], 1);
    assert_eq!(tree, game("", "Q16 R16 P15 S15 Q14 R14 W:Q15 R15"));
}

#[test]
fn the_commonest_leaf_is_the_one_that_a_search_for_each_would_choose() {
    let found_leaves = std::cell::Cell::new(0);
    for_seeds(|rng| {
        let size = BoardSize::new(5, 5).unwrap();
        let library = library_of(&Vec::from_iter((0..12).map(|_| random_record(rng, size))));
        let (tree, root) = first_game(&random_game(rng).replace("V[", "XV["));
        let region =
            Region { min: Point::new(rng.u8(..2), 0), max: Point::new(rng.u8(1..5), rng.u8(1..5)) };
        let has_turn = rng.bool();
        let matches = |leaf| {
            let Position { board, turn, .. } = Position::at(&tree, leaf);
            let filter = Filter { to_move: has_turn.then_some(turn), ..Filter::default() };
            found(&library, &Pattern::of(&board, region, turn), &filter).tally.count as usize
        };
        let most =
            tree.subtree(root).filter(|&node| tree.is_leaf(node)).map(matches).max().unwrap();
        let filter =
            Filter { to_move: has_turn.then_some(crate::go::Color::Black), ..Filter::default() };
        let best =
            commonest_unrated_leaf(&library, &filter, &tree, root, region, &Progress::default())
                .unwrap();
        assert_eq!(
            best.map(|best| [best.matches, matches(best.leaf)]),
            (most > 0).then_some([most; 2])
        );
        found_leaves.set(found_leaves.get() + usize::from(most > 0));
    });
    assert!(found_leaves.get() > 50);
}
