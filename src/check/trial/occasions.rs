//! Finds legal moves that bring an ending's condition about, in a game that was still going on.

use fastrand::Rng;

use super::Trial;
use super::games::{Played, Step};
use crate::engine::clause::{Clause, Condition, Ending};
use crate::engine::ids::{Piece, Player, Site};
use crate::engine::moves::Move;
use crate::engine::position::Position;
use crate::engine::state::Stage;

const ATTEMPTS: usize = 48;
const ENOUGH_FOR_A_PLAYER: usize = 12;

pub(super) struct Occasion {
    /// The player whom the condition is about.
    pub subject: Player,
    pub before: Position,
    pub chosen: Move,
    pub after: Position,
}

impl Trial<'_> {
    /// Those of the seeded games first, since they are surely reachable; then staged ones.
    pub(super) fn occasions(&self, ending: &Ending) -> Vec<Occasion> {
        let mut rng = Rng::with_seed(super::SEED);
        let mut occasions = Vec::new();
        for subject in self.spec().players().filter(|&player| ending.who.includes_player(player)) {
            let last_steps = self.games().iter().filter_map(|game| game.steps().last());
            occasions.extend(
                last_steps
                    .filter_map(|step| self.occasion(ending, subject, step.before.clone(), step.chosen))
                    .take(ENOUGH_FOR_A_PLAYER),
            );
            let goals = self.goals(ending, subject);
            let mut found = 0;
            for attempt in 0..ATTEMPTS.max(goals.len()) {
                if found >= ENOUGH_FOR_A_PLAYER && attempt >= goals.len() {
                    break;
                }
                let mut brinks = self.brinks(
                    ending,
                    subject,
                    goals.get(attempt % goals.len().max(1)).map_or(&[], Vec::as_slice),
                    attempt,
                    &mut rng,
                );
                rng.shuffle(&mut brinks);
                let staged =
                    brinks.into_iter().find_map(|(before, chosen)| self.occasion(ending, subject, before, chosen));
                found += usize::from(staged.is_some());
                occasions.extend(staged);
            }
        }
        occasions
    }

    fn occasion(&self, ending: &Ending, subject: Player, before: Position, chosen: Move) -> Option<Occasion> {
        let after = self.engine().play_unchecked(&before, chosen);
        if !self.holds(ending, subject, &after) || self.holds(ending, subject, &before) {
            return None;
        }
        let before = self.engine().judged(before);
        let is_legal = self.engine().moves(&before).contains(&chosen) && self.engine().impossibility(&before).is_none();
        is_legal.then_some(Occasion { subject, before, chosen, after })
    }

    /// The sets of sites that the subject's pieces could meet the condition on. Each is tried.
    fn goals(&self, ending: &Ending, subject: Player) -> Vec<Vec<Site>> {
        match &ending.condition {
            Condition::Reach(zone) | Condition::Return(zone) => {
                zone.of(subject).iter().map(|&site| vec![site]).collect()
            }
            Condition::Fill(zone) => vec![zone.of(subject).to_vec()],
            Condition::Form(formation) => formation.places(&self.spec().board).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    /// Positions with a move that may bring the condition about.
    fn brinks(
        &self,
        ending: &Ending,
        subject: Player,
        goal: &[Site],
        attempt: usize,
        rng: &mut Rng,
    ) -> Vec<(Position, Move)> {
        let spec = self.spec();
        let previous = spec.players().find(|&player| spec.next_seat(player) == subject).unwrap_or(subject);
        let (mut position, loose) = self.unpack(subject);
        let is_meant = |piece: &Piece| piece.owner == subject && ending.who.includes(*piece);
        let (mut meant, mut others): (Vec<Piece>, Vec<Piece>) = loose.into_iter().partition(is_meant);
        rng.shuffle(&mut others);
        // Room must be left to move in, however many pieces the game has.
        let fill_up = |position: &mut Position, pieces: Vec<Piece>, rng: &mut Rng| {
            let room = self.empty_sites(position);
            self.scatter(
                position,
                pieces.into_iter().take(room.len().div_ceil(2).max(room.len().min(4).saturating_sub(1))),
                room,
                rng,
            );
        };
        match &ending.condition {
            Condition::Reach(_) | Condition::Return(_) | Condition::Fill(_) | Condition::Form(_) => {
                let spare = meant.split_off(goal.len().min(meant.len()));
                self.scatter(&mut position, meant, goal.to_vec(), rng);
                fill_up(&mut position, [spare, others].concat(), rng);
                self.ways_into(&position, subject)
            }
            Condition::NoMove | Condition::Trapped => {
                let is_hunted = |piece: &Piece| {
                    piece.owner == subject && (ending.condition == Condition::NoMove || ending.who.includes(*piece))
                };
                let (hunted, mut blockers): (Vec<Piece>, Vec<Piece>) =
                    [meant, others].concat().into_iter().partition(is_hunted);
                // A piece that the game turns on is placed last, so that it is surely on the board.
                blockers.sort_by_key(|&piece| spec.usual_count(piece) > 2);
                fill_up(&mut position, hunted, rng);
                self.corner(&mut position, ending, attempt, rng);
                let spare = self.wall_in(&mut position, ending, blockers);
                fill_up(&mut position, spare, rng);
                let ways = if self.escapes(ending, &position).is_empty() {
                    self.ways_into(&position, previous)
                } else {
                    Vec::new()
                };
                ways.into_iter().map(|(before, chosen)| (self.with_any_throw(before, rng), chosen)).collect()
            }
            // These need much of the board to be just so. They are looked for one move off the seeded games.
            Condition::Checkmate | Condition::Stalemate | Condition::PassWhileFacing(_) => {
                let steps: Vec<Step<'_>> =
                    self.games().iter().flat_map(Played::steps).filter(|step| step.before.turn() == previous).collect();
                rng.choice(steps).map(|step| self.every_move(step.before.clone(), rng)).unwrap_or_default()
            }
            Condition::Bare { .. } | Condition::AllBare => {
                let (royals, mut men): (Vec<Piece>, Vec<Piece>) =
                    [meant, others].concat().into_iter().partition(|piece| Some(piece.kind) == spec.royal());
                rng.shuffle(&mut men);
                let few = |player: Player, most: usize| {
                    men.iter().copied().filter(move |piece| piece.owner == player).take(most)
                };
                let own = usize::from(ending.condition != Condition::AllBare || attempt.is_multiple_of(2));
                let theirs = if ending.condition == Condition::AllBare { 1 - own } else { attempt % 4 };
                fill_up(
                    &mut position,
                    royals.into_iter().chain(few(subject, own)).chain(few(previous, theirs)).collect(),
                    rng,
                );
                position.tally_mut().turn = if own == 1 { previous } else { subject };
                self.every_move(position, rng)
            }
            Condition::PiecesLeft(most) => {
                meant.truncate(usize::from(*most) + 1);
                fill_up(&mut position, [meant, others].concat(), rng);
                let tally = position.tally_mut();
                tally.turn = previous;
                if attempt % 2 == 1 && spec.has(|clause| matches!(clause, Clause::RemoveAfter(_))) {
                    tally.stage = Stage::Remove;
                }
                self.every_move(position, rng)
            }
            Condition::AllBorneOff => {
                let track_end = spec.clauses().find_map(|(_, clause)| match clause {
                    Clause::Race { tracks, .. } => tracks.of(subject).last().copied(),
                    _ => None,
                });
                self.scatter(&mut position, meant, track_end.into_iter().collect(), rng);
                fill_up(&mut position, others, rng);
                self.every_move(position, rng)
            }
            Condition::LastPlayer => Vec::new(),
            Condition::Passes(_) | Condition::QuietMoves(_) | Condition::Moves(_) => {
                fill_up(&mut position, [meant, others].concat(), rng);
                let tally = position.tally_mut();
                match ending.condition {
                    Condition::Passes(count) => tally.passes = count - 1,
                    Condition::QuietMoves(count) => tally.quiet_moves = count - 1,
                    Condition::Moves(count) => tally.moves = count - 1,
                    _ => {}
                }
                self.every_move(position, rng)
            }
        }
    }

    pub(super) fn with_any_throw(&self, mut position: Position, rng: &mut Rng) -> Position {
        position.tally_mut().throw = rng.choice(self.spec().die()).copied().unwrap_or(0);
        position
    }

    fn every_move(&self, position: Position, rng: &mut Rng) -> Vec<(Position, Move)> {
        let position = self.with_any_throw(position, rng);
        self.engine().moves_regardless(&position).into_iter().map(|chosen| (position.clone(), chosen)).collect()
    }

    /// Shifts the pieces of the player to move towards where they have the fewest moves. Early
    /// attempts do little of it, so that blockades in the open are tried too.
    fn corner(&self, position: &mut Position, ending: &Ending, effort: usize, rng: &mut Rng) {
        let mobility = |position: &Position| self.escapes(ending, position).len();
        let mut least = mobility(position);
        let movable: Vec<Piece> =
            self.spec().pieces_of(position.turn()).filter(|&piece| !self.routes(piece).is_empty()).collect();
        for _ in 0..effort * self.spec().board.len() / 4 {
            let Some(&piece) = rng.choice(&movable) else { return };
            let to = Site::new(rng.usize(..self.spec().board.len()));
            let (Some(from), None) = (rng.choice(position.sites_with(piece)), position.piece_at(to)) else { continue };
            let mut shifted = position.clone();
            shifted.put(from, None);
            shifted.put(to, Some(piece));
            let moves = mobility(&shifted);
            if moves <= least {
                (*position, least) = (shifted, moves);
            }
        }
    }

    /// Puts blockers wherever the player could go, and returns those left over.
    fn wall_in(&self, position: &mut Position, ending: &Ending, mut blockers: Vec<Piece>) -> Vec<Piece> {
        let opening = |position: &Position| {
            self.escapes(ending, position).into_iter().find(|chosen| position.piece_at(chosen.to).is_none())
        };
        let may_block = |blocker: &Piece, site| self.spec().misplacement(*blocker, site).is_none();
        while let Some((site, index)) = opening(position)
            .and_then(|chosen| Some((chosen.to, blockers.iter().rposition(|blocker| may_block(blocker, chosen.to))?)))
        {
            position.put(site, Some(blockers.remove(index)));
        }
        blockers
    }
}
