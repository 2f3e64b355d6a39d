//! Measures games by playing them, over any engine: move counts, playouts, a computer player and a
//! solver.

mod computer;
mod perft;
mod playout;
pub(crate) mod solve;

use fastrand::Rng;

pub use self::computer::{Computer, Strength};
#[cfg(feature = "catalog")]
pub(crate) use self::perft::MAX_DEPTH;
pub use self::perft::perft;
#[cfg_attr(not(feature = "catalog"), allow(unused_imports))]
pub(crate) use self::playout::Share;
pub use self::playout::{Playouts, Statistics};
pub use self::solve::{Solution, Solver, Unsolved, Value};
use crate::engine::ids::{MAX_WORDS, Site};
use crate::engine::machine::Machine;
use crate::engine::moves::{Action, Move};
use crate::engine::position::Position;
use crate::engine::spec::Spec;
use crate::engine::state::State;

/// Work that is compiled once for each width of board.
trait Study {
    type Output;
    fn on<const W: usize>(self, machine: &Machine<W>, start: &State<W>) -> Self::Output;
}

/// Runs a study on the narrowest machine that holds the board.
fn run<S: Study>(study: S, spec: &Spec, start: &Position) -> S::Output {
    fn at_width<const W: usize, S: Study>(study: S, spec: &Spec, start: &Position) -> S::Output {
        let machine = Machine::<W>::new(spec);
        let mut start = start.0.resized();
        start.tally.end = machine.judge(&start);
        study.on(&machine, &start)
    }
    match spec.board.len().div_ceil(64) {
        ..=1 => at_width::<1, S>(study, spec, start),
        2 => at_width::<2, S>(study, spec, start),
        3 | 4 => at_width::<4, S>(study, spec, start),
        _ => at_width::<MAX_WORDS, S>(study, spec, start),
    }
}

/// One of some items, of which there must be at least one. Unlike `Rng::choice`, it picks the same on
/// machines of any word size.
#[inline(always)]
fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.u32(..items.len() as u32) as usize]
}

/// By face and not by value, since a die may show one value on several faces.
#[inline(always)]
fn throw(die: &[u8], rng: &mut Rng) -> Move {
    Move::at(Action::Throw, Site(pick(die, rng).into()))
}
