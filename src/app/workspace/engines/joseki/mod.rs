//! Joseki study in the window.

pub mod checking;
pub mod growing;
pub mod opening;
mod state;

pub use state::{EngineList, JosekiState};

use crate::app::workspace::{Tab, View};
use crate::go::Region;
use crate::study::joseki::joseki_region;
use crate::study::rating::Scale;

/// Whether the tab shows a corner tree that is rated in points.
pub fn is_joseki(tab: &Tab) -> bool {
    tab.joseki.corner.is_some() && tab.view == View::Tree && tab.editor.scale() == Scale::Points
}

/// The corner that suggestions keep to. One line alone may as well be the start of a game.
pub(super) fn advice_region(tab: &Tab) -> Option<Region> {
    let has_variations = tab.editor.evaluation()[tab.editor.root()].leaves > 1;
    let corner = tab.joseki.corner.filter(|_| is_joseki(tab) && has_variations)?;
    Some(joseki_region(corner, tab.editor.size()))
}
