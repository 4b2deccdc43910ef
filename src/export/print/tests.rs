use super::document::{Group, Item};
use super::*;
use crate::study::samples::SAMPLES;
use crate::testing::{for_seeds, random_game, read};

fn games(sgf: &str) -> Vec<PrintedGame> {
    let tree = Arc::new(read(sgf).tree);
    tree.games().map(|top| PrintedGame { tree: Arc::clone(&tree), top }).collect()
}

fn layout(layout: Layout) -> PrintOptions {
    PrintOptions { layout, ..PrintOptions::default() }
}

fn composed(sgf: &str, print: &PrintOptions) -> Document {
    compose(&games(sgf), print, &Options::default(), &Progress::default()).unwrap()
}

fn paged(sgf: &str, print: &PrintOptions) -> Pages {
    Pages::of(composed(sgf, print), print.paper, &Progress::default()).unwrap()
}

/// The contents of the text elements.
fn texts(svg: &str) -> Vec<&str> {
    let texts = svg.split("</text>").filter_map(|part| part.rsplit_once('>'));
    texts.map(|(_, text)| text).filter(|it| !it.is_empty()).collect()
}

/// One line for each diagram: what is written on its points, then its text.
fn diagrams(document: &Document) -> Vec<String> {
    let text = |item: &Item| match item {
        Item::Drawing(drawing) => {
            let on_points =
                Vec::from_iter(drawing.elements.lines().filter(|line| !line.contains("#555")))
                    .concat();
            format!("[{}]", texts(&on_points).join(" "))
        }
        Item::Text(it) => format!("{} {}", it.lead, it.text).trim().to_owned(),
        Item::Table(table) => Vec::from_iter(table.rows.iter().map(|row| row.join(";"))).join("/"),
    };
    let groups = document.sections.iter().flat_map(|section| &section.groups);
    let drawn = groups.filter(|Group(items)| matches!(items.first(), Some(Item::Drawing(_))));
    drawn.map(|Group(items)| Vec::from_iter(items.iter().map(text)).join(" | ")).collect()
}

const PROBLEM: &str = "(;AB[aq][bq][cq][dq][eq][er][es]AW[ar][br][cr][dr][ds]LB[bs:a]GN[Play B1]\
    C[Black to kill. The vital point is a.]\
    (;B[as])(;B[cs];W[bs]C[White lives.])(;B[bs]C[Correct];W[as];B[cs]C[Correct. One eye.])(;B[fs]C[Also correct]))";

#[test]
fn a_problem_shows_its_task_and_nothing_of_the_answer() {
    assert_eq!(diagrams(&composed(PROBLEM, &layout(Layout::Problems))), ["[] | 1 Black to kill"]);
}

#[test]
fn twelve_problems_fill_a_page_and_four_answers_at_least() {
    for paper in [Paper::A4, Paper::Letter] {
        let pages = |count, layout| {
            let print =
                PrintOptions { layout, paper, shows_failures: true, ..PrintOptions::default() };
            paged(&PROBLEM.repeat(count), &print).count()
        };
        assert_eq!([12, 13].map(|count| pages(count, Layout::Problems)), [1, 2]);
        assert!(pages(12, Layout::Answers) <= 3);
    }
}

#[test]
fn only_the_first_page_of_problems_asks_for_the_students_name() {
    let asks = |layout, has_name_line| {
        let (print, sgf) =
            (PrintOptions { layout, has_name_line, ..PrintOptions::default() }, PROBLEM.repeat(30));
        let (pages, html) = (paged(&sgf, &print), web::page(&composed(&sgf, &print), Paper::A4));
        [pages.svg(0), pages.svg(1), html].map(|page| page.contains("Name:"))
    };
    assert_eq!(asks(Layout::Problems, true), [true, false, true]);
    assert_eq!(asks(Layout::Problems, false), [false; 3]);
    assert_eq!(asks(Layout::Answers, true), [false; 3]);
}

#[test]
fn an_answer_is_the_marked_line_and_its_failure_one_with_a_refutation() {
    let print = PrintOptions { shows_failures: true, ..layout(Layout::Answers) };
    assert_eq!(
        diagrams(&composed(PROBLEM, &print)),
        [
            "[1 2 3 a] | 1 Solution: Black kills | Black 3: Correct. One eye. | Black 1 at a is also right.",
            "[1 2] | 1 Failure | White 2: White lives."
        ]
    );
}

