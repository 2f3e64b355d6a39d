//! Moves, and the groups in which they are generated. Counting, listing and picking at random all
//! share the groups, so none of them spells out a move that it does not need.

use super::bits::Bits;
use super::cpu::Cpu;
use super::ids::{Kind, Site};

/// One decision, or one throw of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub(crate) action: Action,
    pub(crate) kind: Kind,
    /// Zero unless the action is `Go`.
    pub(crate) from: Site,
    /// The site acted on; for a throw, its value.
    pub(crate) to: Site,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Action {
    Go,
    Place,
    Remove,
    Sow,
    BearOff,
    Throw,
    Pass,
}

impl Move {
    pub(crate) const PASS: Self = Self::at(Action::Pass, Site(0));

    pub(crate) const fn at(action: Action, to: Site) -> Self {
        Self { action, kind: Kind(0), from: Site(0), to }
    }
}

/// What the moves of a group have in common.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Origin {
    action: Action,
    kind: Kind,
    /// A move comes from `(to & follows) + offset`: a fixed site, or one at a fixed distance.
    follows: u16,
    offset: u16,
}

impl Origin {
    #[inline(always)]
    pub const fn new(action: Action, kind: Kind) -> Self {
        Self { action, kind, follows: 0, offset: 0 }
    }

    #[inline(always)]
    pub const fn plain(action: Action) -> Self {
        Self::new(action, Kind(0))
    }

    #[inline(always)]
    pub const fn site(kind: Kind, from: Site) -> Self {
        Self { action: Action::Go, kind, follows: 0, offset: from.0 }
    }

    pub const fn shift(kind: Kind, by: i16) -> Self {
        Self { action: Action::Go, kind, follows: u16::MAX, offset: (-by).cast_unsigned() }
    }

    #[inline(always)]
    pub const fn to(self, to: Site) -> Move {
        Move { action: self.action, kind: self.kind, from: Site((to.0 & self.follows).wrapping_add(self.offset)), to }
    }
}

pub(crate) trait Sink<const W: usize> {
    fn add(&mut self, origin: Origin, targets: Bits<W>);
    /// How many moves have been added.
    fn total(&self) -> u32;
}

/// Counts moves and keeps none.
#[derive(Default)]
pub(crate) struct Count(u32);

impl<const W: usize> Sink<W> for Count {
    #[inline(always)]
    fn add(&mut self, _: Origin, targets: Bits<W>) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn total(&self) -> u32 {
        self.0
    }
}

impl<const W: usize> Sink<W> for Vec<Move> {
    #[inline(always)]
    fn add(&mut self, origin: Origin, targets: Bits<W>) {
        for to in targets {
            self.push(origin.to(to));
        }
    }

    #[inline(always)]
    fn total(&self) -> u32 {
        self.len() as u32
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Group<const W: usize> {
    targets: Bits<W>,
    origin: Origin,
    moves_before: u32,
}

impl<const W: usize> Group<W> {
    pub const UNUSED: Self = Self { targets: Bits::EMPTY, origin: Origin::plain(Action::Pass), moves_before: 0 };
}

/// Keeps groups in borrowed room, to pick one move from them.
pub(crate) struct Picker<'a, const W: usize> {
    room: &'a mut [Group<W>],
    groups: usize,
    total: u32,
}

impl<'a, const W: usize> Picker<'a, W> {
    #[inline(always)]
    pub fn new(room: &'a mut [Group<W>]) -> Self {
        Self { room, groups: 0, total: 0 }
    }

    /// The move with `rank` moves before it, in the order in which they are listed.
    #[inline(always)]
    pub fn nth(&self, rank: u32, cpu: impl Cpu) -> Move {
        // Which group holds a random rank cannot be predicted, so the search has no branch on it.
        let mut chosen = &self.room[0];
        for group in &self.room[1..self.groups] {
            chosen = std::hint::select_unpredictable(group.moves_before <= rank, group, chosen);
        }
        chosen.origin.to(chosen.targets.nth(rank - chosen.moves_before, cpu))
    }
}

impl<const W: usize> Sink<W> for Picker<'_, W> {
    // Empty groups are kept: a steady number of groups is cheaper than a branch on each.
    #[inline(always)]
    fn add(&mut self, origin: Origin, targets: Bits<W>) {
        self.room[self.groups] = Group { targets, origin, moves_before: self.total };
        self.groups += 1;
        self.total += targets.count();
    }

    #[inline(always)]
    fn total(&self) -> u32 {
        self.total
    }
}
