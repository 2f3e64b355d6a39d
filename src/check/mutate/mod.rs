//! Changes each rule that cites evidence, and sees whether a claim notices. `docs/mutation.md` has
//! the method.
//!
//! `edits` makes the mutants and `subject` tries them. `tables` and `endings` prove that one plays
//! the same, and `witness` shows that it does not.

mod edits;
mod endings;
mod report;
mod subject;
mod tables;
mod witness;

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use self::edits::Mutant;
pub(crate) use self::report::{Hold, Score, Survivor};
use self::subject::{Compiled, Judgement, Subject};
use crate::catalog::{Catalog, Error};
use crate::ruleset::clause::ClauseWords;
use crate::ruleset::reading::{Defined, Reading};
use crate::vocabulary::Choices;

/// What is asked of a run.
pub(crate) struct Inquiry<'a> {
    /// Picks rules by their ids.
    pub is_wanted: &'a dyn Fn(&str) -> bool,
    /// Whether to look for a position in which each survivor plays differently.
    pub wants_witnesses: bool,
    /// Hears how many mutants have been tried, and of how many.
    pub listener: &'a (dyn Fn(u64, u64) + Sync),
}

enum Fate {
    Killed,
    Survives(Box<Survivor>),
    Equivalent,
    Invalid,
}

impl Catalog {
    /// Tries the mutants of these readings' rules, each in the ruleset that defines it. A reading comes
    /// with the options that are fixed.
    pub(crate) fn mutate(
        &self,
        readings: &[(Choices, Reading<'_>)],
        Inquiry { is_wanted, wants_witnesses, listener }: Inquiry<'_>,
    ) -> Result<Vec<Hold>, Error> {
        let mut homes: indexmap::IndexMap<&str, (Choices, HashSet<&str>)> = Default::default();
        for (fixed, reading) in readings {
            let rests_on_evidence = |defined: &Defined<'_>| !defined.rule.cites.is_empty() && !defined.rule.is_house();
            for defined in reading.defined().filter(rests_on_evidence).filter(|defined| is_wanted(defined.id)) {
                let fixed = if defined.from.game_id() == reading.game.id { fixed.clone() } else { Choices::default() };
                homes.entry(&defined.from.id).or_insert((fixed, HashSet::new())).1.insert(defined.id);
            }
        }
        homes.sort_keys();
        let homes: Vec<_> = homes.into_iter().collect();
        let subjects = homes.par_iter().map(|(id, (fixed, _))| Ok(Subject::new(self, self.reading(id)?, fixed)?));
        let subjects: Vec<Subject<'_>> = subjects.collect::<Result<_, Error>>()?;
        let mut broods = Vec::new();
        for (subject, (_, (_, ids))) in subjects.iter().zip(&homes) {
            let rules = subject.reading.defined().filter(|defined| ids.contains(defined.id));
            broods.extend(rules.filter_map(|defined| Brood::new(subject, defined)));
        }
        let (done, total) = (AtomicU64::new(0), broods.iter().map(|brood| brood.mutants.len() as u64).sum());
        let count = |more: usize| listener(done.fetch_add(more as u64, Ordering::Relaxed) + more as u64, total);
        Ok(broods.par_iter().with_max_len(1).map(|brood| brood.hold(self, wants_witnesses, &count)).collect())
    }
}

/// The mutants of one rule.
struct Brood<'s, 'a> {
    subject: &'s Subject<'a>,
    defined: Defined<'a>,
    mutants: Vec<Mutant>,
    /// Indices of the subject's claims, those that the rule cites first.
    claims: Vec<usize>,
}

impl<'s, 'a> Brood<'s, 'a> {
    fn new(subject: &'s Subject<'a>, defined: Defined<'a>) -> Option<Self> {
        let scope = subject.setting_of(defined.rule)?.scope();
        let mutants = edits::mutants(defined.rule.clause()?, subject.reading.game, scope);
        let mut claims: Vec<usize> = (0..subject.claims.len()).collect();
        claims.sort_by_key(|&index| !defined.rule.cites.iter().any(|cited| subject.claims[index].cited.is(cited)));
        Some(Self { subject, defined, mutants, claims })
    }

    fn hold(&self, catalog: &Catalog, wants_witnesses: bool, count: &(dyn Fn(usize) + Sync)) -> Hold {
        let distinct = self.distinct();
        count(self.mutants.len() - distinct.len());
        let fate = |(mutant, compiled): (&Mutant, Option<Compiled>)| {
            let fate = compiled.map_or(Fate::Invalid, |compiled| self.fate(mutant, &compiled, wants_witnesses));
            count(1);
            fate
        };
        let mut hold = Hold::new(catalog, self.defined);
        for fate in distinct.into_par_iter().with_max_len(1).map(fate).collect::<Vec<_>>() {
            match fate {
                Fate::Killed => hold.score.killed += 1,
                Fate::Survives(survivor) => hold.survivors.push(*survivor),
                Fate::Equivalent => hold.score.equivalent += 1,
                Fate::Invalid => hold.score.invalid += 1,
            }
        }
        hold.score.mutants = hold.score.killed + hold.survivors.len();
        hold
    }

    /// Changes that come to the same game are one mutant. Those that make no game are not compiled.
    fn distinct(&self) -> Vec<(&Mutant, Option<Compiled>)> {
        let compile = |mutant: &Mutant| self.subject.compile(self.defined, &mutant.rule);
        let mut all: Vec<_> = self.mutants.par_iter().map(|mutant| (mutant, compile(mutant))).collect();
        let mut seen = HashSet::new();
        let mut is_new = |mutant: &Compiled| self.subject.has_same_tables(mutant) || seen.insert(mutant.tables.clone());
        all.retain(|(_, compiled)| compiled.as_ref().is_none_or(&mut is_new));
        all
    }

    fn fate(&self, mutant: &Mutant, compiled: &Compiled, wants_witness: bool) -> Fate {
        if self.subject.plays_the_same(compiled) {
            return Fate::Equivalent;
        }
        match self.subject.judge(self.defined, compiled, &self.claims) {
            Judgement::Killed => Fate::Killed,
            Judgement::Unfit => Fate::Invalid,
            Judgement::Passed => Fate::Survives(Box::new(Survivor {
                change: mutant.change.clone(),
                clause: mutant.rule.clause().map(ClauseWords::to_yaml),
                witness: wants_witness.then(|| self.subject.parting(compiled)).flatten(),
            })),
        }
    }
}
