//! Plays games with moves picked uniformly at random, as fast as the processor allows.

use std::ops::Range;

use fastrand::Rng;

use super::Batches;
use super::statistics::Counts;
use crate::engine::cpu::{Cpu, Tuned, run_tuned};
use crate::engine::machine::{Machine, Tracker, Ways};
use crate::engine::moves::{Group, Move, Picker, Sink};
use crate::engine::state::{Stage, State};

pub(super) const LONGEST_GAME: u32 = 1_000_000;
const MOVES_BETWEEN_REPORTS: u64 = 1 << 18;

/// Plays every batch that it can get.
pub(super) struct Games<'a, 'b, const W: usize> {
    pub machine: &'a Machine<W>,
    pub start: &'a State<W>,
    pub batches: &'a Batches,
    pub counts: &'a mut Counts<'b>,
    pub progress: &'a dyn Fn(u64),
}

impl<const W: usize> Games<'_, '_, W> {
    pub fn play(self, ways: Option<&Ways<W>>) {
        // Each pair of widths is compiled, so only those that boards of each size tend to have are listed.
        match ways.map(|ways| (ways, ways.words())) {
            Some((ways, ..=1)) if const { W == 1 } => self.track::<1>(ways),
            Some((ways, ..=2)) if const { W == 1 } => self.track::<2>(ways),
            Some((ways, ..=4)) if const { W == 1 } => self.track::<4>(ways),
            Some((ways, ..=8)) if const { W <= 2 } => self.track::<8>(ways),
            Some((ways, ..=12)) if const { W == 2 } => self.track::<12>(ways),
            Some((ways, ..=20)) if const { W == 2 || W == 4 } => self.track::<20>(ways),
            _ => run_tuned(Generating(self)),
        }
    }

    fn track<const R: usize>(self, ways: &Ways<W>) {
        let tracker = Tracker::<W, R>::new(self.machine, ways, self.start);
        run_tuned(Tracking(self, &tracker));
    }

    #[inline(always)]
    fn next_batch(&self, next_report: &mut u64) -> Option<(Range<u64>, Rng)> {
        let (games, rng) = self.batches.take()?;
        if self.counts.plies >= *next_report {
            *next_report = self.counts.plies + MOVES_BETWEEN_REPORTS;
            (self.progress)(games.start);
        }
        Some((games, rng))
    }
}

/// Generates the moves of each position, as any game can.
struct Generating<'a, 'b, const W: usize>(Games<'a, 'b, W>);

impl<const W: usize> Tuned for Generating<'_, '_, W> {
    type Output = ();

    #[inline(always)]
    fn run(self, cpu: impl Cpu) {
        let (Self(games), mut next_report) = (self, 0);
        let (machine, mut room) = (games.machine, games.machine.room_for_groups());
        while let Some((batch, mut rng)) = games.next_batch(&mut next_report) {
            for _ in batch {
                let (mut state, mut plies) = (games.start.clone(), 0);
                while state.tally.end.is_none() && plies < LONGEST_GAME {
                    let Some(chosen) = random_move(machine, &state, &mut room, &mut rng, cpu) else {
                        state.tally.end = machine.end_when_stuck(&state);
                        break;
                    };
                    machine.apply::<false>(&mut state, chosen);
                    plies += 1;
                }
                games.counts.add_game(state.tally.end, plies.into());
            }
        }
    }
}

/// Plays the very same games, where the legal moves can be kept track of.
struct Tracking<'a, 'b, const W: usize, const R: usize>(Games<'a, 'b, W>, &'a Tracker<'a, W, R>);

impl<const W: usize, const R: usize> Tuned for Tracking<'_, '_, W, R> {
    type Output = ();

    #[inline(always)]
    fn run(self, cpu: impl Cpu) {
        let (Self(games, tracker), mut next_report) = (self, 0);
        let mut state = State::EMPTY;
        while let Some((batch, mut rng)) = games.next_batch(&mut next_report) {
            for _ in batch {
                let plies = tracker.play(&mut state, LONGEST_GAME, |moves| rng.u32(..moves), cpu);
                games.counts.add_game(state.tally.end, plies.into());
            }
        }
    }
}

/// None if the player has no move.
#[inline(always)]
pub(super) fn random_move<const W: usize>(
    machine: &Machine<W>,
    state: &State<W>,
    room: &mut [Group<W>],
    rng: &mut Rng,
    cpu: impl Cpu,
) -> Option<Move> {
    if state.tally.stage == Stage::Throw {
        return Some(crate::study::throw(machine.die(), rng));
    }
    let mut picker = Picker::new(room);
    machine.generate(state, &mut picker);
    if picker.total() == 0 { None } else { Some(picker.nth(rng.u32(..picker.total()), cpu)) }
}
