//! Whether a node still has the position that it had in an earlier snapshot of its tree.
//!
//! It has if the way to it is the same: the same moves and setup from a root with the same board,
//! komi, handicap and rules. Comments, marks, ratings and other variations make no difference.

use std::collections::HashMap;

use super::position::changes_position;
use super::tree::{NodeId, Properties, Tree};
use super::{CoreProperties, GameInfo, Opening};

pub struct PositionComparison<'a> {
    before: &'a Tree,
    after: &'a Tree,
    known: HashMap<NodeId, bool>,
}

impl<'a> PositionComparison<'a> {
    pub fn between(before: &'a Tree, after: &'a Tree) -> Self {
        PositionComparison { before, after, known: HashMap::new() }
    }

    /// `node` is one of the earlier tree. Asking about many nodes compares no ancestor twice.
    pub fn is_unchanged(&mut self, node: NodeId) -> bool {
        let mut unknown = Vec::new();
        let nearest_known = self.before.ancestry(node).find_map(|above| {
            let known = self.known.get(&above).copied();
            unknown.extend(known.is_none().then_some(above));
            known
        });
        let is_same_way =
            unknown.into_iter().rev().fold(nearest_known.unwrap_or(true), |so_far, step| {
                let is_unchanged = so_far && self.is_same_step(step);
                // Only at a fork can the way to another node part from this one.
                if step == node || self.before.is_fork(step) {
                    self.known.insert(step, is_unchanged);
                }
                is_unchanged
            });
        is_same_way && self.has_same_turn(node)
    }

    /// Where no node has named the turn yet, it follows from the first moves, which lie below.
    fn has_same_turn(&self, node: NodeId) -> bool {
        let names_turn = |above| CoreProperties::of(self.before.properties(above)).turn().is_some();
        self.before.ancestry(node).any(names_turn) || {
            let root = self.before.root_of(node);
            Opening::of(self.before, root).turn == Opening::of(self.after, root).turn
        }
    }

    fn is_same_step(&self, node: NodeId) -> bool {
        let (before, after) = (self.before, self.after);
        let is_in_place = match before.parent(node) {
            Some(parent) => after.parent(node) == Some(parent),
            None => after.is_root(node),
        };
        let (old, new) = (before.properties(node), after.properties(node));
        // Unedited text is shared, so it need not be read.
        let is_unedited = std::ptr::eq(old.text(), new.text());
        is_in_place
            && (is_unedited || has_same_play(old, new))
            && if after.is_root(node) {
                self.is_same_game(node)
            } else {
                is_unedited || ["KM", "HA", "RU"].iter().all(|name| old.get(name) == new.get(name))
            }
    }

    fn is_same_game(&self, root: NodeId) -> bool {
        let [old, new] = [self.before, self.after].map(|tree| {
            let info = GameInfo::of(tree, root);
            let Opening { implied_stones, overrules_named_turn, .. } = Opening::of(tree, root);
            (info.size, info.conditions(), implied_stones, overrules_named_turn)
        });
        old == new
    }
}

fn has_same_play(old: Properties, new: Properties) -> bool {
    let [old, new] = [old, new].map(|properties| {
        let played = properties.iter().filter(|property| changes_position(property.name));
        played.flat_map(|property| property.values().map(move |value| [property.name, value.raw()]))
    });
    old.eq(new)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::tree::Edit;
    use crate::testing::read;

    /// Which nodes, in file order, keep their position when the node at `place` gets this text.
    fn kept(place: usize, text: Option<&str>) -> String {
        let before = read("(;KM[6.5]AB[aa](;W[bb];B[cc])(;W[dd]))").tree;
        let (nodes, mut after) = (Vec::from_iter(before.ids()), before.clone());
        let (node, parent) = (nodes[place], before.parent(nodes[place]));
        after.apply(match text {
            Some(text) => Edit::SetProperties { node, text: text.into() },
            None => Edit::Detach { node, parent: parent.unwrap_or(NodeId::COLLECTION) },
        });
        let mut comparison = PositionComparison::between(&before, &after);
        let mut signs: Vec<_> =
            nodes.iter().rev().map(|&node| comparison.is_unchanged(node)).collect();
        signs.reverse();
        signs.iter().map(|&is_kept| if is_kept { '=' } else { 'x' }).collect()
    }

    #[test]
    fn only_a_change_on_the_way_to_a_node_changes_its_position() {
        assert_eq!(kept(0, Some("C[note]AB[aa]KM[6.50]V[2]TR[aa]")), "====");
        for root in ["KM[7.5]AB[aa]", "KM[6.5]AW[aa]", "KM[6.5]AB[aa]PL[W]", "KM[6.5]AB[aa]SZ[9]"] {
            assert_eq!(kept(0, Some(root)), "xxxx", "{root}");
        }
        assert_eq!(kept(1, Some("W[bc]")), "=xx=");
        assert_eq!(kept(1, None), "=xx=");
        assert_eq!(kept(0, None), "xxxx");
    }
}
