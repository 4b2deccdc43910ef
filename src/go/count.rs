//! Counting a finished game.

use super::{Board, ByColor, Color, Point};

#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    /// The empty points and those of dead stones that each player surrounds.
    pub territory: ByColor<Vec<Point>>,
    /// Territory and living stones.
    pub area_points: ByColor<usize>,
    /// Territory, prisoners and dead stones.
    pub territory_points: ByColor<usize>,
}

impl Count {
    pub fn of(board: &Board, dead: &[Point]) -> Count {
        let (size, mut cleared) = (board.size(), board.clone());
        let mut territory_points =
            ByColor { black: board.captures.black as usize, white: board.captures.white as usize };
        for &point in dead {
            cleared
                .stone(point)
                .into_iter()
                .for_each(|color| territory_points[color.opponent()] += 1);
            cleared.set_up(point, None);
        }
        let (mut territory, mut area_points) =
            (ByColor::<Vec<Point>>::default(), ByColor::<usize>::default());
        let mut is_counted = vec![false; size.area()];
        for point in size.region().points() {
            if let Some(color) = cleared.stone(point) {
                area_points[color] += 1;
            } else if !is_counted[size.index(point)] {
                let region = cleared.chain(point);
                region.iter().for_each(|&point| is_counted[size.index(point)] = true);
                let mut borders = region
                    .iter()
                    .flat_map(|&point| size.neighbors(point))
                    .filter_map(|point| cleared.stone(point));
                if let Some(owner) =
                    borders.next().filter(|&first| borders.all(|color| color == first))
                {
                    territory[owner].extend(region);
                }
            }
        }
        for color in Color::BOTH {
            area_points[color] += territory[color].len();
            territory_points[color] += territory[color].len();
        }
        Count { territory, area_points, territory_points }
    }
}
