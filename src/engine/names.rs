//! A game's sites, players and pieces, by their names.

use super::ids::{Kind, Piece, Player, Site, Who};
use super::spec::{PieceKind, Spec};
use crate::text::names::{same_name, unknown};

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
