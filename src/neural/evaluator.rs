//! Runs a network on all cores, and remembers its latest evaluations.

use std::num::NonZeroUsize;
use std::sync::Arc;

use lru::LruCache;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::game::Observation;
use super::inputs::Inputs;
use super::network::{Scratch, Tiling};
use super::{Evaluation, Network, NetworkError, State};
use crate::go::{BoardSize, Symmetry};

/// About 80 MB on 19x19.
const CACHED: NonZeroUsize = NonZeroUsize::new(20_000).unwrap();
/// With this many of Winograd's tiles at once, a core no longer waits for the weights.
const TILES_PER_CORE: usize = 64;
/// Weights times tiles that a core gets through in a fraction of a second. A batch cannot be
/// cancelled, so a large network gets small ones.
const WORK_PER_CORE: usize = 1 << 30;

pub struct Evaluator {
    pub network: Network,
    /// Not the shared one, whose other work would wait behind a batch.
    pool: ThreadPool,
    /// One for each thread.
    scratches: Vec<Scratch>,
    cache: LruCache<u64, Arc<Evaluation>>,
    /// How many positions the network has been run on.
    pub evaluations: u64,
}

impl Evaluator {
    pub fn new(network: Network) -> Result<Evaluator, NetworkError> {
        let pool = ThreadPoolBuilder::new().thread_name(|index| format!("network {index}")).build();
        let pool = pool.map_err(|cause| NetworkError::Unreadable(cause.to_string()))?;
        let scratches = (0..pool.current_num_threads()).map(|_| Scratch::default()).collect();
        Ok(Evaluator { network, pool, scratches, cache: LruCache::new(CACHED), evaluations: 0 })
    }

    pub fn threads(&self) -> usize {
        self.scratches.len()
    }

    /// The number of positions that it is fastest with.
    pub fn batch_size(&self, size: BoardSize) -> usize {
        let tiles = TILES_PER_CORE.min(WORK_PER_CORE / self.network.weight_count);
        self.threads() * (tiles / Tiling::of(size).tiles()).clamp(1, 16)
    }

    pub fn clear_cache(&mut self) {
        self.cache.clear();
    }

    pub(super) fn cached(&mut self, observation: &Observation) -> Option<Arc<Evaluation>> {
        self.cache.get(&observation.key()).cloned()
    }

    /// Evaluates positions of one size. Each is turned in a way of its own, which averages the
    /// network's errors over a search, but always in the same way.
    pub(super) fn evaluate(
        &mut self,
        batch: &[Observation],
    ) -> Result<Vec<Arc<Evaluation>>, NetworkError> {
        let Evaluator { network, pool, scratches, .. } = self;
        let symmetry = |observation: &Observation| {
            let index = observation.key() as usize % Symmetry::all(observation.size).count();
            Symmetry::all(observation.size).nth(index).unwrap_or_default()
        };
        let share = batch.len().div_ceil(scratches.len()).max(1);
        let shares: Result<Vec<_>, _> = pool.install(|| {
            let shares = batch.par_chunks(share).zip(scratches);
            shares.map(|(share, scratch)| run(network, share, symmetry, scratch)).collect()
        });
        let evaluations = Vec::from_iter(shares?.into_iter().flatten().map(Arc::new));
        for (observation, evaluation) in batch.iter().zip(&evaluations) {
            self.cache.put(observation.key(), Arc::clone(evaluation));
        }
        self.evaluations += batch.len() as u64;
        Ok(evaluations)
    }

    /// One position as the network sees it when it is turned by `symmetry`, with no search.
    pub fn raw(&mut self, state: &State, symmetry: Symmetry) -> Result<Evaluation, NetworkError> {
        let batch =
            run(&self.network, &[state.observation()], |_| symmetry, &mut self.scratches[0]);
        batch.map(|mut batch| batch.remove(0))
    }
}

fn run(
    network: &Network,
    batch: &[Observation],
    symmetry: impl Fn(&Observation) -> Symmetry,
    scratch: &mut Scratch,
) -> Result<Vec<Evaluation>, NetworkError> {
    let inputs = Vec::from_iter(batch.iter().map(|seen| Inputs::of(seen, symmetry(seen))));
    let outputs = batch.iter().zip(network.run(&inputs, scratch));
    outputs.map(|(seen, output)| Evaluation::of(network, seen, symmetry(seen), output)).collect()
}
