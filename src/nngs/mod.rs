//! An engine's games on a server that speaks the protocol of the No Name Go Server (NNGS).
//!
//! A caller logs in for a [`Session`], gets a [`Game`] by [`challenge`] or [`accept_request`],
//! and has the engine [`play`] it into a [`GameFile`]. What the server sends is read into typed
//! messages first. So its text reaches no engine, and it is quoted only as short, printable ASCII.

mod connection;
mod error;
mod game;
mod game_file;
mod login;
mod matching;
mod message;
mod name;
mod play;
mod socket;
mod status;
mod terms;

pub use connection::{Patience, Session};
pub use error::NngsError;
pub use game::{Game, GameResult};
pub use game_file::GameFile;
pub use login::{Account, log_in};
pub use matching::{accept_request, challenge};
pub use name::PlayerName;
pub use play::play;
pub use socket::Address;
pub use terms::{OVERTIME_STONES, Terms};

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
