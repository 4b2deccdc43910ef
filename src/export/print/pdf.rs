//! Pages as a PDF: vector drawings, and text with the used part of each font embedded.

use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::Pages;
use crate::export::ExportError;
use crate::export::raster::parsed;
use crate::task::Progress;

pub fn pdf(pages: &Pages, progress: &Progress) -> Result<Vec<u8>, ExportError> {
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(pages.title.clone()).creator("Yomi".to_owned()));
    for index in 0..pages.count() {
        progress.report(index, pages.count())?;
        let drawing = parsed(&pages.svg(index))?;
        let size = Size::from_wh(drawing.size().width(), drawing.size().height())
            .ok_or_else(|| ExportError::Pdf(tr!("print-no-area").to_owned()))?;
        let mut page = document.start_page_with(PageSettings::new(size));
        page.surface().draw_svg(&drawing, size, SvgSettings::default());
    }
    document.finish().map_err(|cause| ExportError::Pdf(cause.to_string()))
}
