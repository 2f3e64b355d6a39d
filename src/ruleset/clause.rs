//! The executable part of a rule, as it is written.

use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::MapAccess;
use serde::{Deserialize, Serialize};

use crate::engine::clause::{Exchange, Facing, Followers};
use crate::input::{Many, Map};
use crate::vocabulary::{
    BoardPlan, Capturing, EncounterWords, EndingWords, FormationWords, LandingWords, LandmarkWords, MotionWords,
    PromotionWords, Sites,
};

macro_rules! clauses {
    ($($key:literal => $variant:ident($words:ty),)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize)]
        pub(crate) enum ClauseWords {
            $(#[serde(rename = $key)] $variant($words),)*
        }

        impl ClauseWords {
            pub const KEYS: &[&str] = &[$($key),*];

            pub fn key(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $key,)*
                }
            }

            pub(super) fn schemas(generator: &mut SchemaGenerator) -> Vec<(&'static str, Schema)> {
                vec![$(($key, generator.subschema_for::<$words>())),*]
            }

            /// Reads the value of `key` from a rule's map, if that is the key of a clause.
            pub(super) fn read<'de, A: MapAccess<'de>>(key: &str, map: &mut A) -> Result<Option<Self>, A::Error> {
                match key {
                    $($key => map.next_value().map(|words| Some(Self::$variant(words))),)*
                    _ => Ok(None),
                }
            }
        }
    };
}

clauses! {
    "board" => Board(Box<BoardPlan>),
    "landmarks" => Landmarks(Map<LandmarkWords>),
    "players" => Players(Vec<String>),
    "first" => First(String),
    "start" => Start(Map<Sites>),
    "array" => Array(Vec<String>),
    "set-up" => SetUp(SetUpWords),
    "pieces" => Pieces(Map<String>),
    "counters-each" => CountersEach(u8),
    "place" => Place(PlaceWords),
    "move" => Move(Many<MotionWords>),
    "capture" => Capture(Many<MotionWords>),
    "move-or-capture" => MoveOrCapture(Many<MotionWords>),
    "stays-in" => StaysIn(Map<Sites>),
    "royal" => Royal(String),
    "facing" => Facing(Facing),
    "exchange" => Exchange(Map<Exchange>),
    "defect" => Defect(DefectWords),
    "retaking" => Retaking(Retaking),
    "forbid" => Forbid(Box<ForbidWords>),
    "capturing" => Capturing(Capturing),
    "passing" => Passing(Passing),
    "promote" => Promote(PromotionWords),
    "remove-after" => RemoveAfter(Many<FormationWords>),
    "protect" => Protect(Protect),
    "all-protected" => AllProtected(AllProtected),
    "surrounded" => Surrounded(Surrounded),
    "sow" => Sow(SowWords),
    "harvest" => Harvest(HarvestWords),
    "die" => Die(Vec<u8>),
    "throw-picks" => ThrowPicks(BTreeMap<u8, Many<String>>),
    "opening-throw" => OpeningThrow(u8),
    "race" => Race(RaceWords),
    "meeting" => Meeting(Meeting),
    "landing" => Landing(LandingWords),
    "end" => End(Box<EndingWords>),
}

macro_rules! keywords {
    ($($name:ident { $($variant:ident),* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        pub(crate) enum $name { $($variant),* }
    )*};
}

keywords! {
    Passing { Allowed }
    Retaking { WinsBack }
    Protect { Formations }
    AllProtected { RemoveAny, RemoveNone }
    Surrounded { Captured }
    Meeting { Blocks, SendsBack }
    Finish { Exact, Any }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlaceWords {
    pub piece: Option<String>,
    pub on: Sites,
    pub beside: Option<String>,
    #[serde(default)]
    pub along: Many<String>,
    #[serde(default)]
    pub compulsory: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", default)]
pub(crate) struct ForbidWords {
    pub moving: Many<MotionWords>,
    pub capturing: Many<MotionWords>,
    pub taking: Option<EncounterWords>,
    pub jumping: Option<EncounterWords>,
    pub opening_with: Option<String>,
    pub placing_on: Option<Sites>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SetUpWords {
    pub then: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DefectWords {
    pub leader: String,
    pub wings: Vec<Sites>,
    pub followers: Followers,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct SowWords {
    pub round: Sites,
    pub from: Sites,
    #[serde(default)]
    pub skip_origin: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct HarvestWords {
    #[serde(rename = "in")]
    pub within: Sites,
    pub last_makes: Option<u8>,
    pub grown: Option<Growth>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Growth {
    pub from: u8,
    pub to: u8,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RaceWords {
    pub round: Sites,
    pub from: Option<Sites>,
    pub finish: Finish,
}

impl ClauseWords {
    /// The clause on one line, as it could be written in a file.
    pub fn to_yaml(&self) -> String {
        let value = serde_json::to_value(self).unwrap_or_default();
        let text = flow(&value).unwrap_or_default();
        text.strip_prefix('{').and_then(|text| text.strip_suffix('}')).unwrap_or(&text).to_owned()
    }
}

/// Flow-style YAML, leaving out what was not given.
pub(crate) fn flow(value: &serde_json::Value) -> Option<String> {
    use serde_json::Value;
    match value {
        Value::Null | Value::Bool(false) => None,
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(
            number
                .as_f64()
                .filter(|_| number.is_f64())
                .map_or_else(|| number.to_string(), |float| (float as f32).to_string()),
        ),
        Value::Bool(true) => Some("true".into()),
        Value::Array(items) => Some(items.iter().filter_map(flow).collect::<Vec<_>>().join(", "))
            .filter(|_| !items.is_empty())
            .map(|list| format!("[{list}]")),
        Value::Object(entries) => {
            let entries: Vec<String> =
                entries.iter().filter_map(|(key, value)| Some(format!("{key}: {}", flow(value)?))).collect();
            (!entries.is_empty()).then(|| format!("{{{}}}", entries.join(", ")))
        }
    }
}
