//! A reading's engines, one for each combination of its options.

use serde::Serialize;

use super::trial::{Miss, Trial};
use crate::catalog::Catalog;
use crate::drawing;
use crate::evidence::claim::Claim;
use crate::input::Problem;
use crate::ruleset::reading::Reading;
use crate::vocabulary::Choices;

pub(crate) struct Bench<'a> {
    pub reading: Reading<'a>,
    pub(super) trials: Vec<Trial<'a>>,
}

/// What a claim's test finds on a reading, before any departure is counted.
#[derive(Clone, Debug)]
pub(crate) enum Finding {
    Passes,
    Fails(Box<Counterexample>),
    Inapplicable(String),
    Untestable,
}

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
        Ok(Self { trials: combinations.iter().map(trial).collect::<Result<_, Vec<Problem>>>()?, reading })
    }

    /// Runs a claim under each combination that it and `is_wanted` allow; none if there is no such.
    /// A failure anywhere outweighs the rest.
    pub fn run(&self, claim: &Claim, is_wanted: impl Fn(&Choices) -> bool) -> Option<Finding> {
        let applies =
            |trial: &&Trial<'_>| claim.when.matches(&trial.playable.choices) && is_wanted(&trial.playable.choices);
        let mut trials = self.trials.iter().filter(applies).peekable();
        trials.peek()?;
        if claim.untestable.is_some() {
            return Some(Finding::Untestable);
        }
        let mut finding = Finding::Passes;
        for trial in trials {
            match trial.run(claim) {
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
                        options: trial.playable.choices.clone(),
                        rules: failure.rules,
                    })));
                }
            }
        }
        Some(finding)
    }
}
