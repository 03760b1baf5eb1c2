//! Files that the user opens, drops or saves.

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    timers::callback::Timeout,
    utils::{document, window},
};
use gloo_file::{Blob, ObjectUrl, futures::read_as_text};
use permuzzle_engine::limits::TEXT_BYTES;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::markup::tag;

/// A file's text, or a clause on why there is none.
pub type Opened = Result<String, &'static str>;

/// Names it after `title`, less whatever a file system might refuse.
pub fn save(title: &str, extension: &str, kind: &str, text: &str) {
    const MILLIS_TO_START: u32 = 60_000;
    let words = Vec::from_iter(
        title
            .split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty()),
    );
    let name =
        format!("{}.{extension}", if words.is_empty() { "lesson".into() } else { words.join("-") });
    let address = ObjectUrl::from(Blob::new_with_options(text, Some(kind)));
    let Ok(link) = document().create_element("a") else { return };
    let _ = link.set_attribute("href", &address).and(link.set_attribute("download", &name));
    link.unchecked_ref::<HtmlElement>().click();
    Timeout::new(MILLIS_TO_START, move || drop(address)).forget();
}

/// A button that asks for a file.
pub fn chooser(label: &str, on_open: Callback<Opened>) -> Html {
    let on_change = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            read(file, on_open.clone());
        }
        // So that choosing the same file again is a change.
        input.set_value("");
    });
    tag("label.button")
        .text(label)
        .with(tag("input.unseen").set("type", "file").on_change(on_change).into())
        .into()
}

/// Hears of files that are dropped anywhere on the page, for as long as it is kept. A listener that
/// `goes_first` keeps them from the others.
pub fn listen_to_drops(goes_first: bool, on_open: Callback<Opened>) -> [EventListener; 2] {
    let phase = if goes_first { EventListenerPhase::Capture } else { EventListenerPhase::Bubble };
    ["dragover", "drop"].map(|kind| {
        let on_open = on_open.clone();
        EventListener::new_with_options(
            &window(),
            kind,
            EventListenerOptions { phase, passive: false },
            move |event| {
                let Some(dragged) = event.unchecked_ref::<DragEvent>().data_transfer() else {
                    return;
                };
                if dragged.types().includes(&"Files".into(), 0) {
                    event.prevent_default();
                    event.stop_propagation();
                }
                if let Some(file) =
                    dragged.files().and_then(|files| files.get(0)).filter(|_| kind == "drop")
                {
                    read(file, on_open.clone());
                }
            },
        )
    })
}

fn read(file: File, on_open: Callback<Opened>) {
    spawn_local(async move { on_open.emit(text_of(&file.into()).await) });
}

/// As UTF-8, or whatever its byte-order mark says.
async fn text_of(file: &Blob) -> Opened {
    if file.size() > TEXT_BYTES as u64 {
        return Err("the file is larger than the limit of 1 MB");
    }
    let text = read_as_text(file).await.map_err(|_| "the file could not be read")?;
    if text.contains('\0') {
        return Err("the file is not plain text; save it as text or CSV");
    }
    Ok(text)
}
