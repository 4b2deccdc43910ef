//! What can be done with the whole list, or with the games that are ticked.

use egui::containers::menu::MenuButton;
use egui::{Button, Label, ProgressBar, Ui, vec2};

use crate::app::command::{Action, Command};
use crate::app::workspace::Prompt;
use crate::app::workspace::engines::reviewing;
use crate::ui::dialogs::{answer, button};
use crate::ui::notices;
use crate::ui::scene::Scene;

fn menu(ui: &mut Ui, text: &str, add: impl FnOnce(&mut Ui)) {
    MenuButton::from_button(Button::new(text).min_size(vec2(80.0, 28.0))).ui(ui, add);
}

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let (workspace, ticked) = (scene.workspace, scene.workspace.tab().ticked_games.len());
    if button(ui, tr!("dialog-close")) {
        scene.request(Action::DismissPrompt);
    }
    if button(ui, tr!("games-print-or-export")) {
        answer(scene, Command::Export);
    }
    if ticked > 0 {
        return show_for_ticked(ui, scene, ticked);
    }
    menu(ui, tr!("games-add"), |ui| {
        for (text, action) in [
            (tr!("games-new-problem"), Command::NewProblem.into()),
            (tr!("games-new-game"), Action::Ask(Prompt::NewGame { in_new_tab: false })),
            (tr!("games-add-file"), Command::AddFiles.into()),
            (tr!("games-add-folder"), Command::AddFolder.into()),
        ] {
            if ui.button(text).clicked() {
                let returns = matches!(action, Action::Run(Command::AddFiles | Command::AddFolder));
                answer(scene, action);
                if returns {
                    scene.request(Command::Games);
                }
            }
        }
    });
    if let Some(task) = reviewing::task(workspace) {
        if button(ui, tr!("games-stop-reviewing")) {
            task.progress.cancel();
        }
        ui.add(ProgressBar::new(task.progress.fraction()).desired_width(100.0).desired_height(8.0))
            .accessible_name(tr!("games-progress"));
        ui.add(Label::new(&task.label).truncate());
        return;
    }
    if button(ui, tr!("games-review-all")) {
        answer(scene, Command::ReviewAll);
    }
    if Command::SaveEachGame.available(workspace).is_ok() && button(ui, tr!("games-save-each-game"))
    {
        answer(scene, Command::SaveEachGame);
    }
    if !workspace.messages.notices.is_empty() {
        if scene.editor.can_undo().is_ok() {
            scene.button(ui, Command::Undo, tr!("games-undo"));
        }
        notices::show_line(ui, scene);
    }
}

fn show_for_ticked(ui: &mut Ui, scene: &mut Scene, ticked: usize) {
    let workspace = scene.workspace;
    menu(ui, tr!("games-copy-to"), |ui| {
        if ui.button(tr!("games-new-file")).clicked() {
            answer(scene, Action::CopyTickedGames(None));
        }
        for other in workspace.tabs.all().iter().filter(|tab| tab.id != workspace.tab().id) {
            if ui.button(other.name()).clicked() {
                answer(scene, Action::CopyTickedGames(Some(other.id)));
            }
        }
    });
    if button(ui, tr!("games-untick-all")) {
        let all = workspace.tab().ticked_games.iter().copied().collect();
        scene.request(Action::TickGames(all, false));
    }
    ui.label(tr!("games-ticked", ticked));
}
