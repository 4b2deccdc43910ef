use std::io::Write;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;
use crate::go::{BoardSize, Color, Point, Vertex};
use crate::record::tree::{Edit, NodeId, Properties, Tree};
use crate::study::RatingSource;
use crate::study::reshape::{Transform, transform};
use crate::task::Progress;
use crate::testing::{compact, first_game, for_seeds, imported};

/// A `KT` property with this ownership and this JSON.
fn packed_with(ownership: &[f32], json: &str) -> String {
    let value = |bytes: &[u8]| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(bytes).unwrap();
        STANDARD.encode(encoder.finish().unwrap())
    };
    let halves = ownership.iter().flat_map(|&share| half::f16::from_f32(share).to_le_bytes());
    format!("KT[{}][{}][{}]", value(&Vec::from_iter(halves)), value(&[]), value(json.as_bytes()))
}

fn packed(json: &str) -> String {
    packed_with(&[], json)
}

/// Each program's way to say that Black leads by 2.5 and wins 70%, after a move of Black's.
pub fn every_spelling() -> [String; 10] {
    [
        packed(
            r#"{"moves": {"D4": {"scoreLead": 9}}, "root": {"scoreLead": 2.5, "winrate": 0.7}}"#,
        ),
        "LZ[KataGo 70.0 1.2k -2.5 14.1\nmove D4 visits 900 winrate 3000 scoreMean -2.4 pv D4]"
            .to_owned(),
        "LZ[0.7.4 70,0 350\r\nmove D4 visits 300 winrate 3000 scoreMean -2.5 pv D4 info ]"
            .to_owned(),
        "QKGV[500:0.700000:2.5:11.2:6.5:KataGo]".to_owned(),
        "SBKV[70.00]OGSC[2.50]".to_owned(),
        // Ogatak has analysed the node again, and has left Sabaki's lead as it was.
        "SBKV[70.00]SBKS[-8.00]OGSC[2.50]".to_owned(),
        "SBKV[70]SBKS[2.5]C[Score: W+30.0]".to_owned(),
        "C[My note\n\nMove 1: B A19\nScore: B+2.5\nWin rate: B 70.0%\n]".to_owned(),
        "C[Coup 1: B A19\nScore : N+2.5\nPronostic : N 70.0%]".to_owned(),
        "C[手数1: B A19\n目差：黒+2.5\n勝率：黒 70.0%]".to_owned(),
    ]
}

/// At the end of the main line, to a tenth.
pub fn last_figures(sgf: &str) -> [Option<f64>; 2] {
    let (tree, root) = first_game(sgf);
    let StoredAnalysis { lead, winrate } =
        StoredAnalysis::at(&tree, tree.main_line(root).last().unwrap());
    [lead, winrate].map(|figure| figure.map(|figure| (figure * 10.0).round() / 10.0))
}

#[test]
fn every_program_is_read_from_blacks_side() {
    for spelling in every_spelling() {
        let sgf = format!("(;;B[aa]{spelling})");
        assert_eq!(last_figures(&sgf), [Some(2.5), Some(70.0)], "{spelling}");
        assert_eq!(imported(&sgf, RatingSource::Analysis), "2.5");
    }
    assert_eq!(last_figures("(;;W[aa]LZ[KataGo 70.0 900 -2.5 14.1])"), [Some(-2.5), Some(30.0)]);
    let sgf = "(;HA[2]AB[dd][pp]LZOP[KataGo 95.0 900 -13 9])";
    assert_eq!(last_figures(sgf), [Some(13.0), Some(95.0)]);
    assert_eq!(last_figures("(;C[Score : B+4.0\nPronostic : B 80.0%])"), [Some(-4.0), Some(20.0)]);
}

