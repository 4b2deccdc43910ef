//! What the engine has done to a joseki tree, or found in it.

use crate::engine::joseki::{ChangedChoice, Fault, Growth, JosekiCheck, Objection, OpeningEffect};
use crate::go::{BoardSize, Move, Vertex};
use crate::record::tree::Tree;
use crate::study::rating::EngineRating;
use crate::study::wording::node_title;

impl JosekiCheck {
    pub fn report(&self) -> String {
        let JosekiCheck { checked, unseen, .. } = *self;
        let replies = self.findings.iter().filter(|it| it.reply().is_some()).count();
        let found = match (replies, self.findings.len() - replies) {
            (0, 0) => tr!("joseki-found-nothing", checked),
            (_, 0) => tr!("joseki-found-replies", replies, checked),
            (0, disputed) => tr!("joseki-found-ratings", disputed, checked),
            (_, disputed) => tr!("joseki-found-both", replies, disputed, checked),
        };
        paragraph![found, (unseen > 0).then(|| tr!("joseki-unseen", unseen))]
    }
}

impl Objection {
    pub fn describe(&self, size: BoardSize) -> String {
        let EngineRating { value, ladder } = self.rating;
        let value = ladder.map_or(value.to_string(), |_| tr!("joseki-by-ladder", value));
        let points = format!("{:.1}", self.points);
        match self.fault {
            Fault::Missing(Move { color, vertex: Vertex::Pass }) => {
                tr!("joseki-gains-by-tenuki", color, points, value)
            }
            Fault::Missing(Move { color, vertex }) => {
                tr!("joseki-gains-with", color, points, point = vertex.title(size), value)
            }
            Fault::CutShort(Move { color, vertex }) => {
                tr!("joseki-needs-or-loses", color, point = vertex.title(size), points, value)
            }
            Fault::Disputed(own) => tr!("joseki-disputed", own, value),
        }
    }
}

impl Growth {
    pub fn report(&self) -> String {
        let Growth { leaves, moves, ladders } = *self;
        paragraph![
            tr!("joseki-grown", leaves, moves),
            (ladders > 0).then(|| tr!("edit-ladders", ladders)),
        ]
    }
}

impl ChangedChoice {
    pub fn describe(&self, tree: &Tree, size: BoardSize) -> String {
        let [best, usual] = [self.best, self.usual].map(|it| node_title(tree.properties(it), size));
        match self.loss {
            Some(loss) => {
                tr!("joseki-best-here", best, usual, loss = format_args!("{loss:.1}"))
            }
            None => tr!("joseki-unplayable", best, usual),
        }
    }
}

impl OpeningEffect {
    pub fn report(&self) -> String {
        let OpeningEffect { forks, removed, .. } = *self;
        paragraph![
            match self.changes.len() {
                0 => tr!("joseki-changes-none", forks),
                changes => tr!("joseki-changes", changes, forks),
            },
            (removed > 0).then(|| tr!("joseki-removed", removed)),
        ]
    }
}
