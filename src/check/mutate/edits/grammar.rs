//! What each part of a clause is, which decides the ways in which it can change.

use self::Shape::*;
use crate::ruleset::clause::ClauseWords;

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Number,
    /// Two numbers that may change places, such as files and ranks.
    Pair,
    Distance,
    Flag,
    Word(&'static [&'static str]),
    Name(Class),
    Names(Class),
    Directions,
    Faces,
    /// The players, in the order of their turns.
    Seating,
    Sites,
    /// Sites that no other piece may start on.
    StartingSites,
    /// Sites in the order in which they are passed.
    Track,
    /// Sites for all, or for each player.
    Landmark,
    /// Runs of sites that are drawn, or cut.
    Runs,
    /// Things that can only be there or not.
    Entries,
    Array,
    Board,
    Motions,
    /// One value, or a list.
    List(&'static Shape),
    /// A map, with the class of its keys if they are names of the game's.
    Each(Option<Class>, &'static Shape),
    Fields(&'static [Field]),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Player,
    Kind,
    /// A player, a kind of piece, or both.
    Who,
    Winner,
    LineSet,
    Occupant,
}

pub(super) struct Field {
    /// Keys that can stand for each other.
    pub keys: &'static [&'static str],
    pub shape: Shape,
    pub presence: Presence,
}

#[derive(Clone, Copy)]
pub(super) enum Presence {
    Required,
    /// It can be left out, but is never added.
    Removable,
    Optional,
    /// Optional, where one of these keys is given.
    Beside(&'static [&'static str]),
}

const fn required(keys: &'static [&'static str], shape: Shape) -> Field {
    Field { keys, shape, presence: Presence::Required }
}

const fn removable(keys: &'static [&'static str], shape: Shape) -> Field {
    Field { keys, shape, presence: Presence::Removable }
}

const fn optional(keys: &'static [&'static str], shape: Shape) -> Field {
    Field { keys, shape, presence: Presence::Optional }
}

const fn beside(others: &'static [&'static str], keys: &'static [&'static str], shape: Shape) -> Field {
    Field { keys, shape, presence: Presence::Beside(others) }
}

pub(super) const BOARD: Shape = Fields(&[
    required(&["lattice", "squares", "holes"], Pair),
    required(
        &["rings"],
        Fields(&[
            required(&["count"], Number),
            required(&["corners", "round"], Number),
            removable(&["sizes"], List(&Number)),
        ]),
    ),
    required(&["strip"], Fields(&[required(&["points"], Number), required(&["shape"], Word(&["ladder", "horn"]))])),
    beside(&["lattice"], &["diagonals"], Word(&["alternate", "crossed"])),
    removable(&["annexes"], Fields(&[removable(&["triangle", "diamond"], Sites)])),
    removable(&["river"], Number),
    removable(&["points"], Each(None, &Pair)),
    removable(&["lines", "curves"], Each(None, &Runs)),
    removable(&["without"], Entries),
    removable(&["cut"], Runs),
]);

pub(super) const MOTION: Shape = Fields(&[
    optional(&["piece"], Names(Class::Who)),
    required(&["step", "slide", "vault", "hop"], Directions),
    required(&["walk"], Number),
    required(&["leap"], Pair),
    beside(&["slide", "vault"], &["distance"], Distance),
    beside(&["hop", "walk", "leap"], &["over"], Names(Class::Occupant)),
    beside(&["step", "slide", "vault", "hop", "walk"], &["along"], Names(Class::LineSet)),
    optional(&["from", "to", "within"], Sites),
    removable(&["towards"], Name(Class::Kind)),
    beside(&["towards"], &["nearer-by"], Word(&["king-steps", "files-and-ranks", "straightest"])),
]);

const FORMATION: Shape = Fields(&[
    required(&["row", "whole-line", "square"], Number),
    beside(&["row", "whole-line"], &["along"], Names(Class::LineSet)),
]);

const ENCOUNTER: Shape = Fields(&[
    optional(&["piece", "except"], Names(Class::Who)),
    required(&["victim"], Name(Class::Kind)),
    required(&["over"], Name(Class::Kind)),
]);

