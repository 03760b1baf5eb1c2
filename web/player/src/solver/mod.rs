//! The page's one solver. It starts on first use, serves every board, keeps its tables, and is
//! replaced at the next request if it breaks.

mod route;

use std::{
    cell::RefCell,
    sync::atomic::{AtomicU32, Ordering},
};

use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use permuzzle_solver::{Finding, PROTOCOL, Report, Request, Task, decode, encode};
use wasm_bindgen::{JsCast, JsValue};
use yew::Callback;

use self::route::{Link, Route};

const LOAD_MILLIS: u32 = 30_000;
const OTHER_RELEASE: &str = "it is from another release; reload the page";

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::default();
}

#[derive(Default)]
struct Client {
    /// The absolute address of the solver's script.
    address: String,
    link: Option<Link>,
    /// Until the solver is ready: the requests that wait for it, and its time limit.
    loading: Option<(Vec<Request>, Timeout)>,
    listeners: Vec<(u32, Callback<Report>)>,
}

/// Work that goes on until its last report, or until this is dropped.
pub struct Job(u32);

impl Job {
    pub fn start(task: Task, on_report: &Callback<Report>) -> Self {
        let id = next_job();
        send(Request::Start(id, task), on_report);
        Self(id)
    }

    /// Lets it run to its last report.
    pub fn detach(self) {
        std::mem::forget(self);
    }

    pub fn id(&self) -> u32 {
        self.0
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        send(Request::Cancel(self.0), &Callback::noop());
    }
}

/// Gives the absolute address of the solver's script, before any work is asked for.
pub fn locate_solver(address: String) {
    CLIENT.with_borrow_mut(|client| client.address = address);
}

pub(crate) fn next_job() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// Sends a request. The reports of a job that it starts go to `on_report`.
pub(crate) fn send(request: Request, on_report: &Callback<Report>) {
    CLIENT.with_borrow_mut(|client| {
        match request {
            Request::Start(job, _) => client.listeners.push((job, on_report.clone())),
            Request::Cancel(job) => client.listeners.retain(|(other, _)| *other != job),
            Request::Finish(_) => {}
        }
        if client.link.is_none() && matches!(request, Request::Start(..)) {
            let limit = Timeout::new(LOAD_MILLIS, || fail("it took too long to load"));
            client.loading = Some((Vec::new(), limit));
            client.link = Some(Link::open(Route::FIRST, &client.address, hear));
        }
        client.post(request);
    });
}

impl Client {
    fn post(&mut self, request: Request) {
        match (&mut self.loading, &self.link) {
            (Some((waiting, _)), _) => waiting.push(request),
            (None, Some(link)) => link.post(&Uint8Array::from(&encode(&request)[..])),
            (None, None) => {}
        }
    }
}

/// Callbacks run outside the borrow, since they may send the next request.
fn hear(message: JsValue) {
    if let Some(why) = message.as_string() {
        return try_another_route(&why);
    }
    if message.as_f64() == Some(PROTOCOL.into()) {
        return CLIENT.with_borrow_mut(|client| {
            let waiting = client.loading.take().map(|(waiting, _)| waiting);
            waiting.into_iter().flatten().for_each(|request| client.post(request));
        });
    }
    let report = message.dyn_ref().and_then(|bytes: &Uint8Array| decode::<Report>(&bytes.to_vec()));
    let Some(report) = report else { return fail(OTHER_RELEASE) };
    let listener = CLIENT.with_borrow_mut(|Client { listeners, .. }| {
        let index = listeners.iter().position(|(job, _)| *job == report.job)?;
        Some(if report.is_last { listeners.remove(index).1 } else { listeners[index].1.clone() })
    });
    if let Some(listener) = listener {
        listener.emit(report);
    }
}

fn try_another_route(why: &str) {
    let rerouted = CLIENT.with_borrow_mut(|client| {
        let route = client.loading.as_ref().and(client.link.as_ref())?.route.next()?;
        client.link = Some(Link::open(route, &client.address, hear));
        Some(())
    });
    rerouted.unwrap_or_else(|| fail(why));
}

fn fail(why: &str) {
    let listeners = CLIENT.with_borrow_mut(|client| {
        (client.link, client.loading) = (None, None);
        std::mem::take(&mut client.listeners)
    });
    for (job, listener) in listeners {
        listener.emit(Report::last(job, Finding::Failure(why.into())));
    }
}
