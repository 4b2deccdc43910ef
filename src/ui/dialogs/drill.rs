use egui::{ComboBox, DragValue, TextEdit, Ui};

use super::{answer, button, button_row, cancel_button, default_button, heading, students};
use crate::app::command::Action;
use crate::app::workspace::drill::progress::StudentChange;
use crate::app::workspace::export_request::{ExportRequest, GameScope};
use crate::app::workspace::{DrillOptions, DrillScope, PathPurpose, Prompt, opening};
use crate::files::typed_path;
use crate::go::{Color, Corner};
use crate::study::GameChoice;
use crate::study::drill::has_repertoire;
use crate::ui::scene::Scene;
use crate::ui::widgets::drop_down;

pub struct DrillForm {
    options: DrillOptions,
    scope: DrillScope,
    folder: String,
    /// The numbers of problems, as typed.
    numbers: String,
    new_student: String,
}

impl DrillForm {
    pub fn new(scene: &Scene) -> DrillForm {
        let (tree, root) = (scene.editor.tree(), scene.editor.root());
        // A corner tree is never so large that looking through it holds the window up.
        let is_quick = !scene.editor.is_large() || scene.workspace.tab().joseki.corner.is_some();
        let is_of_repertoire =
            is_quick && Color::BOTH.into_iter().any(|color| has_repertoire(tree, root, color));
        // The problems that were ticked or printed are likely to be wanted again.
        let numbers = match ExportRequest::proposed(scene.workspace).games {
            GameScope::Numbered(numbers) => numbers,
            GameScope::Shown | GameScope::All => String::new(),
        };
        DrillForm {
            numbers,
            options: DrillOptions { is_of_repertoire, ..DrillOptions::default() },
            // The empty board of the first screen has nothing to drill.
            scope: if scene.workspace.tab().is_welcome() {
                DrillScope::Path(Default::default())
            } else {
                DrillScope::Collection
            },
            new_student: String::new(),
            folder: opening::working_folder(scene.workspace).display().to_string(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        heading(ui, tr!("drill-title"));
        let DrillForm { options, scope, folder, numbers, new_student } = self;
        ui.horizontal(|ui| students::choose(ui, scene, new_student));
        ui.separator();
        let in_folder = DrillScope::Path(typed_path(folder));
        if matches!(scope, DrillScope::Path(_)) {
            scope.clone_from(&in_folder);
        }
        if !scene.workspace.tab().is_welcome() {
            ui.radio_value(scope, DrillScope::Collection, tr!("drill-whole-file"));
            if scene.editor.games().len() > 1 {
                ui.horizontal(|ui| choose_numbers(ui, scope, numbers));
            }
            ui.radio_value(scope, DrillScope::Subtree, tr!("drill-from-this-position"));
        }
        ui.radio_value(scope, in_folder, tr!("drill-whole-folder"));
        ui.horizontal(|ui| {
            let field = TextEdit::singleline(folder).return_key(None).desired_width(340.0);
            ui.add_enabled(matches!(scope, DrillScope::Path(_)), field)
                .accessible_name(tr!("drill-folder"));
            if ui.button(tr!("drill-browse")).clicked() {
                add_typed_student(scene, new_student);
                let purpose = PathPurpose::DrillFolder(*options);
                answer(scene, Action::pick(purpose));
            }
        });
        ui.separator();
        ui.checkbox(&mut options.is_of_repertoire, tr!("drill-repertoire"));
        ui.horizontal(|ui| {
            ui.label(tr!("drill-you-play"));
            let either = if options.is_of_repertoire {
                tr!("drill-both-colours")
            } else {
                tr!("drill-whoever-moves-first")
            };
            ui.selectable_value(&mut options.user, None, either);
            Color::BOTH.into_iter().for_each(|color| {
                _ = ui.selectable_value(&mut options.user, Some(color), color.to_string())
            });
        });
        let mut settings = scene.workspace.settings.clone();
        ui.horizontal(|ui| {
            ui.label(tr!("drill-tolerance-before"));
            let points = DragValue::new(&mut settings.drill_tolerance)
                .range(0.0..=20.0)
                .speed(0.05)
                .max_decimals(1);
            ui.add(points).accessible_name(tr!("drill-tolerance"));
            ui.label(tr!("drill-points"));
        });
        options.tolerance = settings.drill_tolerance;
        scene.change_settings(settings);
        ui.separator();
        ui.horizontal(|ui| {
            ui.label(tr!("drill-show-it-in"));
            let name = |corner: Option<Corner>| match corner {
                Some(corner) => tr!("drill-corner-name", corner = corner.name()),
                None if options.turns_board => tr!("drill-any-corner").to_owned(),
                None => tr!("drill-its-own-corner").to_owned(),
            };
            let mut chosen = options.corner;
            let list = ComboBox::from_id_salt("corner").width(170.0);
            let corners = [None].into_iter().chain(Corner::ALL.map(Some));
            drop_down(ui, list, &mut chosen, corners, name).accessible_name(tr!("drill-corner"));
            options.corner = chosen;
        });
        ui.checkbox(&mut options.turns_board, tr!("drill-turn-board"));
        ui.checkbox(&mut options.swaps_colors, tr!("drill-swap-colours"));
        button_row(ui, |ui| {
            let lacks_numbers = *scope == DrillScope::Numbered(GameChoice::default());
            let start =
                ui.add_enabled_ui(!lacks_numbers, |ui| default_button(ui, tr!("drill-start")));
            start.response.on_disabled_hover_text(tr!("drill-numbers-needed"));
            if start.inner {
                add_typed_student(scene, new_student);
                answer(scene, Action::StartDrill(scope.clone(), *options));
            }
            cancel_button(ui, scene);
            if button(ui, tr!("drill-progress")) {
                answer(scene, Action::Ask(Prompt::Students));
            }
        });
    }
}

fn choose_numbers(ui: &mut Ui, scope: &mut DrillScope, numbers: &mut String) {
    let is_chosen = matches!(scope, DrillScope::Numbered(_));
    let is_clicked = ui.radio(is_chosen, tr!("drill-only-numbers")).clicked();
    let field = TextEdit::singleline(numbers).hint_text(tr!("drill-numbers-hint")).return_key(None);
    let is_typed =
        ui.add(field.desired_width(160.0)).accessible_name(tr!("drill-numbers")).changed();
    if is_clicked || is_typed {
        *scope = DrillScope::Numbered(numbers.parse().unwrap_or_default());
    }
}

/// A name that was typed counts without a click on Add.
fn add_typed_student(scene: &mut Scene, name: &str) {
    if !name.trim().is_empty() {
        scene.request(Action::ChangeStudent(StudentChange::Choose(name.to_owned())));
    }
}
