//! A reading's engines, one for each combination of its options.

use std::cell::RefCell;
use std::collections::HashMap;

use serde::Serialize;

use super::trial::{Miss, Trial, Tried};
use crate::catalog::Catalog;
use crate::catalog::provenance::Cited;
use crate::drawing;
use crate::engine::position::Position;
use crate::evidence::test::Test;
use crate::input::Problem;
use crate::ruleset::reading::Reading;
use crate::ruleset::rule::Citation;
use crate::vocabulary::Choices;

pub(crate) struct Bench<'a> {
    pub reading: Reading<'a>,
    pub(super) trials: Vec<Trial<'a>>,
    /// By claim and trial, so that no test is run twice.
    tried: RefCell<HashMap<(Citation, usize), Tried>>,
}

/// What a claim's test finds on a reading, before any departure is counted.
#[derive(Clone, Debug)]
pub(crate) enum Finding {
    Passes,
    Fails(Box<Counterexample>),
    Inapplicable(String),
    Untestable,
}

/// Where an engine goes against a claim.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Counterexample {
    /// What the claim asks for.
    pub expected: String,
    /// What the engine does.
    pub actual: String,
    /// The position, as `--position` reads it.
    pub position: Option<String>,
    /// The position, drawn in text.
    pub diagram: Option<String>,
    /// The position itself, for other ways to draw it.
    #[serde(skip)]
    pub(crate) state: Option<Position>,
    /// The options under which it happened.
    pub(crate) options: Choices,
    /// The rules that the engine followed there.
    #[serde(skip)]
    pub(crate) rules: Vec<String>,
}

impl<'a> Bench<'a> {
    pub fn new(catalog: &Catalog, reading: Reading<'a>) -> Result<Self, Vec<Problem>> {
        let combinations = catalog.combinations(&reading)?;
        Self::with_options(reading, &combinations)
    }

    pub fn with_options(reading: Reading<'a>, combinations: &[Choices]) -> Result<Self, Vec<Problem>> {
        let trial = |choices| Ok(Trial::new(reading.game, reading.playable(choices)?));
        let trials = combinations.iter().map(trial).collect::<Result<_, Vec<Problem>>>()?;
        Ok(Self { reading, trials, tried: RefCell::default() })
    }

    /// Runs a claim under each combination that it and `is_wanted` allow; none if there is no such.
    /// A failure anywhere outweighs the rest.
    pub fn run(&self, cited: Cited<'_>, is_wanted: impl Fn(&Choices) -> bool) -> Option<Finding> {
        let claim = cited.claim;
        let applies = |(_, trial): &(usize, &Trial<'_>)| {
            claim.when.matches(&trial.playable.choices) && is_wanted(&trial.playable.choices)
        };
        let mut trials = self.trials.iter().enumerate().filter(applies).peekable();
        trials.peek().filter(|_| self.reading.is_among(&claim.variant))?;
        if claim.untestable.is_some() {
            return Some(Finding::Untestable);
        }
        let mut finding = Finding::Passes;
        let is_about_motion = claim.test.iter().all(Test::is_only_about_motion);
        for (index, trial) in trials {
            // Options that only change the start share one trial of a piece's moves.
            let index = self.trials[..index]
                .iter()
                .position(|earlier| is_about_motion && earlier.moves_like(trial))
                .unwrap_or(index);
            match self.tried.borrow_mut().entry((cited.citation(), index)).or_insert_with(|| trial.run(claim)).clone() {
                Ok(()) => {}
                Err(Miss::Inapplicable(cause)) => finding = Finding::Inapplicable(cause),
                Err(Miss::Failed(failure)) => {
                    let engine = &trial.playable.engine;
                    return Some(Finding::Fails(Box::new(Counterexample {
                        expected: failure.expected,
                        actual: failure.actual,
                        position: failure.position.as_ref().map(|position| engine.write_position(position)),
                        diagram: failure
                            .position
                            .as_ref()
                            .map(|position| drawing::text::plain(engine.spec(), position)),
                        state: failure.position,
                        options: trial.playable.choices.clone(),
                        rules: failure.rules,
                    })));
                }
            }
        }
        Some(finding)
    }
}
