//! Games against a repertoire.

use crate::library::repertoire::GamesCheck;
use crate::library::testing::{every_copy, game, library_of, nodes};
use crate::study::rating::Scale;
use crate::study::wording::moves_to;
use crate::task::Progress;
use crate::testing::read;

/// The star point, with the 3-3 invasion and the knight's approach.
fn star_point() -> String {
    let invasion =
        format!("{}({}V[0])({}V[-3])", nodes("W:R17"), nodes("Q17 R16 R15"), nodes("S17 R16"));
    let approach = format!("{}({}V[0])({}V[-4])", nodes("W:R14"), nodes("O17 S16"), nodes("W:O17"));
    format!("(;;B[pd]({invasion})({approach}))")
}

fn compared(sgf: &str, games: &[String], player: Option<&str>) -> (Vec<String>, GamesCheck) {
    let (tree, library) = (read(sgf).tree, library_of(games));
    let roots = Vec::from_iter(tree.games());
    let comparison =
        GamesCheck::of(&library, &every_copy(), &tree, &roots, player, &Progress::default())
            .unwrap();
    let line = |it: &crate::library::repertoire::Departure| {
        let (place, choice) = (moves_to(&tree, it.node, it.size), it.choice.title(it.size));
        let verdict = it.verdict_text(Scale::Points);
        format!("{place} / {choice} / {} x{} / {}", it.who(), it.occurrences.len(), verdict)
    };
    (comparison.departures.iter().map(line).collect(), comparison)
}

fn departures(sgf: &str, moves: &str) -> Vec<String> {
    compared(sgf, &[game("PB[Fern]PW[Moss]", moves)], Some("fern")).0
}

#[test]
fn one_departure_is_counted_in_every_corner_orientation_and_colour() {
    let games = [
        game("PB[Fern]PW[Moss]", "Q16 R17 S17 R16"),
        game("PB[Fern]PW[Oak]", "D4 K14 Q4 C3 C2 R3 S3"),
        game("PB[Ash]PW[Fern]", "C3 D16 C17 B17"),
        game("PB[Ash]PW[Fern]", "Q16 R17 Q17 R16 R15 S15"),
    ];
    let (lines, comparison) = compared(&star_point(), &games, None);
    assert_eq!(lines, ["B Q16, W R17 / B S17 / you x4 / costs 3 points against B Q17"]);
    assert_eq!(
        comparison.report(),
        "In 4 games, 5 corners began as the tree does, and 4 left it or had a worse move."
    );
    let occurrences = comparison.departures[0].occurrences.iter();
    let places = occurrences.map(|it| (it.corner.unwrap().name(), it.move_number));
    let expected = [("upper right", 3), ("lower left", 5), ("lower right", 7), ("upper left", 4)];
    assert!(places.eq(expected));
}

#[test]
fn a_move_that_the_tree_lacks_has_no_cost_and_its_mirror_images_are_one() {
    let games =
        [game("PW[Fern]", "Q16 R13"), game("PW[Fern]", "Q16 N17"), game("PB[Fern]", "D4 G3")];
    assert_eq!(
        compared(&star_point(), &games, None).0,
        [
            "B Q16 / W R13 / you x2 / not in the tree",
            "B Q16 / W R13 / opponent x1 / not in the tree"
        ]
    );
}

#[test]
fn stones_on_the_side_are_elsewhere_unless_they_are_pincers_or_extensions() {
    assert_eq!(departures(&star_point(), "Q16 K16 Q10 R17 Q17 R16"), [""; 0]);
    let expected = ["B Q16, W R14 / B R10 / you x1 / not in the tree"];
    assert_eq!(departures(&star_point(), "Q16 R14 R10"), expected);
    // Here it extends from the other corner's stone.
    assert_eq!(departures(&star_point(), "Q16 R14 R7 D4 R10 D16 O17"), [""; 0]);
}

#[test]
fn a_tenuki_is_the_departure_of_the_player_who_left_the_corner() {
    let expected = ["B Q16, W R14 / B tenuki, W O17 / you x1 / costs 4 points against B O17"];
    assert_eq!(departures(&star_point(), "Q16 R14 C3 O17"), expected);
    let expected = ["B Q16, W R17 / B tenuki, W R16 / you x1 / not in the tree"];
    assert_eq!(departures(&star_point(), "Q16 R17 C3 R16"), expected);
    let expected = ["B Q16 / B R14 / you x1 / not in the tree"];
    assert_eq!(departures(&star_point(), "Q16 C3 R14"), expected);
    let (_, comparison) =
        compared(&star_point(), &[game("", "Q16 R14 C3 D3 C4 O17")], Some("Fern"));
    assert_eq!(comparison.departures[0].occurrences[0].move_number, 3);
    assert!(comparison.report().ends_with("Nobody in them is called Fern."));
    let with_pass =
        format!("(;{}({}V[0])({}V[-2]))", nodes("Q16 R14"), nodes("O17"), nodes("pass O17"));
    assert_eq!(
        departures(&with_pass, "Q16 R14 C3 R17"),
        [
            "B Q16, W R14 / B tenuki, W R17 / you x1 / costs 2 points against B O17",
            "B Q16, W R14, B pass / W R17 / opponent x1 / not in the tree"
        ]
    );
}

