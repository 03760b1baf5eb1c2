//! The Web Worker: a [`Service`] joined to `postMessage`.

use std::cell::{Cell, RefCell};

use permuzzle_solver::{PROTOCOL, Reply, Service};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let performance = scope.performance().unwrap_throw();
    let service = RefCell::new(Service::new(move || performance.now() / 1000.0));

    // Between turns the worker posts to itself, which lets requests in without a timer's 4 ms wait.
    let channel = MessageChannel::new().unwrap_throw();
    let (to_self, to_page) = (channel.port2(), scope.clone());
    let turn_is_posted = Cell::new(false);
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let mut service = service.borrow_mut();
        let reply = if event.data().is_null() {
            turn_is_posted.replace(false);
            service.work()
        } else {
            match serde_wasm_bindgen::from_value(event.data()) {
                Ok(request) => service.receive(request),
                Err(error) => Some(Reply::Failed(error.to_string())),
            }
        };
        reply.inspect(|reply| post(&to_page, reply));
        if service.is_busy() && !turn_is_posted.replace(true) {
            to_self.post_message(&JsValue::NULL).unwrap_throw();
        }
    })
    .into_js_value();
    channel.port1().set_onmessage(Some(on_message.unchecked_ref()));
    scope.set_onmessage(Some(on_message.unchecked_ref()));
    post(&scope, &Reply::Ready(PROTOCOL));
}

fn post(scope: &DedicatedWorkerGlobalScope, reply: &Reply) {
    scope.post_message(&serde_wasm_bindgen::to_value(reply).unwrap_throw()).unwrap_throw();
}
