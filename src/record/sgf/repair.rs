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
    #[error("{}", tr!("sgf-text-outside-any", text = .0))]
    TextOutsideGame(String),
    #[error("{}", tr!("sgf-text-not", text = .0))]
    StrayText(String),
    #[error("{}", tr!("sgf-missing-node-begins"))]
    MissingSemicolon,
    #[error("{}", tr!("sgf-empty-left-out"))]
    EmptyVariation,
    #[error("{}", tr!("sgf-node-follows-end"))]
    NodeAfterVariation,
    #[error("{}", tr!("sgf-file-ends-before-last"))]
    UnclosedFile,
    #[error("{}", tr!("sgf-file-truncated-inside-text", text = .0))]
    TruncatedText(String),
    #[error("{}", tr!("sgf-file-truncated-inside", text = .0))]
    TruncatedProperty(String),
    #[error("{}", tr!("sgf-inside-not-escaped", text = .0))]
    UnescapedBracket(String),
    #[error("{}", tr!("sgf-is-read-as", written, name))]
    OldName { written: String, name: String },
    #[error("{}", tr!("sgf-no-value-read", text = .0))]
    MissingValue(String),
    #[error("{}", tr!("sgf-repeated-one-node-values", text = .0))]
    MergedList(String),
    #[error("{}", tr!("sgf-repeated-one-node", text = .0))]
    Repeated(String),
    #[error("{}", tr!("sgf-line-not-understood", text = .0))]
    UnreadLine(String),
    #[error("{}", tr!("sgf-file-ends-before"))]
    EndsEarly,
    #[error("{}", tr!("sgf-extra-points-dum"))]
    UncountedDum,
    #[error("{}", tr!("sgf-old-kind-ngf"))]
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
