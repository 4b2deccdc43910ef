//! `yomi export --layout`.

use std::fs;
use std::process::Command;

use crate::{yomi, yomi_in};

fn problem(task: &str) -> String {
    format!("(;CA[UTF-8]AB[aa]AW[bb]C[{task}];B[cc]C[Correct])")
}

#[test]
fn files_and_folders_are_numbered_through_and_no_source_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("set")).unwrap();
    for (name, task) in [("a.html", "live"), ("set/b.sgf", "kill"), ("set/c.sgf", "cut")] {
        fs::write(folder.path().join(name), problem(&format!("Black to {task}"))).unwrap();
    }
    let export = |rest: &[&str]| {
        yomi_in(
            folder.path(),
            &[&["export", "set", "a.html", "--layout", "problems"], rest].concat(),
            "",
        )
    };
    let page = export(&["--games", "3,1", "--title", "Club", "-o", "-", "--format", "html"]).out;
    let places =
        ["<h1>Club", "1</b>  Black to live", "2</b>  Black to kill"].map(|it| page.find(it));
    assert!(places.is_sorted() && places[0].is_some() && !page.contains("to cut"), "{page}");
    assert!(export(&["-o", "a.html"]).err.contains("would replace the original"));
}

#[test]
fn a_call_that_cannot_be_printed_names_the_cause() {
    for (arguments, status, cause) in [
        ("- -o a.pdf", 2, "a PDF needs a layout"),
        ("- --layout problems -o a.png", 2, "written as .pdf or .html"),
        ("- - -o a.html", 2, "only a --layout takes more than one path"),
        ("- --layout problems --games 2 -o a.pdf", 2, "there is no game 2"),
        ("- --layout problems --moves 1-2 -o a.pdf", 2, "--moves is for a diagram or for figures"),
        ("- --layout figures --moves-per-figure 0 -o a.pdf", 2, "--moves-per-figure"),
        ("- --layout review -o a.pdf", 1, "no game here has a review"),
    ] {
        let run =
            yomi(&Vec::from_iter(["export"].into_iter().chain(arguments.split(' '))), problem(""));
        assert!(run.status == status && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[test]
#[ignore = "needs Poppler's tools and a font for Chinese, Japanese and Korean"]
fn a_pdf_is_vector_has_its_fonts_and_reads_back_in_every_script() {
    let folder = tempfile::tempdir().unwrap();
    let tasks = ["黑先杀白", "黒先で生きよ", "흑선 활", "Black to live (<b> \\\\ &amp;)"];
    let call = ["export", "-", "--layout", "problems", "--paper", "letter", "-o", "a.pdf"];
    let run = yomi_in(folder.path(), &call, tasks.map(problem).concat());
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    let poppler = |tool: &str, arguments: &[&str]| {
        let output = Command::new(tool).args(arguments).current_dir(folder.path()).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let text = poppler("pdftotext", &["a.pdf", "-"]);
    for task in tasks {
        assert!(text.contains(&task.replace("\\\\", "\\")), "{text}");
    }
    let fonts = poppler("pdffonts", &["a.pdf"]);
    assert!(
        fonts.lines().count() > 3 && fonts.lines().skip(2).all(|it| it.contains("yes yes yes")),
        "{fonts}"
    );
    assert!(poppler("pdfinfo", &["a.pdf"]).contains("612 x 792 pts"));
    assert_eq!(poppler("pdfimages", &["-list", "a.pdf"]).lines().count(), 2, "only the heading");
}
