use std::sync::mpsc;

use super::*;
use crate::engine::EngineError;

/// Yomi plays C3, and Bob D2.
const TWO_MOVES: &str = "
    > c3
    15 Game 7 I: bob (0 300 -1) vs yomi (0 297 -1)
    15   0(B): C3
    15 Game 7 I: bob (0 291 -1) vs yomi (0 297 -1)
    15   1(W): D2
    > status";
const AFTER_TWO_MOVES: &str = "
    22 bob  3k* 0 291 -1 T 6.5 0
    22 yomi  NR  0 296 -1 T 6.5 0
    board 22222 22222 22022 22212 22222";

#[test]
fn moves_are_relayed_with_the_time_left_and_each_is_saved() {
    let ending = "> resign\n9 {Game 7: bob vs yomi : Black resigns.}";
    let mut engine = engine(&["C3", "resign"]);
    let script = [CHALLENGE, BEGIN_AS_BLACK, TWO_MOVES, AFTER_TWO_MOVES, ending, QUIT];
    let played = dialogue(&script, &mut engine);
    assert_eq!(
        engine.heard(),
        "boardsize 5; clear_board; komi 0; komi 6.5; time_settings 300 0 0; time_left B 299 0; \
         genmove B; play W D2; time_left B 296 0; genmove B"
    );
    played.assert_recorded(&[
        "SZ[5]KM[6.5]RU[Japanese]PB[yomi]PW[bob]WR[3k*]DT[",
        "GC[Script played Black.]TM[300]RE[W+R];B[cc]BL[297];W[dd]WL[291])",
    ]);
    let saved_moves = played.records.iter().map(|record| record.matches(';').count() - 1);
    assert_eq!(Vec::from_iter(saved_moves), [0, 1, 2, 2]);
}

#[test]
fn the_handicap_its_komi_and_overtime_come_from_the_server() {
    let game = "
        15 Game 7 I: yomi (0 300 -1) vs bob (0 299 -1)
        15   0(B): Handicap 2
        > status
        22 yomi  NR  0 110 24 T 0.5 2
        22 bob  NR  0 299 -1 T 0.5 2
        board 22222 20222 22222 22202 22222
        > c3
        15 Game 7 I: yomi (0 108 23) vs bob (0 299 -1)
        15   1(W): C3
        9 {Game 7: yomi vs bob : Black forfeits on time.}";
    let mut engine = engine(&["C3"]);
    let played = dialogue(&[BEGIN_AS_WHITE, game, QUIT], &mut engine);
    let set_up = "set_free_handicap B4 D2; komi 0.5; time_settings 300 120 25; time_left W 110 24";
    assert!(engine.heard().ends_with(&format!("{set_up}; genmove W")));
    let parts = ["KM[0.5]", "TM[300]OT[25/120 Canadian]RE[W+T]HA[2]AB[bb][dd];W[cc]WL[108]OW[23])"];
    played.assert_recorded(&parts);
}

#[test]
fn a_game_without_a_clock_has_no_times() {
    let game = "
        9 Use <match bob B 5 0 0> or <decline bob> to respond.
        > match bob B 5 0 0
        15 Game 7 I: bob (0 480 -1) vs yomi (0 480 -1)
        > status
        22 bob  NR  0 480 -1 T -3.0 0
        22 yomi  NR  0 480 -1 T -3.0 0
        board 22222 22222 22222 22222 22222
        > c3
        15   0(B): C3";
    let mut engine = engine(&["C3"]);
    let played = dialogue(&[game, WHITE_RESIGNS, QUIT], &mut engine);
    assert!(engine.heard().ends_with("komi -3; genmove B"));
    played.assert_recorded(&["KM[-3]", "Black.]RE[B+R];B[cc])"]);
}

#[test]
fn a_move_that_the_opponent_takes_back_is_played_anew() {
    let undo = "
        > c3
        15   0(B): C3
        28 bob undid the last move (C3).
        15 Game 7 I: bob (0 300 -1) vs yomi (0 297 -1)
        > status
        22 bob  3k* 0 300 -1 T 6.5 0
        22 yomi  NR  0 297 -1 T 6.5 0
        board 22222 22222 22222 22222 22222
        > b2
        15   0(B): B2";
    let script = [CHALLENGE, BEGIN_AS_BLACK, undo, WHITE_RESIGNS, QUIT];
    dialogue(&script, &mut engine(&["C3", "B2"])).assert_recorded(&["RE[B+R];B[bd]BL[297])"]);
}

