//! Permuzzle's pages. docs/architecture.md shows how the parts fit together.
//!
//! Each module may use only those below it in this list:
//! - `pages` has a component for each [`Route`].
//! - `present` shows a slide, and may put any of the next four on it.
//! - `explore`, `robot`, `wall` and `dialogs` are large parts that pages show.
//! - `components` and `hooks` are the small ones that they share.
//! - `stores` has the state that outlives a page.
//! - `route` reads and writes addresses, and `platform` talks to the browser.
//! - `records` keeps things, for all of those.

mod app;
mod app_part;
mod components;
mod dialogs;
mod explore;
mod history;
mod hooks;
mod pages;
mod platform;
mod present;
mod records;
mod robot;
mod route;
mod router;
mod stores;
mod wall;

use app_part::app_part;

pub use app::{Host, SetLanguage, start};
pub use explore::READ_TOPIC;
pub use route::Route;
pub use stores::READ_PACKAGE;
