//! Makes a move, with all that follows from it.

use super::Machine;
use crate::engine::bits::Bits;
use crate::engine::clause::{Clause, Consequence, Exchange};
use crate::engine::ids::{Kind, Piece, Player, Site, Who};
use crate::engine::moves::{Action, Move};
use crate::engine::spec::Spec;
use crate::engine::state::{Stage, State, Tally};

/// What happens to one player's pieces where they stop.
#[derive(Default)]
pub(super) struct Arrivals<const W: usize> {
    promotions: Vec<(Bits<W>, Who, Kind)>,
    landings: Vec<(Bits<W>, Consequence)>,
}

impl<const W: usize> Arrivals<W> {
    pub fn new(spec: &Spec, player: Player) -> Self {
        let mut arrivals = Self::default();
        for (_, clause) in spec.clauses() {
            match clause {
                Clause::Promote { who, zone, to } if who.includes_player(player) => {
                    arrivals.promotions.push((zone.of(player).into(), *who, *to));
                }
                Clause::Landing(zone, consequence) => arrivals.landings.push((zone.of(player).into(), *consequence)),
                _ => {}
            }
        }
        arrivals
    }

    pub fn sites(&self) -> Bits<W> {
        let zones = self.promotions.iter().map(|(zone, ..)| *zone).chain(self.landings.iter().map(|(zone, _)| *zone));
        zones.fold(Bits::EMPTY, |all, zone| all | zone)
    }
}

/// What a move has brought about so far.
#[derive(Default)]
struct Effects {
    captured: bool,
    may_have_ended: bool,
    /// The stage at which the same player goes on.
    goes_on: Option<Stage>,
    must_be_retaken: bool,
}

impl<const W: usize> Machine<W> {
    /// The move must be legal.
    #[inline(always)]
    pub fn apply<const PLAIN: bool>(&self, state: &mut State<W>, chosen: Move) {
        let piece = Piece { owner: state.tally.turn, kind: chosen.kind };
        let mut effects = Effects::default();
        let passes = std::mem::take(&mut state.tally.passes);
        let previous_arrival = state.tally.last.take();
        if matches!(chosen.action, Action::Go | Action::Place) {
            self.arrive::<PLAIN>(state, piece, chosen, previous_arrival, &mut effects);
            if !PLAIN && let (Action::Place, Some(first)) = (chosen.action, self.after_set_up) {
                return self.go_on_setting_up(state, first);
            }
            return self.finish::<PLAIN>(state, &effects);
        }
        match chosen.action {
            Action::Remove => self.capture::<PLAIN>(state, Bits::only(chosen.to), &mut effects),
            Action::Sow if !PLAIN => {
                effects.captured = self.sowing.as_ref().is_some_and(|sowing| sowing.sow(&mut state.tally, chosen.to))
            }
            Action::BearOff if !PLAIN => {
                state.toggle(piece, Bits::only(chosen.to));
                let score = &mut state.tally.scores[piece.owner.slot()];
                *score = score.saturating_add(1);
                effects.may_have_ended = true;
            }
            Action::Throw if !PLAIN => {
                (state.tally.passes, state.tally.last) = (passes, previous_arrival);
                return self.throw(state, chosen.to.0 as u8);
            }
            _ => (state.tally.passes, state.turned) = (passes.saturating_add(1), Bits::EMPTY),
        }
        self.finish::<PLAIN>(state, &effects);
    }

    #[inline(always)]
    fn throw(&self, state: &mut State<W>, value: u8) {
        let tally = &mut state.tally;
        tally.is_opening &= self.opening_throw != Some(value);
        if tally.is_opening {
            tally.turn = self.sides[tally.turn.slot()].next;
        } else {
            (tally.throw, tally.stage) = (value, Stage::Act);
        }
    }

    /// The same player goes on while there is a piece in hand, then the next; then `first` begins.
    fn go_on_setting_up(&self, state: &mut State<W>, first: Player) {
        let setting_up = self.seats_from(state.tally.turn).find(|&player| state.in_hand(player, Who::default()) > 0);
        (state.tally.turn, state.tally.stage) =
            setting_up.map_or((first, self.opening_stage()), |player| (player, Stage::Act));
        state.tally.end = self.judge(state);
    }

    #[inline(always)]
    fn next_in_play(&self, tally: &Tally) -> Player {
        let next = self.sides[tally.turn.slot()].next;
        if tally.has_quit[next.slot()] {
            self.seats_from(next).find(|player| !tally.has_quit[player.slot()]).unwrap_or(next)
        } else {
            next
        }
    }

    fn seats_from(&self, player: Player) -> impl Iterator<Item = Player> {
        std::iter::successors(Some(player), |player| Some(self.sides[player.slot()].next)).take(self.players)
    }

