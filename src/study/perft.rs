//! Counts move sequences, to compare an engine with other programs.

use super::Study;
use crate::engine::Engine;
use crate::engine::cpu::{Cpu, Tuned, run_tuned};
use crate::engine::machine::Machine;
use crate::engine::moves::{Count, Move, Sink};
use crate::engine::position::Position;
use crate::engine::state::State;

/// No game with a choice in it could be counted this deep.
pub(crate) const MAX_DEPTH: u8 = 64;

/// The number of sequences of exactly `depth` moves, house rules aside.
///
/// ```
/// # #[cfg(feature = "catalog")] {
/// let engine = ludex::Catalog::built_in().engine("xiangqi", &[])?;
/// assert_eq!(ludex::study::perft(&engine, &engine.start(), 3), 79_666);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn perft(engine: &Engine, from: &Position, depth: u8) -> u64 {
    super::run(Perft(depth), &engine.spec().without_house_rules(), from)
}

struct Perft(u8);

impl Study for Perft {
    type Output = u64;

    fn on<const W: usize>(self, machine: &Machine<W>, start: &State<W>) -> u64 {
        run_tuned(Search { machine, start, depth: self.0.into() })
    }
}

struct Search<'a, const W: usize> {
    machine: &'a Machine<W>,
    start: &'a State<W>,
    depth: usize,
}

impl<const W: usize> Tuned for Search<'_, W> {
    type Output = u64;

    // A loop with its own stack, since a recursive function could not be inlined into tuned code.
    #[inline(always)]
    fn run(self, _: impl Cpu) -> u64 {
        let Some(last) = self.depth.checked_sub(1) else { return 1 };
        let mut states = vec![self.start.clone(); self.depth];
        let mut untried: Vec<Vec<Move>> = vec![Vec::new(); self.depth];
        let (mut level, mut nodes) = (0, 0);
        loop {
            let state = &states[level];
            if state.tally.end.is_none() {
                if level == last {
                    let mut count = Count::default();
                    self.machine.generate(state, &mut count);
                    nodes += u64::from(Sink::<W>::total(&count));
                } else {
                    self.machine.generate(state, &mut untried[level]);
                }
            }
            let next = loop {
                match untried[level].pop() {
                    Some(next) => break next,
                    None if level == 0 => return nodes,
                    None => level -= 1,
                }
            };
            let (above, below) = states.split_at_mut(level + 1);
            below[0].clone_from(&above[level]);
            self.machine.apply::<false>(&mut below[0], next);
            level += 1;
        }
    }
}
