//! `ludex cite`

use serde_json::json;

use super::context::{Context, Status};
use crate::catalog::Error;

/// Write a citation: pages, chain of sources and catalog version
#[derive(clap::Args)]
pub struct Cite {
    /// A record, RECORD#claim, a ruleset, RULESET#rule, a game or a source
    id: String,
    /// The claim or rule, if it is not part of ID
    part: Option<String>,
}

impl Cite {
    pub fn run(self, context: &Context) -> Result<Status, Error> {
        let catalog = &context.catalog;
        let item =
            self.part.as_ref().map_or_else(|| catalog.find(&self.id), |part| catalog.find_part(&self.id, part))?;
        let version = catalog.version();
        let text = catalog.citation(&item, &version);
        Ok(context.report(&json!({"text": text, "version": version}), |page| page.verbatim(&text)))
    }
}
