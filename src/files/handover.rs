//! Handing files to a window that is open already, by a channel that only this user can reach.
//!
//! The window that listens holds a lock, which the system frees however that window ends. A caller
//! sends the paths as a line of JSON, and the window answers with one byte once it has them.

use std::ffi::OsString;
use std::fs::TryLockError;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{env, thread};

use interprocess::local_socket::prelude::*;
use interprocess::local_socket::{GenericFilePath, Listener, ListenerOptions, Stream};

use super::Folders;
use super::own::{Lock, make_private_folder};

/// After this long, a window that does not answer is passed over.
const PATIENCE: Duration = Duration::from_secs(4);
const RETRY_AFTER: Duration = Duration::from_millis(20);
const MAX_REQUEST_BYTES: u64 = 16 << 20;

pub struct Handover {
    /// The socket on Unix, and on Windows the file that names the pipe.
    address: PathBuf,
    lock: Lock,
    holds_lock: bool,
}

impl Handover {
    /// Each desktop has its own, so that a file never opens on another screen of the same user.
    pub fn of_this_desktop(folders: &Folders) -> io::Result<Handover> {
        let session = ["DISPLAY", "WAYLAND_DISPLAY", "SESSIONNAME"].map(env::var_os);
        let desktop = crc32fast::hash(format!("{session:?}").as_bytes());
        let runtime =
            directories::BaseDirs::new().and_then(|it| Some(it.runtime_dir()?.join("yomi")));
        let folder = runtime.unwrap_or_else(|| folders.data.join("windows"));
        Handover::at(&folder, &format!("{desktop:08x}"))
    }

    fn at(folder: &Path, name: &str) -> io::Result<Handover> {
        make_private_folder(folder)?;
        let address = folder.join(name);
        let lock = Lock::open(&address.with_extension("lock"))?;
        Ok(Handover { address, lock, holds_lock: false })
    }

    /// Whether another window has taken the files. If not, the caller opens them itself.
    pub fn send(&mut self, files: &[PathBuf]) -> bool {
        let deadline = Instant::now() + PATIENCE;
        // Several files that are opened together each start a Yomi, and the first may not listen yet.
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.lock.file.try_lock() {
                Err(TryLockError::WouldBlock) => {}
                outcome => {
                    self.holds_lock = outcome.is_ok();
                    return false;
                }
            }
            let address = self.address.clone();
            let files = files.to_vec();
            let (sender, answer) = mpsc::channel();
            // A pipe on Windows has no timeout of its own.
            thread::spawn(move || sender.send(call(&address, &files)));
            if let Ok(Ok(())) = answer.recv_timeout(left) {
                return true;
            }
            thread::sleep(RETRY_AFTER);
        }
        false
    }

    /// Listens for the rest of the process, from the moment that no other window does. `take`
    /// returns `false` if the window is closing.
    pub fn listen(self, take: impl Fn(Vec<PathBuf>) -> bool + Send + Sync + 'static) {
        let take = Arc::new(take);
        // After a failure the lock is free again, and each file gets a window of its own.
        thread::spawn(move || -> io::Result<()> {
            let Handover { address, lock, holds_lock } = self;
            if !holds_lock {
                lock.file.lock()?;
            }
            for caller in bind(&address)?.incoming() {
                let caller = caller?;
                let take = Arc::clone(&take);
                thread::spawn(move || answer(&caller, &*take));
            }
            Ok(())
        });
    }
}

fn call(address: &Path, files: &[PathBuf]) -> io::Result<()> {
    // The window has another current folder, and JSON holds only an `OsString` exactly.
    let absolute = files.iter().map(|file| std::path::absolute(file).map(OsString::from));
    let request = serde_json::to_string(&absolute.collect::<io::Result<Vec<_>>>()?)? + "\n";
    let mut window = connect(address)?;
    window.write_all(request.as_bytes())?;
    window.read_exact(&mut [0])
}

