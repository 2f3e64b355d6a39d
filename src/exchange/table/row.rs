//! Makes a record of a row. A cell that cannot be read is a warning, and its text is kept.

use std::collections::HashSet;

use super::Row;
use super::columns::{Field, unguarded};
use super::header::Header;
use crate::date::{Date, edtf_year};
use crate::evidence::place::Place;
use crate::evidence::record::{Context, Object, Record};
use crate::exchange::batch::{Batch, NewRecord};
use crate::exchange::point::{point, read_point};
use crate::exchange::spelling::{one_line, record_tree};
use crate::input::{Layout, Many, Map, Refusal, Tree};
use crate::text::names::fold;
use crate::vocabulary::id_fault;

/// What spreadsheets and their users put where they know nothing.
const BLANKS: [&str; 8] = ["-", "–", "?", "n/a", "na", "null", "n.d.", "#n/a"];

pub(super) struct Reader<'a> {
    header: &'a Header,
    /// Each row of an export carries the entries that it cites.
    sources_seen: HashSet<String>,
}

impl<'a> Reader<'a> {
    pub fn new(header: &'a Header) -> Self {
        Self { header, sources_seen: HashSet::new() }
    }

    pub fn read(&mut self, batch: &mut Batch, row: &Row) -> Result<(), Refusal> {
        let mut cells = Cells { header: self.header, row, faults: Vec::new() };
        if row.cells == self.header.cells {
            return Ok(());
        } else if cells.is_remark() {
            batch.warn(row.line, "", "this row looks like a note or a total, and is not taken for a record");
            return Ok(());
        }
        let record = cells.record();
        if record.id.is_empty() && self.header.fields.contains_key(&Field::Id) {
            cells.faults.push("this row has no id, and gets one that is made from its cells".into());
        }
        cells.faults.iter().for_each(|fault| batch.warn(row.line, &record.id, fault));
        let new = match cells.get(Field::Yaml) {
            Some(text) => self.with_yaml(batch, row.line, &record, text)?,
            None => NewRecord { line: row.line, record, claims: None },
        };
        batch.records.push(new);
        Ok(())
    }

    fn with_yaml(&mut self, batch: &mut Batch, line: usize, record: &Record, text: &str) -> Result<NewRecord, Refusal> {
        let refusal = |cause: &str| (line, format!("in the column `yaml`: {cause}"));
        let layout = Layout::read("", text.as_bytes()).map_err(|problems| refusal(&problems[0].message))?;
        let (Tree::Map(mut more), Tree::Map(mut fields)) = (layout.tree, record_tree(record, None)) else {
            return Err(refusal("expected keys and values"));
        };
        if let Some(Tree::Map(mut entries)) = more.shift_remove("bibliography") {
            entries.retain(|id, _| self.sources_seen.insert(id.clone()));
            batch.add_bibliography(line, &entries)?;
        }
        fields.extend(more);
        fields.entry("id".into()).or_insert_with(|| Tree::Text(String::new()));
        let mut new = NewRecord::from_tree(line, &Tree::Map(fields)).map_err(|cause| refusal(&cause))?;
        new.record.private.clone_from(&record.private);
        Ok(new)
    }
}

pub(super) struct Cells<'a> {
    pub header: &'a Header,
    pub row: &'a Row,
    pub faults: Vec<String>,
}

impl<'a> Cells<'a> {
    pub fn record(&mut self) -> Record {
        let text = |field| self.get(field).map(str::to_owned);
        let labelled =
            self.header.extra.iter().filter_map(|(label, &at)| Some((label.clone(), self.at(at)?.to_owned())));
        let mut extra: Map<String> = labelled.collect();
        // A workbook has cells beyond its header only if someone typed them there.
        let unheaded = (self.header.cells.len()..self.row.cells.len()).filter_map(|at| Some((at + 1, self.at(at)?)));
        extra.extend(unheaded.map(|(number, text)| (format!("(column {number})"), text.to_owned())));
        let mut record = Record {
            id: text(Field::Id).unwrap_or_default(),
            kind: text(Field::Type),
            games: self.list(Field::Games),
            names: self.list(Field::Names),
            date_text: text(Field::DateText),
            doubts: self.list(Field::Doubts),
            catalogued_by: text(Field::CataloguedBy),
            source: text(Field::Source).into_iter().collect(),
            context: Some(Context {
                ages: self.list(Field::Ages),
                genders: self.list(Field::Genders),
                social_status: self.list(Field::SocialStatus),
                spaces: self.list(Field::Spaces),
            }),
            object: Some(Object {
                museum: text(Field::Museum),
                number: text(Field::Number),
                material: text(Field::Material),
            }),
            language: text(Field::Language),
            fragments: self
                .get(Field::Fragments)
                .is_some_and(|cell| !["false", "no", "0"].contains(&&*cell.to_lowercase())),
            text_elsewhere: text(Field::TextElsewhere),
            content: text(Field::Content),
            translation: text(Field::Translation),
            rule_summary: text(Field::RuleSummary),
            editor_note: text(Field::EditorNote),
            summary: text(Field::Summary),
            private: text(Field::Private),
            extra,
            ..Record::default()
        };
        self.read_date(&mut record);
        self.read_places(&mut record);
        match self.known(Field::Confidence).map(|text| (text.parse(), text)) {
            Some((Ok(confidence), _)) => record.confidence = Some(confidence),
            Some((Err(cause), text)) => self.keep(&mut record, "confidence", text, &cause),
            None => {}
        }
        record
    }

