//! Reading QR codes in a worker, whose script is loaded only when one of these is made.

use std::cell::RefCell;

use gloo::events::EventListener;
use js_sys::{Array, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ImageBitmap, MessageEvent, Worker};

thread_local! {
    static ADDRESS: RefCell<String> = RefCell::default();
}

pub fn set_scanner_address(address: String) {
    ADDRESS.set(address);
}

/// It reads one picture at a time.
pub struct Scanner(Worker);

impl Scanner {
    /// There is none if its script cannot be loaded.
    pub async fn start() -> Option<Self> {
        let scanner = Self(ADDRESS.with_borrow(|address| Worker::new(address).ok())?);
        scanner.next_answer().await.map(|_| scanner)
    }

    /// The text of each code in a picture. There is no list if the reader has failed.
    pub async fn read(&self, picture: ImageBitmap) -> Option<Vec<String>> {
        self.0.post_message_with_transfer(&picture, &Array::of1(&picture)).ok()?;
        self.next_answer().await
    }

    async fn next_answer(&self) -> Option<Vec<String>> {
        let mut listeners = Vec::new();
        let event = Promise::new(&mut |resolve, _| {
            for name in ["message", "error"] {
                let resolve = resolve.clone();
                let listen = move |event: &web_sys::Event| drop(resolve.call1(event, event));
                listeners.push(EventListener::once(&self.0, name, listen));
            }
        });
        let event: MessageEvent = JsFuture::from(event).await.ok()?.dyn_into().ok()?;
        event.data().dyn_into::<Array>().ok()?.iter().map(|text| text.as_string()).collect()
    }
}

impl Drop for Scanner {
    fn drop(&mut self) {
        self.0.terminate();
    }
}
