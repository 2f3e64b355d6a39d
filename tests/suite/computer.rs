//! `computer`
