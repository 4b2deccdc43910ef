//! The names, dates and paths of an index, each kept once.

use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct TextId(u32);

impl TextId {
    /// A dense number, for tables kept beside the index.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Default)]
pub struct Texts {
    pub(super) joined: String,
    pub(super) ends: Vec<u32>,
}

impl Texts {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    fn get(&self, id: TextId) -> Option<&str> {
        let start = id.index().checked_sub(1).map_or(Some(&0), |before| self.ends.get(before))?;
        self.joined.get(*start as usize..*self.ends.get(id.index())? as usize)
    }
}

impl std::ops::Index<TextId> for Texts {
    type Output = str;

    fn index(&self, id: TextId) -> &str {
        self.get(id).unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Interner {
    pub texts: Texts,
    ids: HashMap<Box<str>, TextId>,
}

impl Interner {
    pub fn id(&mut self, text: &str) -> TextId {
        if let Some(&id) = self.ids.get(text) {
            return id;
        }
        let id = TextId(self.texts.len() as u32);
        self.texts.joined.push_str(text);
        self.texts.ends.push(self.texts.joined.len() as u32);
        self.ids.insert(text.into(), id);
        id
    }
}
