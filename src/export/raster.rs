//! SVG to pixels.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::ExportError;
use super::fonts::installed_fonts;

pub struct Picture(Pixmap);

pub fn parsed(svg: &str) -> Result<usvg::Tree, ExportError> {
    let mut options = usvg::Options::default();
    if svg.contains("<text") {
        options.fontdb = installed_fonts();
    }
    usvg::Tree::from_str(svg, &options).map_err(|cause| ExportError::Picture(cause.to_string()))
}

/// `pixels` is the length of the longer side.
pub fn rasterize(svg: &str, pixels: u32) -> Result<Picture, ExportError> {
    let drawing = parsed(svg)?;
    let scale = pixels as f32 / drawing.size().width().max(drawing.size().height());
    let [width, height] =
        [drawing.size().width(), drawing.size().height()].map(|side| (side * scale).round() as u32);
    let mut pixmap = Pixmap::new(width, height)
        .ok_or_else(|| ExportError::Picture(tr!("diagram-no-area").to_owned()))?;
    resvg::render(&drawing, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(Picture(pixmap))
}

impl Picture {
    pub fn size(&self) -> [u32; 2] {
        [self.0.width(), self.0.height()]
    }

    /// The pixels as RGBA bytes with premultiplied alpha.
    pub fn rgba(&self) -> &[u8] {
        self.0.data()
    }

    pub fn png(&self) -> Result<Vec<u8>, ExportError> {
        self.0.encode_png().map_err(|cause| ExportError::Picture(cause.to_string()))
    }
}
