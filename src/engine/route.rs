//! Routes: each way in which a piece could go from one site to another.
//!
//! Routes are the meaning of a motion. The fast tables are compiled from them, and explanations
//! read them directly.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::board::Board;
use super::clause::Clause;
use super::ids::{KindSet, Piece, RuleIndex, Site};
use super::motion::{Approach, leapt_over};
use super::position::Position;
use super::spec::Spec;

/// Sites in order. A game has thousands of routes, and nearly all are short.
pub(crate) type Path = SmallVec<[Site; 8]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Purpose {
    Move,
    Capture,
}

/// A set of the three things that a site can hold, seen by the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Occupants(pub u8);

impl Occupants {
    pub const NOTHING: Self = Self(0);
    pub const EMPTY: Self = Self(1);
    pub const FRIEND: Self = Self(2);
    pub const ENEMY: Self = Self(4);
    pub const ANYTHING: Self = Self(7);

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    fn on(site: Site, position: &Position) -> Self {
        match (position.0.occupied().contains(site), position.0.owned_by(position.turn()).contains(site)) {
            (false, _) => Self::EMPTY,
            (_, true) => Self::FRIEND,
            _ => Self::ENEMY,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Route {
    pub from: Site,
    pub to: Site,
    /// The sites passed over whose occupants matter.
    pub via: Path,
    pub over: Occupants,
    /// Exactly one site of `via` must hold a piece.
    pub needs_screen: bool,
    /// Where the captured piece stands: `to`, or a site in `via`.
    pub takes: Option<Site>,
    pub towards: Option<Approach>,
    /// The kinds that may not be passed over.
    pub barriers: KindSet,
    /// The kinds that may not be taken.
    pub spared: KindSet,
}

/// What closes a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// What this site holds, or that it is empty.
    At(Site),
    Screens(usize),
    Barrier(Piece),
    Spared(Piece),
    NotNearer,
}

impl Route {
    /// Sorts before every route from this site.
    pub fn first_from(from: Site) -> Self {
        let none = KindSet::default();
        Self {
            from,
            to: Site(0),
            via: Path::new(),
            over: Occupants::NOTHING,
            needs_screen: false,
            takes: None,
            towards: None,
            barriers: none,
            spared: none,
        }
    }

    pub fn lands_on_enemy(&self) -> bool {
        self.takes == Some(self.to)
    }

    pub fn purpose(&self) -> Purpose {
        if self.takes.is_some() { Purpose::Capture } else { Purpose::Move }
    }

    pub fn is_open(&self, board: &Board, position: &Position) -> bool {
        self.obstacle(board, position).is_none()
    }

    /// The first thing that closes the route to the player to move.
    pub fn obstacle(&self, board: &Board, position: &Position) -> Option<Obstacle> {
        let landing = if self.lands_on_enemy() { Occupants::ENEMY } else { Occupants::EMPTY };
        let mut needs = self.via.iter().map(|&site| (site, self.over)).chain([(self.to, landing)]);
        if let Some((site, _)) = needs.find(|&(site, allowed)| !allowed.overlaps(Occupants::on(site, position))) {
            return Some(Obstacle::At(site));
        }
        let passed = || {
            self.via
                .iter()
                .filter(|&&site| position.0.occupied().contains(site))
                .filter_map(|&site| position.piece_at(site))
        };
        let screens = Some(passed().count()).filter(|&count| self.needs_screen && count != 1).map(Obstacle::Screens);
        let barrier = || passed().find(|piece| self.barriers.contains(piece.kind)).map(Obstacle::Barrier);
        let spared =
            || position.piece_at(self.takes?).filter(|piece| self.spared.contains(piece.kind)).map(Obstacle::Spared);
        let is_gained = |approach: Approach| {
            let mut goals = (position.0.of_kind(approach.kind) & !position.0.owned_by(position.turn())).into_iter();
            goals.any(|goal| approach.by.is_gained(board.at(self.from), board.at(self.to), board.at(goal)))
        };
        screens
            .or_else(barrier)
            .or_else(spared)
            .or_else(|| self.towards.filter(|&approach| !is_gained(approach)).map(|_| Obstacle::NotNearer))
    }
}

/// A route with the rule that gives it, and the rule that takes it away, if any.
#[derive(Clone, Debug)]
pub(crate) struct RuledRoute {
    pub route: Route,
    pub rule: RuleIndex,
    pub forbidden_by: Option<RuleIndex>,
}

impl Spec {
    /// The routes that `piece` may really take.
    pub fn allowed_routes(&self, piece: Piece) -> Vec<Route> {
        self.routes(piece).into_iter().filter(|ruled| ruled.forbidden_by.is_none()).map(|ruled| ruled.route).collect()
    }

    /// Every route that any rule gives to `piece`.
    pub fn routes(&self, piece: Piece) -> Vec<RuledRoute> {
        let mut routes = Vec::new();
        for (rule, clause) in self.clauses() {
            if let Clause::Go(motion, purpose) = clause {
                let given = motion.routes(self, piece, *purpose);
                routes.extend(given.into_iter().map(|route| RuledRoute { route, rule, forbidden_by: None }));
            }
        }
        self.clauses().for_each(|(rule, clause)| self.restrict(&mut routes, piece, rule, clause));
        routes
    }

    fn restrict(&self, routes: &mut [RuledRoute], piece: Piece, rule: RuleIndex, clause: &Clause) {
        let mut forbid = |is_banned: &dyn Fn(&Route) -> bool| {
            routes
                .iter_mut()
                .filter(|ruled| ruled.forbidden_by.is_none() && is_banned(&ruled.route))
                .for_each(|ruled| ruled.forbidden_by = Some(rule));
        };
        match clause {
            Clause::NeverGo(motion, purpose) => {
                let banned: BTreeSet<_> =
                    motion.routes(self, piece, *purpose).iter().map(|route| (route.from, route.to)).collect();
                forbid(&|route| route.purpose() == *purpose && banned.contains(&(route.from, route.to)));
            }
            Clause::Confine(who, zone) if who.includes(piece) => {
                forbid(&|route| ![route.from, route.to].iter().all(|site| zone.of(piece.owner).contains(site)));
            }
            Clause::NeverTake(who, kind) if who.includes(piece) => {
                routes.iter_mut().for_each(|ruled| ruled.route.spared.add(*kind))
            }
            Clause::NeverJump(who, kind) if who.includes(piece) => {
                for RuledRoute { route, .. } in routes {
                    route.barriers.add(*kind);
                    if route.via.is_empty() {
                        route.via = leapt_over(&self.board, route.from, route.to);
                    }
                }
            }
            _ => {}
        }
    }
}
