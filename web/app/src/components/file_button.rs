use web_sys::{FileList, HtmlInputElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FileButtonProps {
    pub label: AttrValue,
    /// Is given the chosen files. The list is emptied once this returns.
    pub on_files: Callback<Option<FileList>>,
    #[prop_or_default]
    pub multiple: bool,
    /// The media types to offer, if not all.
    #[prop_or_default]
    pub accept: Option<AttrValue>,
}

/// A button that asks for files.
#[component]
pub fn FileButton(FileButtonProps { label, on_files, multiple, accept }: &FileButtonProps) -> Html {
    let on_files = on_files.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        on_files.emit(input.files());
        // Choosing the same file again must count as a change.
        input.set_value("");
    };
    html! {
        <label class="button">
            { label }
            <input
                class="unseen"
                type="file"
                multiple={*multiple}
                accept={accept.clone()}
                {onchange}
            />
        </label>
    }
}
