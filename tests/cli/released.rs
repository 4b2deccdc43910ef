//! A script written against the first release keeps working. Additions fail nothing here.

use std::fs;

use serde_json::{Value, json};

use crate::{Run, yomi_in};

const FILES: &[(&str, &str)] = &[
    ("rated.sgf", "(;SZ[5]KM[0.5]PB[Fern]PW[Moss](;B[bb];W[cc]V[-1.5])(;B[cc];W[bb]V[2.5]))"),
    ("two.sgf", "(;SZ[5];B[cc]V[1])(;SZ[5]GN[Second];B[dd]V[1])"),
    ("open.sgf", "(;SZ[5](;B[cc]V[1])(;B[bb]))"),
    ("unrated.sgf", "(;SZ[5];B[cc])"),
    ("turned.sgf", "(;SZ[5](;B[aa]V[0])(;B[bb];W[cc];B[dd]V[1])(;B[dd];W[cc];B[bb]))"),
    ("mirrored.sgf", "(;SZ[5](;B[aa]V[0])(;B[bb]V[1])(;B[db]))"),
    ("said.sgf", "(;SZ[5](;B[cc]TE[1])(;B[bb]C[W+3.5])(;B[dd]SBKS[4.5]))"),
    ("cut.sgf", "(;SZ[5];B[cc]"),
    ("accent.sgf", "(;CA[UTF-8]SZ[5]PB[é])"),
    ("life.sgf", "(;SZ[5:4]AB[ba][da][ab:eb][ec][ed]AW[ac:dc][dd]PL[B](;B[bd])(;B[ad];W[bd]))"),
    ("alive.sgf", "(;SZ[5:4]AB[ba][da][ab:eb][ec][ed]AW[ac:dc][bd][dd]PL[B])"),
    // It analyses as KataGo does, and always finds Black ahead.
    (
        "engine.sh",
        "while read -r command rest; do case $command in\n\
         list_commands) printf '= kata-analyze\\nkata-search_analyze\\nkata-set-param\\n\\n';;\n\
         kata-search_analyze) printf '=\\ninfo move A1 visits 100 winrate 0.75 scoreLead 2.5 \
         pv A1 A2\\nplay A1\\n\\n';;\n\
         genmove) printf '= resign\\n\\n';;\n\
         '') ;;\n*) printf '= \\n\\n';;\nesac; done",
    ),
];

/// Runs a command line among `FILES`. `YOMI` stands for the program, and a file written as `out.*`
/// counts as output.
fn call(line: &str, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    FILES.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let program = shell_words::quote(env!("CARGO_BIN_EXE_yomi"));
    let words = shell_words::split(line).unwrap();
    let words: Vec<String> = words.iter().map(|word| word.replace("YOMI", &program)).collect();
    let mut run =
        yomi_in(folder.path(), &words.iter().map(|word| &**word).collect::<Vec<_>>(), input);
    if let Some(name) = words.iter().find(|word| word.starts_with("out.")) {
        run.out +=
            &String::from_utf8_lossy(&fs::read(folder.path().join(name)).unwrap_or_default());
    }
    run
}

fn succeed(line: &str, input: &str) -> Run {
    let run = call(line, input);
    assert_eq!(run.status, 0, "yomi {line}: {}", run.err);
    run
}

/// Each row is a call, `=>`, and texts that its output has, or lacks if they begin with `!`.
fn check(table: &str) {
    for row in table.trim().lines() {
        let (line, texts) = row.split_once("=>").unwrap();
        let out = succeed(line, "").out.replace('\n', "");
        for text in texts.split_whitespace() {
            let (text, is_wanted) =
                text.strip_prefix('!').map_or((text, true), |text| (text, false));
            assert_eq!(out.contains(text), is_wanted, "{text} in yomi {row}: {out}");
        }
    }
}

#[test]
fn help_version_and_completions() {
    check(
        "-h => eval
         --help => eval
         help => eval
         help eval => --json
         eval -h => --json
         eval --help => --json
         -V => yomi
         --version => yomi
         completions bash => eval
         completions elvish => eval
         completions fish => eval
         completions powershell => eval
         completions zsh => eval",
    );
}

#[test]
fn eval_sort_convert_check_and_merge() {
    check(
        "eval rated.sgf two.sgf => +2.5 Second
         eval accent.sgf --encoding windows-1252 => Ã©
         sort rated.sgf -o out.sgf => V[2.5])(;B[bb]
         sort rated.sgf --output - --keep-main-line --encoding utf-8 => V[-1.5])(;B[cc]
         sort turned.sgf -o - --transpositions => )(;B[aa]
         sort mirrored.sgf -o - --transpositions --symmetric => )(;B[aa]
         convert rated.sgf -o out.sgf => PB[Fern] V[-1.5]
         convert rated.sgf -o out.fen => 05/5/1b3/2w2/5/5/
         convert accent.sgf --output - --encoding windows-1252 => PB[Ã©]
         check rated.sgf two.sgf --encoding utf-8 => !.sgf:
         merge rated.sgf open.sgf turned.sgf -o out.sgf => V[2.5] B[dd]
         merge rated.sgf turned.sgf --output - --encoding utf-8 => V[2.5] B[dd]",
    );
    assert!(succeed("convert - -o -", "(;B[dd])").out.contains("B[dd]"));
}

