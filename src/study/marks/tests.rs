use super::*;
use crate::go::Color;
use crate::study::RatingSource::{MainLine, Marks};
use crate::study::{Import, RatingSource};
use crate::testing::{evaluated, first_game, imported, read, written};

const STONES: &str = "AB[sr]AW[ss]";

/// The rating of a line of two moves with this text, beside one right and one wrong line.
fn rating_of(ending: &str) -> String {
    let sgf = format!("(;{STONES}(;B[dd]C[RIGHT])(;B[ee]WV[])(;B[aa];W[bb];B[cc]{ending}))");
    imported(&sgf, Marks).strip_prefix("2 -2 ").unwrap().to_owned()
}

#[track_caller]
fn check_comments(rating: &str, comments: &str) {
    for comment in comments.split('|') {
        assert_eq!(rating_of(&format!("C[{comment}]")), rating, "{comment}");
    }
}

fn offer(sgf: &str) -> Option<RatingSource> {
    Import::offer(&read(sgf).tree)
}

#[test]
fn marks_are_told_from_prose() {
    check_comments("2", "Correct!|also correct.|+|✓|That is RIGHT|Right.|Solved|CORRECT");
    check_comments("2", "aliveRIGHT|FORCERIGHT|RIGHTWell done|NOTTHISRIGHT");
    check_comments("-2", "Wrong|Incorrect, try again|✗|Failure");
    let comments = "upper right|Right side|Correction|BRIGHT|COPYRIGHT|not RIGHT|Correct is A|+2.5";
    check_comments("?", comments);
}

#[test]
fn a_verdict_may_have_a_later_clause_to_itself() {
    let comments = "White dies. Correct.|Dia. 1: Correct|<b>Correct</b>|Solution 2|That’s right!";
    check_comments("2", comments);
    let comments = "黑先白死 正解|恭喜你答对了|○|Richtig!|Правильно|Now White fails. White fails.";
    check_comments("2", comments);
    check_comments("-2", "White lives. Wrong.|白活，失败|Two eyes (wrong)|Falsch|Black fails");
    let comments =
        "If Black plays A, wrong.|A is wrong|若下A位，失败|Look. Correct is A|Almost RIGHT";
    check_comments("?", comments);
    check_comments("?", "Correct shape, but White lives|Correct start but no more");
}

#[test]
fn a_verdict_on_the_opponents_move_does_not_judge_the_solver() {
    check_comments("2", "Fails for White too.|Success for Black");
    check_comments("-2", "Success for White|Wrong for Black");
    let rated = |lines: &str| imported(&format!("(;{STONES}{lines})"), Marks);
    assert_eq!(rated("(;B[aa]C[Correct])(;B[bb]C[Wrong];W[aa]C[Correct reply])"), "2 -2");
    assert_eq!(rated(";B[aa]C[Correct](;W[bb];B[cc])(;W[cc]C[Wrong];B[bb])"), "2 2");
    assert_eq!(rated(";B[aa]C[Correct];W[bb];B[cc];W[dd]C[Wrong]"), "-2");
    assert_eq!(rated(";W[aa]C[Wrong. Punish it.](;B[bb]C[Correct])(;B[cc];W[bb])"), "2 -2");
}

#[test]
fn a_refuted_line_is_not_called_right_for_want_of_a_known_word() {
    let lines = "(;B[aa]C[Hyvä])(;B[bb];W[aa]C[Wrong])(;B[cc];W[aa]C[Väärin])";
    assert_eq!(imported(&format!("(;{STONES}{lines})"), Marks), "2 -2 ?");
}

#[test]
fn denials_and_conditions_around_a_ko_are_followed() {
    check_comments(
        "1",
        "Wrong. Black cannot avoid a ko.|Wrong. Ko is not good enough|Correct. No better than ko.",
    );
    let comments =
        "Correct. Black can't kill so ko is best.|正解 無条件では殺せずコウ|正解。打劫不可避免";
    check_comments("1", comments);
    let comments =
        "Correct. If Black plays A, it is a ko.|Correct. Ko is not needed.|正解 黑若走A位则成劫";
    check_comments("2", comments);
    let comments =
        "Correct. It looks like a seki, but White is dead.|正解 セキ崩れ|正解 假双活|正解 劫尽棋亡";
    check_comments("2", comments);
    let with_task =
        |task| imported(&format!("(;{STONES}C[{task}](;B[aa]C[正解])(;B[bb];W[aa]))"), Marks);
    assert_eq!(["黑先劫", "Black to play. Ko is a failure."].map(with_task), ["1 -2", "2 -2"]);
}

#[test]
fn a_condition_that_tells_how_the_line_goes_on_keeps_its_result() {
    check_comments("0", "Correct. Even if White throws in, the corner stays a seki.");
    check_comments("0", "正解。即使白走A位，也是双活|正解 白Aと打ってもセキ");
    check_comments("1", "Wrong. If Black throws in next, he gets a ko.");
    check_comments("2", "Correct. Even if White throws in, there is no ko.");
}

