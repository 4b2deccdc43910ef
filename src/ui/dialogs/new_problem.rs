use egui::{Grid, Ui};

use super::new_game::choose_size;
use super::{answer, button_row, cancel_button, default_button, focused_field, heading};
use crate::app::command::Action;
use crate::app::workspace::View;
use crate::go::{Color, Goal};
use crate::study::marks::{NewProblem, ProblemTask};
use crate::ui::scene::Scene;

pub struct NewProblemForm {
    problem: NewProblem,
    joins_file: bool,
}

impl NewProblemForm {
    /// Among problems, the new one is like the shown one and joins its file.
    pub fn new(scene: &Scene) -> NewProblemForm {
        let tab = scene.workspace.tab();
        let like_shown = tab.problem().map(|shown| NewProblem {
            size: scene.editor.size(),
            player: shown.task.player,
            goal: shown.task.goal,
            name: String::new(),
        });
        let problem = like_shown.unwrap_or_default();
        NewProblemForm { problem, joins_file: tab.view == View::Problem }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        heading(ui, tr!("new-problem-new-problem"));
        let NewProblemForm { problem, joins_file } = self;
        Grid::new("form").num_columns(2).spacing([14.0, 8.0]).show(ui, |ui| {
            ui.label(tr!("new-problem-name"));
            focused_field(ui, &mut problem.name, tr!("new-problem-name-hint"));
            ui.end_row();
            ui.label(tr!("new-problem-board"));
            ui.horizontal(|ui| choose_size(ui, &mut problem.size));
            ui.end_row();
            ui.label(tr!("new-problem-first-move"));
            ui.horizontal(|ui| {
                Color::BOTH
                    .map(|color| ui.selectable_value(&mut problem.player, color, color.to_string()))
            });
            ui.end_row();
            ui.label(tr!("new-problem-goal"));
            ui.horizontal_wrapped(|ui| {
                for goal in [None].into_iter().chain(Goal::ALL.map(Some)) {
                    let name = goal.map_or(tr!("new-problem-not-stated"), Goal::name);
                    ui.selectable_value(&mut problem.goal, goal, name);
                }
            });
            ui.end_row();
        });
        ui.weak(tr!(
            "new-problem-student-reads",
            text = ProblemTask::plain(problem.player, problem.goal).text
        ));
        let tab = scene.workspace.tab();
        if !tab.is_welcome() {
            ui.checkbox(joins_file, tr!("new-problem-add-it-to", name = tab.name()));
        }
        button_row(ui, |ui| {
            if default_button(ui, tr!("new-problem-create")) {
                answer(
                    scene,
                    Action::NewProblem { problem: problem.clone(), in_new_tab: !*joins_file },
                );
            }
            cancel_button(ui, scene);
        });
    }
}
