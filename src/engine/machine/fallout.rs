//! What a capture may bring beyond the loss of its victim: the loss of the taker, a duty to retake,
//! or a wing that changes sides.

use crate::engine::bits::Bits;
use crate::engine::clause::{Clause, Exchange, Followers};
use crate::engine::ids::{Kind, KindSet, Player, Site};
use crate::engine::moves::{Action, Move};
use crate::engine::spec::Spec;
use crate::engine::state::State;

#[derive(Default)]
pub(super) struct Fallout<const W: usize> {
    costs_taker: KindSet,
    must_be_retaken: KindSet,
    defection: Option<Defection<W>>,
    changes_back: bool,
}

struct Defection<const W: usize> {
    leader: Kind,
    areas: Vec<Bits<W>>,
    followers: Followers,
}

impl<const W: usize> Fallout<W> {
    pub fn new(spec: &Spec) -> Option<Self> {
        let mut fallout = Self::default();
        for (_, clause) in spec.clauses() {
            match clause {
                Clause::Exchange(kind, Exchange::BothLost) => fallout.costs_taker.add(*kind),
                Clause::Exchange(kind, Exchange::Retaken) => fallout.must_be_retaken.add(*kind),
                Clause::Defect { leader, wings, followers } => {
                    let areas = wings.iter().map(|sites| sites.as_slice().into()).collect();
                    fallout.defection = Some(Defection { leader: *leader, areas, followers: *followers });
                }
                Clause::ChangeBack => fallout.changes_back = true,
                _ => {}
            }
        }
        spec.has(|clause| matches!(clause, Clause::Exchange(..) | Clause::Defect { .. })).then_some(fallout)
    }

    /// Called before the pieces move. Returns the price of the capture, if it has one.
    pub fn prepare(
        &self,
        state: &mut State<W>,
        chosen: Move,
        victims: Bits<W>,
        previous_arrival: Option<Site>,
    ) -> Option<Exchange> {
        let player = state.tally.turn;
        let just_turned = std::mem::take(&mut state.turned);
        if self.changes_back && previous_arrival.is_some_and(|site| victims.contains(site)) {
            win_over(state, just_turned & !victims, player);
        }
        if let Some(defection) = &self.defection {
            defection.follow(state, victims);
        }
        let price = [(self.costs_taker, Exchange::BothLost), (self.must_be_retaken, Exchange::Retaken)];
        let price =
            price.into_iter().find(|(kinds, _)| (victims & state.of_kinds(*kinds)).any()).map(|(_, price)| price);
        for wing in &mut state.wings {
            let is_member = chosen.action == Action::Go && wing.contains(chosen.from);
            *wing &= !victims & !Bits::only(chosen.from).when(is_member);
            *wing |= Bits::only(chosen.to).when(is_member && price != Some(Exchange::BothLost));
        }
        price
    }
}

impl<const W: usize> Defection<W> {
    fn follow(&self, state: &mut State<W>, victims: Bits<W>) {
        let fallen = victims & state.of_kind(self.leader);
        for (index, area) in self.areas.iter().enumerate() {
            let members = if self.followers == Followers::ByOrigin { state.wings[index] } else { *area };
            if (members & fallen).any() {
                let turned = members & state.occupied() & !state.owned_by(state.tally.turn) & !victims;
                win_over(state, turned, state.tally.turn);
                state.turned |= turned;
                state.wings[index] = Bits::EMPTY;
            }
        }
    }
}

fn win_over<const W: usize>(state: &mut State<W>, pieces: Bits<W>, player: Player) {
    let pieces = pieces & state.occupied();
    state.by_owner.iter_mut().for_each(|owned| *owned &= !pieces);
    state.by_owner[player.slot()] |= pieces;
}
