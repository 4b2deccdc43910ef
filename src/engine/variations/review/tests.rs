use std::sync::{Arc, Mutex};

use super::review;
use crate::app::wording::Reportable;
use crate::engine::gtp::testing::Scripted;
use crate::engine::variations::{Partial, review_unwatched};
use crate::engine::{Effort, UrgentWork};
use crate::record::GameInfo;
use crate::record::tree::Edit;
use crate::study::Findings;
use crate::study::analysis::{SearchResult, Standings, Threshold, UnsavedAnalysis};
use crate::task::Progress;
use crate::testing::{compact, first_game};

/// Without the searches, which only a program can read.
fn marks(sgf: &str) -> String {
    let (mut tree, root) = first_game(sgf);
    for node in Vec::from_iter(tree.subtree(root)) {
        let text =
            tree.properties(node).retained(|name| !["YR", "SBKS", "SBKV", "OGSC"].contains(&name));
        tree.apply(Edit::SetProperties { node, text: text.into() });
    }
    compact(&tree).replace("YE[Script][0:japanese]", "")
}

/// By an engine without a search, which gives these leads and plays `best` until the last position.
fn roughly_reviewed(sgf: &str, leads: [&'static str; 3], best: &'static str) -> String {
    let (mut leads, mut moves) = (leads.into_iter(), [best, best, "pass"].into_iter());
    let mut script = Scripted::new("estimate_score reg_genmove", move |command| match command {
        "estimate_score" => leads.next().map(|lead| format!("= {lead}\n\n")),
        _ if command.starts_with("reg_genmove") => moves.next().map(|it| format!("= {it}\n\n")),
        _ => None,
    });
    let (mut tree, root) = first_game(sgf);
    let found =
        review_unwatched(&mut script.engine, &tree, root, Effort::Normal, &Progress::default());
    let edits = found.found.edits(&mut tree);
    tree.apply_all(edits);
    compact(&tree)
}

const GAME: &str = "(;SZ[5];B[aa];W[bb])";
const BLACK_BLUNDERS: [&str; 3] = ["B+1", "W+9", "W+8"];

#[test]
fn a_review_marks_mistakes_adds_the_better_line_once_and_keeps_the_game_first() {
    let once = roughly_reviewed(GAME, BLACK_BLUNDERS, "C3");
    assert_eq!(marks(&once), "(;SZ[5](;B[aa]BM[2]YM[BM];W[bb]V[-8])(;B[cc]YM[line]V[1]))");
    assert!(once.contains(";B[aa]SBKS[-9.00]OGSC[-9.00]YR["), "{once}");
    assert_eq!(marks(&roughly_reviewed(&once, BLACK_BLUNDERS, "C3")), marks(&once));
}

#[test]
fn the_engines_own_choice_is_no_mistake() {
    let reviewed = roughly_reviewed("(;SZ[5];B[aa];W[bb])", ["B+1", "B+1", "B+9"], "B4");
    assert_eq!(marks(&reviewed), "(;SZ[5];B[aa];W[bb]V[9])");
}

#[test]
fn a_second_review_replaces_its_own_marks_and_lines_and_never_the_users() {
    let once = roughly_reviewed(GAME, BLACK_BLUNDERS, "C3");
    let again = |sgf: &str| marks(&roughly_reviewed(sgf, ["B+1", "B+1", "B+5"], "D2"));
    let new = "(;W[bb]V[5]BM[1]YM[BM])(;W[dd]YM[line]V[1])";
    let sorted = |sgf: String| sgf.replace("BM[1]YM[BM]V[5]", "V[5]BM[1]YM[BM]");
    assert_eq!(sorted(again(&once)), format!("(;SZ[5];B[aa]{new})"));
    for users_line in
        ["B[cc]YM[line]C[Why?]V[1]", "B[cc]YM[line]V[1];W[cd]", "B[cc]YM[line]V[3]", "B[cc]V[1]"]
    {
        let sgf = once.replace("YM[BM]", "").replace("YE[Script][0:japanese]))", "))");
        let rated = users_line.replace("V[1]", "V[1]YE[Script][0:japanese]");
        let sgf = sgf.replace("B[cc]YM[line]V[1]", &rated);
        assert_eq!(sorted(again(&sgf)), format!("(;SZ[5](;B[aa]BM[2]{new})(;{users_line}))"));
    }
    let judged = roughly_reviewed("(;SZ[5];B[aa]IT[];W[bb]V[7])", BLACK_BLUNDERS, "C3");
    assert!(marks(&judged).starts_with("(;SZ[5](;B[aa]IT[];W[bb]V[7])"), "{judged}");
}

#[test]
fn a_review_without_scores_leaves_the_stored_ones() {
    let (mut tree, root) = first_game("(;SZ[5]SBKS[4.5])");
    let line = "=\ninfo move A1 visits 100 winrate 2500 pv A1";
    let mut script = Scripted::replying("lz-analyze", "lz-analyze", &[line]);
    let found =
        review_unwatched(&mut script.engine, &tree, root, Effort::Normal, &Progress::default());
    let edits = found.found.edits(&mut tree);
    tree.apply_all(edits);
    assert!(compact(&tree).starts_with("(;SZ[5]SBKS[4.5]SBKV[25.00]YR["));
}

struct Run {
    sgf: String,
    report: String,
    /// `position:visits` for each search.
    searches: String,
}

/// By an engine like KataGo, which sees Black's blunder at move 5 one move late unless it searches
/// deeply. The review is cancelled after `limit` searches.
fn searched(sgf: &str, limit: usize) -> Run {
    let state = Arc::new(Mutex::new((0, 0)));
    let commands = "kata-analyze kata-search_analyze kata-set-param undo";
    let mut script = Scripted::new(commands, move |command| {
        let (moves, visits) = &mut *state.lock().unwrap();
        match Vec::from_iter(command.split(' '))[..] {
            ["play", ..] => *moves += 1,
            ["undo"] => *moves -= 1,
            ["clear_board"] => *moves = 0,
            ["kata-set-param", "maxVisits", count] => *visits = count.parse().unwrap(),
            ["kata-search_analyze", ..] => {
                let lead = if *moves >= 6 || (*moves == 5 && *visits == 100) { -10 } else { 0 };
                let info = format!("visits {visits} winrate 0.75 scoreLead {lead}");
                return Some(format!("=\ninfo move J9 {info} pv J9\nplay J9\n\n"));
            }
            _ => {}
        }
        None
    });
    let ((mut tree, root), progress, mut searches) = (first_game(sgf), Progress::default(), vec![]);
    let mut unsaved = UnsavedAnalysis::default();
    let Partial { mut found, .. } = review(
        &mut script.engine,
        &tree,
        root,
        Effort::Normal,
        &progress,
        &UrgentWork::default(),
        &mut |new| {
            let depth = |node| tree.ancestry(node).count() - 1;
            searches
                .extend(new.iter().map(|it| format!("{}:{}", depth(it.node), it.search.visits)));
            if searches.len() >= limit {
                progress.cancel();
            }
            new.into_iter().for_each(|it| unsaved.add(it));
        },
    );
    found.take_searches(&mut unsaved);
    let (report, edits) = (found.report(&tree), found.edits(&mut tree));
    tree.apply_all(edits);
    Run { sgf: compact(&tree), report, searches: searches.join(" ") }
}

const LONGER: &str = "(;SZ[9];B[aa];W[bb];B[cc];W[dd];B[ee];W[ff];B[gg])";
const FIRST_LOOK: &str = "0:4 1:4 2:4 3:4 4:4 5:4 6:4 7:4";
const DEEPENING: &str = "5:100 4:100 0:25 1:25 2:25 3:25 6:25 7:25";

#[test]
fn a_first_look_is_deepened_where_the_losses_are_until_the_blame_lies_right() {
    let Run { sgf, report, searches } = searched(LONGER, usize::MAX);
    assert_eq!(searches, format!("{FIRST_LOOK} {DEEPENING}"));
    assert_eq!((report.as_str(), sgf.matches("BM[").count()), ("Reviewed 8 positions.", 1));
    assert!(marks(&sgf).contains(";B[ee]BM[2]"), "{sgf}");
    let everywhere = Vec::from_iter((0..8).map(|position| format!("{position}:100"))).join(" ");
    assert_eq!(searched(&sgf, usize::MAX).searches, everywhere);
}

#[test]
fn a_cancelled_review_says_what_is_missing_and_goes_on_from_there() {
    let first = searched(LONGER, 3);
    assert_eq!(first.report, "Reviewed only 3 of 8 positions.");
    let second = searched(&first.sgf, 6);
    assert_eq!(second.report, "Reviewed 8 positions, 7 of them only roughly.");
    assert!(!second.sgf.contains("BM["), "a first look marks nothing");
    let third = searched(&second.sgf, usize::MAX);
    let searches = [first.searches, second.searches, third.searches].join(" ");
    assert_eq!(searches, format!("{FIRST_LOOK} {DEEPENING}"));
    assert_eq!(marks(&third.sgf), marks(&searched(LONGER, usize::MAX).sgf));
}

/// Reviews `(;B[aa];W[bb];B[cc])` with an engine that gives these first moves and leads, and finds
/// only J9 with a lead of -4 when it must avoid a move. Gives each position's best move and lead.
fn in_hindsight(opinions: [(&'static str, i32); 4]) -> Vec<(String, f64)> {
    let moves = Mutex::new(0);
    let commands = "kata-analyze kata-search_analyze kata-set-param undo";
    let mut script = Scripted::new(commands, move |command| {
        let mut moves = moves.lock().unwrap();
        match command.split(' ').next()? {
            "play" => *moves += 1,
            "undo" => *moves -= 1,
            "clear_board" => *moves = 0,
            "kata-search_analyze" => {
                let is_free = !command.contains("avoid") && !command.contains("allow");
                let (best, lead) = if is_free { opinions[(*moves).min(3)] } else { ("J9", -4) };
                let info = format!("visits 100 winrate 0.75 scoreLead {lead}");
                return Some(format!("=\ninfo move {best} {info} pv {best}\nplay {best}\n\n"));
            }
            _ => {}
        }
        None
    });
    let ((mut tree, root), progress) =
        (first_game("(;SZ[9];B[aa];W[bb];B[cc])"), &Progress::default());
    let Partial { found, failure } =
        review_unwatched(&mut script.engine, &tree, root, Effort::Normal, progress);
    assert_eq!(failure, None);
    let edits = found.edits(&mut tree);
    tree.apply_all(edits);
    let standings = Standings::read(&tree, root, Threshold::default(), progress).unwrap().unwrap();
    let size = GameInfo::of(&tree, root).size;
    let best = |(_, search): (usize, &SearchResult)| {
        assert_eq!(search.lead, search.candidates[0].score);
        (search.candidates[0].vertex.name(size), search.lead.unwrap())
    };
    standings.searches_from_start().map(best).collect()
}

#[test]
fn a_search_that_a_later_position_proves_wrong_is_made_again() {
    let expected = |all: [(&str, f64); 4]| all.map(|(best, lead)| (best.to_owned(), lead));
    // The engine's own choice C7 fails, so Black had better play J9, and White's B8 was that good.
    let wanted = expected([("E5", 1.0), ("B8", -4.0), ("J9", -4.0), ("E5", -9.0)]);
    assert_eq!(in_hindsight([("E5", 1), ("B8", 0), ("C7", 0), ("E5", -9)]), wanted);
    // Black's A9 is better than anything that the engine saw.
    let wanted = expected([("A9", 6.0), ("E5", 6.0), ("E5", 6.0), ("E5", 5.0)]);
    assert_eq!(in_hindsight([("E5", 0), ("E5", 6), ("E5", 6), ("E5", 5)]), wanted);
}
