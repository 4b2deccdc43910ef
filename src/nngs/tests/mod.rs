//! Whole dialogues between a scripted server and a scripted engine.

mod counting;
mod file;
mod games;
mod login;
mod matching;

use std::time::Duration;

use super::testing::{BEGIN_AS_BLACK, CHALLENGE, GUEST_LOGIN, SETTINGS, ScriptedServer};
use super::*;
use crate::engine::gtp::testing::Scripted;
use crate::go::{BoardSize, Color};
use crate::task::Progress;

const PATIENT: Patience =
    Patience { with_server: Duration::from_secs(60), with_opponent: Duration::from_secs(60) };
const BRIEF: Duration = Duration::from_secs(1);
const ENGINE_COMMANDS: &str = "time_settings time_left final_status_list set_free_handicap undo";
/// Bob asks for five minutes and overtime, and Yomi accepts.
const BEGIN_AS_WHITE: &str = "
    9 Use <match bob W 5 5 2> or <decline bob> to respond.
    > match bob W 5 5 2
    15 Game 7 I: yomi (0 300 -1) vs bob (0 300 -1)
    > status
    22 yomi  NR  0 300 -1 T 6.5 0
    22 bob  NR  0 300 -1 T 6.5 0
    board 22222 22222 22222 22222 22222";
const WHITE_RESIGNS: &str = "9 {Game 7: bob vs yomi : White resigns.}";
const QUIT: &str = "> quit";

fn name(text: &str) -> PlayerName {
    text.parse().unwrap()
}

fn terms() -> Terms {
    let size = BoardSize::new(5, 5).unwrap();
    Terms { opponent: name("bob"), color: Color::Black, size, minutes: 5, overtime_minutes: 0 }
}

/// It gives these answers in turn, when it is asked for a move or for the dead stones.
fn engine(answers: &[&str]) -> Scripted {
    let mut answers =
        Vec::from_iter(answers.iter().map(|text| format!("= {text}\n\n"))).into_iter();
    Scripted::new(ENGINE_COMMANDS, move |command| {
        (command.starts_with("genmove") || command.starts_with("final_status_list"))
            .then(|| answers.next().unwrap_or("EXIT".to_owned()))
    })
}

fn connect(server: &ScriptedServer, patience: Patience) -> Result<Session, NngsError> {
    let address = server.address.parse().unwrap();
    log_in(&address, &name("Yomi"), || None, patience, &Progress::default())
}

struct Played {
    outcome: Result<GameResult, NngsError>,
    /// The file after each save, without line breaks.
    records: Vec<String>,
    told: Vec<String>,
}

impl Played {
    fn result(&self) -> String {
        self.outcome.as_ref().unwrap().result()
    }

    #[track_caller]
    fn assert_recorded(&self, parts: &[&str]) {
        let record = self.records.last().unwrap();
        parts.iter().for_each(|part| assert!(record.contains(part), "no {part} in {record}"));
    }
}

/// One game after the login. Yomi asks for it if the script expects that, and otherwise accepts
/// any request but Mallory's.
fn dialogue_with(patience: Patience, script: &[&str], engine: &mut Scripted) -> Played {
    let server = ScriptedServer::start(&[&[GUEST_LOGIN, SETTINGS], script].concat());
    let (folder, progress) = (tempfile::tempdir().unwrap(), &Progress::default());
    let mut file = GameFile::open(&folder.path().join("games.sgf")).unwrap();
    let (mut records, mut told, engine) = (Vec::new(), Vec::new(), &mut engine.engine);
    let outcome = connect(&server, patience).and_then(|mut connection| {
        let mut game = if script.concat().contains("> stats") {
            challenge(&mut connection, engine, &terms(), progress)?
        } else {
            let is_wanted = |terms: &Terms, _: &Progress| terms.opponent != name("mallory");
            accept_request(
                &mut connection,
                engine,
                is_wanted,
                |news| told.push(news.to_string()),
                progress,
            )?
        };
        let save = |game: &Game| {
            file.save(game).unwrap();
            records.push(std::fs::read_to_string(&file.path).unwrap().replace('\n', ""));
        };
        play(&mut connection, engine, &mut game, save, progress)
    });
    server.finish();
    Played { outcome, records, told }
}

fn dialogue(script: &[&str], engine: &mut Scripted) -> Played {
    dialogue_with(PATIENT, script, engine)
}
