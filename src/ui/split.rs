//! Two panes with a divider. It keeps a share, not a length, so panes follow the window's size.

use egui::{CursorIcon, Rangef, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo};

#[derive(Clone, Copy)]
pub struct Split {
    is_horizontal: bool,
    name: &'static str,
    /// The least length of each pane.
    least: [f32; 2],
}

pub struct Panes {
    pub first: Ui,
    pub second: Ui,
}

pub fn pane(ui: &mut Ui, rect: Rect, name: &str) -> Ui {
    let mut pane = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    pane.shrink_clip_rect(rect);
    pane
}

impl Split {
    pub fn side_by_side(name: &'static str, least: [f32; 2]) -> Split {
        Split { is_horizontal: true, name, least }
    }

    pub fn stacked(name: &'static str, least: [f32; 2]) -> Split {
        Split { is_horizontal: false, name, least }
    }

    /// `share` is the first pane's. A drag sets it, and a double click returns it to `default`.
    pub fn show(self, ui: &mut Ui, rect: Rect, share: &mut Option<f32>, default: f32) -> Panes {
        let Split { is_horizontal, least: [min_first, min_second], .. } = self;
        let span = if is_horizontal { rect.x_range() } else { rect.y_range() };
        let wanted = span.span() * share.unwrap_or(default);
        let at = (span.min + wanted.min(span.span() - min_second).max(min_first)).round();
        let grip = Rangef::new(at - 3.0, at + 3.0);
        let (grip, (first, second), cursor) = if is_horizontal {
            (
                Rect::from_x_y_ranges(grip, rect.y_range()),
                rect.split_left_right_at_x(at),
                CursorIcon::ResizeHorizontal,
            )
        } else {
            (
                Rect::from_x_y_ranges(rect.x_range(), grip),
                rect.split_top_bottom_at_y(at),
                CursorIcon::ResizeVertical,
            )
        };

        let response = ui
            .interact(grip, ui.auto_id_with(self.name), Sense::CLICK | Sense::DRAG)
            .on_hover_cursor(cursor);
        response.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, self.name));
        if response.double_clicked() {
            *share = None;
        } else if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged())
        {
            *share = Some(
                ((if is_horizontal { pointer.x } else { pointer.y }) - span.min) / span.span(),
            );
        }
        let widgets = &ui.visuals().widgets;
        let stroke = if response.hovered() {
            widgets.hovered.fg_stroke
        } else {
            widgets.noninteractive.bg_stroke
        };
        if is_horizontal {
            ui.painter().vline(at - 0.5, rect.y_range(), stroke);
        } else {
            ui.painter().hline(rect.x_range(), at - 0.5, stroke);
        }
        let panes = ui.scope_builder(UiBuilder::new().id_salt(self.name), |ui| Panes {
            first: pane(ui, first, "first"),
            second: pane(ui, second, "second"),
        });
        panes.inner
    }
}
