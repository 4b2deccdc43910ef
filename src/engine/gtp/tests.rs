use std::time::Duration;

use super::testing::{KATAGO, Scripted};
use super::*;
use crate::engine::*;
use crate::go::{BoardSize, Color, Point, Region, Vertex};
use crate::study::analysis::SearchResult;
use crate::task::Progress;
use crate::testing::read;

fn at_end(sgf: &str) -> EnginePosition {
    let tree = read(sgf).tree;
    EnginePosition::at(&tree, tree.main_line(tree.games().next().unwrap()).last().unwrap())
}

impl Scripted {
    fn sync_to(&mut self, sgf: &str) -> String {
        self.engine.sync(&at_end(sgf), &Progress::default()).unwrap();
        self.heard()
    }

    fn suggest(&mut self, sgf: &str) -> Result<SearchResult, EngineError> {
        self.engine.analyze(&at_end(sgf), &Scope::default(), &Progress::default())
    }
}

#[test]
fn a_position_is_reached_by_the_shortest_way() {
    let mut script = Scripted::new("undo", |_| None);
    let first = "boardsize 9; clear_board; play B A9; play W B8; play B C7; komi 6.5";
    assert_eq!(script.sync_to("(;SZ[9]KM[6,5];B[aa];W[bb];B[cc])"), first);
    assert_eq!(script.sync_to("(;SZ[9]KM[6.5];B[aa];W[bb];B[dd])"), "undo; play B D6");
    assert_eq!(script.sync_to("(;SZ[9]KM[6.5];B[ee])"), "clear_board; play B E5");
    assert_eq!(script.sync_to("(;SZ[9]KM[6.5];B[ee])"), "");
}

#[test]
fn a_refused_undo_leads_to_a_replay_and_a_refused_move_to_setup() {
    let mut script = Scripted::new("undo", |command| {
        ["undo", "play B pass"].contains(&command).then(|| "? no\n\n".to_owned())
    });
    script.sync_to("(;B[aa];W[bb])");
    assert_eq!(script.sync_to("(;B[aa])"), "undo; clear_board; play B A19; komi 0");
    assert!(
        script.sync_to("(;B[aa];B[])").ends_with("play B pass; clear_board; play B A19; komi 0")
    );
}

#[test]
fn setup_in_mid_tree_carries_the_ko_ban_and_the_prisoners() {
    let mut script = Scripted::new(KATAGO, |_| None);
    let rules = "clear_board; kata-set-rules japanese; kata-set-rule whiteHandicapBonus 0; kata-set-param playoutDoublingAdvantage 0";
    let expected = format!("boardsize 4; {rules}; clear_board; set_position B B4; komi 5.5");
    assert_eq!(script.sync_to("(;SZ[4]KM[6.5]RU[jp];B[ba];W[aa];B[ab];AE[ab])"), expected);
    assert_eq!(
        script.sync_to("04/1bw1/b1bw/1bw1/4/ w b3 3 0 9"),
        "clear_board; set_position B B4 W C4 B A3 W B3 W D3 B B2 W C2; play B C3; komi -2"
    );
    assert!(script.sync_to("(;SZ[4];B[aa];W[aa])").starts_with("clear_board; set_position W A4"));
}

#[test]
fn the_handicap_bonus_goes_into_komi_only_for_an_engine_that_would_miss_it() {
    let komi = |commands, rules| {
        let script = Scripted::new(commands, |_| None);
        script.engine.komi_for(&at_end(&format!("(;HA[4]KM[0.5]RU[{rules}])")))
    };
    let under_each = |commands| ["cn", "AGA", "Japanese", "NZ"].map(|rules| komi(commands, rules));
    assert_eq!(under_each("kata-analyze set_free_handicap"), [4.5, 3.5, 0.5, 0.5]);
    assert_eq!(under_each(""), [4.5, 3.5, 0.5, 0.5]);
    assert_eq!(under_each("owl_attack"), [0.5; 4]);
    assert_eq!(under_each("pachi-result set_free_handicap"), [0.5, 0.5, 0.5, -3.5]);
}

