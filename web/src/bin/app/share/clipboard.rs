use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlTextAreaElement;

#[wasm_bindgen]
extern "C" {
    /// Throws where there is no clipboard at all, as on a page without HTTPS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// Copies the text area with this id. If that is refused, selects it for the user to copy.
pub async fn copy(id: &str) -> bool {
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
