//! The engine subcommands on scripted processes, and on the real engines where CI installs them.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use crate::{B10, Run, command_in, katago_prefix, yomi, yomi_in};

/// A shell script as an engine, with these extra `case` arms. It leaves its process id in `pid`.
fn script(folder: &Path, arms: &str) -> &'static str {
    let text = format!(
        "echo $$ > pid\nwhile read -r command rest; do case $command in\n{arms}\n\
         list_commands) printf '= estimate_score\\nfinal_score\\n\\n';;\n'') ;;\n*) printf '= \\n\\n';;\nesac; done"
    );
    fs::write(folder.join("engine.sh"), text).unwrap();
    "sh engine.sh"
}

fn has_ended(folder: &Path) -> bool {
    let pid = fs::read_to_string(folder.join("pid")).unwrap();
    let query = ["-o", "stat=", "-p", pid.trim()];
    let state = std::process::Command::new("ps").args(query).output().unwrap().stdout;
    state.trim_ascii().first().is_none_or(|&state| state == b'Z')
}

fn suggest_with(arms: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let arguments =
        ["suggest", "-", "--engine", script(folder.path(), arms), "--json", "--timeout", "3"];
    let run = yomi_in(folder.path(), &arguments, "(;B[dd])");
    assert!(has_ended(folder.path()));
    run
}

#[test]
fn any_engine_suggests_however_much_it_says_on_stderr() {
    let run = suggest_with("genmove) yes chatter | head -c 300000 >&2; printf '= c17\\n\\n';;");
    assert_eq!(run.json(), serde_json::json!({"move": "W C17"}));
}

#[test]
fn a_missing_crashing_or_silent_engine_is_explained_and_ended() {
    let missing = yomi(&["suggest", "-", "--engine", "no-such-engine --gtp"], "(;)");
    let is_refused =
        missing.status == 1 && missing.err.contains("could not be started: no-such-engine");
    assert!(is_refused, "{}", missing.err);
    let crashed = suggest_with("genmove) echo 'no model file' >&2; exit 3;;");
    let is_told =
        crashed.status == 1 && crashed.err.contains('3') && crashed.err.contains("no model file");
    assert!(is_told, "{}", crashed.err);
    let silent = suggest_with("genmove) trap '' TERM; sleep 600;;");
    assert!(silent.status == 1 && silent.err.contains("no answer"), "{}", silent.err);
}

#[test]
fn an_interrupt_keeps_the_finished_ratings_and_no_engine_survives_even_a_kill() {
    for signal in ["-INT", "-KILL"].into_iter().take(if cfg!(target_os = "linux") { 2 } else { 1 })
    {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        let engine = script(
            folder.path(),
            "estimate_score) [ -e once ] && touch stuck && exec sleep 600; touch once; printf '= B+2\\n\\n';;",
        );
        fs::write(path("a.sgf"), "(;(;B[aa])(;B[bb]))").unwrap();
        let mut command = command_in(folder.path());
        let call = ["rate", "a.sgf", "--engine", engine, "-o", "b.sgf"];
        let mut child = command.args(call).stderr(Stdio::null()).spawn().unwrap();
        let wait_until = |condition: &dyn Fn() -> bool| {
            assert!((0..3000).any(|_| condition() || {
                std::thread::sleep(Duration::from_millis(10));
                false
            }));
        };
        wait_until(&|| path("stuck").exists());
        let arguments = [signal, &child.id().to_string()];
        std::process::Command::new("kill").args(arguments).status().unwrap();
        let status = child.wait().unwrap();
        wait_until(&|| has_ended(folder.path()));
        if signal == "-INT" {
            assert_eq!(
                (status.code(), fs::read_to_string(path("b.sgf")).unwrap().matches("V[2]").count()),
                (Some(130), 1)
            );
        }
    }
}

#[test]
fn a_match_ends_by_count_or_by_resignation() {
    for (answer, ending) in [("pass", "RE[W+6.5]"), ("resign", "RE[W+R]")] {
        let folder = tempfile::tempdir().unwrap();
        let engine = script(
            folder.path(),
            &format!("genmove) printf '= {answer}\\n\\n';;\nfinal_score) printf '= W+6.5\\n\\n';;"),
        );
        let arguments = ["match", "--black", engine, "--white", engine, "--size", "9", "-o", "-"];
        let run = yomi_in(folder.path(), &arguments, "");
        assert!(run.out.contains(ending), "{}{}", run.out, run.err);
    }
}

