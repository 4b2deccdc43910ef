//! The search against a plain replay that tries every place in every position.

use std::collections::HashSet;

use fastrand::Rng;

use crate::go::{Board, BoardSize, Color, Move, Point, Region, Vertex};
use crate::library::search::for_each_match;
use crate::library::testing::{every_copy, found, library_of};
use crate::library::{Filter, Pattern, Sequel};
use crate::record::Position;
use crate::study::joseki::Placement;
use crate::task::Progress;
use crate::testing::{first_game, for_seeds};

fn random_point(rng: &mut Rng, size: BoardSize) -> Point {
    Point::new(rng.u8(..size.width()), rng.u8(..size.height()))
}

/// With captures, kos, suicides, passes, moves on stones and setup; some are very long.
pub fn random_record(rng: &mut Rng, size: BoardSize) -> String {
    let result = rng.choice(["B+R", "W+1", "0"]).unwrap();
    let mut sgf = format!("(;SZ[{}:{}]RE[{result}]", size.width(), size.height());
    if rng.u8(..4) == 0 {
        sgf += &format!("AB[{}]", random_point(rng, size).to_sgf());
    }
    let mut board = first_position(&format!("{sgf})")).board;
    let moves = if rng.u8(..8) == 0 { 300 } else { rng.usize(1..50) };
    for color in Color::BOTH.into_iter().cycle().take(moves) {
        let tries = std::iter::repeat_with(|| random_point(rng, size)).take(4);
        let point = tries.min_by_key(|&it| board.stone(it).is_some()).filter(|_| rng.u8(..25) > 0);
        board.execute(Move { color, vertex: point.into() });
        sgf += &format!(";{}[{}]", color.letter(), point.map(Point::to_sgf).unwrap_or_default());
        if rng.u8(..40) == 0 {
            let name = rng.choice(["AB", "AW", "AE"]).unwrap();
            sgf += &format!(";{name}[{}]", random_point(rng, size).to_sgf());
        }
    }
    sgf + ")"
}

fn first_position(sgf: &str) -> Position {
    positions(sgf).remove(0)
}

fn positions(sgf: &str) -> Vec<Position> {
    let (tree, root) = first_game(sgf);
    let mut position = Position::before_root(&tree, root);
    let advance = |node| {
        position.advance(tree.properties(node));
        position.clone()
    };
    tree.main_line(root).map(advance).collect()
}

/// A pattern as it must stand on a game's board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Place {
    region: Region,
    contents: Vec<Option<Color>>,
}

impl Place {
    fn of(board: &Board, region: Region) -> Place {
        Place { region, contents: region.points().map(|point| board.stone(point)).collect() }
    }

    fn is_on(&self, board: &Board) -> bool {
        self.region.points().map(|point| board.stone(point)).eq(self.contents.iter().copied())
    }

