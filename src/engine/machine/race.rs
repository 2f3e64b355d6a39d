//! Moving along a track by the throw of a die.

use super::mover::View;
use crate::engine::bits::Bits;
use crate::engine::clause::{Clause, Zone};
use crate::engine::ids::Kind;
use crate::engine::moves::{Action, Origin, Sink};
use crate::engine::spec::Spec;
use crate::engine::state::State;

pub(super) struct Race<const W: usize> {
    tracks: Zone,
    /// For each player and site, how far along the track it is.
    progress: Vec<Vec<Option<u16>>>,
    exact_finish: bool,
    pub sends_back: bool,
}

impl<const W: usize> Race<W> {
    pub fn new(spec: &Spec) -> Option<Self> {
        let (tracks, exact_finish) = spec.clauses().find_map(|(_, clause)| match clause {
            Clause::Race { tracks, exact_finish } => Some((tracks.clone(), *exact_finish)),
            _ => None,
        })?;
        let progress_of = |player| {
            let place = |site| tracks.of(player).iter().position(|&field| field == site).map(|index| index as u16);
            spec.board.sites().map(place).collect()
        };
        let progress = spec.players().map(progress_of).collect();
        let sends_back = spec.has(|clause| matches!(clause, Clause::SendBackOnMeeting(true)));
        Some(Self { tracks, progress, exact_finish, sends_back })
    }

    #[inline(always)]
    pub fn generate(&self, state: &State<W>, view: &View<W>, kinds: usize, sink: &mut impl Sink<W>) {
        let player = state.tally.turn;
        let (track, throw) = (self.tracks.of(player), usize::from(state.tally.throw));
        let open = view.empty | view.enemy.when(self.sends_back);
        for kind in (0..kinds).map(Kind::new) {
            if let Some(&entry) = track.get(throw.wrapping_sub(1)) {
                let has_piece = state.tally.hands[player.slot()][kind.slot()] > 0;
                sink.add(Origin::new(Action::Place, kind), (Bits::only(entry) & open).when(has_piece));
            }
            for from in view.own & state.of_kind(kind) {
                let Some(progress) = self.progress[player.index()][from.index()] else { continue };
                let reached = usize::from(progress) + throw;
                match track.get(reached) {
                    Some(&to) => sink.add(Origin::site(kind, from), Bits::only(to) & open),
                    None => sink.add(
                        Origin::new(Action::BearOff, kind),
                        Bits::only(from).when(!self.exact_finish || reached == track.len()),
                    ),
                }
            }
        }
    }
}
