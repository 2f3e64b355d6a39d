//! The whole catalog, as `ludex export` writes it.

use bytesize::ByteSize;
use serde::Serialize;

use super::address::Address;
use super::content::{Content, Files};
use crate::catalog::{Catalog, Error};
use crate::exchange::export::{Format, Selection};

const OFFERED: [(Format, &str, &str); 7] = [
    (Format::Csv, "records.csv", "The records, for a spreadsheet"),
    (Format::Json, "records.json", "The records with their sources, which Ludex can import"),
    (Format::Geojson, "records.geojson", "The records that have coordinates, for a map"),
    (Format::Bibtex, "sources.bib", "The sources, for LaTeX"),
    (Format::Ris, "sources.ris", "The sources, for EndNote and others"),
    (Format::CslJson, "sources.json", "The sources as CSL, for Zotero and Pandoc"),
    (Format::Prov, "provenance.ttl", "What rests on what, as W3C PROV-O"),
];

#[derive(Serialize)]
pub(super) struct Download {
    name: &'static str,
    address: String,
    holds: &'static str,
    size: String,
}

/// Adds the files, and returns what a page says of them.
pub(super) fn add(files: &mut Files, catalog: &Catalog) -> Result<Vec<Download>, Error> {
    let download = |(format, name, holds)| {
        let (address, bytes) = (Address::Download(name).path(), catalog.export(format, Selection::Everything)?);
        let size = ByteSize::b(bytes.len() as u64).display().si().to_string();
        files.insert(address.clone(), Content::Made(bytes.into()));
        Ok(Download { name, address, holds, size })
    };
    OFFERED.into_iter().map(download).collect()
}
