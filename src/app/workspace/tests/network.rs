use sha2::{Digest, Sha256};

use super::*;
use crate::app::workspace::engines::judgement;
use crate::app::workspace::testing::{click, open, perform, poll_until};
use crate::engine::Effort;
use crate::engine::networks::{DownloadSite, Published};
use crate::go::Point;
use crate::neural::testing::{gzipped, tiny_network_file};
use crate::testing::{compact, serve_once};

const GAME: &str = "(;SZ[5];B[bb];W[dc];B[cd])";

impl Fixture {
    /// A game is open, and `path` is a network that is not installed.
    fn without_network() -> Fixture {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tiny.bin.gz");
        fs::write(&path, gzipped(&tiny_network_file(8, true))).unwrap();
        let mut workspace = workspace_in(folder.path());
        workspace.settings.engine_limits.effort = Effort::Visits(4);
        open(&mut workspace, "game", GAME);
        Fixture { workspace, path, folder }
    }

    /// The request to download `path` from a server that sends just its first `bytes`.
    fn download(&mut self, bytes: usize) -> Action {
        let content = fs::read(&self.path).unwrap();
        let sha256 = String::from_iter(Sha256::digest(&content).iter().map(|b| format!("{b:02x}")));
        let head = format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", content.len());
        let response = [head.as_bytes(), &content[..bytes.min(content.len())]].concat();
        self.workspace.engines.networks.site =
            DownloadSite { mirror: Some(serve_once(response, || {})) };
        let network =
            Published { bytes: content.len(), sha256: sha256.leak(), ..Published::RECOMMENDED };
        Action::GetNetwork(NetworkSource::Download(network), Some(NetworkJob::Review))
    }

    fn scores(&self) -> usize {
        compact(self.workspace.editor().tree()).matches("SBKS").count()
    }

    fn kept_files(&self) -> usize {
        fs::read_dir(self.folder.path().join("data/networks")).map_or(0, Iterator::count)
    }
}

#[test]
fn a_review_asks_for_a_network_once_and_starts_when_it_is_there() {
    let mut fixture = Fixture::without_network();
    fixture.perform(Command::Review);
    let expected = Some(&Prompt::Network(Some(NetworkJob::Review)));
    assert_eq!(fixture.workspace.messages.prompt(), expected);
    assert_eq!(fixture.kept_files(), 0);
    fixture.perform(Action::DismissPrompt);
    let download = fixture.download(usize::MAX);
    fixture.perform(download);
    assert_eq!(fixture.scores(), 4);

    fixture.crash();
    // The review was not saved, so its recovery is offered.
    assert_eq!(fixture.offered().len(), 1);
    fixture.perform(Action::DismissPrompt);
    open(&mut fixture.workspace, "game", GAME);
    fixture.perform(Command::Review);
    assert_eq!((fixture.workspace.messages.prompt(), fixture.scores()), (None, 4));
}

#[test]
fn a_broken_download_or_a_wrong_file_installs_nothing_and_the_offer_says_why() {
    let mut fixture = Fixture::without_network();
    let download = fixture.download(100);
    fs::write(&fixture.path, GAME).unwrap();
    let choice =
        Action::GetNetwork(NetworkSource::File(fixture.path.clone()), Some(NetworkJob::Review));
    for (action, cause) in [(download, "broke off"), (choice, "not a KataGo network")] {
        fixture.perform(action);
        assert!(fixture.workspace.engines.networks.failure.as_ref().unwrap().contains(cause));
        let expected = Some(&Prompt::Network(Some(NetworkJob::Review)));
        assert_eq!(fixture.workspace.messages.prompt(), expected);
        assert_eq!(fixture.kept_files(), 0);
        fixture.perform(Action::DismissPrompt);
    }
}

#[test]
fn the_waiting_review_does_not_go_to_another_tab() {
    let mut fixture = Fixture::without_network();
    let download = fixture.download(usize::MAX);
    let first = fixture.workspace.tab().id;
    open(&mut fixture.workspace, "other", GAME);
    perform(&mut fixture.workspace, [download, Action::Activate(first)]);
    fixture.workspace.wait_for_tasks();
    assert!(notice(&fixture.workspace).contains("give the command again"));
    assert_eq!(fixture.scores(), 0);
}

