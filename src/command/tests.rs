use std::collections::HashSet;

use super::Command::*;
use super::*;
use crate::files::Settings;
use crate::go::Point;
use crate::testing::{compact, workspace_with};
use crate::workspace::Workspace;

fn click(letters: &str) -> Action {
    Action::Click(Point::from_sgf(letters).unwrap(), Click::Primary)
}

fn after(sgf: &str, actions: impl IntoIterator<Item = impl Into<Action>>) -> Workspace {
    let mut workspace = workspace_with(sgf);
    actions.into_iter().for_each(|action| action.into().perform(&mut workspace));
    workspace
}

#[track_caller]
fn check(sgf: &str, actions: impl IntoIterator<Item = impl Into<Action>>, expected: &str) {
    assert_eq!(compact(after(sgf, actions).editor().tree()), expected);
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
    check(
        "(;)",
        [click("aa"), SwitchMover.into(), click("bb"), click("cc")],
        "(;;B[aa];B[bb];W[cc])",
    );
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let workspace = after("(;AW[ba][ab])", [click("aa")]);
    assert_eq!(workspace.notice.as_ref().unwrap().text, "B A19 cannot be played: it is suicide.");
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
    check(
        tree,
        [AdvanceAfterRating, NextUnrated, RateMinus2, RateZero],
        "(;(;B[aa]V[0])(;B[bb]V[5])(;B[cc]))",
    );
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
    check(tree, [KeepMainLine, SortTree], tree);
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
            let begins_rating = !chord.ctrl && !chord.alt && "BW0123456789".contains(&chord.key);
            assert!(!begins_rating && chords.insert(chord), "{command:?}");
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
    let manual = include_str!("../../docs/keys.md").replace('\r', "");
    assert!(manual.contains(&table), "docs/keys.md needs this table:\n{table}");
}