#[test]
fn handicap_stones_are_announced_however_the_record_has_them() {
    for sgf in
        ["(;SZ[9]HA[2]AB[cg][gc];W[aa])", "(;SZ[9]HA[2];W[aa])", "(;SZ[9]HA[2];B[cg];B[gc];W[aa])"]
    {
        let heard = Scripted::new("set_free_handicap", |_| None).sync_to(sgf);
        assert_eq!(heard, "boardsize 9; clear_board; set_free_handicap G7 C3; play W A9; komi 0");
    }
    let mut refusing = Scripted::replying("set_free_handicap", "set_free", &["? bad vertex list"]);
    assert!(
        refusing.sync_to("(;SZ[9]HA[2])").ends_with("clear_board; play B G7; play B C3; komi 0")
    );
}

#[test]
fn an_engine_is_told_the_rules_in_the_words_that_it_knows() {
    let told = |commands, rules: &str| {
        let heard = Scripted::new(commands, |_| None).sync_to(&format!("(;RU[{rules}])"));
        heard.split("; ").find(|command| command.contains("-rules")).unwrap().to_owned()
    };
    assert_eq!(told(KATAGO, "TT--"), "kata-set-rules tromp-taylor");
    let expected = "kata-set-rules koSIMPLEscoreAREAtaxALLsui1button0whb0fpok0";
    assert_eq!(told(KATAGO, "koSIMPLEscoreAREAtaxALLsui1"), expected);
    assert_eq!(told("kgs-rules", "Korean"), "kgs-rules japanese");
    assert_eq!(told("kgs-rules", "NZ"), "kgs-rules new_zealand");
}

#[test]
fn a_move_that_superko_forbids_is_not_taken_from_an_engine() {
    let mut script = Scripted::replying("", "genmove", &["= B19", "= B19"]);
    let game = |rules| format!("(;RU[{rules}]AB[ba][da][cb][db]AW[ab][bb];B[aa];W[ca])");
    assert!(script.suggest(&game("Chinese")).is_ok());
    assert_eq!(script.suggest(&game("Ing")), Err(EngineError::IllegalChoice("B19".to_owned())));
}

#[test]
fn leela_zero_is_asked_to_report_while_it_thinks() {
    let thinking = "=\ninfo move C3 visits 90 winrate 5100 pv C3\ninfo move C3 visits 180 winrate 5100 pv C3\nplay C3";
    let mut script = Scripted::replying("lz-genmove_analyze", "lz-genmove_analyze B", &[thinking]);
    let choice = script.engine.choose_move(&at_end("(;)"), &Progress::default());
    assert_eq!(choice, Ok(Choice::Play(Vertex::At(Point::new(2, 16)))));
}

#[test]
fn boards_that_the_engine_would_misread_are_refused() {
    let mut script = Scripted::new("", |_| None);
    let expected = Err(EngineError::BoardSize(BoardSize::new(9, 7).unwrap()));
    assert_eq!(script.suggest("(;SZ[9:7])"), expected);
    assert_eq!(script.suggest("(;AB[aa]AW[ab][ba])"), Err(EngineError::NoLiberties));
    assert_eq!(script.heard(), "");
}

#[test]
fn genmove_is_undone_and_a_resignation_is_followed_by_a_clear_board() {
    let mut script = Scripted::replying("undo", "genmove", &["= c3", "= resign"]);
    let expected = [Candidate::bare(Vertex::At(Point::new(2, 16)))];
    assert_eq!(script.suggest("(;B[aa];W[bb])").unwrap().candidates, expected);
    script.heard();
    assert_eq!(script.suggest("(;B[aa];W[bb])").unwrap().candidates, []);
    assert_eq!(script.heard(), "undo; genmove B");
    assert!(script.sync_to("(;B[aa];W[bb])").starts_with("clear_board"));
}

/// Black leads by 10 wherever it is asked, and the engine reports that from the given side.
fn katago(reports_for: Option<Color>) -> Scripted {
    Scripted::new(KATAGO, move |command| {
        let turn = if command.strip_prefix("kata-search_analyze ")?.starts_with('B') {
            Color::Black
        } else {
            Color::White
        };
        let (rate, lead) =
            if reports_for.unwrap_or(turn) == Color::Black { (0.9, 10) } else { (0.1, -10) };
        let ownership = format!(" {}", f64::from(lead) / 10.0).repeat(4);
        Some(format!(
            "=\ninfo move B1 visits 9 winrate {rate} scoreLead {lead} lcb -2e-05 pv B1 pass ownership{ownership}\nplay resign\n\n"
        ))
    })
}

