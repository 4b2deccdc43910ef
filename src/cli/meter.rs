//! A progress bar on a terminal, and Ctrl+C as a request to stop and keep what is finished.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::terminal::tell;
use crate::task::Progress;

const STEPS: u64 = 1000;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        // A second signal ends the process at once. Without handlers, so does the first.
        flag::register_conditional_shutdown(signal, 130, Arc::clone(&interrupted))
            .and_then(|_| flag::register(signal, Arc::clone(&interrupted)))
            .ok();
    }
    interrupted
});

fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub struct Meter {
    pub progress: Progress,
    bar: ProgressBar,
}

impl Meter {
    /// An interrupt that came between two pieces of work stops the second.
    pub fn start(label: &'static str) -> Meter {
        Meter::new(label, true)
    }

    /// For saving, which must also keep what an interrupted run has finished.
    pub fn start_despite_interrupt(label: &'static str) -> Meter {
        Meter::new(label, !is_interrupted())
    }

    /// For a wait of unknown length, during which the user may be asked something.
    pub fn without_bar() -> Meter {
        Meter::over(ProgressBar::hidden(), true)
    }

    fn new(label: &'static str, heeds_interrupt: bool) -> Meter {
        let style = ProgressStyle::with_template("{msg} [{wide_bar}] {percent}% {elapsed}");
        let bar = ProgressBar::new(STEPS)
            .with_message(label)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        Meter::over(bar, heeds_interrupt)
    }

    fn over(bar: ProgressBar, heeds_interrupt: bool) -> Meter {
        LazyLock::force(&INTERRUPTED);
        let meter = Meter { progress: Progress::default(), bar: bar.clone() };
        let progress = meter.progress.clone();
        std::thread::spawn(move || {
            while !bar.is_finished() {
                if heeds_interrupt && is_interrupted() {
                    progress.cancel();
                }
                bar.set_position((progress.fraction() * STEPS as f32) as u64);
                std::thread::sleep(Duration::from_millis(50));
            }
        });
        meter
    }

    pub fn tell(&self, message: impl Display) {
        self.bar.suspend(|| tell(message));
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