#[test]
fn chinese_japanese_and_korean_marks_are_read_in_comments_and_names() {
    check_comments("2", "正解|正解图：黑净活|【正解】|正解です|黑成功|白失败|정답입니다|정해도");
    check_comments("-2", "失败|失敗図1|不正解|错误。正解是A|黒失敗|오답|실패");
    check_comments("?", "正解はA|正解是A位|变化图|这里离正解还很远");
    assert_eq!([rating_of("N[正解]"), rating_of("N[실패 1]")], ["2", "-2"]);
    assert_eq!(rating_of(";W[ff]N[変化]"), "?");
}

#[test]
fn a_ko_or_a_seki_is_rated_as_one_unless_the_comment_denies_it() {
    let comments = "It's a ko, but Black can do better.|Wrong. Only a ko|打劫|失敗。コウになります|패가 납니다";
    check_comments("1", comments);
    check_comments("0", "Wrong: seki.|双活");
    let comments =
        "Correct. Black lives without ko.|Correct, White has no ko threats|正解。无劫净活";
    check_comments("2", comments);
    check_comments("-2", "Wrong. It's a double ko.|Wrong. Black can't make a ko|실패. 패착입니다");
    // Where the answer is a ko itself, a wrong ko must not look as good.
    let sgf = format!(
        "(;{STONES}(;W[aa]C[Correct. It's a ko.])(;W[bb];B[cc]C[A two-step ko.])(;W[dd];B[ee]))"
    );
    assert_eq!(imported(&sgf, Marks), "-1 1 2");
    let sgf = format!("(;{STONES}(;B[aa]C[Correct. It's a ko.])(;B[bb]C[Also correct.]))");
    assert_eq!(imported(&sgf, Marks), "1 1");
}

#[test]
fn a_wrong_ko_belongs_to_whoever_takes_it_first() {
    let ko = "AB[ba][ab][bc]AW[ca][bb][db][cc]";
    let lines = "(;B[ss]C[Correct])(;B[cb]C[Ko])(;B[rr];W[qq]C[Ko])";
    assert_eq!(imported(&format!("(;{ko}{lines})"), Marks), "2 1 1");
    let whites = "AB[ba][ab][bc][cb]AW[ca][db][cc]";
    let sgf = format!("(;{whites}(;B[ss]C[Correct])(;B[rr];W[bb]C[Ko]))");
    assert_eq!(imported(&sgf, Marks), "2 -1");
}

#[test]
fn unmarked_leaves_depend_on_what_the_problem_marks() {
    assert_eq!(imported("(;(;W[aa]TE[1])(;W[bb];B[cc])(;W[dd])(;W[ee]V[1]))", Marks), "-2 2 ? 1");
    assert_eq!(imported(&format!("(;{STONES}(;W[aa];B[bb])(;W[bb];B[aa]GW[1]))"), Marks), "2 -2");
    assert_eq!(imported(&format!("(;{STONES}(;B[aa])(;B[bb];W[cc]))"), Marks), "? ?");
    // A try of the opponent's that the author does not answer refutes nothing.
    assert_eq!(imported(&format!("(;{STONES};B[aa](;W[bb];B[cc]C[RIGHT])(;W[cc]))"), Marks), "2 ?");
    // The opponent's bad move is no failure of the solver's.
    assert_eq!(imported(&format!("(;{STONES};B[aa]TE[1];W[bb]BM[1];B[cc])"), Marks), "2");
}

#[test]
fn each_problem_of_a_collection_keeps_to_its_own_convention() {
    let wrong_only = format!("(;;{STONES}(;B[aa])(;B[bb]WV[];W[cc]))");
    let unmarked = format!("(;;{STONES};W[aa];B[bb])");
    let right_only = format!("(;{STONES}(;B[aa]C[RIGHT])(;B[bb];W[cc]))");
    assert_eq!(imported(&format!("{wrong_only}{unmarked}(;;B[dd])"), Marks), "2 -2 -2 ?");
    assert_eq!(imported(&format!("{wrong_only}{right_only}{unmarked}"), Marks), "2 -2 2 -2 ?");
}

#[track_caller]
fn check_start(sgf: &str, start: &str, solver: Color) {
    let (tree, root) = first_game(sgf);
    let problem = MarkedProblem::of(&tree, root).unwrap();
    assert_eq!((tree.properties(problem.start).text(), problem.solver), (start, solver));
}

