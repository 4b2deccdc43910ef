use super::*;

fn failure(script: &[&str]) -> NngsError {
    let played = dialogue(script, &mut engine(&[]));
    assert_eq!(played.records, [""; 0]);
    played.outcome.unwrap_err()
}

#[test]
fn nobody_is_asked_unless_just_that_name_is_logged_in() {
    for statistics in [
        "5 There is no player matching that name.",
        "9 Player: bobby\n9 Idle Time:  (On server) 2s",
        "9 Player: Bob\n9 Last Access(GMT):   (Not on)    Never connected.",
    ] {
        let error = failure(&["> stats bob", statistics, QUIT]);
        assert_eq!(error, NngsError::UnknownOpponent(name("bob")));
    }
}

#[test]
fn a_request_ends_when_it_is_declined_refused_left_or_ignored() {
    let bob = name("bob");
    let counter_offer = "bob declines your request for a match.
        9 Use <match bob B 9 1 1> or <decline bob> to respond.";
    let busy = "Player \"bob\" is involved in another game.";
    for (answer, error) in [
        ("9 Bob declines your request for a match.", NngsError::Declined(bob.clone())),
        (counter_offer, NngsError::Declined(bob.clone())),
        (&format!("5 {busy}"), NngsError::MatchRefused(busy.to_owned())),
        ("21 {bob has disconnected}", NngsError::UnknownOpponent(bob.clone())),
    ] {
        assert_eq!(failure(&[CHALLENGE, "21 {carol has disconnected}", answer, QUIT]), error);
    }
    let patience = Patience { with_opponent: BRIEF, ..PATIENT };
    let ignored = dialogue_with(patience, &[CHALLENGE, QUIT], &mut engine(&[]));
    assert_eq!(ignored.outcome, Err(NngsError::Unanswered(bob)));
}

#[test]
fn an_error_from_before_the_request_does_not_refuse_it() {
    let script = ["5 You are not playing a game.", CHALLENGE, BEGIN_AS_BLACK, "> resign"];
    let ending = ["9 {Game 7: bob vs yomi : Black resigns.}", QUIT];
    let lines = [&script[..], &ending].concat();
    assert_eq!(dialogue(&lines, &mut engine(&["resign"])).result(), "W+R");
}

#[test]
fn waiting_goes_on_after_requests_that_are_unwanted_unplayable_or_gone() {
    let requests = "
        9 Use <match mallory W 5 5 2> or <decline mallory> to respond.
        > decline mallory
        9 Use <goematch carol W 5 5> or <decline carol> to respond.
        > decline carol
        9 Use <match dave W 21 5 2> or <decline dave> to respond.
        > decline dave
        9 Use <match erin;quit W 5 5 2> or <decline erin;quit> to respond.
        24 *erin*: Use <match erin W 5 5 2> or <decline erin> to respond.
        Use <match frank B 5 0 0> or <decline frank> to respond.
        > match frank B 5 0 0
        5 No user named \"frank\" is logged in.
        > ayt
        9 yes";
    let mut engine = Scripted::new("", |command| {
        (command == "boardsize 21").then(|| "? unacceptable size\n\n".to_owned())
    });
    let ending = "9 {Game 7: yomi vs bob : Black resigns.}";
    let played = dialogue(&[requests, BEGIN_AS_WHITE, ending, QUIT], &mut engine);
    assert_eq!(played.result(), "W+R");
    assert_eq!(
        played.told,
        [
            "Declined carol's request, which is not for an ordinary match.",
            "Declined dave's request, as this engine cannot play on 21x21.",
            "frank's request no longer stands."
        ]
    );
}

#[test]
fn a_request_that_crosses_the_acceptance_of_another_is_left_to_the_server() {
    let (request, rest) = BEGIN_AS_WHITE.split_at(BEGIN_AS_WHITE.find("15 Game").unwrap());
    let crossing = "9 Use <match carol W 9 5 2> or <decline carol> to respond.";
    let script = [request, crossing, rest, "9 {Game 7: yomi vs bob : Black resigns.}", QUIT];
    dialogue(&script, &mut engine(&[])).assert_recorded(&["SZ[5]", "PB[bob]"]);
}

#[test]
fn a_game_that_nobody_agreed_on_is_not_played() {
    let resumed = "15 Game 7 I: yomi (3 200 -1) vs bob (0 100 -1)\n15  40(B): C3";
    assert_eq!(failure(&[resumed, QUIT]), NngsError::UnagreedGame);
    let stranger = "15 Game 7 I: carol (0 300 -1) vs yomi (0 300 -1)";
    assert_eq!(failure(&[CHALLENGE, stranger, QUIT]), NngsError::UnagreedGame);
}