#[test]
fn a_network_that_is_installed_or_removed_from_outside_is_noticed() {
    let mut fixture = Fixture::without_network();
    let networks = fixture.folder.path().join("data/networks");
    fs::create_dir_all(&networks).unwrap();
    fs::write(networks.join("README.txt"), "notes").unwrap();
    fs::copy(&fixture.path, networks.join("mine.bin.gz")).unwrap();
    fixture.perform(Command::Review);
    assert_eq!((fixture.workspace.messages.prompt(), fixture.scores()), (None, 4));
    fs::remove_file(networks.join("mine.bin.gz")).unwrap();
    fixture.perform(Command::Review);
    assert!(matches!(fixture.workspace.messages.prompt(), Some(Prompt::Network(_))));
}

#[test]
fn two_networks_of_one_name_are_both_kept() {
    let mut fixture = Fixture::without_network();
    for version in [8, 9, 8] {
        fs::write(&fixture.path, gzipped(&tiny_network_file(version, true))).unwrap();
        fixture.perform(Action::GetNetwork(NetworkSource::File(fixture.path.clone()), None));
    }
    fixture.perform(Command::Network);
    let networks = &fixture.workspace.engines.networks;
    let installed = &networks.survey.as_ref().unwrap().installed;
    let names = Vec::from_iter(installed.iter().map(|listed| listed.file.name()));
    assert_eq!(names, ["tiny.bin.gz", "2-tiny.bin.gz"]);
    assert_eq!(networks.in_use.as_ref(), Some(&installed[0].file));
}

#[test]
fn a_count_starts_from_the_networks_dead_stones_and_the_user_corrects_them() {
    let mut fixture = Fixture::without_network();
    fixture.perform(Action::GetNetwork(NetworkSource::File(fixture.path.clone()), None));
    fixture.perform(Command::End);
    fixture.perform(Command::ToolCount);
    let judgement = fixture.workspace.tab_mut().judgement.as_mut().unwrap();
    let judged = judgement.value.value_mut().expect("the network has not judged");
    judged.dead = vec![Point::new(3, 2)];
    let lead = |fixture: &Fixture| counting::score(fixture.workspace.tab()).count.black_lead;
    assert_eq!(lead(&fixture), 23.0 + 1.0);
    fixture.perform(click("dc"));
    assert_eq!(lead(&fixture), 0.0);
}

#[test]
fn a_click_before_the_networks_judgement_leaves_the_marking_to_the_user() {
    let mut fixture = Fixture::without_network();
    fixture.perform(Action::GetNetwork(NetworkSource::File(fixture.path.clone()), None));
    perform(&mut fixture.workspace, [Command::End, Command::ToolCount]);
    fixture.workspace.poll();
    fixture.perform(click("dc"));
    poll_until(&mut fixture.workspace, |it| {
        judgement::shown(it.tab()).is_some_and(|judgement| judgement.value().is_some())
    });
    let expected = [Point::from_sgf("dc").unwrap()];
    assert_eq!(counting::settlement(fixture.workspace.tab()).dead, expected);
}

#[test]
fn a_board_that_no_network_knows_is_refused_before_one_is_offered() {
    let workspace = crate::testing::workspace_with("(;SZ[21];B[aa])");
    for command in [Command::Review, Command::RateByScore] {
        let expected = Err(engines::EngineRefusal::BoardTooLarge.into());
        assert_eq!(command.available(&workspace), expected);
    }
}

#[test]
fn someone_with_an_older_network_keeps_it_and_is_offered_the_new_one_once() {
    let mut fixture = Fixture::without_network();
    let networks = fixture.folder.path().join("data/networks");
    fs::create_dir_all(&networks).unwrap();
    // Blanks at its end make the tiny network as long as the one that it stands in for.
    let mut content = tiny_network_file(8, true);
    content.resize(Published::LIGHT.bytes, b' ');
    fs::write(networks.join(Published::LIGHT.file), content).unwrap();
    fixture.perform(Command::Review);
    let offer = NetworkSource::Download(Published::RECOMMENDED);
    let offer = Prompt::StrongerNetwork(offer, Some(NetworkJob::Review));
    assert_eq!((fixture.workspace.messages.prompt(), fixture.scores()), (Some(&offer), 0));
    fixture.perform(Action::Answer(Box::new(Action::UseEngine(NetworkJob::Review))));
    assert_eq!((fixture.workspace.messages.prompt(), fixture.scores()), (None, 4));

    fixture.crash();
    fixture.offered();
    fixture.perform(Action::DismissPrompt);
    open(&mut fixture.workspace, "game", "(;SZ[2];B[bb])");
    fixture.perform(Command::Review);
    assert_eq!((fixture.workspace.messages.prompt(), fixture.scores()), (None, 2));
}
