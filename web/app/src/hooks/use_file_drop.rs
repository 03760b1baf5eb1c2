use wasm_bindgen::JsCast;
use web_sys::FileList;
use yew::prelude::*;

use super::use_window_event::{Priority, use_window_event};
use crate::platform::files::{self, FileText};

/// Reads a file that is dropped anywhere on the page. A dialog takes [`Priority::First`], which
/// keeps the file from the page behind it.
#[hook]
pub fn use_file_drop(priority: Priority, on_read: Callback<FileText>) {
    use_files_drop(priority, files::reading_first(on_read));
}

/// The same, for any number of files of any kind.
#[hook]
pub fn use_files_drop(priority: Priority, on_files: Callback<Option<FileList>>) {
    use_window_event("dragover", priority, Callback::from(|event| drop(claim_files(&event))));
    use_window_event("drop", priority, on_files.reform(|event| claim_files(&event)));
}

/// Stops the browser from opening dragged files itself. Dragged text is left to it.
fn claim_files(event: &Event) -> Option<FileList> {
    let dragged = event.unchecked_ref::<DragEvent>().data_transfer()?;
    if dragged.types().includes(&"Files".into(), 0) {
        event.prevent_default();
        event.stop_propagation();
    }
    dragged.files()
}
