//! `ludex show`

mod game;
mod record;
mod ruleset;
mod source;

use std::path::PathBuf;

use serde_json::json;

use super::context::{Context, Status};
use super::page::Page;
use super::setup::Options;
use super::views::basis;
use crate::catalog::lookup::Item;
use crate::catalog::{Catalog, Error};
use crate::check::texts::Texts;
use crate::date::Date;
use crate::evidence::claim::Voice;
use crate::evidence::record::Record;
use crate::input::Filed;
use crate::ruleset::reading::Defined;
use crate::vocabulary::Game;

/// Show a record, game, ruleset or source, with all that rests on it
#[derive(clap::Args)]
pub struct Show {
    /// One id, or a game's name, which may be several words
    #[arg(required = true, value_name = "NAME")]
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
            Item::Game(found) => Ok(game::show(context, found)),
            Item::Ruleset(reading) | Item::Rule(reading, _) => ruleset::show(context, &reading, &self.options),
            Item::Source(id, found) => Ok(source::show(context, id, found)),
        }
    }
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
                Date::or_undated(record.date.as_ref()),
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
