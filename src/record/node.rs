//! Reading and spelling the properties of one node.

use super::markup::label;
use super::values::{self, points, simple_text};
use crate::go::{BoardSize, ByColor, Color, Move, Point, Region};
use crate::record::tree::{NodeId, Properties, Property, Tree, Value};

/// What minimax needs from a node, gathered in one pass over its text.
#[derive(Clone, Copy, Debug, Default)]
pub struct CoreProperties<'a> {
    pub mover: Option<Color>,
    pub player: Option<Color>,
    pub value: Option<Value<'a>>,
    /// From `YA`: an annotated export has written the `V`.
    pub is_value_exported: bool,
    pub is_what_if: bool,
    /// Whether the node may hold something for `audit_node` to report. If not, the audit can be
    /// skipped on a board of at least 19x19.
    pub is_unusual: bool,
}

/// Who plays, if the property is a move.
pub(super) fn mover(property: Property) -> Option<Color> {
    Color::from_letter(property.name).filter(|_| !is_list_of_stones(property))
}

/// A game forked on OGS lists its setup stones in `B` and `W`.
pub(super) fn is_list_of_stones(property: Property) -> bool {
    let first = property.value();
    property.values().skip(1).any(|later| later != first && values::region(later).is_some())
}

/// What a setup property does at its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    Add(Color),
    Clear,
}

impl Setup {
    pub fn of(property: Property) -> Option<Setup> {
        match property.name {
            "AB" => Some(Setup::Add(Color::Black)),
            "AW" => Some(Setup::Add(Color::White)),
            "AE" => Some(Setup::Clear),
            name => {
                Color::from_letter(name).filter(|_| is_list_of_stones(property)).map(Setup::Add)
            }
        }
    }

    pub fn stone(self) -> Option<Color> {
        if let Setup::Add(color) = self { Some(color) } else { None }
    }

    pub fn is_in(properties: Properties) -> bool {
        properties.iter().any(|property| Setup::of(property).is_some())
    }

    /// Whether the node adds stones of each colour.
    pub(super) fn colors(properties: Properties) -> ByColor<bool> {
        ByColor::from_fn(|color| {
            properties.iter().any(|property| {
                Setup::of(property) == Some(Setup::Add(color)) && !property.value().raw().is_empty()
            })
        })
    }
}

impl<'a> CoreProperties<'a> {
    #[inline(always)]
    pub fn of(properties: Properties<'a>) -> Self {
        match properties.as_plain() {
            Some((name, value)) => CoreProperties {
                mover: Color::from_letter(name),
                value,
                ..CoreProperties::default()
            },
            None => CoreProperties::of_any(properties),
        }
    }

    fn of_any(properties: Properties<'a>) -> Self {
        let mut core = CoreProperties::default();
        for property in properties.iter() {
            match property.name {
                "V" => core.value = core.value.or(Some(property.value())),
                "B" | "W" if is_list_of_stones(property) => core.is_unusual = true,
                "B" | "W" => {
                    let is_on_19x19 =
                        matches!(property.value().raw().as_bytes(), [b'a'..=b's', b'a'..=b's']);
                    core.is_unusual |= core.mover.is_some() || !is_on_19x19;
                    core.mover = core.mover.or(Color::from_letter(property.name));
                }
                "PL" => {
                    core.player = core.player.or(values::color(property.value()));
                    core.is_unusual = true;
                }
                "AB" | "AW" | "AE" => core.is_unusual = true,
                "YA" => core.is_value_exported = property.values().any(|it| it.raw() == "V"),
                "YW" => core.is_what_if = true,
                _ => {}
            }
        }
        core
    }

    /// Who is to play at this node. `None` if the node does not say, so that its parent's turn
    /// carries over.
    #[inline]
    pub fn turn(&self) -> Option<Color> {
        self.player.or(self.mover.map(Color::opponent))
    }
}

pub fn mover_at(tree: &Tree, node: NodeId) -> Option<Color> {
    CoreProperties::of(tree.properties(node)).mover
}

