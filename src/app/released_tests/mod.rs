//! What users stored opens whole.
//!
//! The first release wrote the files in `tests/released/v1`, and `commands.txt` lists its command table.
//! They never change: a new format gets a folder beside them.

mod second;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::command::{Chord, Command};
use super::settings::{PaneSizes, Settings, Theme, WindowShape};
use crate::export::{ExportFormat, Options, Selection, export};
use crate::files::{Abandoned, Folders, Recovered, load_json, save_changes};
use crate::go::{ByColor, Color, Illegal, Move, Point};
use crate::record::formats::Format;
use crate::record::tree::{Edit, NodeId, Tree};
use crate::record::{Position, comment};
use crate::study::collection::Collection;
use crate::study::drill::{
    Attempt, Exercise, Outcome, ProblemState, Recall, Schedule, Students, today,
};
use crate::study::rating::{
    Rating, Scale, TranspositionRules, clear_engine_edits, is_engine_rating, without_rating,
};
use crate::task::Progress;
use crate::testing::{compact, read, written};

fn fixture_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/v1").join(name)
}

fn fixture(name: &str) -> String {
    fs::read_to_string(fixture_path(name)).unwrap()
}

/// Copies of the fixtures, under the names that the release gave them.
fn installed() -> (TempDir, Folders) {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders { config: home.path().join("config"), data: home.path().join("data") };
    let recovery = folders.data.join("recovery");
    fs::create_dir_all(&folders.config).unwrap();
    fs::create_dir_all(&recovery).unwrap();
    fs::write(folders.config.join("settings.json"), fixture("settings.json")).unwrap();
    fs::write(folders.data.join("drills.json"), fixture("drills.json")).unwrap();
    for entry in fs::read_dir(fixture_path("recovery")).unwrap().map(Result::unwrap) {
        fs::write(recovery.join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
    }
    (home, folders)
}

fn json_at(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// A later release may add fields at any depth.
fn assert_kept(released: &Value, now: &Value, place: &str) {
    match (released, now) {
        (Value::Object(fields), _) => fields
            .iter()
            .for_each(|(name, value)| assert_kept(value, &now[name], &format!("{place}/{name}"))),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_kept(old, new, place))
        }
        _ => assert_eq!(now, released, "{place}"),
    }
}

/// Line breaks and `CA` are the writer's to choose.
fn assert_written_as(tree: &Tree, sgf: &str) {
    assert_eq!(compact(tree), sgf.replace('\n', "").replace("CA[UTF-8]", ""));
}

fn game(name: &str) -> (Tree, NodeId) {
    let tree = read(&fixture(name)).tree;
    let root = tree.games().next().unwrap();
    (tree, root)
}

fn leaves(tree: &Tree, root: NodeId) -> Vec<NodeId> {
    tree.subtree(root).filter(|&node| tree.is_leaf(node)).collect()
}

fn stone(color: Color, point: &str) -> Move {
    Move::at(color, Point::from_sgf(point).unwrap())
}

#[test]
fn every_setting_arrives() {
    let (_home, folders) = installed();
    let settings = Settings::load(&folders).unwrap();
    assert!(!settings.advance_after_rating && !settings.coordinates);
    assert!(settings.vertical_tree && settings.best_line_on_board);
    assert!(settings.show_ownership && settings.move_numbers);
    assert_eq!((settings.theme, settings.zoom, settings.solver_seconds), (Theme::Dark, 1.2, 25));
    let WindowShape { size, is_maximized, .. } = settings.window;
    assert_eq!((size, is_maximized), ([1320, 720], true));
    let PaneSizes { board_width, list_height, tree_height, .. } = settings.panes;
    assert_eq!([board_width, list_height, tree_height], [0.5, 0.25, 0.375].map(Some));

    let recent = "games.sgf study.sgf ko.fen game.ugf game.ngf game.gib problem.sgf".split(' ');
    let recent: Vec<_> = recent.map(|name| Path::new("/home/player/go").join(name)).collect();
    assert_eq!(settings.recent_files, recent);

    let engines: Vec<_> =
        settings.engines.iter().map(|engine| (&*engine.name, &*engine.command)).collect();
    let club = ("Club engine", "'/home/player/go/club engine' gtp");
    assert_eq!(engines, [("GNU Go", "gnugo --mode gtp --level 3"), club]);
    assert_eq!(settings.engine().name, "Club engine");
    let limits = settings.engine_limits;
    assert_eq!(limits.effort, crate::engine::Effort::Visits(250));
    assert_eq!((limits.timeout_seconds, limits.move_seconds), (90, Some(7)));

    let chord = |ctrl, alt, shift, key: &str| Chord { ctrl, alt, shift, key: key.to_owned() };
    assert_eq!(Command::Hotspot.keys(&settings), [chord(true, true, false, "H")]);
    let expected = [chord(false, false, true, "P"), chord(false, false, false, "F6")];
    assert_eq!(Command::Pass.keys(&settings), expected);
    // Rotate has taken the only key of ZoomToCorner.
    assert_eq!(Command::bound_to(&Chord::parse("Z"), &settings), Some(Command::Rotate));
    assert_eq!(Command::ZoomToCorner.keys(&settings), []);
}

