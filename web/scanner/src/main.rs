//! The QR reader's wasm module. web/script/scanner.js runs it in a worker.

use rqrr::PreparedImage;
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

/// The text of each QR code that can be read in a picture.
#[wasm_bindgen(js_name = readCodes)]
pub fn read_codes(rgba: &[u8], width: usize) -> Vec<String> {
    // Green alone is near enough to brightness for black on white.
    let brightness = |x, y| rgba[4 * (y * width + x) + 1];
    let mut picture =
        PreparedImage::prepare_from_greyscale(width, rgba.len() / 4 / width, brightness);
    picture.detect_grids().iter().filter_map(|grid| Some(grid.decode().ok()?.1)).collect()
}
