use std::path::PathBuf;

use super::pointer::{click_point, drag};
use super::rating::{RatingRefusal, rate, tell_of_outdated};
use super::{Chord, Command, Refusal, editing};
use crate::app::editor::{FindQuery, TextField};
use crate::app::settings::Settings;
use crate::app::workspace::closing::{self, UnfinishedAnswer, UnsavedAnswer};
use crate::app::workspace::drill::progress::StudentChange;
use crate::app::workspace::drill::{self, DrillRefusal};
use crate::app::workspace::engines::{self, advice, game, joseki, network};
use crate::app::workspace::export_request::ExportRequest;
use crate::app::workspace::library::LibraryAction;
use crate::app::workspace::{
    AfterSave, Closing, DrillOptions, DrillScope, NetworkJob, NetworkSource, Panel, PathPurpose,
    Picker, Prompt, Source, TabId, Tool, Workspace, clipboard, collecting, counting, exporting,
    opening, recovering, saving, solving,
};
use crate::engine::EngineSpec;
use crate::files::{Abandoned, Overwrite};
use crate::go::{ByColor, Goal, Move, Point, Vertex};
use crate::record::tree::NodeId;
use crate::record::{InfoChange, Label, NewGame};
use crate::study::drill::Player;
use crate::study::marks::NewProblem;
use crate::study::rating::Rating;

/// The two ways to click a point. With the play tool the second plays the other colour; with a
/// stone tool it removes any stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Primary,
    Secondary,
}

/// A command, or a request that carries data from a view.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Run(Command),
    GoTo(NodeId),
    GoToMove(u32),
    /// Goes to the node that placed the stone here.
    GoToStone(Point),
    Click(Point, Click),
    ToggleFold(NodeId),
    ClearValue(NodeId),
    SetText(NodeId, TextField, String),
    SetRaw(NodeId, String),
    ChangeInfo(Vec<InfoChange>),
    SetLabel(Label),
    SetQuery(String),
    /// `None` leaves the goal to the solver.
    SetSolverGoal(Option<Goal>),
    RecordScore(String),
    AddGame(NewGame),
    NewProblem {
        problem: NewProblem,
        in_new_tab: bool,
    },
    /// Their games join the shown collection.
    AddFiles(Vec<PathBuf>),
    /// `None` makes a new tab of them.
    CopyTickedGames(Option<TabId>),
    TickGames(Vec<NodeId>, bool),
    /// Moves the game to this index in the list.
    MoveGame(NodeId, usize),
    NameGame(NodeId, String),
    StartDrill(DrillScope, DrillOptions),
    /// Shows a problem by its place in the drill.
    DrillProblem(usize),
    ChangeStudent(StudentChange),
    RetryMistakes(DrillScope, Player),
    ReviewFolder(PathBuf),
    PlayBetterMove,
    TryAnotherMove,
    RemoveGame(NodeId),
    Merge(PathBuf),
    /// Asks where to, and then exports.
    AskExportPath(ExportRequest),
    /// What was last asked for.
    Export(PathBuf),
    CopyExport(ExportRequest),
    Print(ExportRequest),
    Rebind(Command, Chord),
    SetRatingDraft(String),
    SubmitRating,
    NewGame(NewGame),
    Open(Vec<Source>),
    /// Runs the command in the new tab.
    OpenFor(Source, Command),
    Reopen(&'static encoding_rs::Encoding),
    Paste(String),
    Restore(Abandoned),
    DeleteAbandoned(Abandoned),
    Activate(TabId),
    CloseTab(TabId),
    AnswerUnfinished(Closing, UnfinishedAnswer),
    AnswerUnsaved(UnsavedAnswer),
    Discard(TabId, AfterSave),
    Save(TabId, AfterSave),
    SaveEachGame(PathBuf),
    SaveTo(TabId, PathBuf, Overwrite, AfterSave),
    ChangeSettings(Box<Settings>),
    ShowPanel(Panel),
    Play(Move),
    Drag(Point, Point),
    AddEngineLine(Vertex),
    UseEngine(NetworkJob),
    /// Mends what the engine's check has found at this node, or at all nodes.
    Mend(Option<NodeId>),
    TestEngine(String),
    AddEngine(PathBuf),
    GetNetwork(NetworkSource, Option<NetworkJob>),

    SendToEngine(String),
    StartPlay(ByColor<Option<EngineSpec>>),
    Library(LibraryAction),
    Ask(Prompt),
    DismissPrompt,
    /// Closes the dialog and acts in one step, before a waiting dialog can show another tab.
    Answer(Box<Action>),
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::Run(command)
    }
}

