use super::*;
use crate::engine::builtin::thinking_time;
use crate::engine::{Clock, Level, Period};
use crate::go::Color;
use crate::testing::{for_seeds, read};

pub(super) fn player(book: Book, searcher: Option<Searcher>) -> Persona {
    let manner = PlayStyle { level: Level::Full, may_resign: true };
    Persona { name: "Yomi".to_owned(), book, searcher, effort: Effort::Visits(30), manner }
}

pub(super) fn output_of(player: Persona, script: &[u8]) -> String {
    let mut replies = Vec::new();
    serve(script, &mut replies, player, Rules::default()).unwrap();
    String::from_utf8(replies).unwrap()
}

fn output(script: &[u8], book: Book) -> String {
    output_of(player(book, None), script)
}

/// Each line is a command, then ` > `, then its reply with `/` for a line break.
#[track_caller]
fn check(dialogue: &str) {
    let (commands, replies): (Vec<&str>, Vec<&str>) =
        dialogue.lines().map(|line| line.trim().split_once(" > ").unwrap_or((line, "="))).unzip();
    let got = output(commands.join("\n").as_bytes(), Book::default());
    let got = got.split_terminator("\n\n").map(|reply| reply.trim_end().replace('\n', "/"));
    assert_eq!(Vec::from_iter(got), replies);
}

fn plays(color: &str, vertices: &str) -> String {
    vertices.split(' ').map(|vertex| format!("play {color} {vertex}\n")).collect()
}

#[test]
fn ids_comments_blank_lines_and_control_codes_follow_the_protocol() {
    let script = b"1 name # who?\r\n\n  \t\n# only a comment\n\t22\tprotocol_\x01version\n7\nkomi 6.5\n\xff\n3 quit\nname\n";
    let replies = "=1 Yomi\n\n=22 2\n\n?7 unknown command\n\n= \n\n? unknown command\n\n=3 \n\n";
    assert_eq!(output(script, Book::default()), replies);
}

#[test]
fn a_line_without_end_gets_one_reply() {
    let script = ["name ", &"x".repeat(3 << 20), "\nname"].concat();
    assert_eq!(output(script.as_bytes(), Book::default()), "= Yomi\n\n= Yomi\n\n");
}

#[test]
fn every_listed_command_is_known_and_answered() {
    let listed = output(b"list_commands", Book::default());
    let names: Vec<&str> = listed[2..].split_whitespace().collect();
    let promised = "protocol_version name version known_command list_commands quit boardsize clear_board komi play genmove undo \
        showboard reg_genmove time_settings time_left fixed_handicap place_free_handicap set_free_handicap loadsgf final_score final_status_list";
    assert!(promised.split_whitespace().all(|name| names.contains(&name)));
    for name in names {
        let replies = output(format!("known_command {name}\n{name}").as_bytes(), Book::default());
        assert!(
            replies.starts_with("= true\n\n")
                && !replies.contains("unknown")
                && replies.matches("\n\n").count() == 2,
            "{replies}"
        );
    }
    check("known_command kata-analyze > = false");
}

#[test]
fn bad_input_is_refused_and_changes_nothing() {
    check(
        "boardsize 3
         boardsize 26 > ? unacceptable size
         boardsize 0 > ? unacceptable size
         boardsize nine > ? syntax error
         komi nan > ? syntax error
         undo > ? cannot undo
         play BLACK b1
         play w B1 > ? illegal move
         play w D4 > ? illegal move
         play w I1 > ? syntax error
         play green A1 > ? syntax error
         play b A2
         play w A1 > ? illegal move
         play w PASS
         genmove > ? syntax error
         final_status_list asleep > ? syntax error
         showboard > = /   A B C/ 3 . . ./ 2 X . ./ 1 . X ./Black (X) has captured 0, White (O) 0.",
    );
}

#[test]
fn undo_brings_back_captured_stones_and_a_ko_may_be_retaken_at_once() {
    let ko = format!("boardsize 4\n{}{}play b C1", plays("b", "A1 B2"), plays("w", "B1 C2 D1"));
    check(&format!("{ko}\nundo\nplay b B1 > ? illegal move\nplay w C1"));
    check(&format!("{ko}\nplay w B1\nplay w B1 > ? illegal move\nplay b C1"));
}

#[test]
fn handicaps_take_the_protocols_places() {
    check(
        "fixed_handicap 3 > = D4 Q16 D16
         fixed_handicap 2 > ? board not empty
         undo > ? cannot undo
         boardsize 12
         fixed_handicap 5 > ? invalid number of stones
         fixed_handicap 1 > ? invalid number of stones
         fixed_handicap 2 > = C3 K10
         boardsize 5
         place_free_handicap 25 > ? invalid number of stones
         set_free_handicap A1 A1 > ? bad vertex list
         set_free_handicap A1 pass > ? bad vertex list
         set_free_handicap A1 > ? bad vertex list
         set_free_handicap A1 B2
         play w B2 > ? illegal move",
    );
    let placed = output(b"boardsize 9\nplace_free_handicap 80", Book::default());
    let points = placed.split_whitespace().filter(|word| *word != "=");
    assert_eq!(std::collections::BTreeSet::from_iter(points).len(), 80);
}

#[test]
fn loadsgf_stops_before_the_move_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my game 2.sgf");
    std::fs::write(&path, "(;SZ[3]KM[2]AB[aa];W[bb];B[cc](;W[ca])(;W[ac]))").unwrap();
    let board = |rows: &str| {
        format!("showboard > = /   A B C/{rows}/Black (X) has captured 0, White (O) 0.")
    };
    let (whole, early) = (board(" 3 X . O/ 2 . O ./ 1 . . X"), board(" 3 X . ./ 2 . O ./ 1 . . ."));
    check(&format!(
        "loadsgf {0}\n{whole}\nundo\nundo\n{early}\nloadsgf {0} 2\n{early}",
        path.display()
    ));
    assert!(output(b"loadsgf /no/such/file", Book::default()).starts_with("? cannot load file"));
}

