//! Whether two entries of a bibliography are one work. An author and a year are never enough: one
//! author may publish two things in a year.

use crate::evidence::source::Source;
use crate::text::names::fold;

/// What the works that are worth comparing with this one share with it.
pub(super) fn clues(source: &Source) -> impl Iterator<Item = String> {
    [doi(source), source.title.as_deref().map(main_title)].into_iter().flatten().filter(|clue| !clue.is_empty())
}

pub(super) fn is_same_work(a: &Source, b: &Source) -> bool {
    if let Some((a, b)) = doi(a).zip(doi(b)) {
        return a == b;
    }
    let (Some(one), Some(other)) = (&a.title, &b.title) else { return false };
    let has_same_title = fold(one) == fold(other) || main_title(one) == fold(other) || fold(one) == main_title(other);
    let agreements = [agree(a, b, first_author), agree(a, b, year), agree(a, b, |source| source.url.clone())];
    let is_contradicted = agreements[..2].contains(&Some(false)) || differ_in_detail(a, b);
    has_same_title && agreements.contains(&Some(true)) && !is_contradicted
}

/// Whether two entries with one key can be one work, of which one entry has been corrected.
pub(super) fn may_be_revision(key: &str, a: &Source, b: &Source) -> bool {
    const NEAR: f64 = 0.8;
    let has_near_title = match (a.title.as_deref().map(fold), b.title.as_deref().map(fold)) {
        (Some(one), Some(other)) => {
            one.starts_with(&other) || other.starts_with(&one) || strsim::sorensen_dice(&one, &other) >= NEAR
        }
        (one, other) => one == other,
    };
    // A reference manager's address for an item is the same in all its exports, and no other item's.
    key.contains("://") || (has_near_title && agree(a, b, doi) != Some(false))
}

/// None unless both have the fact.
fn agree<T: PartialEq>(a: &Source, b: &Source, fact: impl Fn(&Source) -> Option<T>) -> Option<bool> {
    Some(fact(a)? == fact(b)?)
}

/// As the volumes of a book do, or the instalments of an article.
fn differ_in_detail(a: &Source, b: &Source) -> bool {
    let details = |source: &Source| {
        let first_page = source.page.as_deref().and_then(|pages| pages.split(['-', '–', ',']).next());
        let Source { volume, issue, edition, citation, .. } = source;
        [volume.as_deref(), issue.as_deref(), edition.as_deref(), citation.as_deref(), first_page]
            .map(|it| it.map(fold))
    };
    details(a).into_iter().zip(details(b)).any(|pair| matches!(pair, (Some(one), Some(other)) if one != other))
}

fn doi(source: &Source) -> Option<String> {
    let doi = source.doi.as_deref()?;
    Some(doi[doi.find("10.")?..].trim().to_lowercase())
}

fn main_title(title: &str) -> String {
    fold(title.split([':', '.']).next().unwrap_or(title))
}

/// The last word of the name, since programs disagree on where `von` belongs.
fn first_author(source: &Source) -> Option<String> {
    source.author.first().or(source.editor.first())?.short().split_whitespace().next_back().map(fold)
}

fn year(source: &Source) -> Option<i64> {
    source.issued.as_ref()?.years()[0]
}
