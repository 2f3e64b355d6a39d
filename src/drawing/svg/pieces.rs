//! Pieces: discs in their seat's colour, with a letter where a player has several kinds.

use std::collections::BTreeMap;

use super::Picture;
use super::canvas::{Canvas, Xy};
use crate::engine::ids::Kind;
use crate::engine::spec::{Colour, Spec};

const DARK: &str = "#1f1a14";
const LIGHT: &str = "#fffdf7";

pub(super) fn draw(canvas: &mut Canvas, Picture { spec, position, layout, .. }: &Picture<'_>) {
    let letters = letters(spec);
    for (site, piece) in spec.board.sites().filter_map(|site| Some((site, position.piece_at(site)?))) {
        let letter = letters.get(&piece.kind).copied();
        disc(canvas, layout.at(site), layout.piece_radius, spec.seat(piece.owner).colour, letter);
    }
}

/// For the kinds that need one. Colour tells the players apart, so all share a kind's first letter.
pub(super) fn letters(spec: &Spec) -> BTreeMap<Kind, char> {
    let mut letters = BTreeMap::new();
    for (piece, letter) in crate::drawing::letters(spec) {
        if !spec.has_one_kind(piece.owner) {
            letters.entry(piece.kind).or_insert(letter.to_ascii_uppercase());
        }
    }
    letters
}

pub(super) fn disc(canvas: &mut Canvas, at: Xy, radius: f32, colour: Colour, letter: Option<char>) {
    let (fill, ink) = match colour {
        Colour::White => (LIGHT, DARK),
        Colour::Black => ("#2b2622", LIGHT),
        Colour::Red => ("#b5302a", LIGHT),
        Colour::Blue => ("#2a5caa", LIGHT),
        Colour::Green => ("#2c7440", LIGHT),
        Colour::Yellow => ("#efc23b", DARK),
    };
    canvas.circle(at, radius, format_args!(r#"fill="{fill}" stroke="{DARK}" stroke-width="1.4""#));
    match letter {
        Some(letter) => {
            canvas.text(at, radius * 1.2, &letter.to_string(), format_args!(r#"fill="{ink}" font-weight="600""#))
        }
        None => canvas.circle(at, radius * 0.62, format_args!(r#"fill="none" stroke="{ink}" opacity="0.25""#)),
    }
}
