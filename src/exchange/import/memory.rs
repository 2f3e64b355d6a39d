//! What earlier imports said, so that a later one can tell a user's correction from an old value.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::catalog::digest::Digest;
use crate::catalog::{Error, write_atomically};
use crate::input::Tree;

pub(super) const FILE: &str = ".ludex/imported.jsonl";

/// A field and one value of it, as a digest of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) struct Mark(u32, u32);

impl Mark {
    pub fn new(path: &[&str], value: &Tree) -> Self {
        let (mut of_path, mut of_value) = (Digest::default(), Digest::default());
        path.iter().for_each(|key| of_path.add(key.as_bytes()));
        add_tree(&mut of_value, value);
        let halved = |digest: u64| (digest ^ (digest >> 32)) as u32;
        Self(halved(of_path.finish()), halved(of_value.finish()))
    }

    pub fn text(key: &str, text: &str) -> Self {
        Self::new(&[key], &Tree::Text(text.to_owned()))
    }
}

fn add_tree(digest: &mut Digest, tree: &Tree) {
    match tree {
        Tree::Text(text) | Tree::Bare(text) => digest.add(text.as_bytes()),
        Tree::List(items) => items.iter().for_each(|item| add_tree(digest, item)),
        Tree::Map(map) => {
            for (key, value) in map.iter().collect::<BTreeMap<_, _>>() {
                digest.add(key.as_bytes());
                add_tree(digest, value);
            }
        }
    }
}

/// What each format last said of one thing. Formats are kept apart so that a dump and a portal page
/// that disagree do not undo each other at every import.
pub(super) type Told = BTreeMap<String, Vec<Mark>>;

/// By subject: `record ID`, `source ID` or `game ID`.
#[derive(Default)]
pub(super) struct Memory(BTreeMap<String, Told>);

impl Memory {
    /// A line that cannot be read is forgotten, which only makes the next import more cautious.
    pub fn read(root: &Path) -> Self {
        let bytes = std::fs::read(root.join(FILE)).unwrap_or_default();
        Self(bytes.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()).collect())
    }

    pub fn write(&self, root: &Path) -> Result<(), Error> {
        let lines = self.0.iter().filter_map(|entry| serde_json::to_string(&entry).ok());
        let (path, text) = (root.join(FILE), lines.map(|line| line + "\n").collect::<String>());
        let is_current = std::fs::read(&path).unwrap_or_default() == text.as_bytes();
        if is_current { Ok(()) } else { write_atomically(&path, text.as_bytes()) }
    }

    pub fn told(&self, subject: &str) -> Option<&Told> {
        self.0.get(subject)
    }

    pub fn forget(&mut self, subject: &str) {
        self.0.remove(subject);
    }

    /// What was said before of any other field still stands.
    pub fn remember(&mut self, subject: &str, format: &str, marks: &[Mark]) {
        let known = self.0.entry(subject.to_owned()).or_default().entry(format.to_owned()).or_default();
        known.retain(|old| marks.iter().all(|new| new.0 != old.0));
        known.extend(marks);
        known.sort_unstable();
    }
}
