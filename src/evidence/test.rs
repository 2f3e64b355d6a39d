//! What a claim's test can assert. `check` runs these; `docs/claims.md` explains each.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::engine::route::Purpose;
use crate::input::{Many, Map, scalar};
use crate::vocabulary::{
    Amount, BoardPlan, Capturing, EncounterWords, EndingWords, FormationWords, LandingWords, LandmarkWords,
    MotionWords, PromotionWords, Sites,
};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", default)]
pub(crate) struct Test {
    pub within: Option<Sites>,
    pub sites: Option<Amount>,
    pub degrees: BTreeMap<u8, Amount>,
    pub shaped_like: Option<BoardPlan>,
    pub landmarks: Map<LandmarkWords>,

    pub players: Option<Amount>,
    pub first: Option<String>,
    pub pieces: Map<Amount>,
    pub on_board: Map<Amount>,
    pub in_hand: Map<Amount>,
    pub start: Map<Sites>,
    pub start_within: Map<Sites>,
    pub start_covers: Map<Sites>,
    pub counters: Option<Amount>,
    pub counters_each: Option<Amount>,

    pub piece: Many<String>,
    pub moves_or_captures_by: Option<Many<MotionWords>>,
    pub moves_by: Option<Many<MotionWords>>,
    pub may_move_by: Many<MotionWords>,
    pub moves_only_by: Option<Many<MotionWords>>,
    pub never_moves_by: Many<MotionWords>,
    pub captures_by: Option<Many<MotionWords>>,
    pub may_capture_by: Many<MotionWords>,
    pub captures_only_by: Option<Many<MotionWords>>,
    pub never_captures_by: Many<MotionWords>,
    pub capturing: Option<Capturing>,
    pub promotes: Option<PromotionWords>,
    pub stays_in: Map<Sites>,
    pub reaches: Map<Amount>,
    pub takes: Option<EncounterWords>,
    pub never_takes: Option<EncounterWords>,
    pub never_jumps: Option<EncounterWords>,

    pub removes_after: Option<Many<FormationWords>>,
    pub may_remove_after: Many<FormationWords>,
    pub rewards: Many<FormationWords>,
    pub protects: Many<FormationWords>,

    pub places: Option<Places>,
    pub never_places_on: Option<Sites>,
    pub phases: Vec<Phase>,
    pub place_or_move: Option<String>,
    pub always: Many<Invariant>,
    pub landing: Option<LandingWords>,
    pub goes_round: Many<String>,
    pub royal: Option<String>,
    pub die: Vec<u8>,
    pub throw_picks: BTreeMap<u8, Many<String>>,

    pub player: Option<String>,
    pub ends: Many<EndingWords>,
    pub goes_on_after: Many<EndingWords>,
    pub wins_only_by: Option<Many<EndingWords>>,

    pub position: Option<String>,
    pub alone: Map<Sites>,
    pub after: Many<String>,
    pub moves: Option<Many<String>>,
    pub legal: Many<String>,
    pub illegal: Many<String>,
    pub result: Option<String>,
    pub then: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Places {
    pub piece: Option<String>,
    pub on: Sites,
    #[serde(default)]
    pub not_on: Sites,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Invariant {
    TakeTurns,
    SingleCaptures,
    SowFromOwnRow,
    CaptureInOwnRow,
}

/// A kind of move that makes up one phase of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Move,
    Place { piece: Option<String>, beside: Option<String> },
}

scalar!(Phase, "a phase, such as `move` or `place dog`");

impl FromStr for Phase {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let place = |piece: Option<&str>, beside: Option<&str>| {
            Ok(Self::Place { piece: piece.map(str::to_owned), beside: beside.map(str::to_owned) })
        };
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["move"] => Ok(Self::Move),
            ["place"] => place(None, None),
            ["place", piece] => place(Some(piece), None),
            ["place", piece, "beside", other] => place(Some(piece), Some(other)),
            _ => {
                Err(format!("`{text}` is no phase: write `move`, `place`, `place PIECE` or `place PIECE beside PIECE`"))
            }
        }
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Place { piece, beside } = self else { return f.write_str("move") };
        f.write_str("place")?;
        piece.iter().try_for_each(|piece| write!(f, " {piece}"))?;
        beside.iter().try_for_each(|other| write!(f, " beside {other}"))
    }
}

/// What a test says of one set of things: which must be in it, which alone may be, and which not.
pub(crate) struct Bounds<T> {
    pub at_least: T,
    pub at_most: Option<T>,
    pub never: T,
}

