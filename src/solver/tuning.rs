//! The figures by which the solver chooses its question and divides its time. None of them decides
//! what counts as a proof. They were set on the odd-numbered half of the benchmark.

use super::target::region::Reach;

// The questions that a position may pose, and their regions.

/// A region goes this far beyond its stones, and from there only grows.
pub const REACH: Reach = Reach(6);
/// The fewest stones in a whole group. Fewer are a matter of tactics, not of life and death.
pub const LEAST_GROUP: usize = 3;
/// With this many stones or liberties a group is asked to live, whatever its shape.
pub const LARGE_GROUP: usize = 6;
/// Two chains with at most this many liberties, this near each other, may fall to one double threat.
pub const WEAK_CHAIN: usize = 3;
pub const DOUBLE_THREAT_GAP: u8 = 4;
/// Chains further apart than this are not asked to connect.
pub const WIDEST_GAP: u8 = 5;
/// An empty area of at most this many points beside a region is no way out, so it joins the region.
pub const MAX_POCKET: usize = 10;
pub const LEAST_REACH: u8 = 2;

// The network's view of a fight.

/// The network's first move lies this near to the stones, and its later ones this near, or it would
/// take an empty corner.
pub const FIRST_MOVE_REACH: u8 = 2;
pub const LATER_MOVE_REACH: u8 = 3;
/// A stone is part of the fight if at least so many stones lie within this reach, itself included.
pub const CROWD: usize = 5;
pub const CROWD_REACH: u8 = 3;
/// What the network plays for: the empty points beside the stones, the stones' points, and those of
/// the stones that the user has asked about.
pub const EMPTY_POINT_WORTH: f32 = 0.6;
pub const STONE_WORTH: f32 = 2.0;
pub const GIVEN_STONE_WORTH: f32 = 5.0;

// What is at stake. A swing is how much likelier the best move makes it to own a point than a pass.

/// Any move makes the stones around it this much safer or weaker.
pub const SWING_OF_A_MOVE: f32 = 0.1;
/// Chains share one fate if each has this part of the greatest swing, and they are this near.
pub const SAME_FATE: f32 = 0.6;
pub const SAME_GROUP_GAP: u8 = 3;
/// A connection runs over points that the mover is this sure to own.
pub const HELD_POINT: f32 = 0.6;
/// It leads to stones that the mover is this sure to keep, even after a pass.
pub const SAFE_END: f32 = 0.7;
/// The weights of questions where the life of a whole group weighs 1: the capture of some stones, the
/// rescue of any of them, a connection that saves a group, and aims such as any one stone of several.
pub const PART_WEIGHT: f32 = 0.7;
pub const RESCUE_WEIGHT: f32 = 0.63;
pub const CONNECTION_WEIGHT: f32 = 1.1;
pub const LESSER_AIM_WEIGHT: f32 = 0.3;
pub const MARKED_WEIGHT: f32 = 4.0;
/// The chance that the network has overlooked the move which decides an enclosed group.
pub const OVERLOOKED_MOVE_CHANCE: f32 = 0.1;
/// A group may hide such a move if its region has at most this many empty points.
pub const MAX_HIDING_POINTS: usize = 42;
/// Neighbouring enemies are in a capturing race if their question has this part of the weight.
pub const RACE_SHARE: f32 = 0.35;
/// With less weight a question is not worth asking.
pub const LEAST_WEIGHT: f32 = 0.15;

// A glance.

/// A group in the open that is this sure to live, by the network or else by random play, is read for
/// only so many positions.
pub const PLAINLY_SAFE: f32 = 0.9;
pub const GLANCE_BUDGET: u32 = 10_000;

// The rounds.

/// The part of the time for choosing and proving. The rest is for listing the moves that work.
pub const ROUNDS_SHARE: f32 = 0.94;
pub const FIRST_VISITS: u32 = 16;
pub const MOST_VISITS: u32 = 1 << 14;
pub const MOST_PASS_VISITS: u32 = 16;
/// In each round the search gets this many times as long as the network took.
pub const READING_PER_LOOK: f32 = 3.0;
/// It gets more once the two agree on a move that has this share of the network's visits.
pub const READING_WHEN_AGREED: f32 = 12.0;
pub const SURE_SHARE: f32 = 0.7;
/// A proof about a whole group with this gain is believed at once. For any other the network first
/// looks further, since something greater may be at stake.
pub const PLAIN_GAIN: f32 = 0.4;
pub const VISITS_FOR_A_PART: u32 = 64;
/// A move within a group's space is given up if it is worth this much less than the free choice.
pub const FOCUS_TOLERANCE: f32 = 5.0;
pub const SIDE_ISSUES_SHARE: f32 = 0.1;

