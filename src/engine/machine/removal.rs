//! Making a formation, and removing an enemy piece for it.

use crate::engine::bits::Bits;
use crate::engine::clause::Clause;
use crate::engine::ids::Site;
use crate::engine::spec::Spec;
use crate::engine::state::State;

/// The places of some formations, each listed under every site of it.
pub(super) struct Formations<const W: usize> {
    all: Vec<Bits<W>>,
    /// `per_site` entries for each site. Short lists repeat an impossible place, so that the loop
    /// over them always has the same length.
    by_site: Vec<Bits<W>>,
    per_site: usize,
}

impl<const W: usize> Formations<W> {
    pub fn new(spec: &Spec, places: impl IntoIterator<Item = Vec<Site>>) -> Self {
        let all: Vec<Bits<W>> = places.into_iter().map(Bits::from_iter).collect();
        let through = |site: Site| all.iter().copied().filter(move |place| place.contains(site));
        let per_site = spec.board.sites().map(|site| through(site).count()).max().unwrap_or(0);
        let padded = |site| through(site).chain(std::iter::repeat(Bits::FULL)).take(per_site);
        Self { by_site: spec.board.sites().flat_map(padded).collect(), all, per_site }
    }

    #[inline(always)]
    pub fn any_through(&self, site: Site, pieces: Bits<W>) -> bool {
        let mut found = false;
        for place in &self.by_site[site.index() * self.per_site..][..self.per_site] {
            found |= place.is_within(pieces);
        }
        found
    }

    /// The pieces that stand in a formation.
    #[inline(always)]
    pub fn members(&self, pieces: Bits<W>) -> Bits<W> {
        let mut members = Bits::EMPTY;
        for place in &self.all {
            members |= place.when(place.is_within(pieces));
        }
        members
    }
}

pub(super) struct Removal<const W: usize> {
    pub formations: Formations<W>,
    protects: bool,
    yields_when_all_protected: bool,
}

impl<const W: usize> Removal<W> {
    pub fn new(spec: &Spec) -> Option<Self> {
        let places = spec.clauses().filter_map(|(_, clause)| match clause {
            Clause::RemoveAfter(formation) => Some(formation.places(&spec.board)),
            _ => None,
        });
        Some(Self {
            formations: Formations::new(spec, places.reduce(|all, more| &all | &more)?),
            protects: spec.has(|clause| matches!(clause, Clause::ProtectFormations)),
            yields_when_all_protected: spec.has(|clause| matches!(clause, Clause::RemoveAnyWhenAllProtected(true))),
        })
    }

    /// Whether the piece that has just arrived earns a removal that can be made.
    #[inline(always)]
    pub fn is_earned(&self, state: &State<W>, arrival: Site) -> bool {
        self.formations.any_through(arrival, state.owned_by(state.tally.turn)) && self.has_victim(state)
    }

    #[inline(always)]
    fn has_victim(&self, state: &State<W>) -> bool {
        if self.protects && !self.yields_when_all_protected {
            self.removable(state).any()
        } else {
            enemies(state).any()
        }
    }

    #[inline(always)]
    pub fn removable(&self, state: &State<W>) -> Bits<W> {
        let enemies = enemies(state);
        let mut unprotected = enemies;
        for &pieces in &state.by_owner {
            if self.protects && (pieces & enemies).any() {
                unprotected &= !self.formations.members(pieces);
            }
        }
        if unprotected.is_empty() && self.yields_when_all_protected { enemies } else { unprotected }
    }
}

#[inline(always)]
fn enemies<const W: usize>(state: &State<W>) -> Bits<W> {
    state.occupied() ^ state.owned_by(state.tally.turn)
}
