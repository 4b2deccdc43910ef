//! Joseki trees: the corner that one keeps to, the lines that an engine adds to it, and putting it
//! into a whole-board position.

mod corner;
mod engine_line;
mod placement;

pub use corner::{
    LONGEST_REACH, corner_at, corner_of_stones, corner_of_tree, joseki_region, occupied_corners,
    region_at, starts_as_joseki,
};
pub use engine_line::{EngineLine, is_engine_move};
pub use placement::{PlacedJoseki, Placement};

#[cfg(test)]
mod tests;
