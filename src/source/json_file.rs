//! JSON, with comments and trailing commas, into typed structs.

use serde::Deserialize;

use super::wording::reword;
use super::{Diagnostic, Source};

impl Source {
    /// `T` must deny unknown fields all the way down: skipping a deeply nested value overflows
    /// the parser's stack.
    pub fn json<'a, T: Deserialize<'a>>(&'a self) -> Result<T, Diagnostic> {
        json5::from_str(&self.text).map_err(|error| {
            let message = error.to_string();
            let Some(position) = error.position() else {
                return self.error_at(self.text.trim_end().len(), reword(&message));
            };
            let cause = message.strip_suffix(&format!(" at {position}")).unwrap_or(&message);
            let line = self.text.lines().nth(position.line).unwrap_or("");
            self.error(reword(cause)).at(position.line, position.column, line)
        })
    }
}
