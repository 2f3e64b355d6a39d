//! Plays whole games with moves picked uniformly at random.

use std::sync::atomic::{AtomicU64, Ordering};

use fastrand::Rng;

use super::Study;
use crate::engine::Engine;
use crate::engine::cpu::{Cpu, Tuned, run_tuned};
use crate::engine::ids::Site;
use crate::engine::machine::Machine;
use crate::engine::moves::{Action, Group, Move, Picker, Sink};
use crate::engine::position::Position;
use crate::engine::state::{End, Stage, State};

/// A ruleset need not have a rule against endless games, so a playout gives up after this many moves.
const LONGEST_GAME: u64 = 1_000_000;
/// Threads take games in batches of this many, each with a seed of its own. The result therefore
/// does not depend on which thread plays which.
const BATCH: u64 = 64;

/// What to play.
#[derive(Clone, Copy, Debug)]
pub struct Playouts {
    games: u64,
    seed: u64,
    threads: usize,
}

/// What came of some playouts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// Games played.
    pub games: u64,
    /// Moves made in all games.
    pub plies: u64,
    /// Games won, by seat.
    pub wins: Vec<u64>,
    /// Games that ended with no winner.
    pub draws: u64,
    /// Games given up after a million moves.
    pub unfinished: u64,
    /// The id of each rule that can end the game, with the games that it ended.
    pub endings: Vec<(String, u64)>,
}

impl Playouts {
    /// So many games, from seed zero, on one thread.
    pub fn new(games: u64) -> Self {
        Self { games, seed: 0, threads: 1 }
    }

    /// The same seed gives the same statistics, on any number of threads.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Shares the games between so many threads.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Plays the games.
    pub fn run(self, engine: &Engine, from: &Position) -> Statistics {
        let spec = engine.spec();
        let counts = super::run(Run { playouts: self, rules: spec.rules.len() }, spec, from);
        let sum = |count: &dyn Fn(&Counts) -> u64| counts.iter().map(count).sum::<u64>();
        let wins: Vec<u64> = spec.players().map(|player| sum(&|counts| counts.wins[player.slot()])).collect();
        let endings: Vec<_> = spec
            .endings()
            .map(|(rule, _)| (spec.rule(rule).id.clone(), sum(&|counts| counts.by_rule[rule.index()])))
            .collect();
        let ended: u64 = endings.iter().map(|(_, games)| games).sum();
        let draws = ended - wins.iter().sum::<u64>();
        Statistics {
            games: self.games,
            plies: sum(&|counts| counts.plies),
            wins,
            draws,
            unfinished: self.games - ended,
            endings,
        }
    }
}

/// What one thread saw.
struct Counts {
    plies: u64,
    wins: [u64; 4],
    by_rule: Vec<u64>,
}

struct Run {
    playouts: Playouts,
    rules: usize,
}

impl Study for Run {
    type Output = Vec<Counts>;

    fn on<const W: usize>(self, machine: &Machine<W>, start: &State<W>) -> Vec<Counts> {
        let next_batch = AtomicU64::new(0);
        let (run, next_batch) = (&self, &next_batch);
        let work = || match machine.is_plain {
            true => run_tuned(Worker::<W, true> { run, machine, start, next_batch }),
            false => run_tuned(Worker::<W, false> { run, machine, start, next_batch }),
        };
        std::thread::scope(|scope| {
            // A thread that the system refuses only leaves more batches to the others.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..self.playouts.threads).filter_map(spawn).collect();
            let own = work();
            helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .chain([own])
                .collect()
        })
    }
}

struct Worker<'a, const W: usize, const PLAIN: bool> {
    run: &'a Run,
    machine: &'a Machine<W>,
    start: &'a State<W>,
    next_batch: &'a AtomicU64,
}

impl<const W: usize, const PLAIN: bool> Tuned for Worker<'_, W, PLAIN> {
    type Output = Counts;

    #[inline(always)]
    fn run(self, cpu: impl Cpu) -> Counts {
        let Playouts { games, seed, .. } = self.run.playouts;
        let mut counts = Counts { plies: 0, wins: [0; 4], by_rule: vec![0; self.run.rules] };
        let mut room = self.machine.room_for_groups();
        let first_seed = Rng::with_seed(seed).u64(..);
        loop {
            let batch = self.next_batch.fetch_add(1, Ordering::Relaxed);
            if batch >= games.div_ceil(BATCH) {
                return counts;
            }
            let mut rng = Rng::with_seed(first_seed.wrapping_add(batch)).fork();
            for _ in 0..BATCH.min(games - batch * BATCH) {
                let (end, plies) =
                    play_out::<W, PLAIN>(self.machine, &mut self.start.clone(), &mut room, &mut rng, cpu);
                counts.plies += plies;
                if let Some(end) = end {
                    counts.by_rule[end.rule.index()] += 1;
                    if let Some(winner) = end.winner {
                        counts.wins[winner.slot()] += 1;
                    }
                }
            }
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
        let chosen = if !PLAIN && state.tally.stage == Stage::Throw {
            // By face and not by value, since a die may show one value on several faces.
            let die = machine.die();
            Move::at(Action::Throw, Site(die[rng.u32(..die.len() as u32) as usize].into()))
        } else {
            let mut picker = Picker::new(room);
            machine.generate::<PLAIN>(state, &mut picker);
            if picker.total() == 0 {
                return (machine.end_when_stuck(state), plies);
            }
            picker.nth(rng.u32(..picker.total()), cpu)
        };
        machine.apply::<PLAIN>(state, chosen);
        plies += 1;
    }
    (state.tally.end, plies)
}
