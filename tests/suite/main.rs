//! Tests that use Ludex as its users do: one module for each feature.

mod cache;
mod check;
mod computer;
mod conflicts;
mod counts;
mod errors;
mod fixture;
mod init;
mod play;
mod playout;
mod reconstruct;
mod rulesets;
mod search;
mod site;
mod solve;
mod sql;
mod tutorial;
mod why;
