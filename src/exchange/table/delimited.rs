//! CSV and TSV, with whichever separator gives the best header.

use super::header::{Header, Mapping, none_found};
use super::{MOST_COLUMNS, ROWS_BEFORE_HEADER, Row, read_rows, too_wide};
use crate::exchange::batch::Batch;
use crate::exchange::spelling::tidy;
use crate::input::{LARGEST_FILE, Refusal};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// Enough for a header and all that may come before it.
const BYTES_SAMPLED: usize = 1 << 18;
/// The csv crate ends an open quotation at the end of the file without a word. This last line, which
/// no decoded text holds, is then swallowed and so betrays it.
const END: &str = "\0";

/// Whether the very first row is a header.
pub fn has_sure_header(text: &str) -> bool {
    let is_header = |row: &Row| {
        Header::of(&row.cells, &[]).fields.len() > 1 && !row.cells.iter().any(|cell| cell.contains("DLP.Evidence"))
    };
    SEPARATORS.into_iter().any(|separator| first_rows(text, separator).first().is_some_and(is_header))
}

pub fn read_delimited(text: &str, mappings: &[Mapping]) -> Result<Batch, Refusal> {
    let headers = SEPARATORS.into_iter().filter_map(|separator| {
        let rows = first_rows(text, separator);
        Header::among(&rows, mappings).map(|(header, count)| (header, rows[count - 1].line, count, separator))
    });
    let best = headers.min_by_key(|(header, ..)| std::cmp::Reverse((header.fields.len(), header.cells.len())));
    let (header, line, count, separator) = best.ok_or_else(|| {
        let is_wide =
            |line: &str| SEPARATORS.iter().any(|&it| line.bytes().filter(|&byte| byte == it).count() >= MOST_COLUMNS);
        if text.lines().next().is_some_and(is_wide) { too_wide(1) } else { none_found() }
    })?;
    header.require(line, mappings)?;
    let mut batch = Batch::default();
    let fits = |row: Row| match row.cells.len() > header.cells.len() {
        true => {
            let counts = format!("this row has {} cells, and the header {}", row.cells.len(), header.cells.len());
            Err((row.line, format!("{counts}; put quotes round a cell that holds {:?}", char::from(separator))))
        }
        false => Ok(row),
    };
    read_rows(&mut batch, &header, rows(text, separator).skip(count).map(|row| row.and_then(fits)))?;
    Ok(batch)
}

fn first_rows(text: &str, separator: u8) -> Vec<Row> {
    let sample = &text[..text.floor_char_boundary(BYTES_SAMPLED)];
    rows(sample, separator).map_while(Result::ok).take(ROWS_BEFORE_HEADER + 1).collect()
}

/// Without the empty rows, and without the empty cells that end a row.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Result<Row, Refusal>> {
    let ended = std::io::Read::chain(text.as_bytes(), std::io::Cursor::new(format!("\n{END}")));
    let reader = csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(ended);
    let row = move |record: csv::Result<csv::StringRecord>| {
        let record =
            record.map_err(|error| (error.position().map_or(1, |at| at.line() as usize), error.to_string()))?;
        // A record's position is that of any empty lines before it.
        let line = record.position().map_or(1, |at| {
            let after = text.as_bytes().get(at.byte() as usize..).unwrap_or_default();
            at.line() as usize + after.iter().take_while(|&&byte| byte == b'\n').count()
        });
        if record.iter().any(|cell| cell.ends_with(END) && cell != END) {
            return Err((line, "a quotation that begins in this row is never closed; the file may be cut off".into()));
        }
        let used = record.len() - record.iter().rev().take_while(|&cell| cell.trim().is_empty() || cell == END).count();
        if used > MOST_COLUMNS {
            return Err(too_wide(line));
        } else if record.as_slice().len() as u64 > LARGEST_FILE << 20 {
            return Err((line, format!("this row is larger than the limit of {LARGEST_FILE} MB for a record")));
        }
        Ok(Row { line, cells: record.iter().take(used).map(|cell| tidy(cell).unwrap_or_default()).collect() })
    };
    reader.into_records().map(row).filter(|row| !row.as_ref().is_ok_and(|row| row.cells.is_empty()))
}
