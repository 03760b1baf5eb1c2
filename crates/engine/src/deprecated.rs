//! Public names that the crate no longer uses. Programs written against them must keep compiling.

use alloc::vec::Vec;

use crate::Piece;

/// A stable sort.
#[deprecated = "use `slice::sort_by_key`"]
pub fn sort_few<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    items.sort_by_key(key);
}

/// Reads only what [`write_position`](crate::notation::write_position) writes.
#[deprecated = "use `notation::read_position`"]
pub fn read_written(text: &str) -> Option<Vec<Piece>> {
    text.split_terminator(',').map(|piece| piece.parse().ok()).collect()
}

/// Each value of a parameter, still to be decoded.
#[deprecated = "use `link::values`, which decodes them"]
pub fn raw_values<'a>(fragment: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    let (_, query) = crate::link::split(fragment);
    query.split('&').filter_map(move |pair| pair.strip_prefix(name)?.strip_prefix('='))
}
