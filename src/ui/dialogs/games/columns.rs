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
    /// Of the table's width.
    share: f32,
}

pub fn has_players(info: &GameInfo) -> bool {
    info.players != Default::default()
}

/// Games without players, such as problems, need only their names. The last column names the files
/// of a folder of games, where minimax has nothing to say.
pub fn headings(editor: &Editor) -> Vec<Heading> {
    let heading = |column, title, share| Heading { column, title, share };
    let place = heading(Column::Place, "No.", 0.08);
    if !has_players(&editor.info()) {
        return vec![
            place,
            heading(Column::Name, "Name", 0.76),
            heading(Column::Value, "Value", 0.16),
        ];
    }
    vec![
        place,
        heading(Column::Player(Color::Black), "Black", 0.16),
        heading(Column::Player(Color::White), "White", 0.16),
        heading(Column::Date, "Date", 0.125),
        heading(Column::Result, "Result", 0.1),
        heading(Column::MeanLoss(Some(Color::Black)), "B loses", 0.09),
        heading(Column::MeanLoss(Some(Color::White)), "W loses", 0.095),
        heading(Column::MeanLoss(None), "Mean", 0.08),
        match editor.member_of(editor.root()) {
            Some(_) => heading(Column::File, "File", 0.11),
            None => heading(Column::Value, "Value", 0.11),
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

pub struct Cell {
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
        .unwrap_or_else(|| "No name".to_owned())
}

pub fn cell(
    list: &GameList,
    scene: &Scene,
    index: usize,
    info: &GameInfo,
    column: Column,
) -> Option<Cell> {
    let (editor, root) = (scene.editor, scene.editor.games()[index]);
    let (summary, has_players) = (&editor.evaluation()[root], has_players(info));
    let is_in_review =
        reviewing::task(scene.workspace).is_some_and(|it| it.reviewed_game == Some(root));
    let is_reviewed = list.mean_loss(root, None).is_some();
    let plain = |text| Cell { text, ink: scene.palette.text, columns: 1 };
    match column {
        Column::Place => Some(plain((index + 1).to_string())),
        Column::Name => Some(plain(name_of(editor, root, info))),
        Column::Player(Color::Black) if !has_players => {
            Some(Cell { columns: 2, ..plain(name_of(editor, root, info)) })
        }
        Column::Player(color) => info.players[color].clone().map(plain),
        Column::File => editor.member_of(root).map(str::to_owned).map(plain),
        Column::Date => info.date.clone().map(plain),
        Column::Result => info.result_in_points().map(plain),
        Column::MeanLoss(player) if is_in_review => (player == Some(Color::Black)).then(|| Cell {
            text: "Reviewing…".to_owned(),
            ink: scene.palette.engine,
            columns: 3,
        }),
        Column::MeanLoss(player) => {
            list.mean_loss(root, player).map(|it| plain(format!("{it:.2}")))
        }
        Column::Value if scene.workspace.controls.hides_answers => None,
        // The moves of a played game are not there to be rated.
        Column::Value if has_players && (summary.leaves == 1 || is_reviewed) => None,
        Column::Value => {
            let unrated = summary.is_unrated().then(|| format!(" ({})", summary.unrated_leaves));
            let text = value_label(summary) + &unrated.unwrap_or_default();
            Some(Cell { ink: value_color(summary, scene.palette), ..plain(text) })
        }
    }
}
