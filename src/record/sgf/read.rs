//! Reads the structure of a file: games, variations and nodes.

use super::lookahead::{opens_game, opens_property, skip_blanks};
use super::node::{NodeReader, NodeSite};
use super::repair::is_binary;
use super::{Location, Locator, Repair, RepairKind, excerpt};
use crate::record::tree::{NodeId, Tree, TreeBuilder};
use crate::task::{Cancelled, Progress};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxError {
    #[error("{}", tr!("sgf-empty"))]
    Empty,
    #[error("{}", tr!("sgf-no-game", location, found))]
    NoGame { location: Location, found: String },
    #[error("{}", tr!("sgf-binary"))]
    Binary,
    #[error("{}", tr!("format-too-much-text"))]
    TooMuchText,
    #[error("{}", tr!("sgf-too-many-nodes"))]
    TooManyNodes,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

pub struct Parsed {
    pub tree: Tree,
    pub repairs: Vec<Repair>,
    pub origins: Origins,
}

/// Where the nodes stood in the file. Only those that were rewritten need an entry.
#[derive(Clone, Debug, Default)]
pub struct Origins(Vec<NodeOffset>);

#[derive(Clone, Debug)]
struct NodeOffset {
    node: NodeId,
    offset: usize,
}

impl Origins {
    /// Nodes must come in order of their ids.
    pub fn push(&mut self, node: NodeId, offset: usize) {
        self.0.push(NodeOffset { node, offset });
    }

    /// Where the node's properties begin in the file.
    pub fn offset(&self, tree: &Tree, node: NodeId) -> usize {
        match self.0.binary_search_by_key(&node, |origin| origin.node) {
            Ok(index) => self.0[index].offset,
            Err(_) => tree.source_span(node).start,
        }
    }
}

pub fn parse(mut text: String, progress: &Progress) -> Result<Parsed, SyntaxError> {
    let mut parser = Parser {
        text: &text,
        nodes: NodeReader::new(&text),
        // Reserves a node for every `;`. Unused capacity costs no memory, and growing would copy
        // the arena.
        builder: TreeBuilder::new(memchr::memchr_iter(b';', text.as_bytes()).count() + 1),
        origins: Origins::default(),
        progress,
    };
    parser.read_collection()?;
    let Parser { nodes, builder, origins, .. } = parser;
    let NodeReader { repairs, rewritten, .. } = nodes;
    if text.len() + rewritten.len() >= TreeBuilder::MAX_SOURCE_BYTES {
        return Err(SyntaxError::TooMuchText);
    }
    text.push_str(&rewritten);
    let tree = builder.finish(text);
    if tree.games().next().is_none() {
        let text = tree.source();
        return Err(match text.find(|c: char| !c.is_whitespace()) {
            None => SyntaxError::Empty,
            Some(_) if is_binary(text) => SyntaxError::Binary,
            Some(start) => SyntaxError::NoGame {
                location: Locator::new(text).advance_to(start),
                found: excerpt(&text[start..]),
            },
        });
    }
    Ok(Parsed { tree, repairs, origins })
}

/// Padding, an end-of-file mark or the byte order mark of a joined file says nothing.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\0' | '\u{1a}' | '\u{feff}')
}

struct Parser<'a> {
    text: &'a str,
    nodes: NodeReader<'a>,
    builder: TreeBuilder,
    origins: Origins,
    progress: &'a Progress,
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Open,
    Node,
    Close,
}

impl Parser<'_> {
    fn read_collection(&mut self) -> Result<(), SyntaxError> {
        let bytes = self.text.as_bytes();
        let mut at = 0;
        while at < bytes.len() {
            let mut openings = memchr::memchr_iter(b'(', &bytes[at..]).map(|found| at + found);
            let game = openings.find(|&open| opens_game(bytes, open)).unwrap_or(bytes.len());
            // The bytes of a picture hold "(;" by chance.
            if at == 0 && is_binary(self.text[..game].trim_start_matches(is_padding)) {
                return Err(SyntaxError::Binary);
            }
            self.report_outside(at, game);
            at = if game < bytes.len() { self.read_game(game)? } else { game };
        }
        Ok(())
    }

    fn report_outside(&mut self, start: usize, end: usize) {
        let outside = self.text[start..end].trim_start_matches(is_padding);
        let offset = end - outside.len();
        match outside.trim_end_matches(is_padding) {
            "" => {}
            "()" => self.nodes.report(offset, None, RepairKind::EmptyVariation),
            prose => self.nodes.report(offset, None, RepairKind::TextOutsideGame(excerpt(prose))),
        }
    }

    /// Reads from a game's `(` and returns the offset after its end.
    fn read_game(&mut self, open: usize) -> Result<usize, SyntaxError> {
        let bytes = self.text.as_bytes();
        let mut forks = vec![NodeId::COLLECTION];
        let mut current = NodeId::COLLECTION;
        let mut last_token = Token::Open;
        let mut at = open + 1;
        loop {
            at = skip_blanks(bytes, at);
            let here = Some(current).filter(|&node| node != NodeId::COLLECTION);
            let start = match bytes.get(at) {
                None => {
                    self.nodes.report(at, here, RepairKind::UnclosedFile);
                    return Ok(at);
                }
                Some(b'(') => {
                    forks.push(current);
                    (at, last_token) = (at + 1, Token::Open);
                    continue;
                }
                Some(b')') => {
                    if last_token == Token::Open {
                        self.nodes.report(at, here, RepairKind::EmptyVariation);
                    }
                    current = forks.pop().unwrap_or(NodeId::COLLECTION);
                    (at, last_token) = (at + 1, Token::Close);
                    if forks.is_empty() {
                        return Ok(at);
                    }
                    continue;
                }
                Some(b';') => skip_blanks(bytes, at + 1),
                Some(_) if opens_property(bytes, at) => {
                    self.nodes.report(
                        at,
                        Some(self.builder.next_id()),
                        RepairKind::MissingSemicolon,
                    );
                    at
                }
                Some(_) => {
                    let length = memchr::memchr3(b';', b'(', b')', &bytes[at..]);
                    let end = length.map_or(bytes.len(), |length| at + length);
                    let stray = excerpt(&self.text[at..end]);
                    self.nodes.report(at, here, RepairKind::StrayText(stray));
                    at = end;
                    continue;
                }
            };

            let id = self.builder.next_id();
            if last_token == Token::Close {
                self.nodes.report(at, Some(id), RepairKind::NodeAfterVariation);
            }
            let node = self.nodes.read(NodeSite { id, start, open_variations: forks.len() });
            (at, last_token) = (node.next, Token::Node);
            if at == bytes.len() && node.span.start == node.span.end && here.is_some() {
                // Truncation left nothing of this node.
                let repairs = self.nodes.repairs.iter_mut().rev();
                repairs.take_while(|repair| repair.node == Some(id)).for_each(|r| r.node = here);
                continue;
            }
            if node.span.start != start {
                self.origins.push(id, start);
            }
            current = self.builder.add(current, node.span);
            if id.index().is_multiple_of(1 << 14) {
                self.progress.report(at, bytes.len())?;
                if id.index() > TreeBuilder::MAX_NODES {
                    return Err(SyntaxError::TooManyNodes);
                }
            }
        }
    }
}
