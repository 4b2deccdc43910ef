use super::*;
use crate::go::{Color, Illegal, Move, Point};
use crate::record::Position;
use crate::study::collection::Collection;
use crate::testing::{FEN, GIB, NGF, UGF, compact, read, written};

/// The SGF from the board size on.
fn converted(text: &str) -> String {
    let sgf = compact(&read(text).tree);
    sgf[sgf.find("SZ[").unwrap()..].to_owned()
}

fn warnings(text: &str) -> Vec<String> {
    read(text).reports().remove(0).warnings
}

#[test]
fn gib_has_its_players_handicap_result_and_passes() {
    let expected = "SZ[19]KM[0.5]PB[Fern [x\\]]BR[8K]PW[moss]WR[5K]DT[2021-03-09]RE[W+4.5]HA[3]\
                    AB[pd][dp][dd];W[pp];B[];W[mq])";
    assert_eq!(converted(GIB), expected);
    assert_eq!(converted(&GIB.replace('\n', "\r\n")), expected);
    assert_eq!(warnings(GIB), [""; 0]);
}

#[test]
fn ngf_restores_the_half_point_of_komi() {
    let expected = "SZ[9]KM[6.5]PB[fern]BR[4D]PW[moss]WR[9p]EV[Club game]PC[the club]DT[2021-03-09]\
                    RE[W+R]GC[Black loses by resign];B[cg];W[])";
    assert_eq!(converted(NGF), expected);
    assert_eq!(converted(&format!("\n\n{NGF}")), expected);
    assert_eq!(warnings(NGF), [""; 0]);
}

#[test]
fn old_ngf_has_another_header_and_its_result_at_the_end() {
    let old = "GI杯\nGI甲 初段\nGI乙 五段\nGI\nGI\nGI2004-2-1\nGI19\nGI0\nGI0\nGI6\nGI1\nPMABBREER\nGI1\nIDB[1] 白2目半胜[EndTxt]";
    let expected = "SZ[19]KM[6.5]PB[乙]BR[五段]PW[甲]WR[初段]EV[杯]DT[2004-02-01]RE[W+2.5]GC[白2目半胜];B[qd])";
    assert_eq!(converted(old), expected);
}

#[test]
fn ugf_keeps_a_reviews_variations_and_comments() {
    let root =
        "SZ[9]KM[-5.5]PB[fern]BR[2k]PW[moss]WR[1d]DT[2021-03-09]RU[Japanese]RE[B+R]HA[2]AB[gc][cg]";
    let expected = format!("{root}C[hello];W[gg](;B[cc];W[])(;B[ee]C[better [2k\\]]))");
    assert_eq!(converted(UGF), expected);
    assert_eq!(warnings(UGF), [""; 0]);
    let game_only = &UGF[..UGF.find("[ReviewNode]").unwrap()];
    assert_eq!(converted(game_only), format!("{root};W[gg];B[cc];W[])"));
}

#[test]
fn unread_lines_and_early_ends_are_reported_where_they_stand() {
    let cut = GIB.replace("SKI 0 3", "XYZ 7").replace("\\GE\n", "");
    assert_eq!(
        warnings(&cut),
        [
            "Line 13, column 1: a line that is not understood is left out: \"XYZ 7\".",
            "Line 15, column 1: the file ends before its game does, and may be truncated."
        ]
    );
    assert!(warnings(&NGF.replace("PMACWAAAA", ""))[0].contains("truncated"));
}

#[test]
fn oversized_and_encrypted_records_are_refused() {
    let error = |text: String| Collection::read(text.into()).unwrap_err().to_string();
    assert!(error(UGF.replace("Size=9", "Size=99")).contains("limit of 52"));
    assert!(error(UGF.replace("Size=9", "Crypt=1,LOCKED")).contains("encrypted"));
}

fn last_position(text: &str) -> Position {
    let tree = read(text).tree;
    Position::at(&tree, tree.main_line(tree.games().next().unwrap()).last().unwrap())
}

#[test]
fn fen_survives_the_way_to_sgf_and_back() {
    for fen in [FEN, "09/9/9/2b6/9/4w4/9/9/9/9/ b - 0 0 2", "01/1/ w - 0 0 0"] {
        assert_eq!(write_fen(&last_position(&written(&read(fen).tree))).unwrap(), fen);
    }
    let position = last_position(FEN);
    assert_eq!(position.board.check(Move::at(Color::White, Point::new(8, 8))), Err(Illegal::Ko));
    assert_eq!((position.board.captures.black, position.move_number), (3, 41));
}

#[test]
fn fen_of_a_played_ko_names_the_banned_point_and_counts_the_capture() {
    let position = last_position("(;SZ[4]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb])");
    assert_eq!(write_fen(&position).unwrap(), "04/1bw1/b1bw/1bw1/4/ w b3 1 0 1");
    assert!(matches!(write_fen(&last_position("(;SZ[4:5])")), Err(FenError::NotSquare(_))));
}

#[test]
fn a_bad_fen_names_its_fault() {
    let error = |fen: &str| Collection::read(fen.into()).unwrap_err().to_string();
    assert_eq!(error("03/3/3/ b - 0 0 0"), "line 1: the Go-FEN board has 2 rows instead of 3");
    assert!(error("02/2/b2/ b - 0 0 0").contains("row 2"));
    assert!(error("02/2/2/ b c1 0 0 0").contains("the ko point or - here, not \"c1\""));
    assert!(error("02/2/2/ b - 0 0").contains("number of moves"));
    assert!(error("53/1/ b - 0 0 0").contains("01 to 52"));
}

#[test]
fn zip_members_with_foreign_or_repeated_names_are_all_read() {
    let foreign = encoding_rs::GBK.encode("死活题/第一题 黑先杀白.sgf").0;
    let stand_in = "x".repeat(foreign.len() - 4) + ".sgf";
    let names = [&*stand_in, "a.sgf", "b.sgf", "c.sgf"];
    let mut zip = crate::testing::zipped(&names.map(|name| (name, &b"(;KM[0])"[..])));
    for (old, new) in [(stand_in.as_bytes(), &*foreign), (b"b.sgf", b"a.sgf"), (b"c.sgf", b"a.sgf")]
    {
        while let Some(place) = zip.windows(old.len()).position(|bytes| bytes == old) {
            zip[place..][..old.len()].copy_from_slice(new);
        }
    }
    let collection = Collection::read(zip).unwrap();
    let members = Vec::from_iter(collection.games().filter_map(|root| collection.member_of(root)));
    assert_eq!(members, ["死活题/第一题 黑先杀白.sgf", "a.sgf", "a.2.sgf", "a.3.sgf"]);
}
