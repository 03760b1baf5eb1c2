//! What Results needs only now and then: QR codes in a picture, the text in a form's zip or
//! workbook, and a workbook of marks. It runs in a worker, which is loaded on demand.

mod archive;
mod picture;
mod workbook;

pub use archive::texts_in;
pub use picture::{Sighting, codes_in};
pub use workbook::{Value, workbook};
