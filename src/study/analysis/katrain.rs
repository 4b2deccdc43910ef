//! KaTrain's property `KT`. Its values are the ownership, the policy and the search as JSON, each
//! packed with gzip and spelled in base64.

use std::collections::BTreeMap;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::GzDecoder;
use serde::Deserialize;

use super::{Candidate, SearchResult};
use crate::go::{BoardSize, Vertex};
use crate::record::tree::{Properties, Value};

/// KaTrain's JSON for a position is some tens of kilobytes, and packs to about a tenth of that.
const MAX_UNPACKED_BYTES: usize = 4 << 20;
const MAX_PACKING_RATIO: usize = 100;

#[derive(Deserialize)]
struct KatrainSearch {
    root: Info,
    #[serde(default)]
    moves: BTreeMap<String, Info>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Info {
    score_lead: Option<f64>,
    winrate: Option<f64>,
    visits: Option<u32>,
    order: Option<u32>,
    #[serde(default)]
    pv: Vec<String>,
}

fn unpacked(value: Value) -> Option<Vec<u8>> {
    let packed = STANDARD.decode(value.text().replace(char::is_whitespace, "")).ok()?;
    let limit = MAX_UNPACKED_BYTES.min(packed.len().saturating_mul(MAX_PACKING_RATIO));
    let mut bytes = Vec::new();
    GzDecoder::new(&packed[..]).take(limit as u64).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

pub fn search(properties: Properties, size: BoardSize) -> Option<SearchResult> {
    let json = unpacked(properties.values("KT").nth(2)?)?;
    let KatrainSearch { root, moves } = serde_json::from_slice(&json).ok()?;
    let mut moves = Vec::from_iter(moves);
    moves.sort_by_key(|(_, info)| info.order.unwrap_or(u32::MAX));
    let candidate = |(name, info): (String, Info)| {
        let vertex = Vertex::named(&name, size)?;
        let sequel = info.pv.iter().skip(1).map_while(|name| Vertex::named(name, size));
        let line = [vertex].into_iter().chain(sequel).collect();
        let Info { score_lead: score, winrate, visits, .. } = info;
        Some(Candidate { vertex, visits, winrate, score, line })
    };
    let halves = properties.get("KT").and_then(unpacked);
    let halves = halves.filter(|bytes| bytes.len() == 2 * size.area()).unwrap_or_default();
    let share = |&bytes: &[u8; 2]| half::f16::from_le_bytes(bytes).to_f32();
    let search = SearchResult {
        engine: String::new(),
        visits: root.visits.unwrap_or(0),
        lead: root.score_lead,
        winrate: root.winrate,
        candidates: moves.into_iter().filter_map(candidate).collect(),
        ownership: halves.as_chunks().0.iter().map(share).collect(),
        source: None,
    };
    Some(search.shortened())
}
