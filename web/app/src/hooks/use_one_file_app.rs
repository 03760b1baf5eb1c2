use permuzzle_messages::Message;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::platform::site;

#[derive(Clone, PartialEq)]
pub enum Download {
    Idle,
    Running,
    Failed(Message),
}

/// How the download of the one-file app stands, and a callback that starts it unless it is running.
/// `on_page` is given its text.
#[hook]
pub fn use_one_file_app(on_page: Callback<String>) -> (Download, Callback<()>) {
    let download = use_state(|| Download::Idle);
    let shown = (*download).clone();
    let start = move |()| {
        if *download != Download::Running {
            download.set(Download::Running);
            spawn_local(fetch(on_page.clone(), download.setter()));
        }
    };
    (shown, start.into())
}

async fn fetch(on_page: Callback<String>, download: UseStateSetter<Download>) {
    match site::one_file_app().await {
        Ok(page) => {
            on_page.emit(page);
            download.set(Download::Idle);
        }
        Err(why) => download.set(Download::Failed(why)),
    }
}
