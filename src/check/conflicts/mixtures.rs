//! Rulesets mixed from the rules of two readings.
//!
//! Two readings may differ in several things at once. Claims on different things then pass on
//! different readings without being in conflict, and a mixture that meets both shows it.

use std::collections::HashMap;

use crate::check::trial::Trial;
use crate::evidence::claim::Claim;
use crate::ruleset::reading::{InForce, Reading};
use crate::vocabulary::Choices;

const MOST_MIXTURES: usize = 1024;

#[derive(Default)]
pub(super) struct Mixtures<'a> {
    made: HashMap<([&'a str; 2], String), Vec<Trial<'a>>>,
}

impl<'a> Mixtures<'a> {
    pub fn any_meets(&mut self, mut readings: [&Reading<'a>; 2], choices: &Choices, claims: [&Claim; 2]) -> bool {
        readings.sort_by_key(|reading| reading.id());
        let trials =
            self.made.entry((readings.map(Reading::id), choices.to_string())).or_insert_with(|| mix(readings, choices));
        trials.iter().any(|trial| claims.iter().flat_map(|claim| claim.test.iter()).all(|test| trial.run(test).is_ok()))
    }
}

/// For each rule on which they differ: the one's, the other's, or both. Those that make an engine.
fn mix<'a>([one, other]: [&Reading<'a>; 2], choices: &Choices) -> Vec<Trial<'a>> {
    let ids: indexmap::IndexSet<&str> = one.defined().chain(other.defined()).map(|defined| defined.id).collect();
    let mut mixtures: Vec<Vec<InForce<'a>>> = vec![Vec::new()];
    for id in ids {
        let [ours, theirs] =
            [one, other].map(|reading| reading.rule(id).filter(|held| held.defined.rule.when.matches(choices)));
        let [our_clause, their_clause] = [ours, theirs].map(|held| held.and_then(|held| held.defined.rule.clause()));
        let mut ways = vec![[ours, None]];
        if our_clause != their_clause && mixtures.len() * 3 <= MOST_MIXTURES {
            ways.push([theirs, None]);
            ways.extend(our_clause.and(their_clause).map(|_| [ours, theirs]));
        }
        let extended = |rules: &Vec<InForce<'a>>, way: &[Option<&InForce<'a>>; 2]| {
            rules.iter().chain(way.iter().copied().flatten()).cloned().collect()
        };
        mixtures = mixtures.iter().flat_map(|rules| ways.iter().map(|way| extended(rules, way))).collect();
    }
    let playable = |rules| Reading { rules, ..one.clone() }.playable(choices).ok();
    mixtures.into_iter().filter_map(playable).map(|playable| Trial::new(one.game, playable)).collect()
}
