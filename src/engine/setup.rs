//! The position at the start of a game.

use super::ids::{Piece, Site};
use super::position::Position;
use super::spec::{Clause, Spec};
use super::state::{Stage, State};

impl Spec {
    /// A board with nothing on it, and the player who begins to move.
    pub fn empty_position(&self) -> Position {
        let mut position = Position(State::EMPTY);
        let tally = position.tally_mut();
        tally.stage = if self.die().is_empty() { Stage::Act } else { Stage::Throw };
        for (_, clause) in self.clauses() {
            if let Clause::First(player) = clause {
                tally.turn = *player;
            }
        }
        position
    }

    pub fn starting_position(&self) -> Position {
        let mut position = self.empty_position();
        for (piece, site) in self.starting_pieces() {
            position.put(site, Some(piece));
        }
        for (_, clause) in self.clauses() {
            match clause {
                Clause::Supply(supply) => {
                    for &(piece, count) in supply {
                        position
                            .set_hand(piece, usize::from(count).saturating_sub(position.sites_with(piece).len()) as u8);
                    }
                }
                Clause::Counters(count) => {
                    position.tally_mut().holes.iter_mut().take(self.board.len()).for_each(|hole| *hole = *count)
                }
                _ => {}
            }
        }
        position
    }

    pub fn starting_pieces(&self) -> impl Iterator<Item = (Piece, Site)> {
        self.clauses().flat_map(|(_, clause)| match clause {
            Clause::Start(pieces) => pieces.iter().copied(),
            _ => [].iter().copied(),
        })
    }

    /// Roughly how many of this piece are on the board during a game.
    pub fn usual_count(&self, piece: Piece) -> usize {
        let start = self.starting_position();
        (start.sites_with(piece).len() + usize::from(start.hand(piece))).max(2)
    }
}
