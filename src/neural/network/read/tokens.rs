//! The words and arrays of a network file. An array is numbers as text, or `@BIN@` and then
//! little-endian floats.

use std::io::{BufRead, ErrorKind};
use std::str::FromStr;

use crate::neural::{Damage, NetworkError, Novelty};
use crate::task::Progress;

const BINARY_MARK: &[u8] = b"@BIN@";
const MAX_WORD_BYTES: usize = 256;
const LATER_OPTION: NetworkError = NetworkError::Unsupported(Novelty::LaterOption);

pub struct Tokens<'a> {
    input: &'a mut dyn BufRead,
    progress: &'a Progress,
}

fn unreadable(error: std::io::Error) -> NetworkError {
    match error.kind() {
        ErrorKind::UnexpectedEof => NetworkError::Damaged(Damage::EarlyEnd),
        ErrorKind::InvalidInput | ErrorKind::InvalidData => NetworkError::Damaged(Damage::Packing),
        _ => NetworkError::Unreadable(error.to_string()),
    }
}

impl<'a> Tokens<'a> {
    pub fn new(input: &'a mut dyn BufRead, progress: &'a Progress) -> Tokens<'a> {
        Tokens { input, progress }
    }

    fn peek(&mut self) -> Result<Option<u8>, NetworkError> {
        Ok(self.input.fill_buf().map_err(unreadable)?.first().copied())
    }

    /// The byte that follows the blanks.
    fn skip_blanks(&mut self) -> Result<Option<u8>, NetworkError> {
        while self.peek()?.is_some_and(|byte| byte.is_ascii_whitespace()) {
            self.progress.check()?;
            self.input.consume(1);
        }
        self.peek()
    }

    pub fn word(&mut self) -> Result<String, NetworkError> {
        self.skip_blanks()?.ok_or(NetworkError::Damaged(Damage::EarlyEnd))?;
        let mut word = String::new();
        while let Some(byte) = self.peek()?.filter(|byte| !byte.is_ascii_whitespace()) {
            if !byte.is_ascii_graphic() || word.len() == MAX_WORD_BYTES {
                return Err(NetworkError::Damaged(Damage::Word));
            }
            word.push(byte.into());
            self.input.consume(1);
        }
        Ok(word)
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, NetworkError> {
        self.word()?.parse().map_err(|_| NetworkError::Damaged(Damage::Number))
    }

    pub fn skip(&mut self, words: usize) -> Result<(), NetworkError> {
        (0..words).try_for_each(|_| self.word().map(drop))
    }

    /// An option that is 0 or 1. A later KataGo may give it more values.
    pub fn switch(&mut self) -> Result<bool, NetworkError> {
        match self.number::<i64>()? {
            value @ (0 | 1) => Ok(value == 1),
            _ => Err(LATER_OPTION),
        }
    }

    /// Fields that are kept free for later use.
    pub fn reserved(&mut self, fields: usize) -> Result<(), NetworkError> {
        (0..fields).try_for_each(|_| if self.switch()? { Err(LATER_OPTION) } else { Ok(()) })
    }

    /// The array grows as its numbers arrive, whatever `count` the file has claimed.
    pub fn array(&mut self, count: usize) -> Result<Vec<f32>, NetworkError> {
        self.progress.check()?;
        let mut numbers = Vec::new();
        if self.skip_blanks()? == Some(BINARY_MARK[0]) {
            let mut mark = [0; BINARY_MARK.len()];
            self.input.read_exact(&mut mark).map_err(unreadable)?;
            if mark != BINARY_MARK {
                return Err(NetworkError::Damaged(Damage::Array));
            }
            let mut chunk = [[0; 4]; 1024];
            while numbers.len() < count {
                let chunk = &mut chunk[..(count - numbers.len()).min(1024)];
                self.input.read_exact(chunk.as_flattened_mut()).map_err(unreadable)?;
                numbers.extend(chunk.iter().map(|&bytes| f32::from_le_bytes(bytes)));
            }
        } else {
            for _ in 0..count {
                numbers.push(self.number()?);
            }
        }
        let is_finite = numbers.iter().all(|number| number.is_finite());
        is_finite.then_some(numbers).ok_or(NetworkError::Damaged(Damage::Weight))
    }

    /// Reading up to the end is what makes gzip compare its checksum.
    pub fn end(&mut self) -> Result<(), NetworkError> {
        self.skip_blanks()?.map_or(Ok(()), |_| Err(NetworkError::Damaged(Damage::LateEnd)))
    }
}
