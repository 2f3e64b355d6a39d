//! A game in a page. The page keeps only the moves, as text, and asks here what they come to.

use serde::{Deserialize, Serialize};

use crate::drawing::svg::{Picture, Placement};
use crate::engine::clause::Zone;
use crate::engine::ids::Site;
use crate::engine::moves::{Action, Move};
use crate::engine::position::Position;
use crate::engine::spec::Spec;
use crate::engine::state::Stage;
use crate::engine::{Engine, Outcome};
use crate::study::{Computer, Strength};
use crate::text::counted;

/// Enough for a person's turn and the computer's replies. To explain a move is slow.
const MOVES_EXPLAINED: usize = 8;

/// A ruleset with its options chosen.
#[derive(Serialize, Deserialize)]
pub(crate) struct Setting {
    pub spec: Spec,
    pub landmarks: Vec<(String, Zone)>,
}

#[derive(Deserialize)]
pub(super) struct Course {
    /// As `--position` takes it; none for the start.
    position: Option<String>,
    moves: Vec<String>,
}

pub(super) struct Table {
    engine: Engine,
    landmarks: Vec<(String, Zone)>,
}

#[derive(Serialize)]
pub(super) struct View<'a> {
    svg: String,
    placement: Placement,
    sites: Vec<SiteView<'a>>,
    position: String,
    players: Vec<&'a str>,
    turn: &'a str,
    must_throw: bool,
    must_remove: bool,
    moves: Vec<Offer>,
    result: Option<Outcome<'a>>,
    played: Vec<Played<'a>>,
    /// The first move that could not be made. Those after it are not looked at.
    refused: Option<Refused<'a>>,
}

#[derive(Serialize)]
struct SiteView<'a> {
    name: &'a str,
    /// In words.
    holds: Option<String>,
    owner: Option<&'a str>,
    /// By the last move.
    is_changed: bool,
}

/// A legal move, with the sites that a player points at to make it.
#[derive(Serialize)]
struct Offer {
    text: String,
    sites: Vec<Site>,
}

#[derive(Serialize)]
struct Played<'a> {
    text: String,
    player: &'a str,
    reasons: Vec<Reason<'a>>,
}

#[derive(Serialize)]
struct Refused<'a> {
    text: String,
    /// Why the text is no move at all.
    cause: Option<String>,
    reasons: Vec<Reason<'a>>,
}

#[derive(Serialize)]
struct Reason<'a> {
    rule: &'a str,
    bearing: String,
}

struct Replay<'a> {
    /// Each move, with the position in which it was made.
    steps: Vec<(Position, Move)>,
    position: Position,
    refused: Option<Refused<'a>>,
}

impl Table {
    pub fn new(Setting { spec, landmarks }: Setting) -> Result<Self, String> {
        let engine =
            Engine::new(spec).map_err(|flaws| flaws.into_iter().map(|flaw| flaw.message).collect::<String>())?;
        Ok(Self { engine, landmarks })
    }

    pub fn view(&self, course: &Course) -> Result<View<'_>, String> {
        let (engine, spec) = (&self.engine, self.engine.spec());
        let Replay { steps, position, refused } = self.replay(course)?;
        let picture = Picture::new(spec, self.landmarks.iter().map(|(name, zone)| (name, zone)), &position);
        let site = |site| SiteView {
            name: spec.board.name(site),
            holds: contents(spec, &position, site),
            owner: position.piece_at(site).map(|piece| engine.player_name(piece.owner)),
            is_changed: steps
                .last()
                .is_some_and(|(before, _)| contents(spec, before, site) != contents(spec, &position, site)),
        };
        let offer = |chosen| Offer { text: engine.write_move(chosen, &position), sites: pointed_at(chosen) };
        let played = |(index, (before, chosen)): (usize, &(Position, Move))| Played {
            text: engine.write_move(*chosen, before),
            player: engine.player_name(before.turn()),
            reasons: if index + MOVES_EXPLAINED < steps.len() { Vec::new() } else { self.reasons(before, *chosen) },
        };
        Ok(View {
            svg: picture.diagram("The game"),
            placement: picture.placement(),
            sites: spec.board.sites().map(site).collect(),
            position: engine.write_position(&position),
            players: spec.players().map(|player| engine.player_name(player)).collect(),
            turn: engine.player_name(position.turn()),
            must_throw: position.tally().stage == Stage::Throw,
            must_remove: position.tally().stage == Stage::Remove,
            moves: engine.moves(&position).into_iter().map(offer).collect(),
            result: engine.outcome(&position),
            played: steps.iter().enumerate().map(played).collect(),
            refused,
        })
    }

    /// None if the game is over.
    pub fn choose(&self, course: &Course, strength: Strength, seed: u64) -> Result<Option<String>, String> {
        let position = self.replay(course)?.position;
        let chosen = Computer::new(&self.engine).choose(&position, strength, seed);
        Ok(chosen.map(|chosen| self.engine.write_move(chosen, &position)))
    }

    fn replay(&self, course: &Course) -> Result<Replay<'_>, String> {
        let start = course.position.as_ref().map(|text| self.engine.read_position(text)).transpose();
        let start = start.map_err(|cause| format!("cannot read the position: {cause}"))?;
        let (mut steps, mut position) = (Vec::new(), start.unwrap_or_else(|| self.engine.start()));
        for text in &course.moves {
            match self.step(&position, text) {
                Ok((chosen, after)) => steps.push((std::mem::replace(&mut position, after), chosen)),
                Err(refused) => return Ok(Replay { steps, position, refused: Some(refused) }),
            }
        }
        Ok(Replay { steps, position, refused: None })
    }

    fn step(&self, position: &Position, text: &str) -> Result<(Move, Position), Refused<'_>> {
        let refused = |cause, reasons| Refused { text: text.to_owned(), cause, reasons };
        let chosen =
            self.engine.read_move(text, position).map_err(|cause| refused(Some(cause.to_string()), Vec::new()))?;
        let after = self.engine.play(position, chosen).ok_or_else(|| refused(None, self.reasons(position, chosen)))?;
        Ok((chosen, after))
    }

    fn reasons(&self, position: &Position, chosen: Move) -> Vec<Reason<'_>> {
        let spec = self.engine.spec();
        let reasons = self.engine.explain(position, chosen).reasons.into_iter();
        reasons
            .map(|(rule, bearing)| Reason { rule: &spec.rule(rule).id, bearing: bearing.in_words(spec, position) })
            .collect()
    }
}

fn contents(spec: &Spec, position: &Position, site: Site) -> Option<String> {
    let counters = position.counters(site);
    let in_hole = (counters > 0).then(|| counted(counters.into(), "counter"));
    position.piece_at(site).map(|piece| spec.piece_name(piece)).or(in_hole)
}

fn pointed_at(chosen: Move) -> Vec<Site> {
    match chosen.action {
        Action::Go => vec![chosen.from, chosen.to],
        Action::Place | Action::Remove | Action::Sow | Action::BearOff => vec![chosen.to],
        Action::Throw | Action::Pass => Vec::new(),
    }
}
