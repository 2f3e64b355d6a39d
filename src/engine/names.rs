//! Names as people type them, and the nearest known ones.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::ids::{Kind, Piece, Player, Site, Who};
use super::spec::{PieceKind, Spec};

/// A name without its case, accents, spaces and punctuation.
pub(crate) fn fold(name: &str) -> String {
    name.nfkd().filter(|&c| c.is_alphanumeric() && !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

pub(crate) fn same_name(a: &str, b: &str) -> bool {
    fn folded(ascii: &str) -> impl Iterator<Item = u8> {
        ascii.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase())
    }
    if a.is_ascii() && b.is_ascii() { folded(a).eq(folded(b)) } else { fold(a) == fold(b) }
}

/// Says that `name` is no known `what`, and which known ones come nearest.
pub(crate) fn unknown(what: &str, name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const SHORT_LIST: usize = 8;
    const LONGEST_COMPARED: usize = 80;
    let wanted: String = fold(name).chars().take(LONGEST_COMPARED).collect();
    let likeness = |candidate: &str| {
        let candidate = fold(candidate);
        let is_part = wanted.len() > 2 && candidate.contains(&wanted);
        strsim::normalized_damerau_levenshtein(&wanted, &candidate).max(if is_part { 0.7 } else { 0.0 })
    };
    let mut known: Vec<(f64, String)> =
        known.into_iter().map(|name| (likeness(name.as_ref()), format!("`{}`", name.as_ref()))).collect();
    let every_name = known.iter().map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(", ");
    let is_short_list = (1..=SHORT_LIST).contains(&known.len());
    known.sort_by(|a, b| b.0.total_cmp(&a.0));
    known.dedup();
    let best = known.first().map_or(0.0, |(likeness, _)| *likeness);
    let nearest: Vec<&str> =
        known.iter().take(3).filter(|(likeness, _)| *likeness >= best - 0.05).map(|(_, name)| name.as_str()).collect();
    let hint = match best {
        0.5.. => format!("; did you mean {}?", nearest.join(" or ")),
        _ if known.len() == 1 => format!("; the only one is {every_name}"),
        _ if is_short_list => format!("; the known ones are {every_name}"),
        _ if best > 0.0 => format!("; the nearest is {}", nearest[0]),
        _ => String::new(),
    };
    let shown: String = name.chars().take(LONGEST_COMPARED).collect();
    format!("unknown {what} `{shown}{}`{hint}", if shown.len() < name.len() { "…" } else { "" })
}

impl Spec {
    pub fn find_site(&self, name: &str) -> Result<Site, String> {
        self.board
            .site_named(name)
            .ok_or_else(|| unknown("site", name, self.board.points.iter().map(|point| &point.name)))
    }

    pub fn player_named(&self, name: &str) -> Option<Player> {
        self.players().find(|&player| same_name(&self.seat(player).name, name))
    }

    pub fn find_player(&self, name: &str) -> Result<Player, String> {
        self.player_named(name).ok_or_else(|| unknown("player", name, self.seats.iter().map(|seat| &seat.name)))
    }

    fn kind_named(&self, name: &str) -> Option<Kind> {
        let by_name = self.kinds.iter().position(|kind| same_name(&kind.name, name));
        let is_also_called = |kind: &PieceKind| kind.other_names.iter().any(|other| same_name(other, name));
        by_name.or_else(|| self.kinds.iter().position(is_also_called)).map(Kind::new)
    }

    pub fn find_kind(&self, name: &str) -> Result<Kind, String> {
        self.kind_named(name).ok_or_else(|| unknown("piece", name, self.kinds.iter().map(|kind| &kind.name)))
    }

    /// Reads `each`, a player, a piece, or a player and a piece.
    pub fn find_who(&self, text: &str) -> Result<Who, String> {
        let text = text.trim();
        if text == "each" {
            return Ok(Who::default());
        }
        if let Some(player) = self.player_named(text) {
            return Ok(Who { owner: Some(player), kind: None });
        }
        if let Some(kind) = self.kind_named(text) {
            return Ok(Who { owner: self.kind(kind).owner, kind: Some(kind) });
        }
        let Some((player, kind)) = text.split_once(' ') else {
            let names = self.seats.iter().map(|seat| &seat.name).chain(self.kinds.iter().map(|kind| &kind.name));
            return Err(unknown("player or piece", text, names));
        };
        let who = Who { owner: Some(self.find_player(player)?), kind: Some(self.find_kind(kind)?) };
        self.pieces(who).next().map(|_| who).ok_or_else(|| format!("{player} has no {kind}"))
    }

    /// As [`Self::find_who`], where one player's pieces of one kind must be meant.
    pub fn find_piece(&self, text: &str) -> Result<Piece, String> {
        let pieces: Vec<Piece> = self.pieces(self.find_who(text)?).collect();
        match pieces[..] {
            [piece] => Ok(piece),
            [] => Err(format!("`{}` has no pieces", text.trim())),
            _ => {
                let names: Vec<String> = pieces.iter().map(|&piece| format!("`{}`", self.piece_name(piece))).collect();
                Err(format!("`{}` could be {}", text.trim(), names.join(" or ")))
            }
        }
    }

    pub fn has_one_kind(&self, player: Player) -> bool {
        self.pieces_of(player).count() == 1
    }

    /// The shortest name that [`Self::find_piece`] reads back.
    pub fn piece_name(&self, piece: Piece) -> String {
        let (player, kind) = (&self.seat(piece.owner).name, self.kind(piece.kind));
        match kind.owner {
            _ if self.has_one_kind(piece.owner) => player.clone(),
            Some(_) if self.player_named(&kind.name).is_none() => kind.name.clone(),
            _ => format!("{player} {}", kind.name),
        }
    }

    /// A name for those of a player's pieces that `who` includes.
    pub fn name_for(&self, player: Player, who: Who) -> String {
        who.kind.map_or_else(|| self.seat(player).name.clone(), |kind| self.piece_name(Piece { owner: player, kind }))
    }

    pub fn site_names(&self, sites: impl IntoIterator<Item = Site>) -> String {
        sites.into_iter().map(|site| self.board.name(site)).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_ignore_case_accents_spaces_and_hyphens() {
        assert!(same_name("Dörvön Cag", "dorvon-cag"));
        assert!(same_name("Kabzin\u{301}ska", "KABZIŃSKA"));
        assert!(!same_name("ix buga", "ikh buga"));
    }

    #[test]
    fn an_unknown_name_gets_the_nearest() {
        assert_eq!(unknown("game", "tono", ["bajr", "toono"]), "unknown game `tono`; did you mean `toono`?");
        assert_eq!(unknown("game", "go", ["bajr", "buudal"]), "unknown game `go`; the known ones are `bajr`, `buudal`");
    }
}
