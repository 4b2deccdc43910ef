//! The built-in engine's network: offering one when a command needs it, and installing it.

use std::path::PathBuf;

use super::{batch, joseki, reviewing};
use crate::app::workspace::prompt::{NetworkJob, NetworkSource};
use crate::app::workspace::tasks::Runner;
use crate::app::workspace::{Anchored, Prompt, Source, Workspace, opening};
use crate::engine::EngineSpec;
use crate::engine::networks::{self, DownloadSite, InstallError, Published, Survey};
use crate::files::{Folders, NetworkFile, NetworkFolder, NetworkInUse};
use crate::task::Progress;
use crate::words::whole_sentence;

#[derive(Default)]
pub struct Networks {
    /// `None` where nothing is kept between runs.
    folder: Option<NetworkFolder>,
    pub site: DownloadSite,
    pub in_use: Option<NetworkFile>,
    /// `None` while it is being made.
    pub survey: Option<Survey>,
    /// Why the last attempt to get one failed.
    pub failure: Option<String>,
    waiting: Option<Anchored<NetworkJob>>,
    has_been_offered: bool,
    /// The user has been told that their choice of network is lost.
    is_in_doubt: bool,
}

impl Networks {
    pub fn in_folders(folders: Option<&Folders>) -> Networks {
        let folder = folders.map(NetworkFolder::of);
        let in_use = folder.as_ref().and_then(|folder| folder.in_use().file);
        Networks { in_use, folder, ..Networks::default() }
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.in_use.as_ref().map(|file| file.path.clone())
    }
}

/// Whether the chosen engine is the built-in one, and has no network.
pub fn is_lacking(workspace: &Workspace) -> bool {
    workspace.engines.networks.in_use.is_none() && workspace.settings.engine().is_built_in()
}

fn is_installing(workspace: &Workspace) -> bool {
    workspace.tasks.all().iter().any(|task| task.runner == Runner::NetworkInstaller)
}

/// The command line or another window may have changed the network since this window started.
pub(in crate::app::workspace) fn look_again(workspace: &mut Workspace) {
    let networks = &mut workspace.engines.networks;
    let NetworkInUse { file: in_use, doubt } =
        networks.folder.as_ref().map(NetworkFolder::in_use).unwrap_or_default();
    let was_in_doubt = std::mem::replace(&mut networks.is_in_doubt, doubt.is_some());
    if let Some(doubt) = doubt.filter(|_| !was_in_doubt) {
        let remedy = tr!("network-choose-one");
        workspace.messages.fail(tr!("network-changed"), format!("{doubt} {remedy}"));
    }
    if in_use != workspace.engines.networks.in_use {
        take_into_use(workspace, in_use);
    }
}

pub fn run_or_offer(workspace: &mut Workspace, job: NetworkJob) {
    look_again(workspace);
    match job {
        _ if is_lacking(workspace) && is_installing(workspace) => {
            workspace.engines.networks.waiting =
                Some(Anchored { anchor: workspace.tab().anchor(), value: job });
            workspace.messages.inform(tr!("network-waiting"));
        }
        _ if is_lacking(workspace) => show_dialog(workspace, Some(job)),
        _ if is_upgrade_due(workspace) => offer_upgrade(workspace, Some(job)),
        NetworkJob::Review => reviewing::review_game(workspace),
        NetworkJob::ReviewAll => reviewing::review_all(workspace),
        NetworkJob::Rate(kind, choice) => batch::rate_by_score(workspace, kind, choice),
        NetworkJob::Grow => joseki::growing::start(workspace),
        NetworkJob::CheckJoseki => joseki::checking::start(workspace),
        NetworkJob::RateInOpening(tab, placement) => {
            joseki::opening::start(workspace, tab, placement)
        }
    }
}

/// For a command that does something without a network too, and so must not ask each time.
pub fn offer_once(workspace: &mut Workspace) {
    look_again(workspace);
    let networks = &workspace.engines.networks;
    if is_lacking(workspace) && networks.folder.is_some() && !networks.has_been_offered {
        show_dialog(workspace, None);
    } else if is_upgrade_due(workspace) {
        offer_upgrade(workspace, None);
    }
}

fn is_upgrade_due(workspace: &Workspace) -> bool {
    let networks = &workspace.engines.networks;
    workspace.settings.engine().is_built_in()
        && !networks.has_been_offered
        && networks.folder.as_ref().is_some_and(networks::is_upgrade_due)
}

