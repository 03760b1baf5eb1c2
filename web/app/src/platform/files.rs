//! Files that the user opens or saves.

use gloo::{timers::callback::Timeout, utils::document};
use gloo_file::{Blob, ObjectUrl, futures::read_as_text};
use permuzzle_engine::{limits::TEXT_BYTES, notation::plain_character};
use permuzzle_messages::{Message, message};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FileList, HtmlElement};
use yew::Callback;

/// A file's text, or a clause on why there is none.
pub type FileText = Result<String, Message>;

/// Names the file after `title`, less whatever a file system might refuse.
pub fn save(title: &str, extension: &str, media_type: &str, bytes: &[u8]) {
    const MILLIS_TO_START: u32 = 60_000;
    let words = title
        .split(|c| plain_character(c).is_ascii() && !plain_character(c).is_ascii_alphanumeric());
    let stem = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    let name = format!("{}.{extension}", if stem.is_empty() { "lesson" } else { &stem });
    let address = ObjectUrl::from(Blob::new_with_options(bytes, Some(media_type)));
    let Ok(link) = document().create_element("a") else { return };
    let _ = link.set_attribute("href", &address).and(link.set_attribute("download", &name));
    link.unchecked_ref::<HtmlElement>().click();
    Timeout::new(MILLIS_TO_START, move || drop(address)).forget();
}

/// A callback that reads the first of some chosen or dropped files, if there is one.
pub fn reading_first(on_read: Callback<FileText>) -> Callback<Option<FileList>> {
    reading_first_up_to(TEXT_BYTES, on_read)
}

/// The same, with another limit on its size.
pub fn reading_first_up_to(
    most_bytes: usize,
    on_read: Callback<FileText>,
) -> Callback<Option<FileList>> {
    Callback::from(move |files: Option<FileList>| {
        let on_read = on_read.clone();
        if let Some(file) = files.and_then(|files| files.get(0)) {
            spawn_local(async move { on_read.emit(text_of(&file.into(), most_bytes).await) });
        }
    })
}

/// Decodes it as UTF-8, or as whatever its byte-order mark says.
pub async fn text_of(file: &Blob, most_bytes: usize) -> FileText {
    if file.size() > most_bytes as u64 {
        return Err(message!(file_too_large, megabytes = most_bytes >> 20));
    }
    let text = read_as_text(file).await.map_err(|_| message!(file_unreadable))?;
    if text.contains('\0') {
        return Err(message!(file_not_text));
    }
    Ok(text)
}
