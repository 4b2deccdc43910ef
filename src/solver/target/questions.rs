//! Lists the questions that a position may pose, as far as the hints leave them open.

use super::groups::{ChainMap, Pair, count_near, gap};
use crate::go::{Chain, Color, Goal, Point};
use crate::solver::goal::Hints;
use crate::solver::greatest;
use crate::solver::problem::{Points, Problem, Situation, Stake, Target, Unsolvable};
use crate::solver::tuning::*;

#[derive(Clone)]
pub struct Question {
    pub target: Target,
    /// It agrees with the hints. Any other question serves only to rank the moves.
    pub is_asked: bool,
}

impl Question {
    pub fn asked(target: Target) -> Question {
        Question { target, is_asked: true }
    }

    fn aside(target: Target) -> Question {
        Question { target, is_asked: false }
    }
}

/// The questions that a position may pose, and how far the hints have narrowed them.
pub struct Agenda {
    pub questions: Vec<Question>,
    /// The goal that the asked questions keep to.
    pub goal: Option<Goal>,
    /// The stones in question are given.
    pub has_stones: bool,
    /// The user has chosen the goal or the stones, and wants no other answer.
    pub is_users: bool,
    pub marked: Points,
    /// An enclosed group that is all that one side has on the board, as in a textbook's shape.
    pub lone_group: Option<Target>,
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
    fn has_room_to_live(&self, group: &Points) -> bool {
        let chains = self.chains_of(group);
        let liberties: Points =
            chains.iter().flat_map(|chain| chain.liberties.iter().copied()).collect();
        let is_eye_space = |&&point: &&Point| {
            self.board.size().line(point) <= 2
                && count_near(self.board, point, 1, chains[0].color.opponent()) == 0
        };
        group.len().max(liberties.len()) >= LARGE_GROUP
            || (group.len() >= LEAST_GROUP && liberties.iter().filter(is_eye_space).count() >= 2)
    }

    /// The groups at risk that are no part of a larger one.
    pub fn whole_groups(&self) -> Vec<Target> {
        let groups = self.groups_at_risk();
        let whole =
            groups.iter().filter(|group| group.len() >= LEAST_GROUP && self.is_whole(group));
        whole.filter_map(|group| self.target(group, Stake::Life, REACH)).collect()
    }

    /// For one chain it is all the same whether any stone or every stone must survive.
    pub fn target_for(&self, stones: &Points, stake: Stake) -> Option<Target> {
        let is_one_chain = self.chains_of(stones).len() == 1;
        let stake =
            if is_one_chain && stake == Stake::EveryStone { Stake::AnyStone } else { stake };
        self.target(stones, stake, REACH)
    }

    fn usual_stake(&self, stones: &Points) -> Stake {
        if self.is_whole(stones) && self.has_room_to_live(stones) {
            Stake::Life
        } else {
            Stake::AnyStone
        }
    }

