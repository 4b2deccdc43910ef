use super::*;
use crate::testing::{for_seeds, random_game, read};

fn exported_at(sgf: &str, depth: usize, format: ExportFormat, options: Options) -> Vec<u8> {
    let tree = read(sgf).tree;
    let tops = tree.main_line(tree.games().next().unwrap()).nth(depth).into_iter().collect();
    export(&Selection { tree, tops }, format, &options, &Progress::default()).unwrap()
}

fn exported(sgf: &str, format: ExportFormat, options: Options) -> String {
    String::from_utf8(exported_at(sgf, 0, format, options)).unwrap()
}

const TREE: &str = "(;C[Mine]LB[aa:A](;B[aa]V[-3])(;B[bb];W[cc]V[1])(;B[dd]V[0]))";

#[test]
fn annotated_sgf_has_values_labels_verdicts_and_a_comment_line() {
    assert_eq!(
        exported(TREE, ExportFormat::Sgf, Options::default()).replace('\n', "|"),
        "(;CA[UTF-8]V[1]LB[aa:A][bb:+1][dd:0]C[Mine|Yomi: value +1, best line B B18, W C17]YA[V][bb:+1][dd:0][C]|\
         (;B[aa]V[-3]BM[1]C[Yomi: value -3]YA[BM][C])|(;B[bb]V[1]TE[1]LB[cc:+1]YA[V][TE][cc:+1]|;W[cc]V[1]C[Yomi: value +1]YA[C])|\
         (;B[dd]V[0]C[Yomi: value 0]YA[C]))|"
            .replace("]|;W[cc]", "];W[cc]")
    );
}

#[test]
fn the_options_sort_and_prune() {
    let moves = |options| {
        exported(TREE, ExportFormat::Sgf, options)
            .split(";B[")
            .skip(1)
            .map(|rest| rest[..1].to_owned())
            .collect::<String>()
    };
    assert_eq!(moves(Options { sorted: true, ..Options::default() }), "bda");
    assert_eq!(moves(Options { best_only: true, ..Options::default() }), "b");
    assert_eq!(moves(Options { margin: Some(1.0), ..Options::default() }), "bd");
    let options = Options { subtree_only: true, ..Options::default() };
    let subtree = exported_at("(;SZ[5];B[aa]TE[1]C[x];W[bb]V[2])", 1, ExportFormat::Sgf, options);
    assert!(subtree.starts_with(b"(;CA[UTF-8]SZ[5]AB[aa]PL[W]YN[1]V[2]LB[bb:+2]C[x\n"));
}

#[test]
fn an_export_keeps_the_values_and_exporting_it_again_changes_nothing() {
    for_seeds(|rng| {
        let sgf = random_game(rng);
        let options = Options {
            sorted: rng.bool(),
            best_only: rng.u8(..4) == 0,
            margin: rng.bool().then_some(0.5),
            ..Options::default()
        };
        let once = exported(&sgf, ExportFormat::Sgf, options);
        assert_eq!(exported(&once, ExportFormat::Sgf, options), once);
        let [before, after] = [&sgf, &once].map(|sgf| read(sgf).reports().remove(0));
        assert_eq!((before.provisional, before.best_line), (after.provisional, after.best_line));
    });
}

#[test]
fn every_samples_export_passes_the_check() {
    for sample in crate::study::samples::SAMPLES {
        let sgf = exported(sample.sgf, ExportFormat::Sgf, Options::default());
        assert_eq!(read(&sgf).check(), [], "{}", sample.title());
    }
}

const KO: &str = "(;AB[ab]AW[bb][ca]TR[ab]LB[dd:x];B[ba];W[aa];B[];W[ba])";

#[test]
fn a_text_diagram_is_cropped_and_notes_what_it_cannot_show() {
    let expected = "$$Bc19 3 passes, 4 at 1\n$$ +--------------\n$$ | 2 1 O . . . .\n$$ | Y O . . . . .\n$$ | . . . . . . .\n\
                    $$ | . . . x . . .\n$$ | . . . . . . .\n$$ | . . . . . . .\n$$ | . . . . . . .\n";
    assert_eq!(exported(KO, ExportFormat::Sensei, Options::default()), expected);
    let diagram = exported("(;;B[aa];B[bb])", ExportFormat::Sensei, Options::default());
    assert!(diagram.contains("\n$$Bc19m2\n"));
}

