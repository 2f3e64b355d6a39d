//! Finds the rules that come into play in whole games.
//!
//! A rule comes into play when it gives a move that is made, when a move sets it off, or when it
//! takes away a move that the player would otherwise have. A rule is no longer looked for once it has
//! been seen, so most games cost next to nothing.

use std::collections::BTreeSet;

use crate::engine::Engine;
use crate::engine::bits::Bits;
use crate::engine::clause::Clause;
use crate::engine::ids::{MAX_KINDS, Piece, RuleIndex, Who};
use crate::engine::moves::{Action, Move};
use crate::engine::position::Position;
use crate::engine::route::{Obstacle, Purpose, Route, RuledRoute};
use crate::engine::state::Stage;

#[derive(Clone)]
pub(crate) struct Usage<'a> {
    engine: &'a Engine,
    unseen: Vec<Unseen>,
}

#[derive(Clone)]
struct Unseen {
    rule: RuleIndex,
    /// The routes that it gives or may take away, by piece and then by their first site.
    routes: Vec<(Piece, Vec<Route>)>,
}

impl<'a> Usage<'a> {
    /// Looks for every rule but the endings, and those that only set the game up.
    pub fn new(engine: &'a Engine) -> Self {
        let spec = engine.spec();
        let all: Vec<_> = spec.pieces(Who::default()).map(|piece| (piece, spec.routes(piece))).collect();
        let unseen = spec.clauses().filter(|(_, clause)| is_about_play(clause)).map(|(rule, clause)| {
            let of_piece = |(piece, routes): &(Piece, Vec<RuledRoute>)| {
                let concerned = routes.iter().filter(|ruled| concerns(rule, clause, *piece, ruled));
                let mut routes: Vec<Route> = concerned.map(|ruled| ruled.route.clone()).collect();
                routes.sort_by_key(|route| route.from);
                (!routes.is_empty()).then_some((*piece, routes))
            };
            Unseen { rule, routes: all.iter().filter_map(of_piece).collect() }
        });
        Self { engine, unseen: unseen.collect() }
    }

    /// Follows one game, whose moves must be legal.
    pub fn follow(&mut self, start: &Position, moves: &[Move]) {
        let (engine, mut before, mut after) = (self.engine, start.clone(), start.clone());
        let id = |unseen: &Unseen| &engine.spec.rule(unseen.rule).id;
        for &chosen in moves {
            if self.unseen.is_empty() {
                return;
            }
            before.clone_from(&after);
            engine.machine().make(&mut after.0, chosen);
            // One rule may have several clauses, and any of them will do.
            while let Some(seen) = self.unseen.iter().find(|rule| rule.shows(engine, &before, chosen, &after)).map(id) {
                self.unseen.retain(|other| id(other) != seen);
            }
        }
    }

    /// The ids of the rules that have not come into play.
    pub fn unseen(&self) -> BTreeSet<&'a str> {
        self.unseen.iter().map(|unseen| self.engine.spec.rule(unseen.rule).id.as_str()).collect()
    }
}

fn is_about_play(clause: &Clause) -> bool {
    use Clause::*;
    !matches!(clause, Board | Players | Landmarks | First(_) | Start(_) | Supply(_) | Counters(_) | End(_))
}

fn concerns(rule: RuleIndex, clause: &Clause, piece: Piece, ruled: &RuledRoute) -> bool {
    let is_allowed = ruled.forbidden_by.is_none();
    match clause {
        Clause::Go(..) => is_allowed && ruled.rule == rule,
        Clause::NeverTake(who, _) | Clause::NeverJump(who, _) => is_allowed && who.includes(piece),
        Clause::MustCapture => is_allowed && ruled.route.purpose() == Purpose::Move,
        _ => ruled.forbidden_by == Some(rule),
    }
}

impl Unseen {
    fn shows(&self, engine: &Engine, before: &Position, chosen: Move, after: &Position) -> bool {
        let (clause, board) = (&engine.spec.rule(self.rule).clause, &engine.spec.board);
        let (state, tally) = (&before.0, before.tally());
        let enemies = || state.enemies::<false>(tally.turn);
        let is_moving = tally.stage != Stage::Throw && !matches!(chosen.action, Action::Place | Action::Remove);
        let any_route = |test: &dyn Fn(Option<Obstacle>) -> bool| {
            is_moving && self.routes_from(before, Bits::FULL).any(|route| test(route.obstacle(board, before)))
        };
        match clause {
            Clause::Go(..) => {
                let mut routes = self.routes_from(before, Bits::only(chosen.from));
                chosen.action == Action::Go && routes.any(|route| route.to == chosen.to && route.is_open(board, before))
            }
            Clause::NeverGo(..) | Clause::Confine(..) => any_route(&|obstacle| obstacle.is_none()),
            Clause::NeverTake(_, kind) => {
                any_route(&|obstacle| matches!(obstacle, Some(Obstacle::Spared(piece)) if piece.kind == *kind))
            }
            Clause::NeverJump(_, kind) => {
                any_route(&|obstacle| matches!(obstacle, Some(Obstacle::Barrier(piece)) if piece.kind == *kind))
            }
            Clause::MustCapture => after.tally().quiet_moves == 0 && any_route(&|obstacle| obstacle.is_none()),
            Clause::NeverPlace(who, zone) => {
                chosen.action == Action::Place
                    && who.includes(Piece { owner: tally.turn, kind: chosen.kind })
                    && !Bits::from(zone.of(tally.turn)).is_within(state.occupied())
            }
            Clause::ProtectFormations => {
                let is_protected = |site| engine.is_in_formation(site, before);
                let has_no_victim =
                    || engine.sets_off(&Clause::RemoveAnyWhenAllProtected(false), before, chosen, after);
                (tally.stage == Stage::Remove || has_no_victim()) && enemies().into_iter().any(is_protected)
            }
            Clause::SendBackOnMeeting(false) if tally.throw > 0 => {
                let mut alone = before.clone();
                alone.0.clear(enemies(), MAX_KINDS);
                engine.moves_regardless(&alone) != engine.moves_regardless(before)
            }
            Clause::NeverOpen(_) if tally.moves > 0 => false,
            Clause::Royal(_) | Clause::Facing(_) | Clause::NeverOpen(_) if is_moving => {
                engine.allows(clause, before, chosen) || is_any_held_back(engine, clause, before)
            }
            _ => engine.allows(clause, before, chosen) || engine.sets_off(clause, before, chosen, after),
        }
    }

    /// Those of its routes that begin at one of the mover's pieces on these sites.
    fn routes_from<'a>(&'a self, position: &'a Position, sites: Sites) -> impl Iterator<Item = &'a Route> {
        let own = self.routes.iter().filter(|(piece, _)| piece.owner == position.turn());
        own.flat_map(move |(piece, routes)| {
            let standing = sites & position.0.owned_by(piece.owner) & position.0.of_kind(piece.kind);
            standing.into_iter().flat_map(|from| {
                let first = routes.partition_point(|route| route.from < from);
                routes[first..].iter().take_while(move |route| route.from == from)
            })
        })
    }
}

type Sites = Bits<{ crate::engine::ids::MAX_WORDS }>;

fn is_any_held_back(engine: &Engine, clause: &Clause, position: &Position) -> bool {
    let legal = engine.moves(position);
    let mut refused = engine.motions(position).into_iter().filter(|motion| legal.binary_search(motion).is_err());
    refused.any(|motion| engine.holds_back(clause, position, motion))
}
