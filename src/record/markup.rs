use sgf_parse::go::Prop;

use super::values::{self, points, typed};
use crate::go::{BoardSize, Color, Point};
use crate::record::tree::{Properties, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Triangle,
    Square,
    Circle,
    Cross,
    Selected,
    Territory(Color),
}

impl Shape {
    pub(super) fn of_property(name: &str) -> Option<Shape> {
        Some(match name {
            "TR" => Shape::Triangle,
            "SQ" => Shape::Square,
            "CR" => Shape::Circle,
            "MA" | "M" => Shape::Cross,
            "SL" => Shape::Selected,
            "TB" => Shape::Territory(Color::Black),
            "TW" => Shape::Territory(Color::White),
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub point: Point,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub point: Point,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkupLine {
    pub from: Point,
    pub to: Point,
    pub is_arrow: bool,
}

/// What one node draws on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markup {
    pub marks: Vec<Mark>,
    pub labels: Vec<Label>,
    pub lines: Vec<MarkupLine>,
}

impl Markup {
    pub fn of(properties: Properties, size: BoardSize) -> Markup {
        let mut markup = Markup::default();
        for property in properties.iter() {
            let values = property.values();
            match property.name {
                "LB" => markup.labels.extend(values.filter_map(label)),
                "AR" | "LN" => markup.lines.extend(values.filter_map(|v| line(property.name, v))),
                // FF[3] letters its points in order.
                "L" => markup.labels.extend(
                    (points(values, size).zip('a'..='z'))
                        .map(|(point, letter)| Label { point, text: letter.into() }),
                ),
                name => {
                    if let Some(shape) = Shape::of_property(name) {
                        markup
                            .marks
                            .extend(points(values, size).map(|point| Mark { point, shape }));
                    }
                }
            }
        }
        markup.labels.retain(|label| size.contains(label.point));
        markup.lines.retain(|line| size.contains(line.from) && size.contains(line.to));
        markup
    }

    pub fn covers(&self, point: Point) -> bool {
        self.marks.iter().any(|mark| mark.point == point)
            || self.labels.iter().any(|label| label.point == point)
    }
}

/// sgf-parse refuses a label whose text holds a colon, even an escaped one.
pub(super) fn label(value: Value) -> Option<Label> {
    let text = value.text();
    let (point, text) = text.split_once(':')?;
    Some(Label { point: values::point(point)?, text: text.trim().replace('\n', " ") })
}

pub(super) fn line(name: &str, value: Value) -> Option<MarkupLine> {
    let (Prop::AR(ends) | Prop::LN(ends)) = typed(name, value) else { return None };
    let (from, to) = ends.into_iter().next()?;
    let from = Point::new(from.x, from.y);
    Some(MarkupLine { from, to: Point::new(to.x, to.y), is_arrow: name == "AR" })
}
