use rqrr::PreparedImage;
use wasm_bindgen::prelude::wasm_bindgen;

/// Something in a picture that looks like a QR code.
#[wasm_bindgen(getter_with_clone)]
pub struct Sighting {
    /// What it says, or `None` if it could not be decoded.
    pub text: Option<String>,
    /// The x and then the y of each corner, in pixels.
    pub corners: Vec<i32>,
}

#[wasm_bindgen(js_name = codesIn)]
pub fn codes_in(rgba: &[u8], width: usize) -> Vec<Sighting> {
    // Green alone is near enough to brightness for black on white.
    let brightness = |x, y| rgba[4 * (y * width + x) + 1];
    let mut picture =
        PreparedImage::prepare_from_greyscale(width, rgba.len() / 4 / width, brightness);
    let grids = picture.detect_grids();
    let sightings = grids.iter().map(|grid| Sighting {
        text: grid.decode().ok().map(|(_, text)| text),
        corners: grid.bounds.iter().flat_map(|corner| [corner.x, corner.y]).collect(),
    });
    sightings.collect()
}
