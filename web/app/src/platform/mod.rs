//! Everything that is asked of the browser, apart from drawing. Nothing here renders.

pub mod address_bar;
pub mod camera;
pub mod clipboard;
pub mod dates;
pub mod files;
pub mod full_screen;
pub mod languages;
pub mod lms;
pub mod random;
pub mod scanner;
pub mod site;
pub mod site_address;
pub mod storage;
