//! The words after a command's name, as typed values.

use std::collections::VecDeque;

use super::GtpFailure;
use crate::go::{BoardSize, Color, Vertex};

#[derive(Clone)]
pub struct Arguments<'a>(VecDeque<&'a str>);

impl<'a> Arguments<'a> {
    pub fn new(words: VecDeque<&'a str>) -> Arguments<'a> {
        Arguments(words)
    }

    pub fn word(&mut self) -> Result<&'a str, GtpFailure> {
        self.0.pop_front().ok_or(GtpFailure::Syntax)
    }

    pub fn count(&mut self) -> Result<u32, GtpFailure> {
        self.word()?.parse().map_err(|_| GtpFailure::Syntax)
    }

    pub fn real(&mut self) -> Result<f64, GtpFailure> {
        self.word()?
            .parse()
            .ok()
            .filter(|number: &f64| number.is_finite())
            .ok_or(GtpFailure::Syntax)
    }

    pub fn color(&mut self) -> Result<Color, GtpFailure> {
        match self.word()?.to_ascii_lowercase().as_str() {
            "b" | "black" => Ok(Color::Black),
            "w" | "white" => Ok(Color::White),
            _ => Err(GtpFailure::Syntax),
        }
    }

    pub fn switch(&mut self) -> Result<bool, GtpFailure> {
        self.word()?.to_ascii_lowercase().parse().map_err(|_| GtpFailure::Syntax)
    }

    /// Takes nothing if the next word is not what `read` reads.
    pub fn optional<T>(&mut self, read: fn(&mut Self) -> Result<T, GtpFailure>) -> Option<T> {
        let mut rest = self.clone();
        read(&mut rest).ok().inspect(|_| *self = rest)
    }

    /// A vertex that only a larger board has is well formed, but illegal.
    pub fn vertex(&mut self, size: BoardSize) -> Result<Vertex, GtpFailure> {
        let word = self.word()?;
        let is_well_formed = || Vertex::named(word, BoardSize::LARGEST_IN_GTP).is_some();
        Vertex::named(word, size).ok_or_else(|| {
            if is_well_formed() { GtpFailure::IllegalMove } else { GtpFailure::Syntax }
        })
    }

    pub fn vertices(&mut self, size: BoardSize) -> Result<Vec<Vertex>, GtpFailure> {
        (0..self.0.len()).map(|_| self.vertex(size)).collect()
    }

    /// The last word, if it is a number and not the only one.
    pub fn closing_count(&mut self) -> Option<u32> {
        let count = self.0.back()?.parse().ok().filter(|_| self.0.len() > 1)?;
        self.0.pop_back().map(|_| count)
    }

    pub fn rest(&mut self) -> Result<String, GtpFailure> {
        let first = self.word()?.to_owned();
        Ok(self.0.drain(..).fold(first, |text, word| text + " " + word))
    }
}
