//! The ways to get the solver's script running. None of them needs CORS.

use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{document, window},
};
use gloo_file::{Blob, ObjectUrl};
use js_sys::{JSON, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ErrorEvent, EventTarget, MessageChannel, MessageEvent, MessagePort, Url, Worker};

#[derive(Clone, Copy)]
pub(super) enum Route {
    Worker,
    /// A worker of our own making that imports the script: for another origin, or a sandbox.
    BlobWorker,
    /// No worker at all: the solver takes short turns on the page.
    Page,
}

impl Route {
    pub(super) const FIRST: Self = Self::Worker;

    pub(super) fn next(self) -> Option<Self> {
        match self {
            Self::Worker => Some(Self::BlobWorker),
            Self::BlobWorker => Some(Self::Page),
            Self::Page => None,
        }
    }
}

/// A running solver, until it is dropped.
pub(super) struct Link {
    pub route: Route,
    /// If it could not even be started, the timer that says so.
    ends: Result<(End, [EventListener; 2]), Timeout>,
}

enum End {
    Worker {
        worker: Worker,
        /// The address of a script of our own making, which must outlast the worker's start.
        _script: Option<ObjectUrl>,
    },
    Port(MessagePort),
}

impl Link {
    /// `hear` gets each message, or a string if the solver fails; never before this returns.
    pub(super) fn open(route: Route, address: &str, hear: fn(JsValue)) -> Self {
        let listen = |(end, loader): (End, EventTarget)| {
            let speaker: &EventTarget = match &end {
                End::Worker { worker, .. } => worker,
                End::Port(port) => port,
            };
            let message = EventListener::new(speaker, "message", move |event| {
                hear(event.unchecked_ref::<MessageEvent>().data())
            });
            let error = EventListener::new(&loader, "error", move |event| {
                hear(
                    event
                        .dyn_ref()
                        .map_or("it could not be downloaded".into(), ErrorEvent::message)
                        .into(),
                )
            });
            (end, [message, error])
        };
        let refusal = |_| Timeout::new(0, move || hear("this page would not let it start".into()));
        Self { route, ends: start(route, address).map(listen).map_err(refusal) }
    }

    pub(super) fn post(&self, message: &JsValue) {
        // Bytes cannot fail to be cloned.
        let _ = match &self.ends {
            Ok((End::Worker { worker, .. }, _)) => worker.post_message(message),
            Ok((End::Port(port), _)) => port.post_message(message),
            Err(_) => Ok(()),
        };
    }
}

impl Drop for End {
    fn drop(&mut self) {
        match self {
            Self::Worker { worker, .. } => worker.terminate(),
            Self::Port(port) => port.close(),
        }
    }
}

/// Also gives what raises `error` if the script cannot be loaded.
fn start(route: Route, address: &str) -> Result<(End, EventTarget), JsValue> {
    let address = Url::new(address)?;
    let is_ours = address.protocol() == "blob:" || address.origin() == window().origin();
    let worker = |address: &str, _script: Option<ObjectUrl>| {
        let worker = Worker::new(address)?;
        Ok((End::Worker { worker: worker.clone(), _script }, worker.into()))
    };
    match route {
        Route::Worker if is_ours => worker(&address.href(), None),
        Route::Worker => Err(JsValue::NULL),
        Route::BlobWorker => {
            let quoted = String::from(JSON::stringify(&address.href().into())?);
            let code =
                format!("try{{importScripts({quoted})}}catch(why){{postMessage(String(why))}}");
            let blob = Blob::new_with_options(code.as_str(), Some("text/javascript"));
            let script = ObjectUrl::from(blob);
            worker(&script, Some(script.clone()))
        }
        Route::Page => {
            let (channel, script) = (MessageChannel::new()?, document().create_element("script")?);
            Reflect::set(&script, &"port".into(), &channel.port2())?;
            script.set_attribute("src", &address.href())?;
            // A script that has begun to load runs even once it is out of the page.
            gloo::utils::document_element().append_child(&script)?;
            script.remove();
            channel.port1().start();
            Ok((End::Port(channel.port1()), script.into()))
        }
    }
}
