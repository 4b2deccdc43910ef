use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;
use crate::study::RatingSource;
use crate::task::Progress;
use crate::testing::{first_game, imported};

/// A `KT` property with this JSON.
fn packed(json: &str) -> String {
    let value = |bytes: &[u8]| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(bytes).unwrap();
        STANDARD.encode(encoder.finish().unwrap())
    };
    format!("KT[{0}][{0}][{1}]", value(&[0; 8]), value(json.as_bytes()))
}

/// Each program's way to say that Black leads by 2.5 and wins 70%, after a move of Black's.
pub fn every_spelling() -> [String; 9] {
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
    assert_eq!(
        last_figures("(;HA[2]AB[dd][pp]LZOP[KataGo 95.0 900 -13 9])"),
        [Some(13.0), Some(95.0)]
    );
    assert_eq!(last_figures("(;C[Score : B+4.0\nPronostic : B 80.0%])"), [Some(-4.0), Some(20.0)]);
}

#[test]
fn a_figure_that_the_engine_never_gave_is_not_made_up() {
    assert_eq!(last_figures("(;;B[aa]LZ[0.7.4 55.0 0\n])"), [None, None]);
    assert_eq!(
        last_figures("(;;B[aa]LZ[0.7.4 55.0 2.1k\nmove D4 visits 9 winrate 4500 pv D4])"),
        [None, Some(55.0)]
    );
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

#[test]
fn mistakes_are_found_by_points_or_else_by_win_rate() {
    let (tree, root) =
        first_game("(;OGSC[1];B[aa]OGSC[-3]SBKV[40];W[bb]SBKV[65];B[cc]SBKV[60];W[dd])");
    let standings = standings(&tree, root, &Progress::default()).unwrap();
    let mistakes = standings.iter().map(|at| at.loss.filter(|_| at.is_mistake()));
    assert!(mistakes.eq([None, Some(Loss::Points(4.0)), Some(Loss::Winrate(25.0)), None, None]));
}
