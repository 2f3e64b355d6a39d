//! Moves as text: `b3-b4`, `b3`, `bull@b3`, `xb3`, `b3-off`, `throw-4` and `pass`.

use super::{NotationError, read_number};
use crate::engine::clause::Clause;
use crate::engine::ids::{Kind, Site};
use crate::engine::moves::{Action, Move};
use crate::engine::position::Position;
use crate::engine::spec::Spec;
use crate::engine::state::Stage;

const LONGEST_MOVE: usize = 200;

pub fn write(spec: &Spec, chosen: Move, position: &Position) -> String {
    let to = || spec.board.name(chosen.to);
    match chosen.action {
        Action::Go => format!("{}-{}", spec.board.name(chosen.from), to()),
        Action::Place if kinds_in_hand(spec, position).count() > 1 => {
            format!("{}@{}", spec.kind(chosen.kind).name, to())
        }
        Action::Place | Action::Sow => to().to_owned(),
        Action::Remove => format!("x{}", to()),
        Action::BearOff => format!("{}-off", to()),
        Action::Throw => format!("throw-{}", chosen.to.0),
        Action::Pass => "pass".to_owned(),
    }
}

/// Where the text leaves something open, `legal` decides.
pub fn read(spec: &Spec, text: &str, position: &Position, legal: &[Move]) -> Result<Move, NotationError> {
    if text.len() > LONGEST_MOVE {
        return Err(NotationError::new("that is too long to be a move"));
    }
    let readings = readings(spec, &text.trim().to_lowercase(), position)
        .map_err(|cause| NotationError::new(format!("cannot read the move `{}`: {cause}", text.trim())))?;
    let allowed: Vec<Move> = readings.iter().copied().filter(|reading| legal.contains(reading)).collect();
    match allowed[..] {
        [] => Ok(readings[0]),
        [only] => Ok(only),
        _ => {
            let texts: Vec<String> = allowed.iter().map(|&reading| write(spec, reading, position)).collect();
            Err(NotationError::new(format!("the move `{}` could be {}", text.trim(), texts.join(" or "))))
        }
    }
}

/// Every move that the text could mean; at least one.
fn readings(spec: &Spec, text: &str, position: &Position) -> Result<Vec<Move>, String> {
    let kind_on = |site| position.piece_at(site).map_or(Kind(0), |piece| piece.kind);
    let go = |from, to| Move { action: Action::Go, kind: kind_on(from), from, to };
    let site = |name: &str| spec.board.site_named(name);
    if text == "pass" {
        return Ok(vec![Move::PASS]);
    }
    if let Some(value) = text.strip_prefix("throw-") {
        return Ok(vec![Move::at(Action::Throw, Site(read_number::<u8>(value)?.into()))]);
    }
    if let Some(name) = text.strip_suffix("-off") {
        let from = spec.find_site(name)?;
        return Ok(vec![Move { kind: kind_on(from), ..Move::at(Action::BearOff, from) }]);
    }
    if let Some((kind, name)) = text.split_once('@') {
        let to = spec.find_site(name)?;
        return Ok(if kind.is_empty() {
            on_one_site(spec, to, position)
        } else {
            vec![Move { kind: spec.find_kind(kind)?, ..Move::at(Action::Place, to) }]
        });
    }
    if let Some((from, to)) = text.split_once('-') {
        return Ok(vec![go(spec.find_site(from)?, spec.find_site(to)?)]);
    }
    let mut readings: Vec<Move> = site(text).map(|to| on_one_site(spec, to, position)).unwrap_or_default();
    readings.extend(text.strip_prefix('x').and_then(site).map(|to| Move::at(Action::Remove, to)));
    for (index, _) in text.char_indices().skip(1) {
        let (from, to) = text.split_at(index);
        readings
            .extend(site(from).zip(site(to).or_else(|| site(to.strip_prefix('x')?))).map(|(from, to)| go(from, to)));
    }
    if readings.is_empty() { Err("it names no site or pair of sites on this board".into()) } else { Ok(readings) }
}

fn on_one_site(spec: &Spec, site: Site, position: &Position) -> Vec<Move> {
    if position.tally().stage == Stage::Remove {
        return vec![Move::at(Action::Remove, site)];
    }
    if spec.has(|clause| matches!(clause, Clause::Sow { .. })) {
        return vec![Move::at(Action::Sow, site)];
    }
    let mut kinds: Vec<Kind> = kinds_in_hand(spec, position).collect();
    if kinds.is_empty() {
        kinds.push(spec.pieces_of(position.turn()).next().map_or(Kind(0), |piece| piece.kind));
    }
    kinds.into_iter().map(|kind| Move { kind, ..Move::at(Action::Place, site) }).collect()
}

fn kinds_in_hand(spec: &Spec, position: &Position) -> impl Iterator<Item = Kind> {
    spec.pieces_of(position.turn()).filter(|&piece| position.hand(piece) > 0).map(|piece| piece.kind)
}
