//! The choices of an export, beside a preview of it.

use egui::{Align, DragValue, Layout as Direction, ScrollArea, TextEdit, Ui, vec2};

use super::export_preview::ExportPreview;
use super::{answer, button, button_row, cancel_button, default_button};
use crate::app::command::Action;
use crate::app::workspace::export_request::{ExportRequest, GameScope};
use crate::app::workspace::exporting::Export;
use crate::export::print::{Layout, Paper, PrintOptions, USUAL_MOVES_PER_FIGURE};
use crate::export::{ExportFormat, Options, Sequence};
use crate::ui::scene::Scene;

const CHOICES_WIDTH: f32 = 270.0;

/// What the user has chosen and typed.
#[derive(Clone, PartialEq)]
struct Form {
    request: ExportRequest,
    /// A range such as `51-100`, or nothing.
    moves: String,
    /// The numbers of games, which stay while another scope is chosen.
    numbers: String,
}

pub struct ExportDialog {
    form: Form,
    previewed: Option<Form>,
    preview: ExportPreview,
}

impl ExportDialog {
    pub fn new(scene: &Scene) -> ExportDialog {
        let request = ExportRequest::proposed(scene.workspace);
        let moves = request.options.moves.map(|range| range.to_string()).unwrap_or_default();
        let numbers = match &request.games {
            GameScope::Numbered(numbers) => numbers.clone(),
            GameScope::Shown | GameScope::All => String::new(),
        };
        let form = Form { request, moves, numbers };
        ExportDialog { form, previewed: None, preview: ExportPreview::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let window = ui.content_rect().size();
        let (width, height) =
            ((window.x - 70.0).min(820.0), (window.y - 150.0).clamp(120.0, 760.0));
        ui.set_width(width);
        ui.horizontal_wrapped(|ui| self.form.show_kinds(ui));
        ui.separator();
        ui.horizontal_top(|ui| {
            let column = |ui: &mut Ui, width: f32, add: &mut dyn FnMut(&mut Ui)| {
                ui.allocate_ui_with_layout(
                    vec2(width, height),
                    Direction::top_down(Align::Min),
                    |ui| {
                        ui.set_min_size(vec2(width, height));
                        add(ui)
                    },
                );
            };
            column(ui, CHOICES_WIDTH, &mut |ui| {
                ScrollArea::vertical().id_salt("choices").auto_shrink(false).show(ui, |ui| {
                    self.form.show_choices(ui, scene);
                    for warning in self.preview.warnings() {
                        ui.colored_label(scene.palette.caution, warning.to_string());
                    }
                });
            });
            self.refresh_preview(scene);
            column(ui, ui.available_width(), &mut |ui| self.preview.show(ui, scene));
        });
        button_row(ui, |ui| self.show_buttons(ui, scene));
    }

    fn refresh_preview(&mut self, scene: &Scene) {
        if self.previewed.as_ref() == Some(&self.form) {
            return;
        }
        let Form { request, moves, .. } = &mut self.form;
        let is_used = request.format.numbers_moves(request.layout()) && !moves.trim().is_empty();
        match is_used.then(|| moves.parse()).transpose() {
            Ok(range) => {
                request.options.moves = range;
                self.preview.start(scene, Export::of(scene.workspace.tab(), request.clone()));
            }
            Err(cause) => self.preview.fail(cause),
        }
        self.previewed = Some(self.form.clone());
    }

    fn show_buttons(&self, ui: &mut Ui, scene: &mut Scene) {
        let (request, is_possible) = (&self.form.request, self.preview.failure.is_none());
        if ui.add_enabled_ui(is_possible, |ui| default_button(ui, tr!("export-button"))).inner {
            answer(scene, Action::AskExportPath(request.clone()));
        }
        cancel_button(ui, scene);
        ui.add_enabled_ui(is_possible, |ui| match request.format {
            ExportFormat::Pdf | ExportFormat::Html if button(ui, tr!("export-print")) => {
                answer(scene, Action::Print(request.clone()))
            }
            ExportFormat::Sgf | ExportFormat::Svg | ExportFormat::Sensei
                if button(ui, tr!("export-copy-as-text")) =>
            {
                answer(scene, Action::CopyExport(request.clone()))
            }
            _ => {}
        });
    }
}

impl Form {
    fn show_kinds(&mut self, ui: &mut Ui) {
        let request = &mut self.request;
        ui.heading(tr!("export-heading"));
        ui.add_space(8.0);
        for (layout, name) in [
            (Layout::Problems, tr!("export-problems")),
            (Layout::Answers, tr!("export-answers")),
            (Layout::Figures, tr!("export-game-figures")),
            (Layout::Review, tr!("export-review")),
            (Layout::Study, tr!("export-study-sheet")),
        ] {
            if ui.selectable_label(request.layout() == Some(layout), name).clicked() {
                request.print.layout = layout;
                request.format =
                    if request.format.has_pages() { request.format } else { ExportFormat::Pdf };
            }
        }
        let is_diagram = !request.takes_many_games();
        if ui.selectable_label(is_diagram, tr!("export-diagram")).clicked() && !is_diagram {
            request.format = ExportFormat::Png;
        }
        ui.selectable_value(&mut request.format, ExportFormat::Sgf, tr!("export-annotated-sgf"));
    }

