//! A reviewed game: the graph, what each player lost, the worst mistakes, and the game's figures.

use super::document::{Arrangement, Document, Group, Item, Paragraph, Section, Style, Table};
use super::figure::{Crop, Figure};
use super::figures::{game_figures, game_name, information, player_name};
use super::graph::{Plotted, graph};
use super::{PrintOptions, PrintedGame};
use crate::export::diagram::NumberedMove;
use crate::export::print::document::PrintWarning;
use crate::export::{ExportError, Options};
use crate::go::{Color, Vertex, line_moves};
use crate::record::tree::Tree;
use crate::record::{GameInfo, Mark, Markup, Position, Shape};
use crate::study::GameChoice;
use crate::study::analysis::{Assessment, Grade, Phase, Standing, Standings, Threshold};
use crate::study::author::{authors_markup, authors_text};
use crate::study::wording::lead_text;
use crate::task::Progress;

const MISTAKES_OF_A_PLAYER: usize = 5;
const BETTER_LINE_MOVES: usize = 6;

pub fn reviews(
    games: &[PrintedGame],
    print: &PrintOptions,
    options: &Options,
    progress: &Progress,
) -> Result<Document, ExportError> {
    let mut document = Document::titled(tr!("print-reviews"));
    let mut unreviewed = Vec::new();
    for (index, game) in games.iter().enumerate() {
        progress.report(index, games.len())?;
        let read =
            Standings::read(&game.tree, game.root(), Threshold::default(), &progress.part())?;
        let Some(standings) = read else {
            unreviewed.push(index);
            continue;
        };
        // A review is of the game as it was played, wherever the user stands in it.
        let game = PrintedGame { tree: game.tree.clone(), top: game.root() };
        let name = tr!("print-review", game_name = game_name(&game.info()));
        document.add_game(name, games.len(), sections(&game, &standings, print, options)?);
    }
    if unreviewed.len() == games.len() {
        return Err(ExportError::NoReview);
    } else if !unreviewed.is_empty() {
        let numbers = GameChoice::of_indices(unreviewed);
        document.warnings.push(PrintWarning::NoReview { numbers });
    }
    Ok(document)
}

fn sections(
    game: &PrintedGame,
    standings: &Standings,
    print: &PrintOptions,
    options: &Options,
) -> Result<Vec<Section>, ExportError> {
    let worst_of = |player| standings.mistakes_of(player).take(MISTAKES_OF_A_PLAYER);
    let mut worst = Vec::from_iter(Color::BOTH.into_iter().flat_map(worst_of));
    worst.sort_by_key(|mistake| mistake.node);
    let heading = |text| Section::across([Paragraph::new(Style::Heading, text).into()]);
    let summary = [
        Item::Drawing(graph(standings, &worst)),
        Paragraph::new(Style::Caption, source(standings)).into(),
        Item::Table(losses(standings, &game.info())),
    ];
    let mut sections = vec![Section::across(information(game)), Section::across(summary)];
    if !worst.is_empty() {
        let groups = worst.iter().filter_map(|mistake| diagram(&game.tree, mistake)).collect();
        let mistakes = Section::new(Arrangement::Columns(2), groups);
        sections.extend([heading(tr!("print-worst-mistakes")), mistakes]);
    }
    let figures =
        game_figures(game, print, options, |node| worst.iter().all(|it| it.node != node))?;
    sections.extend([heading(tr!("print-game")), Section::new(Arrangement::Columns(2), figures)]);
    Ok(sections)
}

/// What the graph shows, by whose word, and how far that can be trusted.
fn source(standings: &Standings) -> String {
    let engine =
        standings.searches_from_start().map(|(_, it)| &*it.engine).find(|it| !it.is_empty());
    let engine = engine.unwrap_or(tr!("print-file-analysis"));
    let (searched, all) = (standings.searched(), standings.all.len());
    let rough = standings.roughly_searched();
    paragraph![
        match Plotted::of(standings) {
            Plotted::Lead => tr!("print-score-by", engine),
            Plotted::Winrate => tr!("print-win-rate-by", engine),
        },
        (searched < all).then(|| tr!("print-partial", searched, all)),
        (rough > 0).then(|| tr!("print-rough", rough)),
    ]
}

