//! The ways to get the solver's script running. None of them needs CORS.

use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{document, document_element, window},
};
use gloo_file::{Blob, ObjectUrl};
use js_sys::{JSON, Reflect};
use permuzzle_solver::Failure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ErrorEvent, EventTarget, MessageChannel, MessageEvent, MessagePort, Url, Worker};

/// Where the solver runs. Each is tried if the one before it fails.
#[derive(Clone, Copy)]
pub(super) enum Host {
    Worker,
    /// A worker of our own making that imports the script: for another origin, or a sandbox.
    BlobWorker,
    /// No worker at all: the solver takes short turns on the page.
    Page,
}

impl Host {
    pub(super) const FIRST: Self = Self::Worker;

    fn next(self) -> Option<Self> {
        match self {
            Self::Worker => Some(Self::BlobWorker),
            Self::BlobWorker => Some(Self::Page),
            Self::Page => None,
        }
    }
}

/// Is given whatever the solver posts, or the reason that it has failed.
type Receiver = fn(Result<JsValue, Failure>);

/// A running solver, until this is dropped.
pub(super) struct Connection {
    /// What to try if this one fails to load.
    pub next_host: Option<Host>,
    state: State,
}

enum State {
    Open {
        channel: Channel,
        _listeners: [EventListener; 2],
    },
    /// The solver could not even be started, and the timer is about to say so.
    Refused {
        _timer: Timeout,
    },
}

enum Channel {
    Worker {
        worker: Worker,
        /// The address of a script of our own making, which must outlast the worker's start.
        _script: Option<ObjectUrl>,
    },
    Page {
        port: MessagePort,
        script: web_sys::Element,
    },
}

impl Connection {
    /// Starts a solver on a host. `receive` is never called before this returns.
    pub(super) fn open(host: Host, address: &str, receive: Receiver) -> Self {
        let state = match Channel::open(host, address) {
            Ok(channel) => State::Open { _listeners: channel.listen(receive), channel },
            Err(_) => State::Refused {
                _timer: Timeout::new(0, move || receive(Err(Failure::NotAllowedToStart))),
            },
        };
        Self { next_host: host.next(), state }
    }

    pub(super) fn post(&self, bytes: &JsValue) {
        let State::Open { channel, .. } = &self.state else { return };
        // Posting fails only for what cannot be cloned, and bytes can.
        let _ = match channel {
            Channel::Worker { worker, .. } => worker.post_message(bytes),
            Channel::Page { port, .. } => port.post_message(bytes),
        };
    }
}

impl Channel {
    fn open(host: Host, address: &str) -> Result<Self, JsValue> {
        let address = Url::new(address)?;
        let is_same_origin = address.protocol() == "blob:" || address.origin() == window().origin();
        match host {
            Host::Worker if is_same_origin => {
                Ok(Self::Worker { worker: Worker::new(&address.href())?, _script: None })
            }
            Host::Worker => Err(JsValue::NULL),
            Host::BlobWorker => {
                let quoted = String::from(JSON::stringify(&address.href().into())?);
                let code =
                    format!("try{{importScripts({quoted})}}catch(why){{postMessage(String(why))}}");
                let blob = Blob::new_with_options(code.as_str(), Some("text/javascript"));
                let script = ObjectUrl::from(blob);
                Ok(Self::Worker { worker: Worker::new(&script)?, _script: Some(script) })
            }
            Host::Page => {
                let ports = MessageChannel::new()?;
                let script = document().create_element("script")?;
                Reflect::set(&script, &"port".into(), &ports.port2())?;
                script.set_attribute("src", &address.href())?;
                // A script that has begun to load runs even once it is out of the page.
                document_element().append_child(&script)?;
                script.remove();
                ports.port1().start();
                Ok(Self::Page { port: ports.port1(), script })
            }
        }
    }

    fn listen(&self, receive: Receiver) -> [EventListener; 2] {
        let (sender, loader): (&EventTarget, &EventTarget) = match self {
            Self::Worker { worker, .. } => (worker, worker),
            Self::Page { port, script } => (port, script),
        };
        let on_message = EventListener::new(sender, "message", move |event| {
            let data = event.unchecked_ref::<MessageEvent>().data();
            receive(match data.as_string() {
                None => Ok(data),
                Some(why) => Err(Failure::Crashed(why)),
            });
        });
        let on_error = EventListener::new(loader, "error", move |event| {
            let crash = event.dyn_ref().map(ErrorEvent::message).map(Failure::Crashed);
            receive(Err(crash.unwrap_or(Failure::NotDownloaded)));
        });
        [on_message, on_error]
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        match self {
            Self::Worker { worker, .. } => worker.terminate(),
            Self::Page { port, .. } => port.close(),
        }
    }
}
