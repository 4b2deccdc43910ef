//! Files as people really have them, one kind in each test.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1252};

use super::*;
use crate::go::Color;
use crate::record::{GameInfo, Position, comment};
use crate::testing::{
    FEN, GIB, NGF, UGF, compact, for_seeds, mutate, random_game, read, written, zipped,
};

/// Each warning is given by its `line:column` and some of its words.
#[track_caller]
fn check(file: &str, saved: &str, warnings: &[&str]) {
    let collection = read(file);
    assert_eq!(compact(&collection.tree), saved);
    let found: Vec<String> = (collection.warnings.iter())
        .map(|Warning { location, cause, .. }| {
            format!("{}:{} {cause}", location.line, location.column)
        })
        .collect();
    assert_eq!(found.len(), warnings.len(), "{found:?}");
    for (found, expected) in found.iter().zip(warnings) {
        let (place, words) = expected.split_once(' ').unwrap();
        assert!(found.starts_with(&format!("{place} ")) && found.contains(words), "{found}");
    }
    sgf_parse::parse(&written(&collection.tree)).unwrap();
}

#[track_caller]
fn check_unchanged(file: &str, warnings: &[&str]) {
    check(file, file, warnings);
}

fn info(collection: &Collection) -> GameInfo {
    GameInfo::of(&collection.tree, collection.games().next().unwrap())
}

fn last_position(file: &str) -> Position {
    let tree = read(file).tree;
    Position::at(&tree, tree.main_line(tree.games().next().unwrap()).last().unwrap())
}

#[test]
fn text_around_games_is_left_out_with_a_warning() {
    let mail = "From: club (The Club) (;-)\r\n\r\n(;B[aa])\r\n-- bye [1]\r\n(;W[bb]))";
    check(mail, "(;B[aa])(;W[bb])", &["1:1 From: club", "4:1 bye", "5:9 outside"]);
    check("\n(;B[aa])\n\0\u{1a}", "(;B[aa])", &[]);
    check("(;C[end])\nsee [this]", "(;C[end])", &["2:1 outside"]);
}

#[test]
fn long_and_lowercase_names_are_shortened() {
    let warnings = ["1:3 SiZe is read as SZ", "1:11 Black is read as B", "1:31 w is read as W"];
    check("(;SiZe[9];Black[aa];Black[bb];w[cc];)", "(;SZ[9];B[aa];B[bb];W[cc];)", &warnings);
    check_unchanged("(;MULTIGOGM[1])", &[]);
}

#[test]
fn an_unescaped_bracket_stays_in_its_text() {
    for text in [
        "kim [4k]: hi (you; too)",
        "bad ] bracket",
        "a [b]; c [d]) And [e] f",
        "x[1][2] y",
        "ends [so]",
    ] {
        let collection = read(&format!("(;B[aa]C[{text}];W[bb])"));
        assert_eq!(comment(collection.tree.properties(collection.games().next().unwrap())), text);
        assert_eq!((collection.reports()[0].nodes, collection.is_lossy), (2, true));
    }
    check_unchanged("(;C[a[b][c];B[aa])", &[]);
    check("(;PB[kim [4k]]PW[lee])", "(;PB[kim [4k\\]]PW[lee])", &["1:13 not escaped"]);
}

#[test]
fn stray_text_never_swallows_a_move() {
    check(
        "(;C[hi], ;B[aa] oops W[bb])",
        "(;C[hi];B[aa]W[bb])",
        &["1:8 \",\"", "1:11 second move", "1:17 oops"],
    );
}

#[test]
fn repeated_lists_merge_and_other_repeats_stay() {
    let warnings = ["1:15 AB is repeated", "1:25 C is repeated"];
    check("(;AB[aa]AW[bb]AB[cc]C[x]C[y])", "(;AB[aa][cc]AW[bb]C[x]C[y])", &warnings);
    assert_eq!(comment(record::tree::Properties::new("C[x]C[y]")), "x\ny");
}