    /// Turned with its board, and then moved anywhere that touches the same edges.
    fn all(board: &Board, region: Region, placement: Placement) -> Vec<Place> {
        let (size, whole) = (board.size(), board.size().region());
        let turned =
            Place::of(&placement.turn(board), placement.symmetry.apply_to_region(region, size));
        let edges = |it: Region| {
            [it.min.x == 0, it.min.y == 0, it.max.x == whole.max.x, it.max.y == whole.max.y]
        };
        let moved = whole
            .points()
            .map(|min| Region { min, max: min + (turned.region.max - turned.region.min) });
        let fitting =
            moved.filter(|&it| size.contains(it.max) && edges(it) == edges(turned.region));
        fitting.map(|region| Place { region, ..turned.clone() }).collect()
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct Sighting {
    game: usize,
    place: Place,
    move_number: u32,
    /// On the game's board.
    sequel: Sequel,
}

/// Also the players who were to move while the pattern stood.
fn replay(
    game: usize,
    positions: &[Position],
    place: &Place,
) -> Option<(Sighting, HashSet<Color>)> {
    let first = positions.iter().position(|it| place.is_on(&it.board))?;
    let is_whole_board = place.region == positions[0].board.size().region();
    let is_inside = |played: &Move| {
        played.vertex.point().map_or(is_whole_board, |it| place.region.contains(it))
    };
    let mut sequel = if first + 1 == positions.len() { Sequel::GameEnd } else { Sequel::Tenuki };
    let mut turns = HashSet::from([positions[first].turn]);
    for position in &positions[first + 1..] {
        if let Some(played) = position.last_move.filter(is_inside) {
            sequel = Sequel::Move(played);
            break;
        } else if !place.is_on(&position.board) {
            break;
        }
        turns.insert(position.turn);
    }
    let move_number = positions[first].move_number;
    Some((Sighting { game, place: place.clone(), move_number, sequel }, turns))
}

/// Often one that is its own mirror image, with or without a swap of the colours.
fn random_pattern(rng: &mut Rng, games: &[Vec<Position>]) -> (Board, Region) {
    let game = rng.choice(games).unwrap();
    let latest = if rng.bool() { game.len() } else { game.len().min(5) };
    let mut board = game[rng.usize(..latest)].board.clone();
    let size = board.size();
    let corner = random_point(rng, size);
    let other = rng.choice(Vec::from_iter(size.within(corner, 4))).unwrap();
    let mut region =
        if rng.u8(..6) == 0 { size.region() } else { Region::of(corner).union(Region::of(other)) };
    if rng.u8(..4) == 0 {
        let placement = rng.choice(Vec::from_iter(Placement::all(size))).unwrap();
        let mirrored = placement.turn(&board);
        mirrored.occupied_points().for_each(|point| board.set_up(point, mirrored.stone(point)));
        region = region.union(placement.symmetry.apply_to_region(region, size));
    }
    (board, region)
}

#[test]
fn the_search_finds_exactly_what_a_plain_replay_does() {
    let seen = std::sync::Mutex::new(HashSet::new());
    for_seeds(|rng| {
        let [width, height] = rng.choice([[4, 4], [5, 5], [7, 7], [6, 4], [11, 11]]).unwrap();
        let size = BoardSize::new(width, height).unwrap();
        let records = Vec::from_iter((0..5).map(|_| random_record(rng, size)));
        let (games, library) =
            (Vec::from_iter(records.iter().map(|it| positions(it))), library_of(&records));
        let (board, region) = random_pattern(rng, &games);
        let to_move = rng.choice([None, None, Some(Color::Black), Some(Color::White)]).unwrap();
        let filter = Filter { to_move, has_fixed_colors: rng.u8(..4) == 0, ..every_copy() };
        let pattern = Pattern::of(&board, region, Color::Black);

        let mut expected = HashSet::new();
        for placement in
            Placement::all(size).filter(|it| !(it.swaps_colors && filter.has_fixed_colors))
        {
            for place in Place::all(&board, region, placement) {
                let replays =
                    games.iter().enumerate().filter_map(|(game, it)| replay(game, it, &place));
                let taken = replays.filter(|(_, turns)| {
                    to_move.is_none_or(|it| turns.contains(&placement.color(it)))
                });
                expected.extend(taken.map(|(sighting, _)| sighting));
            }
        }

        let (mut actual, mut black_wins) = (Vec::new(), 0);
        for_each_match(&library, &pattern, &filter, &[], &Progress::default(), |found, game| {
            // The location must take the pattern, and its sequel, to what the game has.
            let (placement, there) = (found.location.placement, found.location.region);
            let turned = placement.symmetry.apply_to_region(region, size);
            let to_game = |Move { color, vertex }| {
                let point = placement.symmetry.apply_to_vertex(vertex, size).point();
                let vertex = Vertex::from(point.map(|it| it - turned.min + there.min));
                Move { color: placement.color(color), vertex }
            };
            black_wins += u32::from(game.winner() == Some(placement.color(Color::Black)));
            seen.lock().unwrap().insert((
                pattern.slides(),
                found.is_delayed,
                found.move_number > 255,
            ));
            actual.push(Sighting {
                game: game.number(),
                place: Place { region: there, ..Place::of(&placement.turn(&board), turned) },
                move_number: found.move_number,
                sequel: found.sequel.played().map(to_game).map_or(found.sequel, Sequel::Move),
            });
        })
        .unwrap();
        let missed = Vec::from_iter(expected.iter().filter(|it| !actual.contains(it)).take(2));
        let extra = Vec::from_iter(actual.iter().filter(|it| !expected.contains(it)).take(2));
        let is_same = missed.is_empty() && extra.is_empty();
        assert!(is_same, "{pattern:?} {filter:?}\n{missed:?}\n{extra:?}\n{records:?}");

        let found = found(&library, &pattern, &filter);
        let games = HashSet::<usize>::from_iter(expected.iter().map(|it| it.game));
        assert_eq!((found.games, found.tally.count as usize), (games.len(), expected.len()));
        assert_eq!(found.tally.wins.black, black_wins);
    });
    let seen = seen.into_inner().unwrap();
    for slides in [false, true] {
        assert!(seen.contains(&(slides, true, false)) && seen.contains(&(slides, false, false)));
    }
    assert!(seen.contains(&(true, true, true)), "no sliding match came late in a long game");
}
