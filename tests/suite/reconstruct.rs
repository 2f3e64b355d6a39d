//! `reconstruct`
