//! Puts matches in order: by BM25, then by date, then by id.

use tantivy::collector::TopDocs;
use tantivy::collector::sort_key::{SortBySimilarityScore, SortByStaticFastValue, SortByString};
use tantivy::query::{Bm25StatisticsProvider, Query, TermQuery};
use tantivy::schema::{Field, IndexRecordOption};
use tantivy::{DocAddress, Order, Searcher, Term};

use super::index::{FIRST_DAY, Fields, ID, LAST_DAY};

const USUAL_WORDS_OF_NAMES: u64 = 10;
const USUAL_WORDS_OF_PROSE: u64 = 200;

pub(super) fn best(
    searcher: &Searcher,
    fields: &Fields,
    query: &dyn Query,
    count: usize,
) -> tantivy::Result<Vec<DocAddress>> {
    if count == 0 {
        return Ok(Vec::new());
    }
    let earliest = |day| (SortByStaticFastValue::<i64>::for_field(day), Order::Asc);
    let by_id = (SortByString::for_field(ID), Order::Asc);
    let order = ((SortBySimilarityScore, Order::Desc), earliest(FIRST_DAY), earliest(LAST_DAY), by_id);
    let collector = TopDocs::with_limit(count).order_by(order);
    let found = searcher.search_with_statistics_provider(query, &collector, &LiveStatistics { searcher, fields })?;
    Ok(found.into_iter().map(|(_, address)| address).collect())
}

/// Tantivy's own figures count deleted documents, so the ranking would depend on a cache's history.
struct LiveStatistics<'a> {
    searcher: &'a Searcher,
    fields: &'a Fields,
}

impl Bm25StatisticsProvider for LiveStatistics<'_> {
    fn total_num_tokens(&self, field: Field) -> tantivy::Result<u64> {
        let holds_names = field == self.fields.names || field == self.fields.other_names;
        Ok(self.searcher.num_docs() * if holds_names { USUAL_WORDS_OF_NAMES } else { USUAL_WORDS_OF_PROSE })
    }

    fn total_num_docs(&self) -> tantivy::Result<u64> {
        Ok(self.searcher.num_docs())
    }

    fn doc_freq(&self, term: &Term) -> tantivy::Result<u64> {
        Ok(TermQuery::new(term.clone(), IndexRecordOption::Basic).count(self.searcher)? as u64)
    }
}
