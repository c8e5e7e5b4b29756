//! A designer's own words.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

const MOST_CHARACTERS: usize = 2000;

/// Copies share the text, since one legend entry may be placed thousands of times.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Passage(Arc<str>);

impl TryFrom<String> for Passage {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.chars().count() > MOST_CHARACTERS {
            return Err(format!("this text is past the limit of {MOST_CHARACTERS} characters"));
        }
        Ok(Self(text.trim().into()))
    }
}

impl Passage {
    /// Whatever it has in braces.
    pub fn blanks(&self) -> impl Iterator<Item = &str> {
        self.split_inclusive('}').filter_map(|piece| Some(piece.strip_suffix('}')?.rsplit_once('{')?.1))
    }
}

impl Deref for Passage {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}
