//! What a command that changes a catalog's files needs to know of them.

use std::fs::{self, File};
use std::path::Path;

use super::files::Files;
use super::{Catalog, Error};
use crate::evidence::source::Source;
use crate::input::{Layout, Map};

/// Told what is being done, how many steps of it are over, and how many there are.
pub(crate) type Watch<'a> = &'a (dyn Fn(&str, usize, usize) + Sync);

impl Catalog {
    pub(crate) fn own_folder(&self) -> Result<&Path, Error> {
        match &self.files {
            Files::Folder(root) => Ok(root),
            Files::BuiltIn => {
                let advice = "make your own with `ludex init DIR`, and work inside it or with `-C DIR`";
                Err(format!("the built-in catalog cannot be changed; {advice}").into())
            }
        }
    }

    /// Waits for any other command that is changing the catalog. Dropping the file lets the next go.
    pub(crate) fn lock_for_changes(&self) -> Result<File, Error> {
        let folder = self.own_folder()?.join(".ludex");
        let lock = || {
            fs::create_dir_all(&folder)?;
            let file = File::options().append(true).create(true).open(folder.join("lock"))?;
            file.lock().map(|()| file)
        };
        lock().map_err(Error::io(&folder))
    }

    pub(crate) fn layout(&self, path: &str) -> Result<Layout, Error> {
        Ok(Layout::read(path, &self.files.read(path).map_err(Error::io(Path::new(path)))?)?)
    }

    /// The file that holds this record, if it cannot be read.
    pub(crate) fn broken_record_file(&self, id: &str) -> Option<&str> {
        let shelf = self.record_shelf();
        match shelf.get(id) {
            Some(record) => record.document.is_damaged().then_some(record.document.file.as_str()),
            None => shelf.lost_file_of(id, &self.files),
        }
    }

    pub(crate) fn game_file(&self, id: &str) -> Option<&str> {
        self.game_shelf().get(id).map(|game| game.document.file.as_str())
    }

    /// The sources, unless some could not be read.
    pub(crate) fn whole_bibliography(&self) -> Result<&Map<Source>, Error> {
        let all = self.bibliography();
        if all.is_damaged { Err(all.problems.clone().into()) } else { Ok(&all.sources) }
    }
}
