//! CSL-JSON, which Zotero and Pandoc use.

use serde_json::{Value, json};

use super::{names_field, set};
use crate::date::{Date, edtf_year};
use crate::evidence::source::{Name, Source};
use crate::exchange::batch::{Batch, NewSource};
use crate::exchange::spelling::{one_line, source_tree, tidy};
use crate::input::Refusal;

/// The labels in `extra` that are CSL's variables of plain text. Any others go into its `custom`.
const VARIABLES: [&str; 17] = [
    "abstract",
    "annote",
    "archive_location",
    "archive-place",
    "call-number",
    "chapter-number",
    "citation-key",
    "collection-number",
    "event-title",
    "genre",
    "ISSN",
    "keyword",
    "number",
    "number-of-pages",
    "number-of-volumes",
    "section",
    "source",
];

/// Each item comes with its line.
pub fn read<'a>(items: impl Iterator<Item = (usize, &'a Value)>) -> Result<Batch, Refusal> {
    let mut batch = Batch::default();
    for (line, item) in items {
        let is_source = ["title", "author", "issued", "DOI", "URL", "id"].iter().any(|key| item.get(key).is_some());
        let fields = item.as_object().filter(|_| is_source);
        let fields = fields.ok_or((line, "this JSON holds neither CSL items nor the records of an export".into()))?;
        let mut new = NewSource { line, key: text(&item["id"]).unwrap_or_default(), source: Source::default() };
        let custom = item["custom"].as_object().into_iter().flatten();
        for (key, value) in fields.iter().filter(|(key, _)| !matches!(key.as_str(), "id" | "custom")).chain(custom) {
            match (names_field(&mut new.source, key), key.as_str(), date(value)) {
                (Some(names), ..) => *names = listed(value).iter().filter_map(name).collect(),
                (_, "issued", Some((date, text))) => batch.date_source(&mut new, date, &text),
                (_, "issued", None) => {}
                (_, "original-date", Some((Ok(date), _))) => new.source.original_date = Some(date),
                (_, "shortTitle", _) => {
                    text(value).into_iter().for_each(|text| set(&mut new.source, "title-short", text))
                }
                _ => in_words(value).into_iter().for_each(|text| set(&mut new.source, key, text)),
            }
        }
        batch.sources.push(new);
    }
    Ok(batch)
}

fn listed(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => tidy(text),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

fn in_words(value: &Value) -> Option<String> {
    match value {
        Value::Array(items) => tidy(&items.iter().filter_map(in_words).collect::<Vec<_>>().join("; ")),
        Value::Object(_) => {
            let as_date = || date(value).map(|(date, text)| date.map_or(text, |date| date.to_string()));
            name(value).map(|name| name.full()).or_else(as_date).or_else(|| Some(value.to_string()))
        }
        _ => text(value),
    }
}

fn name(value: &Value) -> Option<Name> {
    let parts =
        |keys: &[&str]| one_line(&keys.iter().filter_map(|&key| text(&value[key])).collect::<Vec<_>>().join(" "));
    let name = Name {
        family: parts(&["non-dropping-particle", "family"]),
        given: parts(&["given", "dropping-particle"]),
        suffix: parts(&["suffix"]),
        literal: parts(&["literal"]).or_else(|| text(value)),
    };
    (name != Name::default()).then_some(name)
}

/// The date or why it cannot be read, and its text. None if it is empty.
fn date(value: &Value) -> Option<(Result<Date, String>, String)> {
    let raw = [&value["edtf"], &value["raw"], &value["literal"], value].into_iter().find_map(text);
    let is_circa = text(&value["circa"]).is_some_and(|flag| !matches!(flag.as_str(), "0" | "false"));
    let point = |parts: &Value| {
        let mut numbers =
            listed(parts).iter().map_while(|part| text(part)?.parse::<i32>().ok()).take_while(|&number| number != 0);
        let Some(year) = numbers.next() else { return "..".to_owned() };
        // CSL has no year 0: its -250 is 250 BCE.
        let year = year + i32::from(year < 0);
        let season = text(&value["season"])
            .and_then(|season| season.parse::<i32>().ok())
            .map(|season| season.saturating_add(20));
        let rest: Vec<String> = numbers.take(2).map(|number| format!("-{number:02}")).collect();
        let rest =
            if rest.is_empty() { season.map(|season| format!("-{season}")).unwrap_or_default() } else { rest.concat() };
        format!("{}{rest}{}", edtf_year(year), if is_circa { "~" } else { "" })
    };
    let mut ends: Vec<String> = value["date-parts"].as_array().into_iter().flatten().take(2).map(point).collect();
    ends.dedup();
    let edtf = Some(ends.join("/")).filter(|edtf| edtf.contains(|c: char| c.is_ascii_digit()));
    // Our own exports give the exact EDTF as `raw`, where the parts can only come near it.
    let exact = raw
        .as_deref()
        .and_then(Date::from_edtf)
        .filter(|exact| edtf.is_none() || parts_of(exact) == value["date-parts"]);
    let date = exact.or_else(|| Date::from_edtf(edtf.as_ref()?));
    let text = raw.or(edtf)?;
    Some((date.map_or_else(|| text.parse(), Ok), text))
}

pub fn write(sources: &[(&String, &Source)]) -> Value {
    sources.iter().map(|&(id, source)| item(id, source)).collect()
}

fn item(id: &str, source: &Source) -> Value {
    let mut item = json!({"id": id, "type": "document"});
    for (key, value) in source_tree(source).map().into_iter().flatten() {
        match key.as_str() {
            "issued" => item[key] = source.issued.as_ref().map(written_date).into(),
            "original-date" => item[key] = source.original_date.as_ref().map(written_date).into(),
            "date_text" if source.issued.is_none() => item["issued"] = json!({"literal": source.date_text}),
            "citation" | "date_text" => item["custom"][key] = value.to_json(),
            "extra" => {}
            _ => item[key] = value.to_json(),
        }
    }
    for (label, text) in &source.extra {
        let holder = if VARIABLES.contains(&label.as_str()) { &mut item } else { &mut item["custom"] };
        holder[label] = text.as_str().into();
    }
    item
}

fn written_date(date: &Date) -> Value {
    let mut written = json!({"date-parts": parts_of(date)});
    if date.edtf().contains(['~', '%']) {
        written["circa"] = true.into();
    }
    if self::date(&written).is_none_or(|(read, _)| read.as_ref() != Ok(date)) {
        written["raw"] = date.edtf().into();
    }
    written
}

fn parts_of(date: &Date) -> Value {
    let points: Vec<&str> = date.edtf().split('/').collect();
    let ends = [points[0], points[points.len() - 1]].into_iter().zip(date.years());
    let mut parts: Vec<Vec<i64>> = Vec::new();
    for (point, year) in ends {
        let rest = point.trim_start_matches('-').trim_end_matches(['~', '?', '%']).split(['-', 'T']).skip(1).take(2);
        let year = year.map_or(0, |year| year - i64::from(year <= 0));
        parts.push(std::iter::once(year).chain(rest.map_while(|number| number.parse().ok())).collect());
    }
    parts.dedup();
    json!(parts)
}
