//! The one table behind dispatch, `known_command` and `list_commands`.

use std::path::Path;

use super::analysis::Dialect;
use super::game::GtpGame;
use super::{Arguments, GtpFailure, Handled, Server};
use crate::engine::EnginePosition;
use crate::engine::builtin::{self, Searcher, Status};
use crate::go::{BoardSize, Color, Conditions, Move, Point, Rules};
use crate::record::result_text;
use crate::task::Progress;

pub struct Command {
    name: &'static str,
    pub run: Run,
}

pub enum Run {
    Reply(fn(&mut Server, &mut Arguments) -> Handled),
    Stream { dialect: Dialect, plays: bool },
}

const fn command(name: &'static str, run: fn(&mut Server, &mut Arguments) -> Handled) -> Command {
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
        Ok(server.suggest(arguments.color()?, &[])?.vertex.name(server.size()))
    }),
    command("kgs-genmove_cleanup", Server::clean_up),
    command("time_settings", |server, arguments| server.timing.set_canadian(arguments).map(empty)),
    command("kgs-time_settings", |server, arguments| server.timing.set(arguments).map(empty)),
    command("kata-time_settings", |server, arguments| server.timing.set(arguments).map(empty)),
    command("kata-list_time_settings", |_, _| Ok(super::time::SYSTEMS.to_owned())),
    command("time_left", |server, arguments| server.timing.set_left(arguments).map(empty)),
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
    command("kata-set-rule", Server::change_rule),
    command("kata-get-rules", |server, _| Ok(server.rules.as_json())),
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
    command("kata-get-param", |server, arguments| server.parameter(arguments.word()?)),
    command("kata-list-params", |_, _| Ok(super::parameters::NAMES.to_owned())),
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

    pub(super) fn size(&self) -> BoardSize {
        self.game.board.size()
    }

    fn names(&self, points: &[Point]) -> String {
        Vec::from_iter(points.iter().map(|&point| self.size().point_name(point))).join(" ")
    }

    fn quit(&mut self, _: &mut Arguments) -> Handled {
        self.has_quit = true;
        Ok(String::new())
    }

    fn resize(&mut self, width: u32, height: u32) -> Handled {
        let side = |lines: u32| {
            u8::try_from(lines).ok().filter(|&lines| lines <= BoardSize::LARGEST_IN_GTP.width())
        };
        let size =
            side(width).zip(side(height)).and_then(|(width, height)| BoardSize::new(width, height));
        self.start_over(size.ok_or(GtpFailure::Size)?)
    }

    fn start_over(&mut self, size: BoardSize) -> Handled {
        self.game = GtpGame::on(size);
        self.timing.clock.restart();
        Ok(String::new())
    }

    fn set_komi(&mut self, arguments: &mut Arguments) -> Handled {
        self.komi = arguments.real()?;
        Ok(String::new())
    }

    fn play(&mut self, arguments: &mut Arguments) -> Handled {
        let played = Move { color: arguments.color()?, vertex: arguments.vertex(self.size())? };
        self.game.play(played, self.rules).map(empty)
    }

    fn set_rules(&mut self, arguments: &mut Arguments) -> Handled {
        self.rules = Rules::named(&arguments.rest()?).ok_or(GtpFailure::Rules)?;
        Ok(String::new())
    }

    fn change_rule(&mut self, arguments: &mut Arguments) -> Handled {
        let changed = format!("{}{}{}", self.rules.as_json(), arguments.word()?, arguments.word()?);
        self.rules = Rules::named(&changed).ok_or(GtpFailure::Rules)?;
        Ok(String::new())
    }

    pub(super) fn dead_stones(&mut self) -> Result<Vec<Point>, GtpFailure> {
        let position = self.position(self.game.turn);
        Ok(builtin::judge_dead_stones(self.searcher(), &position, &Progress::default())?.dead)
    }

    fn count(&mut self, _: &mut Arguments) -> Handled {
        let position = self.position(self.game.turn);
        let settlement = builtin::settle(self.searcher(), &position, None, &Progress::default())?;
        Ok(result_text(position.count(&settlement)))
    }

    fn set_handicap(&mut self, arguments: &mut Arguments) -> Handled {
        let vertices = arguments.vertices(self.size()).map_err(|_| GtpFailure::VertexList)?;
        self.game.place_given(&vertices).map(empty)
    }

    fn load(&mut self, arguments: &mut Arguments) -> Handled {
        let stop_before = arguments.closing_count();
        let loaded = GtpGame::load(Path::new(&arguments.rest()?), stop_before)?;
        (self.game, self.komi) = (loaded.game, loaded.komi.unwrap_or(self.komi));
        self.rules = loaded.rules.unwrap_or(self.rules);
        Ok(String::new())
    }

    fn list_status(&mut self, arguments: &mut Arguments) -> Handled {
        let wanted = match arguments.word()?.to_ascii_lowercase().as_str() {
            "alive" => Status::Alive,
            "seki" => Status::Seki,
            "dead" => Status::Dead,
            _ => return Err(GtpFailure::Syntax),
        };
        let dead = self.dead_stones()?;
        let chains = builtin::judge_chains(&self.game.board, &dead)
            .into_iter()
            .filter(|judged| judged.status == wanted);
        Ok(Vec::from_iter(chains.map(|judged| self.names(&judged.chain.stones))).join("\n"))
    }
}
