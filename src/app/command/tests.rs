use std::collections::HashSet;

use super::Command::*;
use super::*;
use crate::app::settings::Settings;
use crate::app::workspace::Workspace;
use crate::app::workspace::testing::notice;
use crate::go::Point;
use crate::testing::{compact, workspace_with};

fn click(letters: &str) -> Action {
    Action::Click(Point::from_sgf(letters).unwrap(), Click::Primary)
}

fn after(sgf: &str, actions: impl IntoIterator<Item = impl Into<Action>>) -> Workspace {
    let mut workspace = workspace_with(sgf);
    for action in actions {
        action.into().perform(&mut workspace);
        workspace.wait_for_tasks();
    }
    workspace
}

#[track_caller]
fn check(sgf: &str, actions: impl IntoIterator<Item = impl Into<Action>>, expected: &str) {
    let mut workspace = after(sgf, actions);
    assert_eq!(compact(workspace.editor().tree()), expected);
    while workspace.editor_mut().undo().is_ok() {}
    assert_eq!(compact(workspace.editor().tree()), sgf, "after undoing it all");
}

#[track_caller]
fn check_cursor(sgf: &str, commands: &[Command], expected: &str) {
    assert_eq!(after(sgf, commands.iter().copied()).editor().properties().text(), expected);
}

#[test]
fn playing_adds_a_variation_or_enters_the_one_that_exists() {
    let actions = [click("aa"), click("bb"), Start.into(), click("cc"), Pass.into()];
    check("(;C[x];B[aa])", actions, "(;C[x](;B[aa];W[bb])(;B[cc];W[]))");
}

#[test]
fn either_colour_can_play() {
    let actions = [click("aa"), SwitchMover.into(), click("bb"), click("cc")];
    check("(;)", actions, "(;;B[aa];B[bb];W[cc])");
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let workspace = after("(;AW[ba][ab])", [click("aa")]);
    assert_eq!(notice(&workspace), "B A19 cannot be played: it is suicide.");
    assert!(!workspace.editor().is_modified());
}

#[test]
fn setup_after_a_move_gets_a_node_of_its_own() {
    let actions =
        [End.into(), ToolBlack.into(), click("bb"), click("aa"), ToolWhite.into(), click("bb")];
    check("(;;B[aa])", actions, "(;;B[aa];AE[aa]AW[bb])");
}

#[test]
fn rating_moves_on_unless_switched_off() {
    let tree = "(;(;B[aa])(;B[bb]V[5])(;B[cc]))";
    check(tree, [NextUnrated, RateMinus2, RatePlus1], "(;(;B[aa]V[-2])(;B[bb]V[5])(;B[cc]V[1]))");
    let commands = [AdvanceAfterRating, NextUnrated, RateMinus2, RateZero];
    check(tree, commands, "(;(;B[aa]V[0])(;B[bb]V[5])(;B[cc]))");
    check(tree, [RatePlus2], tree);
}

#[test]
fn a_stale_value_counts_again_once_the_children_are_deleted() {
    let workspace = after("(;;B[aa]V[9];W[bb]V[1])", [End, DeleteBranch]);
    assert_eq!(workspace.editor().summary().value().unwrap().for_black(), 9.0);
    check("(;V[3];B[aa]V[9];W[bb]V[1])", [EraseStale], "(;;B[aa];W[bb]V[1])");
}

#[test]
fn variations_move_at_the_nearest_fork() {
    let tree = "(;(;B[aa])(;B[bb](;W[cc])(;W[dd];B[ee])))";
    check(tree, [PreviousUnrated, PromoteVariation], "(;(;B[aa])(;B[bb](;W[dd];B[ee])(;W[cc])))");
    check(tree, [PreviousUnrated, MakeMainLine], "(;(;B[bb](;W[dd];B[ee])(;W[cc]))(;B[aa]))");
    check(tree, [Forward, DemoteVariation, Undo], tree);
}

#[test]
fn each_sort_keeps_to_its_scope() {
    let tree = "(;(;B[aa](;W[ab]V[2])(;W[ac]V[1]))(;B[bb]V[3]))";
    check(tree, [SortNode], "(;(;B[bb]V[3])(;B[aa](;W[ab]V[2])(;W[ac]V[1])))");
    check(tree, [Forward, SortSubtree], "(;(;B[aa](;W[ac]V[1])(;W[ab]V[2]))(;B[bb]V[3]))");
    check(tree, [Forward, SortTree], "(;(;B[bb]V[3])(;B[aa](;W[ac]V[1])(;W[ab]V[2])))");
}

