//! Lists the questions that a position may pose, as far as the hints leave them open.

use super::groups::{ChainMap, Pair, count_near, gap};
use super::region::Reach;
use crate::go::{Chain, Color, Goal, Point};
use crate::solver::goal::Hints;
use crate::solver::problem::{Points, Situation, Stake, Target, Unsolvable};

const REACH: Reach = Reach(6);
const CONNECTION_REACH: Reach = Reach(6);
/// The fewest stones in a whole group. Fewer are a matter of tactics, not of life and death.
const LEAST_GROUP: usize = 3;
/// With this many stones or liberties a group is asked to live, whatever its shape.
const LARGE_GROUP: usize = 6;
/// Two chains with at most this many liberties, this near each other, may fall to one double threat.
const WEAK_CHAIN: usize = 3;
const DOUBLE_THREAT_GAP: u8 = 4;

pub struct Question {
    pub target: Target,
    /// It agrees with the hints. Any other question serves only to rank the moves.
    pub is_asked: bool,
    /// The solver drew the region, so it may also try a narrower one.
    pub may_narrow: bool,
}

impl Question {
    /// One that is to be answered for just this region, or a wider one.
    pub fn given(target: Target) -> Question {
        Question { target, is_asked: true, may_narrow: false }
    }

    fn proposed(target: Target, is_asked: bool) -> Question {
        Question { target, is_asked, may_narrow: is_asked }
    }
}

impl ChainMap<'_> {
    fn chains_of(&self, stones: &Points) -> Vec<&Chain> {
        self.chains
            .iter()
            .filter(|chain| chain.stones.iter().any(|stone| stones.contains(stone)))
            .collect()
    }

    fn is_whole(&self, group: &Points) -> bool {
        group.first().is_some_and(|&stone| self.group_at(stone) == *group)
    }

    /// Whether a player would ask if these stones live, rather than if they are captured.
    fn is_about_life(&self, group: &Points) -> bool {
        let chains = self.chains_of(group);
        let liberties: Points =
            chains.iter().flat_map(|chain| chain.liberties.iter().copied()).collect();
        let is_eye_space = |&&point: &&Point| {
            self.board.size().line(point) <= 2
                && count_near(self.board, point, 1, chains[0].color.opponent()) == 0
        };
        self.is_whole(group)
            && (group.len().max(liberties.len()) >= LARGE_GROUP
                || (group.len() >= LEAST_GROUP
                    && liberties.iter().filter(is_eye_space).count() >= 2))
    }

    /// The groups at risk that are no part of a larger one.
    pub fn whole_groups(&self) -> Vec<Target> {
        let groups = self.groups_at_risk();
        let whole =
            groups.iter().filter(|group| group.len() >= LEAST_GROUP && self.is_whole(group));
        whole.filter_map(|group| self.target(group, Stake::Life, REACH)).collect()
    }

    /// For one chain it is all the same whether any stone or every stone must survive.
    fn target_for(&self, stones: &Points, stake: Stake) -> Option<Target> {
        let is_one_chain = self.chains_of(stones).len() == 1;
        let stake =
            if is_one_chain && stake == Stake::EveryStone { Stake::AnyStone } else { stake };
        self.target(stones, stake, REACH)
    }

    fn usual_stake(&self, stones: &Points) -> Stake {
        if self.is_about_life(stones) { Stake::Life } else { Stake::AnyStone }
    }

    fn weak_pairs(&self) -> Vec<Points> {
        let weak =
            Vec::from_iter(self.chains.iter().filter(|chain| chain.liberties.len() <= WEAK_CHAIN));
        let mut pairs = Vec::new();
        for (index, one) in weak.iter().enumerate() {
            let is_near =
                |other: &&&Chain| other.color == one.color && gap(one, other) <= DOUBLE_THREAT_GAP;
            let others = weak[..index].iter().filter(is_near);
            pairs.extend(
                others.map(|other| one.stones.iter().chain(&other.stones).copied().collect()),
            );
        }
        pairs
    }

    /// With a goal, the groups of its colour are asked about in that way, whatever their shape.
    fn all_targets(&self, goal: Option<Goal>, turn: Color) -> Vec<Target> {
        let mut targets = Vec::new();
        let groups = self.groups_at_risk();
        for group in &groups {
            let is_concerned = |goal: &Goal| {
                group.first().and_then(|&stone| self.board.stone(stone))
                    == Some(goal.defender(turn))
            };
            let stake = match goal.filter(is_concerned).map(Goal::stake) {
                Some(Stake::Life) if self.is_whole(group) => Stake::Life,
                Some(Stake::AnyStone | Stake::EveryStone) => Stake::AnyStone,
                _ => self.usual_stake(group),
            };
            targets.extend(self.target(group, stake, REACH));
        }
        let mut several = groups;
        several.retain(|group| self.chains_of(group).len() > 1);
        several.extend(self.weak_pairs());
        several.sort();
        several.dedup();
        targets.extend(
            several.iter().filter_map(|stones| self.target(stones, Stake::EveryStone, REACH)),
        );
        targets.extend(
            self.loose_pairs().iter().filter_map(|pair| self.connection(pair, CONNECTION_REACH)),
        );
        targets
    }

    /// The targets for stones that the user has chosen. One end of a connection gives several.
    fn chosen_targets(
        &self,
        stones: &Points,
        goal: Option<Goal>,
    ) -> Result<Vec<Target>, Unsolvable> {
        let chains = self.chains_of(stones);
        let whole = |chains: &[&Chain]| {
            Points::from_iter(chains.iter().flat_map(|chain| chain.stones.iter().copied()))
        };
        let stones = whole(&chains);
        let stake = goal.map_or_else(|| self.usual_stake(&stones), Goal::stake);
        let pairs = match (stake, &chains[..]) {
            (_, []) => return Err(Unsolvable::NoStone),
            (Stake::Connection, [one]) => {
                let group = self.group_at(one.stones[0]);
                let mut pairs = self.loose_pairs();
                pairs.retain(|Pair(ends)| ends.iter().any(|end| !end.is_disjoint(&group)));
                pairs
            }
            (Stake::Connection, [one, others @ ..]) => vec![Pair([whole(&[one]), whole(others)])],
            _ => return Ok(Vec::from_iter(self.target_for(&stones, stake))),
        };
        Ok(pairs.iter().filter_map(|pair| self.connection(pair, CONNECTION_REACH)).collect())
    }
}

