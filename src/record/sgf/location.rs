use std::fmt;

/// A place in a file, counted from 1 and in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("sgf-line-column", line = self.line, column = self.column))
    }
}

/// Turns ascending byte offsets into locations in one pass over the text.
pub struct Locator<'a> {
    bytes: &'a [u8],
    offset: usize,
    location: Location,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        Locator { bytes: text.as_bytes(), offset: 0, location: Location { line: 1, column: 1 } }
    }

    pub fn advance_to(&mut self, offset: usize) -> Location {
        while self.offset < offset.min(self.bytes.len()) {
            let byte = self.bytes[self.offset];
            self.offset += 1;
            if byte == b'\n' || (byte == b'\r' && self.bytes.get(self.offset) != Some(&b'\n')) {
                self.location = Location { line: self.location.line + 1, column: 1 };
            } else if byte & 0xC0 != 0x80 {
                self.location.column += 1;
            }
        }
        self.location
    }
}
