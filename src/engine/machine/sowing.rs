//! Sowing counters round a circuit of holes, and capturing them.

use crate::engine::bits::Bits;
use crate::engine::clause::{Clause, Harvest, Zone};
use crate::engine::ids::{MAX_HOLES, Site};
use crate::engine::moves::{Action, Origin, Sink};
use crate::engine::spec::Spec;
use crate::engine::state::{State, Tally};

pub(super) struct Sowing<const W: usize> {
    /// For each hole, the one after it.
    next: [u8; MAX_HOLES],
    skips_origin: bool,
    from: Zone,
    harvests: Vec<(Zone, Harvest)>,
}

impl<const W: usize> Sowing<W> {
    pub fn new(spec: &Spec) -> Option<Self> {
        let harvests = spec.clauses().filter_map(|(_, clause)| match clause {
            Clause::Harvest(zone, harvest) => Some((zone.clone(), *harvest)),
            _ => None,
        });
        let (circuit, from, skips_origin) = spec.clauses().find_map(|(_, clause)| match clause {
            Clause::Sow { circuit, from, skips_origin } => Some((circuit, from.clone(), *skips_origin)),
            _ => None,
        })?;
        let mut next = [0; MAX_HOLES];
        for (hole, after) in circuit.iter().zip(circuit.iter().cycle().skip(1)) {
            next[hole.index()] = after.0 as u8;
        }
        Some(Self { next, skips_origin, from, harvests: harvests.collect() })
    }

    #[inline(always)]
    pub fn generate(&self, state: &State<W>, sink: &mut impl Sink<W>) {
        let mut filled = Bits::EMPTY;
        for &hole in self.from.of(state.tally.turn) {
            filled |= Bits::only(hole).when(state.tally.holes[hole.index()] > 0);
        }
        sink.add(Origin::plain(Action::Sow), filled);
    }

    /// The holes that a sowing comes to, without end.
    #[inline(always)]
    pub fn path(&self, origin: Site) -> impl Iterator<Item = usize> {
        let mut hole = origin.index();
        std::iter::repeat_with(move || {
            hole = self.next[hole].into();
            if self.skips_origin && hole == origin.index() {
                hole = self.next[hole].into();
            }
            hole
        })
    }

    /// Returns whether any counter was captured. A position has at most 255, so no sum overflows.
    #[inline(always)]
    pub fn sow(&self, tally: &mut Tally, origin: Site) -> bool {
        let before = tally.holes;
        let mut hole = origin.index();
        for (_, next) in (0..std::mem::take(&mut tally.holes[hole])).zip(self.path(origin)) {
            hole = next;
            tally.holes[hole] += 1;
        }
        let mut captured = 0;
        for (zone, harvest) in &self.harvests {
            for site in zone.of(tally.turn) {
                let counters = &mut tally.holes[site.index()];
                let taken = match *harvest {
                    Harvest::LastMakes(count) => count * u8::from((site.index() == hole) & (*counters == count)),
                    Harvest::Grown { from, to } => to * u8::from((before[site.index()] == from) & (*counters >= to)),
                };
                *counters -= taken;
                captured += taken;
            }
        }
        tally.scores[tally.turn.slot()] += captured;
        captured > 0
    }
}
