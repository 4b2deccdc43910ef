//! A value that is a function of its key, and is worked out on another thread.

use std::time::{Duration, Instant};

use super::job::{Job, Lost, Waker};
use super::progress::{Cancelled, Progress};

/// The value of an earlier key stays until the next one arrives, so that no view flickers.
pub struct Background<K, T, E = Cancelled> {
    key: Option<K>,
    job: Option<Job<Result<T, E>>>,
    started: Instant,
    value: Option<T>,
}

impl From<Lost> for Cancelled {
    fn from(_: Lost) -> Cancelled {
        Cancelled
    }
}

impl<K, T, E> Default for Background<K, T, E> {
    fn default() -> Self {
        Background { key: None, job: None, started: Instant::now(), value: None }
    }
}

impl<K: PartialEq, T: Send + 'static, E: From<Lost> + Send + 'static> Background<K, T, E> {
    /// For work that has been handed to a thread already, such as an engine's.
    pub fn awaiting(key: K, job: Job<Result<T, E>>) -> Self {
        Background { key: Some(key), job: Some(job), ..Background::default() }
    }

    /// Begins the work that `prepare` returns, unless `key` is the last one that was asked for.
    /// The work for any other key is cancelled.
    pub fn ask<W>(&mut self, key: K, waker: &Waker, prepare: impl FnOnce(&K) -> W)
    where
        W: FnOnce(&Progress) -> Result<T, E> + Send + 'static,
    {
        if !self.is_for(&key) {
            let job = Job::spawn(waker, prepare(&key));
            *self = Background { value: self.value.take(), ..Background::awaiting(key, job) };
        }
    }

    /// Keeps a value that was quick enough to work out on the spot.
    pub fn set(&mut self, key: K, value: T) {
        *self = Background { key: Some(key), value: Some(value), ..Background::default() };
    }

    /// Tells once how the work has ended. A failure leaves no value, and is not tried again.
    pub fn poll(&mut self) -> Option<Result<(), E>> {
        let outcome = self.job.as_ref()?.poll()?.unwrap_or_else(|lost| Err(lost.into()));
        self.job = None;
        self.value = None;
        Some(outcome.map(|value| self.value = Some(value)))
    }

    /// For a value that is kept elsewhere.
    pub fn take(&mut self) -> Option<Result<T, E>> {
        self.poll()?.map(|()| self.value.take()).transpose()
    }

    /// Cancels the work, which is not begun again for the same key.
    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn key(&self) -> Option<&K> {
        self.key.as_ref()
    }

    pub fn is_for(&self, key: &K) -> bool {
        self.key() == Some(key)
    }

    pub fn value(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn value_mut(&mut self) -> Option<&mut T> {
        self.value.as_mut()
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// `None` once the work is over.
    pub fn progress(&self) -> Option<&Progress> {
        self.job.as_ref().map(|job| &job.progress)
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arrival(square: &mut Background<u32, u32>) -> Result<(), Cancelled> {
        std::iter::repeat_with(|| square.poll()).flatten().next().unwrap()
    }

    #[test]
    fn a_key_is_worked_out_once_and_its_value_stays_until_the_next_arrives() {
        let (mut square, waker) = (Background::default(), Waker::default());
        square.ask(3, &waker, |&side| move |_: &_| Ok(side * side));
        assert_eq!(arrival(&mut square), Ok(()));
        square.ask(3, &waker, |_| |_: &_| Ok(0));
        assert!(!square.is_busy() && square.poll().is_none());

        square.ask(4, &waker, |_| {
            |work: &Progress| loop {
                work.check()?
            }
        });
        let endless = square.progress().unwrap().clone();
        square.ask(5, &waker, |_| |_: &_| panic!("the work fails"));
        assert!(endless.is_cancelled());
        assert_eq!(square.value(), Some(&9));
        assert_eq!((arrival(&mut square), square.value()), (Err(Cancelled), None));
    }
}
