//! The folder in which an engine is started.

use std::path::{Path, PathBuf};

#[derive(Debug, PartialEq, Eq)]
pub enum WorkingFolder {
    /// The program's own, as in Sabaki. Command lines from there name files relative to it.
    Own(PathBuf),
    /// Yomi's, as in a shell.
    Current,
    /// A new one, removed with the process. KataGo writes logs wherever it runs, and aborts where
    /// it cannot.
    Temporary,
}

impl WorkingFolder {
    /// `program` is absolute. `is_bare_name` tells that the command line gave it without a folder.
    pub fn choose(
        program: &Path,
        is_bare_name: bool,
        arguments: &[String],
        current: &Path,
    ) -> Self {
        let Some(own) = program.parent() else { return WorkingFolder::Current };
        let holds_named_file = |folder: &Path| {
            let values = arguments.iter().flat_map(|word| word.split(['=', ',']));
            values.map(Path::new).any(|path| path.is_relative() && folder.join(path).is_file())
        };
        let is_katago = (program.file_name())
            .is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("katago"));
        // A command line that works in a shell goes on working.
        if holds_named_file(current) {
            WorkingFolder::Current
        } else if holds_named_file(own) {
            WorkingFolder::Own(own.to_owned())
        } else if is_katago && (is_bare_name || tempfile::tempfile_in(own).is_err()) {
            WorkingFolder::Temporary
        } else if is_bare_name {
            WorkingFolder::Current
        } else {
            WorkingFolder::Own(own.to_owned())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_engine_runs_in_its_own_folder_unless_its_command_line_needs_another() {
        let [own, current] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        std::fs::write(own.path().join("weights.gz"), "").unwrap();
        std::fs::write(current.path().join("script.py"), "").unwrap();
        let choose = |program: &str, is_bare_name, argument: &str| {
            let program = own.path().join(program);
            WorkingFolder::choose(&program, is_bare_name, &[argument.to_owned()], current.path())
        };
        let in_own = WorkingFolder::Own(own.path().to_owned());
        assert_eq!(choose("pachi", false, "--nodcnn"), in_own);
        assert_eq!(choose("leelaz", true, "--weights=weights.gz"), in_own);
        assert_eq!(choose("python3", false, "script.py"), WorkingFolder::Current);
        assert_eq!(choose("ssh", true, "host"), WorkingFolder::Current);
        assert_eq!(choose("katago", true, "gtp"), WorkingFolder::Temporary);
        assert_eq!(choose("gone/katago", false, "gtp"), WorkingFolder::Temporary);
    }
}
