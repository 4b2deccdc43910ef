//! Naming and starting the engine of a subcommand.

use std::path::PathBuf;
use std::sync::LazyLock;

use clap::Args;

use super::meter::Meter;
use super::network;
use super::network::NetworkChoice;
use super::options::LimitOptions;
use super::streams::Failure;
use super::terminal::tell;
use crate::app::settings::Settings;
use crate::engine::gtp::{Transcript, discover};
use crate::engine::{Effort, Engine, EngineSpec, Limits};
use crate::files::Folders;

#[derive(Args)]
pub struct EngineOptions {
    /// A command line such as "gnugo --mode gtp", the name of a saved or installed engine, or builtin
    #[arg(long, value_name = "E", default_value = EngineSpec::BUILT_IN)]
    pub engine: String,
    #[command(flatten)]
    pub network: NetworkChoice,
    #[command(flatten)]
    pub limits: LimitOptions,
}

fn saved_engines() -> Vec<EngineSpec> {
    static ENGINES: LazyLock<Vec<EngineSpec>> = LazyLock::new(|| {
        let loaded = Folders::of_user().map(|folders| Settings::load(&folders)).transpose();
        let warned = loaded.inspect_err(|damage| tell(format!("yomi: warning: {damage}")));
        warned.ok().flatten().map(|settings| settings.engines).unwrap_or_default()
    });
    ENGINES.clone()
}

/// `engine` is the name of a saved or an installed engine, or else a command line.
pub fn spec_named(engine: &str) -> EngineSpec {
    let simplified = |name: &str| name.replace(' ', "").to_lowercase();
    let is_named = |spec: &EngineSpec| simplified(&spec.name) == simplified(engine);
    let installed = || {
        discover().into_iter().find(|spec| {
            is_named(spec) || spec.name.to_lowercase().starts_with(&format!("{engine} "))
        })
    };
    let named = saved_engines().into_iter().find(is_named).or_else(installed);
    named.unwrap_or_else(|| EngineSpec::unnamed(engine))
}

/// A network that no engine would use is more likely a mistake than meant.
pub fn check_network_is_used(
    network: &NetworkChoice,
    specs: &[&EngineSpec],
) -> Result<(), Failure> {
    if network.network.is_some() && !specs.iter().any(|spec| spec.is_built_in()) {
        return Err(Failure::BadCall("--network is only for the built-in engine".to_owned()));
    }
    Ok(())
}

pub fn start(
    spec: &EngineSpec,
    network: &NetworkChoice,
    limits: Limits,
    meter: &Meter,
) -> Result<Box<dyn Engine>, Failure> {
    Ok(spec.start(limits, network.path().as_deref(), Transcript::default(), &meter.progress)?)
}

/// The words of its command line, any of which may name a script, a network or a configuration.
pub fn files_of(spec: &EngineSpec) -> impl Iterator<Item = PathBuf> + use<> {
    let words = shell_words::split(&spec.command).unwrap_or_default();
    words.into_iter().map(PathBuf::from).filter(|word| word.is_file())
}

impl EngineOptions {
    pub fn effort(&self) -> Effort {
        self.limits.effort.into()
    }

    /// What the engine reads, and no output may replace.
    pub fn files(&self) -> Vec<PathBuf> {
        files_of(&spec_named(&self.engine)).chain(self.network.as_input()).collect()
    }

    pub fn spec(&self) -> Result<EngineSpec, Failure> {
        let spec = spec_named(&self.engine);
        check_network_is_used(&self.network, &[&spec]).map(|()| spec)
    }

    pub fn start(&self, limits: Limits) -> Result<Box<dyn Engine>, Failure> {
        start(&self.spec()?, &self.network, limits, &Meter::start("Starting"))
    }
}

/// Offers a network first if the built-in engine has none, and warns of an engine's rough scores.
pub fn start_for_scores(options: &EngineOptions) -> Result<Box<dyn Engine>, Failure> {
    let spec = options.spec()?;
    if spec.is_built_in() && options.network.path().is_none() {
        network::offer()?;
    }
    let engine = start(&spec, &options.network, options.limits.into(), &Meter::start("Starting"))?;
    if let Some(warning) = engine.capabilities().score_warning() {
        tell(format!("yomi: warning: {warning}"));
    }
    Ok(engine)
}