    /// A footnote, a row of units or a row of totals.
    fn is_remark(&self) -> bool {
        let filled = self.row.cells.iter().filter(|cell| !cell.is_empty()).count();
        let has_prose =
            [Field::Games, Field::Source, Field::Content].into_iter().any(|field| self.get(field).is_some());
        match self.get(Field::Id) {
            Some(id) if ["total", "totals", "sum"].contains(&fold(id).as_str()) => !has_prose,
            Some(id) => filled == 1 && self.header.cells.len() > 2 && id_fault(id).is_some(),
            None if self.header.fields.contains_key(&Field::Id) => !has_prose,
            None => filled == 1 && self.header.cells.len() > 2 && self.get(Field::Content).is_none(),
        }
    }

    fn at(&self, column: usize) -> Option<&'a str> {
        self.row.cells.get(column).map(|cell| unguarded(cell)).filter(|cell| !cell.is_empty())
    }

    fn get(&self, field: Field) -> Option<&'a str> {
        self.at(*self.header.fields.get(&field)?)
    }

    fn known(&self, field: Field) -> Option<&'a str> {
        self.get(field).filter(|cell| !BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(cell)))
    }

    /// Commas part the items only where nothing else does, and never inside brackets.
    fn list(&self, field: Field) -> Many<String> {
        let (cell, mut depth) = (self.known(field).unwrap_or_default(), 0);
        let has_commas_only = !cell.contains([';', '|', '\n']);
        let is_separator = |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            matches!(c, ';' | '|' | '\n') || (c == ',' && has_commas_only && depth == 0)
        };
        cell.split(is_separator).filter_map(one_line).collect()
    }

    fn keep(&mut self, record: &mut Record, what: &str, text: &str, cause: &str) {
        self.faults.push(format!("{cause}; its text is kept in `extra`"));
        record.extra.insert(format!("{what} given"), text.to_owned());
    }

    fn read_date(&mut self, record: &mut Record) {
        let in_edtf = |cell: &str| cell.parse::<i32>().map_or(cell.to_owned(), edtf_year);
        let end = |named, numeric| {
            let derived = self.known(numeric).filter(|_| !self.header.fields.contains_key(&Field::Date));
            self.known(named).map(str::to_owned).or_else(|| derived.map(in_edtf))
        };
        let (text, date) =
            match (self.known(Field::Date), [end(Field::From, Field::FirstYear), end(Field::To, Field::LastYear)]) {
                (Some(text), ends) => {
                    let labelled = ["from", "to"].into_iter().zip(ends);
                    record.extra.extend(labelled.filter_map(|(label, end)| Some((label.to_owned(), end?))));
                    (text.to_owned(), text.parse())
                }
                (None, [None, None]) => return,
                (None, ends) => (ends.clone().map(Option::unwrap_or_default).join(" - "), between(&ends)),
            };
        match date {
            Ok(date) => record.date = Some(date),
            Err(cause) => {
                self.faults.push(format!("{cause}; the record is left undated, and the text is kept in `date_text`"));
                record.date_text = Some(text);
            }
        }
    }

    /// Several places are parted by `;`, in the same order in each column.
    fn read_places(&mut self, record: &mut Record) {
        let [names, latitudes, longitudes, points] =
            [Field::Place, Field::Latitude, Field::Longitude, Field::Coordinates].map(|field| {
                self.known(field).map(|cell| cell.split(';').map(str::trim).collect::<Vec<_>>()).unwrap_or_default()
            });
        for index in 0..[&names, &latitudes, &longitudes, &points].map(Vec::len).into_iter().max().unwrap_or(0) {
            let [name, latitude, longitude, both] =
                [&names, &latitudes, &longitudes, &points].map(|parts| parts.get(index).copied().unwrap_or_default());
            let given = [latitude, longitude, both].join(" ").trim().to_owned();
            let place = match (point(latitude, longitude).or_else(|| read_point(both)), read_point(name)) {
                (None, Some(place)) if given.is_empty() => place,
                (found, _) => Place { name: one_line(name), ..found.unwrap_or_default() },
            };
            if place.point().is_none() && !given.is_empty() {
                self.keep(
                    record,
                    "coordinates",
                    &given,
                    &format!("cannot read `{given}` as a latitude and a longitude"),
                );
            }
            record.place.0.extend(Some(place).filter(|place| *place != Place::default()));
        }
    }
}

/// From the start of the first to the end of the last.
fn between(ends: &[Option<String>; 2]) -> Result<Date, String> {
    let [first, last] = ends.each_ref().map(|end| end.as_deref().map(str::parse::<Date>).transpose());
    let (first, last) = (first?, last?);
    let start = first.as_ref().and_then(|date| date.edtf().split('/').next()).unwrap_or_default();
    let end = last.as_ref().and_then(|date| date.edtf().rsplit('/').next()).unwrap_or_default();
    let date = if start == end { Date::from_edtf(start) } else { Date::from_edtf(&format!("{start}/{end}")) };
    date.ok_or_else(|| format!("the date ends ({end}) before it starts ({start})"))
}
