//! The study sheet that is written when no layout is chosen: one page with no script and no outside file.

use super::diagram::Diagram;
use super::line::NumberedLine;
use super::sheet::{Sheet, SheetLine, SheetOption, SheetSource};
use super::svg::svg;
use super::{Options, escaped};
use crate::record::tree::{NodeId, Tree};
use crate::record::{GameInfo, comment, node_move, node_name};
use crate::study::rating::{Evaluation, LadderValues};
use crate::study::wording::node_title;
use crate::task::{Cancelled, Progress};

const STYLE: &str = "body{font:11pt/1.45 Georgia,serif;max-width:48em;margin:2em auto;padding:0 1em;color:#111}\
    h1{font-size:1.6em;margin:1em 0 .2em}h2{font-size:1.15em;margin:0 0 .3em}\
    section{display:flex;gap:1.5em;align-items:flex-start;padding:1em 0;border-top:1px solid #999;break-inside:avoid}\
    section.minor{border-color:#ddd}.minor h2{font-size:1em}svg{flex:none;width:44%;height:auto}.minor svg{width:36%;margin-left:8%}\
    div{min-width:0}p{margin:.3em 0;white-space:pre-wrap;overflow-wrap:anywhere}.value{font-weight:bold}\
    @page{margin:18mm}@media print{body{margin:0;max-width:none}}";

struct StudySheet<'a> {
    tree: &'a Tree,
    evaluation: &'a Evaluation,
    options: &'a Options,
    top: NodeId,
    info: GameInfo,
}

pub fn sheet(
    tree: &Tree,
    evaluation: &Evaluation,
    tops: &[NodeId],
    options: &Options,
    progress: &Progress,
) -> Result<String, Cancelled> {
    let (mut title, mut body) = (None, String::new());
    for (index, &top) in tops.iter().enumerate() {
        progress.report(index, tops.len())?;
        let info = GameInfo::of(tree, top);
        let heading = escaped(&info.headline().unwrap_or_else(|| "Study sheet".to_owned()));
        body += &format!(
            "<h1>{heading}</h1>\n{}",
            StudySheet { tree, evaluation, options, top, info }.sections()
        );
        title.get_or_insert(heading);
    }
    Ok(format!(
        "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\
         <title>{}</title><style>{STYLE}</style></head><body>\n{body}<p>Values are from Black's side.</p></body></html>\n",
        title.unwrap_or_default()
    ))
}

impl StudySheet<'_> {
    fn sections(&self) -> String {
        let Sheet { start, options, left_out } = SheetSource {
            tree: self.tree,
            evaluation: self.evaluation,
            top: self.top,
            options: self.options,
        }
        .sheet();
        let name = |it: &SheetLine| node_title(self.tree.properties(it.choice), self.info.size);
        let mut html = self.section("The position", "", &start, self.top);
        for (number, SheetOption { best, departures }) in (1..).zip(&options) {
            let heading = format!("{number}. {}", name(best));
            html += &self.section(&heading, "", &best.line, best.first_new);
            for (place, departure) in (1..).zip(departures) {
                let heading = format!("{number}.{place} {} instead", name(departure));
                html += &self.section(&heading, "minor", &departure.line, departure.first_new);
            }
        }
        if left_out > 0 {
            html += &format!("<p>{left_out} more variations are not shown.</p>\n");
        }
        html
    }

    /// Writes one section: a diagram of `line`, the value of `head`, and the comments from `head`
    /// on.
    fn section(&self, heading: &str, class: &str, line: &NumberedLine, head: NodeId) -> String {
        let NumberedLine { nodes: line, numbers, .. } = line;
        let summary = &self.evaluation[head];
        let mut value = match summary.provisional() {
            Some(value) => {
                format!("Value {value}{}", if summary.is_unrated() { " (provisional)" } else { "" })
            }
            None => "Not rated".to_owned(),
        };
        let ladder = line.last().and_then(|&end| LadderValues::of(self.tree.properties(end)));
        value.extend(ladder.map(|values| format!("; {values}")));
        value.extend(self.evaluation.is_left_out(self.tree, head).then_some("; a what-if"));
        let mut comments = String::new();
        let mut unused_numbers = numbers.iter();
        for &node in [self.top].iter().chain(line) {
            let properties = self.tree.properties(node);
            let played = node_move(properties, self.info.size).filter(|_| node != self.top);
            let numbered = played.and_then(|played| Some((played, unused_numbers.next()?)));
            let text = node_name(properties)
                .into_iter()
                .chain([comment(properties)])
                .collect::<Vec<_>>()
                .join(" ");
            if node >= head && !text.trim().is_empty() {
                let lead = numbered
                    .map(|(played, number)| format!("<b>{} {number}:</b> ", played.color))
                    .unwrap_or_default();
                comments += &format!("<p>{lead}{}</p>", escaped(text.trim()));
            }
        }
        let drawing =
            svg(&Diagram::of(self.tree, self.top, line, numbers, self.options.whole_board));
        format!(
            "<section class=\"{class}\">{drawing}<div><h2>{}</h2><p class=\"value\">{value}</p>{comments}</div></section>\n",
            escaped(heading)
        )
    }
}
