//! What a spec comes to in play, however it is written. Two specs with equal tables play the same.
//!
//! Players are taken in the order of their turns from the first move, so the order in which they
//! are listed leaves no trace; nor do house rules, which are not history.

use std::collections::{BTreeSet, HashMap};
use std::fmt::{self, Debug, Write};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use super::endings::endings_in_effect;
use crate::check::trial::shapes_routes;
use crate::engine::board::Board;
use crate::engine::clause::{Clause, Ending, Measure, Placing, Verdict, Zone};
use crate::engine::ids::{KindSet, Piece, Player, Site, Who};
use crate::engine::position::Position;
use crate::engine::route::{Occupants, Route};
use crate::engine::spec::Spec;

/// Makes digests of tables, and spells no piece's routes out twice.
#[derive(Default)]
pub(super) struct Tables {
    /// By a digest of all that they follow from.
    routes: Mutex<HashMap<u64, Arc<Vec<Departures>>>>,
}

/// A piece's routes from one site.
#[derive(Clone, Default)]
struct Departures {
    digest: Digest,
    landings: Vec<Site>,
}

#[derive(Clone, Default)]
struct Digest(DefaultHasher);

impl Write for Digest {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write(text.as_bytes());
        Ok(())
    }
}

impl Digest {
    fn of_places(board: &Board) -> Self {
        let mut digest = Self::default();
        board.points.iter().for_each(|point| point.at.map(f32::to_bits).hash(&mut digest.0));
        digest
    }

    fn of_board(board: &Board) -> Self {
        let mut digest = Self::of_places(board);
        board.line_sets.iter().for_each(|set| (set.stroke as u8, &set.lines).hash(&mut digest.0));
        digest
    }

    /// By its debugging text, since clauses have no hash.
    fn add(&mut self, fact: impl Debug) {
        let _ = write!(self, "{fact:?};");
    }
}

impl Tables {
    pub fn digest(&self, spec: &Spec) -> u64 {
        let spec = &spec.without_house_rules();
        let (start, mut digest, board) = (spec.starting_position(), Digest::default(), Digest::of_board(&spec.board));
        let tally = start.tally();
        digest.add((spec.site_names(spec.board.sites()), tally.holes, tally.stage, tally.is_opening));
        if spec.has(reads_the_board) {
            digest.0.write_u64(Digest::of_places(&spec.board).0.finish());
            spec.board.edges().hash(&mut digest.0);
        }
        let turns = std::iter::successors(Some(start.turn()), |&player| Some(spec.next_seat(player)));
        for player in turns.take(spec.seats.len()) {
            digest.add((&spec.seat(player).name, endings_in_effect(spec, player)));
            for piece in spec.pieces_of(player) {
                digest.add((&spec.kind(piece.kind).name, start.sites_with(piece), start.hand(piece)));
                let routes = self.routes(spec, piece, board.clone());
                for site in range(spec, piece, &start, &routes) {
                    digest.0.write_u64(routes[site.index()].digest.0.finish());
                }
            }
            spec.clauses().for_each(|(_, clause)| add_clause(&mut digest, spec, player, clause));
        }
        digest.add(spec.removal_places());
        digest.0.finish()
    }

    fn routes(&self, spec: &Spec, piece: Piece, mut key: Digest) -> Arc<Vec<Departures>> {
        key.add((piece, spec.seat(piece.owner)));
        spec.clauses().filter(|(_, clause)| shapes_routes(clause, piece)).for_each(|(_, clause)| key.add(clause));
        let known = || self.routes.lock().unwrap_or_else(PoisonError::into_inner);
        let found = known().get(&key.0.finish()).cloned();
        found.unwrap_or_else(|| {
            let routes = Arc::new(departures(spec, piece));
            known().insert(key.0.finish(), Arc::clone(&routes));
            routes
        })
    }
}

fn departures(spec: &Spec, piece: Piece) -> Vec<Departures> {
    let mut routes: Vec<Route> = spec.allowed_routes(piece).into_iter().flat_map(plainest).collect();
    routes.sort_unstable();
    routes.dedup();
    let mut all = vec![Departures::default(); spec.board.len()];
    for same_ends in routes.chunk_by(|a, b| (a.from, a.to) == (b.from, b.to)) {
        for route in same_ends.iter().filter(|route| !same_ends.iter().any(|other| makes_needless(other, route))) {
            let Departures { digest, landings } = &mut all[route.from.index()];
            (route.to, &route.via, route.over.0, route.needs_screen, route.takes).hash(&mut digest.0);
            route.barriers.chain(route.spared).for_each(|kind| kind.hash(&mut digest.0));
            (route.barriers.count(), route.towards.map(|goal| (goal.kind, goal.by as u8))).hash(&mut digest.0);
            landings.push(route.to);
        }
    }
    all
}

