//! Counting the shown position, with the stones that the user or the engine has marked dead.

use super::engines::judgement;
use super::engines::state::Settling;
use super::{Anchored, NoStone, Tab, Tool, Workspace};
use crate::app::editor::Planned;
use crate::go::{Conditions, Count, Point, RuleSet, Scoring, Settlement};
use crate::record::tree::Draft;
use crate::record::{InfoChange, with_territory};

pub struct Score {
    /// Such as "Japanese rules, komi 6.5".
    pub conditions: String,
    pub scoring: Scoring,
    pub count: Count,
    /// Under Chinese rules if the game counts territory, and under Japanese ones if it counts area.
    pub by_other_scoring: Count,
}

/// Until the engine has answered, nothing is assumed but what the user has marked.
pub fn settlement(tab: &Tab) -> Settlement {
    let marked = || Settlement::of_dead(tab.marked_dead().unwrap_or_default().to_vec());
    judgement::shown(tab).and_then(Settling::value).cloned().unwrap_or_else(marked)
}

pub fn toggle_dead(tab: &mut Tab, stone: Point) -> Result<(), NoStone> {
    let board = &tab.editor.position().board;
    board.stone(stone).ok_or(NoStone)?;
    let chain = board.chain(stone);
    let mut points = settlement(tab).dead;
    let was_dead = points.contains(&stone);
    points.retain(|point| !chain.contains(point));
    points.extend(chain.into_iter().filter(|_| !was_dead));
    tab.dead_stones = Some(Anchored { anchor: tab.anchor(), value: points });
    // The game is played out afresh around the user's marks.
    tab.judgement = None;
    Ok(())
}

pub fn score(tab: &Tab) -> Score {
    let (position, info) = (tab.editor.position(), tab.editor.info());
    let conditions = info.conditions();
    let settlement = settlement(tab);
    let count = |rules| {
        settlement.count(&position.board, &position.history, Conditions { rules, ..conditions })
    };
    let other = match info.rules.scoring {
        Scoring::Territory => RuleSet::Chinese,
        Scoring::Area => RuleSet::Japanese,
    };
    let rules =
        info.rules_phrase().unwrap_or_else(|| tr!("count-japanese-rules-assumed").to_owned());
    let komi = conditions.komi;
    Score {
        conditions: match conditions.handicap_bonus() {
            bonus if bonus > 0.0 => tr!("count-with-handicap", rules, komi, bonus),
            _ => tr!("count-komi", rules, komi),
        },
        scoring: info.rules.scoring,
        count: count(info.rules),
        by_other_scoring: count(other.rules()),
    }
}

/// Writes the territory into this node and the result into the game's information, as one step.
pub fn record_score(workspace: &mut Workspace, result: String) {
    let territory = score(workspace.tab()).count.territory;
    let cursor = workspace.editor().cursor();
    let report = workspace.editor_mut().edit_now(move |tree: &mut _, _: &_| {
        let mut draft = Draft::new(tree);
        let text = with_territory(draft.properties(cursor), &territory);
        draft.set_text(cursor, &text);
        InfoChange { name: "RE", value: Some(result.clone()) }.apply(&mut draft, cursor);
        Planned { edits: draft.finish(), report: tr!("count-recorded", result) }
    });
    workspace.controls.tool = Tool::Play;
    workspace.messages.inform(report);
}
