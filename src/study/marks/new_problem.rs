//! An empty problem, ready for its stones.

use super::ProblemTask;
use crate::go::{BoardSize, Color, Goal};
use crate::record::NewGame;
use crate::record::tree::{Properties, escape};
use crate::study::rating::Scale;
use crate::words::whole_sentence;

#[derive(Clone, Debug, PartialEq)]
pub struct NewProblem {
    pub size: BoardSize,
    pub player: Color,
    pub goal: Option<Goal>,
    /// May be blank.
    pub name: String,
}

impl Default for NewProblem {
    fn default() -> NewProblem {
        NewProblem {
            size: BoardSize::STANDARD,
            player: Color::Black,
            goal: None,
            name: String::new(),
        }
    }
}

impl NewProblem {
    /// The task is the comment, where other programs show it too.
    pub fn root_properties(&self) -> String {
        let game = NewGame { size: self.size, ..NewGame::default() }.root_properties();
        let name = Some(self.name.trim()).filter(|name| !name.is_empty()).map(escape);
        let text =
            Properties::new(&Properties::new(&game).without("KM")).with("GN", name.as_slice());
        let text = Scale::LifeAndDeath.written_into(Properties::new(&text));
        let task = escape(&whole_sentence(ProblemTask::plain(self.player, self.goal).text));
        format!("{text}PL[{}]C[{task}]", self.player.letter())
    }
}
