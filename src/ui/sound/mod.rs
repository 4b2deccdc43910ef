//! The click of a stone. A machine without sound is no error: it just stays silent.

#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod output;
#[cfg(not(target_os = "linux"))]
#[path = "rodio.rs"]
mod output;
mod synthesis;

use std::sync::mpsc::{self, SyncSender};

use crate::app::workspace::{TabId, Workspace};
use crate::record::tree::NodeId;
use synthesis::Sound;

const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy)]
struct Shown {
    tab: TabId,
    node: NodeId,
    captured: u32,
}

#[derive(Default)]
pub struct Sounds {
    shown: Option<Shown>,
    /// Its thread starts with the first sound.
    player: Option<SyncSender<Sound>>,
}

impl Sounds {
    /// Call it once a frame.
    pub fn follow(&mut self, workspace: &Workspace) {
        if let Some(sound) = self.sound_of_step(workspace) {
            // A sound that would have to queue is left out, or holding a key would rattle on.
            self.player.get_or_insert_with(start_player).try_send(sound).ok();
        }
    }

    /// One more stone has a sound, whether it was just played or stepped to. A jump has none.
    fn sound_of_step(&mut self, workspace: &Workspace) -> Option<Sound> {
        let (editor, position) = (workspace.editor(), workspace.editor().position());
        let captures = position.board.captures;
        let captured = captures.black.saturating_add(captures.white);
        let now = Shown { tab: workspace.tab().id, node: editor.cursor(), captured };
        let before = self.shown.replace(now).filter(|_| workspace.settings.sound)?;
        position.last_move?.vertex.point()?;
        (before.tab == now.tab && editor.previous_node() == Ok(before.node))
            .then_some(if captured > before.captured { Sound::Capture } else { Sound::Stone })
    }
}

fn start_player() -> SyncSender<Sound> {
    let (sender, sounds) = mpsc::sync_channel::<Sound>(1);
    let play = move || output::play_all(sounds.iter().map(Sound::samples));
    std::thread::Builder::new().name("sound".to_owned()).spawn(play).ok();
    sender
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::command::Command::{self, Back, End, Forward, Start};
    use crate::app::workspace::testing::perform;
    use crate::testing::workspace_with;

    #[test]
    fn only_a_step_onto_a_stone_sounds_and_the_switch_silences_it() {
        let mut workspace = workspace_with("(;SZ[5];B[aa];W[ab];B[];W[ba])");
        let mut sounds = Sounds::default();
        sounds.sound_of_step(&workspace);
        let steps =
            [Forward, Forward, Forward, Forward, Back, Start, End, Start, Command::Sound, Forward];
        let heard = steps.map(|command| {
            perform(&mut workspace, [command]);
            sounds.sound_of_step(&workspace)
        });
        let expected = [Some(Sound::Stone), Some(Sound::Stone), None, Some(Sound::Capture)];
        assert_eq!(heard[..4], expected);
        assert_eq!(heard[4..], [None; 6]);
    }
}
