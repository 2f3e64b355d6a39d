//! A record: one piece of evidence, in up to three voices.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::claim::{Claim, Voice};
use super::date::Date;
use super::place::Place;
use super::source::Reference;
use crate::input::{Fault, Many, Map, parsed};
use crate::vocabulary::id_fault;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub id: String,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    /// As written: ids or names. The catalog turns them into ids.
    #[serde(default)]
    pub games: Many<String>,
    #[serde(default)]
    pub names: Many<String>,
    pub date: Option<Date>,
    #[serde(default)]
    pub place: Many<Place>,
    pub confidence: Option<Confidence>,
    #[serde(default)]
    pub doubts: Many<String>,
    #[serde(default)]
    pub sources: Many<Reference>,
    /// Sources as free text.
    #[serde(default)]
    pub source: Many<String>,
    pub catalogued_by: Option<String>,
    pub context: Option<Context>,
    pub object: Option<Object>,
    pub language: Option<String>,
    /// Whether the texts are fragments, and not the whole.
    #[serde(default)]
    pub fragments: bool,
    /// Where the full text can be read, if it cannot be kept for `check --texts`.
    pub text_elsewhere: Option<String>,
    pub content: Option<String>,
    pub translation: Option<String>,
    pub rule_summary: Option<String>,
    pub editor_note: Option<String>,
    pub summary: Option<String>,
    #[serde(default)]
    pub claims: Map<Claim>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Context {
    pub ages: Many<String>,
    pub genders: Many<String>,
    pub social_status: Many<String>,
    pub spaces: Many<String>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Object {
    pub museum: Option<String>,
    pub number: Option<String>,
    pub material: Option<String>,
}

/// One of the texts that claims may quote.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passage<'a> {
    /// Its key in the record.
    pub key: &'static str,
    pub voice: Voice,
    pub text: &'a str,
}

impl Passage<'_> {
    pub fn title(&self) -> &'static str {
        match self.key {
            "content" => "The source's words",
            "translation" => "In translation",
            "rule_summary" => "The cataloguer's summary",
            _ => "The cataloguer's note",
        }
    }
}

impl Record {
    pub fn passages(&self) -> impl Iterator<Item = Passage<'_>> {
        let texts = [
            ("content", Voice::Source, &self.content),
            ("translation", Voice::Source, &self.translation),
            ("rule_summary", Voice::Cataloguer, &self.rule_summary),
            ("editor_note", Voice::Cataloguer, &self.editor_note),
        ];
        texts.into_iter().filter_map(|(key, voice, text)| Some(Passage { key, voice, text: text.as_deref()? }))
    }

    /// The bibliography entries that it names, each with the path of the key that does so.
    pub fn source_ids(&self) -> impl Iterator<Item = (Vec<String>, &str)> {
        let in_references = self.sources.iter().enumerate().flat_map(|(index, reference)| {
            let named = [("ref", Some(&reference.source)), ("quoting", reference.quoting.as_ref())];
            named.into_iter().filter_map(move |(key, id)| {
                Some((vec!["sources".into(), index.to_string(), key.into()], id?.as_str()))
            })
        });
        in_references.chain(self.catalogued_by.iter().map(|id| (vec!["catalogued_by".into()], id.as_str())))
    }

    /// Facts about the players and the object, each with its label.
    pub fn details(&self) -> Vec<(&'static str, String)> {
        let context = self.context.iter().flat_map(|context| {
            [
                ("ages", &context.ages),
                ("genders", &context.genders),
                ("social status", &context.social_status),
                ("spaces", &context.spaces),
            ]
            .map(|(label, values)| (label, values.join(", ")))
        });
        let object = self.object.iter().flat_map(|object| {
            [("museum", &object.museum), ("number", &object.number), ("material", &object.material)]
                .map(|(label, value)| (label, value.clone().unwrap_or_default()))
        });
        context.chain(object).filter(|(_, value)| !value.is_empty()).collect()
    }

    /// What is wrong with the record by itself, whatever else the catalog holds.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults: Vec<Fault> = id_fault(&self.id).map(|fault| fault.under(&["id"])).into_iter().collect();
        faults.extend(self.place.iter().filter_map(|place| Some(place.fault()?.under(&["place"]))));
        if self.games.iter().any(|game| !game.contains(char::is_alphanumeric)) {
            faults.push(Fault::at(&["games"], "a game needs a name"));
        }
        for (id, claim) in &self.claims {
            faults.extend(id_fault(id).into_iter().chain(claim.faults(self)).map(|fault| fault.under(&["claims", id])));
        }
        faults
    }
}

/// How sure the record's maker is, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Confidence(pub u8);

impl crate::input::Scalar for Confidence {
    const EXPECTED: &str = "a number from 0 to 100";
}

impl<'de> Deserialize<'de> for Confidence {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parsed(deserializer)
    }
}

impl FromStr for Confidence {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number =
            text.trim_end_matches('%').trim().trim_end_matches(".0").parse().ok().filter(|&number| number <= 100);
        number.map(Self).ok_or_else(|| format!("a confidence is a whole number from 0 to 100, not `{text}`"))
    }
}

impl fmt::Display for Confidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
