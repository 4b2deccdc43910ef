//! Finds room for the graph's labels, so that none is printed over another or over a sign.

use egui::{Pos2, Rect, Vec2, vec2};

/// The gap from the middle of a sign to its label.
const GAP: f32 = 8.0;

pub struct LabelPlacer {
    bounds: Rect,
    taken: Vec<Rect>,
}

impl LabelPlacer {
    pub fn within(bounds: Rect) -> LabelPlacer {
        LabelPlacer { bounds, taken: Vec::new() }
    }

    pub fn keep_clear(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// Returns whether the spot was free.
    pub fn take(&mut self, spot: Rect) -> bool {
        let padded = spot.expand2(vec2(1.5, 0.0));
        let is_free =
            self.bounds.contains_rect(spot) && !self.taken.iter().any(|it| it.intersects(padded));
        self.taken.extend(is_free.then_some(spot));
        is_free
    }

    /// As near to `sign` as there is room; `None` if there is none, and the label is left out.
    pub fn place(&mut self, sign: Pos2, size: Vec2) -> Option<Rect> {
        let ways =
            [[0, -1], [0, 1], [1, 0], [-1, 0], [1, -1], [-1, -1], [1, 1], [-1, 1], [0, -2], [0, 2]];
        let reach = size / 2.0 + Vec2::splat(GAP);
        let spot =
            |[x, y]: [i8; 2]| Rect::from_center_size(sign + vec2(x.into(), y.into()) * reach, size);
        ways.into_iter().map(spot).find(|&spot| self.take(spot))
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn labels_stay_inside_and_apart_however_the_signs_crowd() {
        for_seeds(|rng| {
            let bounds = Rect::from_min_size(Pos2::ZERO, vec2(200.0, 80.0));
            let mut placer = LabelPlacer::within(bounds);
            let mut place =
                |_| placer.place(pos2(rng.f32() * 200.0, rng.f32() * 80.0), vec2(24.0, 13.0));
            let labels = Vec::from_iter((0..40).filter_map(&mut place));
            assert!((3..40).contains(&labels.len()));
            for (index, label) in labels.iter().enumerate() {
                assert!(bounds.contains_rect(*label));
                assert!(labels[..index].iter().all(|other| !other.intersects(*label)));
            }
        });
    }
}
