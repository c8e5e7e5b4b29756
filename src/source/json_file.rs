//! JSON into typed structs.

use serde::Deserialize;

use super::wording::reword;
use super::{Diagnostic, Source};

impl Source {
    /// JSON that people type, with comments and trailing commas.
    ///
    /// `T` must deny unknown fields all the way down: skipping a deeply nested value overflows
    /// the parser's stack.
    pub fn json<'a, T: Deserialize<'a>>(&'a self) -> Result<T, Diagnostic> {
        json5::from_str(&self.text).map_err(|error| {
            let message = error.to_string();
            let Some(position) = error.position() else {
                return self.error_at(self.text.trim_end().len(), reword(&message));
            };
            let cause = message.strip_suffix(&format!(" at {position}")).unwrap_or(&message);
            self.error_on(position.line, position.column, reword(cause))
        })
    }

    /// JSON that a program wrote. Keys that `T` lacks are skipped, however deep they go.
    pub fn written_json<'a, T: Deserialize<'a>>(&'a self) -> Result<T, Diagnostic> {
        serde_json::from_str(&self.text).map_err(|error| {
            if error.is_eof() {
                return self.error_at(self.text.trim_end().len(), "the file ends too soon, as if cut short");
            }
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let line: usize =
                self.text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
            self.error_at(line + error.column().saturating_sub(1), reword(cause))
        })
    }
}
