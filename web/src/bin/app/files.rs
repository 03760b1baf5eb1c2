//! Files that the user opens, drops or saves.

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    timers::callback::Timeout,
    utils::{document, window},
};
use js_sys::{Array, Uint8Array};
use permuzzle_engine::limits::TEXT_BYTES;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlElement, HtmlInputElement, Url};
use yew::prelude::*;

use crate::markup::tag;

/// A file's text, or a clause on why there is none.
pub type Opened = Result<String, &'static str>;

/// The address of a file in memory, which lasts as long as this does.
pub struct FileAddress(pub String);

impl FileAddress {
    pub fn of(bytes: &[u8], kind: &str) -> Result<Self, JsValue> {
        let (parts, options) = (Array::of1(&Uint8Array::from(bytes)), BlobPropertyBag::new());
        options.set_type(kind);
        Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(
            &parts, &options,
        )?)
        .map(Self)
    }

    pub fn of_svg(svg: &str) -> Result<Self, JsValue> {
        Self::of(svg.as_bytes(), "image/svg+xml")
    }
}

impl Drop for FileAddress {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.0);
    }
}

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
    let (Ok(address), Ok(link)) =
        (FileAddress::of(text.as_bytes(), kind), document().create_element("a"))
    else {
        return;
    };
    let _ = link.set_attribute("href", &address.0).and(link.set_attribute("download", &name));
    link.unchecked_ref::<HtmlElement>().click();
    Timeout::new(MILLIS_TO_START, move || drop(address)).forget();
}

/// A button that asks for a file.
pub fn chooser(label: &str, on_open: Callback<Opened>) -> Html {
    let on_change = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            read(&file, on_open.clone());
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
                    read(&file, on_open.clone());
                }
            },
        )
    })
}

/// As UTF-8, or whatever its byte-order mark says.
fn read(file: &File, on_open: Callback<Opened>) {
    const UNREAD: &str = "the file could not be read";
    if file.size() > TEXT_BYTES as f64 {
        return on_open.emit(Err("the file is larger than the limit of 1 MB"));
    }
    let Ok(reader) =
        FileReader::new().and_then(|reader| reader.read_as_text(file).map(|()| reader))
    else {
        return on_open.emit(Err(UNREAD));
    };
    let finished = reader.clone();
    let on_end = Closure::once_into_js(move || {
        on_open.emit(match finished.result().ok().and_then(|text| text.as_string()) {
            Some(text) if text.contains('\0') => {
                Err("the file is not plain text; save it as text or CSV")
            }
            text => text.ok_or(UNREAD),
        })
    });
    reader.set_onloadend(Some(on_end.unchecked_ref()));
}
