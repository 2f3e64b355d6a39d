//! Tests that use Ludex as its users do: one module for each feature.

mod cache;
mod fixture;
mod init;
mod search;
mod site;
mod sql;
