//! How a piece goes from site to site, and what becomes of it there.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::amount::Span;
use super::exactly_one;
use super::scope::{Scope, Sites};
use crate::engine::clause::{Consequence, Zone};
use crate::engine::direction::Direction;
use crate::engine::ids::{Kind, Piece, Who};
use crate::engine::motion::{Approach, Gait, Motion, Nearness};
use crate::engine::route::Occupants;
use crate::input::Many;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct MotionWords {
    #[serde(default)]
    piece: Many<String>,
    step: Option<Many<Direction>>,
    slide: Option<Many<Direction>>,
    vault: Option<Many<Direction>>,
    hop: Option<Many<Direction>>,
    walk: Option<u8>,
    leap: Option<[u8; 2]>,
    distance: Option<Span>,
    over: Option<Many<Occupant>>,
    #[serde(default)]
    along: Many<String>,
    from: Option<Sites>,
    to: Option<Sites>,
    within: Option<Sites>,
    towards: Option<String>,
    nearer_by: Option<Nearness>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Occupant {
    Empty,
    Friend,
    Enemy,
    Anything,
}

impl MotionWords {
    /// One motion for each piece that is named.
    pub fn resolve(&self, scope: Scope<'_>) -> Result<Vec<Motion>, String> {
        let (gait, directions) = self.gait()?;
        let misplaced = [
            (
                self.over.is_some() && matches!(gait, Gait::Slide(_) | Gait::Vault(_)),
                "`over` belongs with `hop`, `walk` or `leap`",
            ),
            (
                self.distance.is_some() && self.slide.is_none() && self.vault.is_none(),
                "`distance` belongs with `slide` or `vault`",
            ),
            (self.leap.is_some() && !self.along.is_empty(), "a leap follows no line, so it takes no `along`"),
            (self.within.is_some() && (self.from.is_some() || self.to.is_some()), "`within` is `from` and `to` in one"),
            (self.nearer_by.is_some() && self.towards.is_none(), "`nearer-by` belongs with `towards`"),
        ];
        if let Some((_, message)) = misplaced.into_iter().find(|&(is_misplaced, _)| is_misplaced) {
            return Err(message.into());
        }
        let over = match (&self.over, gait) {
            (Some(occupants), _) => occupants.iter().fold(Occupants::NOTHING, |all, one| all.or(one.meaning())),
            (None, Gait::Hop) => Occupants::FRIEND.or(Occupants::ENEMY),
            (None, Gait::Leap(_) | Gait::Vault(_)) => Occupants::ANYTHING,
            (None, _) => Occupants::EMPTY,
        };
        let zone =
            |sites: &Option<Sites>| sites.as_ref().or(self.within.as_ref()).map(|sites| scope.zone(sites)).transpose();
        let approach = |name: &String| {
            scope.spec.find_kind(name).map(|kind| Approach { kind, by: self.nearer_by.unwrap_or_default() })
        };
        let towards = self.towards.as_ref().map(approach).transpose()?;
        let motion = Motion {
            who: Who::default(),
            gait,
            directions,
            along: scope.along(&self.along)?,
            over,
            from: zone(&self.from)?,
            to: zone(&self.to)?,
            towards,
        };
        motion.flaw(scope.spec).map_or(Ok(()), Err)?;
        Ok(scope.each_of(&self.piece)?.into_iter().map(|who| Motion { who, ..motion.clone() }).collect())
    }

    fn gait(&self) -> Result<(Gait, Vec<Direction>), String> {
        let distance = self
            .distance
            .map_or([1, u16::MAX], |span| [span.least, span.most].map(|end| end.try_into().unwrap_or(u16::MAX)));
        let headed = |ways: &Option<Many<Direction>>, gait| ways.as_ref().map(|ways| (gait, ways.to_vec()));
        exactly_one(
            "a motion",
            [
                ("step", headed(&self.step, Gait::Slide([1, 1]))),
                ("slide", headed(&self.slide, Gait::Slide(distance))),
                ("vault", headed(&self.vault, Gait::Vault(distance))),
                ("hop", headed(&self.hop, Gait::Hop)),
                ("walk", self.walk.map(|length| (Gait::Walk(length), vec![Direction::Any]))),
                ("leap", self.leap.map(|size| (Gait::Leap(size), vec![Direction::Any]))),
            ],
        )
    }
}

/// Whether a player who can capture must.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Capturing {
    Optional,
    Compulsory,
}

/// Some pieces, and another kind of piece that they take or pass over.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct EncounterWords {
    #[serde(default)]
    pub piece: Many<String>,
    #[serde(default)]
    except: Many<String>,
    victim: Option<String>,
    over: Option<String>,
}

impl EncounterWords {
    pub fn taking(&self, scope: Scope<'_>) -> Result<(Vec<Piece>, Kind), String> {
        let victim = self.victim.as_ref().filter(|_| self.over.is_none());
        self.resolve(victim.ok_or("name the piece that is taken with `victim`, and leave out `over`")?, scope)
    }

    pub fn jumping(&self, scope: Scope<'_>) -> Result<(Vec<Piece>, Kind), String> {
        let over = self.over.as_ref().filter(|_| self.victim.is_none());
        self.resolve(over.ok_or("name the piece that is jumped with `over`, and leave out `victim`")?, scope)
    }

    fn resolve(&self, other: &str, scope: Scope<'_>) -> Result<(Vec<Piece>, Kind), String> {
        let excepted = if self.except.is_empty() { Vec::new() } else { scope.pieces(&self.except)? };
        let pieces = scope.pieces(&self.piece)?.into_iter().filter(|piece| !excepted.contains(piece));
        Ok((pieces.collect(), scope.spec.find_kind(other)?))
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

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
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

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LandingWords {
    pub on: Sites,
    pub then: Consequence,
}
