use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::platform::files::{self, FileText};

#[derive(PartialEq, Properties)]
pub struct FileButtonProps {
    pub label: AttrValue,
    pub on_read: Callback<FileText>,
}

/// A button that asks for a file, and reads it.
#[component]
pub fn FileButton(FileButtonProps { label, on_read }: &FileButtonProps) -> Html {
    let on_read = on_read.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        files::read_first(input.files(), on_read.clone());
        // Choosing the same file again must count as a change.
        input.set_value("");
    };
    html! {
        <label class="button">{ label }<input class="unseen" type="file" {onchange} /></label>
    }
}
