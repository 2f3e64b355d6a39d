//! What mutation finds.

use serde::Serialize;

use super::witness::Parting;
use crate::catalog::Catalog;
use crate::ruleset::reading::Defined;
use crate::ruleset::rule::Basis;

/// How firmly the claims hold one rule.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Hold {
    /// The ruleset that defines it.
    pub ruleset: String,
    pub rule: String,
    pub basis: Basis,
    pub file: String,
    pub line: usize,
    #[serde(flatten)]
    pub score: Score,
    pub survivors: Vec<Survivor>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Score {
    /// The killed and the survivors.
    pub mutants: usize,
    pub killed: usize,
    /// Those proved to play the same.
    pub equivalent: usize,
    /// Those that `check` would refuse with an error.
    pub invalid: usize,
}

/// A mutant that no claim catches.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Survivor {
    pub change: String,
    /// None where the rule is dropped.
    pub clause: Option<String>,
    /// None if no difference was looked for or found, though none was ruled out.
    pub witness: Option<Parting>,
}

pub(super) enum Fate {
    Killed,
    Survives(Box<Survivor>),
    Equivalent,
    Invalid,
}

impl Hold {
    pub(super) fn new(catalog: &Catalog, defined: Defined<'_>, fates: Vec<Fate>) -> Self {
        let (mut score, mut survivors) = (Score::default(), Vec::new());
        for fate in fates {
            match fate {
                Fate::Killed => score.killed += 1,
                Fate::Survives(survivor) => survivors.push(*survivor),
                Fate::Equivalent => score.equivalent += 1,
                Fate::Invalid => score.invalid += 1,
            }
        }
        score.mutants = score.killed + survivors.len();
        Self {
            ruleset: defined.from.id.clone(),
            rule: defined.id.to_owned(),
            basis: catalog.basis(defined.rule),
            file: defined.from.document.file.clone(),
            line: defined.line(),
            score,
            survivors,
        }
    }

    /// Whether the rule claims to be no more than what the evidence says. Only such rules make the score.
    pub fn is_stated(&self) -> bool {
        matches!(self.basis, Basis::Attested | Basis::Catalogued)
    }
}

impl Score {
    pub fn of<'a>(holds: impl IntoIterator<Item = &'a Hold>) -> Self {
        holds.into_iter().fold(Self::default(), |sum, Hold { score, .. }| Self {
            mutants: sum.mutants + score.mutants,
            killed: sum.killed + score.killed,
            equivalent: sum.equivalent + score.equivalent,
            invalid: sum.invalid + score.invalid,
        })
    }

    /// The percentage killed, rounded down to a tenth, so that 100 means all.
    pub fn percentage(self) -> Option<f64> {
        (self.killed * 1000).checked_div(self.mutants).map(|thousandths| thousandths as f64 / 10.0)
    }
}