    /// The questions about stones that are known to share one fate. They count as a whole group if
    /// they are the greater part of one.
    pub fn targets_for_changing(&self, stones: &Points, goal: Option<Goal>) -> Vec<Target> {
        let group: Points = stones.iter().flat_map(|&stone| self.group_at(stone)).collect();
        let is_life = match goal {
            Some(goal) => goal.stake() == Stake::Life,
            None => 2 * stones.len() > group.len() && self.has_room_to_live(stones),
        };
        let stakes = [if is_life { Stake::Life } else { Stake::AnyStone }, Stake::EveryStone];
        stakes.into_iter().filter_map(|stake| self.target_for(stones, stake)).collect()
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
        targets.extend(self.loose_pairs().iter().filter_map(|pair| self.connection(pair, REACH)));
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
        Ok(pairs.iter().filter_map(|pair| self.connection(pair, REACH)).collect())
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

impl Agenda {
    /// Where there are hints, at least one of its questions is asked.
    pub fn of(situation: &Situation, hints: &Hints) -> Result<Agenda, Unsolvable> {
        if !situation.board.all_have_liberties() {
            return Err(Unsolvable::NoLiberties);
        }
        let is_users = hints.goal.is_some() || !hints.stones.is_empty();
        let as_stated = (hints.stated_goal.filter(|_| !is_users))
            .and_then(|goal| listed(situation, &Hints { goal: Some(goal), ..hints.clone() }).ok());
        Ok(Agenda { is_users, ..as_stated.map_or_else(|| listed(situation, hints), Ok)? })
    }

    /// The given question, and those that the fight over it may also decide.
    pub fn for_target(situation: &Situation, target: Target) -> Result<Agenda, Unsolvable> {
        if !situation.board.all_have_liberties() {
            return Err(Unsolvable::NoLiberties);
        }
        let mut questions = side_questions(situation, &target);
        questions.insert(0, Question::asked(target));
        Ok(Agenda {
            questions,
            goal: None,
            has_stones: true,
            is_users: true,
            marked: Points::new(),
            lone_group: None,
        })
    }

    /// Whether the target is about a stone or two of the lone group, and so beside the point.
    pub fn is_trifle(&self, target: &Target) -> bool {
        self.lone_group.as_ref().is_some_and(|group| {
            let is_small = target.stones.len() < LEAST_GROUP || target.stake.needs_every_stone();
            target.defender == group.defender && target.stones.is_subset(&group.region) && is_small
        })
    }

    /// The first of the given questions, if their stones are given.
    pub fn given(&self) -> Option<&Target> {
        self.questions.first().filter(|_| self.has_stones).map(|question| &question.target)
    }
}

fn lone_group(
    situation: &Situation,
    chain_map: &ChainMap,
    questions: &[Question],
) -> Option<Target> {
    let is_lone = |problem: &Problem| {
        let Target { defender, stake, stones, region } = &problem.target;
        let near: Points = (chain_map.chains_of(stones).iter())
            .flat_map(|chain| &chain.liberties)
            .flat_map(|&liberty| situation.board.size().within(liberty, 1))
            .collect();
        // A stone that the wall keeps apart from the group may have a fight of its own.
        let belongs = |chain: &Chain| {
            chain.stones.iter().all(|stone| region.contains(stone))
                && chain.liberties.iter().any(|liberty| near.contains(liberty))
        };
        let mut own = chain_map.chains.iter().filter(|chain| chain.color == *defender);
        *stake == Stake::Life && problem.may_hide_move() && own.all(belongs)
    };
    let problems = questions.iter().map(|question| situation.with(question.target.clone()));
    greatest(problems.filter(is_lone), Problem::enclosure).map(|problem| problem.target)
}

fn listed(situation: &Situation, hints: &Hints) -> Result<Agenda, Unsolvable> {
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
        Vec::from_iter(
            all.into_iter().map(|target| Question { is_asked: is_asked(&target), target }),
        )
    } else {
        let chosen = chain_map.chosen_targets(&stones, hints.goal)?;
        let others = Vec::from_iter(
            all.into_iter()
                .filter(|other| chosen.iter().any(|target| is_side_issue(other, target))),
        );
        let asked = chosen.into_iter().map(Question::asked);
        asked.chain(others.into_iter().map(Question::aside)).collect()
    };
    let (goal, has_stones, marked) = (hints.goal, !stones.is_empty(), hints.marked.clone());
    let is_open = goal.is_none() && !has_stones;
    match goal {
        _ if is_open || questions.iter().any(|question| question.is_asked) => {
            let lone_group = lone_group(situation, &chain_map, &questions).filter(|_| is_open);
            let mut agenda = Agenda {
                questions: Vec::new(),
                goal,
                has_stones,
                is_users: false,
                marked,
                lone_group,
            };
            let demoted = |question: Question| {
                let is_asked = question.is_asked && !agenda.is_trifle(&question.target);
                Question { is_asked, ..question }
            };
            agenda.questions = questions.into_iter().map(demoted).collect();
            Ok(agenda)
        }
        Some(Goal::Connect | Goal::Cut) => Err(Unsolvable::NoPair),
        Some(goal) => Err(Unsolvable::NoGroupOf(goal.defender(*turn))),
        None => Err(Unsolvable::NoGroup),
    }
}

/// The questions that the fight over `target` may also decide.
pub fn side_questions(situation: &Situation, target: &Target) -> Vec<Question> {
    let mut others = ChainMap::of(&situation.board).all_targets(None, situation.turn);
    others.retain(|other| is_side_issue(other, target));
    others.into_iter().map(Question::aside).collect()
}

fn is_side_issue(other: &Target, main: &Target) -> bool {
    let is_same = other.stones == main.stones
        && other.stake.needs_every_stone() == main.stake.needs_every_stone();
    !is_same && other.stones.is_subset(&main.region)
}