    fn show_choices(&mut self, ui: &mut Ui, scene: &Scene) {
        if self.request.format.has_pages() {
            self.show_page_choices(ui);
        }
        if self.request.takes_many_games() && scene.editor.games().len() > 1 {
            self.show_games(ui, scene.editor.games().len());
        }
        let (layout, ExportRequest { format, options, print, .. }) =
            (self.request.layout(), &mut self.request);
        match layout {
            Some(Layout::Problems) => {
                ui.checkbox(&mut print.has_large_diagrams, tr!("export-large"));
                ui.checkbox(&mut print.has_name_line, tr!("export-name-line"));
            }
            Some(Layout::Answers) => {
                _ = ui.checkbox(&mut print.shows_failures, tr!("export-wrong-answer"))
            }
            Some(Layout::Figures | Layout::Review) => show_figure_choices(ui, print),
            Some(Layout::Study) => show_pruning(ui, options),
            None if *format == ExportFormat::Sgf => show_sgf_choices(ui, options),
            None => show_diagram_choices(ui, format, options, self.moves.trim().is_empty()),
        }
        if format.numbers_moves(layout) {
            ui.horizontal(|ui| {
                ui.label(tr!("export-only-moves"));
                ui.add(field(&mut self.moves, tr!("export-such-as-51-100")))
                    .accessible_name(tr!("export-moves"));
            });
        }
        if *format != ExportFormat::Sgf && !matches!(layout, Some(Layout::Figures | Layout::Review))
        {
            ui.checkbox(&mut options.whole_board, tr!("export-whole-board"));
        }
    }

    fn show_page_choices(&mut self, ui: &mut Ui) {
        let ExportRequest { format, print, .. } = &mut self.request;
        ui.horizontal(|ui| {
            ui.label(tr!("export-title"));
            ui.add(field(&mut print.title, tr!("export-title-hint")))
                .accessible_name(tr!("export-title"));
        });
        ui.horizontal(|ui| {
            ui.selectable_value(format, ExportFormat::Pdf, "PDF");
            ui.selectable_value(format, ExportFormat::Html, tr!("export-web-page"));
            ui.separator();
            ui.selectable_value(&mut print.paper, Paper::A4, "A4");
            ui.selectable_value(&mut print.paper, Paper::Letter, tr!("export-letter"));
        });
        ui.separator();
    }