/// The route without the limits that cannot bind it; over one site, a route for each occupant.
fn plainest(mut route: Route) -> Vec<Route> {
    if route.takes.is_none() {
        route.spared = KindSet::default();
    }
    if route.via.is_empty() || route.over == Occupants::EMPTY {
        route.barriers = KindSet::default();
    }
    if route.via.len() != 1 || route.needs_screen {
        return vec![route];
    }
    let occupants = [Occupants::EMPTY, Occupants::FRIEND, Occupants::ENEMY].into_iter();
    occupants.filter(|&one| route.over.overlaps(one)).map(|over| Route { over, ..route.clone() }).collect()
}

/// Whether the first is open whenever the second, with the same ends, is.
fn makes_needless(wide: &Route, narrow: &Route) -> bool {
    let passes_freely = wide.via.is_empty() && !narrow.via.is_empty();
    passes_freely && (wide.takes, wide.towards, wide.spared) == (narrow.takes, narrow.towards, narrow.spared)
}

/// The sites where such a piece can ever stand.
fn range(spec: &Spec, piece: Piece, start: &Position, routes: &[Departures]) -> BTreeSet<Site> {
    let arises_later = |clause: &Clause| match clause {
        Clause::Promote { who, to, .. } => *to == piece.kind && who.kind != Some(*to),
        _ => matches!(clause, Clause::Defect { .. } | Clause::Landing(..) | Clause::Race { .. }),
    };
    if start.hand(piece) > 0 || spec.has(arises_later) {
        return spec.board.sites().collect();
    }
    let mut frontier = start.sites_with(piece);
    let mut reached: BTreeSet<Site> = frontier.iter().copied().collect();
    while let Some(site) = frontier.pop() {
        frontier.extend(routes[site.index()].landings.iter().filter(|&&next| reached.insert(next)));
    }
    reached
}

/// Whether it depends on places or edges in a way that routes do not show.
fn reads_the_board(clause: &Clause) -> bool {
    match clause {
        Clause::Go(motion, _) => motion.towards.is_some(),
        Clause::End(Ending { verdict, .. }) => *verdict == Verdict::Most(Measure::Enclosed),
        _ => matches!(clause, Clause::Facing(_) | Clause::CaptureSurrounded),
    }
}

pub(super) fn sites_of(zone: &Zone, player: Player) -> BTreeSet<Site> {
    zone.of(player).iter().copied().collect()
}

fn add_clause(digest: &mut Digest, spec: &Spec, player: Player, clause: &Clause) {
    use Clause::*;
    let pieces = |who: Who| spec.pieces_of(player).filter(move |&piece| who.includes(piece));
    match clause {
        // These show in the start, the routes, the placings, the endings or the formations.
        Clause::Board | Players | Landmarks | First(_) | Start(_) | Supply(_) | Counters(_) => {}
        Go(..) | NeverGo(..) | Confine(..) | NeverTake(..) | NeverJump(..) | NeverPlace(..) => {}
        End(_) | PassWhenStuck(_) | RemoveAfter(_) | RemoveAnyWhenAllProtected(false) => {}
        Place(placing) => pieces(placing.who).for_each(|piece| add_placing(digest, spec, piece, placing)),
        Promote { who, zone, to } => pieces(*who)
            .filter(|piece| piece.kind != *to)
            .for_each(|piece| digest.add(("promote", piece.kind, sites_of(zone, player), to))),
        Sow { circuit, from, skips_origin } => digest.add(("sow", circuit, sites_of(from, player), skips_origin)),
        Harvest(zone, harvest) => digest.add((harvest, sites_of(zone, player))),
        Race { tracks, exact_finish } => digest.add(("race", tracks.of(player), exact_finish)),
        Landing(zone, consequence) => digest.add((consequence, sites_of(zone, player))),
        SetUp(first) => digest.add(("set-up", &spec.seat(*first).name)),
        same_for_all => digest.add(same_for_all),
    }
}

fn add_placing(digest: &mut Digest, spec: &Spec, piece: Piece, placing: &Placing) {
    let returns_to_hand = spec.has(|clause| matches!(clause, Clause::Landing(..)));
    if spec.starting_position().hand(piece) == 0 && !returns_to_hand {
        return;
    }
    let mut open = sites_of(&placing.zone, piece.owner);
    for (_, clause) in spec.clauses() {
        match clause {
            Clause::NeverPlace(who, zone) if who.includes(piece) => open = &open - &sites_of(zone, piece.owner),
            _ => {}
        }
    }
    let beside = placing.beside.as_ref().map(|(kind, along)| (kind, spec.board.neighbours(along)));
    digest.add(("place", piece.kind, open, beside, placing.compulsory));
}
