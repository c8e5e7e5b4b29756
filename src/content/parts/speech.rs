//! What a friendly creature says, and how the player may answer.

use serde::{Deserialize, Serialize};

use super::{Effect, Effects, Passage, Requirement, Target};

/// As many as a menu has digits for.
const MOST_CHOICES: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { text = \"Good evening.\" }")]
pub struct Speech {
    #[serde(default, rename = "if")]
    pub only_if: Requirement,
    pub text: Passage,
    #[serde(default, rename = "do")]
    pub effects: Effects,
    #[serde(default)]
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { text = \"Yes\", do = { set = \"agreed\" } }")]
pub struct Choice {
    #[serde(default, rename = "if")]
    pub only_if: Requirement,
    pub text: Passage,
    #[serde(default, rename = "do")]
    pub effects: Effects,
}

impl Speech {
    /// Its own, and those of every choice.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.effects.all().chain(self.choices.iter().flat_map(|choice| choice.effects.all()))
    }

    pub fn requirements(&self) -> impl Iterator<Item = &Requirement> {
        [&self.only_if].into_iter().chain(self.choices.iter().map(|choice| &choice.only_if))
    }

    pub fn check(&self) -> Result<(), String> {
        if self.choices.len() > MOST_CHOICES {
            return Err(format!("a line has at most {MOST_CHOICES} `choices`"));
        }
        self.choices.iter().try_for_each(|choice| choice.effects.check(Target::Player))?;
        self.effects.check(Target::Player)
    }
}
