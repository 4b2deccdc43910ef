//! Fetches one file whose size and checksum are known. This is Yomi's only use of the internet.

use std::io::Read;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use sha2::{Digest, Sha256};

use crate::task::{Cancelled, Progress};

const CHUNK_BYTES: usize = 1 << 16;
const CANCEL_CHECK: Duration = Duration::from_millis(50);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum DownloadError {
    #[error("{}", tr!("download-unreachable", cause = .0))]
    Unreachable(String),
    #[error("{}", tr!("download-refused", status = .0))]
    Refused(u16),
    #[error("{}", tr!("download-broken-off"))]
    BrokenOff,
    #[error("{}", tr!("download-stalled", count = .0))]
    Stalled(u64),
    #[error("{}", tr!("download-wrong-content"))]
    WrongContent,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

pub struct Download<'a> {
    pub url: &'a str,
    pub bytes: usize,
    /// The checksum in lower-case hexadecimal.
    pub sha256: &'a str,
    /// How long the server may be silent.
    pub patience: Duration,
}

/// Sends the body in pieces until it ends or nobody listens.
fn receive(
    url: &str,
    pieces: &SyncSender<Result<Vec<u8>, DownloadError>>,
) -> Result<(), DownloadError> {
    // This fails only if it has been done before.
    #[expect(deprecated, reason = "ring lacks only post-quantum ciphers, and the file is public")]
    rustls::crypto::ring::default_provider().install_default().ok();
    let response = ureq::get(url).call().map_err(|error| match error {
        ureq::Error::StatusCode(status) => DownloadError::Refused(status),
        ureq::Error::Io(cause) => DownloadError::Unreachable(cause.to_string()),
        cause => DownloadError::Unreachable(cause.to_string()),
    })?;
    let mut body = response.into_body().into_reader();
    let mut buffer = vec![0; CHUNK_BYTES];
    loop {
        let length = body.read(&mut buffer).map_err(|_| DownloadError::BrokenOff)?;
        if length == 0 || pieces.send(Ok(buffer[..length].to_vec())).is_err() {
            return Ok(());
        }
    }
}

impl Download<'_> {
    pub fn fetch(&self, progress: &Progress) -> Result<Vec<u8>, DownloadError> {
        // A blocked read cannot be cancelled, so it gets a thread that can be left behind.
        let ((sender, pieces), url) = (mpsc::sync_channel(4), self.url.to_owned());
        std::thread::spawn(move || receive(&url, &sender).or_else(|error| sender.send(Err(error))));
        let (mut content, mut last_heard) = (Vec::new(), Instant::now());
        while content.len() <= self.bytes {
            progress.report(content.len(), self.bytes)?;
            match pieces.recv_timeout(CANCEL_CHECK) {
                Ok(piece) => {
                    content.extend(piece?);
                    last_heard = Instant::now();
                }
                Err(RecvTimeoutError::Timeout) if last_heard.elapsed() < self.patience => {}
                Err(RecvTimeoutError::Timeout) => {
                    return Err(DownloadError::Stalled(self.patience.as_secs()));
                }
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        let checksum: String =
            Sha256::digest(&content).iter().map(|byte| format!("{byte:02x}")).collect();
        if checksum == self.sha256 { Ok(content) } else { Err(DownloadError::WrongContent) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::serve_once;

    /// Fetches "abc", whose checksum is the first example of the SHA-256 standard.
    fn fetch(url: &str, patience: Duration, progress: &Progress) -> Result<Vec<u8>, DownloadError> {
        let sha256 = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        Download { url, bytes: 3, sha256, patience }.fetch(progress)
    }

    #[test]
    fn only_the_whole_right_file_is_accepted() {
        let answered = |response: &str| {
            let url = serve_once(format!("HTTP/1.1 {response}").into_bytes(), || {});
            fetch(&url, Duration::MAX, &Progress::default())
        };
        assert_eq!(answered("200 OK\r\nContent-Length: 3\r\n\r\nabc"), Ok(b"abc".to_vec()));
        let reply = "200 OK\r\nContent-Length: 3\r\n\r\nabd";
        assert_eq!(answered(reply), Err(DownloadError::WrongContent));
        let reply = "200 OK\r\nContent-Length: 999\r\n\r\nabcd";
        assert_eq!(answered(reply), Err(DownloadError::WrongContent));
        let reply = "200 OK\r\nContent-Length: 3\r\n\r\nab";
        assert_eq!(answered(reply), Err(DownloadError::BrokenOff));
        let reply = "404 Not Found\r\nContent-Length: 0\r\n\r\n";
        assert_eq!(answered(reply), Err(DownloadError::Refused(404)));
    }

    #[test]
    fn a_silent_server_is_given_up_or_cancelled() {
        let head = b"HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\na";
        let (_keeps_silent, ends) = mpsc::channel::<()>();
        let url = serve_once(head.into(), move || ends.recv().unwrap_or_default());
        let expected = Err(DownloadError::Stalled(0));
        assert_eq!(fetch(&url, Duration::ZERO, &Progress::default()), expected);

        let ((_keeps_silent, ends), progress) = (mpsc::channel::<()>(), Progress::default());
        let user = progress.clone();
        let url = serve_once(head.into(), move || {
            user.cancel();
            ends.recv().unwrap_or_default();
        });
        assert_eq!(fetch(&url, Duration::MAX, &progress), Err(Cancelled.into()));
    }
}
