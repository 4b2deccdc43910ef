//! FF[4] validation by sgf-parse, one node at a time: its own walk recurses, stops at the first
//! fault, and names no place.

use sgf_parse::go::Prop;
use sgf_parse::{InvalidNodeError, PropertyType, SgfProp};

use super::PropertyExcerpt;
use super::markup::label;
use crate::record::tree::{Properties, Property};

pub struct Validation {
    pub faults: Vec<String>,
    /// FF[4] allows game information in one node of a line.
    pub has_game_info: bool,
}

pub fn validate(properties: Properties, is_root: bool) -> Validation {
    let mut faults = Vec::new();
    let mut valid = Vec::new();
    for property in properties.iter() {
        let values = property.values().map(|value| value.text().into_owned()).collect();
        match Prop::new(property.name.to_owned(), values) {
            Prop::Invalid(..) if is_harmless(property) => {}
            Prop::Invalid(..) => {
                faults.push(format!(
                    "{} is not valid in FF[4]",
                    PropertyExcerpt::new(property.name, property.value())
                ));
            }
            typed => valid.push(typed),
        }
    }
    if let Err(error) = Prop::validate_properties(&valid, is_root) {
        faults.push(format!("FF[4] forbids {}", forbidden(&error)));
    }
    let has_game_info =
        valid.iter().any(|typed| typed.property_type() == Some(PropertyType::GameInfo));
    Validation { faults, has_game_info }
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

fn forbidden(error: &InvalidNodeError) -> &'static str {
    match error {
        InvalidNodeError::UnexpectedRootProperties(_) => "a root property below the root",
        InvalidNodeError::UnexpectedGameInfo(_) => "game information in two nodes of one line",
        InvalidNodeError::RepeatedMarkup(_) => "two marks on one point",
        InvalidNodeError::MultipleMoves(_) => "two moves in one node",
        InvalidNodeError::RepeatedIdentifier(_) => "a property twice in one node",
        InvalidNodeError::SetupAndMove(_) => "setup and a move in one node",
        InvalidNodeError::KoWithoutMove(_) => "KO without a move",
        InvalidNodeError::MultipleMoveAnnotations(_) => {
            "more than one of TE, BM, IT and DO in a node"
        }
        InvalidNodeError::UnexpectedMoveAnnotation(_) => "TE, BM, IT or DO without a move",
        InvalidNodeError::MultipleExclusiveAnnotations(_) => {
            "more than one of GB, GW, DM and UC in a node"
        }
        InvalidNodeError::InvalidProperty(_) => "a value in this node",
    }
}
