//! Reads and rewrites the part of the address from its `#`.

use std::{cell::RefCell, rc::Rc};

use gloo::{timers::callback::Timeout, utils::window};
use wasm_bindgen::JsValue;

use crate::{
    records::{Plain, Records},
    route::{in_language, language_of},
};

/// How many writes go straight through, before the rest are spaced out. Browsers ignore or refuse a
/// page that rewrites its address too often: Safari allows 100 times in 30 seconds.
const BURST: f64 = 20.0;
const MILLIS_A_WRITE: f64 = 400.0;

/// A handle that is cheap to clone.
#[derive(Clone)]
pub struct AddressBar(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    records: Records,
    /// What was last read or written.
    known: String,
    note: String,
    /// When the writes so far would end, had they been made at the allowed rate.
    busy_until: f64,
    waiting: Option<Box<dyn Fn() -> String>>,
    timer: Option<Timeout>,
}

impl AddressBar {
    pub fn new(records: Records) -> Self {
        Self(Rc::new(State { records, ..State::default() }.into()))
    }

    /// The address, or what it was about to become when it was left.
    pub fn read(&self) -> String {
        self.close();
        let mut state = self.0.borrow_mut();
        state.known = hash();
        let note = window().history().and_then(|history| history.state());
        state.note = note.ok().and_then(|note| note.as_string()).unwrap_or_default();
        let unwritten = state.records.get(&state.unwritten());
        state.records.remove(&state.unwritten());
        unwritten.as_deref().unwrap_or(&state.known).clone()
    }

    /// Makes no more of the writes so far. The next to read this address gets the last of them.
    pub fn close(&self) {
        self.keep_unwritten();
        let mut state = self.0.borrow_mut();
        state.waiting = None;
        state.timer = None;
    }

    /// A text that the browser's history keeps with this address, and that no copy of it has.
    pub fn note(&self) -> String {
        self.0.borrow().note.clone()
    }

    /// Sets the note that is written with the next address.
    pub fn set_note(&self, note: String) {
        self.0.borrow_mut().note = note;
    }

    /// Keeps a write that is still waiting for Back or a reload, since it may be too late to make
    /// it.
    pub fn keep_unwritten(&self) {
        let state = self.0.borrow();
        if let Some(address) = &state.waiting {
            state.records.set(&state.unwritten(), address());
        }
    }

    /// Keeps the present address in the browser's history; the next write is to a new entry.
    pub fn push(&self) {
        let mut state = self.0.borrow_mut();
        state.timer = None;
        state.flush();
        let _ = window().history().and_then(|history| history.push_state(&JsValue::NULL, ""));
    }

    /// Writes an address, now or when the rate allows. `address` is called only if the write is
    /// made. One that `is_long` is given no burst.
    pub fn write(&self, address: Box<dyn Fn() -> String>, is_long: bool) {
        let mut state = self.0.borrow_mut();
        if state.waiting.replace(address).is_some() {
            return;
        }
        let burst = if is_long { 0.0 } else { BURST };
        let delay = state.busy_until - burst * MILLIS_A_WRITE - now();
        if delay <= 0.0 {
            return state.flush();
        }
        let shared = self.0.clone();
        let flush = move || shared.borrow_mut().flush();
        state.timer = Some(Timeout::new(delay.min(MILLIS_A_WRITE) as u32, flush));
    }
}

impl State {
    fn unwritten(&self) -> Plain<String> {
        Plain::for_this_tab(&format!("unwritten/{}", self.known))
    }

    fn flush(&mut self) {
        // A page hears of a followed link a moment late, and must not undo it meanwhile.
        let Some(address) = self.waiting.take_if(|_| hash() == self.known) else { return };
        let now = now();
        self.busy_until = self.busy_until.clamp(now, now + BURST * MILLIS_A_WRITE) + MILLIS_A_WRITE;
        let address = in_language(address(), language_of(&self.known));
        // Where this is refused, as in some frames, the game goes on without it.
        let _ = window().history().and_then(|history| {
            history.replace_state_with_url(&self.note.as_str().into(), "", Some(&address))
        });
        self.known = hash();
    }
}

/// Goes to an address that begins with `#`, as if by a link.
pub fn go_to(address: &str) {
    let _ = window().location().set_hash(address);
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}
