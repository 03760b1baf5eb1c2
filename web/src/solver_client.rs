//! The page's one worker. It starts on first use, keeps its tables from board to board, and is
//! replaced at the next request if it breaks.

use std::cell::RefCell;

use gloo::{events::EventListener, timers::callback::Timeout};
use permuzzle_solver::{PROTOCOL, Reply, Request};
use wasm_bindgen::JsCast;
use web_sys::{ErrorEvent, MessageEvent, Worker};
use yew::Callback;

const LOAD_MILLIS: u32 = 30_000;

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
}

struct Connection {
    worker: Worker,
    on_reply: Callback<Reply>,
    /// Until the worker is ready: the requests that wait for it, and its time limit.
    loading: Option<(Vec<Request>, Timeout)>,
    _listeners: [EventListener; 2],
}

/// Sends a request. Replies go to the callback of the latest one.
pub(crate) fn send(request: Request, on_reply: &Callback<Reply>) {
    let sent = CONNECTION.with_borrow_mut(|connection| {
        if connection.is_none() && matches!(request, Request::Solve(_)) {
            *connection = Some(Connection::open()?);
        }
        if let Some(connection) = connection {
            connection.on_reply = on_reply.clone();
            connection.post(request);
        }
        Some(())
    });
    if sent.is_none() {
        on_reply.emit(Reply::Failed("this browser would not start a worker".into()));
    }
}

impl Connection {
    fn open() -> Option<Self> {
        let worker = Worker::new("worker.js").ok()?;
        let message = EventListener::new(&worker, "message", |event| {
            let reply =
                serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data());
            receive(reply.unwrap_or_else(|_| Reply::Failed(OTHER_RELEASE.into())));
        });
        let error = EventListener::new(&worker, "error", |event| {
            let why =
                event.dyn_ref().map_or("it could not be downloaded".into(), ErrorEvent::message);
            receive(Reply::Failed(why));
        });
        let limit =
            Timeout::new(LOAD_MILLIS, || receive(Reply::Failed("it took too long to load".into())));
        Some(Self {
            worker,
            on_reply: Callback::noop(),
            loading: Some((Vec::new(), limit)),
            _listeners: [message, error],
        })
    }

    fn post(&mut self, request: Request) {
        if let Some((waiting, _)) = &mut self.loading {
            waiting.push(request);
        } else if let Ok(message) = serde_wasm_bindgen::to_value(&request) {
            // Plain data cannot fail to be cloned.
            let _ = self.worker.post_message(&message);
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

const OTHER_RELEASE: &str = "it is from another release; reload the page";

fn receive(reply: Reply) {
    let delivery = CONNECTION.with_borrow_mut(|slot| {
        let connection = slot.as_mut()?;
        let reply = match reply {
            Reply::Ready(PROTOCOL) => {
                let (waiting, _) = connection.loading.take()?;
                waiting.into_iter().for_each(|request| connection.post(request));
                return None;
            }
            Reply::Ready(_) => Reply::Failed(OTHER_RELEASE.into()),
            reply => reply,
        };
        let on_reply = connection.on_reply.clone();
        if matches!(reply, Reply::Failed(_)) {
            *slot = None;
        }
        Some((on_reply, reply))
    });
    // Outside the borrow, since the callback may send the next request.
    if let Some((on_reply, reply)) = delivery {
        on_reply.emit(reply);
    }
}
