//! `ludex reconstruct`

mod report;

use serde_json::json;

use self::report::Report;
use super::context::{Context, Status};
use super::progress::Progress;
use super::setup::{Options, Seeded, strength};
use crate::catalog::Error;
use crate::reconstruct::Inquiry;
use crate::reconstruct::measures::Trials;
use crate::reconstruct::questions::Question;
use crate::reconstruct::writing::Destination;
use crate::study::Strength;

/// Try the combinations of a ruleset's alternatives, and rank those that break no claim
#[derive(clap::Args)]
pub struct Reconstruct {
    /// A ruleset, or a game for its default reading
    pub(super) ruleset: String,
    /// Try the alternatives of these rules only
    #[arg(long, value_name = "RULES", value_delimiter = ',')]
    vary: Vec<String>,
    /// Where there are more combinations than this, try a sample
    #[arg(long, value_name = "N", default_value_t = 48, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    limit: u16,
    /// Games between equal players for each candidate; as many are played against random ones
    /// [default: from 12 to 200, fewer where they are slow]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..1 << 32))]
    games: Option<u64>,
    /// How well the computer plays them
    #[arg(long, default_value = "medium", value_parser = strength())]
    strength: Strength,
    /// Write a candidate into the catalog, as the reading NAME of this game
    #[arg(long, value_name = "NAME")]
    write: Option<String>,
    /// Which candidate to write, by its rank [default: 1]
    #[arg(long, value_name = "N", requires = "write", value_parser = clap::value_parser!(u16).range(1..))]
    candidate: Option<u16>,
    #[command(flatten)]
    seeded: Seeded,
    #[command(flatten)]
    options: Options,
}

impl Reconstruct {
    pub fn run(self, context: &Context) -> Result<Status, Error> {
        let catalog = &context.catalog;
        let reading = catalog.reading(&self.ruleset)?;
        let choices = self.options.choose(reading.game)?;
        reading.playable(&choices)?;
        let destination = self.write.as_ref().map(|name| Destination::new(catalog, reading.game, name)).transpose()?;
        let questions = Question::all(&reading, &choices, &self.vary)?;
        let trials = Trials { games: self.games, strength: self.strength, seed: self.seeded.seed };
        let inquiry = Inquiry { reading, choices, questions, most: self.limit.into(), trials };
        let found = self.seeded.pool()?.install(|| Progress::during(|watch| inquiry.run(catalog, watch)))?;
        let report = Report { inquiry: &inquiry, found };
        let rank = self.candidate.unwrap_or(1);
        if let Some(destination) = &destination {
            inquiry.write(report.worth_writing(rank.into())?, destination)?;
        }
        let mut json = report.json();
        json["written"] = destination.as_ref().map(|to| json!({"ruleset": to.id, "file": to.file})).into();
        Ok(context.report(&json, |page| {
            report.ranking(page);
            report.questions(page);
            report.key(page);
            if let Some(to) = &destination {
                page.gap();
                page.paragraph(format!("Wrote candidate {rank} as {}, in {}, marked as conjecture.", to.id, to.file));
            }
        }))
    }
}
