//! Diagrams in the text format of Sensei's Library.

use super::diagram::Diagram;
use super::line::NumberedLine;
use crate::export::diagram::label_note;
use crate::go::{BoardSize, Color, Point};
use crate::record::tree::{NodeId, Tree};
use crate::record::{Label, Position, Shape, node_move};

const MOVES_IN_A_DIAGRAM: usize = 10;

/// Writes `line` as diagrams. The format numbers only ten moves, in a row and in alternating
/// colours, so a long line takes several.
pub fn diagrams(tree: &Tree, line: &NumberedLine, whole_board: bool) -> String {
    let NumberedLine { top, nodes, numbers } = line;
    let region = Diagram::of(tree, *top, nodes, numbers, whole_board).region;
    let size = Position::at(tree, *top).board.size();
    let mover = |node| node_move(tree.properties(node), size).map(|played| played.color);
    let mut parts = Vec::new();
    let mut from = *top;
    let mut rest = &nodes[..];
    let mut numbers = &numbers[..];
    loop {
        let mut movers: Vec<Color> = Vec::new();
        let fits = |&&node: &&NodeId| {
            let fits = mover(node).is_none_or(|color| {
                let is_next =
                    numbers[movers.len()].checked_sub(numbers[0]) == Some(movers.len() as u32);
                movers.len() < MOVES_IN_A_DIAGRAM && movers.last() != Some(&color) && is_next
            });
            movers.extend(mover(node).filter(|_| fits));
            fits
        };
        let (shown, later) = rest.split_at(rest.iter().take_while(fits).count());
        let mut diagram =
            Diagram { region, ..Diagram::of(tree, from, shown, numbers, whole_board) };
        let first = match movers.first() {
            Some(&color) => FirstNumber { color, number: numbers[0] },
            None => number_labelled_stones(&mut diagram),
        };
        note_other_labels(&mut diagram);
        parts.push(text(&diagram, size, first));
        if later.is_empty() {
            return parts.join("\n");
        }
        (from, rest, numbers) =
            (shown.last().copied().unwrap_or(from), later, &numbers[movers.len()..]);
    }
}

/// From which the format works out the number and the colour of every other move.
#[derive(Clone, Copy)]
struct FirstNumber {
    color: Color,
    number: u32,
}

/// Books label stones with numbers to show a sequence, and those become the diagram's moves.
fn number_labelled_stones(diagram: &mut Diagram) -> FirstNumber {
    let numbered = |label: &Label| {
        Some(FirstNumber {
            color: diagram.stone(label.point)?.color,
            number: label.text.parse().ok()?,
        })
    };
    let all = diagram.markup.labels.iter().filter_map(numbered).filter(|found| found.number > 0);
    let first = all
        .min_by_key(|found| found.number)
        .unwrap_or(FirstNumber { color: Color::Black, number: 1 });
    diagram.markup.labels.retain(|label| {
        let step =
            label.text.parse::<u32>().ok().and_then(|number| number.checked_sub(first.number));
        let Some(step) = step.filter(|&step| step < MOVES_IN_A_DIAGRAM as u32) else { return true };
        let color = if step % 2 == 0 { first.color } else { first.color.opponent() };
        let mut stones = diagram.stones.iter_mut();
        let stone = stones.find(|stone| stone.point == label.point && stone.color == color);
        stone.map(|stone| stone.number = Some(first.number + step)).is_none()
    });
    first
}

/// The format has only single letters on empty points. Any other label goes into the caption.
fn note_other_labels(diagram: &mut Diagram) {
    for label in std::mem::take(&mut diagram.markup.labels) {
        let is_letter =
            label.text.len() == 1 && label.text.starts_with(|c: char| c.is_ascii_alphabetic());
        if is_letter && diagram.stone(label.point).is_none() {
            diagram.markup.labels.push(label);
        } else {
            diagram.notes.push(label_note(&label, diagram.size.point_name(label.point)));
        }
    }
}

fn text(
    diagram: &Diagram,
    size: BoardSize,
    FirstNumber { color: first, number: first_number }: FirstNumber,
) -> String {
    // A line break would end the caption, and brackets make a link.
    let caption =
        diagram.notes.join(", ").replace(char::is_control, " ").replace('[', "(").replace(']', ")");
    let region = diagram.region;
    let whole = size.region();
    let board =
        if size.width() == size.height() { format!("c{}", size.width()) } else { String::new() };
    let start = if first_number > 1 { format!("m{first_number}") } else { String::new() };
    let side = |is_edge: bool, mark| if is_edge { mark } else { "" };
    let [left, right] = [region.min.x == 0, region.max.x == whole.max.x];
    let edge = format!(
        "$$ {}{}{}",
        side(left, "+-"),
        "-".repeat(usize::from(region.width()) * 2 - 1),
        side(right, "-+")
    );
    let mut lines =
        vec![format!("$${}{board}{start} {caption}", first.letter()).trim_end().to_owned()];
    lines.extend((region.min.y == 0).then(|| edge.clone()));
    for y in region.min.y..=region.max.y {
        let row: Vec<String> = (region.min.x..=region.max.x)
            .map(|x| symbol(diagram, Point::new(x, y), first_number).to_string())
            .collect();
        lines.push(format!("$$ {}{}{}", side(left, "| "), row.join(" "), side(right, " |")));
    }
    lines.extend((region.max.y == whole.max.y).then_some(edge));
    lines.join("\n") + "\n"
}

fn symbol(diagram: &Diagram, point: Point, first_number: u32) -> char {
    let stone = diagram.stone(point);
    if let Some(number) = stone.and_then(|stone| stone.number) {
        return char::from(b'0' + ((number - first_number + 1) % 10) as u8);
    }
    let label = diagram.markup.labels.iter().find(|label| label.point == point);
    let letter = label.and_then(|label| label.text.chars().next());
    let [on_black, on_white, on_empty] =
        match diagram.markup.marks.iter().find(|mark| mark.point == point).map(|mark| mark.shape) {
            Some(Shape::Circle) => ['B', 'W', 'C'],
            Some(Shape::Square) => ['#', '@', 'S'],
            Some(Shape::Triangle) => ['Y', 'Q', 'T'],
            Some(Shape::Cross) => ['Z', 'P', 'M'],
            _ => ['X', 'O', if diagram.size.star_points().contains(&point) { ',' } else { '.' }],
        };
    match stone.map(|stone| stone.color) {
        Some(Color::Black) => on_black,
        Some(Color::White) => on_white,
        None => letter.map_or(on_empty, |letter| letter.to_ascii_lowercase()),
    }
}
