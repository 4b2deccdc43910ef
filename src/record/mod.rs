//! A game record. [`tree`] holds its nodes, [`sgf`] and [`formats`] read and write it, and the
//! files beside this one say what its properties mean in Go: moves, setup, markup, game
//! information, and the position at a node. Knows nothing of ratings, and opens no file.

mod audit;
mod corner;
mod excerpt;
pub mod formats;
mod graft;
mod info;
mod komi;
mod marking;
mod markup;
mod new_game;
mod node;
mod opening;
mod position;
mod position_key;
mod replay;
mod root;
pub mod sgf;
pub mod tree;
mod turn_words;
mod unchanged;
mod validate;
mod values;

pub use audit::{Oddity, PropertyExcerpt, audit_game, audit_node};
pub use corner::{corner_around, crop_around, side_around};
pub use excerpt::{carried_state_properties, root_for_position, setup_properties};
pub use graft::{Grafter, is_rated_leaf};
pub use info::{GameInfo, INFO_DEPTH, InfoChange, InfoNodes, is_game_info};
pub use komi::komi_value;
pub use marking::{
    Annotation, with_dimming, with_label, with_line_toggled, with_shape_toggled, with_territory,
    without_markup,
};
pub use markup::{Label, Mark, Markup, MarkupLine, Shape};
pub use new_game::NewGame;
pub use node::{
    CoreProperties, Setup, comment, comment_start, has_move, move_properties, mover_at, node_move,
    node_name, used_region, with_setup_stone, with_value_added,
};
pub use opening::{Opening, opening_turn, with_implied_stones};
pub use position::{Position, before_own_move, move_numbers, problem_start, setup_branches};
pub use position_key::PositionKey;
pub use replay::replay;
pub use root::{Unsupported, board_size, declares_ff4, go_games, is_go, is_root_property};
pub use turn_words::{color_sign, player_to_move};
pub use unchanged::PositionComparison;
pub use validate::{Violation, validate};
pub use values::{parse_real, points, region, result_text};

#[cfg(test)]
mod tests;
