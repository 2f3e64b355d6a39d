//! A position of any game, for code that does not care about speed.

use super::bits::Bits;
use super::ids::{MAX_KINDS, MAX_WORDS, Piece, Player, Site, Who};
use super::state::{State, Tally};

/// A moment in a game. It belongs to the [`Engine`](super::Engine) that made it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) State<MAX_WORDS>);

impl Position {
    /// The player to move.
    pub fn turn(&self) -> Player {
        self.0.tally.turn
    }

    pub(crate) fn tally(&self) -> &Tally {
        &self.0.tally
    }

    pub(crate) fn tally_mut(&mut self) -> &mut Tally {
        &mut self.0.tally
    }

    pub(crate) fn piece_at(&self, site: Site) -> Option<Piece> {
        self.0.piece_at(site)
    }

    pub(crate) fn put(&mut self, site: Site, piece: Option<Piece>) {
        if self.0.occupied().contains(site) {
            self.0.clear(Bits::only(site), MAX_KINDS);
        }
        if let Some(piece) = piece {
            self.0.toggle(piece, Bits::only(site));
        }
    }

    /// Where `player` has pieces that `who` includes.
    pub(crate) fn sites_of(&self, player: Player, who: Who) -> Vec<Site> {
        self.0.pieces(player, who).when(who.includes_player(player)).into_iter().collect()
    }

    pub(crate) fn sites_with(&self, piece: Piece) -> Vec<Site> {
        (self.0.owned_by(piece.owner) & self.0.of_kind(piece.kind)).into_iter().collect()
    }

    pub(crate) fn hand(&self, piece: Piece) -> u8 {
        self.tally().hands[piece.owner.slot()][piece.kind.slot()]
    }

    pub(crate) fn set_hand(&mut self, piece: Piece, count: u8) {
        *self.0.hand_mut(piece) = count;
    }

    pub(crate) fn counters(&self, site: Site) -> u8 {
        self.tally().holes.get(site.index()).copied().unwrap_or(0)
    }

    /// How many pieces of `player` that `who` includes are on the board or in hand.
    pub(crate) fn count(&self, player: Player, who: Who) -> u32 {
        if who.includes_player(player) { self.0.pieces(player, who).count() + self.0.in_hand(player, who) } else { 0 }
    }
}
