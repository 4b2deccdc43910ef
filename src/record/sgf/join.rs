//! Joins the records of several files into one tree.

use super::{Origins, Parsed, Repair, SyntaxError};
use crate::record::tree::{NodeId, TreeBuilder};

/// Each file is parsed by itself, so that a truncated one cannot swallow the next.
pub struct Joiner {
    source: String,
    builder: TreeBuilder,
    repairs: Vec<Repair>,
    origins: Origins,
}

impl Default for Joiner {
    fn default() -> Joiner {
        Joiner {
            source: String::new(),
            builder: TreeBuilder::new(0),
            repairs: Vec::new(),
            origins: Origins::default(),
        }
    }
}

impl Joiner {
    /// Where the text of the next file will begin. Every call gives a later place, so that a file
    /// that is then left out has one of its own.
    pub fn begin_file(&mut self) -> usize {
        self.source.push('\n');
        self.source.len()
    }

    pub fn append(&mut self, Parsed { tree, repairs, origins }: Parsed) -> Result<(), SyntaxError> {
        let (start, earlier_nodes) = (self.source.len(), self.builder.next_id().index() - 1);
        if start + tree.source().len() >= TreeBuilder::MAX_SOURCE_BYTES {
            return Err(SyntaxError::TooMuchText);
        } else if earlier_nodes + tree.id_limit() > TreeBuilder::MAX_NODES {
            return Err(SyntaxError::TooManyNodes);
        }
        let moved = |node: NodeId| NodeId::from_index(node.index() + earlier_nodes);
        for node in tree.ids() {
            let parent = tree.parent(node).map_or(NodeId::COLLECTION, moved);
            let span = tree.source_span(node);
            let offset = origins.offset(&tree, node);
            self.builder.add(parent, span.shifted(start));
            if offset != span.start {
                self.origins.push(moved(node), start + offset);
            }
        }
        self.repairs.extend(repairs.into_iter().map(|repair| Repair {
            offset: start + repair.offset,
            node: repair.node.map(moved),
            ..repair
        }));
        self.source.push_str(tree.source());
        Ok(())
    }

    pub fn finish(self) -> Parsed {
        let tree = self.builder.finish(self.source);
        Parsed { tree, repairs: self.repairs, origins: self.origins }
    }
}