impl Test {
    /// The bounds on a piece's moves or captures, if the test sets any.
    pub fn motions(&self, purpose: Purpose) -> Option<Bounds<Vec<&MotionWords>>> {
        let (exactly, may, only, never) = match purpose {
            Purpose::Move => (&self.moves_by, &self.may_move_by, &self.moves_only_by, &self.never_moves_by),
            Purpose::Capture => {
                (&self.captures_by, &self.may_capture_by, &self.captures_only_by, &self.never_captures_by)
            }
        };
        let exactly = exactly.as_ref().or(self.moves_or_captures_by.as_ref());
        let bounds = Bounds {
            at_least: exactly.into_iter().chain([may]).flat_map(|motions| motions.iter()).collect::<Vec<_>>(),
            at_most: exactly.or(only.as_ref()).map(|motions| motions.iter().collect()),
            never: never.iter().collect(),
        };
        (!bounds.at_least.is_empty() || bounds.at_most.is_some() || !bounds.never.is_empty()).then_some(bounds)
    }

    fn asserts_motion(&self) -> bool {
        self.motions(Purpose::Move).is_some() || self.motions(Purpose::Capture).is_some()
    }

    /// Whether it speaks only of how pieces move by themselves, so that the start cannot matter.
    fn is_only_about_motion(&self) -> bool {
        let mut rest = self.clone();
        [rest.moves_or_captures_by, rest.moves_by, rest.moves_only_by, rest.captures_by, rest.captures_only_by] =
            Default::default();
        [rest.may_move_by, rest.never_moves_by, rest.may_capture_by, rest.never_captures_by] = Default::default();
        [rest.takes, rest.never_takes, rest.never_jumps] = Default::default();
        (rest.piece, rest.stays_in) = Default::default();
        rest == Self::default()
    }

    /// The pieces whose own moves are all that it speaks of, if it is such a test. No names mean all.
    pub fn movers(&self) -> Option<Vec<String>> {
        let encounters = [&self.takes, &self.never_takes, &self.never_jumps].into_iter().flatten();
        let mut lists: Vec<Vec<String>> = encounters.map(|words| words.piece.to_vec()).collect();
        lists.extend(self.asserts_motion().then(|| self.piece.to_vec()));
        lists.extend(self.stays_in.keys().map(|name| vec![name.clone()]));
        self.is_only_about_motion().then(|| if lists.iter().any(Vec::is_empty) { Vec::new() } else { lists.concat() })
    }

    pub fn is_example(&self) -> bool {
        self.moves.is_some()
            || !self.legal.is_empty()
            || !self.illegal.is_empty()
            || self.result.is_some()
            || self.then.is_some()
    }

    /// A key that would be ignored makes a test that cannot fail, so it is an error.
    pub(super) fn fault(&self) -> Option<&'static str> {
        let has_setting = self.position.is_some() || !self.alone.is_empty() || !self.after.is_empty();
        let faults = [
            (*self == Self::default(), "this test asserts nothing"),
            (
                self.within.is_some() && self.sites.is_none() && self.degrees.is_empty(),
                "`within` needs `sites` or `degrees` beside it",
            ),
            (
                !self.piece.is_empty() && !self.asserts_motion(),
                "`piece` needs a fact about moves beside it, such as `moves-by`",
            ),
            (self.player.is_some() && self.wins_only_by.is_none(), "`player` needs `wins-only-by` beside it"),
            (has_setting && !self.is_example(), "an example needs `moves`, `legal`, `illegal`, `result` or `then`"),
            (self.position.is_some() && !self.alone.is_empty(), "an example has `position` or `alone`, not both"),
            (
                (self.moves_by.is_some() && self.moves_only_by.is_some())
                    || (self.captures_by.is_some() && self.captures_only_by.is_some()),
                "`moves-by` and `captures-by` already say that there are no others",
            ),
            (
                self.moves_or_captures_by.is_some()
                    && [&self.moves_by, &self.captures_by, &self.moves_only_by, &self.captures_only_by]
                        .iter()
                        .any(|other| other.is_some()),
                "`moves-or-captures-by` already says how the piece moves and captures",
            ),
            (self.phases.len() == 1, "`phases` needs two or more"),
            (
                self.then.as_ref().is_some_and(|fields| !fields.contains(':')),
                "`then` needs a field, such as `turn: white`",
            ),
        ];
        faults.into_iter().find_map(|(is_faulty, message)| is_faulty.then_some(message))
    }
}
