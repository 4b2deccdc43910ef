//! An engine's command line as text and as words. No shell ever sees it.

/// Splits at blanks and honours quotes, as a shell would, but expands nothing.
pub fn split(command_line: &str) -> Result<Vec<String>, shell_words::ParseError> {
    // On Windows a backslash belongs to a path.
    let line =
        if cfg!(windows) { command_line.replace('\\', "/") } else { command_line.to_owned() };
    shell_words::split(&line)
}

/// The text that [`split`] reads as these words.
pub fn join(words: &[&str]) -> String {
    if !cfg!(windows) {
        return shell_words::join(words);
    }
    // A shell's quoting would escape an apostrophe with a backslash. No Windows path has a `"`.
    let quoted = |word: &&str| match word.contains([' ', '\'', '#']) {
        true => format!("\"{word}\""),
        false => (*word).to_owned(),
    };
    Vec::from_iter(words.iter().map(quoted)).join(" ")
}

#[cfg(test)]
mod tests {
    use std::path::{Path, PathBuf};

    use super::*;

    #[test]
    fn a_path_with_blanks_an_apostrophe_or_other_letters_stays_one_word() {
        for folder in ["Go engines", "O'Neil", "囲碁", "#1 $HOME"] {
            let program = PathBuf::from_iter([folder, "katago"]);
            let words = split(&join(&[&program.to_string_lossy(), "gtp"])).unwrap();
            assert_eq!(Vec::from_iter(words.iter().map(Path::new)), [&program, Path::new("gtp")]);
        }
    }
}