    fn show_games(&mut self, ui: &mut Ui, count: usize) {
        let is_problem = matches!(self.request.layout(), Some(Layout::Problems | Layout::Answers));
        let [all, shown] = match is_problem {
            true => [tr!("export-all-problems", count), tr!("export-this-problem").to_owned()],
            false => [tr!("export-all-games", count), tr!("export-this-game").to_owned()],
        };
        let games = &mut self.request.games;
        ui.radio_value(games, GameScope::All, all);
        ui.radio_value(games, GameScope::Shown, shown);
        ui.horizontal(|ui| {
            ui.radio_value(games, GameScope::Numbered(self.numbers.clone()), tr!("export-numbers"));
            let numbers = ui.add(field(&mut self.numbers, tr!("drill-numbers-hint")));
            if numbers.accessible_name(tr!("export-game-numbers")).changed() {
                *games = GameScope::Numbered(self.numbers.clone());
            }
        });
        ui.separator();
    }
}

fn field<'a>(text: &'a mut String, hint: &str) -> TextEdit<'a> {
    TextEdit::singleline(text).hint_text(hint).return_key(None).desired_width(f32::INFINITY)
}

fn show_figure_choices(ui: &mut Ui, print: &mut PrintOptions) {
    ui.checkbox(&mut print.omits_comments, tr!("export-without-comments"));
    ui.checkbox(&mut print.omits_variations, tr!("export-without-variations"));
    let chosen = &mut print.moves_per_figure;
    ui.horizontal(|ui| {
        let mut is_chosen = chosen.is_some();
        let mut moves = chosen.unwrap_or(USUAL_MOVES_PER_FIGURE);
        ui.checkbox(&mut is_chosen, tr!("export-figure-moves"))
            .on_hover_text(tr!("export-figures-help"));
        let number = DragValue::new(&mut moves).range(1..=999);
        is_chosen |= ui.add(number).accessible_name(tr!("export-number-of-moves")).changed();
        *chosen = is_chosen.then_some(moves);
    });
}

fn show_diagram_choices(
    ui: &mut Ui,
    format: &mut ExportFormat,
    options: &mut Options,
    has_no_range: bool,
) {
    ui.horizontal(|ui| {
        ui.selectable_value(format, ExportFormat::Png, "PNG");
        ui.selectable_value(format, ExportFormat::Svg, "SVG");
        ui.selectable_value(format, ExportFormat::Sensei, "Sensei's Library");
    });
    ui.separator();
    ui.add_enabled_ui(has_no_range, |ui| {
        ui.weak(tr!("export-from-this-position"));
        ui.radio_value(&mut options.sequence, Sequence::Best, tr!("export-best-line"));
        ui.radio_value(&mut options.sequence, Sequence::Main, tr!("export-main-line"));
        ui.radio_value(&mut options.sequence, Sequence::None, tr!("export-only-position"));
    });
}

fn show_sgf_choices(ui: &mut Ui, options: &mut Options) {
    ui.checkbox(&mut options.subtree_only, tr!("export-this-branch-only"));
    ui.checkbox(&mut options.sorted, tr!("export-sorted-by-value"));
    ui.checkbox(&mut options.as_problem, tr!("export-as-problem"));
    show_pruning(ui, options);
    ui.horizontal(|ui| {
        ui.label(tr!("export-bad-move-before"));
        show_points(ui, &mut options.bad_move_loss, tr!("export-threshold"));
        ui.label(tr!("export-bad-move-after"));
    });
}

fn show_pruning(ui: &mut Ui, options: &mut Options) {
    ui.checkbox(&mut options.best_only, tr!("export-best-line-only"));
    ui.horizontal(|ui| {
        let mut has_margin = options.margin.is_some();
        let mut margin = options.margin.unwrap_or(2.0);
        ui.checkbox(&mut has_margin, tr!("export-only-lines-within"));
        show_points(ui, &mut margin, tr!("export-margin"));
        ui.label(tr!("export-of-best"));
        options.margin = has_margin.then_some(margin);
    });
}

fn show_points(ui: &mut Ui, points: &mut f64, name: &'static str) {
    ui.add(DragValue::new(points).range(0.0..=999.0).speed(0.1).max_decimals(1))
        .accessible_name(name);
}
