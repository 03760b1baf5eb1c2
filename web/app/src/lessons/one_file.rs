//! The link that saves the app as one file, or says why it cannot.

use gloo_net::http::Request;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, RequestCache};
use yew::prelude::*;

use crate::files;

const ADDRESS: &str = "permuzzle-offline.html";
/// Only the one-file app has this; a network's sign-in page, sent in its place, does not.
const MARK: &str = r#"id="permuzzle-solver""#;

#[derive(Clone, Copy, PartialEq)]
enum Download {
    Idle,
    Running,
    Failed(&'static str),
}

#[component]
pub fn OneFileDownload() -> Html {
    let download = use_state(|| Download::Idle);
    // This is the last thing on its page, so the message may appear below the screen.
    let message = use_node_ref();
    use_effect_with((*download, message.clone()), |(_, message)| {
        if let Some(message) = message.cast::<Element>() {
            message.scroll_into_view_with_bool(false);
        }
    });
    let onclick = {
        let download = download.clone();
        move |event: MouseEvent| {
            // A page in a sandbox or opened as a file can fetch nothing, but can follow the link.
            if gloo::utils::window().origin() == "null" {
                return;
            }
            // Left to itself, the browser would save any answer at all, and report no failure here.
            event.prevent_default();
            if *download != Download::Running {
                download.set(Download::Running);
                spawn_local(save(download.setter()));
            }
        }
    };
    html! {
        <>
            <div class="row">
                <a class="button" href={ADDRESS} download="" {onclick}>
                    { "Download the app as one file" }
                </a>
                <small aria-live="polite">
                    if *download == Download::Running { { "Downloading…" } }
                </small>
            </div>
            if let Download::Failed(why) = *download {
                <p ref={message} class="trouble" role="alert">{ why }</p>
            }
        </>
    }
}

async fn save(download: UseStateSetter<Download>) {
    match fetch().await {
        Ok(page) => {
            files::save("permuzzle offline", "html", "text/html", &page);
            download.set(Download::Idle);
        }
        Err(why) => download.set(Download::Failed(why)),
    }
}

async fn fetch() -> Result<String, &'static str> {
    const OFFLINE: &str = "The file could not be downloaded, because the site cannot be reached. \
        You may be offline: connect to a network, and try again.";
    const MISSING: &str = "The file could not be downloaded, because this site does not have it \
        just now. Try again later.";
    const OTHER_PAGE: &str = "The file could not be downloaded, because the network sent another \
        page in its place. Sign in to the network if it asks you to, and try again.";

    let request = Request::get(ADDRESS).cache(RequestCache::Reload);
    let response = request.send().await.map_err(|_| OFFLINE)?;
    if !response.ok() {
        return Err(MISSING);
    }
    let page = response.text().await.map_err(|_| OFFLINE)?;
    if page.contains(MARK) { Ok(page) } else { Err(OTHER_PAGE) }
}
