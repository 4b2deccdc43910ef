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
    #[error("{}", tr!("sgf-text-outside-game", text = .0))]
    TextOutsideGame(String),
    #[error("{}", tr!("sgf-stray-text", text = .0))]
    StrayText(String),
    #[error("{}", tr!("sgf-missing-semicolon"))]
    MissingSemicolon,
    #[error("{}", tr!("sgf-empty-variation"))]
    EmptyVariation,
    #[error("{}", tr!("sgf-node-after-variation"))]
    NodeAfterVariation,
    #[error("{}", tr!("sgf-unclosed-file"))]
    UnclosedFile,
    #[error("{}", tr!("sgf-truncated-text", text = .0))]
    TruncatedText(String),
    #[error("{}", tr!("sgf-truncated-property", text = .0))]
    TruncatedProperty(String),
    #[error("{}", tr!("sgf-unescaped-bracket", text = .0))]
    UnescapedBracket(String),
    #[error("{}", tr!("sgf-old-name", written, name))]
    OldName { written: String, name: String },
    #[error("{}", tr!("sgf-missing-value", text = .0))]
    MissingValue(String),
    #[error("{}", tr!("sgf-merged-list", text = .0))]
    MergedList(String),
    #[error("{}", tr!("sgf-repeated", text = .0))]
    Repeated(String),
    #[error("{}", tr!("sgf-unread-line", text = .0))]
    UnreadLine(String),
    #[error("{}", tr!("sgf-ends-early"))]
    EndsEarly,
    #[error("{}", tr!("sgf-uncounted-dum"))]
    UncountedDum,
    #[error("{}", tr!("sgf-assumed-colors"))]
    AssumedColors,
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
        return tr!("sgf-binary-data").to_owned();
    }
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut shown: String = characters.by_ref().take(40).collect();
    if characters.next().is_some() {
        shown.push_str("...");
    }
    shown
}
