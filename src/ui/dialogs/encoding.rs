use egui::{Button, Ui};
use encoding_rs::Encoding;

use super::{answer, button_row, cancel_button, heading};
use crate::app::command::Action;
use crate::ui::scene::Scene;

fn choices() -> [(&'static str, &'static Encoding); 11] {
    [
        (tr!("encoding-unicode"), encoding_rs::UTF_8),
        (tr!("encoding-chinese-simplified"), encoding_rs::GBK),
        (tr!("encoding-chinese-traditional"), encoding_rs::BIG5),
        (tr!("encoding-japanese-windows"), encoding_rs::SHIFT_JIS),
        (tr!("encoding-japanese-unix"), encoding_rs::EUC_JP),
        (tr!("encoding-korean"), encoding_rs::EUC_KR),
        (tr!("encoding-western-european"), encoding_rs::WINDOWS_1252),
        (tr!("encoding-central-european"), encoding_rs::WINDOWS_1250),
        (tr!("encoding-cyrillic"), encoding_rs::WINDOWS_1251),
        (tr!("encoding-thai"), encoding_rs::WINDOWS_874),
        (tr!("encoding-unicode-16-bits"), encoding_rs::UTF_16LE),
    ]
}

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    heading(ui, tr!("encoding-reopen-with-encoding"));
    ui.weak(tr!("encoding-advice"));
    ui.spacing_mut().item_spacing.y = 1.0;
    for (languages, encoding) in choices() {
        let row = Button::selectable(encoding == scene.editor.encoding().encoding, languages)
            .right_text(encoding.name());
        if ui.add(row.min_size(egui::vec2(ui.available_width(), 24.0))).clicked() {
            answer(scene, Action::Reopen(encoding));
        }
    }
    button_row(ui, |ui| cancel_button(ui, scene));
}
