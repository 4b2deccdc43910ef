use egui::{Align, Key, Label, Layout, RichText, ScrollArea, TextEdit, Ui};

use crate::app::command::Action;
use crate::engine::gtp::Speaker;
use crate::ui::scene::Scene;

pub fn show(ui: &mut Ui, scene: &mut Scene, draft: &mut String) {
    let engine = scene.workspace.settings.engine();
    if !scene.workspace.engines.may(&engine, |can| can.console) {
        ui.weak(tr!("engine-no-console"));
        return;
    }
    ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
        let field = TextEdit::singleline(draft).hint_text(tr!("engine-gtp-command"));
        let field = field.desired_width(f32::INFINITY).code_editor().lock_focus(false);
        let response = ui.add(field).accessible_name(tr!("engine-gtp-command"));
        if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            scene.request(Action::SendToEngine(std::mem::take(draft)));
            response.request_focus();
        }
        let Some(transcript) = scene.workspace.engines.transcript(&engine) else { return };
        let lines = transcript.lines();
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let height = ui.text_style_height(&egui::TextStyle::Monospace);
            let scroll = ScrollArea::both().auto_shrink(false);
            let scroll = scroll.stick_to_bottom(true).min_scrolled_height(height);
            scroll.show_rows(ui, height, lines.len(), |ui, rows| {
                for line in lines.range(rows) {
                    let text = match line.speaker {
                        Speaker::Yomi => RichText::new(format!("> {}", line.text)),
                        Speaker::Engine => RichText::new(&line.text).color(scene.palette.engine),
                        Speaker::Stderr => RichText::new(&line.text).weak(),
                    };
                    ui.add(Label::new(text.monospace()).extend().selectable(true));
                }
            });
        });
    });
}
