//! The rules that stand in the way of a move.

use super::{Bearing, Reasons};
use crate::engine::Engine;
use crate::engine::clause::{Clause, Exchange, Facing};
use crate::engine::ids::{Piece, Site};
use crate::engine::moves::{Action, Move};
use crate::engine::position::Position;
use crate::engine::route::{Obstacle, Purpose, RuledRoute};
use crate::engine::state::Stage;

impl Engine {
    pub(super) fn refusing(&self, position: &Position, chosen: Move) -> Reasons {
        let piece = Piece { owner: position.turn(), kind: chosen.kind };
        let is_own = |site| position.piece_at(site).is_some_and(|piece| piece.owner == position.turn());
        let not_own = |site| self.bearing(Bearing::NotOwnPiece(site), |clause| matches!(clause, Clause::Players));
        let removals = |bearing| self.bearing(bearing, |clause| matches!(clause, Clause::RemoveAfter(_)));
        match (position.tally().stage, chosen.action) {
            (Stage::Throw, Action::Throw) => {
                self.bearing(Bearing::DoesNotReach, |clause| matches!(clause, Clause::Throw(_)))
            }
            (Stage::Throw, _) => self.bearing(Bearing::ComesFirst, |clause| matches!(clause, Clause::Throw(_))),
            (Stage::Remove, Action::Remove) if position.piece_at(chosen.to).is_none() || is_own(chosen.to) => {
                removals(Bearing::BlockedAt(chosen.to))
            }
            (Stage::Remove, Action::Remove) => {
                self.bearing(Bearing::Forbids, |clause| matches!(clause, Clause::ProtectFormations))
            }
            (Stage::Remove, _) => removals(Bearing::ComesFirst),
            (_, Action::Remove) => removals(Bearing::DoesNotReach),
            (_, Action::Go) if !is_own(chosen.from) => not_own(chosen.from),
            (_, Action::BearOff) if !is_own(chosen.to) => not_own(chosen.to),
            (_, Action::Go) => {
                [self.refusing_to_go(position, piece, chosen), self.refusing_to_race(position, chosen)].concat()
            }
            (_, Action::Place) => {
                [self.refusing_to_place(position, piece, chosen.to), self.refusing_to_race(position, chosen)].concat()
            }
            (_, Action::BearOff) => self.refusing_to_race(position, chosen),
            (_, Action::Sow) => self.bearing(Bearing::DoesNotReach, |clause| matches!(clause, Clause::Sow { .. })),
            (_, Action::Throw) => self.bearing(Bearing::DoesNotReach, |clause| matches!(clause, Clause::Throw(_))),
            (_, Action::Pass) if self.spec.has(|clause| matches!(clause, Clause::MayPass)) => {
                self.restraining(position, chosen)
            }
            (_, Action::Pass) => self.outranking(position),
        }
    }

    fn refusing_to_go(&self, position: &Position, piece: Piece, chosen: Move) -> Reasons {
        let mut routes = self.spec.routes(piece);
        routes.retain(|ruled| (ruled.route.from, ruled.route.to) == (chosen.from, chosen.to));
        if routes.is_empty() {
            return self.bearing(
                Bearing::DoesNotReach,
                |clause| matches!(clause, Clause::Go(motion, _) if motion.who.includes(piece)),
            );
        }
        let mut reasons: Reasons =
            routes.iter().filter_map(|ruled| Some((ruled.forbidden_by?, Bearing::Forbids))).collect();
        routes.retain(|ruled| ruled.forbidden_by.is_none());
        if routes.iter().any(|ruled| ruled.route.is_open(&self.spec.board, position)) {
            return self.restraining(position, chosen);
        }
        // With a piece on the landing, the rules for capturing are the ones that the player meant.
        routes
            .sort_by_key(|ruled| (ruled.route.purpose() == Purpose::Capture) != position.piece_at(chosen.to).is_some());
        reasons.extend(routes.iter().flat_map(|ruled| self.obstructing(position, piece, ruled)));
        reasons
    }

