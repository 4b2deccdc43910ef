use std::path::PathBuf;

/// Where Yomi keeps what is not in the user's own files.
#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// `None` where the user has no home folder. `YOMI_HOME` names one folder for everything.
    pub fn of_user() -> Option<Folders> {
        if let Some(home) =
            std::env::var_os("YOMI_HOME").and_then(|it| std::path::absolute(it).ok())
        {
            return Some(Folders { config: home.clone(), data: home });
        }
        let folders = directories::ProjectDirs::from("", "", "Yomi")?;
        Some(Folders { config: folders.config_dir().into(), data: folders.data_local_dir().into() })
    }

    pub fn recovery(&self) -> PathBuf {
        self.data.join("recovery")
    }

    pub fn drills_file(&self) -> PathBuf {
        self.data.join("drills.json")
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.json")
    }
}
