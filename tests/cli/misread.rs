//! Files that say what they mean in an unusual way.

use std::fs;

use crate::{call, folder_with_network, yomi};

const WHITE_THREE: &str = "AW[pa][pb:sb]AB[oa:oc][pc:sc]";
const BLACK_THREE: &str = "AB[ds][ar:dr]AW[eq:es][aq:dq]";

fn converted(input: impl AsRef<[u8]>) -> String {
    let run = yomi(&["convert", "-", "-o", "-"], input);
    assert_eq!(run.status, 0, "{}", run.err);
    run.out.replace('\n', "")
}

#[test]
fn each_branch_that_sets_up_a_problem_is_one_for_its_own_colour() {
    let set = format!(
        "(;SZ[19](;{WHITE_THREE}(;B[ra]C[Correct])(;B[sa];W[ra]C[Wrong]))\
         (;{BLACK_THREE}(;W[as];B[bs]C[Wrong])(;W[bs]C[Correct])))"
    );
    let rated = yomi(&["rate", "-", "--from", "marks", "-o", "-"], &set).out;
    let is_rated = rated.contains("B[ra]C[Correct]V[2]") && rated.contains("W[bs]C[Correct]V[-2]");
    assert!(is_rated, "{rated}");
    let solved = yomi(&["solve", "-", "--game", "2"], &set).out;
    assert!(solved.starts_with("W B1"), "{solved}");
    let pages =
        yomi(&["export", "-", "--layout", "problems", "--format", "html", "-o", "-"], &set).out;
    assert!(pages.contains("Black to") && pages.contains("White to"));

    let unmarked = format!("(;SZ[19](;{WHITE_THREE};B[ra])(;{BLACK_THREE};B[bs]))");
    let rated = yomi(&["rate", "-", "--from", "main-line", "-o", "-"], unmarked).out;
    assert_eq!(rated.matches("V[2]").count(), 2, "{rated}");
}

#[test]
fn the_first_moves_and_the_comment_overrule_a_wrong_turn() {
    let problem =
        format!("(;{WHITE_THREE}PL[B]C[White to play](;W[sa];B[ra]C[Wrong])(;W[ra]C[Correct]))");
    let run = yomi(&["rate", "-", "--from", "marks", "-o", "-"], &problem);
    let is_rated = run.out.contains("W[ra]C[Correct]V[-2]") && run.err.contains("PL");
    assert!(is_rated, "{}{}", run.out, run.err);
    assert!(yomi(&["solve", "-"], &problem).out.contains("W S19"));
}

#[test]
fn komi_is_found_in_the_event_and_a_game_without_any_says_what_is_assumed() {
    let read = |root: &str| {
        yomi(&["eval", "-", "--json"], format!("(;PB[Fern]PW[Moss]{root};B[pd];W[dp])")).json()
    };
    assert_eq!(read("CA[UTF-8]KM[]EV[黑贴6目半]")[0]["komi"], 6.5);
    assert!(read("")[0]["warnings"][0].as_str().unwrap().contains("komi"));
    assert_eq!(read("KM[0]")[0]["warnings"], serde_json::json!([]));
}

#[test]
fn a_move_in_the_root_is_reviewed() {
    let folder = folder_with_network(&[("game.sgf", "(;SZ[5]KM[0]B[aa];W[cc])")]);
    let review = "review game.sgf --json --network tiny.bin.gz --visits 2 -o game.sgf";
    assert!(call(folder.path(), review).json()[0]["black"]["mean_loss"].is_number());
    assert!(fs::read_to_string(folder.path().join("game.sgf")).unwrap().contains("YB["));
}

#[test]
fn a_tygem_record_has_its_players_date_board_and_commentary() {
    let gib = "\\HS\n\\[GAMEINFOMAIN=GONGJE:65,LINE:13\\]\n\\[GAMEINFOSUB=GDATE:2026-02-01-10-00-00\\]\n\
        \\[WUSERINFO=WID:moss,WLV:12,WNICK:moss\\]\n\\[BUSERINFO=BID:fern,BLV:11,BNICK:fern\\]\n\\HE\n\
        \\GS\nINI 0 1 0 &4\nSTO 0 2 1 3 3\nSTO 0 3 2 9 9\n\\GE\n\
        \\RS\n\\[REFSUSUN=1\\]\n\\[REFEXPLAIN=\nA star point.\n\\]\n\\RE\n\
        \\RS\n\\[REFSUSUN=2\\]\n\\[REFGIBO=\nSTO 0 2 1 3 3\nSTO 0 3 2 2 2\n\\]\n\\RE\n";
    let sgf = converted(gib);
    for part in [
        "SZ[13]",
        "PB[fern]",
        "PW[moss]",
        "DT[2026-02-01]",
        "B[dd]C[A star point.]",
        "(;W[jj])(;W[cc])",
    ] {
        assert!(sgf.contains(part), "{part} is not in {sgf}");
    }
}

#[test]
fn a_picture_is_refused_and_no_message_shows_its_bytes() {
    let mut picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec();
    picture.extend((0..4000).map(|index: u32| (index.wrapping_mul(2_654_435_761) >> 13) as u8));
    picture.splice(900..900, *b"(;K\x01[\x02\xff]");
    let run = yomi(&["check", "-"], picture);
    let shown = run.out + &run.err;
    assert_eq!(run.status, 1);
    assert!(
        shown.lines().count() == 1 && shown.trim().bytes().all(|it| (b' '..=b'~').contains(&it)),
        "{shown}"
    );
}

#[test]
fn rules_are_written_as_other_programs_spell_them() {
    for (rules, written) in [("new-zealand", "RU[NZ]"), ("ing", "RU[GOE]")] {
        let game = yomi(&["match", "--size", "3", "--rules", rules, "-o", "-"], "").out;
        assert!(game.contains(written), "{game}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_whose_name_is_not_utf_8_is_read_inside_a_folder() {
    use std::os::unix::ffi::OsStrExt;
    let folder = folder_with_network(&[("in/a.sgf", "(;KM[0];B[aa])")]);
    let name = std::ffi::OsStr::from_bytes(b"in/caf\xe9.sgf");
    fs::write(folder.path().join(name), "(;KM[0]PB[Fern];B[pd];W[dp])").unwrap();
    assert!(call(folder.path(), "library add in").out.contains("2 games"));
    let run = call(folder.path(), "review in --out-dir out --network tiny.bin.gz --visits 2");
    assert_eq!((run.status, fs::read_dir(folder.path().join("out")).unwrap().count()), (0, 2));
    assert!(call(folder.path(), "export in --layout figures -o all.html").status == 0);
    assert!(fs::read_to_string(folder.path().join("all.html")).unwrap().contains("Fern"));
}
