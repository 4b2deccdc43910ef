//! The one table behind dispatch, `known_command` and `list_commands`.

use std::path::Path;

use super::analysis::Dialect;
use super::game::Game;
use super::{Arguments, Refusal, Reply, Server};
use crate::engine::builtin::{self, Budget, Listener, Request, Searcher, Status, Suggestion};
use crate::engine::{Clock, EnginePosition, Period, Scope, Source};
use crate::go::{BoardSize, Color, Conditions, Move, Point, Rules, Vertex};
use crate::record::result_text;
use crate::task::Progress;

pub struct Command {
    name: &'static str,
    pub run: Run,
}

pub enum Run {
    Reply(fn(&mut Server, &mut Arguments) -> Reply),
    Stream { dialect: Dialect, plays: bool },
}

const fn command(name: &'static str, run: fn(&mut Server, &mut Arguments) -> Reply) -> Command {
    Command { name, run: Run::Reply(run) }
}

const fn stream(name: &'static str, dialect: Dialect, plays: bool) -> Command {
    Command { name, run: Run::Stream { dialect, plays } }
}

static COMMANDS: &[Command] = &[
    command("protocol_version", |_, _| Ok("2".to_owned())),
    command("name", |server, _| Ok(server.player.name.replace(char::is_control, " "))),
    command("version", |_, _| Ok(env!("CARGO_PKG_VERSION").to_owned())),
    command("known_command", |server, arguments| {
        Ok(server.command_named(arguments.word()?).is_some().to_string())
    }),
    command("list_commands", |server, _| {
        Ok(Vec::from_iter(server.commands().map(|command| command.name)).join("\n"))
    }),
    command("quit", Server::quit),
    command("boardsize", |server, arguments| {
        let width = arguments.count()?;
        // Lizzie gives a rectangle's height here, as KataGo allows.
        server.resize(width, arguments.optional(Arguments::count).unwrap_or(width))
    }),
    command("rectangular_boardsize", |server, arguments| {
        server.resize(arguments.count()?, arguments.count()?)
    }),
    command("clear_board", |server, _| server.start_over(server.size())),
    command("komi", Server::set_komi),
    command("play", Server::play),
    command("genmove", |server, arguments| server.generate(arguments.color()?, None)),
    command("undo", |server, _| server.game.undo().map(empty)),
    command("showboard", |server, _| Ok(server.game.diagram())),
    command("reg_genmove", |server, arguments| {
        Ok(server.suggest(arguments.color()?, &[], None)?.vertex.name(server.size()))
    }),
    command("time_settings", Server::set_time),
    command("time_left", Server::set_time_left),
    command("fixed_handicap", |server, arguments| {
        server.game.place_fixed(arguments.count()?).map(|points| server.names(&points))
    }),
    command("place_free_handicap", |server, arguments| {
        server.game.place_freely(arguments.count()?).map(|points| server.names(&points))
    }),
    command("set_free_handicap", Server::set_handicap),
    command("loadsgf", Server::load),
    command("final_score", Server::count),
    command("kgs-rules", Server::set_rules),
    command("kata-set-rules", Server::set_rules),
    command("final_status_list", Server::list_status),
    command("yomi-suggest", Server::explain),
];

/// Programs choose what to ask by the list of commands, so these are not on it without a network.
static NETWORK_COMMANDS: &[Command] = &[
    stream("kata-analyze", Dialect::KataGo, false),
    stream("lz-analyze", Dialect::LeelaZero, false),
    stream("kata-genmove_analyze", Dialect::KataGo, true),
    stream("lz-genmove_analyze", Dialect::LeelaZero, true),
    command("kata-raw-nn", Server::raw_network),
    command("kata-set-param", Server::set_parameter),
    // Any command ends an analysis, and this one does nothing else.
    command("stop", |_, _| Ok(String::new())),
    command("clear_cache", |server, _| {
        server.player.searcher.iter_mut().for_each(Searcher::forget);
        Ok(String::new())
    }),
];

fn empty((): ()) -> String {
    String::new()
}

