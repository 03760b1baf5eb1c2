//! The one-file app, and how this page was opened.

use std::cell::RefCell;

use gloo::utils::window;
use gloo_net::http::Request;
use js_sys::JsString;
use permuzzle_messages::{Message, message};
use wasm_bindgen::JsCast;
use web_sys::{NavigationType, PerformanceNavigationTiming, RequestCache};

pub const ONE_FILE_ADDRESS: &str = "permuzzle-offline.html";

thread_local! {
    /// The one-file app's text. It is megabytes long, so it stays in JavaScript until it is wanted.
    static ONE_FILE_PAGE: RefCell<Option<JsString>> = RefCell::default();
}

pub fn set_one_file_page(page: Option<JsString>) {
    ONE_FILE_PAGE.set(page);
}

/// Whether this is permuzzle-offline.html, which has none of the site's other files beside it.
pub fn is_one_file() -> bool {
    ONE_FILE_PAGE.with_borrow(Option::is_some)
}

/// The text of permuzzle-offline.html, or a sentence on why it cannot be had.
pub async fn one_file_app() -> Result<String, Message> {
    /// A text that the one-file app has, and a network's sign-in page sent in its place does not.
    const MARK: &str = r#"id="permuzzle-one-file""#;
    if let Some(page) = ONE_FILE_PAGE.with_borrow(|page| page.as_ref().map(String::from)) {
        return Ok(page);
    }
    let request = Request::get(ONE_FILE_ADDRESS).cache(RequestCache::Reload);
    let response = request.send().await.map_err(|_| message!(one_file_offline))?;
    if !response.ok() {
        return Err(message!(one_file_missing));
    }
    let page = response.text().await.map_err(|_| message!(one_file_offline))?;
    if page.contains(MARK) { Ok(page) } else { Err(message!(one_file_other_page)) }
}

/// Whether this page has been reloaded, and not opened afresh.
pub fn was_reloaded() -> bool {
    let entries = window().performance().map(|it| it.get_entries_by_type("navigation"));
    let entry = entries.and_then(|it| it.get(0).dyn_into::<PerformanceNavigationTiming>().ok());
    entry.is_some_and(|entry| entry.type_() == NavigationType::Reload)
}
