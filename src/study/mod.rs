//! Measures games by playing them: move counts and random playouts, over any engine.

mod perft;
mod playout;

pub use self::perft::{MAX_DEPTH, perft};
pub use self::playout::{Playouts, Statistics};
use crate::engine::ids::MAX_WORDS;
use crate::engine::machine::Machine;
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
