//! Text with a Copy button, which still helps where the clipboard is refused.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::markup::{button, group, sends, tag};

#[wasm_bindgen]
extern "C" {
    /// Throws where there is no clipboard at all, as on a page without HTTPS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// Copies the text area with this id. If that is refused, selects it for the user to copy.
async fn copy(id: &str) -> bool {
    let Some(area) = gloo::utils::document().get_element_by_id(id) else { return false };
    let area: HtmlTextAreaElement = area.unchecked_into();
    if let Ok(written) = write_text(&area.value())
        && JsFuture::from(written).await.is_ok()
    {
        return true;
    }
    let _ = area.focus();
    area.select();
    false
}

/// No two on a page may have the same label.
pub fn copyable(label: &'static str, value: &str) -> Html {
    html! { <Copyable {label} value={value.to_string()} /> }
}

#[derive(PartialEq, Properties)]
struct CopyableProps {
    label: &'static str,
    value: String,
}

/// Whether the clipboard took it, once that has been tried.
struct Copyable(Option<bool>);

impl CopyableProps {
    fn id(&self) -> String {
        self.label.replace(' ', "-")
    }
}

impl Component for Copyable {
    /// The button is pressed, or the copy is over.
    type Message = Option<bool>;
    type Properties = CopyableProps;

    fn create(_: &Context<Self>) -> Self {
        Self(None)
    }

    fn changed(&mut self, _: &Context<Self>, _: &CopyableProps) -> bool {
        self.0 = None;
        true
    }

    fn update(&mut self, context: &Context<Self>, copied: Option<bool>) -> bool {
        self.0 = copied;
        if copied.is_none() {
            let id = context.props().id();
            context.link().send_future(async move { Some(copy(&id).await) });
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (CopyableProps { label, value }, id) = (context.props(), context.props().id());
        let area = tag("textarea").set("id", &id).set("readonly", "").set("spellcheck", "false");
        let said = match self.0 {
            Some(true) => "Copied.",
            Some(false) => "The browser would not copy it. It is selected: press Ctrl+C, or ⌘C.",
            None => "",
        };
        group(
            "div.copyable",
            vec![
                tag("label").set("for", &id).text(label).into(),
                area.field(value, Callback::noop()).into(),
                button("Copy", Some(sends(context, None)))
                    .set("aria-label", &format!("Copy {label}"))
                    .into(),
                tag("small").set("aria-live", "polite").text(said).into(),
            ],
        )
    }
}
