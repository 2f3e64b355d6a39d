//! The keys of a rule: how they are read, and their schema.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, Visitor};

use super::{Basis, Citation, Rule};
use crate::input::{Many, Map};
use crate::ruleset::clause::ClauseWords;
use crate::text::names::unknown;
use crate::vocabulary::When;

const KEYS: [&str; 9] =
    ["says", "cites", "catalogued", "inferred", "conjecture", "house", "not-played", "when", "alternatives"];

/// Reads a key, and refuses an unknown one while the reader still stands on its line.
struct Key;

impl<'de> DeserializeSeed<'de> for Key {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for Key {
    type Value = &'static str;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<Self::Value, E> {
        let known = || KEYS.iter().chain(ClauseWords::KEYS).copied();
        known().find(|&known| known == key).ok_or_else(|| E::custom(unknown("key", key, known())))
    }
}

// By hand, because `flatten` would lose the line of every error inside a clause.
impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Fields;

        impl<'de> Visitor<'de> for Fields {
            type Value = Rule;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a rule: a map with `says`, a basis and a clause")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Rule, A::Error> {
                let mut rule = Rule::default();
                while let Some(key) = map.next_key_seed(Key)? {
                    match key {
                        "says" => rule.says = map.next_value()?,
                        "cites" => rule.cites = map.next_value()?,
                        "catalogued" => rule.grounds.push((Basis::Catalogued, map.next_value()?)),
                        "inferred" => rule.grounds.push((Basis::Inferred, map.next_value()?)),
                        "conjecture" => rule.grounds.push((Basis::Conjecture, map.next_value()?)),
                        "house" => rule.grounds.push((Basis::House, map.next_value()?)),
                        "not-played" => rule.not_played = map.next_value()?,
                        "when" => rule.when = map.next_value()?,
                        "alternatives" => rule.alternatives = map.next_value()?,
                        clause => rule.clauses.extend(ClauseWords::read(clause, &mut map)?),
                    }
                }
                Ok(rule)
            }
        }

        deserializer.deserialize_map(Fields)
    }
}

impl JsonSchema for Rule {
    fn schema_name() -> Cow<'static, str> {
        "Rule".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let own = KEYS.map(|key| match key {
            "cites" => (key, generator.subschema_for::<Many<Citation>>()),
            "when" => (key, generator.subschema_for::<When>()),
            "alternatives" => (key, generator.subschema_for::<Vec<Self>>()),
            _ => (key, generator.subschema_for::<String>()),
        });
        let all = own.into_iter().chain(ClauseWords::schemas(generator));
        let properties: Map<Schema> = all.map(|(key, schema)| (key.to_owned(), schema)).collect();
        json_schema!({"type": "object", "properties": properties, "additionalProperties": false})
    }
}
