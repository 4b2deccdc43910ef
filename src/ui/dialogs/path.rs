//! Asks for a file: through the system's dialog where there is one, or else by a typed path.

use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use egui::text::{CCursor, CCursorRange};
use egui::{Button, Id, TextEdit, Ui, vec2};

use super::system_picker::Picking;
use super::{answer, button, button_row, cancel_button, default_button, heading, system_picker};
use crate::app::command::Action;
use crate::app::workspace::library::LibraryAction;
use crate::app::workspace::{
    DrillScope, NetworkSource, PathPurpose, Picker, Source, opening, saving,
};
use crate::files::{DirEntry, Overwrite, list_folder, typed_path};
use crate::task::Background;
use crate::ui::scene::Scene;
use crate::ui::widgets::scroll_beyond;
use crate::words::plainly;

const LIST_HEIGHT: f32 = 210.0;
const ROW_HEIGHT: f32 = 24.0;

pub struct PathDialog {
    purpose: PathPurpose,
    system: Picking,
    text: String,
    /// Where in `text` the selection should begin, once the field next shows.
    select_from: Option<usize>,
    /// The entries of the folder that is typed.
    listing: Background<String, io::Result<Vec<DirEntry>>>,
    /// The existing file that one more confirmation replaces.
    to_replace: Option<PathBuf>,
    /// The last path that was clicked and that the text cannot spell.
    not_unicode: Option<PathBuf>,
}

