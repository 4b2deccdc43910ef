//! Yomi's own searches in a record. `docs/development/file-formats.md` describes the properties `YR` and `YB`.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::{Candidate, Checksum, Checksums, SearchResult, StoredAnalysis};
use crate::go::{BoardSize, Point, Tax, Vertex, rounded};
use crate::record::tree::{NodeId, Properties, Tree, escape};
use crate::record::{GameInfo, parse_real};

pub(super) const PROPERTY: &str = "YR";
const PASS: &str = "--";
/// Ownership is kept in steps of a seventh, so that a point takes half a byte.
const OWNERSHIP_STEPS: f32 = 7.0;

/// Which position of a node a search is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    AtNode,
    /// A move in a root has no parent to hold the search that it is judged by.
    BeforeRootMove,
}

impl Moment {
    fn property(self) -> &'static str {
        if self == Moment::AtNode { PROPERTY } else { "YB" }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedSearches {
    /// It speaks for all the analysis of its node, that of other programs too.
    pub checksum: Checksum,
    /// One for each engine.
    pub searches: Vec<Arc<SearchResult>>,
}

impl SavedSearches {
    pub fn checksum_in(properties: Properties) -> Option<Checksum> {
        Checksum::from_hex(properties.get(PROPERTY)?.raw())
    }

    /// A search that cannot be read is left out.
    pub fn of(properties: Properties, size: BoardSize, moment: Moment) -> Option<SavedSearches> {
        let mut values = properties.values(moment.property());
        let checksum = Checksum::from_hex(values.next()?.raw())?;
        let searches = values.filter_map(|value| read_search(&value.text(), size).map(Arc::new));
        Some(SavedSearches { checksum, searches: searches.collect() })
    }

    pub fn written_into(&self, properties: Properties, moment: Moment) -> String {
        let searches = self.searches.iter().map(|search| spell_search(search));
        let values = Vec::from_iter([self.checksum.to_string()].into_iter().chain(searches));
        properties.with(moment.property(), &values)
    }
}

/// A node's text, with a checksum for any analysis of another program. Without one, that would be
/// taken for true after an edit has changed the position.
pub fn tied_to_position(tree: &Tree, node: NodeId, checksums: &mut Checksums) -> String {
    let properties = tree.properties(node);
    if properties.get(PROPERTY).is_some() || !StoredAnalysis::is_in(properties) {
        return properties.text().to_owned();
    }
    SavedSearches { checksum: checksums.at(tree, node), searches: Vec::new() }
        .written_into(properties, Moment::AtNode)
}

/// The same for a node of the second tree, whose komi or rules differ from those of the first.
pub fn tied_to_conditions(
    trees: [&Tree; 2],
    node: NodeId,
    checksums: &mut [Checksums; 2],
) -> String {
    let properties = trees[1].properties(node);
    if !StoredAnalysis::is_in(properties) {
        return properties.text().to_owned();
    }
    let [old, new] = [0, 1].map(|side| checksums[side].at(trees[side], node));
    let values = properties.values(PROPERTY).map(|value| value.raw().to_owned());
    let mut values = Vec::from_iter(values);
    if values.is_empty() {
        values.push(old.to_string());
    }
    // The checksum does not know of a tax on groups, which is worth several points.
    let [had_tax, has_tax] = trees.map(|tree| GameInfo::of(tree, node).rules.tax == Tax::All);
    if had_tax != has_tax && Checksum::from_hex(&values[0]) == Some(new) {
        values[0] = new.of_no_position().to_string();
    }
    properties.with(PROPERTY, &values)
}

/// The figures of each of Yomi's searches at a node.
pub(super) fn own_figures(properties: Properties) -> impl Iterator<Item = StoredAnalysis> {
    properties.values(PROPERTY).skip(1).map(|search| {
        let mut figures = search.raw().split(':').skip(1).map(parse_real);
        StoredAnalysis { lead: figures.next().flatten(), winrate: figures.next().flatten() }
    })
}

fn spell_figure(figure: Option<f64>, factor: f64) -> String {
    figure.map(|figure| rounded(figure * factor, 2).to_string()).unwrap_or_default()
}

fn spell_search(search: &SearchResult) -> String {
    let candidate = |candidate: &Candidate| {
        let letters = |vertex: &Vertex| vertex.point().map_or(PASS.to_owned(), Point::to_sgf);
        [
            candidate.line.iter().map(letters).collect(),
            candidate.visits.map(|visits| visits.to_string()).unwrap_or_default(),
            spell_figure(candidate.score, 1.0),
            spell_figure(candidate.winrate, 100.0),
        ]
        .join(",")
    };
    let step = |share: &f32| ((share.clamp(-1.0, 1.0) + 1.0) * OWNERSHIP_STEPS).round() as u8;
    let pairs =
        search.ownership.chunks(2).map(|pair| step(&pair[0]) << 4 | pair.get(1).map_or(0, step));
    [
        search.visits.to_string(),
        spell_figure(search.lead, 1.0),
        spell_figure(search.winrate, 100.0),
        Vec::from_iter(search.candidates.iter().map(candidate)).join("/"),
        STANDARD_NO_PAD.encode(Vec::from_iter(pairs)),
        escape(&search.engine),
    ]
    .join(":")
}

fn read_winrate(percent: &str) -> Option<f64> {
    parse_real(percent).map(|percent| percent / 100.0).filter(|rate| (0.0..=1.0).contains(rate))
}

fn read_search(text: &str, size: BoardSize) -> Option<SearchResult> {
    let [visits, lead, winrate, candidates, ownership, engine] =
        Vec::from_iter(text.splitn(6, ':'))[..]
    else {
        return None;
    };
    let share = |step: u8| (f32::from(step) / OWNERSHIP_STEPS - 1.0).min(1.0);
    let pairs = STANDARD_NO_PAD.decode(ownership).ok();
    let pairs = pairs.filter(|pairs| pairs.len() == size.area().div_ceil(2)).unwrap_or_default();
    let shares = pairs.into_iter().flat_map(|pair| [share(pair >> 4), share(pair & 15)]);
    Some(SearchResult {
        engine: engine.to_owned(),
        visits: visits.parse().ok()?,
        lead: parse_real(lead),
        winrate: read_winrate(winrate),
        candidates: candidates.split('/').map_while(|text| read_candidate(text, size)).collect(),
        ownership: shares.take(size.area()).collect(),
        source: None,
    })
}

fn read_candidate(text: &str, size: BoardSize) -> Option<Candidate> {
    let [letters, visits, score, winrate] = Vec::from_iter(text.split(','))[..] else {
        return None;
    };
    let vertex = |start: usize| match letters.get(start..start + 2)? {
        PASS => Some(Vertex::Pass),
        pair => Point::from_sgf(pair).filter(|&point| size.contains(point)).map(Vertex::At),
    };
    let line = Vec::from_iter((0..).step_by(2).map_while(vertex));
    Some(Candidate {
        vertex: *line.first()?,
        visits: visits.parse().ok(),
        winrate: read_winrate(winrate),
        score: parse_real(score),
        line,
    })
}
