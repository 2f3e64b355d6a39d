//! Marks on the sites that have a meaning in the rules: a centre, a pen, a palace.

use std::collections::BTreeSet;

use super::Picture;
use super::canvas::{Canvas, Xy};
use crate::engine::board::Surface;
use crate::engine::ids::Site;
use crate::engine::spec::Zone;
use crate::vocabulary::Scope;

pub(super) struct Landmark<'a> {
    pub name: &'a str,
    pub mark: Mark,
    pub sites: BTreeSet<Site>,
}

/// A polygon. Marks differ in shape as well as colour, for print and for the colour-blind.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    corners: u8,
    /// How far its first corner is turned from the top, as a part of one side.
    tilt: f32,
    colour: &'static str,
}

const MARKS: [Mark; 6] = [
    Mark { corners: 24, tilt: 0.0, colour: "#1d7a5f" },
    Mark { corners: 4, tilt: 0.0, colour: "#b8431f" },
    Mark { corners: 4, tilt: 0.5, colour: "#2f5fae" },
    Mark { corners: 6, tilt: 0.0, colour: "#84459c" },
    Mark { corners: 3, tilt: 0.0, colour: "#8a6a00" },
    Mark { corners: 5, tilt: 0.0, colour: "#555555" },
];

/// A landmark that covers much of the board, such as a field or a player's half, would only hide it.
pub(super) fn worth_marking(scope: Scope<'_>) -> Vec<Landmark<'_>> {
    let most_sites = (scope.spec.board.len() / 5).max(3);
    let for_any_player = |Zone(by_player): &Zone| by_player.iter().flatten().copied().collect::<BTreeSet<Site>>();
    let all = scope.landmarks.iter().map(|(name, zone)| (name, for_any_player(zone)));
    let small = all.filter(|(_, sites)| (1..=most_sites).contains(&sites.len()));
    small.zip(MARKS).map(|((name, sites), mark)| Landmark { name, mark, sites }).collect()
}

pub(super) fn draw(canvas: &mut Canvas, picture: &Picture<'_>) {
    for landmark in &picture.landmarks {
        landmark.sites.iter().for_each(|&site| landmark.mark.draw(canvas, picture.layout.at(site), radius(picture)));
    }
}

/// Large enough to show round a piece.
pub(super) fn radius(Picture { spec, layout, .. }: &Picture<'_>) -> f32 {
    if spec.board.surface == Surface::Lines { layout.piece_radius * 1.3 } else { layout.spacing * 0.45 }
}

impl Mark {
    pub fn draw(self, canvas: &mut Canvas, centre: Xy, radius: f32) {
        let Self { corners, tilt, colour } = self;
        let corner = |index| centre + Xy::heading((f32::from(index) + tilt) / f32::from(corners)) * radius;
        let outline: Vec<Xy> = (0..=corners).map(corner).collect();
        let paint = format!(r#"fill="{colour}" fill-opacity="0.25" stroke="{colour}" stroke-width="1.5""#);
        canvas.path([outline.as_slice()], paint);
    }
}
