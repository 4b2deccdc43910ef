//! Pandanet: sections as in an INI file. `[Data]` has the game; a review repeats it with its
//! variations in `[ReviewNode]`, and has comments in `[ReviewComment]`.

use std::collections::HashMap;

use super::FormatError;
use super::builder::{
    Builder, Header, RankedName, SourceLine, iso_date, lines, point_list, square_board,
};
use crate::go::{BoardSize, ByColor, Color, Move, Point, Vertex};
use crate::record::sgf::RepairKind;
use crate::record::tree::{NodeId, escape};
use crate::record::{move_properties, parse_real};

const SECTIONS: [&str; 10] = [
    "[header]",
    "[data]",
    "[reviewnode]",
    "[reviewcomment]",
    "[remote]",
    "[files]",
    "[figure]",
    "[comment]",
    "[messageline]",
    "[zip]",
];

#[derive(Default)]
struct Sections<'a> {
    header: HashMap<String, &'a str>,
    data: Vec<SourceLine<'a>>,
    review: Vec<SourceLine<'a>>,
    /// By review node, where 1 is the root.
    comments: HashMap<&'a str, UgfComment<'a>>,
    unread: Vec<SourceLine<'a>>,
}

struct UgfComment<'a> {
    heading: SourceLine<'a>,
    text: String,
}

impl<'a> Sections<'a> {
    fn of(text: &'a str) -> Self {
        let mut sections = Sections::default();
        let (mut section, mut commented) = ("", "");
        for line in lines(text).filter(|line| !line.text.is_empty()) {
            if let Some(name) = SECTIONS.iter().find(|name| name.eq_ignore_ascii_case(line.text)) {
                section = name;
                continue;
            }
            match (section, line.text.split_once('='), line.text.strip_prefix(".Comment,")) {
                ("[header]", Some((key, value)), _) => {
                    sections.header.insert(key.trim().to_lowercase(), value);
                }
                ("[data]", ..) => sections.data.push(line),
                ("[reviewnode]", ..) => sections.review.push(line),
                ("[reviewcomment]", _, Some(node)) => {
                    commented = node;
                    let comment = sections.comments.entry(node);
                    comment.or_insert(UgfComment { heading: line, text: String::new() });
                }
                _ => match sections
                    .comments
                    .get_mut(commented)
                    .filter(|_| section == "[reviewcomment]")
                {
                    Some(comment) => comment.text.extend([line.text, "\n"]),
                    None => sections.unread.push(line),
                },
            }
        }
        sections
    }

    fn field(&self, key: &str) -> &'a str {
        self.header.get(key).copied().unwrap_or_default()
    }

    fn item(&self, key: &str, index: usize) -> &'a str {
        self.field(key).split(',').nth(index).unwrap_or_default().trim()
    }

    fn take_comment(&mut self, node: &str) -> String {
        let comment = self.comments.remove(node).filter(|comment| !comment.text.is_empty());
        comment.map(|comment| format!("C[{}]", escape(comment.text.trim_end()))).unwrap_or_default()
    }

    fn game_header(&self) -> Header {
        let player = |keys: [&str; 2]| {
            let key =
                keys.into_iter().find(|key| !self.item(key, 0).is_empty()).unwrap_or_default();
            RankedName { name: self.item(key, 0).to_owned(), rank: self.item(key, 1).to_owned() }
        };
        let title = self.field("title").split(',').filter(|part| !part.is_empty());
        let result = result(self.item("winner", 0), self.item("winner", 1));
        Header {
            komi: parse_real(self.item("hdcp", 1)).unwrap_or(0.0),
            handicap: self.item("hdcp", 0).parse().unwrap_or(0),
            players: ByColor {
                black: player(["playerb", "bmemb1"]),
                white: player(["playerw", "wmemb1"]),
            },
            event: title.collect::<Vec<_>>().join(", "),
            place: self.field("place").to_owned(),
            date: iso_date(self.field("date")),
            rules: self.field("rule").replace("JPN", "Japanese"),
            result,
            remark: self.field("comment").to_owned(),
            copyright: self.field("copyright").to_owned(),
            ..Header::default()
        }
    }
}

