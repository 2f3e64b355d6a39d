//! A game as plain data: what a ruleset lowers to, and all that an engine is made from.

use serde::{Deserialize, Serialize};

use super::board::{Along, Board};
use super::direction::Compass;
use super::formation::Formation;
use super::ids::{Kind, Piece, Player, RuleIndex, Site, Who};
use super::motion::Motion;
use super::route::Purpose;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spec {
    pub board: Board,
    /// In the order of their turns.
    pub seats: Vec<Seat>,
    pub kinds: Vec<PieceKind>,
    pub writes_fen: bool,
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub name: String,
    pub facing: Compass,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Colour {
    White,
    Black,
    Red,
    Blue,
    Green,
    Yellow,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PieceKind {
    pub name: String,
    pub other_names: Vec<String>,
    pub letter: char,
    /// Letters that other programs use for it in FEN.
    pub other_letters: Vec<char>,
    /// The one player who has such pieces, if not all do.
    pub owner: Option<Player>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rule {
    pub id: String,
    /// Not history: `perft` ignores it.
    pub house: bool,
    pub clause: Clause,
}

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
pub(crate) enum Facing {
    Forbidden,
    /// The player to move must end it, or pass.
    MustBeAnswered,
}

/// The price of taking a piece that can be taken only in exchange.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Exchange {
    BothLost,
    /// It may be taken only where it is defended, and the defender must then retake.
    Retaken,
}

/// Who changes sides when a wing's leader is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
pub(crate) enum Consequence {
    ThrowAgain,
    BackToStart,
    Quit,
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

impl Spec {
    pub fn players(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        (0..self.seats.len()).map(Player::new)
    }

    pub fn seat(&self, player: Player) -> &Seat {
        &self.seats[player.index()]
    }

    pub fn kind(&self, kind: Kind) -> &PieceKind {
        &self.kinds[kind.index()]
    }

    pub fn rule(&self, rule: RuleIndex) -> &Rule {
        &self.rules[rule.index()]
    }

    pub fn next_seat(&self, player: Player) -> Player {
        Player::new((player.index() + 1) % self.seats.len())
    }

    /// Every piece that can exist and that `who` includes, by player and then by kind.
    pub fn pieces(&self, who: Who) -> impl Iterator<Item = Piece> {
        self.players()
            .flat_map(|owner| (0..self.kinds.len()).map(move |kind| Piece { owner, kind: Kind::new(kind) }))
            .filter(move |&piece| {
                self.kind(piece.kind).owner.is_none_or(|owner| owner == piece.owner) && who.includes(piece)
            })
    }

    pub fn pieces_of(&self, player: Player) -> impl Iterator<Item = Piece> {
        self.pieces(Who { owner: Some(player), kind: None })
    }

    pub fn clauses(&self) -> impl Iterator<Item = (RuleIndex, &Clause)> {
        self.rules.iter().enumerate().map(|(index, rule)| (RuleIndex::new(index), &rule.clause))
    }

    pub fn rules_where(&self, test: impl Fn(&Clause) -> bool) -> impl Iterator<Item = RuleIndex> {
        self.clauses().filter(move |(_, clause)| test(clause)).map(|(rule, _)| rule)
    }

    pub fn has(&self, test: impl Fn(&Clause) -> bool) -> bool {
        self.rules.iter().any(|rule| test(&rule.clause))
    }

    pub fn endings(&self) -> impl Iterator<Item = (RuleIndex, &Ending)> {
        self.clauses().filter_map(|(rule, clause)| match clause {
            Clause::End(ending) => Some((rule, ending)),
            _ => None,
        })
    }

    pub fn can_end_by(&self, test: impl Fn(&Condition) -> bool) -> bool {
        self.endings().any(|(_, ending)| test(&ending.condition))
    }

    pub fn royal(&self) -> Option<Kind> {
        self.clauses().find_map(|(_, clause)| match clause {
            Clause::Royal(kind) => Some(*kind),
            _ => None,
        })
    }

    /// The faces of the die; none in a game without one.
    pub fn die(&self) -> &[u8] {
        let faces = self.clauses().find_map(|(_, clause)| match clause {
            Clause::Throw(faces) => Some(faces.as_slice()),
            _ => None,
        });
        faces.unwrap_or_default()
    }

    /// The game as history has it. What a player who cannot move does must still be said, so a
    /// house rule on that stays.
    pub fn without_house_rules(&self) -> Self {
        let mut spec = self.clone();
        spec.rules.retain(|rule| match &rule.clause {
            Clause::PassWhenStuck(_) => true,
            Clause::End(ending) if ending.condition.is_about_being_stuck() => true,
            _ => !rule.house,
        });
        spec
    }
}
