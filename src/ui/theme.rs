//! Colours and spacing. Red means unrated, blue the best line, green an engine or a solved problem,
//! and plum the library; nothing else may use them.

use egui::{
    Color32, Context, CornerRadius, FontId, Stroke, TextStyle, ThemePreference, Visuals, vec2,
};

use crate::app::settings::{Settings, Theme};

pub struct Palette {
    pub unrated: Color32,
    pub best: Color32,
    pub engine: Color32,
    pub library: Color32,
    /// Stale values, warnings and refusals.
    pub caution: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub branch: Color32,
    pub panel: Color32,
    /// The ground in text fields.
    pub well: Color32,
    pub button: Color32,
    pub hover: Color32,
    pub selection: Color32,
    pub divider: Color32,
    /// Behind the tree and the graph. Black stones must show on it.
    pub canvas: Color32,
    /// What is left of the red of a leaf that cannot change the result.
    pub fading: f32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// Behind a move that the library often has and the tree lacks.
pub const MISSING_MOVE: Color32 = rgb(0xffd84a);

/// The board is light in either theme, so it always takes these.
pub const LIGHT: Palette = Palette {
    unrated: rgb(0xd4161f),
    best: rgb(0x0b62d6),
    engine: rgb(0x14783c),
    library: rgb(0x6d3591),
    caution: rgb(0x9a6400),
    text: rgb(0x14120f),
    weak: rgb(0x5d5850),
    branch: rgb(0xa39d92),
    panel: rgb(0xf3f0ea),
    well: rgb(0xfcfbf8),
    button: rgb(0xe4dfd5),
    hover: rgb(0xd9d3c6),
    selection: rgb(0xe9cd92),
    divider: rgb(0xd6d0c4),
    canvas: rgb(0xfcfbf8),
    fading: 0.42,
};

const DARK: Palette = Palette {
    unrated: rgb(0xff7276),
    best: rgb(0x54a7ff),
    engine: rgb(0x63cf8b),
    library: rgb(0xc79be6),
    caution: rgb(0xf2c14e),
    text: rgb(0xeeebe5),
    weak: rgb(0xa7a49d),
    branch: rgb(0x8b8e94),
    panel: rgb(0x242528),
    well: rgb(0x2e3034),
    button: rgb(0x3a3c41),
    hover: rgb(0x494c52),
    selection: rgb(0x75602f),
    divider: rgb(0x3d3f44),
    canvas: rgb(0x3c3f45),
    fading: 0.62,
};

impl Palette {
    pub fn of(theme: egui::Theme) -> &'static Palette {
        match theme {
            egui::Theme::Light => &LIGHT,
            egui::Theme::Dark => &DARK,
        }
    }

    fn paint(&self, visuals: &mut Visuals) {
        (visuals.panel_fill, visuals.window_fill) = (self.panel, self.panel);
        (visuals.extreme_bg_color, visuals.faint_bg_color) = (self.well, self.well);
        (visuals.warn_fg_color, visuals.error_fg_color) = (self.caution, self.caution);
        visuals.weak_text_color = Some(self.weak);
        visuals.hyperlink_color = self.best;
        visuals.window_stroke = Stroke::new(1.0, self.divider);
        visuals.selection.bg_fill = self.selection;
        visuals.selection.stroke = Stroke::new(1.0, self.text);
        // A blinking cursor would keep an idle window drawing.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke.color = self.text;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke.color = self.divider;
        widgets.noninteractive.fg_stroke.color = self.text;
        widgets.inactive.bg_stroke = Stroke::new(1.0, self.divider);
        (widgets.inactive.bg_fill, widgets.inactive.weak_bg_fill) = (self.button, self.button);
        for widget in [&mut widgets.hovered, &mut widgets.active, &mut widgets.open] {
            (widget.bg_fill, widget.weak_bg_fill) = (self.hover, self.hover);
            widget.bg_stroke = Stroke::new(1.0, self.branch);
        }
        for widget in
            [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active, &mut widgets.open]
        {
            widget.fg_stroke.color = self.text;
            widget.corner_radius = CornerRadius::same(5);
        }
    }
}

pub fn install(context: &Context) {
    context.options_mut(|options| options.zoom_with_keyboard = false);
    for theme in [egui::Theme::Light, egui::Theme::Dark] {
        context.style_mut_of(theme, |style| {
            Palette::of(theme).paint(&mut style.visuals);
            style.spacing.button_padding = vec2(9.0, 4.0);
            style.spacing.item_spacing = vec2(6.0, 5.0);
            style.spacing.interact_size.y = 24.0;
            // A list that goes on beyond its pane must show that before the pointer comes.
            style.spacing.scroll = egui::style::ScrollStyle::thin();
            style.interaction.selectable_labels = false;
            style.text_styles.extend([
                (TextStyle::Body, FontId::proportional(14.0)),
                (TextStyle::Button, FontId::proportional(14.0)),
                (TextStyle::Small, FontId::proportional(12.0)),
                (TextStyle::Heading, FontId::proportional(19.0)),
            ]);
        });
    }
}

pub fn follow_settings(context: &Context, settings: &Settings) {
    context.set_zoom_factor(settings.zoom.clamp(0.6, 2.5));
    context.set_theme(match settings.theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
}
