//! Finding a command by its label, or by the words that people use for it.

use super::{Command, Menu};

/// They say nothing about which command is meant.
const FILLERS: &[&str] =
    &["a", "an", "the", "my", "this", "to", "of", "for", "as", "how", "do", "i"];

impl Command {
    /// What people type for it that its label and its menu do not say. Many of these words come
    /// from Sabaki and KaTrain.
    fn other_words(self) -> &'static str {
        use Command::*;
        match self {
            NewGame => "create empty board size handicap",
            NewProblem => "make create compose tsumego life death puzzle exercise",
            Open => "load import sgf gib ngf ugf zip kifu game",
            OpenFolder => "load import directory collection",
            Merge => "combine join import",
            Reopen => "garbled characters charset chinese japanese korean text",
            Save => "write keep sgf",
            SaveAs => "rename copy sgf",
            SaveEachGame => "split collection",
            Export => {
                "print handout worksheet homework answers pdf html png svg image picture diagram screenshot kifu figures share"
            }
            Print => "handout worksheet homework pdf paper kifu",
            GameInfo => "players names rank komi handicap rules result date event properties",
            Games => "list collection problems manage reorder",
            Warnings => "errors repairs broken",
            Quit => "exit",
            Undo => "take back revert mistake",
            CopyDiagram => "ascii sensei's forum clipboard",
            ToolInsert => "add missing forgotten middle correct",
            DeleteNode => "remove erase move",
            DeleteBranch => "remove erase prune variation node move",
            PromoteVariation => "promote shift reorder",
            DemoteVariation => "demote shift reorder",
            MakeMainLine => "promote variation",
            Rotate => "turn transform",
            MirrorLeftRight => "flip horizontally transform",
            MirrorTopBottom => "flip vertically transform",
            SwapColors => "invert reverse black white",
            Preferences => "settings options configure",
            Pass => "tenuki skip",
            SwitchMover => "switch change turn player",
            ToolBlack | ToolWhite => "add place put setup edit position",
            ToolTriangle | ToolSquare | ToolCircle | ToolCross => "markup symbols",
            ToolLetters | ToolNumbers | ToolLabel => "markup labels text",
            ToolCount => "score scoring territory dead stones result who won",
            EditComment => "write add note text annotate",
            Hotspot => "bookmark",
            GoodMove => "mark tesuji annotate",
            BadMove => "mark blunder annotate",
            Start => "first beginning",
            End => "last",
            GoToMove => "jump",
            PreviousMistake | NextMistake => "blunder error",
            Find => "search comment",
            ClearRating => "remove delete erase value",
            NextUnrated => "red",
            SortNode | SortSubtree | SortTree => "order reorder variations",
            Grow => "build generate engine",
            MyMove => "repertoire",
            Solve => "tsumego life death problem kill live prove answer",
            AddSolution => "tsumego problem answer",
            CheckTree => "verify tsumego problem solver",
            Drill => {
                "practice practise train quiz test exercise memorise flashcards solve problems tsumego"
            }
            RetryMistakes => "practice practise train blunders",
            Students => "pupils class teacher statistics",
            DrillAnswer => "solution give up",
            Explorer => "search games database professional pattern fuseki opening statistics",
            SearchBoard => "games database professional position fuseki opening",
            SearchCorner => "games database professional joseki",
            SearchRegion => "games database professional pattern shape",
            CompareGames => "compare repertoire",
            LibraryFolders => "add import games database professional",
            Review | ReviewAll | ReviewFolder => {
                "analyse analysis ai katago mistakes blunders graph winrate"
            }
            Suggest => "hint best ai katago generate",
            LiveAnalysis => "analyse ponder ai katago winrate",
            Play => "against computer ai bot opponent",
            Engines => "add attach manage katago leela gnu gtp ai",
            Network => "katago model weights download neural",
            HideAnswers => "class lesson teach present projector guess",
            Ownership => "territory estimate score influence heatmap",
            TopMoves => "candidates hints suggestions",
            ZoomToCorner => "crop",
            Sound => "mute audio",
            ToggleFold | FoldRated | FoldAroundPath => "collapse hide",
            UnfoldAll => "expand",
            VerticalTree => "vertical horizontal",
            ThemeDark => "night mode",
            ThemeLight => "day mode",
            ZoomIn => "zoom in bigger font text",
            ZoomOut => "zoom out font text",
            Manual => "guide tutorial documentation instructions",
            Keys => "keyboard shortcuts hotkeys",
            About => "version licence license",
            _ => "",
        }
    }

    fn menu_words(self) -> String {
        let place = |menu: Menu| {
            let group = menu.groups().find(|group| group.commands.contains(&self))?;
            Some(format!("{} {}", menu.title(), group.submenu.unwrap_or_default()))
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
        let mut words = Vec::from_iter(typed.split_whitespace());
        if words.iter().any(|word| !FILLERS.contains(word)) {
            words.retain(|word| !FILLERS.contains(word));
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
