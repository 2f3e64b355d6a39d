//! Turns a reading, with its options chosen, into an engine.

use super::clause::ClauseWords;
use super::lowering::Lowering;
use super::reading::{Defined, Reading};
use super::rule::Rule;
use crate::drawing::svg::Picture;
use crate::engine::Engine;
use crate::engine::clause::Zone;
use crate::engine::position::Position;
use crate::engine::spec::{self, Spec};
use crate::input::{Fault, Map, Problem};
use crate::vocabulary::{Choices, Scope};

/// An engine, with the words that claims need to speak of it.
pub(crate) struct Playable {
    pub engine: Engine,
    pub choices: Choices,
    landmarks: Map<Zone>,
}

impl Playable {
    pub fn scope(&self) -> Scope<'_> {
        Scope { spec: self.engine.spec(), landmarks: &self.landmarks }
    }

    pub fn picture<'a>(&'a self, position: &'a Position) -> Picture<'a> {
        Picture::new(self.engine.spec(), &self.landmarks, position)
    }

    /// With another engine on the same board.
    pub fn with_engine(&self, engine: Engine) -> Self {
        Self { engine, choices: self.choices.clone(), landmarks: self.landmarks.clone() }
    }
}

impl<'a> Reading<'a> {
    pub fn playable(&self, choices: &Choices) -> Result<Playable, Vec<Problem>> {
        self.playable_with(choices, None)
    }

    /// With one of a rule's alternatives in its place.
    pub fn playable_with(
        &self,
        choices: &Choices,
        alternative: Option<(&str, &Rule)>,
    ) -> Result<Playable, Vec<Problem>> {
        let clause_of = |defined: Defined<'a>| {
            alternative.filter(|(id, _)| *id == defined.id).map_or(defined.rule, |(_, other)| other).clause()
        };
        let mut clauses: Vec<(Defined<'a>, &ClauseWords)> = self
            .defined()
            .filter(|defined| defined.rule.when.matches(choices))
            .filter_map(|defined| Some((defined, clause_of(defined)?)))
            .collect();
        // Other clauses speak of the landmarks, and of where pieces start.
        clauses.sort_by_key(|(_, words)| match words {
            ClauseWords::Landmarks(_) => 0,
            ClauseWords::Start(_) | ClauseWords::Array(_) => 1,
            _ => 2,
        });
        let mut lowering =
            Lowering { game: self.game, choices, spec: self.setting(&clauses, choices)?, landmarks: Map::default() };
        let (mut origins, mut problems) = (Vec::new(), Vec::new());
        for (defined, words) in clauses {
            match lowering.lower(words) {
                Ok(clauses) => {
                    origins.extend(clauses.iter().map(|_| (defined, words)));
                    let rule =
                        |clause| spec::Rule { id: defined.id.to_owned(), house: defined.rule.is_house(), clause };
                    lowering.spec.rules.extend(clauses.into_iter().map(rule));
                }
                Err(fault) => problems.push(clause_problem(defined, words, fault)),
            }
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        let engine = Engine::new(lowering.spec).map_err(|flaws| {
            let problem = |flaw: crate::engine::validate::Flaw| match flaw.rule.map(|rule| origins[rule.index()]) {
                Some((defined, words)) => clause_problem(defined, words, flaw.message.into()),
                None => self.problem(flaw.message),
            };
            flaws.into_iter().map(problem).collect::<Vec<_>>()
        })?;
        Ok(Playable { engine, choices: choices.clone(), landmarks: lowering.landmarks })
    }

    fn problem(&self, message: String) -> Problem {
        self.file().document.problem(Fault::at(&["rules"], message))
    }

    /// The board and the players, which every other clause refers to.
    fn setting(&self, clauses: &[(Defined<'a>, &ClauseWords)], choices: &Choices) -> Result<Spec, Vec<Problem>> {
        // The options are named only where they could make a difference.
        let under = |key: &str| {
            let is_optional =
                |rule: &Rule| !rule.when.is_always() && rule.clause().is_some_and(|words| words.key() == key);
            if self.defined().any(|defined| is_optional(defined.rule)) {
                format!(" with {choices}")
            } else {
                String::new()
            }
        };
        let only = |key: &str| match clauses.iter().filter(|(_, words)| words.key() == key).collect::<Vec<_>>()[..] {
            [&only] => Ok(only),
            [] => Err(self.problem(format!("no rule has a `{key}` clause{}", under(key)))),
            [(first, _), (second, words), ..] => Err(clause_problem(
                *second,
                words,
                format!("the rule `{}` already gives the {key}{}", first.id, under(key)).into(),
            )),
        };
        match (only("board"), only("players")) {
            (
                Ok((board_rule, board @ ClauseWords::Board(plan))),
                Ok((players_rule, players @ ClauseWords::Players(names))),
            ) => {
                let board = plan.build().map_err(|cause| vec![clause_problem(board_rule, board, cause.into())])?;
                self.game.seat(names, board).map_err(|cause| vec![clause_problem(players_rule, players, cause.into())])
            }
            (board, players) => Err([board.err(), players.err()].into_iter().flatten().collect()),
        }
    }
}

fn clause_problem(defined: Defined<'_>, words: &ClauseWords, fault: Fault) -> Problem {
    defined.problem(fault.under(&[words.key()]))
}
