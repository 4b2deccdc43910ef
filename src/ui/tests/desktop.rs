//! What the desktop asks of the window.

use super::Window;
use crate::app::workspace::{Prompt, closing};
use crate::task::Waker;
use crate::testing::workspace_with;
use crate::ui::desktop::{self, Request, Requester};

fn connect(window: &mut Window) -> Requester {
    let (requester, requests) = desktop::channel(Waker::default());
    window.0.state_mut().as_mut().unwrap().desktop_requests = Some(requests);
    window.settle();
    requester
}

#[test]
fn a_file_from_the_desktop_becomes_a_tab_unless_the_window_is_closing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("second game.sgf");
    std::fs::write(&file, "(;B[dd])").unwrap();
    let mut window = Window::of(workspace_with("(;B[pp])"));
    let desktop = connect(&mut window);
    assert!(desktop.send(Request::Open(vec![file.clone()])));
    window.settle();
    assert_eq!(window.workspace().tabs.all().len(), 2);
    assert_eq!(window.workspace().tab().name(), "second game.sgf");
    window.press("Ctrl+Q");
    assert!(!desktop.send(Request::Open(vec![file])));
}

#[test]
fn the_system_may_end_yomi_only_while_nothing_is_unsaved() {
    let mut window = Window::of(workspace_with("(;B[pp])"));
    let desktop = connect(&mut window);
    assert!(desktop.ask_to_quit());
    window.type_keys("p");
    assert!(!desktop.ask_to_quit());
    window.settle();
    assert!(matches!(window.workspace().messages.prompt(), Some(Prompt::Unsaved { .. })));
    assert!(!closing::may_exit(window.workspace()));
}
