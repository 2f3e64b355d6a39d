//! What is wrong with a file, and where.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An error in a file of a catalog.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// The path from the catalog's folder, with `/` between its parts.
    pub file: String,
    /// Counted from one.
    pub line: usize,
    /// The cause.
    pub message: String,
}

impl Problem {
    pub(crate) fn new(file: &str, line: usize, message: impl Into<String>) -> Self {
        Self { file: file.to_owned(), line, message: message.into() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.message)
    }
}

/// A problem found in a value, which knows its keys but not yet its file and line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub path: Vec<String>,
    pub message: String,
}

impl Fault {
    pub fn at(path: &[&str], message: impl Into<String>) -> Self {
        Self { path: path.iter().map(|&key| key.to_owned()).collect(), message: message.into() }
    }

    /// The same fault, seen from further out.
    pub fn under(mut self, outer: &[&str]) -> Self {
        self.path.splice(..0, outer.iter().map(|&key| key.to_owned()));
        self
    }
}

impl From<String> for Fault {
    fn from(message: String) -> Self {
        Self { path: Vec::new(), message }
    }
}

impl From<&str> for Fault {
    fn from(message: &str) -> Self {
        message.to_owned().into()
    }
}