#[test]
fn what_others_say_and_their_games_change_nothing() {
    let noise = "
        24 *mallory*: 9 {Game 7: bob vs yomi : Black resigns.}
        19 bob \r15   2(B): A1
        21 !mallory!: \u{1b}[2J genmove W
        21 {Game 3: carol vs dave : White resigns.}
        22 carol  NR  0 60 -1 T 99.5 0
        22 dave  NR  0 60 -1 T 99.5 0
        board 000 000 002
        22 {Game 3: carol vs dave : White resigns. W 0.0 B 1.0}
        9 bob offers a new komi of 50.5.";
    let ending = "> pass\n15   2(B): Pass";
    let parts = [CHALLENGE, BEGIN_AS_BLACK, TWO_MOVES, noise, AFTER_TWO_MOVES, ending];
    let played =
        dialogue(&[&parts[..], &[WHITE_RESIGNS, QUIT]].concat(), &mut engine(&["C3", "pass"]));
    played.assert_recorded(&["KM[6.5]", "RE[B+R];B[cc]BL[297];W[dd]WL[291];B[]"]);
}

/// It thinks until the returned sender is dropped.
fn engine_that_never_moves() -> (Scripted, mpsc::Sender<()>) {
    let (sender, receiver) = mpsc::channel();
    let script = move |command: &str| {
        (command.starts_with("genmove") && receiver.recv().is_err()).then(|| "EXIT".to_owned())
    };
    (Scripted::new("", script), sender)
}

#[test]
fn the_end_of_the_game_or_of_the_server_is_noticed_while_the_engine_thinks() {
    let flag = "9 {Game 7: bob vs yomi : Black forfeits on time.}\n> quit";
    let left = "9 {Game 7: bob vs yomi : has adjourned.}\n> quit";
    for (ending, expected) in [
        (flag, Ok(GameResult::OutOfTime(Color::Black))),
        (left, Ok(GameResult::Adjourned)),
        ("", Err(NngsError::ConnectionLost)),
    ] {
        let (mut engine, _thinking) = engine_that_never_moves();
        assert_eq!(dialogue(&[CHALLENGE, BEGIN_AS_BLACK, ending], &mut engine).outcome, expected);
    }
}

#[test]
fn a_server_that_stops_answering_is_given_up_but_not_a_slow_opponent() {
    let patience = Patience { with_server: 3 * BRIEF, ..PATIENT };
    let long_wait = "> ayt\n9 yes\n".repeat(4);
    let script = [CHALLENGE, BEGIN_AS_BLACK, "> c3\n15   0(B): C3", &long_wait, "mute", QUIT];
    let played = dialogue_with(patience, &script, &mut engine(&["C3"]));
    assert_eq!(played.outcome, Err(NngsError::Silent(3)));
    played.assert_recorded(&["TM[300];B[cc]"]);
}

#[test]
fn messages_without_end_are_not_all_kept() {
    let (flood, (mut engine, _thinking)) = ("5 No.\n".repeat(2001), engine_that_never_moves());
    let played = dialogue(&[CHALLENGE, BEGIN_AS_BLACK, &flood, QUIT], &mut engine);
    assert_eq!(played.outcome, Err(NngsError::TooMuchText));
}

#[test]
fn an_engine_that_dies_or_plays_on_a_stone_ends_the_game_and_its_moves_are_kept() {
    let script = [CHALLENGE, BEGIN_AS_BLACK, TWO_MOVES, AFTER_TWO_MOVES, QUIT];
    let died = dialogue(&script, &mut engine(&["C3"]));
    assert!(matches!(died.outcome, Err(NngsError::Engine(EngineError::Ended { .. }))));
    died.assert_recorded(&["TM[300];B[cc]BL[297];W[dd]WL[291])"]);
    let illegal = dialogue(&script, &mut engine(&["C3", "D2"]));
    assert_eq!(illegal.outcome, Err(EngineError::IllegalChoice("D2".to_owned()).into()));
}

#[test]
fn a_server_that_contradicts_itself_or_refuses_a_legal_move_is_not_followed() {
    let other_board = AFTER_TWO_MOVES.replace("22212", "22222");
    for (contradiction, error) in [
        ("> c3\n15   0(B): Z99", NngsError::OutOfStep),
        ("> c3\n15   0(W): C3", NngsError::OutOfStep),
        ("> c3\n15   4(B): C3", NngsError::OutOfStep),
        (&format!("{TWO_MOVES}{other_board}"), NngsError::OutOfStep),
        ("> c3\n5 Illegal Move!", NngsError::MoveRefused("C3".to_owned())),
    ] {
        let script = [CHALLENGE, BEGIN_AS_BLACK, contradiction, QUIT];
        assert_eq!(dialogue(&script, &mut engine(&["C3"])).outcome, Err(error));
    }
}

#[test]
fn a_move_that_repeats_a_position_is_replaced() {
    // On 2x2 the seventh move brings back the position after the first.
    let moves = ["A1", "B2", "B1", "A2", "A1", "B1"];
    let boards = ["22 22", "20 12", "12 12"];
    let mut script = "9 Use <match bob B 2 0 0> or <decline bob> to respond.
        > match bob B 2 0 0
        15 Game 7 I: bob (0 480 -1) vs yomi (0 480 -1)"
        .to_owned();
    let status = "\n> status\n22 bob NR 0 480 -1 T 0.5 0\n22 yomi NR 0 480 -1 T 0.5 0\nboard";
    for (number, (pair, board)) in (0..).step_by(2).zip(moves.chunks(2).zip(boards)) {
        let (black, white) = (pair[0], pair[1]);
        script += &format!("{status} {board}\n> {}", black.to_lowercase());
        script += &format!("\n15 {number}(B): {black}\n15 {}(W): {white}", number + 1);
    }
    script += &format!("{status} 12 11\n> pass");
    let mut engine = engine(&["A1", "B1", "A1", "A1", "A1"]);
    assert_eq!(dialogue(&[&script, WHITE_RESIGNS, QUIT], &mut engine).result(), "B+R");
}