#[test]
fn the_other_themes_arrive() {
    let (_home, folders) = installed();
    for (name, theme) in [("light", Theme::Light), ("system", Theme::System)] {
        fs::write(folders.settings_file(), fixture("settings.json").replace("dark", name)).unwrap();
        assert_eq!(Settings::load(&folders).unwrap().theme, theme);
    }
}

#[test]
fn every_setting_survives_a_save() {
    let (_home, folders) = installed();
    let settings = Settings::load(&folders).unwrap();
    fs::remove_file(folders.settings_file()).unwrap();
    settings.save_changes_since(&Settings::default(), &folders).unwrap();
    let mut released = json_at(&fixture_path("settings.json"));
    // Each game now decides how it is sorted.
    released.as_object_mut().unwrap().remove("keep_main_line").unwrap();
    assert_kept(&released, &json_at(&folders.settings_file()), "");
    assert_eq!(Settings::load(&folders).unwrap(), settings);
}

#[test]
fn every_command_name_rebinds_a_command_of_its_own() {
    let (_home, folders) = installed();
    let key = "Ctrl+Alt+Shift+F12";
    assert_eq!(Command::bound_to(&Chord::parse(key), &Settings::default()), None);
    let mut rebound = HashSet::new();
    for name in fixture("commands.txt").lines().filter(|&name| name != "KeepMainLine") {
        let text = json!({"version": 1, "keys": {name: [key]}}).to_string();
        fs::write(folders.settings_file(), text).unwrap();
        let command = Command::bound_to(&Chord::parse(key), &Settings::load(&folders).unwrap());
        assert!(command.is_some_and(|command| rebound.insert(command)), "{name}: {command:?}");
    }
    assert_eq!(rebound.len(), 148);
}

/// `problem.sgf` after Black's right first move, and the reply that the schedule chose.
fn drilled(schedule: &Schedule) -> (Attempt, Move) {
    let (tree, evaluation) = crate::testing::evaluated(&fixture("problem.sgf"));
    let start = tree.games().next().unwrap();
    let problem = Exercise { tree, evaluation: evaluation.into(), start };
    let mut attempt = Attempt::start(problem, None, schedule);
    attempt.play(stone(Color::Black, "gg"), schedule);
    assert_eq!(attempt.outcome, Outcome::Playing);
    let reply = Position::at(&attempt.problem.tree, attempt.node).last_move.unwrap();
    (attempt, reply)
}

#[test]
fn drill_progress_applies_to_the_same_problem_and_positions_also_after_a_save() {
    // The user answered White's ko capture at cc, missed ge, answered eg, and then missed the
    // first move.
    let (_home, folders) = installed();
    let migrated: Students = load_json(&folders.drills_file()).unwrap();
    save_changes(&migrated, &migrated, &folders.drills_file()).unwrap();
    let [released, saved] =
        [fixture_path("drills.json"), folders.drills_file()].map(|it| json_at(&it));
    assert_kept(&released["records"], &saved["students"][0]["schedule"]["by_name"], "records");

    let students: Students = load_json(&folders.drills_file()).unwrap();
    let mut schedule = students.current().schedule.clone();
    let key = drilled(&schedule).0.problem.key();
    schedule.adopt("problem", &key, today());
    assert_eq!(schedule.state(&key, today()), ProblemState::New);
    schedule.adopt("problem.sgf", &key, today());
    assert_eq!(schedule.state(&key, today()), ProblemState::Missed);
    // The miss is due, and the successes follow in their order. With no progress cc comes first.
    for expected in ["ge", "cc", "eg"] {
        let (attempt, reply) = drilled(&schedule);
        assert_eq!(reply, stone(Color::White, expected));
        assert_ne!(schedule.state(&attempt.replies[0], today()), ProblemState::New);
        schedule.record(&attempt.replies, Recall::Good, today());
    }
    assert_eq!(drilled(&Schedule::default()).1, stone(Color::White, "cc"));
}

