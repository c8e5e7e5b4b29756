//! Effects as a file gives them: a word, a table of any number, or a list of either.

use std::fmt;
use std::ops::Deref;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::effect::Conditional;
use super::{Effect, Target};
use crate::source::OneOrMany;

const MOST_EFFECTS: usize = 32;

/// They happen in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effects(pub Vec<Effect>);

impl Effects {
    /// All that may happen, whichever way each `if` goes.
    pub fn all(&self) -> impl Iterator<Item = &Effect> {
        self.iter().flat_map(Effect::with_its_branches)
    }

    pub fn check(&self, target: Target) -> Result<(), String> {
        if self.all().count() > MOST_EFFECTS {
            return Err(format!("at most {MOST_EFFECTS} effects can happen at once"));
        }
        self.iter().try_for_each(|effect| effect.check(target))
    }

    /// For a field that is a plain list.
    pub fn as_a_list<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Effect>, D::Error> {
        Ok(Self::deserialize(input)?.0)
    }
}

impl Deref for Effects {
    type Target = [Effect];

    fn deref(&self) -> &[Effect] {
        &self.0
    }
}

impl Serialize for Effects {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        OneOrMany(Vec::from_iter(self.iter())).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Effects {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(AnyForm).map(Self)
    }
}

/// The keys of a table have no order, so its effects take this one.
fn place_in_a_table(effect: &Effect) -> u8 {
    match effect {
        Effect::Say(_) | Effect::Page(_) | Effect::Sound(_) => 0,
        Effect::Take(_) | Effect::Clear(_) => 1,
        Effect::Set(_) => 2,
        Effect::Go(_) | Effect::Win(_) | Effect::Lose(_) => 4,
        _ => 3,
    }
}

struct AnyForm;

impl<'de> Visitor<'de> for AnyForm {
    type Value = Vec<Effect>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a table of effects, such as { set = \"alarm\" }, or a list of such tables")
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<Vec<Effect>, E> {
        Ok(vec![<Effect as Deserialize>::deserialize(word.into_deserializer())?])
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vec<Effect>, A::Error> {
        let parts = Vec::<Effects>::deserialize(SeqAccessDeserializer::new(list))?;
        Ok(parts.into_iter().flat_map(|part| part.0).collect())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Vec<Effect>, A::Error> {
        let (mut effects, mut only_if, mut listed, mut otherwise) = (Vec::new(), None, Vec::new(), None);
        while let Some(key) = table.next_key::<String>()? {
            match key.as_str() {
                "if" => only_if = Some(table.next_value()?),
                "do" => Effects(listed) = table.next_value()?,
                "else" => otherwise = Some(table.next_value::<Effects>()?),
                "give" => effects.push(table.next_value_seed(ThingsOrStatus)?),
                _ => {
                    let entry = OneEntry { key: Some(key), table: &mut table };
                    effects.push(<Effect as Deserialize>::deserialize(MapAccessDeserializer::new(entry))?);
                }
            }
        }
        effects.sort_by_key(place_in_a_table);
        effects.append(&mut listed);
        match (only_if, otherwise) {
            (None, None) => Ok(effects),
            (None, Some(_)) => Err(Error::custom("an `else` needs an `if` in the same table")),
            (Some(only_if), otherwise) => Ok(vec![Effect::If(Box::new(Conditional {
                only_if,
                then: effects,
                otherwise: otherwise.unwrap_or_default().0,
            }))]),
        }
    }
}

/// The entry that `table` has come to, as a table of its own.
struct OneEntry<'a, A> {
    key: Option<String>,
    table: &'a mut A,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for OneEntry<'_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        self.key.take().map(|key| seed.deserialize(key.into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.table.next_value_seed(seed)
    }
}

/// What follows `give`.
struct ThingsOrStatus;

impl<'de> DeserializeSeed<'de> for ThingsOrStatus {
    type Value = Effect;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Effect, D::Error> {
        input.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ThingsOrStatus {
    type Value = Effect;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an item's name, a list of them, or { status = \"dazed\", turns = 2 }")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Effect, E> {
        OneOrMany::deserialize(name.into_deserializer()).map(Effect::Hand)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, names: A) -> Result<Effect, A::Error> {
        OneOrMany::deserialize(SeqAccessDeserializer::new(names)).map(Effect::Hand)
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Effect, A::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Given {
            status: super::Status,
            #[serde(deserialize_with = "super::numbers::turns")]
            turns: u32,
        }
        let Given { status, turns } = Given::deserialize(MapAccessDeserializer::new(table))?;
        Ok(Effect::Give { status, turns })
    }
}
