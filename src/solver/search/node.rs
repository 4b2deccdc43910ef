//! One position on the search's path: what is known of its moves, which of them relevance zones
//! have pruned, and when the position is decided.

use super::branch::{Branch, ProofNumbers};
use super::table::{Proof, ProofTable, TableEntry};
use crate::solver::game::border::Stretches;
use crate::solver::game::cells::{Cell, Cells};
use crate::solver::game::local_board::LocalBoard;
use crate::solver::game::position::LocalPosition;
use crate::solver::game::state::{Play, Side, StateKey};
use crate::solver::game::zone::Grounds;
use crate::solver::network::Prediction;

/// A place on the search's path; the root is 0.
pub type Depth = usize;

/// What the search of a node hands to its parent.
#[derive(Clone, Copy, Debug)]
pub struct NodeResult {
    pub entry: TableEntry,
    /// The depth of the repeated position, if the result rests on a repetition. Such a result holds
    /// only below that position, so it is stored as proven only once the search is back there.
    pub repeats: Option<Depth>,
}

impl From<TableEntry> for NodeResult {
    fn from(entry: TableEntry) -> NodeResult {
        NodeResult { entry, repeats: None }
    }
}

/// A move that is proven to lose, with the zone of that proof.
#[derive(Clone, Copy)]
struct Refutation {
    play: Play,
    grounds: Grounds,
    repeats: Option<Depth>,
}

/// When the search leaves a node: once its proof or disproof number reaches its limit, as in df-pn,
/// but only between two counts of positions searched.
#[derive(Clone, Copy, Default)]
pub struct Thresholds {
    pub limits: ProofNumbers,
    pub earliest: u32,
    pub latest: u32,
}

impl Thresholds {
    pub const UNLIMITED: Thresholds =
        Thresholds { limits: ProofNumbers::NO_LIMIT, earliest: 0, latest: u32::MAX };

    /// The thresholds for the position after `branch`; `now` is the count of positions so far.
    ///
    /// `earliest` gets the search past cycles, which can inflate proof numbers without bound.
    /// `latest` returns to the parent in time for it to react to a changed chance of winning.
    pub fn for_branch(branch: &Branch, limits: ProofNumbers, now: u32) -> Thresholds {
        let [least, most] = [branch.work / 10, branch.work / 3 * 2 + 6]
            .map(|positions| now.saturating_add(positions));
        Thresholds { limits: limits.for_opponent(), earliest: least, latest: most }
    }

    pub fn are_reached(&self, numbers: ProofNumbers, now: u32) -> bool {
        now >= self.latest || (now >= self.earliest && numbers.reaches(self.limits))
    }
}

#[derive(Default)]
pub struct Node {
    pub position: LocalPosition,
    pub key: StateKey,
    /// The move that led here.
    pub last: Option<Cell>,
    pub depth: Depth,
    pub thresholds: Thresholds,
    /// The node's work from earlier visits, less the search's count of positions on entry. Adding
    /// the current count gives the node's total work.
    pub work_offset: u32,
    /// The network's estimate that the mover wins.
    pub network_chance: f32,
    /// The undecided moves. There is at least one until the node has a result.
    pub branches: Vec<Branch>,
    /// The branch being searched.
    pub current: usize,
    pub result: Option<NodeResult>,
    refutations: Vec<Refutation>,
    /// The moves that no zone has ruled out.
    relevant: Cells,
    /// The zones that ruled out the others.
    pruning_zones: Cells,
    /// Where the proofs behind those zones rely on the border.
    pruning_border: Stretches,
}

impl Node {
    /// Makes a branch for each legal move, and looks each up in the table.
    pub fn expand(
        &mut self,
        local_board: &LocalBoard,
        table: &ProofTable,
        prediction: &Prediction,
    ) {
        self.branches.clear();
        self.refutations.clear();
        (self.relevant, self.pruning_zones) = (Cells::ALL, Cells::NONE);
        self.pruning_border = Stretches::NONE;
        (self.network_chance, self.result) = (prediction.chance(), None);
        for (placed, branch) in self.position.moves.iter().zip(Branch::initial(prediction)) {
            let key = self.position.state.after(placed.play).key(local_board.salt);
            self.branches.push(branch(placed.play, key));
        }
        self.look_up(local_board, table);
    }

    /// Takes in what the table knows, from transpositions or from other threads.
    pub fn look_up(&mut self, local_board: &LocalBoard, table: &ProofTable) {
        self.branches.iter().for_each(|branch| table.prefetch(branch.key));
        for index in (0..self.branches.len()).rev() {
            if let Some(entry) =
                table.get(self.branches[index].key).filter(|_| self.result.is_none())
            {
                self.apply_result(local_board, index, entry.into());
            }
        }
        self.prune(local_board);
    }

    /// Takes in the result for the position after the branch being searched.
    pub fn take_result(&mut self, local_board: &LocalBoard, result: NodeResult) {
        self.apply_result(local_board, self.current, result);
        if result.entry.is_decided() {
            self.prune(local_board);
        }
    }