#[test]
fn export() {
    check(
        "export rated.sgf -o out.sgf => TE[1] BM[1] V[-1.5]
         export rated.sgf -o out.svg => <svg !<html
         export rated.sgf -o out.png => PNG
         export rated.sgf -o out.txt => $$
         export rated.sgf -o out.html => <html
         export rated.sgf --output - --format sgf --encoding utf-8 => TE[1]
         export rated.sgf -o - --format svg --whole-board => <svg !<html
         export rated.sgf -o out.bin --format png => PNG
         export rated.sgf -o - --format txt => $$
         export rated.sgf -o - --format html => <html
         export two.sgf -o out.sgf --game 2 => B[dd] !B[cc]
         export rated.sgf -o out.sgf --subtree B4 => AB[bb] !W[bb]
         export rated.sgf -o out.sgf --subtree B4,C3 => AB[bb] AW[cc]
         export rated.sgf -o out.sgf --sorted => )(;B[bb]
         export rated.sgf -o out.sgf --problem => RIGHT !TE[1]
         export rated.sgf -o out.sgf --best-only => B[cc] !B[bb]
         export rated.sgf -o out.sgf --margin 3.5 => B[cc] !B[bb]
         export rated.sgf -o out.sgf --margin 4.5 => B[cc] B[bb]
         export rated.sgf -o out.sgf --threshold 4.5 => TE[1] !BM[1]",
    );
    for (sequence, order) in [("best", "21"), ("main", "12"), ("none", "")] {
        let out = succeed(&format!("export rated.sgf -o out.txt --sequence {sequence}"), "").out;
        let rows = out.lines().filter(|line| line.starts_with("$$ |"));
        let numbers: String = rows.flat_map(|row| row.matches(char::is_numeric)).collect();
        assert_eq!(numbers, order, "{out}");
    }
}

