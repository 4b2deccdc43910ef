//! Runs a network on all cores, and remembers its latest evaluations.

use std::num::NonZeroUsize;
use std::sync::Arc;

use lru::LruCache;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::game::Observation;
use super::inputs::InputPlanes;
use super::network::Scratch;
use super::{GameState, Inference, Network};
use crate::go::{BoardSize, Symmetry};
use crate::neural::NetworkError;

/// About 100 MB on 19x19.
const CACHED: NonZeroUsize = NonZeroUsize::new(20_000).unwrap();
/// Cores that work together share a cache, and wait for each other after each batch.
const SHARE_WHEN_TOGETHER: f64 = 0.88;

pub struct Evaluator {
    pub network: Network,
    /// Not the shared one, whose other work would wait behind a batch.
    pool: ThreadPool,
    /// One for each thread.
    scratches: Vec<Scratch>,
    cache: LruCache<u64, Arc<Inference>>,
    /// How many positions the network has been run on.
    pub evaluations: u64,
}

impl Evaluator {
    pub fn new(network: Network) -> Result<Evaluator, NetworkError> {
        let pool = ThreadPoolBuilder::new().thread_name(|index| format!("network {index}")).build();
        let pool = pool.map_err(|cause| NetworkError::Unreadable(cause.to_string()))?;
        let scratches = (0..pool.current_num_threads()).map(|_| network.scratch()).collect();
        Ok(Evaluator { network, pool, scratches, cache: LruCache::new(CACHED), evaluations: 0 })
    }

    pub fn threads(&self) -> usize {
        self.scratches.len()
    }

    /// The number of positions that it is fastest with.
    pub fn batch_size(&self, size: BoardSize) -> usize {
        self.threads() * self.network.cost.positions_per_core(size)
    }

    /// About how many positions it gets through in a second.
    pub fn pace(&self, size: BoardSize) -> f64 {
        // A second thread on a core finds its multipliers busy.
        let cores = self.threads().min(num_cpus::get_physical());
        SHARE_WHEN_TOGETHER * cores as f64 / self.network.cost.seconds(size, self.network.peaks)
    }

    pub fn clear_cache(&mut self) {
        self.cache.clear();
    }

    pub(super) fn cached(&mut self, observation: &Observation) -> Option<Arc<Inference>> {
        self.cache.get(&observation.key()).cloned()
    }

    /// Evaluates positions of one size. Each is turned in a way of its own, which averages the
    /// network's errors over a search, but always in the same way.
    pub(super) fn evaluate(
        &mut self,
        batch: &[Observation],
    ) -> Result<Vec<Arc<Inference>>, NetworkError> {
        let known = Vec::from_iter(batch.iter().map(|observation| self.cached(observation)));
        let unknown = batch.iter().zip(&known).filter(|(_, known)| known.is_none());
        let unknown = Vec::from_iter(unknown.map(|(observation, _)| observation));
        let new = self.run_on_all_cores(&unknown)?;
        for (observation, evaluation) in unknown.iter().zip(&new) {
            self.cache.put(observation.key(), Arc::clone(evaluation));
        }
        self.evaluations += new.len() as u64;
        let mut new = new.into_iter();
        Ok(known.into_iter().filter_map(|known| known.or_else(|| new.next())).collect())
    }

    fn run_on_all_cores(
        &mut self,
        batch: &[&Observation],
    ) -> Result<Vec<Arc<Inference>>, NetworkError> {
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
        Ok(shares?.into_iter().flatten().map(Arc::new).collect())
    }

    /// One position as the network sees it when it is turned by `symmetry`, with no search.
    pub fn raw(
        &mut self,
        state: &GameState,
        symmetry: Symmetry,
    ) -> Result<Inference, NetworkError> {
        let batch =
            run(&self.network, &[&state.observation()], |_| symmetry, &mut self.scratches[0]);
        batch.map(|mut batch| batch.remove(0))
    }
}

fn run(
    network: &Network,
    batch: &[&Observation],
    symmetry: impl Fn(&Observation) -> Symmetry,
    scratch: &mut Scratch,
) -> Result<Vec<Inference>, NetworkError> {
    let inputs = batch.iter().map(|seen| InputPlanes::of(seen, symmetry(seen), &network.header));
    let outputs = batch.iter().zip(network.run(&Vec::from_iter(inputs), scratch));
    outputs.map(|(seen, output)| Inference::of(network, seen, symmetry(seen), output)).collect()
}
