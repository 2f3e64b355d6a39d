//! BibTeX and BibLaTeX.

mod entries;
mod tex;

use biblatex::{Person, Type};

use self::entries::Entry;
use super::{Dialect, get, names_field, set, type_in};
use crate::date::Date;
use crate::evidence::source::{Name, Source};
use crate::exchange::batch::{Batch, NewSource};
use crate::exchange::spelling::one_line;
use crate::input::Refusal;

/// A field's name in CSL, and in BibTeX. The first is the one that is written.
const FIELDS: [(&str, &[&str]); 26] = [
    ("author", &["author"]),
    ("editor", &["editor"]),
    ("translator", &["translator"]),
    ("interviewer", &["interviewer"]),
    ("title", &["title"]),
    ("title-short", &["shorttitle"]),
    ("container-title", &["booktitle", "journal", "journaltitle", "maintitle"]),
    ("collection-title", &["series"]),
    ("volume", &["volume"]),
    ("issue", &["number", "issue"]),
    ("edition", &["edition"]),
    ("page", &["pages"]),
    ("publisher", &["publisher", "school", "institution", "organization"]),
    ("publisher-place", &["address", "location"]),
    ("event-place", &["venue"]),
    ("medium", &["howpublished"]),
    ("archive", &["library"]),
    ("version", &["version"]),
    ("language", &["language", "langid"]),
    ("URL", &["url"]),
    ("DOI", &["doi"]),
    ("ISBN", &["isbn"]),
    ("note", &["note"]),
    ("abstract", &["abstract"]),
    ("keyword", &["keywords", "keyword"]),
    ("citation", &["citation"]),
];

pub fn is_bibtex(text: &str) -> bool {
    text.lines().any(|line| entries::opening(line.trim_start()).is_some())
}

pub fn read(text: &str) -> Result<Batch, Refusal> {
    let mut batch = Batch::default();
    entries::read(text)?.into_iter().for_each(|entry| add(&mut batch, entry));
    Ok(batch)
}

fn add(batch: &mut Batch, Entry { line, kind, key, mut fields }: Entry) {
    let kind = Some(type_in(Dialect::Csl, Dialect::Bibtex, &kind).to_owned());
    let mut new = NewSource { line, key, source: Source { kind, ..Source::default() } };
    let mut take = |name: &str| fields.shift_remove(name).and_then(|value| tex::text(name, &value));
    let [year, month, day, subtitle] = ["year", "month", "day", "subtitle"].map(&mut take);
    // These are EDTF and not TeX, so `~` is no space.
    let [exact, original] = ["date", "origdate"]
        .map(|name| fields.shift_remove(name).and_then(|value| one_line(value.trim_matches(['{', '}']))));
    if let Some(text) = exact.as_ref().or(year.as_ref()) {
        let parts = [&day, &month, &year].map(|part| part.as_deref().filter(|_| exact.is_none()));
        let precise = parts[1].and_then(|_| with_month(parts));
        new.source.extra.extend(
            month.clone().filter(|_| exact.is_none() && precise.is_none()).map(|month| ("month".into(), month)),
        );
        batch.date_source(&mut new, precise.map_or_else(|| date(text), Ok), text);
    } else {
        new.source.extra.extend(month.map(|month| ("month".into(), month)));
    }
    match original.map(|text| (date(&text), text)) {
        Some((Ok(date), _)) => new.source.original_date = Some(date),
        other => new.source.extra.extend(other.map(|(_, text)| ("origdate".into(), text))),
    }
    for (name, value) in &fields {
        let field =
            FIELDS.iter().find(|(_, names)| names.contains(&name.as_str())).map_or(name.as_str(), |(field, _)| field);
        match names_field(&mut new.source, field) {
            Some(list) => list.0 = names(value),
            // `type` is here the kind of thesis or report.
            None => tex::text(name, value)
                .into_iter()
                .for_each(|text| set(&mut new.source, if field == "type" { "genre" } else { field }, text)),
        }
    }
    new.source.title = [new.source.title.take(), subtitle]
        .into_iter()
        .flatten()
        .reduce(|title, subtitle| format!("{title}: {subtitle}"));
    batch.sources.push(new);
}