#[test]
fn solve_suggest_rate_and_match_with_yomis_own_engine() {
    check(
        "solve life.sgf => B1
         solve life.sgf --group A2 --time 9.5 --encoding utf-8 -o out.sgf => YS[life] V[-2]
         solve life.sgf --output - => V[-2]
         suggest rated.sgf --engine builtin --move 0 --visits 2 --timeout 60 --encoding utf-8 => C3
         rate said.sgf --from marks -o out.sgf => V[2]
         rate said.sgf --from comments --output - => V[-3.5] !V[4.5]
         rate said.sgf --from analysis -o - --encoding utf-8 => V[4.5] !V[-3.5]
         rate life.sgf --engine builtin --group A2 -o - => B[bd]V[2] W[bd]V[-2]
         rate life.sgf --engine 'YOMI gtp' --group A2 -o - => B[bd]V[2] W[bd]V[-2]
         match --black builtin --white 'YOMI gtp' --size 3 --komi -1.5 --time 1 -o out.sgf => SZ[3] KM[-1.5] RE[",
    );
}

#[cfg(unix)]
#[test]
fn rate_review_and_match_with_another_engine() {
    check(
        "rate open.sgf --engine 'sh engine.sh' --visits 5 --timeout 60 -o - => V[1] V[2.5]
         review rated.sgf --engine 'sh engine.sh' -o out.sgf => SBKS[2.5 SBKV[75
         review rated.sgf --engine 'sh engine.sh' --visits 5 --timeout 60 --encoding utf-8 --output - => SBKS[2.5
         match --black 'sh engine.sh' --white 'sh engine.sh' -o - => SZ[19] KM[6.5] RE[W+R
         match --black 'sh engine.sh' --white 'sh engine.sh' --size 9 --handicap 2 --visits 5 --timeout 60 --output - => HA[2]",
    );
}

#[test]
fn exit_statuses() {
    for (status, line) in [
        (0, "check rated.sgf"),
        (1, "check cut.sgf"),
        (1, "eval missing.sgf"),
        (1, "eval engine.sh"),
        (1, "suggest rated.sgf --engine ./no-such-engine"),
        (2, "eval"),
        (2, "eval rated.sgf --no-such-flag"),
        (2, "suggest rated.sgf --engine builtin --move 3"),
    ] {
        assert_eq!(call(line, "").status, status, "yomi {line}");
    }
}

/// Elsewhere there is always a display, and the window would open.
#[cfg(any(target_os = "linux", not(feature = "gui")))]
#[test]
fn the_windows_arguments_are_accepted_and_a_missing_display_exits_with_2() {
    let bare = call("", "");
    let with_files = call("rated.sgf two.sgf --encoding gbk", "");
    assert_eq!((bare.status, with_files.status), (2, 2));
    assert_eq!(with_files.err, bare.err);
}

/// Tells `2` from `2.0`, which a typed reader refuses for an integer, and `null` from no field.
fn assert_fields(object: &Value, released: Value) {
    for (name, value) in released.as_object().unwrap() {
        assert_eq!(object.get(name), Some(value), "{name} in {object}");
    }
}

fn is_text_list(value: &Value) -> bool {
    value.as_array().is_some_and(|list| !list.is_empty() && list.iter().all(Value::is_string))
}

#[test]
fn the_fields_of_eval() {
    let games = succeed("eval --json rated.sgf unrated.sgf cut.sgf two.sgf", "").json();
    assert_eq!(games.as_array().unwrap().len(), 5);
    assert_fields(
        &games[0],
        json!({
            "file": "rated.sgf", "size": [5, 5], "komi": 0.5, "black": "Fern", "white": "Moss",
            "nodes": 5, "leaves": 2, "unrated_leaves": 0, "stale_values": 0, "open_leaves": 0,
            "value": 2.5, "provisional": 2.5, "low": 2.5, "high": 2.5,
            "best_line": ["B C3", "W B4"], "warnings": [],
        }),
    );
    assert_fields(
        &games[1],
        json!({
            "komi": null, "black": null, "white": null, "unrated_leaves": 1, "open_leaves": 1,
            "value": null, "provisional": null, "low": null, "high": null,
        }),
    );
    assert!(is_text_list(&games[2]["warnings"]), "{}", games[2]);
    for (arguments, released) in [
        ("open.sgf", json!({"value": null, "provisional": 1, "low": 1, "high": null})),
        ("open.sgf --scale=-3:3", json!({"low": 1, "high": 3})),
        ("unrated.sgf --scale -3:3", json!({"low": -3, "high": 3})),
        ("turned.sgf", json!({"value": null})),
        ("turned.sgf --transpositions", json!({"value": 1})),
        ("mirrored.sgf --transpositions", json!({"value": null})),
        ("mirrored.sgf --transpositions --symmetric", json!({"value": 1})),
        ("-", json!({"file": "-", "size": [7, 5], "stale_values": 1, "best_line": ["B pass"]})),
    ] {
        let run = succeed(&format!("eval --json {arguments}"), "(;SZ[7:5]V[3];B[]V[1])");
        assert_fields(&run.json()[0], released);
    }
}

#[test]
fn the_fields_of_solve() {
    let dead = succeed("solve life.sgf --json --group A2", "").json();
    assert_fields(&dead, json!({"move": "B B1", "value": 2, "proven": true}));
    for (field, point) in [("group", "A2"), ("region", "B1")] {
        assert!(is_text_list(&dead[field]), "{dead}");
        assert!(dead[field].as_array().unwrap().contains(&json!(point)), "{dead}");
    }
    let alive = succeed("solve alive.sgf --json --group A2", "").json();
    assert_fields(&alive, json!({"move": null, "value": -2, "proven": true}));
}

#[test]
fn the_fields_of_suggest_with_yomis_own_engine() {
    for (arguments, released) in [
        ("rated.sgf --move 0 --engine builtin", json!({"move": "B C3", "source": "book"})),
        ("life.sgf --move 0 --engine 'YOMI gtp'", json!({"move": "B B1", "source": "solver"})),
        ("unrated.sgf --engine 'YOMI gtp'", json!({"source": "rules"})),
    ] {
        assert_fields(&succeed(&format!("suggest --json {arguments}"), "").json(), released);
    }
}

#[cfg(unix)]
#[test]
fn the_fields_of_suggest_with_an_engine_that_analyses() {
    assert_fields(
        &succeed("suggest unrated.sgf --engine 'sh engine.sh' --json", "").json(),
        json!({"move": "W A1", "score": 2.5, "winrate": 0.75, "pv": ["W A1", "B A2"]}),
    );
}

#[test]
fn gtp_lists_knows_and_answers_every_command() {
    let commands = "protocol_version, name, version, known_command play, list_commands, \
        rectangular_boardsize 7 5, boardsize 9, fixed_handicap 2, clear_board, \
        place_free_handicap 2, clear_board, set_free_handicap C3 G7, loadsgf rated.sgf, komi 0.5, \
        time_settings 0 1 1, time_left B 1 1, play B D2, undo, reg_genmove B, yomi-suggest B, \
        genmove B, showboard, final_score, final_status_list dead, quit";
    let commands: Vec<&str> = commands.split(", ").collect();
    let answers = succeed("gtp", &(commands.join("\n") + "\n")).out;
    let answers: Vec<&str> = answers.split_terminator("\n\n").collect();
    assert_eq!(answers.len(), commands.len(), "{answers:?}");

    let listed = succeed("gtp", "list_commands\n").out;
    for (command, answer) in commands.iter().zip(answers) {
        assert!(answer.starts_with('='), "{command}: {answer}");
        let name = command.split(' ').next().unwrap();
        assert!(listed.split_whitespace().any(|word| word == name), "{name}");
        let input = format!("known_command {name}\n");
        assert_eq!(succeed("gtp", &input).out.trim(), "= true", "{name}");
    }
}

#[test]
fn gtp_plays_from_its_book() {
    let run = succeed("gtp --book rated.sgf --encoding utf-8", "boardsize 5\nyomi-suggest B\n");
    assert!(run.out.contains("= C3 book"), "{}", run.out);
}
