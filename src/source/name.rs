//! Names as people type them: in any letter case, with spaces, `-` and `_` alike.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::grid::Direction;

/// A name in its one canonical spelling: lower case, with single spaces.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(Arc<str>);

impl Name {
    pub fn new(typed: &str) -> Self {
        let is_gap = |character: char| character.is_whitespace() || matches!(character, '-' | '_');
        let words: Vec<&str> = typed.split(is_gap).filter(|word| !word.is_empty()).collect();
        Self(words.join(" ").to_lowercase().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name as it starts a sentence.
    pub fn capitalised(&self) -> String {
        let mut characters = self.0.chars();
        characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
    }
}

impl From<String> for Name {
    fn from(typed: String) -> Self {
        Self::new(&typed)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Says that `typed` is no known `what`, and offers the nearest choice, or else the first few.
pub fn unknown<'a>(what: &str, typed: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 24;
    // Comparing spellings is quadratic, and nobody mistypes a name by a thousand letters.
    let typed: String = typed.chars().take(60).collect();
    let wanted = Name::new(&typed);
    let choices: Vec<&str> = choices.into_iter().collect();
    let nearest = choices
        .iter()
        .map(|choice| (strsim::osa_distance(wanted.as_str(), Name::new(choice).as_str()), choice))
        .min()
        .filter(|&(slips, _)| slips <= (wanted.as_str().len() + 1) / 3);
    match nearest {
        Some((_, choice)) => format!("unknown {what} `{typed}`; did you mean `{choice}`?"),
        None => {
            let more = if choices.len() > LISTED { " and more" } else { "" };
            let listed = choices[..choices.len().min(LISTED)].join("`, `");
            format!("unknown {what} `{typed}`; the choices are `{listed}`{more}")
        }
    }
}

/// Declares an enum that files and flags spell as words, which are matched as [`Name`]s.
macro_rules! keywords {
    ($(#[$meta:meta])* pub enum $type:ident as $what:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "String")]
        pub enum $type {
            $($(#[$variant_meta])* #[serde(rename = $word)] $variant,)+
        }

        impl $type {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }

        impl std::str::FromStr for $type {
            type Err = String;

            fn from_str(typed: &str) -> Result<Self, String> {
                let name = $crate::source::Name::new(typed);
                let found = Self::ALL.iter().find(|choice| $crate::source::Name::new(choice.word()) == name);
                found.copied().ok_or_else(|| $crate::source::unknown($what, typed, [$($word),+]))
            }
        }

        impl TryFrom<String> for $type {
            type Error = String;

            fn try_from(typed: String) -> Result<Self, String> {
                typed.parse()
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str(self.word())
            }
        }
    };
}
pub(crate) use keywords;

impl Serialize for Direction {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.abbreviation())
    }
}

impl<'de> Deserialize<'de> for Direction {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let typed = String::deserialize(deserializer)?;
        let squashed = |text: &str| Name::new(text).as_str().replace(' ', "");
        Self::ALL
            .into_iter()
            .find(|direction| {
                [direction.abbreviation(), direction.name()].map(squashed).contains(&squashed(&typed))
            })
            .ok_or_else(|| serde::de::Error::custom(unknown("direction", &typed, Self::ALL.map(Self::name))))
    }
}

/// Rewords serde's messages in the terms of someone who is editing a file.
pub(super) fn reword(message: &str) -> String {
    if let Some(key) = unknown_key(message) {
        let choices = message.rsplit_once(", expected ").map_or("", |(_, choices)| choices);
        return unknown("key", key, choices.split('`').skip(1).step_by(2));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spelling_is_canonical() {
        for typed in ["Ember Hound", "ember_hound", " EMBER--hound "] {
            assert_eq!(Name::new(typed).as_str(), "ember hound");
        }
    }

    #[test]
    fn a_near_miss_is_offered_and_a_far_one_gets_the_list() {
        let choices = ["radius", "height"];
        assert_eq!(unknown("key", "raduis", choices), "unknown key `raduis`; did you mean `radius`?");
        assert_eq!(unknown("key", "size", choices), "unknown key `size`; the choices are `radius`, `height`");
    }
}
