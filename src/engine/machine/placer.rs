//! Bringing a piece from the hand onto the board.

use super::enclosure::Adjacency;
use super::ways::Way;
use crate::engine::bits::Bits;
use crate::engine::clause::{Clause, Placing};
use crate::engine::ids::{Kind, Piece, Player};
use crate::engine::moves::{Action, Origin, Sink};
use crate::engine::route::Occupants;
use crate::engine::spec::Spec;
use crate::engine::state::State;

pub(super) struct Placer<const W: usize> {
    kind: Kind,
    zone: Bits<W>,
    /// Further zones, open only next to one's own piece of some kind.
    beside: Vec<(Bits<W>, Kind, Adjacency<W>)>,
}

impl<const W: usize> Placer<W> {
    /// One placer for each kind, so that a site which two rules allow is one move.
    pub fn all(spec: &Spec, player: Player, placings: &[&Placing]) -> Vec<Self> {
        let is_placed = |piece: &Piece| placings.iter().any(|placing| placing.who.includes(*piece));
        spec.pieces_of(player).filter(is_placed).map(|piece| Self::new(spec, piece, placings)).collect()
    }

    fn new(spec: &Spec, piece: Piece, placings: &[&Placing]) -> Self {
        let forbidden = spec.clauses().fold(Bits::EMPTY, |sites, (_, clause)| match clause {
            Clause::NeverPlace(who, zone) if who.includes(piece) => sites | zone.of(piece.owner).into(),
            _ => sites,
        });
        let mut placer = Self { kind: piece.kind, zone: Bits::EMPTY, beside: Vec::new() };
        for placing in placings.iter().filter(|placing| placing.who.includes(piece)) {
            let zone = Bits::from(placing.zone.of(piece.owner)) & !forbidden;
            match &placing.beside {
                Some((kind, along)) => placer.beside.push((zone, *kind, Adjacency::new(&spec.board, along))),
                None => placer.zone |= zone,
            }
        }
        placer
    }

    /// Leaves out the zones that are open only beside a piece.
    pub fn ways(&self) -> impl Iterator<Item = Way> {
        let origin = Origin::new(Action::Place, self.kind);
        self.zone.into_iter().map(move |to| Way { chosen: origin.to(to), lands_on: Occupants::EMPTY, passes: None })
    }

    #[inline(always)]
    pub fn generate(&self, state: &State<W>, empty: Bits<W>, sink: &mut impl Sink<W>) {
        let player = state.tally.turn;
        if state.tally.hands[player.slot()][self.kind.slot()] == 0 {
            return;
        }
        let mut open = self.zone;
        for (zone, kind, adjacency) in &self.beside {
            open |= *zone & adjacency.around(state.owned_by(player) & state.of_kind(*kind));
        }
        sink.add(Origin::new(Action::Place, self.kind), open & empty);
    }
}