#[test]
fn values_are_blacks_under_every_perspective_and_turn() {
    for reports_for in [None, Some(Color::Black), Some(Color::White)] {
        let mut script = katago(reports_for);
        for sgf in ["(;SZ[2])", "(;SZ[2]PL[W])"] {
            let analysis = script.suggest(sgf).unwrap();
            assert_eq!((analysis.lead, analysis.ownership[0]), (Some(10.0), 1.0));
            assert!(analysis.candidates[0].winrate.unwrap() > 0.89);
        }
    }
}

#[test]
fn katago_gets_two_visits_a_komi_it_accepts_and_its_position_again_after_an_off_turn_search() {
    let mut script = katago(None);
    script.engine.set_limits(Limits { effort: Effort::Visits(1), ..Limits::default() });
    assert_eq!(script.suggest("(;SZ[2]KM[160]PL[W])").unwrap().lead, Some(0.0));
    let heard = script.heard();
    assert!(
        heard.contains("komi 150")
            && heard.contains("maxVisits 2")
            && !heard.contains("maxVisits 1"),
        "{heard}"
    );
    assert!(script.sync_to("(;SZ[2]KM[160]PL[W])").starts_with("clear_board"));
}

#[test]
fn a_search_without_figures_is_repeated_on_the_bare_stones() {
    let figures = |rate| format!("=\ninfo move pass visits 2 winrate {rate} scoreLead 4 pv pass");
    let replies = [&figures(1), &figures(1), "=\nplay pass", &figures(1)];
    let mut script = Scripted::replying(KATAGO, "kata-search_analyze", &replies);
    assert_eq!(script.suggest("(;SZ[2];B[aa];W[])").unwrap().lead, Some(4.0));
    assert!(script.heard().contains("set_position B A2;"));
}

#[test]
fn a_stream_is_stopped_and_its_late_lines_are_not_taken_for_the_next_reply() {
    let info = "info move A1 visits 60 winrate 7000 pv A1 info move B2 visits 60 isSymmetryOf A1 winrate 7000 pv B2\n";
    let mut script = Scripted::new("lz-analyze", move |command| match command {
        // Like Pachi, it stops only for a real command.
        "protocol_version" => Some(format!("{info}\n= 2\n\n")),
        "genmove B" => Some("= B1\n\n".to_owned()),
        _ => command
            .starts_with("lz-analyze")
            .then(|| format!("=\n{info}{}", info.replace("60", "120"))),
    });
    let analysis = script.suggest("(;SZ[2]PL[W])").unwrap();
    assert_eq!((analysis.visits, analysis.lead), (120, None));
    assert!((analysis.winrate.unwrap() - 0.3).abs() < 1e-9);
    let expected = Ok(Choice::Play(Vertex::At(Point::new(1, 1))));
    assert_eq!(script.engine.choose_move(&at_end("(;SZ[2])"), &Progress::default()), expected);
}

#[test]
fn a_region_limits_the_search_and_never_makes_a_command_too_long_for_gnu_go() {
    let scope = |x, y| Scope {
        region: Region::around([Point::new(0, 0), Point::new(x, y)]),
        ..Scope::default()
    };
    let mut script = katago(None);
    script.engine.analyze(&at_end("(;SZ[2])"), &scope(1, 0), &Progress::default()).unwrap();
    assert!(script.heard().ends_with("ownership true avoid B A1,B1 12 avoid W A1,B1 12"));

    let mut script = Scripted::new("restricted_genmove reg_genmove", |command| {
        command.contains("genmove").then(|| "= A19\n\n".to_owned())
    });
    for (scope, asked) in
        [(scope(1, 0), "restricted_genmove B A19 B19"), (scope(18, 17), "reg_genmove B")]
    {
        script.engine.analyze(&at_end("(;)"), &scope, &Progress::default()).unwrap();
        assert!(script.heard().ends_with(asked));
    }
}

#[test]
fn scores_are_read_as_blacks_lead() {
    let replies = ["W+16.5 (upper bound: 17.8, lower: 15.1)", "W+0.0", "0", " b+2.5", "W+NaN"];
    assert_eq!(replies.map(reply::score), [Some(-16.5), Some(0.0), Some(0.0), Some(2.5), None]);
    let mut script = Scripted::replying("final_score", "final_score", &["= B+4"]);
    assert_eq!(script.engine.final_score(&at_end("(;KM[6.5])"), &Progress::default()), Ok(4.0));
}

