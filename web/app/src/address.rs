//! Keeps the address bar holding the game or the lesson.

use std::{cell::RefCell, rc::Rc};

use gloo::{timers::callback::Timeout, utils::window};
use wasm_bindgen::JsValue;

/// Browsers ignore or refuse a page that rewrites its address too often: Safari allows 100 times in
/// 30 seconds. So a burst of writes goes straight through, and after that one every so often.
const BURST: f64 = 20.0;
const MILLIS_A_WRITE: f64 = 400.0;

#[derive(Default)]
pub struct Address {
    state: Rc<RefCell<State>>,
}

#[derive(Default)]
struct State {
    /// When the writes so far will have been paid for, at the allowed rate.
    paid_until: f64,
    waiting: Option<Box<dyn Fn() -> String>>,
    timer: Option<Timeout>,
}

impl Address {
    /// The part after `#`. Any write still waiting was for the address before this one.
    pub fn read(&self) -> String {
        let mut state = self.state.borrow_mut();
        (state.waiting, state.timer) = (None, None);
        let hash = window().location().hash().unwrap_or_default();
        hash.strip_prefix('#').unwrap_or_default().into()
    }

    /// Keeps the present address in the browser's history; the next write is to a new entry.
    pub fn push(&self) {
        let mut state = self.state.borrow_mut();
        state.timer = None;
        state.flush();
        let _ = window().history().and_then(|history| history.push_state(&JsValue::NULL, ""));
    }

    /// `address` is called when the write is made. One that `is_long` is given no burst.
    pub fn write(&self, address: Box<dyn Fn() -> String>, is_long: bool) {
        let mut state = self.state.borrow_mut();
        let burst = if is_long { 0.0 } else { BURST };
        if state.waiting.replace(address).is_some() {
            return;
        }
        let delay = state.paid_until - burst * MILLIS_A_WRITE - now();
        if delay <= 0.0 {
            return state.flush();
        }
        let shared = self.state.clone();
        state.timer = Some(Timeout::new(delay.min(MILLIS_A_WRITE) as u32, move || {
            shared.borrow_mut().flush()
        }));
    }
}

impl State {
    fn flush(&mut self) {
        let Some(address) = self.waiting.take() else { return };
        self.paid_until =
            self.paid_until.max(now()).min(now() + BURST * MILLIS_A_WRITE) + MILLIS_A_WRITE;
        // Where this is refused, as in some frames, the game goes on without it.
        let _ = window().history().and_then(|history| {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&address()))
        });
    }
}

fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}
