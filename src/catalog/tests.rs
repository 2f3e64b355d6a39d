//! What must be so of the whole built-in catalog, and needs more than the public interface to see.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::Catalog;
use crate::engine::Engine;
use crate::engine::clause::Clause;
use crate::engine::direction::Direction;
use crate::engine::explain::Bearing;
use crate::engine::ids::{Site, Who};
use crate::engine::motion::Motion;
use crate::engine::moves::{Action, Move};
use crate::engine::position::Position;
use crate::engine::route::Purpose;
use crate::engine::spec::{Rule, Spec};
use crate::evidence::quotation::GAP;
use crate::ruleset::rule::Basis;

fn every_engine(mut visit: impl FnMut(&str, &Engine)) {
    let catalog = Catalog::built_in();
    for reading in catalog.readings() {
        let combinations = catalog.combinations(&reading).unwrap();
        for choices in
            [combinations.first(), combinations.last().filter(|_| combinations.len() > 1)].into_iter().flatten()
        {
            visit(&format!("{} {choices}", reading.id()), &reading.playable(choices).unwrap().engine);
        }
    }
}

fn random_positions(engine: &Engine, count: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(7);
    let next = |position: &Position| {
        Some(
            rng.choice(engine.moves(position))
                .map_or_else(|| engine.start(), |chosen| engine.play_unchecked(position, chosen)),
        )
    };
    std::iter::successors(Some(engine.start()), next).take(count).collect()
}

#[test]
fn an_unrestricted_piece_steps_along_every_edge_both_ways() {
    every_engine(|name, engine| {
        let Some(piece) = engine.spec().pieces(Who::default()).next() else { return };
        let (who, step) = (Who::default(), Motion::slide(vec![Direction::Any], 1));
        // Many pieces are moved by shifts and few by tables, so both are tried.
        for supply in [1, 100] {
            let place = crate::engine::clause::Placing {
                who,
                zone: crate::engine::clause::Zone(vec![Vec::new(); 4]),
                beside: None,
                compulsory: false,
            };
            let clauses = [
                Clause::Go(step.clone(), Purpose::Move),
                Clause::PassWhenStuck(who),
                Clause::Place(place),
                Clause::Supply(vec![(piece, supply)]),
            ];
            let rules = clauses.map(|clause| Rule { id: String::new(), house: false, clause }).to_vec();
            let free = Engine::new(Spec { rules, ..engine.spec().clone() }).unwrap();
            let steps_from = |site| {
                let mut position = free.spec().empty_position();
                position.tally_mut().turn = piece.owner;
                position.put(site, Some(piece));
                free.moves_regardless(&position).into_iter().map(|chosen| [chosen.from, chosen.to])
            };
            let board = &free.spec().board;
            let edges: BTreeSet<[Site; 2]> = board.edges().into_iter().flat_map(|[a, b]| [[a, b], [b, a]]).collect();
            assert_eq!(board.sites().flat_map(steps_from).collect::<BTreeSet<_>>(), edges, "{name}");
        }
    });
}

#[test]
fn the_tables_give_exactly_the_open_routes() {
    every_engine(|name, engine| {
        let spec = engine.spec();
        if spec.has(|clause| matches!(clause, Clause::MustCapture | Clause::Race { .. })) {
            return;
        }
        let routes: Vec<_> = spec.pieces(Who::default()).map(|piece| (piece, spec.allowed_routes(piece))).collect();
        for mut position in random_positions(engine, 400).into_iter().step_by(8) {
            position.tally_mut().hands = Default::default();
            position.tally_mut().stage = crate::engine::state::Stage::Act;
            let open = routes.iter().filter(|(piece, _)| piece.owner == position.turn()).flat_map(|(piece, routes)| {
                let sources = position.sites_with(*piece);
                let position = &position;
                routes.iter().filter(move |route| sources.contains(&route.from) && route.is_open(&spec.board, position))
            });
            let mut generated: Vec<_> = engine
                .motions(&position)
                .iter()
                .filter(|chosen| chosen.action == Action::Go)
                .map(|chosen| (chosen.from, chosen.to))
                .collect();
            generated.sort();
            assert_eq!(
                generated,
                Vec::from_iter(open.map(|route| (route.from, route.to)).collect::<BTreeSet<_>>()),
                "{name}"
            );
        }
    });
}

#[test]
fn every_move_and_every_refusal_has_a_rule_behind_it() {
    every_engine(|name, engine| {
        let mut rng = Rng::with_seed(11);
        let positions = random_positions(engine, 300);
        for (position, earlier) in positions.iter().skip(9).zip(&positions).step_by(12) {
            let legal = engine.moves(position);
            let site = Site::new(rng.usize(..engine.spec().board.len()));
            let once_legal = rng.choice(engine.moves(earlier));
            let typed =
                once_legal.and_then(|chosen| engine.read_move(&engine.write_move(chosen, earlier), position).ok());
            let odd = [Move::PASS, Move::at(Action::Place, site), Move::at(Action::Remove, site)];
            for chosen in odd
                .into_iter()
                .chain(typed)
                .chain(rng.choice(&legal).copied())
                .chain(rng.choice(engine.motions(position)))
            {
                let explanation = engine.explain(position, chosen);
                let is_allowed = explanation.reasons.iter().any(|&(_, bearing)| bearing == Bearing::Allows);
                let context =
                    format!("{name}: {} in {}", engine.write_move(chosen, position), engine.write_position(position));
                assert!(!explanation.reasons.is_empty(), "{context}");
                assert_eq!([explanation.legal, is_allowed], [legal.contains(&chosen); 2], "{context}");
            }
        }
    });
}

#[test]
fn sowing_neither_loses_nor_gains_counters() {
    let mut games_with_counters = 0;
    every_engine(|name, engine| {
        let total = |position: &Position| {
            position.tally().holes.iter().chain(&position.tally().scores).map(|&count| u32::from(count)).sum::<u32>()
        };
        let at_start = total(&engine.start());
        if at_start > 0 {
            games_with_counters += 1;
            assert!(random_positions(engine, 5000).iter().all(|position| total(position) == at_start), "{name}");
        }
    });
    assert!(games_with_counters > 0);
}

#[test]
fn records_quote_only_short_fragments() {
    for record in Catalog::built_in().records() {
        for fragment in record.passages().flat_map(|passage| passage.text.split(GAP)) {
            assert!(record.fragments && fragment.split_whitespace().count() <= 8, "{}: {fragment}", record.id);
        }
    }
}

#[test]
fn every_conjecture_lists_its_alternatives() {
    let catalog = Catalog::built_in();
    for defined in catalog.readings().iter().flat_map(|reading| reading.defined()) {
        assert!(
            catalog.basis(defined.rule) != Basis::Conjecture || !defined.rule.alternatives.is_empty(),
            "{}#{}",
            defined.from.id,
            defined.id
        );
    }
}
