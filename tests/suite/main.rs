//! Tests that use Ludex as its users do: one module for each feature.

mod fixture;
mod init;
