//! Enums that a file gives as a word, such as `"hunts"`, or as a table of one key, such as `{ heal = 2 }`.
//!
//! serde reads this form by itself, but wants each word spelt exactly and offers no correction.

use std::fmt;

use serde::de::value::MapDeserializer;
use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error, IgnoredAny, IntoDeserializer, MapAccess, VariantAccess,
    Visitor,
};

use super::{Name, unknown};

/// Implements serde's traits for an enum that derives them with `#[serde(remote = "Self")]`.
macro_rules! word_or_table {
    ($type:ident as $what:literal) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Self::serialize(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                Self::deserialize($crate::source::WordOrTable { what: $what, input })
            }
        }
    };
}
pub(crate) use word_or_table;

pub struct WordOrTable<D> {
    /// What messages call the enum.
    pub what: &'static str,
    pub input: D,
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for WordOrTable<D> {
    type Error = D::Error;

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        words: &'static [&'static str],
        of_the_enum: V,
    ) -> Result<V::Value, D::Error> {
        self.input.deserialize_any(Choices { what: self.what, words, of_the_enum })
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.input.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

struct Choices<V> {
    what: &'static str,
    words: &'static [&'static str],
    of_the_enum: V,
}

impl<V> Choices<V> {
    fn find<E: Error>(&self, typed: &str) -> Result<&'static str, E> {
        let (wanted, names) =
            (Name::new(typed), Vec::from_iter(self.words.iter().map(|word| Name::new(word))));
        let index = names.iter().position(|name| *name == wanted);
        index
            .map(|index| self.words[index])
            .ok_or_else(|| E::custom(unknown(self.what, wanted.as_str(), names.iter().map(Name::as_str))))
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Choices<V> {
    type Value = V::Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the name of one {}, or a table with that name as its only key", self.what)
    }

    fn visit_str<E: Error>(self, typed: &str) -> Result<V::Value, E> {
        let word = self.find(typed)?;
        self.of_the_enum.visit_enum(Chosen::<EmptyTable<E>> { word, table: None })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<V::Value, A::Error> {
        let not_one =
            format!("each {} needs a {{ table }} of its own, with its name as the only key", self.what);
        let typed: String = table.next_key()?.ok_or_else(|| A::Error::custom(&not_one))?;
        let word = self.find(&typed)?;
        let value = self.of_the_enum.visit_enum(Chosen { word, table: Some(&mut table) })?;
        match table.next_key::<IgnoredAny>()? {
            Some(_) => Err(A::Error::custom(not_one)),
            None => Ok(value),
        }
    }
}

type EmptyTable<'de, E> = MapDeserializer<'de, std::iter::Empty<((), ())>, E>;

/// A word, and the table that is about to give its value, unless the word stood alone.
struct Chosen<A> {
    word: &'static str,
    table: Option<A>,
}

impl<'de, A: MapAccess<'de>> EnumAccess<'de> for Chosen<A> {
    type Error = A::Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), A::Error> {
        Ok((seed.deserialize(self.word.into_deserializer())?, self))
    }
}

impl<'de, A: MapAccess<'de>> VariantAccess<'de> for Chosen<A> {
    type Error = A::Error;

    fn unit_variant(self) -> Result<(), A::Error> {
        match self.table {
            Some(_) => {
                Err(A::Error::custom(format!("`{0}` takes no value; write \"{0}\"", Name::new(self.word))))
            }
            None => Ok(()),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, A::Error> {
        match self.table {
            Some(mut table) => table.next_value_seed(seed),
            None => seed.deserialize(EmptyTable::<A::Error>::new(std::iter::empty())).map_err(|cause| {
                let (word, cause) = (self.word, cause.to_string());
                A::Error::custom(format!(
                    "`{word}` needs a value, as in {{ {word} = ... }}: {}",
                    cause.trim_end()
                ))
            }),
        }
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, A::Error> {
        self.newtype_variant_seed(AnyValue(visitor))
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, A::Error> {
        self.newtype_variant_seed(AnyValue(visitor))
    }
}

struct AnyValue<V>(V);

impl<'de, V: Visitor<'de>> DeserializeSeed<'de> for AnyValue<V> {
    type Value = V::Value;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<V::Value, D::Error> {
        input.deserialize_any(self.0)
    }
}
