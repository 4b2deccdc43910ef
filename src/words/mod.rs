//! The sentences of `i18n/`, in the user's language. Knows no Go.
//!
//! Until [`choose`] is called they are English, as they always are on the command line.

/// The message with this key, which is checked with its arguments against the English file when
/// compiling. An argument is `name = value`, or a variable's name alone.
///
/// Without arguments it is a `&'static str`, and otherwise a `String`.
macro_rules! tr {
    ($key:literal) => {{
        let _check = || i18n_embed_fl::fl!($crate::words::LOADER, $key);
        $crate::words::label($key)
    }};
    ($key:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        let _check = || i18n_embed_fl::fl!($crate::words::LOADER, $key, $($name = 0),+);
        $crate::words::message($key, &[$((stringify!($name), &tr!(@ $name $($value)?))),+])
    }};
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// Whole sentences, one after another. Each is a text, or an `Option` of one.
macro_rules! paragraph {
    ($($sentence:expr),+ $(,)?) => {
        $crate::words::sentences([$($crate::words::Sentence::text($sentence)),+].into_iter().flatten())
    };
}

mod phrases;

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::{LazyLock, Mutex, PoisonError};

use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentValue};
use i18n_embed::I18nAssets;
use i18n_embed::fluent::FluentLanguageLoader;
use i18n_embed::unic_langid::LanguageIdentifier;
pub use phrases::{
    Sentence, grouped, list, list_with_and, list_with_or, plainly, sentence, sentences,
    whole_sentence,
};

#[derive(rust_embed::Embed)]
#[folder = "i18n"]
struct BuiltIn;

pub static LOADER: LazyLock<FluentLanguageLoader> = LazyLock::new(|| {
    let english: LanguageIdentifier = "en".parse().unwrap_or_default();
    let loader = FluentLanguageLoader::new("yomi", english.clone());
    load(&loader, &BuiltIn, &[english]);
    loader
});

/// The window asks for hundreds in every frame, so each is made once.
static LABELS: LazyLock<Mutex<HashMap<&str, &str>>> = LazyLock::new(Mutex::default);

/// `GROUPED($count)` in a message.
fn in_groups<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(count)] => grouped(count.value as u64).into(),
        _ => FluentValue::Error,
    }
}

fn load(loader: &FluentLanguageLoader, files: &dyn I18nAssets, wanted: &[LanguageIdentifier]) {
    // It fails only without the English file, and then nothing compiles.
    i18n_embed::select(loader, files, wanted).ok();
    loader.with_bundles_mut(|bundle| {
        // The marks that isolate an argument's direction would end up in files and terminals.
        bundle.set_use_isolating(false);
        bundle.add_function("GROUPED", in_groups).ok();
    });
}

/// Takes the first of these languages, such as `ja-JP`, that has a file. English fills its gaps.
pub fn choose(wanted: impl Iterator<Item = String>) {
    load(&LOADER, &BuiltIn, &Vec::from_iter(wanted.filter_map(|tag| tag.parse().ok())));
    LABELS.lock().unwrap_or_else(PoisonError::into_inner).clear();
}

pub fn label(key: &'static str) -> &'static str {
    let mut labels = LABELS.lock().unwrap_or_else(PoisonError::into_inner);
    labels.entry(key).or_insert_with(|| LOADER.get(key).leak())
}

/// A number stays one, so that the message can choose its plural by it.
fn argument(value: &dyn Display) -> FluentValue<'static> {
    let text = value.to_string();
    // Fluent's plural rules panic on more digits, and a name such as 007 must not become 7.
    let is_figure = |number: &FluentNumber| {
        number.value.is_finite() && text.len() <= 12 && number.as_string() == text
    };
    text.parse().ok().filter(is_figure).map_or_else(|| text.into(), FluentValue::Number)
}

pub fn message(key: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let arguments = arguments.iter().map(|&(name, value)| (name, argument(value)));
    LOADER.get_args_fluent(key, Some(&FluentArgs::from_iter(arguments)))
}

pub fn attribute(key: &str, name: &str) -> Option<String> {
    LOADER.has_attr(key, name).then(|| LOADER.get_attr(key, name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_chooses_its_plural_and_any_other_text_stays_as_it_is() {
        let games = |games: &dyn Display| tr!("library-found", games);
        assert_eq!([games(&1), games(&27_336)], ["1 game.", "27,336 games."]);
        let lead = |points: &str| tr!("result-better-by", winner = "007", points);
        assert_eq!(lead("1"), "007 is better by 1 point");
        for points in ["1.0", "+1", "1e3", "NaN", "0.30000000000000004", "{ $winner }"] {
            assert_eq!(lead(points), format!("007 is better by {points} points"));
        }
    }
}
