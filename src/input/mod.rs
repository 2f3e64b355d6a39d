//! Reads users' files: decoding, the one guarded YAML reader, and problems with their locations.

mod decode;
mod outline;
mod problem;
mod shapes;
mod yaml;

pub(crate) use self::decode::{LARGEST_BIBLIOGRAPHY, LARGEST_FILE, decode, read_bytes, read_up_to};
pub(crate) use self::problem::Fault;
pub use self::problem::Problem;
pub(crate) use self::shapes::{Many, Map, Scalar, TextOr, parsed, scalar};
pub(crate) use self::yaml::{Filed, parse};
