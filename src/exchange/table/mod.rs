//! Records as the rows of a spreadsheet.

mod columns;
mod delimited;
mod header;
mod row;
mod workbook;
mod write;

pub(super) use self::delimited::{has_sure_header, read_delimited};
use self::header::Header;
pub(crate) use self::header::Mapping;
pub(super) use self::workbook::read_workbook;
pub(super) use self::write::write;
use super::batch::Batch;
use crate::input::Refusal;

pub(super) const FORMAT: &str = "table";
/// A title and notes may come before the header, but no more rows than this.
const ROWS_BEFORE_HEADER: usize = 20;
const MOST_COLUMNS: usize = 1000;

/// A row that is not empty. Its cells are tidy, and an empty cell is an empty text.
struct Row {
    line: usize,
    cells: Vec<String>,
}

/// The rows that follow the header.
fn read_rows(
    batch: &mut Batch,
    header: &Header,
    rows: impl Iterator<Item = Result<Row, Refusal>>,
) -> Result<(), Refusal> {
    batch.other_columns.extend(header.extra.keys().cloned());
    let mut reader = row::Reader::new(header);
    for row in rows {
        reader.read(batch, &row?)?;
    }
    Ok(())
}

fn too_wide(line: usize) -> Refusal {
    (line, format!("this row has more than the limit of {MOST_COLUMNS} columns"))
}
