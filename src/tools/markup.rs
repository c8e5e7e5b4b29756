//! What the HTML and XML reports have in common.

use crate::source::printable;

const HEAD: &str = include_str!("../../assets/report-head.html");

/// Text as it must be written inside HTML or XML to stay text.
pub fn escaped(text: &str) -> String {
    let mut markup = String::new();
    for character in text.chars() {
        match character {
            '<' | '>' | '&' | '"' | '\'' | '\n' => markup += &format!("&#{};", u32::from(character)),
            _ => markup.push(printable(character)),
        }
    }
    markup
}

/// A whole page, which needs no other file. `title` is text, and `body` is HTML.
pub fn page(title: &str, body: &str) -> String {
    format!("{HEAD}<title>Rushlight: {}</title>\n{body}</html>\n", escaped(title))
}
