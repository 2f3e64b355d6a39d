//! Ludex's own notation for positions: `lambs: a1 b1; kids: b4; turn: kids`.

use super::read_number;
use crate::engine::bits::Bits;
use crate::engine::clause::{Clause, Condition, Exchange};
use crate::engine::ids::{MAX_WINGS, MAX_WORDS, Who};
use crate::engine::position::Position;
use crate::engine::spec::Spec;
use crate::engine::state::Stage;

pub fn write(spec: &Spec, position: &Position) -> String {
    let on_board =
        spec.pieces(Who::default()).map(|piece| (spec.piece_name(piece), spec.site_names(position.sites_with(piece))));
    let turn = ("turn".to_owned(), spec.seat(position.turn()).name.clone());
    let tally = position.tally();
    let moves = ("moves".to_owned(), above_zero(tally.moves, true));
    let quiet_moves = (
        "quiet-moves".to_owned(),
        above_zero(tally.quiet_moves, spec.can_end_by(|by| matches!(by, Condition::QuietMoves(_)))),
    );
    join(on_board.chain([turn]).chain(beyond_the_board(spec, position)).chain([quiet_moves, moves]))
}

pub(super) fn join(fields: impl Iterator<Item = (String, String)>) -> String {
    fields
        .filter(|(_, value)| !value.is_empty())
        .map(|(key, value)| format!("{key}: {value}"))
        .collect::<Vec<_>>()
        .join("; ")
}

/// `white 3, black 1`, leaving out what is zero.
fn counts(named: impl Iterator<Item = (impl std::fmt::Display, u8)>) -> String {
    named.filter(|(_, count)| *count > 0).map(|(name, count)| format!("{name} {count}")).collect::<Vec<_>>().join(", ")
}

pub(crate) fn hands(spec: &Spec, position: &Position) -> String {
    counts(spec.pieces(Who::default()).map(|piece| (spec.piece_name(piece), position.hand(piece))))
}

pub(crate) fn scores(spec: &Spec, position: &Position) -> String {
    counts(spec.players().map(|player| (&spec.seat(player).name, position.tally().scores[player.slot()])))
}

/// The fields that FEN has no place for.
pub(super) fn beyond_the_board(spec: &Spec, position: &Position) -> impl Iterator<Item = (String, String)> + use<> {
    let tally = position.tally();
    let name = |player| spec.seat(player).name.clone();
    let is_awaited = position.0.turned.any() || tally.stage == Stage::Retake;
    let last = tally.last.filter(|_| is_awaited || spec.can_end_by(|by| matches!(by, Condition::Return(_))));
    let stage = match tally.stage {
        Stage::Remove => "remove",
        Stage::Retake => "retake",
        _ if tally.is_opening => "opening",
        _ => "",
    };
    let wings = position.0.wings.map(|members| if members.any() { spec.site_names(members) } else { "-".into() });
    let wings = if position.0.wings == spec.wings_by_place(position) { String::new() } else { wings.join(", ") };
    let counts_passes = spec.can_end_by(|by| matches!(by, Condition::Passes(_) | Condition::PassWhileFacing(_)));
    let fields = [
        ("hand", hands(spec, position)),
        ("holes", counts(spec.board.sites().map(|site| (spec.board.name(site), position.counters(site))))),
        ("score", scores(spec, position)),
        (
            "quit",
            spec.players().filter(|player| tally.has_quit[player.slot()]).map(name).collect::<Vec<_>>().join(", "),
        ),
        ("stage", stage.to_owned()),
        ("wings", wings),
        ("turned", spec.site_names(position.0.turned)),
        ("throw", above_zero(tally.throw.into(), true)),
        ("passes", above_zero(tally.passes.into(), counts_passes)),
        ("last", spec.site_names(last)),
    ];
    fields.into_iter().map(|(key, value)| (key.to_owned(), value))
}

fn above_zero(count: u32, matters: bool) -> String {
    if matters && count > 0 { count.to_string() } else { String::new() }
}

pub fn read(spec: &Spec, text: &str) -> Result<Position, String> {
    let mut position = spec.empty_position();
    amend(spec, &mut position, text)?;
    Ok(position)
}

