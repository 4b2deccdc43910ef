//! What every view is handed: the state to read, and a queue for what it wants done.

use std::cell::RefCell;

use egui::{Button, Color32, Context, Rect, Response, Ui, WidgetText};

use super::board::Art;
use super::keyboard::chord_text;
use super::split::{Panes, Split};
use super::theme::Palette;
use crate::app::command::{Action, Command};
use crate::app::editor::Editor;
use crate::app::settings::{PaneSizes, Settings};
use crate::app::workspace::{Field, Workspace};
use crate::record::tree::NodeId;
use crate::study::rating::BoundsQuery;

pub struct Scene<'a> {
    pub workspace: &'a Workspace,
    pub editor: &'a Editor,
    pub art: &'a Art,
    pub palette: &'static Palette,
    pub focus_request: Option<Field>,
    bounds_query: RefCell<BoundsQuery<'a>>,
    actions: Vec<Action>,
}

impl<'a> Scene<'a> {
    pub fn new(
        context: &Context,
        workspace: &'a Workspace,
        art: &'a Art,
        focus_request: Option<Field>,
    ) -> Self {
        let palette = Palette::of(context.theme());
        Scene {
            workspace,
            editor: workspace.editor(),
            art,
            palette,
            focus_request,
            bounds_query: RefCell::new(workspace.editor().bounds_query()),
            actions: Vec::new(),
        }
    }

    /// Unrated, but unable to change the result.
    pub fn is_moot(&self, node: NodeId) -> bool {
        self.editor.evaluation()[node].is_unrated() && !self.bounds_query.borrow_mut().matters(node)
    }

    pub fn faded_unless_open(&self, color: Color32, node: NodeId) -> Color32 {
        if self.is_moot(node) { color.gamma_multiply(self.palette.fading) } else { color }
    }

    /// Whether no rating that is still missing can change the node's value.
    pub fn is_settled(&self, node: NodeId) -> bool {
        !self.bounds_query.borrow().bounds(node).is_open()
    }

    /// What an unrated node can still be worth.
    pub fn bounds_label(&self, node: NodeId) -> Option<String> {
        let bounds = self.editor.evaluation()[node]
            .is_unrated()
            .then(|| self.bounds_query.borrow().bounds(node))?;
        crate::study::wording::bounds_label(bounds, self.editor.scale())
    }

    pub fn request(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    /// Does nothing if they are the present ones.
    pub fn change_settings(&mut self, settings: Settings) {
        if settings != self.workspace.settings {
            self.request(Action::ChangeSettings(Box::new(settings)));
        }
    }

    pub fn shows_minimax(&self, node: NodeId) -> bool {
        self.workspace.tab().shows_minimax(node)
    }

    /// They are hidden also in a drill.
    pub fn hides_answers(&self) -> bool {
        self.workspace.hides_answers() || self.workspace.drill().is_some()
    }

    pub fn has_closed_dialog(&self) -> bool {
        self.actions
            .iter()
            .any(|action| matches!(action, Action::DismissPrompt | Action::Answer(_)))
    }

    pub fn into_actions(self) -> Vec<Action> {
        self.actions
    }

    pub fn key_text(&self, context: &Context, command: Command) -> Option<String> {
        command.keys(&self.workspace.settings).first().map(|chord| chord_text(context, chord))
    }

    /// A button that runs a command, or is greyed and says why.
    pub fn add_for(&mut self, ui: &mut Ui, command: Command, button: Button) -> Response {
        let available = command.available(self.workspace);
        let response = ui.add_enabled(available.is_ok(), button);
        if response.clicked() {
            self.request(command);
        }
        match available {
            Ok(()) => response,
            Err(reason) => response.on_disabled_hover_text(reason.to_string()),
        }
    }

    /// A command's button, with a tooltip that names the command and its key.
    pub fn button(
        &mut self,
        ui: &mut Ui,
        command: Command,
        text: impl Into<WidgetText>,
    ) -> Response {
        let button = Button::new(text.into()).selected(command.is_on(self.workspace) == Some(true));
        let response = self.add_for(ui, command, button);
        self.explained(response, command)
    }

    pub fn explained(&self, response: Response, command: Command) -> Response {
        response.on_hover_ui(|ui| {
            let key = self.key_text(ui, command).map(|key| format!("  ({key})"));
            ui.label(format!("{}{}", command.label(), key.unwrap_or_default()));
        })
    }

    /// Divides `rect` where the settings say, or else at `default`, and keeps the user's drags.
    pub fn split(
        &mut self,
        ui: &mut Ui,
        split: Split,
        rect: Rect,
        default: f32,
        size: fn(&mut PaneSizes) -> &mut Option<f32>,
    ) -> Panes {
        let mut sizes = self.workspace.settings.panes;
        let panes = split.show(ui, rect, size(&mut sizes), default);
        if sizes != self.workspace.settings.panes {
            let mut settings = self.workspace.settings.clone();
            settings.panes = sizes;
            self.change_settings(settings);
        }
        panes
    }
}
