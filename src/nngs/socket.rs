//! Lines of text to and from the server. No call waits long, and no line takes much memory.

use std::fmt;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv6Addr, Shutdown, TcpStream, ToSocketAddrs};
use std::str::FromStr;
use std::time::Duration;

use super::NngsError;

const USUAL_PORT: u16 = 9696;
/// The server's own buffers are smaller.
const MAX_LINE_BYTES: usize = 1 << 14;
const READ_WAIT: Duration = Duration::from_millis(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    host: String,
    port: u16,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("server-bad-address", usual_port = USUAL_PORT))]
pub struct BadAddress;

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Address, BadAddress> {
        let as_ipv6 = |host: &str| host.trim_matches(['[', ']']).parse::<Ipv6Addr>().ok();
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if text.contains("]:") || as_ipv6(text).is_none() => {
                (host, port.parse().map_err(|_| BadAddress)?)
            }
            _ => (text, USUAL_PORT),
        };
        let is_name = !host.is_empty()
            && host.chars().all(|letter| letter.is_ascii_alphanumeric() || "-._".contains(letter));
        let ipv6 = as_ipv6(host).map(|address| address.to_string());
        Ok(Address { host: ipv6.or(is_name.then(|| host.to_owned())).ok_or(BadAddress)?, port })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Address { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}

pub(super) struct Socket {
    stream: TcpStream,
    /// What has come but is not yet handed over.
    unread: String,
}

impl Socket {
    pub fn connect(address: &Address, patience: Duration) -> Result<Socket, NngsError> {
        let connect = || -> io::Result<TcpStream> {
            let mut outcome = Err(ErrorKind::AddrNotAvailable.into());
            for resolved in (address.host.as_str(), address.port).to_socket_addrs()? {
                outcome = outcome.or_else(|_| TcpStream::connect_timeout(&resolved, patience));
            }
            let stream = outcome?;
            stream.set_nodelay(true)?;
            // On Windows a read that times out can lose data, so timeouts are not used.
            stream.set_nonblocking(true)?;
            Ok(stream)
        };
        let stream = connect().map_err(|cause| NngsError::Unreachable {
            address: address.clone(),
            cause: cause.to_string(),
        })?;
        Ok(Socket { stream, unread: String::new() })
    }

    /// A failure shows as a lost or silent server, after the last lines that it has sent. Those
    /// may hold a game's result.
    pub fn send(&mut self, line: &str) {
        if self.stream.write_all(format!("{line}\r\n").as_bytes()).is_err() {
            // Nothing may follow half a command.
            self.stream.shutdown(Shutdown::Write).ok();
        }
    }

    /// The next line, if one comes within a moment. Only printable ASCII is kept, which drops
    /// control codes and the server's telnet options.
    pub fn poll_line(&mut self) -> Result<Option<String>, NngsError> {
        if !self.unread.contains('\n') {
            if self.unread.len() > MAX_LINE_BYTES {
                return Err(NngsError::TooMuchText);
            }
            self.read()?;
        }
        Ok(self.unread.find('\n').map(|end| {
            let line = self.unread[..end].trim().to_owned();
            self.unread.drain(..=end);
            line
        }))
    }

    fn read(&mut self) -> Result<(), NngsError> {
        let mut bytes = [0; 4096];
        let count = match self.stream.read(&mut bytes) {
            Ok(count) if count > 0 => count,
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                std::thread::sleep(READ_WAIT);
                0
            }
            _ => return Err(NngsError::ConnectionLost),
        };
        let kept = bytes[..count].iter().filter(|byte| matches!(byte, b'\n' | b' '..=b'~'));
        self.unread.extend(kept.map(|&byte| char::from(byte)));
        Ok(())
    }

    /// Takes this prompt if the server waits at it. A prompt ends no line.
    pub fn take_prompt(&mut self, prompt: &str) -> bool {
        let is_there = !self.unread.contains('\n') && self.unread.trim_end().ends_with(prompt);
        if is_there {
            self.unread.clear();
        }
        is_there
    }
}
