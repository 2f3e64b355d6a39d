//! Generates the moves of the player whose turn it is.

use super::Machine;
use super::mover::Mover;
use super::placer::Placer;
use super::reach::Reach;
use super::ways::Way;
use crate::engine::bits::Bits;
use crate::engine::clause::Clause;
use crate::engine::ids::{Piece, Player, Site};
use crate::engine::moves::{Action, Group, Origin, Sink};
use crate::engine::route::{Purpose, Route};
use crate::engine::spec::Spec;
use crate::engine::state::{Stage, State};

/// Ways to act that rank equally. Compulsory placing and capturing are tiers of their own, ahead of
/// the rest: that is all there is to phases.
#[derive(Default)]
pub(super) struct Tier<const W: usize> {
    pub placers: Vec<Placer<W>>,
    movers: Vec<Mover<W>>,
    /// In place of `movers`, where the machine has restraints.
    pub reaches: Vec<Reach<W>>,
    /// Sowing, racing and passing belong to the last tier, where the game has them.
    has_other_actions: bool,
    pub may_pass: bool,
}

impl<const W: usize> Tier<W> {
    pub fn all(spec: &Spec, player: Player, routes: &[(Piece, Vec<Route>)], is_restrained: bool) -> Vec<Self> {
        let placings = || {
            spec.clauses().filter_map(|(_, clause)| match clause {
                Clause::Place(placing) => Some(placing),
                _ => None,
            })
        };
        let moving = |wanted: &dyn Fn(&Route) -> bool| {
            let mut tier = Self::default();
            for (piece, routes) in routes {
                let routes = routes.iter().filter(|route| wanted(route));
                if is_restrained {
                    tier.reaches.extend(Reach::new(spec, *piece, routes.collect()));
                } else {
                    tier.movers.extend(Mover::new(spec, *piece, routes));
                }
            }
            tier
        };
        let mut tiers: Vec<Self> = placings()
            .filter(|placing| placing.compulsory)
            .map(|placing| Self { placers: Placer::all(spec, player, &[placing]), ..Self::default() })
            .collect();
        let must_capture = spec.has(|clause| matches!(clause, Clause::MustCapture));
        if must_capture {
            tiers.push(moving(&|route| route.purpose() == Purpose::Capture));
        }
        tiers.push(Self {
            placers: Placer::all(spec, player, &placings().filter(|placing| !placing.compulsory).collect::<Vec<_>>()),

            has_other_actions: spec
                .has(|clause| matches!(clause, Clause::Sow { .. } | Clause::Race { .. } | Clause::MayPass)),
            may_pass: spec.has(|clause| matches!(clause, Clause::MayPass)),
            ..moving(&|route| !must_capture || route.purpose() == Purpose::Move)
        });
        tiers
    }

    /// Every move that it can ever generate, in that order; none if some move is no plain [`Way`].
    pub fn ways(&self) -> Option<Vec<Way>> {
        let mut ways: Vec<Way> = self.placers.iter().flat_map(Placer::ways).collect();
        for mover in &self.movers {
            ways.extend(mover.ways()?);
        }
        Some(ways)
    }
}

impl<const W: usize> Machine<W> {
    /// Room for the groups of any one position.
    pub fn room_for_groups(&self) -> Vec<Group<W>> {
        let sites = self.board.count() as usize;
        let in_tier = |tier: &Tier<W>| {
            tier.placers.len() + tier.movers.iter().map(Mover::shift_count).sum::<usize>() + sites + self.kinds + 2
        };
        let most = self.sides.iter().map(|side| side.tiers.iter().map(in_tier).sum()).max().unwrap_or(0);
        vec![Group::UNUSED; most + 1]
    }

    /// Adds the legal moves to an empty sink, for a game that is not over.
    #[inline(always)]
    pub fn generate(&self, state: &State<W>, sink: &mut impl Sink<W>) {
        self.generate_unforced(state, sink);
        if sink.total() == 0 && self.sides[state.tally.turn.slot()].passes_when_stuck {
            add_pass(sink);
        }
    }

    /// As [`Self::generate`], without the pass of a player who has no move.
    #[inline(always)]
    pub fn generate_unforced(&self, state: &State<W>, sink: &mut impl Sink<W>) {
        match (state.tally.stage, &self.removal) {
            (Stage::Remove, Some(removal)) => sink.add(Origin::plain(Action::Remove), removal.removable(state)),
            (Stage::Throw, _) => {
                sink.add(Origin::plain(Action::Throw), self.die.iter().map(|&face| Site(face.into())).collect())
            }
            _ => self.generate_actions(state, true, sink),
        }
    }

    /// With `is_heeded` false, restraints such as check are left out.
    #[inline(always)]
    pub fn generate_actions(&self, state: &State<W>, is_heeded: bool, sink: &mut impl Sink<W>) {
        if let Some(restraints) = &self.restraints {
            return self.generate_apart(state, restraints, is_heeded, sink);
        }
        let view = self.view(state, state.tally.turn);
        for tier in &self.sides[state.tally.turn.slot()].tiers {
            for placer in &tier.placers {
                placer.generate(state, view.empty, sink);
            }
            for mover in &tier.movers {
                mover.generate(state, &view, sink);
            }
            if tier.has_other_actions {
                if let Some(sowing) = &self.sowing {
                    sowing.generate(state, sink);
                }
                if let Some(race) = &self.race {
                    race.generate(state, &view, self.kinds, sink);
                }
                if tier.may_pass {
                    add_pass(sink);
                }
            }
            if sink.total() > 0 {
                return;
            }
        }
    }
}

#[inline(always)]
pub(super) fn add_pass<const W: usize>(sink: &mut impl Sink<W>) {
    sink.add(Origin::plain(Action::Pass), Bits::only(Site(0)));
}