#[test]
fn an_answer_that_the_file_does_not_give_is_not_claimed() {
    let (unmarked, lost) =
        ("(;AB[aa]AW[bb];B[cc])", "(;YS[life]AB[aa]AW[bb](;B[cc]V[-2])(;B[dd]))");
    let document = composed(&[unmarked, lost].concat(), &layout(Layout::Answers));
    let expected = ["[1] | 1 Main line, not marked as right", "[] | 2 The file has no answer"];
    assert_eq!(diagrams(&document), expected);
    let expected = ["No line is marked or rated as right in number 1-2."];
    assert_eq!(Vec::from_iter(document.warnings.iter().map(ToString::to_string)), expected);
    let only_wrong_lines_marked = format!("{unmarked}(;AB[aa]AW[bb](;B[cc]WV[];W[dd])(;B[dd]))");
    let document = composed(&only_wrong_lines_marked, &layout(Layout::Answers));
    assert_eq!(diagrams(&document)[0], "[1] | 1 Solution");
}

/// White 4 takes a ko, which is then taken back and forth.
const KO_GAME: &str =
    "(;SZ[9]AB[ba][ab]AW[ca][db][cc];B[bc];W[gg];B[cb];W[bb];B[hh];W[];B[cb];W[hg];B[gh];W[bb])";

#[test]
fn figures_are_numbered_on_and_note_the_moves_that_have_no_stone() {
    let print = PrintOptions { moves_per_figure: NonZeroUsize::new(7), ..layout(Layout::Figures) };
    let first = "[1 2 3 4 5] | Figure 1 (1–7) | 6 passes,  7 at 3";
    assert_eq!(diagrams(&composed(KO_GAME, &print)), [first, "[8 9 10] | Figure 2 (8–10)"]);
    let options = Options { moves: "4-7".parse().ok(), ..Options::default() };
    let part = compose(&games(KO_GAME), &layout(Layout::Figures), &options, &Progress::default());
    assert_eq!(diagrams(&part.unwrap()), ["[4 5 a] | Figure 1 (4–7) | 6 passes,  7 at a"]);
}

#[test]
fn figures_end_where_the_file_says_and_where_stones_are_set_up() {
    let sgf = "(;SZ[9];B[aa];W[bb]FG[257:The fight];B[cc];AE[aa];W[dd]MN[20])";
    let expected = ["[1] | Figure 1 (1)", "[2 3] | The fight (2–3)", "[20] | Figure 3 (20)"];
    assert_eq!(diagrams(&composed(sgf, &layout(Layout::Figures))), expected);
    let long = format!("(;{})", ";B[];W[]".repeat(60));
    assert!(diagrams(&composed(&long, &layout(Layout::Figures)))[2].contains("Figure 3 (101–120)"));
}

#[test]
fn comments_keep_their_letters_and_bring_the_variations_that_they_mention() {
    let sgf = "(;SZ[9];B[aa]LB[ee:A][cc:B]C[A or B next.]\
        (;W[bb]LB[ff:A]C[Better is A, or H2.];B[cc])(;W[ff];B[gg])(;W[hh])(;W[ii])(;W[ia]C[W 51%]))";
    assert_eq!(
        diagrams(&composed(sgf, &layout(Layout::Figures))),
        [
            "[1 2 3 A] | Figure 1 (1–3) | Black 1: A or B next. (B at 3) | White 2: Better is A, or H2. (A at F4)",
            "[1 2] | Dia. 1 in place of White 2",
            "[1] | Dia. 2 in place of White 2"
        ]
    );
    let bare =
        PrintOptions { omits_comments: true, omits_variations: true, ..layout(Layout::Figures) };
    assert_eq!(diagrams(&composed(sgf, &bare)), ["[1 2 3] | Figure 1 (1–3)"]);
}

#[test]
fn a_study_sheet_has_the_letters_of_its_comments_and_speaks_of_points() {
    let sgf = "(;LB[ee:b](;B[aa]LB[cc:a]C[Next a, or else b.];W[bb]V[1.5])(;B[dd]V[-1]))";
    assert_eq!(
        diagrams(&composed(sgf, &layout(Layout::Study)))[1..],
        [
            "[1 2 a b] | Dia. 1 Black 1: the best | Black is better by 1.5 points. | Black 1: Next a, or else b.",
            "[1] | Dia. 2 Black 1: loses 2.5 points | White is better by 1 point."
        ]
    );
}

