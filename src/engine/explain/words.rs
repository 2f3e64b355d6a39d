//! How a rule bears on a move, as the rest of a sentence that begins with the rule.

use super::Bearing;
use crate::engine::position::Position;
use crate::engine::spec::Spec;

impl Bearing {
    pub fn in_words(self, spec: &Spec, position: &Position) -> String {
        let player = &spec.seat(position.turn()).name;
        match self {
            Self::Allows => "allows it".into(),
            Self::Follows => "is set off by it".into(),
            Self::Forbids => "forbids it".into(),
            Self::HasEndedGame => "has already ended the game".into(),
            Self::ComesFirst => "calls for another move first".into(),
            Self::BlockedAt(site) => match position.piece_at(site) {
                Some(piece) => {
                    format!(
                        "does not allow it while {} holds a piece ({})",
                        spec.board.name(site),
                        spec.piece_name(piece)
                    )
                }
                None => format!("does not allow it while {} is empty", spec.board.name(site)),
            },
            Self::Screens(count) => format!("needs one piece to go over, and here the number is {count}"),
            Self::DoesNotReach => "does not give this move".into(),
            Self::NotOwnPiece(site) => {
                format!("gives the turn to {player}, with no piece on {}", spec.board.name(site))
            }
            Self::NothingInHand => format!("needs such a piece in the hand of {player}"),
            Self::NoSuchMove => "gives only moves of another sort".into(),
        }
    }
}
