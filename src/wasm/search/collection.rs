//! The records, as the site hands them to its search page.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::drawing::chart::map::Spot;
use crate::engine::names::{fold, unknown};
use crate::text::Text;
use crate::text::value::{Facet, Value};

#[derive(Serialize, Deserialize)]
pub(crate) struct Collection {
    /// In the order of their ids.
    pub entries: Vec<Entry>,
    pub games: Vec<GameNames>,
    /// For each facet, the values that are in use, in order.
    pub facets: [Vec<Value>; Facet::ALL.len()],
    /// How each source is cited, by its id.
    pub source_labels: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    pub heading: Heading,
    /// In EDTF.
    pub date: Option<String>,
    pub confidence: Option<u8>,
    pub spots: Vec<Spot>,
    pub texts: Vec<Text>,
    /// Indices into the collection's lists of the same names.
    pub games: Vec<usize>,
    pub facets: [Vec<usize>; Facet::ALL.len()],
}

/// What a hit shows besides its snippets.
#[derive(Serialize, Deserialize)]
pub(crate) struct Heading {
    pub id: String,
    pub address: String,
    pub games: String,
    pub facts: Vec<String>,
    pub source: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct GameNames {
    pub id: String,
    pub name: String,
    pub names: Vec<String>,
    /// Whether it has a `game.yaml`. Such games answer to a name first.
    pub is_described: bool,
}

impl Collection {
    /// The indices of the values that a name means.
    pub(super) fn chosen(&self, facet: Facet, name: &str) -> Vec<usize> {
        let values = &self.facets[facet as usize];
        facet.choose(name, values, |_| true).into_iter().filter_map(|value| values.binary_search(value).ok()).collect()
    }

    /// By its id; else by its name; else by another spelling.
    pub(super) fn find_game(&self, name: &str) -> Result<usize, String> {
        let wanted = fold(name);
        let distance = |game: &GameNames| {
            let is_other_name = game.names.iter().any(|other| fold(other) == wanted);
            let tests = [game.id == name, fold(&game.id) == wanted, fold(&game.name) == wanted, is_other_name];
            tests.iter().position(|&passes| passes).map(|test| (!game.is_described, test))
        };
        let distances: Vec<_> = self.games.iter().map(distance).collect();
        let least = distances.iter().flatten().min();
        let found = (0..distances.len()).filter(|&index| least.is_some() && distances[index].as_ref() == least);
        match &found.collect::<Vec<_>>()[..] {
            [only] => Ok(*only),
            [] => Err(unknown("game", name, self.games.iter().map(|game| &game.id))),
            several => {
                let ids: Vec<&str> = several.iter().map(|&index| self.games[index].id.as_str()).collect();
                Err(format!("several games are called `{name}`: {}", ids.join(", ")))
            }
        }
    }
}
