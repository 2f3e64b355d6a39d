//! Excel workbooks: every sheet that has a header.

use std::io::{Cursor, Read};

use calamine::{DataRef, Reader, Xlsx};

use super::header::{Header, Mapping, none_found};
use super::{MOST_COLUMNS, ROWS_BEFORE_HEADER, Row, read_rows, too_wide};
use crate::exchange::batch::Batch;
use crate::exchange::spelling::tidy;
use crate::input::Refusal;

/// In megabytes, both for its files and for the text of its cells, which may repeat one string.
const LARGEST_UNPACKED: u64 = 128;

pub fn read_workbook(bytes: &[u8], mappings: &[Mapping]) -> Result<Batch, Refusal> {
    measure(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut batch, mut refusal, mut is_read) = (Batch::default(), none_found(), false);
    for name in book.sheet_names() {
        let mut rows = sheet(&mut book, &name)?;
        let found = Header::among(&rows[..rows.len().min(ROWS_BEFORE_HEADER + 1)], mappings);
        match found.map(|(header, count)| header.require(rows[count - 1].line, mappings).map(|()| (header, count))) {
            Some(Ok((header, count))) => {
                read_rows(&mut batch, &header, rows.drain(count..).map(Ok))?;
                is_read = true;
                continue;
            }
            Some(Err(cause)) => refusal = cause,
            None => {}
        }
        if !rows.is_empty() {
            batch.warn(1, "", format!("the sheet {name:?} has no header of records, and is not read"));
        }
    }
    if is_read { Ok(batch) } else { Err(refusal) }
}

fn unreadable(cause: impl std::fmt::Display) -> Refusal {
    (1, format!("this is no Excel workbook, or a damaged one: {cause}"))
}

fn too_large() -> Refusal {
    (1, format!("unpacked, this workbook is larger than the limit of {LARGEST_UNPACKED} MB; save it as CSV"))
}

/// The sizes that an archive states may be false, so it is also unpacked into nothing.
fn measure(bytes: &[u8]) -> Result<(), Refusal> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = LARGEST_UNPACKED << 20;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(unreadable)?;
        room.checked_sub(file.size()).ok_or_else(too_large)?;
        let size = std::io::copy(&mut file.take(room + 1), &mut std::io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

/// Cell by cell, since a range would be as large as its farthest cell is far.
fn sheet(book: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Vec<Row>, Refusal> {
    let mut reader = match book.worksheet_cells_reader(name) {
        Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(Vec::new()),
        reader => reader.map_err(unreadable)?,
    };
    let (mut rows, mut room) = (Vec::<Row>::new(), LARGEST_UNPACKED << 20);
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
        let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
        let Some(text) = tidy(&shown(cell.get_value(), format.map_or("", |format| &format.format_code))) else {
            continue;
        };
        let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        if column >= MOST_COLUMNS {
            return Err(too_wide(line));
        }
        if rows.last().is_none_or(|row| row.line != line) {
            rows.push(Row { line, cells: Vec::new() });
        }
        if let Some(Row { cells, .. }) = rows.last_mut() {
            let size = text.len() + (column + 1).saturating_sub(cells.len()) * size_of::<String>();
            room = room.checked_sub(size as u64).ok_or_else(too_large)?;
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
    }
    Ok(rows)
}

/// As the sheet shows it: 0.8 in a cell of percentages is `80%`.
fn shown(value: &DataRef<'_>, format: &str) -> String {
    let number = |number: f64| match format.contains('%') {
        true => format!("{}%", (number * 1e8).round() / 1e6),
        false => number.to_string(),
    };
    match value {
        DataRef::Int(whole) => number(*whole as f64),
        DataRef::Float(fraction) => number(*fraction),
        DataRef::String(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        DataRef::DateTimeIso(text) => text.trim_end_matches("T00:00:00").to_owned(),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}
