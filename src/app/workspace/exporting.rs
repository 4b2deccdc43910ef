//! Exporting the shown game or its collection: to a file, to the clipboard, or to be printed.

use std::path::PathBuf;
use std::sync::Arc;

use super::clipboard::copy_when_made;
use super::export_request::{ExportRequest, GameScope};
use super::tasks::TaskKind;
use super::{PathPurpose, Picker, Prompt, Tab, View, Workspace};
use crate::export::print::{
    self, Layout, MAX_GAMES, Pages, PrintOptions, PrintWarning, Printed, PrintedGame,
};
use crate::export::{ExportError, ExportFormat, Picture, Selection, export, rasterize};
use crate::files;
use crate::record::tree::{NodeId, Tree};
use crate::study::{GameChoice, NoSuchGame, NotARange};
use crate::task::Progress;
use crate::words::{sentences, whole_sentence};

const PREVIEW_BYTES: usize = 4000;
const PREVIEW_PIXELS: u32 = 900;

/// It is only shown, so its kind does not matter.
type AnyError = Box<dyn std::error::Error + Send + Sync>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadChoice {
    #[error(transparent)]
    NotARange(#[from] NotARange),
    #[error(transparent)]
    NoSuchGame(#[from] NoSuchGame),
}

impl ExportRequest {
    /// What was last chosen for the shown tab, or else the pages that suit its view. Games that
    /// are ticked in the list come before any other choice of games.
    pub fn proposed(workspace: &Workspace) -> ExportRequest {
        let tab = workspace.tab();
        let mut request = tab.export_request.clone().unwrap_or_else(|| ExportRequest::fitting(tab));
        request.print.paper = workspace.settings.paper;
        if let ticked @ [_, ..] = &tab.ticked_indices()[..] {
            request.games =
                GameScope::Numbered(GameChoice::of_indices(ticked.to_vec()).to_string());
        }
        request
    }

    fn fitting(Tab { view, editor, .. }: &Tab) -> ExportRequest {
        let is_reviewed = editor.analysis().is_some_and(|it| it.standings.searched() > 1);
        let (layout, games) = match view {
            View::Problem if editor.games().len() > MAX_GAMES => {
                (Layout::Problems, GameScope::Shown)
            }
            View::Problem => (Layout::Problems, GameScope::All),
            View::Game if is_reviewed => (Layout::Review, GameScope::Shown),
            View::Game => (Layout::Figures, GameScope::Shown),
            View::Tree => (Layout::Study, GameScope::Shown),
        };
        let print = PrintOptions { layout, ..PrintOptions::default() };
        ExportRequest { format: ExportFormat::Pdf, print, games, ..ExportRequest::default() }
    }
}

pub enum PreviewContent {
    Pages(Arc<Pages>),
    /// One of those.
    Page(Picture),
    Picture(Picture),
    /// The beginning of the text.
    Text(String),
}

/// A request with a snapshot of its games, which another thread can work on.
pub struct Export {
    request: ExportRequest,
    tree: Arc<Tree>,
    tops: Vec<NodeId>,
}

impl Export {
    pub fn of(Tab { editor, .. }: &Tab, mut request: ExportRequest) -> Result<Export, BadChoice> {
        let begins_at_cursor = request.layout().is_none_or(|layout| layout == Layout::Study);
        let tops = match &request.games {
            GameScope::All if request.format == ExportFormat::Sgf => editor.roots(),
            GameScope::All if request.takes_many_games() => editor.games().to_vec(),
            GameScope::Numbered(typed) if request.takes_many_games() => {
                typed.parse::<GameChoice>()?.among(editor.games())?
            }
            _ => vec![if begins_at_cursor { editor.cursor() } else { editor.entry() }],
        };
        if !request.format.numbers_moves(request.layout()) {
            request.options.moves = None;
        }
        Ok(Export { request, tree: Arc::new(editor.tree().clone()), tops })
    }

    fn games(&self) -> Vec<PrintedGame> {
        self.tops.iter().map(|&top| PrintedGame { tree: Arc::clone(&self.tree), top }).collect()
    }

    fn make(&self, format: ExportFormat, progress: &Progress) -> Result<Printed, ExportError> {
        let ExportRequest { options, print, .. } = &self.request;
        if self.request.layout().is_some() {
            return print::print(&self.games(), format, print, options, progress);
        }
        let selection = Selection { tree: Tree::clone(&self.tree), tops: self.tops.clone() };
        Ok(Printed { bytes: export(&selection, format, options, progress)?, warnings: Vec::new() })
    }

    pub fn preview(mut self, progress: &Progress) -> Result<PreviewContent, ExportError> {
        let ExportRequest { format, options, print, .. } = &self.request;
        if format.has_pages() {
            let document = print::compose(&self.games(), print, options, progress)?;
            let pages = Pages::of(document, print.paper, progress)?;
            return Ok(PreviewContent::Pages(Arc::new(pages)));
        }
        self.tops.truncate(1);
        let is_picture = matches!(format, ExportFormat::Png | ExportFormat::Svg);
        let made = self.make(if is_picture { ExportFormat::Svg } else { *format }, progress)?;
        let text = String::from_utf8_lossy(&made.bytes);
        Ok(match is_picture {
            true => PreviewContent::Picture(rasterize(&text, PREVIEW_PIXELS)?),
            false => {
                PreviewContent::Text(text[..text.floor_char_boundary(PREVIEW_BYTES)].to_owned())
            }
        })
    }
}

/// Keeps the choices for the next export or print of the shown tab.
fn remember(workspace: &mut Workspace, request: ExportRequest) {
    workspace.settings.paper = request.print.paper;
    workspace.tab_mut().export_request = Some(request);
}

pub fn ask_for_path(workspace: &mut Workspace, request: ExportRequest) {
    let purpose = PathPurpose::Export(request.format);
    remember(workspace, request);
    workspace.messages.ask(Prompt::Path { purpose, picker: Picker::System });
}

fn tell(workspace: &mut Workspace, done: String, warnings: Vec<PrintWarning>) {
    match warnings.is_empty() {
        true => workspace.messages.inform(done),
        false => workspace.messages.complain(paragraph![done, sentences(warnings)]),
    }
}

/// Writes what was last chosen. The format follows the path's ending.
pub fn to_file(workspace: &mut Workspace, path: PathBuf) {
    let tab = workspace.tab();
    let name = path.display().to_string();
    let request = tab.export_request.clone().unwrap_or_default();
    let export = Export::of(tab, request);
    let inputs = tab.inputs();
    let write = move |progress: &_| -> Result<_, AnyError> {
        files::check_derived(&path, &inputs)?;
        let Printed { bytes, warnings } = export?.make(ExportFormat::of_path(&path)?, progress)?;
        files::write_derived(&bytes, &path, &inputs)?;
        Ok(warnings)
    };
    let label = tr!("export-exporting", name);
    let task = workspace.tasks.start(label, write, move |workspace, outcome| match outcome {
        Ok(warnings) => tell(workspace, tr!("export-exported", name), warnings),
        Err(cause) => {
            workspace.messages.fail(tr!("export-nothing-was-exported"), format!("{name}: {cause}"))
        }
    });
    task.kind = TaskKind::WritesFile;
}

/// Makes a PDF in the temporary folder, and has the window open it in the user's viewer.
pub fn to_printer(workspace: &mut Workspace, request: ExportRequest) {
    remember(workspace, request.clone());
    let tab = workspace.tab();
    let name = ExportRequest { format: ExportFormat::Pdf, ..request.clone() }
        .name_after(&tab.proposed_path());
    let export = Export::of(tab, request);
    let write = move |progress: &_| -> Result<_, AnyError> {
        let Printed { bytes, warnings } = export?.make(ExportFormat::Pdf, progress)?;
        Ok((files::write_temporary(&bytes, &name)?, warnings))
    };
    workspace.tasks.start(tr!("export-laying-out"), write, |workspace, outcome| match outcome {
        Ok((path, warnings)) => {
            tell(workspace, tr!("export-print-in-viewer", path = path.display()), warnings);
            workspace.controls.file_to_open = Some(path);
        }
        Err(cause) => {
            workspace.messages.fail(tr!("export-nothing-was-printed"), whole_sentence(cause))
        }
    });
}

/// The pages that the export dialog would propose.
pub fn print_proposed(workspace: &mut Workspace) {
    workspace.tab_mut().export_request.take_if(|last| last.layout().is_none());
    to_printer(workspace, ExportRequest::proposed(workspace));
}

pub fn to_clipboard(workspace: &mut Workspace, request: ExportRequest) {
    let format = request.format;
    let export = Export::of(workspace.tab(), request);
    copy_when_made(workspace, tr!("export-copied"), move |progress| {
        String::from_utf8(export.ok()?.make(format, progress).ok()?.bytes).ok()
    });
}

pub fn copy_text_diagram(workspace: &mut Workspace) {
    let request = ExportRequest { format: ExportFormat::Sensei, ..ExportRequest::default() };
    to_clipboard(workspace, request)
}
