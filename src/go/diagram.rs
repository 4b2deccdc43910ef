use super::{Board, Color, Point, Region};

impl Board {
    /// Lines of plain text with coordinates: `X` for Black, `O` for White, or what `mark` gives.
    pub fn diagram(&self, view: Region, mark: impl Fn(Point) -> Option<char>) -> String {
        let size = self.size();
        let row = |label: String, sign: &dyn Fn(u8) -> char| {
            let signs: String = (view.min.x..=view.max.x).flat_map(|x| [' ', sign(x)]).collect();
            format!("{label:>2}{}", signs.trim_end())
        };
        let sign = |point: Point| {
            mark(point).unwrap_or(match self.stone(point) {
                Some(Color::Black) => 'X',
                Some(Color::White) => 'O',
                None => '.',
            })
        };
        let rows =
            (view.min.y..=view.max.y).map(|y| row(size.row_name(y), &|x| sign(Point::new(x, y))));
        Vec::from_iter([row(String::new(), &|x| size.column_name(x))].into_iter().chain(rows))
            .join("\n")
    }
}