impl From<LibraryAction> for Action {
    fn from(action: LibraryAction) -> Action {
        Action::Library(action)
    }
}

impl Action {
    /// Asks for a path in the system's dialog.
    pub fn pick(purpose: PathPurpose) -> Action {
        Action::Ask(Prompt::Path { purpose, picker: Picker::System })
    }

    /// A refusal goes to the status bar.
    pub fn perform(self, workspace: &mut Workspace) {
        workspace.messages.notices.clear();
        // A half-typed rating belongs to the leaf where it was begun.
        let draft = std::mem::take(&mut workspace.controls.rating_draft);
        let tab = workspace.tab().id;
        if let Err(refusal) = self.try_perform(workspace, draft) {
            workspace.messages.complain(refusal);
        }
        // In another file, a click that is meant to try a move must not change the game.
        if workspace.tab().id != tab && workspace.controls.tool == Tool::Insert {
            workspace.controls.tool = Tool::Play;
        }
        workspace.follow_edits();
    }

    fn try_perform(self, workspace: &mut Workspace, draft: String) -> Result<(), Refusal> {
        match self {
            Action::Run(command) => command.run(workspace)?,
            Action::GoTo(node) => workspace.editor_mut().go_to(node),
            Action::Click(point, _) if workspace.drill().is_some() => {
                drill::play(workspace, Some(point))?
            }
            Action::Drag(from, to) if workspace.drill().is_some() && from == to => {
                drill::play(workspace, Some(from))?
            }
            Action::SetRatingDraft(_) | Action::Paste(_) | Action::Drag(..)
                if workspace.drill().is_some() =>
            {
                return Err(DrillRefusal::Drilling.into());
            }
            Action::Click(point, click) => click_point(workspace, point, click)?,
            Action::GoToMove(number) => {
                let node = workspace.editor().move_numbered(number)?;
                workspace.editor_mut().go_to(node)
            }
            Action::GoToStone(point) => {
                let editor = workspace.editor_mut();
                editor.origin_of(point).into_iter().for_each(|node| editor.go_to(node))
            }
            Action::RetryMistakes(scope, player) => {
                drill::mistakes::start(workspace, scope, player)
            }
            Action::ReviewFolder(folder) => network::review_folder(workspace, folder),
            Action::PlayBetterMove => editing::play_better_move(workspace)?,
            Action::TryAnotherMove => editing::try_another_move(workspace)?,
            Action::ToggleFold(node) => workspace.editor_mut().toggle_fold(node)?,
            Action::ClearValue(node) => workspace.editor_mut().clear_value(node)?,
            Action::SetText(node, field, text) => {
                workspace.editor_mut().set_text(node, field, &text)
            }
            Action::SetRaw(node, text) => {
                let outdated = workspace.editor_mut().set_raw(node, &text)?;
                tell_of_outdated(workspace, outdated)
            }
            Action::ChangeInfo(changes) => {
                let outdated = workspace.editor_mut().change_info(&changes);
                tell_of_outdated(workspace, outdated)
            }
            Action::SetLabel(label) => workspace.editor_mut().set_label(&label),
            Action::SetSolverGoal(goal) => solving::choose_goal(workspace, goal),
            Action::SetQuery(text) => workspace.controls.query = FindQuery::Text(text),
            Action::RecordScore(result) => counting::record_score(workspace, result),
            Action::StartDrill(scope, options) => drill::starting::start(workspace, scope, options),
            Action::DrillProblem(place) => drill::show_problem(workspace, place),
            Action::ChangeStudent(change) => workspace.progress.change(change)?,
            Action::AddGame(game) => workspace.editor_mut().add_game(&game.root_properties()),
            Action::NewProblem { problem, in_new_tab } => {
                collecting::new_problem(workspace, &problem, in_new_tab)
            }
            Action::AddFiles(paths) => collecting::add_files(workspace, paths),
            Action::CopyTickedGames(to) => collecting::copy_ticked(workspace, to),
            Action::TickGames(roots, is_ticked) => {
                collecting::tick(workspace.tab_mut(), roots, is_ticked)
            }
            Action::MoveGame(root, index) => workspace.editor_mut().move_game(root, index),
            Action::NameGame(root, name) => workspace.editor_mut().name_game(root, &name),
            Action::RemoveGame(root) => {
                workspace.editor_mut().remove_game(root)?;
                workspace.tab_mut().ticked_games.remove(&root);
                workspace.messages.inform(tr!("edit-removed-game"));
            }
            Action::Merge(path) => clipboard::merge_file(workspace, path),
            Action::AskExportPath(request) => exporting::ask_for_path(workspace, request),
            Action::Export(path) => exporting::to_file(workspace, path),
            Action::CopyExport(request) => exporting::to_clipboard(workspace, request),
            Action::Print(request) => exporting::to_printer(workspace, request),
            Action::Rebind(command, chord) => {
                if let Some(former) = command.rebind(&chord, &mut workspace.settings)? {
                    workspace.messages.inform(tr!(
                        "edit-no-longer-runs",
                        chord,
                        label = former.label()
                    ));
                }
            }
            Action::SetRatingDraft(text) => {
                workspace.editor().can_rate()?;
                workspace.controls.rating_draft = text;
            }
            Action::SubmitRating => {
                rate(
                    workspace,
                    Rating::from_typed(&draft).ok_or(RatingRefusal::NotARating(draft))?,
                )?;
            }
            Action::NewGame(game) => opening::new_game(workspace, game),
            Action::Open(sources) => opening::open(workspace, sources, None),
            Action::OpenFor(source, command) => {
                let run = move |workspace: &mut Workspace| Action::Run(command).perform(workspace);
                opening::open_then(workspace, vec![source], None, run)
            }
            Action::Reopen(encoding) => opening::reopen(workspace, encoding),
            Action::Paste(text) => clipboard::paste(workspace, text),
            Action::Restore(work) => recovering::restore(workspace, work),
            Action::DeleteAbandoned(work) => recovering::delete_abandoned(workspace, work),
            Action::Activate(tab) => workspace.tabs.activate(tab),
            Action::CloseTab(tab) => closing::begin(workspace, Closing::Tab(tab)),
            Action::AnswerUnfinished(closing, answer) => {
                closing::answer_unfinished(workspace, closing, answer)
            }
            Action::AnswerUnsaved(answer) => closing::answer_unsaved(workspace, answer),
            Action::Discard(tab, after) => closing::discard(workspace, tab, after),
            Action::Save(tab, after) => saving::save(workspace, tab, after),
            Action::SaveEachGame(folder) => saving::save_each_game(workspace, folder),
            Action::SaveTo(tab, path, overwrite, after) => {
                saving::save_to(workspace, tab, path, overwrite, after)
            }
            Action::ChangeSettings(settings) => workspace.settings = *settings,
            Action::ShowPanel(panel) => workspace.controls.panel = panel,
            Action::Play(played) => game::play(workspace.tab_mut(), played)?,
            Action::Drag(from, to) => drag(workspace, from, to)?,
            Action::AddEngineLine(vertex) => advice::add_line(workspace, vertex),
            Action::UseEngine(job) => network::run_or_offer(workspace, job),
            Action::Mend(node) => joseki::checking::mend(workspace, node),
            Action::TestEngine(command) => engines::test(workspace, command),
            Action::AddEngine(program) => engines::add_program(workspace, program),
            Action::GetNetwork(source, job) => network::get(workspace, source, job),

            Action::SendToEngine(typed) => engines::send_typed(workspace, typed),
            Action::StartPlay(players) => game::start(workspace, players),
            Action::Library(action) => action.perform(workspace)?,
            Action::Ask(prompt) => workspace.messages.ask(prompt),
            Action::DismissPrompt => workspace.messages.dismiss_prompt(),
            Action::Answer(action) => {
                workspace.messages.dismiss_prompt();
                action.try_perform(workspace, draft)?
            }
        }
        Ok(())
    }
}
