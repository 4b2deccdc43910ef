//! Writes the markup and the annotations that a user adds. Each function gives a node's new text.

use super::node::{with_value_added, without_point};
use super::{Label, Markup, MarkupLine, Shape};
use crate::go::{BoardSize, ByColor, Color, Point};
use crate::record::tree::{Properties, escape};

const SHAPE_PROPERTIES: [&str; 6] = ["TR", "SQ", "CR", "MA", "M", "SL"];

/// Marks each player's territory, in place of any that was marked.
pub fn with_territory(properties: Properties, territory: &ByColor<Vec<Point>>) -> String {
    Color::BOTH.iter().fold(properties.text().to_owned(), |text, &color| {
        let points = Vec::from_iter(territory[color].iter().map(|point| point.to_sgf()));
        Properties::new(&text).with(&format!("T{}", color.letter()), &points)
    })
}

/// Takes every mark and label off a point.
pub fn without_markup(properties: Properties, size: BoardSize, point: Point) -> String {
    let mut text = properties.text().to_owned();
    let labels = Markup::of(properties, size).labels;
    if labels.iter().any(|label| label.point == point) {
        // FF[3]'s letters depend on their order, so they become labels.
        let others = labels.iter().filter(|label| label.point != point).map(spelled_label);
        text = Properties::new(&properties.without("L")).with("LB", &others.collect::<Vec<_>>());
    }
    SHAPE_PROPERTIES
        .iter()
        .fold(text, |text, name| without_point(Properties::new(&text), name, point, size))
}

fn spelled_label(Label { point, text }: &Label) -> String {
    format!("{}:{}", point.to_sgf(), escape(text).replace(':', "\\:"))
}

/// Puts the shape in place of what is there, or removes it if that is the same.
pub fn with_shape_toggled(
    properties: Properties,
    size: BoardSize,
    point: Point,
    shape: Shape,
) -> String {
    let cleared = without_markup(properties, size, point);
    let is_there = Markup::of(properties, size)
        .marks
        .iter()
        .any(|mark| mark.point == point && mark.shape == shape);
    let mut names = SHAPE_PROPERTIES.into_iter();
    let name = names.find(|name| Shape::of_property(name) == Some(shape)).filter(|_| !is_there);
    name.map_or(cleared.clone(), |name| {
        with_value_added(Properties::new(&cleared), name, &point.to_sgf())
    })
}

/// An empty text removes the label.
pub fn with_label(properties: Properties, size: BoardSize, label: &Label) -> String {
    let cleared = without_markup(properties, size, label.point);
    if label.text.is_empty() {
        cleared
    } else {
        with_value_added(Properties::new(&cleared), "LB", &spelled_label(label))
    }
}

pub fn with_line_toggled(
    properties: Properties,
    MarkupLine { from, to, is_arrow }: MarkupLine,
) -> String {
    let name = if is_arrow { "AR" } else { "LN" };
    let [forward, backward] =
        [[from, to], [to, from]].map(|[a, b]| format!("{}:{}", a.to_sgf(), b.to_sgf()));
    let mut lines: Vec<&str> = properties.values(name).map(|value| value.raw()).collect();
    let count = lines.len();
    lines.retain(|&line| line != forward && (is_arrow || line != backward));
    lines.extend((lines.len() == count && from != to).then_some(forward.as_str()));
    properties.with(name, &lines)
}

/// Dimming is inherited, so a node must list all of it, and say `DD[]` to end it.
pub fn with_dimming(properties: Properties, dimmed: &[Point], inherited: &[Point]) -> String {
    match dimmed {
        _ if dimmed == inherited => properties.without("DD"),
        [] => properties.with("DD", &[""]),
        _ => properties.with("DD", &dimmed.iter().map(|point| point.to_sgf()).collect::<Vec<_>>()),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Annotation {
    pub property: &'static str,
    /// The properties that it replaces, itself included.
    replaces: &'static [&'static str],
}

const OF_MOVE: &[&str] = &["TE", "BM", "IT", "DO"];
const OF_POSITION: &[&str] = &["GB", "GW", "DM", "UC"];

impl Annotation {
    pub const GOOD_MOVE: Annotation = Annotation { property: "TE", replaces: OF_MOVE };
    pub const BAD_MOVE: Annotation = Annotation { property: "BM", replaces: OF_MOVE };
    pub const INTERESTING: Annotation = Annotation { property: "IT", replaces: OF_MOVE };
    pub const DOUBTFUL: Annotation = Annotation { property: "DO", replaces: OF_MOVE };
    pub const GOOD_FOR_BLACK: Annotation = Annotation { property: "GB", replaces: OF_POSITION };
    pub const GOOD_FOR_WHITE: Annotation = Annotation { property: "GW", replaces: OF_POSITION };
    pub const EVEN: Annotation = Annotation { property: "DM", replaces: OF_POSITION };
    pub const UNCLEAR: Annotation = Annotation { property: "UC", replaces: OF_POSITION };
    pub const HOTSPOT: Annotation = Annotation { property: "HO", replaces: &["HO"] };
    const ALL: [Annotation; 9] = [
        Self::GOOD_MOVE,
        Self::BAD_MOVE,
        Self::INTERESTING,
        Self::DOUBTFUL,
        Self::GOOD_FOR_BLACK,
        Self::GOOD_FOR_WHITE,
        Self::EVEN,
        Self::UNCLEAR,
        Self::HOTSPOT,
    ];

    pub fn all_on(properties: Properties) -> impl Iterator<Item = Annotation> {
        // One dialect names the event in `TE`.
        let annotations = properties.iter().filter(|property| property.value().raw().len() <= 1);
        annotations.filter_map(|property| {
            Annotation::ALL.into_iter().find(|known| known.property == property.name)
        })
    }

    pub fn is_on(self, properties: Properties) -> bool {
        Annotation::all_on(properties).any(|present| present == self)
    }

    pub fn needs_move(self) -> bool {
        self.replaces == OF_MOVE
    }

    pub fn toggled(self, properties: Properties) -> String {
        let value = if matches!(self.property, "IT" | "DO") { "" } else { "1" };
        let added = if self.is_on(properties) {
            String::new()
        } else {
            format!("{}[{value}]", self.property)
        };
        properties.retained(|name| !self.replaces.contains(&name)) + &added
    }
}
