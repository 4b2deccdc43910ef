//! Journeys through the real app, by role and label.

mod desktop;
mod game;
mod joseki;
mod language;
mod library;
mod study;

use egui::{Event, Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::App;
use crate::app::command::{Chord, Command};
use crate::app::settings::Settings;
use crate::app::workspace::Workspace;
use crate::task::Waker;
use crate::testing::{compact, workspace_with};

pub struct Window(pub Harness<'static, Option<App>>);

impl Window {
    pub fn of(workspace: Workspace) -> Window {
        let mut workspace = Some(workspace);
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            let app = app.get_or_insert_with(|| App::new(ui, workspace.take().unwrap()));
            app.catch_up(ui);
            app.show(ui);
        };
        let mut builder = Harness::builder().with_size([1280.0, 800.0]);
        if std::env::var_os(language::PSEUDO).is_some() {
            builder = builder.allow_missing_glyphs();
        }
        let mut window = Window(builder.build_ui_state(frame, None));
        window.settle();
        window
    }

    pub fn workspace(&mut self) -> &mut Workspace {
        &mut self.0.state_mut().as_mut().unwrap().workspace
    }

    pub fn settle(&mut self) {
        self.0.run_steps(2);
        self.workspace().wait_for_tasks();
        self.0.run_steps(3);
    }

    /// Sends all the keys in one frame, each with its character as a keyboard does.
    pub fn type_keys(&mut self, text: &str) {
        for character in text.chars() {
            let key = if character == '\n' {
                Some(Key::Enter)
            } else {
                Key::from_name(&character.to_string())
            };
            let modifiers = Modifiers { shift: character.is_uppercase(), ..Modifiers::NONE };
            let event = |pressed| {
                key.map(|key| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                })
            };
            let typed = (character != '\n').then(|| Event::Text(character.into()));
            self.0
                .input_mut()
                .events
                .extend([event(true), typed, event(false)].into_iter().flatten());
        }
        self.settle();
    }

    pub fn press(&mut self, chord: &str) {
        let Chord { ctrl, alt, shift, key } = Chord::parse(chord);
        let modifiers = Modifiers { command: ctrl, ctrl, alt, shift, mac_cmd: false };
        self.0.key_press_modifiers(modifiers, Key::from_name(&key).unwrap());
        self.settle();
    }

    pub fn click(&mut self, label: &str) {
        let last = self.0.query_all_by_label(label).next_back();
        last.or_else(|| self.0.query_by_label_contains(label)).expect(label).click();
        self.settle();
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(self.0.query_all_by_label_contains(text).next().is_some(), "{text} is not shown");
    }

    /// Draws frames until `text` is there, and lets work go on running.
    #[track_caller]
    pub fn wait_to_show(&mut self, text: &str) {
        crate::app::workspace::testing::wait_until(|| {
            self.0.step();
            self.0.query_all_by_label_contains(text).next().is_some()
        });
        self.0.run_steps(3);
    }

    pub fn sgf(&mut self) -> String {
        compact(self.workspace().editor().tree())
    }
}

const UNRATED: &str = "(;(;B[dd](;W[cc])(;W[cd]))(;B[dc];W[ce])(;B[cc]))";

#[test]
fn the_rating_loop_needs_no_mouse() {
    let mut window = Window::of(workspace_with(UNRATED));
    window.assert_shows("0 of 4 rated, 4 left");
    window.type_keys("n-2.5\nW+1,5\n");
    window.assert_shows("2 of 4 rated, 2 left");
    window.type_keys("gb0.5\n");
    window.assert_shows("Every leaf is now rated");
    let rated = "(;(;B[dd](;W[cc]V[-2.5])(;W[cd]V[-1.5]))(;B[dc];W[ce]V[2])(;B[cc]V[0.5]))";
    assert_eq!(window.sgf(), rated);

    window.press("Home");
    window.assert_shows("B D17: +2, best");
    window.click("Sort by value");
    assert!(window.sgf().starts_with("(;(;B[dc];W[ce]V[2])(;B[cc]V[0.5])(;B[dd]"));
    window.press("Ctrl+Z");
    assert_eq!(window.sgf(), rated);
}

#[test]
fn the_first_review_offers_a_network_with_its_size_and_fetches_nothing_unasked() {
    let mut window = Window::of(workspace_with("(;B[dd])"));
    window.click("Engine");
    window.click("Review the game");
    window.assert_shows("Download 38 MB");
    window.assert_shows("Choose a file…");
    window.click("Cancel");
    assert!(window.workspace().tasks.all().is_empty());
    assert_eq!(window.sgf(), "(;B[dd])");
}

#[test]
fn a_mistyped_rating_is_explained_and_changes_nothing() {
    let mut window = Window::of(workspace_with(UNRATED));
    window.type_keys("3");
    window.assert_shows("Only a leaf, the end of a line");
    window.type_keys("n2a\n");
    window.assert_shows("\"2a\" is not a rating");
    assert_eq!(window.sgf(), UNRATED);
}

#[test]
fn keys_typed_in_the_comment_stay_there() {
    let mut window = Window::of(workspace_with("(;C[Note: ])"));
    window.type_keys("c");
    window.type_keys("pan 2]");
    window.press("Escape");
    window.type_keys("f");
    assert_eq!(window.sgf(), "(;C[Note: pan 2\\]]V[1])");
}

