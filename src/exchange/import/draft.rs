//! What records, sources and games have in common while an import works on them.

use std::fmt::Display;
use std::path::Path;

use serde::Serialize;

use super::memory::Memory;
use super::merge::{Merge, marks};
use crate::catalog::Catalog;
use crate::exchange::yaml::{emit, patch, rewrite};
use crate::input::{Layout, Problem, Refusal, Tree};

/// A record, source or game, before and after, in Ludex's own spelling.
pub(super) struct Draft {
    /// None if it is new.
    pub was: Option<Tree>,
    pub now: Tree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Added,
    Updated,
    Unchanged,
}

#[derive(Debug, Serialize)]
pub(crate) struct Change {
    pub id: String,
    pub file: String,
    pub outcome: Outcome,
    /// Those that were updated.
    pub fields: Vec<String>,
}

pub(super) struct Written {
    pub path: String,
    pub text: String,
}

impl Draft {
    pub fn of(was: Option<Tree>) -> Self {
        Self { now: was.clone().unwrap_or_default(), was }
    }

    pub fn change(&self, id: &str, file: &str) -> Change {
        let differing = |was: &Tree| {
            let keys = [&self.now, was].into_iter().filter_map(Tree::map).flat_map(|map| map.keys());
            keys.filter(|key| was.get(key) != self.now.get(key)).cloned().collect::<indexmap::IndexSet<String>>()
        };
        let fields: Vec<String> = self.was.iter().flat_map(differing).collect();
        let outcome = match self.was {
            None => Outcome::Added,
            Some(_) if fields.is_empty() => Outcome::Unchanged,
            Some(_) => Outcome::Updated,
        };
        Change { id: id.to_owned(), file: file.to_owned(), outcome, fields }
    }

    /// The new text of a file that holds nothing else; none if it stays as it is.
    pub fn text(&self, layout: Option<&Layout>) -> Option<String> {
        match (&self.was, layout) {
            (Some(was), Some(layout)) => {
                (*was != self.now).then(|| rewrite(layout, &patch(&layout.tree, was, &self.now)))
            }
            _ => Some(emit(&self.now)),
        }
    }
}

/// The catalog, and the file that is being merged into it.
pub(super) struct Desk<'a> {
    pub catalog: &'a Catalog,
    pub memory: Memory,
    pub warnings: Vec<Problem>,
    pub format: &'static str,
    file: String,
    overwrites: bool,
}

impl<'a> Desk<'a> {
    pub fn new(catalog: &'a Catalog, memory: Memory, overwrites: bool) -> Self {
        Self { catalog, memory, warnings: Vec::new(), format: "", file: String::new(), overwrites }
    }

    pub fn take_up(&mut self, file: &Path, format: &'static str, warnings: Vec<Refusal>) {
        (self.file, self.format) = (file.display().to_string(), format);
        warnings.into_iter().for_each(|(line, message)| self.warn(line, message));
    }

    pub fn problem(&self, line: usize, message: impl Display) -> Problem {
        Problem::new(&self.file, line, message.to_string())
    }

    pub fn warn(&mut self, line: usize, message: impl Display) {
        self.warnings.push(self.problem(line, message));
    }

    /// Merges `theirs`, from this line of the file. The values of `disowned` give way as imported ones do.
    pub fn merge(&mut self, line: usize, subject: &str, draft: &mut Draft, theirs: &Tree, disowned: &[Tree]) {
        if draft.was.is_none() && draft.now == Tree::default() {
            self.memory.forget(subject);
            draft.now.clone_from(theirs);
        }
        let mut merge = Merge::new(self.memory.told(subject), self.format, self.overwrites);
        disowned.iter().for_each(|tree| merge.disown(tree));
        merge.apply(&mut draft.now, theirs);
        if let kept @ [_, ..] = &merge.kept[..] {
            let fields = kept.join("`, `");
            self.warn(
                line,
                format!("{subject}: the catalog's `{fields}` differs and is kept; `--overwrite` takes the file's"),
            );
        }
        self.memory.remember(subject, self.format, &marks(theirs));
    }
}