#[test]
fn a_figure_that_the_engine_never_gave_is_not_made_up() {
    assert_eq!(last_figures("(;;B[aa]LZ[0.7.4 55.0 0\n])"), [None, None]);
    let sgf = "(;;B[aa]LZ[0.7.4 55.0 2.1k\nmove D4 visits 9 winrate 4500 pv D4])";
    assert_eq!(last_figures(sgf), [None, Some(55.0)]);
    assert_eq!(last_figures("(;QLZV[800:0.25:7.5:Leela 0.17])"), [None, Some(25.0)]);
    assert_eq!(last_figures("(;QKGV[800:0.25:0:0::Leela])"), [None, Some(25.0)]);
    assert_eq!(last_figures("(;C[Estimated point loss: 3.0\nScore: B+R])"), [None, None]);
}

#[test]
fn unpacking_has_a_limit() {
    let padded = |bytes| {
        let json = format!(r#"{{"root": {{"scoreLead": 1}}, "pad": "{}"}}"#, " ".repeat(bytes));
        last_figures(&format!("(;{})", packed(&json)))[0]
    };
    assert_eq!([padded(1000), padded(1 << 20)], [Some(1.0), None]);
}

fn analysis_of(tree: &Tree, root: NodeId) -> GameAnalysis {
    let (unsaved, progress) = (UnsavedAnalysis::default(), Progress::default());
    GameAnalysis::of(tree, root, &unsaved, Threshold::default(), &progress).unwrap()
}

fn standings_of(sgf: &str) -> Standings {
    let (tree, root) = first_game(sgf);
    analysis_of(&tree, root).standings
}

fn losses(standings: &Standings) -> Vec<Option<Loss>> {
    standings.all.iter().map(Standing::loss).collect()
}

fn at(letters: &str) -> Vertex {
    Point::from_sgf(letters).into()
}

/// A game of passes in which each move loses this much.
fn game_losing(losses: &[f64]) -> String {
    let mut lead = 0.0;
    let node = |(&lost, color): (&f64, Color)| {
        lead -= lost * color.sign();
        format!(";{}[]SBKS[{lead:.2}]", color.letter())
    };
    let colors = Color::BOTH.into_iter().cycle();
    format!("(;SBKS[0]{})", losses.iter().zip(colors).map(node).collect::<String>())
}

fn finding(tree: &Tree, node: NodeId, engine: &str, visits: u32, lead: f64) -> Finding {
    let search =
        SearchResult { engine: engine.to_owned(), visits, lead: Some(lead), ..Default::default() };
    let checksum = Checksums::default().at(tree, node);
    Finding {
        node,
        moment: Moment::AtNode,
        checksum,
        search: Arc::new(search),
        is_of_review: false,
    }
}

#[test]
fn a_loss_is_in_points_or_else_in_win_rate_and_only_for_a_move_in_turn() {
    let sgf = "(;OGSC[1];B[aa]OGSC[-3]SBKV[40];W[bb]SBKV[65];B[cc]SBKV[70];B[dd]SBKV[5];W[ee])";
    let [points, rate] = [Loss::Points, Loss::Winrate].map(|unit| move |it| Some(unit(it)));
    assert_eq!(losses(&standings_of(sgf)), [None, points(4.0), rate(25.0), rate(0.0), None, None]);
}

#[test]
fn the_graph_begins_once_the_handicap_is_on_the_board() {
    let places =
        |sgf| Vec::from_iter(standings_of(sgf).searches_from_start().map(|(index, _)| index));
    assert_eq!(places("(;HA[2]SBKS[-7];AB[pd][dp]SBKS[18];W[dc]SBKS[19])"), [1, 2]);
    assert_eq!(places("(;HA[2]AB[pd][dp]SBKS[18];W[dc]SBKS[19];AB[aa]SBKS[20])"), [0, 1, 2]);
}

#[test]
fn each_grade_begins_at_its_loss_as_that_is_shown() {
    let standings = standings_of(&game_losing(&[0.44, 0.46, 1.5, 2.96, 6.0, 11.9, 12.0]));
    let grades = standings.all[1..].iter().map(|at| at.loss().unwrap().grade().map(Grade::name));
    let names = ["Small loss", "Inaccuracy", "Mistake", "Big mistake", "Big mistake", "Blunder"];
    assert!(grades.eq([None].into_iter().chain(names.map(Some))));
}

#[test]
fn the_threshold_falls_for_a_player_who_has_few_mistakes() {
    let sgf = game_losing(&[4.0, 0.6, 9.0, 0.2, 2.0, 1.1, 3.0, 0.0]);
    let numbers = |standings: &Standings| Vec::from_iter(standings.mistakes().map(|at| at.number));
    assert_eq!(numbers(&standings_of(&sgf)), [3, 1, 7, 6, 2]);
    let (tree, root) = first_game(&sgf);
    let fixed = Standings::read(&tree, root, Threshold(Some(3.5)), &Progress::default());
    assert_eq!(numbers(&fixed.unwrap().unwrap()), [3, 1]);
}

#[test]
fn the_mean_loss_goes_by_phase_and_counts_no_gain() {
    let lost = |number| match number {
        ..=50 => [1.0, -3.0][(number + 1) % 2],
        51..=144 => 2.0,
        _ => 0.5,
    };
    let standings = standings_of(&game_losing(&Vec::from_iter((1..=200).map(lost))));
    let means = |player| Phase::ALL.map(|phase| standings.mean_loss(player, Some(phase)).unwrap());
    assert_eq!([means(Color::Black), means(Color::White)], [[1.0, 2.0, 0.5], [0.0, 2.0, 0.5]]);
    assert_eq!(standings.mean_loss(Color::Black, None), Some(1.33));
}

#[test]
fn katrains_analysis_gives_the_better_move_its_line_and_the_ownership() {
    let before = packed_with(
        &[1.0, -0.5, 0.0, 0.25],
        r#"{"root": {"scoreLead": 2, "winrate": 0.7, "visits": 500}, "moves": {
            "A1": {"order": 999, "scoreLead": -3, "pv": ["A1"]},
            "B2": {"order": 0, "scoreLead": 2.1, "visits": 400, "pv": ["B2", "pass", "A2"]}}}"#,
    );
    let after = |lead| packed(&format!(r#"{{"root": {{"scoreLead": {lead}}}}}"#));
    let (tree, root) =
        first_game(&format!("(;SZ[2]{before}(;B[ab]{})(;B[ba]{}))", after(-3), after(0)));
    let (analysis, size) = (analysis_of(&tree, root), BoardSize::new(2, 2).unwrap());
    let [played, best] = [tree.first_child(root), tree.last_child(root)]
        .map(|node| analysis.assessment(&tree, node.unwrap(), size).unwrap());
    assert_eq!([played.loss(), best.loss()], [Loss::Points(5.0), Loss::Points(0.0)]);
    assert_eq!(played.better().unwrap().line, [at("ba"), Vertex::Pass, at("aa")]);
    let expected = (500, &[1.0, -0.5, 0.0, 0.25][..]);
    assert_eq!((played.before.visits, &played.before.ownership[..]), expected);
    assert_eq!(analysis.comparison(&tree, tree.last_child(root).unwrap(), size).unwrap().gain, 5.0);
}

#[test]
fn katrains_comments_give_the_mistakes_but_no_mean_and_no_line_once_the_board_is_turned() {
    let (mut tree, root) = first_game(
        "(;SZ[9];B[ee];W[aa]C[Move 2: W A9\nScore: B+9.5\nEstimated point loss: 8.0\n\
         Predicted top move was C3 (B+1.5).\nPV: WC3 G7\n];B[gg];W[cc];B[];W[])",
    );
    let mistake = |tree: &Tree| {
        let standings = analysis_of(tree, root).standings;
        assert_eq!(standings.mean_loss(Color::White, None), None);
        let assessment = standings.mistakes().next().unwrap().assessment.clone().unwrap();
        (assessment.loss(), assessment.better().map(|better| better.line.clone()))
    };
    assert_eq!(mistake(&tree), (Loss::Points(8.0), Some(vec![at("cg"), at("gc")])));
    for kind in [Transform::MirrorLeftRight, Transform::SwapColors] {
        tree.apply_all(transform(&tree, root, kind).edits);
        assert_eq!(mistake(&tree), (Loss::Points(8.0), None));
    }
}

#[test]
fn a_search_is_saved_and_read_back() {
    let size = BoardSize::new(5, 3).unwrap();
    for_seeds(|rng| {
        let vertices = Vec::from_iter(size.vertices());
        let figure = |rng: &mut fastrand::Rng| rng.bool().then(|| f64::from(rng.u8(..=4)) / 4.0);
        let candidate = |rng: &mut fastrand::Rng| {
            let line =
                Vec::from_iter((0..rng.usize(1..5)).map(|_| *rng.choice(&vertices).unwrap()));
            let visits = rng.bool().then(|| rng.u32(..));
            Candidate { vertex: line[0], visits, winrate: figure(rng), score: figure(rng), line }
        };
        let search = SearchResult {
            engine: ["", "a:b]c\\", "KataGo 1.16"][rng.usize(..3)].to_owned(),
            visits: rng.u32(..),
            source: None,
            lead: figure(rng).map(|lead| lead - 0.5),
            winrate: figure(rng),
            candidates: (0..rng.usize(..4)).map(|_| candidate(rng)).collect(),
            ownership: (0..size.area() * rng.usize(..2))
                .map(|_| f32::from(rng.i8(-1..=1)))
                .collect(),
        };
        let checksum = Checksum::from_hex("00c0ffee").unwrap();
        let saved = SavedSearches { checksum, searches: vec![Arc::new(search)] };
        let text = saved.written_into(Properties::new("B[aa]"), Moment::AtNode);
        assert_eq!(SavedSearches::of(Properties::new(&text), size, Moment::AtNode), Some(saved));
        // Whatever has damaged it, reading must not panic.
        let cut = format!("{}]", text[..rng.usize(9..text.len())].trim_end_matches([']', '\\']));
        SavedSearches::of(Properties::new(&cut), size, Moment::AtNode);
    });
}

/// As files hold it. No release may read it otherwise.
const SAVED: &str = "(;SZ[3:2]KM[0.5]RU[Japanese]SBKS[1.50]YR[c5dcec0c][100:1.5:60:baab--,70,1.75,62/cb,9,-2,:7ncA:Script]\
                     ;B[aa]SBKS[-3.00]YR[2694c0a5][100:-3::::Script])";

#[test]
fn saved_analysis_counts_only_for_the_position_and_komi_that_it_was_made_for() {
    let assessment = standings_of(SAVED).all[1].assessment.clone().unwrap();
    assert_eq!(assessment.loss(), Loss::Points(4.5));
    assert_eq!(assessment.better().unwrap().line, [at("ba"), at("ab"), Vertex::Pass]);
    assert_eq!(assessment.before.ownership, [1.0, 1.0, 0.0, 0.0, -1.0, -1.0]);
    let searched = |from, to| standings_of(&SAVED.replace(from, to)).searched();
    assert_eq!(searched("B[aa]", "B[aa]C[A note]TR[ba]"), 2);
    assert_eq!(searched("B[aa]", "B[ca]"), 1);
    assert_eq!([searched("KM[0.5]", "KM[6.5]"), searched("Japanese", "Chinese")], [0, 0]);
    assert_eq!(imported(&SAVED.replace("B[aa]", "B[ca]"), RatingSource::Analysis), "?");
}

#[test]
fn saved_analysis_turns_and_swaps_with_the_game() {
    let after = |kind| {
        let (mut tree, root) = first_game(SAVED);
        tree.apply_all(transform(&tree, root, kind).edits);
        let assessment = analysis_of(&tree, root).standings.all[1].assessment.clone().unwrap();
        assert_eq!(assessment.loss(), Loss::Points(4.5));
        (assessment.better().unwrap().clone(), assessment.before.ownership.clone())
    };
    let (better, ownership) = after(Transform::RotateClockwise);
    assert_eq!((better.vertex, better.line), (at("bb"), vec![at("bb"), at("aa"), Vertex::Pass]));
    assert_eq!(ownership, [0.0, 1.0, -1.0, 1.0, -1.0, 0.0]);
    let (better, ownership) = after(Transform::SwapColors);
    assert_eq!((better.score, ownership[0]), (Some(-1.75), -1.0));
}

#[test]
fn a_tried_move_is_judged_by_one_engine_and_leaves_another_engines_graph_alone() {
    let (mut tree, root) = first_game("(;SBKS[10](;B[aa]SBKS[4])(;B[bb]))");
    let [played, tried] = [tree.first_child(root).unwrap(), tree.last_child(root).unwrap()];
    let mut unsaved = UnsavedAnalysis::default();
    unsaved.add(finding(&tree, tried, "Weak", 100, -1.0));
    let read = |tree: &Tree, unsaved: &UnsavedAnalysis| {
        let analysis =
            GameAnalysis::of(tree, root, unsaved, Threshold::default(), &Progress::default())
                .unwrap();
        let loss = |node| analysis.assessment(tree, node, BoardSize::STANDARD)?.loss().points();
        let gain = analysis.comparison(tree, tried, BoardSize::STANDARD).map(|it| it.gain);
        [loss(played), loss(tried), gain]
    };
    assert_eq!(read(&tree, &unsaved), [Some(6.0), None, None]);
    unsaved.add(finding(&tree, root, "Weak", 100, 1.0));
    unsaved.add(finding(&tree, root, "Weak", 4, 30.0));
    unsaved.add(finding(&tree, played, "Weak", 100, -4.0));
    assert_eq!(read(&tree, &unsaved), [Some(6.0), Some(2.0), Some(3.0)]);
    unsaved.write_into(&mut tree);
    let (reopened, _) = first_game(&compact(&tree));
    assert_eq!(read(&reopened, &UnsavedAnalysis::default()), [Some(6.0), Some(2.0), Some(3.0)]);
}

#[test]
fn a_finding_is_neither_shown_nor_saved_once_its_position_has_changed() {
    let (mut tree, root) = first_game("(;AB[aa])");
    let mut unsaved = UnsavedAnalysis::default();
    unsaved.add(finding(&tree, root, "Script", 100, 3.0));
    tree.apply(Edit::SetProperties { node: root, text: "AB[bb]".into() });
    let searches = Searches::read(&tree, tree.subtree(root), &unsaved, &Progress::default());
    assert_eq!(searches.unwrap().at(root), None);
    unsaved.write_into(&mut tree);
    assert_eq!(compact(&tree), "(;AB[bb])");
}

#[test]
fn only_a_persons_comment_or_variation_is_a_note() {
    let katrains = "Score: B+1.0\n\u{3164}\u{200b}";
    let (tree, root) = first_game(&format!(
        "(;;B[]C[Mine];W[]C[{katrains}];B[]C[Mine\n\u{3164}\u{3164}{katrains}](;W[](;B[])(;B[bb]))(;W[aa]YM[line]))"
    ));
    let analysis = analysis_of(&tree, root).with_users_work(&tree);
    let expected = [false, true, false, true, false, true];
    assert!(tree.main_line(root).map(|node| analysis.has_note(node)).eq(expected));
}

#[test]
fn a_handicap_that_is_written_as_moves_is_no_part_of_the_graph() {
    let places = |handicap: &str| {
        let moves = "SBKS[2];B[dd]SBKS[14];B[pp]SBKS[20];W[pd]SBKS[21];B[dp]SBKS[19])";
        let (tree, root) = first_game(&format!("(;{handicap}{moves}"));
        let standings = Standings::read(&tree, root, Threshold(None), &Progress::default());
        let standings = standings.unwrap().unwrap();
        assert!(standings.mean_loss(Color::Black, None).is_some());
        Vec::from_iter(standings.searches_from_start().map(|(place, _)| place))
    };
    assert_eq!(places("HA[2]"), [2, 3, 4]);
    assert_eq!(places("HA[3]"), [0, 1, 2, 3, 4]);
}
