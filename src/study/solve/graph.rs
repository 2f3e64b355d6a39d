//! Positions as numbers, with the moves between them; and their values, worked out backward from the ends.

use std::collections::TryReserveError;

use crate::engine::ids::Player;

/// Positions are numbered from the start, which is zero. Those past the last of `deciders` have been
/// seen and not yet looked into.
#[derive(Default)]
pub(super) struct Graph {
    /// For each position, the player to move; or where the game is over, its winner, if it has one.
    pub deciders: Vec<Option<Player>>,
    /// For each position, where its moves end in `targets`.
    pub ends: Vec<u32>,
    pub targets: Vec<u32>,
}

/// Who can force a win, and in how many moves.
#[derive(Clone, Copy)]
pub(super) struct Forced(u32);

impl Forced {
    const NOTHING: Self = Self(u32::MAX);

    fn new(winner: Player, distance: u32) -> Self {
        Self(distance << 1 | u32::from(winner.0))
    }

    pub fn get(self) -> Option<(Player, u32)> {
        (self.0 != u32::MAX).then_some((Player(self.0 as u8 & 1), self.0 >> 1))
    }
}

pub(super) struct Analysis {
    /// By position.
    pub forced: Vec<Forced>,
    /// The most moves that a game can have; none if it can go on for ever, or is not known in full.
    pub longest: Option<u32>,
}

impl Graph {
    /// The memory that it needs, with its analysis.
    pub fn bytes_for(positions: usize, moves: usize) -> u64 {
        22 * positions as u64 + 8 * moves as u64
    }

    /// Where each move of a position leads, in the order in which they are listed.
    pub fn moves(&self, position: usize) -> &[u32] {
        part(&self.targets, &self.ends, position)
    }

    /// A position is won once one move wins, and lost once every move loses. Taking positions in the
    /// order of their distance from the end makes wins quickest and losses slowest. What is left over
    /// is a draw, where the graph is whole.
    pub fn analyse(&self, positions: usize, progress: &dyn Fn(usize)) -> Result<Analysis, TryReserveError> {
        let sources = self.reversed(positions)?;
        let (mut open, mut queue) = self.before_analysis()?;
        let mut forced = filled(positions, Forced::NOTHING)?;
        queue.retain(|&end| self.deciders[end as usize].is_some());
        for &end in &queue {
            forced[end as usize] = self.deciders[end as usize].map_or(Forced::NOTHING, |winner| Forced::new(winner, 0));
        }
        let mut done = 0;
        while let Some((winner, distance)) = queue.get(done).and_then(|&position| forced[position as usize].get()) {
            for &source in sources.moves(queue[done] as usize) {
                let left = &mut open[source as usize];
                if *left > 0 {
                    *left = if self.deciders[source as usize] == Some(winner) { 0 } else { *left - 1 };
                    if *left == 0 {
                        forced[source as usize] = Forced::new(winner, distance + 1);
                        queue.push(source);
                    }
                }
            }
            done += 1;
            if done % (1 << 16) == 0 {
                progress(done);
            }
        }
        drop((open, queue));
        Ok(Analysis { forced, longest: self.longest_game(&sources)? })
    }

    /// Peels off the positions whose every move leads to one that is already off. A cycle never goes.
    fn longest_game(&self, sources: &Self) -> Result<Option<u32>, TryReserveError> {
        let (mut open, mut queue) = self.before_analysis()?;
        let (mut layer, mut length) = (0..queue.len(), 0);
        while open.first().is_some_and(|&left| left > 0) {
            if layer.is_empty() {
                return Ok(None);
            }
            for index in layer.clone() {
                for &source in sources.moves(queue[index] as usize) {
                    open[source as usize] -= 1;
                    if open[source as usize] == 0 {
                        queue.push(source);
                    }
                }
            }
            (layer, length) = (layer.end..queue.len(), length + 1);
        }
        Ok(Some(length))
    }

    /// How many moves each position has, and the positions that have none.
    fn before_analysis(&self) -> Result<(Vec<u32>, Vec<u32>), TryReserveError> {
        let (mut open, mut ends) = (filled(self.ends.len(), 0)?, Vec::new());
        ends.try_reserve_exact(self.ends.len())?;
        for (position, left) in open.iter_mut().enumerate() {
            *left = self.moves(position).len() as u32;
            ends.extend((*left == 0).then_some(position as u32));
        }
        Ok((open, ends))
    }

    /// The same moves, each from its target to its source.
    fn reversed(&self, positions: usize) -> Result<Self, TryReserveError> {
        let mut ends = filled(positions, 0)?;
        self.targets.iter().for_each(|&target| ends[target as usize] += 1);
        // Each begins as the start of its part, and has become the end when the part is filled.
        let mut total = 0;
        ends.iter_mut().for_each(|count| total += std::mem::replace(count, total));
        let mut targets = filled(self.targets.len(), 0)?;
        for source in 0..self.ends.len() {
            for &target in self.moves(source) {
                targets[ends[target as usize] as usize] = source as u32;
                ends[target as usize] += 1;
            }
        }
        Ok(Self { deciders: Vec::new(), ends, targets })
    }
}

fn part<'a>(all: &'a [u32], ends: &[u32], index: usize) -> &'a [u32] {
    let start = index.checked_sub(1).map_or(0, |before| ends[before]);
    &all[start as usize..ends[index] as usize]
}

fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>, TryReserveError> {
    let mut items = Vec::new();
    items.try_reserve_exact(len)?;
    items.resize(len, value);
    Ok(items)
}
