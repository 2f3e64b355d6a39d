//! `ludex import`

use std::path::PathBuf;

use serde_json::json;

use super::context::{Context, Status, note, warn};
use super::page::{FAINT, NAME, NOTABLE, Page, paint};
use super::progress::Progress;
use crate::catalog::Error;
use crate::exchange::import::{Change, Outcome, Read, Request};
use crate::exchange::table::Mapping;
use crate::text::counted;

const RIGHTS: &str = "Imported texts may not be yours to publish. `ludex site` and `ludex export` give them in full, so \
                      check their terms first.";
const MOST_LISTED: usize = 20;

/// Bring records or sources into your catalog; the format is told from the content
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Import {
    /// CSV, TSV, xlsx, BibTeX, RIS, CSL-JSON, a JSON export, or the DLP's SQL dump or portal pages
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Read a field from a spreadsheet's column of this name
    #[arg(long = "map", value_name = "FIELD=COLUMN")]
    mappings: Vec<Mapping>,
    /// Take the file's values even where you have written others
    #[arg(long)]
    overwrite: bool,
    /// Show what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
}

const EXAMPLES: &str = "\
Examples:
  ludex -C mine import dlp-2020.sql
  ludex -C mine import library.bib --dry-run
  ludex -C mine import finds.xlsx --map content=Beschreibung --map date=Datierung";

impl Import {
    pub fn run(self, context: &Context) -> Result<Status, Error> {
        let request = Request {
            files: &self.files,
            mappings: &self.mappings,
            overwrites: self.overwrite,
            is_dry_run: self.dry_run,
        };
        let imported = Progress::during(|watch| context.catalog.import(&request, watch))?;
        let kinds = [("record", &imported.records), ("source", &imported.sources), ("game", &imported.games)];
        let [added, updated, unchanged] =
            tally(if imported.records.is_empty() { &imported.sources } else { &imported.records });
        let notice = imported.records.iter().any(|change| change.outcome != Outcome::Unchanged).then_some(RIGHTS);
        let mut json = json!({"added": added, "updated": updated, "unchanged": unchanged, "dry_run": self.dry_run, "notice": notice});
        json["warnings"] = imported.warnings.iter().map(ToString::to_string).collect();
        json["files"] = json!(imported.files);
        kinds.iter().for_each(|(kind, changes)| json[format!("{kind}s")] = json!(changes));
        imported.warnings.iter().for_each(warn);
        let status = context.report(&json, |page| {
            imported.files.iter().for_each(|read| describe(page, read));
            kinds
                .iter()
                .filter(|(_, changes)| !changes.is_empty())
                .for_each(|(kind, changes)| self.list(page, kind, changes));
            if kinds.iter().all(|(_, changes)| changes.is_empty()) {
                page.paragraph("There is nothing in it to import.");
            } else if self.dry_run {
                page.gap();
                page.paragraph("This was a dry run: nothing was written.");
            }
        });
        notice.iter().for_each(|text| note(textwrap::fill(&format!("{} {text}", paint(NOTABLE, "note:")), 100)));
        Ok(status)
    }

    /// A dry run lists every change.
    fn list(&self, page: &mut Page, kind: &str, changes: &[Change]) {
        let [added, updated, unchanged] = tally(changes);
        page.heading(format!(
            "{}: {added} added, {updated} updated, {unchanged} unchanged.",
            counted(changes.len(), kind)
        ));
        let is_listed = |change: &&Change| match change.outcome {
            Outcome::Added => self.dry_run || added <= MOST_LISTED,
            Outcome::Updated => true,
            Outcome::Unchanged => false,
        };
        let row = |change: &Change| {
            let what = if change.fields.is_empty() { "added".into() } else { change.fields.join(", ") };
            vec![paint(NAME, &change.id), what, paint(FAINT, &change.file)]
        };
        page.indented(|page| page.table::<&str>(&[], changes.iter().filter(is_listed).map(row)));
    }
}

fn describe(page: &mut Page, Read { file, format, other_columns }: &Read) {
    page.paragraph(format!("Read {file} ({format})."));
    if !other_columns.is_empty() {
        let columns = other_columns.join(", ");
        page.paragraph(format!(
            "Columns that go under `extra`: {columns}. `--map FIELD=COLUMN` reads a column as a field."
        ));
    }
}

fn tally(changes: &[Change]) -> [usize; 3] {
    let count = |outcome| changes.iter().filter(|change| change.outcome == outcome).count();
    [Outcome::Added, Outcome::Updated, Outcome::Unchanged].map(count)
}