// The test of a proof.

pub const TEST_VISITS: u32 = 8;
/// The network agrees with a proof once it gives its winner this chance. At the end of the test it
/// must give at least the second.
pub const CONVINCED: f32 = 0.65;
pub const DISPUTED: f32 = 0.35;
pub const LONGEST_TEST: usize = 13;
/// The moves of the network's line that a widened region must hold.
pub const RESISTING_MOVES: usize = 3;
/// A move that a proof about a whole group does not list is the answer if it is worth this much more
/// for each of its stones. A smaller lead may only mean that the network doubts the proof.
pub const RIVAL_MARGIN: f32 = 2.5;

// A guess.

/// The later moves of the network's line rest on too few visits to be shown.
pub const LONGEST_EXPECTED_LINE: usize = 7;
/// Each of its moves lies within so many steps of an earlier one.
pub const WIDEST_STEP: u8 = 5;
/// With this chance the search overrules a network that sees no move matter.
pub const SURE_GUESS: f32 = 0.95;
pub const GUESS_BUDGET: u32 = 20_000;
/// A move that the network has overlooked counts as if it had this share of its visits.
pub const LEAST_SHARE: f32 = 0.02;
/// Keeps a move's odds finite, since the chances of an unfinished search are never sure.
pub const ODDS_MARGIN: f32 = 0.2;

// The weight of a question where there is no network.

/// With less gain over a pass, a move does not matter to a question.
pub const MIN_GAIN: f32 = 0.12;
/// The priors of the goals.
pub const LIFE_PRIOR: f32 = 0.7;
pub const CAPTURE_PRIOR: f32 = 1.0;
pub const RESCUE_PRIOR: f32 = 0.75;
pub const SEVERAL_CHAINS_PRIOR: f32 = 0.5;
pub const CUT_PRIOR: f32 = 0.2;
/// The powers of the number of stones, and of the gain over a pass.
pub const STONES_POWER: f32 = 0.9;
pub const GAIN_POWER: f32 = 1.5;
/// A part of a group that is settled in fewer positions than this counts for less, by this power.
pub const PLAIN_PROOF: u32 = 30_000;
pub const PLAINNESS_POWER: f32 = 0.35;
/// The chance that an unfinished search has overlooked the move which decides an enclosed group.
pub const HIDDEN_MOVE_CHANCE: f32 = 0.13;

// The survey, which searches the questions where there is no network.

pub const FIRST_SURVEY_BUDGET: u32 = 100;
/// A candidate is searched no further once its optimistic weight falls below this fraction of the
/// leader's weight.
pub const KEEP_SHARE: f32 = 0.45;
/// A candidate with less than this fraction of the leader's weight gets at most this many positions.
pub const CLOSE_SHARE: f32 = 0.6;
pub const OUTSIDER_BUDGET: u32 = 40_000;
/// The optimistic weight below which a candidate is searched no further in any case.
pub const MIN_OPTIMISTIC_WEIGHT: f32 = 0.02;
/// From this many positions on, all cores work on one candidate at a time.
pub const LONG_SEARCH: u32 = 6000;
/// The most positions for a question that was not asked.
pub const SIDE_ISSUE_BUDGET: u32 = 2000;
/// A leader's weight is not believed before it has had this many positions.
pub const LEAST_FOR_LEADER: u32 = 2000;
/// The parts of the remaining time for the survey, then for the finalists' first moves, and then for
/// the chosen question.
pub const SURVEY_SHARE: f32 = 0.55;
pub const FINALISTS_SHARE: f32 = 0.25;
pub const CHOSEN_SHARE: f32 = 0.85;
pub const MAX_FINALISTS: usize = 8;
/// A finalist has at least this fraction of the greatest weight.
pub const FINALIST_SHARE: f32 = 0.05;
/// The positions for all the first moves of one finalist.
pub const FINALIST_BUDGET: u32 = 12_000;
/// The least gain over a pass that makes a move urgent. Getting a ko where a pass gets nothing
/// gains about this much.
pub const URGENT_GAIN: f32 = 0.35;