#[test]
fn an_engine_that_floods_or_drips_is_ended() {
    for (arm, cause) in [
        ("printf '= '; yes | tr -d '\\n'", "too long"),
        ("printf '= '; while echo thinking; do sleep 0.1; done", "without progress"),
    ] {
        let run = suggest_with(&format!("genmove) {arm};;"));
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_an_engine_starts() {
    let folder = tempfile::tempdir().unwrap();
    let engine = script(folder.path(), "");
    let calls: [&[&str]; 5] = [
        &["rate", "-", "--engine", engine],
        &["review", "-", "--engine", engine],
        &["match", "--black", engine, "--white", engine],
        &["solve", "-"],
        &["export", "-", "--format", "svg"],
    ];
    for call in calls {
        for output in ["missing/out.sgf", "."] {
            let run = yomi_in(folder.path(), &[call, &["-o", output]].concat(), "(;)");
            let is_refused = run.status == 1 && run.err.contains("cannot be written");
            assert!(is_refused, "{call:?}: {}", run.err);
        }
    }
    let run = yomi_in(folder.path(), &[calls[0], &["-o", "out.gib"]].concat(), "(;)");
    assert!(run.status == 1 && run.err.contains("another format"), "{}", run.err);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "only the script");
}

#[test]
fn a_match_that_fails_at_once_leaves_the_file_and_one_that_fails_later_keeps_its_moves() {
    let play = |arm: &str| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("out.sgf"), "years of work").unwrap();
        let engine = script(folder.path(), &format!("genmove) {arm};;"));
        let call = ["match", "--black", engine, "--white", engine, "-o", "out.sgf"];
        assert_eq!(yomi_in(folder.path(), &call, "").status, 1);
        fs::read_to_string(folder.path().join("out.sgf")).unwrap()
    };
    assert_eq!(play("exit 3"), "years of work");
    assert_eq!(play("printf '= A1\\n\\n'"), "years of work");
    assert!(play("[ $rest = B ] && printf '= A1\\n\\n' || printf '= B2\\n\\n'").contains(";W[br]"));
}

#[cfg(target_os = "linux")]
#[test]
fn damaged_settings_are_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("yomi")).unwrap();
    fs::write(folder.path().join("yomi/settings.json"), "{\"engines\": [").unwrap();
    let run = yomi_in(folder.path(), &["suggest", "-", "--engine", "builtin"], "(;SZ[5])");
    assert!(run.status == 0 && run.err.contains("settings.json is damaged"), "{}", run.err);
}

fn katago(perspective: &str) -> String {
    let prefix = katago_prefix().display().to_string();
    format!(
        "{prefix}/bin/katago gtp -model {prefix}/{B10} \
         -config {prefix}/var/katago/configs/gtp_example.cfg -override-config logDir=,numSearchThreads=1,reportAnalysisWinratesAs={perspective}"
    )
}

fn values(sgf: &str) -> Vec<f64> {
    let ratings = sgf.split("]V[").skip(1);
    ratings.map(|rest| rest[..rest.find(']').unwrap()].parse().unwrap()).collect()
}

#[test]
#[ignore = "needs KataGo"]
fn a_won_position_rates_positive_for_either_turn_and_every_perspective() {
    let won = "(;SZ[9]KM[6.5]AB[cc][gc][cg][gg][ee]AW[ai](;B[ec])(;W[aa])(;PL[W]))";
    for perspective in ["BLACK", "WHITE", "SIDETOMOVE"] {
        let run =
            yomi(&["rate", "-", "--engine", &katago(perspective), "--visits", "4", "-o", "-"], won);
        let is_won = values(&run.out).iter().filter(|&&lead| lead > 15.0).count() == 3;
        assert!(is_won, "{perspective}: {}{}", run.out, run.err);
    }
}

