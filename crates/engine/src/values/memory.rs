//! Large allocations, which fail softly: a search that cannot have one makes do or stops.

use alloc::vec::Vec;

pub(crate) fn room_for<T>(len: usize) -> Option<Vec<T>> {
    #[cfg(test)]
    let len = if REFUSING.get() { usize::MAX } else { len };
    let mut items = Vec::new();
    items.try_reserve_exact(len).ok()?;
    Some(items)
}

pub(crate) fn filled<T: Clone>(value: T, len: usize) -> Option<Vec<T>> {
    let mut items = room_for(len)?;
    items.resize(len, value);
    Some(items)
}

/// Fills a vector made by [`room_for`] a part at a time, since touching many megabytes at once
/// would hold up a slice. Returns whether it was full already.
pub(crate) fn fill_some<T: Clone>(items: &mut Vec<T>, value: T, len: usize) -> bool {
    const BYTES_AT_ONCE: usize = 1 << 19;
    let was_full = items.len() == len;
    items.resize(len.min(items.len() + BYTES_AT_ONCE / size_of::<T>()), value);
    was_full
}

#[cfg(test)]
thread_local! {
    static REFUSING: core::cell::Cell<bool> = const { core::cell::Cell::new(false) };
}

/// Runs something as if memory were full.
#[cfg(test)]
pub(crate) fn refusing<T>(run: impl FnOnce() -> T) -> T {
    REFUSING.set(true);
    let result = run();
    REFUSING.set(false);
    result
}
