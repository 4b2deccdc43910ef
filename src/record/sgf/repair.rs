use crate::record::tree::NodeId;

/// A place where a file broke the syntax, and what the reader made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    pub offset: usize,
    pub node: Option<NodeId>,
    pub kind: RepairKind,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RepairKind {
    #[error("text outside any game is left out: \"{0}\"")]
    TextOutsideGame(String),
    #[error("text that is not SGF is left out: \"{0}\"")]
    StrayText(String),
    #[error("a \";\" is missing; a node begins here")]
    MissingSemicolon,
    #[error("an empty \"()\" is left out")]
    EmptyVariation,
    #[error("a node follows the end of a variation, and is read as one more variation")]
    NodeAfterVariation,
    #[error("the file ends before its last \")\" and may be truncated")]
    UnclosedFile,
    #[error("the file is truncated inside {0}; its text is kept as far as it goes")]
    TruncatedText(String),
    #[error("the file is truncated inside {0}, which is left out")]
    TruncatedProperty(String),
    #[error("a \"]\" inside {0} is not escaped, and is read as text")]
    UnescapedBracket(String),
    #[error("{written} is read as {name}, here and later")]
    OldName { written: String, name: String },
    #[error("{0} has no value, and is read as {0}[]")]
    MissingValue(String),
    #[error("{0} is repeated in one node; its values are merged")]
    MergedList(String),
    #[error("{0} is repeated in one node; all are kept")]
    Repeated(String),
    #[error("a line that is not understood is left out: \"{0}\"")]
    UnreadLine(String),
    #[error("the file ends before its game does, and may be truncated")]
    EndsEarly,
    #[error("{0}")]
    Assumed(&'static str),
}

impl RepairKind {
    /// Whether saving would lose text of the file, or make a guess at its meaning permanent.
    pub fn is_lossy(&self) -> bool {
        matches!(
            self,
            RepairKind::TextOutsideGame(_)
                | RepairKind::StrayText(_)
                | RepairKind::TruncatedProperty(_)
                | RepairKind::TruncatedText(_)
                | RepairKind::UnescapedBracket(_)
        )
    }
}

/// Text may have a stray control code or two, but the header of any binary format has more.
pub(super) fn is_binary(text: &str) -> bool {
    const CHARACTERS_EXAMINED: usize = 1 << 16;
    let is_code = |c: &char| c.is_ascii_control() && !c.is_whitespace() && *c != '\u{1b}';
    text.chars().take(CHARACTERS_EXAMINED).filter(is_code).nth(2).is_some()
}

/// The start of a file's text, short enough for a message and free of control codes.
pub fn excerpt(text: &str) -> String {
    if is_binary(text) {
        return "(binary data)".to_owned();
    }
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut shown: String = characters.by_ref().take(40).collect();
    if characters.next().is_some() {
        shown.push_str("...");
    }
    shown
}
