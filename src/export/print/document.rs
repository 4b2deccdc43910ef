//! What a layout prints, before it is set on pages.

use crate::export::svg::Drawing;
use crate::study::GameChoice;

/// The room in points, for the label and the name.
pub const NAME_WIDTH: f32 = 190.0;

#[derive(Default)]
pub struct Document {
    pub title: String,
    pub has_name_line: bool,
    pub sections: Vec<Section>,
    /// What the user should know of it, in whole sentences. They are not printed.
    pub warnings: Vec<PrintWarning>,
}

impl Document {
    pub fn titled(title: &str) -> Document {
        Document { title: title.to_owned(), ..Document::default() }
    }

    /// Adds a game, which begins a page. `name` is the title if the game is the only one.
    pub fn add_game(&mut self, name: String, games: usize, mut sections: Vec<Section>) {
        if games == 1 && self.sections.is_empty() {
            self.title.clone_from(&name);
        }
        let heading = (games > 1).then(|| Paragraph::new(Style::Heading, name));
        sections.splice(..0, heading.map(|heading| Section::across([heading.into()])));
        if let Some(first) = sections.first_mut() {
            first.begins_page = true;
        }
        self.sections.extend(sections);
    }
}

pub struct Section {
    pub arrangement: Arrangement,
    pub begins_page: bool,
    pub groups: Vec<Group>,
}

impl Section {
    pub fn new(arrangement: Arrangement, groups: Vec<Group>) -> Section {
        Section { arrangement, begins_page: false, groups }
    }

    /// A section over the whole width of the page.
    pub fn across(items: impl IntoIterator<Item = Item>) -> Section {
        Section::new(Arrangement::Columns(1), vec![Group(items.into_iter().collect())])
    }
}

#[derive(Clone, Copy)]
pub enum Arrangement {
    /// The groups run down each column in turn.
    Columns(usize),
    /// One group to a cell, row by row.
    Grid { columns: usize, rows: usize },
}

impl Arrangement {
    pub fn columns(self) -> usize {
        match self {
            Arrangement::Columns(columns) | Arrangement::Grid { columns, .. } => columns,
        }
    }

    /// The scale in points for a unit of a drawing. Stones are then 5 to 6 mm across, or up to 9 mm
    /// where six problems share a page.
    pub fn largest_scale(self) -> f32 {
        match self {
            Arrangement::Columns(3..) => 0.37,
            Arrangement::Grid { columns: ..=2, .. } => 0.64,
            Arrangement::Grid { .. } => 0.4,
            Arrangement::Columns(_) => 0.44,
        }
    }
}

/// What belongs together, such as a diagram with its caption and comments.
pub struct Group(pub Vec<Item>);

impl Group {
    pub fn of_left_out(variations: usize) -> Option<Group> {
        let more = variations;
        (variations > 0)
            .then(|| Group(vec![Paragraph::new(Style::Body, tr!("print-left-out", more)).into()]))
    }
}

pub enum Item {
    Drawing(Drawing),
    Text(Paragraph),
    Table(Table),
}

impl Item {
    /// A caption or a note, which stays with the diagram above it.
    pub fn is_caption(&self) -> bool {
        matches!(self, Item::Text(text) if text.style.is_centered())
    }
}

impl From<Paragraph> for Item {
    fn from(paragraph: Paragraph) -> Item {
        Item::Text(paragraph)
    }
}

/// The first row and the first column are headings.
pub struct Table {
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Title,
    Heading,
    /// Centred below a diagram.
    Caption,
    /// Centred below a caption: "57 at 49".
    Note,
    Body,
    /// The head and the foot of a page.
    Margin,
}

impl Style {
    /// The size in points.
    pub fn size(self) -> f32 {
        match self {
            Style::Title => 16.0,
            Style::Heading => 12.0,
            Style::Caption | Style::Body => 9.5,
            Style::Note | Style::Margin => 8.5,
        }
    }

    pub fn is_bold(self) -> bool {
        matches!(self, Style::Title | Style::Heading)
    }

    pub fn is_centered(self) -> bool {
        matches!(self, Style::Caption | Style::Note)
    }
}

pub struct Paragraph {
    pub style: Style,
    /// Opens it in bold.
    pub lead: String,
    pub text: String,
}

impl Paragraph {
    pub fn new(style: Style, text: impl ToString) -> Paragraph {
        Paragraph::led_by(style, "", text)
    }

    pub fn led_by(style: Style, lead: impl ToString, text: impl ToString) -> Paragraph {
        Paragraph { style, lead: lead.to_string(), text: text.to_string() }
    }
}

/// Something that the pages lack.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PrintWarning {
    #[error("{}", tr!("print-no-answer-numbers", numbers))]
    Unanswered { numbers: GameChoice },
    #[error("{}", tr!("print-no-review", numbers))]
    NoReview { numbers: GameChoice },
    #[error("{}", tr!("print-no-font", count, examples))]
    MissingFont { count: usize, examples: String },
}
