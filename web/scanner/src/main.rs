//! The scanner's wasm module. web/script/scanner.js runs it in a worker.

use js_sys::{Array, Uint8Array};
use permuzzle_scanner::Value;
use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen(js_name = textsIn)]
pub fn texts_in(bytes: &[u8]) -> Option<Array> {
    let texts = permuzzle_scanner::texts_in(bytes)?;
    Some(texts.iter().map(|text| Uint8Array::from(&text[..])).collect())
}

/// An .xlsx file of some rows, each an array of numbers, texts and nulls.
#[wasm_bindgen]
pub fn workbook(rows: Vec<Array>) -> Option<Vec<u8>> {
    let value = |cell: JsValue| {
        cell.as_f64()
            .map(Value::Number)
            .or(cell.as_string().map(Value::Text))
            .unwrap_or(Value::Empty)
    };
    let rows = Vec::from_iter(rows.iter().map(|row| row.iter().map(value).collect()));
    permuzzle_scanner::workbook(&rows).ok()
}
