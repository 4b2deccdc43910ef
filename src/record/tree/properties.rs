//! A node's properties, read in place from text such as `B[dd]C[a note]`.

use std::borrow::Cow;

use super::Span;

/// Well-formed property text: each name has at least one value, and each value is closed.
#[derive(Clone, Copy, Debug)]
pub struct Properties<'a> {
    text: &'a str,
    /// A first value whose end is known and need not be searched for.
    long_value: Option<Span>,
}

#[derive(Clone, Copy, Debug)]
pub struct Property<'a> {
    pub name: &'a str,
    /// The text from the first `[` to the last `]`.
    bracketed: &'a str,
    first_value_end: usize,
}

/// What stands between the brackets, escapes included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value<'a>(&'a str);

/// The first `]` at or after `from` that is not escaped.
#[inline(always)]
pub fn find_value_end(bytes: &[u8], mut from: usize) -> Option<usize> {
    // Most values are a point or a number, too short to repay the set-up of a vector search.
    for &byte in bytes.get(from..)?.iter().take(6) {
        match byte {
            b']' => return Some(from),
            b'\\' => break,
            _ => from += 1,
        }
    }
    find_long_value_end(bytes, from)
}

fn find_long_value_end(bytes: &[u8], mut from: usize) -> Option<usize> {
    loop {
        from += memchr::memchr2(b']', b'\\', bytes.get(from..)?)?;
        if bytes[from] == b']' {
            return Some(from);
        }
        from += 2;
    }
}

pub const PLAIN_MOVE_BYTES: usize = "B[dd]".len();

/// Whether the text begins with a move and nothing that could continue it. Most properties are
/// such moves, and skipping the general reader for them halves the time to load a tree.
#[inline(always)]
pub fn is_plain_move(bytes: &[u8]) -> bool {
    match bytes {
        [b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z', b']', rest @ ..] => {
            rest.first().is_none_or(|&next| next != b'[' && next > b' ')
        }
        _ => false,
    }
}

/// The length of a whole node that is a move within 19x19 and at most a short `V`, as nine nodes
/// in ten of a large tree are.
#[inline(always)]
pub fn plain_node_length(bytes: &[u8]) -> Option<usize> {
    let [b'B' | b'W', b'[', b'a'..=b's', b'a'..=b's', b']', rest @ ..] = bytes else { return None };
    let mut length = 0;
    if let [b'V', b'[', number @ ..] = rest {
        length = 2 + number.iter().take(16).take_while(|byte| matches!(byte, b'-'..=b'9')).count();
        (rest.get(length) == Some(&b']')).then_some(())?;
        length += 1;
    }
    matches!(rest[length..], [] | [b';' | b'(' | b')', ..] | [b'\n', b';' | b'(', ..])
        .then_some(PLAIN_MOVE_BYTES + length)
}

/// Makes any text safe to stand between brackets.
pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

impl<'a> Properties<'a> {
    pub fn new(text: &'a str) -> Self {
        Properties { text, long_value: None }
    }

    #[inline]
    pub(super) fn with_long_value(text: &'a str, long_value: Option<Span>) -> Self {
        Properties { text, long_value }
    }

    pub(super) fn longest_value(self) -> Span {
        let longest =
            self.iter().map(|property| property.value().0).max_by_key(|value| value.len());
        let start = longest.map_or(0, |value| value.as_ptr().addr() - self.text.as_ptr().addr());
        Span { start, end: start + longest.map_or(0, str::len) }
    }

    pub fn text(self) -> &'a str {
        self.text
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Property<'a>> {
        let mut position = 0;
        std::iter::from_fn(move || self.read_property(&mut position))
    }

    #[inline(always)]
    fn read_property(self, position: &mut usize) -> Option<Property<'a>> {
        let start = *position;
        match self.text.as_bytes().get(start..)? {
            [] => None,
            rest if is_plain_move(rest) => {
                *position += PLAIN_MOVE_BYTES;
                let (name, bracketed) = self.text.get(start..*position)?.split_at_checked(1)?;
                Some(Property { name, bracketed, first_value_end: 3 })
            }
            _ => self.read_any_property(position),
        }
    }

    #[inline]
    fn read_any_property(self, position: &mut usize) -> Option<Property<'a>> {
        let bytes = self.text.as_bytes();
        let skip_blanks = |mut at: usize| {
            while bytes.get(at).is_some_and(u8::is_ascii_whitespace) {
                at += 1;
            }
            at
        };
        let name_start = skip_blanks(*position);
        let mut name_end = name_start;
        while bytes.get(name_end)?.is_ascii_alphanumeric() {
            name_end += 1;
        }
        let open = skip_blanks(name_end);
        let first_close = match self.long_value {
            Some(known) if known.start == open + 1 => known.end,
            _ => find_value_end(bytes, open + 1)?,
        };
        let mut close = first_close;
        loop {
            *position = skip_blanks(close + 1);
            if bytes.get(*position) != Some(&b'[') {
                break;
            }
            close = find_value_end(bytes, *position + 1)?;
        }
        Some(Property {
            name: self.text.get(name_start..name_end)?,
            bracketed: self.text.get(open..=close)?,
            first_value_end: first_close - open,
        })
    }

    /// For a plain node, its move's name and its `V`.
    #[inline(always)]
    pub fn as_plain(self) -> Option<(&'a str, Option<Value<'a>>)> {
        let length = plain_node_length(self.text.as_bytes())?;
        Some((self.text.get(..1)?, self.text.get(PLAIN_MOVE_BYTES + 2..length - 1).map(Value)))
    }

    /// The first value of the first property of this name.
    pub fn get(self, name: &str) -> Option<Value<'a>> {
        self.iter().find(|property| property.name == name).map(Property::value)
    }

    /// Every value of every property of this name.
    pub fn values(self, name: &str) -> impl Iterator<Item = Value<'a>> {
        self.iter().filter(move |property| property.name == name).flat_map(Property::values)
    }

    /// The text with this property set to the given escaped values, or removed if there is none.
    /// It keeps its place, and all else keeps its spelling.
    pub fn with<S: AsRef<str>>(self, name: &str, values: &[S]) -> String {
        let brackets = values.iter().flat_map(|value| ["[", value.as_ref(), "]"]);
        let mut new = (!values.is_empty()).then(|| [name].into_iter().chain(brackets));
        let new_bytes: usize = new.clone().into_iter().flatten().map(str::len).sum();
        let mut text = String::with_capacity(self.text.len() + new_bytes);
        let (mut start, mut end) = (0, 0);
        while let Some(property) = self.read_property(&mut end) {
            let spelled = &self.text[start..end];
            if property.name != name {
                text.push_str(spelled);
            } else if let Some(new) = new.take() {
                text.extend(new);
                text.push_str(&spelled[spelled.trim_ascii_end().len()..]);
            }
            start = end;
        }
        text.truncate(text.trim_ascii_end().len());
        text.extend(new.into_iter().flatten());
        text
    }

    /// The text of the properties whose names pass.
    pub fn retained(self, keep: impl Fn(&str) -> bool) -> String {
        let kept = self.iter().filter(|property| keep(property.name));
        kept.flat_map(|property| [property.name, property.bracketed]).collect()
    }

    pub fn without(self, name: &str) -> String {
        self.with::<&str>(name, &[])
    }
}

