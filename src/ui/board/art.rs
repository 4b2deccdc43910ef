//! The wood, the stones and their shadow, computed once at start.

use egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, TextureFilter, TextureHandle,
    TextureOptions, Vec2, vec2,
};

use crate::go::{ByColor, Color};

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
/// The stone's radius within its texture, which leaves room for a soft edge.
const STONE_EXTENT: f32 = 0.96;

pub struct Art {
    wood: TextureHandle,
    stones: ByColor<TextureHandle>,
    shadow: TextureHandle,
}

impl Art {
    pub fn new(context: &Context) -> Art {
        let texture = |name, [width, height]: [usize; 2], color_at: &dyn Fn(Vec2) -> Color32| {
            let unit = |index: usize, count: usize| (index as f32 + 0.5) / count as f32 * 2.0 - 1.0;
            let pixels = (0..width * height)
                .map(|i| color_at(vec2(unit(i % width, width), unit(i / width, height))));
            let mipmap_mode = Some(TextureFilter::Linear);
            let options = TextureOptions { mipmap_mode, ..TextureOptions::LINEAR };
            context.load_texture(name, ColorImage::new([width, height], pixels.collect()), options)
        };
        Art {
            // The grain runs down the board, so few rows are needed.
            wood: texture("wood", [768, 64], &wood),
            stones: ByColor {
                black: texture("black", [128; 2], &|at| stone(at, Color::Black)),
                white: texture("white", [128; 2], &|at| stone(at, Color::White)),
            },
            shadow: texture("shadow", [48; 2], &|at| {
                Color32::from_black_alpha((110.0 * smooth((1.0 - at.length()) / 0.42)) as u8)
            }),
        }
    }

    pub fn wood(&self, painter: &Painter, rect: Rect) {
        let color = Color32::from_black_alpha(70);
        let shadow = egui::Shadow { offset: [0, 2], blur: 9, spread: 0, color };
        painter.add(shadow.as_shape(rect, 5.0));
        let board = egui::epaint::RectShape::filled(rect, 5.0, Color32::WHITE);
        painter.add(board.with_texture(self.wood.id(), WHOLE));
    }

    /// Paints part of the wood again, to hide the grid behind a label.
    pub fn wood_patch(&self, painter: &Painter, wood: Rect, patch: Rect) {
        let uv = egui::emath::RectTransform::from_to(wood, WHOLE).transform_rect(patch);
        painter.image(self.wood.id(), patch, uv, Color32::WHITE);
    }

    pub fn shadow(&self, painter: &Painter, center: Pos2, radius: f32) {
        let rect =
            Rect::from_center_size(center + vec2(0.1, 0.16) * radius, Vec2::splat(2.4 * radius));
        painter.image(self.shadow.id(), rect, WHOLE, Color32::WHITE);
    }

    pub fn stone(&self, painter: &Painter, center: Pos2, radius: f32, color: Color, opacity: f32) {
        let rect = Rect::from_center_size(center, Vec2::splat(2.0 * radius / STONE_EXTENT));
        painter.image(self.stones[color].id(), rect, WHOLE, Color32::WHITE.gamma_multiply(opacity));
    }
}

fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Smooth noise from -1 to 1.
fn noise(at: f32) -> f32 {
    let lattice = |index: i32| {
        let hash = (index as u32).wrapping_mul(0x9e37_79b1);
        ((hash ^ (hash >> 15)).wrapping_mul(0x85eb_ca6b) >> 8) as f32 / (1 << 23) as f32 - 1.0
    };
    let index = at.floor();
    egui::lerp(lattice(index as i32)..=lattice(index as i32 + 1), smooth(at - index))
}

fn wood(at: Vec2) -> Color32 {
    let across = at.x + 0.012 * noise(at.y * 1.3 + at.x * 2.1 + 40.0);
    let grain =
        0.3 * noise(across * 7.0) + 0.35 * noise(across * 60.0) + 0.45 * noise(across * 210.0);
    let light = 0.3 - 0.3 * at.length_sq() - 0.2 * at.y;
    let channel = |base: f32, depth: f32| (base + depth * grain + 9.0 * light) as u8;
    Color32::from_rgb(channel(226.0, 7.0), channel(184.0, 10.0), channel(112.0, 13.0))
}

fn stone(at: Vec2, color: Color) -> Color32 {
    let at = at / STONE_EXTENT;
    let rim = smooth((at.length() - 0.72) / 0.3);
    let from_light = (at - vec2(-0.34, -0.4)).length();
    let gray = match color {
        Color::Black => {
            20.0 + 62.0 * (-from_light.powi(2) * 4.2).exp() + 14.0 * (1.0 - from_light) - 5.0 * rim
        }
        Color::White => {
            let shell = 1.6 * noise(22.0 * (at.x * 0.8 + at.y * 0.5 + 0.16 * at.length_sq()));
            254.0 - 21.0 * from_light.powi(2) - 24.0 * rim + shell
        }
    };
    let warmth = if color == Color::White { 4.0 } else { -3.0 };
    let opacity = smooth((1.0 - at.length()) * 36.0 + 0.5);
    let alpha = (255.0 * opacity) as u8;
    Color32::from_rgba_unmultiplied(gray as u8, gray as u8, (gray - warmth) as u8, alpha)
}