fn losses(standings: &Standings, info: &GameInfo) -> Table {
    let row = |title: String, cell: &dyn Fn(Color) -> String| {
        Vec::from_iter([title].into_iter().chain(Color::BOTH.map(cell)))
    };
    let name = |color: Color| {
        player_name(info, color).map_or(color.to_string(), |it| format!("{color}: {it}"))
    };
    let mut rows = vec![row(String::new(), &name)];
    for phase in [None].into_iter().chain(Phase::ALL.map(Some)) {
        let title =
            phase.map_or(tr!("print-mean-loss").to_owned(), |it| format!("    {}", it.name()));
        let mean = |player| {
            standings.mean_loss(player, phase).map_or("–".to_owned(), |it| format!("{it:.2}"))
        };
        rows.push(row(title, &mean));
    }
    for grade in Grade::ALL.into_iter().filter(|&grade| grade >= Grade::Inaccuracy) {
        let count = |player| {
            let own =
                standings.all.iter().filter(|at| at.played.is_some_and(|it| it.color == player));
            own.filter(|at| at.loss().and_then(|loss| loss.grade()) == Some(grade))
                .count()
                .to_string()
        };
        let title = match Plotted::of(standings) {
            Plotted::Lead => {
                tr!("print-from-points", grade = grade.name(), least = grade.least_points())
            }
            Plotted::Winrate => grade.name().to_owned(),
        };
        rows.push(row(title, &count));
    }
    Table { rows }
}

/// The position before the mistake, with the better line on it.
fn diagram(tree: &Tree, mistake: &Standing) -> Option<Group> {
    let assessment @ &Assessment { played, .. } = mistake.assessment.as_ref()?;
    let Position { board, last_move, .. } = Position::before_move(tree, mistake.node);
    let size = board.size();
    let properties = tree.properties(mistake.node);
    let better =
        assessment.better().map_or(&[][..], |it| &it.line[..it.line.len().min(BETTER_LINE_MOVES)]);
    let better = line_moves(&board, played.color, better);
    let numbered = (1..).zip(&better).map(|(number, &played)| NumberedMove { number, played });
    let mut figure = Figure::new(&board, numbered);
    let note = authors_text(properties, size);
    if !note.is_empty() {
        figure.add_comment(tr!("print-note").to_owned(), &note, authors_markup(properties, size));
    }
    let last = last_move.and_then(|last| last.vertex.point()).map(|point| {
        let marks = vec![Mark { point, shape: Shape::Circle }];
        let player = played.color.opponent();
        match figure.add_markup(Markup { marks, ..Markup::default() }).marks.is_empty() {
            true => tr!("print-last-circled", player),
            false => tr!("print-has-just-played", player, point = figure.name_of(point)),
        }
    });
    let place = played.vertex.point().map(|point| figure.letter_for(point, 'A'..='Z'));
    let sign = place
        .as_ref()
        .map_or("pass", |it| if it.parse::<u32>().is_ok() { "number" } else { "letter" });
    let player = played.color;
    let place = place.unwrap_or_default();
    let text = paragraph![
        last,
        match assessment.before.lead.zip(assessment.after.lead) {
            Some((before, after)) => tr!(
                "print-played-and-scored",
                player,
                sign,
                place,
                before = lead_text(before),
                after = lead_text(after)
            ),
            None => tr!("print-played", player, sign, place),
        },
        match better.first().map(|first| first.vertex) {
            Some(Vertex::At(_)) => tr!("print-prefers"),
            Some(Vertex::Pass) => tr!("print-engine-passes"),
            None => tr!("print-no-better"),
        },
        assessment.is_rough().then_some(tr!("print-first-look")),
    ];
    figure.text.insert(0, Paragraph::new(Style::Body, text));
    let lead = format!("{} {}", played.color, mistake.number);
    let text = tr!("print-loses", loss = assessment.loss().phrase());
    let caption = Paragraph::led_by(Style::Caption, lead, text);
    Some(figure.into_group(caption, Crop::WholeBoard))
}
