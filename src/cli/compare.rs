//! `ludex compare`

use super::check::summary;
use super::context::{Context, Status};
use super::page::{FAINT, paint};
use super::views::standing;
use crate::catalog::Error;

/// Run every claim about a game on every reading of it
#[derive(clap::Args)]
pub struct Compare {
    /// The game
    game: String,
}

const LEGEND: &str = "A reading meets neither a departure nor a fail, but declares a departure, with its reason.";

impl Compare {
    pub fn run(self, context: &Context) -> Result<Status, Error> {
        let catalog = &context.catalog;
        let game = catalog.reading(&self.game)?.game;
        let report = catalog.compare(game)?;
        let readings = catalog.readings_of(game);
        let mut json = summary(&report);
        json["game"] = game.id.clone().into();
        Ok(context.report(&json, |page| {
            for claims in catalog.claims_about(&game.id).chunk_by(|a, b| a.record.id == b.record.id) {
                let row = |cited: &crate::catalog::provenance::Cited<'_>| {
                    let cell = |reading: &str| {
                        let verdict = report
                            .results
                            .iter()
                            .find(|verdict| verdict.ruleset == reading && cited.is(&verdict.citation()));
                        verdict.map_or_else(|| paint(FAINT, "·"), |verdict| standing(verdict.outcome))
                    };
                    [cited.id.to_owned()]
                        .into_iter()
                        .chain(readings.iter().map(|reading| cell(reading.id())))
                        .chain([cited.claim.says.clone()])
                        .collect()
                };
                let names = readings.iter().map(|reading| reading.file().reading_name());
                page.heading(&claims[0].record.id);
                page.table(
                    &["claim"].into_iter().chain(names).chain(["says"]).collect::<Vec<_>>(),
                    claims.iter().map(row),
                );
            }
            page.gap();
            page.paragraph(paint(FAINT, LEGEND));
        }))
    }
}
