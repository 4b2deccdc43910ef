//! Whether a command can run now, and whether it is ticked.

use super::dispatch::Effect;
use super::rating::RatingRefusal;
use super::{Command, Refusal};
use crate::app::editor::{EditError, FindQuery, NavigationError};
use crate::app::settings::Theme;
use crate::app::workspace::drill::DrillRefusal;
use crate::app::workspace::engines::{EngineRefusal, advice, game, reviewing};
use crate::app::workspace::finding::NoQuery;
use crate::app::workspace::solving::state::SolverRefusal;
use crate::app::workspace::{TabRefusal, Tool, Workspace};
use crate::engine::{Capabilities, LifeAndDeath, Scores};
use crate::neural::GameState;
use crate::study::drill::is_my_move;
use crate::study::rating::Direction::{Next, Previous};
use crate::study::rating::Scale;

fn require(condition: bool, otherwise: impl Into<Refusal>) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}

fn possible<T>(outcome: Result<T, impl Into<Refusal>>) -> Result<(), Refusal> {
    outcome.map(drop).map_err(Into::into)
}

impl Command {
    /// The error says why the command is greyed.
    pub fn available(self, workspace: &Workspace) -> Result<(), Refusal> {
        let editor = workspace.editor();
        let whole_game = &editor.evaluation()[editor.root()];
        let engine_may = |test, otherwise: EngineRefusal| {
            require(workspace.engines.may(&workspace.settings.engine(), test), otherwise)
        };
        let has_unrated = || require(editor.summary().is_unrated(), NavigationError::AllRated);
        let gives_scores = || engine_may(|can| can.scores != Scores::None, EngineRefusal::NoScores);
        let gives_level_ratings = || {
            require(editor.scale() == Scale::Points, EngineRefusal::NotInPoints)?;
            engine_may(|can| can.scores == Scores::Searched, EngineRefusal::NoSearchedScores)
        };
        match self {
            _ if workspace.drill().is_some() && !self.works_in_drill() => {
                Err(DrillRefusal::Drilling.into())
            }
            Command::DrillAddMove => {
                let unknown = workspace.drill().and_then(|drill| drill.attempt().unknown_move());
                require(unknown.is_some(), DrillRefusal::NoUnknownMove)
            }
            Command::DrillInGame if workspace.drill().is_some_and(|it| it.mistake().is_none()) => {
                Err(DrillRefusal::NoMistake.into())
            }
            // An accepted move need not be the engine's, which the answer shows.
            Command::DrillAnswer if workspace.drill().is_some_and(|it| it.mistake().is_some()) => {
                Ok(())
            }
            Command::DrillHint | Command::DrillAnswer
                if workspace.drill().is_some_and(|it| !it.has_open_question()) =>
            {
                Err(DrillRefusal::Over.into())
            }
            Command::ContinueDrill => require(
                !workspace.progress.students().current().sets.is_empty(),
                DrillRefusal::NothingToContinue,
            ),
            _ if self.is_of_drill() => {
                require(workspace.drill().is_some(), DrillRefusal::NotDrilling)
            }
            Command::NextOpen => require(!editor.is_settled(), NavigationError::Settled),
            // These have buttons, so they are asked in every frame and must not walk a line.
            Command::NextUnrated | Command::PreviousUnrated => {
                require(whole_game.is_unrated(), NavigationError::AllRated)
            }
            Command::End | Command::ToggleFold | Command::SortSubtree => {
                possible(editor.next_node())
            }
            Command::BuildFromLibrary => possible(workspace.library.may_have_games()),
            Command::CommonestLeaf => {
                require(whole_game.is_unrated(), NavigationError::AllRated)?;
                possible(workspace.library.may_have_games())
            }
            Command::SaveEachGame => require(editor.games().len() > 1, TabRefusal::OnlyGame),
            Command::Reopen => require(workspace.tab().origin.is_some(), TabRefusal::NoFile),
            Command::Review | Command::ReviewAll if reviewing::task(workspace).is_some() => {
                Err(EngineRefusal::Reviewing.into())
            }
            Command::BetterLine => {
                let has_better =
                    editor.assessment(editor.cursor()).is_some_and(|it| it.better().is_some());
                require(
                    has_better || workspace.tab().shows_better_line(),
                    EngineRefusal::NoBetterMove,
                )
            }
            Command::BestMove | Command::FollowBestLine
                if !workspace.tab().shows_minimax(editor.cursor()) =>
            {
                Err(EngineRefusal::NoMinimax.into())
            }
            Command::NumberFromOne => {
                require(editor.is_numbered_from_one().is_some(), EditError::NoMove)
            }
            Command::MyMove => require(editor.position().last_move.is_some(), EditError::NoMove),
            Command::WhatIf => possible(editor.previous_node()),
            Command::Grow if workspace.tab().joseki.is_growing() => {
                Err(EngineRefusal::Growing.into())
            }
            Command::Review
            | Command::RateByScore
            | Command::RateAsJoseki
            | Command::RateByWholeBoard
            | Command::RateAgain
            | Command::Grow
            | Command::CheckJoseki
            | Command::RateInOpening
                if !GameState::fits(editor.size()) && workspace.settings.engine().is_built_in() =>
            {
                Err(EngineRefusal::BoardTooLarge.into())
            }
            Command::Review | Command::ReviewAll | Command::ReviewFolder => {
                engine_may(Capabilities::can_review, EngineRefusal::NoScores)
            }
            Command::RateByScore | Command::RateByWholeBoard => gives_scores().and(has_unrated()),
            Command::RateAgain => gives_scores(),
            Command::RateAsJoseki => gives_level_ratings().and(has_unrated()),
            Command::Grow => gives_level_ratings(),
            Command::CheckJoseki | Command::RateInOpening => {
                gives_level_ratings().and(possible(editor.next_node()))
            }
            Command::RateByLife => engine_may(
                |can| can.life_and_death != LifeAndDeath::None,
                EngineRefusal::NoLifeAndDeath,
            )
            .and(has_unrated()),
            Command::Refute => {
                require(editor.position().last_move.is_some(), SolverRefusal::NoMove)
            }
            Command::ProveLeaves => has_unrated(),
            Command::SolverRegion | Command::ForgetTarget => {
                require(workspace.tab().solver.problem().is_some(), SolverRefusal::NoTarget)
            }
            Command::Resign | Command::StopPlay => {
                require(game::status(workspace.tab()).is_some(), EngineRefusal::NotPlaying)
            }
            Command::Undo => possible(editor.can_undo()),
            Command::Redo => require(editor.can_redo(), EditError::NothingToRedo),
            Command::Warnings => require(!editor.warnings().is_empty(), TabRefusal::NoWarnings),
            Command::PreviousTab | Command::NextTab => {
                require(workspace.tabs.all().len() > 1, TabRefusal::OnlyTab)
            }
            Command::PromoteVariation => possible(editor.variation_shift(Previous)),
            Command::DemoteVariation => possible(editor.variation_shift(Next)),
            Command::MakeMainLine => possible(editor.main_line_return()),
            Command::FindNext | Command::FindPrevious => {
                require(workspace.controls.query != FindQuery::Text(String::new()), NoQuery)
            }
            Command::DeleteBranch | Command::DeleteNode | Command::Cut => {
                possible(editor.previous_node())
            }
            Command::ClearRating => require(editor.summary().has_own_value(), EditError::NoRating),
            Command::EraseStale => {
                require(whole_game.stale_values > 0, RatingRefusal::NoStaleValues)
            }
            Command::SortNode => {
                require(editor.tree().is_fork(editor.cursor()), RatingRefusal::NoFork)?;
                require(!editor.summary().is_unrated(), RatingRefusal::Unrated)
            }
            _ => match self.effect() {
                Effect::Go(destination) => possible(destination(editor)),
                Effect::Rate(_) => possible(editor.can_rate()),
                Effect::Annotate(annotation) if annotation.needs_move() => {
                    require(editor.position().last_move.is_some(), EditError::NoMove)
                }
                _ => Ok(()),
            },
        }
    }