#[test]
fn navigation_keeps_the_habits_of_other_editors() {
    let tree = "(;(;B[aa];W[ab]V[1])(;B[bb](;W[bc]V[3])(;W[bd];B[be]V[2])))(;GN[two])";
    check_cursor(tree, &[End, NextVariation], "W[bc]V[3]");
    check_cursor(tree, &[Forward, NextVariation, Back, Forward], "B[bb]");
    check_cursor(tree, &[FollowBestLine, Start, End], "B[be]V[2]");
    check_cursor(tree, &[FollowBestLine, PreviousFork], "B[bb]");
    check_cursor(tree, &[FollowBestLine, MainLine], "B[aa]");
    check_cursor(tree, &[BestMove, BestMove], "W[bd]");
    check_cursor(tree, &[NextGame], "GN[two]");
}

#[test]
fn labels_are_unique_and_no_keys_clash_or_begin_a_rating() {
    let (mut labels, mut chords) = (HashSet::new(), HashSet::new());
    for command in Command::ALL {
        assert!(labels.insert(command.label()), "{command:?}");
        for chord in command.keys(&Settings::default()) {
            assert!(!chord.begins_rating() && chords.insert(chord), "{command:?}");
        }
    }
}

#[test]
fn a_vertical_tree_steps_with_up_and_down() {
    let workspace = after("(;)", [VerticalTree]);
    assert_eq!(Command::bound_to(&Chord::parse("Down"), &workspace.settings), Some(Forward));
}

#[test]
fn the_manual_lists_every_key() {
    let mut table = "| Menu | Command | Keys |\n|---|---|---|\n".to_owned();
    for menu in Menu::ALL {
        for command in menu.commands() {
            let keys: Vec<_> =
                command.keys(&Settings::default()).iter().map(|key| format!("`{key}`")).collect();
            if !keys.is_empty() {
                table +=
                    &format!("| {} | {} | {} |\n", menu.title(), command.label(), keys.join(", "));
            }
        }
    }
    let manual = include_str!("../../../docs/reference/keys.md").replace('\r', "");
    assert!(manual.contains(&table), "docs/reference/keys.md needs this table:\n{table}");
}

fn point(letters: &str) -> Point {
    Point::from_sgf(letters).unwrap()
}

#[test]
fn markup_replaces_what_is_on_a_point_and_toggles_off() {
    let actions = [
        ToolSquare.into(),
        click("aa"),
        click("cc"),
        click("cc"),
        ToolCross.into(),
        click("dd"),
        ToolCircle.into(),
        click("ee"),
    ];
    check("(;TR[aa:ba])", actions, "(;TR[ba]SQ[aa]MA[dd]CR[ee])");
    let actions = [
        ToolLetters.into(),
        click("bb"),
        click("cc"),
        click("bb"),
        ToolNumbers.into(),
        click("dd"),
    ];
    check("(;L[aa])", actions, "(;LB[aa:a][cc:B][dd:1])");
    let label = crate::record::Label { point: point("aa"), text: "a:]".to_owned() };
    check("(;)", [Action::SetLabel(label)], "(;LB[aa:a\\:\\]])");
    let drag = |from, to| Action::Drag(point(from), point(to));
    let actions =
        [ToolLine.into(), drag("aa", "bb"), drag("bb", "aa"), ToolArrow.into(), drag("aa", "cc")];
    check("(;)", actions, "(;AR[aa:cc])");
    let actions = [ToolDim.into(), drag("aa", "ba"), Forward.into(), drag("aa", "bb")];
    check("(;;B[ss])", actions, "(;DD[aa][ba];B[ss]DD[])");
}

#[test]
fn annotations_replace_their_rivals_and_the_turn_gets_a_node_of_its_own() {
    let commands = [GoodMove, Forward, GoodMove, DoubtfulMove, GoodForBlack, EvenPosition, Hotspot];
    check("(;;B[aa])", commands, "(;;B[aa]DO[]DM[1]HO[1])");
    check("(;;B[aa])", [WhiteToPlay, Forward, BlackToPlay], "(;PL[W];B[aa];PL[B])");
    check("(;;B[aa]V[1])", [Rotate, SwapColors], "(;PL[W];W[sa]V[-1])");
}

