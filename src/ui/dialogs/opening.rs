//! Asks which position a joseki is to be rated in, and how it stands there.

use egui::{Color32, ComboBox, Rect, Sense, Stroke, Ui, Vec2, vec2};

use super::{answer, button_row, cancel_button, close_row, default_button, heading};
use crate::app::command::Action;
use crate::app::workspace::engines::joseki::opening::candidates;
use crate::app::workspace::{NetworkJob, Tab, TabId};
use crate::go::{Board, Corner, Point, Region, Symmetry};
use crate::study::joseki::{Placement, corner_at, joseki_region};
use crate::ui::marks::flat_stone;
use crate::ui::scene::Scene;

const PREVIEW_SIDE: f32 = 230.0;

#[derive(Clone, Copy)]
pub struct OpeningForm {
    tab: TabId,
    placement: Placement,
}

pub fn show(ui: &mut Ui, scene: &mut Scene, draft: &mut Option<OpeningForm>) {
    heading(ui, tr!("opening-title"));
    let tabs = Vec::from_iter(candidates(scene.workspace));
    let tree = scene.editor.tree();
    let top = scene.editor.cursor();
    let fitted = |tab: &Tab| OpeningForm {
        tab: tab.id,
        placement: Placement::fitting(tree, top, &tab.editor.position().board),
    };
    let Some(chosen) =
        tabs.iter().find(|tab| draft.is_some_and(|it| it.tab == tab.id)).or(tabs.last())
    else {
        ui.label(tr!("opening-no-position"));
        return close_row(ui, scene);
    };
    let mut form = draft.filter(|form| form.tab == chosen.id).unwrap_or_else(|| fitted(chosen));
    ui.label(tr!("opening-text"));
    ui.add_space(6.0);
    let corner = corner_at(tree, top);
    let size = scene.editor.size();
    ui.horizontal_top(|ui| {
        let joseki = Placement::first_stones(tree, top);
        let board = form.placement.combine(&joseki, corner, &chosen.editor.position().board);
        preview(ui, &board, joseki_region(form.placement.corner(corner, size), size));
        ui.add_space(6.0);
        ui.vertical(|ui| {
            let name = |tab: &Tab| {
                tr!("opening-move", name = tab.name(), number = tab.editor.position().move_number)
            };
            let list = ComboBox::from_id_salt("position");
            let list = list.selected_text(name(chosen)).width(190.0).truncate();
            let list = list.show_ui(ui, |ui| {
                for tab in &tabs {
                    if ui.selectable_label(tab.id == form.tab, name(tab)).clicked() {
                        form = fitted(tab);
                    }
                }
            });
            list.response.accessible_name(tr!("opening-position"));
            let Placement { symmetry, swaps_colors } = &mut form.placement;
            let present =
                Placement { symmetry: *symmetry, swaps_colors: false }.corner(corner, size);
            for to in Corner::ALL {
                if ui.radio(to == present, tr!("opening-in", name = to.name())).clicked() {
                    *symmetry = Symmetry::between(corner, to, size).next().unwrap_or_default();
                }
            }
            let mirrored = Symmetry::between(corner, present, size).find(|other| other != symmetry);
            if let Some(mirrored) =
                mirrored.filter(|_| ui.button(tr!("opening-mirror-joseki")).clicked())
            {
                *symmetry = mirrored;
            }
            ui.checkbox(swaps_colors, tr!("opening-swap-its-colours"));
        });
    });
    *draft = Some(form);
    button_row(ui, |ui| {
        if default_button(ui, tr!("opening-rate")) {
            answer(scene, Action::UseEngine(NetworkJob::RateInOpening(form.tab, form.placement)));
        }
        cancel_button(ui, scene);
    });
}

/// A small board, lighter where the joseki is played.
fn preview(ui: &mut Ui, board: &Board, joseki: Region) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(PREVIEW_SIDE), Sense::hover());
    let (painter, size) = (ui.painter(), board.size());
    let spacing = PREVIEW_SIDE / f32::from(size.width().max(size.height()) + 1);
    let center = |Point { x, y }| rect.min + vec2(f32::from(x + 1), f32::from(y + 1)) * spacing;
    let area = |region: Region| Rect::from_two_pos(center(region.min), center(region.max));
    let grid = area(size.region());
    let ink = Stroke::new(0.6, Color32::from_rgb(90, 66, 30));
    painter.rect_filled(grid.expand(spacing), 4.0, Color32::from_rgb(214, 172, 98));
    painter.rect_filled(area(joseki).expand(spacing / 2.0), 3.0, Color32::from_rgb(238, 208, 150));
    (0..size.width())
        .for_each(|x| _ = painter.vline(center(Point::new(x, 0)).x, grid.y_range(), ink));
    (0..size.height())
        .for_each(|y| _ = painter.hline(grid.x_range(), center(Point::new(0, y)).y, ink));
    for point in size.region().points() {
        let stone = board.stone(point).into_iter();
        stone.for_each(|color| flat_stone(painter, center(point), spacing * 0.54, color));
    }
}
