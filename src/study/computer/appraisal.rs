//! Weighs a position in which the game goes on. A piece that only steps is worth about 1,000.

use super::aims::{Aim, Aims, Distances, Gauge};
use crate::engine::bits::Bits;
use crate::engine::ids::{Kind, KindSet, MAX_PLAYERS, Player, Site};
use crate::engine::machine::{Adjacency, Machine};
use crate::engine::spec::Spec;
use crate::engine::state::{Stage, State};

/// A piece does more on the board than in the hand.
const ENTERED: i32 = 30;
const COUNTER: i32 = 250;
/// One move nearer to a goal.
const STEP: i32 = 150;
const FORMATION: i32 = 120;
const FORMATION_BUT_ONE: i32 = 70;
const ENCLOSED_SITE: i32 = 400;
const BORDERED_SITE: i32 = 40;

pub(crate) struct Appraisal<const W: usize> {
    aims: Vec<Aim<W>>,
    quarry: KindSet,
    board: Bits<W>,
    /// Along the drawn lines; and along all, for a piece that is hemmed in.
    neighbours: Adjacency<W>,
    surroundings: Adjacency<W>,
    opponents: i32,
    /// The start counts as level, however unlike the sides are, so that a draw is worth zero.
    at_start: [i32; MAX_PLAYERS],
}

impl<const W: usize> Appraisal<W> {
    pub fn new(spec: &Spec, machine: &Machine<W>) -> Self {
        let Aims { all: aims, quarry, .. } = Aims::new(spec);
        let mut appraisal = Self {
            aims,
            quarry,
            board: spec.board.sites().collect(),
            neighbours: Adjacency::new(&spec.board, &[]),
            surroundings: Adjacency::new(&spec.board, &spec.board.every_line_set()),
            opponents: spec.seats.len() as i32 - 1,
            at_start: [0; MAX_PLAYERS],
        };
        let mut start = spec.starting_position().0.resized();
        let moves = machine.count_moves(&start);
        for player in spec.players() {
            appraisal.at_start[player.slot()] = appraisal.worth(machine, &mut start, moves, player);
        }
        appraisal
    }

    /// How much better `player` stands than the others. The player to move has so many `moves`. The
    /// state is left as it was found.
    pub(super) fn worth(&self, machine: &Machine<W>, state: &mut State<W>, moves: u32, player: Player) -> i32 {
        let mut sum = -self.at_start[player.slot()];
        for aim in &self.aims {
            let weight = if aim.favours == player { self.opponents } else { -1 };
            sum += self.measure(aim, machine, state, moves) * if aim.is_reversed { -weight } else { weight };
        }
        sum
    }

    #[inline]
    fn measure(&self, aim: &Aim<W>, machine: &Machine<W>, state: &mut State<W>, moves: u32) -> i32 {
        let (player, own) = (aim.subject, state.owned_by(aim.subject));
        let (empty, score) = (self.board ^ state.occupied(), i32::from(state.tally.scores[player.slot()]));
        match &aim.gauge {
            Gauge::Material(worths) => {
                let of_kind = |&(kind, worth): &(Kind, i32)| {
                    let in_hand = i32::from(state.tally.hands[player.slot()][kind.slot()]);
                    size(own & state.of_kind(kind)) * (worth + ENTERED) + in_hand * worth
                };
                worths.iter().map(of_kind).sum()
            }
            Gauge::Score => score * COUNTER,
            Gauge::Territory => self.territory(own, empty),
            Gauge::Constraint => -freedom(moves_of(machine, state, player, moves) as i32),
            Gauge::Siege(who) => -4 * freedom(size(self.surroundings.around(state.pieces(player, *who)) & empty)),
            Gauge::Approach(kind, distances) => {
                let nearest = (own & state.of_kind(*kind)).into_iter().map(|site| distances[site.index()]).min();
                -STEP * nearest.unwrap_or_else(|| distances.iter().copied().max().unwrap_or(0))
            }
            Gauge::Filling(kind, goals) => -STEP * moves_to_fill(own & state.of_kind(*kind), own, goals),
            Gauge::Formations(who, places) => formations(places, state.pieces(player, *who), empty),
            Gauge::Race(progress, _) if state.tally.has_quit[player.slot()] => -STEP * progress.len() as i32,
            Gauge::Race(progress, length) => {
                STEP * (own.into_iter().map(|site| progress[site.index()]).sum::<i32>() + score * (length + 2))
            }
        }
    }

    /// Empty sites that only this player borders; most of all, those with no way out to other ones.
    fn territory(&self, own: Bits<W>, empty: Bits<W>) -> i32 {
        let bordered = empty & self.neighbours.around(own) & !self.neighbours.around(self.board ^ empty ^ own);
        let is_enclosed = |site: &Site| self.neighbours.of(*site).is_within(own | bordered);
        BORDERED_SITE * size(bordered) + ENCLOSED_SITE * bordered.into_iter().filter(is_enclosed).count() as i32
    }

    /// The sites within one step of the mover's quarry, within two, and so on.
    pub(super) fn rings_round_quarry(&self, state: &State<W>) -> Vec<Bits<W>> {
        let quarry = state.of_kinds(self.quarry) & state.enemies::<false>(state.tally.turn);
        // Where the only kind that matters is the mover's own, any enemy is a threat to it.
        let is_prey = quarry.is_empty() && !self.quarry.is_empty();
        let mut edge = if is_prey { state.enemies::<false>(state.tally.turn) } else { quarry };
        let (mut rings, mut within) = (Vec::new(), edge);
        while edge.any() {
            edge = self.neighbours.around(edge) & !within;
            within |= edge;
            rings.push(within);
        }
        rings
    }
}

fn size<const W: usize>(sites: Bits<W>) -> i32 {
    sites.count() as i32
}

/// The last few moves matter most.
fn freedom(moves: i32) -> i32 {
    8 * moves + 600 * moves / (moves + 4)
}

/// How many moves a player would have at the start of a turn, given those of the player to move.
fn moves_of<const W: usize>(machine: &Machine<W>, state: &mut State<W>, player: Player, of_mover: u32) -> u32 {
    let (turn, stage) = (state.tally.turn, state.tally.stage);
    if (turn, stage) == (player, Stage::Act) {
        return of_mover;
    }
    (state.tally.turn, state.tally.stage) = (player, Stage::Act);
    let moves = machine.count_moves(state);
    (state.tally.turn, state.tally.stage) = (turn, stage);
    moves
}

/// For each piece outside the goal, the way to the nearest site of it that the player does not hold.
fn moves_to_fill<const W: usize>(pieces: Bits<W>, own: Bits<W>, goals: &[(Site, Distances)]) -> i32 {
    let open = || goals.iter().filter(|(goal, _)| !own.contains(*goal));
    let outside = pieces & !goals.iter().map(|(goal, _)| *goal).collect::<Bits<W>>();
    outside.into_iter().filter_map(|site| open().map(|(_, distances)| distances[site.index()]).min()).sum()
}

fn formations<const W: usize>(places: &[Bits<W>], own: Bits<W>, empty: Bits<W>) -> i32 {
    let mut worth = 0;
    for &place in places {
        let lacking = place & !own;
        worth += FORMATION * i32::from(lacking.is_empty())
            + FORMATION_BUT_ONE * i32::from(lacking.is_single() & lacking.is_within(empty));
    }
    worth
}
