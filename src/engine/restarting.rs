//! Keeps an engine between pieces of work, and starts it anew after it has ended.

use super::{Engine, EngineError};

#[derive(Default)]
pub struct KeptEngine(Option<Box<dyn Engine>>);

impl KeptEngine {
    /// `failure` finds the error in what the work returns.
    pub fn run<T, E>(
        &mut self,
        start: impl FnOnce() -> Result<Box<dyn Engine>, E>,
        work: impl FnOnce(&mut dyn Engine) -> T,
        failure: impl FnOnce(&T) -> Option<&EngineError>,
    ) -> Result<T, E> {
        let mut engine = self.0.take().map_or_else(start, Ok)?;
        let outcome = work(&mut *engine);
        if engine.is_usable() && !failure(&outcome).is_some_and(EngineError::is_fatal) {
            self.0 = Some(engine);
        }
        Ok(outcome)
    }
}