#[test]
fn a_finished_game_is_counted_without_its_dead_stones() {
    let wall =
        |column: &str| (1..=7).map(|row| format!("{column}{row}")).collect::<Vec<_>>().join(" ");
    let game = [
        "boardsize 7\nkomi 0.5\n",
        &plays("b", &wall("D")),
        &plays("w", &wall("E")),
        &plays("b", "B2 B6"),
        &plays("w", "F2 F4 F6 G4 A4"),
    ]
    .concat();
    check(&format!(
        "{game}final_status_list dead > = A4\nfinal_status_list seki\nfinal_score > = B+9.5"
    ));
}

#[test]
fn a_seki_is_listed_and_not_counted() {
    let black = plays("b", "B1 C1 D1 G1 G2 G3 F3 E3 D3 C3 B3 A3 B5 D5 F5");
    let game = ["boardsize 7\n", &black, &plays("w", "F1 F2 E2 D2 C2 B2 A2")].concat();
    let listed = output(format!("{game}final_status_list seki").as_bytes(), Book::default());
    let mut stones: Vec<&str> = listed.split_whitespace().filter(|word| *word != "=").collect();
    stones.sort();
    assert_eq!(stones.join(" "), "A2 B1 B2 C1 C2 D1 D2 E2 F1 F2");
    check(&format!("{game}final_score > = B+25"));
}

#[test]
fn genmove_plays_the_books_move_and_reg_genmove_only_names_it() {
    let book = Book::of(&read("(;SZ[9](;B[cc]V[1])(;B[ee];W[eg]V[4]))").tree);
    let replies = output(b"boardsize 9\nreg_genmove b\ngenmove b\nyomi-suggest w\nplay w E5", book);
    assert_eq!(replies, "= \n\n= E5\n\n= E5\n\n= E3 book\n\n? illegal move\n\n");
}

#[test]
fn the_thinking_time_is_a_share_of_what_the_clock_allows() {
    let millis = |clock: &Clock| thinking_time(clock.time_for_move(Color::Black)).as_millis();
    let period = |seconds, stones| Period { seconds, stones };
    assert_eq!(millis(&Clock::default()), 1000);
    assert_eq!(millis(&Clock::set(0, period(1, 0))), 1000);
    assert_eq!(millis(&Clock::set(0, period(30, 10))), 1500);
    let mut sudden_death = Clock::set(60, period(0, 0));
    assert_eq!(millis(&sudden_death), 500);
    sudden_death.set_left(Color::Black, period(0, 0));
    assert_eq!(millis(&sudden_death), 0);
}

#[test]
fn any_jumble_of_words_gets_one_reply_for_each_command() {
    let names = [
        "boardsize",
        "play",
        "genmove",
        "undo",
        "fixed_handicap",
        "place_free_handicap",
        "set_free_handicap",
        "komi",
        "showboard",
        "final_score",
        "rectangular_boardsize",
    ];
    let words = [
        "1",
        "2",
        "3",
        "-1",
        "99999999999",
        "b",
        "w",
        "A1",
        "B2",
        "a2",
        "pass",
        "Z99",
        "é",
        "1e999",
    ];
    for_seeds(|random| {
        let mut script = "boardsize 3\ntime_settings 0 0 0\n".to_owned();
        for _ in 0..12 {
            script += names[random.usize(..names.len())];
            (0..random.usize(..3))
                .for_each(|_| script += &format!(" {}", words[random.usize(..words.len())]));
            script += "\n";
        }
        let replies = output(script.as_bytes(), Book::default()).matches("\n\n").count();
        assert_eq!(replies, 14, "{script}");
    });
}

#[test]
fn the_controller_may_play_a_groups_suicide_under_any_rules() {
    check(
        "boardsize 3
        play W A2
        play W B2
        play W C3
        play B A3
        play B B3
        showboard > = /   A B C/ 3 . . O/ 2 O O ./ 1 . . ./Black (X) has captured 0, White (O) 2.",
    );
}

#[test]
fn the_rules_are_set_and_told_as_katago_does_it() {
    check(
        r#"kgs-rules house > ? unknown rules
        kata-set-rules chinese
        kata-set-rule whiteHandicapBonus 0
        kata-set-rule ko SUPER > ? unknown rules
        kata-get-rules > = {"friendlyPassOk":true,"hasButton":false,"ko":"SIMPLE","scoring":"AREA","suicide":false,"tax":"NONE","whiteHandicapBonus":"0"}
        kgs-time_settings byoyomi 600 30 5
        kata-time_settings fischer 300.5 10
        kata-time_settings hourglass 60 > ? syntax error"#,
    );
}

#[test]
fn cleaning_up_captures_the_dead_stones_before_it_passes() {
    let stones = plays("b", "A3 B3 C3 D3 E3 A4 B4 C4 D4 E4 C5 A2 B2 C2 D2 E2") + &plays("w", "A1");
    let script =
        format!("boardsize 5\n{stones}kgs-genmove_cleanup b\nplay w pass\nkgs-genmove_cleanup b");
    assert!(output(script.as_bytes(), Book::default()).ends_with("= B1\n\n= \n\n= pass\n\n"));
}

#[test]
fn the_rules_decide_the_count() {
    check(
        "boardsize 5
        komi 0.5
        set_free_handicap B2 C2 C3 C4 D4 B4 D2
        final_score > = B+17.5
        kgs-rules chinese
        final_score > = B+17.5
        kgs-rules nz
        final_score > = B+24.5",
    );
}
