//! Long work: its progress, cancelling it, and running it on another thread. Knows no Go.

mod background;
mod job;
mod progress;

pub use background::Background;
pub use job::{Job, Lost, Waker};
pub use progress::{Cancelled, Progress};
