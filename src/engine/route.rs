//! Spells a motion out as routes: each way in which a piece could go from one site to another.
//!
//! Routes are the meaning of a motion. The fast tables are compiled from them, and explanations
//! read them directly.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::board::{Along, Board};
use super::direction::Direction;
use super::ids::{Piece, RuleIndex, Site, Who};
use super::position::Position;
use super::spec::{Clause, Spec};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Motion {
    pub who: Who,
    pub gait: Gait,
    pub directions: Vec<Direction>,
    pub along: Along,
    /// What the sites passed over may hold.
    pub over: Occupants,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Gait {
    Step,
    Hop,
    Walk(u8),
    Leap([u8; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Purpose {
    Move,
    Capture,
}

/// A set of the three things that a site can hold, seen by the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Occupants(pub u8);

impl Occupants {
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
        match position.piece_at(site) {
            None => Self::EMPTY,
            Some(piece) if piece.owner == position.turn() => Self::FRIEND,
            Some(_) => Self::ENEMY,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Route {
    pub from: Site,
    pub to: Site,
    /// The sites passed over whose occupants matter.
    pub via: Vec<Site>,
    pub over: Occupants,
    /// Where the captured piece stands: `to`, or a site in `via`.
    pub takes: Option<Site>,
}

impl Route {
    /// Sorts before every route from this site.
    pub fn first_from(from: Site) -> Self {
        Self { from, to: Site(0), via: Vec::new(), over: Occupants(0), takes: None }
    }

    pub fn lands_on_enemy(&self) -> bool {
        self.takes == Some(self.to)
    }

    pub fn purpose(&self) -> Purpose {
        if self.takes.is_some() { Purpose::Capture } else { Purpose::Move }
    }

    /// The first site that closes the route to the player to move.
    pub fn obstacle(&self, position: &Position) -> Option<Site> {
        let landing = if self.lands_on_enemy() { Occupants::ENEMY } else { Occupants::EMPTY };
        let mut needs = self.via.iter().map(|&site| (site, self.over)).chain([(self.to, landing)]);
        needs.find(|&(site, allowed)| !allowed.overlaps(Occupants::on(site, position))).map(|(site, _)| site)
    }
}

impl Motion {
    /// The routes that this motion gives to `piece`.
    pub fn routes(&self, spec: &Spec, piece: Piece, purpose: Purpose) -> BTreeSet<Route> {
        if !self.who.includes(piece) {
            return BTreeSet::new();
        }
        let board = &spec.board;
        let facing = spec.seat(piece.owner).facing;
        let paths: Vec<Vec<Site>> = match self.gait {
            Gait::Step => board.runs(2, &self.along).into_iter().collect(),
            Gait::Hop => board.runs(3, &self.along).into_iter().collect(),
            Gait::Walk(length) => walks(board, &self.along, length),
            Gait::Leap(size) => leaps(board, size),
        };
        let is_allowed = |path: &Vec<Site>| {
            path.windows(2)
                .all(|edge| self.directions.iter().any(|way| way.includes(board.offset(edge[0], edge[1]), facing)))
        };
        paths.into_iter().filter(is_allowed).map(|path| self.route(&path, purpose)).collect()
    }

    fn route(&self, path: &[Site], purpose: Purpose) -> Route {
        let (from, to, via) = (path[0], path[path.len() - 1], &path[1..path.len() - 1]);
        let (over, takes) = match (purpose, self.gait) {
            (Purpose::Move, _) => (self.over, None),
            (Purpose::Capture, Gait::Hop) => (Occupants::ENEMY, Some(via[0])),
            (Purpose::Capture, _) => (self.over, Some(to)),
        };
        if via.is_empty() || over == Occupants::ANYTHING {
            return Route { from, to, via: Vec::new(), over: Occupants::ANYTHING, takes };
        }
        Route { from, to, via: via.to_vec(), over, takes }
    }
}

fn walks(board: &Board, along: &[usize], length: u8) -> Vec<Vec<Site>> {
    let neighbours = board.neighbours(along);
    let extend = |path: &Vec<Site>| {
        let onward = neighbours[path[path.len() - 1].index()].iter().filter(|site| !path.contains(site));
        onward.map(|&site| [path.as_slice(), &[site]].concat()).collect::<Vec<_>>()
    };
    let starts = board.sites().map(|site| vec![site]).collect();
    (0..length).fold(starts, |paths: Vec<Vec<Site>>, _| paths.iter().flat_map(extend).collect())
}

/// How many paths [`walks`] may have to list, found without listing them.
pub(crate) fn walk_count_bound(board: &Board, along: &[usize], length: u8) -> f64 {
    let neighbours = board.neighbours(along);
    let extend = |counts: Vec<f64>, _| {
        neighbours.iter().map(|next| next.iter().map(|site| counts[site.index()]).sum()).collect()
    };
    (0..length).fold(vec![1.0; board.len()], extend).iter().sum()
}

fn leaps(board: &Board, size: [u8; 2]) -> Vec<Vec<Site>> {
    let [a, b] = size.map(f32::from);
    let offsets = [[a, b], [a, -b], [-a, b], [-a, -b], [b, a], [b, -a], [-b, a], [-b, -a]];
    let from_site = |from: Site| {
        let [x, y] = board.at(from);
        offsets.into_iter().filter_map(move |[dx, dy]| Some(vec![from, board.site_at([x + dx, y + dy])?]))
    };
    board.sites().flat_map(from_site).collect()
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
        for (rule, clause) in self.clauses() {
            if let Clause::NeverGo(motion, purpose) = clause {
                let banned: BTreeSet<_> =
                    motion.routes(self, piece, *purpose).iter().map(|route| (route.from, route.to)).collect();
                for ruled in &mut routes {
                    if ruled.route.purpose() == *purpose && banned.contains(&(ruled.route.from, ruled.route.to)) {
                        ruled.forbidden_by.get_or_insert(rule);
                    }
                }
            }
        }
        routes
    }
}
