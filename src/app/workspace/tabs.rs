//! The open tabs, and which one is shown.

use super::{Drill, Tab, TabId};

pub struct Tabs {
    /// Never empty.
    open: Vec<Tab>,
    active: usize,
    /// While there is one, its scratch game is the tab that is shown.
    pub drill: Option<Drill>,
}

impl Default for Tabs {
    fn default() -> Tabs {
        Tabs { open: vec![Tab::welcome()], active: 0, drill: None }
    }
}

impl Tabs {
    /// The tabs without a drill's scratch game.
    pub fn all(&self) -> &[Tab] {
        &self.open
    }

    pub(super) fn all_mut(&mut self) -> &mut [Tab] {
        &mut self.open
    }

    pub fn shown(&self) -> &Tab {
        self.drill.as_ref().map_or(&self.open[self.active], Drill::tab)
    }

    pub fn shown_mut(&mut self) -> &mut Tab {
        self.drill.as_mut().map_or(&mut self.open[self.active], Drill::tab_mut)
    }

    pub fn get(&self, id: TabId) -> Option<&Tab> {
        self.open.iter().chain(self.drill.as_ref().map(Drill::tab)).find(|tab| tab.id == id)
    }

    pub fn get_mut(&mut self, id: TabId) -> Option<&mut Tab> {
        self.open.iter_mut().chain(self.drill.as_mut().map(Drill::tab_mut)).find(|tab| tab.id == id)
    }

    /// Ends a drill.
    pub fn activate(&mut self, id: TabId) {
        self.drill = None;
        self.active = self.open.iter().position(|tab| tab.id == id).unwrap_or(self.active);
    }

    pub fn cycle(&mut self, steps: isize) {
        self.active = (self.active as isize + steps).rem_euclid(self.open.len() as isize) as usize;
    }

    /// Shows it, in place of an untouched welcome board.
    pub(super) fn add(&mut self, tab: Tab) {
        self.open.retain(|tab| !tab.is_welcome());
        (self.active, self.drill) = (self.open.len(), None);
        self.open.push(tab);
    }

    pub(super) fn remove(&mut self, id: TabId) {
        let shown = self.open[self.active].id;
        self.open.retain(|tab| tab.id != id);
        if self.open.is_empty() {
            self.open.push(Tab::welcome());
        }
        self.active = self.active.min(self.open.len() - 1);
        self.activate(shown);
    }

    /// Puts the tab's name before a message about it, unless it is the one that is shown.
    pub(super) fn attributed(&self, id: TabId, text: impl ToString) -> String {
        let hidden = self.get(id).filter(|tab| tab.id != self.shown().id);
        hidden.map(|tab| format!("{}: ", tab.name())).unwrap_or_default() + &text.to_string()
    }
}
