//! Where this copy of the app is.

use std::sync::atomic::{AtomicBool, Ordering};

use gloo::utils::window;
use web_sys::Url;

static IS_ONE_FILE: AtomicBool = AtomicBool::new(false);

pub fn set_is_one_file(is_one_file: bool) {
    IS_ONE_FILE.store(is_one_file, Ordering::Relaxed);
}

/// Whether this is permuzzle-offline.html, which has none of the site's other files beside it.
pub fn is_one_file() -> bool {
    IS_ONE_FILE.load(Ordering::Relaxed)
}

/// The app's address without its query, which a host may have added for its own ends.
pub fn page_address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['#', '?']).next().unwrap_or_default().into()
}

/// The address of the folder that the app is in, ending with a slash.
pub fn folder_address() -> String {
    Url::new_with_base(".", &page_address()).map(|folder| folder.href()).unwrap_or_default()
}

/// Whether links to this copy would open on no other computer.
pub fn is_local() -> bool {
    let local = ["file:", "http://127.", "http://localhost:", "http://localhost/", "http://[::1]"];
    local.iter().any(|start| page_address().starts_with(start))
}
