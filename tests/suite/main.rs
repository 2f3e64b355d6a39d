//! Tests that use Ludex as its users do: one module for each feature.

mod bibliography;
mod cache;
mod check;
mod computer;
mod conflicts;
mod counts;
mod errors;
mod export;
mod fixture;
mod import;
mod init;
mod mutate;
mod play;
mod playout;
mod real_files;
mod reconstruct;
mod rulesets;
mod search;
mod site;
mod solve;
mod sql;
mod tutorial;
mod update;
mod why;
