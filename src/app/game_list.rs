//! The rows of the list of games: filtered, and sorted in the background.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::Arc;

use super::editor::{Editor, Revision};
use crate::go::Color;
use crate::record::tree::{NodeId, Tree};
use crate::study::analysis::GameSummary;
use crate::task::{Cancelled, Job, Progress, Waker};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    /// In the file.
    #[default]
    Place,
    Player(Color),
    /// Within a folder or a zip file, whose games come in the order of their files.
    File,
    Date,
    Result,
    /// `None` is that of both players.
    MeanLoss(Option<Color>),
    /// By minimax.
    Value,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub column: Column,
    pub is_descending: bool,
}

impl Order {
    /// A second click turns the order round. Losses begin with the worst.
    pub fn after_choosing(self, column: Column) -> Order {
        let first = matches!(column, Column::MeanLoss(_));
        Order {
            column,
            is_descending: if column == self.column { !self.is_descending } else { first },
        }
    }
}

type Summaries = Arc<HashMap<NodeId, GameSummary>>;

#[derive(Clone, PartialEq)]
struct Inputs {
    revision: Revision,
    filter: String,
    order: Order,
}

#[derive(Clone, Copy)]
struct Row {
    /// Among the games of the file.
    index: usize,
    root: NodeId,
    value: Option<f64>,
}

struct Sorted {
    summaries: Summaries,
    rows: Vec<usize>,
}

#[derive(Default)]
pub struct GameList {
    pub filter: String,
    pub order: Order,
    rows: Vec<usize>,
    summaries: Summaries,
    /// The revision that `summaries` are of.
    summarised: Option<Revision>,
    inputs: Option<Inputs>,
    job: Option<Job<Result<Sorted, Cancelled>>>,
}

#[derive(PartialEq, PartialOrd)]
enum SortKey {
    Number(f64),
    Text(String),
}

impl GameList {
    /// Places among the games of the file.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    pub fn mean_loss(&self, root: NodeId, player: Option<Color>) -> Option<f64> {
        self.summaries.get(&root)?.mean_loss_of(player)
    }

    /// Returns whether the rows have changed.
    pub fn refresh(&mut self, editor: &Editor, waker: &Waker) -> bool {
        let inputs =
            Inputs { revision: editor.revision(), filter: self.filter.clone(), order: self.order };
        if self.inputs.as_ref() == Some(&inputs) {
            let Some(outcome) = self.job.as_ref().and_then(Job::poll) else { return false };
            self.job = None;
            let Ok(Ok(Sorted { summaries, rows })) = outcome else { return false };
            (self.summaries, self.summarised) = (summaries, Some(inputs.revision));
            return std::mem::replace(&mut self.rows, rows) != self.rows;
        }
        let matches = editor.games_matching(&inputs.filter);
        let row = |&index: &usize| {
            let root = editor.games()[index];
            Row {
                index,
                root,
                value: editor.evaluation()[root].provisional().map(|it| it.for_black()),
            }
        };
        let (rows, roots) = (Vec::from_iter(matches.iter().map(row)), editor.games().to_vec());
        let known =
            Some(Arc::clone(&self.summaries)).filter(|_| self.summarised == Some(inputs.revision));
        let (tree, order) = (editor.tree().clone(), inputs.order);
        self.job = Some(Job::spawn(waker, move |progress| {
            let summaries = known.map_or_else(|| summarise(&tree, &roots, progress), Ok)?;
            Ok(Sorted { rows: sorted(rows, &summaries, order), summaries })
        }));
        self.inputs = Some(inputs);
        // The file's own order needs no waiting. In another, the old rows stand in.
        (order == Order::default() || matches.len() != self.rows.len())
            && std::mem::replace(&mut self.rows, matches) != self.rows
    }
}

fn summarise(tree: &Tree, roots: &[NodeId], progress: &Progress) -> Result<Summaries, Cancelled> {
    let summary = |&root: &NodeId| Ok((root, GameSummary::of(tree, root, progress)?));
    roots.iter().map(summary).collect::<Result<_, _>>().map(Arc::new)
}

/// The games that have nothing in the column come last, either way.
fn sorted(
    rows: Vec<Row>,
    summaries: &Summaries,
    Order { column, is_descending }: Order,
) -> Vec<usize> {
    let key = |row: Row| {
        let summary = summaries.get(&row.root)?;
        let text = |text: &Option<String>| text.as_ref().map(|it| SortKey::Text(it.to_lowercase()));
        match column {
            Column::Place | Column::File => Some(SortKey::Number(row.index as f64)),
            Column::Player(color) => {
                text(&summary.info.players[color]).or_else(|| text(&summary.info.title))
            }
            Column::Date => text(&summary.info.date),
            Column::Result => text(&summary.info.result),
            Column::MeanLoss(player) => summary.mean_loss_of(player).map(SortKey::Number),
            Column::Value => row.value.map(SortKey::Number),
        }
    };
    let mut keyed = Vec::from_iter(rows.into_iter().map(|row| (key(row), row.index)));
    keyed.sort_by(|(a, _), (b, _)| {
        let order = if is_descending { b.partial_cmp(a) } else { a.partial_cmp(b) };
        a.is_none().cmp(&b.is_none()).then(order.unwrap_or(Ordering::Equal))
    });
    keyed.into_iter().map(|(_, index)| index).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::workspace::testing::wait_until;
    use crate::testing::read;

    #[test]
    fn games_sort_by_each_column_with_the_unknown_last() {
        let editor = Editor::new(read(
            "(;PB[moss]DT[2021-03-01]SBKS[0];B[aa]SBKS[-1];W[bb]SBKS[8])(;PB[Reed]RE[B+R];B[aa])\
             (;PB[Fern]DT[2020-12-31]RE[W+2.5]SBKS[0];B[aa]SBKS[-4];W[bb]SBKS[-4])",
        ));
        let mut list = GameList::default();
        let mut click = |column| {
            list.order = list.order.after_choosing(column);
            wait_until(|| {
                list.refresh(&editor, &Waker::default());
                list.job.is_none()
            });
            list.rows().to_vec()
        };
        assert_eq!(click(Column::MeanLoss(Some(Color::Black))), [2, 0, 1]);
        assert_eq!(click(Column::MeanLoss(None)), [0, 2, 1]);
        assert_eq!(click(Column::MeanLoss(None)), [2, 0, 1]);
        assert_eq!(click(Column::Player(Color::Black)), [2, 0, 1]);
        assert_eq!(click(Column::Result), [1, 2, 0]);
        assert_eq!(click(Column::Date), [2, 0, 1]);
        assert_eq!(click(Column::Date), [0, 2, 1]);
    }
}