#[test]
fn a_problem_starts_where_its_solver_is_to_move() {
    use Color::{Black, White};
    let opening = ";B[dd];W[pp];B[dp]";
    check_start(&format!("(;{opening}(;W[aa];B[bb])(;W[pd]C[Correct]))"), "B[dp]", White);
    check_start(&format!("(;{opening};W[pd]C[Correct])"), "B[dp]", White);
    check_start("(;HA[2]AB[dd][pp];W[dp];B[pd](;W[cc]C[Wrong])(;W[qq]))", "B[pd]", White);
    // A move that sets the problem, after a position that is set up.
    check_start(&format!("(;{STONES};B[aa](;W[bb]C[RIGHT])(;W[cc];B[dd]))"), "B[aa]", White);
    check_start(&format!("(;{STONES}C[白先];B[aa];W[bb];B[cc];W[dd]C[正解])"), "B[aa]", White);
    check_start("(;C[Black to play];B[dd](;W[aa]C[Wrong])(;W[pd]C[Correct]))", "B[dd]", White);
    // One right first move, and then the opponent's choice.
    let replies = "(;W[bb];B[cc]C[RIGHT])(;W[cc];B[bb])";
    check_start(&format!("(;{STONES};B[aa]{replies})"), STONES, Black);
    assert_eq!(imported(&format!("(;{opening}(;W[aa]C[Wrong])(;W[pd]C[Correct]))"), Marks), "2 -2");
}

#[test]
fn a_game_opens_on_its_position() {
    let opened = |sgf: &str| {
        let (tree, root) = first_game(sgf);
        tree.properties(opening_node(&tree, root)).text().to_owned()
    };
    assert_eq!(opened(&format!("(;FF[3];{STONES};B[aa])")), STONES);
    assert_eq!(opened("(;;B[dd](;W[aa]C[Wrong])(;W[pd]C[Correct]))"), "B[dd]");
    assert_eq!(opened(&format!("(;C[Welcome];{STONES}C[Look];B[aa])")), "C[Welcome]");
    assert_eq!(opened("(;FF[4];B[dd];W[pp])"), "FF[4]");
}

#[test]
fn dictionaries_and_games_are_not_taken_for_problems() {
    let lines = |marks: [&str; 2]| -> String {
        let line = |(index, letter)| {
            format!("(;W[a{letter}];B[b{letter}]{};W[c{letter}])", marks.get(index).unwrap_or(&""))
        };
        ('a'..='s').enumerate().map(line).collect()
    };
    let game: String = ('a'..='s').map(|x| format!(";B[{x}a];W[{x}b];B[{x}c];W[{x}d]")).collect();
    for sgf in [
        format!("(;;B[pd]{})", lines(["TE[1]", "BM[1]"])),
        format!("(;;B[pd]{})", lines(["C[Correct shape.]", "C[Wrong direction.]"])),
        format!("(;{STONES}{})", lines(["TE[1]", "BM[1]"])),
        format!("(;;B[pp];W[qq]BM[1]{game}C[Correct])"),
        "(;;B[pd](;W[qf](;B[nc]C[Correct])(;B[qe]))(;W[qc];B[pc](;W[qd]C[Correct])(;W[pb])))"
            .into(),
    ] {
        assert_eq!(offer(&sgf), None, "{sgf}");
        let import = Import::of(&read(&sgf).tree, Marks);
        assert!(import.edits.is_empty() && import.report().contains("joseki dictionary"), "{sgf}");
    }
    assert_eq!(offer("(;RE[W+R];B[pd](;W[aa]C[Wrong way])(;W[dd]C[Correct way]))"), None);
    assert_eq!(offer("(;(;B[pd]TE[1])(;B[aa]BM[1]))"), None);
    assert_eq!(offer(&format!("(;{STONES}(;B[pd]TE[1])(;B[aa]BM[1]))")), Some(Marks));
}

#[test]
fn the_main_line_is_the_answer_only_when_asked_for_by_name() {
    let sgf =
        format!("(;{STONES}(;W[aa](;B[bb];W[cc])(;B[cc](;W[bb])(;W[dd];B[bb])))(;W[bb];B[aa]))");
    assert_eq!(offer(&sgf), Some(MainLine));
    assert_eq!(imported(&sgf, MainLine), "-2 -2 2 2");
    assert_eq!(imported(&sgf, Marks), "? ? ? ?");
    let repeated = format!("(;{STONES}(;B[aa];W[bb])(;B[aa];W[cc])(;B[bb]))");
    assert_eq!(imported(&repeated, MainLine), "2 ? -2");
    assert!(Import::of(&read(&sgf).tree, Marks).report().contains("main-line"));
}

#[test]
fn only_lines_without_a_slip_are_written_as_right() {
    let right_lines = |sgf| {
        let (mut tree, evaluation) = evaluated(sgf);
        tree.apply_all(right_line_edits(&tree, &evaluation));
        written(&tree)
    };
    let sgf = right_lines("(;(;B[aa]V[2]C[x])(;B[bb]V[1])(;B[cc](;W[dd]V[-2])(;W[ee]V[2])))");
    assert!(sgf.contains("B[aa]V[2]C[x\nRIGHT]") && sgf.matches("RIGHT").count() == 1, "{sgf}");
    assert!(right_lines("(;;B[dd](;W[aa]V[2])(;W[bb]V[-2]))").contains("W[bb]V[-2]C[RIGHT]"));
}