    fn apply_result(
        &mut self,
        local_board: &LocalBoard,
        index: usize,
        NodeResult { entry, repeats }: NodeResult,
    ) {
        let branch = &mut self.branches[index];
        let play = branch.play;
        // A result by repetition holds elsewhere only if the same cycle can be played there, so its
        // zone must also hold the cells that make this move legal.
        let with_cycle = |zone: Cells| match play.cell.filter(|_| repeats.is_some()) {
            Some(cell) => zone | self.position.legality_zone(local_board, cell, zone),
            None => zone,
        };
        let mut status = entry.status;
        if let Proof::Lost(grounds) = &mut status {
            let Grounds { zone, border: doubtful } =
                self.position.border_under(local_board, play, grounds.zone);
            grounds.zone |= zone;
            grounds.border |= doubtful;
            let is_barred = local_board.is_strict && self.position.state.turn == Side::Attacker;
            if is_barred && doubtful != Stretches::NONE {
                status = Proof::Won(Grounds { zone: local_board.playable, border: doubtful });
            }
        }
        match status {
            Proof::Open(reply) => branch.update(reply.for_opponent(), entry.work),
            Proof::Lost(Grounds { zone, border }) => {
                let zone = self.position.zone_before(local_board, play, with_cycle(zone));
                let status = Proof::Won(Grounds { zone, border });
                self.conclude(TableEntry { status, best: play.cell, work: 0 }, repeats);
            }
            Proof::Won(Grounds { zone, border }) => {
                self.branches.swap_remove(index);
                let with_move = with_cycle(zone) | self.position.capture_zone(local_board, play);
                let grounds = Grounds { zone: with_move, border };
                self.refutations.push(Refutation { play, grounds, repeats });
                // A move that changes nothing in its refutation's zone is as good as a pass there.
                // The same refutation then answers every other move outside that zone.
                let is_null_move = match play.cell {
                    Some(_) => !zone.meets(play.stone() | play.captured),
                    None => !self.position.state.is_waiting,
                };
                let narrows_moves =
                    !self.has_pruned() || !zone.covers(self.relevant & self.position.empty);
                if is_null_move && narrows_moves && repeats.is_none() {
                    self.relevant &= zone;
                    self.pruning_zones |= zone;
                    self.pruning_border |= border;
                }
            }
        }
    }

    fn conclude(&mut self, entry: TableEntry, repeats: Option<Depth>) {
        self.result =
            Some(NodeResult { entry, repeats: repeats.filter(|&depth| depth < self.depth) });
    }

    fn has_pruned(&self) -> bool {
        !self.pruning_zones.is_empty()
    }

    /// Whether a proof of loss with this zone must refute the move.
    fn must_refute(&self, play: Play, zone: Cells) -> bool {
        let is_pass_needed = || !(self.has_pruned() && self.position.state.is_pass_like_tenuki());
        play.cell.map_or_else(is_pass_needed, |cell| (self.relevant & zone).has(cell))
    }

    /// Drops the branches that zones have ruled out, and checks whether the mover has lost.
    fn prune(&mut self, local_board: &LocalBoard) {
        if self.result.is_some() {
            return;
        }
        let state = self.position.state;
        if self.has_pruned() {
            let mut branches = std::mem::take(&mut self.branches);
            branches.retain(|branch| self.must_refute(branch.play, Cells::ALL));
            self.branches = branches;
        } else if state.turn == Side::Attacker
            && state.is_provers_turn()
            && !self.refutations.is_empty()
        {
            // An attacker who must capture has lost once no move helps within a zone that holds
            // the group: the defender answers all others with a pass.
            let strongest = self.position.group_chains().max_by_key(|chain| chain.liberties.len());
            self.look_for_loss(local_board, strongest.map_or(state.group, |chain| chain.stones));
            self.result.take_if(|loss| loss.repeats.is_some());
        }
        if self.result.is_none() && self.branches.is_empty() {
            let seed = if self.has_pruned() {
                self.pruning_zones
            } else {
                self.position.whole_area(local_board)
            };
            self.look_for_loss(local_board, seed);
        }
    }

    /// Tries to prove that the mover loses. It grows `zone` by the refutations of the moves in it
    /// until nothing is added, and gives up if the zone holds an undecided move.
    fn look_for_loss(&mut self, local_board: &LocalBoard, mut zone: Cells) {
        let mut repeats = None;
        let mut border = self.pruning_border;
        loop {
            zone = self.position.close_zone(local_board, zone, self.position.state.turn.other());
            if self.branches.iter().any(|branch| self.must_refute(branch.play, zone)) {
                return;
            }
            let mut grown = zone;
            for refutation in
                self.refutations.iter().filter(|refutation| self.must_refute(refutation.play, zone))
            {
                grown |= refutation.grounds.zone;
                border |= refutation.grounds.border;
                repeats = repeats.into_iter().chain(refutation.repeats).min();
            }
            for cell in (self.position.forbidden & self.relevant & zone).iter() {
                grown |= self.position.legality_zone(local_board, cell, grown);
            }
            if grown == zone {
                let status = Proof::Lost(Grounds { zone, border });
                return self.conclude(TableEntry { status, best: None, work: 0 }, repeats);
            }
            zone = grown;
        }
    }
}