fn offer_upgrade(workspace: &mut Workspace, job: Option<NetworkJob>) {
    let networks = &mut workspace.engines.networks;
    networks.folder.iter().for_each(networks::note_upgrade_offered);
    networks.has_been_offered = true;
    let installed = networks.folder.iter().flat_map(NetworkFolder::installed);
    let mut recommended =
        installed.filter(|file| Published::of(file) == Some(Published::RECOMMENDED));
    let source = match recommended.next() {
        Some(file) => NetworkSource::File(file.path),
        None => NetworkSource::Download(Published::RECOMMENDED),
    };
    workspace.messages.ask(Prompt::StrongerNetwork(source, job));
}

pub fn manage(workspace: &mut Workspace) {
    look_again(workspace);
    show_dialog(workspace, None);
}

fn show_dialog(workspace: &mut Workspace, job: Option<NetworkJob>) {
    let networks = &mut workspace.engines.networks;
    (networks.has_been_offered, networks.failure, networks.survey) = (true, None, None);
    let folder = networks.folder.clone();
    workspace.messages.ask(Prompt::Network(job));
    let look = move |progress: &Progress| {
        let installed = folder.map(|folder| folder.installed()).unwrap_or_default();
        let survey = Survey::of(installed, progress);
        progress.check().map(|()| survey)
    };
    workspace.tasks.start(tr!("network-looking-for-networks"), look, |workspace, survey| {
        workspace.engines.networks.survey = Some(survey.unwrap_or_default());
    });
}

/// Downloads or copies a network in the background, and then does the `job`.
pub fn get(workspace: &mut Workspace, source: NetworkSource, job: Option<NetworkJob>) {
    let anchor = workspace.tab().anchor();
    let networks = &mut workspace.engines.networks;
    let (Some(folder), site) = (networks.folder.clone(), networks.site.clone()) else {
        return workspace.messages.complain(tr!("network-no-home"));
    };
    networks.waiting = job.map(|value| Anchored { anchor, value });
    workspace.tasks.abandon(|task| task.runner == Runner::NetworkInstaller);
    let label = match source {
        NetworkSource::Download(_) => tr!("network-downloading-network"),
        NetworkSource::File(_) => tr!("network-installing-network"),
    };
    let work = move |progress: &Progress| match source {
        NetworkSource::Download(network) => networks::download(network, &site, &folder, progress),
        NetworkSource::File(path) => networks::install(&path, &folder, progress),
    };
    workspace.tasks.start(label, work, finish).runner = Runner::NetworkInstaller;
}

fn finish(workspace: &mut Workspace, outcome: Result<NetworkFile, InstallError>) {
    let waiting = workspace.engines.networks.waiting.take();
    match outcome {
        Ok(file) => {
            take_into_use(workspace, Some(file));
            resume(workspace, waiting);
        }
        Err(error) if error.is_cancelled() => workspace.messages.inform(tr!("network-cancelled")),
        Err(error) => {
            look_again(workspace);
            show_dialog(workspace, waiting.map(|waiting| waiting.value));
            workspace.engines.networks.failure = Some(whole_sentence(error));
        }
    }
}

fn take_into_use(workspace: &mut Workspace, file: Option<NetworkFile>) {
    (workspace.engines.networks.in_use, workspace.engines.failure) = (file, None);
    let built_in = EngineSpec::built_in();
    // Work that is queued ends on the old network, and live analysis is asked for anew.
    workspace.engines.pool.close(&built_in);
    for tab in workspace.tabs.all_mut() {
        tab.advice.take_if(|advice| advice.value.is_from(&built_in) && !advice.value.is_awaited());
        (tab.judgement, tab.scoring) = (None, None);
    }
}

fn resume(workspace: &mut Workspace, waiting: Option<Anchored<NetworkJob>>) {
    let (tab, editor) = (workspace.tab(), workspace.editor());
    let is_still_meant = |Anchored { anchor, value: job }: &Anchored<NetworkJob>| {
        anchor.tab == tab.id
            && workspace.drill().is_none()
            && match job {
                NetworkJob::Review => anchor.root == editor.root(),
                NetworkJob::ReviewAll => true,
                _ => anchor.node == editor.cursor(),
            }
    };
    match waiting {
        Some(waiting) if is_still_meant(&waiting) => run_or_offer(workspace, waiting.value),
        Some(_) => workspace.messages.inform(tr!("network-installed-late")),
        None if workspace.settings.engine().is_built_in() => {
            workspace.messages.inform(tr!("network-installed"))
        }
        None => workspace.messages.inform(tr!("network-installed-unused")),
    }
}

/// The games open in one tab, and the files stay as they are.
pub fn review_folder(workspace: &mut Workspace, folder: PathBuf) {
    opening::open_then(workspace, vec![Source::File(folder)], None, |workspace| {
        run_or_offer(workspace, NetworkJob::ReviewAll)
    });
}
