//! The entries of a BibTeX file, with `@string`, `crossref` and `xdata` resolved. The crate would
//! resolve them too, but follows a loop until the stack ends, and refuses a file for one odd entry.

use std::collections::HashMap;

use biblatex::{Pair, RawBibliography, RawChunk};

use crate::input::{LARGEST_BIBLIOGRAPHY, Map, Refusal, line_at};

const LONGEST_FIELD: usize = 1 << 20;
const MOST_PARENTS: usize = 32;

#[derive(Clone)]
pub(super) struct Entry {
    pub line: usize,
    /// In lower case, as are the fields' names.
    pub kind: String,
    pub key: String,
    /// As TeX.
    pub fields: Map<String>,
}

/// `@book{` or `@book(`, and what follows the bracket.
pub(super) fn opening(text: &str) -> Option<(&str, char, &str)> {
    let rest = text.strip_prefix('@')?.trim_start();
    let (kind, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphabetic()).filter(|&length| length > 0)?);
    let bracket = rest.trim_start().chars().next().filter(|c| matches!(c, '{' | '('))?;
    Some((kind, bracket, &rest.trim_start()[1..]))
}

pub(super) fn read(text: &str) -> Result<Vec<Entry>, Refusal> {
    let (mut entries, mut strings) = (Vec::new(), HashMap::new());
    let (mut rest, mut line, mut room) = (text, 1, Room::new());
    while let Some(at) = rest.find(['@', '%']) {
        line += rest[..at].matches('\n').count();
        rest = &rest[at..];
        let Some((kind, bracket, inside)) = opening(rest) else {
            rest = &rest[if rest.starts_with('%') { rest.find('\n').unwrap_or(rest.len()) } else { 1 }..];
            continue;
        };
        let end = closing(inside, bracket)
            .ok_or((line, "this entry is never closed; a `}` is missing, or the file is cut off".into()))?;
        let kind = kind.to_lowercase();
        if !matches!(kind.as_str(), "comment" | "preamble") {
            let (key, body) = if kind == "string" {
                ("", &inside[..end])
            } else {
                inside[..end].split_once(',').unwrap_or((&inside[..end], ""))
            };
            let fields =
                fields(body, &strings).map_err(|(lines, cause)| (line + key.matches('\n').count() + lines, cause))?;
            room.take(line, &fields)?;
            match kind.as_str() {
                "string" => strings.extend(fields),
                _ => entries.push(Entry { line, kind, key: key.trim().to_owned(), fields }),
            }
        }
        let after = &inside[end + 1..];
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
    }
    let by_key: HashMap<String, &Entry> = entries.iter().map(|entry| (entry.key.to_lowercase(), entry)).collect();
    let (works, mut room) = (entries.iter().filter(|entry| entry.kind != "xdata"), Room::new());
    works
        .map(|entry| inheriting(entry, &by_key))
        .map(|whole| room.take(whole.line, &whole.fields).map(|()| whole))
        .collect()
}

/// A short file can repeat one long field very often.
struct Room(u64);

impl Room {
    fn new() -> Self {
        Self(LARGEST_BIBLIOGRAPHY << 20)
    }

    fn take(&mut self, line: usize, fields: &Map<String>) -> Result<(), Refusal> {
        let left = self.0.checked_sub(fields.values().map(|tex| tex.len() as u64).sum());
        self.0 =
            left.ok_or_else(|| (line, format!("here the bibliography passes the limit of {LARGEST_BIBLIOGRAPHY} MB")))?;
        Ok(())
    }
}

fn closing(inside: &str, bracket: char) -> Option<usize> {
    let (mut depth, mut is_quoted, mut characters) = (0, false, inside.char_indices());
    while let Some((at, c)) = characters.next() {
        match c {
            '\\' => drop(characters.next()),
            '"' if depth == 0 => is_quoted = !is_quoted,
            '}' if depth == 0 => return Some(at),
            ')' if depth == 0 && bracket == '(' && !is_quoted => return Some(at),
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// A refusal's line is counted from the body's first, which is 0.
fn fields(body: &str, strings: &HashMap<String, String>) -> Result<Map<String>, Refusal> {
    let entry = format!("@misc{{key,{body}\n}}");
    let raw = RawBibliography::parse(&entry).map_err(|error| {
        (line_at(&entry, error.span.start) - 1, format!("this is not valid BibTeX: {}", error.kind))
    })?;
    let field = |Pair { key, value }: &Pair<'_>| {
        let mut tex = String::new();
        for chunk in &value.v {
            tex += match chunk.v {
                RawChunk::Normal(text) => text,
                // BibTeX's styles define the months, and some journals.
                RawChunk::Abbreviation(name) => strings.get(&name.to_lowercase()).map_or(name, String::as_str),
            };
            if tex.len() > LONGEST_FIELD {
                return Err((
                    0,
                    format!("the field `{}` is longer than the limit of {} MB", key.v, LONGEST_FIELD >> 20),
                ));
            }
        }
        Ok((key.v.to_lowercase(), tex))
    };
    raw.entries.iter().flat_map(|entry| &entry.v.fields).map(field).collect()
}

fn inheriting(entry: &Entry, by_key: &HashMap<String, &Entry>) -> Entry {
    let links = |of: &Entry| {
        let keys =
            ["xdata", "crossref"].into_iter().filter_map(|field| of.fields.get(field)).flat_map(|keys| keys.split(','));
        keys.filter_map(|key| by_key.get(&key.trim().to_lowercase()).copied())
            .take(MOST_PARENTS)
            .collect::<Vec<&Entry>>()
    };
    let (mut whole, mut waiting) = (entry.clone(), std::collections::VecDeque::from(links(entry)));
    for _ in 0..MOST_PARENTS {
        let Some(parent) = waiting.pop_front() else { break };
        for (name, tex) in &parent.fields {
            let name = match (name.as_str(), parent.kind.as_str()) {
                ("ids" | "shorttitle" | "doi" | "abstract" | "file" | "subtitle", kind) if kind != "xdata" => continue,
                ("title", "periodical") => "journaltitle",
                ("title", kind) if kind.starts_with("mv") => "maintitle",
                ("title", kind) if kind != "xdata" => "booktitle",
                (name, _) => name,
            };
            whole.fields.entry(name.to_owned()).or_insert_with(|| tex.clone());
        }
        waiting.extend(links(parent));
    }
    whole.fields.retain(|name, _| !matches!(name.as_str(), "xdata" | "crossref"));
    whole
}
