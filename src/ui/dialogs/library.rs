//! The library's folders: adding, naming and removing them, and what each has skipped or repeats.

use std::path::PathBuf;

use egui::{Label, RichText, ScrollArea, TextEdit, Ui};

use super::{answer, button, button_row, close_button, heading, show_complaint};
use crate::app::command::Action;
use crate::app::workspace::library::{LibraryAction, updating};
use crate::library::{Folder, FolderChange, IndexedFolder, Library};
use crate::ui::explorer::{show_progress, ways_to_add};
use crate::ui::scene::Scene;
use crate::ui::widgets::{from_left, from_right, scroll_beyond};

const LINE_HEIGHT: f32 = 18.0;

#[derive(Clone, Copy, PartialEq)]
enum Listing {
    Skipped,
    Duplicates,
}

#[derive(Default)]
pub struct LibraryDialog {
    /// A name while it is being typed.
    draft: Option<Folder>,
    unfolded: Option<(PathBuf, Listing)>,
}

impl LibraryDialog {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        ui.set_width(620.0);
        heading(ui, tr!("library-title"));
        ui.label(tr!("library-intro"));
        ui.separator();
        let height = (ui.content_rect().height() - 290.0).clamp(80.0, 320.0);
        scroll_beyond(height).auto_shrink([false, true]).show(ui, |ui| {
            let Some(library) = scene.workspace.library.games() else { return };
            for (number, indexed) in library.folders().iter().enumerate() {
                ui.push_id(&indexed.folder.path, |ui| self.show_folder(ui, scene, library, number));
            }
            if library.folders().is_empty() {
                ui.weak(tr!("library-where-to-get"));
            }
        });
        ui.allocate_ui(egui::vec2(ui.available_width(), 26.0), |ui| {
            ui.set_min_height(26.0);
            let Some(task) = updating::task(scene.workspace) else { return };
            from_right(ui, |ui| {
                if ui.button(tr!("library-stop")).clicked() {
                    task.progress.cancel();
                }
                from_left(ui, |ui| show_progress(ui, tr!("library-reading-games"), &task.progress));
            });
        });
        show_complaint(ui, scene);
        button_row(ui, |ui| {
            close_button(ui, scene);
            if button(ui, tr!("library-look-for-changes")) {
                scene.request(LibraryAction::LookForChanges);
            }
            for (purpose, text) in ways_to_add().into_iter().rev() {
                if button(ui, text) {
                    answer(scene, Action::pick(purpose));
                }
            }
        });
    }

    fn show_folder(&mut self, ui: &mut Ui, scene: &mut Scene, library: &Library, number: usize) {
        let indexed = &library.folders()[number];
        let path = &indexed.folder.path;
        ui.horizontal(|ui| {
            self.show_name(ui, scene, &indexed.folder);
            from_right(ui, |ui| {
                if ui
                    .button(tr!("library-remove"))
                    .on_hover_text(tr!("library-remove-help"))
                    .clicked()
                {
                    scene.request(LibraryAction::ChangeFolder(FolderChange::Remove(path.clone())));
                }
                let path = RichText::new(path.display().to_string()).weak();
                from_left(ui, |ui| ui.add(Label::new(path).truncate()));
            });
        });
        ui.horizontal(|ui| {
            let color = if indexed.is_missing { scene.palette.caution } else { scene.palette.text };
            ui.colored_label(color, indexed.summary());
            for (listing, text) in [
                (Listing::Skipped, tr!("library-skipped-files")),
                (Listing::Duplicates, tr!("library-duplicates-label")),
            ] {
                let this = Some((path.clone(), listing));
                let button = egui::Button::new(text).small().selected(self.unfolded == this);
                if count(indexed, listing) > 0 && ui.add(button).clicked() {
                    self.unfolded = this.filter(|this| self.unfolded.as_ref() != Some(this));
                }
            }
        });
        if let Some(&(_, listing)) = self.unfolded.as_ref().filter(|(own, _)| own == path) {
            show_listing(ui, library, number, listing);
        }
        ui.separator();
    }

    /// Every letter counts at once, so that no way of closing the dialog loses the name.
    fn show_name(&mut self, ui: &mut Ui, scene: &mut Scene, folder: &Folder) {
        let draft = self.draft.clone().filter(|draft| draft.path == folder.path);
        let mut typed = draft.unwrap_or_else(|| folder.clone());
        let field = TextEdit::singleline(&mut typed.name).char_limit(40).desired_width(170.0);
        if ui.add(field).accessible_name(tr!("library-folder-name")).changed() {
            scene.request(LibraryAction::ChangeFolder(FolderChange::Rename(typed.clone())));
            self.draft = Some(typed);
        }
    }
}

fn count(indexed: &IndexedFolder, listing: Listing) -> usize {
    match listing {
        Listing::Skipped => indexed.skipped_count(),
        Listing::Duplicates => indexed.duplicate_count(),
    }
}

fn show_listing(ui: &mut Ui, library: &Library, number: usize, listing: Listing) {
    let indexed = &library.folders()[number];
    let top = indexed.folder.path.join("").display().to_string();
    let short = |path: String| path.strip_prefix(&top).unwrap_or(&path).to_owned();
    ui.spacing_mut().item_spacing.y = 0.0;
    let scroll = ScrollArea::vertical().max_height(7.0 * LINE_HEIGHT).auto_shrink([false, true]);
    scroll.show_rows(ui, LINE_HEIGHT, count(indexed, listing), |ui, rows| {
        let lines: Vec<String> = match listing {
            Listing::Skipped => (indexed.skipped().take(rows.end).skip(rows.start))
                .map(|it| format!("{}: {}", short(it.path.display().to_string()), it.cause))
                .collect(),
            Listing::Duplicates => (library.duplicates(number).take(rows.end).skip(rows.start))
                .map(|it| {
                    let [copy, original] =
                        [it.copy, it.of].map(|id| short(library.game(id).source()));
                    tr!("library-repeats", copy, original)
                })
                .collect(),
        };
        for line in lines {
            ui.allocate_ui(egui::vec2(ui.available_width(), LINE_HEIGHT), |ui| {
                ui.set_min_height(LINE_HEIGHT);
                ui.add(Label::new(RichText::new(line).size(13.0)).truncate());
            });
        }
    });
}
