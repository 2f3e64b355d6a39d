//! A catalog: a folder of evidence and rulesets, or the built-in one. Files are read when they are
//! first needed.

mod citing;
mod editing;
pub(crate) mod files;
mod games;
mod init;
mod links;
pub(crate) mod lookup;
pub(crate) mod matches;
pub(crate) mod origin;
pub(crate) mod provenance;
mod readings;
pub(crate) mod schema;
pub(crate) mod shelf;
mod starters;
#[cfg(test)]
mod tests;
mod views;
mod writing;

use std::path::Path;
use std::sync::OnceLock;

pub(crate) use self::editing::Watch;
use self::files::{Files, Holds};
use self::shelf::{Shelf, read_file};
pub(crate) use self::writing::{file_name, write_atomically};
use crate::engine::Engine;
use crate::evidence::record::Record;
use crate::evidence::source::Source;
use crate::input::{Fault, Filed, Map, Problem};
use crate::ruleset::file::Ruleset;
use crate::text::names::fold;
use crate::vocabulary::{Game, id_fault};

/// Why something could not be done.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Files that it needs have errors.
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
    Invalid(Vec<Problem>),
    /// It was asked for something that is unknown or impossible.
    #[error("{0}")]
    Request(String),
    /// A file or folder could not be read or written.
    #[error("{}: {source}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file or folder.
        path: std::path::PathBuf,
        /// What the system said.
        source: std::io::Error,
    },
}

impl Error {
    /// For `map_err`.
    pub(crate) fn io(path: &Path) -> impl FnOnce(std::io::Error) -> Self {
        move |source| Self::Io { path: path.to_owned(), source }
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::Request(message)
    }
}

impl From<Vec<Problem>> for Error {
    fn from(problems: Vec<Problem>) -> Self {
        Self::Invalid(problems)
    }
}

/// Evidence records, a bibliography, and the rulesets that cite them.
pub struct Catalog {
    files: Files,
    games: OnceLock<Shelf<Game>>,
    /// Games that records name, and that have no `game.yaml`.
    named_games: OnceLock<Map<Game>>,
    rulesets: OnceLock<Shelf<Ruleset>>,
    records: OnceLock<Shelf<Record>>,
    /// The ids of each game's records.
    records_by_game: OnceLock<Map<Vec<String>>>,
    bibliography: OnceLock<Bibliography>,
}

#[derive(Default)]
struct Bibliography {
    sources: Map<Source>,
    problems: Vec<Problem>,
    is_damaged: bool,
}

impl Catalog {
    /// The catalog that is built into Ludex.
    pub fn built_in() -> Self {
        Self::of(Files::BuiltIn)
    }

    /// The catalog in a folder, which holds `evidence/` or `rulesets/`.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let folder = folder.as_ref();
        let root = folder.canonicalize().map_err(Error::io(folder))?;
        if !root.join("evidence").is_dir() && !root.join("rulesets").is_dir() {
            return Err(format!(
                "{} is no catalog: it has no `evidence` folder; `ludex init` makes one",
                folder.display()
            )
            .into());
        }
        Ok(Self::of(Files::Folder(root)))
    }

    /// The catalog in the nearest folder, from this one upward, that holds `evidence/`; else the
    /// built-in one.
    pub(crate) fn around(folder: &Path) -> Result<Self, Error> {
        folder
            .ancestors()
            .find(|folder| folder.join("evidence").is_dir())
            .map_or_else(|| Ok(Self::built_in()), Self::open)
    }

    pub(crate) fn of(files: Files) -> Self {
        Self {
            files,
            games: OnceLock::new(),
            named_games: OnceLock::new(),
            rulesets: OnceLock::new(),
            records: OnceLock::new(),
            records_by_game: OnceLock::new(),
            bibliography: OnceLock::new(),
        }
    }

    /// The ids of the rulesets whose files have no errors, in order.
    pub fn rulesets(&self) -> Vec<&str> {
        self.readings().iter().map(|reading| reading.id()).collect()
    }

    /// The engine of a ruleset (`bajr/dlp`) or of a game's default reading (`bajr`), with options
    /// such as `("size", "8")`.
    pub fn engine(&self, ruleset: &str, options: &[(&str, &str)]) -> Result<Engine, Error> {
        let reading = self.reading(ruleset)?;
        Ok(reading.playable(&reading.game.choose(options)?)?.engine)
    }

    pub(crate) fn files(&self) -> &Files {
        &self.files
    }

    fn record_shelf(&self) -> &Shelf<Record> {
        self.records.get_or_init(|| Shelf::load(&self.files))
    }

    /// The records that could be read, in the order of their ids.
    pub(crate) fn records(&self) -> impl Iterator<Item = &Filed<Record>> + Clone {
        self.record_shelf().whole()
    }

    pub(crate) fn record(&self, id: &str) -> Option<&Filed<Record>> {
        self.record_shelf().get(id).filter(|record| !record.document.is_damaged())
    }

    fn bibliography(&self) -> &Bibliography {
        self.bibliography.get_or_init(|| {
            let mut all = Bibliography::default();
            let mut seen = std::collections::HashMap::new();
            for path in self.files.list(Holds::Bibliography).paths {
                let (file, problems) = read_file::<Map<Source>>(&self.files, &path);
                all.is_damaged |= !problems.is_empty();
                all.problems.extend(problems);
                let Some(Filed { value: sources, document }) = file else { continue };
                for id in sources.keys() {
                    let duplicate = seen
                        .insert(shelf::id_key(id), path.clone())
                        .map(|first| Fault::from(shelf::duplicate_id(id, &first)));
                    all.problems.extend(id_fault(id).or(duplicate).map(|fault| document.problem(fault.under(&[id]))));
                }
                all.sources.extend(sources);
            }
            all
        })
    }

    pub(crate) fn sources(&self) -> &Map<Source> {
        &self.bibliography().sources
    }

    /// By its id, or as it is cited: `Popova 1974`.
    pub(crate) fn find_source(&self, name: &str) -> Option<(&String, &Source)> {
        let wanted = fold(name);
        self.sources().get_key_value(name).or_else(|| {
            self.sources().iter().find(|(id, source)| fold(id) == wanted || fold(&source.label()) == wanted)
        })
    }

    /// The errors in the files that have been read so far.
    pub(crate) fn problems_met(&self) -> Vec<Problem> {
        let lists = [
            self.games.get().map(|shelf| &shelf.problems),
            self.rulesets.get().map(|shelf| &shelf.problems),
            self.records.get().map(|shelf| &shelf.problems),
            self.bibliography.get().map(|bibliography| &bibliography.problems),
        ];
        in_order(lists.into_iter().flatten().flatten().cloned().collect())
    }
}

/// By file and line, each once.
pub(crate) fn in_order(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort();
    problems.dedup();
    problems
}