impl Server {
    fn commands(&self) -> impl Iterator<Item = &'static Command> + use<> {
        COMMANDS.iter().chain(if self.player.searcher.is_some() { NETWORK_COMMANDS } else { &[] })
    }

    pub(super) fn command_named(&self, name: &str) -> Option<&'static Command> {
        self.commands().find(|command| command.name == name)
    }

    pub(super) fn position(&self, turn: Color) -> EnginePosition {
        let conditions =
            Conditions { rules: self.rules, komi: self.komi, handicap: self.game.handicap };
        self.game.position(turn, conditions)
    }

    fn size(&self) -> BoardSize {
        self.game.board.size()
    }

    fn names(&self, points: &[Point]) -> String {
        Vec::from_iter(points.iter().map(|&point| self.size().point_name(point))).join(" ")
    }

    fn quit(&mut self, _: &mut Arguments) -> Reply {
        self.has_quit = true;
        Ok(String::new())
    }

    fn resize(&mut self, width: u32, height: u32) -> Reply {
        let side = |lines: u32| {
            u8::try_from(lines).ok().filter(|&lines| lines <= BoardSize::LARGEST_IN_GTP.width())
        };
        let size =
            side(width).zip(side(height)).and_then(|(width, height)| BoardSize::new(width, height));
        self.start_over(size.ok_or(Refusal::Size)?)
    }

    fn start_over(&mut self, size: BoardSize) -> Reply {
        self.game = Game::on(size);
        self.clock.restart();
        Ok(String::new())
    }

    fn set_komi(&mut self, arguments: &mut Arguments) -> Reply {
        self.komi = arguments.real()?;
        Ok(String::new())
    }

    fn play(&mut self, arguments: &mut Arguments) -> Reply {
        let played = Move { color: arguments.color()?, vertex: arguments.vertex(self.size())? };
        self.game.play(played, self.rules).map(empty)
    }

    fn set_rules(&mut self, arguments: &mut Arguments) -> Reply {
        self.rules = Rules::named(&arguments.rest()?).ok_or(Refusal::Rules)?;
        Ok(String::new())
    }

    fn dead_stones(&mut self) -> Result<Vec<Point>, Refusal> {
        let position = self.position(self.game.turn);
        Ok(builtin::judge_dead_stones(self.searcher(), &position, &Progress::default())?.dead)
    }

    fn count(&mut self, _: &mut Arguments) -> Reply {
        let position = self.position(self.game.turn);
        let settlement = builtin::settle(self.searcher(), &position, None, &Progress::default())?;
        Ok(result_text(position.count(&settlement)))
    }

    /// `only` is empty for no such limit.
    fn suggest(
        &mut self,
        color: Color,
        only: &[Vertex],
        listener: Option<Listener>,
    ) -> Result<Suggestion, Refusal> {
        let (allowed, progress) = (self.clock.time_for_move(color), &Progress::default());
        if self.searcher().is_none() {
            let Game { board, earlier, .. } = &self.game;
            let request = Request {
                board,
                color,
                earlier,
                only,
                time: builtin::thinking_time(allowed),
                progress,
            };
            return Ok(builtin::suggest(&self.player.book, &request));
        }
        let (position, scope) =
            (self.position(color), Scope { only: only.to_vec(), ..Scope::default() });
        if let Some(first) =
            builtin::move_before_network(&self.player.book, &position, &scope, allowed, progress)
        {
            return Ok(first);
        }
        let (level, budget) = (self.player.level, Budget::for_move(self.player.visits, allowed));
        let searcher = self.required_searcher()?;
        let vertex = if only.is_empty() {
            searcher.choose_move(&position, level, budget, progress, listener)?
        } else {
            let report = searcher.search(
                &position,
                builtin::outside(&scope, &position)?,
                budget,
                progress,
                listener,
            )?;
            report.moves.first().map_or(Vertex::Pass, |best| best.vertex)
        };
        Ok(Suggestion { vertex, source: Source::Network })
    }

    pub(super) fn generate(&mut self, color: Color, listener: Option<Listener>) -> Reply {
        let vertex = self.suggest(color, &[], listener)?.vertex;
        self.game.play(Move { color, vertex }, self.rules)?;
        Ok(vertex.name(self.size()))
    }

    /// A move, from among the vertices given if there are any, and where it came from.
    fn explain(&mut self, arguments: &mut Arguments) -> Reply {
        let Suggestion { vertex, source } =
            self.suggest(arguments.color()?, &arguments.vertices(self.size())?, None)?;
        Ok(format!("{} {}", vertex.name(self.size()), source.word()))
    }

    fn set_time(&mut self, arguments: &mut Arguments) -> Reply {
        self.clock = Clock::set(
            arguments.count()?,
            Period { seconds: arguments.count()?, stones: arguments.count()? },
        );
        Ok(String::new())
    }

    fn set_time_left(&mut self, arguments: &mut Arguments) -> Reply {
        // Some controllers send fractions of a second, or a time that has run out.
        self.clock.set_left(
            arguments.color()?,
            Period { seconds: arguments.real()? as u32, stones: arguments.count()? },
        );
        Ok(String::new())
    }

    fn set_handicap(&mut self, arguments: &mut Arguments) -> Reply {
        let vertices = arguments.vertices(self.size()).map_err(|_| Refusal::VertexList)?;
        self.game.place_given(&vertices).map(empty)
    }

    fn load(&mut self, arguments: &mut Arguments) -> Reply {
        let stop_before = arguments.closing_count();
        let loaded = Game::load(Path::new(&arguments.rest()?), stop_before)?;
        (self.game, self.komi) = (loaded.game, loaded.komi.unwrap_or(self.komi));
        self.rules = loaded.rules.unwrap_or(self.rules);
        Ok(String::new())
    }

    fn list_status(&mut self, arguments: &mut Arguments) -> Reply {
        let wanted = match arguments.word()?.to_ascii_lowercase().as_str() {
            "alive" => Status::Alive,
            "seki" => Status::Seki,
            "dead" => Status::Dead,
            _ => return Err(Refusal::Syntax),
        };
        let dead = self.dead_stones()?;
        let chains = builtin::judge_chains(&self.game.board, &dead)
            .into_iter()
            .filter(|judged| judged.status == wanted);
        Ok(Vec::from_iter(chains.map(|judged| self.names(&judged.chain.stones))).join("\n"))
    }
}
