use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// Throws where there is no clipboard at all, as on a page without HTTPS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

pub async fn copy(text: &str) -> Result<(), JsValue> {
    JsFuture::from(write_text(text)?).await.map(drop)
}
