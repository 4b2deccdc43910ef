//! A problem as a drill disguises it: turned, and with its colours swapped.

use crate::go::{Board, BoardSize, Color, Move, Symmetry};
use crate::record::tree::Properties;
use crate::record::{
    Label, Markup, Setup, move_properties, node_move, points, with_label, with_shape_toggled,
    with_value_added,
};
use crate::study::drill::{DrillOptions, Exercise};
use crate::study::joseki::corner_at;

#[derive(Clone, Copy)]
pub struct Disguise {
    pub size: BoardSize,
    pub symmetry: Symmetry,
    pub is_swapped: bool,
}

impl Disguise {
    pub fn chosen(problem: &Exercise, size: BoardSize, options: DrillOptions) -> Disguise {
        let fitting: Vec<Symmetry> = match options.corner {
            Some(to) => {
                Symmetry::between(corner_at(&problem.tree, problem.start), to, size).collect()
            }
            None => Symmetry::all(size).collect(),
        };
        let index = if options.turns_board { fastrand::usize(..fitting.len()) } else { 0 };
        let is_swapped = options.swaps_colors && fastrand::bool();
        Disguise { size, symmetry: fitting[index], is_swapped }
    }

    pub fn color(self, color: Color) -> Color {
        if self.is_swapped { color.opponent() } else { color }
    }

    pub fn show(self, Move { color, vertex }: Move) -> Move {
        Move { color: self.color(color), vertex: self.symmetry.apply_to_vertex(vertex, self.size) }
    }

    pub fn inverse(self) -> Disguise {
        Disguise { symmetry: self.symmetry.inverse(), ..self }
    }

    /// The properties that set up the stones of `board`.
    pub fn stones_text(self, board: &Board) -> String {
        let shown = Vec::from_iter(board.stones().map(|stone| self.show(stone)));
        let of_color = |color: Color| {
            let own = shown.iter().filter(|stone| stone.color == color);
            let points =
                Vec::from_iter(own.filter_map(|stone| Some(stone.vertex.point()?.to_sgf())));
            Properties::new("").with(&format!("A{}", color.letter()), &points)
        };
        Color::BOTH.map(of_color).concat()
    }

    /// A node's setup stones and its move, and nothing else of it.
    pub fn node_text(self, properties: Properties) -> String {
        let mut text = String::new();
        for (property, setup) in properties.iter().filter_map(|it| Some((it, Setup::of(it)?))) {
            let name =
                format!("A{}", setup.stone().map_or("E", |color| self.color(color).letter()));
            for point in points(property.values(), self.size) {
                let shown = self.symmetry.apply(point, self.size).to_sgf();
                text = with_value_added(Properties::new(&text), &name, &shown);
            }
        }
        text.extend(
            node_move(properties, self.size).map(|played| move_properties(self.show(played))),
        );
        text
    }

    pub fn markup_text(self, Markup { marks, labels, .. }: Markup) -> String {
        let size = self.size;
        let mut text = String::new();
        for mark in marks {
            let point = self.symmetry.apply(mark.point, size);
            text = with_shape_toggled(Properties::new(&text), size, point, mark.shape);
        }
        for label in labels {
            let shown = Label { point: self.symmetry.apply(label.point, size), ..label };
            text = with_label(Properties::new(&text), size, &shown);
        }
        text
    }
}