#[test]
fn an_engine_names_the_dead_stones_and_the_games_rules_count() {
    let game =
        |rules| at_end(&format!("(;SZ[5]HA[2]KM[0.5]RU[{rules}]AB[ca:ce][aa]AW[da:de][ac])"));
    let mut script = Scripted::replying(
        "final_score final_status_list owl_attack",
        "final_status_list dead",
        &["= A3"; 3],
    );
    let leads = ["Japanese", "Chinese", "AGA"]
        .map(|rules| script.engine.final_score(&game(rules), &Progress::default()));
    assert_eq!(leads, [Ok(4.5), Ok(2.5), Ok(3.5)]);
}

#[test]
fn each_fault_is_named() {
    let fault = |output: String| {
        let mut script = Scripted::new("", move |command| {
            command.starts_with("genmove").then(|| output.clone())
        });
        script.sync_to("(;B[aa])");
        script.engine.connection.patience = Duration::from_secs(1);
        script.suggest("(;B[aa])").unwrap_err().to_string()
    };
    assert!(fault("EXIT".to_owned()).starts_with("the engine has ended"));
    assert!(fault(String::new()).contains("no answer to \"genmove W\""));
    assert!(fault("= Z99\n\n".to_owned()).contains("makes no sense: \"Z99\""));
    assert!(fault("= A19\n\n".to_owned()).contains("A19, which is illegal"));
    assert!(
        fault("? out of memory\n\n".to_owned()).ends_with("refused \"genmove W\": out of memory")
    );
    assert!(fault("noise\n".repeat(3000)).contains("makes no sense"));
}

#[test]
fn a_banner_is_passed_over_and_typed_text_stays_one_command() {
    let mut script = Scripted::new("", |command| {
        (command == "genmove B").then(|| "thinking\r\n\r\n= PASS\r\n\r\n".to_owned())
    });
    assert_eq!(script.suggest("(;)").unwrap().candidates[0].vertex, Vertex::Pass);
    script.heard();
    for typed in ["7", "# note", "12 showboard\nquit"] {
        script.engine.send_typed(typed, &Progress::default()).unwrap();
    }
    assert_eq!(script.heard(), "showboard quit");
    assert!(script.sync_to("(;)").starts_with("boardsize 19; clear_board"));
}

#[test]
fn katago_is_found_with_its_networks_and_configuration() {
    let prefix = tempfile::Builder::new().prefix("with blank").tempdir().unwrap();
    let program = format!("bin/katago{}", std::env::consts::EXE_SUFFIX);
    for file in [
        &program,
        "var/katago/configs/gtp_example.cfg",
        "var/katago/weights/b18c384nbt-humanv0.bin.gz",
        "var/katago/weights/kata1-b28c512nbt-s1.bin.gz",
    ] {
        let path = prefix.path().join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, "").unwrap();
    }
    let found = discover::discover_in(&[prefix.path().join("bin")]);
    let words = command_line::split(&found[0].command).unwrap();
    assert_eq!((found.len(), found[0].name.as_str(), words.len()), (1, "KataGo b28", 8));
    assert!(words[3].ends_with("s1.bin.gz") && words[7].starts_with("logDir=,"));
}

#[test]
fn katago_is_found_where_conda_puts_it_on_windows_and_borrows_a_network_if_it_has_none() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("envs/go/Library/bin");
    let program = folder.join(format!("katago{}", std::env::consts::EXE_SUFFIX));
    std::fs::create_dir_all(&folder).unwrap();
    for file in [&program, &folder.join("default_gtp.cfg")] {
        std::fs::write(file, "").unwrap();
    }
    let chosen = engine_of(&program, Some("own-b10c128.bin.gz".as_ref()));
    let words = command_line::split(&chosen.command).unwrap();
    assert_eq!((chosen.name.as_str(), words[3].as_str()), ("KataGo b10", "own-b10c128.bin.gz"));

    std::fs::write(folder.join("kata1-b18c384nbt.bin.gz"), "").unwrap();
    let found = discover::discover_in(&discover::program_folders(root.path().into()));
    assert_eq!(found[0].name, "KataGo b18");
    assert_eq!(found, [engine_of(&program, Some("own-b10c128.bin.gz".as_ref()))]);
    assert_eq!(engine_of("gnugo-3.8.exe".as_ref(), None).command, "gnugo-3.8.exe --mode gtp");
}

