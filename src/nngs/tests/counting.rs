use super::*;

const STATUS: &str = "
    22 bob  NR  0 300 -1 T 6.5 0
    22 yomi  NR  0 300 -1 T 6.5 0";
/// The server tells of Bob's pass only by beginning the count.
const PASSES: &str = "
    > pass
    15   2(B): Pass
    9 You can check your score with the score command, type 'done' when finished.";

/// Yomi has played C3 and Bob D2, and both have passed.
fn count_with(patience: Patience, dead: &[&str], marking: &[&str]) -> Played {
    let moves = "> c3\n15   0(B): C3\n15   1(W): D2\n> status";
    let board = "board 22222 22222 22022 22212 22222";
    let game = [CHALLENGE, BEGIN_AS_BLACK, moves, STATUS, board, PASSES];
    let script = [&game, marking, &[QUIT]].concat();
    dialogue_with(patience, &script, &mut engine(&[&["C3", "pass"], dead].concat()))
}

fn count(dead: &[&str], marking: &[&str]) -> Played {
    count_with(PATIENT, dead, marking)
}

#[test]
fn dead_stones_are_removed_and_the_count_is_no_resignation() {
    let marking = "
        > d2
        > done
        9 Removing @ D2
        > done
        9 bob was not finished removing stones.  Please type \"done\" again.
        > done";
    let result = "
        board 55555 55555 55055 55555 55555
        20 bob (W:O): 6.5 to yomi (B:#): 25.0
        9 bob has resigned the game.
        9 {Game 7: bob vs yomi : White resigns. W 6.5 B 25.0}";
    count(&["D2"], &[marking, STATUS, result]).assert_recorded(&[
        "RE[B+18.5]",
        ";B[]BL[300];W[]WL[300]TB[aa][ab]",
        "[cb][cd]",
        "[ee]C[The server counted 25 for Black and 6.5 for White.])",
    ]);
}

#[test]
fn a_tie_is_a_draw_although_the_server_names_a_loser() {
    let ending = "> done\n9 {Game 7: bob vs yomi : White resigns. W 7.0 B 7.0}";
    assert_eq!(count(&[""], &[ending]).result(), "0");
}

#[test]
fn the_servers_result_stands_where_the_engine_disagrees_and_the_record_says_so() {
    let marking = "
        > done
        9 Removing @ C3
        > done
        9 {Game 7: bob vs yomi : Black resigns. W 31.5 B 0.0}";
    count(&[""], &[marking]).assert_recorded(&[
        "RE[W+31.5]",
        "The players disagreed on the dead stones. As the engine judged them, the result is W+6.5.",
    ]);
}

#[test]
fn stones_that_the_opponent_has_put_back_are_not_removed_again() {
    let marking = "
        > d2
        > done
        9 Removing @ D2
        > done
        28 bob undid the last move (Pass).
        15 Game 7 I: bob (0 300 -1) vs yomi (0 300 -1)
        15   2(B): Pass
        9 You can check your score with the score command, type 'done' when finished.
        > done
        9 {Game 7: bob vs yomi : Black resigns. W 6.5 B 0.0}";
    let played = count(&["D2", "D2"], &[marking]);
    played.assert_recorded(&["RE[W+6.5]", ";B[]BL[300];W[]WL[300]C[", "the result is B+18.5."]);
}

#[test]
fn a_count_that_the_opponent_never_finishes_is_given_up() {
    let played = count_with(Patience { with_opponent: 3 * BRIEF, ..PATIENT }, &[""], &["> done"]);
    assert_eq!(played.outcome, Err(NngsError::UnfinishedCount(name("bob"))));
}