const ENDING: Shape = Fields(&[
    beside(
        &[
            "no-move",
            "checkmate",
            "stalemate",
            "bare-king",
            "reach",
            "fill",
            "return",
            "pieces-left",
            "form",
            "borne-off",
        ],
        &["piece"],
        Name(Class::Who),
    ),
    required(&["no-move", "checkmate", "stalemate"], Word(&["lose", "win", "draw", "pass", "most-pieces"])),
    required(&["trapped"], Name(Class::Who)),
    required(&["bare-king"], Word(&["at-once", "after-reply", "both"])),
    required(&["reach", "fill", "return"], Sites),
    required(&["pieces-left"], Number),
    required(&["form"], FORMATION),
    required(&["passes", "quiet-moves", "turns"], Number),
    beside(&["passes"], &["facing"], Flag),
    beside(
        &[
            "trapped",
            "bare-king",
            "reach",
            "fill",
            "return",
            "pieces-left",
            "form",
            "borne-off",
            "players-left",
            "passes",
            "quiet-moves",
            "turns",
        ],
        &["winner"],
        Name(Class::Winner),
    ),
]);

const PLACE: Shape = Fields(&[
    optional(&["piece"], Name(Class::Who)),
    required(&["on"], Sites),
    optional(&["beside"], Name(Class::Kind)),
    beside(&["beside"], &["along"], Names(Class::LineSet)),
    optional(&["compulsory"], Flag),
]);

const FORBID: Shape = Fields(&[
    removable(&["moving", "capturing"], Motions),
    removable(&["taking", "jumping"], ENCOUNTER),
    removable(&["opening-with"], Name(Class::Kind)),
    removable(&["placing-on"], Sites),
]);

const PROMOTE: Shape =
    Fields(&[required(&["piece"], Name(Class::Who)), required(&["on"], Sites), required(&["to"], Name(Class::Kind))]);

const DEFECT: Shape = Fields(&[
    required(&["leader"], Name(Class::Kind)),
    required(&["wings"], List(&Sites)),
    required(&["followers"], Word(&["by-origin", "by-place"])),
]);

const SOW: Shape = Fields(&[required(&["round"], Track), required(&["from"], Sites), optional(&["skip-origin"], Flag)]);

const HARVEST: Shape = Fields(&[
    required(&["in"], Sites),
    required(&["last-makes"], Number),
    required(&["grown"], Fields(&[required(&["from"], Number), required(&["to"], Number)])),
]);

const RACE: Shape =
    Fields(&[required(&["round"], Track), removable(&["from"], Sites), required(&["finish"], Word(&["any", "exact"]))]);

const LANDING: Shape =
    Fields(&[required(&["on"], Sites), required(&["then"], Word(&["throw-again", "back-to-start", "quit"]))]);

const SET_UP: Shape = Fields(&[required(&["then"], Name(Class::Player))]);

/// The clauses that can stand for each other.
pub(super) const WAYS_TO_GO: [&str; 3] = ["move", "capture", "move-or-capture"];

pub(super) fn shape_of(clause: &ClauseWords) -> Shape {
    use ClauseWords as Words;
    match clause {
        Words::Board(_) => Board,
        Words::Landmarks(_) => Each(None, &Landmark),
        Words::Players(_) => Seating,
        Words::First(_) => Name(Class::Player),
        Words::Start(_) => Each(Some(Class::Who), &StartingSites),
        Words::Array(_) => Array,
        Words::SetUp(_) => SET_UP,
        Words::Pieces(_) => Each(Some(Class::Who), &Number),
        Words::CountersEach(_) | Words::OpeningThrow(_) => Number,
        Words::Place(_) => PLACE,
        Words::Move(_) | Words::Capture(_) | Words::MoveOrCapture(_) => Motions,
        Words::StaysIn(_) => Each(Some(Class::Who), &Sites),
        Words::Royal(_) => Name(Class::Kind),
        Words::Facing(_) => Word(&["forbidden", "must-be-answered"]),
        Words::Exchange(_) => Each(Some(Class::Kind), &Word(&["both-lost", "retaken"])),
        Words::Defect(_) => DEFECT,
        Words::Forbid(_) => FORBID,
        Words::Capturing(_) => Word(&["optional", "compulsory"]),
        Words::Promote(_) => PROMOTE,
        Words::RemoveAfter(_) => List(&FORMATION),
        Words::AllProtected(_) => Word(&["remove-none", "remove-any"]),
        Words::Sow(_) => SOW,
        Words::Harvest(_) => HARVEST,
        Words::Die(_) => Faces,
        Words::ThrowPicks(_) => Each(None, &Names(Class::Kind)),
        Words::Race(_) => RACE,
        Words::Meeting(_) => Word(&["blocks", "sends-back"]),
        Words::Landing(_) => LANDING,
        Words::End(_) => ENDING,
        // One word says all, so these can only be dropped.
        Words::Retaking(_) | Words::Passing(_) | Words::Protect(_) | Words::Surrounded(_) => Word(&[]),
    }
}
