//! The boards that pages show.

use serde::Serialize;

use super::address::Address;
use crate::catalog::{Catalog, Error};
use crate::check::bench::Counterexample;
use crate::drawing::svg::Picture;
use crate::ruleset::reading::Reading;

#[derive(Serialize)]
pub(super) struct Figure {
    svg: String,
    /// The options that it is drawn with, in words.
    options: String,
}

/// The start with the default options, as files of their own: in full, and as a thumbnail.
pub(super) fn files(reading: &Reading<'_>) -> Result<[(String, String); 2], Error> {
    let (id, playable) = (reading.id(), reading.playable(&reading.game.choose(&[] as &[(&str, &str)])?)?);
    let start = playable.engine.start();
    let picture = Picture::new(playable.scope(), &start);
    Ok([(Address::Board(id).path(), picture.diagram(id)), (Address::Thumbnail(id).path(), picture.thumbnail(id))])
}

/// The start with the default options; then with any others that change the board or what is on it.
pub(super) fn starts(catalog: &Catalog, reading: &Reading<'_>) -> Result<Vec<Figure>, Error> {
    let (mut figures, mut seen) = (Vec::new(), Vec::new());
    for choices in catalog.combinations(reading)? {
        let playable = reading.playable(&choices)?;
        let (board, start) = (&playable.engine.spec().board, playable.engine.start());
        let contents: Vec<_> = board.sites().map(|site| (start.piece_at(site), start.counters(site))).collect();
        let look = (board.clone(), contents);
        if !seen.contains(&look) {
            seen.push(look);
            let svg = Picture::new(playable.scope(), &start).diagram(reading.id());
            figures.push(Figure { svg, options: choices.to_string() });
        }
    }
    Ok(figures)
}

/// A failure without a position is about the board or the players, which the start shows.
pub(super) fn counterexample(reading: &Reading<'_>, counterexample: &Counterexample) -> Result<Figure, Error> {
    let playable = reading.playable(&counterexample.options)?;
    let position = counterexample.state.clone().unwrap_or_else(|| playable.engine.start());
    let svg = Picture::new(playable.scope(), &position).diagram(reading.id());
    Ok(Figure { svg, options: counterexample.options.to_string() })
}
