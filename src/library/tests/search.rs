//! What a search says, in cases that a player can check by eye.

use crate::go::{BoardSize, Color};
use crate::library::testing::{every_copy, found, game, library_of, pattern};
use crate::library::{Filter, Found, Trend, search};
use crate::record::GameInfo;
use crate::task::Progress;
use crate::testing::first_game;

const CORNER: &str = "K19:T10";

/// Each sequel with its count and Black's wins.
fn next(found: &Found) -> Vec<String> {
    let line = |next: &crate::library::NextMove| {
        let tally = next.statistics.tally;
        format!("{} {} {}", next.sequel.title(BoardSize::STANDARD), tally.count, tally.wins.black)
    };
    found.next.iter().map(line).collect()
}

#[test]
fn mirror_images_and_swapped_colours_count_as_one_move_and_one_winner() {
    let library = library_of(&[
        game("RE[B+R]", "Q16 R14"),
        game("RE[B+R]", "Q16 O17"),
        game("RE[W+R]", "pass D4 C6"),
        game("RE[W+R]", "D16 C17"),
    ]);
    let star_point = pattern("Q16", CORNER);
    assert_eq!(next(&found(&library, &star_point, &every_copy())), ["W R14 3 3", "W R17 1 0"]);
    let fixed = Filter { has_fixed_colors: true, ..every_copy() };
    assert_eq!(next(&found(&library, &star_point, &fixed)), ["W R14 2 2", "W R17 1 0"]);
    let approach =
        crate::go::Move::at(Color::White, BoardSize::STANDARD.point_named("O17").unwrap());
    let named = search(&library, &star_point, &every_copy(), &[approach], &Progress::default());
    assert_eq!(next(&named.unwrap())[0], "W O17 3 3");
}

#[test]
fn a_tenuki_is_a_turn_that_the_player_had_and_did_not_use_there() {
    let library = library_of(&[
        game("", "Q16 R14 O17"),
        game("", "Q16 R14 D4 D16 O17"),
        game("", "Q16 R14 D4 O17"),
        game("", "Q16 R14 D4 D16"),
        game("", "Q16 R14"),
        // The same stones, but Black never had the move.
        game("", "D4 R14 Q16 R17"),
    ]);
    let approach = pattern("Q16 R14", CORNER);
    assert_eq!(found(&library, &approach, &every_copy()).games, 6);
    let found = found(&library, &approach, &Filter { to_move: Some(Color::Black), ..every_copy() });
    assert_eq!(next(&found), ["B O17 2 0", "end 1 0", "tenuki 1 0", "W O17 1 0"]);
    assert_eq!((found.next[0].statistics.delayed, found.tenuki().tally.count), (1, 2));
}

#[test]
fn in_a_crosscut_black_is_the_player_who_had_the_move() {
    let library = library_of(&[game("", "K10 L10 L9 K9 J9"), game("", "K10 L10 L9 K9 C3 J10")]);
    let crosscut = pattern("K10 L10 L9 K9", "J11:M8");
    let found = found(&library, &crosscut, &Filter { to_move: Some(Color::Black), ..every_copy() });
    assert_eq!((found.tally.count, found.tenuki().tally.count), (2, 1));
    let library = library_of(&[game("", "Q16 D4")]);
    assert_eq!(next(&self::found(&library, &pattern("", CORNER), &every_copy()))[1], "B Q16 2 0");
}

#[test]
fn a_whole_name_leaves_out_the_players_whose_names_only_contain_it() {
    let library = library_of(
        &["Cho U", "Cho Seunga", "Kawai Chodayu"].map(|it| game(&format!("PB[{it}]"), "Q16")),
    );
    for (player, games) in [("cho u", 1), ("Cho", 2), ("Ch", 3), ("Choda", 1)] {
        let filter = Filter { player: player.to_owned(), ..Filter::default() };
        assert_eq!(found(&library, &pattern("Q16", CORNER), &filter).games, games, "{player}");
    }
}

#[test]
fn the_filters_take_the_colours_of_the_pattern() {
    let library = library_of(&[
        game("PB[Fern Oak]PW[Moss]DT[1999-01-02]RE[B+R]", "Q16 R14"),
        game("PB[Moss]PW[fern oak]DT[2005]RE[W+R]", "pass Q16 R14"),
        game("PB[Moss]PW[Fern Oak]RE[W+R]", "Q16 R14"),
        game("SZ[13]PB[Fern Oak]", "K10"),
    ]);
    let games = |filter: Filter| found(&library, &pattern("Q16", CORNER), &filter).games;
    let fern = || Filter { player: "OAK fern".to_owned(), ..Filter::default() };
    assert_eq!(games(fern()), 3);
    assert_eq!(games(Filter { player: "Fern Moss".to_owned(), ..fern() }), 0);
    assert_eq!(games(Filter { player_color: Some(Color::Black), ..fern() }), 2);
    assert_eq!(games(Filter { winner: Some(Color::White), ..fern() }), 1);
    assert_eq!(games(Filter { first_year: Some(2000), ..fern() }), 1);
    assert_eq!(games(Filter { last_year: Some(2005), ..fern() }), 2);
    assert_eq!(games(Filter { left_out_folders: vec!["games".to_owned()], ..fern() }), 0);
}

#[test]
fn a_move_is_rising_only_where_chance_cannot_explain_it() {
    let directions = |invasions_of_40: [usize; 3]| {
        let year = |(year, invasions): (u16, usize)| {
            (0..40).map(move |it| {
                game(&format!("DT[{year}]"), if it < invasions { "Q16 R17" } else { "Q16 R14" })
            })
        };
        let library = library_of(&Vec::from_iter((2015..).zip(invasions_of_40).flat_map(year)));
        let found = found(&library, &pattern("Q16", CORNER), &every_copy());
        let expected = ["2015", "2016", "2017"];
        assert_eq!(Vec::from_iter(found.periods.iter().map(ToString::to_string)), expected);
        Vec::from_iter(found.next.iter().map(|next| next.statistics.direction(&found.periods)))
    };
    assert_eq!(directions([2, 4, 24]), [Some(Trend::Falling), Some(Trend::Rising)]);
    assert_eq!(directions([8, 8, 13]), [None, None]);
}

#[test]
fn winners_and_years_are_read_as_people_write_them() {
    let info = |text: &str| {
        let (tree, root) = first_game(&format!("(;{text})"));
        GameInfo::of(&tree, root)
    };
    for (results, winner) in [
        ("B+R|b+0.5|B+|Black wins by 2|黑中盘胜|흑 불계승|White resigned", Some(Color::Black)),
        ("W+Resign|W + 3.5|White|白勝|Black lost on time", Some(Color::White)),
        ("Both lost|Void|Jigo|0|Draw|?|Unfinished", None),
    ] {
        results
            .split('|')
            .for_each(|it| assert_eq!(info(&format!("RE[{it}]")).winner(), winner, "{it}"));
    }
    for date in ["1846-09-11,14", "11/9/1846", "c. 1846", "18460911", "1846年9月"] {
        assert_eq!(info(&format!("DT[{date}]")).year(), Some(1846), "{date}");
    }
    assert_eq!(info("DT[0000-00-00]").year(), None);
}
