//! What one rule does, with every name resolved.

use super::board::Along;
use super::formation::Formation;
use super::ids::{Kind, Piece, Player, Site, Who};
use super::motion::Motion;
use super::route::Purpose;
use serde::{Deserialize, Serialize};

/// Some sites, as each player sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Zone(pub Vec<Vec<Site>>);

impl Zone {
    pub fn of(&self, player: Player) -> &[Site] {
        &self.0[player.index()]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Clause {
    /// The rule behind [`Spec::board`].
    Board,
    /// The rule behind [`Spec::seats`].
    Players,
    /// A rule behind the zones that other clauses hold.
    Landmarks,
    First(Player),
    Start(Vec<(Piece, Site)>),
    /// How many there are in all. Those that do not start on the board are in hand.
    Supply(Vec<(Piece, u8)>),
    Counters(u8),
    Go(Motion, Purpose),
    NeverGo(Motion, Purpose),
    Confine(Who, Zone),
    NeverTake(Who, Kind),
    NeverJump(Who, Kind),
    /// This kind may not make the first move of the game.
    NeverOpen(Kind),
    Royal(Kind),
    Facing(Facing),
    Exchange(Kind, Exchange),
    Defect {
        leader: Kind,
        wings: Vec<Vec<Site>>,
        followers: Followers,
    },
    /// Taking the piece that has just taken a leader wins its wing back.
    ChangeBack,
    /// Each player places everything in one go, and then this player begins.
    SetUp(Player),
    ThrowPicks(Vec<(u8, Kind)>),
    /// Nobody moves until this is thrown.
    OpeningThrow(u8),
    Place(Placing),
    NeverPlace(Who, Zone),
    MustCapture,
    MayPass,
    PassWhenStuck(Who),
    Promote {
        who: Who,
        zone: Zone,
        to: Kind,
    },
    RemoveAfter(Formation),
    ProtectFormations,
    RemoveAnyWhenAllProtected(bool),
    CaptureSurrounded,
    Sow {
        circuit: Vec<Site>,
        from: Zone,
        skips_origin: bool,
    },
    Harvest(Zone, Harvest),
    Throw(Vec<u8>),
    Race {
        tracks: Zone,
        exact_finish: bool,
    },
    SendBackOnMeeting(bool),
    Landing(Zone, Consequence),
    End(Ending),
}

/// What it means when the royal pieces face each other on an open file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "catalog", derive(schemars::JsonSchema))]
pub(crate) enum Facing {
    Forbidden,
    /// The player to move must end it, or pass.
    MustBeAnswered,
}

/// The price of taking a piece that can be taken only in exchange.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "catalog", derive(schemars::JsonSchema))]
pub(crate) enum Exchange {
    BothLost,
    /// It may be taken only where it is defended, and the defender must then retake.
    Retaken,
}

/// Who changes sides when a wing's leader is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "catalog", derive(schemars::JsonSchema))]
pub(crate) enum Followers {
    ByOrigin,
    ByPlace,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Placing {
    pub who: Who,
    pub zone: Zone,
    /// Only next to one's own piece of this kind, along these lines.
    pub beside: Option<(Kind, Along)>,
    /// While it is possible, nothing else is.
    pub compulsory: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Harvest {
    /// The last counter sown brings its hole to this many, which are taken.
    LastMakes(u8),
    /// A hole that held `from` before the sowing has reached `to`; that many are taken.
    Grown { from: u8, to: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "catalog", derive(schemars::JsonSchema))]
pub(crate) enum Consequence {
    ThrowAgain,
    BackToStart,
    Quit,
}

impl Consequence {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::ThrowAgain => "its owner throws again",
            Self::BackToStart => "it goes back to the start",
            Self::Quit => "its owner is out of the game",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ending {
    /// The condition is tried for each player that this includes, on the pieces that it includes.
    pub who: Who,
    pub condition: Condition,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Condition {
    NoMove,
    Checkmate,
    Stalemate,
    Trapped,
    /// One piece left, against more. With a reply, not while the player could still level that.
    Bare {
        allows_reply: bool,
    },
    AllBare,
    PassWhileFacing(u8),
    Reach(Zone),
    Fill(Zone),
    Return(Zone),
    PiecesLeft(u8),
    Form(Formation),
    AllBorneOff,
    LastPlayer,
    Passes(u8),
    QuietMoves(u32),
    Moves(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    Owner,
    Opponent,
    Player(Player),
    Nobody,
    Most(Measure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "catalog", derive(schemars::JsonSchema))]
pub(crate) enum Measure {
    Pieces,
    Captured,
    Enclosed,
}

impl Condition {
    /// Whether it speaks of a player who has no move, out of check and in check.
    pub fn covers_stuck(&self) -> [bool; 2] {
        [matches!(self, Self::NoMove | Self::Stalemate), matches!(self, Self::NoMove | Self::Checkmate)]
    }

    pub fn is_about_being_stuck(&self) -> bool {
        self.covers_stuck().contains(&true)
    }
}
