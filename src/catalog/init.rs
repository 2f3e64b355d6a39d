//! Starts a catalog in a folder, and writes files so that none is ever left half written.

use std::io::Write;
use std::path::Path;

use super::files::Files;
use super::{Catalog, Error};

const EMPTY_BIBLIOGRAPHY: &str = "\
# The bibliography: an id for each source, with the field names of the Citation Style Language.
#
# example-1990:
#   type: book
#   author: [{family: Example, given: A.}]
#   issued: 1990
#   title: A Book of Games
";

impl Catalog {
    /// Writes the built-in catalog, or a bare one, into a folder. Returns how many files it wrote.
    ///
    /// No file is ever changed. One that is already right is passed over, so that running it again
    /// finishes an interrupted job.
    pub(crate) fn init(folder: &Path, is_bare: bool) -> Result<usize, Error> {
        let files = if is_bare {
            vec![("evidence/sources.yaml".to_owned(), EMPTY_BIBLIOGRAPHY.as_bytes().into())]
        } else {
            let with_contents = |path: String| {
                Files::BuiltIn.read(&path).map_err(Error::io(Path::new(&path))).map(|bytes| (path, bytes))
            };
            Files::BuiltIn.list_all().paths.into_iter().map(with_contents).collect::<Result<Vec<_>, _>>()?
        };
        let existing = Files::Folder(folder.to_owned());
        let present = existing.list_all().paths;
        let is_ours = |path: &String| {
            files.iter().any(|(ours, bytes)| ours == path && existing.read(path).is_ok_and(|found| found == *bytes))
        };
        if present.len() == files.len() || !present.iter().all(is_ours) {
            return Err(format!("{} already holds a catalog; nothing was changed", folder.display()).into());
        }
        std::fs::create_dir_all(folder.join("rulesets")).map_err(Error::io(folder))?;
        files
            .iter()
            .filter(|(path, _)| !present.contains(path))
            .try_for_each(|(path, bytes)| write_atomically(&folder.join(path), bytes))?;
        Ok(files.len())
    }
}

/// Writes under a temporary name beside the file, then renames. Missing folders are made.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        // The default for temporary files is to be private, which a catalog or a site must not be.
        let mut file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.persist(path).map(drop).map_err(|error| error.error)
    };
    write().map_err(Error::io(path))
}