#[test]
fn broken_structure_is_mended() {
    check("(\nGM[1];B[aa])", "(;GM[1];B[aa])", &["2:1 \";\" is missing"]);
    check("(;B[aa]()(;W[bb]))", "(;B[aa];W[bb])", &["1:9 empty"]);
    check("(;B[aa]KO;W[bb])", "(;B[aa]KO[];W[bb])", &["1:8 no value"]);
    check("(;(;B[aa]);B[bb])", "(;(;B[aa])(;B[bb]))", &["1:11 one more variation"]);
}

#[test]
fn a_truncated_file_opens_as_far_as_it_goes() {
    check("(;B[aa];W[bb]", "(;B[aa];W[bb])", &["1:14 may be truncated"]);
    check("(;B[aa];W[b", "(;B[aa])", &["1:10 truncated inside W[b", "1:12 truncated"]);
    check("(;B[aa]C[so far\\", "(;B[aa]C[so far])", &["1:9 as far as it goes", "1:17 truncated"]);
    let whole = "(;SZ[9]C[a\\]b](;B[aa]LB[bb:x][cc:y];W[bb])(;B[cc]))";
    for length in 2..whole.len() {
        let collection = read(&whole[..length]);
        let mut warnings = collection.warnings.iter();
        assert!(warnings.any(|warning| warning.cause.to_string().contains("truncated")));
        assert_eq!(read(&written(&collection.tree)).warnings, []);
    }
}

#[test]
fn what_is_no_go_record_is_refused_by_name() {
    let error = |file: &str| Collection::read(file.into()).unwrap_err().to_string();
    assert_eq!(error(" \n"), "the file is empty");
    assert!(error("%PDF-1.4 (x)").contains("not a game record"));
    assert!(error("()").contains("not a game record"));
    assert_eq!(error("(;GM[3];W[e2e4])"), "this is a record of chess, not of Go");
    assert_eq!(error("(;SZ[19:300])"), "the board has 300 lines, and the limit is 52");
}

#[test]
fn another_game_is_carried_through_a_collection() {
    let collection = read("(;GM[11]SZ[11];B[f6])\n(;GM[1];B[aa])");
    assert_eq!(written(&collection.tree), "(;GM[11]SZ[11]\n;B[f6])\n(;CA[UTF-8]GM[1]\n;B[aa])\n");
    let reports = collection.reports();
    assert!(reports.len() == 1 && reports[0].warnings[0].contains("Hex"));
    assert_eq!(collection.warnings[0].node, None);
}

#[test]
fn komi_is_read_as_its_writer_meant_and_saved_as_written() {
    let komi = |root: &str| info(&read(&format!("(;{root})"))).komi();
    let fox = ["KM[375]AP[foxwq]", "KM[50]AP[x]AP[foxwq]", "KM[650]", "KM[750]", "KM[325]"];
    assert_eq!(fox.map(komi), [7.5, 0.5, 6.5, 7.5, 6.5].map(Some));
    let plain = ["KM[50]", "KM[300]", "KM[6,5]", "KM[ -4.0 ]", "KO[込６目半]", "KO[7.5]"];
    assert_eq!(plain.map(komi), [50.0, 300.0, 6.5, -4.0, 6.5, 7.5].map(Some));
    let in_stones = ["KM[3.75]", "KM[2.75]AP[foxwq]", "KM[3又3/4子]", "KM[6.75]", "KM[+3.75]"];
    assert_eq!(in_stones.map(komi), [7.5, 5.5, 7.5, 6.75, 3.75].map(Some));
    assert_eq!(["KM[六目半]", "KM[3¾]", "KM[三又四分之三子]"].map(komi), [6.5, 7.5, 7.5].map(Some));
    check_unchanged("(;KM[65])", &["1:3 unusually large"]);
    check_unchanged("(;KM[375])", &["1:3 komi of 7.5"]);
    check_unchanged("(;KM[none])", &["1:3 no komi"]);
}