#[test]
fn recovery_files_give_their_title_origin_cursor_and_tree() {
    let (_home, folders) = installed();
    let found = Abandoned::find_all(&folders.recovery());
    // The origin is a format, a length in bytes, and whether saving must keep a backup.
    let tabs = [
        ("oVodjQ", "games.sgf", Some((Format::Sgf, 184, true)), "B K10"),
        ("RaG2UN", "game.gib", Some((Format::Gib, 111, false)), "W pass"),
        ("AL7Jyu", "game.ngf", Some((Format::Ngf, 98, false)), "W pass"),
        ("LvrCKf", "game.ugf", Some((Format::Ugf, 79, false)), "W pass"),
        ("Bkf1V7", "ko.fen", Some((Format::Fen, 45, false)), "W pass"),
        ("3FJGel", "Untitled", None, "B pass"),
    ];
    assert_eq!(found.len(), tabs.len());
    for (file, title, source, move_at_cursor) in tabs {
        let abandoned = found.iter().find(|abandoned| abandoned.title() == title).expect(title);
        let Recovered { collection: Collection { tree, .. }, cursor, origin, .. } =
            abandoned.load(&Progress::default()).unwrap();
        let text = fixture(&format!("recovery/tab-{file}.recovery"));
        assert_written_as(&tree, text.split_once('\n').unwrap().1);

        let Position { board, last_move, .. } = Position::at(&tree, cursor.unwrap());
        assert_eq!(last_move.unwrap().title(board.size()), move_at_cursor, "{title}");
        if title == "games.sgf" {
            let text = comment(tree.properties(cursor.unwrap()));
            assert_eq!(text, "A bracket ] and\na second line.");
        }

        assert_eq!(origin.is_some(), source.is_some(), "{title}");
        if let Some((origin, (format, bytes, needs_backup))) = origin.zip(source) {
            assert_eq!(origin.path, Path::new("/home/player/go").join(title));
            assert_eq!((origin.format, origin.is_writable()), (format, format == Format::Sgf));
            // Not every system keeps nanoseconds.
            let stamp = json!({"bytes": bytes, "modified": {"secs_since_epoch": 1_798_280_689}});
            let private = json!({"stamp": stamp, "needs_backup": needs_backup});
            assert_kept(&private, &json!(origin), title);
        }
    }
}

#[test]
fn private_properties_are_written_back_and_are_no_fault() {
    for name in ["ko.sgf", "study.sgf", "life.sgf", "annotated.sgf"] {
        let collection = read(&fixture(name));
        assert_written_as(&collection.tree, &fixture(name));
        assert!(collection.check().is_empty(), "{name}: {:?}", collection.check());
    }
}

#[test]
fn yk_yp_and_yn_carry_the_ko_ban_the_prisoners_and_the_move_number() {
    let (tree, root) = game("ko.sgf");
    let Position { board, move_number, .. } = Position::at(&tree, root);
    assert_eq!(board.check(stone(Color::White, "cc")), Err(Illegal::Ko));
    assert_eq!(board.check(stone(Color::Black, "cc")), Ok(()));
    assert_eq!((board.captures, move_number), (ByColor { black: 3, white: 1 }, 41));
}

#[test]
fn ye_tells_the_ratings_of_an_engine_or_the_solver_from_the_users_own() {
    for (name, expected) in [("study.sgf", [false, true, true]), ("life.sgf", [true; 3])] {
        let (mut tree, root) = game(name);
        let leaves = leaves(&tree, root);
        assert!(leaves.iter().map(|&leaf| is_engine_rating(tree.properties(leaf))).eq(expected));
        tree.apply_all(clear_engine_edits(&tree, root));
        assert!(leaves.iter().map(|&leaf| tree.properties(leaf).get("V").is_none()).eq(expected));
    }
}

/// With unrated leaves, on which a scale and transpositions have an effect.
fn without_engine_ratings(name: &str) -> String {
    let (mut tree, root) = game(name);
    tree.apply_all(clear_engine_edits(&tree, root));
    written(&tree)
}

#[test]
fn ys_sets_the_scale_and_so_bounds_the_value() {
    for (name, scale, low) in
        [("study.sgf", Scale::Steps, 1.0), ("life.sgf", Scale::LifeAndDeath, -2.0)]
    {
        let (tree, root) = game(name);
        assert_eq!(Scale::of(tree.properties(root)), scale);
        let report = read(&without_engine_ratings(name)).reports().remove(0);
        let bounds = [report.low, report.high].map(|bound| bound.map(Rating::for_black));
        assert_eq!(bounds, [Some(low), Some(2.0)], "{name}");
    }
}

#[test]
fn yt_lets_a_leaf_borrow_from_its_mirror_image() {
    let (tree, root) = game("study.sgf");
    let TranspositionRules { borrows, symmetric, .. } =
        TranspositionRules::of(tree.properties(root));
    assert!(borrows && symmetric);
    let sgf = without_engine_ratings("study.sgf");
    let unrated = |sgf: &str| read(sgf).reports()[0].unrated_leaves;
    assert_eq!(unrated(&sgf), 1);
    assert_eq!(["[borrow]", "[symmetric]"].map(|word| unrated(&sgf.replace(word, ""))), [2, 2]);
}

#[test]
fn ya_lets_the_next_export_take_out_what_the_last_one_added() {
    // With no leaf rated, an export has nothing to put in the place of what it takes out.
    let [annotated, original] = ["annotated.sgf", "study.sgf"].map(|name| {
        let (mut tree, root) = game(name);
        for node in leaves(&tree, root) {
            let text = without_rating(tree.properties(node)).into();
            tree.apply(Edit::SetProperties { node, text });
        }
        let selection = Selection { tree, tops: vec![root] };
        let bytes =
            export(&selection, ExportFormat::Sgf, &Options::default(), &Progress::default());
        String::from_utf8(bytes.unwrap()).unwrap()
    });
    assert_eq!(annotated, original);
    assert!(annotated.contains("An own note.") && annotated.contains("[ee:A]"), "{annotated}");
}