#[test]
#[ignore = "needs GNU Go and KataGo"]
fn both_engines_judge_life_death_ko_and_seki() {
    let three = "(;AW[ar][br][cr][dr][ds]AB[aq][bq][cq][dq][eq][er][es](;B[bs])(;W[bs])(;PL[B]))";
    for engine in ["gnugo", &katago("WHITE")] {
        let run = yomi(
            &["rate", "-", "--engine", engine, "--group", "A2", "--visits", "40", "-o", "-"],
            three,
        );
        assert_eq!(values(&run.out), [2.0, -2.0, 2.0], "{}", run.err);
    }
    let seki = "(;AW[aq][ar][br][cr][dr][er][fr][fs]AB[ap][bp][bq][cq][dq][eq][fq][gq][gr][gs][bs][cs][ds];PL[B])";
    for engine in ["gnugo", &katago("WHITE")] {
        let call = ["rate", "-", "--engine", engine, "--group", "A3", "--visits", "40", "-o", "-"];
        assert_eq!(values(&yomi(&call, seki).out), [0.0], "{engine}");
    }
    let by_gnu_go = |sgf| {
        values(&yomi(&["rate", "-", "--engine", "gnugo", "--group", "A3", "-o", "-"], sgf).out)
    };
    let sgf = "(;AW[aq][bq][cq][dq][dr][ds]AB[ap][bp][cp][dp][ep][eq][er][fr][fs];PL[B])";
    assert_eq!(by_gnu_go(sgf), [1.0]);
}

#[test]
#[ignore = "needs GNU Go and KataGo"]
fn the_real_engines_suggest_play_and_review() {
    let katago = katago("SIDETOMOVE");
    let game = yomi(
        &[
            "match", "--black", "gnugo", "--white", &katago, "--size", "7", "--visits", "4",
            "--time", "5", "-o", "-",
        ],
        "",
    );
    let is_played = game.status == 0 && game.out.contains("RE[") && game.out.contains("PB[GNU Go");
    assert!(is_played, "{}", game.err);
    let reviewed =
        yomi(&["review", "-", "--engine", &katago, "--visits", "2", "-o", "-"], &game.out);
    let scores = reviewed.out.matches("SBKS[").count();
    assert_eq!(scores, game.out.matches(';').count(), "{}", reviewed.err);
    assert_eq!(yomi(&["check", "-"], &reviewed.out).out, "");

    let call = ["suggest", "-", "--engine", &katago, "--visits", "8", "--move", "1", "--json"];
    let suggestion = yomi(&call, &game.out).json();
    let is_whole = suggestion["score"].is_number() && suggestion["pv"][0] == suggestion["move"];
    assert!(is_whole, "{suggestion}");
    let call = ["suggest", "-", "--engine", "gnugo --mode gtp", "--json"];
    let ko = yomi(&call, "05/1bw2/b1bw1/1bw2/5/5/ w b4 1 0 9").json();
    assert!(ko["move"].as_str().unwrap().starts_with("W ") && ko["move"] != "W B4");
}

#[test]
#[ignore = "needs GNU Go and KataGo"]
fn the_real_engines_take_every_kind_of_rules_and_a_handicap() {
    let katago = katago("BLACK");
    for rules in ["Ing", "Chinese-OGS", "Old Chinese", "koSITUATIONALscoreAREAtaxSEKIsui0button1"] {
        let sgf = format!("(;SZ[9]HA[3]KM[0.5]RU[{rules}])");
        for engine in ["gnugo", &katago] {
            let run = yomi(&["suggest", "-", "--engine", engine, "--visits", "2"], &sgf);
            assert!(run.out.starts_with("W "), "{rules}: {}{}", run.out, run.err);
        }
    }
}

#[cfg(unix)]
#[test]
fn an_engine_that_is_named_by_its_path_runs_in_its_own_folder() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let script = "#!/bin/sh\nwhile read -r command rest; do case $command in\n\
        genmove) printf '= %s\\n\\n' \"$(cat move)\";;\n*) printf '= \\n\\n';;\nesac; done";
    fs::create_dir(folder.path().join("bot")).unwrap();
    fs::write(folder.path().join("bot/move"), "C2").unwrap();
    fs::write(folder.path().join("bot/run"), script).unwrap();
    fs::set_permissions(folder.path().join("bot/run"), fs::Permissions::from_mode(0o755)).unwrap();
    let run = yomi_in(folder.path(), &["suggest", "-", "--engine", "bot/run"], "(;SZ[5])");
    assert_eq!(run.out, "B C2\n", "{}", run.err);
}
