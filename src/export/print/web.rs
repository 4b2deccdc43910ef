//! A document as one web page with no script and no outside file. The browser sets its text.

use super::Paper;
use super::document::{
    Arrangement, Document, Group, Item, NAME_WIDTH, Paragraph, Section, Style, Table,
};
use crate::export::escaped;
use crate::export::svg::{Drawing, FONT_FAMILIES};

const STYLE: &str = "body{max-width:190mm;margin:2em auto;padding:0 1em;color:#000;background:#fff;\
    font-size:9.5pt;line-height:1.3}\
    h1{font-size:16pt;margin:0 0 8pt;border-bottom:.5pt solid}h2{font-size:12pt;margin:0;break-after:avoid}\
    section{display:grid;gap:12pt 18pt;margin-bottom:12pt}section>div{min-width:0}\
    .grid>div{display:grid;grid-row:span 2;grid-template-rows:subgrid;gap:0;break-inside:avoid}\
    .grid svg{align-self:end;max-height:calc(175mm/var(--rows))}.grid figure{display:contents}\
    figure{margin:0;break-inside:avoid}svg{display:block;margin:0 auto;max-width:100%;height:auto}\
    p{margin:3pt 0 0;white-space:pre-wrap;overflow-wrap:anywhere}figcaption{text-align:center}\
    .note{font-size:8.5pt}table{border-collapse:collapse;margin-top:6pt}\
    td,th{text-align:left;padding:2pt 24pt 2pt 0;border-bottom:.5pt solid #999}\
    @media print{body{margin:0;padding:0;max-width:none}.page{break-before:page}}";

pub fn page(Document { title, has_name_line, sections, .. }: &Document, paper: Paper) -> String {
    let name_line = has_name_line.then(|| {
        format!(
            "<p style=\"float:right;width:{NAME_WIDTH}pt;margin:6pt 0 0 18pt\">{}</p>",
            escaped(tr!("print-name"))
        )
    });
    let body = sections.iter().enumerate().map(|(place, it)| section(it, place > 0));
    format!(
        "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\
         <title>{title}</title><style>html{{font-family:{FONT_FAMILIES}}}@page{{size:{paper:?};margin:14mm}}{STYLE}</style></head>\
         <body>\n{}<h1>{title}</h1>\n{}</body></html>\n",
        name_line.unwrap_or_default(),
        String::from_iter(body),
        title = escaped(title)
    )
}

fn section(&Section { arrangement, begins_page, ref groups }: &Section, is_later: bool) -> String {
    let columns = arrangement.columns();
    let (class, rows) = match arrangement {
        Arrangement::Grid { rows, .. } => ("grid", rows),
        Arrangement::Columns(_) => ("", groups.len().max(1)),
    };
    let part = |(place, groups): (usize, &[Group])| {
        format!(
            "<section class=\"{class}{}\" style=\"--rows:{rows};grid-template-columns:repeat({columns},1fr)\">\n{}</section>\n",
            if place > 0 || begins_page && is_later { " page" } else { "" },
            String::from_iter(groups.iter().map(|it| group(it, arrangement)))
        )
    };
    groups.chunks(columns * rows).enumerate().map(part).collect()
}

fn group(Group(items): &Group, arrangement: Arrangement) -> String {
    let html = |items: &[Item]| String::from_iter(items.iter().map(|it| item(it, arrangement)));
    let parts = items.chunk_by(|_, next| next.is_caption()).map(|part| match part {
        [Item::Drawing(_), captions @ ..] => {
            format!(
                "<figure>{}<figcaption>{}</figcaption></figure>",
                html(&part[..1]),
                html(captions)
            )
        }
        _ => html(part),
    });
    format!("<div>{}</div>\n", String::from_iter(parts))
}

fn item(item: &Item, arrangement: Arrangement) -> String {
    match item {
        Item::Drawing(Drawing { elements, width, height }) => format!(
            r#"<svg viewBox="0 0 {width} {height}" style="width:{:.1}pt" text-anchor="middle">{elements}</svg>"#,
            *width as f32 * arrangement.largest_scale()
        ),
        Item::Text(Paragraph { style: Style::Heading, text, .. }) => {
            format!("<h2>{}</h2>", escaped(text))
        }
        Item::Text(Paragraph { style, lead, text }) => {
            let class = if *style == Style::Note { " class=\"note\"" } else { "" };
            let lead = (!lead.is_empty()).then(|| format!("<b>{}</b>  ", escaped(lead)));
            format!("<p{class}>{}{}</p>", lead.unwrap_or_default(), escaped(text))
        }
        Item::Table(Table { rows }) => {
            let row = |(place, cells): (usize, &Vec<String>)| {
                let tag = if place == 0 { "th" } else { "td" };
                let cells = cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escaped(cell)));
                format!("<tr>{}</tr>", String::from_iter(cells))
            };
            format!("<table>{}</table>", String::from_iter(rows.iter().enumerate().map(row)))
        }
    }
}