#[test]
fn setup_is_corrected_in_place_under_its_variations() {
    let actions = [ToolBlack.into(), click("aa"), click("bb")];
    check("(;AB[aa](;W[cc])(;W[dd]))", actions, "(;AB[bb](;W[cc])(;W[dd]))");
}

#[test]
fn raw_properties_must_be_one_clean_node() {
    let root = workspace_with("(;)").editor().root();
    for (typed, expected) in [
        ("SZ[9] XY[a]", "(;SZ[9] XY[a])"),
        ("B[aa];W[bb]", "(;)"),
        ("C[open", "(;)"),
        ("SZ[99]", "(;)"),
        (")(;", "(;)"),
    ] {
        check("(;)", [Action::SetRaw(root, typed.to_owned())], expected);
    }
}

#[test]
fn a_cut_branch_pastes_elsewhere_and_joins_what_is_there() {
    let Some(crate::app::workspace::ClipboardRequest::Copy(text)) =
        after("(;;B[aa];W[bb]V[1])", [Forward, Cut]).controls.clipboard_request
    else {
        panic!()
    };
    check("(;;B[aa])", [Forward, Cut], "(;)");
    check("(;;B[aa];W[cc])", [Action::Paste(text)], "(;;B[aa](;W[cc])(;W[bb]V[1]))");
    let actions = [End.into(), Action::Paste("(;PB[x]AW[dd];B[ee])".to_owned())];
    check("(;;B[aa])", actions, "(;;B[aa];AW[dd]AE[aa]PL[B];B[ee])");
}

#[test]
fn games_are_added_removed_and_filtered() {
    let sgf = "(;PB[Ada])(;PB[Bo]EV[Cup])";
    let workspace = workspace_with(sgf);
    let &[first, second] = workspace.editor().games() else { panic!() };
    check(sgf, [first, second].map(Action::RemoveGame), "(;PB[Bo]EV[Cup])");
    assert_eq!(after(sgf, [Action::AddGame(Default::default())]).editor().game_index(), 2);
}

#[test]
fn text_and_moves_are_found() {
    let found = |actions: Vec<Action>| {
        after("(;C[KO](;B[aa]N[ko];W[bb])(;B[bb]C[a Ko]))", actions)
            .editor()
            .properties()
            .text()
            .to_owned()
    };
    let query = || Action::SetQuery("kO".to_owned());
    assert_eq!(found(vec![query(), FindNext.into()]), "B[aa]N[ko]");
    assert_eq!(found(vec![query(), FindPrevious.into()]), "B[bb]C[a Ko]");
    assert_eq!(found(vec![End.into(), ToolFindMove.into(), click("aa")]), "B[aa]N[ko]");
    assert_eq!(found(vec![ToolFindMove.into(), click("bb")]), "W[bb]");
}

#[test]
fn move_numbers_start_anew_in_a_variation() {
    let numbers = |command| {
        after("(;;B[aa](;W[bb]V[1])(;W[cc];B[dd]))", [command])
            .editor()
            .move_numbers()
            .iter()
            .map(|at| format!("{}{}", at.point.to_sgf(), at.number))
            .collect::<String>()
    };
    assert_eq!([End, NextUnrated].map(numbers), ["bb2aa1", "dd2cc1"]);
}

#[test]
fn a_game_is_counted_both_ways_with_its_dead_stones() {
    let (sgf, marking) = ("(;SZ[7]KM[0.5]AB[da:dg]AW[ea:eg][aa])", || [Action::from(ToolCount)]);
    let score = crate::app::workspace::counting::score(after(sgf, marking()).tab());
    assert_eq!([score.count.black_lead, score.by_other_scoring.black_lead], [7.5, 6.5]);
    let revived = after(sgf, marking().into_iter().chain([click("aa")]));
    assert_eq!(crate::app::workspace::counting::settlement(revived.tab()).dead, []);
    let recorded =
        after(sgf, marking().into_iter().chain([Action::RecordScore("B+7.5".to_owned())]));
    assert_eq!(recorded.editor().properties().values("TB").count(), 21);
    assert_eq!(recorded.editor().info().result.unwrap(), "B+7.5");
}

