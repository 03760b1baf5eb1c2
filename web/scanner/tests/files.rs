use std::io::{Cursor, Write};

use calamine::{Data, Reader, Xlsx};
use permuzzle_scanner::{Value, texts_in, workbook};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        zip.start_file(*name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn text(text: &str) -> Value {
    Value::Text(text.into())
}

#[test]
fn a_workbook_has_typed_cells_and_no_formula() {
    let bytes = workbook(&[vec![text("=1+1"), Value::Empty, Value::Number(4.0), text("007")]]);
    let mut read = Xlsx::new(Cursor::new(bytes.unwrap())).unwrap();
    let cells = [Data::from("=1+1"), Data::Empty, Data::Float(4.0), Data::from("007")];
    assert_eq!(read.worksheet_range("Sheet1").unwrap().rows().next(), Some(&cells[..]));
    assert!(read.worksheet_formula("Sheet1").unwrap().is_empty());
}

#[test]
fn a_forms_workbook_is_a_line_for_each_row() {
    let rows = [vec![text("Code")], vec![], vec![Value::Number(1.0), text("A\nB"), text("PZ3-C")]];
    assert_eq!(texts_in(&workbook(&rows).unwrap()), Some(vec![b"Code,\n\nA B,PZ3-C,".into()]));
}

#[test]
fn a_zip_gives_its_text_files_and_nothing_else() {
    let zip = zipped(&[("Form.CSV", b"a,b"), ("photo.jpg", b"?"), ("__MACOSX/._Form.csv", b"\0")]);
    assert_eq!(texts_in(&zip), Some(vec![b"a,b".into()]));
    assert_eq!(texts_in(&zip[..zip.len() / 2]), None);
}

#[test]
fn a_zip_past_the_limit_is_refused() {
    assert_eq!(texts_in(&zipped(&[("large.csv", &vec![0; 51 << 20])])), None);
}
