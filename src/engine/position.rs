//! A position as an engine can be told it: stones to set up, then moves to play.

use crate::go::{
    Board, Color, Conditions, History, Illegal, KoBan, KoRule, Move, Point, Scoring, Settlement,
    Vertex,
};
use crate::record::tree::{NodeId, Properties, Tree};
use crate::record::{GameInfo, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct EnginePosition {
    /// With the prisoners taken before it, which no engine can be told.
    pub(super) start: Board,
    /// All legal.
    pub(super) moves: Vec<Move>,
    board: Board,
    /// Of the whole game, which may be longer than `moves`.
    history: History,
    pub turn: Color,
    pub conditions: Conditions,
}

impl EnginePosition {
    /// Black to play, under Japanese rules without komi.
    pub fn of(board: Board) -> EnginePosition {
        let mut position = EnginePosition {
            start: board.clone(),
            moves: Vec::new(),
            board: board.clone(),
            turn: Color::Black,
            history: History::new(KoRule::Simple),
            conditions: Conditions::default(),
        };
        position.set_up(board);
        position
    }

    /// The start of a game, with Black to play.
    pub fn of_game(board: Board, conditions: Conditions) -> EnginePosition {
        let history = History::new(conditions.rules.ko);
        EnginePosition { history, conditions, ..EnginePosition::of(board) }
    }

    /// The position at a node, with its game's komi, rules and handicap.
    pub fn at(tree: &Tree, node: NodeId) -> EnginePosition {
        let ancestry: Vec<NodeId> = tree.ancestry(node).collect();
        let mut follower = Follower::of_line(tree, node);
        ancestry.iter().rev().for_each(|&node| follower.advance(tree.properties(node)));
        follower.position.take_own_turn(tree, node);
        EnginePosition { turn: follower.position.turn, ..follower.for_engine }
    }

    /// With every move kept as a move, for an engine that follows the rules as Yomi does. They must
    /// all be legal.
    pub(super) fn after(start: Board, moves: &[Move], history: History) -> EnginePosition {
        let mut board = start.clone();
        moves.iter().for_each(|&played| _ = board.execute(played));
        let turn = Color::Black;
        let conditions = Conditions::default();
        EnginePosition { start, moves: moves.to_vec(), board, history, turn, conditions }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Why a move of the player on turn would be illegal, if it would be.
    pub fn check(&self, vertex: Vertex) -> Result<(), Illegal> {
        self.history.check(&self.board, Move { color: self.turn, vertex })
    }

    /// Black's lead by the game's rules, if it ends here.
    pub fn count(&self, settlement: &Settlement) -> f64 {
        settlement.count(&self.board, &self.history, self.conditions).black_lead
    }

    /// Forgets the moves. An engine learns a ko ban only by seeing the capture, so that is undone
    /// and played again.
    pub fn set_up(&mut self, board: Board) {
        (self.start, self.moves) = (board.clone(), Vec::new());
        if let Some(KoBan { point, banned }) = self.start.ko.take() {
            let taker = banned.opponent();
            let undone = |stone: Point| {
                let mut before = board.clone();
                before.set_up(stone, None);
                before.set_up(point, Some(banned));
                before.captures[taker] = before.captures[taker].saturating_sub(1);
                let mut after = before.clone();
                let is_same =
                    after.execute(Move::at(taker, stone)).is_none() && after.ko == board.ko;
                (is_same && board.stone(stone) == Some(taker))
                    .then_some((before, vec![Move::at(taker, stone)]))
            };
            if let Some(history) = board.size().neighbors(point).find_map(undone) {
                (self.start, self.moves) = history;
            }
        }
        self.board = board;
    }

    /// Engines differ on illegal moves and suicide, and end the game at two passes; what follows
    /// any of these becomes setup. So does a handicap that was recorded as moves.
    pub fn play(&mut self, played: Move) {
        let passes =
            self.moves.iter().rev().take_while(|earlier| earlier.vertex.point().is_none()).count();
        if passes >= 2 {
            self.set_up(self.board.clone());
        }
        let is_illegal = self.history.execute(&mut self.board, played).is_some();
        self.moves.push(played);
        self.turn = played.color.opponent();
        let completes_handicap = self.conditions.handicap >= 2
            && self.moves.len() == self.conditions.handicap as usize
            && self.moves.iter().all(|stone| stone.color == Color::Black)
            && self.start.is_empty();
        if is_illegal
            || completes_handicap
            || played.vertex.point().is_some_and(|point| self.board.stone(point).is_none())
        {
            self.set_up(self.board.clone());
        }
    }

    /// The same with more stones, which stand there from the start, and by Japanese rules. An
    /// engine takes a pass for a sign that the game is ending, so the moves up to one become setup.
    pub(super) fn among(&self, stones: &[Move], komi: f64) -> EnginePosition {
        let mut start = self.start.clone();
        for stone in stones {
            stone.vertex.point().into_iter().for_each(|at| start.set_up(at, Some(stone.color)));
        }
        let mut position = EnginePosition::of(start);
        for &played in &self.moves {
            position.play(played);
            if played.vertex == Vertex::Pass {
                position.set_up(position.board.clone());
            }
        }
        (position.turn, position.conditions.komi) = (self.turn, komi);
        position
    }

    /// The board before each of the moves.
    pub(super) fn earlier_boards(&self) -> Vec<Board> {
        let mut board = self.start.clone();
        let before = |&played: &Move| {
            let before = board.clone();
            board.execute(played);
            before
        };
        self.moves.iter().map(before).collect()
    }

    /// Some programs send a handicap as moves, without saying that it is one.
    pub(super) fn handicap_stones(&self) -> u32 {
        let of_black = self.moves.iter().take_while(|played| played.color == Color::Black);
        let leading = if self.start.is_empty() { of_black.count() as u32 } else { 0 };
        self.conditions.handicap.max(if leading >= 2 { leading } else { 0 })
    }

    /// Whether the stones to set up are just those of the handicap.
    pub(super) fn starts_from_handicap(&self) -> bool {
        self.conditions.handicap >= 2
            && self.start.stones().all(|stone| stone.color == Color::Black)
            && self.start.stones().count() == self.conditions.handicap as usize
    }

    /// What the prisoners of the setup are worth to White. No engine can be told of them.
    pub(super) fn untold_prisoners(&self, scoring: Scoring) -> f64 {
        match scoring {
            Scoring::Area => 0.0,
            Scoring::Territory => {
                f64::from(self.start.captures.white) - f64::from(self.start.captures.black)
            }
        }
    }

    /// Who passed first, if that was before the moves that are kept.
    pub(super) fn button_taken_before_start(&self) -> Option<Color> {
        let kept = self.moves.iter().find(|played| played.vertex == Vertex::Pass);
        self.history.first_pass().filter(|&first| kept.is_none_or(|kept| kept.color != first))
    }

    /// Whose turn the engine believes it is.
    pub(super) fn implied_turn(&self, has_handicap_announced: bool) -> Color {
        let first = if has_handicap_announced { Color::White } else { Color::Black };
        self.moves.last().map_or(first, |last| last.color.opponent())
    }
}

/// Follows a line down from a root, both as the record has it and as an engine is told it.
#[derive(Clone)]
pub(super) struct Follower {
    pub position: Position,
    pub for_engine: EnginePosition,
}

impl Follower {
    /// Starts before the root of the line through `node`.
    pub fn of_line(tree: &Tree, node: NodeId) -> Follower {
        let position = Position::before_root(tree, tree.root_of(node));
        let mut for_engine = EnginePosition::of(position.board.clone());
        for_engine.conditions = GameInfo::of(tree, node).conditions();
        Follower { position, for_engine }
    }

    pub fn advance(&mut self, properties: Properties) {
        self.position.advance(properties);
        self.for_engine.board.suicide = self.position.board.suicide;
        self.position.last_move.into_iter().for_each(|played| self.for_engine.play(played));
        if *self.for_engine.board() != self.position.board {
            self.for_engine.set_up(self.position.board.clone());
        }
        self.for_engine.history.clone_from(&self.position.history);
        self.for_engine.turn = self.position.turn;
    }
}
