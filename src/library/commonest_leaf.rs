//! The unrated leaf whose position comes up most often in the library.
//!
//! A search for each of thousands of leaves would take minutes. So one pass over the games counts all
//! their positions by their hashes. That gives each leaf an upper bound, and only the leaves whose
//! bounds can still win get a real search.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::change::CELLS;
use super::filter::Sifter;
use super::search::for_each_match;
use super::{Filter, Library, Pattern};
use crate::go::{Move, Region};
use crate::record::tree::{NodeId, Tree};
use crate::record::{PositionKey, replay};
use crate::study::rating::Evaluation;
use crate::task::{Cancelled, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommonestLeaf {
    pub leaf: NodeId,
    pub matches: usize,
}

struct LeafShape {
    node: NodeId,
    pattern: Pattern,
    most_matches: usize,
}

/// `None` if no unrated leaf below `top` has ever come up. If the filter names a player to move, each
/// leaf is searched with its own.
pub fn commonest_unrated_leaf(
    library: &Library,
    filter: &Filter,
    tree: &Tree,
    top: NodeId,
    region: Region,
    progress: &Progress,
) -> Result<Option<CommonestLeaf>, Cancelled> {
    let evaluation = Evaluation::with_transpositions(tree, &progress.part())?;
    let mut leaves = Vec::new();
    replay(tree, top, |node, position| {
        let is_left_out = || tree.ancestry(node).any(|above| evaluation.is_left_out(tree, above));
        if tree.is_leaf(node) && evaluation[node].is_unrated() && !is_left_out() {
            let pattern = Pattern::of(&position.board, region, position.turn);
            leaves.push(LeafShape { node, pattern, most_matches: usize::MAX });
        }
        progress.check()
    })?;
    if leaves.first().is_some_and(|leaf| !leaf.pattern.slides()) {
        bound_matches(&mut leaves, library, filter, &progress.share(0, 2))?;
    }
    leaves.sort_by_key(|leaf| Reverse(leaf.most_matches));
    let mut best = None::<CommonestLeaf>;
    for (number, LeafShape { node, pattern, most_matches }) in leaves.iter().enumerate() {
        let to_beat = best.map_or(0, |best| best.matches);
        if *most_matches <= to_beat {
            break;
        }
        progress.report(leaves.len() + number, 2 * leaves.len())?;
        let filter = Filter { to_move: filter.to_move.and(Some(pattern.turn)), ..filter.clone() };
        let mut matches = 0;
        for_each_match(library, pattern, &filter, &[], &progress.part(), |_, _| matches += 1)?;
        if matches > to_beat {
            best = Some(CommonestLeaf { leaf: *node, matches });
        }
    }
    Ok(best)
}

/// The stones in one of the regions that a pattern can lie in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Contents {
    region: usize,
    stones: PositionKey,
}

/// For at least one leaf, and a region that does not slide.
fn bound_matches(
    leaves: &mut [LeafShape],
    library: &Library,
    filter: &Filter,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let size = leaves[0].pattern.size;
    let (mut regions, mut counts) = (Vec::<Region>::new(), FxHashMap::<Contents, usize>::default());
    let mut images_of = |pattern: &Pattern| {
        let mut images = Vec::new();
        for image in pattern.all_images(!filter.has_fixed_colors) {
            let own = image.region_at(image.origins.min);
            if !regions.contains(&own) {
                regions.push(own);
            }
            let stones = image.stones.iter().map(|it| Move::at(it.color, own.min + it.offset));
            let region = regions.iter().position(|&it| it == own).unwrap_or(0);
            let contents = Contents { region, stones: PositionKey::of_stones(stones) };
            if !images.contains(&contents) {
                images.push(contents);
                counts.insert(contents, 0);
            }
        }
        images
    };
    let images = Vec::from_iter(leaves.iter().map(|leaf| images_of(&leaf.pattern)));
    let mut regions_at = vec![Vec::new(); CELLS];
    for (number, region) in regions.iter().enumerate() {
        region.points().for_each(|point| regions_at[size.index(point)].push(number));
    }
    Sifter::new(library, filter).for_each_game(Some(size), progress, |_, _, game| {
        let mut count =
            |region, stones| counts.get_mut(&Contents { region, stones }).map(|it| *it += 1);
        let mut hashes = vec![PositionKey::default(); regions.len()];
        (0..regions.len()).for_each(|region| _ = count(region, PositionKey::default()));
        for change in game.changes() {
            let Some(point) = change.point(size) else { continue };
            for &region in &regions_at[change.cell()] {
                hashes[region].toggle(change.color(), point);
                count(region, hashes[region]);
            }
        }
    })?;
    for (leaf, images) in leaves.iter_mut().zip(images) {
        leaf.most_matches = images.iter().map(|contents| counts[contents]).sum();
    }
    Ok(())
}
