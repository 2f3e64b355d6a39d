//! `ludex show RECORD`, which marks the words that claims rest on.

use serde_json::json;

use super::rules_json;
use crate::catalog::Error;
use crate::catalog::provenance::chain_in_words;
use crate::check::texts::Texts;
use crate::cli::context::{Context, Status};
use crate::cli::page::{FAINT, GOOD, NAME, Page, paint};
use crate::date::Date;
use crate::evidence::claim::{Claim, Voice};
use crate::evidence::coverage::Stretch;
use crate::evidence::place::Place;
use crate::evidence::record::{Passage, Record};
use crate::input::Filed;

pub fn show(context: &Context, record: &Filed<Record>, texts: Option<&Texts>) -> Result<Status, Error> {
    let catalog = &context.catalog;
    let passages: Vec<Passage<'_>> = match texts.map(|texts| texts.of(record)) {
        Some(full) if full.is_empty() => return Err(format!("the folder has no full text of {}", record.id).into()),
        Some(full) => full,
        None => record.passages().collect(),
    };
    let marked: Vec<(Passage<'_>, Vec<Stretch<'_>>)> =
        passages.into_iter().map(|passage| (passage, record.coverage(passage))).collect();
    let rules = catalog.rules_resting_on(|id| id == record.id);
    let mut json = describe(context, record);
    json["rules"] = rules_json(catalog, &rules).into();
    json["coverage"] =
        marked.iter().map(|(passage, stretches)| json!({"field": passage.key, "stretches": stretches})).collect();
    context.warn_of(record.document.problems(catalog.record_link_faults(record)));
    Ok(context.report(&json, |page| {
        page.heading(&record.id);
        record.summary.iter().for_each(|summary| page.paragraph(summary));
        page.gap();
        page.particulars(context, record);
        for (passage, stretches) in &marked {
            page.passage(passage, stretches, record.fragments && texts.is_none());
        }
        if !record.claims.is_empty() {
            page.heading("Claims");
            let row = |(id, claim): (&String, &Claim)| {
                let untestable = claim
                    .untestable
                    .as_ref()
                    .map(|reason| paint(FAINT, format!(" Untestable: {reason}")))
                    .unwrap_or_default();
                vec![paint(NAME, id), format!("{} “{}”{untestable}", claim.says, claim.quotation())]
            };
            page.table::<&str>(&[], record.claims.iter().map(row));
        }
        page.heading("Rules that rest on it");
        page.rule_table(catalog, &rules);
    }))
}

fn describe(context: &Context, record: &Filed<Record>) -> serde_json::Value {
    let catalog = &context.catalog;
    let listed = record.sources.iter().map(|reference| {
        let text = catalog.sources().get(&reference.source).map(|source| source.entry());
        json!({
            "ref": reference.source,
            "pages": reference.pages,
            "figure": reference.figure,
            "quoting": reference.quoting,
            "text": text,
        })
    });
    let claims = record.claims.iter().map(|(id, claim)| {
        json!({
            "id": id,
            "says": claim.says,
            "quote": claim.quotation(),
            "voice": claim.voice,
            "untestable": claim.untestable,
        })
    });
    json!({
        "id": record.id,
        "kind": "record",
        "file": record.document.file,
        "type": record.kind,
        "games": catalog.game_ids(record),
        "names": record.names[..],
        "date": record.date,
        "places": record.place.iter().map(Place::described).collect::<Vec<_>>(),
        "confidence": record.confidence,
        "doubts": record.doubts[..],
        "sources": listed.chain(record.source.iter().map(|text| json!({"ref": null, "text": text}))).collect::<Vec<_>>(),
        "catalogued_by": record.catalogued_by,
        "details": record.details().into_iter().collect::<indexmap::IndexMap<_, _>>(),
        "language": record.language,
        "images": record.images[..],
        "private": record.private,
        "fragments": record.fragments,
        "content": record.content,
        "translation": record.translation,
        "rule_summary": record.rule_summary,
        "editor_note": record.editor_note,
        "summary": record.summary,
        "claims": claims.collect::<Vec<_>>(),
    })
}

impl Page {
    fn particulars(&mut self, context: &Context, record: &Filed<Record>) {
        let catalog = &context.catalog;
        let whose = record
            .catalogued_by
            .as_ref()
            .map(|id| format!(", as given by {}", catalog.source_label(id)))
            .unwrap_or_default();
        self.field("games", catalog.game_ids(record).join(", "));
        self.field("called", record.names.join(", "));
        self.field("type", record.kind.clone().unwrap_or_default());
        self.field("date", Date::or_undated(record.date.as_ref()));
        self.field("place", record.place.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "));
        self.field("source", chain_in_words(&catalog.chain(record, Voice::Source)));
        self.field(
            "confidence",
            record.confidence.map(|confidence| format!("{confidence}{whose}")).unwrap_or_default(),
        );
        self.field("doubts", record.doubts.join(", "));
        record.details().into_iter().for_each(|(label, value)| self.field(label, value));
        record.images.iter().for_each(|image| self.field("image", format!("{} {}", image.file, image.terms())));
        self.field("private", record.private.clone().unwrap_or_default());
        self.field("file", &record.document.file);
    }

    /// Brackets mark the claimed words, so that they show without colour too.
    fn passage(&mut self, passage: &Passage<'_>, stretches: &[Stretch<'_>], is_fragments: bool) {
        let runs: Vec<(bool, String)> = stretches
            .chunk_by(|a, b| a.claims.is_empty() == b.claims.is_empty())
            .map(|run| (!run[0].claims.is_empty(), run.iter().map(|stretch| stretch.text).collect()))
            .collect();
        let words = |only_claimed: bool| {
            let texts = runs.iter().filter(|(is_claimed, _)| *is_claimed || !only_claimed);
            texts
                .flat_map(|(_, text)| text.split_whitespace())
                .filter(|word| word.contains(char::is_alphanumeric))
                .count()
        };
        let form = if is_fragments { ", in fragments" } else { "" };
        self.heading(format!("{}{form}", passage.title()));
        self.paragraph(paint(
            FAINT,
            format!("Claims rest on the {} of {} words that are ⟦marked⟧.", words(true), words(false)),
        ));
        self.indented(|page| {
            page.paragraph(
                runs.iter()
                    .map(|(is_claimed, text)| if *is_claimed { paint(GOOD, format!("⟦{text}⟧")) } else { text.clone() })
                    .collect::<String>(),
            )
        });
    }
}
