//! The catalog as a static web site. `docs/site.md` is the manual.
//!
//! The catalog is checked; `atlas` indexes the results and turns every link round; each file of
//! `pages` gathers the facts for one kind of page; `render` passes them through `templates/`; and
//! `folder` puts the files on disk. Until that last step the site is only a map in memory.

mod address;
mod atlas;
mod credits;
mod figures;
mod folder;
mod pages;
mod render;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use self::address::Address;
use self::atlas::Atlas;
use self::render::Renderer;
use crate::catalog::{Catalog, Error};
use crate::check::verdicts::{Report, Standing};

/// The text of each file, by its path from the site's root.
type Files = BTreeMap<String, String>;

pub(crate) struct Site {
    files: Files,
    pub report: Report,
    /// See [`Catalog::version`].
    pub version: String,
}

pub(crate) struct Written {
    pub front_page: PathBuf,
    /// The files of an earlier build that this one no longer has.
    pub removed: Vec<String>,
}

impl Site {
    /// A failed claim is shown on its pages. An error in the catalog means no site.
    pub fn build(catalog: &Catalog) -> Result<Self, Error> {
        let survey = catalog.survey()?;
        // As in `check`: beside a failed claim, one that cannot be run is often only its consequence.
        if !survey.report.problems.is_empty() && survey.report.count(Standing::Fail) == 0 {
            return Err(survey.report.problems.into());
        }
        let atlas = Atlas::new(catalog, &survey)?;
        let renderer = Renderer::new(&atlas.version)?;
        let file = |page: pages::Page<'_>| {
            let address = page.address();
            Ok((address.path(), renderer.page(page.template(), address, &page.facts(&atlas)?)?))
        };
        let mut files: Files = pages::all(&atlas).into_par_iter().map(file).collect::<Result<_, Error>>()?;
        for reading in &atlas.readings {
            files.extend(figures::files(reading)?);
        }
        files.extend(render::assets());
        Ok(Self { files, version: atlas.version, report: survey.report })
    }

    pub fn page_count(&self) -> usize {
        self.files.keys().filter(|path| path.ends_with(".html")).count()
    }

    pub fn write_to(&self, folder: &Path) -> Result<Written, Error> {
        let root = std::path::absolute(folder).map_err(Error::io(folder))?;
        let removed = folder::replace(folder, &self.files)?;
        Ok(Written { front_page: root.join(Address::FRONT.path()), removed })
    }
}
