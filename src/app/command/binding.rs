//! Which keys run a command, by the table or by the user's own choice.

use super::{Chord, Command, Menu};
use crate::app::settings::Settings;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("edit-reserved-key", text = .0))]
pub struct ReservedKey(String);

impl Command {
    /// Its name in the settings file.
    fn setting_name(self) -> String {
        format!("{self:?}")
    }

    pub fn keys(self, settings: &Settings) -> Vec<Chord> {
        if let Some(own) = settings.keys.get(&self.setting_name()) {
            return own.iter().map(|text| Chord::parse(text)).collect();
        }
        let chords = self.default_keys().iter().map(|text| Chord::parse(text));
        chords
            .map(|chord| if settings.vertical_tree { chord.with_axes_swapped() } else { chord })
            .collect()
    }

    pub fn bound_to(chord: &Chord, settings: &Settings) -> Option<Command> {
        let mut bound = Command::ALL.iter().copied().filter(|it| it.keys(settings).contains(chord));
        // A later release can give a new command a key that the user had chosen for another.
        let is_users = |command: &Command| settings.keys.contains_key(&command.setting_name());
        bound.clone().find(is_users).or(bound.next())
    }

    /// Makes `chord` this command's one key, and returns the command that had it.
    pub fn rebind(
        self,
        chord: &Chord,
        settings: &mut Settings,
    ) -> Result<Option<Command>, ReservedKey> {
        if chord.begins_rating() {
            return Err(ReservedKey(chord.to_string()));
        }
        let former = Command::bound_to(chord, settings).filter(|&former| former != self);
        if let Some(former) = former {
            let others = former.keys(settings).into_iter().filter(|key| key != chord);
            settings
                .keys
                .insert(former.setting_name(), others.map(|key| key.to_string()).collect());
        }
        settings.keys.insert(self.setting_name(), vec![chord.to_string()]);
        Ok(former)
    }

    /// Whether its key still works while the user types in a text field.
    pub fn works_in_text(self) -> bool {
        let others = [Command::Find, Command::Palette, Command::Preferences];
        Menu::File.commands().chain(others).any(|command| command == self)
    }
}