#[test]
fn a_rebound_key_leaves_its_former_command() {
    let rebind = Action::Rebind(Pass, Chord::parse("N"));
    let settings = after("(;)", [rebind, Action::Rebind(Undo, Chord::parse("5"))]).settings;
    let bound = ["N", "P", "5"].map(|key| Command::bound_to(&Chord::parse(key), &settings));
    assert_eq!(bound, [Some(Pass), None, None]);
    assert_eq!(NextUnrated.keys(&settings), []);
}

#[test]
fn a_repetition_is_refused_under_superko_alone() {
    let nodes = |rules| {
        let sgf = format!("(;RU[{rules}]AB[ba][da][cb][db]AW[ab][bb];B[aa];W[ca])");
        after(&sgf, [End.into(), click("ba")]).editor().path().len()
    };
    assert_eq!(["Japanese", "Tromp-Taylor"].map(nodes), [4, 3]);
}

#[test]
fn the_board_numbers_its_moves_as_mn_says() {
    let workspace = after("(;;B[aa];W[bb]MN[40];B[cc])", [End]);
    let numbers = workspace.editor().move_numbers().into_iter().map(|numbered| numbered.number);
    assert!(numbers.eq([41, 40, 1]) && workspace.tab().description().starts_with("Move 41"));
}

#[test]
fn setup_keeps_the_stones_that_were_only_implied_or_listed_as_a_move() {
    let expected = "(;SZ[9]HA[2]AB[gc][cg]AW[ee];W[aa])";
    check("(;SZ[9]HA[2];W[aa])", [ToolWhite.into(), click("ee")], expected);
    check("(;B[aa][bb])", [ToolBlack.into(), click("aa")], "(;AB[bb])");
}

#[test]
fn game_information_is_changed_where_the_line_has_it() {
    let change =
        |name, value: &str| crate::record::InfoChange { name, value: Some(value.to_owned()) };
    check(
        "(;EV[Cup](;B[aa]PB[Fern])(;B[bb]PB[Moss]))",
        [click("bb"), Action::ChangeInfo(vec![change("EV", "League"), change("KM", "7")])],
        "(;EV[League](;B[aa]PB[Fern])(;B[bb]PB[Moss]KM[7]))",
    );
}

fn drag(from: &str, to: &str) -> Action {
    Action::Drag(point(from), point(to))
}

fn warning(workspace: &Workspace) -> Option<String> {
    match workspace.messages.prompt() {
        Some(crate::app::workspace::Prompt::NewlyIllegal { illegal, .. }) => {
            Some(illegal.warning(workspace.editor().size()))
        }
        _ => None,
    }
}

#[test]
fn a_move_is_reached_by_its_number_by_tens_and_by_its_stone() {
    let moves = ('a'..='l').map(|x| format!(";B[{x}a];W[{x}s]")).collect::<String>();
    let sgf = format!("(;AB[jj];C[no move]{moves})");
    let number = |actions: &[Action]| after(&sgf, actions.to_vec()).editor().position().move_number;
    assert_eq!(number(&[Action::GoToMove(17)]), 17);
    assert_eq!(number(&[End.into(), Action::GoToMove(3), JumpForward.into()]), 13);
    assert_eq!(number(&[Action::GoToMove(20), JumpForward.into(), JumpBack.into()]), 14);
    assert_eq!(number(&[End.into(), Action::GoToStone(point("cs"))]), 6);
    assert_eq!(number(&[End.into(), Action::GoToStone(point("jj"))]), 0);
    let notice = after(&sgf, [Action::GoToMove(25)]).messages.notices.remove(0);
    assert_eq!(notice.text, "This line has no such move. Its moves go up to 24.");
}

#[test]
fn a_dragged_stone_moves_in_the_node_that_placed_it() {
    let sgf = "(;AB[aa:ba];W[cc]C[note](;B[dd])(;B[ee]))";
    check(sgf, [End.into(), drag("cc", "cd")], &sgf.replace("W[cc]", "W[cd]"));
    check(sgf, [End.into(), drag("ba", "ca")], &sgf.replace("[aa:ba]", "[aa][ca]"));
    check(sgf, [End.into(), drag("cc", "dd"), drag("jj", "kk")], sgf);
    check(sgf, [End.into(), drag("cc", "cd"), Undo.into()], sgf);
    check("(;)", [drag("jj", "jj")], "(;;B[jj])");
    check("(;HA[2];W[cc])", [drag("pd", "qd")], "(;HA[2]AB[dp][qd];W[cc])");
    let workspace = after(sgf, [Forward.into(), drag("cc", "ee")]);
    let expected = "Move 2, B E15, is now illegal: the point is occupied.";
    assert!(warning(&workspace).unwrap().starts_with(expected));
}

