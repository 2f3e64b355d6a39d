//! Brings other files into a catalog. All is read and merged before anything is written, and what is
//! referred to is written before what refers to it, so the catalog is sound wherever the work stops.

mod detect;
mod draft;
mod games;
mod matching;
mod memory;
mod merge;
mod records;
mod sources;

use std::path::{Path, PathBuf};

use serde::Serialize;

#[cfg(test)]
pub(super) use self::detect::read_bytes;
pub(crate) use self::draft::{Change, Outcome};
use self::draft::{Desk, Written};
use self::games::Games;
use self::memory::Memory;
use self::records::Records;
use self::sources::Sources;
use super::table::Mapping;
use crate::catalog::{Catalog, Error, Watch, write_atomically};
use crate::input::Problem;

pub(crate) struct Request<'a> {
    pub files: &'a [PathBuf],
    pub mappings: &'a [Mapping],
    /// Whether the files' values also replace the user's own.
    pub overwrites: bool,
    pub is_dry_run: bool,
}

#[derive(Serialize)]
pub(crate) struct Read {
    pub file: String,
    pub format: &'static str,
    /// The columns that went into `extra`.
    pub other_columns: Vec<String>,
}

pub(crate) struct Imported {
    pub files: Vec<Read>,
    pub records: Vec<Change>,
    pub sources: Vec<Change>,
    pub games: Vec<Change>,
    pub warnings: Vec<Problem>,
}

impl Catalog {
    pub(crate) fn import(&self, request: &Request<'_>, watch: Watch<'_>) -> Result<Imported, Error> {
        let root = self.own_folder()?;
        let batches = request.files.iter().map(|file| detect::read(file, request.mappings));
        let batches = batches.collect::<Result<Vec<_>, Error>>()?;
        let _lock = (!request.is_dry_run).then(|| self.lock_for_changes()).transpose()?;
        let mut desk = Desk::new(self, Memory::read(root), request.overwrites);
        let (mut sources, mut games, mut records) = (Sources::default(), Games::default(), Records::default());
        let mut files = Vec::new();
        for (path, (format, mut batch)) in request.files.iter().zip(batches) {
            desk.take_up(path, format, std::mem::take(&mut batch.warnings));
            sources.merge(&mut desk, &mut batch)?;
            games.merge(&mut desk, &mut batch);
            records.merge(&mut desk, batch.records, watch)?;
            files.push(Read { file: path.display().to_string(), format, other_columns: batch.other_columns });
        }
        let mut written = Vec::new();
        let imported = Imported {
            files,
            sources: sources.finish(&mut written)?,
            games: games.finish(&mut written),
            records: records.finish(&mut desk, &mut written, watch)?,
            warnings: desk.warnings,
        };
        if !request.is_dry_run {
            write_all(root, &written, watch)?;
            desk.memory.write(root)?;
        }
        Ok(imported)
    }
}

fn write_all(root: &Path, files: &[Written], watch: Watch<'_>) -> Result<(), Error> {
    (1..).zip(files).try_for_each(|(done, Written { path, text })| {
        watch("Writing files", done, files.len());
        write_atomically(&root.join(path), text.as_bytes())
    })
}
