//! What an export will look like: its pages one at a time, a picture, or the start of its text.

use std::sync::Arc;

use egui::{
    Align, Button, ColorImage, Image, Label, Layout, RichText, ScrollArea, StrokeKind,
    TextureHandle, TextureOptions, Ui, vec2,
};

use crate::app::workspace::exporting::{BadChoice, Export, PreviewContent};
use crate::export::print::{Pages, PrintWarning};
use crate::export::{ExportError, Picture};
use crate::task::{Background, Job};
use crate::ui::scene::Scene;
use crate::words::whole_sentence;

const PAGE_BUTTONS_HEIGHT: f32 = 30.0;

#[derive(Default)]
pub struct ExportPreview {
    /// Keyed by the page that is being drawn, if it is one.
    making: Background<Option<usize>, PreviewContent, ExportError>,
    pages: Option<Arc<Pages>>,
    page: usize,
    /// The old picture stays until the new one is there.
    picture: Option<TextureHandle>,
    text: String,
    /// Why there is nothing to export.
    pub failure: Option<String>,
}

impl ExportPreview {
    pub fn start(&mut self, scene: &Scene, export: Result<Export, BadChoice>) {
        match export {
            Ok(export) => {
                let make = move |progress: &_| export.preview(progress);
                self.making =
                    Background::awaiting(None, Job::spawn(&scene.workspace.tasks.waker, make));
                self.failure = None;
            }
            Err(cause) => self.fail(cause),
        }
    }

    pub fn fail(&mut self, cause: impl ToString) {
        *self = ExportPreview { failure: Some(whole_sentence(cause)), ..ExportPreview::default() };
    }

    pub fn warnings(&self) -> &[PrintWarning] {
        self.pages.as_ref().map_or(&[], |pages| &pages.warnings)
    }

    /// Fills the `Ui`.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let room = ui.available_size() - vec2(0.0, PAGE_BUTTONS_HEIGHT);
        // At the screen's own resolution, since scaling would blur the lines of the boards.
        let pixels = (room.y * ui.pixels_per_point()) as u32;
        self.take_result(ui, scene, pixels);
        if let Some(failure) = &self.failure {
            ui.centered_and_justified(|ui| ui.colored_label(scene.palette.caution, failure));
            return;
        } else if !self.text.is_empty() {
            let text = Label::new(RichText::new(&self.text).monospace()).wrap();
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| ui.add(text));
            return;
        }
        ui.allocate_ui_with_layout(room, Layout::top_down(Align::Center), |ui| {
            ui.set_min_size(room);
            if let Some(picture) = &self.picture {
                let image =
                    Image::new(picture).fit_to_exact_size(room).alt_text(tr!("export-preview"));
                let rect = ui.add(image).rect;
                ui.painter().rect_stroke(
                    rect,
                    0.0,
                    (1.0, scene.palette.branch),
                    StrokeKind::Outside,
                );
            }
        });
        ui.horizontal(|ui| self.show_page_buttons(ui, scene, pixels));
    }

    fn show_page_buttons(&mut self, ui: &mut Ui, scene: &Scene, pixels: u32) {
        ui.add_space((ui.available_width() / 2.0 - 80.0).max(0.0));
        if let Some(count) = self.pages.as_ref().map(|pages| pages.count()) {
            let turn = |ui: &mut Ui, text, name, is_possible: bool| {
                ui.add_enabled(is_possible, Button::new(text)).accessible_name(name).clicked()
            };
            let back = turn(ui, "‹", tr!("export-previous-page"), self.page > 0);
            ui.label(tr!("export-page-of", page = self.page + 1, count));
            let forward = turn(ui, "›", tr!("export-next-page"), self.page + 1 < count);
            if back || forward {
                self.page = self.page + usize::from(forward) - usize::from(back);
                self.draw_page(scene, pixels);
            }
        }
        if self.making.is_busy() {
            ui.weak(tr!("export-drawing"));
        }
    }

    fn draw_page(&mut self, scene: &Scene, pixels: u32) {
        let (Some(pages), page) = (self.pages.clone(), self.page) else { return };
        let draw = move |_: &_| pages.picture(page, pixels).map(PreviewContent::Page);
        self.making.ask(Some(page), &scene.workspace.tasks.waker, |_| draw);
    }

    fn take_result(&mut self, ui: &Ui, scene: &Scene, pixels: u32) {
        let Some(made) = self.making.take() else { return };
        let texture = |picture: Picture| {
            let size = picture.size().map(|side| side as usize);
            let image = ColorImage::from_rgba_premultiplied(size, picture.rgba());
            Some(ui.load_texture("preview", image, TextureOptions::LINEAR))
        };

        match made {
            Ok(PreviewContent::Pages(pages)) => {
                self.page = self.page.min(pages.count() - 1);
                (self.pages, self.text) = (Some(pages), String::new());
                self.draw_page(scene, pixels);
            }
            Ok(PreviewContent::Page(picture)) => self.picture = texture(picture),
            Ok(PreviewContent::Picture(picture)) => {
                *self = ExportPreview { picture: texture(picture), ..ExportPreview::default() }
            }
            Ok(PreviewContent::Text(text)) => {
                *self = ExportPreview { text, ..ExportPreview::default() }
            }
            Err(cause) => self.fail(cause),
        }
        ui.request_repaint();
    }
}
