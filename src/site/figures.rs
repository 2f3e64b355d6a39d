//! The boards that pages show.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use super::address::Address;
use super::atlas::Atlas;
use crate::catalog::{Catalog, Error};
use crate::check::bench::{Bench, Counterexample};
use crate::check::verdicts::Standing;
use crate::ruleset::reading::Reading;
use crate::ruleset::rule::Citation;

#[derive(Serialize)]
pub(super) struct Figure {
    svg: String,
    /// The options that it is drawn with, in words.
    options: String,
}

/// The start with the default options, as files of their own: in full, and as a thumbnail.
pub(super) fn files(reading: &Reading<'_>) -> Result<[(String, String); 2], Error> {
    let (id, playable) = (reading.id(), reading.playable(&reading.game.default_choices())?);
    let start = playable.engine.spec().starting_position();
    let picture = playable.picture(&start);
    Ok([(Address::Board(id).path(), picture.diagram(id)), (Address::Thumbnail(id).path(), picture.thumbnail(id))])
}

/// The start with the default options; then with any others that change the board or what is on it.
pub(super) fn starts(catalog: &Catalog, reading: &Reading<'_>) -> Result<Vec<Figure>, Error> {
    let (mut figures, mut seen) = (Vec::new(), Vec::new());
    for choices in catalog.combinations(reading)? {
        let playable = reading.playable(&choices)?;
        let (board, start) = (&playable.engine.spec().board, playable.engine.spec().starting_position());
        let contents: Vec<_> = board.sites().map(|site| (start.piece_at(site), start.counters(site))).collect();
        let look = (board.clone(), contents);
        if !seen.contains(&look) {
            seen.push(look);
            let svg = playable.picture(&start).diagram(reading.id());
            figures.push(Figure { svg, options: choices.to_string() });
        }
    }
    Ok(figures)
}

#[derive(Serialize)]
pub(super) struct Diagram {
    svg: String,
    caption: String,
    /// The claim whose test it shows.
    record: String,
    claim: String,
}

/// By rule: the first of its claims that passes and can be drawn, unless an earlier rule shows the same.
pub(super) fn diagrams<'a>(atlas: &Atlas<'_>, reading: &Reading<'a>) -> Result<BTreeMap<&'a str, Diagram>, Error> {
    let bench = Bench::new(atlas.catalog, reading.clone())?;
    let passes = |citation: &&Citation| {
        atlas.fares.get(*citation).iter().any(|fare| fare.ruleset == reading.id() && fare.outcome == Standing::Pass)
    };
    let (mut diagrams, mut seen) = (BTreeMap::new(), HashSet::new());
    for defined in reading.defined() {
        let claims = defined.rule.cites.iter().filter(passes).filter_map(|citation| atlas.catalog.cited(citation));
        let mut drawn = claims.filter_map(|cited| {
            let (svg, caption) = bench.illustrate(cited.claim, defined)?;
            Some(Diagram { svg, caption, record: cited.record.id.clone(), claim: cited.id.to_owned() })
        });
        diagrams.extend(drawn.find(|diagram| seen.insert(diagram.svg.clone())).map(|diagram| (defined.id, diagram)));
    }
    Ok(diagrams)
}

/// A failure without a position is about the board or the players, which the start shows.
pub(super) fn counterexample(reading: &Reading<'_>, counterexample: &Counterexample) -> Result<Figure, Error> {
    let playable = reading.playable(&counterexample.options)?;
    let position = counterexample.state.clone().unwrap_or_else(|| playable.engine.start());
    let svg = playable.picture(&position).diagram(reading.id());
    Ok(Figure { svg, options: counterexample.options.to_string() })
}