fn date(text: &str) -> Result<Date, String> {
    Date::from_edtf(text).map_or_else(|| text.parse(), Ok)
}

fn with_month([day, month, year]: [Option<&str>; 3]) -> Option<Date> {
    match month?.parse::<u8>() {
        Ok(month @ 1..=12) => Date::from_edtf(&format!(
            "{}-{month:02}{}",
            year?,
            day.map(|day| format!("-{day:0>2}")).unwrap_or_default()
        )),
        Ok(_) => None,
        Err(_) => format!("{} {} {}", day.unwrap_or_default(), month?, year?).parse().ok(),
    }
}

fn names(value: &str) -> Vec<Name> {
    let people = tex::chunks("author", value).and_then(|chunks| Vec::<Person>::from_chunks(&chunks).ok());
    let Some(people) = people else { return vec![Name { literal: one_line(value), ..Name::default() }] };
    let name = |person: Person| {
        let (family, given) = (one_line(&format!("{} {}", person.prefix, person.name)), one_line(&person.given_name));
        // Braces keep a name in one piece.
        match family
            .as_ref()
            .is_some_and(|family| given.is_none() && value.contains(&format!("{{{}}}", tex::escaped(family))))
        {
            true => Name { literal: family, ..Name::default() },
            false => Name { family, given, suffix: one_line(&person.suffix), literal: None },
        }
    };
    people.into_iter().map(name).filter(|name| *name != Name::default()).collect()
}

/// Fields that both BibTeX and BibLaTeX know, with `date` as well where a year is not enough.
pub fn write(sources: &[(&String, &Source)]) -> String {
    sources.iter().map(|&(id, source)| entry(id, source.clone())).collect::<Vec<_>>().join("\n")
}

fn entry(id: &str, mut source: Source) -> String {
    let kind = type_in(Dialect::Bibtex, Dialect::Csl, source.kind.as_deref().unwrap_or_default());
    let mut fields: Vec<(&str, String)> = Vec::new();
    for (field, names_for_it) in FIELDS {
        let value = match names_field(&mut source, field) {
            Some(list) => list.iter().map(written_name).collect::<Vec<_>>().join(" and "),
            None => get(&mut source, field).map(|text| written_text(field, &text)).unwrap_or_default(),
        };
        fields.push((if field == "container-title" && kind == "article" { "journal" } else { names_for_it[0] }, value));
    }
    let year = source.issued.as_ref().map(Date::year_in_words).or(source.date_text).unwrap_or_default();
    let exact = source.issued.map(|date| date.to_string()).filter(|edtf| *edtf != year);
    fields.extend([("year", tex::escaped(&year)), ("date", exact.unwrap_or_default())]);
    fields.extend(source.original_date.map(|date| ("origdate", date.to_string())));
    let lines =
        fields.iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| format!("  {name} = {{{value}}},\n"));
    format!("@{kind}{{{id},\n{}}}\n", lines.collect::<String>())
}

fn written_text(field: &str, text: &str) -> String {
    match field {
        "URL" | "DOI" => {
            text.replace('\\', "%5C").replace('{', "%7B").replace('}', "%7D").replace(char::is_whitespace, "%20")
        }
        "page" => tex::escaped(text).replace('-', "--"),
        // Braces keep a style from changing its capitals.
        "title" => format!("{{{}}}", tex::escaped(text)),
        _ => tex::escaped(text),
    }
}

fn written_name(name: &Name) -> String {
    let part = |text: &str| match tex::escaped(text) {
        tex if tex.contains([',', '=']) || tex.split(' ').any(|word| word.eq_ignore_ascii_case("and")) => {
            format!("{{{tex}}}")
        }
        tex => tex,
    };
    match (&name.literal, &name.family, &name.given) {
        (None, Some(family), Some(given)) => [Some(family), name.suffix.as_ref(), Some(given)]
            .into_iter()
            .flatten()
            .map(|text| part(text))
            .collect::<Vec<_>>()
            .join(", "),
        (None, Some(family), None) if !family.contains(' ') => part(family),
        _ => format!("{{{}}}", tex::escaped(&name.full())),
    }
}
