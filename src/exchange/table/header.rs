//! Finds the header among a table's first rows, and what each column holds.

use std::collections::HashMap;
use std::str::FromStr;

use super::Row;
use super::columns::{EXTRA, FIELDS, Field};
use crate::input::{Map, Refusal};
use crate::text::names::{same_name, unknown};

/// `--map FIELD=COLUMN`
#[derive(Clone, Debug)]
pub(crate) struct Mapping {
    field: Field,
    column: String,
}

impl FromStr for Mapping {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (field, column) = text.split_once('=').ok_or("write FIELD=COLUMN, such as content=Beschreibung")?;
        let (field, _) =
            Field::named(field).ok_or_else(|| unknown("field", field, FIELDS.map(|(_, names)| names[0])))?;
        Ok(Self { field, column: column.trim().to_owned() })
    }
}

pub(super) struct Header {
    pub cells: Vec<String>,
    pub fields: HashMap<Field, usize>,
    /// Every other column, by its label.
    pub extra: Map<usize>,
}

impl Header {
    /// The row that names the most fields, and how many rows it ends.
    pub fn among(rows: &[Row], mappings: &[Mapping]) -> Option<(Self, usize)> {
        let headers = (1..).zip(rows).map(|(count, row)| (Self::of(&row.cells, mappings), count));
        // A lone word may be a title, or a cell of a table with other headers.
        let is_likely = |header: &Self| {
            header.fields.len() > 1
                || (header.fields.len() == 1 && rows.iter().all(|row| row.cells.len() <= header.cells.len()))
        };
        headers.filter(|(header, _)| is_likely(header)).min_by_key(|(header, _)| std::cmp::Reverse(header.fields.len()))
    }

    pub fn of(cells: &[String], mappings: &[Mapping]) -> Self {
        let position = |mapping: &Mapping| {
            let exactly = cells.iter().position(|cell| *cell == mapping.column);
            exactly.or_else(|| cells.iter().position(|cell| !cell.is_empty() && same_name(cell, &mapping.column)))
        };
        let mut fields: HashMap<Field, usize> =
            mappings.iter().filter_map(|mapping| Some((mapping.field, position(mapping)?))).collect();
        let mut named: Vec<_> =
            cells.iter().enumerate().filter_map(|(at, cell)| Some((Field::named(cell)?, at))).collect();
        named.retain(|(_, at)| fields.values().all(|mapped| mapped != at));
        named.sort_by_key(|&((_, rank), _)| rank);
        for ((field, _), at) in named {
            fields.entry(field).or_insert(at);
        }
        let mut extra = Map::default();
        for (at, cell) in cells.iter().enumerate().filter(|(at, _)| fields.values().all(|used| used != at)) {
            let label = cell.strip_prefix(EXTRA).unwrap_or(cell);
            let is_usable = !label.is_empty() && !extra.contains_key(label);
            extra.insert(
                if is_usable { label.to_owned() } else { format!("{label} (column {})", at + 1).trim().into() },
                at,
            );
        }
        Self { cells: cells.to_vec(), fields, extra }
    }

    pub fn require(&self, line: usize, mappings: &[Mapping]) -> Result<(), Refusal> {
        match mappings.iter().find(|mapping| !self.cells.iter().any(|cell| same_name(cell, &mapping.column))) {
            Some(missing) => Err((line, unknown("column", &missing.column, &self.cells))),
            None => Ok(()),
        }
    }
}

pub(super) fn none_found() -> Refusal {
    let formats = "a spreadsheet, BibTeX, RIS, CSL-JSON, or the DLP's dump or pages";
    let advice = "A spreadsheet needs headers such as id, game, date, source and content, or `--map FIELD=COLUMN`";
    (1, format!("cannot tell what this file is: it should be {formats}. {advice}"))
}
