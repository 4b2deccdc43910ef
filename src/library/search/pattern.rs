//! What is searched for, and the ways in which it can lie on a board.

use std::cmp::Reverse;

use crate::go::{Board, BoardSize, ByColor, Color, Move, Point, Region, Vertex};
use crate::study::joseki::{LONGEST_REACH, Placement};

/// The stones and the empty points of a region.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    pub size: BoardSize,
    pub region: Region,
    pub turn: Color,
    stones: Vec<PatternStone>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PatternStone {
    /// The distance from the region's upper left point.
    pub offset: Point,
    pub color: Color,
}

/// A pattern in one orientation and colouring.
pub struct Image {
    pub placement: Placement,
    pub shape: BoardSize,
    /// Row by row.
    pub stones: Vec<PatternStone>,
    /// Where on the board its upper left point may lie.
    pub origins: Region,
}

/// A place where an image may match.
#[derive(Clone, Copy)]
pub struct Alignment {
    /// An index into the images.
    pub image: usize,
    pub origin: Point,
}

/// How a pattern lies in a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Whereabouts {
    /// Turns the pattern into what the game has.
    pub placement: Placement,
    /// The region on the game's board.
    pub region: Region,
}

impl Whereabouts {
    /// For a pattern that is first turned onto itself.
    fn after(self, first: Placement) -> Whereabouts {
        Whereabouts { placement: first.then(self.placement), ..self }
    }
}

impl Image {
    fn is_same_as(&self, other: &Image) -> bool {
        (self.shape, self.origins, &self.stones) == (other.shape, other.origins, &other.stones)
    }

    pub fn region_at(&self, origin: Point) -> Region {
        Region { min: origin, max: origin + self.shape.region().max }
    }
}

/// All there are, for a pattern that does not slide.
pub fn fixed_candidates(images: &[Image]) -> impl Iterator<Item = Alignment> {
    images.iter().enumerate().map(|(image, it)| Alignment { image, origin: it.origins.min })
}

impl Pattern {
    /// `region` must lie on the board.
    pub fn of(board: &Board, region: Region, turn: Color) -> Pattern {
        let stone =
            |point| Some(PatternStone { offset: point - region.min, color: board.stone(point)? });
        let stones = region.points().filter_map(stone).collect();
        Pattern { size: board.size(), region, turn, stones }
    }

    pub fn is_whole_board(&self) -> bool {
        self.region == self.size.region()
    }

    pub fn has_stone(&self, color: Color) -> bool {
        self.stones.iter().any(|stone| stone.color == color)
    }

    /// Both players have stones in it. A lone stone or an enclosure asks for no answer.
    pub fn is_contested(&self) -> bool {
        Color::BOTH.into_iter().all(|color| self.has_stone(color))
    }

    /// Whether a move lies in the region, but too far from its stones to be part of their joseki.
    pub fn is_remote(&self, played: Move) -> bool {
        let Some(point) = played.vertex.point().filter(|_| !self.is_whole_board()) else {
            return false;
        };
        let distances = self.stones.iter().map(|it| point.lines_apart(self.region.min + it.offset));
        distances.min().is_some_and(|nearest| nearest > LONGEST_REACH)
    }

    /// Along each axis a region keeps to the edge that it touches, or else slides between the two.
    fn origins(&self) -> Region {
        let along = |first: u8, last: u8, lines: u8| match first == 0 || last == lines - 1 {
            true => [first, first],
            false => [1, lines - 2 - (last - first)],
        };
        let Region { min, max } = self.region;
        let [left, right] = along(min.x, max.x, self.size.width());
        let [top, bottom] = along(min.y, max.y, self.size.height());
        Region { min: Point::new(left, top), max: Point::new(right, bottom) }
    }

    pub fn slides(&self) -> bool {
        self.origins().area() > 1
    }

    fn image(&self, placement: Placement) -> Image {
        let symmetry = placement.symmetry;
        let origins = self.origins();
        let shape = symmetry.apply_to_region(self.region, self.size).size();
        let mut stones = Vec::from_iter(self.stones.iter().map(|stone| PatternStone {
            offset: symmetry.apply(stone.offset, shape),
            color: placement.color(stone.color),
        }));
        stones.sort_unstable_by_key(|stone| shape.index(stone.offset));
        let swept = Region { max: origins.max + self.region.size().region().max, ..origins };
        let swept = symmetry.apply_to_region(swept, self.size);
        let origins = Region { max: swept.max - shape.region().max, ..swept };
        Image { placement, shape, stones, origins }
    }

