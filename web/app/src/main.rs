//! The wasm module of both the app and the element. It is split into parts, and what is exported here
//! and by the element's crate is the core that every page loads.

use js_sys::{Function, JsString};
use permuzzle_app::{Host, READ_TOPIC, SetLanguage};
use permuzzle_messages::Message;
use permuzzle_player::{language, part};
use wasm_bindgen::prelude::*;

fn main() {}

part!(static START: fn(Host) -> SetLanguage = permuzzle_app::start, in app);

fn js_error(error: Message) -> JsError {
    JsError::new(&error.to_string())
}

#[wasm_bindgen]
pub struct RunningApp(SetLanguage);

#[wasm_bindgen]
impl RunningApp {
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&mut self, code: &str) {
        self.0(language::of_code(code));
    }
}

/// Starts the app, for web/script/app/main.js. [`Host`] says what the arguments are.
#[wasm_bindgen(js_name = startApp)]
pub async fn start_app(
    language: String,
    pick_language: Function,
    scanner_address: String,
    one_file_page: Option<JsString>,
    is_package: bool,
) -> Result<RunningApp, JsError> {
    let start = START.load().await.map_err(js_error)?;
    if is_package {
        permuzzle_app::READ_PACKAGE.load().await.map_err(js_error)?;
    }
    let language = language::of_code(&language);
    Ok(RunningApp(start(Host { language, pick_language, scanner_address, one_file_page })))
}

/// Lets the element show topics.
#[wasm_bindgen(js_name = loadTopics)]
pub async fn load_topics() -> Result<(), JsError> {
    permuzzle_element::set_topic_reader(READ_TOPIC.load().await.map_err(js_error)?);
    Ok(())
}