#[test]
fn a_new_game_is_played_saved_by_a_typed_path_and_closed() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::of(Workspace::new(None, Waker::default()));
    window.assert_shows("Star point joseki");
    window.press("Ctrl+N");
    ["9x9", "2", "Create", "Board"].into_iter().for_each(|label| window.click(label));
    window.press("Ctrl+W");
    window.assert_shows("Save your changes?");
    window.click("Cancel");

    window.workspace().settings.remember_file(&folder.path().join("earlier.sgf"));
    window.press("Ctrl+Shift+L");
    window.type_keys("mine\n");
    let saved = std::fs::read_to_string(folder.path().join("mine.sgf")).unwrap();
    assert!(saved.ends_with("SZ[9]KM[0.5]HA[2]AB[gc][cg]RU[Japanese]\n;W[ee])\n"), "{saved}");
    window.press("Ctrl+W");
    window.assert_shows("Recent files");
}

#[test]
fn the_first_screen_leads_to_a_handout_and_a_drill_of_the_sample() {
    let first_screen = || Window::of(Workspace::new(None, Waker::default()));
    let mut window = first_screen();
    window.click("Print the sample…");
    window.assert_shows("All 9 problems");
    let mut window = first_screen();
    ["Drill the sample…", "Start"].into_iter().for_each(|label| window.click(label));
    window.assert_shows("8 more to go");
}

#[test]
fn a_game_is_picked_from_a_collection() {
    let mut window = Window::of(workspace_with("(;GN[first])(;GN[second]SZ[9])"));
    window.click("Game 1 of 2");
    window.click("second");
    assert_eq!(window.workspace().editor().size().width(), 9);
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(tempfile::NamedTempFile);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            self.0.path()
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("only the path is used".to_owned())
        }
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, UNRATED).unwrap();
    let dropped = std::sync::Arc::new(Dropped(file));
    let mut window = Window::of(Workspace::new(None, Waker::default()));
    window.0.input_mut().dropped_files.push(dropped.clone());
    window.settle();
    assert_eq!(window.sgf(), UNRATED);
}

#[test]
fn every_menu_opens_and_every_key_is_one_that_egui_reports() {
    let mut window = Window::of(workspace_with(UNRATED));
    for menu in crate::app::command::Menu::ALL {
        window.click(menu.title());
        let mut entries = 0;
        for group in menu.groups() {
            if let Some(title) = group.submenu.map(|title| title()) {
                // A panel's heading may have the same words.
                let buttons = window.0.query_all_by_role_and_label(egui::Role::Button, title);
                buttons.last().expect(title).click();
                window.settle();
            }
            group.commands.iter().for_each(|command| window.assert_shows(command.label()));
            entries += group.submenu.map_or(group.commands.len(), |_| 1);
        }
        assert!(entries <= 13, "{menu:?}");
        window.press("Escape");
        window.press("Escape");
    }
    for chord in Command::ALL.iter().flat_map(|command| command.keys(&Settings::default())) {
        assert_eq!(Key::from_name(&chord.key).map(Key::name), Some(chord.key.as_str()));
    }
}

#[test]
fn the_palette_runs_a_command_and_a_key_is_rebound_in_the_key_list() {
    let mut window = Window::of(workspace_with("(;)"));
    window.press("Ctrl+K");
    window.type_keys("white to pl");
    window.press("Enter");
    assert_eq!(window.sgf(), "(;PL[W])");
    window.press("F1");
    window.click("File:  New game");
    window.press("F8");
    window.press("Escape");
    window.press("F8");
    window.assert_shows("Create");
}

#[test]
fn the_game_form_changes_only_what_was_typed() {
    let mut window = Window::of(workspace_with("(;KM[6.500])"));
    window.press("Ctrl+I");
    window.0.get_by_role_and_label(egui::Role::TextInput, "Event").focus();
    window.settle();
    window.type_keys("Cup [1]");
    window.click("Apply");
    assert_eq!(window.sgf(), "(;KM[6.500]EV[Cup [1\\]])");
}

#[test]
fn the_game_list_works_by_keyboard_and_a_label_is_retyped_whole() {
    let mut window =
        Window::of(workspace_with("(;GN[a])(;GN[cup one])(;GN[cup two]SZ[3]LB[bb:old])"));
    window.press("Ctrl+G");
    window.type_keys("cup");
    window.press("Down");
    window.press("Enter");
    window.workspace().controls.tool = crate::app::workspace::Tool::Label;
    window.click("Board");
    window.type_keys("new");
    window.press("Enter");
    assert!(window.sgf().ends_with("(;GN[cup two]SZ[3]LB[bb:new])"), "{}", window.sgf());
}

#[test]
fn letters_typed_just_before_escape_stay_in_the_comment() {
    let mut window = Window::of(workspace_with("(;)"));
    window.type_keys("c");
    let mut typed = Vec::from_iter("stop".chars().map(|letter| letter.to_string()));
    typed.push("Escape".to_owned());
    let events = &mut window.0.input_mut().events;
    for name in typed {
        let (key, modifiers) = (Key::from_name(&name).unwrap(), Modifiers::NONE);
        let key_down =
            Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        events.push(key_down);
        events.extend((key != Key::Escape).then_some(Event::Text(name)));
    }
    window.settle();
    assert_eq!(window.sgf(), "(;C[stop])");
}
