//! The words of a search. They become a query token by token, so no input is a syntax error.

use std::ops::Range;

use tantivy::query::{BooleanQuery, BoostQuery, EmptyQuery, Occur, PhraseQuery, Query, TermQuery};
use tantivy::schema::{Field, IndexRecordOption};
use tantivy::tokenizer::{TextAnalyzer, Token};
use tantivy::{Searcher, Term};

use super::filters::Condition;
use super::index::Fields;
use super::words::{self, stands_alone, tokens};

const QUOTATION_MARKS: [char; 6] = ['"', '“', '”', '„', '«', '»'];

pub(super) struct Sought {
    typed: String,
    wishes: Vec<Wish>,
    exact: TextAnalyzer,
    stemmed: TextAnalyzer,
}

/// A word or a phrase that a record must hold.
struct Wish {
    typed: String,
    /// Never empty.
    tokens: Vec<Token>,
    /// The stems that will do in its place. A phrase has none.
    stems: Vec<String>,
}

/// Where a text holds one of the wishes.
pub(super) struct Match {
    pub wish: usize,
    pub bytes: Range<usize>,
    pub is_exact: bool,
}

impl Sought {
    pub fn new(typed: &str) -> Self {
        let typed = words::tidy(typed);
        let (mut exact, mut stemmed, mut wishes) = (words::exact(), words::stemmed(), Vec::new());
        for (part, is_quoted) in typed.split(QUOTATION_MARKS).zip([false, true].into_iter().cycle()) {
            let is_unspaced = |token: &Token| part[token.offset_from..].starts_with(stands_alone);
            // An omission parts one phrase from the next, as it does in a record.
            let is_one_phrase = |a: &Token, b: &Token| match is_quoted {
                true => a.position + 1 == b.position,
                false => a.offset_to == b.offset_from && is_unspaced(a) && is_unspaced(b),
            };
            for run in tokens(&mut exact, part).chunk_by(is_one_phrase) {
                let typed = &part[run[0].offset_from..run[run.len() - 1].offset_to];
                let stems = if is_quoted || run.len() > 1 { Vec::new() } else { stems(&mut stemmed, typed) };
                wishes.push(Wish { typed: typed.to_owned(), tokens: run.to_vec(), stems });
            }
        }
        Self { typed, wishes, exact, stemmed }
    }

    pub fn is_empty(&self) -> bool {
        self.wishes.is_empty()
    }

    /// None if nothing was typed.
    pub fn condition(&mut self, searcher: &Searcher, fields: &Fields) -> tantivy::Result<Option<Condition>> {
        if self.wishes.is_empty() {
            let hints = vec![format!("`{}` has no letters or digits to look for", self.typed)];
            return Ok((!self.typed.is_empty()).then(|| Condition {
                query: Box::new(EmptyQuery),
                subject: None,
                hints,
            }));
        }
        let (mut clauses, mut hints) = (Vec::new(), Vec::new());
        for wish in &self.wishes {
            let stems = wish.stems.iter().map(|stem| term_query(Term::from_field_text(fields.stems, stem)));
            let query = BooleanQuery::union(as_spelt(&wish.tokens, fields).chain(stems).collect());
            if query.count(searcher)? == 0 {
                hints.push(format!("no record holds `{}`", wish.typed));
            }
            clauses.push((Occur::Must, Box::new(query) as Box<dyn Query>));
        }
        // Words that stand together as they were typed are likelier to be what was meant.
        if self.wishes.len() > 1 {
            clauses.extend(as_spelt(&tokens(&mut self.exact, &self.typed), fields).map(|query| (Occur::Should, query)));
        }
        Ok(Some(Condition { query: Box::new(BooleanQuery::new(clauses)), subject: None, hints }))
    }

    /// In the order in which they start.
    pub fn matches(&mut self, text: &str) -> Vec<Match> {
        let (words, stems) = (tokens(&mut self.exact, text), tokens(&mut self.stemmed, text));
        let mut matches = Vec::new();
        for (start, (word, stem)) in words.iter().zip(&stems).enumerate() {
            for (index, wish) in self.wishes.iter().enumerate() {
                let run =
                    words.get(start..start + wish.tokens.len()).filter(|run| spaced(run).eq(spaced(&wish.tokens)));
                if run.is_some() || wish.stems.contains(&stem.text) {
                    let end = run.and_then(<[Token]>::last).unwrap_or(word).offset_to;
                    matches.push(Match { wish: index, bytes: word.offset_from..end, is_exact: run.is_some() });
                }
            }
        }
        matches
    }
}

/// The French stemmer leaves `jeu` and `jeux` apart, which no historian of games can afford.
fn stems(stemmed: &mut TextAnalyzer, word: &str) -> Vec<String> {
    let with_other_number = |token: Token| match token.text.trim_end_matches('x') {
        singular if singular.ends_with("eu") => vec![singular.to_owned(), format!("{singular}x")],
        _ => vec![token.text],
    };
    tokens(stemmed, word).into_iter().flat_map(with_other_number).collect()
}

/// Each word with its distance from the first.
fn spaced(run: &[Token]) -> impl Iterator<Item = (usize, &str)> {
    run.iter().map(|token| (token.position - run[0].position, token.text.as_str()))
}

/// The very words in each field, weighted by how much that field says about a record.
fn as_spelt(run: &[Token], fields: &Fields) -> impl Iterator<Item = Box<dyn Query>> {
    let in_field = |field: Field| -> Box<dyn Query> {
        let term = |text| Term::from_field_text(field, text);
        match run {
            [word] => term_query(term(&word.text)),
            _ => {
                Box::new(PhraseQuery::new_with_offset(spaced(run).map(|(offset, text)| (offset, term(text))).collect()))
            }
        }
    };
    [(fields.names, 4.0), (fields.other_names, 2.0), (fields.prose, 1.5)]
        .map(|(field, weight)| Box::new(BoostQuery::new(in_field(field), weight)) as Box<dyn Query>)
        .into_iter()
}

fn term_query(term: Term) -> Box<dyn Query> {
    Box::new(TermQuery::new(term, IndexRecordOption::WithFreqs))
}
