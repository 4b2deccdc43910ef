//! One problem on the scratch board, turned and with its colours swapped if the user wants.

use super::DrillOptions;
use super::entries::Entry;
use super::hint::Hint;
use crate::app::workspace::Tab;
use crate::go::{BoardSize, Color, Move, Symmetry};
use crate::record::tree::{NodeId, Properties};
use crate::record::{GameInfo, NewGame, Position, carried_state_properties, node_move};
use crate::solver::variations::Judgement;
use crate::study::collection::Collection;
use crate::study::drill::{Attempt, Problem, Schedule};
use crate::study::joseki::corner_at;

/// How the problem is disguised.
#[derive(Clone, Copy)]
pub struct View {
    pub size: BoardSize,
    pub symmetry: Symmetry,
    pub is_swapped: bool,
}

impl View {
    pub fn color(self, color: Color) -> Color {
        if self.is_swapped { color.opponent() } else { color }
    }

    pub fn show(self, Move { color, vertex }: Move) -> Move {
        Move { color: self.color(color), vertex: self.symmetry.apply_to_vertex(vertex, self.size) }
    }

    pub fn inverse(self) -> View {
        View { symmetry: self.symmetry.inverse(), ..self }
    }
}

pub struct Round {
    pub entry: usize,
    pub attempt: Attempt,
    pub view: View,
    pub tab: Tab,
    /// The solver's, of the last move if the tree does not judge it.
    pub judgement: Option<Judgement>,
    /// For the move that is due.
    pub hint: Option<Hint>,
}

/// A zoomed board must leave room for the moves of this many nodes.
const NODES_EXAMINED: usize = 20_000;

fn chosen_symmetry(problem: &Problem, size: BoardSize, options: DrillOptions) -> Symmetry {
    let fitting = match options.corner {
        Some(to) => {
            Vec::from_iter(Symmetry::between(corner_at(&problem.tree, problem.start), to, size))
        }
        None => Symmetry::all(size).collect(),
    };
    let index = if options.turns_board { fastrand::usize(..fitting.len()) } else { 0 };
    fitting[index]
}

impl Round {
    pub fn start(
        entries: &[Entry],
        entry: usize,
        options: DrillOptions,
        schedule: &Schedule,
    ) -> Round {
        let problem = entries[entry].problem.clone();
        let Position { board, turn, last_move, .. } =
            Position::of_problem(&problem.tree, problem.start);
        let size = board.size();
        let view = View {
            size,
            symmetry: chosen_symmetry(&problem, size, options),
            is_swapped: options.swaps_colors && fastrand::bool(),
        };
        let rules = GameInfo::of(&problem.tree, problem.start).rules;
        let mut root = Properties::new(&NewGame { size, ..NewGame::default() }.root_properties())
            .without("KM");
        for color in Color::BOTH {
            let stones = size.region().points().filter(|&point| board.stone(point) == Some(color));
            let shown: Vec<String> =
                stones.map(|point| view.symmetry.apply(point, size).to_sgf()).collect();
            root = Properties::new(&root).with(&format!("A{}", view.color(color).letter()), &shown);
        }
        let ko = board.ko.map(|ban| view.symmetry.apply(ban.point, size));
        root += &format!(
            "RU[{rules}]PL[{}]{}",
            view.color(turn).letter(),
            carried_state_properties(ko, Default::default(), 0)
        );
        let (start, mistake) = (problem.start, entries[entry].mistake.as_ref());
        if let Some(point) = mistake.and(last_move).and_then(|played| played.vertex.point()) {
            root += &format!("CR[{}]", point.to_sgf());
        }
        let mut tab = Tab::new(Collection::with_root(root), None, "Drill".to_owned());
        let visible = tab.visible_region();
        // The better move of a game may be anywhere, however few stones there are.
        let is_hidden = |node| {
            let played = node_move(problem.tree.properties(node), size);
            let point = played.and_then(|played| view.show(played).vertex.point());
            point.is_some_and(|point| !visible.contains(point))
        };
        if tab.is_zoomed()
            && (mistake.is_some()
                || problem.tree.subtree(start).skip(1).take(NODES_EXAMINED).any(is_hidden))
        {
            tab.toggle_zoom().ok();
        }
        let mut attempt = match (mistake, entries[entry].line.clone()) {
            (Some(mistake), _) => Attempt::at_start(problem, mistake.assessment.played.color),
            (None, Some(line)) => Attempt::of_line(problem, line, schedule),
            (None, None) => Attempt::start(problem, options.user, schedule),
        };
        attempt.tolerance = options.tolerance;
        let mut round = Round { entry, attempt, view, tab, judgement: None, hint: None };
        round.show_moves_since(start);
        round
    }

    pub fn show_moves_since(&mut self, shown: NodeId) {
        let tree = &self.attempt.problem.tree;
        let nodes: Vec<NodeId> =
            tree.ancestry(self.attempt.node).take_while(|&node| node != shown).collect();
        for played in
            nodes.iter().rev().filter_map(|&node| node_move(tree.properties(node), self.view.size))
        {
            self.tab.editor.add_recorded_move(self.view.show(played));
        }
    }
}
