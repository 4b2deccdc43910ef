use super::*;
use crate::testing::{imported, read};

#[test]
fn values_come_from_comments() {
    let sgf = "(;(;C[b+3])(;C[ W+2.5, thick])(;C[B+R])(;C[B3 is bad])(;C[see b+1]))";
    assert_eq!(imported(sgf, RatingSource::Comments), "3 -2.5 ? ? ?");
}

#[test]
fn an_import_says_what_it_rated_what_it_left_and_why() {
    let report = |sgf, source| Import::of(&read(sgf).tree, source).report();
    assert_eq!(
        report(
            "(;AB[aa]AW[bb](;B[cc]C[Correct])(;B[dd]C[Ko.])(;B[ee])(;B[ff]V[0]))",
            RatingSource::Marks
        ),
        "Rated 2 leaves from the marks, 1 as ko. Left 1 leaf unrated: the author marks the line neither right nor wrong. 1 leaf had a rating already."
    );
    assert_eq!(
        report("(;(;B[aa]SBKV[40])(;B[bb]KT[a][b][c]))", RatingSource::Analysis),
        "Nothing was rated from stored analysis. Left 1 leaf unrated: the analysis there has a win rate but no score. Left 1 leaf unrated: KaTrain's analysis there is damaged or too large to unpack."
    );
}
