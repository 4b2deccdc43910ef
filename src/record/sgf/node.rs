//! Reads the properties of one node. A well-formed node is kept as a span of the file; any other is
//! repaired and written anew.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::lookahead::{
    holds_no_text, is_list, is_proper_name, opens_property, skip_blanks, true_text_end, word_end,
};
use super::{Repair, RepairKind, excerpt};
use crate::record::tree::{
    NodeId, PLAIN_MOVE_BYTES, Properties, Span, find_value_end, is_plain_move, plain_node_length,
};

pub struct NodeReader<'a> {
    text: &'a str,
    pub repairs: Vec<Repair>,
    /// The text of the repaired nodes. Their spans are counted as if this text were appended to
    /// `text`.
    pub rewritten: String,
    old_names_reported: HashSet<&'a str>,
}

/// Where a node stands in the file.
#[derive(Clone, Copy)]
pub struct NodeSite {
    pub id: NodeId,
    pub start: usize,
    pub open_variations: usize,
}

pub struct NodeText {
    pub span: Span,
    /// Where reading goes on: at a `;`, a parenthesis or the end, or the line break before one.
    pub next: usize,
}

#[inline]
fn name_bit(name: &str) -> u128 {
    1 << (name.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(29).wrapping_add(byte.into()))
        % 128)
}

impl<'a> NodeReader<'a> {
    pub fn new(text: &'a str) -> Self {
        NodeReader {
            text,
            repairs: Vec::new(),
            rewritten: String::new(),
            old_names_reported: HashSet::new(),
        }
    }

    pub fn report(&mut self, offset: usize, node: Option<NodeId>, kind: RepairKind) {
        self.repairs.push(Repair { offset, node, kind });
    }

    #[inline(always)]
    pub fn read(&mut self, site: NodeSite) -> NodeText {
        if let Some(length) = plain_node_length(&self.text.as_bytes()[site.start..]) {
            let end = site.start + length;
            return NodeText { span: Span { start: site.start, end }, next: end };
        }
        self.measure(site).unwrap_or_else(|| self.rewrite(site))
    }

    #[inline]
    fn value_end(&self, name: &str, open: usize, site: NodeSite) -> Option<usize> {
        let close = find_value_end(self.text.as_bytes(), open + 1)?;
        Some(if holds_no_text(name) {
            close
        } else {
            true_text_end(self.text, name, open + 1, close, site.open_variations)
        })
    }

    /// The node's extent, unless it may need a repair.
    #[inline(never)]
    fn measure(&self, site: NodeSite) -> Option<NodeText> {
        let bytes = self.text.as_bytes();
        let (mut at, mut end) = (site.start, site.start);
        let mut name_hashes = 0_u128;
        if is_plain_move(&bytes[at..]) {
            name_hashes = name_bit(&self.text[at..=at]);
            at += PLAIN_MOVE_BYTES;
            end = at;
        }
        while !matches!(bytes.get(at), None | Some(b';' | b'(' | b')')) {
            let name = &self.text[at..word_end(bytes, at)];
            let hash_bit = name_bit(name);
            let is_repeated = || Properties::new(&self.text[site.start..end]).get(name).is_some();
            // Looking for a repeated property takes linear time, so a long node is left to
            // `rewrite`, which uses a map.
            let may_repeat =
                name_hashes & hash_bit != 0 && (end - site.start > 2000 || is_repeated());
            at = skip_blanks(bytes, at + name.len());
            if !is_proper_name(name.as_bytes()) || may_repeat || bytes.get(at) != Some(&b'[') {
                return None;
            }
            name_hashes |= hash_bit;
            while bytes.get(at) == Some(&b'[') {
                let close = find_value_end(bytes, at + 1)?;
                if !holds_no_text(name)
                    && true_text_end(self.text, name, at + 1, close, site.open_variations) != close
                {
                    return None;
                }
                end = close + 1;
                at = skip_blanks(bytes, end);
            }
        }
        Some(NodeText { span: Span { start: site.start, end }, next: at })
    }