    fn obstructing(&self, position: &Position, piece: Piece, ruled: &RuledRoute) -> Reasons {
        match ruled.route.obstacle(&self.spec.board, position) {
            Some(Obstacle::At(site)) => vec![(ruled.rule, Bearing::BlockedAt(site))],
            Some(Obstacle::Screens(count)) => vec![(ruled.rule, Bearing::Screens(count))],
            Some(Obstacle::Barrier(other)) => self.bearing(
                Bearing::Forbids,
                |clause| matches!(clause, Clause::NeverJump(who, kind) if who.includes(piece) && *kind == other.kind),
            ),
            Some(Obstacle::Spared(other)) => self.bearing(
                Bearing::Forbids,
                |clause| matches!(clause, Clause::NeverTake(who, kind) if who.includes(piece) && *kind == other.kind),
            ),
            Some(Obstacle::NotNearer) | None => vec![(ruled.rule, Bearing::DoesNotReach)],
        }
    }

    /// What holds back a move that the piece could make by itself.
    fn restraining(&self, position: &Position, chosen: Move) -> Reasons {
        let reasons = self.bearing(Bearing::Forbids, |clause| self.holds_back(clause, position, chosen));
        if reasons.is_empty() { self.outranking(position) } else { reasons }
    }

    pub(super) fn holds_back(&self, clause: &Clause, position: &Position, chosen: Move) -> bool {
        let (tally, after) = (position.tally(), || self.play_unchecked(position, chosen));
        let is_go = chosen.action == Action::Go;
        match clause {
            Clause::Royal(_) => self.is_in_check(&after(), tally.turn),
            Clause::Facing(rule) => {
                self.are_royals_facing(&after()) && (*rule == Facing::Forbidden || self.are_royals_facing(position))
            }
            Clause::ThrowPicks(picks) => is_go && tally.throw > 0 && !picks.contains(&(tally.throw, chosen.kind)),
            Clause::NeverOpen(kind) => is_go && *kind == chosen.kind && tally.moves == 0,
            Clause::Exchange(kind, Exchange::Retaken) => {
                tally.stage == Stage::Retake
                    || (is_go && position.piece_at(chosen.to).is_some_and(|victim| victim.kind == *kind))
            }
            _ => false,
        }
    }

    fn refusing_to_place(&self, position: &Position, piece: Piece, site: Site) -> Reasons {
        let placings = |bearing| {
            self.bearing(bearing, |clause| matches!(clause, Clause::Place(placing) if placing.who.includes(piece)))
        };
        let bans = self.bearing(Bearing::Forbids, |clause| match clause {
            Clause::NeverPlace(who, zone) => who.includes(piece) && zone.of(piece.owner).contains(&site),
            _ => false,
        });
        if position.hand(piece) == 0 {
            placings(Bearing::NothingInHand)
        } else if position.piece_at(site).is_some() {
            placings(Bearing::BlockedAt(site))
        } else if !bans.is_empty() {
            bans
        } else if self
            .spec
            .has(|clause| matches!(clause, Clause::Place(placing) if self.places_on(placing, piece, site, position)))
        {
            self.outranking(position)
        } else {
            placings(Bearing::DoesNotReach)
        }
    }

    fn refusing_to_race(&self, position: &Position, chosen: Move) -> Reasons {
        let mut cleared = position.clone();
        cleared.put(chosen.to, None);
        if chosen.action != Action::BearOff && self.moves_regardless(&cleared).contains(&chosen) {
            return self.bearing(Bearing::BlockedAt(chosen.to), |clause| {
                matches!(clause, Clause::Race { .. } | Clause::SendBackOnMeeting(false))
            });
        }
        self.bearing(Bearing::DoesNotReach, |clause| matches!(clause, Clause::Race { .. }))
    }

    /// The rule that makes the legal moves compulsory.
    fn outranking(&self, position: &Position) -> Reasons {
        let legal = self.moves(position);
        let mut reasons = self.bearing(Bearing::ComesFirst, |clause| match clause {
            Clause::Place(placing) if placing.compulsory => legal.iter().any(|other| {
                other.action == Action::Place
                    && self.places_on(placing, Piece { owner: position.turn(), kind: other.kind }, other.to, position)
            }),
            Clause::MustCapture => {
                legal.iter().all(|&other| self.play_unchecked(position, other).tally().quiet_moves == 0)
            }
            _ => false,
        });
        reasons.truncate(1);
        reasons
    }
}