#[test]
fn moves_are_inserted_and_one_node_is_deleted_with_all_the_rest_kept() {
    let sgf = "(;;B[aa](;W[bb]C[note];B[cc])(;W[dd]V[1]))";
    let insertion = [Forward.into(), ToolInsert.into(), click("jj"), click("kk")];
    let longer = "(;;B[aa];W[jj];B[kk](;W[bb]C[note];B[cc])(;W[dd]V[1]))";
    check(sgf, insertion.clone(), longer);
    check(sgf, insertion.into_iter().chain([Undo.into(), Undo.into()]), sgf);
    check(longer, [Action::GoToMove(3), DeleteNode.into(), DeleteNode.into()], sgf);
    check(sgf, [Forward, Forward, DeleteNode], "(;;B[aa](;B[cc])(;W[dd]V[1]))");
    let taken = after(sgf, [Forward.into(), ToolInsert.into(), click("cc")]);
    assert!(warning(&taken).unwrap().starts_with("Move 4, B C17, is now illegal"));
    let notice = after(sgf, [Forward, Forward, DeleteNode]).messages.notices.remove(0);
    assert!(notice.text.ends_with("Black now plays twice in a row."), "{}", notice.text);
    // What was illegal before is no news.
    assert_eq!(warning(&after("(;;B[aa];W[bb];B[bb])", [Forward, DeleteNode])), None);
}

#[test]
fn a_correction_of_a_large_tree_ends_at_the_same_place() {
    let mut workspace =
        after(&format!("(;;B[aa]{})", "(;W[ab])".repeat(21_000)), [Forward, ToolInsert]);
    for (action, last_move) in [(click("jj"), "W K10"), (DeleteNode.into(), "B A19")] {
        action.perform(&mut workspace);
        workspace.wait_for_tasks();
        let editor = workspace.editor();
        assert_eq!(editor.position().last_move.unwrap().name(editor.size()), last_move);
        assert_eq!(editor.summary().leaves, 21_000);
    }
}

#[test]
fn another_programs_analysis_is_not_shown_for_positions_that_a_correction_has_changed() {
    let sgf = "(;SBKS[0];B[aa]SBKS[1];C[note]SBKS[1];W[bb]C[Score: B+2.0];B[cc]SBKS[3])";
    let searched = |actions: &[Action]| {
        let mut workspace = after(sgf, actions.to_vec());
        workspace.wait_for_tasks();
        workspace.editor().analysis().unwrap().standings.searched()
    };
    assert_eq!(searched(&[End.into(), drag("bb", "bc")]), 3);
    assert_eq!(searched(&[End.into(), drag("bb", "bc"), drag("bc", "bb")]), 5);
    assert_eq!(searched(&[Forward.into(), ToolInsert.into(), click("jj")]), 2);
    assert_eq!(searched(&[Forward.into(), Forward.into(), DeleteNode.into()]), 4);
}

#[test]
fn a_correction_removes_the_marks_lines_and_ratings_of_a_review_below_it_but_not_the_users() {
    let reviewed =
        "(;;B[aa](;W[bb]BM[1]YM[BM]V[2]YE[x])(;W[cc]YM[line]V[0]YE[x])(;W[dd]BM[1]V[3]))";
    check(reviewed, [Forward.into(), drag("aa", "cc")], "(;;B[cc](;W[bb])(;W[dd]BM[1]V[3]))");
}

#[test]
fn a_variation_is_numbered_from_its_first_move() {
    let sgf = "(;;B[aa](;W[bb])(;W[cc];B[dd]))";
    let steps = [Forward, Forward, NextVariation, Forward, NumberFromOne];
    check(sgf, steps, &sgf.replace("W[cc]", "W[cc]MN[1]"));
    assert_eq!(after(sgf, steps).editor().position().move_number, 2);
    check(sgf, steps.into_iter().chain([NumberFromOne]), sgf);
}

#[test]
fn a_key_that_the_user_has_chosen_wins_over_a_new_commands_default() {
    let mut settings = Settings::default();
    settings.keys.insert("About".to_owned(), vec!["F9".to_owned()]);
    assert_eq!(Command::bound_to(&Chord::parse("F9"), &settings), Some(About));
}
