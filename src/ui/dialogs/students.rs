//! The students: choosing one, and what each has done in the sets that they have drilled.

use egui::{ComboBox, TextEdit, Ui};

use super::{answer, button, button_row, close_button, heading, show_complaint};
use crate::app::command::Action;
use crate::app::workspace::DrillScope;
use crate::app::workspace::drill::progress::StudentChange;
use crate::study::drill::{ProblemSet, today};
use crate::ui::progress::{Signs, due_text, show_tally};
use crate::ui::scene::Scene;
use crate::ui::widgets::{from_left, from_right, scroll_beyond};

/// Who drills, and a field for the name of someone new. A choice applies at once.
pub fn choose(ui: &mut Ui, scene: &mut Scene, typed: &mut String) {
    let students = scene.workspace.progress.students();
    let mut chosen = None;
    ui.label(tr!("students-student"));
    let list = ComboBox::from_id_salt("student").selected_text(&students.current().name).truncate();
    let list = list.width(130.0).show_ui(ui, |ui| {
        for student in students.all() {
            if ui.selectable_label(student.name == students.current().name, &student.name).clicked()
            {
                chosen = Some(student.name.clone());
            }
        }
    });
    list.response.accessible_name(tr!("students-student"));
    let hint = tr!("students-name-hint");
    let field = TextEdit::singleline(typed).hint_text(hint).char_limit(40).desired_width(130.0);
    let is_entered = ui.add(field).accessible_name(tr!("students-new-name")).lost_focus()
        && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter));
    let has_name = !typed.trim().is_empty();
    let add = ui.add_enabled(has_name, egui::Button::new(tr!("students-add")));
    if (add.on_disabled_hover_text(tr!("students-no-name")).clicked() || is_entered) && has_name {
        chosen = Some(std::mem::take(typed));
    }
    if let Some(name) = chosen {
        scene.request(Action::ChangeStudent(StudentChange::Choose(name)));
    }
}

#[derive(Default)]
pub struct StudentsDialog {
    typed: String,
    /// What is done once the user says yes, as it cannot be undone.
    unconfirmed: Option<StudentChange>,
}

impl StudentsDialog {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        ui.set_width(600.0);
        heading(ui, tr!("students-title"));
        let student = scene.workspace.progress.students().current();
        ui.add_enabled_ui(self.unconfirmed.is_none(), |ui| {
            ui.horizontal(|ui| {
                choose(ui, scene, &mut self.typed);
                let has_name = !self.typed.trim().is_empty();
                let rename = ui.add_enabled(has_name, egui::Button::new(tr!("students-rename")));
                let rename = rename.on_disabled_hover_text(tr!("students-no-name"));
                if rename.on_hover_text(tr!("students-rename-help")).clicked() {
                    let name = std::mem::take(&mut self.typed);
                    scene.request(Action::ChangeStudent(StudentChange::Rename(name)));
                }
            });
            ui.separator();
            let height = (ui.content_rect().height() - 260.0).clamp(80.0, 380.0);
            scroll_beyond(height).auto_shrink([false, true]).show(ui, |ui| {
                if student.sets.is_empty() {
                    ui.weak(tr!("students-no-sets"));
                }
                for set in &student.sets {
                    ui.push_id(&set.path, |ui| self.show_set(ui, scene, set));
                }
            });
        });
        show_complaint(ui, scene);
        button_row(ui, |ui| self.show_buttons(ui, scene));
    }

    fn show_set(&mut self, ui: &mut Ui, scene: &mut Scene, set: &ProblemSet) {
        let schedule = &scene.workspace.progress.students().current().schedule;
        let today = today();
        let tally = set.tally(schedule, today);
        ui.horizontal(|ui| {
            from_right(ui, |ui| {
                if ui.button(tr!("students-reset-dialog")).clicked() {
                    self.unconfirmed = Some(StudentChange::Reset(set.path.clone()));
                }
                if ui.button(tr!("students-continue")).clicked() {
                    let scope = DrillScope::Path(set.path.clone());
                    answer(scene, Action::StartDrill(scope, set.options));
                }
                from_left(ui, |ui| {
                    let name =
                        egui::Label::new(egui::RichText::new(set.name()).size(16.0)).truncate();
                    ui.add(name).on_hover_text(set.path.display().to_string());
                });
            });
        });
        let state = &|place| set.state(place, schedule, today);
        Signs { count: set.problems, state, shown: None, most_rows: 3 }.show(ui, scene.palette);
        show_tally(ui, tally, scene.palette);
        set.report(schedule).into_iter().for_each(|report| _ = ui.label(report));
        ui.weak(due_text(tally));
        ui.separator();
    }

    fn show_buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let name = &scene.workspace.progress.students().current().name;
        let Some(change) = self.unconfirmed.clone() else {
            close_button(ui, scene);
            if button(ui, tr!("students-remove-this-student")) {
                self.unconfirmed = Some(StudentChange::Remove);
            }
            return;
        };
        let (verb, question) = match &change {
            StudentChange::Reset(path) => {
                let set = path.file_name().unwrap_or_default().display();
                (tr!("students-reset"), tr!("students-forget-set", name, set))
            }
            _ => (tr!("students-remove"), tr!("students-forget-student", name)),
        };
        let [is_kept, is_confirmed] = [tr!("students-keep"), verb].map(|text| button(ui, text));
        ui.add(
            egui::Label::new(egui::RichText::new(question).color(scene.palette.caution)).truncate(),
        );
        if is_confirmed {
            scene.request(Action::ChangeStudent(change));
        }
        self.unconfirmed.take_if(|_| is_kept || is_confirmed);
    }
}
