//! `playout`
