//! Gives each imported record an id and a file, and merges it with the one that is there.

use std::collections::{HashMap, HashSet};

use super::draft::{Change, Desk, Draft, Written};
use crate::catalog::digest::digest;
use crate::catalog::shelf::{id_key, parse_entry};
use crate::catalog::{Catalog, Error, Watch, file_name};
use crate::evidence::record::Record;
use crate::exchange::batch::NewRecord;
use crate::exchange::dlp;
use crate::exchange::spelling::{filed_tree, record_tree, sort_as, tidy, written_claims};
use crate::input::portal::ID_PREFIX;
use crate::input::{LARGEST_FILE, Layout, Map, Problem, Tree};
use crate::text::names::slug;
use crate::vocabulary::id_fault;

/// The texts that a record in fragments has only in part.
const QUOTED: [&str; 2] = ["content", "rule_summary"];

struct Filing {
    id: String,
    path: String,
    layout: Option<Layout>,
    draft: Draft,
    /// Where it was last read from.
    origin: Problem,
}

#[derive(Default)]
pub(super) struct Records {
    /// By `id_key`.
    filings: Map<Filing>,
    /// In lower case, since some file systems ignore it.
    paths_taken: HashSet<String>,
    built_in: Option<Catalog>,
}

impl Records {
    pub fn merge(&mut self, desk: &mut Desk<'_>, records: Vec<NewRecord>, watch: Watch<'_>) -> Result<(), Error> {
        if !records.is_empty() && self.paths_taken.is_empty() {
            self.paths_taken.extend(desk.catalog.files().list_all().paths.iter().map(|path| path.to_lowercase()));
        }
        let (mut occurrences, total) = (HashMap::new(), records.len());
        for (done, mut new) in (1..).zip(records) {
            watch("Merging records", done, total);
            self.settle_id(desk, &mut new, &mut occurrences);
            match desk.catalog.broken_record_file(&new.record.id) {
                Some(file) => desk.warn(new.line, format!("{} is left out until {file} is mended", new.record.id)),
                None => self.merge_one(desk, new)?,
            }
        }
        Ok(())
    }

    /// An id that cannot be used gets a substitute, which is the same at every import.
    fn settle_id(&self, desk: &mut Desk<'_>, new: &mut NewRecord, occurrences: &mut HashMap<String, usize>) {
        let given = match tidy(&new.record.id) {
            Some(id) => id,
            None => format!("R.{:010x}", digest([record_tree(&new.record, None).to_json().to_string()]) >> 24),
        };
        let occurrence = *occurrences.entry(given.clone()).and_modify(|count| *count += 1).or_insert(1);
        let in_catalog = || desk.catalog.record(&given).map(|record| &record.id);
        let rival = self.filings.get(&id_key(&given)).map(|filing| &filing.id).or_else(in_catalog);
        let cause = match rival {
            _ if id_fault(&given).is_some() => "cannot be an id".into(),
            Some(rival) if *rival != given => format!("differs only in case from `{rival}`"),
            // Pages of the portal overlap, so there a record may come twice.
            _ if occurrence > 1 && desk.format != dlp::PAGE => "is also the id of an earlier row".into(),
            _ => return new.record.id = given,
        };
        let stem = Some(slug(&given)).filter(|stem| id_fault(stem).is_none() && stem.len() < 80);
        let id = format!("{}-{:06x}", stem.as_deref().unwrap_or("R"), digest([&given, &occurrence.to_string()]) >> 40);
        let shown: String = given.chars().take(120).collect();
        desk.warn(new.line, format!("`{shown}` {cause}; the record is filed as {id}"));
        new.record.extra.insert("id given".into(), given);
        new.record.id = id;
    }

