//! The conversation after the login. It notices a server that has stopped answering, and logs out
//! when it is dropped.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::message::Message;
use super::socket::Socket;
use super::status::StatusReader;
use super::{Account, Address, NngsError, PlayerName};
use crate::task::Progress;

/// Far more than can come about one game while the engine thinks.
const MAX_BACKLOG: usize = 2000;
/// The time for the server to read `quit` and hang up.
const LOGOUT_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub struct Patience {
    pub with_server: Duration,
    /// Where no clock runs: for the answer to a request, and for marking the dead stones.
    pub with_opponent: Duration,
}

pub struct Session {
    socket: Socket,
    status_reader: StatusReader,
    /// Read but not yet handled.
    pub(super) backlog: VecDeque<Message>,
    /// How many `ayt` commands still await their answer.
    unanswered: usize,
    /// The time spent listening since the last such answer.
    waited: Duration,
    pub(super) address: Address,
    pub(super) user: PlayerName,
    pub(super) patience: Patience,
    pub account: Account,
}

impl Session {
    pub(super) fn new(
        socket: Socket,
        address: Address,
        user: PlayerName,
        account: Account,
        patience: Patience,
    ) -> Session {
        Session {
            socket,
            status_reader: StatusReader::default(),
            backlog: VecDeque::new(),
            unanswered: 0,
            waited: Duration::ZERO,
            address,
            user,
            patience,
            account,
        }
    }

    pub(super) fn send(&mut self, command: &str) {
        self.socket.send(command);
    }

    fn ask_if_there(&mut self) {
        self.send("ayt");
        self.unanswered += 1;
    }

    /// An opponent may think for long, so silence alone is no fault. Asking the server now and
    /// then also keeps it from logging out an idle player.
    fn poll_socket(&mut self) -> Result<Option<Message>, NngsError> {
        let start = Instant::now();
        let patience = self.patience.with_server;
        if self.unanswered == 0 && self.waited > patience / 3 {
            self.ask_if_there();
        }
        let line = self.socket.poll_line()?;
        let message = line.and_then(|line| Message::read(&line, &mut self.status_reader));
        self.waited += start.elapsed();
        if message == Some(Message::Yes) {
            (self.unanswered, self.waited) = (self.unanswered.saturating_sub(1), Duration::ZERO);
            return Ok(None);
        } else if self.waited > patience {
            return Err(NngsError::Silent(patience.as_secs()));
        }
        Ok(message)
    }

    /// The next message, if one comes within a moment.
    pub(super) fn poll(&mut self, progress: &Progress) -> Result<Option<Message>, NngsError> {
        progress.check()?;
        self.backlog.pop_front().map_or_else(|| self.poll_socket(), |message| Ok(Some(message)))
    }

    fn put_off(&mut self, message: Message) -> Result<(), NngsError> {
        self.backlog.push_back(message);
        if self.backlog.len() > MAX_BACKLOG { Err(NngsError::TooMuchText) } else { Ok(()) }
    }

    /// Reads the answers to all the commands so far into the backlog. The server answers in order.
    pub(super) fn catch_up(&mut self, progress: &Progress) -> Result<(), NngsError> {
        self.ask_if_there();
        while self.unanswered > 0 {
            progress.check()?;
            self.poll_socket()?.into_iter().try_for_each(|message| self.put_off(message))?;
        }
        Ok(())
    }

    /// Listens while slow work is done, and cancels it if the server fails. The result is `None`
    /// if a message has outdated the position; that message is then in the backlog.
    pub(super) fn listen_during<T>(
        &mut self,
        progress: &Progress,
        work: impl FnOnce(&Progress) -> T,
    ) -> Result<Option<T>, NngsError> {
        let part = progress.part();
        let mut listened = Ok(());
        let result = std::thread::scope(|scope| {
            scope.spawn(|| {
                listened = self.listen_until_outdated(&part);
                part.cancel();
            });
            let result = work(&part);
            part.cancel();
            result
        });
        progress.check()?;
        listened?;
        Ok((!self.backlog.iter().any(Message::outdates_position)).then_some(result))
    }

    fn listen_until_outdated(&mut self, progress: &Progress) -> Result<(), NngsError> {
        while !progress.is_cancelled() && !self.backlog.iter().any(Message::outdates_position) {
            if let Some(message) = self.poll_socket()?.filter(|message| !message.is_broadcast()) {
                self.put_off(message)?;
            }
        }
        Ok(())
    }
}

impl Drop for Session {
    /// The server adjourns a game that is still going on.
    fn drop(&mut self) {
        self.send("quit");
        let start = Instant::now();
        while start.elapsed() < LOGOUT_WAIT && self.socket.poll_line().is_ok() {}
    }
}
