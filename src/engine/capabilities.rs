//! What an engine can do, beyond suggesting and playing moves.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scores {
    None,
    /// An estimate without a search, such as GNU Go's.
    Rough,
    /// Fit for rating joseki.
    Searched,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LifeAndDeath {
    None,
    Estimated,
    /// By the solver, which gives no verdict where it finds no proof.
    Proven,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub scores: Scores,
    /// Candidates with win rates and lines, reported while it searches.
    pub live_analysis: bool,
    pub ownership: bool,
    pub life_and_death: LifeAndDeath,
    /// It can keep its moves to a part of the board.
    pub regions: bool,
    /// It can count a finished game.
    pub final_score: bool,
    /// It takes GTP commands that the user types.
    pub console: bool,
}

impl Capabilities {
    pub fn can_review(self) -> bool {
        self.scores != Scores::None || self.live_analysis
    }
}
