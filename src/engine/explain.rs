//! Finds the rules behind a move or a refusal. This is the slow path: it reads the `Spec`, and asks
//! the machine only whether the move is legal and what follows from it.

use super::Engine;
use super::ids::{Piece, RuleIndex, Site};
use super::moves::{Action, Move};
use super::position::Position;
use super::route::{Obstacle, Purpose, RuledRoute};
use super::spec::{Clause, Exchange, Facing, Placing};
use super::state::Stage;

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
        let piece = Piece { owner: position.turn(), kind: chosen.kind };
        let mut reasons = self.bearing(Bearing::Allows, |clause| match (chosen.action, clause) {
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
        });
        if chosen.action == Action::Go {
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

    fn following(&self, position: &Position, chosen: Move) -> Reasons {
        let after = self.play_unchecked(position, chosen);
        let piece = Piece { owner: position.turn(), kind: chosen.kind };
        let arrives = matches!(chosen.action, Action::Go | Action::Place);
        let captured =
            chosen.action != Action::Throw && after.tally().quiet_moves == 0 && after.turn() != position.turn();
        let mut reasons = self.bearing(Bearing::Follows, |clause| match clause {
            Clause::Promote { who, zone, .. } => {
                arrives && who.includes(piece) && zone.of(piece.owner).contains(&chosen.to)
            }
            Clause::Landing(zone, _) => arrives && zone.of(piece.owner).contains(&chosen.to),
            Clause::RemoveAfter(_) => {
                after.tally().stage == Stage::Remove && self.is_made(clause, Some(chosen.to), &after)
            }
            Clause::RemoveAnyWhenAllProtected(false) => {
                arrives && after.tally().stage != Stage::Remove && self.is_in_formation(chosen.to, &after)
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
        });
        reasons.extend(self.end(&after).map(|end| (end.rule, Bearing::Follows)));
        reasons
    }

    fn refusing(&self, position: &Position, chosen: Move) -> Reasons {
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
        let (tally, after) = (position.tally(), self.play_unchecked(position, chosen));
        let is_go = chosen.action == Action::Go;
        let reasons = self.bearing(Bearing::Forbids, |clause| match clause {
            Clause::Royal(_) => self.is_in_check(&after, tally.turn),
            Clause::Facing(rule) => {
                self.are_royals_facing(&after) && (*rule == Facing::Forbidden || self.are_royals_facing(position))
            }
            Clause::ThrowPicks(picks) => is_go && tally.throw > 0 && !picks.contains(&(tally.throw, chosen.kind)),
            Clause::NeverOpen(kind) => is_go && *kind == chosen.kind && tally.moves == 0,
            Clause::Exchange(kind, Exchange::Retaken) => {
                tally.stage == Stage::Retake
                    || (is_go && position.piece_at(chosen.to).is_some_and(|victim| victim.kind == *kind))
            }
            _ => false,
        });
        if reasons.is_empty() { self.outranking(position) } else { reasons }
    }

    fn refusing_to_place(&self, position: &Position, piece: Piece, site: Site) -> Reasons {
        let placings = |bearing| {
            self.bearing(bearing, |clause| matches!(clause, Clause::Place(placing) if placing.who.includes(piece)))
        };
        let bans = self.bearing(Bearing::Forbids, |clause| {
            matches!(clause, Clause::NeverPlace(who, zone) if who.includes(piece) && zone.of(piece.owner).contains(&site))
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

    fn places_on(&self, placing: &Placing, piece: Piece, site: Site, position: &Position) -> bool {
        let is_beside = placing.beside.as_ref().is_none_or(|(kind, along)| {
            self.spec.board.neighbours(along)[site.index()]
                .iter()
                .any(|&next| position.piece_at(next) == Some(Piece { kind: *kind, ..piece }))
        });
        placing.who.includes(piece) && placing.zone.of(piece.owner).contains(&site) && is_beside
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
        self.spec.has(|clause| self.is_made(clause, Some(site), position))
    }
}

fn gives_moves(clause: &Clause) -> bool {
    matches!(clause, Clause::Go(..) | Clause::Place(_) | Clause::Sow { .. } | Clause::Race { .. })
}
