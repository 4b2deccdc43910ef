//! Maps the layout's grid to the screen. It counts in `f64`, as a long line outgrows `f32`.

use std::ops::Range;

use egui::{Pos2, Rect, Vec2, vec2};

use crate::app::layout::TreeLayout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridPoint {
    pub depth: usize,
    pub lane: u32,
}

/// One direction of the view, measured in slots.
#[derive(Clone, Copy, Default)]
struct Track {
    /// The slot at the view's edge; slot `n` reaches from `n` to `n + 1`.
    first: f64,
    visible: f64,
}

impl Track {
    fn reveal(&mut self, slot: f64, before: f64, after: f64) {
        let (before, after) = (before.min(self.visible * 0.35), after.min(self.visible * 0.35));
        self.first = self.first.max(slot + 1.0 + after - self.visible).min(slot - before);
    }

    fn keep_within(&mut self, slots: f64) {
        self.first = self.first.min(slots + 1.0 - self.visible).max(-0.4);
    }

    fn range(self, spare: f64) -> Range<usize> {
        (self.first - spare) as usize..(self.first + self.visible + 2.0) as usize
    }
}

pub struct Camera {
    rect: Rect,
    pub is_vertical: bool,
    /// The lanes are closer, where few nodes have a value to show.
    pub is_compact: bool,
    pub zoom: f32,
    depths: Track,
    lanes: Track,
}

impl Default for Camera {
    fn default() -> Self {
        let track = Track { first: -1.0, visible: 0.0 };
        Camera {
            rect: Rect::ZERO,
            is_vertical: false,
            is_compact: false,
            zoom: 1.0,
            depths: track,
            lanes: track,
        }
    }
}

impl Camera {
    pub fn frame(&mut self, rect: Rect, is_vertical: bool) {
        (self.rect, self.is_vertical) = (rect, is_vertical);
        let slots = self.turned(rect.size()) / self.slot_size();
        (self.depths.visible, self.lanes.visible) = (slots.x.into(), slots.y.into());
    }

    /// Turns depth and lane into the screen's x and y, or back.
    pub fn turned(&self, vector: Vec2) -> Vec2 {
        if self.is_vertical { vector.yx() } else { vector }
    }

    /// The size along depth, then across lanes. Labels run across the lanes of a vertical tree.
    pub fn slot_size(&self) -> Vec2 {
        let roomy = if self.is_vertical { vec2(26.0, 52.0) } else { vec2(27.0, 31.0) };
        self.zoom * roomy * vec2(1.0, if self.is_compact { 0.8 } else { 1.0 })
    }

    pub fn center(&self, slot: GridPoint) -> Pos2 {
        let along = slot.depth as f64 + 0.5 - self.depths.first;
        let across = f64::from(slot.lane) + 0.5 - self.lanes.first;
        self.rect.min + self.turned(vec2(along as f32, across as f32) * self.slot_size())
    }

    pub fn slot_at(&self, position: Pos2) -> Option<GridPoint> {
        let slots = self.turned(position - self.rect.min) / self.slot_size();
        let (depth, lane) =
            (self.depths.first + f64::from(slots.x), self.lanes.first + f64::from(slots.y));
        (depth >= 0.0 && lane >= 0.0)
            .then_some(GridPoint { depth: depth as usize, lane: lane as u32 })
    }

    /// With those before the view whose labels reach into it.
    pub fn visible_depths(&self) -> Range<usize> {
        self.depths.range(3.0)
    }

    pub fn visible_lanes(&self) -> Range<u32> {
        let lanes = self.lanes.range(1.0);
        lanes.start as u32..lanes.end as u32
    }

    pub fn reveal(&mut self, slot: GridPoint) {
        self.depths.reveal(slot.depth as f64, 3.0, 6.0);
        // A flat pane has no room to spare below the cursor, or the fork above would leave it.
        self.lanes.reveal(slot.lane.into(), 2.0, (self.lanes.visible - 5.0).clamp(0.0, 2.0));
        if f64::from(slot.lane) + 1.2 < self.lanes.visible {
            self.lanes.first = self.lanes.first.min(0.0);
        }
    }

    pub fn pan(&mut self, by: Vec2) {
        let slots = self.turned(by) / self.slot_size();
        self.depths.first -= f64::from(slots.x);
        self.lanes.first -= f64::from(slots.y);
    }

    pub fn zoom_at(&mut self, pointer: Pos2, factor: f32) {
        self.pan(self.rect.min - pointer);
        self.zoom = (self.zoom * factor).clamp(0.25, 2.0);
        self.pan(pointer - self.rect.min);
        self.frame(self.rect, self.is_vertical);
    }

    pub fn keep_within(&mut self, layout: &TreeLayout) {
        self.depths.keep_within(layout.depths() as f64 + 3.0);
        self.lanes.keep_within(layout.lanes.into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_revealed_slot_is_in_view_and_stays_under_the_pointer_while_zooming() {
        let rect = Rect::from_min_size(Pos2::new(700.0, 200.0), vec2(400.0, 300.0));
        let slot = GridPoint { depth: 199_999, lane: 350_000 };
        for is_vertical in [false, true] {
            let mut camera = Camera::default();
            camera.frame(rect, is_vertical);
            camera.reveal(slot);
            let center = camera.center(slot);
            assert!(rect.shrink(20.0).contains(center));
            camera.zoom_at(center, 0.4);
            assert_eq!(camera.slot_at(center), Some(slot));
            let depths = camera.visible_depths();
            assert!(depths.contains(&slot.depth) && camera.visible_lanes().contains(&slot.lane));
        }
    }
}
