//! Plays games with moves picked uniformly at random, as fast as the processor allows.

use fastrand::Rng;

use super::Batches;
use super::statistics::Counts;
use crate::engine::cpu::{Cpu, Tuned, run_tuned};
use crate::engine::machine::Machine;
use crate::engine::moves::{Group, Move, Picker, Sink};
use crate::engine::state::{End, Stage, State};

pub(super) const LONGEST_GAME: u64 = 1_000_000;
const MOVES_BETWEEN_REPORTS: u64 = 1 << 18;

pub(super) fn play<const W: usize>(
    machine: &Machine<W>,
    start: &State<W>,
    batches: &Batches,
    counts: &mut Counts<'_>,
    progress: &dyn Fn(u64),
) {
    let (mut room, mut next_report) = (machine.room_for_groups(), 0);
    while let Some((games, rng)) = batches.take() {
        if counts.plies >= next_report {
            next_report = counts.plies + MOVES_BETWEEN_REPORTS;
            progress(games.start);
        }
        let (games, room, counts) = (games.end - games.start, &mut room[..], &mut *counts);
        match machine.is_plain {
            true => run_tuned(Batch::<W, true> { machine, start, games, rng, room, counts }),
            false => run_tuned(Batch::<W, false> { machine, start, games, rng, room, counts }),
        }
    }
}

struct Batch<'a, 'b, const W: usize, const PLAIN: bool> {
    machine: &'a Machine<W>,
    start: &'a State<W>,
    games: u64,
    rng: Rng,
    room: &'a mut [Group<W>],
    counts: &'a mut Counts<'b>,
}

impl<const W: usize, const PLAIN: bool> Tuned for Batch<'_, '_, W, PLAIN> {
    type Output = ();

    #[inline(always)]
    fn run(self, cpu: impl Cpu) {
        let Self { machine, start, games, mut rng, room, counts } = self;
        for _ in 0..games {
            let (end, plies) = play_out::<W, PLAIN>(machine, &mut start.clone(), room, &mut rng, cpu);
            counts.add_game(end, plies);
        }
    }
}

#[inline(always)]
fn play_out<const W: usize, const PLAIN: bool>(
    machine: &Machine<W>,
    state: &mut State<W>,
    room: &mut [Group<W>],
    rng: &mut Rng,
    cpu: impl Cpu,
) -> (Option<End>, u64) {
    let mut plies = 0;
    while state.tally.end.is_none() && plies < LONGEST_GAME {
        let Some(chosen) = random_move::<W, PLAIN>(machine, state, room, rng, cpu) else {
            return (machine.end_when_stuck(state), plies);
        };
        machine.apply::<PLAIN>(state, chosen);
        plies += 1;
    }
    (state.tally.end, plies)
}

/// None if the player has no move.
#[inline(always)]
pub(super) fn random_move<const W: usize, const PLAIN: bool>(
    machine: &Machine<W>,
    state: &State<W>,
    room: &mut [Group<W>],
    rng: &mut Rng,
    cpu: impl Cpu,
) -> Option<Move> {
    if !PLAIN && state.tally.stage == Stage::Throw {
        return Some(crate::study::throw(machine.die(), rng));
    }
    let mut picker = Picker::new(room);
    machine.generate::<PLAIN>(state, &mut picker);
    if picker.total() == 0 { None } else { Some(picker.nth(rng.u32(..picker.total()), cpu)) }
}
