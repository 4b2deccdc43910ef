//! Lists and runs of sentences, whose punctuation each language has its own.

/// A text without the numbers that the system gives its errors, such as `(os error 2)`.
pub fn plainly(text: impl ToString) -> String {
    let mut text = text.to_string();
    while let Some(start) = text.find(" (os error ")
        && let Some(length) = text[start..].find(')')
    {
        text.replace_range(start..=start + length, "");
    }
    text
}

/// An error's text, which is written to follow a colon, as it begins a message.
pub fn sentence(text: impl ToString) -> String {
    let mut text = plainly(text);
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}

/// `27,336`.
pub fn grouped(count: impl TryInto<u64>) -> String {
    let digits = count.try_into().unwrap_or(u64::MAX).to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    Vec::from_iter(groups).join(",")
}

/// [`sentence`], with its full stop.
pub fn whole_sentence(text: impl ToString) -> String {
    tr!("sentence-ended", text = sentence(text))
}

fn joined(parts: impl IntoIterator<Item: ToString>, gap: &str) -> String {
    Vec::from_iter(parts.into_iter().map(|part| part.to_string())).join(gap)
}

/// A sentence of a `paragraph!`, which may be absent.
pub trait Sentence {
    fn text(self) -> Option<String>;
}

impl Sentence for &str {
    fn text(self) -> Option<String> {
        Some(self.to_owned())
    }
}

impl Sentence for String {
    fn text(self) -> Option<String> {
        Some(self)
    }
}

impl<T: Sentence> Sentence for Option<T> {
    fn text(self) -> Option<String> {
        self?.text()
    }
}

pub fn sentences(whole: impl IntoIterator<Item: ToString>) -> String {
    joined(whole, tr!("sentence-gap"))
}

/// `A, B, C`.
pub fn list(items: impl IntoIterator<Item: ToString>) -> String {
    joined(items, tr!("list-gap"))
}

/// `A, B and C`.
pub fn list_with_and(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => tr!("list-and", others = list(others), last),
        _ => list(items),
    }
}

/// `A or B or C`.
pub fn list_with_or(items: Vec<String>) -> String {
    items.into_iter().reduce(|others, last| tr!("list-or", others, last)).unwrap_or_default()
}
