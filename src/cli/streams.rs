//! Reading and writing for the subcommands, where `-` is standard input or output.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::meter::Meter;
use super::options::{EncodingChoice, Input, Transfer};
use super::terminal::{printable, tell};
use crate::engine::EngineError;
use crate::files::{self, Inputs, OpenError, Opened, Overwrite};
use crate::record::formats::{Format, write_fen};
use crate::record::tree::{NodeId, Tree};
use crate::record::{Position, has_move};
use crate::study::collection::{Collection, Warning};
use crate::task::{Cancelled, Progress};

pub enum Failure {
    File {
        path: PathBuf,
        cause: String,
    },

    BadCall(String),
    Engine(EngineError),
    Other(String),
    /// The output has already said what is wrong.
    Told,
}

impl From<EngineError> for Failure {
    fn from(error: EngineError) -> Failure {
        Failure::Engine(error)
    }
}

impl From<Cancelled> for Failure {
    fn from(cancelled: Cancelled) -> Failure {
        Failure::Engine(cancelled.into())
    }
}

impl Failure {
    pub fn of_file(path: &Path, cause: impl Display) -> Failure {
        Failure::File { path: path.to_owned(), cause: cause.to_string() }
    }

    pub fn report(self) -> ExitCode {
        match self {
            Failure::File { path, cause } => tell(format!("yomi: {}: {cause}", path.display())),

            Failure::BadCall(cause) => {
                tell(format!("yomi: {cause}"));
                return ExitCode::from(2);
            }
            Failure::Engine(EngineError::Cancelled(_)) => {
                tell("yomi: interrupted");
                return ExitCode::from(130);
            }
            Failure::Engine(cause) => format!("yomi: {cause}").lines().for_each(tell),
            Failure::Other(cause) => tell(format!("yomi: {cause}")),
            Failure::Told => {}
        }
        ExitCode::FAILURE
    }
}

pub struct InputFile {
    pub collection: Collection,
    pub inputs: Inputs,
}

impl InputFile {
    pub fn first_game(&self) -> NodeId {
        self.collection.games().next().unwrap_or(NodeId::COLLECTION)
    }

    pub fn end_of_main_line(&self) -> NodeId {
        let root = self.first_game();
        self.collection.tree.main_line(root).last().unwrap_or(root)
    }