    fn merge_one(&mut self, desk: &mut Desk<'_>, mut new: NewRecord) -> Result<(), Error> {
        let (catalog, key) = (desk.catalog, id_key(&new.record.id));
        let existing = catalog.record(&new.record.id);
        for name in &mut new.record.games.0 {
            let is_same_game = |ours: &&String| catalog.game_id(ours) == catalog.game_id(name);
            if let Some(ours) = existing.and_then(|record| record.games.iter().find(is_same_game)) {
                name.clone_from(ours);
            }
        }
        if !self.filings.contains_key(&key) {
            let layout = existing.map(|record| catalog.layout(&record.document.file)).transpose()?;
            let was = existing.map(|record| with_notes(record, layout.as_ref().and_then(written_claims)));
            let path = existing.map_or_else(|| self.free_path(&new.record.id), |record| record.document.file.clone());
            let (id, origin) = (new.record.id.clone(), desk.problem(new.line, ""));
            self.filings.insert(key.clone(), Filing { id, path, layout, draft: Draft::of(was), origin });
        }
        let Filing { id, draft, origin, .. } = &mut self.filings[&key];
        let built_in = existing.map(|_| &*self.built_in.get_or_insert_with(Catalog::built_in));
        let mut disowned = Vec::from_iter(built_in.and_then(|all| Some(filed_tree(all, all.record(id)?))));
        let brings_full_text = draft.now.get("fragments").is_some() && !new.record.fragments;
        let fragments = QUOTED.into_iter().filter_map(|key| Some((key.to_owned(), draft.now.get(key)?.clone())));
        let fragments: Map<Tree> = fragments.filter(|_| brings_full_text).collect();
        disowned.push(Tree::Map(fragments.clone()));
        desk.merge(new.line, &format!("record {id}"), draft, &with_notes(&new.record, new.claims.as_ref()), &disowned);
        if let Tree::Map(now) = &mut draft.now
            && !fragments.is_empty()
            && fragments.iter().all(|(key, text)| now.get(key) != Some(text))
        {
            now.shift_remove("fragments");
        }
        *origin = desk.problem(new.line, "");
        Ok(())
    }

    fn free_path(&mut self, id: &str) -> String {
        let stem = match id.strip_prefix(ID_PREFIX) {
            Some(number) => format!("evidence/dlp/{}", file_name(number)),
            None => format!("evidence/imported/{}", file_name(id)),
        };
        let paths = (1..).map(|copy| if copy == 1 { format!("{stem}.yaml") } else { format!("{stem}~{copy}.yaml") });
        paths.into_iter().find(|path| self.paths_taken.insert(path.to_lowercase())).unwrap_or_default()
    }

    pub fn finish(
        self,
        desk: &mut Desk<'_>,
        written: &mut Vec<Written>,
        watch: Watch<'_>,
    ) -> Result<Vec<Change>, Error> {
        let (mut changes, total) = (Vec::new(), self.filings.len());
        for (done, mut filing) in (1..).zip(self.filings.into_values()) {
            watch("Checking records", done, total);
            sort_as::<Record>(&mut filing.draft.now);
            changes.push(filing.draft.change(&filing.id, &filing.path));
            if let Some(text) = filing.draft.text(filing.layout.as_ref()) {
                desk.warnings.extend(filing.faults(desk.catalog, &text)?);
                written.push(Written { path: filing.path, text });
            }
        }
        Ok(changes)
    }
}

impl Filing {
    /// What the user must now see to, such as a claim whose words are gone. A text that could not
    /// even be read back is an error.
    fn faults(&self, catalog: &Catalog, text: &str) -> Result<Vec<Problem>, Vec<Problem>> {
        let refusal = |cause: &str| vec![Problem { message: format!("{}: {cause}", self.id), ..self.origin.clone() }];
        if text.len() as u64 > LARGEST_FILE << 20 {
            return Err(refusal(&format!("it is larger than the limit of {LARGEST_FILE} MB for a record")));
        }
        let (record, problems) = parse_entry::<Record>(&self.path, Ok(text.as_bytes()));
        let Some(record) = record.filter(|record| !record.document.is_damaged()) else {
            return Err(refusal(problems.first().map_or("it cannot be read", |problem| &problem.message)));
        };
        let faults = record.faults().into_iter().chain(catalog.image_faults(&record)).map(|mut fault| {
            let subject = match &fault.path[..] {
                [key, claim, ..] if key == "claims" => format!("{}#{claim}", self.id),
                _ => self.id.clone(),
            };
            fault.message = format!("{subject}: {}", fault.message);
            record.document.problem(fault)
        });
        Ok(faults.collect())
    }
}

fn with_notes(record: &Record, claims: Option<&Tree>) -> Tree {
    let mut tree = record_tree(record, claims);
    if let (Tree::Map(fields), Some(notes)) = (&mut tree, record.private.as_deref().and_then(tidy)) {
        fields.insert("private".into(), Tree::Text(notes));
    }
    tree
}
