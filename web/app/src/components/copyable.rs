use permuzzle_messages::t;
use permuzzle_player::{components::Button, language::use_language};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{hooks::use_keyed_state, platform::clipboard};

#[derive(PartialEq, Properties)]
pub struct CopyableProps {
    /// The label, which no other on the page may share.
    pub label: AttrValue,
    pub value: AttrValue,
}

/// Text with a Copy button. Where the clipboard is refused, the text is selected instead.
#[component]
pub fn Copyable(CopyableProps { label, value }: &CopyableProps) -> Html {
    let language = use_language();
    let area = use_node_ref();
    let was_copied = use_keyed_state::<_, Option<bool>>(value.clone());
    let copy = {
        let area = area.clone();
        let on_done = was_copied.setter();
        move |_| {
            on_done.emit(None);
            if let Some(area) = area.cast() {
                spawn_local(copy_or_select(area, on_done.reform(Some)));
            }
        }
    };
    let id = label.replace(' ', "-");
    html! {
        <div class="copyable">
            <label for={id.clone()}>{ label }</label>
            <textarea ref={area} {id} dir="auto" readonly=true spellcheck="false" {value} />
            <Button label={t!(language, copy_label, what = label.as_str())} onclick={copy}>
                { t!(language, copy) }
            </Button>
            <small aria-live="polite">
                if let Some(was_copied) = was_copied.get() {
                    { if was_copied {
                        t!(language, copy_done)
                    } else {
                        t!(language, copy_refused)
                    } }
                }
            </small>
        </div>
    }
}

async fn copy_or_select(area: HtmlTextAreaElement, on_done: Callback<bool>) {
    let was_copied = clipboard::copy(&area.value()).await.is_ok();
    if !was_copied {
        let _ = area.focus();
        area.select();
    }
    on_done.emit(was_copied);
}
