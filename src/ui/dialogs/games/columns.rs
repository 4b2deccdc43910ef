//! The columns of the list, and what each says of a game.

use egui::{Color32, Rangef, Rect};

use crate::app::editor::Editor;
use crate::app::game_list::{Column, GameList};
use crate::app::workspace::engines::reviewing;
use crate::go::Color;
use crate::record::tree::NodeId;
use crate::record::{GameInfo, comment_start};
use crate::study::wording::value_label;
use crate::ui::marks::value_color;
use crate::ui::scene::Scene;

pub struct Heading {
    pub column: Column,
    pub title: &'static str,
    /// Its share of the table's width.
    share: f32,
}

pub fn has_players(info: &GameInfo) -> bool {
    info.players != Default::default()
}

/// Games without players, such as problems, need only their names. The last column names the files
/// of a folder of games, where minimax has nothing to say.
pub fn headings(editor: &Editor) -> Vec<Heading> {
    let heading = |column, title, share| Heading { column, title, share };
    let place = heading(Column::Place, tr!("games-no"), 0.08);
    if !has_players(&editor.info()) {
        return vec![
            place,
            heading(Column::Name, tr!("games-name"), 0.76),
            heading(Column::Value, tr!("games-value"), 0.16),
        ];
    }
    vec![
        place,
        heading(Column::Player(Color::Black), tr!("black"), 0.16),
        heading(Column::Player(Color::White), tr!("white"), 0.16),
        heading(Column::Date, tr!("games-date"), 0.125),
        heading(Column::Result, tr!("games-result"), 0.1),
        heading(Column::MeanLoss(Some(Color::Black)), tr!("games-b-loses"), 0.09),
        heading(Column::MeanLoss(Some(Color::White)), tr!("games-w-loses"), 0.095),
        heading(Column::MeanLoss(None), tr!("games-mean"), 0.08),
        match editor.member_of(editor.root()) {
            Some(_) => heading(Column::File, tr!("games-file"), 0.11),
            None => heading(Column::Value, tr!("games-value"), 0.11),
        },
    ]
}

pub fn cells(table: Rect, headings: &[Heading]) -> Vec<Rect> {
    let mut left = table.left();
    let cell = |heading: &Heading| {
        let span = Rangef::new(left, left + heading.share * table.width());
        left = span.max;
        Rect::from_x_y_ranges(span, table.y_range())
    };
    headings.iter().map(cell).collect()
}

pub struct TableCell {
    pub text: String,
    pub ink: Color32,
    /// How many it reaches over.
    pub columns: usize,
}

pub fn name_of(editor: &Editor, root: NodeId, info: &GameInfo) -> String {
    let file = || editor.member_of(root).map(str::to_owned);
    let in_set = (!editor.tree().is_root(root)).then(|| {
        let first_words = comment_start(editor.tree().properties(root));
        editor.own_name(root).or(Some(first_words).filter(|words| !words.is_empty()))
    });
    in_set
        .flatten()
        .or_else(|| info.headline())
        .or_else(file)
        .unwrap_or_else(|| tr!("games-no-name").to_owned())
}

pub fn cell(
    list: &GameList,
    scene: &Scene,
    index: usize,
    info: &GameInfo,
    column: Column,
) -> Option<TableCell> {
    let (editor, root) = (scene.editor, scene.editor.games()[index]);
    let summary = &editor.evaluation()[root];
    let has_players = has_players(info);
    let is_in_review =
        reviewing::task(scene.workspace).is_some_and(|it| it.reviewed_game == Some(root));
    let is_reviewed = list.mean_loss(root, None).is_some();
    let plain = |text| TableCell { text, ink: scene.palette.text, columns: 1 };
    match column {
        Column::Place => Some(plain((index + 1).to_string())),
        Column::Name => Some(plain(name_of(editor, root, info))),
        Column::Player(Color::Black) if !has_players => {
            Some(TableCell { columns: 2, ..plain(name_of(editor, root, info)) })
        }
        Column::Player(color) => info.players[color].clone().map(plain),
        Column::File => editor.member_of(root).map(str::to_owned).map(plain),
        Column::Date => info.date.clone().map(plain),
        Column::Result => info.result_in_points().map(plain),
        Column::MeanLoss(player) if is_in_review => {
            (player == Some(Color::Black)).then(|| TableCell {
                text: tr!("games-reviewing").to_owned(),
                ink: scene.palette.engine,
                columns: 3,
            })
        }
        Column::MeanLoss(player) => {
            list.mean_loss(root, player).map(|it| plain(format!("{it:.2}")))
        }
        Column::Value if scene.workspace.controls.hides_answers => None,
        // The moves of a played game are not there to be rated.
        Column::Value if has_players && (summary.leaves == 1 || is_reviewed) => None,
        Column::Value => {
            let unrated = summary.is_unrated().then(|| format!(" ({})", summary.unrated_leaves));
            let text = value_label(summary) + &unrated.unwrap_or_default();
            Some(TableCell { ink: value_color(summary, scene.palette), ..plain(text) })
        }
    }
}
