//! A file's bytes as text, and what there is to say about its encoding.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{RepairKind, parse};
use crate::task::Progress;

/// chardetng is slow, and has made up its mind long before this much text.
const DETECTION_BYTES: usize = 256 << 10;
/// With fewer bytes beyond ASCII, chardetng cannot tell one East Asian encoding from another.
const TELLING_BYTES: usize = 32;

/// Each costs a reading of the text before it.
const MAX_STRAY_DECLARATIONS: usize = 8;

/// How an encoding was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EncodingSource {
    User,
    Declared,
    Guessed,
    /// The text is ASCII, and names none.
    Unneeded,
}

/// A stretch of the text that had one encoding.
#[derive(Clone, Copy, Debug)]
pub struct EncodedRun {
    pub offset: usize,
    pub encoding: &'static Encoding,
    pub source: EncodingSource,
    /// Where the first bytes that did not decode were replaced.
    pub first_malformed: Option<usize>,
    /// chardetng's answer, where the bytes contradict the declared encoding.
    pub likelier: Option<&'static Encoding>,
}

pub struct Decoded {
    pub text: String,
    /// There is at least one.
    pub sections: Vec<EncodedRun>,
}

/// Decodes by the user's choice, else each game by its `CA`, else by chardetng's answer. A byte
/// order mark beats all three. A game without `CA` shares the encoding of the one before it.
pub fn decode(bytes: Vec<u8>, chosen: Option<&'static Encoding>) -> Decoded {
    let marked = Encoding::for_bom(&bytes).map(|(marked, _)| marked);
    let first = declarations(&bytes).next().map(|first| first.encoding);
    let changes = match first {
        Some(first) if chosen.or(marked).is_none() => encoding_changes(&bytes, first),
        _ => Vec::new(),
    };
    if changes.len() < 2 {
        let (text, section) = decode_section(bytes, chosen, marked.or(first));
        return Decoded { text, sections: vec![section] };
    }
    let mut decoded = Decoded { text: String::new(), sections: Vec::new() };
    for (index, change) in changes.iter().enumerate() {
        let end = changes.get(index + 1).map_or(bytes.len(), |next| next.offset);
        let (text, section) =
            decode_section(bytes[change.offset..end].to_vec(), None, Some(change.encoding));
        decoded.sections.push(section.shifted(decoded.text.len()));
        decoded.text.push_str(&text);
    }
    decoded
}

impl EncodedRun {
    /// For when this much text comes before its own.
    pub fn shifted(self, bytes: usize) -> EncodedRun {
        let first_malformed = self.first_malformed.map(|offset| offset + bytes);
        EncodedRun { offset: self.offset + bytes, first_malformed, ..self }
    }
}

fn decode_section(
    bytes: Vec<u8>,
    chosen: Option<&'static Encoding>,
    declared: Option<&'static Encoding>,
) -> (String, EncodedRun) {
    let (text, encoding, is_malformed) =
        chosen.or(declared).unwrap_or_else(|| guess_encoding(&bytes)).decode(&bytes);
    let source = match (chosen, declared) {
        (Some(_), _) => EncodingSource::User,
        (_, Some(_)) => EncodingSource::Declared,
        _ if encoding == UTF_8 && bytes.is_ascii() => EncodingSource::Unneeded,
        _ => EncodingSource::Guessed,
    };
    let may_be_wrong = source == EncodingSource::Declared
        && Encoding::for_bom(&bytes).is_none()
        && (is_malformed || (encoding != UTF_8 && !bytes.is_ascii()));
    let likelier = may_be_wrong.then(|| guess_encoding(&bytes)).filter(|&guessed| {
        let is_telling =
            || bytes.iter().filter(|byte| !byte.is_ascii()).nth(TELLING_BYTES).is_some();
        let differs = guessed != encoding && guessed.decode(&bytes).0 != text;
        differs
            && (is_malformed
                || guessed == UTF_8
                || (!guessed.is_single_byte() && (encoding.is_single_byte() || is_telling())))
    });
    let text = match text {
        // Already UTF-8: keep the buffer, as it may be hundreds of megabytes.
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            String::from_utf8(bytes).unwrap_or_default()
        }
        text => text.into_owned(),
    };
    let first_malformed = is_malformed.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    (text, EncodedRun { offset: 0, encoding, source, first_malformed, likelier })
}

pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTION_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// By its name on the web, or by its Windows code page, as Asian editors write it.
pub fn encoding_named(label: &[u8]) -> Option<&'static Encoding> {
    match &label.to_ascii_lowercase()[..] {
        b"cp932" => Some(encoding_rs::SHIFT_JIS),
        b"cp936" => Some(encoding_rs::GBK),
        b"cp949" => Some(encoding_rs::EUC_KR),
        b"cp950" => Some(encoding_rs::BIG5),
        label => Encoding::for_label_no_replacement(label),
    }
}

#[derive(Clone, Copy)]
struct Declaration {
    offset: usize,
    encoding: &'static Encoding,
}

/// Each `CA` that names an encoding. A claim of UTF-16 is ignored, since the claim itself was just
/// read as ASCII.
fn declarations(bytes: &[u8]) -> impl Iterator<Item = Declaration> {
    memchr::memmem::find_iter(bytes, b"CA[").filter_map(|offset| {
        let label = bytes[offset + 3..].iter().take(32).take_while(|&&byte| byte != b']');
        let encoding = encoding_named(&Vec::from_iter(label.copied()))
            .filter(|named| named.output_encoding() == *named)
            .filter(|_| !bytes[..offset].last().is_some_and(u8::is_ascii_uppercase))?;
        Some(Declaration { offset, encoding })
    })
}

/// The start of the file, and of each game that names another encoding than the one before.
fn encoding_changes(bytes: &[u8], first: &'static Encoding) -> Vec<Declaration> {
    let mut current = Declaration { offset: 0, encoding: first };
    let mut changes = vec![current];
    let mut stray = 0;
    let mut latest = 0;
    for Declaration { offset, encoding } in declarations(bytes) {
        let previous = std::mem::replace(&mut latest, offset);
        if encoding == current.encoding {
            continue;
        }
        let before = &bytes[current.offset..offset];
        let opens_node = |&open: &usize| before[open + 1..].trim_ascii_start().starts_with(b";");
        // A game that was pasted in as a variation keeps its `CA`, which then means nothing.
        let follows_whole_games = |&open: &usize| {
            let text = current.encoding.decode(&before[..open]).0.into_owned();
            parse(text, &Progress::default()).is_ok_and(|parsed| {
                parsed.repairs.iter().all(|repair| repair.kind != RepairKind::UnclosedFile)
            })
        };
        let is_first_of_its_game = |&open: &usize| current.offset + open > previous;
        let open = memchr::memrchr_iter(b'(', before).find(opens_node);
        match open.filter(is_first_of_its_game).filter(follows_whole_games) {
            Some(open) => {
                current = Declaration { offset: current.offset + open, encoding };
                changes.push(current);
            }
            None if stray == MAX_STRAY_DECLARATIONS => break,
            None => stray += 1,
        }
    }
    changes
}
