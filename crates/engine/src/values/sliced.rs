//! Long work that is written as plain loops, and run a slice at a time.
//!
//! The work is a future that counts what it does on a [`Meter`], and pauses when its slice is used up.
//! Dropping it cancels it.

use alloc::{boxed::Box, rc::Rc};
use core::{
    cell::Cell,
    future::poll_fn,
    pin::Pin,
    task::{Context, Poll, Waker},
};

/// Counts work, in rough nanoseconds.
#[derive(Clone, Default)]
pub(crate) struct Meter(Rc<Counts>);

#[derive(Default)]
struct Counts {
    spent: Cell<u64>,
    slice_ends: Cell<u64>,
    has_time: Cell<bool>,
}

impl Meter {
    /// Counts some work, and pauses if that ends the slice.
    pub fn spend(&self, work: usize) -> impl Future<Output = ()> {
        self.0.spent.set(self.spent() + work as u64);
        poll_fn(|_| {
            if self.spent() < self.0.slice_ends.get() { Poll::Ready(()) } else { Poll::Pending }
        })
    }

    pub fn spent(&self) -> u64 {
        self.0.spent.get()
    }

    /// Whether the caller has time for a search that might never end.
    pub fn has_time(&self) -> bool {
        self.0.has_time.get()
    }
}

pub(crate) struct Sliced<'a, T> {
    meter: Meter,
    work: Pin<Box<dyn Future<Output = T> + 'a>>,
}

impl<'a, T> Sliced<'a, T> {
    pub fn new(work: impl AsyncFnOnce(&Meter) -> T + 'a) -> Self {
        let meter = Meter::default();
        let lent = meter.clone();
        Self { meter, work: Box::pin(async move { work(&lent).await }) }
    }

    /// Says whether there is [time to spare](Meter::has_time). At first there is none.
    pub fn set_has_time(&mut self, has_time: bool) {
        self.meter.0.has_time.set(has_time);
    }

    /// Does a slice, and gives the result if that was the last. After that it may not be called again.
    pub fn advance(&mut self, work: usize) -> Option<T> {
        self.meter.0.slice_ends.set(self.meter.spent() + work.max(1) as u64);
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// Does all of it now.
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance(1 << 30) {
                return result;
            }
        }
    }
}
