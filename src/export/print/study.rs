//! The study sheet: the position, and each option with its best line and what comes of it.

use super::PrintedGame;
use super::document::{Arrangement, Document, Group, Item, Paragraph, Section, Style};
use super::figure::{Crop, Figure};
use super::sheet::{MAX_DIAGRAMS, Sheet, SheetLine, SheetOption, SheetSource};
use crate::export::Options;
use crate::export::line::NumberedLine;
use crate::go::{BoardSize, Move, Vertex, rounded};
use crate::record::node_move;
use crate::record::tree::{NodeId, Tree};
use crate::study::marks::{ProblemTask, RatedGame};
use crate::study::rating::{Evaluation, LadderValues, Scale};
use crate::task::{Cancelled, Progress};
use crate::words::whole_sentence;

pub fn studies(
    games: &[PrintedGame],
    options: &Options,
    progress: &Progress,
) -> Result<Document, Cancelled> {
    let mut document = Document::titled(tr!("print-study-sheets"));
    for (index, game) in games.iter().enumerate() {
        progress.report(index, games.len())?;
        let rated = RatedGame::of(&game.tree, game.root(), &progress.part())?;
        let tree = &rated.tree;
        let evaluation = &*rated.evaluation;
        let info = game.info();
        let source = SheetSource { tree, evaluation, top: rated.copy_of(game.top), options };
        let sheet = source.sheet();
        let start = sheet.start.nodes.last().copied().unwrap_or(sheet.start.top);
        let study = Study {
            tree,
            evaluation,
            size: info.size,
            scale: Scale::at(tree, start),
            is_rated: evaluation[start].provisional().is_some(),
            task: ProblemTask::at(tree, start, evaluation[start].turn),
            crop: Crop::unless(options.whole_board),
        };
        let name = info.headline().unwrap_or_else(|| tr!("print-study-sheet").to_owned());
        let sections = vec![Section::new(Arrangement::Columns(2), study.groups(source, sheet))];
        document.add_game(name, games.len(), sections);
    }
    Ok(document)
}

struct Study<'a> {
    tree: &'a Tree,
    evaluation: &'a Evaluation,
    size: BoardSize,
    scale: Scale,
    /// In a tree without any rating, no line is judged and none needs to say so.
    is_rated: bool,
    task: ProblemTask,
    crop: Crop,
}

impl Study<'_> {
    fn groups(
        &self,
        source: SheetSource,
        Sheet { start, options, mut left_out }: Sheet,
    ) -> Vec<Group> {
        let mut groups = vec![self.position(&start)];
        let planned: usize = options.iter().map(|option| 1 + option.departures.len()).sum();
        // What room is left goes to the variations of the departures, and to theirs.
        let mut room = MAX_DIAGRAMS.saturating_sub(planned);
        for SheetOption { best, departures } in options {
            let number = groups.len();
            groups.push(self.diagram(number, &best, None));
            let mut pending = Vec::from_iter(departures.into_iter().rev().map(|it| (it, number)));
            while let Some((departure, parent)) = pending.pop() {
                let number = groups.len();
                let deeper = source.departures_from(&departure);
                groups.push(self.diagram(number, &departure, Some(parent)));
                let shown = deeper.len().min(room);
                (room, left_out) = (room - shown, left_out + deeper.len() - shown);
                pending
                    .extend(deeper[..shown].iter().rev().map(|&it| (source.through(it), number)));
            }
        }
        groups.extend(Group::of_left_out(left_out));
        groups
    }

    /// An empty board is not worth a diagram.
    fn position(&self, start: &NumberedLine) -> Group {
        let mut figure = self.figure(start, start.top, start.top);
        figure.add_comments(self.tree, start, |_| true);
        if figure.is_blank() {
            return Group(figure.text.into_iter().map(Item::Text).collect());
        }
        let turn = ProblemTask::plain(self.task.player, None).text;
        figure.into_group(Paragraph::led_by(Style::Caption, tr!("print-position"), turn), self.crop)
    }

    /// The line's stones, and what comes of the node `judged`.
    fn figure(&self, line: &NumberedLine, judged: NodeId, end: NodeId) -> Figure {
        let summary = &self.evaluation[judged];
        let mut outcome = match summary.provisional() {
            Some(value) if summary.is_unrated() => {
                tr!("print-provisional", outcome = self.task.outcome(value, self.scale))
            }
            Some(value) => self.task.outcome(value, self.scale),
            None => tr!("print-not-judged-yet").to_owned(),
        };
        outcome.extend(LadderValues::of(self.tree.properties(end)).map(|it| format!("; {it}")));
        let mut figure = Figure::of_line(self.tree, line);
        figure
            .text
            .extend(self.is_rated.then(|| Paragraph::new(Style::Body, whole_sentence(outcome))));
        figure
    }

    /// `parent` is the number of the diagram from whose line this one departs.
    fn diagram(&self, number: usize, shown: &SheetLine, parent: Option<usize>) -> Group {
        let &SheetLine { choice, first_new, ref line } = shown;
        let mut figure = self.figure(line, choice, line.nodes.last().copied().unwrap_or(choice));
        figure.add_comments(self.tree, line, |node| node >= first_new);
        let move_at = |node| node_move(self.tree.properties(node), self.size);
        let before =
            line.nodes.iter().take_while(|&&node| node != choice).filter_map(|&it| move_at(it));
        let name = match (move_at(choice), line.numbers.get(before.count())) {
            (Some(Move { color, vertex: Vertex::Pass }), _) => tr!("print-plays-elsewhere", color),
            (Some(Move { color, .. }), Some(number)) => format!("{color} {number}"),
            _ => tr!("print-another-position").to_owned(),
        };
        let name = parent.map_or(name.clone(), |parent| tr!("print-variation-of", name, parent));
        let text = self.comparison(choice).map_or(name.clone(), |it| format!("{name}: {it}"));
        let lead = tr!("print-dia-number", number);
        figure.into_group(Paragraph::led_by(Style::Caption, lead, text), self.crop)
    }

    /// How a move compares with the others at its fork.
    fn comparison(&self, choice: NodeId) -> Option<String> {
        let fork = self.tree.parent(choice).filter(|&fork| self.tree.is_fork(fork))?;
        if self.evaluation.is_left_out(self.tree, choice) {
            return Some(tr!("print-what-if").to_owned());
        } else if self.evaluation.is_tenuki(fork, choice) {
            return Some(tr!("print-if-plays-elsewhere", turn = self.evaluation[fork].turn));
        }
        let ranked = self.evaluation.ranked(self.tree, fork);
        let loss = ranked.iter().find(|it| it.node == choice)?.loss?;
        Some(match self.scale {
            _ if loss == 0.0 && ranked[0].node != choice => tr!("print-same-result").to_owned(),
            _ if loss == 0.0 && self.evaluation[fork].is_unrated() => {
                tr!("print-best-so-far").to_owned()
            }
            _ if loss == 0.0 => tr!("print-best").to_owned(),
            Scale::Points => tr!("print-loses-points", points = rounded(loss, 2)),
            Scale::Steps | Scale::LifeAndDeath => tr!("print-mistake").to_owned(),
        })
    }
}
