//! The link that saves the app as one file, or says why it cannot.

use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use web_sys::Element;
use yew::prelude::*;

use crate::{
    hooks::{Download, use_one_file_app},
    platform::{files, site},
};

#[component]
pub fn OneFileDownload() -> Html {
    let language = use_language();
    let save =
        |page: String| files::save("permuzzle offline", "html", "text/html", page.as_bytes());
    let (download, start) = use_one_file_app(save.into());
    // The message may appear below the screen.
    let error_text = use_node_ref();
    use_effect_with((download.clone(), error_text.clone()), |(_, error_text)| {
        if let Some(element) = error_text.cast::<Element>() {
            element.scroll_into_view_with_bool(false);
        }
    });
    let onclick = move |event: MouseEvent| {
        // A page in a sandbox or opened as a file can fetch nothing, but can follow the link.
        if gloo::utils::window().origin() == "null" && !site::is_one_file() {
            return;
        }
        // Left to itself, the browser would save any answer at all, and report no failure here.
        event.prevent_default();
        start.emit(());
    };
    html! {
        <>
            <div class="row">
                <a class="button" href={site::ONE_FILE_ADDRESS} download="" {onclick}>
                    { t!(language, one_file_download) }
                </a>
                <small aria-live="polite">
                    if download == Download::Running { { t!(language, one_file_downloading) } }
                </small>
            </div>
            if let Download::Failed(why) = &download {
                <p ref={error_text} class="trouble" role="alert">{ why.text(language) }</p>
            }
        </>
    }
}