    #[inline(always)]
    fn finish<const PLAIN: bool>(&self, state: &mut State<W>, effects: &Effects) {
        let tally = &mut state.tally;
        tally.throw = 0;
        if let Some(stage) = effects.goes_on {
            tally.stage = stage;
        } else {
            (tally.turn, tally.stage) = match PLAIN {
                true => (Player(tally.turn.0 ^ 1), Stage::Act),
                false if effects.must_be_retaken => (self.next_in_play(tally), Stage::Retake),
                false => (self.next_in_play(tally), self.opening_stage()),
            };
            tally.moves = tally.moves.wrapping_add(1);
            tally.quiet_moves = tally.quiet_moves.wrapping_add(1);
        }
        tally.quiet_moves *= u32::from(!effects.captured);
        if effects.may_have_ended | self.endings.has_counter_run_out(tally) {
            state.tally.end = self.judge(state);
        }
    }

    #[inline(always)]
    fn arrive<const PLAIN: bool>(
        &self,
        state: &mut State<W>,
        piece: Piece,
        chosen: Move,
        previous_arrival: Option<Site>,
        effects: &mut Effects,
    ) {
        let side = &self.sides[piece.owner.slot()];
        let mut changed = Bits::only(chosen.to);
        let mut struck = changed;
        if chosen.action == Action::Go {
            changed |= Bits::only(chosen.from);
            if let Some(hops) = side.hops.get(piece.kind.index()) {
                struck |= hops.taken_by(chosen);
            }
        } else {
            *state.hand_mut(piece) -= 1;
        }
        let victims = struck & state.enemies::<PLAIN>(piece.owner);
        let price = self
            .fallout
            .as_ref()
            .filter(|_| !PLAIN)
            .and_then(|fallout| fallout.prepare(state, chosen, victims, previous_arrival));
        if victims.any() {
            self.capture::<PLAIN>(state, victims, effects);
        }
        state.toggle(piece, changed);
        state.tally.last = Some(chosen.to);
        if price == Some(Exchange::BothLost) {
            return state.toggle(piece, Bits::only(chosen.to));
        }
        effects.must_be_retaken = price.is_some();
        if side.eventful.contains(chosen.to) {
            effects.may_have_ended = true;
            self.settle::<PLAIN>(state, piece, chosen.to, effects);
        }
        if self.removal.as_ref().is_some_and(|removal| removal.is_earned(state, chosen.to)) {
            effects.goes_on = Some(Stage::Remove);
        }
    }

    #[inline(always)]
    fn capture<const PLAIN: bool>(&self, state: &mut State<W>, victims: Bits<W>, effects: &mut Effects) {
        if !PLAIN && self.race.as_ref().is_some_and(|race| race.sends_back) {
            victims.into_iter().for_each(|site| return_to_hand(state, site));
        } else {
            state.clear(victims, self.kinds);
        }
        effects.captured = true;
        effects.may_have_ended |= !PLAIN || self.may_end_by_capture(state);
    }

    /// Promotes, surrounds and rewards or punishes, as the site calls for.
    #[inline(always)]
    fn settle<const PLAIN: bool>(&self, state: &mut State<W>, piece: Piece, site: Site, effects: &mut Effects) {
        let arrivals = &self.sides[piece.owner.slot()].arrivals;
        if let Some(&(.., kind)) =
            arrivals.promotions.iter().find(|(zone, who, _)| zone.contains(site) && who.includes(piece))
        {
            state.toggle(piece, Bits::only(site));
            state.toggle(Piece { kind, ..piece }, Bits::only(site));
        }
        if PLAIN {
            return;
        }
        if self.captures_surrounded {
            let victims = self.surrounded(state, site);
            if victims.any() {
                self.capture::<false>(state, victims, effects);
            }
        }
        match arrivals.landings.iter().find(|(zone, _)| zone.contains(site)) {
            Some((_, Consequence::ThrowAgain)) => effects.goes_on = Some(self.opening_stage()),
            Some((_, Consequence::BackToStart)) => return_to_hand(state, site),
            Some((_, Consequence::Quit)) => {
                state.clear(state.owned_by(piece.owner), self.kinds);
                state.tally.hands[piece.owner.slot()].fill(0);
                state.tally.has_quit[piece.owner.slot()] = true;
            }
            None => {}
        }
    }

    /// The enemy groups with no empty neighbour; failing those, the mover's own, if it has none.
    #[inline(always)]
    fn surrounded(&self, state: &State<W>, site: Site) -> Bits<W> {
        let own = state.owned_by(state.tally.turn);
        let (enemy, empty) = (state.occupied() ^ own, self.board ^ state.occupied());
        let mut victims = Bits::EMPTY;
        for neighbour in self.adjacency.of(site) & enemy {
            victims |= self.adjacency.shut_in(neighbour, enemy, empty);
        }
        if victims.any() { victims } else { self.adjacency.shut_in(site, own, empty) }
    }
}

fn return_to_hand<const W: usize>(state: &mut State<W>, site: Site) {
    if let Some(piece) = state.piece_at(site) {
        state.toggle(piece, Bits::only(site));
        *state.hand_mut(piece) = state.hand_mut(piece).saturating_add(1);
    }
}
