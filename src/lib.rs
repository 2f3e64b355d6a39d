#![allow(dead_code)]
mod catalog;
mod check;
mod cli;
mod drawing;
mod engine;
mod evidence;
mod input;
mod ruleset;
mod site;
mod store;
pub mod study;
mod vocabulary;
pub use catalog::{Catalog, Error};
pub use check::bench::Counterexample;
pub use check::verdicts::{Report, Standing, Verdict};
pub use cli::run_command_line;
pub use engine::{Engine, Outcome, ids::Player, moves::Move, notation::NotationError, position::Position};
pub use input::Problem;
