//! Which words of a record its claims rest on.

use std::ops::Range;

use serde::Serialize;

use super::claim::Claim;
use super::quotation::Searchable;
use super::record::{Passage, Record};

/// A stretch of a passage, with the claims that quote it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Stretch<'a> {
    pub text: &'a str,
    pub claims: Vec<&'a str>,
}

impl Record {
    /// Cuts a passage wherever the set of claims that rest on it changes.
    pub fn coverage<'a>(&'a self, passage: Passage<'a>) -> Vec<Stretch<'a>> {
        let searchable = Searchable::new(passage.text);
        // A full text may hold a cataloguer's note amid the source's words.
        let is_note = |claim: &Claim| {
            self.editor_note
                .as_ref()
                .is_some_and(|note| claim.quote.iter().all(|words| Searchable::new(note).find(words).is_some()))
        };
        let is_full_text = self.content.as_deref() != Some(passage.text) && passage.key == "content";
        let in_voice =
            self.claims.iter().filter(|(_, claim)| claim.voice == passage.voice || (is_full_text && is_note(claim)));
        let quoted: Vec<(Range<usize>, &str)> = in_voice
            .flat_map(|(id, claim)| claim.quote.iter().filter_map(|words| Some((searchable.find(words)?, id.as_str()))))
            .collect();
        let mut cuts: Vec<usize> =
            quoted.iter().flat_map(|(range, _)| [range.start, range.end]).chain([0, passage.text.len()]).collect();
        cuts.sort_unstable();
        cuts.dedup();
        let stretch = |ends: &[usize]| {
            let mut claims: Vec<&str> =
                quoted.iter().filter(|(range, _)| range.contains(&ends[0])).map(|&(_, id)| id).collect();
            claims.dedup();
            Stretch { text: &passage.text[ends[0]..ends[1]], claims }
        };
        cuts.windows(2).map(stretch).collect()
    }
}
