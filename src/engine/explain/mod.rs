//! Finds the rules behind a move or a refusal. This is the slow path: it reads the `Spec`, and asks
//! the machine only whether the move is legal and what follows from it.

mod refusal;
pub(crate) mod usage;
mod words;

use crate::engine::Engine;
use crate::engine::clause::{Clause, Facing, Placing};
use crate::engine::ids::{Piece, RuleIndex, Site};
use crate::engine::moves::{Action, Move};
use crate::engine::position::Position;
use crate::engine::state::Stage;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    pub legal: bool,
    /// Never empty.
    pub reasons: Vec<(RuleIndex, Bearing)>,
}

/// How a rule bears on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bearing {
    Allows,
    /// The move sets the rule off: a promotion, a removal, an ending.
    Follows,
    Forbids,
    HasEndedGame,
    /// The rule calls for another move first.
    ComesFirst,
    /// The rule would allow the move, but for what this site holds.
    BlockedAt(Site),
    /// The rule needs one piece to go over, and there are this many.
    Screens(usize),
    /// The rule is about such moves, and does not give this one.
    DoesNotReach,
    /// The player to move has no piece there.
    NotOwnPiece(Site),
    NothingInHand,
    /// The game has no move of this sort.
    NoSuchMove,
}

type Reasons = Vec<(RuleIndex, Bearing)>;

impl Engine {
    pub(crate) fn explain(&self, position: &Position, chosen: Move) -> Explanation {
        match self.end(position) {
            Some(end) => Explanation { legal: false, reasons: vec![(end.rule, Bearing::HasEndedGame)] },
            None => self.explain_regardless(position, chosen),
        }
    }

    /// As if the game were not over.
    pub(crate) fn explain_regardless(&self, position: &Position, chosen: Move) -> Explanation {
        let position = &{
            let mut unfinished = position.clone();
            unfinished.tally_mut().end = None;
            unfinished
        };
        let legal = self.moves(position).contains(&chosen);
        let mut reasons = if legal {
            [self.allowing(position, chosen), self.following(position, chosen)].concat()
        } else {
            self.refusing(position, chosen)
        };
        if reasons.is_empty() {
            reasons = self.bearing(Bearing::NoSuchMove, gives_moves);
        }
        if reasons.is_empty() {
            reasons = self.bearing(Bearing::NoSuchMove, |clause| matches!(clause, Clause::Players));
        }
        let mut seen = std::collections::BTreeSet::new();
        reasons.retain(|&(rule, _)| seen.insert(&self.spec.rule(rule).id));
        Explanation { legal, reasons }
    }

    fn bearing(&self, bearing: Bearing, test: impl Fn(&Clause) -> bool) -> Reasons {
        self.spec.rules_where(test).map(|rule| (rule, bearing)).collect()
    }

    fn allowing(&self, position: &Position, chosen: Move) -> Reasons {
        let mut reasons = self.bearing(Bearing::Allows, |clause| self.allows(clause, position, chosen));
        if chosen.action == Action::Go {
            let piece = Piece { owner: position.turn(), kind: chosen.kind };
            let open = self.spec.routes(piece).into_iter().filter(|ruled| {
                let route = &ruled.route;
                (route.from, route.to) == (chosen.from, chosen.to)
                    && ruled.forbidden_by.is_none()
                    && route.is_open(&self.spec.board, position)
            });
            reasons.extend(open.map(|ruled| (ruled.rule, Bearing::Allows)));
        }
        reasons
    }

