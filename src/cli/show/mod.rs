//! `ludex show`

mod record;

use std::path::PathBuf;

use serde_json::json;

use super::context::{Context, Status};
use super::page::{NAME, Page, paint};
use super::setup::Options;
use super::views::basis;
use crate::catalog::lookup::Item;
use crate::catalog::{Catalog, Error};
use crate::check::texts::Texts;
use crate::evidence::claim::Voice;
use crate::evidence::record::Record;
use crate::evidence::source::Source;
use crate::input::Filed;
use crate::ruleset::reading::{Defined, Reading};
use crate::vocabulary::Game;

/// Show a record, game, ruleset or source, with all that rests on it
#[derive(clap::Args)]
pub struct Show {
    /// An id, or a game's name
    #[arg(required = true)]
    id: Vec<String>,
    /// Mark a record's claims in its full text, kept in this folder
    #[arg(long, value_name = "DIR")]
    texts: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

impl Show {
    pub fn run(self, context: &Context) -> Result<Status, Error> {
        let texts = self.texts.as_deref().map(Texts::open).transpose()?;
        match context.catalog.find(&self.id.join(" "))? {
            Item::Record(found) => record::show(context, found, texts.as_ref()),
            Item::Claim(cited) => record::show(context, cited.record, texts.as_ref()),
            Item::Game(found) => Ok(game(context, found)),
            Item::Ruleset(reading) | Item::Rule(reading, _) => ruleset(context, &reading, &self.options),
            Item::Source(id, found) => Ok(source(context, id, found)),
        }
    }
}

fn game(context: &Context, game: &Game) -> Status {
    let catalog = &context.catalog;
    let (records, readings): (Vec<_>, _) = (catalog.records_of(&game.id).collect(), catalog.readings_of(game));
    let options: serde_json::Map<_, _> = game
        .options
        .iter()
        .map(|(name, option)| {
            (name.clone(), json!({"values": option.values(), "default": option.default(), "says": option.says}))
        })
        .collect();
    let json = json!({
        "id": game.id,
        "kind": "game",
        "name": game.name(),
        "names": game.names[..],
        "family": game.family,
        "summary": game.summary,
        "options": options,
        "records": records.iter().map(|record| &record.id).collect::<Vec<_>>(),
        "rulesets": readings.iter().map(Reading::id).collect::<Vec<_>>(),
    });
    context.report(&json, |page| {
        page.heading(format!("{} ({})", game.name(), game.id));
        game.summary.iter().for_each(|summary| page.paragraph(summary));
        page.gap();
        page.field("also called", game.names.join(", "));
        page.field("family", game.family.clone().unwrap_or_default());
        page.options(game);
        page.heading("Evidence");
        page.record_table(catalog, records.iter().copied());
        page.heading("Readings");
        let row = |reading: &Reading<'_>| {
            let about: Vec<String> = reading
                .file()
                .title
                .iter()
                .map(|title| format!("{title}."))
                .chain(reading.file().summary.clone())
                .collect();
            vec![
                reading.id().to_owned(),
                if catalog.is_default(reading) { "default" } else { "" }.to_owned(),
                about.join(" "),
            ]
        };
        page.table_or_none(&[], readings.iter().map(row).collect());
    })
}

fn ruleset(context: &Context, reading: &Reading<'_>, options: &Options) -> Result<Status, Error> {
    let catalog = &context.catalog;
    let rules = if options.are_given() {
        catalog.accounts_with(reading, &options.choose(reading.game)?)
    } else {
        catalog.accounts(reading)
    };
    let departures = reading.departures();
    let extends_this = |other: &Reading<'_>| other.lineage[1..].iter().any(|ancestor| ancestor.id == reading.id());
    let heirs: Vec<&str> = catalog.readings().into_iter().filter(extends_this).map(|other| other.id()).collect();
    let departs: Vec<_> = departures
        .iter()
        .map(|(claim, departure)| json!({"claim": claim, "reason": departure.reason, "from": departure.declared_in.id}))
        .collect();
    let (file, parent) = (reading.file(), reading.lineage.get(1).map(|parent| &parent.id));
    let json = json!({
        "id": file.id,
        "kind": "ruleset",
        "game": reading.game.id,
        "title": file.title,
        "summary": file.summary,
        "file": file.document.file,
        "default": catalog.is_default(reading),
        "extends": parent,
        "extended_by": heirs,
        "rules": rules,
        "departs": departs,
    });
    Ok(context.report(&json, |page| {
        page.reading_heading(reading);
        page.gap();
        page.field(
            "game",
            format!(
                "{}{}",
                reading.game.name(),
                if catalog.is_default(reading) { ", of which this is the default reading" } else { "" }
            ),
        );
        page.field("file", &file.document.file);
        page.field("extends", parent.cloned().unwrap_or_default());
        page.field("extended by", heirs.join(", "));
        page.options(reading.game);
        page.gap();
        page.rule_sheet(&rules);
        if !departures.is_empty() {
            page.heading("Departures");
            page.table::<&str>(
                &[],
                departures.iter().map(|(citation, departure)| vec![paint(NAME, citation), departure.reason.to_owned()]),
            );
        }
    }))
}

