//! The files of a site, before they are anywhere.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::catalog::Error;

/// By their paths from the site's root.
pub(super) type Files = BTreeMap<String, Content>;

pub(super) enum Content {
    Made(Cow<'static, [u8]>),
    /// Images may be many and large, so each is read only when it is needed.
    CopyOf(PathBuf),
}

impl Content {
    pub fn bytes(&self) -> Result<Cow<'_, [u8]>, Error> {
        match self {
            Self::Made(bytes) => Ok(Cow::Borrowed(bytes)),
            Self::CopyOf(path) => std::fs::read(path).map(Cow::Owned).map_err(Error::io(path)),
        }
    }
}

impl From<String> for Content {
    fn from(text: String) -> Self {
        Self::Made(text.into_bytes().into())
    }
}
