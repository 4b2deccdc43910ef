//! Counting a finished game.

use super::seki::groups;
use super::{Board, ByColor, Color, Conditions, History, Point, Scoring, Tax};

#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    /// The empty points and those of dead stones that each player surrounds, as far as they count.
    pub territory: ByColor<Vec<Point>>,
    /// Surrounded points that do not count, because they lie in a seki.
    pub points_in_seki: usize,
    /// Each player's territory with their stones or their prisoners, before komi.
    pub points: ByColor<f64>,
    /// The lead after komi and the handicap bonus.
    pub black_lead: f64,
}

impl Count {
    pub fn of(board: &Board, dead: &[Point], history: &History, conditions: Conditions) -> Count {
        let rules = conditions.rules;
        let mut living = board.clone();
        for &point in dead {
            if let Some(color) = living.stone(point) {
                let prisoners = &mut living.captures[color.opponent()];
                *prisoners = prisoners.saturating_add(1);
                living.set_up(point, None);
            }
        }
        let mut points = ByColor::from_fn(|color| match rules.scoring {
            Scoring::Area => living.stones().filter(|stone| stone.color == color).count() as f64,
            Scoring::Territory => living.captures[color].into(),
        });
        let mut territory = ByColor::<Vec<Point>>::default();
        let mut points_in_seki = 0;
        for group in groups(board, &living) {
            if group.is_in_seki && rules.tax != Tax::None {
                points_in_seki += group.surrounded.len();
                continue;
            }
            let tax = if rules.tax == Tax::All { 2 } else { 0 };
            points[group.color] += group.surrounded.len().saturating_sub(tax) as f64;
            territory[group.color].extend(group.surrounded);
        }
        if let Some(color) = history.first_pass().filter(|_| rules.has_button) {
            points[color] += 0.5;
        }
        Color::BOTH.into_iter().for_each(|color| territory[color].sort());
        let black_lead = points.black - points.white - conditions.compensation();
        Count { territory, points_in_seki, points, black_lead }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::{BoardSize, Move, RuleSet, Vertex};
    use crate::testing::board_from;

    /// White has passed first. `@` is a dead white stone.
    fn count(rows: &[&str], set: RuleSet, handicap: u32) -> Count {
        let size = BoardSize::new(rows[0].len() as u8, rows.len() as u8).unwrap();
        let mut board = board_from(rows, size);
        let is_dead = |point: &Point| rows[point.y as usize].as_bytes()[point.x as usize] == b'@';
        let dead: Vec<Point> = size.region().points().filter(is_dead).collect();
        let mut history = History::new(set.rules().ko);
        history.execute(&mut board, Move { color: Color::White, vertex: Vertex::Pass });
        Count::of(&board, &dead, &history, Conditions { rules: set.rules(), komi: 0.5, handicap })
    }

    #[test]
    fn each_rule_set_counts_in_its_own_way() {
        let rows = ["..XO...", ".@XO...", "..XXO..", "...XO.."];
        let lead = |set, handicap| count(&rows, set, handicap).black_lead;
        assert_eq!(count(&rows, RuleSet::Japanese, 0).points, ByColor { black: 10.0, white: 10.0 });
        assert_eq!(count(&rows, RuleSet::Chinese, 0).points, ByColor { black: 14.0, white: 14.0 });
        let sets = [RuleSet::Japanese, RuleSet::Chinese, RuleSet::Aga, RuleSet::AgaButton];
        assert_eq!(sets.map(|set| lead(set, 3)), [-0.5, -3.5, -2.5, -3.0]);
        let two_white_groups = ["..OX..XO..", "..OX..XO..", "..OX..XO.."];
        let lead = count(&two_white_groups, RuleSet::StoneScoring, 0).black_lead;
        assert_eq!(lead, 10.0 - 14.0 - 0.5);
    }

    #[test]
    fn eyes_in_a_seki_count_only_under_area_rules() {
        let small_eyes =
            [".O.X.XO..", "OOOXXXO..", "XXXOOOO..", "..XO.....", "..XO.....", "..XO....."];
        let big_eyes = ["..O.X..XO..", "..OOX..XO..", "OOOXXXXXO..", "XXXOOOOOO.."];
        let below = ["..XO......."; 3];
        let big_eyes = [&big_eyes[..], &below[..]].concat();
        for (rows, eye_points) in [(&small_eyes[..], 2), (&big_eyes[..], 8)] {
            let [japanese, chinese] =
                [RuleSet::Japanese, RuleSet::Chinese].map(|set| count(rows, set, 0));
            assert_eq!((japanese.points_in_seki, chinese.points_in_seki), (eye_points, 0));
            assert_eq!(japanese.territory.black.len(), 6);
            assert_eq!(chinese.territory.black.len(), 6 + eye_points / 2);
        }
    }

    #[test]
    fn an_open_border_makes_no_seki() {
        let rows = [".X.......", "XX.....OO", ".......O."];
        let counted = count(&rows, RuleSet::Japanese, 0);
        let expected = (0, ByColor { black: 1.0, white: 1.0 });
        assert_eq!((counted.points_in_seki, counted.points), expected);
    }

    #[test]
    fn unfilled_dame_make_no_seki() {
        let rows = [".X.O.", "XX.OO", "X...O", "XX.OO", ".X.O."];
        let counted = count(&rows, RuleSet::Japanese, 0);
        let expected = (0, ByColor { black: 2.0, white: 2.0 });
        assert_eq!((counted.points_in_seki, counted.points), expected);
        // Black's groups have one eye each, and can connect.
        let rows = [".X.O..", "XX.O..", "...O..", "XX.O..", ".X.O.."];
        assert_eq!(count(&rows, RuleSet::Japanese, 0).points.black, 2.0);
    }
}
