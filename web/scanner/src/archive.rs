//! The text in what a form exports: a workbook from Microsoft Forms, or a zipped CSV from Google's.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, Xlsx};
use zip::ZipArchive;

/// What a file may unzip to.
const MOST_BYTES: u64 = 50 << 20;
const TEXT_ENDINGS: [&str; 3] = [".csv", ".tsv", ".txt"];

/// Each sheet of a workbook, or each text file in a zip as its own bytes; `None` if the file is
/// damaged, locked or past the limit.
pub fn texts_in(bytes: &[u8]) -> Option<Vec<Vec<u8>>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let mut room = MOST_BYTES;
    let mut texts = Vec::new();
    // The sizes that a zip states may be false, so each file is unzipped to be measured.
    for index in 0..archive.len() {
        let file = archive.by_index(index).ok()?;
        let name = file.name().ok()?.to_lowercase();
        // A Mac adds a twin of each file, which is not text.
        let is_text =
            TEXT_ENDINGS.iter().any(|it| name.ends_with(it)) && !name.starts_with("__macosx/");
        let mut content = Vec::new();
        room = room.checked_sub(io::copy(&mut file.take(room + 1), &mut content).ok()?)?;
        texts.extend(is_text.then_some(content));
    }
    if archive.index_for_name("[Content_Types].xml").is_some() {
        sheets_in(bytes)
    } else {
        Some(texts)
    }
}

/// Each sheet as text, with a line for each row, so that a flagged code's line is its row.
fn sheets_in(bytes: &[u8]) -> Option<Vec<Vec<u8>>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).ok()?;
    let mut room = MOST_BYTES as usize;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        // A chart has no cells.
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut text = String::new();
        let mut line = 0;
        while let Some(cell) = cells.next_cell().ok()? {
            let value = match cell.get_value() {
                DataRef::String(value) => value.as_str(),
                DataRef::SharedString(value) => value,
                _ => continue,
            };
            let new_lines = (cell.get_position().0 as usize).saturating_sub(line);
            room = room.checked_sub(new_lines)?.checked_sub(value.len())?;
            line += new_lines;
            text += &"\n".repeat(new_lines);
            text += &value.replace('\n', " ");
            text.push(',');
        }
        sheets.push(text.into_bytes());
    }
    Some(sheets)
}