#[test]
fn a_study_sheet_shows_every_line_or_says_how_many_it_leaves_out() {
    let sample = composed(SAMPLES[0].sgf, &layout(Layout::Study));
    let tree = read(SAMPLES[0].sgf).tree;
    let leaves = tree.ids().filter(|&node| tree.is_leaf(node)).count();
    assert_eq!(diagrams(&sample).len(), leaves);
    let wide = format!("(;{})", "(;B[aa])".repeat(63));
    let page = web::page(&composed(&wide, &layout(Layout::Study)), Paper::A4);
    assert!(page.contains("3 more variations are not shown."));
}

#[test]
fn a_review_has_the_losses_and_each_mistake_with_its_better_line_and_note() {
    let sample = SAMPLES[4].sgf.replacen(";B[hg]", ";B[hg]C[I was afraid.]", 1);
    let all = diagrams(&composed(&sample, &layout(Layout::Review)));
    assert!(all[0].contains("Points lost a move;1.39;1.18"), "{}", all[0]);
    assert!(all[1].starts_with("[1 2 3 4 5 6 A] | Black 15 loses 5.4 points"), "{}", all[1]);
    let ending = "from W+3.2 to W+8.6. The engine prefers 1. | Note: I was afraid.";
    assert!(all[1].ends_with(ending), "{}", all[1]);
    assert_eq!(all.concat().matches("I was afraid.").count(), 1);
    let print = layout(Layout::Review);
    let unreviewed = compose(&games(KO_GAME), &print, &Options::default(), &Progress::default());
    assert_eq!(unreviewed.err(), Some(ExportError::NoReview));
}

#[test]
fn a_long_comment_runs_over_pages_and_loses_no_word() {
    let comment = format!("{} {}", "word ".repeat(3000), "x".repeat(500));
    let pages = paged(&format!("(;SZ[9];B[aa]C[{comment}])"), &layout(Layout::Figures));
    let all = String::from_iter((0..pages.count()).map(|page| texts(&pages.svg(page)).concat()));
    assert!(pages.count() > 1);
    assert_eq!([all.matches("word").count(), all.matches('x').count()], [3000, 500]);
}

#[test]
fn a_character_that_no_font_has_is_told() {
    let print = PrintOptions { title: "A\u{10fffd}".to_owned(), ..layout(Layout::Problems) };
    let pages = paged(PROBLEM, &print);
    assert!(pages.warnings[0].to_string().starts_with("No installed font has 1 character"));
    assert_eq!(texts(&pages.svg(0))[0], "A?");
}

#[test]
fn text_stays_text_in_every_layout() {
    let tag = "</text><i a=\">&\u{1}";
    let sgf = format!(
        "(;SZ[9]GN[{tag}]PB[{tag}]EV[{tag}]FG[0:{tag}]AB[aa]AW[bb]LB[aa:{tag}]C[Black to live {tag}?]SBKS[0]\
         (;B[cc]N[{tag}]C[{tag}]SBKS[-9]V[1])(;B[dd]FG[0:{tag}]C[{tag}]V[0]))"
    );
    for &kind in <Layout as clap::ValueEnum>::value_variants() {
        let options = PrintOptions { title: tag.to_owned(), shows_failures: true, ..layout(kind) };
        let write = |format| {
            print(&games(&sgf), format, &options, &Options::default(), &Progress::default())
        };
        let html = String::from_utf8(write(ExportFormat::Html).unwrap().bytes).unwrap();
        assert!(!html.contains("<i") && html.contains("&#60;i"), "{kind:?}");
        assert!(!paged(&sgf, &options).svg(0).contains("<i"), "{kind:?}");
        assert!(write(ExportFormat::Pdf).unwrap().bytes.starts_with(b"%PDF-"));
    }
}

#[test]
fn any_tree_is_set_within_the_margins_of_its_pages() {
    for_seeds(|rng| {
        let kinds = [Layout::Problems, Layout::Answers, Layout::Figures, Layout::Study];
        let sgf = String::from_iter((0..rng.usize(1..4)).map(|_| random_game(rng)));
        let pages = paged(&sgf, &layout(kinds[rng.usize(..kinds.len())]));
        let page = crate::export::raster::parsed(&pages.svg(rng.usize(..pages.count()))).unwrap();
        // The first element is the paper.
        for drawn in page.root().children().iter().skip(1).map(|node| node.abs_bounding_box()) {
            let is_inside = drawn.left() > 30.0 && drawn.right() < 565.0 && drawn.bottom() < 822.0;
            assert!(is_inside, "{sgf}");
        }
    });
}
