//! The workers that help with one long proof. They end with it, which frees their memory.
//!
//! Each is the solver's own script, started again. It is sent a loan inside an array, which tells
//! that from a page's request. If one cannot start, or fails, the proof goes on without it.

use std::{cell::Cell, rc::Rc};

use js_sys::Array;
use permuzzle_engine::Portion;
use permuzzle_solver::{Loan, PROTOCOL, Service, TaskId};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use crate::bytes::{from_bytes, to_bytes};

/// The 256 MB that one solver may have, less its finder's share, is divided among the whole team.
const TEAM_BYTES: usize = 232 << 20;
/// What each worker needs besides its tables.
const WORKER_BYTES: usize = 16 << 20;
/// A browser may end a worker without a word, so one that keeps a loan this long is given up.
const LONGEST_LOAN: f64 = 3.0;

pub struct Team {
    spare_cores: usize,
    address: String,
    proof: Option<TaskId>,
    /// The helpers, or `None` until the proof has something to lend.
    helpers: Option<Vec<HelperWorker>>,
}

impl Team {
    pub fn new(spare_cores: usize, address: String) -> Self {
        Self { spare_cores, address, proof: None, helpers: None }
    }

    /// Takes back what the helpers have returned, and lends them more.
    pub fn exchange(&mut self, service: &mut Service<impl FnMut() -> f64>, now: f64) {
        let proof = service.long_proof().filter(|_| self.spare_cores > 0);
        if proof != self.proof {
            for helper in self.helpers.take().into_iter().flatten() {
                helper.end(service);
            }
            self.proof = proof;
        }
        let Some(id) = proof else { return };
        if self.helpers.is_none() {
            self.helpers = self.start_helpers(id, service);
        }
        let Some(helpers) = &mut self.helpers else { return };
        for mut helper in std::mem::take(helpers) {
            // Tables grow as a proof goes on, and then there is room for fewer helpers.
            if helper.exchange(service, helpers.len(), now) {
                helpers.push(helper);
            } else {
                helper.end(service);
            }
        }
    }

    fn start_helpers(
        &self,
        id: TaskId,
        service: &mut Service<impl FnMut() -> f64>,
    ) -> Option<Vec<HelperWorker>> {
        let sample = service.lend(id)?.portion;
        let count = self.spare_cores.min(room_for_helpers(&sample));
        service.take_back(id, sample);
        Some((0..count).map_while(|_| HelperWorker::start(&self.address, id)).collect())
    }
}

fn room_for_helpers(portion: &Portion) -> usize {
    (TEAM_BYTES / (WORKER_BYTES + portion.table_bytes())).saturating_sub(1)
}

struct HelperWorker {
    worker: Worker,
    proof: TaskId,
    state: State,
    /// What it has posted since it was last looked at. An error is left here as `undefined`.
    inbox: Rc<Cell<Option<JsValue>>>,
    _listener: Closure<dyn Fn(Event)>,
}

enum State {
    Starting,
    Idle,
    Busy { portion: Portion, since: f64 },
}

impl HelperWorker {
    fn start(address: &str, proof: TaskId) -> Option<Self> {
        let worker = Worker::new(address).ok()?;
        let inbox = Rc::new(Cell::new(None));
        let listener = Closure::<dyn Fn(Event)>::new({
            let inbox = inbox.clone();
            move |event: Event| {
                // Otherwise the page would take a helper's error for this solver's own.
                event.prevent_default();
                inbox.set(Some(event.dyn_ref().map(MessageEvent::data).unwrap_or_default()));
            }
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self { worker, proof, state: State::Starting, inbox, _listener: listener })
    }

    /// Takes in what it has posted and lends it more. Returns whether it is still of use as the
    /// `nth` helper.
    fn exchange(
        &mut self,
        service: &mut Service<impl FnMut() -> f64>,
        nth: usize,
        now: f64,
    ) -> bool {
        match (&self.state, self.inbox.take()) {
            (State::Starting, None) => return true,
            (State::Busy { since, .. }, None) => return now - since < LONGEST_LOAN,
            (State::Idle, None) => {}
            (State::Starting, Some(data)) if data.as_f64() == Some(PROTOCOL.into()) => {}
            (State::Busy { .. }, Some(data)) => match from_bytes(&data) {
                Some(left) => service.take_back(self.proof, left),
                None => return false,
            },
            _ => return false,
        }
        self.state = State::Idle;
        let Some(loan) = service.lend(self.proof) else { return true };
        let is_sent = nth < room_for_helpers(&loan.portion) && self.send(&loan);
        self.state = State::Busy { portion: loan.portion, since: now };
        is_sent
    }

    fn send(&self, loan: &Loan) -> bool {
        self.worker.post_message(&Array::of1(&to_bytes(loan))).is_ok()
    }

    /// Ends the worker. What it has on loan goes back as it was lent.
    fn end(self, service: &mut Service<impl FnMut() -> f64>) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
        if let State::Busy { portion, .. } = self.state {
            service.take_back(self.proof, portion);
        }
    }
}
