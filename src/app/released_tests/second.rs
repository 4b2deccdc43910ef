//! The second release wrote the files in `tests/released/v2`.

use std::sync::Arc;

use super::*;
use crate::app::command::Action;
use crate::app::workspace::testing::perform;
use crate::app::workspace::{DrillOptions, DrillScope, Source, Workspace};
use crate::files::NetworkFolder;
use crate::library::{Look, Store};
use crate::study::analysis::{GameAnalysis, is_review_line};
use crate::study::rating::LadderValues;
use crate::task::Waker;

fn released(name: &str) -> PathBuf {
    fixture_path("../v2").join(name)
}

fn installed() -> (TempDir, Folders) {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders { config: home.path().into(), data: home.path().into() };
    for folder in ["", "library", "networks", "recovery"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        let files = fs::read_dir(released(folder)).unwrap().map(|entry| entry.unwrap().path());
        for file in files.filter(|path| path.is_file()) {
            fs::copy(&file, home.path().join(folder).join(file.file_name().unwrap())).unwrap();
        }
    }
    (home, folders)
}

#[test]
fn the_settings_and_the_progress_survive_a_save() {
    let (_home, folders) = installed();
    let settings = Settings::load(&folders).unwrap();
    assert_eq!((&*settings.player_name, settings.grown_leaves), ("Fern", 35));
    assert_eq!(Command::MyMove.keys(&settings), [Chord::parse("F7")]);
    let students: Students = load_json(&folders.drills_file()).unwrap();
    // Into empty files, so that only what was understood is written.
    fs::remove_file(folders.settings_file()).unwrap();
    fs::remove_file(folders.drills_file()).unwrap();
    settings.save_changes_since(&Settings::default(), &folders).unwrap();
    save_changes(&Students::default(), &students, &folders.drills_file()).unwrap();
    let mut old_settings = json_at(&released("settings.json"));
    old_settings.as_object_mut().unwrap().remove("keep_main_line").unwrap();
    assert_kept(&old_settings, &json_at(&folders.settings_file()), "");
    assert_kept(&json_at(&released("drills.json")), &json_at(&folders.drills_file()), "");
}

#[test]
fn every_command_name_but_the_retired_one_can_still_be_bound() {
    let ((_home, folders), key) = (installed(), "Ctrl+Alt+Shift+F12");
    for name in fs::read_to_string(released("commands.txt")).unwrap().lines() {
        let text = json!({"version": 1, "keys": {name: [key]}}).to_string();
        fs::write(folders.settings_file(), text).unwrap();
        let command = Command::bound_to(&Chord::parse(key), &Settings::load(&folders).unwrap());
        assert_eq!(command.is_some(), name != "KeepMainLine", "{name}");
    }
}

#[test]
fn each_students_progress_applies_to_the_same_problems() {
    for (student, file, missed) in
        [(0, "ladder.sgf", &[true][..]), (1, "problems.sgf", &[false, true, true])]
    {
        let (home, folders) = installed();
        let path = home.path().join(file);
        let mut drills = json_at(&folders.drills_file());
        drills["students"][student]["sets"][0]["path"] = json!(path);
        drills["current"] = json!(student);
        fs::write(folders.drills_file(), drills.to_string()).unwrap();
        let mut workspace = Workspace::new(Some(folders), Waker::default());
        workspace.wait_for_tasks();
        let start = Action::StartDrill(DrillScope::Collection, DrillOptions::default());
        for action in [Action::DismissPrompt, Action::Open(vec![Source::File(path)]), start] {
            perform(&mut workspace, [action]);
            workspace.wait_for_tasks();
        }
        let states = workspace.drill().unwrap().states().to_vec();
        assert!(!states.contains(&ProblemState::New), "{file}: {states:?}");
        assert!(states.iter().map(|&it| it == ProblemState::Missed).eq(missed.iter().copied()));
    }
}

#[test]
fn the_sgf_properties_are_understood_and_written_back() {
    let [ladder, joseki, reviewed] = ["ladder.sgf", "joseki.sgf", "reviewed.sgf"].map(|name| {
        let sgf = fs::read_to_string(released(name)).unwrap();
        let tree = read(&sgf).tree;
        assert_written_as(&tree, &sgf);
        tree
    });
    let root = |tree: &Tree| tree.games().next().unwrap();
    let values = LadderValues::of(ladder.properties(leaves(&ladder, root(&ladder))[0])).unwrap();
    assert_eq!([values.for_black, values.for_white].map(Rating::for_black), [0.0, -6.0]);
    let mut ends = leaves(&joseki, root(&joseki)).into_iter();
    assert!(ends.all(|leaf| is_engine_rating(joseki.properties(leaf))));
    let (unsaved, threshold) = Default::default();
    let analysis =
        GameAnalysis::of(&reviewed, root(&reviewed), &unsaved, threshold, &Progress::default());
    assert_eq!(analysis.unwrap().standings.searched(), reviewed.main_line(root(&reviewed)).count());
    let line_end = *leaves(&reviewed, root(&reviewed)).last().unwrap();
    assert!(is_review_line(reviewed.properties(line_end)));
}

#[test]
fn the_recovery_file_the_library_and_the_chosen_network_arrive() {
    let (home, folders) = installed();
    let recovered = Abandoned::find_all(&folders.recovery())[0].load(&Progress::default()).unwrap();
    assert!(compact(&recovered.collection.tree).contains("YR[abb3ff8b]"));

    // Its folder is not on this computer, so the games come from the index.
    let update =
        Store::of(&folders).update(&Arc::default(), None, Look::Quick, &Progress::default());
    let library = update.unwrap().library;
    assert_eq!((library.folder_names(), library.game_count()), (vec!["Club"], 2));

    let chosen = "g170e-b10c128-s1141046784-d204142634.bin.gz";
    for name in ["a.bin.gz", chosen] {
        fs::write(home.path().join("networks").join(name), "weights").unwrap();
    }
    assert_eq!(NetworkFolder::of(&folders).in_use().file.unwrap().name(), chosen);
}
