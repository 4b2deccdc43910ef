//! `yomi gtp`.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::args::ServerOptions;
use super::streams::{Failure, is_standard_stream, load_file};
use super::terminal::tell;
use crate::engine::builtin::{Book, Searcher};
use crate::engine::server::{Player, serve};
use crate::task::Progress;

pub fn run(options: ServerOptions) -> Result<(), Failure> {
    let mut book = Book::default();
    if let Some(path) = &options.book {
        if is_standard_stream(path) {
            return Err(Failure::BadCall(
                "the book must be a file, as standard input carries the commands".to_owned(),
            ));
        }
        book = Book::of(&load_file(path, options.encoding)?.collection.tree);
        if book.is_empty() {
            tell(format!("yomi: warning: {} has no rated variation to play from", path.display()));
        }
    }
    let searcher = options
        .network
        .path()
        .map(|path| Searcher::load(&path, &Progress::default()))
        .transpose()?;
    let ServerOptions { name, visits, level, rules, .. } = options;
    let player = Player { name, book, searcher, visits, level: level.level };
    match serve(io::stdin().lock(), io::stdout(), player, rules.set.rules()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::of_file(Path::new("GTP"), error))
        }
        _ => Ok(()),
    }
}