#[test]
fn odd_passes_players_and_sizes_are_understood() {
    for pass in ["ss", "``", "  "] {
        let file = format!("(;SZ[18];B[{pass}])");
        check_unchanged(&file, &["1:10 read as a pass"]);
        assert_eq!(last_position(&file).last_move.unwrap().vertex.point(), None);
    }
    check_unchanged("(;PL[X])", &["1:3 names no player"]);
    assert_eq!(
        ["X", "1", "2"]
            .map(|player| last_position(&format!("(;PL[{player}])")).turn == Color::Black),
        [true, true, false]
    );
    check_unchanged("(;SZ[9])(;SZ[0])", &["1:11 19x19 is assumed"]);
    check_unchanged("(;SZ[9]AB[aa][pp])", &["1:3 AB[pp] is no point"]);
    let point = crate::go::Point::new(2, 2);
    assert_eq!(last_position("(;B[aa];B[bb];B[c\nc])").board.stone(point), Some(Color::Black));
}

fn encoded(file: &str, encoding: &'static Encoding) -> Vec<u8> {
    encoding.encode(file).0.into_owned()
}

#[test]
fn text_decodes_by_its_ca_or_without_one_and_saves_as_utf8() {
    // In Shift_JIS and Big5 the last byte of these names is a backslash.
    let names = [
        (SHIFT_JIS, "これは見本の対局です。発表"),
        (GBK, "黑棋先走，这里是双方必争的要点"),
        (BIG5, "這是雙方必爭的要點，黑棋成功"),
        (EUC_KR, "흑이 먼저 두어서 사는 문제입니다"),
        (WINDOWS_1252, "Zoë Müller, très bien joué"),
        (encoding_rs::UTF_8, "Íñigo 小山"),
    ];
    for (encoding, name) in names {
        for declaration in [String::new(), format!("CA[{}]", encoding.name())] {
            let collection =
                Collection::read(encoded(&format!("(;{declaration}PB[{name}];B[aa])"), encoding))
                    .unwrap();
            assert_eq!(written(&collection.tree), format!("(;CA[UTF-8]PB[{name}]\n;B[aa])\n"));
            let guessed = declaration.is_empty().then(|| encoding.name().to_owned());
            let names_guess = |warning: &Warning| {
                warning.is_advice && warning.cause.to_string().contains(encoding.name())
            };
            assert!(collection.warnings.iter().all(names_guess));
            let is_guessed = guessed.is_some() && encoding != encoding_rs::UTF_8;
            assert_eq!(collection.warnings.len(), usize::from(is_guessed));
            assert_eq!(collection.reports()[0].guessed_encoding, guessed);
        }
    }
}

#[test]
fn a_byte_order_mark_is_followed() {
    let file = "\u{feff}(;PB[小山])";
    for bytes in [file.into(), file.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()]
    {
        let collection = Collection::read(bytes).unwrap();
        assert_eq!(
            (info(&collection).players.black.unwrap().as_str(), collection.warnings.len()),
            ("小山", 0)
        );
    }
}

#[test]
fn a_wrong_ca_is_warned_of_and_can_be_overruled() {
    let bytes = encoded("(;CA[UTF-8]PB[커제])", EUC_KR);
    let misread = Collection::read(bytes.clone()).unwrap();
    assert!(misread.is_lossy && misread.warnings[0].cause.to_string().contains("not valid UTF-8"));
    let overruled = Collection::read_with(bytes, Some(EUC_KR), &Progress::default()).unwrap();
    assert_eq!(
        (info(&overruled).players.black.unwrap().as_str(), overruled.warnings.len()),
        ("커제", 0)
    );
    check("(;CA[klingon]PB[é])", "(;PB[é])", &["1:3 read as UTF-8"]);
    for (actual, text) in [(encoding_rs::UTF_8, "小山"), (GBK, "黑棋先走，这里是双方必争的要点")]
    {
        let misread =
            Collection::read(encoded(&format!("(;CA[ISO-8859-1]C[{text}])"), actual)).unwrap();
        let message = &misread.warnings[0].cause.to_string();
        assert!(
            misread.is_lossy && message.contains(actual.name()) && message.contains("--encoding")
        );
    }
}

