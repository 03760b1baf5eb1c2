//! The solver module: a [`Service`] joined to a port.

use std::cell::{Cell, RefCell};

use js_sys::Uint8Array;
use permuzzle_solver::{PROTOCOL, Service, decode, encode};
use wasm_bindgen::prelude::*;
use web_sys::{MessageChannel, MessageEvent, MessagePort};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The loader calls [`serve`].
fn main() {}

/// Answers requests on a port, or on a worker's own scope, in turns of `turn` seconds.
#[wasm_bindgen]
pub fn serve(port: &MessagePort, turn: f64) {
    let service = RefCell::new(Service::new(|| now() / 1000.0, turn));

    // Between turns it posts to itself, which lets requests in without a timer's 4 ms wait.
    let channel = MessageChannel::new().unwrap_throw();
    let (to_self, to_page) = (channel.port2(), port.clone());
    let turn_is_posted = Cell::new(false);
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let mut service = service.borrow_mut();
        let report = if event.data().is_null() {
            turn_is_posted.replace(false);
            service.work()
        } else {
            service.receive(decode(&Uint8Array::new(&event.data()).to_vec()).unwrap_throw())
        };
        if let Some(report) = report {
            to_page.post_message(&Uint8Array::from(&encode(&report)[..])).unwrap_throw();
        }
        if service.is_busy() && !turn_is_posted.replace(true) {
            to_self.post_message(&JsValue::NULL).unwrap_throw();
        }
    })
    .into_js_value();
    channel.port1().set_onmessage(Some(on_message.unchecked_ref()));
    port.set_onmessage(Some(on_message.unchecked_ref()));
    port.post_message(&PROTOCOL.into()).unwrap_throw();
}
