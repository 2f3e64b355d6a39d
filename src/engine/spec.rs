//! A game as plain data: what a ruleset lowers to, and all that an engine is made from.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::clause::{Clause, Condition, Ending};
use super::direction::Compass;
use super::formation::Places;
use super::ids::{Kind, Piece, Player, RuleIndex, Who};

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
#[cfg_attr(feature = "catalog", derive(schemars::JsonSchema))]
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

    /// Every set of sites that earns a removal when one player holds it.
    pub fn removal_places(&self) -> Places {
        let places = self.clauses().filter_map(|(_, clause)| match clause {
            Clause::RemoveAfter(formation) => Some(formation.places(&self.board)),
            _ => None,
        });
        places.flatten().collect()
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
