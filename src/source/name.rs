//! Names as people type them: in any letter case, with spaces, `-` and `_` alike.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::grid::Direction;

/// A name in its one canonical spelling: lower case, with single spaces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        capitalised(&self.0)
    }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl From<String> for Name {
    fn from(typed: String) -> Self {
        Self::new(&typed)
    }
}

/// The order of the text. The rules look names up all the time, and the first letter mostly settles it.
impl Ord for Name {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.as_bytes().first().cmp(&other.0.as_bytes().first()).then_with(|| self.0.cmp(&other.0))
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// So that a map can be searched for a name that the code spells canonically, without making one.
impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// The choice that `typed` is most likely a slip for, if any is near enough.
pub fn nearest<'a>(typed: &str, choices: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let wanted = Name::new(typed);
    let slips =
        choices.map(|choice| (strsim::osa_distance(wanted.as_str(), Name::new(choice).as_str()), choice));
    slips.min().filter(|&(slips, _)| slips <= (wanted.as_str().len() + 1) / 3).map(|(_, choice)| choice)
}

/// Says that `typed` is no known `what`, and offers the nearest choice, or else says what the choices are.
pub fn unknown<'a>(what: &str, typed: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 24;
    /// Only a user's own names are more than this.
    const MOST_NAMED: usize = 64;
    const LISTS: [(&str, &str); 7] = [
        ("creature", "creatures"),
        ("item", "items"),
        ("tile", "tiles"),
        ("light kind", "lights"),
        ("rule", "rules"),
        ("line of text", "text"),
        ("sound", "sounds"),
    ];
    // Comparing spellings is quadratic, and nobody mistypes a name by a thousand letters.
    let typed: String = typed.chars().take(60).collect();
    let wanted = Name::new(&typed);
    let choices: Vec<&str> = choices.into_iter().collect();
    // Half a name, such as `hound`, is as common a slip as a misspelt one.
    let has_word = |choice: &&&str| format!(" {} ", Name::new(choice)).contains(&format!(" {wanted} "));
    let likely: Vec<&str> = match nearest(&typed, choices.iter().copied()) {
        Some(choice) => vec![choice],
        None => choices.iter().filter(has_word).take(3).copied().collect(),
    };
    if !likely.is_empty() {
        return format!("unknown {what} `{typed}`; did you mean `{}`?", likely.join("` or `"));
    }
    let advice = match LISTS.iter().find(|(listed, _)| *listed == what) {
        Some((_, kind)) if choices.len() > LISTED => format!("`rushlight list {kind}` prints the choices"),
        _ if choices.is_empty() => "there is none".to_owned(),
        _ => format!("the choices are `{}`", choices[..choices.len().min(MOST_NAMED)].join("`, `")),
    };
    format!("unknown {what} `{typed}`; {advice}")
}

/// Declares an enum that files and flags spell as words, which are matched as [`Name`]s.
macro_rules! keywords {
    ($(#[$meta:meta])* pub enum $type:ident as $what:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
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

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_any($crate::source::OneOf(&[$($word),+], str::parse))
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

/// Reads one of these words while the parser is still on it, so that a wrong one gets its position.
pub struct OneOf<T>(pub &'static [&'static str], pub fn(&str) -> Result<T, String>);

impl<T> serde::de::Visitor<'_> for OneOf<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "one of \"{}\"", self.0.join("\", \""))
    }

    fn visit_str<E: serde::de::Error>(self, typed: &str) -> Result<T, E> {
        self.1(typed).map_err(E::custom)
    }
}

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
