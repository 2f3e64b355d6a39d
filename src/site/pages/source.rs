//! A source, with all that rests on it.

use serde_json::{Value, json};

use crate::evidence::source::Source;
use crate::site::atlas::Atlas;

pub(super) fn facts(atlas: &Atlas<'_>, id: &str, source: &Source) -> Value {
    let records = atlas.records.get(id);
    json!({
        "label": source.label(),
        "entry": source.entry(),
        "type": source.kind,
        "note": source.note,
        "url": source.url,
        "doi": source.doi,
        "isbn": source.isbn,
        "records": atlas.records_by_date(records.iter().copied()),
        "rules": atlas.rule_summaries(records.iter().flat_map(|record| atlas.uses.get(record.id.as_str()))),
    })
}
