//! The solver module: a [`Service`] joined to a port.

mod bytes;
mod team;

use std::cell::{Cell, RefCell};

use js_sys::Array;
use permuzzle_solver::{HelperService, PROTOCOL, Service};
use wasm_bindgen::prelude::*;
use web_sys::{MessageChannel, MessageEvent, MessagePort};

use self::{
    bytes::{from_bytes, to_bytes},
    team::Team,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn seconds() -> f64 {
    now() / 1000.0
}

/// The loader calls [`serve`].
fn main() {}

/// Answers requests on a port, or on a worker's own scope, in turns of `turn` seconds. For a long
/// proof it may start some `helpers`, which are workers that run the script at `address`.
#[wasm_bindgen]
pub fn serve(port: &MessagePort, turn: f64, helpers: usize, address: String) {
    let service = RefCell::new(Service::new(seconds, turn));
    let team = RefCell::new(Team::new(helpers, address));
    let helping = RefCell::new(HelperService::default());

    // Between turns it posts to itself, which lets requests in without a timer's 4 ms wait.
    let channel = MessageChannel::new().unwrap_throw();
    let (to_self, to_page) = (channel.port2(), port.clone());
    let turn_is_posted = Cell::new(false);
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let data = event.data();
        if let Some(loan) = data.dyn_ref::<Array>() {
            let loan = from_bytes(&loan.get(0)).unwrap_throw();
            let left = helping.borrow_mut().search(loan, &mut seconds);
            return to_page.post_message(&to_bytes(&left)).unwrap_throw();
        }
        let mut service = service.borrow_mut();
        let report = if data.is_null() {
            turn_is_posted.replace(false);
            service.work()
        } else {
            service.receive(from_bytes(&data).unwrap_throw())
        };
        if let Some(report) = report {
            to_page.post_message(&to_bytes(&report)).unwrap_throw();
        }
        team.borrow_mut().exchange(&mut service, seconds());
        if service.is_busy() && !turn_is_posted.replace(true) {
            to_self.post_message(&JsValue::NULL).unwrap_throw();
        }
    })
    .into_js_value();
    channel.port1().set_onmessage(Some(on_message.unchecked_ref()));
    port.set_onmessage(Some(on_message.unchecked_ref()));
    port.post_message(&PROTOCOL.into()).unwrap_throw();
}
