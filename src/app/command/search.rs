//! Finding a command by its label, or by the words that people use for it.

use super::{Command, Menu};

impl Command {
    fn menu_words(self) -> String {
        let place = |menu: Menu| {
            let group = menu.groups().find(|group| group.commands.contains(&self))?;
            Some(format!("{} {}", menu.title(), group.submenu.map_or("", |title| title())))
        };
        Menu::ALL.into_iter().find_map(place).unwrap_or_default()
    }

    fn fit(self, typed: &str, words: &[&str]) -> Option<Fit> {
        let label = plain(self.label());
        let all_begin_a_word = |text: &str| {
            // "Sounds" and "sound" both find either.
            let stems = words
                .iter()
                .map(|word| word.strip_suffix('s').filter(|it| it.len() > 2).unwrap_or(word));
            stems.into_iter().all(|stem| text.split_whitespace().any(|word| word.starts_with(stem)))
        };
        let described = format!("{label} {}", self.other_words());
        if label == typed {
            Some(Fit::WholeLabel)
        } else if label.starts_with(typed) {
            Some(Fit::StartOfLabel)
        } else if all_begin_a_word(&label) {
            Some(Fit::WordsOfLabel)
        } else if all_begin_a_word(&described) {
            Some(Fit::OtherWords)
        } else if all_begin_a_word(&format!("{described} {}", plain(&self.menu_words()))) {
            Some(Fit::Menu)
        } else {
            words.iter().all(|word| label.contains(word)).then_some(Fit::InsideWords)
        }
    }

    /// The best first, and otherwise in the order of the menus.
    pub fn matching(typed: &str) -> Vec<Command> {
        let typed = plain(typed);
        let is_filler = |word: &str| tr!("palette-fillers").split(' ').any(|it| it == word);
        let mut words = Vec::from_iter(typed.split_whitespace());
        if words.iter().any(|word| !is_filler(word)) {
            words.retain(|word| !is_filler(word));
        }
        let fitting = Command::ALL.iter().filter_map(|&it| Some((it.fit(&typed, &words)?, it)));
        let mut found = Vec::from_iter(fitting);
        found.sort_by_key(|&(fit, _)| fit);
        found.into_iter().map(|(_, command)| command).collect()
    }
}

/// How a command answers to what was typed, from the best way to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    WholeLabel,
    StartOfLabel,
    WordsOfLabel,
    OtherWords,
    Menu,
    InsideWords,
}

/// Without capitals and punctuation, and in the labels' British spelling.
fn plain(text: &str) -> String {
    let text = text.trim().to_lowercase().replace(['…', '?', ':', ','], "");
    text.replace("color", "colour").replace("analyz", "analys").replace("memoriz", "memoris")
}

#[cfg(test)]
mod tests {
    use super::Command::{self, *};

    #[test]
    fn everyday_words_find_their_command_among_the_first_three() {
        for (typed, meant) in [
            ("print", Print),
            ("print", Export),
            ("insert", ToolInsert),
            ("print a handout", Export),
            ("Settings", Preferences),
            ("analyze my game", Review),
            ("swap colors", SwapColors),
            ("komi", GameInfo),
            ("remove variations", DeleteBranch),
            ("practice", Drill),
            ("search games", Explorer),
            ("make a problem", NewProblem),
            ("help", Manual),
            ("ordinate", Coordinates),
        ] {
            let found = Command::matching(typed);
            assert!(found.iter().take(3).any(|&it| it == meant), "{typed}: {found:?}");
        }
        assert_eq!(Command::matching("the spreadsheet"), []);
    }

    #[test]
    fn a_whole_label_finds_its_own_command_first_and_nothing_typed_finds_all() {
        for &command in Command::ALL {
            assert_eq!(Command::matching(command.label())[0], command);
        }
        assert_eq!(Command::matching(" "), Command::ALL);
    }
}
