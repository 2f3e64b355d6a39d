//! Where everything is. People cite these addresses, so each depends on an id and nothing else.

use crate::catalog::provenance::digest;

/// Whatever has an id lies in a folder of its kind, so no id can take the place of an index.
#[derive(Clone, Copy, Debug)]
pub(super) enum Address<'a> {
    Index(&'a str),
    Game(&'a str),
    Ruleset(&'a str),
    Record(&'a str),
    Source(&'a str),
    /// A ruleset's start, drawn in full.
    Board(&'a str),
    Thumbnail(&'a str),
}

impl Address<'_> {
    pub const FRONT: Self = Self::Index("index");

    /// From the site's root. It needs no escaping, in a URL or in HTML.
    pub fn path(self) -> String {
        let (folder, id, extension) = match self {
            Self::Index(name) => ("", name, "html"),
            Self::Game(id) => ("games/", id, "html"),
            Self::Ruleset(id) => ("rulesets/", id, "html"),
            Self::Record(id) => ("records/", id, "html"),
            Self::Source(id) => ("sources/", id, "html"),
            Self::Board(id) => ("boards/", id, "svg"),
            Self::Thumbnail(id) => ("thumbnails/", id, "svg"),
        };
        format!("{folder}{}.{extension}", id.split('/').map(file_name).collect::<Vec<_>>().join("/"))
    }

    /// The way from this page back to the site's root.
    pub fn root(self) -> String {
        "../".repeat(self.path().matches('/').count())
    }
}

/// The id itself, if every system can hold a file of that name and tell it from the others. If not,
/// its plain part and a digest, joined by a `~`, which no id has.
fn file_name(id: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    if id.starts_with(is_plain) && id.chars().all(|c| is_plain(c) || c == '.') && !is_windows_device(id) {
        return id.to_owned();
    }
    format!("{}~{:016x}", id.replace(|c| !is_plain(c), ""), digest([id]))
}

/// Windows keeps these names for itself, whatever follows a dot.
fn is_windows_device(id: &str) -> bool {
    let stem = id.split('.').next().unwrap_or(id).to_ascii_lowercase();
    matches!(stem.as_str(), "con" | "prn" | "aux" | "nul")
        || matches!(stem.as_bytes(), [b'c', b'o', b'm', digit] | [b'l', b'p', b't', digit] if digit.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_id_is_its_own_address() {
        assert_eq!(Address::Record("DLP.Evidence.1750").path(), "records/DLP.Evidence.1750.html");
        assert_eq!(Address::Ruleset("bajr/dlp").path(), "rulesets/bajr/dlp.html");
        assert_eq!(Address::Ruleset("bajr/dlp").root(), "../../");
        assert_eq!(Address::Game("console").path(), "games/console.html");
    }

    #[test]
    fn any_other_id_gets_a_short_plain_name_of_its_own() {
        // The last two are one syllable in two Unicode forms, which some file systems confuse.
        let ids =
            ["con", "NUL.1", "Com1", "..", "Ü.1", "Ö.1", &"象".repeat(60), "\u{c7a5}", "\u{110c}\u{1161}\u{11bc}"];
        let names: std::collections::BTreeSet<String> = ids.into_iter().map(file_name).collect();
        assert_eq!(names.len(), ids.len());
        for name in names {
            assert!(name.is_ascii() && name.len() < 30 && !name.contains('.') && !is_windows_device(&name), "{name}");
        }
    }
}
