//! Sends requests to the solver, and passes each report to whoever started its task.

use std::{
    cell::RefCell,
    sync::atomic::{AtomicU32, Ordering},
};

use gloo::timers::callback::{Interval, Timeout};
use js_sys::{Function, Promise, Uint8Array};
use permuzzle_solver::{Failure, Finding, PROTOCOL, Report, Request, TaskId, decode, encode};
use wasm_bindgen::prelude::*;
use yew::{Callback, platform::spawn_local};

use super::connection::{Connection, Host};

const LOAD_MILLIS: u32 = 30_000;
/// A solver at work reports ten times a second. A browser may end a worker without a word, so one
/// that misses this many checks, a second apart, is taken to be dead.
const MOST_SILENT_CHECKS: u32 = 10;

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::default();
}

#[derive(Default)]
struct Client {
    finder: Option<Function>,
    connection: Option<Connection>,
    loading: Option<Loading>,
    listeners: Vec<Listener>,
    /// The timer of the checks on the solver, which runs while a report is awaited.
    checks: Option<Interval>,
    silent_checks: u32,
}

/// The state of a solver that has not yet said that it is ready.
struct Loading {
    /// The address of its script, once that has been found.
    address: String,
    waiting: Vec<Request>,
    _time_limit: Timeout,
}

struct Listener {
    id: TaskId,
    on_report: Callback<Report>,
}

/// Sets the function that is called when the solver is needed. It gives, or promises, the absolute
/// address of its script.
#[wasm_bindgen(js_name = setSolverFinder)]
pub fn set_finder(finder: Function) {
    CLIENT.with_borrow_mut(|client| client.finder = Some(finder));
}

pub(crate) fn next_task_id() -> TaskId {
    static NEXT: AtomicU32 = AtomicU32::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// Sends a request. The reports of a task that it starts go to `on_report`.
pub(crate) fn send(request: Request, on_report: &Callback<Report>) {
    CLIENT.with_borrow_mut(|client| {
        match request {
            Request::Start(id, _) => {
                client.listeners.push(Listener { id, on_report: on_report.clone() });
                client.connect();
                client.checks.get_or_insert_with(|| Interval::new(1000, check_for_life));
            }
            Request::Cancel(id) => client.listeners.retain(|listener| listener.id != id),
            Request::Finish(_) => {}
        }
        client.post(request);
    });
}

impl Client {
    fn connect(&mut self) {
        if self.connection.is_some() || self.loading.is_some() {
            return;
        }
        let _time_limit = Timeout::new(LOAD_MILLIS, || fail(Failure::SlowToLoad));
        self.loading = Some(Loading { address: String::new(), waiting: Vec::new(), _time_limit });
        let found = self.finder.as_ref().and_then(|finder| finder.call0(&JsValue::NULL).ok());
        spawn_local(async move {
            match Promise::resolve(&found.unwrap_or_default()).await {
                Ok(found) => CLIENT.with_borrow_mut(|client| client.open(found)),
                Err(_) => fail(Failure::NotDownloaded),
            }
        });
    }

    fn open(&mut self, found: JsValue) {
        let Some(loading) = self.loading.as_mut().filter(|_| self.connection.is_none()) else {
            return;
        };
        loading.address = found.as_string().unwrap_or_default();
        self.connection = Some(Connection::open(Host::FIRST, &loading.address, receive));
    }

    fn post(&mut self, request: Request) {
        match (&mut self.loading, &self.connection) {
            (Some(loading), _) => loading.waiting.push(request),
            (None, Some(connection)) => connection.post(&Uint8Array::from(&encode(&request)[..])),
            (None, None) => {}
        }
    }

    fn finish_loading(&mut self) {
        for request in self.loading.take().into_iter().flat_map(|loading| loading.waiting) {
            self.post(request);
        }
    }

    /// Tries the next host, if the solver has yet to load and there is one. Returns whether it did.
    fn try_next_host(&mut self) -> bool {
        let next = self.connection.as_ref().and_then(|connection| connection.next_host);
        let Some((host, loading)) = next.zip(self.loading.as_ref()) else { return false };
        self.connection = Some(Connection::open(host, &loading.address, receive));
        true
    }

    /// Counts a second without a report, and returns whether there have been too many.
    fn has_gone_silent(&mut self) -> bool {
        if self.listeners.is_empty() {
            self.checks = None;
        }
        let is_due = self.checks.is_some() && self.loading.is_none();
        self.silent_checks = if is_due { self.silent_checks + 1 } else { 0 };
        self.silent_checks >= MOST_SILENT_CHECKS
    }

    fn listener_for(&mut self, report: &Report) -> Option<Callback<Report>> {
        self.silent_checks = 0;
        let index = self.listeners.iter().position(|listener| listener.id == report.id)?;
        let on_report = self.listeners[index].on_report.clone();
        if report.is_last {
            self.listeners.remove(index);
        }
        Some(on_report)
    }
}

/// Takes in what the solver posts. Callbacks run outside the borrow, since they may send a request.
fn receive(data: Result<JsValue, Failure>) {
    match data {
        Ok(data) if data.as_f64() == Some(PROTOCOL.into()) => {
            CLIENT.with_borrow_mut(Client::finish_loading);
        }
        Ok(data) => deliver(&data),
        Err(failure) => {
            if !CLIENT.with_borrow_mut(Client::try_next_host) {
                fail(failure);
            }
        }
    }
}

fn deliver(data: &JsValue) {
    let bytes = data.dyn_ref().map(Uint8Array::to_vec);
    let Some(report) = bytes.and_then(|bytes| decode::<Report>(&bytes)) else {
        return fail(Failure::OtherRelease);
    };
    if let Some(on_report) = CLIENT.with_borrow_mut(|client| client.listener_for(&report)) {
        on_report.emit(report);
    }
}

fn check_for_life() {
    if CLIENT.with_borrow_mut(Client::has_gone_silent) {
        fail(Failure::WentSilent);
    }
}

fn fail(failure: Failure) {
    let listeners = CLIENT.with_borrow_mut(|client| {
        client.connection = None;
        client.loading = None;
        client.silent_checks = 0;
        std::mem::take(&mut client.listeners)
    });
    for Listener { id, on_report } in listeners {
        on_report.emit(Report::last(id, Finding::Failure(failure.clone())));
    }
}
