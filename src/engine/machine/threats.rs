//! Which pieces bear on a site, and what a move must do to keep them off it.
//!
//! No move is tried out. Each line of attack on the site is looked at once, and gives the set of
//! landings that leave it closed.

use crate::engine::bits::Bits;
use crate::engine::ids::{Kind, KindSet, Piece, Site};
use crate::engine::route::{Occupants, Route};
use crate::engine::state::State;

/// One player's capturing routes, by where they end.
#[derive(Default)]
pub(super) struct Threats<const W: usize>(Vec<Vec<Attackers<W>>>);

/// The routes of one kind of piece to one site.
struct Attackers<const W: usize> {
    kind: Kind,
    barriers: KindSet,
    spared: KindSet,
    sources: Bits<W>,
    /// In the order of their sources.
    lines: Vec<Line<W>>,
}

struct Line<const W: usize> {
    from: Site,
    via: Bits<W>,
    /// How many pieces must stand on `via`; none if any number may.
    pieces_between: Option<u32>,
}

/// A site to be defended, and the state of the board around it.
#[derive(Clone, Copy)]
pub(super) struct Siege<'a, const W: usize> {
    pub state: &'a State<W>,
    pub site: Site,
    pub defender: Kind,
    pub besiegers: Bits<W>,
    /// Without the piece that is moving.
    pub occupied: Bits<W>,
}

/// What a piece that is not the defender may do.
#[derive(Clone, Copy)]
pub(super) struct Leeway<const W: usize> {
    /// The landings that leave the site safe.
    pub landings: Bits<W>,
    /// The pieces whose leaving, or whose kind, would change that.
    pub concerned: Bits<W>,
    pub is_attacked: bool,
}

impl<const W: usize> Leeway<W> {
    pub const FREE: Self = Self { landings: Bits::FULL, concerned: Bits::EMPTY, is_attacked: false };
}

impl<const W: usize> Threats<W> {
    pub fn new(sites: usize, routes: &[(Piece, Vec<Route>)]) -> Self {
        let mut by_target: Vec<Vec<Attackers<W>>> = (0..sites).map(|_| Vec::new()).collect();
        for (piece, routes) in routes {
            for route in routes.iter().filter(|route| route.lands_on_enemy()) {
                let here = &mut by_target[route.to.index()];
                if here.last().is_none_or(|attackers| attackers.kind != piece.kind) {
                    here.push(Attackers {
                        kind: piece.kind,
                        barriers: route.barriers,
                        spared: route.spared,
                        sources: Bits::EMPTY,
                        lines: Vec::new(),
                    });
                }
                let pieces_between =
                    if route.needs_screen { Some(1) } else { (route.over == Occupants::EMPTY).then_some(0) };
                here.last_mut().into_iter().for_each(|attackers| {
                    attackers.sources |= Bits::only(route.from);
                    attackers.lines.push(Line { from: route.from, via: route.via.as_slice().into(), pieces_between });
                });
            }
        }
        by_target.iter_mut().flatten().for_each(|attackers| attackers.lines.sort_by_key(|line| line.from));
        Self(by_target)
    }

    /// Narrows `leeway` for a moving piece of this kind; with none, for any that is not concerned.
    #[inline(never)]
    pub fn narrow(&self, leeway: &mut Leeway<W>, siege: &Siege<'_, W>, mover: Option<Kind>) {
        for attackers in &self.0[siege.site.index()] {
            let present = attackers.sources & siege.besiegers & siege.state.of_kind(attackers.kind);
            if present.is_empty() || attackers.spared.contains(siege.defender) {
                continue;
            }
            let barriers = siege.state.of_kinds(attackers.barriers) & siege.occupied;
            let mover_is_barrier = mover.is_some_and(|kind| attackers.barriers.contains(kind));
            for from in present {
                let first = attackers.lines.partition_point(|line| line.from < from);
                for line in attackers.lines[first..].iter().take_while(|line| line.from == from) {
                    line.narrow(leeway, siege.occupied, barriers, mover_is_barrier);
                }
            }
        }
    }

    #[inline(always)]
    pub fn attack(&self, siege: &Siege<'_, W>) -> bool {
        let mut leeway = Leeway::FREE;
        self.narrow(&mut leeway, siege, None);
        leeway.is_attacked
    }
}

impl<const W: usize> Line<W> {
    #[inline(always)]
    fn narrow(&self, leeway: &mut Leeway<W>, occupied: Bits<W>, barriers: Bits<W>, mover_is_barrier: bool) {
        let (pieces, barring) = ((self.via & occupied).count(), (self.via & barriers).count());
        // One move takes at most one piece off the line.
        if self.pieces_between.is_some_and(|needed| pieces > needed + 1) {
            return;
        }
        let is_open =
            |pieces: u32, barring: u32| self.pieces_between.is_none_or(|needed| pieces == needed) && barring == 0;
        let arriving = u32::from(mover_is_barrier);
        let fatal = (!self.via & !Bits::only(self.from)).when(is_open(pieces, barring))
            | (self.via & !occupied).when(is_open(pieces + 1, barring + arriving))
            | (self.via & occupied & !barriers).when(is_open(pieces, barring + arriving))
            | (self.via & barriers).when(is_open(pieces, barring.saturating_sub(1) + arriving));
        leeway.landings &= !fatal;
        leeway.concerned |= self.via | barriers;
        leeway.is_attacked |= is_open(pieces, barring);
    }
}
