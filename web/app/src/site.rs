//! Where this copy of the app is.

use std::sync::atomic::{AtomicBool, Ordering};

use gloo::utils::window;
use yew::Html;

use crate::markup::prose;

static IS_ONE_FILE: AtomicBool = AtomicBool::new(false);

pub fn set_one_file(is_one_file: bool) {
    IS_ONE_FILE.store(is_one_file, Ordering::Relaxed);
}

/// Whether this is permuzzle-offline.html, which has none of the site's other files beside it.
pub fn is_one_file() -> bool {
    IS_ONE_FILE.load(Ordering::Relaxed)
}

/// Without its query, which a host may have added for its own ends.
pub fn page_address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['#', '?']).next().unwrap_or_default().into()
}

/// A warning, if links to this copy would open nowhere else.
pub fn privacy_warning() -> Option<Html> {
    let private =
        ["file:", "http://127.", "http://localhost:", "http://localhost/", "http://[::1]"];
    private.iter().any(|start| page_address().starts_with(start)).then(|| {
        prose("~ This copy of Permuzzle is only on this computer. Put it on a web host before you share its links.")
    })
}

/// Goes to an address that begins with `#`, leaving this one a press of Back away.
pub fn go_to(address: &str) {
    let _ = window().location().set_hash(address);
}
