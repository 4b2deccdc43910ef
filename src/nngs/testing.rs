//! A server on the loopback address that follows a script. The tests of the binary use it too.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread::JoinHandle;

pub const GUEST_LOGIN: &str = "
    Welcome
    ~ Login: 
    > yomi
    This is a guest account.
    ~ #> ";
pub const SETTINGS: &str = "
    > set client true
    > set language 0
    > set open true";
/// Yomi asks for five minutes on 5x5.
pub const CHALLENGE: &str = "
    > stats bob
    9 Player:      bob
    9 Idle Time:  (On server) 2s
    > match bob B 5 5 0
    9 Requesting match in 5 min with bob as White.";
pub const BEGIN_AS_BLACK: &str = "
    15 Game 7 I: bob (0 300 -1) vs yomi (0 300 -1)
    1 6
    > status
    22 bob  3k* 0 300 -1 T 6.5 0
    22 yomi  NR  0 299 -1 T 6.5 0
    board 22222 22222 22222 22222 22222";

pub struct ScriptedServer {
    pub address: String,
    thread: JoinHandle<()>,
}

impl ScriptedServer {
    /// The server sends each line of the script, except for these:
    ///
    /// - `> TEXT` awaits that command, and answers any `ayt` that comes before it.
    /// - `~ TEXT` sends a prompt, which ends no line.
    /// - `board COLUMN...` sends the board of a status.
    /// - `mute` stops the answers to `ayt`.
    ///
    /// It hangs up at the end.
    pub fn start(parts: &[&str]) -> ScriptedServer {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (address, script) = (listener.local_addr().unwrap().to_string(), parts.join("\n"));
        let thread = std::thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            let mut commands = BufReader::new(stream.try_clone().unwrap()).lines();
            let mut send = |text: &str| _ = stream.write_all(text.as_bytes());
            let mut is_mute = false;
            for line in script.lines().map(str::trim_start).filter(|line| !line.is_empty()) {
                match line.split_once(' ').unwrap_or((line, "")) {
                    (">", awaited) => loop {
                        let command = commands.next().and_then(Result::ok);
                        if command.as_deref() != Some("ayt") || awaited == "ayt" {
                            break assert_eq!(command.as_deref(), Some(awaited));
                        } else if !is_mute {
                            send("9 yes\r\n1 5\r\n");
                        }
                    },
                    ("~", prompt) => send(prompt),
                    ("board", columns) => (columns.split(' ').enumerate())
                        .for_each(|(x, column)| send(&format!("22 {x:2}: {column}\r\n"))),
                    ("mute", _) => is_mute = true,
                    _ => send(&format!("{line}\r\n")),
                }
            }
        });
        ScriptedServer { address, thread }
    }

    /// Fails unless the client has sent just the commands of the script.
    pub fn finish(self) {
        assert!(self.thread.join().is_ok(), "the client did not keep to the script");
    }
}
