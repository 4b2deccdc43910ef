//! In a pseudo-language all consonants have accents, so a plain word has not come from a Fluent file.

use std::collections::BTreeSet;

use egui::Shape;
use egui_kittest::kittest::NodeT;

use super::Window;
use crate::app::command::{Action, Command, Menu};
use crate::app::workspace::{DrillScope, Panel, Prompt, Workspace};
use crate::testing::workspace_with;

/// This variable is set in the process that speaks it.
pub const PSEUDO: &str = "YOMI_TEST_PSEUDO_LANGUAGE";
/// Names of programs, formats and keys, stored names, the tab's name and an icon.
const NAMES: &str = "Yomi KataGo Sensei Library Shift windows Big gnugo mode gtp Ctrl Alt Left Right Up Down \
    Home End PageUp PageDown Space Enter Escape Tab Insert Delete Backspace Minus Plus \
    Me Line ends test ab";
const RECORDS: [&str; 3] = [
    "(;SZ[9](;B[cc](;W[gg]V[1]YE[1])(;W[dd]))(;B[ee]BM[1];W[cc]V[2]))",
    "(;SZ[9]PB[1]PW[2]RU[jp]RE[B+R]SBKS[0];B[ee]SBKS[-9];W[cc]SBKS[4];B[gg]SBKS[4])",
    "(;SZ[5]AB[ab:cb][da]AW[ac:ec][eb](;B[ba]TE[1])(;B[aa];W[ba]))(;SZ[x]AB[aa];B[bb])",
];

fn read_texts(window: &mut Window, texts: &mut BTreeSet<String>) {
    window.0.run_steps(2);
    for shape in &window.0.output().shapes {
        if let Shape::Text(text) = &shape.shape {
            texts.insert(text.galley.text().to_owned());
        }
    }
    texts.extend(window.0.root().children_recursive().filter_map(|it| it.accesskit_node().label()));
}

/// Its dialog, or else why it is refused and what it reports.
fn try_command(window: &mut Window, command: Command, texts: &mut BTreeSet<String>) {
    let workspace = window.workspace();
    Action::Run(command).perform(workspace);
    workspace.tasks.all().iter().for_each(|task| task.progress.cancel());
    texts.extend(workspace.tasks.all().iter().map(|task| task.label.clone()));
    texts.extend(workspace.messages.notices.iter().map(|notice| notice.text.clone()));
    if let Some(&Prompt::Path { purpose, .. }) = workspace.messages.prompt() {
        // It would show the names of this computer's files.
        texts.insert(purpose.title().to_owned());
    } else if workspace.messages.prompt().is_some()
        || workspace.controls.tool.instruction().is_some()
    {
        read_texts(window, texts);
    }
    Action::DismissPrompt.perform(window.workspace());
    Action::Run(Command::ToolPlay).perform(window.workspace());
}

#[test]
fn no_label_of_the_window_is_left_in_rust() {
    // The language belongs to the process, and the other tests need English.
    if std::env::var_os(PSEUDO).is_none() {
        let mut alone = std::process::Command::new(std::env::current_exe().unwrap());
        let run = alone.arg("no_label_of_the_window").env(PSEUDO, "1").output().unwrap();
        let report = String::from_utf8_lossy(&run.stdout);
        return assert!(report.contains("1 passed"), "{report}");
    }
    crate::words::LOADER.with_bundles_mut(|bundle| {
        bundle.set_transform(Some(|text| fluent_pseudo::transform(text, false, true)))
    });
    let mut texts = BTreeSet::from_iter(Menu::ALL.map(|menu| menu.title().to_owned()));
    read_texts(&mut Window::of(Workspace::new(None, Default::default())), &mut texts);
    let mut windows = RECORDS.map(|record| Window::of(workspace_with(record)));
    for (window, view) in
        windows.iter_mut().zip([Command::ViewTree, Command::ViewGame, Command::ViewProblem])
    {
        for action in [view.into(), Command::Forward.into()]
            .into_iter()
            .chain(Panel::ALL.map(Action::ShowPanel))
        {
            action.perform(window.workspace());
            read_texts(window, &mut texts);
        }
    }
    let [tree, _, problems] = &mut windows;
    Action::StartDrill(DrillScope::Collection, Default::default()).perform(problems.workspace());
    problems.settle();
    read_texts(problems, &mut texts);
    // These would start another program, or close the window.
    let is_safe = |it: &&Command| ![Command::Print, Command::Quit, Command::CloseTab].contains(it);
    Command::ALL.iter().filter(is_safe).for_each(|&command| try_command(tree, command, &mut texts));

    let is_consonant = |it: char| it.is_ascii_lowercase() && !"aeiou".contains(it);
    let is_plain = |word: &str| {
        word.bytes().all(|it| it.is_ascii_alphabetic())
            && word.contains(is_consonant)
            && !NAMES.split(' ').any(|name| name == word)
    };
    assert!(texts.len() > 400, "{}", texts.len());
    // Properties and paths are shown as they are.
    texts.retain(|text| !text.contains(['[', std::path::MAIN_SEPARATOR]) || !text.is_ascii());
    texts.retain(|text| text.split(|it: char| !it.is_alphanumeric()).any(is_plain));
    assert_eq!(texts, BTreeSet::new());
}
