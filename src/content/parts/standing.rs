//! A status that a kind of creature has, always or at times.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Bearer, Condition, Status};
use crate::content::Rules;
use crate::source::capitalised;

/// It holds while all of `conditions` do, but not while all of `unless` do. The status alone stands for "always".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Standing {
    pub is: Status,
    #[serde(default, rename = "while")]
    pub conditions: Vec<Condition>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unless: Vec<Condition>,
}

impl Standing {
    pub fn check(&self) -> Result<(), String> {
        Condition::check_count(&self.conditions)?;
        Condition::check_count(&self.unless)?;
        self.is.check_suits(Bearer::Creature)
    }

    pub fn words(&self, rules: &Rules) -> String {
        let clauses =
            Condition::clause(&self.conditions).into_iter().chain([self.is.words(Bearer::Creature, rules)]);
        capitalised(&Vec::from_iter(clauses).join(", ")) + &Condition::exception(&self.unless) + "."
    }
}

impl Serialize for Standing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.conditions.is_empty() && self.unless.is_empty() {
            self.is.serialize(serializer)
        } else {
            Self::serialize(self, serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Standing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(StatusOrTable)
    }
}

struct StatusOrTable;

impl<'de> Visitor<'de> for StatusOrTable {
    type Value = Standing;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a status, or a table such as { is = \"stone\", while = [\"lit\"] }")
    }

    fn visit_str<E: de::Error>(self, status: &str) -> Result<Standing, E> {
        Ok(Standing { is: status.parse().map_err(E::custom)?, conditions: Vec::new(), unless: Vec::new() })
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Standing, A::Error> {
        Standing::deserialize(MapAccessDeserializer::new(table))
    }
}