#[test]
fn the_users_marked_move_is_their_repertoire_even_where_another_rates_better() {
    let tree = format!("(;{}({}V[0])({}YC[]V[-1]))", nodes("Q16 R14"), nodes("O17"), nodes("R12"));
    assert_eq!(departures(&tree, "Q16 R14 R12"), [""; 0]);
    let expected = ["B Q16, W R14 / B O17 / you x1 / your move is B R12"];
    assert_eq!(departures(&tree, "Q16 R14 O17"), expected);
    let expected = ["B Q16, W R14 / B R12 / opponent x1 / costs 1 point against B O17"];
    assert_eq!(departures(&tree, "C3 Q16 R14 R12"), expected);
}

#[test]
fn the_same_stones_with_the_other_player_to_move_are_another_joseki() {
    let (lines, comparison) = compared(&star_point(), &[game("", "W:R17 Q16 R16")], None);
    assert_eq!((lines.len(), comparison.corners), (0, 0));
}

#[test]
fn a_cost_is_not_claimed_where_a_stone_on_the_side_changes_the_position() {
    assert_eq!(
        departures(&star_point(), "Q16 D4 Q10 R17 S17"),
        [
            "B Q16, W R17 / B S17 / you x1 / had stones nearby; without them it costs 3 points against B Q17"
        ]
    );
}

#[test]
fn what_ifs_and_ladder_breakers_blame_no_move() {
    for what_if in ["AB[dp]", "YW[]"] {
        let [plain, other] = [nodes("O17"), nodes("R12")];
        let tree = format!("(;{}({plain}V[0])(;{what_if}{other}V[9]))", nodes("Q16 R14"));
        assert_eq!(departures(&tree, "Q16 R14 O17"), [""; 0]);
    }
}

#[test]
fn unrated_leaves_make_a_cost_provisional_or_unknown() {
    let tree = format!(
        "(;{}({}V[0])({}(;W[qc]V[-2])(;W[pc]))({}))",
        nodes("Q16 R14"),
        nodes("O17"),
        nodes("R12"),
        nodes("Q14")
    );
    let expected = ["B Q16, W R14 / B R12 / you x1 / costs 2 points so far against B O17"];
    assert_eq!(departures(&tree, "Q16 R14 R12"), expected);
    assert_eq!(departures(&tree, "Q16 R14 Q14"), [""; 0]);
}

#[test]
fn a_game_joins_the_tree_by_handicap_setup_or_another_order_of_moves() {
    let left = ["B Q16, W R17 / B S17 / a player x1 / costs 3 points against B Q17"];
    assert_eq!(compared(&star_point(), &[game("HA[2]", "W:R17 S17")], None).0, left);
    assert_eq!(compared(&star_point(), &[game("", "W:R17 Q16 D10 S17")], None).0, left);
    let set_up = format!("(;AB[pd]AW[qf]({}V[1])({}V[0]))", nodes("O17"), nodes("R12"));
    let expected = [" / B R12 / you x1 / costs 1 point against B O17"];
    assert_eq!(departures(&set_up, "D4 C6 C8"), expected);
}

#[test]
fn a_file_may_hold_several_trees_in_different_corners_or_one_of_the_whole_board() {
    let [star, komoku] = [nodes("Q16 R14 O17"), nodes("C4 E4 E3")];
    let left = ["B C4, W E4 / B D6 / you x1 / not in the tree"];
    assert_eq!(departures(&format!("(;{star})(;{komoku})"), "R16 P16 Q14"), left);
    assert_eq!(departures(&format!("(;({star})({komoku}))"), "R16 P16 Q14"), left);
    let opening = game("", "Q16 D4 Q3 D16 R9");
    let expected = ["B Q16, W D4, B Q3 / W D17 / opponent x1 / not in the tree"];
    assert_eq!(departures(&opening, "D4 Q16 D17 Q3"), expected);
}
