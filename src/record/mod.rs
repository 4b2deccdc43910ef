//! What SGF properties mean in Go: moves, setup, markup, game information, and the position at
//! a node. Reads leniently and never changes the tree.

mod audit;
mod info;
mod markup;
mod new_game;
mod node;
mod position;
mod replay;
mod validate;
mod values;

pub use audit::{Spelling, audit_node, audit_root};
pub use info::{GameInfo, Unsupported, board_size, opening_turn};
pub use markup::{Label, Line, Mark, Markup, Shape};
pub use new_game::NewGame;
pub use node::{
    Facts, comment, comment_start, move_properties, node_move, node_name, used_region,
    with_setup_stone,
};
pub use position::{Position, carried_state_properties, problem_start};
pub use replay::replay;
pub use validate::validate;
pub use values::parse_real;

#[cfg(test)]
mod tests;