#[test]
fn each_game_of_a_collection_is_read_by_its_own_ca() {
    let games = [
        (WINDOWS_1252, "Søren"),
        (SHIFT_JIS, "発表"),
        (encoding_rs::UTF_8, "小山"),
        (EUC_KR, "커제"),
    ];
    let bytes = games.map(|(encoding, name)| {
        encoded(&format!("( ;PB[{name}]C[(a)]CA[{}];B[aa])\n", encoding.name()), encoding)
    });
    let collection = Collection::read(bytes.concat()).unwrap();
    let names = collection.reports().into_iter().map(|report| report.black.unwrap());
    assert!(names.eq(games.map(|(_, name)| name)));
    assert_eq!((collection.warnings, collection.is_lossy), (Vec::new(), false));
    check("(;CA[UTF-8](;B[aa])(;CA[GBK]C[é]))", "(;(;B[aa])(;CA[GBK]C[é]))", &[]);
    let second_ca = read("(;CA[UTF-8])(;CA[UTF-8]PB[é];CA[GBK])");
    assert_eq!(second_ca.reports()[1].black.as_deref(), Some("é"));
}

#[test]
fn code_pages_name_encodings() {
    for (label, encoding) in [("CP932", SHIFT_JIS), ("cp936", GBK), ("CP950", BIG5)] {
        let file = encoded(&format!("(;CA[{label}]PB[古力])"), encoding);
        let collection = Collection::read(file).unwrap();
        assert_eq!(info(&collection).players.black.as_deref(), Some("古力"));
        assert_eq!(collection.warnings, []);
    }
}

#[test]
fn a_game_in_utf8_that_is_read_by_the_ca_of_another_is_warned_of() {
    let (declared, plain) = (encoded("(;CA[GBK]PB[柯洁])", GBK), encoded("(;PB[古力])", GBK));
    let utf8 = Vec::from("(;PB[Jürgen])");
    let warnings = |games: [&[u8]; 2]| Collection::read(games.concat()).unwrap().warnings;
    for games in [[&declared[..], &utf8], [&utf8, &declared]] {
        assert!(warnings(games)[0].cause.to_string().contains("looks like UTF-8"));
    }
    assert_eq!(warnings([&declared, &plain]), []);
}

#[test]
fn an_even_game_on_fox_has_the_usual_komi() {
    let conditions = |game: &str| {
        let conditions = info(&read(&format!("(;KM[0]{game})"))).conditions();
        (conditions.komi, conditions.handicap)
    };
    assert_eq!(conditions("AP[foxwq]HA[0];B[aa];W[bb]"), (6.5, 0));
    assert_eq!(conditions("AP[GNU Go:3.8]TC[3]TT[30]RU[Chinese];B[aa]"), (7.5, 0));
    assert_eq!(conditions("AP[GNU Go:3.8];B[aa]"), (0.0, 0));
    assert_eq!(conditions("AP[foxwq]HA[1];B[aa]"), (0.0, 1));
    assert_eq!(conditions("AP[foxwq]HA[0];AB[dd][pp];W[aa]"), (0.0, 0));
    assert_eq!(conditions("AP[foxwq]HA[0];B[dd];B[pp];W[aa]"), (0.0, 2));
    check_unchanged("(;AP[foxwq]KM[0])", &["1:3 read as a komi of 6.5"]);
    let fox = record::tree::Properties::new("AP[foxwq]");
    let values = [0.0, 50.0, 6.5].map(|komi| record::komi_value(komi, fox));
    assert_eq!(values, ["+0", "+50", "6.5"]);
}

#[test]
fn a_handicap_and_its_turn_are_understood_however_they_are_recorded() {
    let start = |file: &str| {
        let (tree, root) = crate::testing::first_game(file);
        let position = Position::at(&tree, record::problem_start(&tree, root));
        (position.board.stones().count(), position.turn)
    };
    assert_eq!(start("(;HA[5];W[aa])"), (5, Color::White));
    assert_eq!(start("(;HA[2];AB[aa][bb];W[cc])"), (2, Color::White));
    assert_eq!(start("(;HA[2];B[aa];B[bb];W[cc])"), (0, Color::Black));
    assert_eq!(start("(;HA[1]AB[dd])"), (1, Color::White));
    assert_eq!(start("(;HA[1])"), (0, Color::Black));
    assert_eq!(start("(;AB[dd]AW[ee](;W[aa])(;W[bb]))"), (2, Color::White));
    assert_eq!(start("(;;B[aa][bb][cc]W[dd][ee];W[ff])"), (5, Color::White));
    assert_eq!(start("(;HA[2];W[dp];B[pd])"), (0, Color::White));
    assert_eq!(start("(;AB[dd][pp])"), (2, Color::White));
    assert_eq!(start("(;AB[dd][de])"), (2, Color::Black));
    assert_eq!(start("(;AB[dd]AW[ee]C[White to play and live])"), (2, Color::White));
    check_unchanged("(;RU[Chinese]AB[cc][pq];W[aa])", &["1:3 read as a handicap"]);
    let handicap = |game| info(&read(&format!("(;AB[cc][pq]{game})"))).handicap;
    assert_eq!([";W[aa]", ";B[aa]", "HA[0];W[aa]"].map(handicap), [2, 0, 0]);
    check_unchanged("(;SZ[9]HA[2];W[aa])", &["1:3 assumed to stand on G7, C3"]);
    let listed = read("(;;B[aa][bb];W[ff])");
    assert!(listed.warnings[0].cause.to_string().contains("read as setup stones"));
    assert_eq!(last_position("(;;B[aa][bb];W[ff])").move_number, 1);
}

