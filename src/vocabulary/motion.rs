//! How a piece goes from site to site, and what becomes of it there.

use serde::{Deserialize, Serialize};

use super::exactly_one;
use super::scope::{Scope, Sites};
use crate::engine::direction::Direction;
use crate::engine::ids::{Kind, Who};
use crate::engine::route::{Gait, Motion, Occupants};
use crate::engine::spec::{Consequence, Zone};
use crate::input::Many;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MotionWords {
    piece: Option<String>,
    step: Option<Many<Direction>>,
    hop: Option<Many<Direction>>,
    walk: Option<u8>,
    leap: Option<[u8; 2]>,
    over: Option<Many<Occupant>>,
    #[serde(default)]
    along: Many<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Occupant {
    Empty,
    Friend,
    Enemy,
    Anything,
}

impl MotionWords {
    pub fn resolve(&self, scope: Scope<'_>) -> Result<Motion, String> {
        let any = || vec![Direction::Any];
        let (gait, directions) = exactly_one(
            "a motion",
            [
                ("step", self.step.as_ref().map(|ways| (Gait::Step, ways.to_vec()))),
                ("hop", self.hop.as_ref().map(|ways| (Gait::Hop, ways.to_vec()))),
                ("walk", self.walk.map(|length| (Gait::Walk(length), any()))),
                ("leap", self.leap.map(|size| (Gait::Leap(size), any()))),
            ],
        )?;
        let over = match (&self.over, gait) {
            (Some(_), Gait::Step | Gait::Leap(_)) => return Err("`over` belongs with `hop` or `walk`".into()),
            (Some(occupants), _) => occupants.iter().fold(Occupants(0), |all, one| all.or(one.meaning())),
            (None, Gait::Hop) => Occupants::FRIEND.or(Occupants::ENEMY),
            (None, _) => Occupants::EMPTY,
        };
        if matches!(gait, Gait::Leap(_)) && !self.along.is_empty() {
            return Err("a leap follows no line, so it takes no `along`".into());
        }
        let motion =
            Motion { who: scope.who(self.piece.as_ref())?, gait, directions, along: scope.along(&self.along)?, over };
        motion.flaw(scope.spec).map_or(Ok(motion), Err)
    }
}

impl Occupant {
    fn meaning(self) -> Occupants {
        match self {
            Self::Empty => Occupants::EMPTY,
            Self::Friend => Occupants::FRIEND,
            Self::Enemy => Occupants::ENEMY,
            Self::Anything => Occupants::ANYTHING,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PromotionWords {
    piece: String,
    on: Sites,
    to: String,
}

impl PromotionWords {
    pub fn resolve(&self, scope: Scope<'_>) -> Result<(Who, Zone, Kind), String> {
        Ok((scope.spec.find_who(&self.piece)?, scope.zone(&self.on)?, scope.spec.find_kind(&self.to)?))
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LandingWords {
    pub on: Sites,
    pub then: Consequence,
}
