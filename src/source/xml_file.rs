//! XML as a tree, and its attributes as numbers.

use std::str::FromStr;

use roxmltree::{Document, Error, Node, ParsingOptions};

use super::{Diagnostic, Source};

/// A node takes many times the bytes that it is written in.
const MOST_NODES: u32 = 2_000_000;

impl Source {
    pub fn xml(&self) -> Result<Document<'_>, Diagnostic> {
        // Old files name a DTD, which is harmless unless it declares text to be repeated.
        let allow_dtd = !self.text.contains("<!ENTITY");
        let options = ParsingOptions { allow_dtd, nodes_limit: MOST_NODES, ..ParsingOptions::default() };
        Document::parse_with_options(&self.text, options).map_err(|error| match error {
            Error::NodesLimitReached => {
                self.error(format!("the file is past the limit of {MOST_NODES} XML nodes"))
            }
            Error::UnexpectedEndOfStream | Error::UnclosedRootNode | Error::NoRootNode => {
                self.error_at(self.text.trim_end().len(), "the file ends too soon, as if cut short")
            }
            error => {
                let (place, message) = (error.pos(), error.to_string());
                let cause =
                    format!("this is not sound XML: {}", message.replace(&format!(" at {place}"), ""));
                self.error_on(place.row as usize - 1, place.col as usize - 1, cause)
            }
        })
    }

    pub fn error_in(&self, node: Node, cause: impl ToString) -> Diagnostic {
        self.error_at(node.range().start, cause)
    }

    pub fn number<T: FromStr>(&self, node: Node, attribute: &str) -> Result<Option<T>, Diagnostic> {
        let parse = |text: &str| {
            text.trim()
                .parse()
                .map_err(|_| self.error_in(node, format!("this `{attribute}` is not a number that fits")))
        };
        node.attribute(attribute).map(parse).transpose()
    }
}
