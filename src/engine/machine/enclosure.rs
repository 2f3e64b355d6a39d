//! Walls of pieces: groups that are shut in, and empty areas that are enclosed.

use crate::engine::bits::Bits;
use crate::engine::board::Board;
use crate::engine::ids::Site;

pub(crate) struct Adjacency<const W: usize>(Vec<Bits<W>>);

impl<const W: usize> Adjacency<W> {
    pub fn new(board: &Board, along: &[usize]) -> Self {
        Self(board.neighbours(along).iter().map(|sites| sites.as_slice().into()).collect())
    }

    #[inline(always)]
    pub fn of(&self, site: Site) -> Bits<W> {
        self.0[site.index()]
    }

    #[inline(always)]
    pub fn around(&self, sites: Bits<W>) -> Bits<W> {
        let mut around = Bits::EMPTY;
        for site in sites {
            around |= self.of(site);
        }
        around
    }

    /// The sites of `within` that are joined to `start`; none if they touch `escape`.
    #[inline(always)]
    pub fn shut_in(&self, start: Site, within: Bits<W>, escape: Bits<W>) -> Bits<W> {
        let mut group = Bits::only(start);
        let mut around = self.of(start);
        while (around & escape).is_empty() {
            let newly_joined = around & within & !group;
            if newly_joined.is_empty() {
                return group;
            }
            group |= newly_joined;
            around = self.around(newly_joined);
        }
        Bits::EMPTY
    }

    /// The empty sites in areas that touch `wall` and no other piece.
    pub fn enclosed(&self, wall: Bits<W>, empty: Bits<W>) -> Bits<W> {
        let mut unvisited = empty;
        let mut enclosed = Bits::EMPTY;
        while let Some(start) = unvisited.first() {
            let area = self.shut_in(start, empty, Bits::EMPTY);
            let border = self.around(area) & !area;
            enclosed |= area.when(border.any() && border.is_within(wall));
            unvisited ^= area;
        }
        enclosed
    }
}
