#![allow(dead_code)]
mod catalog;
mod cli;
mod engine;
mod evidence;
mod input;
mod ruleset;
pub mod study;
mod vocabulary;
pub use catalog::{Catalog, Error};
pub use cli::run_command_line;
pub use engine::{Engine, Outcome, ids::Player, moves::Move, notation::NotationError, position::Position};
pub use input::Problem;
