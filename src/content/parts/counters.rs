//! Counters, which are whole numbers with names, and the requirements that are made of them.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::source::{Name, OneOrMany};

/// No counter goes past this, either way.
pub const MOST_COUNT: i32 = 1_000_000;
const LONGEST_NAME: usize = 60;

/// A name that a requirement can read back.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Name")]
pub struct Counter(pub Name);

impl TryFrom<Name> for Counter {
    type Error = String;

    fn try_from(name: Name) -> Result<Self, String> {
        let text = name.as_str();
        let is_a_joint = |word| matches!(word, "not" | "and" | "or");
        if !(1..=LONGEST_NAME).contains(&text.chars().count()) {
            Err(format!("a counter's name has 1 to {LONGEST_NAME} characters"))
        } else if text.contains('|') || text.contains(" or ") {
            Err(format!(
                "`{text}` has an `or`, which conditions lack. Let two [[when]] tables set one counter, and test that"
            ))
        } else if text.contains(['<', '>', '=', '!', '&', ',']) || text.split(' ').any(is_a_joint) {
            Err(format!(
                "`{text}` is no counter's name. Write \"alarm\", and in a condition also \"not alarm\" or \"letter >= 3\"; for several, make a list, as in [\"key\", \"lamp\"]"
            ))
        } else {
            Ok(Self(name))
        }
    }
}

/// Each is 0 until it is changed, and those that are 0 are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters(BTreeMap<Name, i32>);

impl Counters {
    pub fn get(&self, name: &Name) -> i32 {
        self.0.get(name).copied().unwrap_or(0)
    }

    pub fn set(&mut self, name: &Name, count: i32) {
        match count {
            0 => self.0.remove(name),
            _ => self.0.insert(name.clone(), count.clamp(-MOST_COUNT, MOST_COUNT)),
        };
    }

    pub fn add(&mut self, name: &Name, more: i32) {
        self.set(name, self.get(name).saturating_add(more));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Name, i32)> {
        self.0.iter().map(|(name, &count)| (name, count))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sign {
    AtLeast,
    AtMost,
    Equal,
    Unequal,
    Over,
    Under,
}

/// With the longer spellings first, since the shorter are part of them.
const SIGNS: [(&str, Sign); 9] = [
    (">=", Sign::AtLeast),
    ("<=", Sign::AtMost),
    ("==", Sign::Equal),
    ("!=", Sign::Unequal),
    (">", Sign::Over),
    ("<", Sign::Under),
    ("=", Sign::Equal),
    ("≥", Sign::AtLeast),
    ("≤", Sign::AtMost),
];

/// Such as "alarm", "not alarm" or "letter >= 3".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Comparison {
    pub counter: Name,
    sign: Sign,
    number: i32,
}

impl Comparison {
    pub fn holds_at(&self, count: i32) -> bool {
        match self.sign {
            Sign::AtLeast => count >= self.number,
            Sign::AtMost => count <= self.number,
            Sign::Equal => count == self.number,
            Sign::Unequal => count != self.number,
            Sign::Over => count > self.number,
            Sign::Under => count < self.number,
        }
    }

    /// Whether it holds for any count from `least` to `most`.
    pub fn may_hold(&self, least: i32, most: i32) -> bool {
        [least, most, self.number.clamp(least, most)].into_iter().any(|count| self.holds_at(count))
    }

    /// The least count that it holds for, if all that it asks is to have so many.
    pub fn count_wanted(&self) -> Option<i32> {
        match (self.sign, self.number) {
            (Sign::Unequal, 0) => Some(1),
            (Sign::AtLeast | Sign::Equal, count @ 1..) => Some(count),
            (Sign::Over, count @ 0..) => Some(count.saturating_add(1)),
            _ => None,
        }
    }
}

impl TryFrom<String> for Comparison {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let compared = SIGNS.iter().find_map(|&(symbol, sign)| Some((typed.split_once(symbol)?, sign)));
        let (name, sign, number) = match compared {
            Some(((name, number), sign)) => {
                let cause =
                    |_| format!("in `{typed}`, a whole number must follow the sign, as in \"letter >= 3\"");
                (Name::new(name), sign, number.trim().parse().map_err(cause)?)
            }
            None => match Name::new(&typed).as_str().strip_prefix("not ") {
                Some(name) => (Name::new(name), Sign::Equal, 0),
                None => (Name::new(&typed), Sign::Unequal, 0),
            },
        };
        Ok(Self { counter: Counter::try_from(name)?.0, sign, number })
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { counter, sign, number } = self;
        let (symbol, _) = SIGNS.iter().find(|(_, its)| its == sign).expect("each sign has a symbol");
        match (sign, number) {
            (Sign::Unequal, 0) => write!(out, "{counter}"),
            (Sign::Equal, 0) => write!(out, "not {counter}"),
            _ => write!(out, "{counter} {symbol} {number}"),
        }
    }
}

impl From<Comparison> for String {
    fn from(comparison: Comparison) -> Self {
        comparison.to_string()
    }
}

/// All of its comparisons must hold. With none, it always does.
pub type Requirement = OneOrMany<Comparison>;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_holds_for_its_own_counts_and_is_written_as_it_reads() {
        for (typed, holds_for) in [
            ("Brass_Key", [true, false, true, true]),
            ("NOT alarm", [false, true, false, false]),
            ("a>=1", [false, false, true, true]),
            ("a <= -1", [true, false, false, false]),
            ("a = 2", [false, false, false, true]),
            ("a != 2", [true, true, true, false]),
            ("a > 1", [false, false, false, true]),
            ("a < 1", [true, true, false, false]),
        ] {
            let comparison = Comparison::try_from(typed.to_owned()).unwrap();
            assert_eq!([-1, 0, 1, 2].map(|count| comparison.holds_at(count)), holds_for, "{typed}");
            assert_eq!(Comparison::try_from(comparison.to_string()), Ok(comparison));
        }
    }

    #[test]
    fn what_looks_like_code_is_refused_with_the_mend() {
        for typed in ["a and b", "!alarm", "a >= b", "a || b", "not a > 1", "", "a, b"] {
            assert!(Comparison::try_from(typed.to_owned()).is_err(), "{typed}");
        }
    }
}
