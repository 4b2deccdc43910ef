//! Talking to a GTP program, in layers: replies as typed values, a conversation over any two
//! streams, the child process, and a [`GtpEngine`] that hides each program's habits. No other
//! module knows which commands an engine has.

mod command_line;
mod connection;
mod discover;
mod engine;
mod folder;
mod moves;
mod owl;
mod process;
mod reply;
mod rules;
mod scores;
mod search;
mod state;
mod sync;
mod transcript;

#[cfg(target_os = "linux")]
pub use discover::find_program;
pub use discover::{discover, engine_of, network_folders};
pub use process::PASSWORD_VARIABLE;
pub use state::GtpEngine;
pub use transcript::{Speaker, Transcript};

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
