//! Plays any game that a `Spec` describes. It knows rules only by their ids, and does no I/O.
//!
//! A `Spec` is checked (`validate`), its motions are spelt out (`route`) and compiled to tables
//! (`machine`). [`Engine`] wraps the widest machine, which fits every board; `study` compiles the
//! narrowest that fits, where speed matters.

pub(crate) mod bits;
pub(crate) mod board;
pub(crate) mod clause;
pub(crate) mod cpu;
pub(crate) mod direction;
pub(crate) mod explain;
pub(crate) mod formation;
pub(crate) mod ids;
mod impossible;
pub(crate) mod machine;
pub(crate) mod motion;
pub(crate) mod moves;
mod names;
pub(crate) mod notation;
pub(crate) mod position;
pub(crate) mod route;
mod setup;
pub(crate) mod spec;
pub(crate) mod state;
pub(crate) mod validate;

use std::fmt;
use std::sync::OnceLock;

use self::ids::{MAX_WORDS, Player};
use self::machine::Machine;
use self::moves::Move;
use self::notation::NotationError;
use self::position::Position;
use self::spec::Spec;
use self::state::End;
use self::validate::Flaw;

/// Room for the moves of most positions.
const USUAL_MOVES: usize = 64;

/// A playable game: one ruleset with its options chosen.
///
/// ```
/// # #[cfg(feature = "catalog")] {
/// let engine = ludex::Catalog::built_in().engine("xiangqi", &[])?;
/// let position = engine.read_position("4k4/R8/1R7/9/9/9/9/9/9/3K5 w")?;
/// assert_eq!(engine.outcome(&position), None);
///
/// let mate = engine.read_move("b8-b10", &position)?;
/// let after = engine.play(&position, mate).ok_or("the move is legal")?;
/// assert_eq!(engine.outcome(&after).and_then(|outcome| outcome.winner), Some("red"));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// A [`Position`], a [`Move`] and a [`Player`] mean something only to an engine of the ruleset and the
/// options that they came from. Another may panic on them. Their text can be given to any.
pub struct Engine {
    spec: Spec,
    /// Compiled on first use, since many engines are made only to see that they can be.
    machine: OnceLock<Machine<MAX_WORDS>>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Outcome<'a> {
    /// The winner's name; none for a draw.
    pub winner: Option<&'a str>,
    /// The id of the rule that ended the game.
    pub rule: &'a str,
    /// Whether that is a house rule, and so no part of the game's history.
    pub house: bool,
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let players: Vec<&str> = self.players().map(|player| self.player_name(player)).collect();
        f.debug_struct("Engine")
            .field("players", &players)
            .field("sites", &self.spec.board.len())
            .finish_non_exhaustive()
    }
}

impl Engine {
    pub(crate) fn new(spec: Spec) -> Result<Self, Vec<Flaw>> {
        let flaws = spec.flaws();
        if flaws.is_empty() { Ok(Self { machine: OnceLock::new(), spec }) } else { Err(flaws) }
    }

    pub(crate) fn machine(&self) -> &Machine<MAX_WORDS> {
        self.machine.get_or_init(|| Machine::new(&self.spec))
    }

    pub(crate) fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.judged(self.spec.starting_position())
    }

    /// A position that was put together by hand, with its result if it has one.
    pub(crate) fn judged(&self, mut position: Position) -> Position {
        position.0.tally.end = self.machine().judge(&position.0);
        position
    }

    /// The players, by seat, which is the order of every list of their wins.
    pub fn players(&self) -> impl Iterator<Item = Player> {
        self.spec.players()
    }

    /// The name of a player.
    pub fn player_name(&self, player: Player) -> &str {
        &self.spec.seat(player).name
    }

    /// The legal moves, in a fixed order. There are none exactly when the game has an outcome.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::with_capacity(USUAL_MOVES);
        if position.tally().end.is_none() {
            self.machine().list_moves(&position.0, &mut moves);
        }
        moves.sort_unstable();
        moves
    }

    /// What the player could do if the game were not over, leaving out a forced pass.
    pub(crate) fn moves_regardless(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::with_capacity(USUAL_MOVES);
        self.machine().generate_unforced(&position.0, &mut moves);
        moves.sort_unstable();
        moves
    }

    /// How the player's pieces move by themselves, whatever check, a throw or the opening forbids.
    pub(crate) fn motions(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::with_capacity(USUAL_MOVES);
        self.machine().generate_actions(&position.0, false, &mut moves);
        moves
    }

    pub(crate) fn is_in_check(&self, position: &Position, player: Player) -> bool {
        self.machine().is_in_check(&position.0, player)
    }

    pub(crate) fn are_royals_facing(&self, position: &Position) -> bool {
        self.machine().are_royals_facing(&position.0)
    }

    /// The position after a move, or none if the move is not legal.
    pub fn play(&self, position: &Position, chosen: Move) -> Option<Position> {
        self.moves(position).contains(&chosen).then(|| self.play_unchecked(position, chosen))
    }

    pub(crate) fn play_unchecked(&self, position: &Position, chosen: Move) -> Position {
        let mut after = position.clone();
        self.machine().make(&mut after.0, chosen);
        after
    }

    /// How the game has ended, or none while it goes on.
    pub fn outcome(&self, position: &Position) -> Option<Outcome<'_>> {
        self.end(position).map(|end| {
            let rule = self.spec.rule(end.rule);
            Outcome { winner: end.winner.map(|player| self.player_name(player)), rule: &rule.id, house: rule.house }
        })
    }

    pub(crate) fn end(&self, position: &Position) -> Option<End> {
        let stuck =
            || self.machine().end_when_stuck(&position.0).filter(|_| self.moves_regardless(position).is_empty());
        position.tally().end.or_else(stuck)
    }

    /// Who wins by this verdict, where `subject` is the player whose ending it is.
    pub(crate) fn winner(&self, position: &Position, subject: Player, verdict: clause::Verdict) -> Option<Player> {
        self.machine().winner(&position.0, subject, verdict)
    }

    /// A move as text, such as `b3-b4`.
    pub fn write_move(&self, chosen: Move, position: &Position) -> String {
        notation::moves::write(&self.spec, chosen, position)
    }

    /// Reads a move. It need not be legal.
    pub fn read_move(&self, text: &str, position: &Position) -> Result<Move, NotationError> {
        notation::moves::read(&self.spec, text, position, &self.moves_regardless(position))
    }

    /// A position as text, which [`Self::read_position`] reads back.
    pub fn write_position(&self, position: &Position) -> String {
        notation::write_position(&self.spec, position)
    }

    /// Reads a position, in Ludex's own notation or as FEN.
    pub fn read_position(&self, text: &str) -> Result<Position, NotationError> {
        let position = self.judged(notation::read_position(&self.spec, text)?);
        self.impossibility(&position)
            .or_else(|| self.spec.strayed_from_array(&position))
            .map_or(Ok(position), |cause| Err(NotationError::new(cause)))
    }
}