    /// `None` for a command that is not a switch.
    pub fn is_on(self, workspace: &Workspace) -> Option<bool> {
        let settings = &workspace.settings;
        Some(match self {
            Command::SolverRegion => workspace.controls.tool == Tool::SolverRegion,
            Command::Explorer => workspace.library.page.is_some(),
            Command::FocusSubtree => workspace.editor().focus().is_some(),
            Command::BorrowValues => workspace.editor().transposition_rules().borrows,
            Command::SymmetricTwins => workspace.editor().transposition_rules().symmetric,
            Command::MyMove => is_my_move(workspace.editor().properties()),
            Command::WhatIf => workspace.editor().summary().is_what_if(),
            Command::MoveNumbers => settings.move_numbers,
            Command::AdvanceAfterRating => settings.advance_after_rating,
            Command::BestLineOnBoard => settings.best_line_on_board,
            Command::ZoomToCorner => workspace.tab().is_zoomed(),
            Command::LiveAnalysis => workspace.engines.is_live,
            Command::TopMoves => settings.top_moves,
            Command::BetterLine => workspace.tab().shows_better_line(),
            Command::NumberFromOne => workspace.editor().is_numbered_from_one() == Some(true),
            Command::ProblemTree => settings.problem_tree,
            Command::HideAnswers => workspace.controls.hides_answers,
            Command::Sound => settings.sound,
            Command::Ownership => settings.show_ownership,
            Command::EngineRegion => advice::keeps_to_region(workspace),
            Command::Coordinates => settings.coordinates,
            Command::VerticalTree => settings.vertical_tree,
            Command::ThemeSystem => settings.theme == Theme::System,
            Command::ThemeLight => settings.theme == Theme::Light,
            Command::ThemeDark => settings.theme == Theme::Dark,
            _ => match self.effect() {
                Effect::UseTool(tool) => tool == workspace.controls.tool,
                Effect::Show(view) => view == workspace.tab().view,
                Effect::SetScale(scale) => scale == workspace.editor().scale(),
                Effect::Annotate(annotation) => annotation.is_on(workspace.editor().properties()),
                _ => return None,
            },
        })
    }
}