    #[cold]
    fn rewrite(&mut self, site: NodeSite) -> NodeText {
        let bytes = self.text.as_bytes();
        let mut properties: Vec<String> = Vec::new();
        let mut first_by_name: HashMap<Cow<'a, str>, usize> = HashMap::new();
        let mut at = site.start;
        while !matches!(bytes.get(at), None | Some(b';' | b'(' | b')')) {
            let start = at;
            let word = &self.text[at..word_end(bytes, at)];
            at = skip_blanks(bytes, at + word.len());
            let has_value = !word.is_empty() && bytes.get(at) == Some(&b'[');
            if !has_value && !self.is_valueless_name(word, at) {
                at = self.skip_stray_text(start, site.id);
                continue;
            }
            let name = self.modern_name(word, start, site.id);
            let Some(values) = self.read_values(&name, start, &mut at, site) else { continue };
            match first_by_name.get(&name) {
                Some(&first) if is_list(&name) => {
                    self.report(start, Some(site.id), RepairKind::MergedList(excerpt(&name)));
                    properties[first].push_str(&values);
                    continue;
                }
                Some(_) => self.report(start, Some(site.id), RepairKind::Repeated(excerpt(&name))),
                None => {}
            }
            properties.push(format!("{name}{values}"));
            first_by_name.entry(name).or_insert(properties.len() - 1);
        }
        let start = self.text.len() + self.rewritten.len();
        self.rewritten.extend(properties);
        NodeText { span: Span { start, end: self.text.len() + self.rewritten.len() }, next: at }
    }

    fn is_valueless_name(&self, word: &str, next: usize) -> bool {
        let bytes = self.text.as_bytes();
        is_proper_name(word.as_bytes())
            && (matches!(bytes.get(next), None | Some(b';' | b'(' | b')'))
                || opens_property(bytes, next))
    }

    fn skip_stray_text(&mut self, start: usize, node: NodeId) -> usize {
        let bytes = self.text.as_bytes();
        let mut at = start;
        while let Some(&byte) = bytes.get(at) {
            if at > start && (matches!(byte, b';' | b'(' | b')') || opens_property(bytes, at)) {
                break;
            }
            at = word_end(bytes, at).max(at + 1);
        }
        self.report(start, Some(node), RepairKind::StrayText(excerpt(&self.text[start..at])));
        at
    }

    /// FF[3] allowed `CoPyright` for `CP`; a name with no capital at all is only miswritten.
    fn modern_name(&mut self, word: &'a str, offset: usize, node: NodeId) -> Cow<'a, str> {
        if is_proper_name(word.as_bytes()) {
            return Cow::Borrowed(word);
        }
        let mut name: String = word.chars().filter(|c| !c.is_ascii_lowercase()).collect();
        if !name.starts_with(|c: char| c.is_ascii_uppercase()) {
            name = word.to_ascii_uppercase();
        }
        if self.old_names_reported.insert(word) {
            let kind = RepairKind::OldName { written: excerpt(word), name: excerpt(&name) };
            self.report(offset, Some(node), kind);
        }
        Cow::Owned(name)
    }

    /// The bracketed values at `at`, well formed; `None` if truncation left nothing of use.
    fn read_values(
        &mut self,
        name: &str,
        start: usize,
        at: &mut usize,
        site: NodeSite,
    ) -> Option<String> {
        let text = self.text;
        let node = Some(site.id);
        let bytes = text.as_bytes();
        let mut values = String::new();
        if *at == bytes.len() {
            self.report(start, node, RepairKind::TruncatedProperty(excerpt(name)));
            return None;
        } else if bytes[*at] != b'[' {
            self.report(start, node, RepairKind::MissingValue(excerpt(name)));
            values.push_str("[]");
        }
        while bytes.get(*at) == Some(&b'[') {
            let open = *at;
            let close = self.value_end(name, open, site);
            *at = close.map_or(bytes.len(), |close| skip_blanks(bytes, close + 1));
            if close.is_none() && holds_no_text(name) {
                self.report(open, node, RepairKind::TruncatedProperty(excerpt(&text[start..])));
                break;
            }
            let mut value = &text[open + 1..close.unwrap_or(bytes.len())];
            if close.is_none() {
                self.report(open, node, RepairKind::TruncatedText(excerpt(name)));
                value = value.trim_end_matches('\\');
            }
            if let Some(bracket) = find_value_end(value.as_bytes(), 0) {
                self.report(open + 1 + bracket, node, RepairKind::UnescapedBracket(excerpt(name)));
            }
            values.push('[');
            while let Some(bracket) = find_value_end(value.as_bytes(), 0) {
                values.extend([&value[..bracket], "\\]"]);
                value = &value[bracket + 1..];
            }
            values.extend([value, "]"]);
        }
        (!values.is_empty()).then_some(values)
    }
}
