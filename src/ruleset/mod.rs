//! Rulesets: named rules with their provenance. `file` is one YAML file, `reading` is that file with
//! all that it extends, and `playable` turns a reading into an engine. `docs/rulesets.md` is the manual.

pub(crate) mod clause;
pub(crate) mod file;
mod lowering;
pub(crate) mod playable;
pub(crate) mod reading;
pub(crate) mod rule;