fn source(context: &Context, id: &str, source: &Source) -> Status {
    let catalog = &context.catalog;
    let records: Vec<_> = catalog.records_from(id).collect();
    let ids: std::collections::BTreeSet<&str> = records.iter().map(|record| record.id.as_str()).collect();
    let rules = catalog.rules_resting_on(|record| ids.contains(record));
    let json = json!({
        "id": id,
        "kind": "source",
        "text": source.entry(),
        "issued": source.issued,
        "note": source.note,
        "extra": source.extra,
        "private": source.private,
        "records": ids,
        "rules": rules_json(catalog, &rules),
    });
    context.report(&json, |page| {
        page.heading(format!("{} ({id})", source.label()));
        page.paragraph(source.entry());
        source.note.iter().for_each(|note| page.paragraph(note));
        source.extra.iter().for_each(|(label, text)| page.field(label, text));
        page.field("private", source.private.clone().unwrap_or_default());
        page.heading("Records");
        page.record_table(catalog, records.iter().copied());
        page.heading("Rules that rest on them");
        let row = |rules: &[Defined<'_>]| {
            vec![rules[0].from.id.clone(), rules.iter().map(|defined| defined.id).collect::<Vec<_>>().join(", ")]
        };
        page.table_or_none(&[], rules.chunk_by(|a, b| a.from.id == b.from.id).map(row).collect());
    })
}

fn rules_json(catalog: &Catalog, rules: &[Defined<'_>]) -> Vec<serde_json::Value> {
    let entry = |defined: &Defined<'_>| {
        json!({
            "ruleset": defined.from.id,
            "id": defined.id,
            "says": defined.rule.says,
            "basis": catalog.basis(defined.rule),
        })
    };
    rules.iter().map(entry).collect()
}

impl Page {
    pub fn record_table<'a>(&mut self, catalog: &Catalog, records: impl Iterator<Item = &'a Filed<Record>>) {
        let row = |record: &Filed<Record>| {
            let mut chain = catalog.chain(record, Voice::Source);
            chain.retain(|link| {
                link.source.is_none()
                    || record.sources.iter().any(|reference| link.source.as_ref() == Some(&reference.source))
            });
            let sources: Vec<String> = chain.iter().map(|link| format!("{}{}", link.label, link.locator)).collect();
            vec![
                record.id.clone(),
                record.date.as_ref().map_or_else(|| "undated".into(), |date| date.in_words()),
                catalog.game_ids(record).join(", "),
                sources.join("; "),
            ]
        };
        self.table_or_none(&["record", "date", "games", "source"], records.map(row).collect());
    }

    fn rule_table(&mut self, catalog: &Catalog, rules: &[Defined<'_>]) {
        let row = |defined: &Defined<'_>| {
            vec![
                format!("{}#{}", defined.from.id, defined.id),
                basis(catalog.basis(defined.rule)),
                defined.rule.says.clone(),
            ]
        };
        self.table_or_none(&[], rules.iter().map(row).collect());
    }

    fn table_or_none(&mut self, header: &[&str], rows: Vec<Vec<String>>) {
        if rows.is_empty() { self.paragraph("None.") } else { self.table(header, rows) }
    }

    fn options(&mut self, game: &Game) {
        for (name, option) in &game.options {
            self.field(
                "option",
                format!(
                    "{name}: {} (default {}). {}",
                    option.describe_values(),
                    option.default(),
                    option.says.as_deref().unwrap_or_default()
                ),
            );
        }
    }
}
