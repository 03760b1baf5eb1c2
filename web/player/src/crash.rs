//! What is shown after a panic. Yew cannot be trusted by then, so this builds its own elements.

use gloo::{
    events::EventListener,
    utils::{body, document, window},
};
use permuzzle_messages::{Language, t};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

/// Has any panic logged, and then `tell_user` called. It must come before Yew renders anything. A
/// later call replaces it.
pub fn on_panic(tell_user: impl Fn() + Send + Sync + 'static) {
    yew::set_custom_panic_hook(Box::new(move |panic| {
        log_error(&panic.to_string());
        tell_user();
    }));
}

/// Covers the app with a dialog. Its games and work are kept as they change, so a reload is safe.
pub fn cover_page(language: &Language) {
    const ID: &str = "crashed";
    if document().get_element_by_id(ID).is_none() {
        let _ =
            reload_offer("dialog", &t!(language, player_crashed), language).and_then(|dialog| {
                dialog.set_id(ID);
                dialog.set_attribute("aria-label", &t!(language, app_name))?;
                body().append_child(&dialog)?;
                dialog.unchecked_into::<HtmlDialogElement>().show_modal()
            });
    }
}

/// An element with a sentence and a Reload button.
pub fn reload_offer(tag: &str, sentence: &str, language: &Language) -> Result<Element, JsValue> {
    let offer = document().create_element(tag)?;
    let said = document().create_element("p")?;
    let button = document().create_element("button")?;
    offer.set_class_name("crashed");
    said.set_attribute("role", "alert")?;
    said.set_text_content(Some(sentence));
    button.set_class_name("primary");
    button.set_text_content(Some(&t!(language, player_reload)));
    EventListener::new(&button, "click", |_| drop(window().location().reload())).forget();
    offer.append_with_node_2(&said, &button)?;
    Ok(offer)
}