#[test]
fn pictures_show_the_stones_where_they_stand() {
    let drawing = exported(KO, ExportFormat::Svg, Options::default());
    assert!(drawing.contains("3 passes,  4 at 1"));
    let picture = rasterize(&drawing, 350).unwrap();
    let gray = |x: usize, y: usize| picture.rgba()[4 * (y * picture.size()[0] as usize + x)];
    assert_eq!((picture.size(), gray(92 - 14, 52), gray(92 - 14, 92)), ([324, 350], 0, 255));
    assert!(exported_at(KO, 0, ExportFormat::Png, Options::default()).starts_with(b"\x89PNG"));
}

#[test]
fn the_sheet_puts_the_best_first_and_text_stays_text() {
    let sheet = exported(TREE, ExportFormat::Html, Options::default());
    let places =
        ["the best", "loses 1 point", "loses 4 points"].map(|heading| sheet.find(heading).unwrap());
    assert!(places.is_sorted() && sheet.contains("Mine"));
    let hostile = "(;GN[<i>]LB[aa:</text><i>&\u{1}]C[<i a=\">](;N[<i>])(;B[bb]C[<i>]))";
    assert!(!exported(hostile, ExportFormat::Html, Options::default()).contains("<i"));
    rasterize(&exported(hostile, ExportFormat::Svg, Options::default()), 50).unwrap();
}

#[test]
fn every_diagram_numbers_its_moves_as_mn_says() {
    let sgf = "(;SZ[5];B[aa]MN[98];W[bb]C[Note];B[cc]MN[7])";
    let svg = exported(sgf, ExportFormat::Svg, Options::default());
    assert!([">98<", ">99<", ">7<"].iter().all(|number| svg.contains(number)), "{svg}");
    assert!(exported(sgf, ExportFormat::Html, Options::default()).contains("White 99:"));
    let text = exported(sgf, ExportFormat::Sensei, Options::default());
    assert!(text.contains("$$Bc5m98\n") && text.contains("$$Bc5m7\n"), "{text}");
    let from_within = exported_at(sgf, 1, ExportFormat::Sensei, Options::default());
    assert!(from_within.starts_with(b"$$Wc5m99\n"));
}

#[test]
fn the_markup_at_the_end_of_a_line_and_every_label_reach_the_diagram() {
    let sgf = "(;SZ[5];B[aa];W[bb]TR[cc][aa]LB[dd:a][ee:急所[1\\]])";
    let text = exported(sgf, ExportFormat::Sensei, Options::default());
    assert!(text.starts_with("$$Bc5 triangle at 1, \"急所(1)\" at E1\n"), "{text}");
    assert!(text.contains(". . T . .") && text.contains(". . . a ."), "{text}");
    let svg = exported(sgf, ExportFormat::Svg, Options::default());
    let has_labels = svg.contains(">a<") && svg.contains("font-size=\"8\" fill=\"black\">急所[1]<");
    assert!(has_labels, "{svg}");
    let sgf = "(;SZ[5]AB[bb]AW[ab][cb]LB[ab:11][bb:12][cb:13])";
    let numbered = exported(sgf, ExportFormat::Sensei, Options::default());
    assert!(numbered.starts_with("$$Wc5m11\n") && numbered.contains("| 1 2 3 . . |"), "{numbered}");
}

#[test]
fn a_diagram_takes_a_range_of_the_games_moves() {
    let sgf = "(;SZ[3];B[aa];W[bb](;B[cc];W[ca];B[ac])(;B[ab]V[9]))";
    let options = |range: &str| Options { moves: range.parse().ok(), ..Options::default() };
    let expected =
        "$$Bc3m3\n$$ +-------+\n$$ | X . 2 |\n$$ | . O . |\n$$ | . . 1 |\n$$ +-------+\n";
    assert_eq!(exported(sgf, ExportFormat::Sensei, options("3-4")), expected);
    let tree = read(sgf).tree;
    let selection = Selection { tops: tree.games().collect(), tree };
    let beyond = export(&selection, ExportFormat::Svg, &options("6-"), &Progress::default());
    assert_eq!(beyond.unwrap_err().to_string(), "no move has a number in 6-; the last is move 5");
}
