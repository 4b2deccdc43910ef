//! `yomi nngs`.

use std::fmt;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use clap::{Args, value_parser};

use super::engines::EngineOptions;
use super::meter::Meter;
use super::options::LevelChoice;
use super::streams::{Failure, is_standard_stream, not_saved, not_writable};
use super::terminal::{is_at_terminal, read_answer, tell};
use crate::cli::streams::counted;
use crate::engine::gtp::PASSWORD_VARIABLE;
use crate::engine::{Engine, Limits};
use crate::go::{BoardSize, Color};
use crate::nngs::{
    self, Account, Address, Game, GameFile, GameResult, NngsError, OVERTIME_STONES, Patience,
    PlayerName, Session, Terms,
};
use crate::task::{Cancelled, Progress};

const USUAL_MINUTES: u16 = 30;
const PATIENCE_WITH_OPPONENT: Duration = Duration::from_secs(5 * 60);

#[derive(Args)]
#[command(mut_arg("timeout", |timeout| timeout.help("Give up on a server or an engine that does not answer for this long")))]
pub struct NngsOptions {
    /// The server; its port is 9696 unless given
    #[arg(value_name = "HOST[:PORT]")]
    server: Address,
    /// The name to log in with; one that is not registered logs in as a guest
    #[arg(long, value_name = "NAME")]
    user: PlayerName,
    /// Ask this player for a match as Black, instead of waiting for a request
    #[arg(long, value_name = "NAME")]
    opponent: Option<PlayerName>,
    /// The lines of the board to ask for [default: 19]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=25))]
    size: Option<u8>,
    /// The time to ask for, for each player and without overtime; 0 for no clock [default: 30]
    #[arg(long, value_name = "M")]
    minutes: Option<u16>,
    /// Log out after this many games
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    engine: EngineOptions,
    #[command(flatten)]
    level: LevelChoice,
    /// The SGF file to add the games to
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

impl From<NngsError> for Failure {
    fn from(error: NngsError) -> Failure {
        match error {
            NngsError::Engine(error) => error.into(),
            NngsError::Cancelled(cancelled) => cancelled.into(),
            error => Failure::Other(error.to_string()),
        }
    }
}

pub fn run(options: &NngsOptions) -> Result<(), Failure> {
    let NngsOptions { server, user, output, .. } = options;
    if is_standard_stream(output) {
        let cause = "OUT must be a file, as it is written after every move";
        return Err(Failure::BadCall(cause.to_owned()));
    } else if options.opponent.as_ref() == Some(user) {
        return Err(Failure::BadCall("--opponent must differ from --user".to_owned()));
    } else if options.opponent.is_none() && (options.size.is_some() || options.minutes.is_some()) {
        tell("yomi: warning: without --opponent, each request sets the size and the minutes");
    }
    let mut file = GameFile::open(output).map_err(|cause| Failure::of_file(output, cause))?;
    file.check_writable().map_err(|cause| not_writable(output, cause))?;
    let limits = Limits { level: options.level.level, ..options.engine.limits.into() };
    let mut engine = options.engine.start(limits)?;

    let mut connection = log_in(options, Duration::from_secs(limits.timeout_seconds.into()))?;
    let kind = if connection.account == Account::Guest { "the guest " } else { "" };
    tell(format!("Logged in to {server} as {kind}{user}."));
    let mut are_all_finished = true;
    for _ in 0..options.games {
        let mut game = find_game(options, &mut connection, &mut *engine)?;
        let outcome = play(&mut connection, &mut *engine, &mut game, &mut file)?;
        are_all_finished &= outcome != GameResult::Adjourned;
    }
    are_all_finished.then_some(()).ok_or(Failure::Told)
}

fn log_in(options: &NngsOptions, with_server: Duration) -> Result<Session, Failure> {
    let mut is_interrupted = false;
    let password = || {
        std::env::var(PASSWORD_VARIABLE).ok().or_else(|| {
            let prompt = format!("Password for {}: ", options.user);
            let typed = is_at_terminal().then(|| rpassword::prompt_password(prompt))?;
            typed
                .inspect_err(|error| is_interrupted = error.kind() == io::ErrorKind::Interrupted)
                .ok()
        })
    };
    let patience = Patience { with_server, with_opponent: PATIENCE_WITH_OPPONENT };
    let meter = Meter::without_bar();
    nngs::log_in(&options.server, &options.user, password, patience, &meter.progress)
        .map_err(|error| if is_interrupted { Cancelled.into() } else { error.into() })
}

fn find_game(
    options: &NngsOptions,
    connection: &mut Session,
    engine: &mut dyn Engine,
) -> Result<Game, NngsError> {
    let meter = Meter::without_bar();
    let Some(opponent) = options.opponent.clone() else {
        tell("Waiting for a request.");
        let is_wanted = |terms: &Terms, progress: &Progress| {
            !is_at_terminal() || confirms(&format!("Play {terms}?"), progress)
        };
        return nngs::accept_request(connection, engine, is_wanted, tell, &meter.progress);
    };
    tell(format!("Asking {opponent} for a match."));
    let size = options.size.and_then(|side| BoardSize::new(side, side));
    let terms = Terms {
        opponent,
        color: Color::Black,
        size: size.unwrap_or(BoardSize::STANDARD),
        minutes: options.minutes.unwrap_or(USUAL_MINUTES),
        overtime_minutes: 0,
    };
    nngs::challenge(connection, engine, &terms, &meter.progress)
}

fn confirms(question: &str, progress: &Progress) -> bool {
    tell(format!("{question} Type y or n, and Enter."));
    // Reading a line cannot be cancelled, so it is left to a thread.
    let (sender, answer) = mpsc::channel();
    std::thread::spawn(move || sender.send(read_answer()));
    loop {
        match answer.recv_timeout(Duration::from_millis(50)) {
            Err(RecvTimeoutError::Timeout) if !progress.is_cancelled() => {}
            answer => return answer.is_ok_and(|line| line.trim().starts_with(['y', 'Y'])),
        }
    }
}

fn play(
    connection: &mut Session,
    engine: &mut dyn Engine,
    game: &mut Game,
    file: &mut GameFile,
) -> Result<GameResult, Failure> {
    tell(format!("Playing {}.", game.terms));
    let meter = Meter::start("Playing");
    let mut saved = None;
    // A file that cannot be written for a moment is no reason to leave the game.
    let save = |game: &Game| {
        let path = file.path.clone();
        let has_failed = matches!(saved, Some(Err(_)));
        match saved.insert(file.save(game)) {
            Err(cause) if !has_failed => {
                meter.tell(format!("yomi: warning: {}: not saved: {cause}", file.path.display()));
            }
            _ if file.path != path => meter.tell(format!(
                "yomi: warning: another program has written {}, so the game goes on in {}",
                path.display(),
                file.path.display()
            )),
            _ => {}
        }
    };
    let outcome = nngs::play(connection, engine, game, save, &meter.progress);
    drop(meter);

    let moves = counted(game.move_count(), "move", "moves");
    match outcome {
        Ok(GameResult::Adjourned) => {
            tell(format!(
                "yomi: {} left, and the game was adjourned after {moves}",
                game.terms.opponent
            ));
        }
        Ok(outcome) => tell(format!("{} after {moves}.", outcome.result())),
        Err(_) => tell(format!("The game broke off after {moves}.")),
    }
    game.dispute().into_iter().for_each(tell);
    if saved.transpose().map_err(|cause| not_saved(&file.path, cause))?.is_some() {
        tell(format!("It is saved in {}.", file.path.display()));
    }
    Ok(outcome?)
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = |count: u16| counted(count, "minute", "minutes");
        write!(f, "{} as {} against {}, ", self.size, self.color, self.opponent)?;
        match (self.minutes, self.overtime_minutes) {
            (0, _) => write!(f, "without a clock"),
            (main, 0) => write!(f, "with {} each", minutes(main)),
            (main, overtime) => write!(
                f,
                "with {} each and then {OVERTIME_STONES} moves in {}",
                minutes(main),
                minutes(overtime)
            ),
        }
    }
}
