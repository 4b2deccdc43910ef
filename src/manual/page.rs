//! One page of the manual as HTML, with the list of contents beside it.

use pulldown_cmark::html::push_html;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::FRONT_PAGE;
use crate::export::escaped;

const STYLE: &str = include_str!("style.css");

/// Where a link to a Markdown page leads once that is HTML. Any other link stays as it is.
pub fn address(link: &str) -> String {
    match link.contains("://") {
        true => link.to_owned(),
        false => link.replace("README.md", FRONT_PAGE).replace(".md", ".html"),
    }
}

/// A heading's name in a link. It is GitHub's, so that the same links work in the repository.
fn anchor(heading: &str) -> String {
    let is_kept = |letter: char| letter.is_alphanumeric() || "-_ ".contains(letter);
    heading.to_lowercase().replace(|letter| !is_kept(letter), "").replace(' ', "-")
}

fn events(markdown: &str) -> Vec<Event<'_>> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES).collect()
}

/// The words of the heading or the link that `events` begins with.
fn words(events: &[Event]) -> String {
    let Some(Event::Start(tag)) = events.first() else { return String::new() };
    let inside = events.iter().take_while(|&event| *event != Event::End(tag.to_end()));
    String::from_iter(inside.map(|event| match event {
        Event::Text(text) | Event::Code(text) => text,
        Event::SoftBreak => " ",
        _ => "",
    }))
}

/// The front page's headings, and the link that begins each item or row under them.
fn list_of_contents(front_page: &str, shown: &str) -> String {
    let events = events(front_page);
    let top = "../".repeat(shown.matches('/').count());
    let mut html = format!("<a class=\"home\" href=\"{top}{FRONT_PAGE}\">Yomi manual</a>\n");
    let mut awaits_link = false;
    for (index, event) in events.iter().enumerate() {
        let words = || escaped(&words(&events[index..]));
        match event {
            Event::Start(Tag::Heading { .. }) if index > 0 => {
                html += &format!("<b>{}</b>\n", words())
            }
            Event::Start(Tag::Item | Tag::TableRow) => awaits_link = true,
            Event::End(TagEnd::Item | TagEnd::TableRow) => awaits_link = false,
            Event::Start(Tag::Link { dest_url, .. }) if std::mem::take(&mut awaits_link) => {
                let current = if **dest_url == *shown { " aria-current=\"page\"" } else { "" };
                let address = escaped(&address(dest_url));
                html += &format!("<a href=\"{top}{address}\"{current}>{}</a>\n", words());
            }
            _ => {}
        }
    }
    html
}

/// `name` is the page's path below `docs/`.
pub fn html(name: &str, markdown: &str, front_page: &str) -> String {
    let events = events(markdown);
    let for_web = events.iter().cloned().enumerate().map(|(index, mut event)| {
        match &mut event {
            Event::Start(Tag::Heading { id, .. }) => {
                *id = Some(anchor(&words(&events[index..])).into())
            }
            Event::Start(Tag::Link { dest_url, .. }) => *dest_url = address(dest_url).into(),
            _ => {}
        }
        event
    });
    let mut body = String::new();
    push_html(&mut body, for_web);
    let title = escaped(&words(&events));
    let contents = list_of_contents(front_page, name);
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title} - Yomi</title>\n<style>\n{STYLE}</style>\n\
         <nav>\n{contents}</nav>\n<main>\n{body}</main>\n</html>\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_links_to_web_pages_and_lists_the_contents_from_its_own_folder() {
        let front = "# Manual\nSee [this](prose.md).\n## Guides\n- [Drill](guides/drill.md), or [not](y.md)";
        let page = "# Drill & `learn`\n[Back](../README.md#guides) [Out](https://example.org/a.md)";
        let html = html("guides/drill.md", page, front);
        for expected in [
            "<title>Drill &#38; learn - Yomi</title>",
            "<b>Guides</b>\n<a href=\"../guides/drill.html\" aria-current=\"page\">Drill</a>\n</nav>",
            "<h1 id=\"drill--learn\">",
            "href=\"../index.html#guides\"",
            "href=\"https://example.org/a.md\"",
        ] {
            assert!(html.contains(expected), "{expected} is not in {html}");
        }
        assert!(!html.contains("prose.html"));
    }
}
