//! The bibliography, in the field names of the Citation Style Language, and references into it.

use serde::{Deserialize, Serialize};

use super::date::Date;
use crate::input::Many;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Source {
    #[serde(rename = "type")]
    pub kind: Option<String>,
    #[serde(default)]
    pub author: Many<Name>,
    #[serde(default)]
    pub editor: Many<Name>,
    pub issued: Option<Date>,
    pub original_date: Option<Date>,
    pub title: Option<String>,
    pub title_short: Option<String>,
    pub container_title: Option<String>,
    pub volume: Option<String>,
    pub issue: Option<String>,
    pub page: Option<String>,
    pub publisher: Option<String>,
    pub publisher_place: Option<String>,
    pub version: Option<String>,
    pub language: Option<String>,
    #[serde(rename = "URL")]
    pub url: Option<String>,
    #[serde(rename = "DOI")]
    pub doi: Option<String>,
    #[serde(rename = "ISBN")]
    pub isbn: Option<String>,
    pub note: Option<String>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Name {
    pub family: Option<String>,
    pub given: Option<String>,
    pub literal: Option<String>,
}

/// The place in a source that a record comes from.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reference {
    #[serde(rename = "ref")]
    pub source: String,
    pub pages: Option<String>,
    pub figure: Option<String>,
    /// The earlier source that this one quotes.
    pub quoting: Option<String>,
}

impl Name {
    fn short(&self) -> &str {
        self.literal.as_ref().or(self.family.as_ref()).or(self.given.as_ref()).map_or("", String::as_str)
    }

    fn full(&self) -> String {
        match &self.given {
            Some(given) if self.literal.is_none() && self.family.is_some() => format!("{}, {given}", self.short()),
            _ => self.short().to_owned(),
        }
    }
}

impl Source {
    fn year(&self) -> Option<String> {
        let year = |date: &Date| {
            date.edtf()
                .get(..4)
                .filter(|year| date.edtf()[4..].starts_with('-') && !year.starts_with('-'))
                .map_or_else(|| date.in_words(), str::to_owned)
        };
        match (self.original_date.as_ref().map(year), self.issued.as_ref().map(year)) {
            (Some(first), Some(reprint)) => Some(format!("[{first}] {reprint}")),
            (first, issued) => issued.or(first),
        }
    }

    /// As it is cited in running text: `Popova 1974`.
    pub fn label(&self) -> String {
        let who = match &self.author[..] {
            [] => self.title_short.clone().or_else(|| self.title.clone()).unwrap_or_else(|| "Anonymous".into()),
            [only] => only.short().to_owned(),
            [first, second] => format!("{} and {}", first.short(), second.short()),
            [first, ..] => format!("{} et al.", first.short()),
        };
        [Some(who), self.year().or_else(|| self.version.clone())].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// As it stands in a bibliography.
    pub fn entry(&self) -> String {
        let joined = |parts: &[Option<String>], separator: &str| {
            Some(parts.iter().flatten().cloned().collect::<Vec<_>>().join(separator)).filter(|text| !text.is_empty())
        };
        let names = |names: &[Name]| joined(&names.iter().map(|name| Some(name.full())).collect::<Vec<_>>(), "; ");
        let title = self
            .title
            .as_ref()
            .map(|title| if self.container_title.is_some() { format!("“{title}.”") } else { title.clone() });
        let editors = names(&self.editor).map(|editors| format!("In {editors} (ed.),"));
        let container = joined(
            &[
                editors,
                self.container_title.clone(),
                self.volume.clone(),
                self.issue.as_ref().map(|issue| format!("({issue})")),
            ],
            " ",
        );
        let parts = [
            names(&self.author),
            self.year(),
            title,
            self.version.as_ref().map(|version| format!("Version {version}")),
            joined(&[container, self.page.clone()], ": "),
            joined(&[self.publisher_place.clone(), self.publisher.clone()], ": "),
        ];
        let sentences = parts
            .map(|part| part.map(|part| if part.ends_with(['.', '”', '?', '!']) { part } else { format!("{part}.") }));
        let link = self.doi.as_ref().map(|doi| format!("doi:{doi}")).or_else(|| self.url.clone());
        joined(&[joined(&sentences, " "), link], " ").unwrap_or_default()
    }
}

impl Reference {
    /// What follows the source's label: `: 34, 36-37, fig. VII.3`.
    pub fn locator(&self) -> String {
        let pages = self.pages.as_ref().map(|pages| format!(": {pages}"));
        let figure = self.figure.as_ref().map(|figure| format!(", fig. {figure}"));
        [pages, figure].into_iter().flatten().collect()
    }
}