impl<'a> Property<'a> {
    #[inline]
    pub fn value(self) -> Value<'a> {
        Value(self.bracketed.get(1..self.first_value_end).unwrap_or_default())
    }

    pub fn bracketed(self) -> &'a str {
        self.bracketed
    }

    pub fn values(self) -> impl Iterator<Item = Value<'a>> {
        let mut rest = self.bracketed.get(self.first_value_end + 1..).unwrap_or_default();
        let later = std::iter::from_fn(move || {
            let inside = rest.trim_ascii_start().strip_prefix('[')?;
            let end = find_value_end(inside.as_bytes(), 0)?;
            rest = &inside[end + 1..];
            Some(Value(&inside[..end]))
        });
        std::iter::once(self.value()).chain(later)
    }
}

impl<'a> Value<'a> {
    pub fn raw(self) -> &'a str {
        self.0
    }

    pub fn start(self, max_bytes: usize) -> Value<'a> {
        Value(&self.0[..self.0.floor_char_boundary(max_bytes)])
    }

    /// The text as its author meant it: no escapes, no soft line breaks, and `\n` between lines.
    pub fn text(self) -> Cow<'a, str> {
        if memchr::memchr2(b'\\', b'\r', self.0.as_bytes()).is_none() {
            return Cow::Borrowed(self.0);
        }
        let mut text = String::with_capacity(self.0.len());
        let mut characters = self.0.chars().peekable();
        while let Some(first) = characters.next() {
            let is_escaped = first == '\\';
            let character = if is_escaped { characters.next() } else { Some(first) };
            if let Some(line_break @ ('\r' | '\n')) = character {
                characters.next_if_eq(if line_break == '\r' { &'\n' } else { &'\r' });
                text.extend((!is_escaped).then_some('\n'));
            } else {
                text.extend(character);
            }
        }
        Cow::Owned(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_values_across_blanks_and_escapes() {
        let properties = Properties::new("AB [aa]\n[bb] C[a\\]b\\\\]XX[]");
        let names: Vec<_> = properties.iter().map(|property| property.name).collect();
        assert_eq!(names, ["AB", "C", "XX"]);
        assert_eq!(properties.values("AB").map(Value::raw).collect::<Vec<_>>(), ["aa", "bb"]);
        assert_eq!(properties.get("C").unwrap().text(), "a]b\\");
    }

    #[test]
    fn a_long_value_is_jumped_also_after_an_edit_moves_it() {
        let note = "long \\] ".repeat(1000);
        let mut tree = crate::record::tree::Tree::with_root(format!("B[aa]C[{note}][b]V[1]"));
        let node = tree.games().next().unwrap();
        for _ in 0..2 {
            let properties = tree.properties(node);
            assert_eq!(properties.values("C").map(Value::raw).collect::<Vec<_>>(), [&note, "b"]);
            assert_eq!(properties.get("V"), Some(Value("1")));
            let text = properties.with("B", &[""]).into();
            tree.apply(crate::record::tree::Edit::SetProperties { node, text });
        }
    }

    #[test]
    fn soft_breaks_vanish_and_hard_ones_become_newlines() {
        assert_eq!(Value("a\\\r\nb\r\n\r\nc\rd\\:").text(), "ab\n\nc\nd:");
    }

    #[test]
    fn setting_a_property_leaves_the_rest_as_spelled() {
        let properties = Properties::new("B[aa]\nV[1]\nXX[a\\:b] V[2]");
        assert_eq!(properties.with("V", &["3"]), "B[aa]\nV[3]\nXX[a\\:b]");
        assert_eq!(properties.without("V"), "B[aa]\nXX[a\\:b]");
        assert_eq!(Properties::new("B[aa]").with("C", &[escape("]\\")]), "B[aa]C[\\]\\\\]");
    }
}
