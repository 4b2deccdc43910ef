//! The rows of the list of games: filtered and sorted, in the background if they are many.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::Arc;

use super::editor::{Editor, Revision};
use crate::go::Color;
use crate::record::tree::{NodeId, Tree};
use crate::study::analysis::GameSummary;
use crate::task::{Background, Cancelled, Progress, Waker};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Place,
    Name,
    Player(Color),
    /// Within a folder or a zip file, whose games come in the order of their files.
    File,
    Date,
    Result,
    /// `None` is that of both players.
    MeanLoss(Option<Color>),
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
        let is_descending = if column == self.column { !self.is_descending } else { first };
        Order { column, is_descending }
    }
}

/// More games than this are filtered and sorted in the background.
const LISTED_AT_ONCE: usize = 2000;

type Summaries = Arc<HashMap<NodeId, GameSummary>>;

#[derive(Clone, PartialEq)]
struct ListInputs {
    revision: Revision,
    filter: String,
    order: Order,
    /// Only an order other than the file's needs the summaries.
    lacks_summaries: bool,
}

#[derive(Clone)]
struct ListedGame {
    /// Its place among the games of the file.
    index: usize,
    root: NodeId,
    /// Only sorting by it needs it.
    value: Option<f64>,
    /// Within a folder or a zip file. Only a filter needs it.
    file: Option<String>,
}

impl ListedGame {
    /// Whether the root, or the name of the file, mentions every word.
    fn matches(&self, tree: &Tree, filter: &str) -> bool {
        let values = tree.properties(self.root).iter().map(|it| it.value().start(500).raw());
        let text = Vec::from_iter(values.chain(self.file.as_deref())).join(" ").to_lowercase();
        filter.split_whitespace().all(|word| text.contains(word))
    }
}

#[derive(Default)]
pub struct GameList {
    pub filter: String,
    pub order: Order,
    rows: Background<ListInputs, Vec<usize>>,
    summaries: Background<Revision, Summaries>,
}

#[derive(PartialEq, PartialOrd)]
enum SortKey {
    Number(f64),
    Text(String),
}

impl GameList {
    /// Places among the games of the file.
    pub fn rows(&self) -> &[usize] {
        self.rows.value().map_or(&[], Vec::as_slice)
    }

    pub fn mean_loss(&self, root: NodeId, player: Option<Color>) -> Option<f64> {
        self.summaries.value()?.get(&root)?.mean_loss_of(player)
    }

    /// Returns whether the rows have changed.
    pub fn refresh(&mut self, editor: &Editor, waker: &Waker) -> bool {
        let revision = editor.revision();
        self.summaries.ask(revision, waker, |_| {
            let tree = editor.tree().clone();
            let roots = editor.games().to_vec();
            move |progress: &Progress| summarise(&tree, &roots, progress)
        });
        self.summaries.poll();
        let lacks_summaries = self.order != Order::default() && self.summaries.is_busy();
        let inputs = ListInputs {
            revision,
            filter: self.filter.clone(),
            order: self.order,
            lacks_summaries,
        };
        if self.rows.is_for(&inputs) && !self.rows.is_busy() {
            return false;
        }
        let before = self.rows().to_vec();
        if !self.rows.is_for(&inputs) {
            self.list(inputs, editor, waker);
        }
        self.rows.poll();
        self.rows() != before
    }

    /// Whether the rows are still those of an earlier filter or order.
    pub fn is_behind(&self) -> bool {
        self.rows.is_busy()
    }

    /// Neither filtered nor sorted.
    pub fn is_in_file_order(&self) -> bool {
        self.filter.trim().is_empty() && self.order == Order::default()
    }

    fn list(&mut self, inputs: ListInputs, editor: &Editor, waker: &Waker) {
        if self.is_in_file_order() {
            return self.rows.set(inputs, (0..editor.games().len()).collect());
        }
        let filter = self.filter.trim().to_lowercase();
        let order = self.order;
        let row = |(index, &root): (usize, &NodeId)| ListedGame {
            index,
            root,
            value: (order.column == Column::Value)
                .then(|| Some(editor.evaluation()[root].provisional()?.for_black()))
                .flatten(),
            file: editor.member_of(root).filter(|_| !filter.is_empty()).map(str::to_owned),
        };
        let mut rows = Vec::from_iter(editor.games().iter().enumerate().map(row));
        let tree = editor.tree().clone();
        let summaries = self.summaries.value().cloned().unwrap_or_default();
        let list = move || {
            rows.retain(|row| row.matches(&tree, &filter));
            sorted(rows, &summaries, order)
        };
        match editor.games().len() {
            ..=LISTED_AT_ONCE => self.rows.set(inputs, list()),
            _ => self.rows.ask(inputs, waker, |_| |_: &_| Ok(list())),
        }
    }
}

fn summarise(tree: &Tree, roots: &[NodeId], progress: &Progress) -> Result<Summaries, Cancelled> {
    let summary = |&root: &NodeId| Ok((root, GameSummary::of(tree, root, progress)?));
    roots.iter().map(summary).collect::<Result<_, _>>().map(Arc::new)
}

/// The games that have nothing in the column come last, either way.
fn sorted(
    rows: Vec<ListedGame>,
    summaries: &Summaries,
    Order { column, is_descending }: Order,
) -> Vec<usize> {
    let key = |row: &ListedGame| {
        let summary = || summaries.get(&row.root);
        let text = |text: &Option<String>| text.as_ref().map(|it| SortKey::Text(it.to_lowercase()));
        match column {
            Column::Place | Column::File => Some(SortKey::Number(row.index as f64)),
            Column::Player(color) => {
                text(&summary()?.info.players[color]).or_else(|| text(&summary()?.info.title))
            }
            Column::Name => text(&summary()?.info.title),
            Column::Date => text(&summary()?.info.date),
            Column::Result => text(&summary()?.info.result),
            Column::MeanLoss(player) => summary()?.mean_loss_of(player).map(SortKey::Number),
            Column::Value => row.value.map(SortKey::Number),
        }
    };
    let mut keyed = Vec::from_iter(rows.into_iter().map(|row| (key(&row), row.index)));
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
                !list.summaries.is_busy()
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

    #[test]
    fn a_filter_finds_every_word_among_few_games_and_among_many() {
        for others in [1, LISTED_AT_ONCE] {
            let editor = Editor::new(read(&("(;GN[Cup])".repeat(others) + "(;GN[Cup]PB[Bo])")));
            let mut list = GameList { filter: "cup BO".to_owned(), ..GameList::default() };
            wait_until(|| list.refresh(&editor, &Waker::default()));
            assert_eq!(list.rows(), [others]);
        }
    }
}
