//! Permuzzle's pages. docs/architecture.md shows how the parts fit together.
//!
//! Each module may use only those below it in this list:
//! - `loading` stands in for the pages until the app has arrived.
//! - `pages` has a component for each [`Route`].
//! - `present` shows a slide, and may put any of the next three on it.
//! - `explore`, `robot` and `dialogs` are large parts that pages show.
//! - `components` and `hooks` are the small ones that they share.
//! - `stores` has the state that outlives a page.
//! - `route` reads and writes addresses, and `platform` talks to the browser.
//! - `records` keeps things, for all of those.

mod app;
mod components;
mod dialogs;
mod explore;
mod history;
mod hooks;
mod loading;
mod pages;
mod platform;
mod present;
mod records;
mod robot;
mod route;
mod router;
mod stores;

pub use app::{App, AppProps};
pub use explore::EmbeddedTopic;
pub use loading::{EarlyBoard, Shell, shells};
pub use platform::{
    languages::set_language_picker, scanner::set_scanner_address, site::set_one_file_page,
};
pub use route::{Route, Topic, TopicInputs};