impl PathDialog {
    pub fn new(scene: &Scene, purpose: PathPurpose, picker: Picker) -> PathDialog {
        let (workspace, waker) = (scene.workspace, &scene.workspace.tasks.waker);
        let folder = opening::working_folder(workspace);
        let proposed = folder.join(saving::proposed_path(workspace, purpose));
        let system = match purpose {
            _ if picker == Picker::Typed => Picking::default(),
            _ if purpose.writes() => system_picker::pick_to_save(&proposed, purpose, waker),
            _ if purpose.is_folder() => system_picker::pick_folder(&folder, purpose, waker),
            _ => system_picker::pick_to_open(&folder, purpose, waker),
        };
        let text = proposed.display().to_string();
        let select_from = Some(folder_part(&text).chars().count());
        PathDialog {
            purpose,
            system,
            text,
            select_from,
            listing: Background::default(),
            to_replace: None,
            not_unicode: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        heading(ui, self.purpose.title());
        match self.system.take() {
            Some(Ok(paths)) if paths.is_empty() => scene.request(Action::DismissPrompt),
            Some(Ok(paths)) => self.take_picked(scene, paths),
            _ if self.system.is_busy() => self.show_waiting(ui, scene),
            _ => self.show_typed(ui, scene),
        }
    }

    fn show_waiting(&mut self, ui: &mut Ui, scene: &mut Scene) {
        ui.label(tr!("path-in-system"));
        button_row(ui, |ui| {
            cancel_button(ui, scene);
            if button(ui, tr!("path-type-instead")) {
                self.system.stop();
            }
        });
    }

    fn take_picked(&mut self, scene: &mut Scene, paths: Vec<PathBuf>) {
        match paths.as_slice() {
            // The system has not asked about replacing the file that has the ending.
            [bare] if self.purpose.writes() && self.purpose.with_ending(bare.clone()) != *bare => {
                self.set_text(self.purpose.with_ending(bare.clone()).display().to_string());
                self.submit(scene);
            }
            _ => self.choose(scene, paths),
        }
    }

    fn choose(&self, scene: &mut Scene, paths: Vec<PathBuf>) {
        let action = match (self.purpose, paths.first()) {
            (PathPurpose::Save(tab, after), Some(path)) => {
                Action::SaveTo(tab, path.clone(), Overwrite::IfUnchanged, after)
            }
            (PathPurpose::Export(_), Some(path)) => Action::Export(path.clone()),
            (PathPurpose::ReviewFolder, Some(path)) => Action::ReviewFolder(path.clone()),
            (PathPurpose::SaveEachGame, Some(path)) => Action::SaveEachGame(path.clone()),
            (PathPurpose::DrillFolder(options), Some(path)) => {
                Action::StartDrill(DrillScope::Path(path.clone()), options)
            }
            (PathPurpose::AddFiles | PathPurpose::AddFolder, _) => Action::AddFiles(paths),
            (PathPurpose::LibraryFolder | PathPurpose::LibraryFiles, _) => {
                LibraryAction::Add(paths).into()
            }
            (PathPurpose::EngineProgram, Some(path)) => Action::AddEngine(path.clone()),
            (PathPurpose::Merge, Some(path)) => Action::Merge(path.clone()),
            (PathPurpose::Network(job), Some(path)) => {
                Action::GetNetwork(NetworkSource::File(path.clone()), job)
            }
            _ => Action::Open(paths.into_iter().map(Source::File).collect()),
        };
        answer(scene, action);
    }

    fn show_typed(&mut self, ui: &mut Ui, scene: &mut Scene) {
        ui.set_width(560.0);
        let id = Id::unique("path");
        if let Some(start) = self.select_from.take_if(|_| ui.is_enabled() && !ui.is_sizing_pass()) {
            let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
            let end = CCursor::new(self.text.chars().count());
            state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(start), end)));
            state.store(ui, id);
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let field = TextEdit::singleline(&mut self.text).id(id);
        let field = field.return_key(None).desired_width(f32::INFINITY);
        if ui.add(field.margin(vec2(6.0, 5.0))).accessible_name(tr!("path-title")).changed() {
            self.to_replace = None;
            // An absolute path typed after the proposed folder replaces it.
            if let Some(at) = ["//", "/~/"]
                .iter()
                .filter_map(|mark| self.text.rfind(mark))
                .max()
                .filter(|&at| at > 0)
            {
                self.set_text(self.text[at + 1..].to_owned());
            }
        }
        let mut is_submitted = self.show_listing(ui, scene);
        if self.to_replace.is_some() {
            ui.colored_label(scene.palette.caution, tr!("path-replace-it"));
        }
        button_row(ui, |ui| {
            let verb = match self.purpose {
                PathPurpose::ReviewFolder => tr!("path-review-this-folder"),
                PathPurpose::DrillFolder(_) => tr!("path-drill-this-folder"),
                PathPurpose::AddFiles | PathPurpose::LibraryFiles | PathPurpose::EngineProgram => {
                    tr!("path-add")
                }
                PathPurpose::AddFolder | PathPurpose::LibraryFolder => tr!("path-add-this-folder"),
                PathPurpose::OpenFolder => tr!("path-open-this-folder"),
                PathPurpose::SaveEachGame => tr!("path-save-here"),
                _ if self.purpose.writes() => tr!("path-save"),
                _ => tr!("path-open"),
            };
            let text = if self.to_replace.is_some() { tr!("path-replace") } else { verb };
            is_submitted |= default_button(ui, text);
            cancel_button(ui, scene);
        });
        if is_submitted {
            self.submit(scene);
        }
    }

    /// What `text` stands for, with the true bytes of a name that was clicked and is not Unicode.
    fn exact_path(&self, text: &str) -> PathBuf {
        let typed = typed_path(text);
        let mut known = self.not_unicode.iter().flat_map(|path| path.ancestors());
        let found = known.find_map(|exact| {
            let rest = typed.strip_prefix(&*exact.to_string_lossy()).ok()?;
            Some(exact.components().chain(rest.components()).collect())
        });
        found.unwrap_or(typed)
    }

    fn set_text(&mut self, text: String) {
        self.select_from = Some(text.chars().count());
        (self.text, self.to_replace) = (text, None);
    }

    fn submit(&mut self, scene: &mut Scene) {
        let mut path = self.exact_path(&self.text);
        if path.is_dir() && !self.purpose.is_folder() {
            return self.set_text(path.join("").display().to_string());
        }
        if self.purpose.writes() {
            path = self.purpose.with_ending(path);
            if path.exists() && self.to_replace.replace(path.clone()).as_ref() != Some(&path) {
                return;
            }
        }
        self.choose(scene, vec![path]);
    }

    /// The entries that begin as typed. Returns whether one was chosen for good.
    fn show_listing(&mut self, ui: &mut Ui, scene: &Scene) -> bool {
        let folder = folder_part(&self.text).to_owned();
        let typed = if self.purpose.writes() {
            String::new()
        } else {
            self.text[folder.len()..].to_lowercase()
        };
        if !self.listing.is_for(&folder) {
            // Another folder's entries must not be clicked meanwhile.
            self.listing = Background::default();
        }
        let path = Path::new(".").join(self.exact_path(&folder));
        let endings = self.purpose.listed_endings();
        let list = move |_: &_| Ok(list_folder(&path, endings));
        self.listing.ask(folder.clone(), &scene.workspace.tasks.waker, |_| list);
        self.listing.poll();
        let parent = DirEntry { is_file: false, name: "..".into() };
        let entries = self.listing.value().into_iter().flatten().flatten();
        let fitting =
            entries.filter(|entry| entry.name.to_string_lossy().to_lowercase().starts_with(&typed));
        let matches: Vec<&DirEntry> = [&parent].into_iter().chain(fitting).collect();
        let mut clicked = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(6.0);
        let scroll = scroll_beyond(LIST_HEIGHT).auto_shrink(false);
        scroll.show_rows(ui, ROW_HEIGHT, matches.len(), |ui, rows| {
            for &entry in &matches[rows] {
                let name = shown_name(entry);
                let row = Button::selectable(false, &name)
                    .right_text("")
                    .min_size(vec2(ui.available_width(), ROW_HEIGHT));
                if ui.add(row.truncate()).clicked() {
                    clicked = Some(entry.clone());
                }
            }
            if let Some(Err(cause)) = self.listing.value() {
                ui.weak(tr!("path-unlisted", cause = plainly(cause)));
            }
        });
        let Some(entry) = clicked else { return false };
        let is_file = entry.is_file;
        let name = shown_name(&entry);
        let is_parent = name.starts_with("..");
        let above = typed_path(&folder).parent().map(|above| above.join("").display().to_string());
        let exact = self.exact_path(&folder).join(&entry.name);
        self.set_text(if is_parent { above.unwrap_or(folder) } else { folder + &name });
        if !is_parent && exact.to_str().is_none() {
            self.not_unicode = Some(exact);
        }
        is_file && !self.purpose.writes() && !self.purpose.is_folder()
    }
}

fn shown_name(DirEntry { is_file, name }: &DirEntry) -> String {
    let name = name.display();
    if *is_file { name.to_string() } else { format!("{name}{MAIN_SEPARATOR}") }
}

/// The text up to and including the last separator.
fn folder_part(text: &str) -> &str {
    &text[..text.rfind(is_separator).map_or(0, |at| at + 1)]
}