pub fn read(text: &str) -> Result<Builder, FormatError> {
    let mut sections = Sections::of(text);
    if !matches!(sections.item("crypt", 0), "" | "0") {
        return Err(FormatError::Encrypted);
    }
    let size = square_board(sections.header.get("size").copied().unwrap_or("19"))?;
    let counts_from_bottom = sections.field("coordinatetype").trim() == "IGS";
    let data = std::mem::take(&mut sections.data);
    let stones = || data.iter().map(|line| data_stone(line.text, size, counts_from_bottom));

    let mut header = sections.game_header();
    let mut setup = ByColor::<Vec<Point>>::default();
    for stone in stones().flatten().filter(|stone| stone.is_setup) {
        setup[stone.played.color].extend(stone.played.vertex.point());
    }
    header.handicap_stones = setup.black;
    let mut builder = Builder::new(text);
    let root =
        header.properties(size) + &point_list("AW", &setup.white) + &sections.take_comment("1");
    builder.add(SourceLine::default(), &root);

    // A review is the fuller record, unless it is missing or cut short.
    let review = std::mem::take(&mut sections.review);
    let game_moves = stones().flatten().filter(|stone| !stone.is_setup).count();
    if game_moves > 0
        && review.iter().filter_map(|line| review_move(line.text, size)).count() < game_moves
    {
        for (&line, stone) in
            data.iter().zip(stones()).filter(|(_, stone)| !stone.is_some_and(|s| s.is_setup))
        {
            builder.add_move(line, stone.map(|stone| stone.played));
        }
        sections.unread.extend(review.first());
    } else {
        add_review(&mut builder, &review, &mut sections, size);
    }
    if data.is_empty() && review.is_empty() {
        builder.report(SourceLine { offset: text.len(), text: "" }, RepairKind::EndsEarly);
    }
    let unplaced_comments = sections.comments.values().map(|comment| comment.heading);
    let unread = sections.unread.iter().copied().chain(unplaced_comments);
    unread.for_each(|line| builder.leave_out(line));
    Ok(builder)
}

/// A variation is written after the node that it branches from, and before that node's own line
/// goes on. It is added afterwards, so that the game stays the main line.
fn add_review(
    builder: &mut Builder,
    review: &[SourceLine],
    sections: &mut Sections,
    size: BoardSize,
) {
    struct Branch<'a> {
        /// The branch and the place in it of the node that this one hangs from.
        parent_branch: usize,
        parent_place: usize,
        lines: Vec<SourceLine<'a>>,
    }
    let mut branches = vec![Branch { parent_branch: 0, parent_place: 0, lines: Vec::new() }];
    let mut open = 0;
    for &line in review {
        match line.text.trim_end_matches(',') {
            "VARIATION" => {
                let parent_place = branches[open].lines.len();
                branches.push(Branch { parent_branch: open, parent_place, lines: Vec::new() });
                open = branches.len() - 1;
            }
            "VARIATIONEND" => open = branches[open].parent_branch,
            _ => branches[open].lines.push(line),
        }
    }

    let root = builder.current;
    // For each branch, the node reached after each count of its lines.
    let mut reached: Vec<Vec<NodeId>> = Vec::new();
    for branch in branches {
        builder.current =
            reached.get(branch.parent_branch).map_or(root, |nodes| nodes[branch.parent_place]);
        let mut nodes = vec![builder.current];
        for line in branch.lines {
            let number = line.text.split(',').nth(1).unwrap_or_default();
            let comment = sections.take_comment(number);
            match review_move(line.text, size) {
                Some(played) => builder.add(line, &(move_properties(played) + &comment)),
                None if !line.text.ends_with(",0,0,0") => builder.leave_out(line),
                None if !comment.is_empty() => builder.add(line, &comment),
                None => {}
            }
            nodes.push(builder.current);
        }
        reached.push(nodes);
    }
}

#[derive(Clone, Copy)]
struct UgfStone {
    played: Move,
    is_setup: bool,
}

fn move_at(color: Color, point: Point, size: BoardSize) -> Move {
    Move { color, vertex: if size.contains(point) { Vertex::At(point) } else { Vertex::Pass } }
}

/// `QP,B1,7,0`: point, player, move number (0 for setup) and time.
fn data_stone(line: &str, size: BoardSize, counts_from_bottom: bool) -> Option<UgfStone> {
    let mut items = line.split(',').map(str::trim);
    let Point { x, y } = Point::from_sgf(&items.next()?.to_ascii_lowercase())?;
    let player = items.next()?;
    let color = Color::BOTH.into_iter().find(|color| player.starts_with(color.letter()))?;
    let y = if counts_from_bottom { (size.height() - 1).wrapping_sub(y) } else { y };
    let played = move_at(color, Point::new(x, y), size);
    Some(UgfStone { played, is_setup: items.next()? == "0" })
}

/// `NODE,2,1,17,16`: node number, colour (1 or 2), and the point from 1 at the upper left.
fn review_move(line: &str, size: BoardSize) -> Option<Move> {
    let mut numbers =
        line.strip_prefix("NODE,")?.split(',').skip(1).map(|item| item.trim().parse::<u8>().ok());
    let mut next = || Some(numbers.next()??.wrapping_sub(1));
    let color = *Color::BOTH.get(usize::from(next()?))?;
    Some(move_at(color, Point::new(next()?, next()?), size))
}

fn result(winner: &str, margin: &str) -> String {
    let margin = match (parse_real(margin), margin.chars().next()) {
        (Some(points), _) if points > 0.0 => points.to_string(),
        (_, Some('C')) => "R".to_owned(),
        (_, Some(reason @ ('T' | 'F'))) => reason.to_string(),
        _ => String::new(),
    };
    match winner {
        "B" | "W" => format!("{winner}+{margin}"),
        "D" => "0".to_owned(),
        _ => String::new(),
    }
}
