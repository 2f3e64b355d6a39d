//! What every walk through a user's folders needs.

use std::path::Path;

/// Editors and file managers leave hidden copies, such as `._x.yaml` and `.#x.yaml`.
pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
}

/// With `/` between its parts, on any system.
pub(crate) fn with_slashes(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