    /// Whether a clause gives a legal move, otherwise than by a route.
    fn allows(&self, clause: &Clause, position: &Position, chosen: Move) -> bool {
        let piece = Piece { owner: position.turn(), kind: chosen.kind };
        match (chosen.action, clause) {
            (Action::Go | Action::Place | Action::BearOff, Clause::Race { .. })
            | (Action::Sow, Clause::Sow { .. })
            | (Action::Throw, Clause::Throw(_))
            | (Action::Pass, Clause::MayPass) => true,
            (Action::Go, Clause::ThrowPicks(_)) | (Action::Place, Clause::SetUp(_)) => true,
            (Action::Throw, Clause::OpeningThrow(_)) => position.tally().is_opening,
            (Action::Pass, Clause::Facing(Facing::MustBeAnswered)) => self.are_royals_facing(position),
            (Action::Place, Clause::Place(placing)) => self.places_on(placing, piece, chosen.to, position),
            (Action::Pass, Clause::PassWhenStuck(who)) => {
                who.includes_player(piece.owner) && self.moves_regardless(position).is_empty()
            }
            (Action::Remove, Clause::RemoveAfter(_)) => {
                position.tally().last.is_none() || self.is_made(clause, position.tally().last, position)
            }
            (Action::Remove, Clause::RemoveAnyWhenAllProtected(true)) => self.is_in_formation(chosen.to, position),
            _ => false,
        }
    }

    fn following(&self, position: &Position, chosen: Move) -> Reasons {
        let after = self.play_unchecked(position, chosen);
        let mut reasons = self.bearing(Bearing::Follows, |clause| self.sets_off(clause, position, chosen, &after));
        reasons.extend(self.end(&after).map(|end| (end.rule, Bearing::Follows)));
        reasons
    }

    /// Whether a legal move sets off a clause that is no ending.
    fn sets_off(&self, clause: &Clause, position: &Position, chosen: Move, after: &Position) -> bool {
        let piece = Piece { owner: position.turn(), kind: chosen.kind };
        let arrives = matches!(chosen.action, Action::Go | Action::Place);
        let captured =
            chosen.action != Action::Throw && after.tally().quiet_moves == 0 && after.turn() != position.turn();
        match clause {
            Clause::Promote { who, zone, .. } => {
                arrives && who.includes(piece) && zone.of(piece.owner).contains(&chosen.to)
            }
            Clause::Landing(zone, _) => arrives && zone.of(piece.owner).contains(&chosen.to),
            Clause::RemoveAfter(_) => {
                after.tally().stage == Stage::Remove && self.is_made(clause, Some(chosen.to), after)
            }
            Clause::RemoveAnyWhenAllProtected(false) => {
                arrives && after.tally().stage != Stage::Remove && self.is_in_formation(chosen.to, after)
            }
            Clause::SendBackOnMeeting(true) => arrives && position.piece_at(chosen.to).is_some(),
            Clause::Exchange(kind, _) => {
                arrives && position.piece_at(chosen.to).is_some_and(|victim| victim.kind == *kind)
            }
            Clause::Defect { .. } => after.0.turned.any(),
            Clause::ChangeBack => {
                (position.0.turned & after.0.owned_by(piece.owner)).into_iter().any(|site| site != chosen.to)
            }
            Clause::Harvest(..) | Clause::CaptureSurrounded => captured,
            _ => false,
        }
    }

    fn places_on(&self, placing: &Placing, piece: Piece, site: Site, position: &Position) -> bool {
        let is_beside = |(kind, along): &(_, Vec<_>)| {
            self.spec.board.neighbours(along)[site.index()]
                .iter()
                .any(|&next| position.piece_at(next) == Some(Piece { kind: *kind, ..piece }))
        };
        placing.who.includes(piece)
            && placing.zone.of(piece.owner).contains(&site)
            && placing.beside.as_ref().is_none_or(is_beside)
    }

    /// Whether the piece on `site` stands in the formation of this clause.
    fn is_made(&self, clause: &Clause, site: Option<Site>, position: &Position) -> bool {
        let (Clause::RemoveAfter(formation), Some(site)) = (clause, site) else { return false };
        let owner_on = |site| position.piece_at(site).map(|piece| piece.owner);
        let is_held =
            |place: &Vec<Site>| place.contains(&site) && place.iter().all(|&other| owner_on(other) == owner_on(site));
        owner_on(site).is_some() && formation.places(&self.spec.board).iter().any(is_held)
    }

    fn is_in_formation(&self, site: Site, position: &Position) -> bool {
        self.machine().is_in_formation(&position.0, site)
    }
}

fn gives_moves(clause: &Clause) -> bool {
    matches!(clause, Clause::Go(..) | Clause::Place(_) | Clause::Sow { .. } | Clause::Race { .. })
}