    /// The pattern itself comes first.
    pub fn all_images(&self, swaps_colors: bool) -> impl Iterator<Item = Image> {
        let placements =
            Placement::all(self.size).filter(move |it| swaps_colors || !it.swaps_colors);
        placements.map(|placement| self.image(placement))
    }

    /// Each different one once, so that a symmetric pattern is not counted twice in one place.
    pub(super) fn images(&self, swaps_colors: bool) -> Vec<Image> {
        let mut images = Vec::<Image>::new();
        for image in self.all_images(swaps_colors) {
            if !images.iter().any(|known| known.is_same_as(&image)) {
                images.push(image);
            }
        }
        images
    }

    /// A move in the game as it is on the pattern's board. `None` if it is outside the region.
    pub fn move_from(
        &self,
        Whereabouts { placement, region }: Whereabouts,
        played: Move,
    ) -> Option<Move> {
        let vertex = match played.vertex {
            Vertex::At(point) if region.contains(point) => {
                let offset =
                    placement.symmetry.inverse().apply(point - region.min, self.region.size());
                Vertex::At(self.region.min + offset)
            }
            Vertex::Pass if self.is_whole_board() => Vertex::Pass,
            _ => return None,
        };
        Some(Move { color: placement.color(played.color), vertex })
    }
}

/// In a symmetric pattern several moves are the same move. This names one of them for all.
pub struct MirrorImages {
    /// For each point and then the pass, the placement that gives a move its name. Empty if the
    /// pattern has no symmetry.
    naming: ByColor<Vec<Placement>>,
    /// One that swaps the colours and leaves the pattern as it is, as in a crosscut.
    color_swap: Option<Placement>,
}

impl MirrorImages {
    /// The named move is a preferred one, or else the one nearest to the upper right, as in books.
    pub fn of(pattern: &Pattern, swaps_colors: bool, preferred: &[Move]) -> MirrorImages {
        let own = pattern.image(Placement::default());
        let same = pattern.all_images(swaps_colors).filter(|image| image.is_same_as(&own));
        let (swapping, turning): (Vec<Placement>, Vec<Placement>) =
            same.map(|image| image.placement).partition(|placement| placement.swaps_colors);
        let naming_of = |played: Move| {
            let rank = |&placement: &Placement| {
                let named =
                    pattern.move_from(Whereabouts { placement, region: pattern.region }, played)?;
                let place = preferred.iter().position(|&it| it == named).unwrap_or(usize::MAX);
                let Point { x, y } = named.vertex.point().unwrap_or(pattern.region.min);
                Some((place, i16::from(y) - i16::from(x), Reverse(x)))
            };
            turning.iter().copied().min_by_key(rank).unwrap_or_default()
        };
        let vertices = || pattern.size.vertices().filter(|_| turning.len() > 1);
        let naming = ByColor::from_fn(|color| {
            vertices().map(|vertex| naming_of(Move { color, vertex })).collect()
        });
        MirrorImages { naming, color_swap: swapping.first().copied() }
    }

    /// Where either player could have the pattern's `color`, gives it to the game's `player`.
    pub fn assign(&self, location: Whereabouts, color: Color, player: Color) -> Whereabouts {
        let swap = self.color_swap.filter(|_| location.placement.color(color) != player);
        swap.map_or(location, |swap| location.after(swap))
    }

    /// Takes a game's move to the pattern's board, and turns the location so that it gives the move's
    /// name. `None` if the move is outside the region.
    pub fn name(
        &self,
        pattern: &Pattern,
        location: &mut Whereabouts,
        played: Move,
    ) -> Option<Move> {
        let seen = pattern.move_from(*location, played)?;
        let place = pattern.size.vertex_index(seen.vertex);
        let Some(&naming) = self.naming[seen.color].get(place) else { return Some(seen) };
        *location = location.after(naming);
        pattern.move_from(*location, played)
    }
}
