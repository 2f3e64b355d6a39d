//! The position at the start of a game.

use super::bits::Bits;
use super::clause::Clause;
use super::ids::{MAX_WINGS, MAX_WORDS, Piece, Player, Site, Who};
use super::position::Position;
use super::spec::Spec;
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
        position.0.wings = self.wings_by_place(&position);
        position.tally_mut().is_opening = self.opening_throw().is_some();
        self.resume_set_up(&mut position);
        position
    }

    /// Each wing as the pieces that stand in its area, on its leader's side.
    pub fn wings_by_place(&self, position: &Position) -> [Bits<MAX_WORDS>; MAX_WINGS] {
        let mut members = [Bits::EMPTY; MAX_WINGS];
        for (_, clause) in self.clauses() {
            let Clause::Defect { leader, wings, .. } = clause else { continue };
            for (members, area) in members.iter_mut().zip(wings) {
                let owner = area
                    .iter()
                    .filter_map(|&site| position.piece_at(site))
                    .find(|piece| piece.kind == *leader)
                    .map(|piece| piece.owner);
                *members = owner.map_or(Bits::EMPTY, |owner| position.0.owned_by(owner) & area.as_slice().into());
            }
        }
        members
    }

    /// No die is thrown while pieces are being set up.
    pub fn resume_set_up(&self, position: &mut Position) {
        if self.player_after_set_up().is_some() && position.0.in_hand(position.turn(), Who::default()) > 0 {
            position.tally_mut().stage = Stage::Act;
        }
    }

    pub fn player_after_set_up(&self) -> Option<Player> {
        self.clauses().find_map(|(_, clause)| match clause {
            Clause::SetUp(player) => Some(*player),
            _ => None,
        })
    }

    pub fn opening_throw(&self) -> Option<u8> {
        self.clauses().find_map(|(_, clause)| match clause {
            Clause::OpeningThrow(value) => Some(*value),
            _ => None,
        })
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
