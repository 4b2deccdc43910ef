//! Logging in. Until that is done the server talks as to a person, without numbered messages.

use std::time::{Duration, Instant};

use super::error::quotable;
use super::socket::Socket;
use super::{Address, NngsError, Patience, PlayerName, Session};
use crate::task::Progress;

/// The prompt that follows it is no sure sign, as each account can choose its own.
const LAST_LINE_OF_WELCOME: &str = "No Name Go Server (NNGS) version";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    Guest,
    Registered,
}

/// What the server does next.
enum LoginStep {
    /// With its last words, which say why if it asks a second time.
    AsksName(String),
    AsksPassword,
    Admits,
    HangsUp(String),
}

/// `password` is called only if the server asks for one.
pub fn log_in(
    address: &Address,
    user: &PlayerName,
    password: impl FnOnce() -> Option<String>,
    patience: Patience,
    progress: &Progress,
) -> Result<Session, NngsError> {
    let mut socket = Socket::connect(address, patience.with_server)?;
    let next = |socket: &mut Socket| next_step(socket, patience.with_server, progress);
    let mut step = next(&mut socket)?;
    if let LoginStep::AsksName(_) = step {
        socket.send(&user.to_string());
        step = next(&mut socket)?;
    }
    let account = match step {
        LoginStep::Admits => Account::Guest,
        LoginStep::HangsUp(words) if words.is_empty() => return Err(NngsError::ConnectionLost),
        LoginStep::AsksName(words) | LoginStep::HangsUp(words) => {
            return Err(NngsError::LoginRefused(words));
        }
        LoginStep::AsksPassword => {
            let password = password().ok_or_else(|| NngsError::NoPassword(user.clone()))?;
            if password.contains(char::is_control) {
                return Err(NngsError::UnusablePassword);
            }
            socket.send(&password);
            // The server's words are not quoted here, since they might repeat the password.
            let LoginStep::Admits = next(&mut socket)? else {
                return Err(NngsError::WrongPassword(user.clone()));
            };
            Account::Registered
        }
    };
    // Numbered messages, in English, and requests for matches: an account may have any of them off.
    ["set client true", "set language 0", "set open true"]
        .iter()
        .for_each(|line| socket.send(line));
    Ok(Session::new(socket, address.clone(), user.clone(), account, patience))
}

fn next_step(
    socket: &mut Socket,
    patience: Duration,
    progress: &Progress,
) -> Result<LoginStep, NngsError> {
    let start = Instant::now();
    let mut paragraph = String::new();
    let mut is_after_blank = false;
    while start.elapsed() < patience {
        progress.check()?;
        let line = match socket.poll_line() {
            Err(NngsError::ConnectionLost) => return Ok(LoginStep::HangsUp(paragraph)),
            line => line?,
        };
        // An account that was left in client mode gets numbers for prompts.
        match line.as_deref() {
            None if socket.take_prompt("Login:") => return Ok(LoginStep::AsksName(paragraph)),
            None if socket.take_prompt("Password:") => return Ok(LoginStep::AsksPassword),
            None if socket.take_prompt("#>") => return Ok(LoginStep::Admits),
            None => {}
            Some("1 1") => return Ok(LoginStep::AsksPassword),
            Some("1 5") => return Ok(LoginStep::Admits),
            Some("") => is_after_blank = true,
            Some(line) if line.starts_with(LAST_LINE_OF_WELCOME) => return Ok(LoginStep::Admits),
            Some(line) => {
                let before = if std::mem::take(&mut is_after_blank) { "" } else { &paragraph };
                paragraph = quotable(&format!("{before} {line}"));
            }
        }
    }
    Err(NngsError::Silent(patience.as_secs()))
}
