//! serde's messages, in the terms of someone who is editing a file.

use super::unknown;

pub fn reword(message: &str) -> String {
    if let Some(key) = unknown_key(message) {
        let choices = message.rsplit_once(", expected ").map_or("", |(_, choices)| choices);
        return unknown("key", key, choices.split('`').skip(1).step_by(2));
    }
    // What follows is the name of a Rust type.
    if let Some((found, _)) = message.rsplit_once(", expected struct ") {
        return reword(&format!("{found}, expected a table of keys and values"));
    }
    const PLAIN: [(&str, &str); 13] = [
        ("missing field", "missing key"),
        ("duplicate field", "repeated key"),
        ("invalid type: ", "found "),
        ("invalid value: ", "found "),
        ("found map", "found a table"),
        ("found sequence", "found a list"),
        ("expected a map", "expected a table"),
        ("expected a sequence", "expected a list"),
        ("expected a boolean", "expected true or false, without quotes"),
        ("expected f64", "expected a number"),
        ("expected i32", "expected a whole number"),
        ("expected u32", "expected a whole number, 0 or more"),
        ("expected u64", "expected a whole number, 0 or more"),
    ];
    PLAIN.iter().fold(message.to_owned(), |message, (jargon, plain)| message.replace(jargon, plain))
}

pub(super) fn unknown_key(message: &str) -> Option<&str> {
    Some(message.strip_prefix("unknown field `")?.rsplit_once("`, expected ")?.0)
}