/// The `key: value` pairs of a position.
pub fn split(text: &str) -> impl Iterator<Item = Result<(&str, &str), String>> {
    text.split(';').map(str::trim).filter(|field| !field.is_empty()).map(|field| {
        let (key, value) =
            field.split_once(':').ok_or_else(|| format!("`{field}` is no field: write it like `turn: white`"))?;
        Ok((key.trim(), value.trim()))
    })
}

/// Sets what the text names, and leaves the rest.
pub fn amend(spec: &Spec, position: &mut Position, text: &str) -> Result<(), String> {
    for field in split(text) {
        let (key, value) = field?;
        read_field(spec, position, key, value)?;
    }
    let tally = position.tally();
    let counters: usize = tally.holes.iter().chain(&tally.scores).map(|&count| usize::from(count)).sum();
    if counters > 255 {
        return Err("a position may have at most 255 counters".into());
    }
    Ok(())
}

fn read_field(spec: &Spec, position: &mut Position, key: &str, value: &str) -> Result<(), String> {
    let entries = || value.split(',').map(str::trim).filter(|entry| !entry.is_empty());
    let counts = || {
        entries().map(|entry| {
            let (name, count) = entry.rsplit_once(' ').ok_or_else(|| format!("`{entry}` needs a name and a number"))?;
            Ok::<_, String>((name.trim(), read_number::<u8>(count)?))
        })
    };
    let tally = position.tally_mut();
    match key {
        "turn" => tally.turn = spec.find_player(value)?,
        "hand" => counts().try_for_each(|entry| {
            entry.and_then(|(name, count)| spec.find_piece(name).map(|piece| position.set_hand(piece, count)))
        })?,
        "holes" if !spec.has(|clause| matches!(clause, Clause::Sow { .. })) => {
            return Err("this game has no holes".into());
        }
        "holes" => counts().try_for_each(|entry| {
            entry.and_then(|(name, count)| spec.find_site(name).map(|site| tally.holes[site.index()] = count))
        })?,
        "score" => counts().try_for_each(|entry| {
            entry.and_then(|(name, count)| spec.find_player(name).map(|player| tally.scores[player.slot()] = count))
        })?,
        "quit" => {
            entries().try_for_each(|name| spec.find_player(name).map(|player| tally.has_quit[player.slot()] = true))?
        }
        "stage" if value == "remove" && spec.has(|clause| matches!(clause, Clause::RemoveAfter(_))) => {
            tally.stage = Stage::Remove
        }
        "stage" if value == "retake" && spec.has(|clause| matches!(clause, Clause::Exchange(_, Exchange::Retaken))) => {
            tally.stage = Stage::Retake
        }
        "stage" if value == "opening" && spec.opening_throw().is_some() => tally.is_opening = true,
        "wings" | "turned" if !spec.has(|clause| matches!(clause, Clause::Defect { .. })) => {
            return Err("this game has no wings".into());
        }
        "wings" if entries().count() > MAX_WINGS => return Err(format!("there are at most {MAX_WINGS} wings")),
        "wings" => position
            .0
            .wings
            .iter_mut()
            .zip(entries())
            .try_for_each(|(wing, names)| read_sites(spec, names).map(|sites| *wing = sites))?,
        "turned" => position.0.turned = read_sites(spec, value)?,
        "stage" => return Err(format!("this game has no stage `{value}`")),
        "throw" => {
            (tally.throw, tally.stage) = (read_number(value)?, Stage::Act);
            if !spec.die().contains(&tally.throw) {
                return Err(format!("{value} cannot be thrown in this game"));
            }
        }
        "passes" => tally.passes = read_number(value)?,
        "quiet-moves" => tally.quiet_moves = read_number(value)?,
        "moves" => tally.moves = read_number(value)?,
        "last" => tally.last = Some(spec.find_site(value)?),
        who => {
            let piece = spec.find_piece(who)?;
            for name in value.split([' ', ',']).filter(|name| !name.is_empty()) {
                let site = spec.find_site(name)?;
                if position.piece_at(site).is_some() {
                    return Err(format!("two pieces stand on {name}"));
                }
                position.put(site, Some(piece));
            }
        }
    }
    Ok(())
}

fn read_sites(spec: &Spec, names: &str) -> Result<Bits<MAX_WORDS>, String> {
    names.split_whitespace().filter(|&name| name != "-").map(|name| spec.find_site(name)).collect()
}