/// The marked stones that the file's goal must be about, if it has both.
fn marked_for(goal: Goal, Situation { board, turn, .. }: &Situation, marked: &Points) -> Points {
    let own =
        marked.iter().copied().filter(|&stone| board.stone(stone) == Some(goal.defender(*turn)));
    let chain_map = ChainMap::of(board);
    if goal.stake() == Stake::Life {
        own.flat_map(|stone| chain_map.group_at(stone)).collect()
    } else {
        own.collect()
    }
}

/// At least one of them is asked.
pub fn questions(situation: &Situation, hints: &Hints) -> Result<Vec<Question>, Unsolvable> {
    if !situation.board.all_have_liberties() {
        return Err(Unsolvable::NoLiberties);
    }
    let stated = hints.stated_goal.filter(|_| hints.goal.is_none() && hints.stones.is_empty());
    let as_stated = stated
        .and_then(|goal| listed(situation, &Hints { goal: Some(goal), ..hints.clone() }).ok());
    as_stated.map_or_else(|| listed(situation, hints), Ok)
}

fn listed(situation: &Situation, hints: &Hints) -> Result<Vec<Question>, Unsolvable> {
    let Situation { board, turn, .. } = situation;
    let stones = match hints.goal {
        Some(goal) if hints.stones.is_empty() => marked_for(goal, situation, &hints.marked),
        _ => hints.stones.clone(),
    };
    let mut colors = stones.iter().filter_map(|&stone| board.stone(stone));
    if let Some(color) = hints.goal.map(|goal| goal.defender(*turn)).or_else(|| colors.next())
        && colors.any(|other| other != color)
    {
        return Err(Unsolvable::WrongColor(color));
    }
    let chain_map = ChainMap::of(board);
    let all = chain_map.all_targets(hints.goal, *turn);
    let questions = if stones.is_empty() {
        let is_asked = |target: &Target| {
            hints.goal.is_none_or(|goal| Goal::of(&situation.with(target.clone())) == goal)
        };
        Vec::from_iter(all.into_iter().map(|target| {
            let is_asked = is_asked(&target);
            Question::proposed(target, is_asked)
        }))
    } else {
        let chosen = chain_map.chosen_targets(&stones, hints.goal)?;
        let others = Vec::from_iter(
            all.into_iter()
                .filter(|other| chosen.iter().any(|target| is_side_issue(other, target))),
        );
        let asked = chosen.into_iter().map(|target| Question::proposed(target, true));
        asked.chain(others.into_iter().map(|target| Question::proposed(target, false))).collect()
    };
    match hints.goal {
        _ if questions.iter().any(|question| question.is_asked) => Ok(questions),
        Some(Goal::Connect | Goal::Cut) => Err(Unsolvable::NoPair),
        Some(goal) => Err(Unsolvable::NoGroupOf(goal.defender(*turn))),
        None => Err(Unsolvable::NoGroup),
    }
}

/// The given question, and those that the fight over it may also decide.
pub fn questions_beside(situation: &Situation, target: Target) -> Vec<Question> {
    let mut others = ChainMap::of(&situation.board).all_targets(None, situation.turn);
    others.retain(|other| is_side_issue(other, &target));
    let others = others.into_iter().map(|target| Question::proposed(target, false));
    [Question::given(target)].into_iter().chain(others).collect()
}

fn is_side_issue(other: &Target, main: &Target) -> bool {
    let is_same = other.stones == main.stones
        && other.stake.needs_every_stone() == main.stake.needs_every_stone();
    !is_same && other.stones.is_subset(&main.region)
}
