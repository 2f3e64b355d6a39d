//! All that changes during a game, as one small value.

use super::bits::Bits;
use super::ids::{Kind, KindSet, MAX_HOLES, MAX_KINDS, MAX_PLAYERS, MAX_WINGS, Piece, Player, RuleIndex, Site, Who};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State<const W: usize> {
    pub by_owner: [Bits<W>; MAX_PLAYERS],
    pub by_kind: [Bits<W>; MAX_KINDS],
    /// The members of each wing, wherever they now stand.
    pub wings: [Bits<W>; MAX_WINGS],
    /// The pieces that the last move made change sides.
    pub turned: Bits<W>,
    pub tally: Tally,
}

/// The part of a state that does not depend on the board's width.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tally {
    pub hands: [[u8; MAX_KINDS]; MAX_PLAYERS],
    pub holes: [u8; MAX_HOLES],
    /// Counters captured, or pieces borne off.
    pub scores: [u8; MAX_PLAYERS],
    pub has_quit: [bool; MAX_PLAYERS],
    pub turn: Player,
    pub stage: Stage,
    /// The throw to be used; zero when there is none.
    pub throw: u8,
    /// Whether the throw that lets play begin is still to come.
    pub is_opening: bool,
    pub passes: u8,
    /// Where the last move put a piece.
    pub last: Option<Site>,
    pub quiet_moves: u32,
    /// Turns completed, by all players together.
    pub moves: u32,
    /// Set by every ending but the one for a player who cannot move, which only shows when moves
    /// are generated.
    pub end: Option<End>,
}

/// Which decision of a turn comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    Throw,
    Act,
    Remove,
    /// The piece that has just moved must be taken.
    Retake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct End {
    pub winner: Option<Player>,
    pub rule: RuleIndex,
}

impl<const W: usize> State<W> {
    pub const EMPTY: Self = Self {
        by_owner: [Bits::EMPTY; MAX_PLAYERS],
        by_kind: [Bits::EMPTY; MAX_KINDS],
        wings: [Bits::EMPTY; MAX_WINGS],
        turned: Bits::EMPTY,
        tally: Tally {
            hands: [[0; MAX_KINDS]; MAX_PLAYERS],
            holes: [0; MAX_HOLES],
            scores: [0; MAX_PLAYERS],
            has_quit: [false; MAX_PLAYERS],
            turn: Player(0),
            stage: Stage::Act,
            throw: 0,
            is_opening: false,
            passes: 0,
            last: None,
            quiet_moves: 0,
            moves: 0,
            end: None,
        },
    };

    #[inline(always)]
    pub fn occupied(&self) -> Bits<W> {
        let [a, b, c, d] = self.by_owner;
        a | b | c | d
    }

    #[inline(always)]
    pub fn enemies<const TWO_PLAYERS: bool>(&self, player: Player) -> Bits<W> {
        if TWO_PLAYERS { self.by_owner[player.slot() ^ 1] } else { self.occupied() ^ self.owned_by(player) }
    }

    #[inline(always)]
    pub fn owned_by(&self, player: Player) -> Bits<W> {
        self.by_owner[player.slot()]
    }

    #[inline(always)]
    pub fn of_kind(&self, kind: Kind) -> Bits<W> {
        self.by_kind[kind.slot()]
    }

    #[inline(always)]
    pub fn of_kinds(&self, kinds: KindSet) -> Bits<W> {
        let mut sites = Bits::EMPTY;
        for kind in kinds {
            sites |= self.of_kind(kind);
        }
        sites
    }

    /// Where `player` has pieces of the kind that `who` names.
    #[inline(always)]
    pub fn pieces(&self, player: Player, who: Who) -> Bits<W> {
        match who.kind {
            Some(kind) => self.owned_by(player) & self.of_kind(kind),
            None => self.owned_by(player),
        }
    }

    #[inline(always)]
    pub fn in_hand(&self, player: Player, who: Who) -> u32 {
        let hand = &self.tally.hands[player.slot()];
        match who.kind {
            Some(kind) => u32::from(hand[kind.slot()]),
            None => hand.iter().map(|&count| u32::from(count)).sum(),
        }
    }

    #[inline(always)]
    pub fn hand_mut(&mut self, piece: Piece) -> &mut u8 {
        &mut self.tally.hands[piece.owner.slot()][piece.kind.slot()]
    }

    pub fn piece_at(&self, site: Site) -> Option<Piece> {
        let owner = self.by_owner.iter().position(|sites| sites.contains(site))?;
        let kind = self.by_kind.iter().position(|sites| sites.contains(site))?;
        Some(Piece { owner: Player::new(owner), kind: Kind::new(kind) })
    }

    /// Adds `piece` where these sites are empty, and takes it off where it stands.
    #[inline(always)]
    pub fn toggle(&mut self, piece: Piece, sites: Bits<W>) {
        self.by_owner[piece.owner.slot()] ^= sites;
        self.by_kind[piece.kind.slot()] ^= sites;
    }

    /// Empties the sites, in a game with this many kinds of piece.
    #[inline(always)]
    pub fn clear(&mut self, sites: Bits<W>, kinds: usize) {
        for set in &mut self.by_owner {
            *set &= !sites;
        }
        for set in self.by_kind.iter_mut().take(kinds) {
            *set &= !sites;
        }
    }

    pub fn resized<const V: usize>(&self) -> State<V> {
        State {
            by_owner: self.by_owner.map(Bits::resized),
            by_kind: self.by_kind.map(Bits::resized),
            wings: self.wings.map(Bits::resized),
            turned: self.turned.resized(),
            tally: self.tally.clone(),
        }
    }
}