#[test]
fn each_line_has_its_own_game_information() {
    let file = "(;EV[Cup]KM[0];B[aa](;W[bb]PB[Fern]KM[5.5];B[cc]RE[B+R])(;W[dd]PB[Moss]RU[NZ]))";
    let collection = read(file);
    let seen = |node| {
        let info = GameInfo::of(&collection.tree, NodeId::from_index(node));
        format!("{:?}", (info.headline(), info.komi(), &info.result, info.rules_name()))
    };
    assert_eq!(seen(1), r#"(Some("Cup, Fern (B) v ? (W)"), Some(5.5), Some("B+R"), None)"#);
    assert_eq!(seen(5), r#"(Some("Cup, Moss (B) v ? (W)"), Some(0.0), None, Some("New Zealand"))"#);
    assert_eq!(collection.reports()[0].black.as_deref(), Some("Fern"));
}

#[test]
fn the_rules_decide_which_moves_check_calls_illegal() {
    let faults = |rules: &str, game: &str| read(&format!("(;RU[{rules}]{game})")).check().len();
    let suicide = "AB[aa]AW[ab][bb][ca];B[ba]";
    let sending_two = "AB[ba][da][cb][db]AW[ab][bb];B[aa];W[ca];B[ba]";
    let names = ["Japanese", "Chinese", "AGA", "NZ", "GOE", "koPOSITIONALscoreAREAtaxNONEsui0"];
    assert_eq!(names.map(|rules| faults(rules, suicide)), [1, 1, 1, 0, 0, 1]);
    assert_eq!(names.map(|rules| faults(rules, sending_two)), [0, 0, 0, 0, 1, 1]);
    check_unchanged("(;RU[Pair go])", &["1:3 Japanese rules are assumed"]);
    assert_eq!(faults("Pair go", ""), 0);
}

#[test]
fn a_file_is_judged_by_the_version_that_it_declares() {
    let faults = |root: &str| read(&format!("(;{root})")).check().len();
    assert_eq!(["TM[90m]", "FF[3]TM[90m]", "FF[4]TM[90m]"].map(faults), [0, 0, 1]);
    assert_eq!(faults("FF[4]HA[0]LB[aa:x\\:y]"), 0);
}

#[test]
fn a_zip_file_is_a_collection_whose_files_are_each_read_by_themselves() {
    let collection = Collection::read(zipped(&[
        ("2026/cut.sgf", b"(;PB[a]\n;B[aa]C[unfinished"),
        ("__MACOSX/2026/._cut.sgf", b"\0\x05"),
        ("readme.txt", b"(;B[aa])"),
        ("sjis.SGF", &encoded("(;CA[Shift_JIS]PB[発表]AB[aa]AB[bb])", SHIFT_JIS)),
        ("broken.sgf", b"404"),
        ("tygem.gib", GIB.as_bytes()),
    ]))
    .unwrap();
    let reports = collection.reports();
    assert!(
        reports.iter().map(|report| report.black.as_deref().unwrap()).eq(["a", "発表", "Fern [x]"])
    );
    let all = reports.iter().flat_map(|report| &report.warnings);
    let warnings: Vec<&str> = all.map(|text| text.split(':').next().unwrap()).collect();
    assert_eq!(
        warnings,
        [
            "2026/cut.sgf, line 2, column 8",
            "2026/cut.sgf, line 2, column 19",
            "readme.txt, line 1, column 1",
            "sjis.SGF, line 1, column 28",
            "broken.sgf, line 1, column 1",
        ]
    );
}

#[test]
fn a_zip_file_without_records_or_beyond_the_limit_is_refused() {
    use crate::record::formats::{Archive, FormatError};
    let error = |bytes: Vec<u8>| Collection::read(bytes).unwrap_err().to_string();
    let whole = zipped(&[("a.sgf", &[b' '; 600]), ("b.sgf", &[b' '; 600])]);
    let ending = "no game record that can be read (a.sgf: the file is empty)";
    assert!(error(whole.clone()).ends_with(ending));
    assert!(error(whole[..40].to_vec()).contains("damaged or incomplete"));
    let mut archive = Archive::open(whole).unwrap().with_room(1000);
    assert!(archive.member(0).is_ok());
    assert_eq!(archive.member(1).err(), Some(FormatError::ZipTooLarge));
}

#[test]
fn a_game_of_a_collection_is_reported_as_it_would_be_alone() {
    for_seeds(|rng| {
        let games = [(); 3].map(|()| random_game(rng));
        let without_warnings = |report| GameReport { warnings: Vec::new(), ..report };
        let alone = games.iter().flat_map(|game| read(game).reports()).map(without_warnings);
        assert!(read(&games.concat()).reports().into_iter().map(without_warnings).eq(alone));
    });
}

#[test]
fn check_finds_illegal_moves_and_breaches_of_ff4_in_every_branch() {
    let collection =
        read("(;FF[4]SZ[9]PB[a]\n(;B[aa]V[1];W[aa]V[2])\n(;B[aa]AW[bb]\n;W[cc]TE[7]PW[b]))");
    let found: Vec<String> = collection.check().iter().map(ToString::to_string).collect();
    assert_eq!(
        found,
        [
            "Line 2, column 13: move 2, W A9, is illegal: the point is occupied.",
            "Line 3, column 3: FF[4] forbids setup and a move in one node.",
            "Line 4, column 2: TE[7] is not valid in FF[4].",
            "Line 4, column 2: FF[4] forbids game information in two nodes of one line.",
        ]
    );
}

#[test]
fn mutated_files_never_panic_and_what_they_save_saves_the_same_again() {
    for_seeds(|rng| {
        let rich = "x (;GM[1]KM[375]LB[aa:b]AR[aa:bb]VW[aa:cc]YK[aa]YP[1:2]YN[3]C[a [b]: c];Black[tt]V[1,5](;W[aa])())";
        let marked = "(;CA[GBK]RU[koSIMPLEscoreAREAsui1]HA[2]MN[9];W[aa][bb];B[cc]C[白先](;W[dd]C[正解。打劫])(;W[ee]KM[3.75]WV[]))(;CA[UTF-8])";
        let analysed =
            format!("(;;B[aa]{})", crate::study::analysis::tests::every_spelling().join(";W[]"));
        let texts = [GIB, NGF, UGF, FEN, rich, marked, &analysed, &random_game(rng)].map(Vec::from);
        for mut bytes in texts
            .into_iter()
            .chain([zipped(&[("a.sgf", rich.as_bytes()), ("b.ugf", UGF.as_bytes())])])
        {
            for _ in 0..4 {
                mutate(&mut bytes, rng);
                let Ok(collection) = Collection::read(bytes.clone()) else { continue };
                collection.check();
                for source in <crate::study::RatingSource as clap::ValueEnum>::value_variants() {
                    crate::study::Import::of(&collection.tree, *source).report();
                }
                let saved = written(&collection.tree);
                let again = read(&saved);
                assert_eq!(written(&again.tree), saved, "{:?}", String::from_utf8_lossy(&bytes));
                let without_warnings =
                    |report| GameReport { warnings: Vec::new(), guessed_encoding: None, ..report };
                let expected = collection.reports().into_iter().map(without_warnings);
                assert!(again.reports().into_iter().map(without_warnings).eq(expected));
            }
        }
    });
}
