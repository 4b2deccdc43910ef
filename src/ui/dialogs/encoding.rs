use egui::{Button, Ui};
use encoding_rs::Encoding;

use super::{answer, button_row, cancel_button, heading};
use crate::app::command::Action;
use crate::ui::scene::Scene;

struct Choice {
    languages: &'static str,
    encoding: &'static Encoding,
}

static CHOICES: [Choice; 11] = [
    Choice { languages: "Unicode", encoding: encoding_rs::UTF_8 },
    Choice { languages: "Chinese, simplified", encoding: encoding_rs::GBK },
    Choice { languages: "Chinese, traditional", encoding: encoding_rs::BIG5 },
    Choice { languages: "Japanese, Windows", encoding: encoding_rs::SHIFT_JIS },
    Choice { languages: "Japanese, Unix", encoding: encoding_rs::EUC_JP },
    Choice { languages: "Korean", encoding: encoding_rs::EUC_KR },
    Choice { languages: "Western European", encoding: encoding_rs::WINDOWS_1252 },
    Choice { languages: "Central European", encoding: encoding_rs::WINDOWS_1250 },
    Choice { languages: "Cyrillic", encoding: encoding_rs::WINDOWS_1251 },
    Choice { languages: "Thai", encoding: encoding_rs::WINDOWS_874 },
    Choice { languages: "Unicode, 16 bits", encoding: encoding_rs::UTF_16LE },
];

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    heading(ui, "Reopen with encoding");
    ui.weak("If names or comments look garbled, choose the language that the file was written in.");
    ui.spacing_mut().item_spacing.y = 1.0;
    for &Choice { languages, encoding } in &CHOICES {
        let row = Button::selectable(encoding == scene.editor.encoding().encoding, languages)
            .right_text(encoding.name());
        if ui.add(row.min_size(egui::vec2(ui.available_width(), 24.0))).clicked() {
            answer(scene, Action::Reopen(encoding));
        }
    }
    button_row(ui, |ui| cancel_button(ui, scene));
}
