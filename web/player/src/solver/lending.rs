//! Lets another wasm module on the page use this one's solver, so that there is only one worker.

use gloo::events::EventListener;
use js_sys::Uint8Array;
use permuzzle_solver::{PROTOCOL, Report, Request, TaskId, decode, encode};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, MessagePort};
use yew::Callback;

use super::client::send;

/// This bit tells the borrower's tasks from our own, since both count from 1.
const BORROWED: TaskId = 1 << 31;

/// Answers on a port as the solver itself would.
pub fn lend(port: MessagePort) {
    let reply = Callback::from({
        let port = port.clone();
        move |report: Report| {
            let bytes = encode(&Report { id: report.id & !BORROWED, ..report });
            let _ = port.post_message(&Uint8Array::from(&bytes[..]));
        }
    });
    let listener = EventListener::new(&port, "message", move |event| {
        let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
        if let Some(mut request) = decode(&bytes) {
            let (Request::Start(id, _) | Request::Finish(id) | Request::Cancel(id)) = &mut request;
            *id |= BORROWED;
            send(request, &reply);
        }
    });
    listener.forget();
    port.start();
    let _ = port.post_message(&PROTOCOL.into());
}
