//! Making a formation, and removing an enemy piece for it.

use crate::engine::bits::Bits;
use crate::engine::clause::Clause;
use crate::engine::ids::Site;
use crate::engine::spec::Spec;
use crate::engine::state::State;

const AT_ONCE: usize = 4;

/// A few places, which are tested with no branch between them.
pub(super) struct Places<const W: usize>([Bits<W>; AT_ONCE]);

impl<const W: usize> Places<W> {
    #[inline(always)]
    pub fn any_within(all: &[Self], pieces: Bits<W>) -> bool {
        for Self(places) in all {
            if places.iter().fold(false, |found, place| found | place.is_within(pieces)) {
                return true;
            }
        }
        false
    }
}

/// The places of some formations, each listed under every site of it.
pub(super) struct Formations<const W: usize> {
    all: Vec<Bits<W>>,
    /// `per_site` entries for each site. Short lists repeat an impossible place, so that the loop
    /// over them always has the same length.
    by_site: Vec<Places<W>>,
    per_site: usize,
}

impl<const W: usize> Formations<W> {
    pub fn new(spec: &Spec, places: impl IntoIterator<Item = Vec<Site>>) -> Self {
        let all: Vec<Bits<W>> = places.into_iter().map(Bits::from_iter).collect();
        let through = |site: Site| all.iter().copied().filter(move |place| place.contains(site));
        let per_site = spec.board.sites().map(|site| through(site).count()).max().unwrap_or(0).div_ceil(AT_ONCE);
        let padded = |site| through(site).chain(std::iter::repeat(Bits::FULL)).take(per_site * AT_ONCE);
        let by_site: Vec<Bits<W>> = spec.board.sites().flat_map(padded).collect();
        Self { by_site: by_site.as_chunks().0.iter().copied().map(Places).collect(), all, per_site }
    }

    #[inline(always)]
    pub fn through(&self, site: Site) -> &[Places<W>] {
        &self.by_site[site.index() * self.per_site..][..self.per_site]
    }

    #[inline(always)]
    pub fn any_through(&self, site: Site, pieces: Bits<W>) -> bool {
        Places::any_within(self.through(site), pieces)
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
        spec.has(|clause| matches!(clause, Clause::RemoveAfter(_))).then(|| Self {
            formations: Formations::new(spec, spec.removal_places()),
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
        let enemies = enemies(state);
        if !self.protects || self.yields_when_all_protected {
            return enemies.any();
        }
        // The first piece that is looked at is usually unprotected.
        for &pieces in &state.by_owner {
            for site in pieces & enemies {
                if !self.formations.any_through(site, pieces) {
                    return true;
                }
            }
        }
        false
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
