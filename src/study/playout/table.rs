//! Plays games between players of any strength, and can watch every move.

use fastrand::Rng;

use super::random::random_move;
use super::statistics::Counts;
use super::{Batches, Playouts};
use crate::engine::cpu::Portable;
use crate::engine::ids::Player;
use crate::engine::machine::Machine;
use crate::engine::moves::{Group, Move};
use crate::engine::position::Position;
use crate::engine::state::{End, Stage, State};
use crate::study::Strength;
use crate::study::computer::{Appraisal, Search};

pub(super) struct Table<'a, const W: usize> {
    playouts: Playouts,
    machine: &'a Machine<W>,
    /// None where all play at random.
    search: Option<Search<'a, W>>,
    room: Vec<Group<W>>,
    /// The moves of the last game.
    played: Vec<Move>,
}

impl<'a, const W: usize> Table<'a, W> {
    pub fn new(playouts: Playouts, machine: &'a Machine<W>, appraisal: Option<&'a Appraisal<W>>) -> Self {
        let search = appraisal.map(|appraisal| Search::new(machine, appraisal));
        Self { playouts, machine, search, room: machine.room_for_groups(), played: Vec::new() }
    }

    /// `start` is `from`, at this machine's width.
    pub fn play(
        &mut self,
        start: &State<W>,
        from: &Position,
        batches: &Batches,
        counts: &mut Counts<'_>,
        progress: &dyn Fn(u64),
    ) {
        let seats = counts.wins_by_player.len();
        while let Some((games, mut rng)) = batches.take() {
            progress(games.start);
            for game in games {
                let shift = if self.playouts.alternates { (game % seats as u64) as usize } else { 0 };
                let player_in = |seat: Player| (seat.index() + seats - shift) % seats;
                let end = self.play_one(start.clone(), player_in, &mut rng, &mut counts.landings);
                counts.add_game(end, self.played.len() as u64);
                if let Some(winner) = end.and_then(|end| end.winner).filter(|_| self.playouts.alternates) {
                    counts.wins_by_player[player_in(winner)] += 1;
                }
                counts.usage.iter_mut().for_each(|usage| usage.follow(from, &self.played));
            }
        }
        counts.effort += self.search.as_ref().map_or(0, |search| search.effort);
    }

    fn play_one(
        &mut self,
        mut state: State<W>,
        player_in: impl Fn(Player) -> usize,
        rng: &mut Rng,
        landings: &mut [u64],
    ) -> Option<End> {
        let longest = self.playouts.longest_game() as usize;
        self.played.clear();
        while state.tally.end.is_none() && self.played.len() < longest {
            let thinker = self.search.as_mut().filter(|_| state.tally.stage != Stage::Throw);
            let chosen = match thinker.map(|search| (search, self.playouts.players[player_in(state.tally.turn)])) {
                Some((search, strength)) if strength != Strength::Random => search.choose(&state, strength, rng),
                _ => random_move(self.machine, &state, &mut self.room, rng, Portable),
            };
            let Some(chosen) = chosen else { return self.machine.end_when_stuck(&state) };
            self.machine.landings(&state, chosen, |site| landings[site.index()] += 1);
            self.machine.make(&mut state, chosen);
            self.played.push(chosen);
        }
        state.tally.end
    }
}
