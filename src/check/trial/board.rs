//! Facts about the board.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::graph::UnGraph;

use super::{Failure, Trial, Tried, require};
use crate::engine::board::Board;
use crate::engine::clause::Clause;
use crate::engine::ids::Site;
use crate::evidence::test::Test;

impl Trial<'_> {
    pub(super) fn try_board(&self, test: &Test) -> Tried {
        let spec = self.spec();
        let failure = |expected: String, actual: String| {
            let blames_landmarks = test.within.is_some() || !test.landmarks.is_empty();
            let rules = self.rules_where(|clause| {
                matches!(clause, Clause::Board) || (blames_landmarks && matches!(clause, Clause::Landmarks))
            });
            Failure::new(expected, actual).at(&spec.empty_position()).by(rules)
        };
        let (sites, within): (BTreeSet<Site>, String) = match &test.within {
            Some(names) => (self.every_site_of(names)?, format!(" in {}", names.join(", "))),
            None => (spec.board.sites().collect(), String::new()),
        };
        if let Some(expected) = &test.sites {
            require(expected.allows(sites.len()), || {
                failure(format!("{expected} sites{within}"), format!("{} sites", sites.len()))
            })?;
        }
        for (&degree, expected) in &test.degrees {
            let counts = degree_counts(&spec.board, sites.iter().copied());
            require(expected.allows(counts.get(&degree.into()).copied().unwrap_or(0)), || {
                failure(format!("{expected} sites{within} with {degree} neighbours"), describe_degrees(&counts))
            })?;
        }
        if let Some(plan) = &test.shaped_like {
            let described = plan.build()?;
            require(is_same_graph(&described, &spec.board), || {
                let (expected, actual) = (describe(&described), describe(&spec.board));
                let actual =
                    if actual == expected { "the same figures, but joined in another way".into() } else { actual };
                failure(expected, actual)
            })?;
        }
        for (name, expected) in &test.landmarks {
            let (actual, expected) = (self.every_site_of(std::slice::from_ref(name))?, self.every_site_of(expected)?);
            require(actual == expected, || {
                failure(
                    format!("{name} is {}", self.list_sites(expected)),
                    format!("it is {}", self.list_sites(actual)),
                )
            })?;
        }
        Ok(())
    }

    /// The sites that any player sees under these names.
    fn every_site_of(&self, names: &[String]) -> Tried<BTreeSet<Site>> {
        Ok(self.scope().zone(names)?.0.into_iter().flatten().collect())
    }
}

fn degree_counts(board: &Board, sites: impl Iterator<Item = Site>) -> BTreeMap<usize, usize> {
    let neighbours = board.neighbours(&[]);
    let mut counts = BTreeMap::new();
    sites.for_each(|site| *counts.entry(neighbours[site.index()].len()).or_default() += 1);
    counts
}

fn describe_degrees(counts: &BTreeMap<usize, usize>) -> String {
    let parts: Vec<String> = counts.iter().rev().map(|(degree, count)| format!("{count} with {degree}")).collect();
    format!("{} neighbours", parts.join(", "))
}

fn describe(board: &Board) -> String {
    format!(
        "{} sites and {} edges: {}",
        board.len(),
        board.edges().len(),
        describe_degrees(&degree_counts(board, board.sites()))
    )
}

pub(in crate::check) fn is_same_graph(a: &Board, b: &Board) -> bool {
    if a.len() != b.len() || a.edges() == b.edges() {
        return a.len() == b.len();
    }
    let (a, b) = (coloured_graph(a), coloured_graph(b));
    let colours = |graph: &UnGraph<u64, ()>| graph.node_weights().fold(0u64, |sum, colour| sum.wrapping_add(*colour));
    colours(&a) == colours(&b) && petgraph::algo::is_isomorphic_matching(&a, &b, u64::eq, |(), ()| true)
}

/// Colours each site by its surroundings, far out. Only sites of one colour can correspond, which
/// keeps the search short on a large, regular board.
fn coloured_graph(board: &Board) -> UnGraph<u64, ()> {
    const ROUNDS: usize = 16;
    let neighbours = board.neighbours(&[]);
    let scramble = |colour: u64| fastrand::Rng::with_seed(colour).u64(..);
    let refine = |colours: Vec<u64>, _| {
        let around = |site: Site| {
            neighbours[site.index()].iter().fold(0u64, |sum, next| sum.wrapping_add(scramble(colours[next.index()])))
        };
        board.sites().map(|site| scramble(colours[site.index()] ^ around(site).rotate_left(1))).collect()
    };
    let mut graph = UnGraph::default();
    let nodes: Vec<_> =
        (0..ROUNDS).fold(vec![1; board.len()], refine).into_iter().map(|colour| graph.add_node(colour)).collect();
    graph.extend_with_edges(board.edges().into_iter().map(|[a, b]| (nodes[a.index()], nodes[b.index()])));
    graph
}
