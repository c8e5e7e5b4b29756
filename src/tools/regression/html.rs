//! One self-contained page that shows every failure.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::references::PAGE_TITLE;
use super::verdict::Png;
use super::{Report, Verdict};
use crate::tools::markup::{self, escaped};

/// Small pictures are enlarged by a whole factor, to about this many pixels across.
const SHOWN_WIDTH: u32 = 640;

pub fn page(report: &Report) -> String {
    let sections: String = report.failures().map(section).collect();
    let body = format!(
        "<h1>{}</h1>\n<p>Adapter: {}. If a change is meant, run again with <code>--update</code>.</p>\n{sections}",
        report.tally(),
        escaped(report.drawn_by()),
    );
    markup::page(PAGE_TITLE, &body)
}

fn section(verdict: &Verdict) -> String {
    let evidence = &verdict.evidence;
    let all = || [&evidence.expected, &evidence.actual].into_iter().flatten();
    let width = all().map(|png| png.size.0).max().unwrap_or(1);
    let height = all().map(|png| png.size.1).max().unwrap_or(1);
    // Pictures of two sizes share one scale, so that their tiles line up.
    let image = |png: &Png, role: &str| {
        let share = 100.0 * f64::from(png.size.0) / f64::from(width);
        format!(
            r#"<img class="{role}" alt="{role}" style="width:{share:.3}%" src="data:image/png;base64,{}">"#,
            STANDARD.encode(&png.bytes)
        )
    };
    let figure = |caption: &str, images: String, controls: &str| {
        let shown = width * (SHOWN_WIDTH / width.max(height)).max(1);
        format!(
            "<figure style=\"width:{shown}px\"><figcaption>{caption}</figcaption>\
             <div class=\"stack\" style=\"aspect-ratio:{width}/{height}\">{images}</div>{controls}</figure>\n"
        )
    };
    let pictures = match (&evidence.expected, &evidence.actual) {
        (Some(expected), Some(actual)) => figure(
            "<span>◀ expected</span><span>actual ▶</span>",
            format!("{}<div class=\"wipe\">{}</div>", image(expected, "expected"), image(actual, "actual")),
            r#"<input type="range" value="50" step="0.1" aria-label="Wipe from expected to actual">"#,
        ),
        (None, Some(actual)) => figure("actual", image(actual, "actual"), ""),
        (_, None) => String::new(),
    };
    let diff = evidence
        .diff
        .as_ref()
        .map(|diff| figure("changed pixels", image(diff, "diff"), ""))
        .unwrap_or_default();
    format!(
        "<section><h2>{}</h2>\n<pre>{}</pre>\n<div class=\"pictures\">{pictures}{diff}</div></section>\n",
        escaped(&verdict.name()),
        escaped(&verdict.findings.join("\n")),
    )
}