pub fn has_move(tree: &Tree, node: NodeId) -> bool {
    mover_at(tree, node).is_some()
}

pub fn node_move(properties: Properties, size: BoardSize) -> Option<Move> {
    if let Some((name, _)) = properties.as_plain() {
        let point = Point::from_sgf(properties.text().get(2..4)?).filter(|&it| size.contains(it));
        return Some(Move { color: Color::from_letter(name)?, vertex: point.into() });
    }
    properties.iter().find_map(|property| {
        Some(Move { color: mover(property)?, vertex: values::vertex(property.value(), size) })
    })
}

pub fn move_properties(Move { color, vertex }: Move) -> String {
    format!("{}[{}]", color.letter(), vertex.point().map(Point::to_sgf).unwrap_or_default())
}

/// Some programs write several comments in one node; the user sees them as one.
pub fn comment(properties: Properties) -> String {
    properties.values("C").map(Value::text).collect::<Vec<_>>().join("\n")
}

/// The start of the comment's first line, for showing in a list. A long comment takes no longer
/// than a short one.
pub fn comment_start(properties: Properties) -> String {
    let start = properties.get("C").map(|comment| comment.start(200).text()).unwrap_or_default();
    start.trim_start().lines().next().unwrap_or_default().to_owned()
}

pub fn node_name(properties: Properties) -> Option<String> {
    properties.get("N").map(simple_text).filter(|name| !name.is_empty())
}

/// The text with `point` taken out of the list `name`. Only a compressed value that holds the
/// point is respelled.
pub(super) fn without_point(
    properties: Properties,
    name: &str,
    point: Point,
    size: BoardSize,
) -> String {
    let mut kept = Vec::new();
    let mut was_listed = false;
    for value in properties.values(name) {
        if values::region(value).is_some_and(|region| region.contains(point)) {
            was_listed = true;
            let others = points([value].into_iter(), size).filter(|&other| other != point);
            kept.extend(others.map(Point::to_sgf));
        } else {
            kept.push(value.raw().to_owned());
        }
    }
    if was_listed { properties.with(name, &kept) } else { properties.text().to_owned() }
}

pub fn with_value_added(properties: Properties, name: &str, value: &str) -> String {
    let all: Vec<&str> = properties.values(name).map(Value::raw).chain([value]).collect();
    properties.with(name, &all)
}

/// The text of a setup node that leaves `wanted` at `point`, where its parent has `inherited`.
pub fn with_setup_stone(
    properties: Properties,
    size: BoardSize,
    point: Point,
    inherited: Option<Color>,
    wanted: Option<Color>,
) -> String {
    let mut text = properties.text().to_owned();
    // With one stone left, a list in `B` or `W` would be a move.
    for list in properties.iter().filter(|&property| is_list_of_stones(property)) {
        if let Some(color) = Color::from_letter(list.name) {
            text = Properties::new(&text).without(list.name);
            for value in list.values() {
                let name = format!("A{}", color.letter());
                text = with_value_added(Properties::new(&text), &name, value.raw());
            }
        }
    }
    for name in ["AB", "AW", "AE"] {
        text = without_point(Properties::new(&text), name, point, size);
    }
    let name = match wanted {
        _ if wanted == inherited => return text,
        Some(Color::Black) => "AB",
        Some(Color::White) => "AW",
        None => "AE",
    };
    with_value_added(Properties::new(&text), name, &point.to_sgf())
}

/// The box around a node's move, setup stones and markup.
pub fn used_region(properties: Properties, size: BoardSize) -> Option<Region> {
    let placed = properties.iter().filter(|property| {
        matches!(property.name, "B" | "W" | "AB" | "AW" | "TR" | "SQ" | "CR" | "MA" | "LB")
    });
    let regions = placed.flat_map(Property::values).filter_map(|value| {
        values::region(value).or_else(|| label(value).map(|label| Region::of(label.point)))
    });
    regions.filter(|region| size.contains(region.max)).reduce(Region::union)
}