fn answer(mut caller: &Stream, take: &impl Fn(Vec<PathBuf>) -> bool) -> io::Result<()> {
    let mut request = String::new();
    BufReader::new(caller.take(MAX_REQUEST_BYTES)).read_line(&mut request)?;
    let files: Vec<OsString> = serde_json::from_str(&request)?;
    if take(files.into_iter().map(PathBuf::from).collect()) {
        caller.write_all(b"\n")?;
    }
    Ok(())
}

/// The socket's folder keeps other users out.
#[cfg(unix)]
fn bind(address: &Path) -> io::Result<Listener> {
    let name = address.to_fs_name::<GenericFilePath>()?;
    ListenerOptions::new().name(name).try_overwrite(true).create_sync()
}

#[cfg(unix)]
fn connect(address: &Path) -> io::Result<Stream> {
    Stream::connect(address.to_fs_name::<GenericFilePath>()?)
}

/// All users share the names of pipes, so this one gets a name that nobody could take beforehand.
#[cfg(windows)]
fn bind(address: &Path) -> io::Result<Listener> {
    use interprocess::os::windows::local_socket::ListenerOptionsExt;
    use interprocess::os::windows::security_descriptor::SecurityDescriptor;

    // Allows all access to the pipe's owner (S-1-3-4), and none to anybody else.
    let owner_only = SecurityDescriptor::deserialize(widestring::u16cstr!("D:P(A;;GA;;;S-1-3-4)"))?;
    let pipe = format!(r"\\.\pipe\yomi-{:032x}", fastrand::u128(..));
    let options = ListenerOptions::new().name(pipe.as_str().to_fs_name::<GenericFilePath>()?);
    let listener = options.security_descriptor(owner_only).create_sync()?;
    std::fs::write(address, &pipe)?;
    Ok(listener)
}

#[cfg(windows)]
fn connect(address: &Path) -> io::Result<Stream> {
    Stream::connect(std::fs::read_to_string(address)?.to_fs_name::<GenericFilePath>()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listen(window: Handover) -> mpsc::Receiver<Vec<PathBuf>> {
        let (sender, received) = mpsc::channel();
        window.listen(move |files| sender.send(files).is_ok());
        received
    }

    #[test]
    fn the_first_window_keeps_its_files_and_takes_those_of_later_starts() {
        let folder = tempfile::tempdir().unwrap();
        let start = |desktop| Handover::at(&folder.path().join("windows"), desktop).unwrap();
        let files = ["two words.sgf", "定石/партия.sgf"].map(PathBuf::from);
        let mut first = start("desktop");
        assert!(!first.send(&files));

        // The second calls before the first listens.
        let (mut second, sent) = (start("desktop"), files.clone());
        let second = thread::spawn(move || second.send(&sent));
        thread::sleep(3 * RETRY_AFTER);
        let received = listen(first);
        assert!(second.join().unwrap());
        let absolute = files.each_ref().map(|file| std::path::absolute(file).unwrap());
        assert_eq!(Vec::from_iter(received.try_iter()), [absolute]);

        assert!(!start("another desktop").send(&files));
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            assert_eq!(folder.path().join("windows").metadata().unwrap().mode() & 0o777, 0o700);
        }
    }

    #[test]
    fn a_second_window_listens_once_the_first_has_gone_whatever_that_left() {
        let folder = tempfile::tempdir().unwrap();
        let start = || Handover::at(folder.path(), "desktop").unwrap();
        let mut first = start();
        assert!(!first.send(&[]));
        std::fs::write(&first.address, "left by a crash").unwrap();
        let received = listen(start());
        drop(first);
        let address = start().address;
        let mut attempts = (0..3000).inspect(|_| thread::sleep(RETRY_AFTER));
        assert!(attempts.any(|_| call(&address, &[]).is_ok()));
        assert_eq!(received.try_iter().count(), 1);

        // A window that is closing does not say that it has the files.
        drop(received);
        assert!(call(&address, &[]).is_err());
    }
}