    /// For work that also reads a network, or the files of an engine.
    pub fn also_reading(self, paths: impl IntoIterator<Item = PathBuf>) -> InputFile {
        InputFile { inputs: self.inputs.and_paths(paths), ..self }
    }
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn read(path: &Path, encoding: EncodingChoice) -> Result<InputFile, Failure> {
    let progress = Progress::default();
    let read = || -> Result<InputFile, OpenError> {
        if is_standard_stream(path) {
            let bytes = files::read_stream(io::stdin(), 0)?;
            let collection = Collection::read_with(bytes, encoding.label, &progress)?;
            return Ok(InputFile { collection, inputs: Inputs::standard_input() });
        }
        let Opened { collection, origin } = files::open(path, encoding.label, &progress)?;
        Ok(InputFile { collection, inputs: Inputs::keeping(Some(origin)) })
    };
    read().map_err(|cause| Failure::of_file(path, cause))
}

/// `FILE:LINE:COLUMN: message`, the form that editors jump to.
pub fn located(path: &Path, Warning { member, location, cause, .. }: &Warning) -> String {
    let member = member.as_ref().map(|name| format!("/{name}")).unwrap_or_default();
    format!("{}{member}:{}:{}: {cause}", path.display(), location.line, location.column)
}

/// Reads the input of a subcommand that writes a file, tells its warnings, and checks the output.
/// `others` are the files that the work reads besides.
pub fn load(transfer: &Transfer, others: Vec<PathBuf>) -> Result<InputFile, Failure> {
    let source = load_file(&transfer.file, transfer.encoding)?.also_reading(others);
    check_output(&transfer.output, &source.inputs)?;
    Ok(source)
}

/// Fails now where [`store`] would fail only after the work.
pub fn check_output(path: &Path, inputs: &Inputs) -> Result<(), Failure> {
    let checked = match Format::of_path(path) {
        _ if is_standard_stream(path) => Ok(()),
        Format::Fen => files::check_derived(path, inputs),
        _ => files::check_save(path, inputs),
    };
    checked.map_err(|cause| not_writable(path, cause))
}

pub fn not_writable(path: &Path, cause: impl Display) -> Failure {
    Failure::of_file(path, format!("cannot be written: {cause}"))
}

pub fn load_file(path: &Path, encoding: EncodingChoice) -> Result<InputFile, Failure> {
    let source = read(path, encoding)?;
    source.collection.warnings.iter().for_each(|warning| tell(located(path, warning)));
    Ok(source)
}

/// The records in and below a folder, as one collection.
pub fn load_folder(path: &Path, encoding: EncodingChoice) -> Result<InputFile, Failure> {
    let collection = files::open_folder(path, encoding.label, &Progress::default())
        .map_err(|cause| Failure::of_file(path, cause))?;
    collection.warnings.iter().for_each(|warning| tell(located(path, warning)));
    Ok(InputFile { collection, inputs: Inputs::default().and_paths([path.to_owned()]) })
}

/// A file's contents on standard output: exact for a pipe, harmless for a terminal.
pub fn print_text(bytes: &[u8]) -> Result<(), Failure> {
    print(|out| match out.get_ref().is_terminal() {
        true => String::from_utf8_lossy(bytes)
            .lines()
            .try_for_each(|line| writeln!(out, "{}", printable(line))),
        false => out.write_all(bytes),
    })
}

pub fn not_saved(path: &Path, cause: impl Display) -> Failure {
    Failure::of_file(path, format!("not saved: {cause}"))
}

pub fn store(source: &InputFile, path: &Path) -> Result<(), Failure> {
    if is_standard_stream(path) {
        let mut sgf = Vec::new();
        source.collection.write(&mut sgf).map_err(|cause| not_saved(path, cause))?;
        return print_text(&sgf);
    }
    let (tree, inputs) = (&source.collection.tree, &source.inputs);
    if Format::of_path(path) == Format::Fen {
        let ends =
            source.collection.games().map(|root| tree.main_line(root).last().unwrap_or(root));
        let lines = ends.map(|end| write_fen(&Position::at(tree, end)).map(|line| line + "\n"));
        let text: String =
            lines.collect::<Result<_, _>>().map_err(|cause| not_saved(path, cause))?;
        return files::write_derived(text.as_bytes(), path, inputs)
            .map_err(|cause| not_saved(path, cause));
    }
    let saved = while_saving(path, |progress| {
        files::save(tree, path, inputs, Overwrite::IfUnchanged, progress)
    })?;
    if let Some(backup) = saved.backup {
        tell(format!("yomi: the original is kept as {}", backup.display()));
    }
    Ok(())
}

/// Stores under a name that the user has not given, and so replaces nothing.
pub fn store_new(source: &InputFile, wanted: &Path) -> Result<(), Failure> {
    let tree = &source.collection.tree;
    let path = while_saving(wanted, |progress| files::save_new(tree, wanted, progress))?;
    if path != wanted {
        tell(format!("{} exists, so the copy is {}.", wanted.display(), path.display()));
    }
    Ok(())
}

/// Under a meter Ctrl+C cancels the save, which then removes its temporary file.
fn while_saving<T, E: Display>(
    path: &Path,
    save: impl FnOnce(&Progress) -> Result<T, E>,
) -> Result<T, Failure> {
    let meter = Meter::start_despite_interrupt("Saving");
    save(&meter.progress).map_err(|cause| {
        meter.progress.check().map_or_else(Failure::from, |()| not_saved(path, cause))
    })
}

/// Writes to standard output. A reader that stops early, as `head` does, is no failure.
pub fn print(
    write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>,
) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::of_file(Path::new("standard output"), error))
        }
        _ => Ok(()),
    }
}

/// Calls `write` on each file that can be read, and names the others on standard error.
pub fn for_each_file(
    input: &Input,
    all_read: &mut bool,
    mut write: impl FnMut(&Path, &mut Collection) -> io::Result<()>,
) -> io::Result<()> {
    for path in &input.files {
        match read(path, input.encoding) {
            Ok(mut source) => write(path, &mut source.collection)?,
            Err(failure) => {
                failure.report();
                *all_read = false;
            }
        }
    }
    Ok(())
}

/// The node that `--move` names on the main line, or else its end.
pub fn node_after(tree: &Tree, root: NodeId, after: Option<usize>) -> Result<NodeId, Failure> {
    let moves = Vec::from_iter(tree.main_line(root).filter(|&node| has_move(tree, node)));
    // After move N means just before the next one, so that setup in between counts.
    let node = match after {
        Some(count) if count > moves.len() => {
            return Err(Failure::BadCall(format!(
                "the main line has only {}",
                counted(moves.len(), "move", "moves")
            )));
        }
        Some(count) if count < moves.len() => tree.parent(moves[count]),
        _ => tree.main_line(root).last(),
    };
    Ok(node.unwrap_or(root))
}

/// `1 leaf`, `2 leaves`.
pub fn counted(count: impl TryInto<u64>, one: &str, many: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {}", if count == 1 { one } else { many })
}
