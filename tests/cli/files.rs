use std::fs;
use std::time::Instant;

use crate::{command_in, yomi, yomi_in};

#[test]
fn check_lists_findings_with_their_places_and_exits_with_1() {
    let run = yomi(&["check", "-"], "(;SiZe[9]FF[4];B[aa]\n;W[aa]BM[3])");
    let expected = "-:1:3: SiZe is read as SZ, here and later\n\
                    -:2:2: move 2, W A9, is illegal: the point is occupied\n\
                    -:2:2: BM[3] is not valid in FF[4]\n";
    assert_eq!((run.status, run.out.as_str()), (1, expected));
    let clean = yomi(&["check", "-"], "(;SZ[9];B[aa])");
    assert_eq!((clean.status, clean.out.as_str()), (0, ""));
}

#[test]
fn the_encoding_can_be_overruled() {
    let file = b"(;CA[ISO-8859-1]PB[\xc4\xbf\xc1\xa6])";
    let call = ["eval", "-", "--json", "--encoding", "euc-kr"];
    assert_eq!(yomi(&call, file).json()[0]["black"], "커제");
    assert_eq!(yomi(&["eval", "-", "--encoding", "morse"], file).status, 2);
}

#[test]
fn text_from_a_file_cannot_steer_the_terminal() {
    let file = "\u{1b}[2J(;PB[a\u{1b}c\u{9b}b\u{202e}]KM[\u{7}](;N[\u{1b}c])(;V[\u{9b}]))";
    for arguments in [
        &["eval", "-"][..],
        &["eval", "-", "--json"],
        &["check", "-"],
        &["convert", "-", "-o", "x.sgf"],
    ] {
        let run = yomi(arguments, file);
        let shown = run.out + &run.err;
        assert!(
            !shown.is_empty()
                && !shown.contains(|c: char| c != '\n' && (c.is_control() || c == '\u{202e}')),
            "{shown:?}"
        );
    }
    assert_eq!(yomi(&["eval", "-", "--json"], file).json()[0]["black"], "a\u{1b}c\u{9b}b\u{202e}");
}

#[test]
fn fen_converts_to_sgf_and_back_but_not_over_itself() {
    let folder = tempfile::tempdir().unwrap();
    let fen = "04/1bw1/b1bw/1bw1/4/ w b3 5 2 31\n";
    fs::write(folder.path().join("a.fen"), fen).unwrap();
    let convert = |from, to| yomi_in(folder.path(), &["convert", from, "-o", to], "").status;
    assert_eq!(
        [convert("a.fen", "b.sgf"), convert("b.sgf", "c.fen"), convert("a.fen", "a.fen")],
        [0, 0, 1]
    );
    assert_eq!(fs::read_to_string(folder.path().join("c.fen")).unwrap(), fen);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let run = yomi(&["convert", "-", "-o", "/dev/full"], "(;)");
    assert!(run.status == 1 && run.err.contains("No space left"), "{}", run.err);
}

#[test]
fn a_process_killed_while_saving_leaves_the_old_file_or_the_new() {
    let folder = tempfile::tempdir().unwrap();
    let [source, target] = ["source.sgf", "target.sgf"].map(|name| folder.path().join(name));
    let new = format!("(;CA[UTF-8]C[{}])\n", "new ".repeat(1 << 17));
    fs::write(&source, &new).unwrap();
    let temporaries = || {
        let paths = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        paths.filter(|path| path.extension() == Some("tmp".as_ref())).collect::<Vec<_>>()
    };

    let mut rng = fastrand::Rng::with_seed(1);
    let mut killed_in_mid_save = 0;
    for _ in 0..500 {
        fs::write(&target, "old").unwrap();
        let call = ["convert", "source.sgf", "-o", "target.sgf"];
        let mut saver = command_in(folder.path()).args(call).spawn().unwrap();
        let has_begun = || {
            !temporaries().is_empty() || fs::metadata(&target).map_or(true, |file| file.len() != 3)
        };
        while !has_begun() && saver.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        let (begun, delay) = (Instant::now(), rng.u128(..1500));
        while begun.elapsed().as_micros() < delay {}
        saver.kill().unwrap();
        saver.wait().unwrap();

        let found = fs::read_to_string(&target).unwrap();
        assert!(found == "old" || found == new, "a torn file of {} bytes", found.len());
        killed_in_mid_save += temporaries().into_iter().map(fs::remove_file).count();
        if killed_in_mid_save == 30 {
            return;
        }
    }
    assert!(killed_in_mid_save > 0, "no kill arrived during a save");
}

#[test]
fn a_zip_file_opens_in_the_subcommands_and_is_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, sgf) in [("a.sgf", "(;;B[aa]V[1])"), ("b.sgf", "(;;B[aa]\n;W[aa])")] {
        writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut writer, sgf.as_bytes()).unwrap();
    }
    let bytes = writer.finish().unwrap().into_inner();
    for name in ["games.zip", "renamed.sgf"] {
        fs::write(folder.path().join(name), &bytes).unwrap();
        let run = |arguments: &[&str]| yomi_in(folder.path(), arguments, "");
        assert_eq!(run(&["eval", "--json", name]).json().as_array().unwrap().len(), 2);
        assert!(run(&["check", name]).out.starts_with(&format!("{name}/b.sgf:2:2: move 2")));
        for subcommand in ["convert", "sort", "export"] {
            assert_ne!(run(&[subcommand, name, "-o", name]).status, 0);
        }
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), bytes);
    }
}

#[test]
fn an_import_that_rates_nothing_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let run = yomi_in(folder.path(), &["rate", "-", "--from", "analysis", "-o", "-"], "(;;B[aa])");
    assert!(run.status == 0 && run.err.contains("no analysis is stored"), "{}", run.err);
}