#[test]
fn a_reply_without_end_is_cut_off_by_its_size() {
    for piece in ["x".repeat(4096), "x".repeat(4096) + "\n", " ".repeat(4096), "x\n".repeat(2048)] {
        let mut script = Scripted::endless("", "genmove", move |_| piece.clone());
        let command = "genmove B".to_owned();
        assert_eq!(script.suggest("(;)"), Err(EngineError::TooLong { command }));
        assert!(!script.engine.is_usable());
    }
}

/// The error of a question to an engine that answers `prefix` with one line after another.
fn stall_of<T: std::fmt::Debug>(
    commands: &'static str,
    prefix: &'static str,
    line: fn(u32) -> String,
    ask: fn(&mut GtpEngine, &EnginePosition, &Progress) -> Result<T, EngineError>,
) -> EngineError {
    let mut script = Scripted::endless(commands, prefix, move |count| {
        std::thread::sleep(Duration::from_millis(5));
        line(count)
    });
    script.sync_to("(;)");
    script.engine.perspective = Some(search::Perspective::SideToMove);
    script.engine.connection.patience = Duration::from_secs(1);
    let error = ask(&mut script.engine, &at_end("(;)"), &Progress::default()).unwrap_err();
    assert!(!script.engine.is_usable());
    error
}

#[test]
fn an_engine_that_talks_on_without_progress_times_out() {
    let same = |_| "info move A1 visits 7 winrate 0.5 pv A1\n".to_owned();
    let growing = |count: u32| format!("info move A1 visits {} winrate 0.5 pv A1\n", count * 50);
    let ponder = |engine: &mut GtpEngine, position: &EnginePosition, progress: &Progress| {
        engine.ponder(position, &Scope::default(), progress, &mut |_| {})
    };
    let typed = |engine: &mut GtpEngine, _: &EnginePosition, progress: &Progress| {
        engine.send_typed("showboard", progress)
    };
    // Each takes a second, so they run side by side.
    let errors = std::thread::scope(|scope| {
        [
            scope.spawn(move || {
                stall_of("", "genmove", |_| "thinking\n".to_owned(), GtpEngine::choose_move)
            }),
            scope.spawn(move || {
                stall_of("kata-genmove_analyze", "kata-genmove", same, GtpEngine::choose_move)
            }),
            scope.spawn(move || {
                stall_of(
                    "kata-genmove_analyze kata-set-param",
                    "kata-genmove",
                    growing,
                    GtpEngine::choose_move,
                )
            }),
            scope.spawn(move || stall_of("lz-analyze", "lz-analyze", same, ponder)),
            scope.spawn(move || stall_of(KATAGO, "kata-search", same, GtpEngine::lead)),
            scope.spawn(move || stall_of(KATAGO, "kata-search", growing, GtpEngine::lead)),
            scope.spawn(move || stall_of("", "showboard", same, typed)),
        ]
        .map(|stall| stall.join().unwrap())
    });
    assert!(errors.iter().all(|error| matches!(error, EngineError::Stalled { .. })), "{errors:?}");
}

#[test]
fn only_new_visits_within_the_limit_renew_the_patience() {
    let mut watch = search::VisitWatch::up_to(Some(10));
    let renews =
        [3, 3, 2, 3, 12, 20].map(|visits| watch.note(visits) == connection::Flow::Advanced);
    assert_eq!(renews, [true, false, false, false, true, false]);
    let mirrored = "info move A1 visits 6 pv A1 info move B2 visits 6 isSymmetryOf A1 pv B2";
    assert_eq!(reply::visits(mirrored, BoardSize::STANDARD), 6);
}

#[test]
fn capabilities_follow_from_the_listed_commands() {
    let described = |commands| Scripted::new(commands, |_| None).engine.capabilities().describe();
    assert_eq!(described(""), "suggests and plays moves");
    assert!(described("lz-analyze").ends_with("moves, live analysis, regions"));
    assert!(
        described(KATAGO).ends_with("score lead, ownership, life and death, regions, final score")
    );
    let ending = "moves, a rough score estimate, life and death, regions";
    assert!(described("estimate_score owl_attack restricted_genmove").ends_with(ending));
}
