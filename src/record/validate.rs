//! FF[4] validation by sgf-parse, one node at a time: its own walk recurses, stops at the first
//! fault, and names no place.

use sgf_parse::go::Prop;
use sgf_parse::{InvalidNodeError, PropertyType, SgfProp};

use super::PropertyExcerpt;
use super::markup::label;
use crate::record::tree::{Properties, Property};

/// Something that FF[4] does not allow.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Violation {
    #[error("{}", tr!("record-value", property = .0))]
    Value(PropertyExcerpt),
    #[error("{}", tr!("record-root-property"))]
    RootProperty,
    #[error("{}", tr!("record-game-info-twice"))]
    GameInfoTwice,
    #[error("{}", tr!("record-two-marks"))]
    TwoMarks,
    #[error("{}", tr!("record-two-moves"))]
    TwoMoves,
    #[error("{}", tr!("record-property-twice"))]
    PropertyTwice,
    #[error("{}", tr!("record-setup-and-move"))]
    SetupAndMove,
    #[error("{}", tr!("record-ko-without-move"))]
    KoWithoutMove,
    #[error("{}", tr!("record-two-move-annotations"))]
    TwoMoveAnnotations,
    #[error("{}", tr!("record-annotation-without-move"))]
    AnnotationWithoutMove,
    #[error("{}", tr!("record-two-position-annotations"))]
    TwoPositionAnnotations,
    #[error("{}", tr!("record-other-value"))]
    OtherValue,
}

pub struct Validation {
    pub violations: Vec<Violation>,
    /// FF[4] allows game information in one node of a line.
    pub has_game_info: bool,
}

pub fn validate(properties: Properties, is_root: bool) -> Validation {
    let mut violations = Vec::new();
    let mut valid = Vec::new();
    for property in properties.iter() {
        let values = property.values().map(|value| value.text().into_owned()).collect();
        match Prop::new(property.name.to_owned(), values) {
            Prop::Invalid(..) if is_harmless(property) => {}
            Prop::Invalid(..) => {
                violations
                    .push(Violation::Value(PropertyExcerpt::new(property.name, property.value())));
            }
            typed => valid.push(typed),
        }
    }
    if let Err(error) = Prop::validate_properties(&valid, is_root) {
        violations.push(forbidden(&error));
    }
    let has_game_info =
        valid.iter().any(|typed| typed.property_type() == Some(PropertyType::GameInfo));
    Validation { violations, has_game_info }
}

/// Values that sgf-parse refuses, though every program reads them alike: `HA[0]` or `HA[1]`, and
/// a label with a colon in its text.
fn is_harmless(property: Property) -> bool {
    match property.name {
        "HA" => matches!(property.value().raw(), "0" | "1"),
        "LB" => property.values().all(|value| label(value).is_some()),
        _ => false,
    }
}

fn forbidden(error: &InvalidNodeError) -> Violation {
    match error {
        InvalidNodeError::UnexpectedRootProperties(_) => Violation::RootProperty,
        InvalidNodeError::UnexpectedGameInfo(_) => Violation::GameInfoTwice,
        InvalidNodeError::RepeatedMarkup(_) => Violation::TwoMarks,
        InvalidNodeError::MultipleMoves(_) => Violation::TwoMoves,
        InvalidNodeError::RepeatedIdentifier(_) => Violation::PropertyTwice,
        InvalidNodeError::SetupAndMove(_) => Violation::SetupAndMove,
        InvalidNodeError::KoWithoutMove(_) => Violation::KoWithoutMove,
        InvalidNodeError::MultipleMoveAnnotations(_) => Violation::TwoMoveAnnotations,
        InvalidNodeError::UnexpectedMoveAnnotation(_) => Violation::AnnotationWithoutMove,
        InvalidNodeError::MultipleExclusiveAnnotations(_) => Violation::TwoPositionAnnotations,
        InvalidNodeError::InvalidProperty(_) => Violation::OtherValue,
    }
}
